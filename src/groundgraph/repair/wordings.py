"""Puts the evidence's own words in the place of a wording that cannot be confirmed."""

from groundgraph.models.claim import DOSAGE_KEYS
from groundgraph.models.report import FieldResult, Quote
from groundgraph.repair import slots
from groundgraph.repair.draft import Draft
from groundgraph.repair.sentences import Sentence, wording
from groundgraph.repair.trials import objections

_CAUTIOUS_SLOTS = (*slots.LISTS, "regression", "dosage.intensity")
_ONE_WORDING = ("goal", "progression", "regression", "title")
Choice = tuple[str, Quote]
"""A slot, and the words to put in it."""


def reword(draft: Draft) -> None:
    given = draft.claim
    places: dict[tuple[str, str], list[FieldResult]] = {}
    for field in objections(draft.result):
        places.setdefault(slots.locate(given, field), []).append(field)
    options = {place: _options(draft, *place, fields) for place, fields in places.items()}
    # All in one check; the answers are remembered.
    draft.confirms([(slot, wording(quote)) for found in options.values() for slot, quote in found])
    kept = (field for field in draft.result.fields if field.support == "supported")
    all_steps_go = draft.is_action and all(field.field != "technique" for field in kept)
    # The steps come first, so that one that also holds a dose keeps its place among them.
    for (slot, old), fields in sorted(places.items(), key=lambda place: place[0][0] != "text"):
        found = options[slot, old]
        answers = draft.confirms([(where, wording(quote)) for where, quote in found])
        confirmed = [one for one, is_confirmed in zip(found, answers, strict=True) if is_confirmed]
        chosen = _chosen(draft, slot, old, [one for one in confirmed if wording(one[1]) != old.rstrip(".。")])
        whole = _with_other_steps(draft, chosen) if slot == "text" and all_steps_go else chosen
        if _may_go(draft, slot, old, fields, whole):
            _replace(draft, slot, old, fields[0], whole if _new(draft, slot, old, whole) else chosen)


def _options(draft: Draft, slot: str, old: str, fields: list[FieldResult]) -> list[Choice]:
    sentences = draft.sentences
    if slot == "title" and draft.is_action:
        return []
    said = [quote for field in fields for quote in (*field.quotes, *field.instead)]
    alike = sentences.like(old, draft.claim.evidence_ids)
    if not draft.is_action:
        alike += filter(
            None, (sentences.around(quote) for field in draft.result.fields for quote in field.quotes)
        )
    if slot in _ONE_WORDING:
        terms = sentences.terms(old)
        near = [quote for quote in said if terms & sentences.terms(quote.text)]
        near.sort(key=lambda quote: -len(terms & sentences.terms(quote.text)))
        return [(slot, quote) for quote in (*near, *(one.quote for one in alike[:2]))]
    if any(field.field in DOSAGE_KEYS or field.support == "contradicted" for field in fields):
        grounds = (quote for field in fields for quote in field.quotes)
        alike = [*filter(None, map(sentences.around, grounds)), *alike]
    if draft.is_action:
        return [(where, one.quote) for one in alike for where in _slots_for(one, slot)]
    # A statement has no title, so its new words must name the exercise if the old ones did.
    named = sentences.exercises(old) - sentences.exercises(draft.claim.heading or "")
    return [
        (where, quote)
        for one in alike
        for quote in (one.quote, sentences.with_its_label(one))
        if quote and not one.node.is_label and named <= sentences.exercises(quote.text)
        for where in _slots_for(one, slot)
    ]


def _slots_for(sentence: Sentence, slot: str) -> list[str]:
    """Where a sentence may go without changing its meaning, the best first."""
    warning = [f"{sentence.warns}s"] if sentence.warns else []
    if slot == "plan_warnings":
        return warning
    prose = ["text"] if sentence.stands_alone else []
    return [*warning, *prose] if slot in slots.LISTS or not prose else [*prose, *warning]


def _chosen(draft: Draft, slot: str, old: str, confirmed: list[Choice]) -> list[Choice]:
    """The fewest that say what the old wording did, with every limit on the same point, in reading order."""
    if slot in _ONE_WORDING or not draft.is_action:
        return confirmed[:1]
    sentences = draft.sentences
    left, chosen = set(sentences.terms(old)), dict[Quote, str]()
    for where, quote in confirmed:
        terms = sentences.terms(quote.text)
        is_limit = sentences.is_caution(old) and sentences.is_caution(quote.text)
        if quote not in chosen and (not chosen or is_limit or 2 * len(left & terms) >= min(len(terms), 4)):
            chosen[quote] = where
            left -= terms
    return _in_order(chosen)


def _with_other_steps(draft: Draft, chosen: list[Choice]) -> list[Choice]:
    """Some of an exercise's steps, without those between them, would teach another movement."""
    taken = filter(None, (draft.sentences.around(quote) for where, quote in chosen if where == "text"))
    steps = [step.quote for one in taken for step in draft.sentences.steps_beside(one)]
    answers = draft.confirms([("text", wording(quote)) for quote in steps])
    confirmed = {quote: "text" for quote, is_confirmed in zip(steps, answers, strict=True) if is_confirmed}
    return _in_order(confirmed | {quote: where for where, quote in chosen})


def _in_order(chosen: dict[Quote, str]) -> list[Choice]:
    in_order = sorted(chosen, key=lambda quote: (quote.evidence_id, quote.part or "", quote.start))
    return [(chosen[quote], quote) for quote in in_order]


def _may_go(draft: Draft, slot: str, old: str, fields: list[FieldResult], chosen: list[Choice]) -> bool:
    """A dose or a caution that the evidence may give goes only if the evidence's words for it come in."""
    if slot == "title":
        return bool(chosen)
    if not draft.is_action:
        return True
    for field in fields:
        stated = [*field.quotes, *field.instead] if field.field in DOSAGE_KEYS else []
        if stated and not any(_is_kept(draft, quote, chosen) for quote in stated):
            return False
    if slot in _ONE_WORDING or not draft.sentences.is_caution(old):
        return True
    # One that the reader takes for a warning is restored afterwards.
    source = draft.sentences.source_of(old, draft.claim.evidence_ids)
    return not source or not source.is_caution or bool(source.warns) or _is_kept(draft, source.quote, chosen)


def _is_kept(draft: Draft, stated: Quote, chosen: list[Choice]) -> bool:
    supported = (field for field in draft.result.fields if field.support == "supported")
    kept = (*(quote for _, quote in chosen), *(quote for field in supported for quote in field.quotes))
    return any(stated.text in quote.text for quote in kept)


def _new(draft: Draft, slot: str, old: str, chosen: list[Choice]) -> list[tuple[str, str]]:
    """Each slot and wording that the rest of the claim does not have yet."""
    rest = slots.replaced(draft.claim, slot, old, [])
    return [(where, wording(quote)) for where, quote in chosen if not slots.has(rest, wording(quote))]


def _replace(draft: Draft, slot: str, old: str, field: FieldResult, chosen: list[Choice]) -> None:
    new = _new(draft, slot, old, chosen)
    claim = slots.replaced(draft.claim, slot, old, [text for where, text in new if where == slot])
    for where, text in new:
        if where != slot:
            claim = slots.added(claim, where, text)
    is_caution = slot in _CAUTIOUS_SLOTS or (slot != "goal" and draft.sentences.is_caution(old))
    said = " ".join(quote.text for _, quote in chosen)
    is_restated = draft.sentences.is_caution(said) and draft.sentences.terms(old) <= draft.sentences.terms(
        said
    )
    draft.edit(
        claim,
        field.field,
        field.reason,
        [quote for _, quote in chosen] or field.quotes or field.instead,
        before=old,
        after="\n".join(wording(quote) for _, quote in chosen) or None,
        drops_caution=is_caution and not is_restated and field.support != "contradicted",
    )
