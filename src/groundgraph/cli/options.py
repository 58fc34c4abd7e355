"""What the commands share: the options that build a Grounder, and how errors are printed."""

import argparse
import sys
from pathlib import Path
from typing import TYPE_CHECKING, Any, TypeAlias

from groundgraph.cli.judge_options import add_judge_options, judge_from, leaves_questions_open
from groundgraph.display.text import printable
from groundgraph.errors import InputError

if TYPE_CHECKING:
    from groundgraph.grounder import Grounder

Subparsers: TypeAlias = "argparse._SubParsersAction[argparse.ArgumentParser]"


class Once(argparse.Action):
    """For an option whose earlier value argparse would drop without a word, and a check with it."""

    def __call__(
        self, parser: argparse.ArgumentParser, args: argparse.Namespace, value: Any, option: str | None = None
    ) -> None:
        if getattr(args, self.dest) not in (None, value):
            raise argparse.ArgumentError(self, "given twice, and only one would apply; merge the two")
        setattr(args, self.dest, value)


def refuse_blank_options(args: argparse.Namespace) -> None:
    """`--policy "$POLICY"` must not mean no policy when the variable is not set."""
    for name, value in vars(args).items():
        if isinstance(value, str) and not value.strip():
            key = name.replace("_", "-")
            raise InputError(
                f"the {key} is blank, as when a variable is not set; fill it in, or leave it out"
            )


def add_grounder_options(parser: argparse.ArgumentParser, *, store: bool = True) -> None:
    group = parser.add_argument_group("how to check")
    group.add_argument(
        "--engine",
        choices=["v1", "v2"],
        default="v2",
        type=str.lower,
        help="v1 is a baseline that only looks for the exercise's name (default: v2)",
    )
    group.add_argument(
        "--policy", action=Once, metavar="FILE", help="what evidence is admitted (TOML, JSON or YAML)"
    )
    group.add_argument("--ontology", metavar="DIR", help="a folder of your own term tables")
    group.add_argument(
        "--rules", action=Once, metavar="DIR", help="a folder of your own rule and shape files"
    )
    group.add_argument(
        "--backend",
        choices=["fast", "reference"],
        default="fast",
        help="reference runs the same shapes and rules on rdflib and pySHACL (default: fast)",
    )
    if store:
        group.add_argument(
            "--store", metavar="DIR|URL", help="where runs are kept: a folder or a SPARQL server"
        )
    add_judge_options(parser)


def is_a_store_folder(location: str | None) -> bool:
    if location is None:
        return False
    from groundgraph.store.database import RECORD_FILE

    return Path(location, RECORD_FILE).expanduser().is_file()


def grounder_from(args: argparse.Namespace, *, records: bool = True) -> "Grounder":
    """Unless it `records`, it takes only the knowledge base from `--store`."""
    from groundgraph.grounder import Grounder

    settings: dict[str, Any] = {"policy": args.policy, "ontology": args.ontology, "backend": args.backend}
    settings |= {"rules": args.rules, "engine": args.engine, "shadow": getattr(args, "shadow", False)}
    # Verdicts that lack the judge's answers on purpose are not kept.
    settings["store"] = None if leaves_questions_open(args) or not records else getattr(args, "store", None)
    if settings["store"] is None and is_a_store_folder(named := getattr(args, "store", None)):
        settings["knowledge"] = named
    # The store's folder holds the judge's cache only for runs that it keeps, which `forget` can reach.
    judge = judge_from(args if records else argparse.Namespace(**vars(args) | {"store": None}))
    return Grounder(**settings, judge=judge)


def add_run_files(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "files", nargs="*", metavar="FILE", help="JSON, a JSON array or JSON Lines; - is standard input"
    )


def add_language_option(parser: argparse.ArgumentParser) -> None:
    parser.add_argument(
        "--lang", choices=["en", "zh"], default="en", help="the language of the labels (default: en)"
    )


def complain(error: Exception) -> None:
    print(f"groundgraph: {printable(str(error))}", file=sys.stderr)
