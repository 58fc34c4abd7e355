"""Reads the CSV file that DeepEval exports: a record a row."""

import csv
import io
import re
from collections.abc import Iterable, Iterator
from typing import Any

from groundgraph.errors import InputError, LimitError
from groundgraph.loaders.decoding import UNDECODABLE, UNDECODABLE_PROBLEM
from groundgraph.models.limits import MAX_RUN_BYTES, TOO_LARGE

_HEADER = re.compile(r"""[\w" ]+(?:[,;\t][\w" ]*)+$""", re.MULTILINE)
_SEPARATOR = re.compile(r"[,;\t]")


def is_csv_of_answers(opening: str) -> bool:
    header = _HEADER.match(opening)
    return bool(header and {"actual_output", "retrieval_context"} <= set(re.findall(r"\w+", header[0])))


def csv_rows(chunks: Iterable[str]) -> Iterator[tuple[int, dict[str, Any] | InputError]]:
    """Each row with the line that it starts on. A spreadsheet may have saved it with semicolons or tabs."""
    # The module has one limit for all its readers, and by default refuses a cell of 130 kB.
    csv.field_size_limit(max(csv.field_size_limit(), MAX_RUN_BYTES))
    lines, line = _lines(chunks), 1
    try:
        header = next(lines)
        separator = _SEPARATOR.findall(header)[0]
        names = [name.strip('" \n') for name in header.split(separator)]
        rows = csv.reader(lines, delimiter=separator, strict=True)
        line = 2
        for row in rows:
            if any(row):
                yield line, _record(names, row)
            line = rows.line_num + 2
    except csv.Error as error:
        yield line, InputError(f"not valid CSV ({error}). The rest of the file was not read")
    except LimitError as error:
        yield line, error


def _record(names: list[str], row: list[str]) -> dict[str, Any] | InputError:
    if len(row) != len(names):
        return InputError(
            f"it has {len(row)} cells, but the header has {len(names)}; check its quotation marks"
        )
    if any(UNDECODABLE in cell for cell in row):
        return InputError(UNDECODABLE_PROBLEM)
    return {name: cell or None for name, cell in zip(names, row, strict=True) if name}


def _lines(chunks: Iterable[str]) -> Iterator[str]:
    rest = ""
    for chunk in chunks:
        whole, line_break, rest = (rest + chunk).rpartition("\n")
        yield from io.StringIO(whole + line_break)
        if len(rest) > MAX_RUN_BYTES:
            raise LimitError(TOO_LARGE)
    if rest:
        yield rest
