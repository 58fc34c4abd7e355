"""A table passes over a pattern only where it could not have matched."""

from unittest.mock import patch

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from groundgraph.loaders.text.patterns import PATTERNS, Alphabet, Pattern, PatternTable
from groundgraph.loaders.text.tokens import Token, Words
from groundgraph.ontology.lexicon import Entry


def unlisted(source):
    with patch.dict(PATTERNS):
        return Pattern("on_trial", source, "")


@pytest.mark.parametrize(
    ("source", "expected"),
    [
        ("a [b c -d]+ {name: e{1,2}}", ["a", "bc", "e"]),
        ("a? b* c{0,3} (d e)? [^f] .", []),
        ("a b | [c d] e", ["ae"]),
        ("a | $", []),
        ("(?= a) (?<= b) (?! c) (?<! d)", ["a", "b"]),
    ],
)
def test_only_what_every_match_has_is_needed(source, expected):
    assert ["".join(sorted(need)) for need in unlisted(source).needs] == expected


FORMS = [
    "{} {}",
    "({} | {})",
    "({})? {}",
    "({})*? {}",
    "({})+ {}",
    "({}){{0,2}} {}",
    "(?= {}) {}",
    "(?! {}) {}",
]
sources = st.recursive(
    st.sampled_from(["a", "b", "c", "[a b]", "[b -c]", "[^a]", ".", "$", "(?<! a)", "(?<= b)"]),
    lambda inner: st.builds(str.format, st.sampled_from(FORMS), inner, inner),
    max_leaves=5,
)


@settings(max_examples=500, derandomize=True, deadline=None)
@given(sources, st.lists(st.frozensets(st.sampled_from("abc")), max_size=4))
def test_a_pattern_that_matches_is_never_passed_over(source, tag_sets):
    alphabet, pattern = Alphabet(), unlisted(source)
    words = Words.of([Token(0, 0, tags, alphabet.symbol(tags), "", Entry()) for tags in tag_sets], alphabet)
    assert PatternTable([("it", pattern)]).fitting(words) or not pattern.search(words)
