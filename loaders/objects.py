"""Turns the objects of other libraries into the data that their dumps hold."""

from collections.abc import Mapping
from dataclasses import fields, is_dataclass
from typing import Any

from pydantic import BaseModel

from groundgraph.models.run import Acquisition, Claim, Evidence, Run

_OURS = (Run, Evidence, Claim, Acquisition)
# Deep enough for a document in a list in a plan. Anything below is metadata, and stays as it is.
_DEPTH = 3


def as_data(value: Any, depth: int = _DEPTH) -> Any:
    if isinstance(value, (str, *_OURS)):
        return value
    if isinstance(value, BaseModel):
        return value.model_dump(mode="json", fallback=str, warnings=False)
    if not depth:
        return value
    if is_dataclass(value) and not isinstance(value, type):
        value = {field.name: getattr(value, field.name) for field in fields(value)}
    if isinstance(value, dict | Mapping):
        return {key: item if key == "metadata" else as_data(item, depth - 1) for key, item in value.items()}
    return [as_data(item, depth - 1) for item in value] if isinstance(value, list | tuple) else value
