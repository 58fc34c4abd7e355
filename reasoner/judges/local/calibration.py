"""Weighs the features into one score, and says from which score to answer."""

import math
from collections.abc import Mapping
from typing import Annotated

from pydantic import AfterValidator, BaseModel

from groundgraph.reasoner.judges.local.probes import Probe

SCALES = ("field", "warning", "statement", "prose", "chinese_prose")


class Scale(BaseModel):
    """A logistic model."""

    weights: dict[str, float]
    bias: float
    accept: float = 0.5
    """From this score up, a field is supported and a warning is kept."""
    refuse: float = 0.5
    """Under this score, a field is refused and a warning is omitted. Between the two, the judge is unsure."""

    def score(self, features: Mapping[str, float]) -> float:
        odds = self.bias + sum(weight * features[name] for name, weight in self.weights.items())
        return (1 + math.tanh(odds / 2)) / 2


def _whole(scales: dict[str, Scale]) -> dict[str, Scale]:
    if missing := {*SCALES} - scales.keys():
        raise ValueError(f"it has no scale for {min(missing)}")
    return scales


class Calibration(BaseModel):
    scales: Annotated[dict[str, Scale], AfterValidator(_whole)]


def scale_name(probe: Probe) -> str:
    if probe.is_prose:
        # Chinese characters and English words overlap with their evidence at different rates.
        return "chinese_prose" if probe.claimed.is_chinese else "prose"
    return probe.kind if probe.kind in ("warning", "statement") else "field"
