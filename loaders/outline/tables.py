"""Reads a table as lines: each cell stands under its row's first cell and its column's header."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from groundgraph.loaders.outline.labels import is_dose_key
from groundgraph.loaders.outline.lines import Line
from groundgraph.loaders.text.offsets import Span
from groundgraph.loaders.text.tokens import Words

_CELL = re.compile(r"[|\t｜]")
# A header of bare words with no space after its commas, and the rows under it.
_CSV = re.compile(r"^\w[\w ]{0,30}(?:,\w[\w ]{0,30}){2,60}$(?:\n.*,\S.*)+", re.MULTILINE)
_CSV_CELL = re.compile(r'(?:^|,)(?:"([^"]*)"|([^,]*))')
_RULE = re.compile(r"[\s|:+=-]+")
_WIDEST = 64
_DITTO_MARKS = ('"', "''", "〃", "″")
_LONGEST_DITTO = len("same as above")


def table_spans(text: str) -> list[Span]:
    if not _CELL.search(text):
        return [found.span() for found in _CSV.finditer(text)] if "," in text else []
    spans: list[Span] = []
    start = 0
    for row in text.split("\n"):
        if "|" in row.strip(" |") or row.lstrip().startswith("|") or _has_tabbed_cells(row):
            joins = spans and spans[-1][1] + 1 == start
            spans.append((spans.pop()[0] if joins else start, start + len(row)))
        start += len(row) + 1
    return [(start, end) for start, end in spans if "\n" in text[start:end] or text[start] == "|"]


def _has_tabbed_cells(row: str) -> bool:
    """A tab after a bullet only indents."""
    return "\t" in row.strip()[3:] or row.count("｜") > 1


def table_lines(text: str, start: int, end: int, words_in: Callable[[int, int], Words]) -> Iterator[Line]:
    rows, has_rule = [], False
    is_csv = not _CELL.search(text, start, end)
    for row in text[start:end].split("\n"):
        if _RULE.fullmatch(row):
            has_rule |= "-" in row
        else:
            rows.append(_csv_cells(row, start) if is_csv else _cells(row, start))
        start += len(row) + 1
    if not rows:
        return
    for above, cells in pairwise(rows):
        for at, cell in enumerate(cells[: len(above)]):
            if cell[1] - cell[0] <= _LONGEST_DITTO and _is_ditto(text[slice(*cell)], words_in(*cell)):
                cells[at] = above[at]
    heads = [words_in(*cell) for cell in rows[0]]
    # The first header is an exercise, or a word such as "Avoid" that speaks of its own column only.
    is_an_exercise = has_rule and heads[0].has("ACTION", "MOVEMENT") and not any(map(is_dose_key, heads[1:]))
    is_numbered = any(text[slice(*row[0])].isdecimal() for row in rows[1:2])  # As under "No."
    if not is_numbered and (is_an_exercise or heads[0].has("avoid", "avoid_label", "mistake", "not")):
        yield from _by_column(rows)
    elif 2 * sum(head.has("ACTION") for head in heads[1:]) >= len(heads) and not heads[0].has("ACTION"):
        columns = [list(column) for column in zip(*rows, strict=False)]
        yield from _by_row(columns[0], columns[1:], 0)
    elif has_rule or not any(head.has("AMOUNT", "ACTION") for head in heads):
        names = (at for at, head in enumerate(heads) if _only_names(head))
        yield from _by_row(rows[0], rows[1:], next(names, 0))
    else:
        yield from _by_row([], rows, 0)


def _is_ditto(cell: str, words: Words) -> bool:
    """A dash has no words either, but says that there is nothing."""
    return all("ditto" in one.tags for one in words.tokens) if words.tokens else cell in _DITTO_MARKS


def _only_names(head: Words) -> bool:
    return bool(head.tokens) and all(token.tags & {"name_label", "name_key"} for token in head.tokens)


def _cells(row: str, start: int) -> list[Span]:
    start += len(row) - len(row.lstrip().removeprefix("|"))
    cells = []
    for cell in _CELL.split(row.strip().removeprefix("|").removesuffix("|"))[:_WIDEST]:
        first = start + len(cell) - len(cell.lstrip())
        cells.append((first, first + len(cell.strip())))
        start += len(cell) + 1
    return cells


def _csv_cells(row: str, start: int) -> list[Span]:
    cells = (found.span(found.lastindex or 0) for found in _CSV_CELL.finditer(row))
    return [(start + first, start + end) for first, end in cells][:_WIDEST]


def _by_row(header: list[Span], rows: list[list[Span]], name: int) -> Iterator[Line]:
    for row in rows:
        if name >= len(row):
            continue
        yield Line(*row[name], 0, kind="key")
        for at, cell in enumerate(row):
            if at != name and cell[0] < cell[1]:
                if at < len(header):
                    yield Line(*header[at], 1, kind="key")
                yield Line(*cell, 1 + (at < len(header)), kind="value")


def _by_column(rows: list[list[Span]]) -> Iterator[Line]:
    for at, head in enumerate(rows[0]):
        yield Line(*head, 0, kind="key")
        yield from (Line(*row[at], 1, kind="value") for row in rows[1:] if at < len(row))
