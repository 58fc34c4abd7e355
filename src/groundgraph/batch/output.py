"""A file of reports that an interrupted batch can go on with.

Beside it, a journal holds the settings and then a line for each report: the digests of the run and of
the report. That line is written first, so the journal vouches for every whole line of the output.
A report that took the place of one on which the judge failed adds its digest to that line.
"""

import fcntl
import hashlib
import io
import json
import os
import pickle
import shutil
from collections.abc import Callable, Iterator, Mapping
from contextlib import ExitStack, contextmanager, suppress
from itertools import islice
from pathlib import Path
from typing import BinaryIO

from groundgraph.errors import InputError
from groundgraph.loaders.files import Record
from groundgraph.models.report import Report
from groundgraph.private_files import open_private

_START_AGAIN = "to start again, delete it or name another file"


def journal_of(path: str | Path) -> Path:
    return Path(f"{path}.resume")


class Output:
    """Exhaust `earlier`, and then `write`. Until then, nothing in the files is changed."""

    def __init__(self, path: str | Path, settings: Mapping[str, object], *, resume: bool) -> None:
        self._path = Path(path)
        # A store's URL may hold a password.
        self._settings = {name: _digest(repr(value).encode()) for name, value in settings.items()}
        if self._path.exists() and not self._path.is_file():
            raise InputError(f"--out takes a file, and {path} is not one")
        with ExitStack() as files:
            self._reports: BinaryIO = files.enter_context(open_private(self._path, "a+b"))
            try:
                fcntl.flock(self._reports, fcntl.LOCK_EX | fcntl.LOCK_NB)
            except BlockingIOError:
                raise InputError(f"another batch is writing {path}") from None
            self._is_new = self._reports.seek(0, os.SEEK_END) == 0
            if not self._is_new and not resume:
                raise InputError(f"{path} exists; add --resume to go on with it, or, {_START_AGAIN}")
            if not self._is_new and not journal_of(path).is_file():
                raise self._refusal(f"there is no {journal_of(path)} to say what it was made from")
            self._journal: BinaryIO = files.enter_context(open_private(journal_of(path), "a+b"))
            self._files = files.pop_all()

    def earlier(
        self, records: Iterator[Record], again: Callable[[Record], tuple[Report, str]]
    ) -> Iterator[tuple[Record, Report | InputError]]:
        """Take the records that are done, each with its outcome; then drop whatever was torn.

        A run on which the judge failed is not done. At the end of the file its line is dropped too;
        elsewhere, `again` gives the report, and the text, that takes its place.
        """
        if self._is_new:
            self._journal.truncate(0)
            self._journal.write(json.dumps(self._settings).encode() + b"\n")
            return
        done, has_gaps = self._survey()
        self._journal.seek(0)
        self._compare_settings(header := self._journal.readline())
        lines = self._vouched_lines(records, done)
        if has_gaps:
            yield from self._mend(header, lines, again)
            return
        for record, _, line in lines:
            yield record, _outcome_of(line)
        for file in (self._reports, self._journal):
            file.seek(file.tell())
            file.truncate()

    def _survey(self) -> tuple[int, bool]:
        """The number of the last line that is done, and whether the judge failed on any before it."""
        done = good = 0
        self._reports.seek(0)
        for number, line in enumerate(self._reports, 1):
            if line.endswith(b"\n") and not _judge_failed(line):
                done, good = number, good + 1
        return done, good < done

    def _vouched_lines(self, records: Iterator[Record], count: int) -> Iterator[tuple[Record, bytes, bytes]]:
        """Each record, with its line of the journal and of the reports."""
        self._reports.seek(0)
        for number, line in enumerate(islice(self._reports, count), 1):
            entry = self._journal.readline()
            run, *reports = entry.decode("latin-1").removesuffix("\n").split(" ")
            if _digest(line) not in reports or not entry.endswith(b"\n"):
                raise self._refusal(f"its line {number} is not as it was written")
            if (record := next(records, None)) is None:
                raise self._refusal(f"it was made from other input: this has only {number - 1} runs")
            if run != _digest_of(record):
                difference = record.error or InputError(
                    "not the same run", file=record.file, line=record.line
                )
                raise self._refusal(f"its line {number} was made from other input ({difference})")
            yield record, entry, line

    def _mend(
        self,
        header: bytes,
        lines: Iterator[tuple[Record, bytes, bytes]],
        again: Callable[[Record], tuple[Report, str]],
    ) -> Iterator[tuple[Record, Report | InputError]]:
        """Write both files anew. The journal moves in first, and vouches for the old reports and the new."""
        paths = journal_of(self._path).resolve(), self._path.resolve()
        journal, reports = (self._files.enter_context(_draft_of(path)) for path in paths)
        fcntl.flock(reports, fcntl.LOCK_EX)
        journal.write(header)
        for record, entry, line in lines:
            if _judge_failed(line):
                report, text = again(record)
                old, line = line, _line_of(text)
                entry = f"{_digest_of(record)} {_digest(old)} {_digest(line)}\n".encode()
                yield record, report
            else:
                yield record, _outcome_of(line)
            journal.write(entry)
            reports.write(line)
        for file, path in zip((journal, reports), paths, strict=True):
            file.flush()
            os.fsync(file)
            os.replace(file.name, path)
        self._journal, self._reports = journal, reports

    def write(self, record: Record, text: str) -> None:
        line = _line_of(text)
        entry = f"{_digest_of(record)} {_digest(line)}\n".encode()
        for file, data in ((self._journal, entry), (self._reports, line)):
            file.write(data)
            file.flush()

    def close(self) -> None:
        with self._files:
            for file in (self._journal, self._reports):
                file.flush()
                os.fsync(file)

    def _compare_settings(self, header: bytes) -> None:
        try:
            before = dict(json.loads(header))
        except (ValueError, TypeError):
            raise self._refusal(f"{journal_of(self._path)} is damaged") from None
        if changed := [name for name, digest in self._settings.items() if before.get(name) != digest]:
            raise self._refusal(f"it was made with other settings ({', '.join(changed)})")

    def _refusal(self, cause: str) -> InputError:
        return InputError(f"cannot resume {self._path}: {cause}; {_START_AGAIN}")


@contextmanager
def _draft_of(path: Path) -> Iterator[BinaryIO]:
    """A file that is to take the place of this one. If it does not, it is removed."""
    draft = Path(f"{path}.mending")
    try:
        with draft.open("w+b") as file:
            shutil.copymode(path, draft)
            yield file
    finally:
        draft.unlink(missing_ok=True)


def _line_of(text: str) -> bytes:
    return f"{text}\n".encode("utf-8", "backslashreplace")


def _outcome_of(line: bytes) -> Report | InputError:
    is_error = line.startswith(b'{"error"')
    return InputError(json.loads(line)["error"]) if is_error else Report.model_validate_json(line)


def _judge_failed(line: bytes) -> bool:
    with suppress(ValueError):  # The journal will not vouch for a damaged line.
        return b'"judge_failed"' in line and "judge_failed" in Report.model_validate_json(line).reasons
    return False


def _digest_of(record: Record) -> str:
    """The file's name is no part of it, so a batch can be moved, or piped in."""
    # Unlike JSON, a pickle keeps a number's spelling. `fast` makes it depend on values alone.
    pickler = pickle.Pickler(content := io.BytesIO(), protocol=5)
    pickler.fast = True
    with suppress(RecursionError):  # A run that deep is refused whatever it holds.
        pickler.dump(record.error.problem if record.error else record.payload)
    return _digest(content.getvalue())


def _digest(data: bytes) -> str:
    return hashlib.sha256(data).hexdigest()[:16]
