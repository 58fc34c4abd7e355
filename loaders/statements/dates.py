"""Finds dates, so that 5 March 2019, 2019-03-05 and 2019年3月5日 compare equal."""

import re
from collections.abc import Iterator

from groundgraph.loaders.text.numerals import han_value

_MONTHS = "jan(?:uary)?|feb(?:ruary)?|mar(?:ch)?|apr(?:il)?|may|june?|july?|aug(?:ust)?|sep(?:t|tember)?"
_MONTHS += "|oct(?:ober)?|nov(?:ember)?|dec(?:ember)?"
_MONTH = rf"(?<![a-z])(?:{_MONTHS})(?![a-z])"
_HAN = "[一二三四五六七八九十]"
_DAY = r"(?:3[01]|[12]\d|0?[1-9])(?!\d)"
_YEAR = r"(?:[12]\d{3}|[一二][零〇一二三四五六七八九]{3})"
_NTH = "(?:st|nd|rd|th)?"
_DATE = re.compile(
    rf"(?<!\d)(?:(?P<year1>\d{{4}})[-/](?P<month1>1[0-2]|0?[1-9])[-/](?P<day1>{_DAY})"
    rf"|(?:(?P<year2>{_YEAR}) ?年 ?)?(?P<month2>1[0-2]|0?[1-9]|{_HAN}{{1,2}}) ?月份?"
    rf"(?: ?(?P<day2>{_DAY}|{_HAN}{{1,3}}) ?[日号])?"
    rf"|(?P<day3>{_DAY}){_NTH} (?:of )?(?P<month3>{_MONTH})(?:\.?,? (?P<year3>\d{{4}})(?!\d))?"
    rf"|(?P<month4>{_MONTH})\.?(?= \d)(?: (?P<day4>{_DAY}){_NTH})?(?:,? (?P<year4>\d{{4}})(?!\d))?"
    rf"|(?P<year5>{_YEAR}) ?年)"
)
_MEASURES = {"year": "", "month": "month", "day": "day"}


def find_dates(folded: str) -> Iterator[tuple[int, int, list[tuple[str, int]]]]:
    """Each date's span, and its year, month and day in turn. A year has no measure, like a bare number."""
    for date in _DATE.finditer(folded):
        parts = {name[:-1]: text for name, text in date.groupdict().items() if text}
        values = [
            (measure, _value(parts[name], name)) for name, measure in _MEASURES.items() if name in parts
        ]
        yield *date.span(), values


def _value(text: str, part: str) -> int:
    if text.isdecimal():
        return int(text)
    if text.isascii():
        return next(number for number, month in enumerate(_MONTHS.split("|"), 1) if text[:3] == month[:3])
    if part == "year":
        return int("".join(str(_value(digit, "")) for digit in text))
    return int((han_value(text) or (0,))[0])
