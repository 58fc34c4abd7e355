"""`groundgraph audit`: a SPARQL query over every stored run."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING

from groundgraph.cli.options import Subparsers
from groundgraph.cli.store_options import add_store_option, store_from
from groundgraph.display.text import printable, printable_lines
from groundgraph.errors import InputError

if TYPE_CHECKING:
    from groundgraph.store.results import AuditResult

_WIDEST_COLUMN = 48


def add_parser(subparsers: Subparsers) -> None:
    summary = "query the stored runs with SPARQL"
    parser = subparsers.add_parser("audit", help=summary, description=summary)
    add = parser.add_argument
    add(
        "query",
        nargs="?",
        metavar="QUERY",
        help="a name, a .rq file or SPARQL text; without it, list the names",
    )
    add_store_option(parser, required=False)
    add("--param", action="append", default=[], metavar="NAME=VALUE", help="a value for one of its variables")
    add(
        "--format", type=str.lower, choices=["table", "csv", "json"], default="table", help="(default: table)"
    )
    add("--timeout", type=float, default=30, metavar="SECONDS", help="stop the query then (default: 30)")
    add("--max-size", type=int, default=64, metavar="MIB", help="refuse a larger result (default: 64)")
    parser.set_defaults(handler=audit)


def audit(args: argparse.Namespace) -> int:
    if args.query is None:
        _list_queries()
        return 0
    from groundgraph.store.results import CSV, RESULTS_JSON
    from groundgraph.store.sandbox import Limits

    is_file = args.query.lower().endswith((".rq", ".sparql")) and "{" not in args.query
    limits = Limits(args.timeout, args.max_size << 20)
    with store_from(args) as store:
        result = store.audit(Path(args.query) if is_file else args.query, _params(args.param), limits=limits)
    if args.format == "table":
        _print_table(result)
    elif args.format == "csv":
        sys.stdout.buffer.write(result.serialize(CSV))
    else:
        media_type = "application/ld+json" if result.kind == "graph" else RESULTS_JSON
        sys.stdout.buffer.write(printable_lines(result.serialize(media_type).decode()).encode() + b"\n")
    return 0


def _params(pairs: list[str]) -> dict[str, str]:
    params: dict[str, str] = {}
    for pair in pairs:
        name, equals, value = pair.partition("=")
        if not equals or name in params:
            raise InputError(f"write each --param once, as NAME=VALUE; found {pair!r}")
        params[name] = value
    return params


def _list_queries() -> None:
    from groundgraph.store.queries import shipped_queries

    for query in shipped_queries().values():
        print(f"{query.name}\n    {query.summary}")
        for param in query.params:
            print(f"    --param {param.name}=…  {param.summary}" + " (required)" * (param.default is None))


def _print_table(result: "AuditResult") -> None:
    """One line a row, and nothing cut: a long cell pushes the rest of its row along."""
    from rich.cells import cell_len

    rows = [["" if value is None else printable(str(value)) for value in row.values()] for row in result.rows]
    lines = [result.columns, *rows]
    widths = [min(max(map(cell_len, column)), _WIDEST_COLUMN) for column in zip(*lines, strict=True)]
    for line in [lines[0], ["─" * width for width in widths], *rows]:
        cells = (cell + " " * (width - cell_len(cell)) for cell, width in zip(line, widths, strict=True))
        print("  ".join(cells).rstrip())
    print(f"{len(rows):,} {'row' if len(rows) == 1 else 'rows'}")
