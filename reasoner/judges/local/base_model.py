"""The pretrained model that the adapter was trained on: its files, weights and tokenizer."""

import hashlib
import re
from collections.abc import Sequence
from functools import cached_property
from pathlib import Path
from typing import Any

import numpy as np
from huggingface_hub import hf_hub_download, try_to_load_from_cache
from numpy.typing import NDArray
from safetensors import SafetensorError, safe_open
from tokenizers import Tokenizer

from groundgraph.errors import GroundgraphError
from groundgraph.ontology.spelling import fold

Floats = NDArray[np.float32]

DEFAULT_MODEL = "MoritzLaurer/mDeBERTa-v3-base-xnli-multilingual-nli-2mil7"
LAYERS, HEADS, WIDTH, POSITIONS = 12, 12, 768, 512
START, SEPARATOR = 1, 2
EPSILON = 1e-7
EMBEDDINGS, EMBEDDING_NORM = "deberta.embeddings.word_embeddings.weight", "deberta.embeddings.LayerNorm"

_COMMIT = "b5113eb38ab63efdd7f280f8c144ea8b13f978ce"
_FINGERPRINT = "03527c2bcdf39a10"
_HAN_RUN = re.compile(r"[\u3400-\u9fff]+")


class BaseModel:
    """`source` is the model's name on the hub, that of a copy of it there, or a folder that holds it."""

    def __init__(self, source: str | Path = DEFAULT_MODEL) -> None:
        self.source = str(source)
        try:
            self._file: Any = safe_open(self._fetch("model.safetensors"), "np")
            found = hashlib.sha256(self.weight("classifier.weight").tobytes()).hexdigest()[:16]
            self._tokenizer_file = self._fetch("tokenizer.json")
        except (OSError, ValueError, SafetensorError) as error:
            cause = str(error).strip().splitlines()[0]
            raise GroundgraphError(f"cannot load the base model {source}: {cause}") from error
        if found != _FINGERPRINT:
            raise GroundgraphError(f"{source} is not {DEFAULT_MODEL}, on which the local judge is trained")

    def _fetch(self, name: str) -> str:
        if Path(self.source).is_dir():
            return str(Path(self.source, name).resolve(strict=True))
        revision = _COMMIT if self.source == DEFAULT_MODEL else None
        cached = try_to_load_from_cache(self.source, name, revision=revision)
        return (
            cached if isinstance(cached, str) else str(hf_hub_download(self.source, name, revision=revision))
        )

    def weight(self, name: str) -> Floats:
        return np.asarray(self._file.get_tensor(name), dtype=np.float32)

    def layer(self, number: int) -> dict[str, Floats]:
        """One layer's weights under short names, with the keys and queries of the relative positions."""
        names = {
            "query": "attention.self.query_proj",
            "key": "attention.self.key_proj",
            "value": "attention.self.value_proj",
            "mix": "attention.output.dense",
            "mix_norm": "attention.output.LayerNorm",
            "widen": "intermediate.dense",
            "narrow": "output.dense",
            "narrow_norm": "output.LayerNorm",
        }
        weights = {
            f"{short}.{part}": self.weight(f"deberta.encoder.layer.{number}.{name}.{part}")
            for short, name in names.items()
            for part in ("weight", "bias")
        }
        for name in ("query", "key"):
            projected = self._positions @ weights[f"{name}.weight"].T + weights[f"{name}.bias"]
            by_head = projected.reshape(POSITIONS, HEADS, -1).swapaxes(0, 1)
            weights[f"position.{name}"] = np.ascontiguousarray(by_head)
        return weights

    def embed(self, ids: Sequence[int]) -> Floats:
        # The table is two thirds of the model, so its rows are read from the file as they are needed.
        table = self._file.get_slice(EMBEDDINGS)
        rows = {one: table[one : one + 1][0] for one in set(ids)}
        return self._norm(np.array([rows[one] for one in ids], np.float32), EMBEDDING_NORM)

    def tokenize(self, text: str) -> tuple[list[int], list[tuple[int, int]]]:
        """The tokens and their offsets. Traditional Chinese is read as Simplified."""
        text = _HAN_RUN.sub(lambda run: fold(run[0]), text).encode(errors="replace").decode()
        encoding = self._tokenizer.encode(text, add_special_tokens=False)
        # The vocabulary spells the marks too, and a "[SEP]" in the evidence must not act as one.
        return [max(one, SEPARATOR + 1) for one in encoding.ids], encoding.offsets

    @cached_property
    def _tokenizer(self) -> Any:
        tokenizer = Tokenizer.from_file(self._tokenizer_file)
        tokenizer.no_truncation()
        tokenizer.no_padding()
        return tokenizer

    @cached_property
    def _positions(self) -> Floats:
        return self._norm(self.weight("deberta.encoder.rel_embeddings.weight"), "deberta.encoder.LayerNorm")

    def _norm(self, rows: Floats, name: str) -> Floats:
        centred = rows - rows.mean(-1, keepdims=True)
        scaled: Floats = centred / np.sqrt(centred.var(-1, keepdims=True) + EPSILON)
        return scaled * self.weight(f"{name}.weight") + self.weight(f"{name}.bias")


def relative_positions(length: int) -> tuple[NDArray[np.int64], NDArray[np.int64]]:
    """The table rows of the distances from `length` down to `1 - length`, and from `-length` up.

    DeBERTa counts near positions exactly, and far ones on a log scale.
    """
    near, distance = POSITIONS // 4, np.arange(length, -length - 1, -1)
    growth = np.log(np.maximum(np.abs(distance), near) / near) / np.log((POSITIONS - 1) / near)
    far = np.sign(distance) * (np.ceil(growth * (near - 1)).astype(np.int64) + near)
    rows = (np.where(np.abs(distance) <= near, distance, far) + POSITIONS // 2).clip(0, POSITIONS - 1)
    return rows[:-1], rows[:0:-1].copy()
