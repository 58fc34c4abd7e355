"""Numbers with their units, with ranges (30秒至1分钟) and sums (a minute and a half) as one amount."""

import re
from collections.abc import Iterator, Mapping

from msgspec import Struct

from groundgraph.loaders.text import numerals
from groundgraph.ontology.spelling import fold
from groundgraph.ontology.tables import Row, phrases

_OPENING = re.compile(
    r"[-.\d½¼¾零〇一二两三四五六七八九十百千万几数半第acefhnoqstz]"
    rf"(?:(?<![a-z])|(?<![a-z].)(?<=(?=count|{numerals.ENGLISH}).))",
    re.VERBOSE,
)
# These are lost within their amount, so none of them may set a condition or make it harder.
_ADJECTIVES = (
    "deep|slow|full|work|working|waking|smooth|gentle|controlled|short|long|small|easy"
    "|good|perfect|clean|complete|slow,[ ]deep|relaxed"
)
_RANGE_LINK = re.compile(r" {0,2}(?:--?|~~?|到|至|或|to|or|-to-) {0,2}")
_SUM_LINK = re.compile(r" ?(?:and |零|又)?")
_NUMBERING = re.compile(r"(?<!ch )(?<!ry )(?<!is )(?<!he )(?:week|day|phase|stage|exercise|step|level) $")
_RATIO = re.compile(r"[1-9]:[1-9]")
_PARTS = {"个半": 0.5, "半": 0.5, "半钟": 0.5, "half": 0.5, "quarter": 0.25}
# Everyday words that only look like amounts: "a moment", "very", "a set of".
_IDIOMS = re.compile(
    "一[下套点种度场节回侧边个步指式级层]|十分|万一|[两三四]个|两[侧边点]|半[圈步]|一圈|数[组次日]"
)
_WHOLE_NUMBERS = frozenset({"sets", "count", "times", "rounds", "pieces"})


class Amount(Struct, gc=False):
    start: int
    end: int
    low: float
    high: float
    measure: str = ""
    """Empty for a bare number."""
    factor: float = 1
    """The size of the unit as written. `low` and `high` are already multiplied by it."""
    ordinal: bool = False
    vague: bool = False
    """The number could not be read whole, so `low` and `high` mean nothing."""
    or_more: bool = False


class AmountFinder:
    def __init__(self, units: Mapping[str, Row], counter: re.Pattern[str] | None = None) -> None:
        """A Chinese numeral is an amount only before a unit, or before what `counter` matches."""
        self._counter = counter
        self._units = {
            fold(phrase): (row["measure"], float(row["factor"]))
            for row in units.values()
            for phrase in phrases(row)
        }
        spellings = "|".join(
            re.escape(unit) + ("(?![a-z0-9])" if unit[-1].isdigit() else "(?![a-z])" * unit[-1].isalpha())
            if unit[-1].isascii()
            else re.escape(unit)
            for unit in sorted(self._units, key=len, reverse=True)
        )
        self._pattern = re.compile(
            rf"""(?:(?P<nth>第[ ]?)|(?P<percent>百分之)|(?P<count>count[ ]of[ ])
                             |(?<![^\s(:])(?<!\d[ ])(?P<minus>-)(?=\d))?
                 (?:(?<![\d.])(?P<digits>{numerals.DIGITS})(?P<th>(?:st|nd|rd|th)(?![a-z]))?
                   |(?P<han>{numerals.HAN}) |(?<![a-z])(?P<english>{numerals.ENGLISH}))
                 (?:(?:[ ]and[ ]a[ ]|(?=个半))(?P<part>half|quarter|个半))?
                 (?:(?:(?P<plus>\+|[ ]or[ ]more)|(?P<odd>[多余来])|(?<=½)[ ]an?)?[ \-*]{{0,3}}
                    (?:(?:{_ADJECTIVES})[ ]){{0,2}}(?P<unit>{spellings})
                    (?:(?:[ ]and[ ]a[ ]|(?=半))(?P<part_after>half|quarter|半钟?(?![蹲跪卧躺坐])))?
                   |(?P<mark>(?<=\d)['"\#′]))?""",
            re.VERBOSE,
        )

    def find(self, text: str) -> list[Amount]:
        """The amounts in folded text."""
        found: list[Amount] = []
        spelled = set()
        for match in self._matches(text):
            amount = self._amount(match)
            if not (found and _join(found[-1], amount, text)):
                found.append(amount)
                if not (match["digits"] or (self._counter and self._counter.match(text, match.end()))):
                    spelled.add(amount.start)
        if spelled:
            found = [amount for amount in found if amount.start not in spelled or _is_meant(amount, text)]
        for amount in found:
            amount.low, amount.high = (
                round(amount.low * amount.factor, 6),
                round(amount.high * amount.factor, 6),
            )
            amount.vague |= amount.measure in _WHOLE_NUMBERS and bool(amount.low % 1 or amount.high % 1)
        return found

    def _matches(self, text: str) -> Iterator[re.Match[str]]:
        """The long pattern is tried only where an amount could open."""
        done = 0
        for opening in _OPENING.finditer(text):
            if opening.start() >= done and (match := self._pattern.match(text, opening.start())):
                done = match.end()
                yield match

    def _amount(self, match: re.Match[str]) -> Amount:
        nth, percent, count, minus, digits, th, han, english, part, plus, odd, unit, part_after, mark = (
            match.groups()
        )
        if digits:
            value = (
                (float(digits),) * 2
                if digits.isdecimal() and len(digits) < 16
                else numerals.digits_value(digits)
            )
        else:
            value = numerals.han_value(han) if han else numerals.english_value(english)
        measure, factor = self._units[unit] if unit else ("seconds" if count else "", 1.0)
        if percent or english in ("once", "twice", "thrice"):
            measure = "percent" if percent else "times"
        if digits and _RATIO.fullmatch(digits) and not unit:
            measure, value = "other", (int(digits[0]) / int(digits[2]),) * 2
        if unit == "分" and match.string.startswith("之", match.end()):
            # 三分之一 is a share of something else, and no three minutes.
            measure, value = "other", None
        if part_after and measure == "minutes_or_points":
            measure, factor = "seconds", 60
        extra, sign = _PARTS.get(part or part_after, 0), -1 if minus else 1
        low, high = value or (0, 0)
        # A quotation mark after a number may close a string, or mean inches or seconds.
        is_mark = bool(mark) and (mark in "#′" or mark not in match.string[: match.start()])
        return Amount(
            match.start(),
            match.end() - (bool(mark) and not is_mark),
            sign * low + extra,
            high + extra if not minus else -high,
            measure,
            factor,
            bool(nth or th),
            value is None or bool(odd) or is_mark,
            bool(plus),
        )


def _join(first: Amount, second: Amount, text: str) -> bool:
    """Extend `first` over a range or a sum, if the two form one."""
    if second.start - first.end > 8:
        return False
    link, before = text[first.end : second.start], text[max(0, first.start - 14) : first.start]
    if first.measure == "minutes_or_points" and second.measure == "seconds":
        first.measure, first.factor = "seconds", 60
    is_range = _RANGE_LINK.fullmatch(link) or (link == " and " and before.endswith("between "))
    if is_range and first.low == first.high and first.measure in ("", second.measure):
        low = first.low * first.factor / second.factor if first.measure else first.low
        if ((first.measure or text.startswith(("once", "twice"), second.start)) and low >= second.high) or (
            second.measure and _NUMBERING.search(before)
        ):
            return False
        first.low, first.high, first.measure, first.factor = low, second.high, second.measure, second.factor
    elif (
        first.measure == second.measure == "seconds"
        and first.factor > second.factor
        and _SUM_LINK.fullmatch(link)
    ):
        first.low = first.high = first.low + second.low * second.factor / first.factor
        first.vague |= second.low != second.high
    else:
        return False
    first.end, first.vague, first.or_more = second.end, first.vague or second.vague, second.or_more
    return True


def _is_meant(amount: Amount, text: str) -> bool:
    """Whether a number in words is an amount. 一起 and "this one" are none."""
    written, before = text[amount.start : amount.end], text[max(0, amount.start - 8) : amount.start]
    if amount.ordinal or (amount.end - amount.start == len(text.strip()) and not amount.vague):
        return True
    if written == "once":
        return not _ONCE_AS_WHEN.match(text, amount.end)
    if written.endswith("练") and text.startswith("习", amount.end):
        return False
    if amount.measure:
        is_counted = before.endswith(("每组", "做")) and written[-1] == "个"
        return is_counted or before.endswith(("小时", "每天", "每日")) or not _IDIOMS.fullmatch(written)
    if written == "one" or not written.isascii():
        return before.endswith((": ", "sets of ", "week ", "phase ", "stage ", "day "))
    return not amount.vague or not any(word in written for word in ("few", "couple", "several"))


_ONCE_AS_WHEN = re.compile(
    r" (?!an? (?:day|week|month|hour)|per|every|each|daily|weekly|or|to|in|for|on|and)"
)
