"""Other layouts of a plan's passages, and longer or shorter wordings, whose labels follow."""

import random
import re
from collections import defaultdict
from collections.abc import Iterator
from itertools import compress

from groundgraph.evaluation.plans import Plan
from groundgraph.reasoner.judges.local.probes import field_probe
from groundgraph.reasoner.judges.local.reading import SUPPORTED, UNSUPPORTED
from groundgraph.reasoner.judges.local.wording import HAN
from groundgraph.training.examples import Example, Lesson, fields_of, refusal
from groundgraph.training.negatives import without

_SENTENCE_END = re.compile(r"(?<=[a-z]{3})\. (?=[A-Z])|。(?=[^\n'\"”])")
_RECORD = re.compile(r"[|{<]")
_MARKUP = re.compile(r"(?m)^#+ |^ *[-*•] |\*\*")
_AFTER_AN_OPENING = re.compile(r"(?<=.{16})[，；]|(?<=.{50}), (?=and |but |which |where )")
_JOINABLE = ("technique", "goal", "stop_condition")


def laid_out_anew(plan: Lesson, chance: random.Random) -> Lesson:
    """Now and then with a sentence a line, or without the marks of headings and lists."""
    edits = [edit for edit in ((_SENTENCE_END, "\n"), (_MARKUP, "")) if chance.random() < 0.25]
    evidence = []
    for item in plan.run.evidence:
        text = item.text or ""
        for pattern, replacement in edits if not _RECORD.search(text) else ():
            text = pattern.sub(replacement, text)
        evidence.append(item.model_copy(update={"text": text}))
    return Lesson(Plan(plan.run.model_copy(update={"evidence": evidence}), plan.faults, plan.wordings))


def joined_fields(plan: Lesson, chance: random.Random) -> Iterator[Example]:
    """Two faithful wordings in one sentence are faithful; with a wrong one, they are not."""
    for claim in plan.claims.values():
        rights = defaultdict(list)
        for field, value in fields_of(claim):
            rights[field].append(value)
        pairs = [one for one in plan.wordings if one.claim_id == claim.claim_id and one.field in _JOINABLE]
        for pair in chance.sample(pairs, min(len(pairs), 2)):
            if others := rights[pair.field]:
                other, step = chance.choice(others), chance.choice((1, -1))
                right, wrong = (_joined(*(other, one)[::step]) for one in (pair.right, pair.wrong))
                yield plan.example(claim, pair.field, right, SUPPORTED, "joined")
                if chance.random() < 0.6:
                    yield plan.example(claim, pair.field, wrong, refusal(pair.label), "joined", right)
        if len(steps := rights["technique"]) > 1:
            yield plan.example(claim, "technique", _joined(*steps[:2]), SUPPORTED, "joined")


def varied_case(case: Example, chance: random.Random) -> Iterator[Example]:
    """The case. Of a supported statement, also its opening, and the whole without a line that it needs."""
    yield case
    probe, claimed = case.probe, case.probe.claimed
    if case.label != SUPPORTED or not probe.is_prose:
        return
    if ends := [gap.start() for gap in _AFTER_AN_OPENING.finditer(claimed.text)]:
        opening = probe.question.model_copy(update={"claimed": claimed.text[: chance.choice(ends)]})
        yield Example(field_probe(opening), SUPPORTED, case.origin)
    if (rest := without(probe, [chance.choice(probe.lines)])) and rest.claimed.text == claimed.text:
        lost = [was == 1 > still for was, still in zip(probe.held[-1], rest.held[-1], strict=True)]
        if claimed.share(lost) > 0.15:
            wrong = [(token.start, token.end) for token in compress(claimed.tokens, lost)]
            yield Example(rest, UNSUPPORTED, case.origin, wrong)


def _joined(first: str, second: str) -> str:
    link = "，" if HAN.search(first) else ", and "
    return f"{first.rstrip('.。')}{link}{second[:1].lower()}{second[1:]}"
