"""Fits the scales, and chooses their thresholds on examples that nothing was fitted on."""

import random
from collections import defaultdict
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from groundgraph.reasoner.judges.local.answering import objection
from groundgraph.reasoner.judges.local.calibration import SCALES, Calibration, Scale, scale_name
from groundgraph.reasoner.judges.local.features import features
from groundgraph.reasoner.judges.local.reading import HARMLESS, SUPPORTED, Reading
from groundgraph.training.examples import Example
from groundgraph.training.fitting import fit

FALSE_ACCEPTS = {"field": 0.03, "warning": 0.04, "statement": 0.02, "prose": 0.12, "chinese_prose": 0.06}
"""The share of wrong examples that may pass. The rules catch many faults before a judge is asked."""

Figures = dict[str, dict[str, float]]

_REFUSE = 0.2
_FOLDS, _FEWEST = 10, 10
_GROUPS = {"faithful": "plans", "fault": "plans", "wording": "wordings"}


class Row(NamedTuple):
    scale: str
    features: dict[str, float]
    passes: bool
    origin: str
    barred: bool
    """Whether the judge would withhold `supported` at any score."""

    @classmethod
    def of(cls, example: Example, reading: Reading) -> "Row":
        probe = example.probe
        barred = probe.kind != "warning" and example.label != HARMLESS and bool(objection(probe))
        passes = example.label in (SUPPORTED, HARMLESS)
        return cls(scale_name(probe), features(probe, reading), passes, example.origin, barred)


def calibrate(rows: Sequence[Row], shipped: Calibration) -> tuple[Calibration, Figures]:
    """A scale with too few rows stays as shipped. The figures are cross-validated."""
    scales, groups = dict(shipped.scales), defaultdict(list)
    for name in SCALES:
        own = [row for row in rows if row.scale == name]
        if _FEWEST <= sum(row.passes for row in own) <= len(own) - _FEWEST:
            scales[name] = fitted(own)
            for row, scale in _cross_validated(own):
                group = "warnings" if name == "warning" else _GROUPS.get(row.origin, row.origin)
                groups[group].append((row, scale))
    return Calibration(scales=scales), {name: _figures(group) for name, group in groups.items()}


def fitted(rows: Sequence[Row]) -> Scale:
    """Accept from the lowest score that passes only the allowed share of the wrong rows.

    For fields these are the planted faults, since the minimal pairs are harder than real faults.
    """
    scale = fit([row.features for row in rows], [row.passes for row in rows])
    wrong = [row for row in rows if not row.passes]
    planted = [row for row in wrong if row.origin == "fault" and row.scale == "field"]
    scores = [0 if row.barred else scale.score(row.features) for row in planted or wrong]
    accept = float(np.quantile(scores, 1 - FALSE_ACCEPTS[rows[0].scale], method="higher")) + 1e-4
    accept = round(max(accept, 0.3), 4)
    return scale.model_copy(update={"accept": accept, "refuse": min(accept, _REFUSE)})


def _cross_validated(rows: Sequence[Row]) -> list[tuple[Row, Scale]]:
    """Each row, with the weights and the threshold from the other folds."""
    mixed = random.Random(0).sample(rows, len(rows))
    judged: list[tuple[Row, Scale]] = []
    for fold in range(_FOLDS):
        scale = fitted([row for at, row in enumerate(mixed) if at % _FOLDS != fold])
        judged += [(row, scale) for row in mixed[fold::_FOLDS]]
    return judged


def _figures(judged: Sequence[tuple[Row, Scale]]) -> dict[str, float]:
    """For right and wrong examples: how many there are, and the share accepted."""
    found: dict[str, float] = {}
    for name, passes in (("right", True), ("wrong", False)):
        accepted = [
            not row.barred and scale.score(row.features) >= scale.accept
            for row, scale in judged
            if row.passes == passes
        ]
        found |= {name: len(accepted), f"{name}_accepted": round(sum(accepted) / (len(accepted) or 1), 3)}
    return found
