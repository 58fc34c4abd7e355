"""Fits a scale's weights to rows of features."""

from collections.abc import Mapping, Sequence

import numpy as np
import torch
from torch.nn import functional

from groundgraph.reasoner.judges.local.calibration import Scale, Unit

_STEPS = 150


def fit(
    rows: Sequence[Mapping[str, float]],
    passes: Sequence[bool],
    names: Sequence[str],
    units: int = 0,
    penalty: float = 10,
) -> Scale:
    """Both classes weigh the same. `penalty` holds the weights of standardised features down."""
    table = torch.tensor([[float(row[name]) for name in names] for row in rows])
    mean, spread = table.mean(0), table.std(0, correction=0).clamp(min=0.2)
    table, truth = (table - mean) / spread, torch.tensor(passes).float()
    shares = torch.where(truth > 0, 0.5 / truth.mean(), 0.5 / (1 - truth.mean()))
    chance = torch.Generator().manual_seed(0)
    weights = (0.1 * torch.randn(len(names), 1 + units, generator=chance)).requires_grad_()
    biases = torch.zeros(1 + units, requires_grad=True)
    gains = (0.1 * torch.randn(units, generator=chance)).requires_grad_()
    optimizer = torch.optim.LBFGS([weights, biases, gains], max_iter=_STEPS, line_search_fn="strong_wolfe")

    def loss() -> torch.Tensor:
        optimizer.zero_grad()
        sums = table @ weights + biases
        logits = sums[:, 0] + sums[:, 1:].relu() @ gains
        error = functional.binary_cross_entropy_with_logits(logits, truth, shares, reduction="sum")
        total = (error + penalty * (weights.square().sum() + gains.square().sum())) / len(rows)
        total.backward()
        return total

    optimizer.step(loss)
    plain = (weights.detach() / spread[:, None]).T
    linear, *rectified = (
        Unit(
            weights=dict(zip(names, np.round(row.double().numpy(), 4).tolist(), strict=True)),
            bias=round(float(bias), 4),
        )
        for row, bias in zip(plain, biases.detach() - plain @ mean, strict=True)
    )
    found = zip(gains.tolist(), rectified, strict=True)
    return Scale(linear=linear, units=[(round(gain, 4), unit) for gain, unit in found if abs(gain) > 0.02])
