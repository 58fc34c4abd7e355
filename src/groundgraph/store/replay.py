"""Decides stored runs again, and says what came out differently."""

from collections import Counter
from collections.abc import Callable, Iterable, Iterator, Sequence
from typing import Any, Protocol

from pydantic import BaseModel

from groundgraph.errors import InputError
from groundgraph.loaders.forms import load_run
from groundgraph.models.judging import Answer, Judge, Question
from groundgraph.models.knowledge import Change
from groundgraph.models.policy import Policy
from groundgraph.models.report import Report
from groundgraph.models.run import Run
from groundgraph.reasoner.deciding import Reasoner
from groundgraph.reasoner.judges.cache import cache_key
from groundgraph.reasoner.rulebook import Rulebook
from groundgraph.store.bodies import StoredRun

_Place = tuple[str | None, str, str | None, int]
"""A claim's ID, what is said of it, the words claimed, and which repeat of those it is."""


class Replay(BaseModel):
    run_id: str
    number: int
    revised: list[str] = []
    """Which of the reader, ontology, rules, policy, judge and knowledge are not the stored decision's."""
    changes: list[Change] = []


class Decider(Protocol):
    """A Grounder."""

    judge: Judge | None

    def decide(self, run: Run, judge: Judge | None) -> Report: ...


class StoredJudge:
    """Gives the stored answer to each question that is, word for word, one that was asked."""

    remote = False

    def __init__(self, stored: StoredRun) -> None:
        self.revision = stored.report.revisions.judge or ""
        _, keys = stored.judge_cache
        self._answers = {key: stored.decision.answers[node] for node, key in keys.items()}

    def answer(self, questions: Sequence[Question]) -> list[Answer]:
        keys = {one.id: cache_key(self.revision, one) for one in questions}
        known = ((name, self._answers[key]) for name, key in keys.items() if key in self._answers)
        return [answer.model_copy(update={"id": name}) for name, answer in known]


def replay_stored(runs: Iterable[StoredRun], basis: Callable[[str, str], Any]) -> Iterator[Replay]:
    """The stored shapes and rules run on the stored assertions, which hold the policy and the terms."""
    reasoners: dict[str, Reasoner] = {}
    for stored in runs:
        revisions = stored.report.revisions
        if revisions.rules not in reasoners:
            reasoners[revisions.rules] = Reasoner(Rulebook(**basis("rules", revisions.rules)), Policy())
        decision = stored.decision
        report = reasoners[revisions.rules].replay(stored.run, decision.facts, decision.answers, revisions)
        yield _compared(stored, report, quotes=True)


def replay_current(stored: StoredRun, grounder: Decider) -> Replay:
    """A Grounder with no judge gets the stored answers, so that only real changes show."""
    lend_answers = grounder.judge is None and stored.decision.answers
    judge = StoredJudge(stored) if lend_answers else grounder.judge
    try:
        report = grounder.decide(load_run(stored.input), judge)
    except InputError as error:
        change = Change(claim_id=None, field="input", before="readable", after=str(error))
        return Replay(run_id=stored.entry.run_id, number=stored.entry.number, changes=[change])
    replay = _compared(stored, report, quotes=False)
    old, new = dict(stored.report.revisions), dict(report.revisions)
    replay.revised = [name for name, revision in new.items() if revision not in (None, old[name])]
    replay.revised += ["knowledge"] * bool(old["knowledge"] and not new["knowledge"])
    return replay


def _compared(stored: StoredRun, report: Report, *, quotes: bool) -> Replay:
    changes = changes_between(stored.report, report, quotes=quotes)
    return Replay(run_id=stored.entry.run_id, number=stored.entry.number, changes=changes)


def changes_between(one: Report, other: Report, *, quotes: bool = False) -> list[Change]:
    before, after = _outcomes(one, quotes), _outcomes(other, quotes)
    return [
        Change(claim_id=place[0], field=place[1], claimed=place[2], before=old, after=new)
        for place in before | after
        if (old := before.get(place)) != (new := after.get(place))
    ]


def _outcomes(report: Report, with_quotes: bool) -> dict[_Place, str]:
    outcomes: dict[_Place, str] = {}
    seen: Counter[tuple[str | None, str, str | None]] = Counter()

    def add(claim_id: str | None, field: str, claimed: str | None, *values: str) -> None:
        seen[claim_id, field, claimed] += 1
        if values:
            outcomes[claim_id, field, claimed, seen[claim_id, field, claimed]] = ", ".join(sorted(values))

    add(None, "verdict", None, report.verdict)
    # Earlier releases did not give this reason, and the fields show what a failure changed.
    add(None, "reasons", None, *(reason for reason in report.reasons if reason != "judge_failed"))
    for claim in report.claims:
        add(claim.claim_id, "support", None, claim.support)
        add(claim.claim_id, "reasons", None, *claim.reasons)
        add(claim.claim_id, "notes", None, *(note.note for note in claim.notes))
        for field in claim.fields:
            add(claim.claim_id, field.field, field.claimed, field.support)
            if with_quotes:
                spans = (f"{quote.evidence_id}[{quote.start}:{quote.end}]" for quote in field.quotes)
                add(claim.claim_id, "quotes", field.claimed, *spans)
    return outcomes
