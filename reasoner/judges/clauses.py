"""Cuts a claim into clauses short enough for an entailment model, and finds each one's evidence."""

import re
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache

from groundgraph.loaders.statements.passages import DOUBTS, Sentence
from groundgraph.loaders.statements.tables import any_of, cues, find_cues
from groundgraph.loaders.statements.words import Word
from groundgraph.loaders.text.sentences import split_clauses
from groundgraph.reasoner.judges.selection import Piece, premise, select, size

# Sizes in tokens. The model reads a short claim well, and fails on a long one even if it was copied.
_READ_WHOLE = 22
_SHORTEST_OPENING, _SHORTEST_ENDING = 9, 7
# English evidence spreads one fact over more sentences than Chinese does.
_PREMISE, _SPACELESS_PREMISE = 140, 80


@dataclass(frozen=True)
class Clause:
    sentence: Sentence
    evidence: list[Piece]
    """Best first."""
    copied: bool
    """Whether the evidence holds it word for word, so that the model need not be asked."""

    @property
    def needs_model(self) -> bool:
        return bool(self.evidence) and not self.copied

    def model_input(self) -> tuple[str, str]:
        return premise(self.evidence), respelt(self.sentence, self.evidence)


def read_clauses(claim: Sentence, pieces: Sequence[Piece]) -> list[Clause]:
    parts = cut(claim)
    clauses = []
    for part in parts:
        evidence = _evidence_for(part, claim, pieces)
        copied = len(parts) > 1 and any(
            _holds(piece.sentence, part) for piece in evidence if not piece.disowned
        )
        clauses.append(Clause(part, evidence, copied))
    return clauses


def _evidence_for(clause: Sentence, claim: Sentence, pieces: Sequence[Piece]) -> list[Piece]:
    """What the source disowns may give context, but not be the main evidence of a claim that asserts it."""
    budget = _SPACELESS_PREMISE if claim.script == "spaceless" else _PREMISE
    chosen = select(clause, pieces, budget) or select(claim, pieces, budget)
    if chosen and chosen[0].disowned and not claim.has("hearsay", "denial"):
        return select(clause, [piece for piece in pieces if not piece.disowned], budget)
    return chosen


def is_short(claim: Sentence) -> bool:
    return size(claim) <= _READ_WHOLE


def cut(claim: Sentence) -> list[Sentence]:
    """A stretch too short to stand alone joins the next one, or the last if the next starts afresh."""
    if is_short(claim):
        return [claim]
    stretches = [Sentence(claim.text[start:end], start) for start, end in split_clauses(claim.text)]
    parts: list[Sentence] = []
    for stretch, following in zip(stretches, [*stretches[1:], None], strict=False):
        closes = following is None or is_added(following)
        short = closes and size(stretch) < _SHORTEST_ENDING and not is_added(stretch)
        joins = parts and (
            short or (size(parts[-1]) < _SHORTEST_OPENING and not (parts[1:] and is_added(stretch)))
        )
        start = parts.pop().start if joins else stretch.start
        parts.append(Sentence(claim.text[start : stretch.end], start))
    return parts


def is_added(clause: Sentence) -> bool:
    """Whether it opens with "and" or 还, as what a model tacks on to its source does."""
    return any(word.text in cues("addition") for word in clause.words[:1])


def respelt(claim: Sentence, evidence: Sequence[Piece]) -> str:
    """The claim with each amount as the evidence writes it, since the model converts no units."""
    spellings = {
        word.text: piece.sentence.text[word.start : word.end]
        for piece in reversed(evidence)
        for word in piece.sentence.words
        if word.quantity and word.quantity.measure not in ("month", "day")
    }
    text = claim.text
    for word in reversed(claim.words):
        spelling = spellings.get(word.text)
        # A bare number may be a date's year, whose span is the whole date.
        if spelling and word.quantity and (word.quantity.measure or not 1000 < word.quantity.amount < 3000):
            text = text[: word.start] + spelling + text[word.end :]
    return text


def _holds(source: Sentence, clause: Sentence) -> bool:
    """Whether the clause is in the sentence, and nothing beside it there denies or limits it."""
    opening = _linking().match(clause.folded)
    wanted = [word.text for word in _plain(clause.words) if not opening or word.start >= opening.end()]
    theirs = _plain(source.words)
    words = [word.text for word in theirs]
    for at in range(len(words) - len(wanted) + 1) if wanted else ():
        if words[at : at + len(wanted)] == wanted:
            start, end = theirs[at].start, theirs[at + len(wanted) - 1].end
            spans = [span for span in split_clauses(source.text) if span[0] < end and start < span[1]]
            beside = (
                f"{source.folded[spans[0][0] : start]} {source.folded[end : spans[-1][1]]}" if spans else ""
            )
            return not source.lead_in and not find_cues(beside, "negation", "hedge", "condition", *DOUBTS)
    return False


def _plain(words: Sequence[Word]) -> list[Word]:
    return [word for word in words if word.text not in cues("particle")]


@cache
def _linking() -> re.Pattern[str]:
    return re.compile(any_of(cues("connective") | cues("addition")))
