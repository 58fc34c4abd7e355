"""Turns a sentence into words that compare alike across case, script and ways of writing a number."""

import re
from collections.abc import Iterator
from functools import cache
from typing import NamedTuple

from groundgraph.loaders.statements.dates import find_dates
from groundgraph.loaders.statements.tables import HAN, cues
from groundgraph.loaders.text.amounts import Amount, AmountFinder
from groundgraph.ontology.spelling import fold, stem
from groundgraph.ontology.tables import load_table

# Every sign that can change a meaning is a word too: "O-" is not "O", nor "< 3" "> 3".
_WORD = re.compile(
    rf"[{HAN}]|[^\W_{HAN}]+|[<>]=|(?<=[^\W{HAN}])-(?!\w| (?:and|or|to)\b)" r"""|[^\w\s.,;:!?'"()*`。、…-]"""
)
_SPACELESS = re.compile(f"[{HAN}]")
_SAME_SIGNS = {">=": "≥", "<=": "≤", "&": "and"}
_DIGITS = re.compile(r"[\d.,]+")
# Capitals tell some units apart: Mb and MB, mM and mm.
_CASED_UNIT = re.compile(r" ?(?:[kKmMGTµμn][A-Za-z]{1,2}|[MB])(?![A-Za-z])")
_COUNTED = ("count", "times", "pieces", "rounds", "sessions", "other", "steps", "minutes_or_points")
_COUNTER = re.compile("[个名位人次组下片粒家座种项场届倍点件条只台辆层章步分遍级所部本张枚元吨升]")


class Word(NamedTuple):
    text: str
    """Folded; for a quantity, its amount and measure."""
    stem: str
    start: int
    end: int
    measure: str | None = None
    """What a quantity measures: empty for a bare number, and none for any other word."""
    bounds: tuple[float, float] | None = None

    @property
    def is_quantity(self) -> bool:
        return self.measure is not None

    @property
    def spaceless(self) -> bool:
        """Whether this is one character of a script that does not mark its words."""
        return _SPACELESS.match(self.text) is not None

    @property
    def meaningful(self) -> bool:
        return self.text not in cues("function")


@cache
def _amounts() -> AmountFinder:
    """Words such as "circles" and 侧 stay words: in free text no two of them are the same unit."""
    units = {name: row for name, row in load_table("units").items() if row["measure"] not in _COUNTED}
    # So that 18 months are a year and a half.
    units["month"] = {**units["month"], "factor": str(365 / 12)}
    return AmountFinder(units, _COUNTER)


def read_words(text: str) -> list[Word]:
    folded = fold(text)
    words: list[Word] = []
    read_to = 0
    for quantity in [*_quantities(text, folded), Word("", "", len(text), len(text))]:
        # One character further, so that a hyphen can see the digit after it.
        for word in _WORD.finditer(folded, read_to, quantity.start + 1):
            if word.start() < quantity.start:
                spelling = _SAME_SIGNS.get(word[0], word[0][: quantity.start - word.start()])
                words.append(Word(spelling, stem(spelling), word.start(), min(word.end(), quantity.start)))
        words += [quantity] * bool(quantity.text)
        read_to = quantity.end
    return words


def _quantities(text: str, folded: str) -> Iterator[Word]:
    done = 0
    for start, end, parts in [*find_dates(folded), (len(folded), 0, [])]:
        for amount in _amounts().find(folded[done:start]):
            yield _quantity(amount, text, folded, done)
        for measure, value in parts:
            name = f"{value} {measure}".strip()
            yield Word(name, name, start, end, measure)
        done = end


def _quantity(amount: Amount, text: str, folded: str, offset: int) -> Word:
    start, end = amount.start + offset, amount.end + offset
    digits = _DIGITS.match(folded, start)
    unit = digits and _CASED_UNIT.match(text, digits.end())
    if digits and unit and not unit[0].islower():
        name = f"{digits[0]} {unit[0].strip()}"
        return Word(name, name, start, unit.end(), unit[0].strip())
    # 2.10 may be a section, and then it is not 2.1.
    is_exact = (
        amount.vague
        or amount.or_more
        or (not amount.measure and bool(_DIGITS.fullmatch(folded, start, end)) and "." in folded[start:end])
    )
    value = "-".join(dict.fromkeys(f"{one:.12g}" for one in (amount.low, amount.high)))
    name = folded[start:end] if is_exact else f"{'#' * amount.ordinal}{value} {amount.measure}".strip()
    return Word(name, name, start, end, amount.measure, None if is_exact else (amount.low, amount.high))


def terms(words: list[Word]) -> set[str]:
    """What a text is about: its meaningful words, and pairs of characters where words are unmarked."""
    found = set()
    for word, following in zip(words, [*words[1:], None], strict=False):
        if word.spaceless and following and following.spaceless and following.start == word.end:
            if word.meaningful or following.meaningful:
                found.add(word.stem + following.stem)
        elif word.meaningful and not word.spaceless:
            found.add(word.stem)
    return found
