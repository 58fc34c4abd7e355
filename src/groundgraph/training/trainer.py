"""One training, from labelled files to a folder that the local judge loads."""

import random
import time
from collections import defaultdict
from collections.abc import Callable, Iterable, Iterator, Mapping, Sequence
from functools import partial
from pathlib import Path

import torch
from safetensors.numpy import load_file, save

from groundgraph.errors import InputError
from groundgraph.reasoner.judges.local.adapted import AdaptedModel
from groundgraph.reasoner.judges.local.base_model import DEFAULT_MODEL, BaseModel, Floats
from groundgraph.reasoner.judges.local.calibration import PROSE, Calibration, Scale
from groundgraph.reasoner.judges.local.encoder import Encoder
from groundgraph.reasoner.judges.local.judge import ADAPTER, CALIBRATION, SHIPPED
from groundgraph.reasoner.judges.local.reading import Reading
from groundgraph.training import calibrating
from groundgraph.training.adapting import GROUPS_AT_ONCE, adapt
from groundgraph.training.calibrating import Row
from groundgraph.training.examples import Example, Lesson
from groundgraph.training.network import Network
from groundgraph.training.sources import read_material, split, testing_examples, training_examples

_CASES_A_GROUP, _TOKENS_A_GROUP = 24, 1200
_REPORT_EVERY = 500
Figures = dict[str, dict[str, float]]


class Trainer:
    def __init__(
        self, sources: Sequence[str | Path], prose: Sequence[str | Path], base: str | None, afresh: bool
    ) -> None:
        self.training, self.aside = split(read_material(sources))
        if not (self.training.plans and self.aside.plans):
            raise InputError(
                "there are too few labelled plans to train on some and set others aside; add corpus/train"
            )
        self.prose = read_material(prose).cases
        self.encoder = Encoder(BaseModel(base or DEFAULT_MODEL), 0, GROUPS_AT_ONCE * _TOKENS_A_GROUP)
        torch.manual_seed(0)
        self.network = Network(self.encoder)
        if not afresh:
            self.network.load(load_file(SHIPPED / ADAPTER))

    def adapt(self, passes: int, minutes: float | None) -> Iterator[str]:
        """Train the adapter, with a line of progress now and then."""
        chance, start, begun = random.Random(0), time.monotonic(), 0
        cases = self.training.cases
        groups: list[Lesson | list[Example]] = [
            *self.training.plans,
            *(cases[at : at + _CASES_A_GROUP] for at in range(0, len(cases), _CASES_A_GROUP)),
        ]
        made = met = 0

        def examples() -> Iterator[Sequence[Example]]:
            nonlocal begun, made
            for seed in range(passes):
                for group in chance.sample(groups, len(groups)):
                    found = (
                        group
                        if isinstance(group, list)
                        else training_examples(group, self.training.plans, seed)
                    )
                    begun, made = begun + 1, made + len(found)
                    yield found

        def progress() -> float:
            expected = made / begun * passes * len(groups)
            return max(met / expected, (time.monotonic() - start) / 60 / minutes if minutes else 0)

        for _ in adapt(self.network, self.encoder, examples(), progress, chance):
            met += 1
            if met % _REPORT_EVERY == 0:
                yield f"{met} examples, {progress():.0%} done"

    def finish(self, out: Path) -> Figures:
        """Calibrate the adapter, write both, and give the figures on what was set aside."""
        adapter = self.network.adapter()
        (out / ADAPTER).write_bytes(save(adapter))
        plans = self.training.plans
        worded = [Row.of(one, Reading()) for plan in plans for one in training_examples(plan, plans, 0)]
        calibration, figures = calibrate(worded, self._tested(adapter))
        (out / CALIBRATION).write_text(calibration.model_dump_json(exclude_defaults=True), encoding="utf-8")
        return figures

    def _tested(self, adapter: Mapping[str, Floats]) -> list[Row]:
        model = AdaptedModel(self.encoder, adapter)
        groups = [
            *map(testing_examples, self.aside.plans),
            *([case] for case in self.aside.cases + self.prose),
        ]
        return [
            Row.of(*pair)
            for group in groups
            for pair in zip(group, model.read([one.probe for one in group]), strict=True)
        ]


def calibrate(worded: Sequence[Row], tested: Sequence[Row]) -> tuple[Calibration, Figures]:
    """`worded` rows are the training plans', with no reading. A scale with too few rows stays as shipped."""
    scales = Calibration.model_validate_json((SHIPPED / CALIBRATION).read_bytes()).scales
    known, aside = _by_scale(worded), _by_scale(tested)
    fits: dict[str, Callable[[Sequence[Row]], Scale]] = dict.fromkeys(PROSE, calibrating.fit_prose)
    for source, names in (("field", ("field", "statement")), ("warning", ("warning",))):
        if calibrating.has_enough(known[source]):
            fits |= dict.fromkeys(
                names, partial(calibrating.fit_beside, calibrating.fit_prior(known[source]))
            )
    judged: list[tuple[Row, Scale]] = []
    for name, fit in fits.items():
        if calibrating.has_enough(aside[name]):
            scales[name] = calibrating.with_thresholds(fit(aside[name]), aside[name])
            judged += calibrating.cross_validated(fit, aside[name])
    groups = defaultdict(list)
    for row, scale in judged:
        origin = {"faithful": "plans", "fault": "plans", "cut": "plans", "wording": "wordings"}.get(
            row.origin
        )
        groups["warnings" if row.scale == "warning" else origin or row.origin].append((row, scale))
    return Calibration(scales=scales), {name: calibrating.figures(group) for name, group in groups.items()}


def _by_scale(rows: Iterable[Row]) -> dict[str, list[Row]]:
    found = defaultdict(list)
    for row in rows:
        found[row.scale].append(row)
    return found
