"""The questions that stored runs left open or put to a judge, ranked by how many runs each held up."""

from collections.abc import Iterable, Iterator
from typing import Any, cast

from groundgraph.knowledge.wordings import plain
from groundgraph.models.digests import passage_key
from groundgraph.models.evidence import USER_SOURCES
from groundgraph.models.judging import Answer
from groundgraph.models.knowledge import Cited, Queue, Queued
from groundgraph.models.report import Quote, Report
from groundgraph.reasoner.deciding import Decision

_OF_A_WARNING = {True: "omitted", False: "not_omitted", None: "uncertain"}
_CLEARED = ("supported", "needs_no_source", "not_omitted")


def queue_of(reports: Iterable[Report], limit: int) -> Queue:
    """`reports` come newest first, and each question is shown with the newest run that has it."""
    questions: dict[tuple[object, ...], Queued] = {}
    count = 0
    for report in reports:
        count += 1
        own = {_point(one): one for one in _questions(report)}
        obstacles = [one for one in own.values() if one.answer not in _CLEARED]
        is_held = "unresolved" in report.reasons
        for point, question in own.items():
            queued = questions.setdefault(point, question)
            is_refused = question.answer not in (None, "uncertain", *_CLEARED)
            queued.runs += 1
            queued.held_up += is_refused or (is_held and question.answer not in _CLEARED)
            queued.clears += is_held and len(obstacles) == 1 and obstacles[0] is question
    ranked = sorted(questions.values(), key=lambda one: (-one.held_up, -one.clears, -one.runs))
    return Queue(runs=count, total=len(ranked), questions=ranked[:limit])


def _point(question: Queued) -> tuple[object, ...]:
    passages = frozenset(passage_key(one.parts) for one in question.evidence)
    return question.field, plain(question.exercise or ""), plain(question.claimed), passages


def _questions(report: Report) -> Iterator[Queued]:
    decision = cast(Decision, report._graphs)
    for index, claim in enumerate(decision.run.claims):
        names = {decision.facts.evidence[node] for node in decision.conclusions.of(f"c{index}", "restsOn")}
        sources = [item for item in decision.run.evidence if item.evidence_id in names]
        if (
            report.claims[index].fields
            and sources
            and all(one.source_type not in USER_SOURCES for one in sources)
        ):
            cited = [
                Cited(evidence_id=one.evidence_id, source_id=one.source_id, parts=one.parts())
                for one in sources
            ]
            shared: dict[str, Any] = {
                "exercise": claim.title,
                "run_id": report.run_id,
                "claim_id": claim.claim_id,
                "evidence": cited,
            }
            for found in _of_a_claim(decision, report, index, cited):
                yield Queued(**found, **shared, state="judged" if found["answer"] else "open")


def _of_a_claim(
    decision: Decision, report: Report, index: int, cited: list[Cited]
) -> Iterator[dict[str, Any]]:
    concluded, results = decision.conclusions, report.claims[index].fields
    shown = {(str(one.field), one.claimed): one for one in results}
    # Until its exercise is settled, no other question of a claim can be.
    waits = any(one.field == "action" and one.support != "supported" for one in results)
    for fact in (
        one for one in decision.facts.fields if one.claim == index and (one.name == "action" or not waits)
    ):
        result, answer = shown.get((fact.name, fact.claimed)), _given(decision.answers.get(fact.node))
        if result is None:
            outcome = "needs_no_source" if answer and answer.needs_no_source else None
        else:
            outcome = result.support if result.decided_by == "judge" else None
        if outcome or (result and result.support == "uncertain"):
            closest = (result.quotes or result.instead) if result else []
            yield {"field": fact.name, "claimed": fact.claimed, "answer": outcome, "closest": closest}
    texts = {one.evidence_id: one.parts for one in cited}
    noted = {
        concluded.one(note, "cause")
        for note, kinds in concluded.all("note").items()
        if "warning_uncertain" in kinds
    }
    for node in (
        () if waits else sorted(concluded.of(f"c{index}", "mayDrop"), key=decision.facts.spans.__getitem__)
    ):
        answer = None if concluded.of(node, "reviewed") else _given(decision.answers.get(node))
        name, part, start, end = decision.facts.spans[node]
        if answer or node in noted:
            words = texts[name][part][start:end]
            quote = Quote(
                evidence_id=name, start=start, end=end, text=words, part=None if part == "text" else part
            )
            outcome = _OF_A_WARNING[answer.omitted] if answer else None
            yield {"field": "warning", "claimed": words, "answer": outcome, "closest": [quote]}


def _given(answer: Answer | None) -> Answer | None:
    return None if answer is None or answer.failed or answer.deferred else answer
