"""What the models make of one probe."""

import math
from collections.abc import Sequence
from typing import NamedTuple

import numpy as np

from groundgraph.reasoner.judges.local.base_model import Floats
from groundgraph.reasoner.judges.local.probes import Probe

SUPPORTED, UNSUPPORTED, CONTRADICTED, HARMLESS = range(4)
"""The adapter's classes. A warning that is kept and an amount that is the exercise's own are `SUPPORTED`."""


class Clause(NamedTuple):
    probe: Probe
    odds: float
    """The base model's log odds of entailment."""
    contradicted: float

    @property
    def covered(self) -> float:
        return self.probe.claimed.share(self.probe.held[1])


class Reading(NamedTuple):
    adapted: Floats | None = None
    """The log probability of each class, then the highest and the mean of the tokens' flags."""
    clauses: Sequence[Clause] = ()
    """For a statement."""

    def chance(self, label: int) -> float:
        return 0.0 if self.adapted is None else math.exp(self.adapted[label])

    def features(self) -> dict[str, float]:
        found: dict[str, float] = {}
        if (logs := self.adapted) is not None:
            passes = np.logaddexp(logs[SUPPORTED], logs[HARMLESS])
            found |= {
                "model.odds": float(passes - np.logaddexp(logs[UNSUPPORTED], logs[CONTRADICTED])),
                "model.contradicted": self.chance(CONTRADICTED),
                "model.harmless": self.chance(HARMLESS),
                "model.highest_flag": float(logs[-2]),
                "model.mean_flag": float(logs[-1]),
            }
        if self.clauses:
            odds, sizes = [one.odds for one in self.clauses], [one.probe.claimed.size for one in self.clauses]
            found |= {
                "clauses.odds": float(np.average(odds, weights=sizes)),
                "clauses.lowest_odds": min(odds),
                "clauses.weakest": min(one.covered + one.odds / 12 for one in self.clauses),
                "clauses.contradicted": max(one.contradicted * one.covered for one in self.clauses),
            }
        return found
