"""Repairs a run, until checking what was written back finds nothing more to do."""

from typing import Any

from groundgraph.loaders.forms import load_run
from groundgraph.loaders.frames.passages import PassageReader
from groundgraph.models.budget import budgeted, off_the_clock
from groundgraph.models.claim import Claim
from groundgraph.models.judging import Judge
from groundgraph.models.policy import Policy
from groundgraph.models.repair import Edit, Repair
from groundgraph.models.report import Report
from groundgraph.models.run import Run
from groundgraph.repair.claims import repair_claim
from groundgraph.repair.draft import Draft
from groundgraph.repair.payloads import written_back
from groundgraph.repair.sentences import Sentences
from groundgraph.repair.trials import Decide, JudgeFailedError, Trials

# An edit to what claims share, such as a plan's warning or pool, can call for more.
_MOST_PASSES = 5


class Repairer:
    def __init__(self, decide: Decide, judge: Judge | None, policy: Policy, reader: PassageReader) -> None:
        self._decide, self._judge, self._policy, self._reader = decide, judge, policy, reader

    def repair(self, payload: Any, run: Run) -> Repair:
        report = self._decide(run, self._judge, self._policy)
        try:
            with budgeted():
                return self._repaired(payload, run, report)
        except JudgeFailedError:
            reasons = list(dict.fromkeys([*report.reasons, "judge_failed"]))
            report = report.model_copy(update={"reasons": reasons})
            return Repair(run=payload, edits=[], verdict=report.verdict, report=report)

    def _repaired(self, payload: Any, run: Run, report: Report) -> Repair:
        edits: list[Edit] = []
        # An ID that comes from a claim's position changes when an earlier claim is dropped.
        given_ids: dict[str | None, str] = {}
        for _ in range(_MOST_PASSES):
            if "judge_failed" in report.reasons:
                raise JudgeFailedError
            # With no evidence to go by, as when retrieval failed, nothing can be put right.
            if report.verdict in ("supported", "unavailable"):
                break
            claims, pool, made = self._pass(run, report)
            written = written_back(payload, run, claims, pool)
            if written == payload:
                break
            edits += [
                one.model_copy(update={"claim_id": given_ids.get(one.claim_id, one.claim_id)}) for one in made
            ]
            kept = [given_ids.get(claim.claim_id, claim.claim_id) for claim in claims if claim]
            payload, run = written, load_run(written)
            now = [claim.claim_id for claim in run.claims]
            given_ids = dict(zip(now, kept, strict=True)) if len(now) == len(kept) else {}
            with off_the_clock():
                report = self._decide(run, self._judge, self._policy)
        return Repair(run=payload, edits=edits, verdict=report.verdict, report=report)

    def _pass(self, run: Run, report: Report) -> tuple[list[Claim | None], list[str], list[Edit]]:
        """Each claim as repaired, or None; the plan's pool; and the edits."""
        failed = {
            one.evidence_id: one.reason
            for one in report.violations
            if one.evidence_id in run.plan_evidence_ids
        }
        if failed:
            pool = [name for name in run.plan_evidence_ids if name not in failed]
            return (
                [_drawing_on(claim, pool) for claim in run.claims],
                pool,
                [
                    Edit(claim_id=None, change="removed", field="evidence_ids", before=name, reason=reason)
                    for name, reason in failed.items()
                ],
            )
        trials = Trials(run, self._decide, self._judge, self._policy)
        sentences = Sentences(run.evidence, self._reader)
        repaired = [
            repair_claim(Draft(claim, result, trials, sentences))
            for claim, result in zip(run.claims, report.claims, strict=True)
        ]
        edits = [edit for _, made in repaired for edit in made]
        return [claim for claim, _ in repaired], run.plan_evidence_ids, edits


def _drawing_on(claim: Claim, pool: list[str]) -> Claim:
    cited = [name for name in claim.evidence_ids if name in pool]
    return claim.model_copy(update={"evidence_ids": cited}) if claim.cites_pool else claim
