"""Statements and their figures, through the rules and the command line."""

import json

import pytest

from groundgraph import Grounder
from groundgraph.cli import main

SOURCES = [
    {"source_id": "s1", "evidence_text": "Owls hunt at night. The lamp weighs 2 kg."},
    {"source_id": "s2", "evidence_text": "Ferries leave hourly."},
    {"source_id": "s3", "evidence_text": "Bread needs yeast.", "status": "withdrawn"},
]
ANSWER = (
    "Owls hunt at night [1][2]. Ferries leave hourly. Bread needs yeast [3]. "
    "The lamp weighs 3 kg [1]. Owls are night hunters [1]. I don't know more."
)


@pytest.fixture(scope="module")
def check():
    return Grounder().check


def test_each_sentence_gets_its_own_verdict(check):
    claims = check({"answer": ANSWER, "sources": SOURCES}).claims
    assert [(claim.support, claim.reasons, claim.evidence_ids) for claim in claims] == [
        ("supported", ["statement_supported"], ["s1"]),
        ("unsupported", ["no_evidence"], []),
        ("invalid_provenance", ["source_not_admissible"], []),
        ("contradicted", ["statement_contradicted"], ["s1"]),
        ("uncertain", ["statement_uncertain"], []),
    ]
    assert ANSWER[slice(*claims[1].span)] == "Ferries leave hourly."


def test_the_four_figures_count_different_things(check):
    figures = check({"answer": ANSWER, "sources": SOURCES}).figures
    assert (figures.coverage, figures.valid_source, figures.retrieval, figures.entailment) == (
        0.8,
        0.8,
        0.4,
        0.25,
    )
    assert {name: (tally.met, tally.missed, tally.undecided) for name, tally in figures.tallies.items()} == {
        "coverage": (["c1", "c3", "c4", "c5"], ["c2"], []),
        "valid_source": (["c1", "c4", "c5"], ["c3"], []),
        "retrieval": (["c1", "c2"], ["c4"], ["c3", "c5"]),
        "entailment": (["c1"], ["c3", "c4"], ["c5"]),
    }
    assert figures.overcited == ["c1"]


def test_an_uncited_paraphrase_is_not_blamed_on_retrieval(check):
    report = check({"answer": "Ferries leave hourly [2]. Owls are night hunters.", "sources": SOURCES})
    assert [(note.note, note.evidence_ids) for note in report.claims[1].notes] == [
        ("resembles_uncited_evidence", ["s1"])
    ]
    assert report.figures.tallies["retrieval"].undecided == ["c2"]


def test_relevant_sources_count_only_if_admissible(check):
    figures = check(
        {"answer": ANSWER, "sources": SOURCES, "relevant_source_ids": ["s1", "s3", "s8", "s2"]}
    ).figures
    assert (figures.retrieval, figures.tallies["retrieval"].missed) == (0.5, ["s3", "s8"])


def test_an_answer_without_markers_has_no_coverage(check):
    report = check(
        {"response": "Owls hunt at night.", "retrieved_contexts": ["Bats fly.", "Owls hunt at night."]}
    )
    assert (report.verdict, report.claims[0].evidence_ids, report.claims[0].notes) == (
        "supported",
        ["s2"],
        [],
    )
    assert (report.figures.coverage, report.figures.valid_source, report.figures.entailment) == (
        None,
        None,
        1,
    )


def test_a_refusal_is_neither_supported_nor_scored(check):
    report = check({"answer": "I don't know.", "sources": SOURCES})
    assert report.verdict == "unavailable"
    assert report.figures.model_dump(exclude={"tallies", "overcited"}, exclude_none=True) == {}


@pytest.fixture
def runs(tmp_path):
    answers = {"long": ANSWER, "short": "Ferries leave hourly [2]."}
    lines = (
        json.dumps({"run_id": name, "answer": answer, "sources": SOURCES}) for name, answer in answers.items()
    )
    (tmp_path / "runs.jsonl").write_text("\n".join(lines))
    return tmp_path / "runs.jsonl"


def test_a_batch_adds_up_counts_not_shares(runs, tmp_path, capsys):
    assert main(["check", str(runs), "--figures", str(tmp_path / "figures.json")]) == 0
    figures = json.loads((tmp_path / "figures.json").read_text())
    assert (figures["entailment"], figures["tallies"]["entailment"]["met"]) == (0.4, ["long/c1", "short/c1"])
    assert "entailment 2/5" in capsys.readouterr().out


def test_the_figures_never_overwrite_an_input(runs):
    before = runs.read_bytes()
    assert (main(["check", str(runs), "--figures", str(runs)]), runs.read_bytes()) == (2, before)


@pytest.mark.parametrize(
    ("options", "message"),
    [
        (["--judge", "lokal"], "base URL"),
        (["--judge", "http://127.0.0.1:8080/v1"], "--judge-model"),
        (["--dry-run"], "need --judge"),
        (["--judge", "local", "--judge-max-calls", "3"], "needs --judge URL"),
    ],
)
def test_judge_options_that_do_not_fit_are_refused(runs, capsys, options, message):
    assert main(["check", str(runs), *options]) == 2
    assert message in capsys.readouterr().err


INLINE = "Side plank: hold for 20-30 seconds. Stop if you feel numbness.\nSquat: do 3 sets."
HEADED = "# Side plank\nHold for 20-30 seconds. Stop if you feel numbness.\n# Squat\nDo 3 sets."


@pytest.mark.parametrize("source", [INLINE, HEADED])
@pytest.mark.parametrize(
    ("answer", "support"),
    [
        ("## Side plank\nHold for 20-30 seconds.", "supported"),
        ("## Side plank\nStop if you feel numbness.", "supported"),
        ("Side plank: hold for 20-30 seconds.", "supported"),
        ("## Side plank\nHold for 90 seconds.", "contradicted"),
        ("## Side plank\nHold for 20 seconds.", "uncertain"),
        ("## Plank\nHold for 20-30 seconds.", "uncertain"),
        ("## Squat\nHold for 20-30 seconds.", "uncertain"),
        ("## Squat\nStop if you feel numbness.", "uncertain"),
        ("## Side plank\nDo 3 sets.", "uncertain"),
        ("Avoid: do 3 sets.", "uncertain"),
    ],
)
def test_a_heading_and_a_label_say_the_same(grounder, source, answer, support):
    [claim] = grounder.check({"answer": answer, "sources": [source]}).claims
    assert (claim.fields[0].field, claim.fields[0].support) == ("statement", support)
