"""A repair: the run as corrected, and each edit that was made to it."""

from typing import Any, Literal

from pydantic import BaseModel, ConfigDict

from groundgraph.models.report import Quote, Report, Verdict


class Edit(BaseModel):
    """One change to one claim."""

    model_config = ConfigDict(use_attribute_docstrings=True)

    claim_id: str | None
    """As in the report on the run that was given. Null for a plan's pool of evidence."""
    change: Literal["replaced", "added", "removed"]
    field: str
    """A report's field, or `evidence_ids`, or `claim` where all of it was dropped."""
    before: str | None = None
    """The plan's words that are gone."""
    after: str | None = None
    """The evidence's words that are new."""
    reason: str
    """The reason code or the note that called for it."""
    quotes: list[Quote] = []
    """Where the evidence has the new words; for a removal, what it says on that point."""
    drops_caution: bool = False
    """The words that are gone may have been a caution of the plan's own. Have a person read them."""


class Repair(BaseModel):
    """A run that was cut or corrected to what its evidence supports."""

    model_config = ConfigDict(use_attribute_docstrings=True)

    run: Any
    """In the form that it came in."""
    edits: list[Edit]
    """In the order that they were made."""
    verdict: Verdict
    """Of the repaired run, checked again. Anything but `supported` means that the repair failed."""
    report: Report
    """The report on the repaired run."""

    def __getitem__(self, key: str) -> Any:
        """The same keys as in its JSON."""
        return dict(self)[key]
