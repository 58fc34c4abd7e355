"""Text that was wrapped or escaped on its way reads like clean text, or else is left open."""

import html
import json
import random
import re
import textwrap

import pytest

ESCAPES = {
    "json": lambda text: json.dumps(text)[1:-1],
    "json in unicode": lambda text: json.dumps(text, ensure_ascii=False)[1:-1],
    "html": html.escape,
    "html in ascii": lambda text: html.escape(text).encode("ascii", "xmlcharrefreplace").decode(),
    "html in json": lambda text: json.dumps(html.escape(text))[1:-1],
}
# Ordinary prose, the exercise, and checks: (field, claimed value, support).
PROSE = {
    "english": (
        "Start with the glute bridge. Lie on your back and lift your hips. Do 3 sets of 12 repetitions, twice"
        " a day, and rest for 45 seconds between sets. Don't do more than 20 repetitions. Stop if you feel"
        " sharp pain or dizziness. Sit-ups are not recommended.",
        [
            ("Glute bridge", "repetitions", "12", "supported"),
            ("Glute bridge", "frequency", "twice a day", "supported"),
            ("Glute bridge", "rest", "90 seconds", "unsupported"),
            ("Glute bridge", "repetitions", "30", "contradicted"),
            ("Glute bridge", "stop_condition", "Keep going if you feel dizzy", "contradicted"),
            ("Sit-up", "action", "", "contradicted"),
        ],
    ),
    "chinese": (
        "建议先做臀桥，仰卧屈膝，慢慢抬起臀部。每组12次，做3组，组间休息45秒，每天2次。"
        "每组不要超过20次。如果出现头晕或者刺痛，应立即停止。不建议做仰卧起坐。",
        [
            ("臀桥", "repetitions", "12", "supported"),
            ("臀桥", "frequency", "每天2次", "supported"),
            ("臀桥", "rest", "90秒", "unsupported"),
            ("臀桥", "repetitions", "30", "contradicted"),
            ("臀桥", "stop_condition", "头晕也继续", "contradicted"),
            ("仰卧起坐", "action", "", "contradicted"),
        ],
    ),
}


def wrapped(text, width):
    """As an editor wraps: a heading or a table's row stays whole, and so does a word or a number."""

    def wrap(line):
        if line.startswith(("#", "|")):
            return line
        if line.isascii():
            return textwrap.fill(line, width, break_long_words=False)
        lines = [""]
        for piece in re.findall(r"[!-~]+|.", line):
            if len(lines[-1] + piece) > width:
                lines.append("")
            lines[-1] += piece
        return "\n".join(lines)

    return "\n".join(map(wrap, text.split("\n")))


def is_opposite(support, truth):
    return "uncertain" not in (support, truth) and (support == "supported") != (truth == "supported")


@pytest.mark.parametrize("language", PROSE)
def test_prose_reads_the_same_at_any_width(outcome_of, reason_for, language):
    text, checks = PROSE[language]
    differing = [
        (width, title, field, value, found)
        for width in [*range(8, 50), *range(50, len(text), 9), len(text)]
        for title, field, value, support in checks
        if (found := outcome_of(wrapped(text, width), title, field, value))
        != (support, reason_for(field, support), [] if support == "unsupported" else ["E1"])
    ]
    assert differing == []


def test_no_width_turns_an_answer_into_its_opposite(outcome_of, checks):
    turned = []
    for check in checks:
        text = check.passage["text"]
        widths = range(8, max(map(len, text.split("\n"))))
        for width in random.Random(check.name).sample(widths, min(3, len(widths))):
            passage = check.passage | {"text": wrapped(text, width)}
            support, *_ = outcome_of(passage, check.title, check.field, check.value)
            if is_opposite(support, check.support):
                turned.append((passage, check.title, check.field, check.value, support))
    assert turned == []


@pytest.mark.parametrize("escape", ESCAPES)
def test_escaping_changes_no_answer(outcome_of, checks, escape):
    cases = [(one.passage, one.title, one.field, one.value) for one in checks]
    cases += [({"text": text}, *check[:3]) for text, checks in PROSE.values() for check in checks]
    escaped = [({key: ESCAPES[escape](text) for key, text in case[0].items()}, case) for case in cases]
    changed = [(passage, case) for passage, case in escaped if passage != case[0]]
    assert changed
    for passage, case in changed:
        assert outcome_of(passage, *case[1:]) == outcome_of(*case), (passage, case)
