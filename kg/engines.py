"""The small graph that one run is decided on: pyoxigraph for speed, rdflib as the reference."""

import threading
from functools import lru_cache
from itertools import islice, starmap
from typing import TYPE_CHECKING, Any, Protocol

import pyoxigraph as ox

from groundgraph.kg.needs import Need, needs_of
from groundgraph.kg.vocabulary import PREFIXES, document
from groundgraph.models.budget import CONCLUSIONS, checkpoint

if TYPE_CHECKING:
    import rdflib

RDFLIB_LOCK = threading.RLock()
"""rdflib's SPARQL parser and pySHACL both keep global state."""
_TRIPLES_BETWEEN_CHECKS = 1_000
_TYPE = ox.NamedNode(f"{PREFIXES['rdf']}type")


class WorkingGraph(Protocol):
    def add(self, statements: str) -> None:
        """Add Turtle statements."""

    def infer(self, rule: str) -> list[ox.Triple]:
        """Run a CONSTRUCT query, add what it derives, and return that."""

    def as_rdflib(self) -> "rdflib.Graph": ...


def check_rule(rule: str) -> None:
    """Raises SyntaxError unless it is a CONSTRUCT query."""
    if not isinstance(ox.Store().query(rule), ox.QueryTriples):
        raise SyntaxError("it derives no triples")


class FastGraph:
    def __init__(self) -> None:
        self._store = ox.Store()
        self._met: set[Need] = set()
        self._derived = 0

    def add(self, statements: str) -> None:
        # Lenient only skips checking IRIs, all of which are ours.
        self._store.load(document(statements), format=ox.RdfFormat.TURTLE, lenient=True)

    def infer(self, rule: str) -> list[ox.Triple]:
        if not self._may_match(rule):
            return []
        checkpoint()
        triples: list[ox.Triple] = []
        found = self._store.query(rule)
        while some := list(islice(found, _TRIPLES_BETWEEN_CHECKS)):  # type: ignore[arg-type]
            triples += some
            self._derived += len(some)
            CONCLUSIONS.require(self._derived)
            checkpoint()
        if triples:
            self._store.extend(starmap(ox.Quad, triples))
        return triples

    def select(self, query: str) -> list[ox.QuerySolution]:
        if not self._may_match(query):
            return []
        checkpoint()
        return list(self._store.query(query, prefixes=PREFIXES))  # type: ignore[arg-type]

    def is_a(self, node: ox.NamedNode, kind: ox.NamedNode) -> bool:
        return ox.Quad(node, _TYPE, kind) in self._store

    def _may_match(self, query: str) -> bool:
        """The graph only grows, so a need that was met stays met."""
        for need in needs_of(query):
            if need not in self._met:
                for predicate, value in need:
                    if next(self._store.quads_for_pattern(None, predicate, value), None):
                        break
                else:
                    return False
                self._met.add(need)
        return True

    def as_rdflib(self) -> "rdflib.Graph":
        from groundgraph.kg.rdflib_graph import new_graph

        return new_graph().parse(data=self._dump(), format="nt")

    def _dump(self) -> bytes:
        return self._store.dump(format=ox.RdfFormat.N_TRIPLES, from_graph=ox.DefaultGraph()) or b""


@lru_cache(maxsize=512)
def _prepared(query: str) -> Any:
    from rdflib.plugins.sparql import prepareQuery

    return prepareQuery(query)


class ReferenceGraph:
    def __init__(self) -> None:
        from groundgraph.kg.rdflib_graph import new_graph

        self._graph = new_graph()

    def add(self, statements: str) -> None:
        self._graph.parse(data=document(statements), format="turtle")

    def infer(self, rule: str) -> list[ox.Triple]:
        with RDFLIB_LOCK:
            derived = self._graph.query(_prepared(rule)).graph
        assert derived is not None
        self._graph += derived
        return [quad.triple for quad in ox.parse(derived.serialize(format="nt"), ox.RdfFormat.N_TRIPLES)]

    def as_rdflib(self) -> "rdflib.Graph":
        return self._graph
