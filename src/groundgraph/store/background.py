"""What audits see besides the runs: the ontology, each passage's graph, and the rulings."""

from collections.abc import Iterator
from itertools import islice

import pyoxigraph as ox

from groundgraph.kg.vocabulary import GG, PASSAGE, PREFIXES, document, moment, text
from groundgraph.models.digests import digest_of
from groundgraph.models.knowledge import Listing, Ruling
from groundgraph.ontology.tables import TABLE_NAMES, load_tables
from groundgraph.store.bodies import unpack
from groundgraph.store.shelf import Shelf

_HOME = "urn:groundgraph:graph:"
_PASSAGES_A_LOAD = 1_000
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
        missing = (name for name in self._passages if name not in held)
        while names := list(islice(missing, _PASSAGES_A_LOAD)):
            triples.bulk_load(document("\n".join(self._graphs(names))), ox.RdfFormat.TRIG, lenient=True)

    def _graphs(self, names: list[str]) -> Iterator[str]:
        with self._shelf.reading() as view:
            for name in names:
                key = self._passages[name]
                listings = "\n".join(_listing(*one) for one in enumerate(view.listings(key)))
                yield f"@prefix : <{PASSAGE}{key}#> .\n<{name}> {{\n{view.graph(key)}\n{listings}\n}}"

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
    """Without the claimed wording, which belongs to a run and is erased with it."""
    said = strings(id=ruling.id, act=ruling.act, state=ruling.state, ruledField=ruling.field)
    said += strings(reviewer=ruling.reviewer, reason=ruling.reason)
    head = f"<urn:groundgraph:ruling:{ruling.id}> kb:rulingOn <{PASSAGE}{ruling.passage}>"
    return f"{head}{said}; kb:madeAt {moment(ruling.at)} ."
