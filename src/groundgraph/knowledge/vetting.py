"""Runs each finding's query over the knowledge base."""

import re
from collections.abc import Collection, Iterator
from functools import cache
from importlib.resources import files

from groundgraph.errors import InputError
from groundgraph.kg.vocabulary import PASSAGE
from groundgraph.models.knowledge import Defect
from groundgraph.store import Store
from groundgraph.store.queries import Query
from groundgraph.store.sandbox import Limits

_MESSAGE = re.compile(r"^# @message (.*)\n", re.MULTILINE)
_SHARED = ("passage", "source_id", "exercise", "quote")
_LIMITS = Limits(seconds=600, max_bytes=512 << 20)


@cache
def shipped_findings() -> dict[str, tuple[Query, str]]:
    """Each query with its message, which names its columns. The most serious come first."""
    found = {}
    for file in sorted((files("groundgraph.kg") / "findings").iterdir(), key=lambda file: file.name):
        name, text = file.name.removesuffix(".rq").partition("_")[2], file.read_text("utf-8")
        (message,) = _MESSAGE.findall(text)
        found[name] = Query.parse(_MESSAGE.sub("", text), name), message
    return found


def defects_in(store: Store, only: Collection[str] = ()) -> Iterator[Defect]:
    findings = shipped_findings()
    for name in sorted(set(only) - findings.keys()):
        raise InputError(f"there is no finding named {name!r}; there are: {', '.join(findings)}")
    for name, (query, message) in findings.items():
        for row in store.audit(query.text, limits=_LIMITS).rows if name in (only or findings) else ():
            values = {column: _plain(value) for column, value in row.items()}
            worded = message.format_map(
                {column: "" if one is None else one for column, one in values.items()}
            )
            shared = {column: values.pop(column, None) for column in _SHARED}
            yield Defect.model_validate({"finding": name, "message": worded, "details": values, **shared})


def _plain(value: object) -> object:
    return value.removeprefix(PASSAGE) if isinstance(value, str) else value
