"""Finds the small differences that turn a sentence into its opposite."""

import re
from functools import cache
from itertools import pairwise

from groundgraph.loaders.statements.passages import DOUBTS, Sentence
from groundgraph.loaders.statements.tables import any_of, cues, find_cues, rows
from groundgraph.loaders.statements.words import Word, read_words
from groundgraph.ontology.spelling import fold


@cache
def _connective() -> re.Pattern[str]:
    return re.compile(rf"\s*{any_of(cues('connective'))},\s*")


def without_connective(sentence: str) -> str:
    """The sentence without an opening "However," or 此外，."""
    opening = _connective().match(fold(sentence[:40]))
    return sentence[opening.end() :] if opening else sentence


@cache
def _sides() -> dict[tuple[str, ...], set[tuple[int, bool]]]:
    """For the stems of each phrase, the rows of the table of opposites that hold it, and on which side."""
    sides: dict[tuple[str, ...], set[tuple[int, bool]]] = {}
    for number, row in enumerate(rows("opposites.csv")):
        for column, cell in row.items():
            for phrase in cell.split("|"):
                stems = tuple(word.stem for word in read_words(phrase))
                sides.setdefault(stems, set()).add((number, column == "one"))
    return sides


def _poles(words: list[Word]) -> set[tuple[int, bool]]:
    """The sides that the words take: (row, side) for each one that has an opposite."""
    stems = [word.stem for word in words]
    phrases = [*zip(stems, strict=True), *pairwise(stems)]
    return {side for phrase in phrases for side in _sides().get(phrase, ())}


def flips(ours: list[Word], theirs: list[Word]) -> bool:
    """Whether one phrase has a word where the other has its opposite."""
    our_poles, their_poles = _poles(ours), _poles(theirs)
    return any((row, not side) in their_poles - our_poles for row, side in our_poles - their_poles)


def opposes(claim: Sentence, stated: Sentence) -> bool:
    """Whether two sentences differ only in one negation, one pair of opposites, or one amount."""
    # "Some do" and "some do not" are both true, and so are "over 5" and "over 6".
    if stated.has("hedge", *DOUBTS) or claim.has("hedge", *DOUBTS):
        return False
    (ours, our_nots), (theirs, their_nots) = _affirmed(claim), _affirmed(stated)
    if len(ours) != len(theirs):
        return False
    changed = [at for at, word in enumerate(ours) if word.stem != theirs[at].stem]
    if not changed:
        return our_nots + their_nots == 1 and not stated.has("condition")
    if our_nots or their_nots or changed[-1] - changed[0] > 2:
        return False
    if all(ours[at].is_quantity and ours[at].measure == theirs[at].measure for at in changed):
        # Another year or another dose may simply be another fact, unless it is all that is said.
        only_amount = len({word.start for word in theirs if word.is_quantity}) == 1
        differs = not any(_overlap(ours[at], theirs[at]) for at in changed)
        return only_amount and differs and not stated.has("bound", "condition")
    start, end = max(0, changed[0] - 1), changed[-1] + 2
    return flips(ours[start:end], theirs[start:end]) and len(changed) <= 1 + ours[changed[0]].spaceless


def _overlap(one: Word, other: Word) -> bool:
    """20 seconds is not the opposite of 20-30 seconds."""
    if not (one.bounds and other.bounds):
        return False
    return one.bounds[0] <= other.bounds[1] and other.bounds[0] <= one.bounds[1]


def _affirmed(sentence: Sentence) -> tuple[list[Word], int]:
    """The words without their negations, and how many those were."""
    negations = find_cues(sentence.folded, "negation")
    negated = {at for cue in negations for at in range(*cue.span())}
    kept = [
        word for word in sentence.words if word.end - 1 not in negated and word.text not in cues("auxiliary")
    ]
    return kept, len(negations)
