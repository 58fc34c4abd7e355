"""What an audit found, as Python values or in the standard formats."""

import csv
import io
import json
from dataclasses import dataclass
from functools import cached_property
from typing import Any, Literal

import pyoxigraph as ox

from groundgraph.display.text import printable_lines
from groundgraph.errors import QueryError
from groundgraph.kg.vocabulary import PREFIXES

RESULTS_JSON = "application/sparql-results+json"
CSV = "text/csv"
_TABLE_TYPES = [RESULTS_JSON, "application/sparql-results+xml", CSV, "text/tab-separated-values"]
_GRAPH_TYPES = ["text/turtle", "application/n-triples", "application/rdf+xml", "application/ld+json"]
_XSD = PREFIXES["xsd"]
_READERS: dict[str, Any] = {
    f"{_XSD}integer": int,
    f"{_XSD}decimal": float,
    f"{_XSD}double": float,
    f"{_XSD}boolean": lambda text: text in ("true", "1"),
}
_FORMULA_STARTS = ("=", "+", "-", "@", "\t", "\r")

Value = str | int | float | bool | None


@dataclass(frozen=True)
class AuditResult:
    data: bytes
    """SPARQL results in JSON, or N-Triples."""

    @cached_property
    def _json(self) -> Any:
        return json.loads(self.data) if self.data.lstrip().startswith(b"{") else None

    @property
    def kind(self) -> Literal["select", "ask", "graph"]:
        return "graph" if self._json is None else "ask" if "boolean" in self._json else "select"

    @property
    def boolean(self) -> bool | None:
        """The answer to an ASK query."""
        return bool(self._json["boolean"]) if self.kind == "ask" else None

    @property
    def columns(self) -> list[str]:
        if self.kind == "select":
            return list(self._json["head"]["vars"])
        return ["answer"] if self.kind == "ask" else ["subject", "predicate", "object"]

    @cached_property
    def rows(self) -> list[dict[str, Value]]:
        """Numbers and booleans as such, IRIs and dates as text, and None for what is unbound."""
        columns = self.columns
        if self.kind == "ask":
            return [{"answer": self.boolean}]
        if self.kind == "graph":
            return [dict(zip(columns, map(_term_value, quad.triple), strict=True)) for quad in self._quads()]
        bindings = self._json["results"]["bindings"]
        return [{name: _value(**row[name]) if name in row else None for name in columns} for row in bindings]

    @property
    def media_types(self) -> list[str]:
        """Those that `serialize` takes, the usual one first."""
        return list(_GRAPH_TYPES if self.kind == "graph" else _TABLE_TYPES)

    def serialize(self, media_type: str) -> bytes:
        if media_type == CSV:
            return self._csv()
        if media_type not in self.media_types:
            raise QueryError(f"this result cannot be written as {media_type}; use {self.media_types[0]}")
        if media_type == RESULTS_JSON:
            return self.data
        if self.kind == "graph":
            rdf_format = ox.RdfFormat.from_media_type(media_type)
            return ox.serialize(self._quads(), format=rdf_format, prefixes=PREFIXES) or b""
        results = ox.parse_query_results(self.data, ox.QueryResultsFormat.JSON)
        return results.serialize(format=ox.QueryResultsFormat.from_media_type(media_type)) or b""

    def _quads(self) -> ox.QuadParser:
        return ox.parse(self.data, ox.RdfFormat.N_TRIPLES)

    def _csv(self) -> bytes:
        output = io.StringIO()
        writer = csv.writer(output)
        writer.writerow(self.columns)
        writer.writerows(map(_cell, row.values()) for row in self.rows)
        return output.getvalue().encode()


def _value(value: Any, datatype: str = "", **_: object) -> Value:
    try:
        read: Value = _READERS.get(datatype, str)(value)
    except ValueError:
        return str(value)
    return read


def _term_value(term: Any) -> Value:
    if isinstance(term, ox.Literal):
        return _value(term.value, term.datatype.value)
    return term.value if isinstance(term, ox.NamedNode) else str(term)


def _cell(value: Value) -> Value:
    """Control characters are spelt out, and what a spreadsheet would run gets a leading apostrophe."""
    if isinstance(value, bool):
        return str(value).lower()
    if isinstance(value, str):
        return "'" * value.startswith(_FORMULA_STARTS) + printable_lines(value)
    return value
