"""`groundgraph labels`: reviewers' spreadsheets, back as labelled cases."""

import argparse
import json
import sys

from groundgraph.cli.options import Subparsers, complain
from groundgraph.cli.scoring_options import guard_outputs, records_of, refuse_existing
from groundgraph.display.text import printable_json
from groundgraph.errors import InputError
from groundgraph.private_files import write_private


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "labels",
        help="turn labelled review sheets into cases",
        description="Turn sheets from `compare --review`, once labelled, into cases for `evaluate`.",
        epilog="Exit status: 0 every label was taken; 2 some could not be, and the rest were written.",
    )
    parser.add_argument("sheets", nargs="+", metavar="SHEET", help="xlsx or CSV, one for each reviewer")
    parser.add_argument(
        "--runs", nargs="+", default=[], metavar="FILE", help="what was compared (default: the bundled cases)"
    )
    parser.add_argument("--out", metavar="FILE", help="a new JSON Lines file (default: standard output)")
    parser.set_defaults(handler=labels)


def labels(args: argparse.Namespace) -> int:
    from groundgraph.evaluation.review import labelled_cases

    guard_outputs({"--out": args.out}, [*args.sheets, *args.runs])
    refuse_existing("--out", args.out)
    cases, problems = labelled_cases(args.sheets, records_of(args.runs))
    if not cases and not problems:
        raise InputError("no row has a label yet; fill in the label column")
    for problem in problems:
        complain(problem)
    lines = "".join(printable_json(json.dumps(case, ensure_ascii=False)) + "\n" for case in cases)
    if args.out and cases:
        write_private(args.out, lines.encode(), "xb")
    else:
        print(lines, end="")
    print(f"groundgraph: labelled cases: {len(cases)}", file=sys.stderr)
    return 2 if problems else 0
