"""Dates as people write them."""

import re
from contextlib import suppress
from datetime import UTC, date, datetime, time
from unicodedata import normalize

_CLOCK = re.compile(
    r"[T\s,]{1,3}(\d\d?):(\d\d(?::\d\d(?:\.\d+)?)?) ?([AP]M)? ?(?:UTC|GMT)?"
    r"(?:Z|([+-])(\d\d?)(?::?(\d\d))?)?(?: UTC)?(?= \d{4}$|$)",
    re.IGNORECASE,
)
# A weekday says nothing new; nor does the zone's name that JavaScript puts after its offset.
_IDLE = re.compile(
    r"^(?:mon|tues?|wed(?:nes)?|thu(?:rs?)?|fri|sat(?:ur)?|sun)(?:day)?\b[,.]? *"
    r"|\(?(?:星期|周|週)[一二三四五六日天]\)?| at(?= )|(?<=[+-]\d{4}) \(.*\)$",
    re.IGNORECASE,
)
_CHINESE_CLOCK = re.compile(
    r" *(凌晨|早上|上午|下午|晚上)? *(\d\d?)[时時点點:](?:(半)|(\d\d?)[分:]?(?:(\d\d?)秒?)?)?整?"
)
_ORDINAL = re.compile(r"(?<=\d)(?:st|nd|rd|th)\b")
_SEPARATORS = re.compile(r"[\s,./年月日号-]+")
_LAYOUTS = ("%Y %m %d", "%d %m %Y", "%m %d %Y", "%d %b %Y", "%d %B %Y", "%b %d %Y", "%B %d %Y", "%Y %b %d")
_LONGEST = 96


def to_moment(value: object) -> datetime:
    """A moment with a time zone: UTC if none is given, and midnight if no time is."""
    if isinstance(value, datetime):
        moment = value
    elif isinstance(value, date):
        moment = datetime.combine(value, time())
    else:
        moment = _parse(normalize("NFKC", str(value).strip()[:_LONGEST]))
    return moment if moment.tzinfo else moment.replace(tzinfo=UTC)


def _parse(text: str) -> datetime:
    if re.fullmatch(r"\d{10}(\.\d+)?|\d{13}", text):
        seconds = float(text)
        return datetime.fromtimestamp(seconds / 1000 if seconds > 1e11 else seconds, UTC)
    with suppress(ValueError):
        return datetime.fromisoformat(text)
    plain = _IDLE.sub("", text)
    if "年" in plain:
        plain = _CHINESE_CLOCK.sub(_in_digits, plain, count=1)
    clock = _CLOCK.search(plain)
    words = _SEPARATORS.sub(" ", _ORDINAL.sub("", _CLOCK.sub("", plain))).strip()
    days = set()
    for layout in _LAYOUTS:
        with suppress(ValueError):
            days.add(datetime.strptime(words, layout).date())
    if len(days) > 1:
        raise ValueError(f"{text!r} could be {' or '.join(map(str, sorted(days)))}; write the one you mean")
    with suppress(ValueError, KeyError):
        return datetime.combine(days.pop(), _time_of(clock) if clock else time())
    raise ValueError(f"{text!r} is not a date; write it like 2026-08-23 or 2026-08-23T10:00:00Z")


def _in_digits(clock: re.Match[str]) -> str:
    """下午3点半 as 15:30:00. 晚上12点 is left to be refused, since it may be either day."""
    part, hour, half, minute, second = clock.groups("")
    is_later = (part == "下午" and int(hour) < 12) or (part == "晚上" and int(hour) <= 12)
    hours = 0 if (part, hour) == ("凌晨", "12") else int(hour) + 12 * is_later
    return f" {hours}:{30 if half else int(minute or 0):02}:{int(second or 0):02}"


def _time_of(clock: re.Match[str]) -> time:
    hour, rest, half, sign, zone_hours, zone_minutes = clock.groups("")
    hours = int(hour) % 12 + 12 * (half.upper() == "PM") if half else int(hour)
    zone = f"{sign}{zone_hours:0>2}:{zone_minutes:0>2}" if sign else ""
    return time.fromisoformat(f"{hours:02}:{rest}{zone}")
