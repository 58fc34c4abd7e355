"""The `groundgraph` command. Each command is a module with an `add_parser(subparsers)`."""

import argparse
import io
import os
import sys
from collections.abc import Sequence
from importlib import import_module

from groundgraph.cli.options import complain, refuse_blank_options
from groundgraph.cli.outputs import guard_replacements
from groundgraph.errors import GroundgraphError

# Modules of this package, in the order that --help lists them. Each sets a `handler` default, which
# takes the arguments, does its own heavy imports and returns the exit status.
COMMANDS = [
    "check",
    "repair",
    "read",
    "evaluate",
    "compare",
    "labels",
    "train",
    "audit",
    "explain",
    "replay",
    "export",
    "forget",
    "knowledge",
    "ontology",
    "serve",
    "schema",
]

_INTERRUPTED = 130
_BROKEN_PIPE = 141


def build_parser() -> argparse.ArgumentParser:
    parser = argparse.ArgumentParser(
        prog="groundgraph",
        description="Check what a model told a person to do against the evidence it was allowed to use.",
    )
    parser.add_argument("--version", action="store_true", help="print the version")
    subparsers = parser.add_subparsers(title="commands", metavar="COMMAND")
    for name in COMMANDS:
        import_module(f"{__name__}.{name}").add_parser(subparsers)
    return parser


def main(argv: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, io.TextIOWrapper):
            stream.reconfigure(encoding="utf-8", errors="backslashreplace")
    try:
        status = _run(argv)
        sys.stdout.flush()
    except BrokenPipeError:
        # Python flushes standard output again on its way out.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return _BROKEN_PIPE
    except (GroundgraphError, OSError) as error:
        complain(error)
        return 2
    except KeyboardInterrupt:
        return _INTERRUPTED
    return status


def _run(argv: Sequence[str] | None) -> int:
    parser = build_parser()
    args = parser.parse_args(argv)
    if args.version:
        from importlib.metadata import version

        print(f"groundgraph {version('groundgraph')}")
        return 0
    if "handler" not in args:
        parser.print_help(sys.stderr)
        return 2
    refuse_blank_options(args)
    guard_replacements(args)
    status = int(args.handler(args) or 0)
    return int(args.watch.finish(status)) if "watch" in args else status
