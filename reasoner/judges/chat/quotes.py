"""Finds a model's quotes in the evidence, however it has spaced, marked or punctuated them."""

import re
import unicodedata
from bisect import bisect_left
from collections.abc import Iterator, Sequence
from functools import cached_property
from itertools import accumulate, chain, islice

from groundgraph.models.report import Quote
from groundgraph.ontology.spelling import fold

# A number is one unit, so that "5 s" is not found in "15 s" or "1.5 s". Any other letter is one too.
_UNIT = re.compile(r"\d+(?:[.,]\d+)*|[^\W_]")
# Tags, entities, and the written "\n" of a chunk of JSON.
_MARKUP = re.compile(r"</?[a-z][^<>]{0,200}>|&[a-z]{2,6};|\\[nrt]")
_ELLIPSIS = re.compile(r"…|\.{3,}")
_MOST_PLACES = 50


class _Skeleton:
    """A text's letters and numbers alone, with the place that each came from."""

    def __init__(self, text: str) -> None:
        self.folded = _MARKUP.sub(lambda found: " " * len(found[0]), fold(text))
        self.units = [*_UNIT.finditer(self.folded)]
        spelled = [
            f"<{unit[0]}>" if unit[0].isdecimal() or len(unit[0]) > 1 else _plain(unit[0])
            for unit in self.units
        ]
        self.letters = "".join(spelled)
        self._starts = [0, *accumulate(map(len, spelled))]

    def spans_of(self, quoted: "_Skeleton") -> Iterator[tuple[int, int]]:
        before = quoted.folded[: quoted.units[0].start()].lstrip()
        after = quoted.folded[quoted.units[-1].end() :].rstrip()
        for found in re.finditer(re.escape(quoted.letters), self.letters):
            first, last = bisect_left(self._starts, found.start()), bisect_left(self._starts, found.end()) - 1
            if self._starts[first] != found.start():
                continue
            start, end = self.units[first].start(), self.units[last].end()
            if not self._inside_a_word(start) and not self._inside_a_word(end):
                # Signs at either end, such as ≤ and %, are part of an amount.
                yield (
                    start - len(before) * self.folded.endswith(before, 0, start),
                    end + len(after) * self.folded.startswith(after, end),
                )

    def _inside_a_word(self, place: int) -> bool:
        """So "safe" is not found inside a longer word."""
        pair = self.folded[place - 1 : place + 1] if place else ""
        return bool(re.fullmatch("[a-z]{2}", pair))


def _plain(letter: str) -> str:
    return letter if letter.isascii() else unicodedata.normalize("NFKC", letter)


class QuoteFinder:
    def __init__(self, excerpts: Sequence[Quote]) -> None:
        self._excerpts = excerpts

    @cached_property
    def _texts(self) -> list[tuple[Quote, _Skeleton]]:
        return [(excerpt, _Skeleton(excerpt.text)) for excerpt in self._excerpts]

    def find(self, quoted: Sequence[str], near: Sequence[Quote] = (), name: str = "") -> list[Quote] | None:
        """The exact slices, or None if any of the words are not there.

        Words that occur more than once are taken after the other quotes, the exercise's `name` or `near`.
        """
        places = [found for text in quoted for found in self._pieces(text)]
        if not all(places):
            return None
        anchors = [found[0] for found in places if len(found) == 1] or [*chain(*self._pieces(name))] or near
        nearest = (min(found, key=lambda quote: _distance(quote, anchors)) for found in places)
        return [*dict.fromkeys(nearest)]

    def _pieces(self, text: str) -> list[list[Quote]]:
        """The places of the whole or, failing that, of each piece between ellipses."""
        whole = _Skeleton(text)
        if whole.units and (places := self._places(whole)):
            return [places]
        return [self._places(piece) for piece in map(_Skeleton, _ELLIPSIS.split(text)) if piece.units]

    def _places(self, quoted: _Skeleton) -> list[Quote]:
        found = (one.slice(*span) for one, skeleton in self._texts for span in skeleton.spans_of(quoted))
        return [*islice(found, _MOST_PLACES)]


def _distance(quote: Quote, anchors: Sequence[Quote]) -> tuple[bool, float]:
    """What stands just before a heading belongs to the exercise above, so any place after it is nearer."""
    beside = (one for one in anchors if (one.evidence_id, one.part) == (quote.evidence_id, quote.part))
    gaps = ((quote.end <= one.start, max(one.start - quote.end, quote.start - one.end, 0)) for one in beside)
    return min(gaps, default=(True, float("inf")))
