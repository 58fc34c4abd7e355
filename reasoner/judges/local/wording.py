"""A text as the judge compares it: its words, the concepts that they name, and its numbers."""

import csv
import re
from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import cache, lru_cache
from importlib.resources import files
from itertools import pairwise
from typing import NamedTuple

from groundgraph.ontology.spelling import fold, words

HAN = re.compile(r"[\u3400-\u9fff]")
_TOKEN = re.compile(
    r"\d{1,3}(?:[, ]\d{3})+(?!\d)|\d{1,15}(?:\.\d{1,9})?|[a-z]{1,64}(?:'[a-z]{1,2})?|[^\W_]|[%°×/]"
)
_DIGITS = {digit: value for value, digit in enumerate("零一二三四五六七八九")} | {"两": 2}
_HAN_NUMBER = re.compile(
    r"(?:([一二两三四五六七八九])?(十))?([一二两三四五六七八九])?(?=[次组个下遍秒分天周回轮步米度到至公厘小])"
)
_RANGE = re.compile(r" ?(?:-|~|to|or|到|至) ?")
_LONGEST_PHRASE = 5
_ROOT = 6
_FRAMING = ("frame", "warning", "condition", "general", "stop", "care")


class Token(NamedTuple):
    stem: str
    start: int
    end: int


class Phrase(NamedTuple):
    """A row of phrases.csv, found from token `first` up to token `last`."""

    group: str
    name: str
    first: int
    last: int


class Number(NamedTuple):
    low: float
    high: float
    dimension: str
    scale: float
    start: int
    end: int

    def lies_in(self, stated: "Number") -> bool:
        if not (self.dimension and stated.dimension):
            return stated.low <= self.low and self.high <= stated.high
        ratio = self.scale / stated.scale
        inside = stated.low <= round(self.low * ratio, 9) and round(self.high * ratio, 9) <= stated.high
        return inside and self.dimension == stated.dimension


@cache
def phrase_rows() -> list[tuple[str, str, list[str]]]:
    """Each row's group, name and phrases. The concepts of one group exclude each other."""
    lines = (files(__package__) / "phrases.csv").read_text(encoding="utf-8").splitlines()
    return [(row["group"], row["name"], row["phrases"].split("|")) for row in csv.DictReader(lines)]


@cache
def _phrase_index() -> dict[tuple[str, ...], set[tuple[str, str]]]:
    index = defaultdict(set)
    for group, name, phrases in phrase_rows():
        for phrase in phrases:
            index[tuple(token.stem for token in _tokens(phrase))].add((group, name))
    return dict(index)


@lru_cache(maxsize=50_000)
def _stem(word: str) -> str:
    return words(word)[0] if word.isascii() and word[0].isalpha() else word


def _tokens(folded: str) -> list[Token]:
    return [Token(_stem(found[0]), *found.span()) for found in _TOKEN.finditer(folded)]


def _phrases(stems: list[str]) -> Iterator[Phrase]:
    """The longest first, at each token in turn."""
    index = _phrase_index()
    for first in range(len(stems)):
        for last in range(min(len(stems), first + _LONGEST_PHRASE), first, -1):
            for group, name in sorted(index.get(tuple(stems[first:last]), ())):
                yield Phrase(group, name, first, last)


class Wording:
    def __init__(self, text: str) -> None:
        self.text = text
        self.folded = fold(text)
        self.tokens = _tokens(self.folded)
        stems = [token.stem for token in self.tokens]
        found = list(_phrases(stems))
        self.cues = {phrase.name for phrase in found if phrase.group == "cue"}
        framing = (one for one in found if one.group == "filler" or one.name in _FRAMING)
        self.framing = {at for phrase in framing for at in range(phrase.first, phrase.last)}
        """The tokens that frame a warning ("stop if you feel") and do not say what it is about."""
        self.concepts: list[Phrase] = []
        for phrase in found:
            overlaps = self.concepts and phrase.first < self.concepts[-1].last
            if phrase.group not in ("cue", "number", "unit", "filler") and not overlaps:
                self.concepts.append(phrase)
        self.numbers = self._numbers(found)
        fillers = {phrase.first for phrase in found if phrase.group == "filler"}
        self._han = [bool(HAN.match(stem)) for stem in stems]
        self.weights = [0.1 if at in fillers else 0.6 if han else 1 for at, han in enumerate(self._han)]
        self.is_chinese = 2 * sum(self._han) > len(stems)
        self.size = 1 + 0.8 * sum(self._han) + 1.5 * (len(stems) - sum(self._han))
        """About how many tokens the model will make of it."""
        self.roots = [stem[:_ROOT] if stem[0].isalpha() else stem for stem in stems]
        self.pairs = [f"{one} {other}" for one, other in pairwise(self.roots)]
        self.terms = {*self.roots, *self.pairs, *(f"{one.group}:{one.name}" for one in self.concepts)}

    def paired(self, terms: set[str]) -> list[bool]:
        """Whether each token is among the terms beside the same neighbour."""
        held = [False, *(pair in terms for pair in self.pairs), False]
        return [before or after for before, after in pairwise(held)][: len(self.tokens)]

    def held(self, terms: set[str]) -> list[float]:
        """How far each token is among the terms. One Chinese character alone says little."""
        held = [
            1.0 if paired else (0.5 if han else 1.0) * (root in terms)
            for root, han, paired in zip(self.roots, self._han, self.paired(terms), strict=True)
        ]
        for concept in self.concepts:
            if f"{concept.group}:{concept.name}" in terms:
                held[concept.first : concept.last] = [1.0] * (concept.last - concept.first)
        return held

    def share(self, held: Iterable[float]) -> float:
        total = sum(weight * one for weight, one in zip(self.weights, held, strict=True))
        return total / (sum(self.weights) or 1)

    def coverage(self, terms: set[str]) -> float:
        return self.share(self.held(terms))

    def clashes(self, other: "Wording") -> list[Phrase]:
        """The concepts for which the other text has only a rival: "left" against "right"."""
        groups = {concept.group for concept in other.concepts if concept.group != "same"}
        rivalled = (concept for concept in self.concepts if concept.group in groups)
        return [concept for concept in rivalled if f"{concept.group}:{concept.name}" not in other.terms]

    def numbers_missing_from(self, others: Iterable["Wording"]) -> list[Number]:
        stated = [number for other in others for number in other.numbers]
        return [number for number in self.numbers if not any(map(number.lies_in, stated))]

    def _numbers(self, found: list[Phrase]) -> list[Number]:
        spans = {
            t.start: (t.end, float(re.sub("[, ]", "", t.stem))) for t in self.tokens if t.stem[0].isdecimal()
        }
        units: dict[int, tuple[int, str]] = {}
        for phrase in reversed(found):
            start, end = self.tokens[phrase.first].start, self.tokens[phrase.last - 1].end
            if phrase.group == "number":
                spans[start] = (end, float(phrase.name))
            elif phrase.group == "unit":
                units[start] = (end, phrase.name)
        for match in _HAN_NUMBER.finditer(self.folded):
            if match[0]:
                tens = 10 * _DIGITS.get(match[1], 1) if match[2] else 0
                spans[match.start()] = (match.end(), tens + _DIGITS.get(match[3], 0))
        numbers: list[Number] = []
        for start, (end, high) in sorted(spans.items()):
            low, last = high, numbers[-1] if numbers else None
            if last and start < last.end:
                continue
            if last and last.low == last.high < high and _RANGE.fullmatch(self.folded, last.end, start):
                low, start = last.low, numbers.pop().start
            gap = self.folded[end : end + 1] in (" ", "-")
            end, unit = units.get(end + gap, (end, " 1"))
            dimension, scale = unit.split(" ")
            numbers.append(Number(low, high, dimension, float(scale), start, end))
        return numbers


def terms_of(wordings: Iterable[Wording]) -> set[str]:
    return set().union(*(wording.terms for wording in wordings))
