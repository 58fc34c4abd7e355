"""Disagreements out to a spreadsheet for reviewers, and their labels back in as cases."""

import hashlib
from collections.abc import Iterable, Iterator
from pathlib import Path
from typing import Any

from groundgraph.display.labels import LANGUAGES, label
from groundgraph.errors import InputError
from groundgraph.evaluation.cases import LABELS, to_label
from groundgraph.evaluation.grading import said
from groundgraph.evaluation.results import Comparison, Disagreement
from groundgraph.loaders.files import Record
from groundgraph.models.run import Claim, Run
from groundgraph.models.values import comparable
from groundgraph.private_files import write_private
from groundgraph.sheets import Column, Page, csv_bytes, read_sheets, xlsx_bytes
from groundgraph.sheets import Record as SheetRow

# The checkers' verdicts stand after the label, so that a reviewer can decide before seeing them.
_WIDTHS = {"case": 16, "claim": 45, "evidence": 70, "label": 18, "comment": 25, "A": 28, "B": 28, "key": 20}
_SPELLINGS = {name: [label("heading", name, lang) for lang in LANGUAGES] for name in _WIDTHS}
_LONGEST_CELL = 30_000
_PROVENANCE = ("run_id", "snapshot", "source_type", "source_id", "source_version", "status", "jurisdiction")


def sheet_bytes(page: Page, path: str | Path) -> bytes:
    """A workbook if the file's name ends in .xlsx, else CSV."""
    return xlsx_bytes([page]) if Path(path).suffix.lower() == ".xlsx" else csv_bytes(page)


def write_review(comparison: Comparison, path: str | Path, lang: str = "en") -> None:
    """Write a row for each disagreement. An existing file is never replaced: it may hold someone's labels."""
    choices = [label("support", code, lang) for code in LABELS]
    columns = [
        Column(label("heading", name, lang), width, choices=choices if name == "label" else (), wrap=True)
        for name, width in _WIDTHS.items()
    ]
    # A planted fault has its label, and is no run that `labels` could find again.
    shown = [one for one in comparison.disagreements if not comparison.a.samples[one.sample].fault_of]
    rows = [_row(comparison, disagreement, lang) for disagreement in shown]
    write_private(path, sheet_bytes(Page("review", columns, rows), path), "xb")


def _row(comparison: Comparison, disagreement: Disagreement, lang: str) -> list[str]:
    run = comparison.a.samples[disagreement.sample].run
    place = [claim.claim_id for claim in run.claims].index(disagreement.claim_id)
    sides = [
        (comparison.a.name, disagreement.a, disagreement.a_reasons),
        (comparison.b.name, disagreement.b, disagreement.b_reasons),
    ]
    cells = [
        f"{disagreement.id} {disagreement.claim_id}",
        "\n".join(_claim_lines(run.claims[place], lang)),
        "\n\n".join(_evidence_blocks(run, run.claims[place], lang)),
        "",
        "",
        *(
            "\n".join([f"{name}: {label('support', support, lang)}", *(_why(code, lang) for code in codes)])
            for name, support, codes in sides
        ),
        f"{_fingerprint(run)}-{place + 1}",
    ]
    cut = label("heading", "cut", lang)
    return [cell if len(cell) <= _LONGEST_CELL else f"[{cut}]\n{cell[:_LONGEST_CELL]}" for cell in cells]


def _why(code: str, lang: str) -> str:
    words = label("reason", code, lang)
    return label("note", code, lang) if words == code else words


def _claim_lines(claim: Claim, lang: str) -> Iterator[str]:
    colon = label("word", "colon", lang)
    yield from (label("field", name, lang) + colon + text for name, text in said(claim))
    if claim.text:
        yield claim.text
    yield label("heading", "cites", lang) + colon + (", ".join(claim.evidence_ids) or "–")


def _evidence_blocks(run: Run, claim: Claim, lang: str) -> Iterator[str]:
    """The cited passages first, each with what is known of its origin."""
    if own := run.model_dump(include={*_PROVENANCE, "observed_evidence_ids"}, exclude_none=True):
        yield f"[{label('word', 'run', lang)}] {_pairs(own)}"
    for item in sorted(run.evidence, key=lambda item: item.evidence_id not in claim.evidence_ids):
        uncited = "" if item.evidence_id in claim.evidence_ids else f", {label('heading', 'uncited', lang)}"
        origin = _pairs(item.model_dump(include={*_PROVENANCE, "admissible"}, exclude_none=True))
        yield "\n".join([f"[{item.evidence_id}{uncited}] {origin}".strip(), *item.parts().values()])


def _pairs(values: dict[str, Any]) -> str:
    return ", ".join(f"{key}={value}" for key, value in values.items())


def _fingerprint(run: Run) -> str:
    """Ties a label to the very words that were read. The letter keeps a spreadsheet from seeing a number."""
    content = run.model_dump_json(exclude={"metadata"}, exclude_defaults=True)
    return "k" + hashlib.sha256(content.encode()).hexdigest()[:16]


def labelled_cases(
    sheets: Iterable[str | Path], records: Iterable[Record]
) -> tuple[list[dict[str, Any]], list[InputError]]:
    """The runs that reviewers labelled, with their labels in place of any others; and the rows at fault."""
    problems: list[InputError] = []
    labels = _labels_by_key(sheets, problems)
    cases = []
    for record in records:
        try:
            run = record.run()
        except InputError as error:
            problems.append(error)
            continue
        fingerprint = _fingerprint(run)
        given = {
            claim.claim_id: labels.pop(key)
            for place, claim in enumerate(run.claims, 1)
            if (key := f"{fingerprint}-{place}") in labels
        }
        if supports := {name: support for name, (support, _) in given.items() if support}:
            comments = {name: row["comment"] for name, (_, row) in given.items() if row["comment"]}
            cases.append(_case(record.payload, len(run.claims), supports, comments))
    problems += [
        row.error("key", "no run has this key; give --runs the file that was compared, as it was then")
        for _, row in labels.values()
    ]
    return cases, problems


def _case(
    payload: dict[str, Any], claims: int, supports: dict[str, str], comments: dict[str, str]
) -> dict[str, Any]:
    labels = {name: {"support": support} for name, support in supports.items()}
    case = {key: _as_written(payload[key]) for key in payload if comparable(key) not in ("expected", "label")}
    case["expected"] = next(iter(labels.values())) if claims == 1 else {"claims": labels}
    return case | ({"review_comments": comments} if comments else {})


def _as_written(value: Any) -> Any:
    """Version 1.10 would be saved as 1.1, another version, so such a number becomes text."""
    if isinstance(value, dict):
        return {key: _as_written(item) for key, item in value.items()}
    if isinstance(value, list):
        return list(map(_as_written, value))
    return str(value) if isinstance(value, float) and str(value) != str(float(value)) else value


def _labels_by_key(
    sheets: Iterable[str | Path], problems: list[InputError]
) -> dict[str, tuple[str | None, SheetRow]]:
    """Each key's label, with the first row that gave it. Where reviewers differ there is none."""
    given: dict[str, list[tuple[str, SheetRow]]] = {}
    for row in (row for path in sheets for row in _rows(path) if row["label"]):
        try:
            support = to_label(row["label"])
            given.setdefault(row["key"].lower(), []).append((support, row))
        except InputError as error:
            problems.append(row.error("label", error.problem))
    labels: dict[str, tuple[str | None, SheetRow]] = {}
    for key, ((support, first), *others) in given.items():
        clashes = [(other, row) for other, row in others if other != support]
        for other, row in clashes:
            place = f"{first.sheet.file} {first.cell('label')}"
            problems.append(
                row.error("label", f"this says {other}, but {place} says {support}; agree on one")
            )
        labels[key] = None if clashes else support, first
    return labels


def _rows(path: str | Path) -> list[SheetRow]:
    """The rows of each tab that holds a review; reviewers may keep notes on others."""
    tables, refusals = [], []
    for sheet in read_sheets(path):
        try:
            tables.append(sheet.table(_SPELLINGS, required=["label", "key"]))
        except InputError as error:
            if not error.problem.startswith("found no column"):
                raise
            refusals.append(error)
    if not tables:
        raise refusals[0] if refusals else InputError("it is empty", file=str(path))
    return [row for table in tables for row in table.records]
