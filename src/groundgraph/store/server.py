"""The ledger on a SPARQL 1.1 server. A decision is three named graphs: given, derived and its record."""

import json
import time
from base64 import b64decode, b64encode
from collections import defaultdict
from collections.abc import Collection, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any
from urllib.parse import quote

import pyoxigraph as ox

from groundgraph.errors import StoreError
from groundgraph.kg.vocabulary import PREFIXES
from groundgraph.store.bodies import StoredRun
from groundgraph.store.endpoint import Endpoint
from groundgraph.store.entries import FORMAT_VERSION, Entry, Page, Selection, check_format
from groundgraph.store.graphs import quads_of
from groundgraph.store.results import AuditResult
from groundgraph.store.sandbox import Request, run_sandboxed
from groundgraph.store.shelf import Shelf

# The ledger's own terms have their own namespace, so that no audit of gg: terms meets them.
_LEDGER = "urn:groundgraph:ledger#"
_HOME = "<urn:groundgraph:ledger>"
_PROLOGUE = f"PREFIX ledger: <{_LEDGER}> "
_TRIPLES_AN_OPERATION = 1_000
"""Virtuoso's parser fails at about 6,000."""
# On one line, so that the line numbers in a server's complaint are the auditor's own.
_AUDIT_PROLOGUE = "".join(f"PREFIX {name}: <{iri}> " for name, iri in PREFIXES.items())
_IS_LATEST = """MINUS {
    ?record ledger:run_id ?run ; ledger:number ?number . ?other ledger:run_id ?run ; ledger:number ?later
    FILTER (?later > ?number) }"""
_SETTLED = "?value ledger:run_id {run_id} FILTER NOT EXISTS {{ ?value ledger:pending ?pending }}"
_PENDING_SECONDS = 10
# Format 1 gave quotes from a title and from its text one source. Doing this twice changes nothing.
_TO_FORMAT_2 = f"""{_AUDIT_PROLOGUE}
INSERT {{ GRAPH ?given {{ ?evidence rdf:value ?text }} }}
WHERE {{ GRAPH ?given {{ ?evidence gg:part ?part . ?part gg:key "text" ; rdf:value ?text }} }} ;
INSERT {{ GRAPH ?given {{ ?part gg:evidenceId ?id }} }}
WHERE {{
    GRAPH ?given {{ ?evidence gg:evidenceId ?id ; gg:part ?part . ?part gg:key ?key }}
    FILTER (?key != "text") }} ;
DELETE {{ GRAPH ?derived {{ ?words oa:hasSource ?evidence }} }}
INSERT {{ GRAPH ?derived {{ ?words oa:hasSource ?source ; gg:source ?evidence }} }}
WHERE {{
    GRAPH ?derived {{ ?words oa:hasSource ?evidence ; gg:key ?key }}
    GRAPH ?given {{ ?evidence gg:part ?part . ?part gg:key ?key }}
    BIND (IF(?key = "text", ?evidence, ?part) AS ?source) }} ;
INSERT DATA {{ GRAPH {_HOME} {{ {_HOME} ledger:format 2 }} }} ;
DELETE DATA {{ GRAPH {_HOME} {{ {_HOME} ledger:format 1 }} }}"""


class ServerLedger:
    shelf: Shelf | None = None

    def __init__(self, url: str, *, create: bool) -> None:
        self._endpoint = Endpoint(url)
        name = self._endpoint.name
        versions = self._values(f"GRAPH {_HOME} {{ {_HOME} ledger:format ?value }}")
        if not versions and not create:
            raise StoreError(f"there is no store at {name}; `groundgraph check --store` makes one")
        if not versions:
            self._update(f"INSERT DATA {{ GRAPH {_HOME} {{ {_HOME} ledger:format {FORMAT_VERSION} }} }}")
        for version in versions:
            check_format(int(version), name)
        if create and "1" in versions:
            self._update(_TO_FORMAT_2)
        if not self._values(f"{_HOME} ledger:format ?value"):
            raise StoreError(f"set the server at {name} to query the union of its named graphs by default")

    def _values(self, pattern: str, ending: str = "", select: str = "?value") -> list[str]:
        reply = self._endpoint.query(f"{_PROLOGUE}SELECT {select} WHERE {{ {pattern} }} {ending}")
        try:
            # Virtuoso gives an empty row for a value that another writer is deleting.
            return [row["value"]["value"] for row in json.loads(reply)["results"]["bindings"] if row]
        except (ValueError, KeyError, TypeError):
            raise StoreError(f"{self._endpoint.name} did not answer with SPARQL results") from None

    def _update(self, operations: str) -> None:
        self._endpoint.update(_PROLOGUE + operations)

    def _listed(self, selection: Selection, ending: str) -> list[Entry]:
        pattern = _pattern(selection, "?record ledger:entry ?value ; ledger:recorded_at ?time .")
        return [Entry.model_validate_json(value) for value in self._values(pattern, ending)]

    def entries(self, selection: Selection) -> list[Entry]:
        """A decision whose writer may still withdraw it is waited for, or a retry could rest on nothing."""
        deadline = time.monotonic() + _PENDING_SECONDS
        while (entries := self._listed(selection, "ORDER BY ?time")) and selection.run_id is not None:
            settled = self._values(_SETTLED.format(run_id=ox.Literal(selection.run_id)))
            if {f"{entry.namespace}record" for entry in entries} <= set(settled):
                break
            if time.monotonic() > deadline:  # Its writer was killed.
                break
            time.sleep(0.02)
        return entries

    def page(self, selection: Selection, limit: int, offset: int) -> Page:
        pattern = _pattern(selection, "?record ledger:recorded_at ?time .")
        total = int(self._values(pattern, select="(COUNT(*) AS ?value)")[0])
        ending = f"ORDER BY DESC(?time) LIMIT {limit:d} OFFSET {min(offset, total):d}"
        return Page(total=total, entries=self._listed(selection, ending))

    def _content(self, node: str) -> bytes | None:
        return next(map(b64decode, self._values(f"{node} ledger:content ?value")), None)

    def stored(self, entry: Entry) -> StoredRun | None:
        body = self._content(f"<{entry.namespace}record>")
        return None if body is None else StoredRun(entry, body)

    def basis(self, name: str) -> bytes | None:
        return self._content(_basis(name))

    def keep(self, name: str, content: bytes) -> bool:
        held, value = f"{_basis(name)} ledger:content", b64encode(content).decode()
        if self._values(f"{held} ?value"):
            return False
        data = f'DATA {{ GRAPH {_HOME} {{ {held} "{value}" }} }}'
        self._update(f"INSERT {data}")
        # As with a decision: of two writers that took one name, at least one sees the other here.
        if self._values(f"{held} ?value") == [value]:
            return True
        self._update(f"DELETE {data}")
        return False

    def insert(self, stored: StoredRun, bases: Mapping[str, bytes]) -> bool:
        entry, body = stored.entry, stored.whole_body()
        record = f"<{entry.namespace}record>"
        values = entry.columns() | {"entry": entry.model_dump_json(), "content": b64encode(body).decode()}
        graphs: dict[Any, list[str]] = defaultdict(list)
        for name, content in bases.items():
            graphs[_HOME].append(f'{_basis(name)} ledger:content "{b64encode(content).decode()}" .')
        for quad in quads_of(stored):
            graphs[quad.graph_name].append(f"{quad.triple} .")
        # The record comes last, so that a server which stops half-way lists no partial run.
        pending = f'{record} ledger:pending "yes" .'
        graphs[record] = [
            pending,
            f"{record} ledger:number {entry.number} .",
            *(f"{record} ledger:{name} {ox.Literal(value)} ." for name, value in values.items() if value),
        ]
        self._update(
            " ;\n".join(part for name, triples in graphs.items() for part in _inserts(name, triples))
        )
        # SPARQL has no unique keys. Of two writers that took one number, at least one sees the other here.
        rivals = [
            one for one in self._listed(Selection(run_id=entry.run_id), "") if one.number == entry.number
        ]
        erased = self.was_erased(entry.content)
        if entry not in rivals and not erased:
            raise StoreError(f"{self._endpoint.name} accepted the run {entry.run_id!r}, but does not show it")
        if erased or len(rivals) > 1:
            self._drop([entry])
            return False
        self._update(f"DELETE DATA {{ GRAPH {record} {{ {pending} }} }}")
        return True

    def _drop(self, entries: Sequence[Entry]) -> None:
        graphs = (f"{entry.namespace}{name}" for entry in entries for name in ("given", "derived", "record"))
        self._update(" ;\n".join(f"DROP SILENT GRAPH <{graph}>" for graph in graphs))

    def _note(self, name: str, values: Collection[str]) -> None:
        for value in values:
            self._update(f"INSERT DATA {{ GRAPH {_HOME} {{ {_HOME} ledger:{name} {ox.Literal(value)} }} }}")

    def note_judge_cache(self, file: Path) -> None:
        self._note("judge_cache", [str(file)])

    def judge_caches(self) -> list[list[Path]]:
        return [[Path(file)] for file in self._values(f"{_HOME} ledger:judge_cache ?value")]

    def was_erased(self, content: str) -> bool:
        return bool(self._values(f"?value ledger:erased {ox.Literal(content)}"))

    def erase(self, run_ids: Collection[str], contents: Collection[str]) -> None:
        self._note("erased", contents)
        for run_id in run_ids:
            if entries := self.entries(Selection(run_id=run_id)):
                self._drop(entries)

    def query(self, request: Request) -> bytes:
        kind = AuditResult(run_sandboxed(request, None)).kind
        reply = self._endpoint.audit(_AUDIT_PROLOGUE + request.query, request, graph=kind == "graph")
        if kind == "ask" and (result := AuditResult(reply)).kind == "select":
            # Virtuoso answers with a table: one row of 1 for yes.
            answer = any(value for row in result.rows for value in row.values())
            return json.dumps({"head": {}, "boolean": answer}).encode()
        return reply

    def ping(self) -> None:
        self._values(f"{_HOME} ledger:format ?value")

    def close(self) -> None:
        """No connection stays open between requests."""


def _inserts(graph: object, triples: list[str]) -> Iterator[str]:
    for start in range(0, len(triples), _TRIPLES_AN_OPERATION):
        data = "\n".join(triples[start : start + _TRIPLES_AN_OPERATION])
        yield f"INSERT DATA {{ GRAPH {graph} {{\n{data}\n}} }}"


def _basis(name: str) -> str:
    return f"<urn:groundgraph:basis:{quote(name, safe=':')}>"


def _pattern(selection: Selection, wanted: str) -> str:
    patterns = []
    for index, (column, how, text) in enumerate(selection.conditions()):
        value, held = ox.Literal(text), f"?held{index}"
        if how == "=":
            patterns.append(f"?record ledger:{column} {value} .")
        else:
            # Without STR, Virtuoso finds every string less than any other.
            test = f"CONTAINS({held}, {value})" if how == "has" else f"STR({held}) {how} {value}"
            patterns.append(f"?record ledger:{column} {held} FILTER ({test})")
    return " ".join([*patterns, wanted, _IS_LATEST * selection.latest])
