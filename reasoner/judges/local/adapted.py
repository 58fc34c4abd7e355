"""The base model with the trained adapter merged into its upper layers."""

from collections.abc import Mapping, Sequence

import numpy as np

from groundgraph.reasoner.judges.local.base_model import Floats
from groundgraph.reasoner.judges.local.calibration import PROSE, scale_name
from groundgraph.reasoner.judges.local.clauses import read_clauses
from groundgraph.reasoner.judges.local.encoder import Encoder, batches, dense, hypothesis_size, readings
from groundgraph.reasoner.judges.local.layers import Layers
from groundgraph.reasoner.judges.local.probes import Probe
from groundgraph.reasoner.judges.local.reading import Reading


class AdaptedModel:
    def __init__(self, encoder: Encoder, adapter: Mapping[str, Floats], threads: int = 0) -> None:
        self._encoder = encoder
        self._adapter = {name: value.astype(np.float32) for name, value in adapter.items()}
        self._layers = Layers([self._merged(*layer) for layer in enumerate(encoder.upper_weights())], threads)

    def read(self, probes: Sequence[Probe]) -> list[Reading]:
        adapted = self._adapted([probe for probe in probes if scale_name(probe) not in PROSE])
        return [
            Reading(
                adapted.get(probe),
                read_clauses(probe, self._encoder.entailment) if probe.kind == "statement" else (),
            )
            for probe in probes
        ]

    def _adapted(self, probes: Sequence[Probe]) -> dict[Probe, Floats]:
        """Probes that look at the same text are read together."""
        found: dict[Probe, Floats] = {}
        together = sorted(probes, key=lambda probe: (probe.kind == "warning", probe.looks_at[-1][0]))
        for some in batches(together, hypothesis_size):
            batch = self._encoder.batch(some)
            hidden = dense(batch.features, self._adapter["marks"].T, batch.hidden)
            hidden, _ = self._layers.run(hidden, batch.positions, batch.bias, list(batch.memory))
            pooled = self._encoder.pooled(hidden[batch.starts[:-1]])
            classes, flags = self._head(pooled, "classifier"), self._head(hidden, "flag")[:, 0]
            found.update(zip(some, readings(batch, classes, flags), strict=True))
        return found

    def _head(self, rows: Floats, name: str) -> Floats:
        return dense(rows, self._adapter[f"{name}.weight"], self._adapter[f"{name}.bias"])

    def _merged(self, number: int, weights: dict[str, Floats]) -> dict[str, Floats]:
        for key, up in self._adapter.items():
            if key.startswith(f"layers.{number}.up."):
                weights[f"{key.rpartition('.')[2]}.weight"] += (
                    up @ self._adapter[key.replace(".up.", ".down.")]
                )
        return weights
