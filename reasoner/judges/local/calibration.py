"""Weighs the model's reading and the features into one score, and says from which score to answer."""

import math
from collections.abc import Mapping
from typing import Annotated

from pydantic import AfterValidator, BaseModel

from groundgraph.reasoner.judges.local.clauses import READ_WHOLE
from groundgraph.reasoner.judges.local.probes import Probe

PROSE = ("prose", "chinese_prose")
"""The scales of long statements, which do not depend on the adapter."""


class Unit(BaseModel):
    weights: dict[str, float]
    bias: float

    def total(self, features: Mapping[str, float]) -> float:
        return self.bias + sum(weight * features[name] for name, weight in self.weights.items())


class Scale(BaseModel):
    """A logistic model, with a few rectified units beside it."""

    prior: "Scale | None" = None
    """Fitted on the wording alone, for which there are far more examples. Its odds are a feature here."""
    linear: Unit
    units: list[tuple[float, Unit]] = []
    accept: float = 0.5
    """From this score up, a field is supported and a warning is kept."""
    refuse: float = 0.5
    """Under this score, a field is refused and a warning is omitted. Between the two, the judge is unsure."""

    def odds(self, features: Mapping[str, float]) -> float:
        if self.prior:
            features = {**features, "prior": self.prior.odds(features)}
        rectified = (weight * max(unit.total(features), 0) for weight, unit in self.units)
        return self.linear.total(features) + sum(rectified)

    def score(self, features: Mapping[str, float]) -> float:
        return (1 + math.tanh(self.odds(features) / 2)) / 2


def _whole(scales: dict[str, Scale]) -> dict[str, Scale]:
    if missing := {"field", "warning", "statement", *PROSE} - scales.keys():
        raise ValueError(f"it has no scale for {min(missing)}")
    return scales


class Calibration(BaseModel):
    scales: Annotated[dict[str, Scale], AfterValidator(_whole)]


def scale_name(probe: Probe) -> str:
    if probe.kind == "statement" and probe.claimed.size > READ_WHOLE and not probe.is_translation:
        # Chinese characters and English words overlap with their evidence at different rates.
        return PROSE[probe.claimed.is_chinese]
    return probe.kind if probe.kind in ("warning", "statement") else "field"
