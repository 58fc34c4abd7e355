"""The one score that every adapter reports."""

import asyncio
import math
from collections.abc import Sequence
from dataclasses import dataclass
from functools import cache
from statistics import fmean, stdev
from typing import Self

from groundgraph.adapters.samples import read_evidence, with_output
from groundgraph.errors import InputError
from groundgraph.grounder import Grounder
from groundgraph.models.report import ClaimResult, Report, Verdict

NAME = "groundedness"
COLUMNS = (NAME, "supported", "answered")
_CLAIMS_NAMED = 10


@dataclass(frozen=True)
class Score:
    value: float | None
    """The share of claims that are supported with no degrading note; 0 for a rejected run.
    None only where nothing was claimed, as in a refusal."""
    verdict: Verdict
    reason: str
    report: Report | None = None
    """None where the output could not be read."""

    @property
    def supported(self) -> bool:
        return self.verdict == "supported"

    @property
    def number(self) -> float:
        """`value`, for the libraries that write a missing score as NaN."""
        return math.nan if self.value is None else self.value

    def columns(self) -> dict[str, float]:
        """The score, beside two that no sample lacks: refusing to answer must show somewhere."""
        values = (self.number, float(self.supported), float(self.value is not None))
        return dict(zip(COLUMNS, values, strict=True))


class Scorer:
    """Scores outputs against their evidence, with a shared default `Grounder` unless given one."""

    def __init__(self, grounder: Grounder | None = None) -> None:
        if not isinstance(grounder, Grounder | None):
            raise TypeError(f"grounder must be a Grounder, not {type(grounder).__name__}")
        self._grounder = grounder

    @property
    def grounder(self) -> Grounder:
        return self._grounder or _default_grounder()

    @property
    def revision(self) -> str:
        """Changes whenever a score might, so that a library's cache can be keyed on it."""
        parts = self.grounder.revisions.model_dump(exclude_none=True)
        return " ".join(["groundgraph", *(f"{name}={revision}" for name, revision in parts.items())])

    def score(self, output: object, evidence: object) -> Score:
        """Bad evidence is the caller's fault, and raises `InputError`. A bad output is the model's."""
        given = read_evidence(evidence)
        try:
            run = with_output(given, output)
        except InputError as error:
            return Score(0.0, "rejected", f"rejected: the output cannot be read: {error}")
        return self._of(self.grounder.check(run))

    async def ascore(self, output: object, evidence: object) -> Score:
        return await asyncio.to_thread(self.score, output, evidence)

    def _of(self, report: Report) -> Score:
        if not report.claims:
            return Score(None, report.verdict, f"{report.verdict}: the output claims nothing", report)
        faults = [fault for claim in report.claims if (fault := self._fault(claim))]
        total = len(report.claims)
        sound = total - len(faults)
        lines = [
            f"{report.verdict}: {sound} of {total} claims hold",
            *report.reasons,
            *faults[:_CLAIMS_NAMED],
        ]
        if len(faults) > _CLAIMS_NAMED:
            lines.append(f"and {len(faults) - _CLAIMS_NAMED} more")
        if unchecked := len(report.unchecked) + sum(len(claim.unchecked) for claim in report.claims):
            lines.append(f"texts left unchecked: {unchecked}")
        # No number of sound claims makes up for a contradicted one, whatever threshold is set.
        value = 0.0 if report.verdict == "rejected" else sound / total
        return Score(value, report.verdict, "; ".join(lines), report)

    def _fault(self, claim: ClaimResult) -> str | None:
        notes = [note.note for note in claim.notes if self.grounder.policy.degrades_on(note.note)]
        if claim.support == "supported" and not notes:
            return None
        upheld = {field.reason for field in claim.fields if field.support == "supported"}
        codes = dict.fromkeys(code for code in (*claim.reasons, *notes) if code not in upheld)
        return f"{claim.claim_id} is {claim.support} ({', '.join(codes)})"

    def __deepcopy__(self, memo: object) -> Self:
        # Libraries copy their metrics freely; a Grounder holds locks, and is made to be shared.
        return self


def mean_and_error(values: Sequence[float]) -> tuple[float, float]:
    """The mean of the scores that are not NaN, and its standard error. Either is NaN for too few."""
    scored = [value for value in values if not math.isnan(value)]
    mean = fmean(scored) if scored else math.nan
    return mean, stdev(scored) / math.sqrt(len(scored)) if len(scored) > 1 else math.nan


@cache
def _default_grounder() -> Grounder:
    return Grounder()
