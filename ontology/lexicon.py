"""The compiled ontology: what each phrase means, and how the terms relate."""

from collections.abc import Iterator
from functools import lru_cache

import networkx as nx
from msgspec import Struct

from groundgraph.errors import InputError
from groundgraph.models.digests import digest_of
from groundgraph.ontology.spelling import words
from groundgraph.ontology.tables import Row, Tables, cell_list, phrases

Key = tuple[str, ...]

# A term is "<prefix>:<id>"; the prefix also names the Entry attribute that holds it.
TERM_PREFIXES = {
    "actions": "action",
    "body_parts": "body",
    "name_parts": "part",
    "findings": "finding",
    "goals": "goal",
    "intensity": "intensity",
}
_LONGEST_PHRASE = 12


class Entry(Struct, eq=False, gc=False):
    """Every sense of one phrase. The reader picks the sense that fits what it is looking for."""

    key: Key = ()
    action: str = ""
    body: str = ""
    part: str = ""
    finding: str = ""
    goal: str = ""
    intensity: str = ""
    cues: frozenset[str] = frozenset()
    gerund: bool = False
    """An activity listed only as "cycling" or "rowing": its bare verb is weak evidence of it."""


class Ontology:
    def __init__(self, tables: Tables) -> None:
        self.tables = tables
        self.revision = digest_of(tables, 12)
        self.entries: dict[Key, Entry] = {}
        self.rows: dict[str, Row] = {}
        self.keys: dict[str, list[Key]] = {}
        for table, prefix in TERM_PREFIXES.items():
            for row in tables[table].values():
                self._add_term(prefix, row, tables[table])
        for cue, row in tables["cues"].items():
            for phrase in phrases(row):
                self._entry(words(phrase)).cues |= {cue}
        self.entries.pop((), None)
        self.kind = {term: row.get("kind") or row.get("category", "") for term, row in self.rows.items()}
        self.broader = self._closure("broader", "variant_of", "is_a")
        """Each term with all that it is a kind or a part of."""
        self.lineage = self._closure("variant_of")
        """Each action with all that it is a variant of."""
        self.entailed = lru_cache(maxsize=20_000)(self._entailed)
        self.inside = lru_cache(maxsize=20_000)(self._inside)

    def _entry(self, key: Key) -> Entry:
        if key not in self.entries:
            self.entries[key] = Entry(key)
        return self.entries[key]

    def _add_term(self, prefix: str, row: Row, table: dict[str, Row]) -> None:
        # A retired term keeps its ID, and its phrases pass to its successor.
        current, seen = row, {row["id"]}
        while (successor := current.get("replaced_by", "")) in table and successor not in seen:
            current = table[successor]
            seen.add(successor)
        term = f"{prefix}:{current['id']}"
        self.rows[f"{prefix}:{row['id']}"] = row
        for phrase in phrases(row):
            entry = self._entry(words(phrase))
            if prefix == "action":
                entry.gerund = (
                    phrase.endswith("ing") and len(entry.key) == 1 and (entry.gerund or not entry.action)
                )
            if not getattr(entry, prefix):
                setattr(entry, prefix, term)
                self.keys.setdefault(term, []).append(entry.key)

    def links(self, term: str, column: str) -> list[str]:
        prefix = term.partition(":")[0]
        linked = (f"{prefix}:{other}" for other in cell_list(self.rows[term].get(column, "")))
        return [other for other in linked if other in self.rows]

    def _closure(self, *columns: str) -> dict[str, frozenset[str]]:
        graph: nx.DiGraph[str] = nx.DiGraph()
        graph.add_nodes_from(self.rows)
        for column in columns:
            graph.add_edges_from(
                (parent, term)
                for term, row in self.rows.items()
                if row.get(column)
                for parent in self.links(term, column)
            )
        closure: dict[str, frozenset[str]] = {}
        try:
            for term in nx.topological_sort(graph):
                closure[term] = frozenset({term}).union(*(closure[parent] for parent in graph.pred[term]))
        except nx.NetworkXUnfeasible:
            cycle = " > ".join(edge[0] for edge in nx.find_cycle(graph))
            raise InputError(f"the ontology has a cycle: {cycle}; remove one of these links") from None
        return closure

    def split(self, key: Key, *, whole: bool = True) -> Iterator[Entry]:
        """Cover a phrase with the longest known ones; `whole=False` looks inside a known phrase."""
        return self._cover(key, len(key)) if whole else iter(self.inside(key))

    def _inside(self, key: Key) -> tuple[Entry, ...]:
        return tuple(self._cover(key, min(len(key), _LONGEST_PHRASE) - 1))

    def _cover(self, key: Key, longest_first: int) -> Iterator[Entry]:
        start, entries = 0, self.entries
        while start < len(key):
            end = min(len(key) if start else longest_first, start + _LONGEST_PHRASE)
            while end > start + 1 and key[start:end] not in entries:
                end -= 1
            piece = key[start : max(end, start + 1)]
            yield entries.get(piece) or Entry(piece)
            start += len(piece)

    def _entailed(self, terms: frozenset[str]) -> frozenset[str]:
        """The terms with everything broader than them."""
        return terms.union(*filter(None, map(self.broader.get, terms)))
