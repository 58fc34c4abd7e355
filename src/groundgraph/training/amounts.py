"""Which amounts of the evidence are an exercise's own, worked out from the doses of its plan."""

import random
from collections.abc import Iterator

from groundgraph.models.claim import Claim
from groundgraph.models.report import Quote
from groundgraph.reasoner.judges.local.probes import amount_probe
from groundgraph.reasoner.judges.local.reading import SUPPORTED, UNSUPPORTED
from groundgraph.reasoner.judges.local.scope import places
from groundgraph.reasoner.judges.local.wording import Number, Wording
from groundgraph.training.examples import Example, Lesson

_DIMENSIONS = {
    "sets": ("sets", ""),
    "repetitions": ("",),
    "duration": ("time",),
    "rest": ("time",),
    "frequency": ("", "days", "time"),
}


def amount_examples(plan: Lesson, chance: random.Random) -> Iterator[Example]:
    """An amount is another's if a neighbour or a fault takes it, and the faithful dose does not fit it."""
    for claim in plan.claims.values():
        own, others, planted = [], [], []
        for field in _DIMENSIONS:
            faithful = _sources(plan, claim, field)
            own += [(field, quote) for quote in faithful[:1]]
            for other in plan.claims.values():
                taken = (quote for quote in _sources(plan, other, field)[:1] if quote not in faithful)
                others += [(field, quote) for quote in taken if quote.evidence_id in claim.evidence_ids]
            for fault in plan.faults:
                if fault.claim.claim_id == claim.claim_id and fault.claim.dosage != claim.dosage:
                    taken = (
                        quote for quote in _sources(plan, fault.claim, field)[:1] if quote not in faithful
                    )
                    planted += [(field, quote) for quote in taken if fault.slice != "limit_broken"]
        # A neighbour's amount may hold for all, unless this claim has another of its kind.
        others = [item for item in others if item[0] in claim.dosage or chance.random() < 0.5]
        chosen = [
            *((item, SUPPORTED, "faithful") for item in chance.sample(own, min(1, len(own)))),
            *((item, UNSUPPORTED, "neighbour") for item in chance.sample(others, min(1, len(others)))),
            *((item, UNSUPPORTED, "fault") for item in planted),
        ]
        for (field, quote), label, origin in chosen:
            yield Example(amount_probe(plan.question(claim, field, quote.text), quote), label, origin)


def _sources(plan: Lesson, claim: Claim, field: str) -> list[Quote]:
    """The amounts that the claim's dose could come from, the likeliest first."""
    claimed = Wording(claim.dosage.get(field, ""))
    if not claimed.numbers:
        return []
    found = []
    for line, place in places(claim.title or "", tuple(plan.question(claim, field, "").excerpts)).items():
        for number in line.wording.numbers:
            if number.dimension in _DIMENSIONS[field] and claimed.numbers[0].lies_in(number):
                start, end = _with_unit(line.wording, number, field)
                around = Wording(line.wording.text[max(0, start - 10) : end + 6])
                score = place.nearness + 0.5 * (field in around.cues) + 0.3 * claimed.coverage(around.terms)
                found.append((score, line.quote.slice(start, end)))
    return [quote for _, quote in sorted(found, key=lambda item: -item[0])]


def _with_unit(line: Wording, number: Number, field: str) -> tuple[int, int]:
    start, end = number.start, number.end
    following = next((token for token in line.tokens if 0 <= token.start - end <= 1), None)
    if following and not number.dimension and "repetitions" in Wording(following.stem).cues - {"sets"}:
        end = following.end
    for concept in line.concepts if field == "frequency" else ():
        first, last = line.tokens[concept.first].start, line.tokens[concept.last - 1].end
        if concept.group == "period" and (0 <= first - end < 3 or 0 <= start - last < 3):
            return min(start, first), max(end, last)
    return start, end
