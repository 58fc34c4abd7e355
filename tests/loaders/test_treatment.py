import pytest

from groundgraph.errors import InputError
from groundgraph.loaders.forms import load_run

PLAN = {
    "goal": "恢复步行",
    "status": "proposed",
    "expected_timeline": "四到六周",
    "evidence_ids": ["K1", "K2"],
    "interventions": [
        {
            "kind": "Mobility",
            "title": "踝泵",
            "description": "卧位完成",
            "prescription": {
                "sets": 2,
                "reps": 10,
                "tempo": "慢",
                "progression": "加弹力带",
                "stop_conditions": "肿胀时停止",
                "notes": "不要憋气",
            },
        },
        {"title": "提踵", "evidence_ids": ["K2"]},
    ],
    "daily_habits": ["每天步行20分钟"],
    "warning_signs": ["小腿肿痛"],
    "safety_notes": "头晕时停止",
}
EVIDENCE = [{"id": "K1", "content": "踝泵。"}, {"evidence_id": "K2", "excerpt": "提踵。"}]


@pytest.mark.parametrize(
    "payload",
    [
        {"treatment": PLAN, "evidence": EVIDENCE},
        {"treatment": PLAN | {"citations": EVIDENCE}},
        PLAN | {"citations": EVIDENCE, "source": "a data set's own words"},
    ],
)
def test_a_plan_becomes_claims(payload):
    run = load_run(payload)
    pump, raises, habit, *prose = run.claims
    assert (pump.claim_id, pump.kind, pump.text) == ("c1", "mobility", "卧位完成\n不要憋气")
    assert pump.dosage == {"sets": "2", "repetitions": "10", "tempo": "慢"}
    assert (pump.progression, pump.stop_conditions) == ("加弹力带", ["肿胀时停止"])
    assert (pump.evidence_ids, pump.cites_pool) == (["K1", "K2"], True)
    assert (raises.evidence_ids, raises.cites_pool) == (["K2"], False)
    assert pump.plan_warnings == raises.plan_warnings == habit.plan_warnings == ["小腿肿痛", "头晕时停止"]
    assert (habit.kind, habit.title, habit.text, habit.cites_pool) == (
        "habit",
        *PLAN["daily_habits"] * 2,
        True,
    )
    assert run.plan_evidence_ids == ["K1", "K2"]
    assert [(one.kind, one.plan_part, one.text, one.evidence_ids, one.cites_pool) for one in prose] == [
        ("statement", "goal", "恢复步行", ["K1", "K2"], True),
        ("statement", "expected_timeline", "四到六周", ["K1", "K2"], True),
    ]
    assert run.unchecked == []
    assert run.metadata.get("treatment", run.metadata)["status"] == "proposed"
    assert [passage.parts() for passage in run.evidence] == [{"content": "踝泵。"}, {"excerpt": "提踵。"}]


def passage(**keys):
    return load_run({"treatment": PLAN, "evidence": [{"id": "K1", "text": "", **keys}]}).evidence[0]


def test_every_text_keeps_its_key():
    read = passage(title="t", summary="s", bodyMarkdown="b", clips=[{"url": "u"}, {"title": "c"}])
    assert read.parts() == {"title": "t", "summary": "s", "bodyMarkdown": "b", "clips[1].title": "c"}


def test_provenance_under_other_names():
    read = passage(source_key="guide", status="published", lifecycle_status="retired")
    assert (read.source_id, read.status) == ("guide", "retired")
    assert passage(lifecycle_status="", review_status="pending").admissible is None


@pytest.mark.parametrize(
    "flag", [{"review_status": "Rejected"}, {"claim_admissibility": {"publication_eligible": "false"}}]
)
def test_any_flag_bars_a_passage(flag):
    assert passage(admissible=True, **flag).admissible is False


def test_only_performed_searches_count():
    attempts = [
        {"search_performed": False, "stop_reason": "search_unavailable", "query": "a"},
        {"search_performed": True, "query": "b", "evidence_ids": ["K2"], "latency_ms": 3},
    ]
    record = {"budget": {"max_searches": 1, "used": 1}, "attempts": attempts}
    run = load_run({"treatment": PLAN, "evidence": EVIDENCE, "evidence_acquisition": record})
    assert run.acquisition.model_dump() == {
        "max_searches": 1,
        "provided_evidence_ids": ["K1"],
        "searches": [{"query": "b", "evidence_ids": ["K2"]}],
    }
    assert run.retrieval_error == "search_unavailable"


def test_provenance_inside_the_plan_still_counts():
    run = load_run({"treatment": PLAN | {"run_id": "r1", "observed_evidence_ids": []}})
    assert (run.run_id, run.observed_evidence_ids) == ("r1", [])


def parts(**plan):
    return [
        (claim.plan_part, claim.text) for claim in load_run({"treatment": plan}).claims if claim.plan_part
    ]


@pytest.mark.parametrize("key", ["warning_signs", "safety_notes", "review_triggers"])
@pytest.mark.parametrize("interventions", [[], [{"kind": "education", "title": "Bones heal."}]])
def test_a_warning_that_no_action_carries_is_a_statement(key, interventions):
    assert parts(interventions=interventions, **{key: ["小腿肿痛"]}) == [(key, "小腿肿痛")]
    assert parts(daily_habits=["散步"], **{key: ["小腿肿痛"]}) == []


@pytest.mark.parametrize(
    ("title", "weeks", "text"),
    [
        ("Plank", 6, "6 weeks"),
        ("Plank", 1, "1 week"),
        ("踝泵", "4-6", "4-6周"),
        ("Plank", "a month", "a month"),
    ],
)
def test_the_plans_length_gets_its_unit(title, weeks, text):
    assert parts(interventions=[{"title": title}], duration_weeks=weeks) == [("duration_weeks", text)]


def test_all_other_text_is_claimed_but_not_the_agents_records():
    records = {"status": "in review", "created_at": "1 May", "planner": "planner-v7", "confidence": 0.8}
    records |= {"metadata": {"note": "my own"}, "governance": {"reasons": ["low confidence"]}}
    text = {"medication": ["ibuprofen", "800mg"], "phases": [{"phase_id": "a b", "advice": "Run daily"}]}
    assert parts(**records, stop_at="Pain", weight_bearing_status="full", **text) == [
        ("stop_at", "Pain"),
        ("weight_bearing_status", "full"),
        ("medication", "ibuprofen"),
        ("medication", "800mg"),
        ("phases", "Run daily"),
    ]


def test_with_no_pool_the_plans_text_draws_on_what_the_interventions_cite():
    interventions = [{"title": "Plank", "evidence_ids": ["K2"]}, {"title": "Squat", "evidence_ids": ["K1"]}]
    summary = load_run({"interventions": interventions, "summary": "Get strong."}).claims[-1]
    assert (summary.claim_id, summary.evidence_ids, summary.cites_pool) == ("c3", ["K2", "K1"], True)


def test_a_claims_path_leads_to_it_as_it_was_written():
    plan = {"Interventions": [None, {"title": "Plank"}], "dailyHabits": "Walk", "phases": [{"aim": "Run"}]}
    assert [claim.path for claim in load_run({"Treatment": plan}).claims] == [
        ("Treatment", "Interventions", 1),
        ("Treatment", "dailyHabits"),
        ("Treatment", "phases", 0, "aim"),
    ]


@pytest.mark.parametrize(
    ("plan", "key"),
    [
        (
            {"interventions": [{"title": "踝泵", "perscription": {}}]},
            "treatment.interventions[0].perscription",
        ),
        (
            {"interventions": [{"prescription": {"sets": True}}]},
            "treatment.interventions[0].prescription.sets",
        ),
        ({"warning_sign": ["小腿肿痛"]}, "treatment.warning_sign"),
        (
            {"citations": [{"id": "K1", "text": "", "lifecycle_staus": "draft"}]},
            "treatment.citations[0].lifecycle_staus",
        ),
    ],
)
def test_errors_give_the_key_as_it_was_written(plan, key):
    with pytest.raises(InputError) as caught:
        load_run({"treatment": plan})
    assert caught.value.key == key


def test_an_unknown_key_heads_its_text_unless_it_is_a_mere_label():
    plan = {"summary": "Rest.", "expectedTimeline": "A month.", "toAvoid": [{"notes": "Squats"}]}
    assert [claim.heading for claim in load_run({"treatment": plan}).claims] == [None, None, "to avoid"]


def prescribed(prescription, title="Plank"):
    return load_run({"interventions": [{"title": title, "prescription": prescription}]}).claims[0]


@pytest.mark.parametrize(
    ("title", "prescription", "dosage"),
    [
        (
            "Plank",
            {"hold_seconds": 30, "restSeconds": "60s"},
            {"duration": "hold for 30 seconds", "rest": "60 seconds"},
        ),
        (
            "平板支撑",
            {"hold_seconds": "20-30", "frequency_per_week": 3},
            {"duration": "保持20-30秒", "frequency": "每周3次"},
        ),
        ("Plank", {"days_per_week": 5, "times_per_day": 2}, {"frequency": "2 times a day, 5 days a week"}),
        ("Plank", {"reps": {"min": 8, "max": 12}}, {"repetitions": "8-12"}),
        ("Plank", {"reps_per_side": 8, "tempo": "slow"}, {"repetitions": "8 on each side", "tempo": "slow"}),
        ("Plank", {"hold_seconds": "2 minutes"}, {"hold_seconds": "2 minutes"}),
        ("Plank", {"frequency_per_week": "most days"}, {"frequency_per_week": "most days"}),
    ],
)
def test_a_key_gives_its_unit_to_a_plain_amount_only(title, prescription, dosage):
    assert prescribed(prescription, title).dosage == dosage


def test_a_prescriptions_other_wordings_keep_their_keys():
    claim = prescribed(
        {"stop_condition": "Pain", "stop_conditions": ["Dizziness"], "cues": "Breathe.", "sets": 2}
    )
    assert (claim.stop_conditions, claim.text) == (["Pain", "Dizziness"], "Breathe.")
    assert claim.metadata["prescription_keys"] == {
        "stop_conditions": ["stop_condition", "stop_conditions"],
        "text": ["cues"],
    }


BOOKKEEPING = {
    "governance": {
        "verdict": "degraded",
        "kind": "treatment",
        "reasons": ["动作未在知识库中找到"],
        "issues": [],
    },
    "agent_configuration": {"id": "treat-config-1f", "role": "treatment", "prompt_revision": "prompt v1"},
    "execution_provenance": {"status": "executed", "agent_run_id": "run-7", "usage": {"requests": 2}},
}


def test_bodysenses_degraded_plan():
    plan = PLAN | {"safety_notes": [], "review_triggers": ["症状加重"], "safety_note": "请咨询医生。"}
    run = load_run(plan | {"duration_weeks": 4, "citations": EVIDENCE} | BOOKKEEPING)
    assert (run.run_id, run.configuration_id) == ("run-7", "treat-config-1f")
    assert run.claims[0].plan_warnings == ["小腿肿痛", "请咨询医生。", "症状加重"]
    assert [claim.plan_part for claim in run.claims[3:]] == ["goal", "duration_weeks", "expected_timeline"]
    assert BOOKKEEPING.items() <= run.metadata.items()
    assert load_run(plan | BOOKKEEPING | {"run_id": "mine"}).run_id == "mine"


def test_a_withheld_plan_claims_nothing_but_its_notice_hides_nothing_beside_a_plan():
    run = load_run({"safety_fallback": "未能生成方案。", **BOOKKEEPING})
    assert (run.run_id, run.claims, run.unchecked) == ("run-7", [], ["未能生成方案。"])
    assert parts(daily_habits=["散步"], safety_fallback="多吃药") == [("safety_fallback", "多吃药")]


def test_a_plans_own_amounts_and_worded_warnings_are_not_lost():
    assert parts(duration_days=10.0, sessions_per_day=50) == [
        ("duration_days", "10 days"),
        ("sessions_per_day", "50 times a day"),
    ]
    plan = {"daily_habits": ["Walk"], "review_triggers": [{"when": "Pain", "then": "call us"}]}
    assert load_run(plan).claims[0].plan_warnings == ["Pain: call us"]
