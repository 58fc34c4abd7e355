import pytest
from deepeval import assert_test, evaluate
from deepeval.dataset import EvaluationDataset, Golden
from deepeval.errors import MissingTestCaseParamsError
from deepeval.evaluate import AsyncConfig, CacheConfig, DisplayConfig
from deepeval.test_case import LLMTestCase, RetrievedContextData

from groundgraph import Grounder, InputError
from groundgraph.adapters.deepeval import GroundednessMetric
from groundgraph.loaders.files import read_records


def case(sample, name="What now?"):
    return LLMTestCase(input=name, actual_output=sample.output, retrieval_context=sample.passages)


def measured(cases, metric, **configs):
    display = DisplayConfig(show_indicator=False, inspect_after_run=False)
    results = evaluate(cases, [metric], display_config=display, **configs).test_results
    return {result.input: result.metrics_data[0] for result in results}


def test_the_example_in_the_guide(run_example):
    assert GroundednessMetric().measure(run_example("DeepEval")["case"]) == 1


@pytest.mark.parametrize("run_async", [True, False])
def test_each_outcome_is_scored(samples, run_async):
    cases = [case(sample, name) for name, sample in samples.items()]
    results = measured(cases, GroundednessMetric(), async_config=AsyncConfig(run_async=run_async))
    assert {name: (result.score, result.success) for name, result in results.items()} == {
        name: (sample.score, sample.verdict == "supported") for name, sample in samples.items()
    }
    assert [name for name, result in results.items() if result.error] == ["refusal"]
    assert "c2 is partial (dose_not_supported)" in results["overdose"].reason


def test_a_low_threshold_survives_copying_and_never_passes_a_contradiction(samples):
    cases = [case(samples[name], name) for name in ("overdose", "contradicted")]
    results = measured(cases, GroundednessMetric(threshold=0.1))
    assert (results["overdose"].success, results["contradicted"].success) == (True, False)
    with pytest.raises(InputError, match="threshold"):
        GroundednessMetric(threshold=0)


def test_a_cached_score_is_not_reused_under_another_policy(samples, strict):
    cases, cache = [case(samples["plan"], "plan")], CacheConfig(use_cache=True)
    assert measured(cases, GroundednessMetric(), cache_config=cache)["plan"].score == 1
    result = measured(cases, GroundednessMetric(strict), cache_config=cache)["plan"]
    assert result.score == 0
    assert "contract_violation" in result.reason


def test_a_refusal_fails_a_test(samples):
    with pytest.raises(AssertionError, match="claims nothing"):
        assert_test(case(samples["refusal"]), [GroundednessMetric()])


@pytest.mark.parametrize(
    ("sources", "cited"), [(("sleep.md", "core.md"), "core.md"), (("all.md", "all.md"), "s2")]
)
def test_passages_are_cited_by_source_unless_they_share_one(sources, cited):
    texts = ("Sleep well.", "We recommend the bird dog.")
    contexts = [
        RetrievedContextData(context=text, source=name) for text, name in zip(texts, sources, strict=True)
    ]
    plan = f'[{{"title": "Bird dog", "evidence_ids": ["{cited}"]}}]'
    assert (
        GroundednessMetric().measure(LLMTestCase(input="?", actual_output=plan, retrieval_context=contexts))
        == 1
    )


def test_missing_context_is_the_error_that_deepeval_can_skip():
    with pytest.raises(MissingTestCaseParamsError, match="retrieval_context"):
        GroundednessMetric().measure(LLMTestCase(input="?", actual_output="It opens at 8 am."))


@pytest.mark.parametrize("kind", ["json", "jsonl", "csv"])
def test_an_exported_file_is_checked_as_it_is(kind, tmp_path):
    contexts = [
        RetrievedContextData(source=name, context=f"The {name} is free.\nCome.") for name in ("pool", "gym")
    ]
    golden = Golden(input="Is it free?", actual_output="The gym is free [2].", retrieval_context=contexts)
    [record] = read_records([EvaluationDataset(goldens=[golden]).save_as(kind, str(tmp_path))])
    [claim] = Grounder().check(record.run()).claims
    assert (claim.support, claim.evidence_ids) == ("supported", ["gym"])
