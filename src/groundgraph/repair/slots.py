"""Finds, replaces and adds a wording in the key of a claim that holds it."""

import re

from groundgraph.loaders.prescriptions import is_chinese
from groundgraph.loaders.text.offsets import Span
from groundgraph.loaders.text.sentences import LIST_MARK, split_sentences
from groundgraph.models.claim import Claim
from groundgraph.models.report import FieldResult

LISTS = ("stop_conditions", "contraindications", "plan_warnings")
FIELD_OF = {"stop_conditions": "stop_condition", "contraindications": "contraindication", "text": "technique"}
_ENDS = tuple(".!?。！？")
_BARE_LINE = re.compile(rf"[\s>#*]*(?:{LIST_MARK})?[\s*]*")


def locate(claim: Claim, field: FieldResult) -> tuple[str, str]:
    """The slot that holds a field, and the whole value or sentence that it is or is part of.

    A slot is a key of the claim, or `dosage.` and a key of its dosage.
    """
    for key, value in claim.dosage.items():
        if (field.field, field.claimed) in ((key, value), ("other", f"{key}: {value}")):
            return f"dosage.{key}", value
    if field.field in ("goal", "progression", "regression") and getattr(claim, field.field) == field.claimed:
        return field.field, field.claimed
    listed = {
        "stop_condition": ("stop_conditions", "plan_warnings"),
        "contraindication": ("contraindications",),
    }
    for slot in listed.get(field.field, ()):
        if field.claimed in getattr(claim, slot):
            return slot, field.claimed
    text = claim.text or ""
    if field.field != "action" and text != claim.title and field.claimed in text:
        sentences = [text[start:end] for start, end in split_sentences(text)]
        holding = (one for one in sentences if field.claimed in one)
        return "text", field.claimed if field.claimed in sentences else next(holding, field.claimed)
    return "title", claim.title or ""


def replaced(claim: Claim, slot: str, old: str, new: list[str]) -> Claim:
    """With nothing new, the old wording is removed."""
    value: object
    if slot.startswith("dosage."):
        dosage = claim.dosage | {slot.removeprefix("dosage."): " ".join(new)}
        slot, value = "dosage", {key: dose for key, dose in dosage.items() if dose}
    elif slot in LISTS:
        items = (item for one in getattr(claim, slot) for item in (new if one == old else [one]))
        value = list(dict.fromkeys(items))
    elif slot == "text":
        value = _in_place_of(claim.text or "", old, _prose(new)) or None
    else:
        value = " ".join(new) or None
    # A habit that was given as one string is both title and text.
    is_both = slot == "title" and claim.text == claim.title
    return claim.model_copy(update={slot: value} | ({"text": value} if is_both else {}))


def added(claim: Claim, slot: str, new: str) -> Claim:
    if slot in LISTS:
        return claim.model_copy(update={slot: list(dict.fromkeys([*getattr(claim, slot), new]))})
    if slot == "text":
        own = [claim.text] if claim.text and claim.text != claim.title else []
        return claim.model_copy(update={"text": "\n".join([*own, _prose([new])])})
    return replaced(claim, slot, "", [new])


def has(claim: Claim, wording: str) -> bool:
    return any(wording in text for text in claim.texts())


def bare(claim: Claim, *, titled: bool) -> Claim:
    """The claim with nothing said but, at most, its title."""
    kept = {"claim_id", "kind", "evidence_ids", "cites_pool", "heading", "plan_part", "metadata"}
    values = {key: getattr(claim, key) for key in kept | ({"title"} if titled else set())}
    return Claim.model_construct(**values)


def _prose(sentences: list[str]) -> str:
    """A full stop keeps a list item of the evidence from running into the next sentence."""
    ended = [one if one.endswith(_ENDS) else one + ("。" if is_chinese([one]) else ".") for one in sentences]
    return ("" if is_chinese(ended) else " ").join(ended)


def _in_place_of(text: str, old: str, new: str) -> str:
    whole = (start for start, end in split_sentences(text) if text[start:end] == old)
    start = next(whole, text.find(old))
    return text if start < 0 else spliced(text, start, start + len(old), new).strip()


def spliced(text: str, start: int, end: int, new: str) -> str:
    start, end = (start, end) if new else removal(text, start, end)
    return text[:start] + new + text[end:]


def removal(text: str, start: int, end: int) -> Span:
    """What goes with a stretch: the space beside it, and its line if only a list mark would be left."""
    line = text.rfind("\n", 0, start) + 1
    closing = text[end:].partition("\n")[0]
    line_end = end + len(closing)
    if _BARE_LINE.fullmatch(text[line:start] + closing.lstrip(" ")):
        return (line, line_end + 1) if line_end < len(text) else (max(line - 1, 0), line_end)
    if rest := closing.lstrip(" "):
        return start, line_end - len(rest)
    return len(text[:start].rstrip(" ")), line_end
