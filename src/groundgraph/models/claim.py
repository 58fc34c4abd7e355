"""One thing that a model told a person."""

import json
from collections.abc import Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from groundgraph.errors import InputError
from groundgraph.models.keys import Keys, with_metadata
from groundgraph.models.values import Text, Texts, described, is_empty, snake_case, to_text

ACTION_KINDS = ("exercise", "mobility", "habit", "self_test", "monitoring")
KINDS = (*ACTION_KINDS, "education", "user_fact", "statement")
DOSAGE_KEYS = ("sets", "repetitions", "duration", "rest", "intensity", "frequency")

_DOSAGE = Keys(DOSAGE_KEYS, aliases={"reps": "repetitions"}, guarded=())


def to_dosage(given: object) -> dict[str, str]:
    if not isinstance(given, dict | Mapping):
        raise ValueError(
            f'expected an object such as {{"sets": 2}}, but found {described(given)}; prose belongs in text'
        )
    dosage: dict[str, str] = {}
    for key, value in given.items():
        if is_empty(value):
            continue
        name = _DOSAGE.name_of(key)
        try:
            if name is None and isinstance(value, bool | list | dict):
                text = json.dumps(value, ensure_ascii=False, default=str)
            else:
                text = to_text(value)
        except ValueError as error:
            raise InputError(str(error), key=str(key)) from None
        if dosage.setdefault(name or str(key), text) != text:
            raise InputError(f"{name!r} is given twice, with different values; keep one", key=str(key))
    # One order, so that the order of the keys never shows in a report.
    return {name: dosage[name] for name in (*DOSAGE_KEYS, *sorted(dosage)) if name in dosage}


class Claim(BaseModel):
    """An action or a statement, with the evidence that it cites. An unknown key is an error."""

    model_config = ConfigDict(use_attribute_docstrings=True, extra="forbid")

    claim_id: Text
    """Unique in its run. Defaults to `c1`, `c2`, ... by position."""
    kind: Annotated[Text, AfterValidator(lambda name: snake_case(name, KINDS))] = "statement"
    """An action (`exercise`, `mobility`, `habit`, `self_test`, `monitoring`), or `education`,
    `user_fact` or `statement`. Defaults to `exercise` given a title, else `statement`."""
    title: Text | None = None
    """The name of the action."""
    goal: Text | None = None
    """What the action is said to achieve."""
    dosage: Annotated[dict[str, str], BeforeValidator(to_dosage, dict[str, str | float | None])] = {}
    """`sets`, `repetitions`, `duration`, `rest`, `intensity` and `frequency`, each as text or a number.
    Any other key gives an `other` field."""
    progression: Text | None = None
    """How to make it harder."""
    regression: Text | None = None
    """How to make it easier."""
    contraindications: Texts = []
    """Who should not do it."""
    stop_conditions: Texts = []
    """When to stop."""
    text: Text | None = None
    """An action's instructions, or a statement's sentences."""
    evidence_ids: Texts = []
    """The passages that it cites. Also read from `citations`."""
    cites_pool: bool = False
    """Whether `evidence_ids` is a shared pool (a plan's, or every context), not the claim's own choice."""
    span: tuple[int, int] | None = None
    """Where it stands in the raw answer that it was split from, in code points."""
    heading: Text | None = None
    """The headings and lead-ins that it stands under in a raw answer, one a line, outermost first."""
    plan_part: Text | None = None
    """The key of the plan that its text came from, such as `goal`, `summary` or `duration_weeks`."""
    path: tuple[int | str, ...] = Field((), exclude=True)
    """The keys and positions that lead to it in a treatment payload, as they were written. Never dumped."""
    plan_warnings: Texts = []
    """A plan's warning signs, safety notes and review triggers: stop conditions of each of its actions."""
    metadata: dict[str, Any] = {}
    """Kept, and never used in a verdict."""

    @model_validator(mode="before")
    @classmethod
    def _read_keys(cls, given: Any) -> Any:
        known, _ = CLAIM_KEYS.split(given)
        if "kind" not in known and "title" in known:
            known["kind"] = "exercise"
        return with_metadata(known, {})

    def texts(self) -> list[str]:
        """All of its wording."""
        worded = (self.heading, self.title, self.goal, self.progression, self.regression, self.text)
        listed = (*self.dosage.values(), *self.contraindications, *self.stop_conditions, *self.plan_warnings)
        return [*filter(None, worded), *listed]


CLAIM_ALIASES = {"citations": "evidence_ids", "id": "claim_id"}
CLAIM_KEYS = Keys(Claim.model_fields, aliases=CLAIM_ALIASES)


def with_ids(claims: list[Any]) -> list[Any]:
    """Name each claim that has no ID by its position, avoiding the IDs that others have."""
    given = [_id_of(claim) for claim in claims]
    named = list(claims)
    for index, claim in enumerate(claims):
        if given[index] is None and isinstance(claim, Mapping):
            name = f"c{index + 1}"
            while name in given:
                name += "+"
            named[index] = {**claim, "claim_id": name}
    return named


def _id_of(claim: object) -> object:
    if not isinstance(claim, dict | Mapping):
        return getattr(claim, "claim_id", None)
    for key, value in claim.items():
        if CLAIM_KEYS.name_of(key) == "claim_id" and not is_empty(value):
            return value
    return None
