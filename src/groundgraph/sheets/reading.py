"""xlsx and CSV to sheets of text, told apart by content."""

import csv
import io
import re
import warnings
import zipfile
from collections.abc import Callable, Iterable, Iterator
from contextlib import suppress
from datetime import date, datetime, time
from itertools import islice
from pathlib import Path
from typing import Any

from groundgraph.errors import InputError, LimitError
from groundgraph.loaders.decoding import UNDECODABLE, UNDECODABLE_PROBLEM, decoded
from groundgraph.sheets.model import Sheet, column_letter

MAX_BYTES = 20_000_000
MAX_UNPACKED_BYTES = 100_000_000
MAX_CELLS = 2_000_000

_SEPARATORS = ",;\t"
_SEPARATOR_LINE = re.compile(r'"?sep=(.)"?[,;\t]*\n', re.IGNORECASE)
_GUARDED = re.compile(r"'+[=+\-@]")
_FORMULA = re.compile(rb"<(?:\w+:)?f[ >]")
_QUOTED_IN_A_FORMAT = re.compile(r'"[^"]*"|[\\_*].')
_SPREADSHEET_ERROR = re.compile(r"#[A-Z/0]+[!?]|#N/A")

Values = Iterable[Iterable[object]]


def read_sheets(
    source: str | Path | bytes, name: str = "", *, skipped: Callable[[str], None] = lambda title: None
) -> list[Sheet]:
    """The visible sheets that hold something. `skipped` is told the title of each hidden one.

    `name` is the file's name, where `source` is its bytes.
    """
    if not isinstance(source, bytes):
        name = name or str(source)
        try:
            with open(source, "rb") as file:
                source = file.read(MAX_BYTES + 1)
        except OSError as error:
            raise InputError(f"cannot be read: {error.strerror}", file=name) from None
    if len(source) > MAX_BYTES:
        raise LimitError(f"larger than {MAX_BYTES // 10**6} MB; split it", file=name)
    if source.startswith(b"\xd0\xcf\x11\xe0"):
        raise InputError("an .xls, .et or password-protected workbook; save it as .xlsx", file=name)
    try:
        grids = (
            _xlsx(source, skipped) if source.startswith(b"PK\x03\x04") else {Path(name).stem: _csv(source)}
        )
    except InputError as error:
        raise error.at(name, error.line) from None
    return [Sheet(name, title, rows) for title, rows in grids.items() if rows]


class _Budget:
    """Counts empty cells too: one cell in a far corner stands for millions of them."""

    def __init__(self) -> None:
        self._left = MAX_CELLS

    def rows(self, values: Values) -> dict[int, list[str]]:
        rows = {}
        for number, row in enumerate(values, 1):
            cells = [_text(value) for value in row]
            self._left -= len(cells) or 1
            if self._left < 0:
                raise LimitError(
                    f"more than {MAX_CELLS:,} cells; delete unused rows and columns, or split it"
                )
            while cells and not cells[-1]:
                cells.pop()
            if cells:
                rows[number] = cells
        return rows


def _text(value: object) -> str:
    if value is None:
        return ""
    if isinstance(value, datetime) and value.time() == time():
        value = value.date()
    if isinstance(value, date):
        return value.isoformat()
    if isinstance(value, float):
        return f"{value:.15g}"
    text = str(value).upper() if isinstance(value, bool) else str(value)
    text = text.replace("_x000D_\n", "\n").replace("\r\n", "\n")
    return text.strip().strip("\u200b\ufeff").strip()


def _csv(data: bytes) -> dict[int, list[str]]:
    text = "".join(decoded(io.BytesIO(data)))
    if "\0" in text:
        raise InputError("neither a workbook nor text; save it as .xlsx or CSV")
    if named := _SEPARATOR_LINE.match(text):
        separator, text = named[1], text[named.end() :]
    else:
        separator = max(_SEPARATORS, key=lambda one: _regularity(text, one))
    reader = csv.reader(io.StringIO(text), delimiter=separator, skipinitialspace=True, strict=True)
    try:
        rows = _Budget().rows([cell[1:] if _GUARDED.match(cell) else cell for cell in row] for row in reader)
    except csv.Error as error:
        raise InputError(f"{error}; look for a quote that is never closed", line=reader.line_num) from None
    for number, cells in rows.items() if UNDECODABLE in text else ():
        for index, cell in enumerate(cells):
            if UNDECODABLE in cell:
                raise InputError(UNDECODABLE_PROBLEM, key=f"{column_letter(index)}{number}")
    return rows


def _regularity(text: str, separator: str) -> tuple[int, int]:
    """How many of the first rows this separator cuts into one same width, and that width."""
    try:
        rows = list(islice(csv.reader(io.StringIO(text[:200_000]), delimiter=separator), 50))
    except csv.Error:
        return 0, 0
    widths = [len(row) for row in rows if len(row) > 1]
    return max(((widths.count(width), width) for width in widths), default=(0, 0))


def _xlsx(data: bytes, skipped: Callable[[str], None]) -> dict[str, dict[int, list[str]]]:
    try:
        with zipfile.ZipFile(io.BytesIO(data)) as archive:
            # zipfile never yields more of a member than its stated size.
            if sum(member.file_size for member in archive.infolist()) > MAX_UNPACKED_BYTES:
                raise LimitError(f"unpacks to more than {MAX_UNPACKED_BYTES // 10**6} MB; split it")
            has_formulas = any(
                _FORMULA.search(archive.read(name)) for name in archive.namelist() if "worksheets/" in name
            )
        values = dict(_worksheets(data, skipped, computed=True))
        for title, typed in _worksheets(data, lambda title: None, computed=False) if has_formulas else ():
            values[title] = {n: _as_meant(cells, values[title].get(n, [])) for n, cells in typed.items()}
    except InputError:
        raise
    except Exception as error:  # openpyxl lets through whatever its zip and XML parsers raise.
        raise InputError(f"not a readable workbook ({error}); open it and save it again as .xlsx") from None
    return values


def _worksheets(
    data: bytes, skipped: Callable[[str], None], *, computed: bool
) -> Iterator[tuple[str, dict[int, list[str]]]]:
    from openpyxl import load_workbook

    budget = _Budget()
    with warnings.catch_warnings():
        # It warns of each style or extension that it drops, as in most files from WPS.
        warnings.simplefilter("ignore", UserWarning)
        book = load_workbook(io.BytesIO(data), read_only=True, data_only=computed, keep_links=False)
        for sheet in book.worksheets:
            if sheet.sheet_state != "visible":
                skipped(sheet.title)
                continue
            sheet.reset_dimensions()  # Some programs state a size that leaves rows out.
            yield sheet.title, budget.rows(map(_as_shown, row) for row in sheet.iter_rows())


def _as_shown(cell: Any) -> object:
    """A spreadsheet keeps 70% as 0.7, and the sign in the cell's format."""
    if type(cell.value) in (int, float) and "%" in _QUOTED_IN_A_FORMAT.sub("", cell.number_format or ""):
        return f"{cell.value * 100:.13g}%"
    return cell.value


def _as_meant(typed: list[str], computed: list[str]) -> list[str]:
    """A formula's result; or, where it has none, the text that was mistaken for a formula."""
    computed = computed + [""] * len(typed)
    return [
        text if not result or _SPREADSHEET_ERROR.fullmatch(result) else result
        for text, result in zip(typed, computed, strict=False)
    ]


def first_rows(path: Path) -> list[list[str]]:
    """The first row of each sheet of a workbook or a plain CSV file, however large; none for a broken one."""
    from openpyxl import load_workbook

    with path.open("rb") as file, warnings.catch_warnings(action="ignore"), suppress(Exception):
        if not zipfile.is_zipfile(file):
            file.seek(0)
            return [file.readline(MAX_BYTES).decode("utf-8-sig").strip().split(",")]
        sheets = load_workbook(file, read_only=True).worksheets
        return [list(map(_text, next(sheet.iter_rows(values_only=True), ()))) for sheet in sheets]
    return []
