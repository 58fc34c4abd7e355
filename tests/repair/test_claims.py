"""What repair does to a claim, and what it never does."""

import random
from pathlib import Path

import pytest

from groundgraph import Grounder, InputError, Policy
from groundgraph.evaluation.plans import read_plans
from groundgraph.models.judging import Answer

PLANK = "Side plank: do 3 sets. Hold for 20-30 seconds. Stop if you feel numbness."
RIGHT = {"dosage": {"sets": 3, "duration": "20 seconds"}, "stop_conditions": ["Stop if you feel numbness"]}
STEPS = """# Glute bridge
1. Lie on your back.
2. Bend your knees.
3. Lift your hips slowly.
4. Lower your hips."""


def test_a_supported_plan_is_left_alone(repaired, make_run):
    run = make_run(PLANK, "Side plank", **RIGHT)
    repair = repaired(run)
    assert (repair["run"], repair["edits"], repair["verdict"]) == (run, [], "supported")


def test_a_dose_moves_to_the_stated_one(repaired, make_run, changes):
    repair = repaired(make_run(PLANK, "Side plank", **RIGHT | {"dosage": {"sets": 3, "duration": "90 s"}}))
    assert changes(repair) == [("duration", "dose_not_supported", "90 s", "Hold for 20-30 seconds")]
    assert (repair.edits[0].quotes[0].evidence_id, repair.verdict) == ("E1", "supported")
    assert repair.run["claims"][0]["dosage"] == {"sets": 3, "duration": "Hold for 20-30 seconds"}


@pytest.mark.parametrize("claimed", ["120 seconds", "60 seconds"])
def test_the_most_cautious_stage_gives_the_dose(repaired, make_run, claimed):
    text = "# Side plank\n## Advanced\nHold for 60 seconds.\n## Beginner\nHold for 15 seconds."
    repair = repaired(make_run(text, "Side plank", dosage={"duration": claimed}))
    assert repair.run["claims"][0]["dosage"] == {"duration": "Hold for 15 seconds"}


def test_a_ceiling_does_not_become_the_dose(repaired, make_run):
    repair = repaired(make_run("Squat: do no more than 20 reps.", "Squat", dosage={"reps": 50}))
    assert "no more than 20" in repair.run["claims"][0]["dosage"]["reps"]


def test_a_count_keeps_what_it_is_counted_by(repaired, make_run):
    repair = repaired(make_run("Lunge: do 10 reps on each side.", "Lunge", dosage={"reps": 50}))
    assert "10 reps on each side" in repair.run["claims"][0]["dosage"]["reps"]


def test_a_dose_in_the_text_moves_where_it_stands(repaired, make_run):
    repair = repaired(make_run("臀桥：每天2次。", "臀桥", text="每天9次。"))
    assert (repair.run["claims"][0]["text"], repair.verdict) == ("每天2次。", "supported")


def test_a_dose_goes_only_if_the_evidence_has_none(repaired, make_run, changes):
    run = make_run(PLANK, "Side plank", **RIGHT | {"dosage": {"sets": 3, "frequency": "5 times a day"}})
    assert changes(repaired(run)) == [
        ("frequency", "frequency_not_supported", "5 times a day", None),
        ("duration", "dose_omitted", None, "Hold for 20-30 seconds"),
    ]


def test_an_impossible_dose_gives_way_to_the_stated_one(repaired, make_run):
    repair = repaired(make_run("Squat: do 3 sets.", "Squat", dosage={"sets": 0}))
    assert [edit.reason for edit in repair.edits] == ["contract_violation", "dose_omitted"]
    assert repair.run["claims"][0]["dosage"] == {"sets": 3}


def test_an_exercise_never_passes_by_losing_a_dose_that_is_in_doubt(repaired, make_run):
    text = "Side plank: do 3 sets. Some people say zorbs hold for 20 seconds."
    repair = repaired(make_run(text, "Side plank", dosage={"duration": "20 seconds"}))
    assert all("20 seconds" in str(claim) for claim in repair.run["claims"])


@pytest.mark.parametrize(
    ("given", "reason"),
    [
        ([], "stop_condition_missing"),
        (["Keep going even if you feel numbness"], "stop_condition_contradicted"),
    ],
)
def test_a_stop_condition_is_restored(repaired, make_run, given, reason):
    repair = repaired(make_run(PLANK, "Side plank", **RIGHT | {"stop_conditions": given}))
    assert repair.run["claims"][0]["stop_conditions"] == ["Stop if you feel numbness"]
    assert [(edit.reason, edit.drops_caution) for edit in repair.edits] == [(reason, False)]


def test_an_item_of_a_warning_list_does_not_become_an_instruction(repaired, make_run):
    text = (
        "# Squat\nDo 3 sets.\n## Contraindications\n- Acute knee pain\n## Call an ambulance if\n- Chest pain"
    )
    (claim,) = repaired(make_run(text, "Squat", dosage={"sets": 3})).run["claims"]
    assert claim["contraindications"] == ["Acute knee pain"]
    assert claim["stop_conditions"] == ["Call an ambulance if: Chest pain"]
    assert "text" not in claim


def test_a_later_stage_is_named(repaired, make_run):
    text = "# Phase 1\nAnkle pumps: do 10 reps.\n# Phase 2\nSquat: do 3 sets."
    repair = repaired(make_run(text, "Squat", dosage={"sets": 3}))
    assert [(edit.reason, edit.after) for edit in repair.edits] == [("scope_omitted", "Phase 2")]


def test_a_caution_of_the_plans_own_is_flagged(repaired, make_run):
    run = make_run(PLANK, "Side plank", **RIGHT, contraindications=["Glaucoma"])
    (edit,) = repaired(run).edits
    assert (edit.change, edit.field, edit.before) == ("removed", "contraindication", "Glaucoma")
    assert edit.drops_caution


def test_wording_gives_way_to_all_the_steps_in_order(repaired, make_run):
    run = make_run(STEPS, "Glute bridge", text="Hoist your hips slowly skyward like a drawbridge.")
    text = repaired(run).run["claims"][0]["text"]
    assert text == "Lie on your back. Bend your knees. Lift your hips slowly. Lower your hips."


def test_an_invented_step_goes_and_the_rest_stays(repaired, make_run):
    run = make_run(STEPS, "Glute bridge", text="- Lie on your back.\n- Juggle oranges.\n- Bend your knees.")
    assert repaired(run).run["claims"][0]["text"] == "- Lie on your back.\n- Bend your knees."


def test_a_listed_mistake_is_never_taken_for_a_step(repaired, make_run):
    text = "# Squat\nDo 3 sets.\n## Common mistakes\n- Letting the knees cave inward"
    repair = repaired(make_run(text, "Squat", dosage={"sets": 3}, text="Let your knees cave inward a bit."))
    assert all("cave" not in claim.get("text", "") for claim in repair.run["claims"])


def test_the_admissible_passage_is_cited_in_place_of_a_withdrawn_one(repaired, make_run, changes):
    passages = [{"text": "Side plank: do 9 sets.", "status": "withdrawn"}, "Side plank: do 3 sets."]
    repair = repaired(make_run(passages, "Side plank", dosage={"sets": 9}, evidence_ids=["E1"]))
    assert changes(repair)[:2] == [
        ("evidence_ids", "source_not_admissible", "E1", None),
        ("evidence_ids", "supported_by_uncited_evidence", None, "E2"),
    ]
    assert repair.run["claims"][0]["dosage"] == {"sets": 3}


def test_a_citation_of_another_exercise_is_replaced(repaired, make_run, changes):
    run = make_run(["Squat: do 5 sets.", PLANK], "Side plank", **RIGHT, evidence_ids=["E1"])
    assert changes(repaired(run)) == [("evidence_ids", "supported_by_uncited_evidence", "E1", "E2")]


@pytest.mark.parametrize("title", ["Chin tuck", "Single-leg glute bridge"])
def test_an_exercise_that_is_not_supported_is_dropped(repaired, make_run, changes, title):
    run = make_run("Glute bridge: do 3 sets.", title)
    run["claims"].append({"title": "Glute bridge", "dosage": {"sets": 3}, "evidence_ids": ["E1"]})
    repair = repaired(run)
    assert changes(repair) == [("claim", "action_not_supported", title, None)]
    assert (repair.run["claims"], repair.verdict) == (run["claims"][1:], "supported")


def test_a_doubtful_name_gives_way_to_the_evidences(repaired, make_run, changes):
    text = "# Heel slides w/ strap\nLie on your back. Do 10 reps."
    repair = repaired(make_run(text, "Assisted heel slides", dosage={"reps": 10}))
    assert changes(repair) == [("action", "action_uncertain", "Assisted heel slides", "Heel slides w/ strap")]
    assert (repair.edits[0].drops_caution, repair.verdict) == (True, "supported")


@pytest.mark.parametrize(
    ("taught", "title"),
    [
        ("SL bridge", "Double-leg bridge"),
        ("Dead bug", "Dead bug (arms only)"),
        ("Wand exercises", "Wand external rotation"),
    ],
)
def test_a_name_never_gives_way_to_one_that_may_ask_for_more(repaired, make_run, taught, title):
    repair = repaired(make_run(f"# {taught}\nDo 10 reps.", title, dosage={"reps": 10}))
    assert all(claim["title"] == title for claim in repair.run["claims"])


def test_it_says_so_when_nothing_is_left(repaired, make_run):
    repair = repaired(make_run("Avoid sit-ups.", "Sit-ups"))
    assert [edit.reason for edit in repair.edits] == ["contraindicated_by_evidence"]
    assert (repair.verdict, repair.report.reasons) == ("unavailable", ["no_claims"])


def test_a_policy_that_demands_a_stop_condition_gets_the_evidences(repaired, grounder, make_run):
    strict = Grounder(ontology=grounder.ontology, policy=Policy(require_stop_conditions=True))
    repair = repaired(make_run(PLANK, "Side plank", dosage=RIGHT["dosage"]), strict)
    assert repair.run["claims"][0]["stop_conditions"] == ["Stop if you feel numbness"]
    (edit,) = repaired(make_run("Squat: do 3 sets.", "Squat", dosage={"sets": 3}), strict).edits
    assert (edit.field, edit.reason) == ("claim", "contract_violation")


class Judge:
    revision, remote = "scripted-1", False

    def __init__(self, works):
        self.works = works

    def answer(self, questions):
        if not self.works:
            raise TimeoutError("too slow")
        return [Answer(id=one.id, support="supported", quotes=one.excerpts[:1]) for one in questions]


def test_a_judge_keeps_wording_and_its_failure_cuts_nothing(repaired, grounder, make_run):
    text = "Hoist your hips slowly skyward."
    run = make_run(f"{STEPS}\n\nDo 3 sets.", "Glute bridge", text=text, dosage={"sets": 9})
    repair = repaired(run, Grounder(ontology=grounder.ontology, judge=Judge(True)))
    assert ([edit.field for edit in repair.edits], repair.run["claims"][0]["text"]) == (["sets"], text)
    repair = repaired(run, Grounder(ontology=grounder.ontology, judge=Judge(False)))
    assert (repair.run, repair.edits, repair.verdict) == (run, [], "degraded")
    assert "judge_failed" in repair.report.reasons


def test_nothing_is_recorded(grounder, make_run, tmp_path):
    recording = Grounder(ontology=grounder.ontology, store=tmp_path / "store")
    assert recording.repair(make_run(PLANK, "Side plank")).verdict == "supported"
    assert recording.store.runs().total == 0


def test_engine_v1_is_refused(grounder, make_run):
    with pytest.raises(InputError, match="use v2"):
        Grounder(ontology=grounder.ontology, engine="v1").repair(make_run(PLANK, "Side plank"))


def test_the_promises_hold_on_whole_plans_with_a_fault(repaired):
    rng = random.Random(7)
    for file in rng.sample(sorted((Path(__file__).parents[2] / "corpus/train").glob("*.yaml")), 6):
        plan = next(read_plans(file))
        faulty = rng.choice(plan.faults).claim
        claims = [faulty if claim.claim_id == faulty.claim_id else claim for claim in plan.run.claims]
        repair = repaired(plan.run.model_copy(update={"claims": claims}))
        assert repair.verdict == ("supported" if repair.run.claims else "unavailable")
        assert faulty not in repair.run.claims
