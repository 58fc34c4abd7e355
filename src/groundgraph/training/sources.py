"""Reads labelled plans and cases, sets some aside, and turns each into examples."""

import random
import zlib
from collections.abc import Iterable, Iterator, Sequence
from pathlib import Path
from typing import NamedTuple

from groundgraph.errors import InputError
from groundgraph.evaluation.cases import Case, read_cases
from groundgraph.evaluation.plans import Plan
from groundgraph.reasoner.judges.local.probes import obstacle, pieces_of, probe_for
from groundgraph.reasoner.judges.local.reading import SUPPORTED
from groundgraph.training.asking import open_questions
from groundgraph.training.composing import composed_fields, corrected_mistakes
from groundgraph.training.examples import Example, Lesson, fields_of, labelled_fields, refusal
from groundgraph.training.negatives import harmless_texts, made_fields
from groundgraph.training.omissions import warning_examples
from groundgraph.training.stances import stance_examples
from groundgraph.training.varying import joined_fields, laid_out_anew
from groundgraph.training.wrong_doses import made_doses

_PLANS_ASIDE, _CASES_ASIDE = 10, 40


class Material(NamedTuple):
    plans: list[Lesson]
    cases: list[Example]


def read_material(paths: Iterable[str | Path]) -> Material:
    material = Material([], [])
    for path in paths:
        for case in read_cases(path):
            if isinstance(case, InputError):
                raise case
            if case.plan:
                material.plans.append(Lesson(case.plan))
            else:
                material.cases.extend(_case_examples(case, Path(path).name))
    return material


def split(material: Material) -> tuple[Material, Material]:
    """What to train on, and what to set aside. A plan or passage falls on the same side every time."""
    sides = Material([], []), Material([], [])
    for plan in material.plans:
        sides[_is_aside(plan.run.name(), _PLANS_ASIDE)].plans.append(plan)
    for case in material.cases:
        sides[_is_aside(case.probe.question.excerpts[0].text, _CASES_ASIDE)].cases.append(case)
    return sides


def training_examples(plan: Lesson, plans: Sequence[Lesson], seed: int) -> list[Example]:
    """Each seed makes other wrong fields."""
    chance = random.Random(f"{plan.run.name()} {seed}")
    others = [other for other in plans if other is not plan]
    plan = laid_out_anew(plan, chance)
    return [
        *labelled_fields(plan, chance),
        *joined_fields(plan, chance),
        *composed_fields(plan, chance),
        *corrected_mistakes(plan, chance),
        *stance_examples(plan, chance),
        *made_fields(plan, others, chance),
        *made_doses(plan, chance),
        *harmless_texts(plan, chance),
        *warning_examples(plan, chance),
    ]


def testing_examples(plan: Lesson) -> list[Example]:
    """What the rules ask about the faithful plan, its faults and wordings, and some dropped warnings."""
    asked = [one for question in open_questions(plan.run) for one in pieces_of(question) if not obstacle(one)]
    chance = random.Random(plan.run.name())
    labelled = labelled_fields(plan, chance)
    return [
        *(Example(probe_for(question), SUPPORTED, "faithful") for question in asked),
        *(example for example in labelled if example.origin != "faithful"),
        *(one for one in warning_examples(plan, chance) if one.label != SUPPORTED),
    ]


def _is_aside(name: str, percent: int) -> bool:
    return zlib.crc32(name.encode(errors="replace")) % 100 < percent


def _case_examples(case: Case, origin: str) -> Iterator[Example]:
    """A label counts where it says which words it is about: a statement, or a field with one value."""
    lesson = Lesson(Plan(case.run, [], []))
    for claim_id, expected in case.expected.items():
        if (claim := lesson.claims.get(claim_id)) is None:
            continue
        fields = fields_of(claim) if claim.title else [("statement", claim.text or "")]
        labels = {str(name): str(support) for name, support in expected.fields.items()}
        names = [name for name, _ in fields]
        for name, value in fields:
            support = labels.get(name) if names.count(name) == 1 else None
            if expected.support == "supported" or name == "statement":
                support = expected.support
            if support not in (None, "uncertain", "absent") and not obstacle(
                lesson.question(claim, name, value)
            ):
                label = SUPPORTED if support == "supported" else refusal(str(support))
                yield lesson.example(claim, name, value, label, origin)
