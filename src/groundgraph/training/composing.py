"""Writes a plan's own claims out as a handout, in which it is certain whom each line is about.

The corpus has few examples of a line that stands far from its exercise's name, or that holds for all.
"""

import random
import re
from collections.abc import Iterator, Sequence
from typing import NamedTuple

from groundgraph.models.claim import DOSAGE_KEYS
from groundgraph.reasoner.judges.local.reading import CONTRADICTED, SUPPORTED, UNSUPPORTED
from groundgraph.reasoner.judges.local.wording import HAN, Wording, terms_of
from groundgraph.training.examples import Example, Lesson, fields_of

Said = tuple[str, str]
"""A field and its value."""


class Layout(NamedTuple):
    heading: str
    line: str
    labelled: str
    close: str = "\n"


_LAYOUTS = (
    Layout("{name}\n", "{text}\n", "{text}\n"),
    Layout("{name}\n", "{text}\n", "{text}\n", ""),
    Layout("{number}. {name}\n", "{text}\n", "{label}: {text}\n"),
    Layout("### {name}\n", "- {text}\n", "- {label}: {text}\n"),
    Layout("**{name}:**\n", "- {text}\n", "- {text}\n"),
    Layout("**{number}. {name}**\n", "{text}\n", "**{label}**: {text}\n"),
    Layout('- name: "{name}"\n  steps:\n', '    - "{text}"\n', '  {label}: "{text}"\n', ""),
    Layout("{{ name: '{name}', steps: [\n", "  '{text}',\n", "  {label}: '{text}',\n", "},\n"),
    Layout("{name}: ", "{text}. ", "{text}. ", "\n\n"),
)
# In English, then in Chinese.
_LABELS = {
    "goal": ("Purpose|Benefits|Why|target", "目的|作用|功效"),
    "progression": ("Progression|Harder|Next level", "进阶|加难"),
    "regression": ("Easier|Modification|If too hard", "退阶|简化"),
    "contraindication": ("Not for|Contraindications|Avoid with", "禁忌|不适合|不宜"),
    "stop_condition": ("Stop if|Warning signs", "停止条件|出现以下情况停止"),
    "intensity": ("Intensity|Effort", "强度"),
    "rest": ("Rest", "休息"),
    "mistake": ("Common mistakes|common_mistakes|Watch out for|Errors", "常见错误|易错点|错误与纠正"),
    "general": (
        "General tips|Precautions|Safety|For all exercises|Remember|Before you start|Notes",
        "注意事项|温馨提示|训练原则|安全提示|通用要求|练习须知",
    ),
}
_CORRECTIONS = (("{} - {}", "{} → {}", "{}. Instead: {}"), ("{}——{}", "{} → {}", "{}，应{}"))
_UNITS = {"sets": (" sets", "组"), "repetitions": (" reps", "次")}
_ALWAYS_LABELLED = ("progression", "regression", "contraindication", "stop_condition", "rest")
_MAY_HOLD_FOR_ALL = ("goal", "frequency", "intensity", "technique", "stop_condition")
_BETWEEN_STEPS = re.compile(r"(?<=\w{4}), (?:and |then )?(?=\w+ \w+ \w+)|(?<=\w{4})，(?=\w{4})")


def composed_fields(plan: Lesson, chance: random.Random) -> Iterator[Example]:
    """What a claim's own section or the general one says is supported; what another's says is not."""
    claims = [claim for claim in plan.claims.values() if claim.title]
    if len(claims) < 2:
        return
    said = [fields_of(claim)[1:] for claim in claims]
    general = _general(said, chance)
    replaced = {field for field, _ in general if field in DOSAGE_KEYS}
    own = [[item for item in items if item not in general and item[0] not in replaced] for items in said]
    lesson = plan.citing(_handout([claim.title or "" for claim in claims], own, general, chance))
    for claim, mine in zip(claims, own, strict=True):
        foreign = [item for items in own for item in items if _is_foreign(item, [*mine, *general])]
        for items, count, label in ((mine, 1, SUPPORTED), (general, 1, SUPPORTED), (foreign, 1, UNSUPPORTED)):
            for field, value in chance.sample(items, min(count, len(items))):
                yield lesson.example(lesson.claims[claim.claim_id], field, value, label, "composed")


def corrected_mistakes(plan: Lesson, chance: random.Random) -> Iterator[Example]:
    """In a list of mistakes, what stands after each as its correction is advice."""
    pairs = [one for one in plan.wordings if (one.field, one.label) == ("technique", "contradicted")]
    for pair in chance.sample(pairs, min(len(pairs), 1)):
        claim, layout = plan.claims[pair.claim_id], chance.choice(_LAYOUTS)
        is_chinese = bool(HAN.search(pair.right))
        label = chance.choice(_LABELS["mistake"][is_chinese].split("|"))
        mistake = chance.choice(_CORRECTIONS[is_chinese]).format(pair.wrong.rstrip(".。"), pair.right)
        doses = [item for item in fields_of(claim) if item[0] in (*DOSAGE_KEYS, "goal")]
        handout = _handout([claim.title or ""], [doses], [], chance)
        lesson = plan.citing(f"{handout}{label}:\n{layout.line.format(text=mistake)}")
        for value, support in ((pair.right, SUPPORTED), (pair.wrong, CONTRADICTED)):
            yield lesson.example(lesson.claims[claim.claim_id], "technique", value, support, "corrected")


def _general(said: Sequence[Sequence[Said]], chance: random.Random) -> list[Said]:
    """Of the instructions, only a short last one can pass for a general tip."""
    candidates = [
        (field, value)
        for items in said
        for field, value in items
        if field in _MAY_HOLD_FOR_ALL
        and (field != "technique" or ((field, value) == items[-1] and Wording(value).size < 16))
    ]
    return list(dict(chance.sample(candidates, min(3, len(candidates)))).items())


def _is_foreign(item: Said, mine: Sequence[Said]) -> bool:
    field, claimed = item[0], Wording(item[1])
    if field in DOSAGE_KEYS and claimed.numbers:
        return bool(claimed.numbers_missing_from(Wording(value) for _, value in mine))
    is_unlike = claimed.coverage(terms_of(Wording(value) for _, value in mine)) < 0.5
    return is_unlike and field not in ("frequency", "stop_condition")


def _handout(
    names: Sequence[str], own: Sequence[Sequence[Said]], general: Sequence[Said], chance: random.Random
) -> str:
    layout, is_chinese = chance.choice(_LAYOUTS), bool(HAN.search(names[0]))
    labels = {field: chance.choice(both[is_chinese].split("|")) for field, both in _LABELS.items()}
    order = chance.sample(["technique", "goal", "sets"], 3)

    def section(number: int, name: str, items: Sequence[Said]) -> str:
        lines = [layout.heading.format(number=number, name=name)]
        for field, value in sorted(items, key=lambda item: _place_in(order, item[0])):
            value += _UNITS[field][is_chinese] if field in _UNITS and value[-1].isdigit() else ""
            form = "{label}: {text}\n" if field in _ALWAYS_LABELLED else layout.labelled
            steps = _BETWEEN_STEPS.split(value) if field == "technique" else [value]
            form = form if field in labels else layout.line
            lines += [form.format(label=labels.get(field), text=step.rstrip(".。")) for step in steps]
        return "".join(lines) + layout.close

    sections = [section(number, *pair) for number, pair in enumerate(zip(names, own, strict=True), 1)]
    opening = [item for item in general if item[0] == "goal"]
    rest = [item for item in general if item not in opening]
    if rest:
        sections.insert(
            chance.choice((0, len(names), len(names))), section(len(names) + 1, labels["general"], rest)
        )
    purpose = ("The aim of these exercises: {}.\n\n", "这套练习可以{}。\n\n")[is_chinese]
    return "".join([*(purpose.format(value) for _, value in opening), *sections])


def _place_in(order: Sequence[str], field: str) -> int:
    kind = "sets" if field in DOSAGE_KEYS else field
    return order.index(kind) if kind in order else len(order)
