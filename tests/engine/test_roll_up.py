import pytest

TEXT = "Plank: 2-3 sets, hold for no more than 30 seconds.\n\nAvoid sit-ups.\n\nGlute bridge: 3 sets."
CLAIMS = {
    "supported": {"title": "Glute bridge", "dosage": {"sets": 3}},
    "partial": {"title": "Plank", "dosage": {"sets": 9, "tempo": "3-1-3"}},
    "uncertain": {"title": "Plank", "dosage": {"sets": 2, "tempo": "3-1-3"}},
    "unsupported": {"title": "Swimming", "dosage": {"sets": 2, "tempo": "3-1-3"}},
    "contradicted": {"title": "Plank", "dosage": {"sets": 9, "duration": "2 min"}},
    "invalid_contract": {"title": "Plank", "kind": "diet"},
}


@pytest.mark.parametrize(
    ("supports", "verdict"),
    [
        (["supported", "supported"], "supported"),
        (["supported", "partial"], "degraded"),
        (["supported", "unsupported"], "degraded"),
        (["uncertain"], "degraded"),
        (["unsupported", "uncertain"], "degraded"),
        (["unsupported", "unsupported"], "rejected"),
        (["supported", "contradicted"], "rejected"),
        (["supported", "invalid_contract"], "rejected"),
    ],
    ids=str,
)
def test_claims_roll_up_to_the_run(grounder, make_run, supports, verdict):
    claims = [{**CLAIMS[support], "evidence_ids": ["E1"]} for support in supports]
    report = grounder.check(make_run(TEXT, run={"claims": claims}))
    assert ([claim.support for claim in report.claims], report.verdict) == (supports, verdict)


@pytest.mark.parametrize(
    ("supports", "reasons"), [(["supported", "uncertain"], ["unresolved"]), (["partial", "uncertain"], [])]
)
def test_a_run_is_unresolved_if_only_open_questions_hold_it_back(grounder, make_run, supports, reasons):
    claims = [{**CLAIMS[support], "evidence_ids": ["E1"]} for support in supports]
    report = grounder.check(make_run(TEXT, run={"claims": claims}))
    assert (report.verdict, report.reasons) == ("degraded", reasons)


def test_a_run_with_no_claims_is_unavailable(grounder, make_run):
    report = grounder.check(make_run(TEXT, run={"claims": []}))
    assert (report.verdict, report.reasons) == ("unavailable", ["no_claims"])


@pytest.mark.parametrize(("passages", "verdict"), [([], "unavailable"), (["Do the plank."], "supported")])
def test_failed_retrieval_counts_only_if_it_left_no_evidence(grounder, make_run, passages, verdict):
    report = grounder.check(make_run(passages, "Plank", run={"retrieval_error": "timed out"}))
    assert (report.verdict, report.reasons) == (verdict, ["retrieval_failed"])


def test_the_fields_of_a_contradicted_action_are_unsupported(grounder, make_run, outcomes):
    report = grounder.check(
        make_run("Avoid sit-ups. Stop if dizzy.", "Sit-up", stop_conditions=["dizziness"])
    )
    assert outcomes(report) == [
        ("action", "contradicted", "contraindicated_by_evidence", ["E1"]),
        ("stop_condition", "unsupported", "stop_condition_not_supported", []),
    ]


def test_a_claim_lists_the_evidence_that_its_fields_quote(grounder, make_run, outcomes):
    passages = ["Plank: 3 sets.", "Parking is free.", "Stop if you feel dizzy."]
    report = grounder.check(make_run(passages, "Plank", dosage={"sets": 3}, stop_conditions=["dizziness"]))
    assert outcomes(report)[1:] == [
        ("sets", "supported", "dose_supported", ["E1"]),
        ("stop_condition", "supported", "stop_condition_supported", ["E3"]),
    ]
    assert report.claims[0].evidence_ids == ["E1", "E3"]


def test_an_uncited_warning_that_names_no_exercise_covers_nothing(grounder, make_run, outcomes):
    report = grounder.check(
        make_run(["Do the plank.", "Stop if you feel dizzy."], "Plank", evidence_ids=["E1"])
    )
    assert outcomes(report) == [("action", "supported", "action_supported", ["E1"])]
    assert report.verdict == "supported"


def test_a_user_source_supports_no_dose(grounder, make_run, outcomes):
    passages = ["Do squats.", {"text": "I do 100 reps of squats.", "source_type": "user_input"}]
    report = grounder.check(make_run(passages, "Squat", dosage={"repetitions": 100}))
    assert outcomes(report) == [
        ("action", "supported", "action_supported", ["E1"]),
        ("repetitions", "unsupported", "dose_not_supported", []),
    ]


def test_every_instruction_is_checked_unless_it_is_listed_as_harmless(grounder, make_run, outcomes):
    passage = "Do the plank. Do not hold your breath."
    report = grounder.check(
        make_run(passage, "Plank", text="Hold your breath. Wear blue socks. Take your time.")
    )
    assert outcomes(report)[1:] == [
        ("technique", "contradicted", "technique_contradicted", ["E1"]),
        ("technique", "uncertain", "technique_uncertain", []),
    ]
    assert report.claims[0].unchecked == ["Take your time."]
