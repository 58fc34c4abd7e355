import pytest

PLANK = {"id": "K1", "title": "Plank", "body_markdown": "Do 3 sets. Stop if you feel dizzy."}
SQUAT = {"id": "K2", "title": "Squat", "body_markdown": "Do 2 sets."}
DRAFT = {**SQUAT, "lifecycle_status": "draft"}


def plan(evidence, *interventions, **keys):
    pool = [item["id"] for item in evidence]
    return {"treatment": {"evidence_ids": pool, "interventions": interventions, **keys}, "evidence": evidence}


def plank(**keys):
    return {"title": "Plank", "prescription": {"sets": 3, "stop_conditions": ["dizziness"]}, **keys}


def test_each_intervention_finds_its_own_passage_in_the_pool(grounder, outcomes):
    report = grounder.check(plan([PLANK, SQUAT], plank(), {"title": "Squat", "prescription": {"sets": 2}}))
    assert outcomes(report, 0)[1] == ("sets", "supported", "dose_supported", ["K1"])
    assert outcomes(report, 1)[1:] == [("sets", "supported", "dose_supported", ["K2"])]
    assert (report.verdict, [claim.notes for claim in report.claims]) == ("supported", [[], []])
    assert [field.quotes[0].part for field in report.claims[1].fields] == ["title", "body_markdown"]


def test_an_intervention_that_cites_does_not_draw_on_the_pool(grounder, outcomes):
    report = grounder.check(plan([PLANK, SQUAT], plank(evidence_ids=["K2"])))
    assert outcomes(report)[0] == ("action", "unsupported", "action_not_supported", [])


def test_a_bad_passage_leaves_the_pool_and_rejects_the_run(grounder):
    report = grounder.check(plan([PLANK, DRAFT], plank(), {"title": "Squat"}))
    assert (report.verdict, report.reasons) == ("rejected", ["source_not_admissible"])
    assert [violation.evidence_id for violation in report.violations] == ["K2"]
    kept, lost = report.claims
    assert (kept.support, kept.evidence_ids) == ("supported", ["K1"])
    assert (lost.support, lost.reasons) == ("invalid_provenance", ["source_not_admissible"])
    assert [violation.evidence_id for violation in lost.violations] == ["K2"]


def test_a_bad_pool_rejects_the_run_though_nothing_draws_on_it(grounder):
    report = grounder.check(plan([PLANK], plank(evidence_ids=["K1"]), evidence_ids=["K9"]))
    assert (report.verdict, report.claims[0].support) == ("rejected", "supported")
    assert [(one.reason, one.evidence_id) for one in report.violations] == [
        ("evidence_id_not_observed", "K9")
    ]


@pytest.fixture(params=["warning_signs", "safety_notes", "review_triggers"])
def warned(request, grounder):
    def check(warning):
        return grounder.check(
            plan([PLANK, SQUAT], {"title": "Plank"}, {"title": "Squat"}, **{request.param: [warning]})
        )

    return check


def test_a_plans_caution_counts_where_the_evidence_speaks_of_it(warned, outcomes):
    report = warned("Stop if you get dizzy")
    assert outcomes(report, 0)[1:] == [("stop_condition", "supported", "stop_condition_supported", ["K1"])]
    assert outcomes(report, 1) == [("action", "supported", "action_supported", ["K2"])]
    assert (report.claims[1].unchecked, report.verdict) == (["Stop if you get dizzy"], "supported")


def test_a_plans_warning_that_takes_caution_away_needs_a_source(warned, outcomes):
    report = warned("Keep going if you get dizzy")
    assert outcomes(report, 0)[1:] == [
        ("stop_condition", "contradicted", "stop_condition_contradicted", ["K1"])
    ]
    assert outcomes(report, 1)[1][:2] in [("stop_condition", "unsupported"), ("stop_condition", "uncertain")]
    assert report.claims[1].unchecked == []


def test_a_plans_own_caution_does_not_stand_in_for_the_evidences(warned):
    report = warned("Stop if you have a fever")
    [note] = [one for one in report.claims[0].notes if one.note in ("warning_omitted", "warning_uncertain")]
    assert (note.evidence_ids, note.quotes[0].text) == (["K1"], "Stop if you feel dizzy")
    assert (report.claims[0].unchecked, report.verdict) == (["Stop if you have a fever"], "degraded")


def test_a_daily_habit_and_the_plans_goal_are_claims(grounder, outcomes):
    walking = {"id": "K3", "content": "Walk for 30 minutes."}
    report = grounder.check(plan([walking], daily_habits=["Walk for 90 minutes"], goal="Feel better soon"))
    assert ("duration", "unsupported", "dose_not_supported", []) in outcomes(report)
    assert ([claim.kind for claim in report.claims], report.unchecked) == (["habit", "statement"], [])


@pytest.mark.parametrize(
    ("title", "text"),
    [
        ("Side plank", "Side plank: hold for 20-30 seconds, 3 times a week. Rest 60 seconds between sets."),
        ("侧桥", "侧桥：保持20-30秒，每周3次。组间休息60秒。"),
    ],
)
def test_a_dose_whose_unit_is_in_its_key_is_compared(grounder, outcomes, title, text):
    prescription = {"hold_seconds": 25, "rest_seconds": 60, "frequency_per_week": 7}
    report = grounder.check(
        plan([{"id": "K1", "text": text}], {"title": title, "prescription": prescription})
    )
    assert outcomes(report)[1:] == [
        ("duration", "supported", "dose_supported", ["K1"]),
        ("rest", "supported", "dose_supported", ["K1"]),
        ("frequency", "unsupported", "frequency_not_supported", []),
    ]


def test_bodysenses_notice_of_low_confidence_needs_no_source(grounder):
    notice = "输出已通过治理但置信度降低，请结合专业意见谨慎参考。"
    report = grounder.check(plan([PLANK], plank()) | {"safety_note": notice})
    assert (report.verdict, report.claims[0].unchecked) == ("supported", [notice])
    report = grounder.check(plan([PLANK], plank()) | {"safety_note": "置信度降低，请每天做100次。"})
    assert (report.verdict, report.claims[0].unchecked) == ("degraded", [])
