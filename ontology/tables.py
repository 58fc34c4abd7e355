"""Our term tables as rows. A team's own changes are laid over them by `changes.apply`."""

import csv
import io
from importlib.resources import files

Row = dict[str, str]
Tables = dict[str, dict[str, Row]]
"""Rows by ID, by table name."""

TABLE_NAMES = (
    "actions",
    "body_parts",
    "name_parts",
    "findings",
    "goals",
    "intensity",
    "units",
    "cues",
    "harmless",
)
EXAMPLES = "examples"
"""A table of sentences with their readings. It tests the others, and no verdict depends on it."""
PHRASE_COLUMNS = ("en", "zh", "aliases_en", "aliases_zh")


def cell_list(cell: str) -> list[str]:
    return [item.strip() for item in cell.split("|") if item.strip()]


def phrases(row: Row) -> list[str]:
    """A row's labels and exact aliases."""
    return [phrase for column in PHRASE_COLUMNS for phrase in cell_list(row.get(column, ""))]


def _rows(table: str, key: str) -> dict[str, Row]:
    text = (files("groundgraph.ontology") / "terms" / f"{table}.csv").read_text("utf-8")
    return {row[key].strip(): row for row in csv.DictReader(io.StringIO(text), restval="")}


def load_table(name: str) -> dict[str, Row]:
    return _rows(name, "id")


def load_tables() -> Tables:
    return {name: load_table(name) for name in TABLE_NAMES}


def load_with_examples() -> Tables:
    return load_tables() | {EXAMPLES: _rows(EXAMPLES, "sentence")}


def without_examples(tables: Tables) -> Tables:
    return {name: tables[name] for name in TABLE_NAMES}
