"""Trains the local judge's adapter, calibrates it on what was set aside, and writes both."""

import os
import random
import time
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path

import torch
from safetensors.numpy import load_file, save
from torch.utils.data import DataLoader

from groundgraph.errors import InputError
from groundgraph.reasoner.judges.local.base_model import DEFAULT_MODEL, BaseModel
from groundgraph.reasoner.judges.local.calibration import Calibration
from groundgraph.reasoner.judges.local.encoding import encode
from groundgraph.reasoner.judges.local.judge import ADAPTER, CALIBRATION, SHIPPED
from groundgraph.training.adapting import Sample, adapt, read_all
from groundgraph.training.calibrating import Figures, Row, calibrate
from groundgraph.training.examples import Example, Lesson
from groundgraph.training.network import Network
from groundgraph.training.sources import Material, read_material, split, testing_examples, training_examples
from groundgraph.training.varying import varied_case

_CASES_A_GROUP = 24
_SECONDS_A_REPORT = 30


class Passes:
    """Each plan, and each group of cases, once in each pass."""

    def __init__(self, material: Material, passes: int, base: BaseModel) -> None:
        self._plans, self._base = material.plans, base
        cases = material.cases
        groups: list[Lesson | list[Example]] = [
            *material.plans,
            *(cases[at : at + _CASES_A_GROUP] for at in range(0, len(cases), _CASES_A_GROUP)),
        ]
        self._order = [
            group for seed in range(passes) for group in random.Random(seed).sample(groups, len(groups))
        ]

    def __len__(self) -> int:
        return len(self._order)

    def __getitem__(self, index: int) -> list[Sample]:
        group, chance = self._order[index], random.Random(index)
        if isinstance(group, list):
            examples = [example for case in group for example in varied_case(case, chance)]
        else:
            examples = training_examples(group, self._plans, index)
        return [Sample.of(example, self._base, chance) for example in examples]


def _loaded(groups: Passes, network: Network) -> Iterable[list[Sample]]:
    """A GPU learns faster than one core can make examples."""
    if network.device.type == "cpu":
        return map(groups.__getitem__, range(len(groups)))
    workers = max((os.cpu_count() or 1) - 1, 1)
    loader: Iterable[list[Sample]] = DataLoader(
        groups, None, num_workers=workers, collate_fn=list, prefetch_factor=6
    )
    return loader


class Trainer:
    def __init__(self, sources: Sequence[str | Path], base: str | None, afresh: bool) -> None:
        self.training, self.aside = split(read_material(sources))
        if not (self.training.plans and self.aside.plans):
            raise InputError(
                "there are too few labelled plans to train on some and set others aside; add corpus/train"
            )
        self.base = BaseModel(base or DEFAULT_MODEL)
        torch.manual_seed(0)
        self.network = Network(self.base)
        if not afresh:
            self.network.load(load_file(SHIPPED / ADAPTER))

    def adapt(self, passes: int, minutes: float | None) -> Iterator[str]:
        """Train the adapter, with a line of progress now and then."""
        groups, start = Passes(self.training, passes, self.base), time.monotonic()
        begun = made = met = 0

        def samples() -> Iterator[list[Sample]]:
            nonlocal begun, made
            for group in _loaded(groups, self.network):
                begun, made = begun + 1, made + len(group)
                yield group

        def progress() -> float:
            expected = made / begun * len(groups)
            return max(met / expected, (time.monotonic() - start) / 60 / minutes if minutes else 0)

        reported, losses, since = start, [], 0
        for size, loss in adapt(self.network, samples(), progress, random.Random(0)):
            met += size
            losses.append(loss)
            if time.monotonic() - reported > _SECONDS_A_REPORT:
                yield f"{met} examples, {progress():.0%} done, loss {sum(losses) / (met - since):.3f}"
                reported, losses, since = time.monotonic(), [], met

    def finish(self, out: Path) -> Figures:
        """Calibrate the adapter, write both, and give the figures on what was set aside."""
        (out / ADAPTER).write_bytes(save(self.network.adapter()))
        examples = [*(one for plan in self.aside.plans for one in testing_examples(plan)), *self.aside.cases]
        readings = read_all(self.network, [encode(one.probe, self.base) for one in examples])
        shipped = Calibration.model_validate_json((SHIPPED / CALIBRATION).read_bytes())
        calibration, figures = calibrate(list(map(Row.of, examples, readings)), shipped)
        (out / CALIBRATION).write_text(calibration.model_dump_json(indent=1) + "\n", encoding="utf-8")
        return figures
