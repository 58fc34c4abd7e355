"""Restores the warnings and preconditions that a claim leaves out."""

from groundgraph.models.report import ClaimResult, Quote, outermost
from groundgraph.repair import slots
from groundgraph.repair.draft import Draft
from groundgraph.repair.sentences import wording
from groundgraph.repair.trials import is_confirmed

_OMISSIONS = ("warning_omitted", "warning_uncertain", "scope_omitted")


def restore_warnings(draft: Draft) -> None:
    omitted = _omitted(draft.result)
    options = {quote: _options(draft, quote, omitted[quote]) for quote in outermost(omitted)}
    tried = [(slot, text) for found in options.values() for slot, text, _ in found]
    bare = slots.bare(draft.claim, titled=True)
    results = dict(zip(tried, draft.attempt([slots.added(bare, *one) for one in tried]), strict=True))
    for quote, found in options.items():
        for slot, text, quotes in found:
            result = results[slot, text]
            if is_confirmed(result) and quote not in _omitted(result):
                if not _is_in(draft, slot, text):
                    claim = slots.added(draft.claim, slot, text)
                    draft.edit(claim, slots.FIELD_OF[slot], omitted[quote], quotes, after=text)
                break


def _is_in(draft: Draft, slot: str, text: str) -> bool:
    return text in (getattr(draft.claim, slot) or "")


def _omitted(result: ClaimResult) -> dict[Quote, str]:
    """Each quote with its reason. They are restored even where the policy does not mind them."""
    missing = [(one.reason, one.quotes) for one in result.fields if one.reason == "stop_condition_missing"]
    noted = [(note.note, note.quotes) for note in result.notes if note.note in _OMISSIONS]
    return {quote: reason for reason, quotes in (*noted, *missing) for quote in quotes}


def _options(draft: Draft, quote: Quote, reason: str) -> list[tuple[str, str, list[Quote]]]:
    """Each slot and wording that might restore it, the best first."""
    sentence = draft.sentences.around(quote)
    if not sentence:
        return [("text", wording(quote), [quote])]
    whole = wording(sentence.quote), [sentence.quote]
    listed = f"{sentence.warns}s"
    if not sentence.warns:
        return [("text", *whole), ("text", wording(quote), [quote])]
    if sentence.stands_alone:
        # What only may be a warning is often an instruction, and would mislead under "stop if".
        order = (
            ("text", listed) if reason == "warning_uncertain" and not sentence.responds else (listed, "text")
        )
        return [(slot, *whole) for slot in order]
    if sentence.heading and sentence.heading_calls_for_care:
        # "Chest pain" must keep its "Call an ambulance if".
        headed = f"{wording(sentence.heading)}: {whole[0]}"
        return [(listed, headed, [sentence.heading, sentence.quote]), (listed, *whole)]
    return [(listed, *whole)]
