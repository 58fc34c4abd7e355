"""Asks a judge, once for a passage, about the facts that the reader is not sure of."""

from collections.abc import Iterator, Mapping, Sequence
from typing import Any, NamedTuple

from groundgraph.knowledge.facts import Read, measure_of
from groundgraph.knowledge.known import Settled
from groundgraph.loaders.frames.doses import Dose
from groundgraph.loaders.frames.warnings import Warning
from groundgraph.models.claim import DOSAGE_KEYS
from groundgraph.models.judging import Answer, Judge, Question
from groundgraph.models.policy import Policy
from groundgraph.models.report import Quote
from groundgraph.reasoner.judging import ask

_SOURCE = "E1"
# A sentence that is negated, taken back or under "Mistakes" has been read, and found to be no dose.
_OPEN_TO_A_JUDGE = ("unread words", "scope", "stance", "unknown trigger", "unread response")


class Settlement(NamedTuple):
    questions: int
    settled: list[Settled]
    is_whole: bool
    """No question failed or was put off, so none needs asking again."""


def settle(judge: Judge, policy: Policy, parts: Mapping[str, str], facts: Sequence[Read]) -> Settlement:
    excerpts = {
        part: Quote(
            evidence_id=_SOURCE, start=0, end=len(text), text=text, part=None if part == "text" else part
        )
        for part, text in parts.items()
    }
    asked = list(_questions(facts, excerpts))
    answers = ask(judge, [question for _, question in asked], policy) if asked else {}
    settled = [
        Settled(
            fact=fact.id,
            field=question.field,
            exercise=fact.exercise or "",
            place=fact.place,
            measure=measure_of(frame) if isinstance(frame := fact.frames[0], Dose) else "",
            score=answer.score,
            reason=answer.reason,
        )
        for fact, question in asked
        if _settles(answer := answers[question.id], question)
    ]
    return Settlement(len(asked), settled, not any(one.failed or one.deferred for one in answers.values()))


def _questions(facts: Sequence[Read], excerpts: Mapping[str, Quote]) -> Iterator[tuple[Read, Question]]:
    def quoted(fact: Read) -> Quote:
        return excerpts[fact.place[0]].slice(*fact.place[1:])

    taught = {
        fact.name
        for fact in facts
        if fact.field == "action" and fact.value == "recommended" and not fact.doubt
    }
    for fact in (one for one in facts if one.exercise and one.doubt in _OPEN_TO_A_JUDGE):
        frame = fact.frames[0]
        asks: dict[str, Any] = {"field": fact.field, "claimed": fact.value}
        if isinstance(frame, Warning):
            # A claim that says nothing drops every warning that binds its exercise.
            asks = {"field": "warning", "claimed": ""}
        elif fact.field == "action" and fact.name not in taught:
            asks["claimed"] = fact.exercise
        elif isinstance(frame, Dose) and fact.field in DOSAGE_KEYS and not frame.role:
            amounts = dict.fromkeys(quoted(one) for one in facts if one.field in (fact.field, "amount"))
            asks |= {"amounts": list(amounts), "only_numbers": True}
        else:
            continue
        given: dict[str, Any] = {
            "action": fact.exercise,
            "claim_id": fact.exercise,
            "excerpts": list(excerpts.values()),
        }
        yield fact, Question(id=fact.id, closest=[quoted(fact)], **asks, **given)


def _settles(answer: Answer, question: Question) -> bool:
    """Only a yes about these very words is kept. Any other answer may depend on what is claimed."""
    if question.field == "warning":
        return answer.omitted is False
    words = question.closest[0]
    quoted = (one for one in answer.quotes if one.part == words.part)
    return answer.support == "supported" and any(
        one.start < words.end and words.start < one.end for one in quoted
    )
