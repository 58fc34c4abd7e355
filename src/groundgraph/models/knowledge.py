"""What a team's knowledge base holds: passages, their facts, and what reviewers have ruled."""

from datetime import datetime
from typing import Annotated, Any, Literal

from pydantic import BaseModel, ConfigDict, StringConstraints

from groundgraph.models.finding import Stretch
from groundgraph.models.report import FieldName, Quote, Support, Verdict

FactAct = Literal["confirm", "correct", "add", "strike"]
WordingAct = Literal["supported", "partial", "unsupported", "contradicted", "needs_no_source"]
WarningAct = Literal["omitted", "not_omitted"]
Act = Literal[FactAct, WordingAct, WarningAct]
FactState = Literal["read", "in_doubt", "judged", "confirmed", "corrected", "struck", "added"]

_Name = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=200)]
_Words = Annotated[str, StringConstraints(strip_whitespace=True, min_length=1, max_length=5_000)]


class _Model(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)


class Listing(_Model):
    """A passage's place in the knowledge base."""

    passage: str
    """Names its content."""
    name: str
    """Stays the same from one version to the next."""
    title: str | None = None
    source_id: str
    source_version: str | None = None
    added_at: datetime
    current: bool = True
    retired_at: datetime | None = None
    """When a later version took its place."""


class Listings(_Model):
    total: int
    passages: list[Listing]


class Added(_Model):
    """How many passages went each way."""

    added: int = 0
    changed: int = 0
    replaced: list[str] = []
    """The names of those that changed."""
    unchanged: int = 0
    retired: int = 0
    """Those that a new version of their source no longer has."""
    read: int = 0
    """Those that had no stored reading."""
    questions: int = 0
    """Put to the judge."""
    settled: int = 0
    """Of those questions."""
    errors: list[str] = []
    """What could not be added, each with its file and line."""


class Fact(Stretch):
    """One thing that a passage says of one exercise, with the words that say it."""

    id: str
    exercise: str | None
    """As the passage writes it; None if it names none."""
    field: str
    value: str
    doubt: str | None = None
    """Why the rules rest no verdict on it."""
    state: FactState = "read"
    ruling: str | None = None


class Signature(_Model):
    model_config = ConfigDict(extra="forbid")

    reviewer: _Name
    reason: _Words


class Proposal(Signature):
    """A ruling to be made: on a `fact` of a `passage`, or on a `field` of a claim in a run."""

    act: Act
    passage: _Words | None = None
    """Its ID, or its name."""
    fact: _Name | None = None
    """An ID from the passage's fact sheet."""
    exercise: _Name | None = None
    field: FieldName | None = None
    value: _Words | None = None
    """As a plan would give it, such as `30-45 seconds`."""
    quote: _Words | None = None
    """The passage's exact words."""
    run_id: str | None = None
    """A stored run."""
    run: dict[str, Any] | None = None
    """A run that is not stored, in any input form."""
    claim_id: str | None = None
    claimed: str | None = None
    """As the report has it. Needed where the claim has several of that field."""
    evidence_id: str | None = None
    """Needed where several cited passages could be meant."""


class Withdrawal(Signature):
    at: datetime


class Ruling(_Model):
    id: str
    """Empty until it is saved."""
    act: Act
    reviewer: str
    reason: str
    at: datetime
    state: Literal["in_force", "lapsed", "replaced", "withdrawn"] = "in_force"
    passage: str
    source_id: str | None = None
    exercise: str | None = None
    field: str
    value: str | None = None
    """A fact's value, or the claimed wording. The words of a forgotten run are erased."""
    quote: Stretch | None = None
    withdrawal: Withdrawal | None = None


class Change(_Model):
    claim_id: str | None
    """None for the run as a whole."""
    field: str
    """A field's name, or `verdict`, `support`, `reasons`, `notes`, `quotes` or `input`."""
    claimed: str | None = None
    before: str | None
    after: str | None


class Flip(_Model):
    """A stored run that would be decided otherwise."""

    run_id: str
    subject_id: str | None
    before: Verdict
    after: Verdict
    changes: list[Change]


class Preview(_Model):
    ruling: Ruling
    runs: int
    """How many stored runs have the passage."""
    flips: list[Flip]


class Sheet(_Model):
    """All that is known of one passage."""

    passage: str
    parts: dict[str, str]
    listings: list[Listing]
    facts: list[Fact]
    unread: list[Stretch]
    rulings: list[Ruling]


class Defect(_Model):
    """One thing that vetting found."""

    finding: str
    """The name of the query that found it."""
    message: str
    passage: str | None = None
    source_id: str | None = None
    exercise: str | None = None
    quote: str | None = None
    details: dict[str, Any] = {}


class Cited(_Model):
    evidence_id: str
    source_id: str | None
    parts: dict[str, str]


class Queued(_Model):
    """One question that stored runs left open or put to a judge, with one run that shows it."""

    field: str
    """A field's name, or `warning`."""
    exercise: str | None
    claimed: str
    """For a warning, the sentence that the claim may drop."""
    state: Literal["open", "judged"]
    answer: Literal[Support, WordingAct, WarningAct] | None = None
    """The judge's."""
    runs: int = 0
    held_up: int = 0
    """Of those, the ones where it is open and only open questions keep the run from `supported`."""
    clears: int = 0
    """Of those, the ones with no other open question."""
    run_id: str
    claim_id: str
    evidence: list[Cited]
    closest: list[Quote]


class Queue(_Model):
    runs: int
    """How many were looked at."""
    total: int
    questions: list[Queued]
