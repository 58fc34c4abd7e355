"""The base model with the trained adapter merged into it."""

from collections.abc import Mapping

import numpy as np

from groundgraph.reasoner.judges.local.base_model import LAYERS, BaseModel, Floats
from groundgraph.reasoner.judges.local.encoding import Encoded
from groundgraph.reasoner.judges.local.layers import Layers
from groundgraph.reasoner.judges.local.reading import Reading


class AdaptedModel:
    def __init__(self, base: BaseModel, adapter: Mapping[str, Floats]) -> None:
        self.base = base
        self._weights = {name: value.astype(np.float32) for name, value in adapter.items()}
        self._weights |= {
            f"pooler.{part}": base.weight(f"pooler.dense.{part}") for part in ("weight", "bias")
        }
        self._layers = Layers(map(self._merged, range(LAYERS)))

    def read(self, encoded: Encoded) -> Reading:
        marks = self._dense(encoded.marks.astype(np.float32), "marks")
        hidden = self._layers.run(self.base.embed(encoded.ids) + marks)
        pooled = self._dense(hidden[:1], "pooler")
        smoothed = pooled / 2 * (1 + np.tanh(0.7978846 * (pooled + 0.044715 * pooled**3)))
        flags = self._dense(hidden[-len(encoded.spans) :], "flag")
        return Reading.of(self._dense(smoothed, "classifier")[0], flags[:, 0])

    def _dense(self, rows: Floats, name: str) -> Floats:
        # `einsum` keeps these few sums away from the BLAS threads, which would spin while the layers run.
        product: Floats = np.einsum("ij,kj->ik", rows, self._weights[f"{name}.weight"])
        return product + self._weights[f"{name}.bias"]

    def _merged(self, number: int) -> dict[str, Floats]:
        weights = self.base.layer(number)
        for key, up in self._weights.items():
            if key.startswith(f"layers.{number}.up."):
                weights[f"{key.rpartition('.')[2]}.weight"] += (
                    up @ self._weights[key.replace(".up.", ".down.")]
                )
        return weights
