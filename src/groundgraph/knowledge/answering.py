"""Stands before a run's judge: gives a passage's stored answers, and voids those that cannot stand."""

from collections.abc import Iterator, Sequence

from groundgraph.knowledge.facts import measure_of
from groundgraph.knowledge.known import SETTLED, Settled
from groundgraph.knowledge.lifting import KnowingLifter
from groundgraph.loaders.frames.items import Amount
from groundgraph.models.judging import Answer, Judge, Question
from groundgraph.models.report import Quote


class InformedJudge:
    def __init__(self, judge: Judge | None, lifter: KnowingLifter) -> None:
        self._judge, self._lifter = judge, lifter
        self.revision, self.remote = (judge.revision, judge.remote) if judge else ("", False)
        self._settled: dict[str, list[Settled]] = {}

    def answer(self, questions: Sequence[Question]) -> list[Answer]:
        answers = {one.id: stored for one in questions if (stored := next(self._stored(one), None))}
        rest = [question for question in questions if question.id not in answers]
        if self._judge and rest:
            answers |= {answer.id: answer for answer in self._judge.answer(rest)}
        else:
            answers |= {question.id: Answer(id=question.id, deferred=True) for question in rest}
        return [self._screened(answers[one.id], one) for one in questions if one.id in answers]

    def _stored(self, question: Question) -> Iterator[Answer]:
        """The judge saw no claim then, so its answers do not reach one that names a stage or a group."""
        activity = self._lifter.activity_of(question.id)
        if question.setting or question.has_rivals or not activity or activity.avoided:
            return
        for source in dict.fromkeys(excerpt.evidence_id for excerpt in question.excerpts):
            if not (known := self._lifter.known.get(source)) or not known.settled:
                continue
            if source not in self._settled:
                self._settled[source] = SETTLED.validate_json(known.settled)
            for one in (one for one in self._settled[source] if one.field == question.field):
                quote = self._lifter.quote(source, one.place)
                if self._fits(one, quote, question) and self._lifter.is_about(activity, source, one.exercise):
                    answer = Answer(id=question.id, score=one.score, reason=one.reason, judge=known.judge)
                    said = (
                        {"omitted": False}
                        if one.field == "warning"
                        else {"support": "supported", "quotes": [quote]}
                    )
                    yield answer.model_copy(update=said)

    def _fits(self, settled: Settled, quote: Quote, question: Question) -> bool:
        if settled.field == "warning":
            return question.closest == [quote]
        if settled.field == "action":
            return True
        items = self._lifter.field(question.id).items
        measures = {measure_of(item.dose) for item in items if isinstance(item, Amount)}
        return question.only_numbers and measures == {settled.measure} and quote in question.amounts

    def _screened(self, answer: Answer, question: Question) -> Answer:
        quotes = answer.quotes if answer.support in ("supported", "partial") else []
        is_cleared_unseen = answer.omitted is False and question.id in self._lifter.unseen
        if is_cleared_unseen or any(map(self._lifter.is_limited, quotes)):
            reason = "in the stored passage, words that the judge did not see limit these"
            return answer.model_copy(
                update={"support": "uncertain", "omitted": None, "quotes": [], "reason": reason}
            )
        for quote in quotes:
            if kept := self._lifter.strike_within(question.id, question.field, quote):
                reason = f"it quoted words that {kept.ruling.reviewer} struck in ruling {kept.ruling.id}"
                return answer.model_copy(update={"support": "uncertain", "quotes": [], "reason": reason})
        return answer
