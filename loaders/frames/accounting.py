"""Keeps account of the words around a frame, and says why its reading may not be complete.

A word is read by a pattern, known to be harmless because a table lists it, or unread.
"""

from collections.abc import Container

from groundgraph.loaders.outline.labels import DOUBTING
from groundgraph.loaders.outline.node import Node
from groundgraph.loaders.text.patterns import Pattern

UNREAD = frozenset({"UNKNOWN", "SIGN"})
# One of these can undo what its clause says, unless a pattern has read it.
_UNDOING = frozenset(
    {"not", "avoid", "in_passing", "harms", "excess", "except", "no_answer", "contraindication", "past"}
)
_NOT_ADVICE = frozenset({"question", "mistake", "lacks_support", "hearsay", "respectively"})
_BREAK = "pause semicolon open close colon but"
_SOLID = (
    "BODY MOVEMENT POSITION ACTION AMOUNT OUTCOME AIM SYMPTOM CONDITION EQUIPMENT LEVEL"
    " step_verb per_day per_week SETTING"
)

_VERDICT_AFTERWARDS = Pattern(
    "verdict_after_the_clause",
    f"[{_BREAK}] ([filler is back_reference and feels]* [avoid not harms excess no_answer contraindication]"
    f" [filler name_label perform recommend allow plain_label]* ([{_BREAK}] | $)"
    f"| back_reference [^{_BREAK} AIM]* [UNKNOWN harms excess avoid not mistake])",
    "Plank: hold for 90 seconds, which is too much.",
)
_OPAQUE_CLAUSE = Pattern(
    "clause_of_unknown_words",
    f"(^ | (?<= [{_BREAK}])) (?= [^{_BREAK}]* UNKNOWN) [^{_BREAK} {_SOLID}]+ ([{_BREAK}] | $)",
    "Plank: hold for 90 seconds, zorbly.",
)
_UNKNOWN_VERDICT = Pattern(
    "unknown_verdict",
    "([is open GAP colon] | pause [relative back_reference]) [filler -AIM]* UNKNOWN+ (?= filler* close? $)",
    "Plank: 10 seconds. It strengthens the core, which is zorbed.",
)
_ONLY_UNKNOWN = Pattern("sentence_of_unknown_words", "filler* UNKNOWN+ filler* $", "Do 10 squats: zorbed.")
_OBJECT_OF_AN_ORDER = Pattern(
    "object_of_an_order",
    "[MANNER LEVEL filler sequence and BODY SIDE WAY with]{0,4}"
    " [MOVEMENT POSITION step_verb hold -is -filler]"
    " [^is AMOUNT]* [BODY MOVEMENT EQUIPMENT WAY hold purpose] (?= [^UNKNOWN]* AMOUNT)",
    "Plank: press the zorb down for 10 seconds.",
)
_NEGATED_MANNER = Pattern(
    "negation_of_a_manner",
    "AMOUNT [^is not avoid]* {no: [not -avoid]} filler*"
    " [BODY MOVEMENT SYMPTOM EQUIPMENT stop rest step_verb plain -perform]"
    " [^is not avoid harms excess UNKNOWN]* $",
    "Plank: hold for 10 seconds without arching your back.",
)
_IN_A_NEGATED_LIST = Pattern(
    "item_of_a_negated_list",
    f"[avoid not except in_passing] [^{_BREAK}]* (pause [^{_BREAK}]{{0,4}})+ $",
    "Avoid jumping, twisting, 20 squats.",
)
_TAKEN_BACK = Pattern(
    "sentence_that_takes_back_the_last",
    "(?! .* [if if_after regress SYMPTOM]) .* retracts | but? (back_reference [^AIM]* mistake"
    "| back_reference [^AIM pause]{0,6} [harms excess avoid not lacks_support]"
    "| [avoid not] perform? back_reference [filler name_label]* $)",
    "Plank: hold for 90 seconds. That is wrong.",
)


def unread_words(node: Node, start: int, end: int, read: Container[int] = ()) -> list[int]:
    tokens = node.words.tokens
    return [at for at in range(start, end) if not tokens[at].tags.isdisjoint(UNREAD) and at not in read]


def doubt_about(node: Node, start: int, end: int, read: Container[int] = (), *, strict: bool = True) -> str:
    """Why the clause from `start` to `end` may not be advice as it stands; empty if it is.

    `read` are the places that a pattern has accounted for. Unless `strict`, unknown words are let pass, for
    frames that are matched by their very words.
    """
    words = node.words
    if not node.roles.isdisjoint(DOUBTING):
        return "heading"
    if not words.tags.isdisjoint(_NOT_ADVICE):
        return "not advice"
    if not words.tags.isdisjoint(_UNDOING):
        manner = _NEGATED_MANNER.search(words, start, end)
        places = range(start, manner.start("no") if manner else end)
        if any(not words.tokens[at].tags.isdisjoint(_UNDOING) and at not in read for at in places):
            return "negation"
        if (
            start
            and _IN_A_NEGATED_LIST.search(words, 0, start)
            and _is_listed(node, start, end)
            and "instead" not in words.tokens[start].tags
        ):
            return "negation"
    if not words.tags.isdisjoint(UNREAD):
        is_unread = (
            _has_unread_words(node, start, end, read)
            if strict
            else _has_unread_verdict(node, start, end, read)
        )
        if is_unread:
            return "unread words"
    return "taken back" if is_disowned(node, end) else ""


def is_disowned(node: Node, end: int) -> bool:
    """Whether what follows a clause, in its sentence or the next, takes it back."""
    return node.is_taken_back or bool(_VERDICT_AFTERWARDS.search(node.words, end))


def _is_listed(node: Node, start: int, end: int) -> bool:
    """After "keep your back flat, don't arch", a bare dose starts afresh, but a name may carry on a list."""
    return any(
        token.tags & {"ACTION", "MOVEMENT", "OUTCOME", "LEVEL"} for token in node.words.tokens[start:end]
    )


def _has_unread_words(node: Node, start: int, end: int, read: Container[int]) -> bool:
    """In the clause, unless they are what an order acts on; or as the whole of a clause beside it."""
    order = _OBJECT_OF_AN_ORDER.match(node.words, start, end)
    if unread_words(node, order.end() if order else start, end, read):
        return True
    beside = (found for found in _OPAQUE_CLAUSE.finditer(node.words) if found.start() not in read)
    return any(found.end() == start or end < found.start() <= end + 2 for found in beside)


def _has_unread_verdict(node: Node, start: int, end: int, read: Container[int]) -> bool:
    found = _UNKNOWN_VERDICT.search(node.words, start)
    return bool(found and found.start() <= end + 1 and found.end() - 1 not in read)


def is_opaque(node: Node) -> bool:
    """Whether it has nothing but unknown words."""
    return bool(_ONLY_UNKNOWN.match(node.words))


def takes_back(node: Node) -> bool:
    """Whether this sentence disowns the one before it."""
    return bool(_TAKEN_BACK.match(node.words))
