"""The model in PyTorch, with the low-rank adapter that is trained."""

from collections.abc import Mapping, Sequence

import numpy as np
import torch
from torch import Tensor, nn
from torch.nn import functional

from groundgraph.reasoner.judges.local.base_model import (
    EMBEDDING_NORM,
    EMBEDDINGS,
    EPSILON,
    HEADS,
    LAYERS,
    WIDTH,
    BaseModel,
    Floats,
    relative_positions,
)
from groundgraph.reasoner.judges.local.encoding import MARKS, Encoded
from groundgraph.reasoner.judges.local.layers import ATTENTION_SCALE
from groundgraph.reasoner.judges.local.reading import Reading

HIDDEN = -1e4
"""The log odds of what must not count."""

_RANK, _GAIN = 16, 2.0
_ADAPTED = ("query", "key", "value", "mix", "widen", "narrow")
_PADDING = 8


class Network(nn.Module):
    """It runs on a GPU if there is one."""

    def __init__(self, base: BaseModel) -> None:
        super().__init__()
        self.device = torch.device("cuda" if torch.cuda.is_available() else "cpu")
        self._precision = _precision(self.device)
        self.layers = nn.ModuleList(
            _Layer(base.layer(number), self.device, self._precision) for number in range(LAYERS)
        )
        self.marks, self.flag, self.classifier = (
            nn.Linear(MARKS, WIDTH),
            nn.Linear(WIDTH, 1),
            nn.Linear(WIDTH, 4),
        )
        self._table = torch.from_numpy(base.weight(EMBEDDINGS)).to(self.device, torch.half)
        self._norm, self._pooler = (
            [torch.from_numpy(base.weight(f"{name}.{part}")).to(self.device) for part in ("weight", "bias")]
            for name in (EMBEDDING_NORM, "pooler.dense")
        )
        with torch.no_grad():
            for value in (*self.marks.parameters(), self.flag.weight):
                value.zero_()
            # Entailment, neutrality and contradiction start off the first three classes.
            self.classifier.weight[:3] = torch.from_numpy(base.weight("classifier.weight"))
            self.classifier.bias[:] = torch.tensor([0, 0, 0, -3])
            self.flag.bias.fill_(-3)
        self.to(self.device)

    def forward(self, texts: Sequence[Encoded]) -> tuple[Tensor, Tensor]:
        """Each text's classes, and each token's log odds of being what is wrong in the hypothesis."""
        ids, marks, is_text, is_hypothesis = (torch.from_numpy(one).to(self.device) for one in _padded(texts))
        positions = [torch.from_numpy(one).to(self.device) for one in relative_positions(ids.shape[1])]
        scale, shift = self._norm
        hidden = functional.layer_norm(self._table[ids].float(), (WIDTH,), scale, shift, EPSILON)
        hidden = hidden + self.marks(marks.float())
        padding = (HIDDEN * ~is_text[:, None, None]).to(self._precision)
        for layer in self.layers:
            hidden = layer(hidden, padding, *positions)
        pooled = functional.gelu(functional.linear(hidden[:, 0], *self._pooler))
        return self.classifier(pooled), self.flag(hidden)[..., 0].masked_fill(~is_hypothesis, HIDDEN)

    def read(self, texts: Sequence[Encoded]) -> list[Reading]:
        with torch.no_grad():
            classes, flags = (one.cpu().numpy() for one in self(texts))
        return list(map(Reading.of, classes, flags))

    def load(self, adapter: Mapping[str, Floats]) -> None:
        self.load_state_dict(
            {name: torch.tensor(value).float() / _gain(name) for name, value in adapter.items()}
        )

    def adapter(self) -> dict[str, Floats]:
        return {
            name: (value.detach() * _gain(name)).half().cpu().numpy()
            for name, value in self.named_parameters()
        }


def _precision(device: torch.device) -> torch.dtype:
    """A CPU with instructions for bfloat16 multiplies five times as fast in it, and any other far slower."""
    is_native = device.type == "cuda" or torch.cpu._is_avx512_bf16_supported()
    return torch.bfloat16 if is_native else torch.float32


def _gain(name: str) -> float:
    """A saved adapter has the gain multiplied in."""
    return _GAIN if ".up." in name else 1


def _padded(texts: Sequence[Encoded]) -> list[np.ndarray]:
    """Tokens, marks, and whether each place holds a token of the text, and of its hypothesis."""
    length = -(-max(len(text.ids) for text in texts) // _PADDING) * _PADDING
    ids, marks = np.zeros((len(texts), length), np.int64), np.zeros((len(texts), length, MARKS), np.float16)
    is_hypothesis = np.zeros(ids.shape, bool)
    for row, text in enumerate(texts):
        end = len(text.ids)
        ids[row, :end], marks[row, :end] = text.ids, text.marks
        is_hypothesis[row, end - len(text.spans) : end] = True
    return [ids, marks, ids > 0, is_hypothesis]


class _Layer(nn.Module):
    """Its products are in `precision`; the states that it takes and gives stay in float32."""

    def __init__(self, weights: Mapping[str, Floats], device: torch.device, precision: torch.dtype) -> None:
        super().__init__()
        self._precision = precision
        self._fixed = {
            name: torch.from_numpy(value).to(device, torch.float32 if "norm" in name else precision)
            for name, value in weights.items()
        }
        shapes = {name: weights[f"{name}.weight"].shape for name in _ADAPTED}
        self.down = nn.ParameterDict(
            {name: torch.randn(_RANK, size) * (3 * size) ** -0.5 for name, (_, size) in shapes.items()}
        )
        self.up = nn.ParameterDict({name: torch.zeros(size, _RANK) for name, (size, _) in shapes.items()})

    def forward(self, hidden: Tensor, padding: Tensor, falling: Tensor, rising: Tensor) -> Tensor:
        rows = hidden.to(self._precision)
        query, key, value = (
            self._dense(rows, name).unflatten(2, (HEADS, -1)).transpose(1, 2).contiguous()
            for name in _ADAPTED[:3]
        )
        query = query * ATTENTION_SCALE
        to_position = _by_position(query, self._fixed["position.key"][:, falling])
        from_position = _by_position(key, self._fixed["position.query"][:, rising] * ATTENTION_SCALE)
        mixed = (query @ key.mT + to_position + from_position.mT + padding).softmax(-1) @ value
        hidden = self._norm(hidden + self._dense(mixed.transpose(1, 2).flatten(2), "mix"), "mix_norm")
        wide = functional.gelu(self._dense(hidden.to(self._precision), "widen"))
        return self._norm(hidden + self._dense(wide, "narrow"), "narrow_norm")

    def _dense(self, rows: Tensor, name: str) -> Tensor:
        """The update is not merged, since that would take the gradient of the whole matrix."""
        flat = rows.flatten(0, 1)
        down, up = self.down[name].to(rows.dtype), self.up[name].to(rows.dtype)
        fixed = functional.linear(flat, self._fixed[f"{name}.weight"], self._fixed[f"{name}.bias"])
        return fixed.addmm_(flat @ down.T, up.T, alpha=_GAIN).unflatten(0, rows.shape[:2])

    def _norm(self, rows: Tensor, name: str) -> Tensor:
        scale, shift = self._fixed[f"{name}.weight"], self._fixed[f"{name}.bias"]
        return functional.layer_norm(rows, (WIDTH,), scale, shift, EPSILON)


def _by_position(rows: Tensor, table: Tensor) -> Tensor:
    """Each token against each other's relative position. Row i needs the columns from n - i on."""
    length = rows.shape[2]
    return (rows @ table.mT).flatten(2)[..., length:].unflatten(2, (length, -1))[..., :length]
