"""Looks terms up by any of their names, and shows where each stands."""

from collections import Counter, defaultdict
from collections.abc import Collection
from dataclasses import dataclass
from functools import cached_property
from itertools import pairwise

from groundgraph.curation.edits import PREFIXES
from groundgraph.curation.signoffs import covering
from groundgraph.curation.wording import term_name
from groundgraph.ontology.columns import HIERARCHY_COLUMNS, facts, holds, items
from groundgraph.ontology.lexicon import Ontology
from groundgraph.ontology.spelling import fold, words
from groundgraph.ontology.tables import TABLE_NAMES, Row, cell_list, phrases

_LEAST_LIKENESS = 0.3


@dataclass(frozen=True, slots=True)
class TermSummary:
    term: str
    """Such as `action:glute_bridge`."""
    table: str
    en: str
    zh: str
    kind: str
    matched: str = ""
    """The name by which a search found it."""


@dataclass(frozen=True, slots=True)
class TermDetail:
    summary: TermSummary
    aliases_en: list[str]
    aliases_zh: list[str]
    ancestors: list[TermSummary]
    """The broadest first."""
    children: list[TermSummary]
    progresses_to: list[TermSummary]
    progresses_from: list[TermSummary]
    replaced_by: TermSummary | None
    cells: Row
    """As a curator would type them: each link is a name with its ID."""
    glosses: Row
    """The cells that name body parts, positions or equipment, in the language asked for."""
    covers: str
    """What a sign-off of the term as it stands here would cover."""


def _pieces(phrase: str) -> frozenset[str]:
    """Chinese characters and their pairs, and runs of three letters: a near miss shares most of them."""
    key = words(phrase)
    pairs = {one + other for one, other in pairwise(key) if not (one + other).isascii()}
    runs = {f" {word} "[start : start + 3] for word in key for start in range(len(word))}
    return frozenset(pairs | runs)


class Browser:
    def __init__(self, ontology: Ontology) -> None:
        self._ontology = ontology
        self._rows: dict[str, tuple[str, Row]] = {
            f"{PREFIXES[table]}:{name}": (table, row)
            for table in TABLE_NAMES
            for name, row in ontology.tables[table].items()
        }

    def summary(self, term: str, matched: str = "") -> TermSummary:
        table, row = self._rows[term]
        return TermSummary(
            term, table, row["en"], row["zh"], row.get("kind") or row.get("category", ""), matched
        )

    @cached_property
    def _index(self) -> dict[str, list[tuple[str, str, int]]]:
        """Each piece with the terms and phrases that have it, and how many pieces those have."""
        index = defaultdict(list)
        for term, (_, row) in self._rows.items():
            for phrase in dict.fromkeys([*phrases(row), row["id"]]):
                pieces = _pieces(phrase)
                for piece in pieces:
                    index[piece].append((term, phrase, len(pieces)))
        return dict(index)

    def search(self, query: str, limit: int = 30, tables: Collection[str] = TABLE_NAMES) -> list[TermSummary]:
        """The terms whose names hold the query or are most like it, the closest first."""
        wanted, text = _pieces(query), fold(query).strip()
        shared = Counter(found for piece in wanted for found in self._index.get(piece, ()))
        ranked = sorted(
            (-likeness, self._rows[term][0] != "actions", term, len(phrase), phrase)
            for (term, phrase, size), count in shared.items()
            if self._rows[term][0] in tables
            and (likeness := 2 * count / (len(wanted) + size) + 0.3 * (text in fold(phrase)))
            >= _LEAST_LIKENESS
        )
        best: dict[str, str] = {}
        for _, _, term, _, phrase in ranked:
            best.setdefault(term, phrase)
        return [self.summary(term, phrase) for term, phrase in list(best.items())[:limit]]

    def _typed(self, term: str, column: str, lang: str) -> str:
        table, row = self._rows[term]
        if holds(column) not in ("link", "links"):
            return row[column]
        rows = self._ontology.tables[table]
        return " | ".join(
            term_name(rows[one], lang) if one in rows else one for one in cell_list(row[column])
        )

    def gloss(self, column: str, cell: str, lang: str) -> str:
        def name(phrase: str) -> str:
            entry = self._ontology.entries.get(words(phrase))
            is_foreign = phrase.isascii() != (lang == "en")
            row = (
                self._ontology.rows.get(entry.body or entry.part or entry.action)
                if entry and is_foreign
                else None
            )
            return (row and row[lang]) or phrase

        return " | ".join(map(name, items(column, cell)))

    def term(self, term: str, lang: str = "en") -> TermDetail | None:
        if term not in self._rows:
            return None
        row, ontology = self._rows[term][1], self._ontology

        def leading_here(*columns: str) -> list[TermSummary]:
            return [
                self.summary(other)
                for other in ontology.rows
                if any(term in ontology.links(other, column) for column in columns)
            ]

        def linked(column: str) -> list[TermSummary]:
            return [self.summary(other) for other in ontology.links(term, column)] if row.get(column) else []

        above = ontology.broader.get(term, frozenset()) - {term}
        return TermDetail(
            self.summary(term),
            cell_list(row["aliases_en"]),
            cell_list(row["aliases_zh"]),
            [self.summary(one) for one in sorted(above, key=lambda one: (len(ontology.broader[one]), one))],
            leading_here(*HIERARCHY_COLUMNS),
            linked("progresses_to"),
            leading_here("progresses_to"),
            next(iter(linked("replaced_by")), None),
            {column: self._typed(term, column, lang) for column in row},
            {
                column: self.gloss(column, row[column], lang)
                for column in ("implies", "site")
                if column in row
            },
            covering(facts(row)),
        )
