"""Reads a payload in any of the input forms as a `Run`."""

from collections.abc import Callable, Mapping
from typing import Any

from groundgraph.errors import InputError
from groundgraph.loaders.answers import from_answer, is_answer
from groundgraph.loaders.documents import run_with
from groundgraph.loaders.objects import as_data
from groundgraph.loaders.treatment import from_treatment, is_treatment
from groundgraph.loaders.validation import reading
from groundgraph.models.keys import Keys
from groundgraph.models.limits import check_size
from groundgraph.models.run import Run
from groundgraph.models.values import described, is_empty

Payload = Mapping[str, Any]

_CITATION_KEYS = Keys(("sources", "evidence"), guarded=["sources"], keep_empty=["sources"])


def load_run(payload: object) -> Run:
    """The run in a payload, whichever form it has. Raises `InputError`, naming the key at fault."""
    payload = as_data(payload)
    if not isinstance(payload, dict | Run):
        raise InputError(f"a run is an object with evidence and claims, but this is {described(payload)}")
    check_size(payload)
    if isinstance(payload, Run):
        return payload
    with reading():
        convert = next((convert for matches, convert in FORMS if matches(payload)), from_native)
        return Run.model_validate(convert(payload))


def from_native(payload: Payload) -> Run:
    key = next((key for key in payload if _CITATION_KEYS.name_of(key) == "evidence"), None)
    return Run.model_validate(payload) if key is None else run_with(payload, key, payload[key])


def is_citation(payload: Payload) -> bool:
    found = {_CITATION_KEYS.name_of(key): value for key, value in payload.items()}
    return "sources" in found and is_empty(found.get("evidence"))


def from_citation(payload: Payload) -> Run:
    """Its claims and sources are read by the models' own aliases, so only the list needs renaming."""
    known, rest = _CITATION_KEYS.split(payload)
    return run_with(rest, "sources", known["sources"])


# Each form's test, and its conversion to the native form. The first match wins.
FORMS: list[tuple[Callable[[Payload], bool], Callable[[Payload], Payload | Run]]] = [
    (is_treatment, from_treatment),
    (is_answer, from_answer),
    (is_citation, from_citation),
]
