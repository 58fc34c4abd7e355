"""Trains the adapter on batches of examples."""

import os
import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from concurrent.futures import ThreadPoolExecutor
from dataclasses import replace
from functools import partial
from itertools import chain, islice
from typing import NamedTuple

import numpy as np
import torch
from torch import Tensor
from torch.nn import functional

from groundgraph.reasoner.judges.local.base_model import BaseModel
from groundgraph.reasoner.judges.local.encoding import LAYOUT, Encoded, encode
from groundgraph.reasoner.judges.local.probes import Probe
from groundgraph.reasoner.judges.local.reading import HARMLESS, SUPPORTED, Reading
from groundgraph.training.examples import Example
from groundgraph.training.network import Network

_RATE, _WARM_UP = 4e-4, 0.04
_PREMISES, _UNMARKED = (80, 200), 0.2
_GROUPS_AT_ONCE = 48
_TOKENS_A_STEP, _TOKENS_ON_A_CPU = 7200, 720


class Sample(NamedTuple):
    """An example, encoded."""

    text: Encoded
    label: int
    wrong: list[int]
    """The tokens that make it wrong, where they are known."""

    @classmethod
    def of(cls, example: Example, base: BaseModel, chance: random.Random) -> "Sample":
        budget = chance.uniform(*_PREMISES)
        text = encode(_with_its_source(example, budget), base, budget)
        # The marks are often wrong on real passages, so the model must learn to read without them.
        if chance.random() < _UNMARKED:
            text.marks[:, LAYOUT] = 0
        spans = enumerate(text.spans, len(text.ids) - len(text.spans))
        wrong = [at for at, (start, end) in spans if any(a < end and start < b for a, b in example.wrong)]
        return cls(text, example.label, wrong)


def _with_its_source(example: Example, budget: float) -> Probe:
    """A label whose source is out of the model's sight would teach it to guess."""
    probe = example.probe
    last = min(probe.parts[at].rank for at in probe.premise(budget / 2))
    parts = [
        part._replace(rank=max(part.rank, last))
        if example.source and part.line and example.source in part.line.quote.text
        else part
        for part in probe.parts
    ]
    return replace(probe, parts=parts)


def adapt(
    network: Network, groups: Iterable[Sequence[Sample]], progress: Callable[[], float], chance: random.Random
) -> Iterator[tuple[int, float]]:
    """Yield each step's size and summed loss.

    The rate follows `progress`, and training ends when that reaches 1.
    """
    values = list(network.parameters())
    optimizer = torch.optim.AdamW(values, betas=(0.9, 0.98), fused=True)
    room = _room(network)
    remaining = _shuffled(groups, room, chance)
    with _workers(network) as workers:
        while batches := list(islice(remaining, _TOKENS_A_STEP // room)):
            if (done := progress()) >= 1:
                return
            total = 0.0
            for loss, gradients in workers.map(partial(_learn, network), batches):
                total += loss
                for value, gradient in zip(values, gradients, strict=True):
                    value.grad = gradient if value.grad is None else value.grad.add_(gradient)
            optimizer.param_groups[0]["lr"] = _RATE * min(done / _WARM_UP, 1, 0.02 + (1 - done) / 0.8)
            torch.nn.utils.clip_grad_norm_(values, 1.0)
            optimizer.step()
            optimizer.zero_grad()
            yield sum(map(len, batches)), total


def read_all(network: Network, texts: Sequence[Encoded]) -> list[Reading]:
    batches = list(_batches(texts, _room(network)))
    with _workers(network) as workers:
        readings = workers.map(network.read, ([texts[at] for at in batch] for batch in batches))
        found = dict(zip(chain(*batches), chain(*readings), strict=True))
    return [found[at] for at in range(len(texts))]


def _learn(network: Network, samples: Sequence[Sample]) -> tuple[float, Sequence[Tensor]]:
    loss = _loss(samples, *network([sample.text for sample in samples]))
    return loss.item(), torch.autograd.grad(loss / 64, [*network.parameters()])


def _workers(network: Network) -> ThreadPoolExecutor:
    """Each core takes a batch of its own. Cores that share one would wait on each other."""
    cores = os.cpu_count() if network.device.type == "cpu" else 1
    return ThreadPoolExecutor(cores, initializer=torch.set_num_threads, initargs=(1,))


def _room(network: Network) -> int:
    """A CPU gains nothing from a large batch, which would only take memory."""
    return _TOKENS_ON_A_CPU if network.device.type == "cpu" else _TOKENS_A_STEP


def _batches(texts: Sequence[Encoded], room: int) -> Iterator[list[int]]:
    """Texts of like length, so that little is padding."""
    batch: list[int] = []
    for at in sorted(range(len(texts)), key=lambda at: len(texts[at].ids)):
        if batch and (len(batch) + 1) * len(texts[at].ids) > room:
            yield batch
            batch = []
        batch.append(at)
    if batch:
        yield batch


def _shuffled(groups: Iterable[Sequence[Sample]], room: int, chance: random.Random) -> Iterator[list[Sample]]:
    remaining = iter(groups)
    while some := list(islice(remaining, _GROUPS_AT_ONCE)):
        samples = [sample for group in some for sample in group]
        batches = list(_batches([sample.text for sample in samples], room))
        for batch in chance.sample(batches, len(batches)):
            yield [samples[at] for at in batch]


def _loss(samples: Sequence[Sample], classes: Tensor, flags: Tensor) -> Tensor:
    """The class; whether any token is flagged; and which ones, where that is known."""
    marked = np.zeros(flags.shape, bool)
    for row, sample in enumerate(samples):
        marked[row, sample.wrong] = True
    wrong = torch.from_numpy(marked).to(flags.device)
    labels = torch.tensor([sample.label for sample in samples], device=flags.device)
    refused = (labels != SUPPORTED) & (labels != HARMLESS)
    # Mistaking one kind of refusal for the other costs little.
    odds = classes[:, 1:3].logsumexp(1) - classes[:, [SUPPORTED, HARMLESS]].logsumexp(1)
    loss = 0.3 * functional.cross_entropy(classes, labels, reduction="none") + 0.7 * _binary(odds, refused)
    loss += 0.3 * _binary(flags.logsumexp(1), refused)
    by_token = _binary(flags, wrong)
    on_wrong = (by_token * wrong).sum(1) / wrong.sum(1).clamp(min=1)
    return (loss + 0.2 * on_wrong + 0.02 * (by_token * ~wrong).sum(1) * wrong.any(1)).sum()


def _binary(logits: Tensor, truth: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(logits, truth.float(), reduction="none")
