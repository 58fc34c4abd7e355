"""What evidence a team admits, and how strict its gate is."""

import re
from difflib import get_close_matches
from pathlib import Path
from typing import Annotated, Any

from pydantic import BaseModel, BeforeValidator, ConfigDict, model_validator

from groundgraph.errors import InputError
from groundgraph.models.evidence import USUAL_STATUSES
from groundgraph.models.keys import Keys
from groundgraph.models.values import Moment, Text, Texts, Version, is_empty, snake_case, to_list, to_texts

DEGRADING_NOTES = ("warning_omitted", "scope_omitted", "contradicted_by_uncited_evidence")
NOTES = (
    *DEGRADING_NOTES,
    "warning_uncertain",
    "dose_omitted",
    "dose_exceeds_evidence",
    "supported_by_uncited_evidence",
    "resembles_uncited_evidence",
    "irrelevant_citation",
    "evidence_conflict",
)
_LISTS_OF_NAMES = ("approved_sources", "admissible_statuses", "jurisdictions")
_SEVERAL = re.compile(r"[,;|，；、\n]")
_NOT_ONE_NAME = re.compile(rf"{_SEVERAL.pattern}|[*@]|^\s*[\[{{]|\$\{{")
_NOT_ONE_VERSION = re.compile(rf"{_SEVERAL.pattern}|[*<>]|^(all|any)$|\.x$", re.IGNORECASE)


def _to_notes(value: object) -> list[str]:
    notes = [snake_case(note, NOTES) for note in to_texts(value)]
    for note in notes:
        if note not in NOTES:
            close = get_close_matches(note, NOTES, n=1)
            remedy = f"did you mean {close[0]!r}?" if close else f"use one of {', '.join(NOTES)}"
            raise ValueError(f"unknown note {note!r}; {remedy}")
    return notes


def _slip(key: str | None, text: str, *, in_list: bool) -> str | None:
    """Each of these would pass as a setting that is absent, or that matches nothing."""
    if is_empty(text):
        return "it is blank, as when a variable is not set; fill it in, or leave it out"
    if key == "withdrawn_sources" and (_NOT_ONE_NAME.search(text) or (not in_list and " " in text.strip())):
        return (
            f'{text!r} is not one plain name; list them, like ["a", {{source_id = "b", version = "1"}}]. '
            f'If it is one source_id, write [{{source_id = "{text}"}}]'
        )
    if key in _LISTS_OF_NAMES and not in_list and _SEVERAL.search(text):
        return f'{text!r} looks like several; write a list, like ["a", "b"]'
    if key == "version" and _NOT_ONE_VERSION.search(text):
        return f"{text!r} is not one version; give each its own entry, or leave it out to mean all"
    return None


def _without_slips(keys: Keys, given: Any) -> dict[str, Any]:
    known, _ = keys.split(given)
    for key, value in given.items():
        in_list = isinstance(value, list | tuple)
        for item in value if in_list else [value]:
            if isinstance(item, str) and (problem := _slip(keys.name_of(key), item, in_list=in_list)):
                raise InputError(problem, key=key)
    return known


class SourceVersion(BaseModel):
    """A source, or one version of it. A bare name stands for every version, always."""

    model_config = ConfigDict(use_attribute_docstrings=True, extra="forbid")

    source_id: Text
    """As evidence names it."""
    version: Version | None = None
    """Every version of the source, if absent."""
    since: Moment | None = None
    """When the approval or withdrawal took effect; always, if absent."""

    @model_validator(mode="before")
    @classmethod
    def _read_keys(cls, given: Any) -> Any:
        return {"source_id": given} if isinstance(given, str | int) else _without_slips(_SOURCE_KEYS, given)


class Policy(BaseModel):
    """What evidence is admitted, and how strict the gate is. An unknown key is an error."""

    model_config = ConfigDict(use_attribute_docstrings=True, extra="forbid")

    admissible_statuses: Texts = list(USUAL_STATUSES)
    """Evidence that has a status must have one of these."""
    approved_sources: Annotated[list[SourceVersion], BeforeValidator(to_list)] = []
    """If any are listed, knowledge evidence must be one of them."""
    withdrawn_sources: Annotated[list[SourceVersion], BeforeValidator(to_list)] = []
    """Not admissible in a run from `since` on, nor in a run with no `as_of`."""
    jurisdictions: Texts = []
    """If any are listed, evidence that names a jurisdiction must name one of them."""
    require_provenance: bool = False
    """Whether missing provenance data fails a citation, in place of skipping the check."""
    require_stop_conditions: bool = False
    """Whether an action with no stop condition breaks the contract."""
    degrading_notes: Annotated[list[str], BeforeValidator(_to_notes)] = list(DEGRADING_NOTES)
    """The notes that turn a supported run into a degraded one. An empty list means none."""
    shapes: Annotated[list[Path], BeforeValidator(to_list)] = []
    """Turtle files with further SHACL shapes, relative to the policy file."""
    share_user_data_with_remote_judge: bool = False
    """Whether user facts and user sources may be sent to a judge outside this process."""

    @model_validator(mode="before")
    @classmethod
    def _read_keys(cls, given: Any) -> Any:
        known = _without_slips(_POLICY_KEYS, given)
        return {key: value for key, value in known.items() if value == [] or not is_empty(value)}

    def degrades_on(self, note: str) -> bool:
        """An open warning counts wherever an omitted one does."""
        return note in self.degrading_notes or (
            note == "warning_uncertain" and self.degrades_on("warning_omitted")
        )


_SOURCE_KEYS = Keys(SourceVersion.model_fields, aliases={"source_version": "version"})
_POLICY_KEYS = Keys(Policy.model_fields, keep_empty=("admissible_statuses", "degrading_notes"))
