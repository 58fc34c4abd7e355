"""The upper layers in PyTorch, with the low-rank adapter that is trained."""

from collections.abc import Mapping, Sequence

import torch
from torch import Tensor, nn
from torch.nn import functional

from groundgraph.reasoner.judges.local.base_model import EPSILON, HEADS, WIDTH, Floats
from groundgraph.reasoner.judges.local.encoder import Batch, Encoder
from groundgraph.reasoner.judges.local.features import TOKEN_FEATURES
from groundgraph.reasoner.judges.local.layers import ATTENTION_SCALE

_RANK, _GAIN = 16, 2.0
_ADAPTED = ("query", "key", "value", "mix", "widen", "narrow")


class Network(nn.Module):
    def __init__(self, encoder: Encoder) -> None:
        super().__init__()
        self.layers = nn.ModuleList(map(_Layer, encoder.upper_weights()))
        self.marks = nn.Parameter(torch.zeros(TOKEN_FEATURES, WIDTH))
        self.flag = nn.Linear(WIDTH, 1)
        self.classifier = nn.Linear(WIDTH, 4)
        self._pooler = [
            torch.tensor(encoder.base.weight(f"pooler.dense.{part}")) for part in ("weight", "bias")
        ]
        with torch.no_grad():
            # Entailment, neutrality and contradiction start off the first three classes.
            self.classifier.weight[:3] = torch.tensor(encoder.base.weight("classifier.weight"))
            self.classifier.bias[:] = torch.tensor([0, 0, 0, -3])
            self.flag.weight.zero_()
            self.flag.bias.fill_(-3)

    def forward(self, batch: Batch) -> tuple[Tensor, Tensor]:
        """Each hypothesis's classes, and each token's log odds of being what is wrong."""
        hidden = torch.from_numpy(batch.hidden) + torch.from_numpy(batch.features) @ self.marks
        index = torch.from_numpy(batch.positions).long().expand(HEADS, -1, -1)
        bias, memory = torch.from_numpy(batch.bias), torch.from_numpy(batch.memory)
        for layer, keys, values in zip(self.layers, memory[::2], memory[1::2], strict=True):
            hidden = layer(hidden, index, bias, keys, values)
        pooled = functional.gelu(functional.linear(hidden[batch.starts[:-1]], *self._pooler))
        return self.classifier(pooled), self.flag(hidden)[:, 0]

    def load(self, adapter: Mapping[str, Floats]) -> None:
        self.load_state_dict(
            {name: torch.tensor(value).float() / _gain(name) for name, value in adapter.items()}
        )

    def adapter(self) -> dict[str, Floats]:
        return {
            name: (value.detach() * _gain(name)).half().numpy() for name, value in self.named_parameters()
        }


def _gain(name: str) -> float:
    """A saved adapter has the gain multiplied in."""
    return _GAIN if ".up." in name else 1


class _Layer(nn.Module):
    def __init__(self, weights: Mapping[str, Floats]) -> None:
        super().__init__()
        self._fixed = {name: torch.from_numpy(value) for name, value in weights.items()}
        shapes = {name: weights[f"{name}.weight"].shape for name in _ADAPTED}
        self.down = nn.ParameterDict(
            {name: torch.randn(_RANK, size) * (3 * size) ** -0.5 for name, (_, size) in shapes.items()}
        )
        self.up = nn.ParameterDict({name: torch.zeros(size, _RANK) for name, (size, _) in shapes.items()})

    def forward(self, hidden: Tensor, index: Tensor, bias: Tensor, keys: Tensor, values: Tensor) -> Tensor:
        query, key, value = (
            self._dense(hidden, name).unflatten(1, (HEADS, -1)).transpose(0, 1) for name in _ADAPTED[:3]
        )
        query, positions = query * ATTENTION_SCALE, self._fixed["position.query"] * ATTENTION_SCALE
        # The memory needs no gradient, so it is kept apart from the tokens' own keys and values.
        sizes = [keys.shape[1], len(hidden)]
        parts: Sequence[Tensor] = [
            torch.baddbmm((positions @ part.mT).gather(1, where), query, part.mT)
            for part, where in zip((keys, key), index.split(sizes, 2), strict=True)
        ]
        scores = torch.cat(parts, 2) + (query @ self._fixed["position.key"].mT).gather(2, index) + bias
        remembered, own = scores.softmax(2).split(sizes, 2)
        mixed = (remembered @ values + own @ value).transpose(0, 1).flatten(1)
        hidden = self._norm(hidden + self._dense(mixed, "mix"), "mix_norm")
        wide = functional.gelu(self._dense(hidden, "widen"))
        return self._norm(hidden + self._dense(wide, "narrow"), "narrow_norm")

    def _dense(self, rows: Tensor, name: str) -> Tensor:
        fixed = functional.linear(rows, self._fixed[f"{name}.weight"], self._fixed[f"{name}.bias"])
        return torch.addmm(fixed, rows @ self.down[name].T, self.up[name].T, alpha=_GAIN)

    def _norm(self, rows: Tensor, name: str) -> Tensor:
        return functional.layer_norm(
            rows, (WIDTH,), self._fixed[f"{name}.weight"], self._fixed[f"{name}.bias"], EPSILON
        )
