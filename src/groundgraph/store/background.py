"""What audits see besides the runs: the ontology, each passage's graph, and the rulings."""

from collections.abc import Iterator
from itertools import islice

import pyoxigraph as ox

from groundgraph.kg.vocabulary import GG, PASSAGE, PREFIXES, document, moment, text
from groundgraph.models.digests import digest_of
from groundgraph.models.knowledge import Listing, Ruling
from groundgraph.ontology.tables import TABLE_NAMES, load_tables
from groundgraph.store.bodies import unpack
from groundgraph.store.shelf import Shelf, View

WHILE_CURRENT = "\n# While it is current:\n"
"""In a passage's graph, before what compares it with others. No string can hold a line's end."""
_HOME = "urn:groundgraph:graph:"
_PASSAGES_A_LOAD = 500
# Runs use these too, and an audit of runs must give the same rows whether or not the terms are loaded.
_SHARED_WITH_RUNS = frozenset({f"{GG}kind", f"{GG}measure"})
_BROADER = ox.NamedNode(PREFIXES["skos"] + "broader")


class Background:
    """A graph's name changes with its content, so an index is brought up to date by comparing names."""

    def __init__(self, shelf: Shelf) -> None:
        self._shelf = shelf
        with shelf.reading() as view:
            self._passages = {f"{_HOME}passage:{key}:{stamp}": key for key, stamp in view.stamps().items()}
            self._rulings = "\n".join(_ruling(kept.ruling) for kept in view.rulings_with_states())
            ontology, self._tables = view.latest_ontology() or ("ontology:built-in", b"")
        self._ontology = f"{_HOME}{ontology}"
        self._of_rulings = f"{_HOME}rulings:{digest_of(self._rulings, 12)}"
        self._names = [self._ontology, self._of_rulings, *self._passages]
        self.stamp = digest_of(self._names, 16)

    def load_into(self, triples: ox.Store) -> None:
        held = {graph.value for graph in triples.named_graphs() if graph.value.startswith(_HOME)}
        for name in held.difference(self._names):
            triples.remove_graph(ox.NamedNode(name))
        if self._ontology not in held:
            triples.bulk_extend(self._terms())
        if self._of_rulings not in held:
            triples.load(document(f"<{self._of_rulings}> {{ {self._rulings} }}"), ox.RdfFormat.TRIG)
        self._load_passages(triples, (name for name in self._passages if name not in held), are_named=True)

    def in_memory(self) -> ox.Store:
        """All of it in the default graph, several times quicker to fill and to query than an index."""
        triples = ox.Store()
        triples.bulk_extend(ox.Quad(*quad.triple) for quad in self._terms())
        triples.load(document(self._rulings), ox.RdfFormat.TURTLE)
        self._load_passages(triples, iter(self._passages), are_named=False)
        return triples

    def listings(self) -> ox.Store:
        """Only the passages' listings, in the default graph."""
        triples = ox.Store()
        with self._shelf.reading() as view:
            listings = view.every_listing()
        said = (f"{_listing(*one)} <{PASSAGE}{one[1].passage}> a kb:Passage ." for one in enumerate(listings))
        triples.load(document("\n".join(said)), ox.RdfFormat.TURTLE)
        return triples

    def _load_passages(self, triples: ox.Store, names: Iterator[str], *, are_named: bool) -> None:
        while some := list(islice(names, _PASSAGES_A_LOAD)):
            with self._shelf.reading() as view:
                graphs = [_graph(view, self._passages[name], f"<{name}>" * are_named) for name in some]
            triples.bulk_load(document("\n".join(graphs)), ox.RdfFormat.TRIG, lenient=True)

    def _terms(self) -> Iterator[ox.Quad]:
        """A variant is narrower than its parent here, so that `skos:broader*` finds every kind of a thing."""
        from groundgraph.curation.rdf import ontology_quads

        tables = unpack(self._tables) if self._tables else load_tables()
        graph = ox.NamedNode(self._ontology)
        for subject, predicate, value, _ in ontology_quads({one: tables.get(one, {}) for one in TABLE_NAMES}):
            if predicate.value not in _SHARED_WITH_RUNS:
                yield ox.Quad(subject, predicate, value, graph)
            if predicate.value == f"{GG}variationOf":
                yield ox.Quad(subject, _BROADER, value, graph)


def _graph(view: View, key: str, name: str) -> str:
    listings, graph = view.listings(key), view.graph(key)
    if not any(listing.current for listing in listings):
        graph = graph.partition(WHILE_CURRENT)[0]
    listed = "\n".join(_listing(*one) for one in enumerate(listings))
    return f"@prefix : <{PASSAGE}{key}#> .\n{name} {{\n{graph}\n{listed}\n}}"


def strings(**values: str | None) -> str:
    return "".join(f"; kb:{name} {text(value)}" for name, value in values.items() if value)


def _listing(number: int, listing: Listing) -> str:
    passage = f"<{PASSAGE}{listing.passage}>"
    said = strings(name=listing.name, source=listing.source_id, version=listing.source_version)
    said += f"; kb:addedAt {moment(listing.added_at)}"
    if listing.retired_at:
        return f":listing{number} kb:listed {passage}{said}; kb:retiredAt {moment(listing.retired_at)} ."
    return f":listing{number} kb:lists {passage}{said} ."


def _ruling(ruling: Ruling) -> str:
    """Without the claimed wording or the reason, which `forget` may have to erase."""
    said = strings(id=ruling.id, act=ruling.act, state=ruling.state, ruledField=ruling.field)
    said += strings(reviewer=ruling.reviewer)
    head = f"<urn:groundgraph:ruling:{ruling.id}> kb:rulingOn <{PASSAGE}{ruling.passage}>"
    return f"{head}{said}; kb:madeAt {moment(ruling.at)} ."
