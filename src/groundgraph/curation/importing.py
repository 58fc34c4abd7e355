"""Merges an edited workbook or CSV file into a team's changes. It writes nothing."""

from collections import Counter
from dataclasses import replace
from pathlib import Path
from typing import Literal

from groundgraph.curation.differences import describe_change
from groundgraph.curation.edits import Directory, RowReader, alias_changes, with_link_as_id
from groundgraph.curation.folder import Edition
from groundgraph.curation.problems import Place, Problems
from groundgraph.curation.signoffs import with_own_edits_covered
from groundgraph.curation.stamps import Stamp
from groundgraph.curation.uploads import Upload, recognise
from groundgraph.errors import InputError
from groundgraph.ontology.changes import Change, apply
from groundgraph.ontology.tables import Tables
from groundgraph.sheets import read_sheets

Earlier = Literal["replace", "keep"] | None
"""What to do with changes that an earlier import of the same export made, and that this file lacks.

The file may be a corrected version or a colleague's copy, and nothing in it tells which.
"""

_EARLIER_SHOWN = 5


def merge(
    base: Edition, source: str | Path | bytes, problems: Problems, *, name: str = "", earlier: Earlier = None
) -> Edition:
    try:
        sheets = read_sheets(source, name, skipped=lambda title: problems.add("sheet_hidden", Place(title)))
    except InputError as error:
        problems.add_unreadable(error)
        return base
    uploads = list(recognise(sheets, base.tables, problems))
    if not uploads and not problems.errors():
        problems.add("nothing_to_read", Place(name or str(source if not isinstance(source, bytes) else "")))
    export = _export_of(uploads)
    tags = {upload.code: export and f"x{export} {upload.code}" for upload in uploads}
    again = {change for change in base.changes if change.workbook and change.workbook in tags.values()}
    others = [change for change in base.changes if change not in again]
    edits = _edits(uploads, apply(base.ours, others), tags, problems)
    undone = again - set(edits)
    if earlier != "replace" and (lacking := [one for one in base.changes if one in undone]):
        before = apply(base.ours, others)
        told = [describe_change(one, before, base.tables, problems.lang) for one in lacking[:_EARLIER_SHOWN]]
        detail = " ".join(told) + " …" * (len(lacking) > _EARLIER_SHOWN)
        problems.add("earlier_kept" if earlier else "imported_before", Place(), detail=detail)
    return base.with_made([*(others if earlier == "replace" else base.changes), *edits])


def _export_of(uploads: list[Upload]) -> str:
    stamps = (Stamp.read(record["stamp"]) for upload in uploads for record in upload.grid.records)
    exports = Counter(stamp.export for stamp in stamps if stamp)
    return max(exports, key=exports.__getitem__, default="")


def _edits(uploads: list[Upload], tables: Tables, tags: dict[str, str], problems: Problems) -> list[Change]:
    reader = RowReader(tables, problems)
    of_terms = [upload for upload in uploads if upload.terms]
    edits = [
        replace(one, workbook=tags[upload.code]) for upload in of_terms for one in reader.changes(upload)
    ]
    for upload in of_terms:
        reader.note_missing(upload)
    # Links and new aliases may name terms that this same workbook adds.
    directory = Directory(apply(tables, edits))
    edits = [with_link_as_id(change, directory) for change in edits]
    for upload in uploads:
        if not upload.terms:
            added = alias_changes(upload, apply(tables, edits), problems)
            edits += [replace(change, workbook=tags[upload.code]) for change in added]
    return with_own_edits_covered(edits)
