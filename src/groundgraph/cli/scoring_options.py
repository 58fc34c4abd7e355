"""What `evaluate`, `compare` and `labels` share: their cases, and the files that they write."""

import argparse
from collections.abc import Generator, Iterable, Mapping
from pathlib import Path
from typing import TYPE_CHECKING

from groundgraph.cli.options import add_language_option, complain
from groundgraph.display.text import printable_json
from groundgraph.errors import InputError

if TYPE_CHECKING:
    from groundgraph.evaluation.results import Evaluation, Result
    from groundgraph.loaders.files import Record


def add_scoring_options(parser: argparse.ArgumentParser, listed: str) -> None:
    add = parser.add_argument
    add(
        "files",
        nargs="*",
        metavar="PATH",
        help="files or folders of runs, labelled or not; - is standard input (default: bundled)",
    )
    add("--json", action="store_true", help="print one JSON object, with every sample, and nothing else")
    add("--html", metavar="OUT", help="write a report that opens offline")
    add("--limit", type=_count, default=10, metavar="N", help=f"{listed} to list (default: 10)")
    add_language_option(parser)


def _count(text: str) -> int:
    if not text.isdecimal():
        raise argparse.ArgumentTypeError("write a whole number, 0 or more")
    return int(text)


def records_of(files: list[str], lang: str = "en") -> Generator["Record", None, None]:
    from groundgraph.display.progress import with_progress
    from groundgraph.evaluation.cases import bundled_cases
    from groundgraph.evaluation.plans import files_in
    from groundgraph.loaders.files import read_records

    files = files_in(files)
    yield from with_progress(read_records(files), files, lang) if files else bundled_cases()


def guard_outputs(outputs: Mapping[str, str | None], inputs: Iterable[str | None]) -> None:
    """Refuse, before the work is done, an output that would destroy an input or cannot be written."""
    from groundgraph.evaluation.plans import files_in

    taken = {Path(path).resolve() for path in files_in(filter(None, inputs))}
    for option, name in outputs.items():
        if not name:
            continue
        path = Path(name).resolve()
        if path in taken:
            raise InputError(f"{option} would overwrite {name}, which this command uses; name another file")
        if path.is_dir() or not path.parent.is_dir():
            raise InputError(f"{option}: {name} must be a file in a folder that exists")
        taken.add(path)


def refuse_existing(option: str, name: str | None) -> None:
    if name and Path(name).exists():
        raise InputError(f"{option}: {name} exists, and may hold labels; remove it or name another file")


def report_unreadable(evaluation: "Evaluation") -> bool:
    for error in evaluation.errors:
        complain(InputError(error["error"]))
    return bool(evaluation.errors)


def print_json(result: "Result") -> None:
    print(printable_json(result.model_dump_json()))
