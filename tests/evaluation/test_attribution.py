import pytest

from groundgraph import Grounder, InputError
from groundgraph.display.labels import label
from groundgraph.evaluation import attribute, evaluate
from groundgraph.evaluation.attribution import CAUSES
from groundgraph.models.report import FieldResult
from groundgraph.testing import assert_grounded

BRIDGE = "Glute bridge: do 2 sets of 12 repetitions."
STOP = BRIDGE + " Stop if you feel sharp pain."
SQUAT = "Squat: do 3 sets."
FOLLOWS = "field_follows_its_action"
OUTAGE = {"retrieval_error": "timeout"}


@pytest.fixture
def blame(v2):
    def of(run, grounder=v2):
        [found] = evaluate([run], grounder).samples[0].attributions
        return found

    return of


@pytest.mark.parametrize(
    ("texts", "claim", "failed", "cause", "fields"),
    [
        ([SQUAT], {"run": OUTAGE}, "infrastructure", "retrieval_failed", ["action"]),
        ([], {"run": OUTAGE | {"evidence": []}}, "infrastructure", "retrieval_failed", []),
        ([], {"run": OUTAGE | {"claims": []}}, "infrastructure", "retrieval_failed", []),
        ([], {"run": {"evidence": []}}, "retrieval", "nothing_retrieved", []),
        ([SQUAT], {"dosage": {"sets": 3}}, "retrieval", "action_not_retrieved", ["action"]),
        ([SQUAT], {"cites": []}, "retrieval", "action_not_retrieved", ["action"]),
        ([], {"title": "Single-leg glute bridge"}, "retrieval", "only_a_variant", ["action"]),
        ([], {"dosage": {"frequency": "daily"}}, "knowledge_coverage", "field_not_covered", ["frequency"]),
        ([], {"dosage": {"sets": 5}}, "claim_generation", "departs_from_evidence", ["sets"]),
        ([], {"dosage": {"sets": "2-4"}}, "claim_generation", "departs_from_evidence", ["sets"]),
        (["Do not do glute bridges."], {}, "claim_generation", "departs_from_evidence", ["action"]),
        ([STOP], {}, "claim_generation", "warning_dropped", ["stop_condition"]),
        ([], {"cites": []}, "claim_generation", "missing_citation", []),
        ([], {"cites": ["E9"]}, "claim_generation", "bad_citation", []),
        ([SQUAT, BRIDGE], {}, "claim_generation", "wrong_citation", ["action"]),
        ([], {"dosage": {"sets": 0}}, "claim_generation", "malformed_claim", []),
        ([], {"run": {"claims": []}}, "claim_generation", "no_claims", []),
        ([], {"dosage": {"duration": "30"}}, "evaluator", "unreadable", ["duration"]),
    ],
)
def test_names_the_step_that_failed(blame, plan, texts, claim, failed, cause, fields):
    found = blame(plan(*texts, **claim))
    assert (found.failed, found.cause, found.fields) == (failed, cause, fields)
    assert failed not in found.passed


def test_lists_only_steps_that_are_known_to_be_sound(blame, plan):
    assert blame(plan(SQUAT)).passed == ["infrastructure", "evaluator"]
    assert blame(plan(dosage={"sets": 5})).passed == [
        "infrastructure",
        "retrieval",
        "knowledge_coverage",
        "evaluator",
    ]
    both = blame(plan(dosage={"sets": 5, "frequency": "daily"}, run=OUTAGE))
    assert (both.cause, both.fields, both.passed) == (
        "departs_from_evidence",
        ["sets"],
        ["retrieval", "evaluator"],
    )


def test_points_at_the_evidence_to_read(blame, plan):
    assert blame(plan(SQUAT, BRIDGE)).evidence_ids == ["E2"]
    draft = plan()
    draft["evidence"][0]["status"] = "draft"
    found = blame(draft)
    assert (found.cause, found.evidence_ids) == ("inadmissible_source", ["E1"])


@pytest.mark.parametrize(("answer", "cause"), [(None, "judge_failed"), ("uncertain", "judge_unsure")])
def test_blames_the_judge(blame, plan, judge, answer, cause):
    found = blame(plan(dosage={"duration": "30"}), Grounder(judge=judge(answer)))
    assert (found.failed, found.cause, found.passed) == ("evaluator", cause, ["infrastructure", "retrieval"])


def test_a_label_can_turn_the_blame_on_the_evaluator(blame, plan, v2):
    assert blame(plan(SQUAT) | {"label": "supported"}).cause == "false_reject"
    assert blame(plan() | {"label": "partial"}).cause == "false_accept"
    assert evaluate([plan()], v2).samples[0].attributions == []


@pytest.mark.parametrize("group", ["cause", "advice"])
def test_every_cause_has_words_in_both_languages(group):
    assert all(len({cause, label(group, cause, "en"), label(group, cause, "zh")}) == 3 for cause in CAUSES)


def test_assert_grounded_explains_a_failure(plan):
    assert assert_grounded(plan(dosage={"sets": 2})).claims[0].evidence_ids == ["E1"]
    with pytest.raises(AssertionError) as caught:
        assert_grounded(plan(dosage={"sets": 5}, run={"run_id": "r1"}))
    lines = str(caught.value).splitlines()
    assert lines[0] == "run 'r1' is degraded, not supported"
    assert any("sets" in line and "unsupported" in line for line in lines)
    assert lines[-1].startswith("c1: claim_generation failed (departs_from_evidence)")


def test_assert_grounded_accepts_only_what_it_is_told_to(plan, v1):
    wrong = plan(dosage={"sets": 5})
    assert assert_grounded(wrong, accept=["supported", "degraded"]).verdict == "degraded"
    assert assert_grounded(wrong, grounder=v1).revisions.engine == "v1"
    with pytest.raises(AssertionError, match="unavailable"):
        assert_grounded({"evidence": [], "claims": []})
    with pytest.raises(InputError, match="accept"):
        assert_grounded(wrong, accept="partial")


@pytest.mark.parametrize(
    ("fields", "cause", "blamed"),
    [
        ([("action", "uncertain"), ("sets", "unsupported")], "unreadable", ["action"]),
        ([("statement", "uncertain"), ("sets", "unsupported")], "unreadable", ["statement"]),
        ([("statement", "supported"), ("sets", "partial", FOLLOWS)], "unreadable", []),
        ([("statement", "unsupported"), ("sets", "unsupported")], "field_not_covered", ["statement"]),
        ([("statement", "uncertain"), ("sets", "contradicted")], "departs_from_evidence", ["sets"]),
        (
            [("action", "supported"), ("goal", "uncertain"), ("sets", "unsupported")],
            "field_not_covered",
            ["sets"],
        ),
    ],
)
def test_no_source_is_blamed_for_a_field_that_is_open_or_follows_its_action(plan, v2, fields, cause, blamed):
    def field(name, support, rule=None):
        return FieldResult(field=name, claimed="x", support=support, reason="x", decided_by="rule", rule=rule)

    sample = evaluate([plan()], v2).samples[0]
    [claim] = sample.report.claims
    claim.support, claim.fields = "partial", [field(*given) for given in fields]
    [found] = attribute(sample.run, sample.report)
    assert (found.cause, found.fields) == (cause, blamed)
