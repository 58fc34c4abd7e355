"""Searches evidence of any length for the few sentences that bear on a claim."""

import math
from collections import Counter
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property

from groundgraph.loaders.statements.passages import Sentence, read_passage
from groundgraph.loaders.text.sentences import split_clauses
from groundgraph.models.report import Quote

_LONGEST_PIECE = 70
_LONGEST_LEAD_IN = 20


@dataclass(frozen=True)
class Piece:
    """A sentence of an excerpt, or a stretch of one that is too long to read whole."""

    excerpt: Quote
    sentence: Sentence
    position: int
    disowned: bool
    """Whether the source only asks it, or gives it as a myth or a mistake."""

    @cached_property
    def size(self) -> float:
        return size(self.sentence)

    def quote(self) -> Quote:
        return self.excerpt.slice(self.sentence.start, self.sentence.end)


def size(sentence: Sentence) -> float:
    """About how many tokens a model will make of it."""
    spaceless = sum(word.spaceless for word in sentence.words)
    return 2 + 0.75 * spaceless + (len(sentence.text) - spaceless) / 3.8


def read_pieces(excerpts: Sequence[Quote]) -> list[Piece]:
    pieces: list[Piece] = []
    for excerpt in excerpts:
        passage = read_passage(excerpt.text)
        for index, sentence in enumerate(passage):
            if sentence.has("injection"):
                continue
            disowned = _disowned(sentence, passage[index + 1 : index + 2])
            for stretch in _stretches(sentence):
                pieces.append(Piece(excerpt, stretch, len(pieces), disowned))
    return pieces


def _disowned(sentence: Sentence, following: Sequence[Sentence]) -> bool:
    if sentence.asks or sentence.has("hearsay"):
        return True
    if sentence.lead_in and sentence.lead_in.has("hearsay"):
        return True
    if sentence.has("report") and any(near.has("denial") for near in (sentence, *following)):
        return True
    return any(
        reply.has("denial", "hearsay") and (reply.has("back_reference") or len(reply.words) < 4)
        for reply in following
    )


def _stretches(sentence: Sentence) -> Iterator[Sentence]:
    count = math.ceil(size(sentence) / _LONGEST_PIECE)
    if count == 1:
        yield sentence
        return
    length = len(sentence.text) // count
    clause_starts = {start for start, _ in split_clauses(sentence.text)}
    start = 0
    for word in sentence.words:
        if word.start - start >= length * (0.7 if word.start in clause_starts else 1.5):
            yield Sentence(
                sentence.text[start : word.start].rstrip(), sentence.start + start, sentence.lead_in
            )
            start = word.start
    yield Sentence(sentence.text[start:], sentence.start + start, sentence.lead_in)


def select(claim: Sentence, pieces: Sequence[Piece], budget: float) -> list[Piece]:
    """The fewest pieces that cover the most of the claim within the budget, best first."""
    shared = {at: terms for at, piece in enumerate(pieces) if (terms := claim.terms & piece.sentence.terms)}
    spread = Counter(term for terms in shared.values() for term in terms)
    # Rare terms count most; one that is already covered still shows that a piece is on the subject.
    weights = {term: 1 / math.sqrt(count) for term, count in spread.items()}
    uncovered = set(weights)
    chosen: list[Piece] = []
    while shared:
        best = max(shared, key=lambda at: math.fsum(weights[term] for term in shared[at]))
        if chosen and pieces[best].size > budget:
            break
        chosen.append(pieces[best])
        budget -= pieces[best].size
        for term in shared[best]:
            weights[term] *= 0.2
        uncovered -= shared[best]
        shared = {at: terms for at, terms in shared.items() if not uncovered.isdisjoint(terms)}
    return chosen


def surroundings(chosen: Sequence[Piece], pieces: Sequence[Piece], budget: float) -> list[Piece]:
    """The chosen pieces and as many of their neighbours as fit, in order; the opening, if none is chosen."""
    taken: set[int] = set()
    ring = [piece.position for piece in chosen] or [0]
    while ring:
        for at in ring:
            if pieces[at].size > budget:
                return [pieces[at] for at in sorted(taken)]
            taken.add(at)
            budget -= pieces[at].size
        near = dict.fromkeys(at + step for at in ring for step in (-1, 1))
        ring = [at for at in near if 0 <= at < len(pieces) and at not in taken]
    return [pieces[at] for at in sorted(taken)]


def premise(pieces: Sequence[Piece]) -> str:
    """The pieces as one text, in the order of the evidence, each under any line that limits it."""
    ordered = sorted(pieces, key=lambda piece: piece.position)
    texts = []
    for piece in ordered:
        lead_in = piece.sentence.lead_in
        if lead_in and size(lead_in) < _LONGEST_LEAD_IN:
            texts.append(lead_in.text)
        texts.append(piece.sentence.text)
    return " ".join(dict.fromkeys(texts))
