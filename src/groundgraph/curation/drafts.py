"""Edits that were made in the workbench, one term at a time, as changes to the tables."""

from collections.abc import Iterator, Sequence

from groundgraph.curation.edits import PREFIXES, Directory, alias_column, new_id, typed_cell, with_link_as_id
from groundgraph.curation.folder import Edition
from groundgraph.curation.problems import Place, Problems
from groundgraph.curation.signoffs import NOBODY, with_own_edits_covered
from groundgraph.curation.steps import Edit
from groundgraph.curation.wording import say, term_name
from groundgraph.errors import InputError
from groundgraph.ontology.changes import Change, apply, blank_row, row_changes
from groundgraph.ontology.columns import items
from groundgraph.ontology.tables import Row, Tables, phrases

_TABLE_OF = {prefix: table for table, prefix in PREFIXES.items()}
_NOT_TYPED = ("id", "reviewer")


def drafted(base: Edition, edits: Sequence[Edit], signer: str, problems: Problems) -> Edition:
    tables, made = base.tables, []
    for edit in edits:
        changes = list(_changes(edit, tables, " ".join(signer.split()), problems))
        tables = apply(tables, changes)
        made += changes
    # A link may name a term that the same draft adds.
    directory = Directory(tables)
    linked = [with_link_as_id(change, directory) for change in made]
    return base.with_made([*base.changes, *with_own_edits_covered(linked)])


def _changes(edit: Edit, tables: Tables, signer: str, problems: Problems) -> Iterator[Change]:
    prefix, _, name = edit.term.partition(":")
    table = _TABLE_OF.get(prefix, "")
    row = tables.get(table, {}).get(name)
    if table and not name and edit.operation == "write":
        yield from _new_term(table, edit.cells, tables, problems)
    elif row is None:
        problems.add("term_unknown", Place(), value=edit.term)
    elif edit.operation == "write":
        written = _written(row, edit.cells, Directory(tables), table)
        yield from row_changes(table, name, row, written)
    elif edit.operation == "sign":
        if not signer or signer.lower() == NOBODY:
            raise InputError("a sign-off needs the name of the person who gives it", key="author")
        yield Change(table, name, "set", "reviewer", signer, covers=edit.value)
    elif edit.operation == "add_alias":
        new = [
            one
            for one in items("aliases_en", typed_cell("aliases_en", edit.value))
            if one not in phrases(row)
        ]
        yield from (Change(table, name, "add", alias_column(one), one) for one in new)
    else:
        columns = [
            column for column in ("aliases_en", "aliases_zh") if edit.value in items(column, row[column])
        ]
        yield from (Change(table, name, "remove", column, edit.value) for column in columns)


def _new_term(table: str, cells: Row, tables: Tables, problems: Problems) -> Iterator[Change]:
    name = new_id(*("".join(items(column, cells.get(column, ""))) for column in ("en", "zh")))
    if not name:
        problems.add("row_unnamed", Place(), detail=say("column", problems.lang, problems.lang))
    elif name in tables[table]:
        problems.add("term_exists", Place(), term=term_name(tables[table][name], problems.lang))
    else:
        row = _written(blank_row(tables, table, name), cells, Directory(tables), table)
        yield from row_changes(table, name, None, row)


def _written(row: Row, cells: Row, directory: Directory, table: str) -> Row:
    if unknown := [column for column in cells if column not in row or column in _NOT_TYPED]:
        raise InputError(f"a term of {table} has no cell {unknown[0]!r} to write", key="cells")
    written = dict(row)
    for column, text in cells.items():
        # As IDs at once, or a link that stays would count as one removed and one added.
        named = (
            Change(table, row["id"], "add", column, item) for item in items(column, typed_cell(column, text))
        )
        written[column] = "|".join(with_link_as_id(one, directory).value for one in named)
    return written
