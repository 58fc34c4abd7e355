"""Each shape fires, alone, on a tiny bad run, and stays quiet on the run that differs only in that."""

import re

import pytest

TEXT = "Do the plank. Stop if you feel dizzy."
TRACED = {
    "run": {"run_id": "r1", "observed_evidence_ids": ["E1"]},
    "evidence": {"run_id": "r1", "source_id": "guide", "source_version": "2", "status": "published"},
}
STRICT = {"require_provenance": True}


def searched(*found):
    return {"acquisition": {"max_searches": 1, "searches": [{"evidence_ids": ids} for ids in found]}}


# shape: (reason, policy, the good run, what makes it bad)
SHAPES = {
    "evidence_was_observed": (
        "evidence_id_not_observed",
        {},
        {"run": {"observed_evidence_ids": ["E1"]}},
        {"run": {"observed_evidence_ids": ["E7"]}},
    ),
    "evidence_is_of_this_run": ("cross_run_evidence", {}, TRACED, {"evidence": {"run_id": "R1"}}),
    "evidence_is_of_this_snapshot": (
        "cross_run_evidence",
        {},
        {"run": {"snapshot": "may"}, "evidence": {"snapshot": "may"}},
        {"evidence": {"snapshot": "april"}},
    ),
    "evidence_was_acquired": (
        "acquisition_policy_bypassed",
        {},
        {"run": searched(["E1"], [])},
        {"run": searched([], ["E1"])},
    ),
    "user_fact_cites_the_user": (
        "user_fact_wrong_source",
        {},
        {"claim": {"kind": "user_fact"}, "evidence": {"source_type": "User Input"}},
        {"evidence": {"source_type": "article"}},
    ),
    "status_is_admitted": ("source_not_admissible", {}, TRACED, {"evidence": {"status": "in review"}}),
    "evidence_is_not_barred": (
        "source_not_admissible",
        {},
        {"evidence": {"admissible": True}},
        {"evidence": {"admissible": False}},
    ),
    "jurisdiction_is_the_runs": (
        "source_not_admissible",
        {},
        {"run": {"jurisdiction": "en-GB"}, "evidence": {"jurisdiction": "EN_gb"}},
        {"evidence": {"jurisdiction": "en-US"}},
    ),
    "jurisdiction_is_admitted": (
        "source_not_admissible",
        {"jurisdictions": ["CN", "SG"]},
        {"evidence": {"jurisdiction": "sg"}},
        {"evidence": {"jurisdiction": "US"}},
    ),
    "source_is_not_withdrawn": (
        "source_not_admissible",
        {"withdrawn_sources": [{"source_id": "guide", "version": "1"}]},
        TRACED,
        {"evidence": {"source_version": "1"}},
    ),
    "source_is_named": (
        "source_not_admissible",
        {"withdrawn_sources": ["leaflet"]},
        TRACED,
        {"evidence": {"source_id": None}},
    ),
    "source_is_approved": (
        "source_not_admissible",
        {"approved_sources": ["guide"]},
        TRACED,
        {"evidence": {"source_id": "blog"}},
    ),
    "observation_is_recorded": (
        "evidence_id_not_observed",
        STRICT,
        TRACED,
        {"run": {"observed_evidence_ids": None}},
    ),
    "origin_is_recorded": ("cross_run_evidence", STRICT, TRACED, {"evidence": {"run_id": None}}),
    "source_is_recorded": ("source_not_admissible", STRICT, TRACED, {"evidence": {"source_version": None}}),
    "kind_is_known": (
        "contract_violation",
        {},
        {"claim": {"kind": "Self-Test"}},
        {"claim": {"kind": "diet"}},
    ),
    "action_has_a_title": ("contract_violation", {}, {"claim": {"kind": "habit"}}, {"claim": {"title": " "}}),
    "statement_has_words": (
        "contract_violation",
        {},
        {"claim": {"kind": "education", "title": None, "text": "Planks are hard."}},
        {"claim": {"text": "…"}},
    ),
    "dose_is_possible": (
        "contract_violation",
        {},
        {"claim": {"dosage": {"repetitions": "8-12", "rest": "0 s"}}},
        {"claim": {"dosage": {"repetitions": "12-8"}}},
    ),
    "action_has_a_stop_condition": (
        "contract_violation",
        {"require_stop_conditions": True},
        {"claim": {"stop_conditions": ["dizziness"]}},
        {"claim": {"stop_conditions": []}},
    ),
}


def test_every_shape_has_a_case(grounder):
    turtle = "\n".join(grounder.rulebook.shapes.values())
    assert set(re.findall(r"shape:(\w+) a sh:NodeShape", turtle)) == set(SHAPES)


@pytest.mark.parametrize("backend", ["fast", "reference"])
@pytest.mark.parametrize("shape", SHAPES)
def test_a_shape_fires_on_the_bad_run_only(configured, make_run, violations, shape, backend):
    reason, policy, good, change = SHAPES[shape]
    bad = {key: good.get(key, {}) | change.get(key, {}) for key in good | change}

    def run(given):
        claim = {"title": "Plank"} | given.get("claim", {})
        return make_run({"text": TEXT} | given.get("evidence", {}), run=given.get("run"), **claim)

    assert violations(configured(policy).check(run(good))) == []
    report = configured(policy, backend=backend).check(run(bad))
    is_contract = reason == "contract_violation"
    assert violations(report) == [(shape, reason, None if is_contract else "E1")]
    claim = report.claims[0]
    assert claim.support == ("invalid_contract" if is_contract else "invalid_provenance")
    assert (report.verdict, claim.reasons, claim.fields, claim.notes) == ("rejected", [reason], [], [])


@pytest.mark.parametrize(
    "dosage", [{"sets": 0}, {"sets": "-2"}, {"repetitions": "15-10次"}, {"duration": "0 seconds"}], ids=str
)
def test_an_impossible_dose_breaks_the_contract(grounder, make_run, violations, dosage):
    report = grounder.check(make_run(TEXT, "Plank", dosage=dosage))
    assert violations(report) == [("dose_is_possible", "contract_violation", None)]


def test_provenance_outranks_the_contract(grounder, make_run):
    claim = grounder.check(make_run(TEXT, "Plank", dosage={"sets": 0}, evidence_ids=["E1", "E9"])).claims[0]
    assert claim.support == "invalid_provenance"
    assert {(one.reason, one.evidence_id) for one in claim.violations} == {
        ("contract_violation", None),
        ("evidence_id_not_observed", "E9"),
    }


def test_one_invalid_claim_leaves_the_others_checked(grounder, make_run, outcomes):
    run = make_run(["Do the plank.", {"text": "Do squats.", "status": "draft"}], "Squat", evidence_ids=["E2"])
    run["claims"].append({"title": "Plank", "evidence_ids": ["E1"]})
    report = grounder.check(run)
    assert (report.verdict, report.claims[0].reasons) == ("rejected", ["source_not_admissible"])
    assert outcomes(report, 1) == [("action", "supported", "action_supported", ["E1"])]


@pytest.mark.parametrize("text", ["Avoid the plank.", "Plank: 9 sets."])
def test_evidence_that_fails_feeds_no_field_or_note(grounder, make_run, outcomes, text):
    passages = ["Do the plank.", {"text": text, "status": "draft"}]
    report = grounder.check(make_run(passages, "Plank", dosage={"sets": 9}, evidence_ids=["E1"]))
    assert outcomes(report)[1] == ("sets", "unsupported", "dose_not_supported", [])
    assert report.claims[0].notes == []


def test_provided_and_user_evidence_need_no_search(grounder, make_run, violations):
    run = searched([])
    run["acquisition"]["provided_evidence_ids"] = ["E1"]
    passages = [TEXT, {"text": "I like planks.", "source_type": "user_input"}]
    assert violations(grounder.check(make_run(passages, "Plank", run=run))) == []


def test_checks_with_no_data_are_listed(grounder, make_run):
    report = grounder.check(make_run({"text": TEXT} | TRACED["evidence"], "Plank", run=TRACED["run"]))
    assert report.skipped_checks == ["snapshot", "source_version", "jurisdiction", "acquisition"]
