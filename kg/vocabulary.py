"""Namespaces, and the safe spelling of values in Turtle."""

from datetime import datetime
from functools import lru_cache
from json.encoder import encode_basestring
from urllib.parse import quote

GG = "urn:groundgraph:vocabulary#"
KB = "urn:groundgraph:knowledge#"
PASSAGE = "urn:groundgraph:passage:"
TERM = "urn:groundgraph:term:"
RULE = "urn:groundgraph:rule:"
WORK = "urn:groundgraph:work#"
"""The nodes of the run being decided. They take the run's own namespace when it is exported."""

PREFIXES = {
    "gg": GG,
    "kb": KB,
    "term": TERM,
    "rule": RULE,
    "shape": "urn:groundgraph:shape:",
    "oa": "http://www.w3.org/ns/oa#",
    "owl": "http://www.w3.org/2002/07/owl#",
    "prov": "http://www.w3.org/ns/prov#",
    "rdf": "http://www.w3.org/1999/02/22-rdf-syntax-ns#",
    "rdfs": "http://www.w3.org/2000/01/rdf-schema#",
    "sh": "http://www.w3.org/ns/shacl#",
    "skos": "http://www.w3.org/2004/02/skos/core#",
    "xsd": "http://www.w3.org/2001/XMLSchema#",
}
_HEADER = "".join(f"@prefix {name}: <{iri}> .\n" for name, iri in PREFIXES.items())


def document(statements: str, namespace: str = WORK) -> str:
    """Turtle statements as a whole document, with `:` standing for the namespace."""
    return f"{_HEADER}@prefix : <{namespace}> .\n{statements}"


def text(value: str) -> str:
    """A Turtle string. JSON's escapes are a subset of Turtle's."""
    return encode_basestring(value)


def number(value: float) -> str:
    return f"{value:.4f}"


def moment(value: datetime) -> str:
    return f'"{value.isoformat()}"^^xsd:dateTime'


@lru_cache(maxsize=10_000)
def term(name: str) -> str:
    """The IRI of an ontology term such as `finding:pain`, or of an unknown word."""
    return f"<{TERM}{quote(name, safe=':')}>"
