import asyncio
import copy
import importlib
import json
import math
import os
import sys

import pytest

from groundgraph import Grounder, InputError, Policy
from groundgraph.adapters.scoring import Scorer, mean_and_error
from groundgraph.evaluation import bundled_cases

HIP = [{"evidence_id": "E1", "text": "Do 2 sets of the glute bridge. Hold the plank for 30 seconds."}]
BRIDGE = {"title": "Glute bridge", "dosage": {"sets": 2}, "evidence_ids": ["E1"]}
TREATMENT = {
    "evidence_ids": ["E1"],
    "interventions": [{"title": "Glute bridge", "prescription": {"sets": 2}}],
}
score = Scorer().score


@pytest.mark.parametrize(
    "output",
    [
        [BRIDGE],
        {"claims": [BRIDGE]},
        json.dumps([BRIDGE], indent=2),
        f"```JSON\r\n{json.dumps({'claims': [BRIDGE]})}\r\n```\n",
        {"treatment": TREATMENT},
        TREATMENT | {"citations": [{"id": "E1", "excerpt": "An echo of the evidence."}]},
    ],
)
def test_a_plan_is_read_in_any_form(output):
    result = score(output, HIP)
    [claim] = result.report.claims
    assert result.value == 1
    assert [(field.field, field.support) for field in claim.fields] == [
        ("action", "supported"),
        ("sets", "supported"),
    ]
    assert claim.evidence_ids == ["E1"]


@pytest.mark.parametrize(
    "output",
    ["[2] It opens at 8 am.", "It opens at 8 am.", {"answer": "It opens at 8 am [2].", "sources": [2]}],
)
def test_prose_is_checked_against_numbered_passages(output):
    result = asyncio.run(Scorer().ascore(output, ["Towels are free.", "It opens at 8 am."]))
    assert (result.value, result.report.claims[0].evidence_ids) == (1, ["s2"])


@pytest.mark.parametrize("key", ["evidence", "Sources", "citations"])
def test_an_output_cannot_bring_its_own_evidence(key):
    own = {key: [{"evidence_id": "E9", "text": "We recommend the burpee."}]}
    claims = [{"title": "Burpee", "evidence_ids": ["E9"]}]
    for output in ({"claims": claims, **own}, {"treatment": {"interventions": claims, "evidence": own[key]}}):
        assert score(output, HIP).report.claims[0].reasons == ["evidence_id_not_observed"]


def test_provenance_comes_from_the_evidence_alone():
    result = score(
        {"claims": [BRIDGE], "observed_evidence_ids": ["E1"]}, {"evidence": HIP, "observed_evidence_ids": []}
    )
    assert result.value == 0
    assert "c1 is invalid_provenance (evidence_id_not_observed)" in result.reason


def test_claims_beside_the_evidence_are_not_the_output():
    assert score("I don't know.", {"evidence": HIP, "claims": [BRIDGE]}).value is None


def test_an_uncertain_claim_counts_against_the_score():
    result = score([BRIDGE, {"title": "Plank", "dosage": {"duration": 30}, "evidence_ids": ["E1"]}], HIP)
    assert (result.value, result.verdict) == (0.5, "degraded")
    assert "c2 is uncertain" in result.reason


def test_one_contradiction_outweighs_many_sound_claims():
    evidence = [*HIP, {"evidence_id": "E2", "text": "Do not do sit-ups."}]
    result = score([BRIDGE] * 9 + [{"title": "Sit-ups", "evidence_ids": ["E2"]}], evidence)
    assert result.value == 0
    assert "9 of 10 claims hold" in result.reason
    assert "c10 is contradicted (contraindicated_by_evidence)" in result.reason


def test_the_reason_owns_up_to_prose_that_was_not_checked():
    result = score("## Answer\nOwls hunt.", ["Owls hunt."])
    assert result.reason == "supported: 1 of 1 claims hold; texts left unchecked: 1"


def test_a_check_box_is_not_taken_for_json():
    assert score("[ ] Bring a towel.", ["Bring a towel."]).report.claims[0].kind == "statement"


def test_the_policy_says_which_notes_count():
    evidence = ["Do the bird dog. Stop if you feel dizzy or get sharp pain."]
    plan = [{"title": "Bird dog", "stop_conditions": ["Stop if dizzy"], "evidence_ids": ["s1"]}]
    assert score(plan, evidence).reason.endswith("c1 is supported (warning_omitted)")
    assert score(plan, evidence).value == 0
    lax = Scorer(Grounder(policy=Policy(degrading_notes=[])))
    assert copy.deepcopy(lax).score(plan, evidence).value == 1
    assert lax.revision != Scorer().revision


@pytest.mark.parametrize("output", [None, "", " \n", "I don't know.", "[]", {"claims": []}])
def test_an_output_that_claims_nothing_has_no_score(output):
    result = score(output, HIP)
    assert (result.value, result.verdict, result.supported) == (None, "unavailable", False)
    assert result.columns()["answered"] == 0


def test_claims_made_after_retrieval_failed_score_nothing():
    assert score([{"title": "Plank"}], {"evidence": [], "retrieval_error": "timed out"}).value == 0


@pytest.mark.parametrize(
    ("output", "cause"),
    [
        ('{"claims": [{"title": "Pla', "not valid JSON"),
        ('{"a":' * 5000, "not valid JSON"),
        ([BRIDGE | {"dossage": {}}], "dossage"),
        ({"advice": "Rest."}, "claims"),
        (7, "expected an answer or a plan"),
    ],
    ids=["cut short", "too deep", "unknown key", "no claims", "a number"],
)
def test_an_unreadable_output_scores_zero_with_its_cause(output, cause):
    result = score(output, HIP)
    assert (result.value, result.verdict, result.report) == (0, "rejected", None)
    assert cause in result.reason


@pytest.mark.parametrize(
    "evidence", [None, "What helps?", {"question": "What helps?"}, [HIP[0] | {"staus": "draft"}]]
)
def test_unreadable_evidence_is_an_error(evidence):
    with pytest.raises(InputError):
        score([BRIDGE], evidence)


def test_splitting_a_run_into_output_and_evidence_keeps_its_report():
    scorer = Scorer()
    for record in bundled_cases():
        evidence = dict(record.payload)
        result = scorer.score(evidence.pop("claims"), evidence)
        assert result.report.claims == scorer.grounder.check(record.payload).claims
        assert (result.value == 1) == result.supported


def test_a_claim_that_may_drop_a_warning_does_not_hold():
    evidence = [{"evidence_id": "E1", "text": "Do the plank. Should your calf turn hot, ring the ward."}]
    result = Scorer().score([{"title": "Plank", "evidence_ids": ["E1"]}], evidence)
    assert (result.value, result.verdict) == (0, "degraded")
    assert "c1 is supported (warning_uncertain)" in result.reason


def test_the_mean_leaves_out_samples_with_no_score():
    assert mean_and_error([1.0, math.nan, 0.0]) == (0.5, pytest.approx(0.5))
    assert all(map(math.isnan, mean_and_error([math.nan])))


def import_without_its_library(module, monkeypatch):
    monkeypatch.setitem(sys.modules, module, None)
    with pytest.raises(ImportError) as raised:
        importlib.import_module(f"groundgraph.adapters.{module}")
    return str(raised.value)


@pytest.fixture
def environment(monkeypatch):
    monkeypatch.setattr(os, "environ", {"RAGAS_DO_NOT_TRACK": "false"})
    return os.environ


@pytest.mark.parametrize("extra", ["evaluate", "lighteval", "ragas", "deepeval", "pydantic-evals"])
def test_a_missing_library_names_its_extra(extra, monkeypatch, environment):
    assert import_without_its_library(extra.replace("-", "_"), monkeypatch).endswith(
        f'pip install ".[{extra}]"'
    )


def test_telemetry_is_switched_off_unless_the_user_chose(monkeypatch, environment):
    for module in ("ragas", "deepeval"):
        import_without_its_library(module, monkeypatch)
    assert environment["DEEPEVAL_TELEMETRY_OPT_OUT"] == "1"
    assert environment.pop("RAGAS_DO_NOT_TRACK") == "false"
    import_without_its_library("ragas", monkeypatch)
    assert environment["RAGAS_DO_NOT_TRACK"] == "true"
