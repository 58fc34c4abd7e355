"""The changes that the rows of an edited workbook ask for."""

import hashlib
import re
from collections.abc import Iterator
from dataclasses import replace

from groundgraph.curation.problems import Place, Problems, place_of
from groundgraph.curation.signoffs import covering, is_signature
from groundgraph.curation.stamps import Stamp
from groundgraph.curation.uploads import Upload
from groundgraph.curation.wording import group, say, spellings, term_name
from groundgraph.ontology.changes import Change, blank_row, row_changes
from groundgraph.ontology.columns import facts, holds, is_list, items, key_column, spelling, successor
from groundgraph.ontology.lexicon import TERM_PREFIXES
from groundgraph.ontology.spelling import fold
from groundgraph.ontology.tables import EXAMPLES, TABLE_NAMES, Row, Tables, phrases
from groundgraph.sheets import Record
from groundgraph.sheets.model import name_of

PREFIXES = TERM_PREFIXES | {"units": "unit", "cues": "cue", "harmless": "harmless"}

# We never use this prefix, so a team's IDs cannot clash with those of a later release.
_OWN_ID = "own_"
_ID = re.compile("[a-z0-9][a-z0-9_]{0,99}")
_NAMED_WITH_ID = re.compile(r".*\(([a-z0-9_:]+)\)")
_MAY_BE_DATES = ("origin", "reviewer", "note", "meaning")
_MISSING_SHOWN = 10


class Directory:
    """Finds a term of a table by its ID or any of its names."""

    def __init__(self, tables: Tables) -> None:
        self._tables = tables
        self._spelt: dict[str, dict[str, str]] = {}

    def find(self, table: str, text: str) -> str | None:
        rows, name = self._tables[table], fold(text)
        if named := _NAMED_WITH_ID.fullmatch(name):
            name = named[1]
        if (name := name.removeprefix(f"{PREFIXES[table]}:")) in rows:
            return name
        if table not in self._spelt:
            self._spelt[table] = {
                spelling(table, one): key for key, row in rows.items() for one in phrases(row)
            }
        found = self._spelt[table].get(spelling(table, text))
        return found and successor(rows, found)


class RowReader:
    """Reads the sheets of terms and of examples against the tables as they stand."""

    def __init__(self, tables: Tables, problems: Problems) -> None:
        self._tables, self._problems = tables, problems
        self._seen: dict[tuple[str, str], Record] = {}
        self._choices = {code: spellings("choice", code) for code in group("choice")}

    def changes(self, upload: Upload) -> Iterator[Change]:
        assert upload.terms
        table, kind = upload.terms
        for record in upload.grid.records:
            name = self._name(table, record)
            if not name:
                continue
            old = self._tables[table].get(name)
            row = dict(old or blank_row(self._tables, table, name))
            for column in row.keys() & record.columns.keys() - {key_column(table)}:
                row[column] = self._cell(record, column, row[column])
            if kind and not row["kind"]:
                row["kind"] = kind
            stamp = Stamp.read(record["stamp"])
            is_stamped = old is not None and stamp is not None and stamp.is_of(name)
            for change in row_changes(table, name, old, row):
                if not (is_stamped and stamp and old and _is_not_theirs(change, old, stamp)):
                    yield replace(change, covers=covering(facts(row))) if is_signature(change) else change
            # A sign-off that no longer covers its term is exported as none, and may be given again.
            again = Change(table, name, "set", "reviewer", row["reviewer"], covers=covering(facts(row)))
            is_retyped = (
                is_stamped
                and stamp
                and "reviewer" in record.columns
                and not stamp.had(("reviewer", again.value))
            )
            if is_retyped and old and old["reviewer"] == again.value and is_signature(again):
                yield again

    def _name(self, table: str, record: Record) -> str | None:
        column, lang = key_column(table), self._problems.lang
        name, place = record[column], place_of(record, column)
        if table != EXAMPLES:
            name = fold(name) or new_id(*("".join(items(one, record[one])) for one in ("en", "zh")))
        if not name:
            wanted = column if table == EXAMPLES else lang
            self._problems.add("row_unnamed", place_of(record, wanted), detail=say("column", wanted, lang))
        elif table == EXAMPLES and record.is_date(column) and name not in self._tables[table]:
            self._problems.add("became_a_date", place, value=name)
        elif table != EXAMPLES and not _ID.fullmatch(name):
            self._problems.add("id_malformed", place, value=record[column])
        elif first := self._seen.get((table, name)):
            self._problems.add("row_twice", place, term=name, detail="!".join(place_of(first, column)))
        else:
            self._seen[table, name] = record
            self._problems.locate_row(table, name, record)
            return name
        return None

    def _cell(self, record: Record, column: str, current: str) -> str:
        text, kind = record[column], holds(column)
        if record.is_date(column) and column not in _MAY_BE_DATES and text != current:
            self._problems.add("became_a_date", place_of(record, column), value=text)
            return current
        if kind == "choice":
            return name_of(text, self._choices) or fold(text)
        if kind == "number":
            # 0,5 is a half wherever it is written; 1,000 is left for the check to refuse.
            text = re.sub(r"^(0|\d+(?=,\d\d?$)),", r"\1.", fold(text))
            return re.sub(r"\.0+$", "", text) if text != current else text
        if column == "reads_as":
            return text if text == current.strip() else re.sub(r"[;；]?\s*\n", "; ", text)
        return typed_cell(column, text)

    def note_missing(self, upload: Upload) -> None:
        """Deleting a row deletes nothing. A sheet cut down to a few rows is taken to be meant so."""
        assert upload.terms
        table, kind = upload.terms
        names = [name for name, row in self._tables[table].items() if not kind or row["kind"] == kind]
        missing = [name for name in names if (table, name) not in self._seen]
        if missing and len(missing) * 2 < len(names):
            detail = ", ".join(missing[:_MISSING_SHOWN]) + " …" * (len(missing) > _MISSING_SHOWN)
            self._problems.add("row_missing", Place(upload.sheet.name), detail=detail)


def typed_cell(column: str, text: str) -> str:
    """With `|` between a list's items, however they were set apart."""
    separators = "[\n｜]" if holds(column) == "phrases" else "[\n｜,，;；、]"
    return re.sub(separators, "|", text) if is_list(column) else text


def alias_column(phrase: str) -> str:
    return "aliases_en" if fold(phrase).isascii() else "aliases_zh"


def _is_not_theirs(change: Change, old: Row, stamp: Stamp) -> bool:
    """Whether the row differs here only because the tables have changed since its export."""
    if change.operation == "remove":
        return not stamp.had((change.column, change.value))
    if not change.value:
        return not stamp.had((change.column, items(change.column, old[change.column])[0]))
    return stamp.had((change.column, change.value))


def new_id(english: str, chinese: str) -> str:
    slug = "_".join(re.findall("[a-z0-9]+", fold(english)))[:60]
    if slug and fold(english).isascii():
        return _OWN_ID + slug
    label = english or chinese
    return label and _OWN_ID + hashlib.sha256(fold(label).encode()).hexdigest()[:8]


def with_link_as_id(change: Change, directory: Directory) -> Change:
    """A curator may write 臀桥 where the table holds glute_bridge."""
    if change.column and holds(change.column) in ("link", "links") and change.operation != "remove":
        return replace(
            change, value=change.value and (directory.find(change.table, change.value) or change.value)
        )
    return change


def alias_changes(upload: Upload, tables: Tables, problems: Problems) -> Iterator[Change]:
    directory = Directory(tables)
    for record in upload.grid.records:
        if not record["means"]:
            if record["phrase"] and not record["runs"]:
                problems.add("alias_unassigned", place_of(record, "means"), value=record["phrase"])
        elif not record["phrase"]:
            problems.add(
                "row_unnamed", place_of(record, "phrase"), detail=say("column", "phrase", problems.lang)
            )
        elif record.is_date("phrase"):
            problems.add("became_a_date", place_of(record, "phrase"), value=record["phrase"])
        elif meant := _meant(record, tables, directory, problems):
            table, name = meant
            for phrase in items("aliases_en", typed_cell("aliases_en", record["phrase"])):
                column = alias_column(phrase)
                problems.locate_value(table, name, column, phrase, place_of(record, "phrase"))
                if phrase not in phrases(tables[table][name]):
                    yield Change(table, name, "add", column, phrase, record["origin"], record["reviewer"])


def _meant(
    record: Record, tables: Tables, directory: Directory, problems: Problems
) -> tuple[str, str] | None:
    text, place = record["means"], place_of(record, "means")
    found = {table: name for table in TABLE_NAMES if (name := directory.find(table, text))}
    gap = name_of(record["gap"], {code: spellings("gap", code) for code in group("gap")})
    if likely := [
        (table, name) for table, name in found.items() if PREFIXES[table] == gap or len(found) == 1
    ]:
        return likely[0]
    if found:
        options = (
            term_name({**tables[table][name], "id": f"{PREFIXES[table]}:{name}"}, problems.lang)
            for table, name in found.items()
        )
        problems.add("term_ambiguous", place, value=text, detail=", ".join(options))
    else:
        problems.add("term_unknown", place, value=text)
    return None
