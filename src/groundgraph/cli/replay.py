"""`groundgraph replay`: decide stored runs again."""

import argparse
from typing import TYPE_CHECKING

from groundgraph.cli.options import Subparsers, add_grounder_options, grounder_from
from groundgraph.cli.store_options import store_from
from groundgraph.display.text import printable, printable_json
from groundgraph.errors import InputError

if TYPE_CHECKING:
    from groundgraph.grounder import Grounder
    from groundgraph.store import Store
    from groundgraph.store.replay import Replay


def add_parser(subparsers: Subparsers) -> None:
    summary = "decide stored runs again, and list what differs"
    epilog = "Exit status: 0 nothing differs; 1 something does; 2 an error. The store is never changed."
    parser = subparsers.add_parser("replay", help=summary, description=summary, epilog=epilog)
    add = parser.add_argument
    add("run_id", nargs="?", metavar="RUN_ID", help="(default: every run)")
    add("--current", action="store_true", help="use today's reader, terms and rules, and the options below")
    add("--json", action="store_true", help="print one result a line, and nothing else")
    add_grounder_options(parser)
    parser.set_defaults(handler=replay)


def replay(args: argparse.Namespace) -> int:
    if args.engine != "v2":
        raise InputError("a stored run is replayed with engine v2")
    if not args.current and (args.policy or args.ontology or args.rules or args.judge):
        raise InputError(
            "--policy, --ontology, --rules and --judge need --current; a plain replay uses the stored ones"
        )
    total = changed = 0
    with store_from(args) as store:
        current = _current(args, store) if args.current else None
        for result in store.replay(args.run_id, current):
            total += 1
            changed += bool(result.changes)
            if args.json:
                print(printable_json(result.model_dump_json()), flush=True)
            elif result.changes:
                _print_changes(result)
    if not args.json:
        print(f"{total:,} replayed: {total - changed:,} confirmed, {changed:,} changed")
    return int(changed > 0)


def _current(args: argparse.Namespace, store: "Store") -> "Grounder":
    """It has the store's terms and rulings, as `check --store` would, but no store to write to."""
    from groundgraph.grounder import published_tables
    from groundgraph.ontology.lexicon import Ontology

    ontology = args.ontology or Ontology(published_tables(store))
    return grounder_from(argparse.Namespace(**vars(args) | {"ontology": ontology}), records=False)


def _print_changes(result: "Replay") -> None:
    revised = f" (another {', '.join(result.revised)})" if result.revised else ""
    print(printable(f"{result.run_id}, decision {result.number}{revised}"))
    for change in result.changes:
        place = " ".join(
            filter(None, (change.claim_id, change.field, change.claimed and f"“{change.claimed}”"))
        )
        print("  " + printable(f"{place}: {change.before or 'none'} → {change.after or 'none'}"), flush=True)
