"""All that the shapes and rules get to see of a run. With these, it can be decided again unread."""

from dataclasses import dataclass, field
from typing import NamedTuple


class FieldFact(NamedTuple):
    node: str
    claim: int
    """The claim's place in the run."""
    name: str
    claimed: str


class Span(NamedTuple):
    evidence_id: str
    part: str
    start: int
    end: int


class Ruled(NamedTuple):
    """A reviewer's ruling, as it bears on one claim. Its reason may name a person, so no run keeps it."""

    ruling: str
    act: str
    reviewer: str
    at: str
    claim: int


@dataclass(slots=True)
class Facts:
    name: str
    """The report's `run_id`."""
    evidence: dict[str, str]
    """Each evidence node's ID."""
    given: str = ""
    """Turtle statements: provenance, policy and what the claims ask for."""
    read: str = ""
    """Turtle statements: what the admissible evidence says about that."""
    fields: list[FieldFact] = field(default_factory=list)
    spans: dict[str, Span] = field(default_factory=dict)
    """Where each assertion and mention stands in the evidence."""
    actions: dict[int, str] = field(default_factory=dict)
    """The ontology's ID for each claim's exercise, by the claim's place."""
    skipped_checks: list[str] = field(default_factory=list)
    rulings: dict[str, Ruled] = field(default_factory=dict)
    """By the node of each assertion that a reviewer made or struck."""
