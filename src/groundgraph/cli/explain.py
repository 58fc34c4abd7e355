"""`groundgraph explain`: why a stored run got its verdict."""

import argparse
from pathlib import Path

from groundgraph.cli.options import Subparsers
from groundgraph.cli.outputs import PROOF
from groundgraph.cli.store_options import add_store_option, output_of, store_from

_FORMATS = {".svg": "svg", ".json": "json"}


def add_parser(subparsers: Subparsers) -> None:
    summary = "show the proof of a stored run, as text or a drawn graph"
    parser = subparsers.add_parser("explain", help=summary, description=summary)
    add = parser.add_argument
    add("run_id", metavar="RUN_ID")
    add_store_option(parser)
    add("--decision", type=int, metavar="N", help="which decision on the run, from 1 (default: the latest)")
    add("--format", type=str.lower, choices=["text", "svg", "json"], help="(default: by --output, or text)")
    add("-o", "--output", metavar="FILE", help="write it here")
    parser.set_defaults(handler=explain, replaces={"output": PROOF})


def explain(args: argparse.Namespace) -> int:
    from groundgraph.display.text import printable_json
    from groundgraph.store.drawing import as_svg, as_text

    with store_from(args) as store:
        proof = store.explain(args.run_id, args.decision)
    chosen = args.format or _FORMATS.get(Path(args.output or "").suffix.lower(), "text")
    if chosen == "json":
        written = printable_json(proof.model_dump_json())
    else:
        written = as_svg(proof) if chosen == "svg" else as_text(proof)
    with output_of(args) as output:
        output.write(f"{written.rstrip()}\n".encode())
    return 0
