"""The seam of layer 3: what a judge is asked, and how it answers."""

from collections.abc import Sequence
from typing import Literal, Protocol, runtime_checkable

from pydantic import BaseModel, Field

from groundgraph.models.report import FieldName, Quote, Support, Tokens, is_absent


class Question(BaseModel):
    """One field that the rules left uncertain, or one sentence that may be a warning the claim drops."""

    id: str
    field: Literal[FieldName, "warning"]
    action: str | None
    """The exercise that the field belongs to; none for a statement or a plan's own prose."""
    claimed: str
    """The field's value. For a `warning`, all that the claim says besides its name and numbers."""
    excerpts: list[Quote]
    """The cited, admissible evidence: one whole quote for each of its texts."""
    closest: list[Quote] = []
    """The words that the rules found and could not settle. For a `warning`, the sentence in question."""
    personal: bool = False
    """Whether this is a user fact, or an excerpt comes from a user source."""
    claim_id: str = ""
    """Questions with the same one belong to one claim, and share their excerpts."""
    setting: list[str] = []
    """The claim's other sentences that name a stage, a group of people or a precondition."""
    amounts: list[Quote] = []
    """For a dose: the evidence's amounts of the same kind, any of which may be this exercise's."""
    beside: list[str] = []
    """For a dose: the claim's frequency. With several `amounts`, also its instructions and sets."""
    has_rivals: bool = False
    """For a dose: the evidence gives this exercise several, as for two groups or as a total and its parts."""
    only_numbers: bool = False
    """The rules read every word of the claimed dose, and need to know only which amount is its own."""


class Answer(BaseModel):
    id: str
    support: Support = "uncertain"
    """If a dose is `supported`, the rules still compare it with the amounts in the quotes."""
    quotes: list[Quote] = []
    """Needed for `supported`, `partial` and `contradicted`; each must lie in an excerpt."""
    needs_no_source: bool = False
    """The text is a greeting, a label, or a cue that only adds caution."""
    omitted: bool | None = None
    """For a `warning`: whether it binds this exercise and the claim drops or narrows it. None is unsure."""
    score: float | None = None
    reason: str | None = None
    failed: bool = False
    """The judge gave no answer; `reason` holds the cause."""
    deferred: bool = False
    """The question was only counted or written to a file. It stays open, and nothing has failed."""
    tokens: Tokens | None = None
    """What was spent. One answer of a request carries all of its tokens, even if it failed."""
    judge: str | None = Field(default=None, exclude_if=is_absent)
    """For an answer that was stored with its passage: the judge that gave it then."""


@runtime_checkable
class Judge(Protocol):
    @property
    def revision(self) -> str:
        """Names the model and rubric; equal revisions are expected to answer alike."""

    @property
    def remote(self) -> bool:
        """Whether questions leave this process."""

    def answer(self, questions: Sequence[Question]) -> Sequence[Answer]:
        """Answer in any order. It may be called from several threads at once."""
