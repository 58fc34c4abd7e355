"""Runs each finding's query over the knowledge base."""

import re
import threading
from collections.abc import Collection, Iterator
from functools import cache
from importlib.resources import files
from itertools import islice
from typing import cast

import pyoxigraph as ox

from groundgraph.errors import InputError
from groundgraph.kg.vocabulary import PASSAGE, PREFIXES
from groundgraph.models.knowledge import Defect
from groundgraph.store import Store
from groundgraph.store.background import Background
from groundgraph.store.queries import Query
from groundgraph.store.results import AuditResult
from groundgraph.store.sandbox import Limits
from groundgraph.store.shelf import Shelf

_MESSAGE = re.compile(r"^# @message (.*)\n", re.MULTILINE)
_SHARED = ("passage", "source_id", "exercise", "quote")
_OF_RUNS = "relied_on_old_text"
_VALUES_A_QUERY = 200
_RUNS_ON = """CONSTRUCT {
  ?evidence gg:passage ?passage ; gg:excerptOf ?home ; gg:sourceId ?source ; gg:sourceVersion ?version .
  ?claim gg:restsOn ?evidence ; gg:run ?run .
  ?run gg:runId ?id ; gg:verdict ?verdict ; gg:day ?day ; gg:subjectId ?subject
} WHERE {
  VALUES ?value { $VALUES }
  ?evidence gg:passage|gg:excerptOf|gg:sourceId ?value ; gg:passage ?passage .
  ?claim gg:restsOn ?evidence ; gg:run ?run .
  ?run gg:runId ?id ; gg:verdict ?verdict ; gg:day ?day .
  OPTIONAL { ?run gg:subjectId ?subject }
  OPTIONAL { ?evidence gg:excerptOf ?home }
  OPTIONAL { ?evidence gg:sourceId ?source }
  OPTIONAL { ?evidence gg:sourceVersion ?version }
}"""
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


class Vetter:
    """Keeps its findings until the knowledge base changes, since a page asks for them again and again."""

    def __init__(self, store: Store, shelf: Shelf) -> None:
        self._store, self._shelf = store, shelf
        self._lock = threading.Lock()
        self._last: tuple[object, list[Defect]] = None, []

    def defects(self, only: Collection[str] = ()) -> list[Defect]:
        findings = shipped_findings()
        for name in sorted(set(only) - findings.keys()):
            raise InputError(f"there is no finding named {name!r}; there are: {', '.join(findings)}")
        with self._lock:
            background = Background(self._shelf)
            if self._last[0] != background.stamp:
                self._last = (
                    background.stamp,
                    list(_defects(background.in_memory(), findings.keys() - {_OF_RUNS})),
                )
            found = list(self._last[1])
        if _OF_RUNS in (only or findings):
            found += _defects(self._with_runs(background), [_OF_RUNS])
        order = list(findings)
        return sorted(
            (one for one in found if one.finding in (only or findings)),
            key=lambda one: order.index(one.finding),
        )

    def _with_runs(self, background: Background) -> ox.Store:
        """The listings, and the runs that may have rested on a replaced text. These are never kept."""
        triples = background.listings()
        replaced = "SELECT DISTINCT ?value WHERE { ?listing kb:listed ?any ; kb:listed|kb:source ?value }"
        values = (
            str(row["value"]) for row in cast(ox.QuerySolutions, triples.query(replaced, prefixes=PREFIXES))
        )
        while some := " ".join(islice(values, _VALUES_A_QUERY)):
            runs = self._store.audit(_RUNS_ON.replace("$VALUES", some, 1), limits=_LIMITS)
            triples.load(runs.data, ox.RdfFormat.N_TRIPLES)
        return triples


def _defects(triples: ox.Store, names: Collection[str]) -> Iterator[Defect]:
    for name in names:
        query, message = shipped_findings()[name]
        solutions = cast(ox.QuerySolutions, triples.query(query.text))
        for row in AuditResult(solutions.serialize(format=ox.QueryResultsFormat.JSON) or b"").rows:
            values = {column: _plain(value) for column, value in row.items()}
            worded = message.format_map(
                {column: "" if one is None else one for column, one in values.items()}
            )
            shared = {column: values.pop(column, None) for column in _SHARED}
            yield Defect.model_validate({"finding": name, "message": worded, "details": values, **shared})


def _plain(value: object) -> object:
    return value.removeprefix(PASSAGE) if isinstance(value, str) else value
