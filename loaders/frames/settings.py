"""Provisos: the stage, group of people or precondition that a label or a clause limits its advice to."""

from msgspec import Struct
from msgspec.structs import replace

from groundgraph.loaders.outline.node import Node
from groundgraph.loaders.text.patterns import Pattern
from groundgraph.loaders.text.tokens import Words

_STAGE = Pattern(
    "stage",
    "{unit: stage} {number: NUMBER} | {nth: [ORDINAL -PIECES]} (?! name_label)"
    " | (?<! [purpose every]) {days: DAYS} (?! per_week)"
    "| {early: early_stage} | {later: later_stage}",
    "Plank\nWeek 3: hold for 30 seconds.",
)
_IN_A_CLAUSE = Pattern(
    "setting_before_a_dose",
    "(^ | (?<= [semicolon pause])) [^semicolon pause]*?"
    " (stage NUMBER | ORDINAL"
    " | [early_stage later_stage group] | CONDITION | people)"
    " (?= [^semicolon pause]* (pause [^semicolon ORDINAL early_stage later_stage group people]*)? $)",
    "Plank: beginners hold 10 seconds; advanced 30 seconds.",
)
_FOR_SOME = Pattern(
    "group_after_a_dose",
    "AMOUNT [per_day per_week each_time]? [purpose if] filler? [people group early_stage later_stage]"
    " [^pause semicolon]*",
    "Plank: hold 10 seconds for athletes.",
)
_PRECONDITION = Pattern(
    "precondition_before_a_name",
    "[^semicolon]* ([if readiness only] [^pause]* | thereafter)",
    "Once the stitches are out, do squats.",
)
_DAYS = {"week": 7, "wk": 7, "wks": 7, "pow": 7, "pod": 1, "day": 1, "month": 30}
_CONDITIONS = ("if", "readiness", "only", "thereafter", "people", "time_point_before")


class Proviso(Struct, eq=False):
    node: Node
    span: tuple[int, int]
    stages: frozenset[str]
    terms: frozenset[str]
    is_later: bool
    is_conditional: bool


def stages_in(words: Words) -> tuple[frozenset[str], bool]:
    """The stages that these words name, and whether the first of them is past the start."""
    stages: dict[str, bool] = {}
    if words.has("AMOUNT", "early_stage", "later_stage"):
        for found in _STAGE.finditer(words):
            if amount := words.tokens[found.end() - 1].amount:
                unit = words.tokens[found.start()].entry.key[0] if found["unit"] else ""
                size, first = _DAYS.get(unit, 1), amount.low / amount.factor
                kind = "days" if unit in _DAYS or amount.measure == "days" else "step"
                side = words.tokens[max(0, found.start() - 1)].tags & {"less_than", "more_than"}
                stages[f"stage:{kind}{''.join(side)}:{amount.low * size:g}-{amount.high * size:g}"] = (
                    first > 1 and "less_than" not in side
                )
            else:
                key = "".join(words.tokens[found.start()].entry.key)
                stages[f"stage:{key if key.startswith('第') else found.lastgroup}"] = (
                    found.lastgroup == "later"
                )
    return frozenset(stages), next(iter(stages.values()), False)


def label_proviso(node: Node) -> Proviso | None:
    return _proviso(node, 0, len(node.words.tokens)) if "setting" in node.own_roles else None


def branch_proviso(label: Node) -> Proviso | None:
    """A heading such as "Under 75" or "Repair" limits the dose under it only where another gives a rival."""
    return (
        None
        if "setting" in label.own_roles
        else replace(
            _proviso(label, 0, len(label.words.tokens)),
            is_later=False,
            is_conditional=False,
            stages=frozenset(),
        )
    )


def clause_proviso(node: Node, at: int, *, is_name: bool) -> Proviso | None:
    """What limits the dose or the name at this place, in the words before it."""
    found = (
        at and not node.is_label and (_PRECONDITION if is_name else _IN_A_CLAUSE).search(node.words, 0, at)
    )
    found = found or (not is_name and _FOR_SOME.match(node.words, at))
    return _proviso(node, *found.span()) if found else None


def _proviso(node: Node, start: int, end: int) -> Proviso:
    words = node.words.slice(start, end)
    stages, is_later = stages_in(words)
    terms = {
        one.term
        for one in words.tokens
        if not one.amount and one.tags.isdisjoint(("stage", "name_label", "if"))
    }
    is_conditional = words.has(*_CONDITIONS) and not (stages and words.tags.isdisjoint(_CONDITIONS[:-1]))
    # A title says whom the whole passage is for, and the caller chose the passage.
    is_conditional &= node.parent is not None
    return Proviso(node, node.span_of(start, end), stages, frozenset(terms - {""}), is_later, is_conditional)
