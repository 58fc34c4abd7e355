"""Grades the claims of a labelled plan by what the checker holds against each."""

from groundgraph.evaluation.grading import field_support
from groundgraph.evaluation.plans import Fault
from groundgraph.evaluation.results import Grade, Objection
from groundgraph.models.policy import DEGRADING_NOTES
from groundgraph.models.report import ClaimResult

_OPEN = ("uncertain", "warning_uncertain")


def grade_faithful(claim: ClaimResult) -> Grade:
    found = _objections(claim)
    verdict = _verdict(claim, found)
    outcome = "wronged" if definite(found) else "passed" if verdict == "supported" else "open"
    return Grade(label="supported", verdict=verdict, outcome=outcome, objections=found)


def grade_fault(fault: Fault, claim: ClaimResult, faithful: ClaimResult) -> Grade:
    """Only an objection that the faithful claim did not draw counts: refusing both catches nothing."""
    found, old = _objections(claim), set(_objections(faithful))
    new = [objection for objection in found if objection not in old]
    # An action that is refused or open hides its other fields, so the fault was neither seen nor let through.
    is_hidden = not claim.fields or field_support(claim, "action") not in ("supported", "absent")
    outcome = "proven" if definite(new) else "open" if new or is_hidden else "missed"
    return Grade(label=fault.support, verdict=_verdict(claim, found), outcome=outcome, objections=new)


def definite(objections: list[Objection]) -> list[Objection]:
    return [objection for objection in objections if objection.finding not in _OPEN]


def described(objections: list[Objection]) -> str:
    return "; ".join(" ".join(filter(None, (one.finding, one.field, one.about))) for one in objections)


def _objections(claim: ClaimResult) -> list[Objection]:
    found = [
        Objection(finding=field.support, field=field.field, about=field.claimed)
        for field in claim.fields
        if field.support != "supported"
    ]
    found += [
        Objection(finding=note.note, about=text)
        for note in claim.notes
        if note.note in (*DEGRADING_NOTES, *_OPEN)
        for text in [quote.text for quote in note.quotes] or [""]
    ]
    if claim.support.startswith("invalid"):
        found.append(Objection(finding=claim.support))
    return list(dict.fromkeys(found))


def _verdict(claim: ClaimResult, objections: list[Objection]) -> str:
    """The claim's support, unless its notes or fields say more than that does."""
    if claim.support not in ("supported", "uncertain"):
        return claim.support
    if definite(objections):
        return "degraded"
    return "uncertain" if objections else claim.support
