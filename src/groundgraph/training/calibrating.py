"""Fits the scales, and chooses their thresholds on examples that nothing was fitted on."""

import random
from collections.abc import Callable, Sequence
from typing import NamedTuple

import numpy as np

from groundgraph.reasoner.judges.local.answering import objection
from groundgraph.reasoner.judges.local.calibration import Scale, scale_name
from groundgraph.reasoner.judges.local.features import features
from groundgraph.reasoner.judges.local.reading import HARMLESS, SUPPORTED, Reading
from groundgraph.training.examples import Example
from groundgraph.training.fitting import fit

FALSE_ACCEPTS = {"field": 0.04, "warning": 0.15, "statement": 0.02, "prose": 0.12, "chinese_prose": 0.06}
"""The share of wrong examples that may pass. The rules catch many faults before a judge is asked."""

_REFUSE = 0.5
_UNITS, _FOLDS = 16, 10
_FEWEST = 5
_BESIDE_THE_MODEL = ("model.", "clauses.", "translation", "chinese")
_OF_A_STATEMENT = ("only_", "reordered", "rivals", "numbers.not_in_line", "absent.longest")
_OF_PROSE = {
    "prose": ("words.any", "absent.names", "absent.longest", "clauses.weakest"),
    "chinese_prose": ("words.any", "pairs.any", "clauses.odds", "clauses.weakest"),
}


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
        barred = probe.kind != "warning" and example.label != HARMLESS and bool(objection(probe, reading))
        passes = example.label in (SUPPORTED, HARMLESS)
        return cls(scale_name(probe), features(probe, reading), passes, example.origin, barred)


def has_enough(rows: Sequence[Row]) -> bool:
    return _FEWEST <= sum(row.passes for row in rows) <= len(rows) - _FEWEST


def fit_prior(rows: Sequence[Row]) -> Scale:
    return _fit(rows, list(rows[0].features), _UNITS, 6)


def fit_beside(prior: Scale, rows: Sequence[Row]) -> Scale:
    """Weigh the models' readings against the prior."""
    wanted = _BESIDE_THE_MODEL + {"statement": _OF_A_STATEMENT, "field": ("field.",)}.get(rows[0].scale, ())
    names = [name for name in rows[0].features if name.startswith(wanted)]
    extended = [row._replace(features=row.features | {"prior": prior.odds(row.features)}) for row in rows]
    return _fit(extended, ["prior", *names], 0, 3).model_copy(update={"prior": prior})


def fit_prose(rows: Sequence[Row]) -> Scale:
    return _fit(rows, _OF_PROSE[rows[0].scale], 0, 2)


def with_thresholds(scale: Scale, rows: Sequence[Row]) -> Scale:
    """Accept from the lowest score that passes only the allowed share of the wrong rows.

    For fields these are the planted faults, since the minimal pairs are harder than real faults.
    """
    wrong = [row for row in rows if not row.passes]
    planted = [row for row in wrong if row.origin == "fault" and row.scale == "field"]
    scores = [0 if row.barred else scale.score(row.features) for row in planted or wrong]
    accept = float(np.quantile(scores, 1 - FALSE_ACCEPTS[rows[0].scale], method="higher")) + 1e-4
    accept = round(max(accept, 0.3), 4)
    return scale.model_copy(update={"accept": accept, "refuse": min(accept, _REFUSE)})


def cross_validated(
    fit_scale: Callable[[Sequence[Row]], Scale], rows: Sequence[Row]
) -> list[tuple[Row, Scale]]:
    """Each row, with the weights and the threshold from the other folds."""
    mixed = random.Random(0).sample(rows, len(rows))
    judged: list[tuple[Row, Scale]] = []
    for fold in range(_FOLDS):
        rest = [row for at, row in enumerate(mixed) if at % _FOLDS != fold]
        scale = with_thresholds(fit_scale(rest), rest)
        judged += [(row, scale) for row in mixed[fold::_FOLDS]]
    return judged


def figures(judged: Sequence[tuple[Row, Scale]]) -> dict[str, float]:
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


def _fit(rows: Sequence[Row], names: Sequence[str], units: int, penalty: float) -> Scale:
    return fit([row.features for row in rows], [row.passes for row in rows], names, units, penalty)
