from decimal import Decimal

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from groundgraph.loaders.statements.words import read_words
from groundgraph.loaders.text.sentences import split_clauses, split_sentences

PROSE = st.text(" \n.。,，:?!-#*1059半个月年小时百万aA[]'%", max_size=60) | st.text(max_size=40)


@pytest.mark.parametrize(
    ("text", "sentences"),
    [
        (
            "Dr. J. Roe came. He took 2.5 g. Then he left!",
            ["Dr. J. Roe came.", "He took 2.5 g.", "Then he left!"],
        ),
        ("周一闭馆。“周二呢？”照常开放", ["周一闭馆。", "“周二呢？”", "照常开放"]),
        ("## Hours\n1. Opens at nine\n- Shuts at five", ["Hours", "Opens at nine", "Shuts at five"]),
        ("It is not true that\nbats are blind.", ["It is not true that\nbats are blind."]),
        ("Take vitamin D. Walk daily.", ["Take vitamin D.", "Walk daily."]),
        ("Use a band, e.g. a red one. See No. 5.", ["Use a band, e.g. a red one.", "See No. 5."]),
        ("-5 is cold", ["-5 is cold"]),
        (" ... \n", []),
    ],
)
def test_sentences(text, sentences):
    assert [text[start:end] for start, end in split_sentences(text)] == sentences


def test_a_comma_in_a_number_or_date_ends_no_clause():
    text = "On May 5, 2020, 1,200 came at 9:30; all stayed"
    assert [text[start:end] for start, end in split_clauses(text)][-1] == "all stayed"
    assert len(split_clauses(text)) == 2


@pytest.mark.parametrize(
    "spellings",
    [
        ["半小时", "30 minutes", "half an hour", "三十分钟", "0.5 hours", "1800 seconds"],
        ["一年半", "18 months", "十八个月", "1.5 years"],
        ["2.4 million", "2,400,000", "240万", "two million four hundred thousand"],
        ["500 mg", "0.5 g", "五百毫克"],
        ["百分之七十八", "78%", "seventy-eight percent", "７８％"],
        ["2019年3月5日", "March 5, 2019", "5th of March 2019", "2019-03-05", "二〇一九年三月五日"],
        ["3千米", "三公里", "3000 metres"],
        ["一百五十元", "150元"],
    ],
)
def test_one_amount_reads_alike_in_every_spelling(spellings):
    readings = {tuple(word.text for word in read_words(spelling)) for spelling in spellings}
    assert len(readings) == 1
    assert all(word.is_quantity or word.text == "元" for word in read_words(spellings[0]))


@pytest.mark.parametrize("text", ["一起", "股四头肌", "you may go", "千万别"])
def test_words_that_only_look_like_amounts(text):
    assert not any(word.is_quantity for word in read_words(text))


def test_two_or_three_is_a_range():
    assert read_words("两三次")[0].text == read_words("2-3次")[0].text == "2-3"


@settings(max_examples=200, derandomize=True, deadline=None)
@given(PROSE)
def test_spans_are_ordered_and_inside_the_text(text):
    for spans in (split_sentences(text), split_clauses(text)):
        edges = [edge for span in spans for edge in span]
        assert edges == sorted(edges)
        assert all(text[start:end] == text[start:end].strip() != "" for start, end in spans)
    assert all(0 <= word.start < word.end <= len(text) for word in read_words(text))


@settings(max_examples=100, derandomize=True, deadline=None)
@given(st.integers(0, 10**12))
def test_digits_keep_their_value(number):
    [word] = read_words(f"{number:,}")
    assert Decimal(word.text) == number
