"""Reads each premise once, and lets many short hypotheses attend to it.

An entailment model reads a premise anew for each hypothesis. Here the premise does not see the
hypothesis, so its keys and values can be kept, and a question costs only its own few tokens.
"""

from collections import OrderedDict
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from itertools import accumulate
from typing import NamedTuple, TypeVar

import numpy as np
from numpy.typing import NDArray

from groundgraph.reasoner.judges.local.base_model import (
    HEADS,
    LAYERS,
    POSITIONS,
    SEPARATOR,
    START,
    WIDTH,
    BaseModel,
    Floats,
)
from groundgraph.reasoner.judges.local.features import TOKEN_FEATURES, token_features
from groundgraph.reasoner.judges.local.layers import Layers
from groundgraph.reasoner.judges.local.probes import Block, Probe

FROZEN = 4
"""The lower layers, which the adapter leaves as they are."""

_HIDDEN = -1e4
_IRRELEVANCE = 2.0
_BATCH, _LONGEST_LINE = 224, 160
_Item = TypeVar("_Item")


class Premise(NamedTuple):
    memory: Floats
    """Keys and values in turn for each layer, by head and token."""
    starts: list[int]
    """Where each line's tokens start; last, where the closing separator is."""


class Batch(NamedTuple):
    """Hypotheses end to end, as the adapted layers take them."""

    hidden: Floats
    features: Floats
    positions: NDArray[np.int32]
    bias: Floats
    memory: Floats
    starts: list[int]
    """Where each hypothesis starts, and where the last ends."""
    offsets: list[tuple[int, int]]
    """Each token's span in the claimed text; it ends at 0 or before for the other tokens."""


class Encoder:
    """The part of the model that is not trained. It is not safe to share between threads."""

    def __init__(self, base: BaseModel, threads: int = 0, remembered_tokens: int = 3000) -> None:
        self.base = base
        self._lower = Layers([base.layer(number) for number in range(FROZEN)], threads)
        self._upper = Layers(self.upper_weights(), threads)
        self._premises: OrderedDict[Block, Premise] = OrderedDict()
        self._room = remembered_tokens

    def upper_weights(self) -> list[dict[str, Floats]]:
        return [self.base.layer(number) for number in range(FROZEN, LAYERS)]

    def batch(self, probes: Sequence[Probe]) -> Batch:
        premises = self._read([block for probe in probes for block, _, _ in probe.looks_at])
        columns: dict[tuple[Block, int], int] = {}
        ids, starts, offsets, features, views = [], [0], [], [], []
        for probe in probes:
            own, spans = self.base.tokenize(probe.hypothesis)
            shift = len(probe.lead_in)
            spans = [(0, 0), *((start - shift, end - shift) for start, end in spans), (0, 0)]
            ids += [START, *own, SEPARATOR]
            starts.append(len(ids))
            offsets += spans
            features.append(token_features(probe, spans))
            seen = [
                ((block, token), relevance)
                for block, line, relevance in probe.looks_at
                for token in range(*premises[block].starts[line : line + 2])
            ]
            last = probe.looks_at[-1][0]
            seen.append(((last, premises[last].starts[-1]), 1.0))
            views.append([(columns.setdefault(key, len(columns)), relevance) for key, relevance in seen])
        index, bias = _attention(views, starts, len(columns))
        memory = np.empty((2 * LAYERS, HEADS, len(columns), WIDTH // HEADS), np.float32)
        for (block, token), column in columns.items():
            memory[:, :, column] = premises[block].memory[token]
        hidden, _ = self._lower.run(self.base.embed(ids), index, bias, list(memory[: 2 * FROZEN]))
        marks = np.concatenate(features).reshape(-1, TOKEN_FEATURES)
        return Batch(hidden, marks, index, bias, memory[2 * FROZEN :], starts, offsets)

    def entailment(self, premise: str, hypothesis: str) -> Floats:
        """The base model's own log odds of entailment, neutrality and contradiction."""
        ids = [START]
        for text in (premise, hypothesis):
            ids += [*self.base.tokenize(text)[0], SEPARATOR]
        return dense(self.pooled(self._plain([ids])[0][:1]), *self._head["classifier"])[0]  # type: ignore[no-any-return]

    def pooled(self, firsts: Floats) -> Floats:
        """What a classifier takes, from the last state of each text's first token."""
        rows = dense(firsts, *self._head["pooler.dense"])
        smoothed: Floats = rows / 2 * (1 + np.tanh(0.7978846 * (rows + 0.044715 * rows**3)))
        return smoothed

    @cached_property
    def _head(self) -> dict[str, list[Floats]]:
        names = ("pooler.dense", "classifier")
        return {name: [self.base.weight(f"{name}.{part}") for part in ("weight", "bias")] for name in names}

    def _read(self, blocks: Sequence[Block]) -> dict[Block, Premise]:
        new = {
            block: [self.base.tokenize(line)[0][:_LONGEST_LINE] for line in block]
            for block in dict.fromkeys(blocks)
            if block not in self._premises
        }
        for group in batches(list(new), lambda block: sum(map(len, new[block]))):
            texts = [[START, *(one for line in new[block] for one in line), SEPARATOR] for block in group]
            memory, at = np.stack(self._plain(texts)[1]).transpose(2, 0, 1, 3), 0
            for block, text in zip(group, texts, strict=True):
                starts = list(accumulate(map(len, new[block]), initial=1))
                self._premises[block] = Premise(memory[at : at + len(text)].copy(), starts)
                self._room -= len(text)
                at += len(text)
        found = {block: self._premises[block] for block in blocks}
        for block in found:
            self._premises.move_to_end(block)
        while self._room < 0:
            self._room += len(self._premises.popitem(last=False)[1].memory)
        return found

    def _plain(self, texts: Sequence[list[int]]) -> tuple[Floats, list[Floats]]:
        """Read each text by itself, as the base model would."""
        starts = list(accumulate(map(len, texts), initial=0))
        index, bias = _attention([[] for _ in texts], starts, 0)
        nothing = np.empty((HEADS, 0, WIDTH // HEADS), np.float32)
        hidden = self.base.embed([one for text in texts for one in text])
        hidden, lower = self._lower.run(hidden, index, bias, [nothing] * 2 * FROZEN)
        hidden, upper = self._upper.run(hidden, index, bias, [nothing] * 2 * (LAYERS - FROZEN))
        return hidden, lower + upper


def readings(batch: Batch, classes: Floats, flags: Floats) -> Floats:
    """For each hypothesis: the log probability of each class, then its highest and its mean flag."""
    own = np.split(flags, batch.starts[1:-1])
    chances = classes - np.logaddexp.reduce(classes, axis=1, keepdims=True)
    return np.column_stack([chances, [one.max() for one in own], [one.mean() for one in own]])


def dense(rows: Floats, matrix: Floats, bias: Floats) -> Floats:
    # `einsum` keeps these few sums away from the BLAS threads, which would spin while the layers run.
    product: Floats = np.einsum("ij,kj->ik", rows, matrix)
    return product + bias


def batches(items: Sequence[_Item], size: Callable[[_Item], float]) -> Iterator[list[_Item]]:
    """Attention grows with the square of a batch, and a small one wastes the multiplications."""
    batch: list[_Item] = []
    room: float = _BATCH
    for item in items:
        if batch and size(item) > room:
            yield batch
            batch, room = [], _BATCH
        batch.append(item)
        room -= size(item)
    if batch:
        yield batch


def hypothesis_size(probe: Probe) -> float:
    return probe.claimed.size + 2 + len(probe.lead_in.encode()) / 3.5


def _attention(
    views: Sequence[Sequence[tuple[int, float]]], starts: Sequence[int], remembered: int
) -> tuple[NDArray[np.int32], Floats]:
    """Each text sees itself, and its view of the memory as if that stood just after its first token."""
    index = np.zeros((starts[-1], remembered + starts[-1]), np.int32)
    bias = np.full(index.shape, _HIDDEN, np.float32)
    for view, start, end in zip(views, starts, starts[1:], strict=False):
        own = np.arange(end - start)
        own[1:] += len(view)
        columns = [*(column for column, _ in view), *range(remembered + start, remembered + end)]
        positions = np.concatenate([np.arange(1, len(view) + 1), own])
        index[start:end, columns] = _bucket(own[:, None] - positions)
        bias[start:end, columns] = [*(_IRRELEVANCE * (relevance - 1) for _, relevance in view), *(0 * own)]
    return index, bias


def _bucket(distance: NDArray[np.int64]) -> NDArray[np.int64]:
    """DeBERTa counts near positions exactly, and far ones on a log scale."""
    near = POSITIONS // 4
    growth = np.log(np.maximum(np.abs(distance), near) / near) / np.log((POSITIONS - 1) / near)
    far = np.sign(distance) * (np.ceil(growth * (near - 1)).astype(np.int64) + near)
    return (np.where(np.abs(distance) <= near, distance, far) + POSITIONS // 2).clip(0, POSITIONS - 1)
