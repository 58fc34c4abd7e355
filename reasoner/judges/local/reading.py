"""What the model makes of one probe."""

import math
from typing import NamedTuple

import numpy as np

from groundgraph.reasoner.judges.local.base_model import Floats

SUPPORTED, UNSUPPORTED, CONTRADICTED, HARMLESS = range(4)
"""The adapter's classes. A warning that is kept, or does not bind the exercise, is `SUPPORTED`."""


class Reading(NamedTuple):
    logs: tuple[float, ...]
    """The log probability of each class."""
    flag: float
    """The log odds that some token of the hypothesis is wrong."""

    @classmethod
    def of(cls, classes: Floats, flags: Floats) -> "Reading":
        return cls(
            tuple((classes - np.logaddexp.reduce(classes)).tolist()), float(np.logaddexp.reduce(flags))
        )

    def chance(self, label: int) -> float:
        return math.exp(self.logs[label])

    @property
    def odds(self) -> float:
        """The log odds that it passes."""
        logs = self.logs
        refused = np.logaddexp(logs[UNSUPPORTED], logs[CONTRADICTED])
        return float(np.logaddexp(logs[SUPPORTED], logs[HARMLESS]) - refused)
