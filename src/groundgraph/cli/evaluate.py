"""`groundgraph evaluate`: a checker's scores on some cases, and whether they pass a gate."""

import argparse
from contextlib import closing

from groundgraph.cli.judge_options import add_judge_file_options
from groundgraph.cli.options import Once, Subparsers, add_grounder_options, grounder_from
from groundgraph.cli.outputs import PAGE, REQUESTS, TABLE
from groundgraph.cli.scoring_options import (
    add_scoring_options,
    guard_outputs,
    print_json,
    records_of,
    report_unreadable,
)


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "evaluate",
        help="score the checker on labelled cases, and say why claims failed",
        description="Score the checker on cases, with labels or without, and say why claims failed.",
        epilog="Exit status: 0 all was scored; 1 the gate was missed; "
        "2 some input could not be read, or the judge failed.",
    )
    add_scoring_options(parser, "results that differ from their labels")
    parser.add_argument(
        "--csv", metavar="OUT", help="write a row for each claim; a workbook if it ends in .xlsx"
    )
    parser.add_argument("--gate", action=Once, metavar="FILE", help="thresholds to meet (TOML, JSON or YAML)")
    add_grounder_options(parser, store=False)
    add_judge_file_options(parser)
    parser.set_defaults(handler=evaluate, replaces={"html": PAGE, "csv": TABLE, "judge_requests": REQUESTS})


def evaluate(args: argparse.Namespace) -> int:
    from groundgraph import evaluation
    from groundgraph.evaluation.table import write_table
    from groundgraph.evaluation.text import print_evaluation

    inputs = [*args.files, args.gate, args.policy, args.judge_cache, *(args.judge_results or ())]
    guard_outputs({"--html": args.html, "--csv": args.csv, "--judge-requests": args.judge_requests}, inputs)
    gate = evaluation.load_gate(args.gate) if args.gate is not None else None
    grounder = grounder_from(args)
    with closing(records_of(args.files, args.lang)) as records:
        result = evaluation.evaluate(records, grounder)
    result.gate = gate.check(result) if gate else None
    unreadable = report_unreadable(result)
    if result.samples and args.html:
        from groundgraph.evaluation.page import evaluation_page

        evaluation_page(result, args.lang).write(args.html)
    if result.samples and args.csv:
        write_table(result, args.csv)
    if args.json:
        print_json(result)
    elif result.samples:
        print_evaluation(result, args.lang, args.limit)
    return 2 if unreadable else int(result.gate is not None and not result.gate.qualified)
