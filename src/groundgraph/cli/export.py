"""`groundgraph export`: the stored graphs, for other RDF tools."""

import argparse
from pathlib import Path

from groundgraph.cli.options import Subparsers
from groundgraph.cli.outputs import GRAPHS
from groundgraph.cli.store_options import add_store_option, output_of, store_from

_BY_SUFFIX = {".trig": "trig", ".nq": "nquads", ".nquads": "nquads", ".jsonld": "jsonld", ".json": "jsonld"}


def add_parser(subparsers: Subparsers) -> None:
    summary = "write the stored runs as TriG, N-Quads or JSON-LD"
    parser = subparsers.add_parser("export", help=summary, description=summary)
    parser.add_argument("run_id", nargs="?", metavar="RUN_ID", help="(default: every run)")
    add_store_option(parser)
    parser.add_argument(
        "--format",
        type=lambda name: name.lower().replace("-", ""),
        choices=["trig", "nquads", "jsonld"],
        help="(default: by --output, or trig)",
    )
    parser.add_argument("-o", "--output", metavar="FILE", help="write it here")
    parser.set_defaults(handler=export, replaces={"output": GRAPHS})


def export(args: argparse.Namespace) -> int:
    chosen = args.format or _BY_SUFFIX.get(Path(args.output or "").suffix.lower(), "trig")
    with store_from(args) as store, output_of(args) as output:
        store.export(output, chosen, args.run_id)
    return 0
