"""A ruling as it is kept: what is shown of it, and what is needed to apply it."""

import re
from collections.abc import Iterable
from typing import Any

from pydantic import BaseModel, ConfigDict

from groundgraph.models.knowledge import Ruling

Place = tuple[str, int, int]
"""A passage's part, and offsets in it."""
_ERASED = "(erased)"


class Struck(BaseModel):
    """A fact that no longer counts."""

    field: str
    exercise: str | None
    place: Place
    spared: list[str] = []
    """The other exercises of which the same words were read."""
    restricts: bool = False
    """It is a warning or a ban, so that striking it lets more through."""


class Given(BaseModel):
    """A fact that a reviewer vouches for."""

    sentence: str = ""
    """Says it so that the reader is sure of it. Empty for an exercise, or for a dose that is confirmed."""
    dose: str = ""
    """A confirmed dose, as it was read then."""


class Wording(BaseModel):
    """Which claims a ruling is about. These are digests, so they outlive the erasure of the words."""

    keys: list[str]
    """Of the field and its wording, with the exercise's title or its term."""
    context: str
    """Of all else in the claim that could change the answer."""
    overrules: str | None = None
    """Of the whole claim, if the rules had found a contradiction."""


class Origin(BaseModel):
    """The run that a ruling was made on."""

    run_id: str
    subject_id: str | None
    kind: str
    """The claim's."""
    setting: list[str]
    """The claim's sentences that name a stage or a group of people."""
    parts: dict[str, str]
    """The passage, which the knowledge base may not have."""
    claim: dict[str, Any] | None = None
    """All of it, if it was ruled to drop a warning."""


class Kept(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)

    ruling: Ruling
    key: str
    """The content that it was made on. For an excerpt, that is not the stored passage's."""
    place: Place | None = None
    fact: str | None = None
    struck: Struck | None = None
    given: Given | None = None
    wording: Wording | None = None
    origin: Origin | None = None

    @property
    def point(self) -> tuple[object, ...]:
        """A later ruling on the same point replaces this one."""
        if self.wording:
            sentence = self.place if self.ruling.field == "warning" else None
            return self.key, self.ruling.source_id, self.wording.keys[-1], self.wording.context, sentence
        return self.key, self.fact

    def without_its_run(self) -> "Kept":
        ruling = self.ruling.model_copy(update=dict.fromkeys(("exercise", "value", "quote")))
        return self.model_copy(update={"ruling": ruling, "origin": None}).without_its_reasons()

    def without_its_reasons(self) -> "Kept":
        erased, withdrawal = {"reason": _ERASED}, self.ruling.withdrawal
        rest = {"withdrawal": withdrawal and withdrawal.model_copy(update=erased)}
        return self.model_copy(update={"ruling": self.ruling.model_copy(update=erased | rest)})

    def mentions(self, name: str) -> bool:
        """Whether a reason has this ID as a word of its own. Chinese sets no space around one."""
        word = re.compile(rf"(?<![a-z0-9]){re.escape(name)}(?![a-z0-9])", re.IGNORECASE)
        return any(word.search(one.reason) for one in (self.ruling, self.ruling.withdrawal) if one)


def standing(rulings: Iterable[Kept]) -> list[Kept]:
    """Of rulings in the order they were made, those that are neither withdrawn nor replaced."""
    latest: dict[tuple[object, ...], Kept] = {}
    for kept in rulings:
        if not kept.ruling.withdrawal:
            latest.pop(kept.point, None)
            latest[kept.point] = kept
    return list(latest.values())
