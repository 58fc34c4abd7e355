"""Checks drafts of a claim against a run's evidence, and says what stands against them."""

from collections.abc import Callable, Sequence
from contextlib import nullcontext

from groundgraph.models.budget import checkpoint, off_the_clock
from groundgraph.models.claim import Claim
from groundgraph.models.judging import Judge
from groundgraph.models.policy import Policy
from groundgraph.models.report import ClaimResult, FieldResult, Note, Report, Violation
from groundgraph.models.run import Run
from groundgraph.models.values import comparable

Decide = Callable[[Run, Judge | None, Policy], Report]
_DRAFTS_A_CHECK = 16


class JudgeFailedError(Exception):
    """An outage is no reason to cut a plan."""


class Trials:
    def __init__(self, run: Run, decide: Decide, judge: Judge | None, policy: Policy) -> None:
        # The name is fixed, so that the judge's answers are filed under the run that was given.
        self._run = run.model_copy(update={"id": run.name()})
        self._decide, self._judge = decide, judge
        # A draft may lack its stop condition until that is restored.
        self._lenient = policy.model_copy(update={"require_stop_conditions": False})
        self._policy = policy

    def result(self, claim: Claim) -> ClaimResult:
        return self.results([claim], judged=True)[0]

    def results(self, drafts: Sequence[Claim], *, judged: bool) -> list[ClaimResult]:
        judge, results = self._judge if judged else None, []
        for start in range(0, len(drafts), _DRAFTS_A_CHECK):
            checkpoint()
            batch = drafts[start : start + _DRAFTS_A_CHECK]
            claims = [one.model_copy(update={"claim_id": f"c{at}"}) for at, one in enumerate(batch, 1)]
            with off_the_clock() if judge else nullcontext():
                report = self._decide(self._run.model_copy(update={"claims": claims}), judge, self._lenient)
            if "judge_failed" in report.reasons:
                raise JudgeFailedError
            results += report.claims
        return results

    def violations(self, claim: Claim) -> list[Violation]:
        """What the policy has against a finished claim that it let pass as a draft."""
        if self._policy == self._lenient:
            return []
        return (
            self._decide(self._run.model_copy(update={"claims": [claim]}), None, self._policy)
            .claims[0]
            .violations
        )

    def has_title(self, title: str) -> bool:
        """Whether one of the run's claims goes by this name."""
        return any(comparable(claim.title or "") == comparable(title) for claim in self._run.claims)

    def minded(self, result: ClaimResult) -> list[Note]:
        """The notes that keep a run from `supported`."""
        return [note for note in result.notes if self._policy.degrades_on(note.note)]

    def passes(self, result: ClaimResult) -> bool:
        return result.support == "supported" and not self.minded(result)


def objections(result: ClaimResult) -> list[FieldResult]:
    """The things claimed that are not supported. A missing stop condition is not one of them."""
    return [field for field in result.fields if field.support != "supported" and field.claimed]


def doubted_action(result: ClaimResult) -> FieldResult | None:
    return next((field for field in objections(result) if field.field == "action"), None)


def is_confirmed(result: ClaimResult) -> bool:
    return bool(result.fields) and not result.violations and not objections(result)
