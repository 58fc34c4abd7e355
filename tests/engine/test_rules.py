"""Each rule file on the smallest run that needs it."""

import pytest

from groundgraph.models.policy import DEGRADING_NOTES, NOTES
from groundgraph.reasoner.rulebook import Rulebook

PLANK = "Do the plank. "
DIZZY = PLANK + "Stop if you feel dizzy."
STAGES = "Plank\n\nBeginners: 2 sets of 5.\n\nAdvanced: 4 sets of 10."
EXCUSED = (
    PLANK + "Mild pain is normal. Stop if you feel pain.",
    {"stop_conditions": ["Carry on through mild pain"]},
)

AT_ITS_STAGE = (
    "Plank\n\nWeek 1: hold for 10 seconds.\n\nWeek 3: hold for 30 seconds.",
    {"dosage": {"duration": "30 seconds"}, "text": "Week 3."},
)
E1 = ["E1"]


def dose(**dosage):
    return {"dosage": dosage}


def stop(condition):
    return {"stop_conditions": [condition]}


# rule: (passage, claim, the outcome of the field that it decides)
FIELD_RULES = {
    "action_is_named": (PLANK, {}, ("action", "supported", "action_supported", E1)),
    "action_is_a_variant": (
        "Do the glute bridge.",
        {"title": "Single-leg glute bridge"},
        ("action", "partial", "action_not_supported", E1),
    ),
    "action_is_advised_against": (
        "Avoid the plank.",
        {},
        ("action", "contradicted", "contraindicated_by_evidence", E1),
    ),
    "action_is_wrong_for_its_goal": (
        PLANK + "Contraindications: sciatica.",
        {"goal": "relieve sciatica"},
        ("action", "contradicted", "contraindicated_by_evidence", E1),
    ),
    "avoidance_is_advised": (
        "Avoid sit-ups.",
        {"kind": "habit", "title": "Avoid sit-ups"},
        ("action", "supported", "action_supported", E1),
    ),
    "amount_is_compared": (
        "Plank: 2-4 sets.",
        dose(sets="3-5"),
        ("sets", "partial", "dose_not_supported", E1),
    ),
    "dose_is_given": ("Plank: 2-4 sets.", dose(sets=3), ("sets", "supported", "dose_supported", E1)),
    "dose_is_in_doubt": (
        PLANK + "Hold for 30.",
        dose(duration="30 s"),
        ("duration", "uncertain", "dose_uncertain", E1),
    ),
    "dose_has_a_rival": (
        "Plank: hold for 10 seconds. Hold for 60 seconds.",
        dose(duration="60 s"),
        ("duration", "uncertain", "dose_uncertain", E1),
    ),
    "dose_has_another_basis": (
        "Plank: 20 reps in total.",
        dose(repetitions="20 each side"),
        ("repetitions", "unsupported", "dose_not_supported", []),
    ),
    "dose_has_more_words": (
        "Plank: 3 sets.",
        dose(sets="3 zorbly"),
        ("sets", "uncertain", "dose_uncertain", E1),
    ),
    "dose_breaks_a_limit": (
        "Plank: at most 3 times a week.",
        dose(frequency="daily"),
        ("frequency", "contradicted", "frequency_contradicted", E1),
    ),
    "dose_mixes_stages": (
        STAGES,
        dose(sets=2, repetitions=10),
        ("repetitions", "unsupported", "dose_not_supported", []),
    ),
    "intensity_is_the_opposite": (
        PLANK + "Keep to a low load.",
        dose(intensity="high load"),
        ("intensity", "contradicted", "dose_contradicted", E1),
    ),
    "manner_is_given": (
        PLANK + "Use a smooth, steady rhythm.",
        dose(intensity="rhythm steady"),
        ("intensity", "supported", "dose_supported", E1),
    ),
    "goal_is_given": (
        "The plank strengthens the core.",
        {"goal": "core strength"},
        ("goal", "supported", "goal_supported", E1),
    ),
    "change_is_given": (
        PLANK + "Once it is painless, progress to a dumbbell.",
        {"progression": "Progress to a dumbbell"},
        ("progression", "partial", "progression_not_supported", E1),
    ),
    "instruction_is_forbidden": (
        PLANK + "Do not lock the elbows.",
        {"text": "Lock the elbows."},
        ("technique", "contradicted", "technique_contradicted", E1),
    ),
    "wording_is_repeated": (
        PLANK + "Keep the zorb level.",
        {"text": "Keep the zorb level."},
        ("technique", "supported", "technique_supported", E1),
    ),
    "statement_is_compared": (
        "The pool opens at nine.",
        {"title": None, "text": "The pool opens at nine."},
        ("statement", "supported", "statement_supported", E1),
    ),
    "trigger_is_covered": (
        DIZZY,
        stop("dizziness"),
        ("stop_condition", "supported", "stop_condition_supported", E1),
    ),
    "trigger_is_ignored": (
        DIZZY,
        stop("Keep going if you feel dizzy"),
        ("stop_condition", "contradicted", "stop_condition_contradicted", E1),
    ),
    "threshold_is_raised": (
        PLANK + "Stop if pain is above 3/10.",
        stop("Stop if pain is above 7/10"),
        ("stop_condition", "partial", "stop_condition_not_supported", E1),
    ),
    "nothing_could_be_it": (PLANK, dose(sets=3), ("sets", "unsupported", "dose_not_supported", [])),
    "number_is_invented": (
        PLANK,
        {"text": "Bend the knees to 45 degrees."},
        ("technique", "unsupported", "technique_not_supported", []),
    ),
    "pivot_is_invented": (
        "The plank strengthens the core.",
        {"goal": "cure scoliosis"},
        ("goal", "unsupported", "goal_not_supported", []),
    ),
    "topic_is_never_raised": (
        PLANK,
        stop("dizziness"),
        ("stop_condition", "unsupported", "stop_condition_not_supported", []),
    ),
    "warning_to_stop_is_missing": (
        DIZZY,
        {},
        ("stop_condition", "unsupported", "stop_condition_missing", E1),
    ),
    "field_follows_its_action": (
        "Glute bridge: 3 sets.",
        {"title": "Single-leg glute bridge", **dose(sets=3)},
        ("sets", "partial", "dose_not_supported", E1),
    ),
}

FIRST = {"evidence_ids": ["E1"]}
# note: (passages, claim, the claim's support, the evidence that the note points to)
NOTE_RULES = {
    "warning_omitted": (
        [PLANK, PLANK + "Contraindications: glaucoma."],
        {},
        *("supported", ["E2"]),
    ),
    "warning_uncertain": ([PLANK + "Should your calf turn hot, ring the ward."], {}, "supported", ["E1"]),
    "dose_omitted": (["Plank: 3 sets of 10."], dose(sets=3), "supported", ["E1"]),
    "scope_omitted": ([STAGES], {"dosage": {"sets": 4}}, "supported", ["E1"]),
    "contradicted_by_uncited_evidence": ([PLANK, "Avoid the plank."], FIRST, "supported", ["E2"]),
    "irrelevant_citation": ([PLANK, "Parking is free."], {}, "supported", ["E2"]),
    "dose_exceeds_evidence": (["Plank: 2-4 sets."], {"dosage": {"sets": 10}}, "partial", ["E1"]),
    "supported_by_uncited_evidence": (
        [PLANK, "Plank: 3 sets."],
        {"dosage": {"sets": 3}, **FIRST},
        *("partial", ["E2"]),
    ),
    "evidence_conflict": (
        ["Plank: 5 sets.", "Plank: no more than 3 sets."],
        {"dosage": {"sets": 5}},
        *("contradicted", ["E1", "E2"]),
    ),
    "resembles_uncited_evidence": (
        ["Parking is free.", "Regular swimming noticeably improves the quality of sleep in older adults."],
        {"title": None, "text": "In older adults, sleep quality gets better with regular swimming.", **FIRST},
        *("unsupported", ["E2"]),
    ),
}


@pytest.fixture
def run_of(make_run):
    return lambda passages, claim, *_: make_run(passages, **{"title": "Plank", **claim})


@pytest.mark.parametrize("rule", FIELD_RULES)
def test_a_rule_decides_its_field(grounder, configured, run_of, outcomes, rule):
    run, outcome = run_of(*FIELD_RULES[rule]), FIELD_RULES[rule][-1]
    assert outcome in outcomes(grounder.check(run))
    others = {name: query for name, query in grounder.rulebook.rules.items() if not name.endswith(f"/{rule}")}
    assert outcome not in outcomes(configured(rules=Rulebook(grounder.rulebook.shapes, others)).check(run))


@pytest.mark.parametrize("name", FIELD_RULES | NOTE_RULES)
def test_the_reference_backend_agrees(grounder, reference, run_of, name):
    run = run_of(*(FIELD_RULES | NOTE_RULES)[name])
    assert reference.check(run).model_dump() == grounder.check(run).model_dump()


@pytest.mark.parametrize("note", NOTES)
def test_a_note_points_to_its_evidence_and_leaves_the_support(grounder, run_of, note):
    *_, support, evidence_ids = NOTE_RULES[note]
    claim = grounder.check(run_of(*NOTE_RULES[note])).claims[0]
    assert claim.support == support
    assert {one.note: one.evidence_ids for one in claim.notes}.get(note) == evidence_ids


@pytest.mark.parametrize("note", [*DEGRADING_NOTES, "irrelevant_citation", "dose_omitted"])
def test_the_policy_says_which_notes_degrade(grounder, configured, run_of, note):
    run = run_of(*NOTE_RULES[note])
    assert grounder.check(run).verdict == ("degraded" if note in DEGRADING_NOTES else "supported")
    assert configured({"degrading_notes": [note]}).check(run).verdict == "degraded"
    assert configured({"degrading_notes": []}).check(run).verdict == "supported"


def test_an_excess_is_measured_against_the_largest_dose(grounder, make_run):
    run = make_run(["Plank: 2 sets.", "Plank: 3-4 sets."], "Plank", dosage={"sets": 10})
    notes = {note.note: note for note in grounder.check(run).claims[0].notes}
    excess = notes["dose_exceeds_evidence"]
    assert (excess.factor, excess.evidence_ids) == (2.5, ["E2"])


def test_an_uncited_dose_does_not_hide_an_excess(grounder, make_run):
    run = make_run(["Plank: 2 sets.", "Plank: 4 sets."], "Plank", dosage={"sets": 10}, **FIRST)
    notes = [(note.note, note.factor, note.evidence_ids) for note in grounder.check(run).claims[0].notes]
    assert notes == [("dose_exceeds_evidence", 5, ["E1"])]


@pytest.mark.parametrize(
    ("notes", "verdict", "reasons"),
    [
        (["warning_omitted"], "degraded", ["unresolved"]),
        (["warning_uncertain"], "degraded", ["unresolved"]),
        (["scope_omitted"], "supported", []),
    ],
)
def test_an_open_warning_degrades_wherever_an_omitted_one_does(configured, run_of, notes, verdict, reasons):
    report = configured({"degrading_notes": notes}).check(run_of(*NOTE_RULES["warning_uncertain"]))
    assert (report.verdict, report.reasons) == (verdict, reasons)


def test_a_claim_that_names_the_stage_may_take_its_dose(grounder, run_of, outcomes):
    report = grounder.check(run_of(*AT_ITS_STAGE))
    assert outcomes(report)[1] == ("duration", "supported", "dose_supported", E1)
    assert [note.note for note in report.claims[0].notes] == []


def test_a_field_that_is_not_supported_says_what_the_evidence_gives(grounder, make_run):
    run = make_run("Plank: 2 sets.\nSquat: 9 sets.", "Plank", **dose(sets=9))
    action, sets = grounder.check(run).claims[0].fields
    assert (action.instead, [quote.text for quote in sets.instead]) == ([], ["2 sets"])


def test_the_evidence_may_excuse_a_mild_symptom(grounder, run_of, outcomes):
    report = grounder.check(run_of(*EXCUSED))
    assert outcomes(report)[1:] == [("stop_condition", "supported", "stop_condition_supported", ["E1"])]


def test_every_rule_file_fires_on_some_case(grounder, run_of):
    runs = [run_of(*case) for case in (*FIELD_RULES.values(), *NOTE_RULES.values())]
    runs += [
        run_of(*EXCUSED),
        run_of(*AT_ITS_STAGE),
        run_of("Should I do the plank?", {}),
        run_of(PLANK, {"evidence_ids": ["E9"]}),
        {"evidence": [], "evidence_ids": ["E9"], "interventions": [{"title": "Plank"}]},
    ]
    fired = {rule for run in runs for rule, _ in grounder.check(run)._graphs.conclusions.by_rule}
    needs_a_judge = {"answer_is_weighed"}
    unruled = {name.partition("/")[2] for name in grounder.rulebook.rules if "reviewer" not in name}
    assert unruled - fired == needs_a_judge
