"""The workbook that curators edit: its sheets, and the export of the tables into them."""

import secrets
from collections.abc import Iterable, Sequence
from typing import NamedTuple

from groundgraph.curation.stamps import write_stamp
from groundgraph.curation.wording import both, group, spellings
from groundgraph.ontology.columns import choices, holds
from groundgraph.ontology.tables import EXAMPLES, Tables
from groundgraph.sheets import Column, Page, xlsx_bytes


class TermSheet(NamedTuple):
    table: str
    kind: str = ""
    """The sheet has only the rows of this kind, and a new row is of it unless it says otherwise."""


TERM_SHEETS = {
    "actions": TermSheet("actions"),
    "symptoms": TermSheet("findings", "symptom"),
    "conditions": TermSheet("findings", "condition"),
    "qualifiers": TermSheet("findings", "qualifier"),
    "goals": TermSheet("goals"),
    "cues": TermSheet("cues"),
    "harmless": TermSheet("harmless"),
    EXAMPLES: TermSheet(EXAMPLES),
    "body_parts": TermSheet("body_parts"),
    "name_parts": TermSheet("name_parts"),
    "intensity": TermSheet("intensity"),
    "units": TermSheet("units"),
}
ALIAS_WIDTHS = {"phrase": 26, "means": 30, "origin": 20, "reviewer": 14}
GAP_WIDTHS = {"gap": 18, "runs": 10, "nearest": 44, "seen_in": 60}
"""These columns only inform; an import skips them."""

GapRow = Sequence[str | int]


def columns_of(tables: Tables, table: str) -> list[str]:
    return list(next(iter(tables[table].values())))


def workbook_bytes(ours: Tables, tables: Tables, gaps: Iterable[GapRow] = ()) -> bytes:
    export = secrets.token_hex(4)
    guide = Page(
        both("sheet", "guide"),
        [Column("How to edit the terms", 90, wrap=True), Column("如何修改术语", 70, wrap=True)],
        [(row["en"], row["zh"]) for row in group("guide").values()],
    )
    terms = [_term_page(ours, tables, name, export) for name in TERM_SHEETS]
    return xlsx_bytes([guide, alias_page(gaps), *terms])


def alias_page(gaps: Iterable[GapRow]) -> Page:
    columns = [
        Column(
            both("column", name),
            width,
            choices_from=both("sheet", "actions") if name == "means" else "",
            hint="\n".join(spellings("hint", name)),
            wrap=name in GAP_WIDTHS,
        )
        for name, width in (ALIAS_WIDTHS | GAP_WIDTHS).items()
    ]
    return Page(both("sheet", "aliases"), columns, gaps)


def _term_page(ours: Tables, tables: Tables, sheet: str, export: str) -> Page:
    table, kind = TERM_SHEETS[sheet]
    names = columns_of(ours, table)
    rows = [
        [*(_shown(column, row[column]) for column in names), write_stamp(export, name, row)]
        for name, row in tables[table].items()
        if not kind or row["kind"] == kind
    ]
    stamp = Column(both("column", "stamp"), hint="\n".join(spellings("hint", "stamp")), hidden=True)
    return Page(both("sheet", sheet), [*(_column(ours, sheet, name) for name in names), stamp], rows)


def _shown(column: str, value: str) -> str:
    return " ".join([value, *spellings("choice", value)]) if holds(column) == "choice" else value


def _column(ours: Tables, sheet: str, name: str) -> Column:
    about, kind = group("column")[name], holds(name)
    listed = choices(ours[TERM_SHEETS[sheet].table], name) if kind == "choice" else []
    return Column(
        both("column", name),
        int(about["width"]),
        choices=[_shown(name, value) for value in listed],
        choices_from=both("sheet", sheet) if kind in ("link", "links") else "",
        hint=f"{about['hint_en']}\n{about['hint_zh']}".strip(),
        wrap=kind == "phrases" or sheet == EXAMPLES,
    )
