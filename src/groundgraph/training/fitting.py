"""Fits a scale's weights to rows of features."""

from collections.abc import Mapping, Sequence

import numpy as np

from groundgraph.reasoner.judges.local.calibration import Scale

_STEPS, _PENALTY = 20, 4.0


def fit(rows: Sequence[Mapping[str, float]], passes: Sequence[bool]) -> Scale:
    """Logistic regression by Newton's method. Both classes weigh the same; large weights are held down."""
    names = list(rows[0])
    table, truth = np.array([[float(row[name]) for name in names] for row in rows]), np.array(passes, float)
    mean, spread = table.mean(0), table.std(0).clip(0.2)
    table = np.column_stack([(table - mean) / spread, np.ones(len(rows))])
    shares = np.where(truth > 0, 0.5 / truth.mean(), 0.5 / (1 - truth.mean()))
    weights, penalty = np.zeros(table.shape[1]), _PENALTY * np.eye(table.shape[1])
    for _ in range(_STEPS):
        scores = (1 + np.tanh(table @ weights / 2)) / 2
        slope = table.T @ (shares * (scores - truth)) + penalty @ weights
        weights -= np.linalg.solve((table.T * shares * scores * (1 - scores)) @ table + penalty, slope)
    plain = weights[:-1] / spread
    return Scale(
        weights=dict(zip(names, plain.round(4).tolist(), strict=True)),
        bias=round(float(weights[-1] - plain @ mean), 4),
    )
