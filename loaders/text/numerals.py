"""The value of a number in digits, Chinese numerals or English words. It is read whole, or not at all."""

import re

Range = tuple[float, float]

_HAN_DIGITS = dict(zip("零一二三四五六七八九两〇", (*range(10), 2, 0), strict=True))
_HAN_PLACES = {"十": 10, "百": 100, "千": 1000}
_SCALES = {"千": 1e3, "万": 1e4, "亿": 1e8, "k": 1e3, "thousand": 1e3, "million": 1e6, "billion": 1e9}
_SMALL = "zero|one|two|three|four|five|six|seven|eight|nine|ten|eleven|twelve|thirteen|fourteen|fifteen"
_SMALL += "|sixteen|seventeen|eighteen|nineteen"
_TENS = "twenty|thirty|forty|fifty|sixty|seventy|eighty|ninety"
_ENGLISH = {word: value for value, word in enumerate(_SMALL.split("|"))}
_ENGLISH |= {word: 20 + 10 * place for place, word in enumerate(_TENS.split("|"))}
_MULTIPLIERS = {"dozen": 12, "hundred": 100}
_FRACTIONS = {"½": 0.5, "¼": 0.25, "¾": 0.75, "1/2": 0.5, "1/4": 0.25, "3/4": 0.75}
_OTHERS = {"a": 1, "an": 1, "once": 1, "twice": 2, "thrice": 3, "半": 0.5, "half": 0.5, "quarter": 0.25}
_OTHERS |= {"three quarters": 0.75, "third": 3, "fourth": 4}

_WORD = rf"(?:{_TENS}|{_SMALL}|hundred|thousand|million|billion|dozen)(?![a-z])"
_TIME = r"(?=(?:minute|hour|mile|kilo))"
DIGITS = (
    r"(?:\d{1,24}(?:[.,:]\d{1,12}|/(?!10(?!\d))\d{1,4}|[ ]\d{3}(?!\d)|[ ]\d/[24](?!\d)|[ ]?[½¼¾]){0,8}"
    r"|\.\d{1,4}|[½¼¾])\d*(?:[ ]?(?:千(?![克米卡])|[万亿]|(?:k|thousand|million|billion)(?![a-z]))){0,2}"
)
HAN = r"(?:[零〇一二两三四五六七八九十百万亿几数]|千(?![克米卡])|点(?=[零一二三四五六七八九](?!点))){1,16}|半"
# The "one" of "each one three times" stands alone, and is no part of the next number.
ENGLISH = rf"""
    (?:half|(?:a[ ]|one[ -])?quarter|three[ -]quarters)(?:[ ]of)?(?:[ ]an?)?[ -]{_TIME} | an?[ ]{_TIME}
  | (?:an?[ ])?(?:few|couple[ ]of|several)(?=[ ]) | (?:once|twice|thrice)(?![a-z])
  | (?<=every[ ])(?:third|fourth)(?=[ ]day)
  | (?<=each[ ])one(?![a-z]) | (?<=this[ ])one(?![a-z])
  | (?:a[ ](?=hundred|thousand|dozen))?{_WORD}
    (?:(?:[ -]|[ ]point[ ]|(?<=hundred)[ ]and[ ]|(?<=thousand)[ ]and[ ]){_WORD}){{0,8}}
"""
_SCALED = re.compile(rf"(.*?) ?({'|'.join(_SCALES)})")
_DECIMAL = re.compile(r"\d{0,24}\.?\d{1,12}")
_GROUPED = re.compile(r"[1-9]\d{0,2}(?:(?:,\d{3})+(?:\.\d+)?|(?: 000)+)")
_DECIMAL_COMMA = re.compile(r"\d{1,3},\d|\d,[27]5")
_MIXED = re.compile(rf"(?:(\d+) ?(?=[½¼¾])|(\d+) )?({'|'.join(_FRACTIONS)})")


def digits_value(text: str) -> Range | None:
    """None where it is ambiguous: "1 200", "10,15", "1:30", "5/7"."""
    if scaled := _SCALED.fullmatch(text):
        value = digits_value(scaled[1])
        return value and _point(value[0] * _SCALES[scaled[2]])
    if _DECIMAL.fullmatch(text) or _GROUPED.fullmatch(text):
        return _point(float(text.replace(",", "").replace(" ", "")))
    if _DECIMAL_COMMA.fullmatch(text):
        return _point(float(text.replace(",", ".")))
    mixed = _MIXED.fullmatch(text)
    return _point(int(mixed[1] or mixed[2] or 0) + _FRACTIONS[mixed[3]]) if mixed else None


def han_value(text: str) -> Range | None:
    """Two digits side by side are a range: 两三 is 2 to 3, and 二三十 is 20 to 30. 几十 is vague."""
    if text in ("半", "十几"):
        return (11, 19) if text == "十几" else _point(0.5)
    whole, point, decimals = text.partition("点")
    if "几" in text or "数" in text or (point and not (whole and set(decimals) <= _HAN_DIGITS.keys())):
        return None
    if point:
        return _point(_han_integer(whole) + float(f"0.{''.join(str(_HAN_DIGITS[d]) for d in decimals)}"))
    pairs = [at for at in range(len(text) - 1) if _HAN_DIGITS.get(text[at]) and _HAN_DIGITS.get(text[at + 1])]
    if not pairs:
        return _point(_han_integer(text))
    at = pairs[0]
    low, high = _han_integer(text[: at + 1] + text[at + 2 :]), _han_integer(text[:at] + text[at + 1 :])
    return (low, high) if len(pairs) == 1 and low < high else None


def _han_integer(text: str) -> float:
    total = section = digit = place = 0.0
    for char in text:
        if char in _HAN_PLACES:
            place = _HAN_PLACES[char]
            section, digit = section + (digit or 1) * place, 0
        elif char in _SCALES:
            place = _SCALES[char]
            total = (
                (total + section + digit or 1) * place if place > total else total + (section + digit) * place
            )
            section = digit = 0
        else:
            digit = _HAN_DIGITS[char]
    # 一百五 is 150, but 一百零五 is 105.
    return total + section + digit * (place / 10 if place > 10 and "零" not in text else 1)


def english_value(text: str) -> Range | None:
    words = [word for word in text.replace("-", " ").split() if word not in ("and", "of")]
    meant = " ".join(word for word in words if word not in ("a", "an")) or "a"
    if value := _OTHERS.get(meant.removeprefix("one ")):
        return _point(value)
    whole, _, decimals = meant.partition(" point ")
    digits = [_ENGLISH.get(word, 10) for word in decimals.split()]
    integer = _english_integer(whole.split())
    if integer is None or any(digit > 9 for digit in digits):
        return None
    return _point(integer + float(f"0.{''.join(map(str, digits))}0"))


def _english_integer(words: list[str]) -> float | None:
    total = section = 0.0
    room = 100  # The next word must be below this: "twenty five" is a number, and "two ten" is not.
    for word in words:
        if word in _MULTIPLIERS:
            section, room = (section or 1) * _MULTIPLIERS[word], 100
        elif word in _SCALES:
            total, section, room = total + (section or 1) * _SCALES[word], 0, 100
        elif _ENGLISH.get(word, 100) < room:
            section, room = section + _ENGLISH[word], 10 if _ENGLISH[word] >= 20 else 0
        else:
            return None
    return total + section


def _point(value: float) -> Range:
    return value, value
