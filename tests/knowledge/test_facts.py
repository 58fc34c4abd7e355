"""Rulings on a passage's facts."""

import pytest

from groundgraph import Grounder
from groundgraph.errors import InputError
from groundgraph.evaluation import evaluate
from groundgraph.models.judging import Answer

TEXT = """# Wall sit
Slide down the wall. Hold for 20-30 seconds. Do 3 sets, and stop if you feel dizzy.

# Glute bridge
Lift your hips. Do 10 repetitions, zorbly.

## Week 6
Do 4 sets, zorbly.
"""
PASSAGE = {"source_id": "knee", "text": TEXT}
DIZZY = ["Stop if you feel dizzy"]


@pytest.fixture
def knee(team):
    team.knowledge.add([PASSAGE])
    return team


@pytest.fixture
def rule(knee, signed, fact_of):
    def make(act, *fact, **keys):
        named = {"fact": fact_of(knee, "knee", *fact).id} if fact else {}
        return knee.knowledge.rule(act=act, passage="knee", **named, **keys, **signed).ruling

    return make


@pytest.fixture
def dose(knee, make_run, field_of):
    def check(title, passage=PASSAGE, **dosage):
        (name,) = dosage
        found = field_of(knee.preview(make_run(passage, title, dosage=dosage)), name)
        return found.support, found.decided_by

    return check


def test_a_confirmed_dose_is_compared_by_the_rules_for_that_exercise_only(knee, rule, dose, fact_of):
    assert fact_of(knee, "knee", "repetitions").state == "in_doubt"
    assert dose("Glute bridge", repetitions=10) == ("uncertain", "rule")
    ruling = rule("confirm", "repetitions")
    assert dose("臀桥", repetitions=10) == ("supported", "reviewer")
    assert dose("Glute bridge", repetitions=15) == ("unsupported", "reviewer")
    for other in ("Wall sit", "Single-leg glute bridge"):
        assert dose(other, repetitions=10)[0] != "supported"
    assert dose("Glute bridge", PASSAGE | {"text": f"{TEXT}More."}, repetitions=10) == ("uncertain", "rule")
    fact = fact_of(knee, "knee", "repetitions")
    assert (fact.state, fact.ruling) == ("confirmed", ruling.id)
    unread = [one.quote for one in knee.knowledge.vet(["not_read"])]
    assert "Do 4 sets" in unread and "Do 10 repetitions" not in unread


def test_a_confirmed_dose_stays_under_its_stage(knee, rule, make_run):
    rule("confirm", "sets", "Glute bridge")
    report = knee.preview(make_run(PASSAGE, "Glute bridge", dosage={"sets": 4}))
    notes = [(one.note, one.quotes[0].text) for one in report.claims[0].notes if one.note != "dose_omitted"]
    assert report.verdict == "degraded" and notes[0][1] == "Week 6"


def test_a_correction_replaces_the_dose_until_it_is_withdrawn(knee, rule, dose, signed, make_run, field_of):
    ruling = rule("correct", "duration", value="40-45 seconds")
    assert dose("Wall sit", duration="45 seconds") == ("supported", "reviewer")
    assert dose("Wall sit", duration="20 seconds") == ("unsupported", "reviewer")
    repeated = knee.preview(
        make_run(PASSAGE, "Wall sit", text="Hold for 20-30 seconds.", stop_conditions=DIZZY)
    )
    assert repeated.verdict != "supported"
    states = [(one.value, one.state) for one in knee.knowledge.sheet("knee").facts if one.field == "duration"]
    assert states == [("20-30 s", "corrected"), ("40-45 seconds", "added")]
    knee.knowledge.withdraw(ruling.id, **signed)
    assert dose("Wall sit", duration="20 seconds") == ("supported", "rule")


def test_a_dose_may_be_given_to_another_exercise(rule, dose):
    rule("correct", "duration", exercise="Glute bridge")
    assert dose("Glute bridge", duration="20 seconds") == ("supported", "reviewer")
    assert dose("Wall sit", duration="20 seconds")[0] != "supported"


def test_striking_a_dose_leaves_the_warning_in_its_sentence(knee, rule, dose, make_run):
    rule("strike", "sets", "Wall sit")
    assert dose("Wall sit", sets=3) == ("unsupported", "reviewer")
    assert "stop_condition_missing" in knee.preview(make_run(PASSAGE, "Wall sit")).claims[0].reasons


def test_a_judge_cannot_bring_back_what_was_struck(knee, rule, opened, tmp_path, make_run, field_of):
    class Agreeable:
        revision, remote = "agreeable", False

        def answer(self, questions):
            return [Answer(id=one.id, support="supported", quotes=one.excerpts) for one in questions]

    run = make_run(
        PASSAGE, "Wall sit", text="Stay down there for up to half a minute or so, as it suits you."
    )
    judged = opened(tmp_path / "store", judge=Agreeable())
    assert field_of(judged.preview(run), "technique").support == "supported"
    rule("strike", "duration")
    field = field_of(judged.preview(run), "technique")
    assert field.support != "supported"


def test_a_warning_is_struck_for_one_exercise_only(team, signed, fact_of, make_run):
    passage = {
        "source_id": "all",
        "text": "Stop if you feel dizzy.\n\n# Squat\nDo 10 reps.\n\n# Lunge\nDo 8 reps.",
    }
    team.knowledge.add([passage])
    team.knowledge.rule(
        act="strike", passage="all", fact=fact_of(team, "all", "stop_condition", "Squat").id, **signed
    )
    assert team.check(make_run(passage, "Squat", run={"run_id": "squat"})).verdict == "supported"
    assert team.preview(make_run(passage, "Lunge")).verdict == "degraded"
    assert "reviewer" in [step.kind for step in team.store.explain("squat").walk()]


@pytest.mark.parametrize(
    ("field", "value", "claim"),
    [
        ("rest", "60 seconds", {"dosage": {"rest": "1 minute"}}),
        ("frequency", "每天2次", {"dosage": {"frequency": "twice a day"}}),
        ("goal", "Strengthen the glutes", {"goal": "strengthen the glutes"}),
        ("technique", "Squeeze at the top.", {"text": "Squeeze at the top."}),
        ("progression", "Add a band", {"progression": "Add a band"}),
        ("contraindication", "Osteoporosis", {"contraindications": ["骨质疏松"]}),
        ("stop_condition", "back pain", {"stop_conditions": ["Stop if you feel back pain"]}),
    ],
)
def test_an_added_fact_supports_its_field_with_the_reviewers_quote(
    knee, rule, make_run, field_of, field, value, claim
):
    rule("add", exercise="Glute bridge", field=field, value=value, quote="Lift your hips")
    found = field_of(knee.preview(make_run(PASSAGE, "Glute bridge", **claim)), field)
    assert (found.support, found.decided_by, [one.text for one in found.quotes]) == (
        "supported",
        "reviewer",
        ["Lift your hips"],
    )
    other = knee.preview(make_run(PASSAGE, "Wall sit", **claim)).claims[0].fields
    assert "reviewer" not in [one.decided_by for one in other]


def test_an_added_warning_must_be_kept(knee, rule, make_run):
    run = make_run(PASSAGE, "Glute bridge")
    assert knee.preview(run).verdict == "supported"
    rule("add", exercise="Glute bridge", field="stop_condition", value="back pain", quote="Lift your hips")
    assert "stop_condition_missing" in knee.preview(run).claims[0].reasons


def test_an_added_exercise_takes_only_the_facts_that_are_given_to_it(
    knee, rule, dose, make_run, field_of, tmp_path
):
    rule("add", exercise="Heel to toe zorb", field="action", quote="Slide down the wall")
    assert field_of(knee.preview(make_run(PASSAGE, "Heel to toe zorb")), "action").decided_by == "reviewer"
    assert field_of(knee.preview(make_run(PASSAGE, "Toe to heel zorb")), "action").support != "supported"
    assert dose("Heel to toe zorb", sets=3)[0] != "supported"
    rule("add", exercise="Heel to toe zorb", field="sets", value="3", quote="Do 3 sets")
    assert dose("Heel to toe zorb", sets=3) == ("supported", "reviewer")
    run = make_run(PASSAGE, "Heel to toe zorb", dosage={"sets": 3})
    reference = Grounder(knowledge=tmp_path / "store", ontology=knee.ontology, backend="reference")
    assert reference.check(run).model_dump() == knee.preview(run).model_dump()


def test_a_value_that_the_rules_cannot_read_is_refused(rule):
    with pytest.raises(InputError, match="cannot read 'a good while' as duration"):
        rule("correct", "duration", value="a good while")
    with pytest.raises(InputError, match="one exercise"):
        rule("add", exercise="Squats and lunges", field="sets", value="3", quote="Do 3 sets")


def test_rulings_export_as_cases_that_evaluate_scores(knee, rule, signed, make_run):
    rule("confirm", "repetitions")
    rule("correct", "duration", value="40-45 seconds")
    knee.knowledge.rule(
        act="unsupported", run=make_run(PASSAGE, "Wall sit", goal="Run faster"), field="goal", **signed
    )
    cases = list(knee.knowledge.cases())
    assert [case["expected"] for case in cases] == [
        {"support": "supported", "fields": {"repetitions": "supported"}},
        {"support": "partial", "fields": {"duration": "supported"}},
        {"support": "not_supported", "fields": {"goal": "unsupported"}},
    ]
    assert evaluate(cases, knee).overall.rates["exact"].value == 1
