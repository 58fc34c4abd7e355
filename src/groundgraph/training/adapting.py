"""Trains the adapter on batches of examples."""

import random
from collections.abc import Callable, Iterable, Iterator, Sequence
from itertools import islice, pairwise

import torch
from torch import Tensor
from torch.nn import functional

from groundgraph.reasoner.judges.local.base_model import Floats
from groundgraph.reasoner.judges.local.encoder import Batch, Encoder, batches, hypothesis_size, readings
from groundgraph.reasoner.judges.local.reading import HARMLESS, SUPPORTED
from groundgraph.training.examples import Example
from groundgraph.training.network import Network

GROUPS_AT_ONCE = 12
"""The plans whose batches are shuffled together, and whose passages are therefore kept in memory."""

_RATE, _MARKS_RATE, _WARM_UP = 6e-4, 2e-3, 0.04
_BATCHES_A_STEP = 2


def adapt(
    network: Network,
    encoder: Encoder,
    groups: Iterable[Sequence[Example]],
    progress: Callable[[], float],
    chance: random.Random,
) -> Iterator[tuple[Example, Floats]]:
    """Yield each example with the model's reading of it just before learning from it.

    The rate follows `progress`, and training ends when that reaches 1.
    """
    rest = [value for name, value in network.named_parameters() if name != "marks"]
    optimizer = torch.optim.AdamW(
        [{"params": rest}, {"params": [network.marks]}], betas=(0.9, 0.98), fused=True
    )
    for number, examples in enumerate(_shuffled(groups, chance), 1):
        if (done := progress()) >= 1:
            return
        batch = encoder.batch([example.probe for example in examples])
        classes, flags = network(batch)
        _loss(examples, batch, classes, flags).backward()
        if number % _BATCHES_A_STEP == 0:
            share = min(done / _WARM_UP, 1, 0.03 + (1 - done) / 0.6)
            for group, rate in zip(optimizer.param_groups, (_RATE, _MARKS_RATE), strict=True):
                group["lr"] = rate * share
            torch.nn.utils.clip_grad_norm_(network.parameters(), 1.0)
            optimizer.step()
            optimizer.zero_grad()
        yield from zip(
            examples, readings(batch, classes.detach().numpy(), flags.detach().numpy()), strict=True
        )


def _shuffled(groups: Iterable[Sequence[Example]], chance: random.Random) -> Iterator[list[Example]]:
    """A batch stays within one plan, and keeps a minimal pair together."""
    remaining = iter(groups)
    while some := list(islice(remaining, GROUPS_AT_ONCE)):
        found: list[list[Example]] = []
        for examples in some:
            pairs = [examples[at : at + 4] for at in range(0, len(examples), 4)]
            chance.shuffle(pairs)
            mixed = [example for pair in pairs for example in pair]
            found += batches(mixed, lambda example: hypothesis_size(example.probe))
        chance.shuffle(found)
        yield from found


def _loss(examples: Sequence[Example], batch: Batch, classes: Tensor, flags: Tensor) -> Tensor:
    """The class; whether any token is flagged; and which ones, where that is known."""
    labels = torch.tensor([example.label for example in examples])
    refused = (labels != SUPPORTED) & (labels != HARMLESS)
    # Mistaking one kind of refusal for the other costs little.
    odds = classes[:, 1:3].logsumexp(1) - classes[:, [SUPPORTED, HARMLESS]].logsumexp(1)
    loss = (
        0.4 * functional.cross_entropy(classes, labels, reduction="sum") + 0.6 * _binary(odds, refused).sum()
    )
    for example, is_refused, (start, end) in zip(examples, refused, pairwise(batch.starts), strict=True):
        own = flags[start:end]
        loss += 0.3 * _binary(own.logsumexp(0), is_refused)
        if example.wrong:
            spans = batch.offsets[start:end]
            wrong = torch.tensor(
                [any(a < last and first < b for a, b in example.wrong) for first, last in spans]
            )
            losses = _binary(own, wrong)
            loss += 0.2 * sum(losses[part].mean() for part in (wrong, ~wrong) if part.any())
    return loss / 16


def _binary(logits: Tensor, truth: Tensor) -> Tensor:
    return functional.binary_cross_entropy_with_logits(logits, truth.float(), reduction="none")
