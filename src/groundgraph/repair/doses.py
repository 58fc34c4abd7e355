"""Moves a dose to the one that the evidence states, and puts in one that was left out."""

import re
from collections.abc import Sequence

from groundgraph.loaders.frames.claimed_doses import dose_items
from groundgraph.loaders.frames.items import Amount
from groundgraph.models.claim import DOSAGE_KEYS, Claim
from groundgraph.models.report import ClaimResult, FieldResult, Quote
from groundgraph.repair import slots
from groundgraph.repair.draft import Draft
from groundgraph.repair.sentences import wording
from groundgraph.repair.trials import objections

_NUMBER = re.compile(r"\d+(?: ?[-–~～] ?\d+)?")


def move_doses(draft: Draft) -> None:
    for field in objections(draft.result):
        if field.field in DOSAGE_KEYS:
            _move(draft, field)


def move_to_the_first_stage(draft: Draft) -> None:
    """Naming the later stage would make its dose pass, but nothing says that the person has reached it."""
    if not _is_for_later(draft.result):
        return
    undosed = draft.claim.model_copy(update={"dosage": {}})
    dosage = {key: dose for key, dose in draft.claim.dosage.items() if key in DOSAGE_KEYS}
    alone = [slots.added(undosed, f"dosage.{key}", dose) for key, dose in dosage.items()]
    without, *results = draft.attempt([undosed, *alone])
    for (key, dose), result in zip(dosage.items(), results, strict=True):
        if _is_for_later(result) and not _is_for_later(without):
            as_number = bool(_NUMBER.fullmatch(dose))
            stated = _cautious_first(draft, key, _omitted(without), as_number=as_number)
            drafts = [slots.added(undosed, f"dosage.{key}", wording(quote)) for quote in stated]
            found = _first_confirmed(draft, key, stated, drafts)
            if found and not _is_for_later(draft.attempt([found[1]])[0]):
                new = wording(found[0])
                claim = slots.replaced(draft.claim, f"dosage.{key}", dose, [new])
                draft.edit(claim, key, "scope_omitted", [found[0]], before=dose, after=new)


def add_omitted_doses(draft: Draft) -> None:
    quotes = _omitted(draft.result)
    claimed = {field.field for field in draft.result.fields}
    for key in DOSAGE_KEYS:
        if key not in claimed and key not in draft.claim.dosage:
            stated = _cautious_first(draft, key, quotes, as_number=True)
            drafts = [slots.added(draft.claim, f"dosage.{key}", wording(quote)) for quote in stated]
            if found := _first_confirmed(draft, key, stated, drafts):
                draft.edit(found[1], key, "dose_omitted", [found[0]], after=wording(found[0]))
                return  # One quote may give two doses, so the claim is checked before the next.


def drop_impossible_doses(draft: Draft) -> None:
    """No rule compares a dose such as 0 sets. Once it is gone, the stated one counts as left out."""
    if draft.result.support != "invalid_contract":
        return
    claim = draft.claim
    alone = [
        slots.bare(claim, titled=True).model_copy(update={"dosage": {key: dose}})
        for key, dose in claim.dosage.items()
    ]
    if not alone or (results := draft.attempt([slots.bare(claim, titled=True), *alone]))[0].violations:
        return
    for (key, dose), result in zip(claim.dosage.items(), results[1:], strict=True):
        if result.violations:
            without = slots.replaced(draft.claim, f"dosage.{key}", dose, [])
            draft.edit(without, key, "contract_violation", [], before=dose)


def _move(draft: Draft, field: FieldResult) -> None:
    slot, old = slots.locate(draft.claim, field)
    if field.claimed not in old:
        return
    as_number = bool(_NUMBER.fullmatch(old))
    stated = _cautious_first(draft, field.field, [*field.instead, *field.quotes], as_number=as_number)
    stated = [quote for quote in stated if wording(quote) != field.claimed]
    drafts = [
        slots.replaced(draft.claim, slot, old, [old.replace(field.claimed, wording(quote), 1)])
        for quote in stated
    ]
    if found := _first_confirmed(draft, field.field, stated, drafts):
        quote, claim = found
        # A limit such as "within a pain-free range" may have stood beside the amount.
        words = {"before": field.claimed, "after": wording(quote)}
        is_caution = draft.sentences.is_caution(field.claimed) and not draft.sentences.is_caution(quote.text)
        draft.edit(claim, field.field, field.reason, [quote], **words, drops_caution=is_caution)


def _first_confirmed(
    draft: Draft, key: str, quotes: Sequence[Quote], drafts: Sequence[Claim]
) -> tuple[Quote, Claim] | None:
    """One that is given for a later stage comes last, since the claim must then name that stage."""
    confirmed = [
        (_is_for_later(result), quote, claim)
        for quote, claim, result in zip(quotes, drafts, draft.attempt(drafts), strict=True)
        if _is_borne_out(result, key, wording(quote))
    ]
    return min(confirmed, key=lambda one: one[0])[1:] if confirmed else None


def _omitted(result: ClaimResult) -> list[Quote]:
    return [quote for note in result.notes if note.note == "dose_omitted" for quote in note.quotes]


def _is_for_later(result: ClaimResult) -> bool:
    return any(note.note == "scope_omitted" for note in result.notes)


def _is_borne_out(result: ClaimResult, key: str, dose: str) -> bool:
    fields = [
        one for one in result.fields if one.field == key and (one.claimed in dose or dose in one.claimed)
    ]
    return bool(fields) and all(field.support == "supported" for field in fields)


def _cautious_first(draft: Draft, key: str, quotes: Sequence[Quote], *, as_number: bool) -> list[Quote]:
    """The quotes that hold a dose of this kind: least work or longest rest first, and limits last."""
    reader = draft.sentences.reader
    ranked: dict[str, tuple[tuple[bool, float, float], Quote]] = {}
    for quote in quotes:
        items = dose_items(key, reader.phrase(wording(quote)), reader)
        if amounts := [one for one in items if isinstance(one, Amount) and one.dose.field == key]:
            dose, numbers = amounts[0].dose, list(_NUMBER.finditer(quote.text))
            sign = -1 if key == "rest" or dose.measure == "hours_apart" else 1
            rank = dose.bound not in ("", "about"), sign * dose.high, sign * dose.low
            says_no_more = not (dose.bound or amounts[0].rest or dose.basis - {"set"}) and len(numbers) == 1
            if as_number and key in ("sets", "repetitions") and says_no_more:
                ranked.setdefault(numbers[0][0], (rank, quote.slice(*numbers[0].span())))
            ranked.setdefault(wording(quote), (rank, quote))
    return [quote for _, quote in sorted(ranked.values(), key=lambda one: one[0])]
