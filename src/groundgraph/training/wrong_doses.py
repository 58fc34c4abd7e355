"""Wrong doses made from a plan's faithful ones."""

import random
import re
from collections.abc import Iterator

from groundgraph.models.claim import DOSAGE_KEYS, Claim
from groundgraph.reasoner.judges.local.reading import UNSUPPORTED
from groundgraph.reasoner.judges.local.wording import HAN, Wording
from groundgraph.training.examples import Example, Lesson
from groundgraph.training.negatives import may_hold_for_all

_TAILS = {
    False: [
        "{}, then carry on until you drop",
        "{} or more if you can",
        "{} more than last time",
        "{} and whenever you like",
        "{} plus a set to exhaustion",
        "{}, doubling each day",
        "well over {}",
    ],
    True: ["{}，再做到力竭", "{}，越多越好", "比上次多{}", "{}起，上不封顶", "{}，之后每天加倍", "远多于{}"],
}
_DIGITS = re.compile(r"\d+")


def made_doses(plan: Lesson, chance: random.Random) -> Iterator[Example]:
    for claim in plan.claims.values():
        doses = [item for item in claim.dosage.items() if item[0] in DOSAGE_KEYS]
        yield from _neighbours_doses(plan, claim, chance)
        if doses and chance.random() < 0.3:
            field, value = chance.choice(doses)
            unbounded = chance.choice(_TAILS[bool(HAN.search(claim.title or ""))]).format(value)
            yield plan.example(claim, field, unbounded, UNSUPPORTED, "edited", value)
        counted = [item for item in doses if len(_DIGITS.findall(item[1])) == 1 and item[0] != "intensity"]
        if len(counted) > 1 and chance.random() < 0.7:
            # The number of another field: the sets for the repetitions.
            (field, value), (_, other) = chance.sample(counted, 2)
            swapped = _DIGITS.sub(_DIGITS.findall(other)[0], value)
            example = plan.example(claim, field, swapped, UNSUPPORTED, "edited", value)
            if _has_another_source(example, value):
                yield example


def _neighbours_doses(plan: Lesson, claim: Claim, chance: random.Random) -> Iterator[Example]:
    given = [(other, *item) for other in plan.claims.values() for item in other.dosage.items()]
    candidates = [
        (field, value)
        for other, field, value in given
        if other is not claim and set(other.evidence_ids) & set(claim.evidence_ids) and field in DOSAGE_KEYS
        if field in claim.dosage or [name for _, name, _ in given].count(field) == 1
    ]
    for field, value in chance.sample(candidates, min(len(candidates), 2)):
        example, own = (
            plan.example(claim, field, value, UNSUPPORTED, "neighbour"),
            claim.dosage.get(field, ""),
        )
        is_apart = bool(Wording(own).numbers) if own else not may_hold_for_all(example.probe)
        if is_apart and _has_another_source(example, own):
            yield example


def _has_another_source(example: Example, faithful: str) -> bool:
    """Whether the evidence has its amount, apart from the faithful dose and under no limit."""
    probe, own = example.probe, Wording(faithful).numbers
    stated = (number for line in probe.everything for number in line.numbers)
    sources = [number for number in stated if any(one.lies_in(number) for one in probe.claimed.numbers)]
    is_shared = any(one.lies_in(number) for one in own for number in sources)
    return bool(sources) and not is_shared and not any("limit" in line.cues for line in probe.near)
