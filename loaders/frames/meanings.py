"""All that some words entail: their terms, the broader ones, and the parts of compound terms."""

from collections.abc import Iterable
from functools import cache

from groundgraph.loaders.text.tokens import Token
from groundgraph.ontology.lexicon import Entry, Ontology
from groundgraph.ontology.spelling import words

LOADS = frozenset({"part:weighted", "part:resisted"})
_GENERAL = frozenset({"finding:problem", "finding:injury", "finding:inflammation", "finding:muscle_atrophy"})
_DESCRIBED = frozenset(
    {"finding:poor_posture", "finding:falls", "finding:fall_risk", "finding:muscle_imbalance"}
    | {"finding:contracture", "finding:adhesion", "finding:scar", "finding:fibrosis", "finding:atelectasis"}
    | {"finding:trismus", "finding:pressure_sore"}
)


class Meanings:
    def __init__(self, ontology: Ontology) -> None:
        self._ontology = ontology
        self._of_entry = cache(self._find)
        self._compounds: dict[str, list[tuple[frozenset[str], str]]] = {}
        for term in ontology.keys:
            if term.startswith("finding:") and (pieces := self._pieces(term)):
                for piece in pieces:
                    self._compounds.setdefault(piece, []).append((pieces, term))

    def _pieces(self, term: str) -> frozenset[str]:
        """The terms that add up to a compound such as "back pain"; none for any other."""
        key = words(self._ontology.rows[term]["en"])
        inside = self._ontology.inside(key) if len(key) > 1 else ()
        pieces = frozenset(entry.finding or entry.body for entry in inside)
        return frozenset() if "" in pieces or pieces.isdisjoint(self._ontology.broader[term]) else pieces

    def of(self, tokens: Iterable[Token]) -> frozenset[str]:
        terms: set[str] = set()
        for token in tokens:
            terms.add(token.term)
            terms |= self._of_entry(token.entry)
        for piece in terms & self._compounds.keys():
            for pieces, compound in self._compounds[piece]:
                if pieces <= terms:
                    terms |= self._ontology.broader[compound]
        terms.discard("")
        return frozenset(terms)

    def broader(self, terms: frozenset[str]) -> frozenset[str]:
        return self._ontology.entailed(terms)

    def is_diagnosis(self, token: Token) -> bool:
        """A disease with a name of its own, unlike "injury" or "poor posture"."""
        lineage = self._ontology.broader.get(token.entry.finding, frozenset())
        is_general = token.entry.finding in _GENERAL | _DESCRIBED
        return "CONDITION" in token.tags and "finding:problem" in lineage and not is_general

    def is_load(self, token: Token) -> bool:
        return not LOADS.isdisjoint(self._ontology.broader.get(token.entry.part, ()))

    def kin(self, term: str) -> frozenset[str]:
        """The terms of which any one, in the evidence, may be this one in other words."""
        lineage = self._ontology.broader[term]
        return (
            LOADS | {"word:weight", "word:load", "intensity:unloaded"}
            if LOADS & lineage
            else lineage - {"finding:problem", "finding:symptom"}
        )

    def _find(self, entry: Entry) -> frozenset[str]:
        ontology = self._ontology
        terms = {entry.action, entry.body, entry.part, entry.finding, entry.goal, entry.intensity} - {""}
        if entry.key:
            terms.add(f"word:{''.join(entry.key)}")
        if entry.finding:
            terms |= self._pieces(entry.finding)
            site = ontology.entries.get(words(ontology.rows[entry.finding].get("site", "")))
            terms.update([site.body] if site and site.body else [])
        if len(entry.key) > 1 and (entry.body or entry.action or entry.goal):
            terms.update(inner.body for inner in ontology.inside(entry.key) if inner.body and not entry.body)
        return ontology.entailed(frozenset(terms))
