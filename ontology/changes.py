"""A team's changes to our tables, one alias or cell each, so that our later fixes still reach them."""

from collections.abc import Iterable, Iterator
from dataclasses import dataclass, field

from groundgraph.ontology.columns import facts, is_list, items, key_column, spelling, successor
from groundgraph.ontology.tables import PHRASE_COLUMNS, Row, Tables

OPERATIONS = ("new", "set", "add", "remove")


@dataclass(frozen=True, slots=True)
class Change:
    table: str
    id: str
    operation: str
    """`new` makes a row, `set` fills a cell, and `add` and `remove` change a list by one item."""
    column: str = ""
    value: str = ""
    origin: str = field(default="", compare=False)
    reviewer: str = field(default="", compare=False)
    workbook: str = field(default="", compare=False)
    """Which sheet of which export it came from. Importing that again replaces it."""
    covers: str = field(default="", compare=False)
    """For a sign-off: digests of what the term held when it was given."""

    @property
    def gives_phrase(self) -> bool:
        return self.column in PHRASE_COLUMNS and self.operation != "remove" and bool(self.value)


def blank_row(tables: Tables, table: str, name: str) -> Row:
    return dict.fromkeys(next(iter(tables[table].values())), "") | {key_column(table): name}


def apply(base: Tables, changes: Iterable[Change]) -> Tables:
    """New tables; `base` is left as it is."""
    tables = {name: dict(rows) for name, rows in base.items()}
    for change in changes:
        rows = tables[change.table]
        row = rows[change.id] = dict(rows.get(change.id) or blank_row(base, change.table, change.id))
        if change.operation == "set":
            row[change.column] = change.value
        elif change.operation != "new":
            listed = items(change.column, row[change.column])
            if change.operation == "remove":
                listed = [item for item in listed if item != change.value]
            elif change.value not in listed:
                listed.append(change.value)
            row[change.column] = "|".join(listed)
    return tables


def changes_between(old: Tables, new: Tables) -> list[Change]:
    """What turns `old` into `new`, but for rows that `new` lacks: no change deletes a row."""
    return [
        change
        for table, rows in new.items()
        for name, row in rows.items()
        if row != old[table].get(name)
        for change in row_changes(table, name, old[table].get(name), row)
    ]


def row_changes(table: str, name: str, old: Row | None, new: Row) -> Iterator[Change]:
    if old is None:
        yield Change(table, name, "new")
    before, after = facts(old or {}), facts(new)
    for column, item in before:
        if is_list(column) and (column, item) not in after:
            yield Change(table, name, "remove", column, item)
        elif not is_list(column) and not new[column].strip():
            yield Change(table, name, "set", column)
    for column, item in after:
        if (column, item) not in before:
            yield Change(table, name, "add" if is_list(column) else "set", column, item)


def overrides(ours: Tables, tables: Tables, theirs: Iterable[Change]) -> Iterator[tuple[Change, Change]]:
    """Where we now give a team's phrase to another term: their change, and one that makes ours give way."""
    claimed: dict[str, dict[str, Change]] = {}
    for change in theirs:
        if change.gives_phrase and change.table != "cues":
            claimed.setdefault(change.table, {})[spelling(change.table, change.value)] = change
    for table, phrases in claimed.items():
        rows = tables[table]
        for name, row in ours[table].items():
            for column in PHRASE_COLUMNS:
                for item in items(column, row[column]):
                    rival = phrases.get(spelling(table, item))
                    if (
                        rival
                        and successor(rows, rival.id) != successor(rows, name)
                        and item in items(column, rows[name][column])
                    ):
                        operation, value = ("remove", item) if is_list(column) else ("set", "")
                        yield rival, Change(table, name, operation, column, value)
