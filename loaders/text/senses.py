"""What a token can be (its tags), and what it means (its term)."""

from collections.abc import Iterable
from typing import TYPE_CHECKING

from groundgraph.loaders.text.amounts import Amount
from groundgraph.ontology.lexicon import Entry, Ontology

if TYPE_CHECKING:
    from groundgraph.loaders.text.tokens import Token

MEASURE_TAGS = {
    "": "NUMBER",
    "sets": "SETS",
    "count": "COUNT",
    "pieces": "PIECES",
    "times": "TIMES",
    "rounds": "ROUNDS",
    "sessions": "SESSIONS",
    "seconds": "TIME",
    "minutes_or_points": "FEN",
    "days": "DAYS",
    "breaths": "BREATHS",
    "steps": "STEPS",
    "metres": "DISTANCE",
    "percent": "PERCENT",
    "points": "POINTS",
    "other": "OTHER",
    **dict.fromkeys(("kilograms", "degrees", "centimetres", "bpm", "rm"), "EXTENT"),
}
COUNTS = frozenset({"", "sets", "count", "pieces", "times", "rounds", "sessions"})
NEGATIONS = frozenset({"not", "avoid"})
_KIND_TAGS = {
    "finding": {"symptom": "SYMPTOM", "condition": "CONDITION", "qualifier": "QUALIFIER"},
    "goal": {"direction": "AIM", "outcome": "OUTCOME"},
    "intensity": {"word": "LEVEL", "scale": "SCALE", "degree": "DEGREE"},
    "part": {
        "movement": "MOVEMENT",
        "position": "POSITION",
        "equipment": "EQUIPMENT",
        "side": "SIDE",
        "direction": "WAY",
        "manner": "MANNER",
        "setting": "SETTING",
        "filler": "BLANK",
    },
}
SENSE_TAGS = frozenset(
    {"ACTION", "BODY", "UNKNOWN", "SIGN", "GAP", "AMOUNT", "VAGUE", "ONE", "SEVEN", "ORDINAL", "THIS", "NAME"}
).union(MEASURE_TAGS.values(), *(tags.values() for tags in _KIND_TAGS.values()))
_MARKS = frozenset({"pause", "semicolon", "colon", "open", "close"})
# Each of these cues means one thing, however it is worded.
_ONE_MEANING = (
    *("per_day", "per_week", "per_side", "at_most", "at_least", "about", "more_than", "less_than"),
    *("readiness", "gradual", "if", "in_that_case", "only"),
)


def tags_of(entry: Entry, ontology: Ontology) -> frozenset[str]:
    tags = {kinds.get(ontology.kind.get(getattr(entry, sense), "")) for sense, kinds in _KIND_TAGS.items()}
    tags |= {"ACTION" if entry.action else None, "BODY" if entry.body else None}
    return entry.cues.union(tag for tag in tags if tag) or frozenset({"UNKNOWN"})


def term_of(entry: Entry, tags: frozenset[str], ontology: Ontology) -> str:
    if not tags.isdisjoint(_MARKS):
        return ""
    if not tags.isdisjoint(NEGATIONS) and not (entry.finding or entry.intensity):
        return "cue:not"
    if cue := next((cue for cue in _ONE_MEANING if cue in tags), ""):
        return f"cue:{cue}"
    if "filler" in tags or ("BLANK" in tags and not (entry.finding or "to_or_from" in tags)) or "and" in tags:
        return ""
    # Words for a high level differ too much to stand for each other: "heavy" is not "to failure".
    level = entry.intensity if ontology.rows.get(entry.intensity, {}).get("level") == "1" else ""
    finding = entry.finding if "QUALIFIER" not in tags or not entry.goal else ""
    named = finding or entry.body or entry.action or level or entry.part or entry.goal
    return named or f"word:{''.join(entry.key)}"


def amount_term(amount: Amount) -> str:
    if amount.vague:
        return f"amount:vague:{amount.measure}:{amount.end - amount.start}"
    measure = "" if amount.measure in COUNTS and amount.measure != "sets" else amount.measure
    return f"amount:{'nth:' * amount.ordinal}{amount.low:g}-{amount.high:g}{'+' * amount.or_more}:{measure}"


def terms_of(tokens: Iterable["Token"]) -> list[str]:
    """In order. After a negation, up to the next "but" or semicolon, each starts with `not:`."""
    terms, prefix = [], ""
    for token in tokens:
        if token.term == "cue:not":
            terms.append(f"{prefix}cue:not")
            prefix = "not:"
        elif "but" in token.tags or "semicolon" in token.tags:
            prefix = ""
        elif token.term:
            terms.append(prefix + token.term)
    return terms
