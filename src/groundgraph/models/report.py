"""A report: the verdict on each field of each claim, with the words that decided it."""

from collections.abc import Collection, Iterable
from typing import TYPE_CHECKING, Literal, Protocol

from pydantic import BaseModel, ConfigDict, Field, PrivateAttr

from groundgraph.errors import GroundgraphError
from groundgraph.models.figures import Figures

if TYPE_CHECKING:
    import rdflib

Support = Literal["supported", "partial", "unsupported", "contradicted", "uncertain"]
ClaimSupport = Literal[Support, "invalid_provenance", "invalid_contract"]
Verdict = Literal["supported", "degraded", "rejected", "unavailable"]
FieldName = Literal[
    "action",
    "goal",
    "sets",
    "repetitions",
    "duration",
    "rest",
    "intensity",
    "frequency",
    "progression",
    "regression",
    "contraindication",
    "stop_condition",
    "technique",
    "statement",
    "other",
]


def is_absent(value: object) -> bool:
    return value is None


class Quote(BaseModel):
    """An exact slice, in code points, of the evidence as given."""

    model_config = ConfigDict(frozen=True, serialize_by_alias=True, validate_by_name=True)

    evidence_id: str
    start: int
    end: int
    text: str
    part: str | None = Field(
        default=None, validation_alias="in", serialization_alias="in", exclude_if=is_absent
    )
    """The evidence's key that holds the slice, where that is not `text`."""

    def contains(self, other: "Quote") -> bool:
        is_same_text = (self.evidence_id, self.part) == (other.evidence_id, other.part)
        return is_same_text and self.start <= other.start and other.end <= self.end

    def slice(self, start: int, end: int) -> "Quote":
        """The quote of `self.text[start:end]`."""
        span = {"start": self.start + start, "end": self.start + end, "text": self.text[start:end]}
        return self.model_copy(update=span)


def outermost(quotes: Collection[Quote]) -> list[Quote]:
    """Without those that lie inside another, as a warning's single triggers do in its sentence."""
    return [one for one in quotes if not any(other != one and other.contains(one) for other in quotes)]


class FieldResult(BaseModel):
    field: FieldName
    claimed: str
    support: Support
    reason: str
    decided_by: Literal["rule", "judge", "reviewer"]
    rule: str | None = None
    judge: str | None = None
    """The judge's name and revision, if one was asked."""
    score: float | None = None
    reviewer: str | None = Field(default=None, exclude_if=is_absent)
    ruling: str | None = Field(default=None, exclude_if=is_absent)
    ruled_at: str | None = Field(default=None, exclude_if=is_absent)
    detail: str | None = None
    """The judge's reason, or why it gave no answer."""
    quotes: list[Quote] = []
    instead: list[Quote] = []
    """If it is not supported: what the evidence does say on this point."""


class Note(BaseModel):
    note: str
    quotes: list[Quote] = []
    evidence_ids: list[str] = []
    factor: float | None = None
    """For `dose_exceeds_evidence`: the claimed dose over the largest one stated."""


class Violation(BaseModel):
    """A failed shape of layer 1."""

    reason: str
    message: str
    shape: str
    evidence_id: str | None = None


class ClaimResult(BaseModel):
    claim_id: str
    kind: str
    intervention: str | None
    action: str | None = None
    """The ontology's ID for the exercise, if it has one."""
    span: tuple[int, int] | None = None
    """Where the claim stands in the raw answer, if it was split from one."""
    support: ClaimSupport
    evidence_ids: list[str] = []
    reasons: list[str] = []
    violations: list[Violation] = []
    fields: list[FieldResult] = []
    notes: list[Note] = []
    unchecked: list[str] = []


class Revisions(BaseModel):
    engine: str = "v2"
    reader: str
    ontology: str
    rules: str
    policy: str
    judge: str | None = None
    knowledge: str | None = Field(default=None, exclude_if=is_absent)
    """Names the rulings, stored answers and restored headings that this run's passages had, if any."""


class Tokens(BaseModel):
    """What a chat server counted for its work."""

    input: int = 0
    """Tokens of the prompts."""
    cached: int = 0
    """The part of `input` that the server had in its own cache."""
    output: int = 0
    """Tokens of the replies, with any thinking."""

    @classmethod
    def total(cls, counts: Iterable["Tokens | None"]) -> "Tokens | None":
        """The sum, or None if nothing was counted."""
        counted = [count for count in counts if count]
        sums = {name: sum(getattr(count, name) for count in counted) for name in cls.model_fields}
        return cls(**sums) if counted else None


class RunGraphs(Protocol):
    def dataset(self, report: "Report") -> "rdflib.Dataset": ...


class Report(BaseModel):
    run_id: str
    configuration_id: str | None = None
    verdict: Verdict
    reasons: list[str] = []
    violations: list[Violation] = []
    """Failures of the run as a whole, such as a plan's pooled evidence."""
    claims: list[ClaimResult] = []
    unchecked: list[str] = []
    skipped_checks: list[str] = []
    """Provenance checks that had no data to run on."""
    figures: Figures = Field(default_factory=Figures)
    revisions: Revisions
    judge_tokens: Tokens | None = Field(default=None, exclude_if=is_absent)

    _graphs: RunGraphs | None = PrivateAttr(None)

    def feedback(self, lang: str | None = None) -> str:
        """Text for the model that wrote the plan: each objection, and what the evidence says instead.

        It is empty for a supported run. `lang` is `en` or `zh`, by default that of the plan.
        """
        from groundgraph.models.feedback import feedback_on

        return feedback_on(self, lang)

    def graph(self) -> "rdflib.Dataset":
        """The run as RDF, with one named graph for what was given and one for what was derived."""
        if self._graphs is None:
            raise GroundgraphError("this report carries no graph; only one from Grounder.check does")
        return self._graphs.dataset(self)
