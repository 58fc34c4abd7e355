"""The table of cues that need no source."""

import pytest

from groundgraph import Grounder
from groundgraph.curation.desk import Desk
from groundgraph.curation.differences import describe
from groundgraph.curation.workbook import workbook_bytes
from groundgraph.ontology.lexicon import Ontology
from groundgraph.ontology.tables import without_examples

CUE = "Wear sensible shoes."


@pytest.fixture(scope="module")
def run(make_run):
    return make_run("Plank: 3 sets.", "Plank", dosage={"sets": 3}, text=CUE)


def test_a_row_added_in_the_workbook_lets_its_cue_pass(built_in, book, imported, grounder, run):
    tables = {table: {} for table in built_in.tables} | {"harmless": built_in.tables["harmless"]}
    edited = book(workbook_bytes(built_in.ours, tables))
    cell = edited.cell("Harmless cues", None, "English name")
    cell.value = CUE.rstrip(".").lower()
    edition, problems = imported(edited.saved(), "terms.xlsx")
    assert [problem.code for problem in problems] == ["translation_missing"]
    assert describe(built_in.tables, edition.tables) == [
        "Harmless cues: wear sensible shoes (own_wear_sensible_shoes) is new."
    ]
    before, after = (
        grounder.check(run),
        Grounder(ontology=Ontology(without_examples(edition.tables))).check(run),
    )
    assert (before.verdict, before.claims[0].fields[-1].reason) == ("degraded", "technique_uncertain")
    assert (after.verdict, after.claims[0].unchecked) == ("supported", [CUE])


def test_a_cue_that_a_team_removes_needs_a_source_again(tmp_path, grounder, make_run):
    (tmp_path / "changes.csv").write_text(
        "table,id,operation,column,value\nharmless,move_with_care,remove,aliases_en,listen to your body\n"
    )
    run = make_run("Plank: 3 sets.", "Plank", text="Listen to your body.")
    assert grounder.check(run).claims[0].unchecked == ["Listen to your body."]
    assert Grounder(ontology=tmp_path).check(run).claims[0].fields[-1].reason == "technique_uncertain"


def test_an_open_instruction_is_a_gap_that_a_review_can_settle(grounder, run):
    desk = Desk(grounder)
    assert [(gap.kind, gap.phrase) for gap in desk.gaps([run])] == [("harmless", "Wear sensible shoes")]
    review = desk.review(b"phrase,means\nWear sensible shoes,harmless:move_with_care\n", "new.csv", [run])
    assert [(flip.before, flip.after) for flip in review.flips] == [("uncertain", "supported")]


def test_a_harmless_cue_can_be_looked_up(grounder):
    desk = Desk(grounder)
    assert "harmless:ask_a_clinician" in [one.term for one in desk.search("遵医嘱")]
    assert "遵医嘱" in desk.term("harmless:ask_a_clinician").aliases_zh
