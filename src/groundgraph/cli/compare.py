"""`groundgraph compare`: two checkers on the same cases, and where they disagree."""

import argparse
from contextlib import closing
from typing import TYPE_CHECKING

from groundgraph.cli.options import Once, Subparsers, add_grounder_options, grounder_from
from groundgraph.cli.outputs import PAGE
from groundgraph.cli.scoring_options import (
    add_scoring_options,
    guard_outputs,
    print_json,
    records_of,
    refuse_existing,
    report_unreadable,
)

if TYPE_CHECKING:
    from groundgraph.grounder import Grounder

_SIDES = ("a", "b")
_SETTINGS = {"ontology": "DIR", "rules": "DIR", "policy": "FILE", "judge": "local|URL", "judge_model": "NAME"}


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "compare",
        help="compare two engines, ontologies, policies or judges",
        description="Run two checkers, A and B, on the same cases, and list where they disagree. "
        "With no --a or --b option of any kind, A is v1 and B is v2.",
        epilog="Exit status: 0 all was compared; 2 some input could not be read.",
    )
    add_scoring_options(parser, "disagreements in each direction")
    parser.add_argument(
        "--review", metavar="OUT", help="write the disagreements for reviewers to label (.xlsx or .csv)"
    )
    for side in _SIDES:
        group = parser.add_argument_group(f"checker {side.upper()}, where it differs from the options below")
        group.add_argument(f"--{side}", choices=["v1", "v2"], type=str.lower, help="its engine")
        for name, metavar in _SETTINGS.items():
            group.add_argument(f"--{side}-{name.replace('_', '-')}", action=Once, metavar=metavar)
    add_grounder_options(parser, store=False)
    parser.set_defaults(handler=compare, replaces={"html": PAGE})


def compare(args: argparse.Namespace) -> int:
    from groundgraph import evaluation
    from groundgraph.evaluation.review import write_review
    from groundgraph.evaluation.text import print_comparison

    inputs = [*args.files, args.policy, args.a_policy, args.b_policy, args.judge_cache]
    guard_outputs({"--html": args.html, "--review": args.review}, inputs)
    refuse_existing("--review", args.review)
    if not any(_own(args, side) for side in _SIDES):
        # Only the engine is left to tell the two apart.
        args.a = args.a or ("v2" if args.b == "v1" else "v1")
        args.b = args.b or ("v1" if args.a == "v2" else "v2")
    (name_a, a), (name_b, b) = (_checker(args, side) for side in _SIDES)
    with closing(records_of(args.files, args.lang)) as records:
        result = evaluation.compare(records, a, b, (name_a, name_b))
    unreadable = report_unreadable(result.a)
    if result.a.samples and args.html:
        from groundgraph.evaluation.page import comparison_page

        comparison_page(result, args.lang).write(args.html)
    if result.a.samples and args.review:
        write_review(result, args.review, args.lang)
    if args.json:
        print_json(result)
    elif result.a.samples:
        print_comparison(result, args.lang, args.limit)
    return 2 if unreadable else 0


def _own(args: argparse.Namespace, side: str) -> dict[str, str]:
    return {name: value for name in _SETTINGS if (value := getattr(args, f"{side}_{name}"))}


def _checker(args: argparse.Namespace, side: str) -> tuple[str, "Grounder"]:
    """A side's name and its checker. Shared options that it has no use for are left to the other side."""
    own, engine = _own(args, side), getattr(args, side) or args.engine
    shared = vars(args) | {"engine": engine}
    if engine == "v1":
        shared |= {"policy": None, "judge": None, "rules": None}
    judge = own.get("judge") or shared["judge"] or ""
    if not judge or judge.lower() == "local":
        kept = ("judge_cache", "judge_model") if judge else ()
        if any(getattr(args, name) for name in ("judge", "a_judge", "b_judge")):
            shared |= {name: None for name in shared if name.startswith("judge_") and name not in kept}
    options = argparse.Namespace(**shared | own)
    parts = [f"{name} {own[name]}" for name in ("ontology", "rules", "policy") if name in own]
    # A judge goes by its model, since its URL may hold a secret.
    parts += [f"judge {options.judge_model or 'local'}"] if judge else []
    return ", ".join([engine, *parts]), grounder_from(options)
