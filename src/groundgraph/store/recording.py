"""Records one Grounder's decisions."""

import random
import secrets
import time
from collections.abc import Mapping
from datetime import UTC, datetime
from pathlib import Path
from typing import Any

from groundgraph.errors import ConflictError, StoreError
from groundgraph.models.digests import digest_of
from groundgraph.models.judging import Judge
from groundgraph.models.policy import Policy
from groundgraph.models.report import Report, Revisions
from groundgraph.models.run import Run
from groundgraph.ontology.tables import Tables
from groundgraph.reasoner.deciding import Decision
from groundgraph.reasoner.judges.cache import CachedJudge, cache_key
from groundgraph.reasoner.rulebook import Rulebook
from groundgraph.store.bodies import body_of, pack, plain_run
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
        self._cache = judge.cache if isinstance(judge, CachedJudge) else None
        if self._cache:
            self.store.judge_caches.add(self._cache)

    def record(self, given: Mapping[str, Any] | Run, report: Report, decision: Decision) -> Report:
        """Return the report that stands: this one once it is durable or, for a retry, the first."""
        run = plain_run(decision.run)
        content = _digest(run)
        circumstances, with_every_answer = _circumstances(report, decision)
        as_given = dict(given) if isinstance(given, Mapping) else given.model_dump(exclude_none=True)
        for attempt in range(_ATTEMPTS):
            earlier = self.store.decisions(report.run_id)
            # Another release may have loaded the same input differently.
            others = (self.store.get(one.run_id, one.number) for one in earlier if one.content != content)
            if any(stored.input != as_given for stored in others):
                raise ConflictError(
                    f"the store holds a different run named {report.run_id!r}; give this one its own",
                    key="run_id",
                )
            for entry in reversed(earlier):
                if entry.circumstances in (circumstances, with_every_answer):
                    return self.store.get(entry.run_id, entry.number).report if decision.answers else report
            entry = _entry(report, decision.run, earlier, content, circumstances)
            body = body_of(as_given, run, report, decision, self._cached(report, decision))
            if self.store.ledger.insert(entry, body, self._bases):
                self._bases = {}
                return report
            time.sleep(random.uniform(0, 0.02 * attempt))
        raise StoreError(f"other writers keep deciding the run {report.run_id!r}; try again")

    def _cached(self, report: Report, decision: Decision) -> dict[str, Any]:
        """Where the judge's cache has this run's answers, so that forgetting the run reaches them."""
        revision = report.revisions.judge or ""
        keys = {question.id: cache_key(revision, question) for question in decision.questions}
        return {"file": self._cache and self._cache.path, "keys": keys} if keys else {}


def _digest(value: object) -> str:
    return digest_of(value, 32)


def _circumstances(report: Report, decision: Decision) -> tuple[str, str]:
    """Digests of what decided the run, as it went and as it would with no failure of the judge.

    A judge may word a second answer differently, and that is still a retry. Without one, a different
    report means that the engine changed, and is always recorded.
    """
    if not decision.answers:
        return (_digest(report.model_dump_json()),) * 2
    revisions = report.revisions.model_dump()
    failed = sorted(node for node, answer in decision.answers.items() if answer.failed)
    return _digest([revisions, failed]), _digest([revisions, []])


def _entry(report: Report, run: Run, earlier: list[Entry], content: str, circumstances: str) -> Entry:
    codes = [*report.reasons]
    for claim in report.claims:
        codes += [*claim.reasons, *(note.note for note in claim.notes)]
    last = max(earlier, key=lambda entry: entry.number, default=None)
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
