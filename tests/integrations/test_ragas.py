import asyncio
import math

import pytest
from ragas import Dataset, EvaluationDataset, evaluate, experiment

from groundgraph import Grounder, InputError
from groundgraph.adapters.ragas import Groundedness
from groundgraph.loaders.files import read_records

pytestmark = pytest.mark.filterwarnings("ignore::DeprecationWarning")


def row(sample):
    return {"user_input": "What now?", "response": sample.output, "retrieved_contexts": sample.passages}


def scored(rows, *metrics):
    return evaluate(
        EvaluationDataset.from_list(rows), list(metrics), raise_exceptions=True, show_progress=False
    )


def test_the_example_in_the_guide(run_example):
    assert run_example("Ragas")["result"]["groundedness"] == [1.0]


def test_each_outcome_is_scored(samples):
    result = scored([row(sample) for sample in samples.values()], Groundedness())
    scores = [None if math.isnan(score) else score for score in result["groundedness"]]
    assert scores == [sample.score for sample in samples.values()]
    assert result.to_pandas()["groundedness"].mean() == 0.5


def test_two_metrics_keep_their_own_grounders(samples, strict):
    result = scored([row(samples["plan"])], Groundedness(), Groundedness(strict, name="strict"))
    assert result.scores == [{"groundedness": 1.0, "strict": 0.0}]


def test_contexts_are_cited_by_their_ids():
    rows = [
        {
            "response": f'[{{"title": "Bird dog", "evidence_ids": ["{cited}"]}}]',
            "retrieved_contexts": ["Sleep well.", "We recommend the bird dog."],
            "retrieved_context_ids": ["K1", 7],
        }
        for cited in (7, "K1")
    ]
    assert scored(rows, Groundedness())["groundedness"] == [1.0, 0.0]


def test_a_row_without_contexts_is_an_error(samples):
    with pytest.raises(InputError, match="needs the passages"):
        scored([row(samples["prose"]), {"response": "It opens at 8 am."}], Groundedness())


def test_an_experiment_gets_the_score_and_its_reason(samples):
    metric = Groundedness()

    @experiment()
    async def trial(item):
        result = await metric.ascore(**item)
        return {"score": result.value, "reason": result.reason}

    dataset = Dataset(name="plans", backend="inmemory", data=[row(samples["contradicted"])])
    [result] = asyncio.run(trial.arun(dataset))
    assert result["score"] == 0
    assert "c2 is contradicted (contraindicated_by_evidence)" in result["reason"]


def test_an_exported_file_with_repeated_integer_ids_scores_as_its_sample_does(tmp_path):
    contexts = ["The pool is free.", "The gym is free."]
    sample = {
        "response": "The gym is free [2].",
        "retrieved_contexts": contexts,
        "retrieved_context_ids": [70, 70],
    }
    EvaluationDataset.from_list([sample]).to_jsonl(tmp_path / "samples.jsonl")
    [record] = read_records([tmp_path / "samples.jsonl"])
    [claim] = Grounder().check(record.run()).claims
    assert (claim.support, claim.evidence_ids) == ("supported", ["70#2"])
    assert Groundedness().score(**sample).value == 1
