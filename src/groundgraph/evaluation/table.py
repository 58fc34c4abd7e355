"""An evaluation as flat rows of plain values, for `pandas.DataFrame(rows)` and spreadsheets."""

from collections.abc import Iterable
from pathlib import Path
from typing import get_args

from groundgraph.evaluation.grading import field_support, outcome
from groundgraph.evaluation.objections import described
from groundgraph.evaluation.results import Evaluation, Sample
from groundgraph.evaluation.scoring import failing_reasons
from groundgraph.models.report import ClaimResult, FieldName
from groundgraph.private_files import write_private

Row = dict[str, str | float | bool | None]

_FIELDS: tuple[str, ...] = get_args(FieldName)
CLAIM_COLUMNS = (
    *("id", "run_id", "slice", "configuration", "claim_id", "verdict", "kind", "claim", "support"),
    *("expected", "outcome", "exact", "differences", "reasons", "notes", "evidence_ids", "judged"),
    *("failed_step", "cause", "look_at"),
    *(f"field_{name}" for name in _FIELDS),
    *("language", "tags", "fault_of", "change", "objections"),
)


def claim_rows(evaluation: Evaluation) -> list[Row]:
    """A row for each claim, and one for each run that has none. Every row has the same columns."""
    rows = []
    for sample in evaluation.samples:
        blamed = {attribution.claim_id: attribution for attribution in sample.attributions}
        texts = {claim.claim_id: claim.title or claim.text for claim in sample.run.claims}
        claims: list[ClaimResult | None] = [*sample.report.claims] or [None]
        for claim in claims:
            name = claim.claim_id if claim else None
            row = dict.fromkeys(CLAIM_COLUMNS) | _place(sample, name) | {"verdict": sample.report.verdict}
            if claim:
                row |= {"claim": texts[claim.claim_id]} | _result(sample, claim)
            if failure := blamed.get(name):
                row |= {"failed_step": failure.failed, "cause": failure.cause, "look_at": failure.look_at}
            rows.append(row)
    return rows


def field_rows(evaluation: Evaluation) -> list[Row]:
    """A row for each field of each claim."""
    return [
        _place(sample, claim.claim_id)
        | field.model_dump(exclude={"quotes"})
        | {
            "expected": expected.fields.get(field.field) if expected else None,
            "evidence_ids": _joined(dict.fromkeys(quote.evidence_id for quote in field.quotes)),
            "quotes": _joined(quote.text for quote in field.quotes),
        }
        for sample in evaluation.samples
        for claim in sample.report.claims
        for expected in [sample.expected.get(claim.claim_id)]
        for field in claim.fields
    ]


def write_table(evaluation: Evaluation, path: str | Path) -> None:
    """Write `claim_rows` as CSV, or as a workbook if the name ends in .xlsx."""
    from groundgraph.evaluation.review import sheet_bytes
    from groundgraph.sheets import Column, Page

    rows = [["" if value is None else str(value) for value in row.values()] for row in claim_rows(evaluation)]
    write_private(path, sheet_bytes(Page("results", [Column(name) for name in CLAIM_COLUMNS], rows), path))


def _place(sample: Sample, claim_id: str | None) -> Row:
    return {
        "id": sample.id,
        "run_id": sample.report.run_id,
        "slice": sample.slice,
        "configuration": sample.configuration,
        "claim_id": claim_id,
        "language": sample.language,
        "tags": _joined(sample.tags),
        "fault_of": sample.fault_of,
    }


def _result(sample: Sample, claim: ClaimResult) -> Row:
    row: Row = {
        "kind": claim.kind,
        "support": claim.support,
        "reasons": _joined(failing_reasons(claim)),
        "notes": _joined(note.note for note in claim.notes),
        "evidence_ids": _joined(claim.evidence_ids),
        "judged": any(field.judge for field in claim.fields),
    }
    row |= {f"field_{field.field}": field_support(claim, field.field) for field in claim.fields}
    if expected := sample.expected.get(claim.claim_id):
        differences = sample.differences[claim.claim_id]
        row |= {"expected": expected.support, "outcome": outcome(expected, claim)}
        row |= {"exact": not differences, "differences": _joined(differences)}
    if grade := sample.grades.get(claim.claim_id):
        row |= {"expected": grade.label, "outcome": grade.outcome, "change": sample.change}
        row |= {"objections": described(grade.objections) or None}
    return row


def _joined(texts: Iterable[str]) -> str | None:
    return "; ".join(texts) or None
