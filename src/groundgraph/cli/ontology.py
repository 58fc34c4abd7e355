"""`groundgraph ontology`: export the terms for editing, check the edits, see what they change, and import."""

import argparse
from collections.abc import Callable
from importlib import import_module

from groundgraph.cli.options import Once, Subparsers, add_language_option
from groundgraph.cli.store_options import add_store_option

_EDITION = "`builtin`, an ontology folder, or an edited workbook"


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "ontology",
        help="export, check, compare, import and publish the term tables",
        description="Curate the terms in a spreadsheet.",
        epilog="Exit status: 0 done; 1 the tables have errors; 2 some input could not be read.",
    )
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(
        name: str, summary: str, *options: Callable[[argparse.ArgumentParser], None]
    ) -> argparse.ArgumentParser:
        added = commands.add_parser(name, help=summary, description=summary)
        added.set_defaults(handler=_run, ontology_command=name)
        for add in (*options, add_language_option):
            add(added)
        return added

    export = command("export", "write the terms as a workbook, Turtle or RDF/XML", _add_folder, _add_force)
    export.add_argument("file", metavar="FILE", help=".xlsx, .ttl, or .owl or .rdf")
    add_store_option(export, required=False)

    load = command("import", "check an edited workbook, and save its changes in a folder", _add_earlier)
    load.add_argument("file", metavar="FILE", help=".xlsx or CSV")
    load.add_argument(
        "--into", required=True, metavar="DIR", help="an ontology folder; it is made if need be"
    )

    check = command("check", "list every problem in the terms", _add_folder, _add_earlier, _add_json)
    check.add_argument("source", nargs="?", metavar="FILE|DIR", help=_EDITION)

    diff = command("diff", "say what changed, and which verdicts would flip", _add_earlier, _add_json)
    diff.add_argument("a", metavar="A", help=_EDITION)
    diff.add_argument("b", metavar="B", help="likewise; a workbook is laid over A, if that is a folder")
    _add_runs(diff)
    diff.add_argument("--policy", action=Once, metavar="FILE", help="what evidence is admitted")

    gaps = command(
        "gaps", "rank what real runs could not resolve", _add_runs, _add_folder, _add_json, _add_force
    )
    gaps.add_argument("-o", "--output", metavar="FILE", help="write a sheet to fill in: .xlsx or .csv")
    gaps.add_argument("--limit", type=int, default=200, metavar="N", help="(default: 200)")

    publish = command(
        "publish", "check changes, and put them into use through a store", _add_earlier, _add_revising
    )
    publish.add_argument("source", metavar="FILE|DIR", help="an edited workbook, or an ontology folder")

    rollback = command("rollback", "take back one published revision, and keep the later ones", _add_revising)
    rollback.add_argument("number", type=int, metavar="N", help="as `ontology history` lists it")

    history = command("history", "list the published revisions", add_store_option, _add_json)
    history.add_argument("--limit", type=int, default=20, metavar="N", help="(default: 20)")


def _add_revising(parser: argparse.ArgumentParser) -> None:
    add_store_option(parser)
    add = parser.add_argument
    add("--reason", required=True, metavar="TEXT", help="why, for the history")
    add("--author", metavar="NAME", help="(default: your user name)")
    add("--dry-run", action="store_true", help="show the changes and the verdicts that they flip, and stop")
    add("--runs", type=int, default=500, metavar="N", help="the latest stored runs to try (default: 500)")
    add("--policy", action=Once, metavar="FILE", help="what evidence is admitted")


def _add_folder(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--ontology", metavar="DIR", help="your ontology folder")


def _add_force(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--force", action="store_true", help="overwrite a sheet that exists")


def _add_json(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--json", action="store_true", help="print JSON, and nothing else")


def _add_runs(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("runs", nargs="*", metavar="RUNS", help="files of runs or cases")
    parser.add_argument("--cases", action="append", default=[], metavar="FILE", help="the same, as an option")
    add_store_option(parser, required=False)


def _add_earlier(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--earlier",
        choices=["replace", "keep"],
        help="if this export was imported before: replace that import (a corrected version), or keep it too",
    )


def _run(args: argparse.Namespace) -> int:
    is_publishing = args.ontology_command in ("publish", "rollback", "history")
    commands = import_module(f"groundgraph.cli.ontology_{'publishing' if is_publishing else 'commands'}")
    return int(getattr(commands, f"run_{args.ontology_command}")(args))
