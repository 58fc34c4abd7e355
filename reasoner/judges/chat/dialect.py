"""The body of a request, and how it yields to a server that refuses part of it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass, field, replace
from typing import Any

from groundgraph.reasoner.judges.chat.rubric import RUBRIC, SCHEMA

_FORMATS = (
    {"type": "json_schema", "json_schema": {"name": "answers", "strict": True, "schema": SCHEMA}},
    {"type": "json_object"},
    None,
)
_ON_THINKING = re.compile(r"enable_thinking must be set to false")
_ON_THE_FORMAT = re.compile(r"response_?format|schema|json mode|json_object|structured output|guided|grammar")
_ON_THE_ROLE = re.compile(r"system role|'system'|developer instruction|roles must alternate")


@dataclass(frozen=True)
class Dialect:
    """It sets no temperature and no token limit: reasoning models refuse both, or think past the limit."""

    model: str
    extra_body: Mapping[str, Any] = field(default_factory=dict)
    formats_refused: int = 0
    takes_system_role: bool = True
    must_not_think: bool = False

    def body(self, message: str) -> dict[str, Any]:
        messages = [{"role": "system", "content": RUBRIC}, {"role": "user", "content": message}]
        if not self.takes_system_role:
            messages = [{"role": "user", "content": f"{RUBRIC}\n# The user message\n\n{message}"}]
        body = {
            "model": self.model,
            "messages": messages,
            "response_format": _FORMATS[self.formats_refused],
            "enable_thinking": False if self.must_not_think else None,
            **self.extra_body,
        }
        return {key: value for key, value in body.items() if value is not None}

    def after(self, refusal: str) -> "Dialect | None":
        """The dialect to try next, or None if the refusal is about something else."""
        refusal = refusal.lower()
        if _ON_THINKING.search(refusal) and not self.must_not_think:
            return replace(self, must_not_think=True)
        if _ON_THE_ROLE.search(refusal) and self.takes_system_role:
            return replace(self, takes_system_role=False)
        if _ON_THE_FORMAT.search(refusal) and _FORMATS[self.formats_refused]:
            return replace(self, formats_refused=self.formats_refused + 1)
        return None
