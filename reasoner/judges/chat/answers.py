"""Turns what the model wrote on each question into an answer, with its quotes checked."""

from collections.abc import Mapping, Sequence

from groundgraph.models.judging import Answer, Question
from groundgraph.models.report import Tokens
from groundgraph.reasoner.judges.chat.bearing import objection
from groundgraph.reasoner.judges.chat.quotes import QuoteFinder
from groundgraph.reasoner.judges.chat.replies import Entry
from groundgraph.reasoner.judges.chat.requests import Request, label_of

_LONGEST_REASON = 500
_MOST_QUOTES = 12
_ON_A_WARNING = {"omitted": True, "not_omitted": False}
_MAY_NEED_NO_SOURCE = ("technique", "statement", "stop_condition")


def failures(questions: Sequence[Question], cause: str) -> list[Answer]:
    return [Answer(id=question.id, reason=cause, failed=True) for question in questions]


def charged(answers: list[Answer], tokens: Tokens | None) -> list[Answer]:
    """The same answers, with the request's tokens on the first."""
    return [answers[0].model_copy(update={"tokens": tokens}), *answers[1:]]


def answers_to(request: Request, entries: Mapping[str, Entry | str], absent: str) -> list[Answer]:
    """One for each question, in order. `absent` is the cause given for one that has no entry."""
    finder = QuoteFinder(request.questions[0].excerpts)
    answers = []
    for question in request.questions:
        entry = entries.get(label_of(question), absent)
        answer = entry if isinstance(entry, str) else _answer(question, entry, finder)
        answers += failures([question], answer) if isinstance(answer, str) else [answer]
    return answers


def _answer(question: Question, entry: Entry, finder: QuoteFinder) -> Answer | str:
    """The answer, or what is wrong with the entry."""
    verdict = entry.verdict
    answer = Answer(id=question.id, score=entry.score, reason=entry.reason[:_LONGEST_REASON])
    if verdict == "uncertain":
        return answer
    if (question.field == "warning") != (verdict in _ON_A_WARNING):
        return f"the reply says {verdict}, which is no verdict on the field {question.field}"
    if verdict in _ON_A_WARNING:
        return answer.model_copy(update={"omitted": _ON_A_WARNING[verdict]})
    if verdict == "needs_no_source":
        if question.field in _MAY_NEED_NO_SOURCE:
            return answer.model_copy(update={"needs_no_source": True})
        return Answer(
            id=question.id, reason=f"the reply says no source is needed, but the {question.field} needs one"
        )
    near = question.closest or question.amounts
    quotes = finder.find((entry.quotes or [])[:_MOST_QUOTES], near, question.action or "")
    if not quotes and verdict != "unsupported":
        return f"the reply says {verdict}, but its quote is not in the evidence"
    if quotes and verdict == "supported" and (fault := objection(question, quotes)):
        return Answer(id=question.id, reason=f"the reply says supported, but {fault}")
    return answer.model_copy(update={"support": verdict, "quotes": quotes or []})
