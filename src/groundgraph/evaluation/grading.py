"""Holds a claim's result against its label."""

from groundgraph.evaluation.results import Expected
from groundgraph.models.report import ClaimResult, Quote
from groundgraph.models.run import Claim, Run

_WORST_FIRST = ("contradicted", "unsupported", "partial", "uncertain", "supported")
_NEED_A_QUOTE = ("supported", "partial", "contradicted")


def matches(label: str, support: str) -> bool:
    return support != "supported" if label == "not_supported" else support == label


def field_support(claim: ClaimResult, name: str) -> str:
    """The worst support among a claim's fields of that name, or `absent`."""
    found = [field.support for field in claim.fields if field.field == name]
    return min(found, key=_WORST_FIRST.index, default="absent")


def said(claim: Claim) -> list[tuple[str, str]]:
    """What a claim gives under each field's name, or dosage key; its free text is left out."""
    pairs = [("action", claim.title), ("goal", claim.goal), *claim.dosage.items()]
    pairs += [("progression", claim.progression), ("regression", claim.regression)]
    pairs += [("contraindication", text) for text in claim.contraindications]
    pairs += [("stop_condition", text) for text in (*claim.stop_conditions, *claim.plan_warnings)]
    return [(name, text) for name, text in pairs if text]


def differences(expected: Expected, claim: ClaimResult, verdict: str) -> list[str]:
    """Each way in which the result departs from the label."""
    found = []
    if not matches(expected.support, claim.support):
        found.append(f"support: {claim.support}, expected {expected.support}")
    for name, support in expected.fields.items():
        if (got := field_support(claim, name)) != support:
            found.append(f"{name}: {got}, expected {support}")
    notes = {note.note for note in claim.notes}
    found += [f"no reason {reason}" for reason in expected.reasons if reason not in claim.reasons]
    found += [f"no note {note}" for note in expected.notes if note not in notes]
    if expected.verdict not in (None, verdict):
        found.append(f"verdict: {verdict}, expected {expected.verdict}")
    if expected.evidence_ids not in (None, claim.evidence_ids):
        found.append(f"evidence_ids: {claim.evidence_ids}, expected {expected.evidence_ids}")
    return found


def misquotes(run: Run, claim: ClaimResult) -> list[bool]:
    """For each field and note: whether it lacks a quote that it needs, or quotes what is not there."""
    parts = {item.evidence_id: item.parts() for item in run.evidence}

    def is_wrong(quote: Quote) -> bool:
        text = parts.get(quote.evidence_id, {}).get(quote.part or "text", "")
        return not quote.text or text[quote.start : quote.end] != quote.text

    return [
        *(
            any(map(is_wrong, field.quotes)) if field.quotes else field.support in _NEED_A_QUOTE
            for field in claim.fields
        ),
        *(any(map(is_wrong, note.quotes)) for note in claim.notes),
    ]


def outcome(expected: Expected, claim: ClaimResult) -> str:
    """`false_accept`, `false_reject`, `wrong_kind` (refused, but not as labelled) or `correct`."""
    if matches(expected.support, claim.support):
        return "correct"
    if claim.support == "supported":
        return "false_accept"
    return "false_reject" if expected.support == "supported" else "wrong_kind"
