"""`groundgraph repair`: each run in some files, cut or corrected to what its evidence supports."""

import argparse
import json
import sys
from typing import TYPE_CHECKING

from groundgraph.cli.check import html_page
from groundgraph.cli.options import (
    Subparsers,
    add_grounder_options,
    add_language_option,
    add_run_files,
    complain,
    grounder_from,
)
from groundgraph.cli.outputs import PAGE
from groundgraph.display.text import printable_json
from groundgraph.errors import InputError

if TYPE_CHECKING:
    from groundgraph.grounder import Grounder
    from groundgraph.loaders.files import Record
    from groundgraph.models.repair import Repair


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "repair",
        help="cut or correct runs to what their evidence supports",
        description="Repair each run with its evidence's own words, and check it again. No file is changed.",
        epilog="Exit status: 0 all was read, whatever the verdicts; "
        "2 some input could not be read, or the judge failed.",
    )
    add_run_files(parser)
    parser.add_argument("--json", action="store_true", help="print one repair a line, and nothing else")
    add_language_option(parser)
    parser.add_argument(
        "--html", metavar="FILE", help="also write the edits and the repaired runs as a report"
    )
    add_grounder_options(parser, store=False)
    parser.set_defaults(handler=repair, replaces={"html": PAGE})


def repair(args: argparse.Namespace) -> int:
    if not args.files and sys.stdin.isatty():
        raise InputError("name a file of runs, or pipe one in")
    from groundgraph.display.terminal import Terminal
    from groundgraph.loaders.files import STANDARD_INPUT, read_records
    from groundgraph.loaders.forms import load_run

    grounder, terminal, status = grounder_from(args), Terminal(args.lang), 0
    with html_page(args) as page:
        for record in read_records(args.files or [STANDARD_INPUT]):
            try:
                repaired = _repaired(grounder, record)
            except InputError as error:
                status = 2
                complain(error)
                if args.json:
                    print(printable_json(json.dumps(error.as_json(), ensure_ascii=False)), flush=True)
                if page:
                    page.add_error(error)
                continue
            shown = (
                printable_json(repaired.model_dump_json()) if args.json else terminal.repair(repaired) + "\n"
            )
            print(shown, flush=True)
            if page:
                page.add(load_run(repaired.run), repaired.report, edits=repaired.edits)
    return status


def _repaired(grounder: "Grounder", record: "Record") -> "Repair":
    if record.error:
        raise record.error
    try:
        return grounder.repair(record.payload)
    except InputError as error:
        raise error.at(record.file, record.line) from None
