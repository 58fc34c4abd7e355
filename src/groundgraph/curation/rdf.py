"""The schema and the term tables as one OWL ontology.

Each term is a SKOS concept, as runs refer to it, and a class of the same IRI, as reasoners need.
"""

from collections.abc import Iterator
from importlib.resources import files

import pyoxigraph as ox

from groundgraph.curation.edits import PREFIXES as TERM_PREFIXES
from groundgraph.kg.vocabulary import PREFIXES, document, term, text
from groundgraph.ontology.columns import HIERARCHY_COLUMNS, holds, items
from groundgraph.ontology.tables import TABLE_NAMES, Row, Tables

FORMATS = {"turtle": ox.RdfFormat.TURTLE, "rdfxml": ox.RdfFormat.RDF_XML}

_CLASS_OF_TABLE = {
    "actions": "Action",
    "body_parts": "BodyPart",
    "name_parts": "NamePart",
    "intensity": "IntensityTerm",
    "units": "Unit",
    "cues": "Cue",
    "harmless": "HarmlessCue",
}
_CLASS_OF_KIND = {
    ("findings", "symptom"): "Symptom",
    ("findings", "condition"): "Condition",
    ("findings", "qualifier"): "Qualifier",
    ("goals", "direction"): "GoalDirection",
    ("goals", "outcome"): "GoalOutcome",
}
_LINKS = {
    "broader": "skos:broader",
    "is_a": "skos:broader",
    "variant_of": "gg:variationOf",
    "progresses_to": "gg:progressesTo",
    "opposite": "gg:opposite",
    "replaced_by": "gg:replacedBy",
}
_TEXTS = {
    "category": "gg:kind",
    "kind": "gg:kind",
    "implies": "gg:standardForm",
    "site": "gg:siteName",
    "effect": "gg:effect",
    "axis": "gg:axis",
    "level": "gg:level",
    "measure": "gg:measure",
    "meaning": "skos:definition",
    "origin": "gg:origin",
    "reviewer": "gg:reviewer",
}


def term_iri(table: str, name: str) -> str:
    return term(f"{TERM_PREFIXES[table]}:{name}")


def _with_schema(statements: Iterator[str]) -> list[ox.Quad]:
    schema = (files("groundgraph.ontology") / "schema.ttl").read_text("utf-8")
    turtle = schema + document("\n".join(statements))
    return list(dict.fromkeys(ox.parse(turtle, ox.RdfFormat.TURTLE)))


def ontology_quads(tables: Tables) -> list[ox.Quad]:
    return _with_schema(one for part in (_axioms, _descriptions) for one in part(tables))


def rdf_bytes(tables: Tables, form: str) -> bytes:
    # Older versions of Protégé's parser refuse a second colon, as in term:action:squat.
    prefixes = {name: iri for name, iri in PREFIXES.items() if name not in ("term", "kb")}
    data = ox.serialize(ontology_quads(tables), format=FORMATS[form], prefixes=prefixes)
    assert data is not None
    return data


def axiom_bytes(tables: Tables) -> bytes:
    """The schema and the class axioms alone, as N-Triples: all that could be inconsistent."""
    data = ox.serialize(_with_schema(_axioms(tables)), format=ox.RdfFormat.N_TRIPLES)
    assert data is not None
    return data


def has_same_axioms(one: Tables, other: Tables) -> bool:
    return set(_axioms(one)) == set(_axioms(other))


def _rows(tables: Tables) -> Iterator[tuple[str, str, Row]]:
    return (
        (table, term_iri(table, name), row) for table in TABLE_NAMES for name, row in tables[table].items()
    )


def _linked(tables: Tables, table: str, row: Row, column: str) -> list[str]:
    return [term_iri(table, name) for name in items(column, row.get(column, "")) if name in tables[table]]


def _axioms(tables: Tables) -> Iterator[str]:
    for table, iri, row in _rows(tables):
        root = _CLASS_OF_TABLE.get(table) or _CLASS_OF_KIND.get((table, row["kind"]), "Term")
        yield f"{iri} a owl:Class; rdfs:subClassOf gg:{root} ."
        # A body part's broader terms include what it is part of, and a knee is not a kind of leg.
        for column in HIERARCHY_COLUMNS if table != "body_parts" else ():
            yield from (f"{iri} rdfs:subClassOf {other} ." for other in _linked(tables, table, row, column))
        yield from (f"{iri} owl:disjointWith {other} ." for other in _linked(tables, table, row, "opposite"))


def _descriptions(tables: Tables) -> Iterator[str]:
    for table, iri, row in _rows(tables):
        said = ["a owl:NamedIndividual, skos:Concept", "skos:inScheme gg:terms"]
        said += ["owl:deprecated true"] * bool(row["replaced_by"])
        for column, cell in row.items():
            values = items(column, cell)
            if column in _LINKS:
                said += [f"{_LINKS[column]} {other}" for other in _linked(tables, table, row, column)]
            elif column in _TEXTS:
                said += [f"{_TEXTS[column]} {text(value)}" for value in values]
            elif holds(column) == "label":
                said += [
                    f"{name} {text(value)}@{column}"
                    for value in values
                    for name in ("rdfs:label", "skos:prefLabel")
                ]
            elif holds(column) == "phrases":
                said += [f"skos:altLabel {text(value)}@{column[-2:]}" for value in values]
            elif holds(column) == "number":
                said += [f"gg:factor {text(value)}^^xsd:decimal" for value in values]
        yield f"{iri} {'; '.join(said)} ."
