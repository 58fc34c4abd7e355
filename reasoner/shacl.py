"""Shape files on pySHACL."""

from collections import defaultdict
from collections.abc import Iterator
from contextlib import contextmanager
from functools import lru_cache
from typing import Any, NamedTuple

import pyshacl
from rdflib import RDF, SH, XSD, BNode, Graph, Literal, Namespace, URIRef
from rdflib.paths import MulPath, Path
from rdflib.plugins.sparql import prepareQuery
from rdflib.plugins.sparql.parserutils import CompValue
from rdflib.term import Node

from groundgraph.errors import GroundgraphError, RuleError
from groundgraph.kg import vocabulary
from groundgraph.kg.engines import RDFLIB_LOCK
from groundgraph.kg.rdflib_graph import new_graph
from groundgraph.models.values import comparable

GG = Namespace(vocabulary.GG)
_OUR_PREFIXES = URIRef(f"{vocabulary.PREFIXES['shape']}prefixes")
WITHOUT_SEPARATORS = frozenset((GG.status, GG.admitsStatus, GG.jurisdiction, GG.admitsJurisdiction))
LOOSELY_COMPARED = WITHOUT_SEPARATORS | {GG.sourceType, GG.kind}
_ON_THE_SAME_VALUE = (
    SH.node
    | SH["not"]
    | SH.qualifiedValueShape
    | (SH["and"] | SH["or"] | SH.xone) / MulPath(RDF.rest, "*") / RDF.first
)


class Result(NamedTuple):
    focus: str
    """Its IRI; empty for a literal."""
    value: str
    shape: str
    reason: str
    message: str


class ShapesGraph:
    """Several files as one graph, since a shape in one may refer to a shape in another."""

    def __init__(self, files: dict[str, str]) -> None:
        self.graph = Graph()
        self.files: dict[str, Graph] = {}
        for name, turtle in files.items():
            with _blaming(name):
                self.files[name] = Graph().parse(data=turtle, format="turtle")
            self.graph += self.files[name]
        if (_OUR_PREFIXES, None, None) not in self.graph:
            self.graph.add((_OUR_PREFIXES, SH.declare, declaration := BNode()))
            self.graph.add((declaration, SH.prefix, Literal("gg")))
            self.graph.add((declaration, SH.namespace, Literal(vocabulary.GG, datatype=XSD.anyURI)))
        for shape in set(self.graph.subjects(SH.pattern)):
            if self.properties_tested_by(shape) & LOOSELY_COMPARED:
                self.graph.set((shape, SH.flags, Literal(f"{self.graph.value(shape, SH.flags) or ''}i")))
        self.queries = dict(self._parsed_queries())
        """The algebra of each query, by the node that holds it."""
        self._spellings = self._find_spellings()

    def properties_tested_by(self, shape: Node) -> set[Node]:
        """Those whose values reach the shape, by a path or target of its own or of a shape around it."""
        graph, found = self.graph, set()
        for holder in graph.subjects(MulPath(_ON_THE_SAME_VALUE, "*"), shape):
            for path in graph.objects(holder, SH.path | SH.targetObjectsOf):
                last_step = [path, *graph.items(path)][-1]
                found |= {
                    last_step,
                    *graph.objects(last_step, SH.alternativePath / MulPath(RDF.rest, "*") / RDF.first),
                }
        return found

    def _parsed_queries(self) -> Iterator[tuple[Node, CompValue]]:
        prefixes = vocabulary.PREFIXES | {
            str(prefix): str(self.graph.value(declaration, SH.namespace))
            for declaration, prefix in self.graph.subject_objects(SH.prefix)
        }
        for name, graph in self.files.items():
            for holder, query in graph.subject_objects(SH.select | SH.ask):
                with _blaming(name):
                    yield holder, prepareQuery(str(query), initNs=prefixes).algebra

    def _find_spellings(self) -> dict[str, set[Literal]]:
        """For each word, the spellings that every constraint that names it would recognise."""
        constraints = [
            *(list(self.graph.items(members)) for members in self.graph.objects(None, SH["in"])),
            *([value] for value in self.graph.objects(None, SH.hasValue)),
            *(list(terms_in(query)) for query in self.queries.values()),
        ]
        shared: dict[str, set[Literal]] = {}
        for terms in constraints:
            spellings = defaultdict(set)
            for term in terms:
                if isinstance(term, Literal) and isinstance(term.value, str) and comparable(term):
                    spellings[comparable(term)].add(term)
            shared |= {word: found & shared.get(word, found) for word, found in spellings.items()}
        return shared

    def _spelt_as_in_the_shapes(self, value: Node) -> Node:
        """Statuses, kinds, types and jurisdictions compare without regard to case or separators."""
        spellings = self._spellings.get(comparable(str(value)), {value})
        if not spellings:
            raise RuleError(
                f"the shapes in {', '.join(self.files)} spell {str(value)!r} in two ways; use one"
            )
        return min(spellings, key=repr)

    def violations(self, given: Graph) -> list[Result]:
        data = new_graph()
        for subject, predicate, value in given:
            is_loose = predicate in LOOSELY_COMPARED
            data.add((subject, predicate, self._spelt_as_in_the_shapes(value) if is_loose else value))
        with RDFLIB_LOCK, _blaming(", ".join(self.files)):
            _, report, _ = pyshacl.validate(data, shacl_graph=self.graph, advanced=True, inplace=True)
            if isinstance(report, Exception):
                raise report
            return [
                self._result(report, result)
                for result in report.objects(None, SH.result)
                if report.value(result, SH.resultSeverity) not in (SH.Warning, SH.Info)
            ]

    def _result(self, report: Graph, result: Node) -> Result:
        source, focus, value = (report.value(result, key) for key in (SH.sourceShape, SH.focusNode, SH.value))
        owner = next(self.graph.subjects(SH.property, source), source)

        def said(key: URIRef) -> Node | None:
            return self.graph.value(source, key) or self.graph.value(owner, key)

        return Result(
            focus=str(focus) if isinstance(focus, URIRef) else "",
            value=str(value or ""),
            shape=str(owner) if isinstance(owner, URIRef) else "unnamed",
            reason=str(said(GG.reason) or ""),
            message=str(said(SH.message) or report.value(result, SH.resultMessage) or "It fails this shape."),
        )


@lru_cache(maxsize=16)
def shapes_graph(files: tuple[tuple[str, str], ...]) -> ShapesGraph:
    with RDFLIB_LOCK:
        return ShapesGraph(dict(files))


def terms_in(algebra: Any) -> Iterator[Node]:
    """Every IRI and literal in a parsed query."""
    return (part for part in parts_of(algebra) if isinstance(part, URIRef | Literal))


def parts_of(algebra: Any) -> Iterator[Any]:
    """A parsed query, and all that is in it at any depth."""
    yield algebra
    if isinstance(algebra, dict):
        yield from parts_of(list(dict.values(algebra)))
        # rdflib keeps the body of an EXISTS as an attribute.
        yield from parts_of(getattr(algebra, "__dict__", {}).get("graph"))
    elif isinstance(algebra, list | tuple | set):
        for part in algebra:
            yield from parts_of(part)
    elif isinstance(algebra, Path):
        yield from parts_of(list(vars(algebra).values()))


@contextmanager
def _blaming(names: str) -> Iterator[None]:
    try:
        yield
    except GroundgraphError:
        raise
    except Exception as error:  # rdflib reports a bad query or prefix as a bare Exception.
        raise RuleError(f"the shapes in {names} cannot be run: {error}") from None
