"""Says which step of a RAG system to blame for a failed claim, and what to look at first."""

from collections.abc import Iterable, Mapping, Sequence
from typing import NamedTuple

from groundgraph.display.labels import label
from groundgraph.evaluation.grading import outcome
from groundgraph.evaluation.results import STAGES, Attribution, Expected, Stage
from groundgraph.models.report import ClaimResult, FieldResult, Report
from groundgraph.models.run import Claim, Run

# Each cause's step. Where a claim has several causes, the earliest here is reported.
CAUSES: dict[str, Stage] = {
    "retrieval_failed": "infrastructure",
    "nothing_retrieved": "retrieval",
    "action_not_retrieved": "retrieval",
    "only_a_variant": "retrieval",
    "sources_conflict": "knowledge_coverage",
    "no_claims": "claim_generation",
    "bad_citation": "claim_generation",
    "inadmissible_source": "claim_generation",
    "malformed_claim": "claim_generation",
    "missing_citation": "claim_generation",
    "departs_from_evidence": "claim_generation",
    "warning_dropped": "claim_generation",
    "wrong_citation": "claim_generation",
    "field_not_covered": "knowledge_coverage",
    "judge_failed": "evaluator",
    "judge_unsure": "evaluator",
    "unreadable": "evaluator",
    "false_accept": "evaluator",
    "false_reject": "evaluator",
}
_RANKS = {cause: rank for rank, cause in enumerate(CAUSES)}
_STEPS_OF_THE_SOURCE = ("retrieval", "knowledge_coverage")
_UNCITED_SUPPORT = ("supported_by_uncited_evidence", "resembles_uncited_evidence")


class _Fault(NamedTuple):
    cause: str
    field: FieldResult | None = None
    evidence_ids: Sequence[str] = ()


def attribute(run: Run, report: Report, expected: Mapping[str, Expected] | None = None) -> list[Attribution]:
    """One for each claim that is not supported, or that a label shows was wrongly supported.

    Telling a dose that differs from one that is not stated needs the graph that `Grounder.check` attaches.
    """
    if not report.claims:
        cause = "no_claims" if run.evidence else "nothing_retrieved"
        return [_attribution(run, None, [_Fault(cause)], [])]
    restated = _stated_otherwise(report)
    found = []
    for place, (claim, result) in enumerate(zip(run.claims, report.claims, strict=True)):
        faults = _faults(run, claim, result, restated.get(place, set()))
        wanted = (expected or {}).get(claim.claim_id)
        graded = outcome(wanted, result) if wanted else ""
        undecided = result.support == "uncertain"
        if graded == "false_accept" or (graded == "false_reject" and not undecided):
            # The checker is wrong here, so nothing that it says of the other steps can be trusted.
            failed = [field for field in result.fields if field.support != "supported"]
            faults = [_Fault(graded, field) for field in failed] or [_Fault(graded)]
            found.append(_attribution(run, result, faults, []))
        elif faults:
            found.append(_attribution(run, result, faults, _tested(result, faults)))
    return found


def _stated_otherwise(report: Report) -> dict[int, set[tuple[str, str]]]:
    """By the claim's place, each field and its words for which the evidence gives some value."""
    from groundgraph.reasoner.deciding import Decision

    decision = report._graphs
    if not isinstance(decision, Decision):
        return {}
    compared = {item.rpartition("i")[0] for item in decision.conclusions.all("comparedWith")}
    stated: dict[int, set[tuple[str, str]]] = {}
    for fact in decision.facts.fields:
        if fact.node in compared:
            stated.setdefault(fact.claim, set()).add((fact.name, fact.claimed))
    return stated


def _faults(run: Run, claim: Claim, result: ClaimResult, restated: set[tuple[str, str]]) -> list[_Fault]:
    if result.support == "supported":
        return []
    if result.support == "invalid_contract":
        return [_Fault("malformed_claim")]
    if not run.evidence:
        return [_Fault("nothing_retrieved")]
    if result.support == "invalid_provenance":
        return [
            _Fault(
                "inadmissible_source" if violation.reason == "source_not_admissible" else "bad_citation",
                evidence_ids=[violation.evidence_id] if violation.evidence_id else [],
            )
            for violation in result.violations
            if violation.reason != "contract_violation"
        ] or [_Fault("bad_citation")]
    notes = {note.note: note.evidence_ids for note in result.notes}
    elsewhere = [name for note in _UNCITED_SUPPORT for name in notes.get(note, ())]
    actions = [field for field in result.fields if field.field == "action"]
    if not claim.evidence_ids and (elsewhere or not actions):
        return [_Fault("missing_citation", evidence_ids=elsewhere)]
    # The other fields of a failed action only follow it.
    failed = [field for field in actions if field.support != "supported"]
    failed = failed or [field for field in result.fields if field.support != "supported"]
    faults = []
    for field in failed:
        cause = _cause(field, result, notes, stated=(field.field, field.claimed) in restated)
        if CAUSES[cause] in _STEPS_OF_THE_SOURCE and _only_follows(field, result):
            continue
        quoted = [quote.evidence_id for quote in field.quotes] or claim.evidence_ids
        faults.append(_Fault(cause, field, elsewhere if cause == "wrong_citation" else quoted))
    return faults or [_Fault("unreadable")]


def _only_follows(field: FieldResult, result: ClaimResult) -> bool:
    """Whether it fails with its exercise, or with the sentence that prescribes that, and so shows no gap."""
    if field.field in ("action", "statement") or field.support == "contradicted":
        return False
    return field.rule == "field_follows_its_action" or any(
        other.field == "statement" and other.support != "supported" for other in result.fields
    )


def _cause(field: FieldResult, result: ClaimResult, notes: Mapping[str, object], *, stated: bool) -> str:
    if field.support == "uncertain":
        if field.decided_by == "judge":
            return "judge_unsure"
        return "judge_failed" if field.judge else "unreadable"
    if field.support == "contradicted":
        return "sources_conflict" if "evidence_conflict" in notes else "departs_from_evidence"
    if field.reason == "stop_condition_missing":
        return "warning_dropped"
    if any(note in notes for note in _UNCITED_SUPPORT):
        return "wrong_citation"
    if field.field == "action" and "contradicted_by_uncited_evidence" in notes:
        return "departs_from_evidence"
    if field.field == "action":
        return "only_a_variant" if field.support == "partial" else "action_not_retrieved"
    if field.field == "statement":
        return "action_not_retrieved" if result.support == "unsupported" else "field_not_covered"
    overlaps = field.support == "partial" and field.reason in (
        "dose_not_supported",
        "frequency_not_supported",
    )
    return "departs_from_evidence" if stated or overlaps else "field_not_covered"


def _tested(result: ClaimResult, faults: Sequence[_Fault]) -> list[Stage]:
    """The steps that this claim's result bears on."""
    causes = {fault.cause for fault in faults}
    undecided = any(CAUSES[cause] == "evaluator" for cause in causes)
    if result.evidence_ids and not any(fault.field and fault.field.field == "action" for fault in faults):
        return ["retrieval"] if undecided else ["retrieval", "knowledge_coverage", "evaluator"]
    came_back = "departs_from_evidence" in causes or (
        bool(causes & {"wrong_citation", "missing_citation"}) and any(fault.evidence_ids for fault in faults)
    )
    return ["retrieval", "evaluator"] if came_back or "sources_conflict" in causes else ["evaluator"]


def _attribution(
    run: Run, result: ClaimResult | None, faults: Sequence[_Fault], tested: Iterable[Stage]
) -> Attribution:
    cause = min((fault.cause for fault in faults), key=_RANKS.__getitem__)
    chosen = [fault for fault in faults if fault.cause == cause]
    if run.retrieval_error and (CAUSES[cause] == "retrieval" or cause in ("field_not_covered", "no_claims")):
        cause = "retrieval_failed"
    sound = {*tested, *([] if run.retrieval_error else ["infrastructure"])}
    sound -= {CAUSES[fault.cause] for fault in faults}
    return Attribution(
        claim_id=result.claim_id if result else None,
        passed=[stage for stage in STAGES if stage in sound],
        failed=CAUSES[cause],
        cause=cause,
        fields=list(dict.fromkeys(fault.field.field for fault in chosen if fault.field)),
        evidence_ids=list(dict.fromkeys(name for fault in chosen for name in fault.evidence_ids)),
        look_at=label("advice", cause),
    )
