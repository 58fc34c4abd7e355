import pytest

from groundgraph import Grounder, Run
from groundgraph.evaluation import Evaluation, claim_rows, evaluate, field_rows
from groundgraph.evaluation.statistics import balanced_accuracy, kappa, mcnemar, rate


def fractions(rates):
    return {name: (one.count, one.total) for name, one in rates.items()}


def test_overall_figures(cases, v2):
    scores = evaluate(cases, v2).overall
    assert fractions(scores.rates) == {
        "accuracy": (4, 6),
        "balanced_accuracy": (None, 6),
        "false_accept": (1, 3),
        "false_reject": (1, 3),
        "wrongly_refused": (1, 3),
        "supported_precision": (2, 3),
        "partial_precision": (1, 1),
        "unsupported_precision": (1, 1),
        "left_open": (0, 6),
        "bad_quotes": (0, sum(len(c.fields + c.notes) for run in cases for c in v2.check(run).claims)),
        "exact": (4, 6),
        "field_accuracy": (1, 2),
        "supported": (3, 6),
        "automation": (6, 6),
        "judge_rate": (0, 6),
        "left_by_rules": (0, 8),
    }
    assert fractions(scores.citation) == {
        "coverage": (6, 6),
        "valid_source": (6, 7),
        "retrieval": (3, 6),
        "entailment": (3, 6),
    }
    assert scores.confusion == {
        "supported": {"supported": 2, "invalid_provenance": 1},
        "partial": {"partial": 1, "supported": 1},
        "not_supported": {"unsupported": 1},
    }
    assert scores.reasons.keys() == {"dose_not_supported", "action_not_supported", "evidence_id_not_observed"}


def test_figures_by_slice_field_and_configuration(cases, v2):
    result = evaluate(cases, v2)
    assert fractions(result.by_slice["hard"].rates)["accuracy"] == (2, 4)
    assert "false_accept" not in result.by_slice["easy"].rates
    assert fractions(result.by_configuration["new"].rates)["accuracy"] == (1, 3)
    sets = result.by_field["sets"]
    assert (sets.claims, sets.labelled, fractions(sets.rates)["false_accept"]) == (3, 2, (1, 2))
    assert fractions(sets.citation)["entailment"] == (2, 3)
    assert fractions(result.by_field["action"].citation)["valid_source"] == (6, 7)


def test_every_sample_is_kept_and_survives_json(cases, v2):
    result = evaluate(cases, v2)
    again = Evaluation.model_validate_json(result.model_dump_json())
    assert again == result
    assert [sample.id for sample in again.samples if not sample.correct] == ["lenient", "strict"]
    assert again.samples[4].differences == {
        "c1": ["support: supported, expected partial", "sets: supported, expected partial"]
    }


def test_unlabelled_runs_get_only_the_figures_that_need_no_label(plan, v2):
    result = evaluate([plan(), plan(dosage={"duration": "30"})], v2)
    assert result.overall.rates.keys() == {
        "supported",
        "automation",
        "judge_rate",
        "left_by_rules",
        "bad_quotes",
    }
    assert fractions(result.overall.rates)["automation"] == (1, 2)
    assert (result.by_slice, result.overall.confusion, result.samples[0].correct) == ({}, {}, None)


@pytest.mark.parametrize(
    "labels",
    [{"label": " Not Supported"}, {"Label": "不支持"}, {"expected": "no"}, {"Expected": {"Support": "否"}}],
)
def test_labels_as_people_write_them(plan, v2, labels):
    for run in (plan() | labels, Run.model_validate(plan() | labels)):
        assert evaluate([run], v2).overall.confusion == {"not_supported": {"supported": 1}}


def test_labels_by_claim(plan, v2):
    run = plan(run={"expected": {"claims": {"c2": "unsupported"}, "verdict": "supported"}})
    run["claims"].append({"claim_id": "c2", "title": "Squat", "evidence_ids": ["E1"]})
    result = evaluate([run], v2)
    assert (result.overall.claims, result.overall.labelled) == (2, 1)
    assert result.samples[0].differences == {"c2": ["verdict: degraded, expected supported"]}


@pytest.mark.parametrize(
    ("changes", "key", "message"),
    [
        ({"label": "suported"}, "label", "unknown label 'suported'"),
        ({"label": 1}, "label", "unknown label '1'"),
        ({"expcted": {"support": "partial"}}, "expcted", "did you mean 'expected'"),
        ({"expected": {"support": "partial", "fields": {"set": "partial"}}}, "expected.fields.set", "'sets'"),
        ({"expected": {"fields": {"sets": "partial"}}}, "expected.support", "required"),
        ({"expected": {"claims": {"c7": "partial"}}}, "expected.claims.c7", "no such claim"),
        ({"label": "supported", "claims": []}, "label", "cannot stand for 0 claims"),
    ],
)
def test_a_bad_label_is_named_and_the_rest_are_scored(plan, v2, changes, key, message):
    result = evaluate([plan() | changes, plan() | {"label": "supported"}], v2)
    [error] = result.errors
    assert error["key"] == key and message in error["error"]
    assert fractions(result.overall.rates)["accuracy"] == (1, 1)


def test_a_judge_is_credited_only_with_claims_that_it_settled(plan, judge):
    unread = {"duration": "30"}
    cases = [
        plan(dosage=unread) | {"label": "supported"},
        plan(dosage=unread) | {"label": "partial"},
        plan(dosage=unread | {"sets": 9}) | {"label": "partial"},
        plan() | {"label": "supported"},
    ]
    scores = evaluate(cases, Grounder(judge=judge("supported"))).overall
    assert fractions(scores.rates)["judge_rate"] == (3, 4)
    assert fractions(scores.rates)["judge_agreement"] == (1, 2)
    assert scores.judge_kappa == 0


def test_flat_tables_load_into_pandas(cases, v2):
    pandas = pytest.importorskip("pandas", reason="needs pandas")
    result = evaluate([*cases, {"id": "empty", "evidence": [], "claims": []}], v2)
    claims = pandas.DataFrame(claim_rows(result)).set_index("id")
    assert claims.loc["dose", ["field_sets", "failed_step"]].tolist() == ["unsupported", "claim_generation"]
    assert claims.loc["empty", ["verdict", "cause"]].tolist() == ["unavailable", "nothing_retrieved"]
    assert claims.groupby("slice")["exact"].mean().to_dict() == {"easy": 1, "hard": 0.5}
    fields = pandas.DataFrame(field_rows(result)).set_index(["id", "field"])
    sets = fields.loc["right", "sets"]
    assert sets["evidence_ids"] == "E1" and "2 sets" in sets["quotes"]


def test_intervals_and_tests_agree_with_scipy():
    stats = pytest.importorskip("scipy.stats", reason="needs scipy")
    for count, total in [(0, 1), (0, 30), (7, 30), (15, 30), (30, 30), (2400, 5000)]:
        reference, ours = stats.binomtest(count, total), rate(count, total)
        assert (ours.low, ours.high) == pytest.approx(tuple(reference.proportion_ci(method="wilson")))
        assert mcnemar(count, total - count) == pytest.approx(reference.pvalue)
    assert mcnemar(0, 0) == 1


def test_balanced_accuracy_and_kappa():
    perfect = balanced_accuracy(rate(0, 10), rate(0, 10))
    assert (perfect.value, perfect.high, perfect.low) == (1, 1, pytest.approx(1 - 0.2775 / 2**0.5, abs=1e-3))
    pairs = [(True, True)] * 20 + [(True, False)] * 5 + [(False, True)] * 10 + [(False, False)] * 15
    assert kappa(pairs) == pytest.approx((0.7 - 0.5) / (1 - 0.5))
    assert kappa([(True, True)]) is None


def test_test_cases_stay_out_of_the_live_counts(cases):
    grounder = Grounder(shadow=True)
    assert evaluate(cases, grounder).overall.runs == 6
    assert grounder.shadow.counts().runs == 0
