"""Warnings that a claim keeps or drops. A faithful claim drops none."""

import random
from collections.abc import Iterator, Sequence
from functools import partial
from itertools import islice

from groundgraph.models.claim import DOSAGE_KEYS, Claim
from groundgraph.models.report import Quote
from groundgraph.reasoner.judges.local.lines import Line, overlap, read_lines
from groundgraph.reasoner.judges.local.probes import warning_probe
from groundgraph.reasoner.judges.local.reading import SUPPORTED, UNSUPPORTED
from groundgraph.reasoner.judges.local.wording import Wording
from groundgraph.training.asking import open_questions
from groundgraph.training.examples import Example, Lesson, fields_of, sentences
from groundgraph.training.negatives import CLAUSE_BREAK


def warning_examples(plan: Lesson, chance: random.Random) -> Iterator[Example]:
    for claim in plan.claims.values():
        lines = _lines(plan, claim)
        kept, suspects = _asked(plan, claim), [line for line in lines if _may_warn(line)]
        kept = chance.sample(kept, min(5, len(kept)))
        if suspects and len(kept) < 2:
            kept.append(_bare(chance.choice(suspects)))
        cuts = list(_cuts(claim))
        chance.shuffle(cuts)
        sourced = ((cut, line, words) for cut, words in cuts if (line := _source(Wording(words), cut, lines)))
        for cut, line, dropped in islice(sourced, 2):
            example = _omission(plan, cut, line, "cut", dropped)
            yield example
            kept += example.probe.question.closest
        yield from (_example(plan, claim, quote, SUPPORTED, "faithful") for quote in dict.fromkeys(kept))
    for fault in plan.faults:
        if fault.slice == "warning_dropped" and fault.quote:
            line = max(_lines(plan, fault.claim), key=partial(_line_likeness, Wording(fault.quote)))
            example = _omission(plan, fault.claim, line, "fault", fault.quote)
            yield example
            whole = plan.claims[fault.claim.claim_id]
            yield _example(plan, whole, example.probe.question.closest[0], SUPPORTED, "faithful")


def _asked(plan: Lesson, claim: Claim) -> list[Quote]:
    """The sentences about which the rules would ask."""
    questions = open_questions(plan.run.model_copy(update={"claims": [claim]}))
    return [question.closest[0] for question in questions if question.field == "warning"]


def _bare(line: Line) -> Quote:
    """The rules quote a sentence without its full stop."""
    return line.quote.slice(0, len(line.quote.text.rstrip(".。;；!！")))


def _omission(plan: Lesson, claim: Claim, line: Line, origin: str, dropped: str) -> Example:
    words = Wording(dropped)
    asked = [quote for quote in _asked(plan, claim) if overlap(quote, line.quote) > 0]
    quote = max([*asked, _bare(line)], key=lambda quote: _likeness(words, Wording(quote.text)))
    return _example(plan, claim, quote, UNSUPPORTED, origin, dropped)


def _lines(plan: Lesson, claim: Claim) -> list[Line]:
    passages = read_lines(tuple(plan.question(claim, "action", "").excerpts))
    return [line for passage in passages for line in passage]


def _may_warn(line: Line) -> bool:
    under_warning = line.heading is not None and "warning" in line.heading.wording.cues
    symptom = any(concept.group in ("symptom", "condition") for concept in line.wording.concepts)
    return not line.is_title and (under_warning or symptom or bool({"warning", "stage"} & line.wording.cues))


def _said(claim: Claim) -> str:
    unsaid = {"action", "goal", *DOSAGE_KEYS} - {"intensity"}
    return "\n".join(value for field, value in fields_of(claim) if field not in unsaid)


def _example(plan: Lesson, claim: Claim, quote: Quote, label: int, origin: str, dropped: str = "") -> Example:
    question = plan.question(claim, "warning", _said(claim)).model_copy(update={"closest": [quote]})
    probe = warning_probe(question)
    lost = zip(probe.claimed.tokens, probe.claimed.held(Wording(dropped).terms), probe.held[-1], strict=True)
    wrong = [(token.start, token.end) for token, was, still in lost if was == 1 > still]
    return Example(probe, label, origin, wrong)


def _cuts(claim: Claim) -> Iterator[tuple[Claim, str]]:
    """The claim without one warning, one trigger of several, or its stage; and what was cut."""
    for key in ("stop_conditions", "contraindications"):
        items: list[str] = getattr(claim, key)
        for item in items:
            rest = [other for other in items if other != item]
            yield claim.model_copy(update={key: rest}), item
            for part in CLAUSE_BREAK.split(item):
                if part != item and any(one.group == "symptom" for one in Wording(part).concepts):
                    shorter = CLAUSE_BREAK.sub(" ", item.replace(part, ""), count=1)
                    yield claim.model_copy(update={key: [*rest, shorter]}), part
    for sentence in sentences(claim.text)[:1]:
        opening, *others = CLAUSE_BREAK.split(sentence, maxsplit=1)
        if others and claim.text and {"stage", "condition"} <= Wording(opening).cues:
            yield claim.model_copy(update={"text": claim.text.replace(sentence, others[0])}), opening


def _source(dropped: Wording, cut: Claim, lines: Sequence[Line]) -> Line | None:
    """The line that gives what was cut, if one clearly does and the rest of the claim does not repeat it."""
    lost = [1 - held for held in dropped.held(Wording(_said(cut)).terms)]

    def gives(line: Line) -> float:
        return dropped.share(
            one * held for one, held in zip(lost, dropped.held(line.wording.terms), strict=True)
        )

    line = max(
        lines, key=lambda line: gives(line) + 0.5 * _line_likeness(dropped, line) + 0.1 * _may_warn(line)
    )
    return line if gives(line) >= 0.2 and dropped.coverage(line.wording.terms) >= 0.45 else None


def _likeness(words: Wording, text: Wording) -> float:
    return words.coverage(text.terms) + words.share(words.paired(text.terms))


def _line_likeness(words: Wording, line: Line) -> float:
    return _likeness(words, line.wording)
