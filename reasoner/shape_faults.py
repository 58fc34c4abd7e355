"""Refuses a shape that could never fire. SHACL itself ignores whatever it does not understand."""

import re
from collections.abc import Iterable, Iterator, Mapping
from difflib import get_close_matches

from pyshacl.constraints import ALL_CONSTRAINT_PARAMETERS
from rdflib import OWL, RDF, RDFS, SH, BNode, Graph, Literal, URIRef, Variable
from rdflib.plugins.sparql.parserutils import CompValue
from rdflib.term import Node

from groundgraph.errors import RuleError
from groundgraph.kg.engines import RDFLIB_LOCK
from groundgraph.kg.vocabulary import PREFIXES, WORK, document
from groundgraph.reasoner.shacl import (
    GG,
    LOOSELY_COMPARED,
    WITHOUT_SEPARATORS,
    ShapesGraph,
    parts_of,
    shapes_graph,
    terms_in,
)

CLASSES = frozenset(GG[name] for name in ("Run", "Claim", "Evidence", "Policy", "SourceVersion"))
_PROPERTY_NAMES = """
    runId givenRunId configurationId subjectId asOf snapshot jurisdiction retrievalError recordsObservation
    observed pools provided maxSearches search order query returned run policy
    evidenceId retrievedInRun sourceId sourceVersion sourceType status fromUser barred mayBe
    admitsStatus admitsJurisdiction degradesOn requiresProvenance requiresStopConditions listsApprovedSources
    approves withdraws since claimId kind title cites drawsOn
    fieldOf fieldName activity optional itemOf activityOf action namesStage states prescribes avoids asksOf
    unread incidental wording role word pivot term entails dimension measure low high bound basis
    aspect isStep warning care caution finding site mayLieAt threshold restriction aim change sequence
    condition
"""
PROPERTIES = frozenset(GG[name] for name in _PROPERTY_NAMES.split())
"""What a run's graph can hold before any evidence is read."""
_NAMES_BY_CLASS = {
    "Run": """runId givenRunId configurationId subjectId asOf snapshot jurisdiction retrievalError
        recordsObservation observed pools provided maxSearches search policy""",
    "Claim": "run claimId kind title cites drawsOn",
    "Evidence": """run evidenceId retrievedInRun snapshot jurisdiction sourceId sourceVersion sourceType
        status fromUser barred mayBe""",
}
PROPERTIES_OF: dict[Node, set[URIRef]] = {
    GG[kind]: {GG[name] for name in names.split()} for kind, names in _NAMES_BY_CLASS.items()
}

_TEXT_MATCHES = ("Builtin_REGEX", "Builtin_CONTAINS", "Builtin_STRSTARTS", "Builtin_STRENDS")
_CHARACTER_CLASS = re.compile(r"\[[^\]]*\]")
_NEEDS_A_SEPARATOR = re.compile(r"[-_ ](?![?*])")
_SHACL_TERMS = frozenset((*dir(SH), *(SH[keyword] for keyword in ("and", "class", "in", "not", "or"))))
_TARGETS = (SH.targetClass, SH.targetSubjectsOf, SH.targetObjectsOf, SH.targetNode, SH.target)
_ONLY_MODIFIERS = {SH.flags, SH.ignoredProperties, SH.qualifiedValueShapesDisjoint}
_HOLDS_A_SHAPE = (SH.property, SH.node, SH["not"], SH.qualifiedValueShape, SH.condition, SH.filterShape)
_HOLDS_SHAPES = (SH["and"], SH["or"], SH.xone)
_STANDARD = tuple(PREFIXES[name] for name in ("rdf", "rdfs", "sh", "xsd", "term"))
_SAMPLE = document(
    ":run a gg:Run . :c0 a gg:Claim; gg:run :run; gg:cites :e0 . :e0 a gg:Evidence; gg:run :run ."
)


def check_shapes(files: Mapping[str, str]) -> None:
    """Raises `RuleError`, naming the file and the fault."""
    shapes = shapes_graph(tuple(files.items()))
    with RDFLIB_LOCK:
        for name, graph in shapes.files.items():
            for fault in (
                *_unknown_terms(graph, shapes),
                *_idle_shapes(graph, shapes.graph),
                *_misplaced_paths(graph, shapes.graph),
                *_matches_on_spelling(graph, shapes),
            ):
                raise RuleError(f"{name}: {fault}")
        # pySHACL finds a malformed constraint only when it has something to apply it to.
        shapes.violations(Graph().parse(data=_SAMPLE, format="turtle"))


def _unknown_terms(graph: Graph, shapes: ShapesGraph) -> Iterator[str]:
    queries = [query for holder, query in shapes.queries.items() if (holder, None, None) in graph]
    visible = CLASSES | PROPERTIES
    for term in {term for triple in graph for term in triple} | set(terms_in(queries)):
        if (
            isinstance(term, URIRef)
            and term.startswith(str(SH))
            and term not in {*_SHACL_TERMS, URIRef(str(SH))}
        ):
            yield f"SHACL has no term {_name(term)}{_did_you_mean(term, _SHACL_TERMS)}"
        elif (
            isinstance(term, URIRef) and term.startswith(GG) and term not in {*visible, GG.reason, URIRef(GG)}
        ):
            yield f"no run has {_name(term)} when shapes see it{_did_you_mean(term, visible)}"
    for term in {*_terms_of_the_run(graph, shapes.graph), *terms_in(queries)}:
        is_ours = term in visible or str(term).startswith((*_STANDARD, WORK))
        if isinstance(term, URIRef) and not is_ours and (term, None, None) not in shapes.graph:
            yield f"no run has {_name(term)}{_did_you_mean(term, visible)}"
    for query in graph.objects(None, SH.sparql):
        if query in shapes.queries and Variable("this") not in shapes.queries[query].get("PV"):
            yield "a query under sh:sparql must select $this"


def _terms_of_the_run(graph: Graph, whole: Graph) -> Iterator[Node]:
    """The paths and the compared properties of the shapes, which only the run's graph can supply."""
    parameters = set(whole.objects(None, SH.parameter))
    keys = SH.path | SH.equals | SH.disjoint | SH.lessThan | SH.lessThanOrEquals | SH["class"]
    for shape, path in graph.subject_objects(keys):
        if shape not in parameters:
            yield from graph.cbd(path).objects() if isinstance(path, BNode) else [path]


def _idle_shapes(graph: Graph, whole: Graph) -> Iterator[str]:
    constraining = {
        *(set(ALL_CONSTRAINT_PARAMETERS) - _ONLY_MODIFIERS),
        *(SH.sparql, SH.expression, SH.rule),
        *whole.objects(None, SH.parameter / SH.path),
    }
    not_shapes = set(whole.objects(None, SH.parameter | SH.rule))
    shapes = {
        *_nested_shapes(graph),
        *(shape for kind in (SH.NodeShape, SH.PropertyShape) for shape in graph.subjects(RDF.type, kind)),
        *(shape for key in (*_TARGETS, *constraining) for shape in graph.subjects(key)),
    } - not_shapes
    if not shapes and not any(graph.subjects(SH.declare | SH.parameter)):
        yield f"there is no shape in it; SHACL's namespace is <{SH}>"
    nested = set(_nested_shapes(whole))
    for shape in sorted(shapes, key=str):
        name = _name(shape) if isinstance(shape, URIRef) else "a shape in [brackets]"
        if whole.value(shape, SH.deactivated) == Literal(True):
            continue
        if constraining.isdisjoint(whole.predicates(shape)):
            yield f"{name} has no constraint, so everything passes it"
        targets = list(_targets(whole, shape))
        if not targets and shape not in nested:
            yield f"{name} has no target; add sh:targetClass gg:Evidence, gg:Claim or gg:Run"
        for key, target in targets:
            known = CLASSES if key == SH.targetClass else PROPERTIES | {RDF.type}
            if not (
                key == SH.target
                or (str(target).startswith(WORK) if key == SH.targetNode else target in known)
            ):
                yield f"{name} targets {_name(target)}, which no run has{_did_you_mean(target, known)}"
    if not any(key in _TARGETS for key in whole.predicates()) and not CLASSES & set(whole.subjects()):
        yield "no shape has a target; add sh:targetClass gg:Evidence, gg:Claim or gg:Run"


def _misplaced_paths(graph: Graph, whole: Graph) -> Iterator[str]:
    """Most constraints hold for a node that has no value, so a path of another class always passes."""
    if (None, SH.rule, None) in whole:  # A rule may give any node any property.
        return
    for shape in set(graph.subjects(SH.path | SH.property)):
        targets = {target for _, target in _targets(whole, shape)}
        if not targets or not targets <= PROPERTIES_OF.keys():
            continue
        paths = set(graph.objects(shape, SH.path)) or set(graph.objects(shape, SH.property / SH.path))
        for path in (paths & PROPERTIES).difference(*(PROPERTIES_OF[kind] for kind in targets)):
            yield f"no {' or '.join(sorted(map(_name, targets)))} has {_name(path)} when shapes see it"


def _matches_on_spelling(graph: Graph, shapes: ShapesGraph) -> Iterator[str]:
    """A value that is compared loosely has lost the spelling that these would look for."""
    for shape, pattern in graph.subject_objects(SH.pattern):
        if _NEEDS_A_SEPARATOR.search(_CHARACTER_CLASS.sub("x", str(pattern))):
            for key in shapes.properties_tested_by(shape) & WITHOUT_SEPARATORS:
                yield f"{_name(key)} has no separators; take them out of {pattern.n3()}, or use sh:in"
    for holder, query in shapes.queries.items():
        if (holder, None, None) in graph:
            for key in LOOSELY_COMPARED.intersection(_matched_as_text(query)):
                yield f"a query matches part of {_name(key)}, whose spelling varies; use =, IN or sh:pattern"


def _matched_as_text(query: CompValue) -> Iterator[Node]:
    """The properties whose values a query gives to REGEX or its kin."""
    clauses = [part for part in parts_of(query) if isinstance(part, CompValue)]
    texts = [clause.text or clause.arg1 for clause in clauses if clause.name in _TEXT_MATCHES]
    variables = {part for part in parts_of(texts) if isinstance(part, Variable)}
    # Inside an EXISTS, rdflib keeps the triples of one subject as one flat list.
    terms = [term for clause in clauses for triples in clause.triples or () for term in triples]
    for path, value in zip(terms[1::3], terms[2::3], strict=True):
        if value in variables:
            yield from terms_in(path)


def _nested_shapes(graph: Graph) -> Iterator[Node]:
    for key in _HOLDS_A_SHAPE:
        yield from graph.objects(None, key)
    for key in _HOLDS_SHAPES:
        for members in graph.objects(None, key):
            yield from graph.items(members)


def _targets(graph: Graph, shape: Node) -> Iterator[tuple[Node, Node]]:
    yield from ((key, target) for key in _TARGETS for target in graph.objects(shape, key))
    if {RDFS.Class, OWL.Class} & set(graph.objects(shape, RDF.type)):
        yield SH.targetClass, shape


def _name(term: Node) -> str:
    for prefix in ("gg", "sh", "shape"):
        if isinstance(term, URIRef) and term.startswith(PREFIXES[prefix]):
            return f"{prefix}:{term.removeprefix(PREFIXES[prefix])}"
    return term.n3()


def _did_you_mean(term: Node, known: Iterable[object]) -> str:
    def local(iri: object) -> str:
        return str(iri).replace("#", ":").replace("/", ":").rpartition(":")[2].casefold()

    names = {local(one): URIRef(str(one)) for one in sorted(known, key=str)}
    close = get_close_matches(local(term), names, n=1, cutoff=0.75)
    return f"; did you mean {_name(names[close[0]])}?" if close else ""
