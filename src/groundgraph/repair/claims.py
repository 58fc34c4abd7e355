"""Repairs one claim: edit, check again, and drop it if it cannot be brought to `supported`."""

from collections.abc import Callable

from groundgraph.loaders.treatment import WARNING_KEYS
from groundgraph.models.claim import DOSAGE_KEYS, Claim
from groundgraph.models.repair import Edit
from groundgraph.repair.citations import cite_what_was_missed, drop_failed_citations
from groundgraph.repair.doses import (
    add_omitted_doses,
    drop_impossible_doses,
    move_doses,
    move_to_the_first_stage,
)
from groundgraph.repair.draft import Draft
from groundgraph.repair.names import rename
from groundgraph.repair.trials import doubted_action, objections
from groundgraph.repair.warnings import restore_warnings
from groundgraph.repair.wordings import reword

Step = Callable[[Draft], None]
# In each round, the first step that has an edit to make is taken. Those that lose least come first.
_OF_THE_ACTION: tuple[Step, ...] = (
    drop_failed_citations,
    drop_impossible_doses,
    cite_what_was_missed,
    rename,
)
_OF_ITS_FIELDS: tuple[Step, ...] = (
    move_doses,
    move_to_the_first_stage,
    reword,
    add_omitted_doses,
    restore_warnings,
)
_MOST_ROUNDS = 16


def repair_claim(draft: Draft) -> tuple[Claim | None, list[Edit]]:
    """None if the claim is dropped."""
    given, seen = draft.claim, [draft.claim]
    if draft.result.support == "invalid_contract":
        draft.result = draft.trials.result(given)
    while len(seen) <= _MOST_ROUNDS and _take_a_step(draft) and draft.claim not in seen:
        seen.append(draft.claim)
        if not (draft.claim.title or draft.claim.text):
            return None, [_dropped(given, draft)]
        draft.result = draft.trials.result(draft.claim)
    if draft.claim == seen[-1] and _is_whole(draft):
        return draft.claim, draft.edits
    return None, [_dropped(given, draft)]


def _is_whole(draft: Draft) -> bool:
    """A claim must not pass because its dose was taken away."""
    if not draft.trials.passes(draft.result):
        return False
    draft.result = draft.result.model_copy(update={"violations": draft.trials.violations(draft.claim)})
    lost_a_dose = any(edit.change == "removed" and edit.field in DOSAGE_KEYS for edit in draft.edits)
    lacks_a_dose = any(note.note == "dose_omitted" for note in draft.result.notes)
    return not draft.result.violations and not (lost_a_dose and lacks_a_dose)


def _take_a_step(draft: Draft) -> bool:
    made, result = len(draft.edits), draft.result
    is_sound = not result.violations and not doubted_action(result)
    for step in _OF_THE_ACTION + (_OF_ITS_FIELDS if is_sound else ()):
        step(draft)
        if len(draft.edits) > made:
            return True
    return False


def _dropped(given: Claim, draft: Draft) -> Edit:
    """It names what could not be put right."""
    result = draft.result
    causes = [
        *((one.reason, []) for one in result.violations),
        *((one.reason, one.quotes or one.instead) for one in objections(result)),
        *((one.reason, one.quotes) for one in result.fields if one.support != "supported"),
        *((note.note, note.quotes) for note in draft.trials.minded(result)),
        *((note.note, note.quotes) for note in result.notes if note.note == "dose_omitted"),
    ]
    if not draft.claim.evidence_ids:
        causes.insert(0, (draft.edits[0].reason if draft.edits else "no_evidence", []))
    reason, quotes = causes[0] if causes else (result.support, [])
    words = given.title or given.text or ""
    return Edit(
        claim_id=given.claim_id,
        change="removed",
        field="claim",
        before=words,
        reason=reason,
        quotes=quotes,
        drops_caution=given.plan_part in WARNING_KEYS
        or draft.sentences.is_caution(f"{given.heading or ''} {words}"),
    )
