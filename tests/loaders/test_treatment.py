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
    return load_run({"treatment": PLAN, "evidence": [{"id": "K1", **keys}]}).evidence[0]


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
    assert parts(**records, **text) == [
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
        ({"citations": [{"id": "K1", "lifecycle_staus": "draft"}]}, "treatment.citations[0].lifecycle_staus"),
    ],
)
def test_errors_give_the_key_as_it_was_written(plan, key):
    with pytest.raises(InputError) as caught:
        load_run({"treatment": plan})
    assert caught.value.key == key
