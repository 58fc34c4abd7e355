"""Cuts a Chinese transcript, which has spaces for all its marks, into names and sentences."""

from collections.abc import Iterator
from itertools import pairwise

from groundgraph.loaders.text.patterns import Pattern
from groundgraph.loaders.text.tokens import Words

_LEADS = "[filler is perform sequence next_one name_label recommend start -ACTION -MOVEMENT -BODY]"
_ANNOUNCED = Pattern(
    "name_that_a_speaker_announces",
    "filler* ([next_one sequence]? (?= PIECES) ORDINAL | next_one | (?= .* [ACTION name_label] $) sequence"
    " | last_one (?! .* [LEVEL step_verb rest filler]))"
    f" {_LEADS}* {{name: [^AMOUNT not avoid if question]{{0,8}}}} $",
    "好 大家看 第一个深蹲 做十次 第二个魑魅 做五次 记住了",
)
_OPENS_A_CONDITION = Pattern(
    "spoken_condition",
    "(?! .* AIM) .* [if all_exercises SYMPTOM CONDITION question readiness regress thereafter]",
    "好 大家看 第一个深蹲 慢慢蹲下 做十次 如果头晕 马上停 记住了",
)
_RESPONDS = ("stop", "avoid", "seek_help", "emergency", "increase", "instead", "progress", "decrease")
_FEWEST_PHRASES = 7


def is_speech(text: str, words: Words) -> bool:
    is_unmarked = "GAP" in words.tags and not (text.isascii() or any(mark in text for mark in "，。,|"))
    return is_unmarked and len(list(_phrases(words))) >= _FEWEST_PHRASES


def _phrases(words: Words) -> Iterator[tuple[int, int]]:
    """The tokens between two spaces, but for a space beside a number."""
    tokens, start = words.tokens, 0
    for at, (before, token) in enumerate(pairwise(tokens), 1):
        if "GAP" in token.tags or (before.end < token.start and not (before.amount or token.amount)):
            yield start, at
            start = at + ("GAP" in token.tags)
    yield start, len(tokens)


def spoken_parts(words: Words) -> Iterator[tuple[Words, bool]]:
    """Each sentence, or each name that the speaker announces, and whether it is such a name."""
    start, done, is_conditional, is_announced = None, 0, False, False
    for first, end in _phrases(words):
        own = words.slice(first, end)
        found = _ANNOUNCED.match(own)
        opens = bool(_OPENS_A_CONDITION.match(own))
        if start is not None and (found or (opens and not is_conditional)):
            yield words.slice(start, done), False
            start = None
        if found or (is_announced and not own.has("AMOUNT", "not", "avoid")):
            name = own.slice(*found.span("name")) if found else own
            is_conditional, is_announced = False, not name.tokens
            if name.tokens:
                yield name, True
            continue
        start, done = first if start is None else start, end
        is_conditional, is_announced = is_conditional or opens, False
        if is_conditional and own.has(*_RESPONDS) and not own.has("hold"):
            yield words.slice(start, end), False
            start, is_conditional = None, False
    if start is not None:
        yield words.slice(start), False
