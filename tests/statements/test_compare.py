import json
from pathlib import Path

import pytest

from groundgraph.loaders.statements.compare import compare_statement
from groundgraph.models.run import Evidence

PAIRS = sorted((Path(__file__).parents[2] / "benchmarks/cases").glob("statement-pairs*.jsonl"))


def relation(claim, text, **more):
    found = compare_statement(claim, [Evidence(evidence_id="s1", text=text, **more)])
    for observation in found:
        quote = observation.quote
        assert (more[quote.part] if quote.part else text)[quote.start : quote.end] == quote.text
    return found[0].relation if found else None


@pytest.mark.parametrize(
    ("claim", "text"),
    [
        ("The pool shuts at five.", "We open at nine. The pool shuts at five."),
        ("However, the POOL shuts at 5", "The pool shuts at five."),
        ("此外，图书馆周一闭馆。", "圖書館週一閉館。"),
        ("The walk takes half an hour.", "The walk takes 30 minutes."),
        ("The hall opened on 5 March 2019.", "The hall opened on March 5, 2019."),
        ("The hall has a stage.", "The hall has a stage, and it seats ninety."),
        (
            "Bats see well.",
            "## Myths\n\n- Owls are wise.\n- Mice love cheese.\n\n## Facts\n\nOwls hunt. Bats see well.",
        ),
    ],
)
def test_restates(claim, text):
    assert relation(claim, text) == "restates"


@pytest.mark.parametrize(
    ("claim", "text"),
    [
        ("The gel stains cloth.", "The gel does not stain cloth."),
        ("该药会引起嗜睡。", "该药不会引起嗜睡。"),
        ("The dose is 50 mg.", "The dose is 5 mg."),
        ("The walk takes 30 hours.", "The walk takes 30 minutes."),
        ("The pool is open on Sundays.", "The pool is closed on Sundays."),
    ],
)
def test_opposes(claim, text):
    assert relation(claim, text) == "opposes"


@pytest.mark.parametrize(
    "text",
    [
        "It is a myth that garlic cures colds.",
        "Garlic cures colds?",
        "Garlic cures colds. That is false.",
        "Garlic cures colds. Or so my aunt says.",
        "Here is a common misconception. Garlic cures colds.",
        "Common myths:\n- Cold air makes you ill.\n- Milk thickens phlegm.\n- Garlic cures colds.",
        "# Myths\n\n## Food\n\nMilk is bad.\n\nGarlic cures colds.",
        "If you are a mouse:\n- Garlic cures colds.",
        "In mice, garlic cures colds.",
        "Garlic cures colds, unless they are viral.",
        "Garlic cures colds, says its seller.",
        "Garlic cures colds, and that is not so.",
        "❌ Garlic cures colds.",
        '"Garlic cures colds." The advert was banned.',
        "Colds cure garlic.",
        "Garlic may cure colds.",
        "Garlic cures colds. Garlic does not cure colds.",
        "大蒜能治感冒。",
    ],
)
def test_the_same_words_are_not_always_an_assertion(text):
    assert relation("Garlic cures colds.", text) == "resembles"


def test_a_title_can_disown_the_text():
    assert relation("Garlic cures colds.", "Garlic cures colds.", title="Ten health myths") == "resembles"


@pytest.mark.parametrize(
    ("claim", "text"),
    [
        ("Some gels stain.", "Some gels do not stain."),
        ("It holds over 50 seats.", "It holds over 60 seats."),
        ("Sales were 5 million in 2019.", "Sales were 5 million in 2020."),
        ("The dose is 5².", "The dose is 5."),
    ],
)
def test_a_difference_that_settles_nothing_is_left_open(claim, text):
    assert relation(claim, text) == "resembles"


def test_another_subject_gives_no_observation():
    assert relation("Garlic cures colds.", "The ferry leaves at nine.") is None


@pytest.mark.parametrize(
    ("claim", "text"),
    [("Garlic cures colds.", "~~Garlic cures colds.~~"), ("It was 5 degrees.", "It was -5 degrees.")],
)
def test_struck_out_words_and_another_number_are_no_evidence(claim, text):
    assert relation(claim, text) is None


def test_long_evidence_is_searched_to_its_end():
    text = "The ferry leaves at nine. " * 3000 + "Garlic cures colds."
    assert relation("Garlic cures colds.", text) == "restates"


def test_no_minimal_pair_is_settled_wrongly():
    cases = [json.loads(line) for path in PAIRS for line in path.read_text("utf-8").splitlines()]
    assert len(cases) >= 200
    for case in cases:
        found = relation(case["claims"][0]["text"], case["sources"][0]["evidence_text"])
        assert found != ("opposes" if case["label"] == "supported" else "restates"), case["id"]
