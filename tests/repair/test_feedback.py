"""The text for the planner, and the example agent that acts on it."""

import json
import runpy
from pathlib import Path

import pytest

from groundgraph import InputError, Report

ROOT = Path(__file__).parents[2]
PLANK = "Side plank: hold for 20-30 seconds. Stop if you feel numbness."
RIGHT = {"dosage": {"duration": "20 seconds"}, "stop_conditions": ["Stop if you feel numbness"]}


def test_each_objection_comes_with_what_the_evidence_says(grounder, make_run):
    report = grounder.check(make_run(PLANK, "Side plank", dosage={"duration": "90 seconds"}))
    assert report.feedback().splitlines()[2:] == [
        "c1 Side plank",
        "- duration “90 seconds” is not what the evidence gives. "
        "The evidence says: “hold for 20-30 seconds” [E1]",
        "- Add the evidence's stop condition. The evidence says: “Stop if you feel numbness” [E1]",
    ]
    assert Report.model_validate_json(report.model_dump_json()).feedback() == report.feedback()


def test_it_is_in_the_plans_language(grounder, make_run):
    report = grounder.check(make_run("臀桥：每天2次。", "臀桥", dosage={"frequency": "每天9次"}))
    assert "“每天9次”没有证据支持。 证据原文：“每天2次” [E1]" in report.feedback()
    assert "is not what the evidence gives" in report.feedback("en")
    with pytest.raises(InputError, match="no language"):
        report.feedback("fr")


def test_a_supported_plan_has_none_and_an_empty_one_is_told_so(grounder, make_run):
    assert grounder.check(make_run(PLANK, "Side plank", **RIGHT)).feedback() == ""
    assert "nothing to check" in grounder.check({"evidence": [], "claims": []}).feedback()


def test_fields_that_only_follow_their_action_are_not_listed(grounder, make_run):
    feedback = grounder.check(make_run(PLANK, "Dead\n- lift", dosage={"sets": 9})).feedback()
    assert feedback.splitlines()[2] == "c1 Dead - lift"
    assert len(feedback.splitlines()) == 4


def test_evidence_that_is_not_admissible_is_named_and_never_quoted(grounder, make_run):
    feedback = grounder.check(make_run({"text": PLANK, "status": "draft"}, "Side plank")).feedback()
    assert feedback.splitlines()[3:] == ["- Do not cite E1: the source is not admissible."]


@pytest.fixture(scope="module")
def example():
    pytest.importorskip("pydantic_ai", reason="needs the dev extra")
    return runpy.run_path(str(ROOT / "examples/agent_loop.py"))


def planned(example, write):
    """Runs the agent on a model that writes `write(the feedback so far)`."""
    from pydantic_ai.messages import ModelResponse, ToolCallPart, ToolReturnPart
    from pydantic_ai.models.function import FunctionModel

    def model(messages, info):
        told = [part.content for one in messages for part in one.parts if isinstance(part, ToolReturnPart)]
        claim = {"title": "Side plank", "evidence_ids": ["E1"], **write(told)}
        return ModelResponse([ToolCallPart(info.output_tools[0].name, json.dumps({"claims": [claim]}))])

    case = example["Case"]([{"evidence_id": "E1", "text": PLANK}])
    result = example["planner"].run_sync("My back is weak.", model=FunctionModel(model), deps=case)
    calls = sum(isinstance(one, ModelResponse) for one in result.all_messages())
    return result.output.claims[0], case.edits, calls


def test_a_planner_that_heeds_the_feedback_needs_no_repair(example):
    wrong = RIGHT | {"dosage": {"duration": "90 seconds"}}
    claim, edits, calls = planned(example, lambda told: RIGHT if "20-30 seconds" in str(told) else wrong)
    assert (claim.dosage, edits, calls) == (RIGHT["dosage"], [], 2)


def test_a_stubborn_planner_is_repaired_or_refused(example):
    claim, edits, calls = planned(example, lambda told: {"dosage": {"duration": "90 seconds"}})
    assert (claim.dosage, claim.stop_conditions) == (
        {"duration": "hold for 20-30 seconds"},
        RIGHT["stop_conditions"],
    )
    assert ([edit.reason for edit in edits], calls) == (["dose_not_supported", "stop_condition_missing"], 3)
    with pytest.raises(example["NoSupportedPlanError"], match="Deadlift"):
        planned(example, lambda told: {"title": "Deadlift"})
