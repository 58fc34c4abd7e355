"""Repairs what a claim cites."""

from groundgraph.models.report import ClaimResult, Quote
from groundgraph.repair.draft import Draft
from groundgraph.repair.trials import doubted_action, objections


def drop_failed_citations(draft: Draft) -> None:
    for name, reason in {one.evidence_id: one.reason for one in draft.result.violations}.items():
        if name in draft.claim.evidence_ids:
            _cite(draft, [one for one in draft.claim.evidence_ids if one != name], reason, [])


def cite_what_was_missed(draft: Draft) -> None:
    """Adds a passage that supports more of the claim, or one that contradicts it and so must be answered."""
    claim, result = draft.claim, draft.result
    if claim.plan_part:  # A plan's own text has no citations but the pool.
        return
    for note in draft.trials.minded(result):
        if note.note == "contradicted_by_uncited_evidence":
            _cite(draft, [*claim.evidence_ids, *note.evidence_ids], note.note, note.quotes)
            return
    notes = [
        one
        for one in result.notes
        if one.note in ("supported_by_uncited_evidence", "resembles_uncited_evidence")
    ]
    found = {name: note for note in notes for name in note.evidence_ids if name not in claim.evidence_ids}
    if not found or not objections(result):
        return
    drafts = [claim.model_copy(update={"evidence_ids": [*claim.evidence_ids, name]}) for name in found]
    results = dict(zip(found, draft.trials.results(drafts, judged=True), strict=True))
    name = min(results, key=lambda name: _distance(results[name]))
    if _distance(results[name]) < _distance(result):
        # A citation that says nothing of the claim would stay on as its apparent source.
        idle = {
            one
            for note in results[name].notes
            if note.note == "irrelevant_citation"
            for one in note.evidence_ids
        }
        cited = [one for one in claim.evidence_ids if one not in idle]
        quotes = [quote for quote in found[name].quotes if quote.evidence_id == name]
        _cite(draft, [*cited, name], found[name].note, quotes)


def _distance(result: ClaimResult) -> tuple[bool, bool, int]:
    return bool(result.violations), bool(doubted_action(result)), len(objections(result))


def _cite(draft: Draft, names: list[str], reason: str, quotes: list[Quote]) -> None:
    old, new = draft.claim.evidence_ids, list(dict.fromkeys(names))
    before = ", ".join(one for one in old if one not in new) or None
    after = ", ".join(one for one in new if one not in old) or None
    if before or after:
        claim = draft.claim.model_copy(update={"evidence_ids": new})
        draft.edit(claim, "evidence_ids", reason, quotes, before=before, after=after)
