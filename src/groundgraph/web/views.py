"""A run and its report as the plain data that static/shared/run.js draws."""

from typing import Any

from groundgraph.models.claim import Claim
from groundgraph.models.evidence import Evidence
from groundgraph.models.repair import Edit
from groundgraph.models.report import Report
from groundgraph.models.run import Run

_PROVENANCE = {"source_id", "source_version", "source_type", "status"}
_CONTEXT = {"question", "subject_id", "as_of", "retrieval_error"}


def run_view(run: Run, report: Report) -> dict[str, Any]:
    """Metadata stays out: no verdict rests on it, and a report gets passed around."""
    return {
        **run.model_dump(mode="json", include=_CONTEXT, exclude_none=True),
        "report": report_view(report),
        "given": [_claim_view(claim) for claim in run.claims],
        "evidence": [_evidence_view(item) for item in run.evidence],
    }


def report_view(report: Report) -> dict[str, Any]:
    return report.model_dump(mode="json", exclude_none=True, exclude={"figures"})


def edits_view(edits: list[Edit]) -> list[dict[str, Any]]:
    return [edit.model_dump(mode="json", exclude_none=True) for edit in edits]


def _claim_view(claim: Claim) -> dict[str, Any]:
    """The claim's own words, for where the report has no fields because layer 1 stopped it."""
    said = [
        ("goal", claim.goal),
        *claim.dosage.items(),
        ("progression", claim.progression),
        ("regression", claim.regression),
        *(("contraindication", text) for text in claim.contraindications),
        *(("stop_condition", text) for text in claim.stop_conditions),
        ("statement", claim.text),
    ]
    return {"id": claim.claim_id, "cites": claim.evidence_ids, "said": [pair for pair in said if pair[1]]}


def _evidence_view(item: Evidence) -> dict[str, Any]:
    provenance = item.model_dump(include=_PROVENANCE, exclude_none=True)
    return {"id": item.evidence_id, "parts": list(item.parts().items()), **provenance}
