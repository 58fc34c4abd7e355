"""Layer 1: runs the SHACL shapes on a run's graph."""

import re
from collections.abc import Iterator, Mapping
from functools import cache
from typing import NamedTuple

import pyoxigraph as ox

from groundgraph.kg.engines import FastGraph, WorkingGraph
from groundgraph.kg.vocabulary import PREFIXES, WORK
from groundgraph.reasoner.rulebook import built_in_shapes, own_shapes

_SPARQL_SHAPES = """SELECT ?shape ?class ?select ?reason ?message {
    ?shape sh:targetClass ?class ; sh:sparql/sh:select ?select ; gg:reason ?reason ; sh:message ?message }"""
_EVIDENCE_OR_CLAIM = re.compile(r"[ec]\d+")


class Failure(NamedTuple):
    focus: str
    """The node that failed, without its namespace."""
    shape: str
    reason: str
    message: str
    value: str


class _BuiltInShape(NamedTuple):
    name: str
    target: ox.NamedNode
    select: str
    reason: str
    message: str


class Shapes:
    """The built-in files, unedited, run on the fast engine. Every other file runs on pySHACL."""

    def __init__(self, files: Mapping[str, str]) -> None:
        self._files, self._own = files, own_shapes(files)
        self._built_in = [shape for name in files if name not in self._own for shape in _shapes_in(name)]

    def failures(self, graph: WorkingGraph) -> list[Failure]:
        own = map(_against_its_owner, _by_pyshacl(graph, self._own))
        if isinstance(graph, FastGraph):
            return sorted({*self._built_in_failures(graph), *own})
        built_in = {name: turtle for name, turtle in self._files.items() if name not in self._own}
        return sorted({*_by_pyshacl(graph, built_in), *own})

    def _built_in_failures(self, graph: FastGraph) -> Iterator[Failure]:
        """Each of these queries binds `$this` itself, so it runs once, as written, for all its targets."""
        for name, target, select, reason, message in self._built_in:
            for row in graph.select(select):
                if graph.is_a(row["this"], target):
                    value = _local(row["value"].value) if row["value"] else ""
                    yield Failure(_local(row["this"].value), name, reason, message, value)


@cache
def _shapes_in(name: str) -> list[_BuiltInShape]:
    store = ox.Store()
    store.load(built_in_shapes()[name], format=ox.RdfFormat.TURTLE)
    return [
        _BuiltInShape(_shape_name(shape.value), target, select.value, reason.value, message.value)
        for shape, target, select, reason, message in store.query(_SPARQL_SHAPES, prefixes=PREFIXES)  # type: ignore[union-attr]
    ]


def _by_pyshacl(graph: WorkingGraph, files: Mapping[str, str]) -> Iterator[Failure]:
    if not files:
        return
    from groundgraph.reasoner.shacl import shapes_graph

    for result in shapes_graph(tuple(files.items())).violations(graph.as_rdflib()):
        value = "" if result.value == result.focus else _local(result.value)
        yield Failure(_local(result.focus), _shape_name(result.shape), result.reason, result.message, value)


def _against_its_owner(failure: Failure) -> Failure:
    """A field counts against its claim, and a search or the policy against the run, so that none is lost."""
    owner = _EVIDENCE_OR_CLAIM.match(failure.focus)
    focus = owner[0] if owner else "run"
    usual = "source_not_admissible" if focus.startswith("e") else "contract_violation"
    return failure._replace(focus=focus, reason=failure.reason or usual)


def _local(iri: str) -> str:
    return iri.removeprefix(WORK)


def _shape_name(iri: str) -> str:
    return iri.removeprefix(PREFIXES["shape"])
