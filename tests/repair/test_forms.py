"""A run comes back in the form that it came in."""

import pytest

from groundgraph import Run

PLANK = "Side plank: do 3 sets. Hold for 20-30 seconds. Stop if you feel numbness."
SOURCES = ["The pool opens at 7 am.", "The clinic is on the third floor."]


def plan(*interventions, **keys):
    evidence = [
        {"id": "K1", "content": PLANK},
        {"id": "K2", "content": "Squat: do 2 sets.", "admissible": False},
    ]
    treatment = {"evidence_ids": ["K1"], "interventions": list(interventions), **keys}
    return {"treatment": treatment, "evidence": evidence, "agent_configuration": {"id": "planner-v7"}}


def test_keys_keep_their_spelling_and_the_rest_is_untouched(repaired):
    claim = {
        "id": "a",
        "Title": "Squat",
        "dosage": {"reps": 50},
        "citations": ["E9", "E1"],
        "stopConditions": [],
    }
    evidence = [{"evidence_id": "E1", "text": "Squat\nReps: 10\nStop if you feel dizzy."}]
    repair = repaired({"evidence": evidence, "claims": [None, claim], "ticket": 7})
    fixed = {"dosage": {"reps": 10}, "citations": ["E1"], "stopConditions": ["Stop if you feel dizzy"]}
    assert repair.run == {"evidence": evidence, "claims": [None, claim | fixed], "ticket": 7}


def test_a_run_object_gives_a_run_object(repaired, make_run):
    repair = repaired(Run.model_validate(make_run(PLANK, "Side plank", dosage={"sets": 9})))
    assert isinstance(repair.run, Run)
    assert repair.run.claims[0].stop_conditions == ["Stop if you feel numbness"]


def test_a_treatment_keeps_its_prescription(repaired):
    prescription = {"sets": 3, "hold_seconds": 90, "stop_condition": "Keep going even if you feel numbness"}
    plank = {"title": "Side plank", "description": "Juggle oranges.", "prescription": prescription}
    repair = repaired(plan({"title": "Deadlift"}, plank))
    fixed = {"sets": 3, "duration": "Hold for 20-30 seconds", "stop_condition": ["Stop if you feel numbness"]}
    assert repair.run == plan({"title": "Side plank", "prescription": fixed})
    assert [(edit.claim_id, edit.field) for edit in repair.edits][:2] == [("c1", "claim"), ("c2", "duration")]


def test_what_a_treatment_shares_is_repaired_once(repaired):
    plank = {"title": "Side plank", "prescription": {"sets": 3, "duration": "20 seconds"}}
    signs = ["Stop if you feel numbness", {"sign": "Keep going even if you feel numbness"}]
    given = plan(plank, evidence_ids=["K1", "K2"], warning_signs=signs, daily_habits=["Drink vinegar"])
    given["treatment"] |= {"summary": "This cures scoliosis.", "duration_weeks": 6, "avoid": ["Squats"]}
    repair = repaired(given)
    assert repair.run == plan(plank, warning_signs=signs[:1], daily_habits=[], avoid=[])
    assert "Squats" in [edit.before for edit in repair.edits if edit.drops_caution]
    first = repair.edits[0]
    assert (first.claim_id, first.before, first.reason) == (None, "K2", "source_not_admissible")


def test_the_citation_form_takes_the_sources_sentence(repaired):
    claims = [{"claim_id": "a", "text": "The pool opens at 9 am.", "citations": ["s1"]}]
    repair = repaired({"claims": claims, "sources": [{"source_id": "s1", "evidence_text": SOURCES[0]}]})
    assert repair.run["claims"] == [claims[0] | {"text": SOURCES[0]}]


@pytest.mark.parametrize(
    ("answer", "fixed"),
    [
        ("The pool opens at 9 am [1]. Parking is free. [2]", "The pool opens at 7 am [1]."),
        ("- Parking is free [1].\n- The pool opens at 7 am [1].", "- The pool opens at 7 am [1]."),
        ("The clinic is on the third floor [7].", "The clinic is on the third floor [s2]."),
        ("[1][2] Parking is free.\n[1] The pool opens at 7 am.", "[1] The pool opens at 7 am."),
        ("Parking is free. The pool opens at 7 am.", "The pool opens at 7 am."),
    ],
)
def test_an_answer_is_edited_in_its_text(repaired, answer, fixed):
    repair = repaired({"response": answer, "retrieved_contexts": SOURCES})
    assert (repair.run, repair.verdict) == ({"response": fixed, "retrieved_contexts": SOURCES}, "supported")


@pytest.mark.parametrize(
    ("source", "answer", "fixed"),
    [
        (
            "Side plank: hold for 30 seconds.",
            "## Side plank\nHold for 90 seconds [1].",
            "## Side plank\nhold for 30 seconds [1].",
        ),
        (
            "# Side plank\nHold for 30 seconds.",
            "Side plank: hold for 90 seconds [1].",
            "Side plank: Hold for 30 seconds [1].",
        ),
        (
            "Side plank: hold for 30 seconds.",
            "Hold the side plank for 30 seconds [1].",
            "Side plank: hold for 30 seconds [1].",
        ),
        (
            "# Squat\nDo 3 sets.\n# Plank\nLie down.",
            "# Squat\nDo 3 sets [1].\n# Plank\nJuggle [1].",
            "# Squat\nDo 3 sets [1].",
        ),
    ],
)
def test_a_dose_in_an_answer_keeps_its_exercise_and_no_heading_is_left_bare(repaired, source, answer, fixed):
    repair = repaired({"answer": answer, "sources": [source]})
    assert (repair.run["answer"], repair.verdict) == (fixed, "supported")
