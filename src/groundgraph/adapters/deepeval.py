"""A metric for DeepEval."""

import os
from typing import Any

from groundgraph.adapters import needing
from groundgraph.adapters.scoring import NAME, Score, Scorer
from groundgraph.errors import InputError
from groundgraph.grounder import Grounder
from groundgraph.loaders.documents import named_by_source

os.environ.setdefault("DEEPEVAL_TELEMETRY_OPT_OUT", "1")

with needing("deepeval"):
    from deepeval.errors import MissingTestCaseParamsError
    from deepeval.metrics import BaseMetric
    from deepeval.test_case import LLMTestCase


class GroundednessMetric(BaseMetric):
    """How much of `actual_output` the `retrieval_context` supports. By default all of it must hold."""

    def __init__(self, grounder: Grounder | None = None, *, threshold: float = 1.0) -> None:
        if not 0 < threshold <= 1:
            raise InputError("write a share above 0 and at most 1", key="threshold")
        # DeepEval copies a metric by passing back the attributes that are named like these parameters.
        self.grounder = grounder
        self.threshold = threshold
        self._scorer = Scorer(grounder)
        # Part of the key of DeepEval's cache, which would otherwise outlive a change of policy.
        self.evaluation_model = self._scorer.revision

    @property
    def __name__(self) -> str:
        return NAME.title()

    def measure(self, test_case: LLMTestCase, *args: Any, **kwargs: Any) -> float | None:
        return self._record(self._scorer.score(test_case.actual_output, _evidence(test_case)))

    async def a_measure(self, test_case: LLMTestCase, *args: Any, **kwargs: Any) -> float | None:
        return self._record(await self._scorer.ascore(test_case.actual_output, _evidence(test_case)))

    def _record(self, score: Score) -> float | None:
        self.score = score.value
        self.reason = score.reason
        # A refusal is an error and not a skip, which `assert_test` would let pass.
        self.error = score.reason if score.value is None else None
        self.success = self.is_successful()
        return score.value


def _evidence(test_case: LLMTestCase) -> dict[str, Any]:
    contexts = test_case.retrieval_context
    if contexts is None:
        raise MissingTestCaseParamsError(f"'retrieval_context' cannot be None for the {NAME} metric")
    pairs = [item if isinstance(item, str) else (item.source, item.context) for item in contexts]
    return {"question": test_case.input, "retrieval_context": named_by_source(pairs)}
