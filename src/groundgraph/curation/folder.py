"""An ontology folder: one file, changes.csv, with a line for each thing that a team has changed."""

import hashlib
import io
import os
import zipfile
from dataclasses import astuple, dataclass, fields
from functools import cached_property
from pathlib import Path

from groundgraph.curation.problems import Problems, place_of
from groundgraph.curation.quality import check_quality
from groundgraph.curation.wording import term_name
from groundgraph.errors import InputError
from groundgraph.models.digests import digest_of
from groundgraph.ontology.changes import OPERATIONS, Change, apply, changes_between, overrides
from groundgraph.ontology.columns import HIERARCHY_COLUMNS, is_list, items, key_column
from groundgraph.ontology.tables import EXAMPLES, Tables, load_with_examples, without_examples
from groundgraph.private_files import write_private
from groundgraph.sheets import Column, Page, Record, csv_bytes, read_sheets

FILE_NAME = "changes.csv"
BASE_NAME = "base.txt"
"""In a downloaded folder: the revision of the terms that it was made from."""

_HEADERS = [*(field.name for field in fields(Change)), "checked"]
_LOOKS_LIKE_TERMS = (".csv", ".tsv", ".xlsx", ".xls", ".et", ".ods")
_ERRORS_SHOWN = 10


@dataclass(frozen=True)
class Edition:
    """Our tables, examples included, with a team's changes laid over them."""

    ours: Tables
    changes: list[Change]
    tables: Tables
    unchecked: frozenset[Change] = frozenset()
    """Those that were typed into the folder, and so have passed no import."""

    @classmethod
    def built_in(cls) -> "Edition":
        ours = load_with_examples()
        return cls(ours, [], ours)

    @property
    def touched(self) -> set[tuple[str, str]]:
        """The terms that the changes bear on, each as its table and ID."""
        retired = {(one.table, one.id) for one in self.changes if one.column == "replaced_by"}
        orphans = {
            (table, name)
            for table in {table for table, _ in retired}
            for name, row in self.tables[table].items()
            for column in HIERARCHY_COLUMNS
            if any((table, parent) in retired for parent in items(column, row.get(column, "")))
        }
        return orphans | {(change.table, change.id) for change in self.changes if change.table != EXAMPLES}

    def with_changes(self, changes: list[Change]) -> "Edition":
        return Edition(self.ours, changes, apply(self.ours, changes))

    def with_made(self, made: list[Change]) -> "Edition":
        """Only what still differs from our tables is kept, each with the source that it last came with."""
        described = {change: change for change in made}
        smallest = changes_between(self.ours, apply(self.ours, made))
        return self.with_changes([described.get(change, change) for change in smallest])

    @cached_property
    def revision(self) -> str:
        """As in the reports of a checker with these terms."""
        return digest_of(without_examples(self.tables), 12)


def load_folder(folder: str | Path) -> Tables:
    """The tables to check runs with. Any fault in the folder is an error, since it could change a verdict."""
    return load_changes(_file_in(Path(folder)), str(folder))


def load_changes(source: Path | bytes, name: str) -> Tables:
    """The same, from a changes.csv. `name` is what messages call it."""
    problems = Problems()
    edition = _read_changes(source, problems)
    if edition.touched:
        check_quality(edition.ours, edition.tables, edition.unchecked, problems, only=edition.touched)
    refuse_errors(name, problems)
    return without_examples(edition.tables)


def open_edition(folder: str | Path | None) -> Edition:
    """A folder to work on. Its lines must be readable, though what they say may need mending."""
    return Edition.built_in() if folder is None else open_changes(_file_in(Path(folder)), str(folder))


def open_changes(source: Path | bytes, name: str) -> Edition:
    problems = Problems()
    edition = _read_changes(source, problems)
    refuse_errors(name, problems)
    return edition


def refuse_errors(source: str | Path, problems: Problems) -> None:
    if errors := problems.errors():
        more = f" `groundgraph ontology check` lists all {len(errors)}." * (len(errors) > _ERRORS_SHOWN)
        raise InputError(" ".join(map(str, errors[:_ERRORS_SHOWN])) + more, file=str(source))


def refuse_strays(folder: Path) -> None:
    """A table dropped into the folder would look as if it counted."""
    for path in sorted(folder.iterdir()):
        is_ours = path.name == FILE_NAME or path.name.startswith((".", "~$"))
        if path.suffix.lower() in _LOOKS_LIKE_TERMS and not is_ours:
            raise InputError(
                f"an ontology folder holds only {FILE_NAME}, so {path.name} would not be read; "
                f"move it out, and run `groundgraph ontology import {path.name} --into {folder}`",
                file=str(folder),
            )


def _file_in(folder: Path) -> Path:
    remedy = "`groundgraph ontology import FILE --into DIR` makes one"
    if not folder.is_dir():
        problem = "a file, not an ontology folder" if folder.exists() else "no such ontology folder"
        raise InputError(f"{problem}; {remedy}", file=str(folder))
    refuse_strays(folder)
    if not (folder / FILE_NAME).is_file():
        raise InputError(f"not an ontology folder, since it has no {FILE_NAME}; {remedy}", file=str(folder))
    return folder / FILE_NAME


def read_folder(folder: str | Path, problems: Problems) -> Edition:
    return _read_changes(_file_in(Path(folder)), problems)


def _read_changes(source: Path | bytes, problems: Problems) -> Edition:
    path, ours = FILE_NAME if isinstance(source, bytes) else str(source), load_with_examples()
    sheets = read_sheets(source, path)
    if not sheets:
        raise InputError("empty, without even its header; restore it, or import again", file=path)
    table = sheets[0].table(dict.fromkeys(_HEADERS, ()), required=_HEADERS[:5])
    for cell, header in table.unknown.items():
        raise sheets[0].error(f"unknown column {header!r}; the columns are {', '.join(_HEADERS)}", cell)
    lines = [(_change_in(record), record) for record in table.records]
    created = {(change.table, change.id) for change, _ in lines if change.operation == "new"}
    changes, unchecked = [], set()
    for change, record in lines:
        is_checked = record["checked"].lower() == _seal(change)
        is_known = change.id in ours.get(change.table, {}) or (change.table, change.id) in created
        if is_checked and change.table == EXAMPLES and not is_known:
            continue  # We have since dropped the sentence.
        if _is_sound(change, record, ours, problems, is_known=is_known, is_checked=is_checked):
            changes.append(change)
            unchecked.update([] if is_checked else [change])
            place = place_of(record, "value" if change.column else "id")
            problems.locate_value(change.table, change.id, change.column, change.value, place)
    tables = apply(ours, changes)
    # An import refuses a phrase that another term has, so such a clash comes from an upgrade.
    for theirs, yielding in list(overrides(ours, tables, (one for one in changes if one not in unchecked))):
        changes.append(yielding)
        term, other = (term_name(tables[one.table][one.id], problems.lang) for one in (theirs, yielding))
        place = problems.find(theirs.table, theirs.id, theirs.column, theirs.value)
        problems.add("overrides_ours", place, value=theirs.value, term=term, other=other)
    return Edition(ours, changes, apply(ours, changes), frozenset(unchecked))


def _change_in(record: Record) -> Change:
    table, operation, column = (record[name].lower() for name in ("table", "operation", "column"))
    name = record["id"] if table == EXAMPLES else record["id"].lower()
    value = " ".join(record["value"].split())
    return Change(table, name, operation, column, value, *(record[name] for name in _HEADERS[5:-1]))


def _is_sound(
    change: Change, record: Record, ours: Tables, problems: Problems, *, is_known: bool, is_checked: bool
) -> bool:
    def refuse(code: str, column: str, **values: str) -> bool:
        problems.add(code, place_of(record, column), value=record[column], **values)
        return False

    if change.table not in ours:
        return refuse("change_malformed", "table", detail=", ".join(ours))
    if change.operation not in OPERATIONS:
        return refuse("change_malformed", "operation", detail=", ".join(OPERATIONS))
    if not is_known or not change.id:
        return refuse("term_unknown", "id")
    if change.operation == "new" and not change.column and not change.value:
        return True
    columns = [name for name in next(iter(ours[change.table].values())) if name != key_column(change.table)]
    if change.column not in columns:
        return refuse("change_malformed", "column", detail=", ".join(columns))
    fitting = ("add", "remove") if is_list(change.column) else ("set",)
    if change.operation not in fitting:
        return refuse("change_malformed", "operation", detail=", ".join(fitting))
    if is_checked:
        return True
    if is_list(change.column) and items(change.column, change.value) != [change.value]:
        return refuse("change_not_single", "value")
    if record.is_date("value") and change.column not in ("origin", "reviewer"):
        return refuse("became_a_date", "value")
    row = ours[change.table].get(change.id, {})
    if change.operation == "remove" and change.value not in items(change.column, row.get(change.column, "")):
        return refuse("change_without_effect", "value", term=change.id)
    return True


def _seal(change: Change) -> str:
    """Shows that a line is as an import wrote it. The letter keeps a spreadsheet from seeing a number."""
    return "c" + hashlib.sha256("\n".join(astuple(change)[:5]).encode()).hexdigest()[:8]


def changes_file(changes: list[Change]) -> bytes:
    rows = [(*astuple(change), _seal(change)) for change in changes]
    return csv_bytes(Page("changes", [Column(name) for name in _HEADERS], rows))


def write_folder(folder: Path, changes: list[Change]) -> None:
    folder.mkdir(parents=True, exist_ok=True)
    write_whole(folder / FILE_NAME, changes_file(changes))


def write_whole(path: Path, data: bytes, *, private: bool = False) -> None:
    """All or nothing, so that a full disk leaves the old file as it was."""
    draft = path.with_name(f".{path.name}.{os.getpid()}")
    try:
        (write_private if private else Path.write_bytes)(draft, data)
        draft.replace(path)
    except OSError as error:
        draft.unlink(missing_ok=True)
        raise InputError(f"cannot be written: {error.strerror}", file=str(path)) from None


def base_of(folder: str | Path) -> str | None:
    path = Path(folder) / BASE_NAME
    return path.read_text("utf-8-sig", "replace").strip() if path.is_file() else None


def archive_of(changes: list[Change], base: str) -> bytes:
    """The folder as a zip file, under the name `ontology`."""
    out = io.BytesIO()
    with zipfile.ZipFile(out, "w", zipfile.ZIP_DEFLATED) as archive:
        archive.writestr(f"ontology/{FILE_NAME}", changes_file(changes))
        archive.writestr(f"ontology/{BASE_NAME}", f"{base}\n")
    return out.getvalue()
