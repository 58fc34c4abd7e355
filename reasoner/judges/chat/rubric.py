"""What every request starts with, and the shape of every reply. Neither depends on the question."""

from importlib.resources import files
from typing import Any, Literal, get_args

from groundgraph.models.digests import digest_of
from groundgraph.models.report import Support

RUBRIC = files(__package__).joinpath("rubric.md").read_text("utf-8")
CHECK_WORD = "heron"
"""Only the rubric's first line gives it, so a reply lacks it if the server dropped the prompt's start."""

Ruling = Literal[Support, "needs_no_source", "omitted", "not_omitted"]


def _object(**properties: Any) -> dict[str, Any]:
    return {
        "type": "object",
        "properties": properties,
        "required": [*properties],
        "additionalProperties": False,
    }


_TEXT = {"type": "string"}
# Written out, since strict servers reject the references, defaults and bounds that pydantic would add.
_ENTRY = _object(
    id=_TEXT,
    quotes={"type": "array", "items": _TEXT},
    reason=_TEXT,
    verdict={"type": "string", "enum": [*get_args(Ruling)]},
    score={"type": "number"},
)
SCHEMA = _object(check=_TEXT, answers={"type": "array", "items": _ENTRY})

_LAYOUT = 2
"""Raise it with any change to how a question is put or a reply is read."""
RUBRIC_VERSION = f"{_LAYOUT}.{digest_of([RUBRIC, SCHEMA], 6)}"
