"""Records one Grounder's decisions."""

import random
import secrets
import time
from collections.abc import Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from groundgraph.errors import ConflictError, ErasedError, StoreError
from groundgraph.models.digests import digest_of
from groundgraph.models.judging import Judge
from groundgraph.models.policy import Policy
from groundgraph.models.report import Report, Revisions
from groundgraph.models.run import Run
from groundgraph.ontology.tables import Tables
from groundgraph.reasoner.deciding import Decision
from groundgraph.reasoner.judges.cache import CachedJudge, cache_key
from groundgraph.reasoner.rulebook import Rulebook
from groundgraph.store.bodies import StoredRun, body_of, content_of, pack, plain_run
from groundgraph.store.entries import Entry
from groundgraph.store.store import Store, open_store

_ATTEMPTS = 20
_TITLE_LENGTH = 80


class Recorder:
    def __init__(
        self,
        store: Store | str | Path,
        revisions: Revisions,
        tables: Tables,
        rulebook: Rulebook,
        policy: Policy,
        judge: Judge | None,
    ) -> None:
        self.store = open_store(store, create=True)
        self._bases = {
            f"ontology:{revisions.ontology}": pack(tables),
            f"rules:{revisions.rules}": pack({"shapes": rulebook.shapes, "rules": rulebook.rules}),
            f"policy:{revisions.policy}": pack(policy.model_dump(mode="json", exclude={"shapes"})),
        }
        if isinstance(judge, CachedJudge):
            self.store.judge_caches.add(judge.cache)
            if judge.cache.path:
                self.store.ledger.note_judge_cache(judge.cache.path)

    def admit(self, run: Run) -> None:
        """Raise what `record` would, so that no judge is asked about a run that will be refused."""
        self._earlier(run.name(), content_of(plain_run(run)))

    def _earlier(self, run_id: str, content: str) -> list[Entry]:
        """The decisions on this run so far, oldest first."""
        if self.store.ledger.was_erased(content):
            raise ErasedError(
                f"the run {run_id!r} was erased from the store; to record it after all, give it a new one",
                key="run_id",
            )
        earlier = sorted(self.store.decisions(run_id), key=lambda entry: entry.number)
        for entry in earlier:
            # Another release may have loaded the same input differently.
            stored = entry.content != content and self.store.ledger.stored(entry)
            if stored and stored.content_today() != content:
                raise ConflictError(
                    f"the store holds a different run named {run_id!r}; give this one its own", key="run_id"
                )
        return earlier

    def record(self, given: Mapping[str, Any] | Run, report: Report, decision: Decision) -> Report:
        """Return the report that the store now shows as the latest: this one or, for a retry, the first."""
        run = plain_run(decision.run)
        content = content_of(run)
        circumstances, with_every_answer = _circumstances(report, decision)
        as_given = dict(given) if isinstance(given, Mapping) else given.model_dump(exclude_none=True)
        for attempt in range(_ATTEMPTS):
            last = next(reversed(self._earlier(report.run_id, content)), None)
            if last and last.circumstances in (circumstances, with_every_answer):
                return self.store.get(last.run_id, last.number).report if decision.answers else report
            entry = _entry(report, decision.run, last, content, circumstances)
            body, pieces = body_of(as_given, run, report, decision, _cached(report, decision))
            if self.store.ledger.insert(StoredRun(entry, body, pieces), self._bases):
                self._bases = {}
                return report
            time.sleep(random.uniform(0, 0.02 * attempt))
        raise StoreError(f"other writers keep deciding the run {report.run_id!r}; try again")


def _cached(report: Report, decision: Decision) -> dict[str, Any]:
    """The keys of this run's answers in a judge's cache, so that forgetting the run reaches them."""
    revision = report.revisions.judge or ""
    keys = {question.id: cache_key(revision, question) for question in decision.questions}
    return {"keys": keys} if keys else {}


def _digest(value: object) -> str:
    return digest_of(value, 32)


def _circumstances(report: Report, decision: Decision) -> tuple[str, str]:
    """Digests of what decided the run, as it went and as it would if the judge had answered everything.

    A judge may word a second answer differently, and that is still a retry. Without one, a different
    report means that the engine changed, and is always recorded.
    """
    if not decision.answers:
        return (_digest(report.model_dump_json()),) * 2
    revisions = report.revisions.model_dump()
    failed = sorted(node for node, answer in decision.answers.items() if answer.failed or answer.deferred)
    return _digest([revisions, failed]), _digest([revisions, []])


def _entry(report: Report, run: Run, last: Entry | None, content: str, circumstances: str) -> Entry:
    codes = [*report.reasons]
    for claim in report.claims:
        codes += [*claim.reasons, *(note.note for note in claim.notes)]
    return Entry(
        run_id=report.run_id,
        number=last.number + 1 if last else 1,
        recorded_at=datetime.now(UTC),
        verdict=report.verdict,
        configuration_id=run.configuration_id,
        subject_id=run.subject_id,
        as_of=run.as_of,
        titles=[(claim.title or claim.text or "")[:_TITLE_LENGTH] for claim in run.claims],
        reasons=list(dict.fromkeys(codes)),
        token=secrets.token_hex(4),
        supersedes=last.token if last else None,
        content=content,
        circumstances=circumstances,
    )
