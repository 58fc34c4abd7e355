"""The options of `check` for long batches, and the stream of outcomes that they choose."""

import argparse
from collections import deque
from collections.abc import Generator, Iterable, Iterator
from contextlib import AbstractContextManager, closing, nullcontext
from pathlib import Path
from typing import TYPE_CHECKING

from groundgraph.cli.judge_options import leaves_questions_open
from groundgraph.errors import InputError, WorkerError

if TYPE_CHECKING:
    from groundgraph.batch.checking import Given, Outcome
    from groundgraph.batch.output import Output
    from groundgraph.grounder import Grounder
    from groundgraph.loaders.files import Record


def add_batch_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group("long batches").add_argument
    add("--jobs", type=_count, metavar="N", help="processes that check (default: 1; with --ray, every CPU)")
    add("--out", metavar="FILE", help="write the reports here, one a line, and print only the tally")
    add("--resume", action="store_true", help="go on from where --out FILE stops; start it if it is new")
    add("--ray", metavar="ADDRESS", help="check on a running Ray cluster: HOST:PORT of its head, or auto")


def _count(text: str) -> int:
    if not text.isdecimal() or int(text) < 1:
        raise argparse.ArgumentTypeError("give a whole number, 1 or more")
    return int(text)


def output_from(args: argparse.Namespace, grounder: "Grounder") -> AbstractContextManager["Output | None"]:
    if not args.out:
        return nullcontext()
    from importlib.metadata import version

    from groundgraph.batch.output import Output

    # Another store would lack the earlier runs.
    store = args.store if not args.store or "://" in args.store else Path(args.store).expanduser().resolve()
    settings = grounder.revisions.model_dump() | {"version": version("groundgraph")}
    settings |= {"store": store, "dry run": leaves_questions_open(args)}
    return closing(Output(args.out, settings, resume=args.resume))


def checked(
    args: argparse.Namespace, grounder: "Grounder", records: Iterable["Record"]
) -> Generator[tuple["Record", "Outcome"], None, None]:
    """Each record with its outcome. An error is placed in its file."""
    from groundgraph.batch.checking import outcomes

    waiting: deque[Record] = deque()

    def runs() -> Iterator["Given"]:
        for record in records:
            waiting.append(record)
            yield record.error or record.payload

    try:
        with closing(outcomes(grounder, runs(), args.jobs, args.ray, graphs=bool(args.html))) as stream:
            for outcome in stream:
                record = waiting.popleft()
                if isinstance(outcome, InputError) and not outcome.file:
                    outcome = outcome.at(record.file, record.line)
                yield record, outcome
    except WorkerError as error:
        raise WorkerError(f"stopped before {waiting[0].file}:{waiting[0].line or 1}: {error}") from error
