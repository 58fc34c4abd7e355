"""A number that is spelt out is read as itself, and an ambiguous one is never read in part."""

import random

import pytest

from groundgraph.loaders.text.numerals import digits_value, english_value, han_value

SMALL = "zero one two three four five six seven eight nine ten eleven twelve thirteen fourteen fifteen"
SMALL = f"{SMALL} sixteen seventeen eighteen nineteen".split()
TENS = ["twenty", "thirty", "forty", "fifty", "sixty", "seventy", "eighty", "ninety"]


def in_chinese(number):
    text = "".join(
        "零" if digit == "0" else "零一二三四五六七八九"[int(digit)] + unit
        for digit, unit in zip(f"{number:04}", ("千", "百", "十", ""), strict=True)
    )
    text = text.strip("零").replace("零零", "零")
    return text[1:] if text.startswith("一十") else text


def in_english(number):
    for size, name in ((1000, "thousand"), (100, "hundred")):
        if number >= size:
            head, rest = divmod(number, size)
            tail = f" {'and ' * (rest < 100)}{in_english(rest)}" if rest else ""
            return f"{SMALL[head]} {name}{tail}"
    if number < 20:
        return SMALL[number]
    return TENS[number // 10 - 2] + f"-{SMALL[number % 10]}" * bool(number % 10)


# How 1 to 9999 is written, what reads it, and a sentence for it.
SPELLINGS = {
    "chinese": (in_chinese, han_value, "臀桥：每组{}次。"),
    "english": (in_english, english_value, "Glute bridge: {} repetitions."),
    "grouped": ("{:,}".format, digits_value, "Glute bridge: {} repetitions."),
}


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_every_number_survives_being_written(spelling):
    write, read, _ = SPELLINGS[spelling]
    assert [number for number in range(1, 10_000) if read(write(number)) != (number, number)] == []


@pytest.mark.parametrize("spelling", SPELLINGS)
def test_a_written_number_supports_itself_and_not_its_neighbour(outcome_of, spelling):
    write, _, sentence = SPELLINGS[spelling]
    dice = random.Random(spelling)
    for number in dice.sample(range(2, 120), 20) + dice.sample(range(120, 10_000), 20):
        text = sentence.format(write(number))
        found = [outcome_of(text, "Glute bridge", "repetitions", claimed) for claimed in (number, number + 1)]
        assert found == [
            ("supported", "dose_supported", ["E1"]),
            ("unsupported", "dose_not_supported", []),
        ], text


@pytest.mark.parametrize(
    ("written", "parts"),
    [
        ("Glute bridge: 1 200 reps.", (200,)),
        ("Glute bridge: 10,15 reps.", (10, 15)),
        ("Glute bridge: 5/7 reps.", (5, 7)),
        ("Glute bridge: two ten reps.", (2, 10, 12)),
        ("Glute bridge: a few dozen reps.", (12,)),
        ("臀桥：每组几十次。", (10,)),
        ("臀桥：每组数百次。", (100,)),
    ],
)
def test_no_part_of_an_ambiguous_number_is_a_dose(outcome_of, written, parts):
    for part in parts:
        assert outcome_of(written, "Glute bridge", "repetitions", part)[:2] == ("uncertain", "dose_uncertain")
