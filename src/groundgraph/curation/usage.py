"""Where real runs use the terms, and where they say what no term covers."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from groundgraph.curation.edits import PREFIXES
from groundgraph.evaluation.grading import said
from groundgraph.models.claim import Claim
from groundgraph.models.run import Run
from groundgraph.ontology.lexicon import Key
from groundgraph.ontology.spelling import fold, words
from groundgraph.ontology.tables import Tables, phrases

_LONGEST_PHRASE = 12
_PASSAGE_SHOWN = 400


@dataclass(frozen=True, slots=True)
class Sighting:
    run_id: str
    claim: list[tuple[str, str]]
    """Each field's name and words."""
    evidence_id: str
    passage: str
    """The cited passage, cut down to the words around the phrase."""


def _fields(claim: Claim) -> list[tuple[str, str]]:
    return [
        *said(claim),
        *([("technique" if claim.title else "statement", claim.text)] if claim.text else []),
    ]


def _texts(claim: Claim) -> list[str]:
    return [text for _, text in _fields(claim)]


def _cited(run: Run, claim: Claim) -> Iterator[tuple[str, str]]:
    for item in run.evidence:
        if item.evidence_id in claim.evidence_ids:
            yield item.evidence_id, "\n".join(item.parts().values())


def count_uses(tables: Tables, runs: Iterable[Run]) -> Counter[str]:
    """In how many runs a claim, or a passage that one cites, has any of each term's names."""
    named: dict[Key, set[str]] = defaultdict(set)
    for table, prefix in PREFIXES.items():
        for name, row in tables[table].items():
            for phrase in phrases(row):
                named[words(phrase)].add(f"{prefix}:{name}")

    @cache
    def terms_in(text: str) -> set[str]:
        key, start, found = words(text), 0, set[str]()
        while start < len(key):
            ends = range(min(len(key), start + _LONGEST_PHRASE), start, -1)
            end = next((end for end in ends if key[start:end] in named), start + 1)
            found.update(named.get(key[start:end], ()))
            start = end
        return found

    uses: Counter[str] = Counter()
    for run in runs:
        texts = [text for one in run.claims for text in (*_texts(one), *dict(_cited(run, one)).values())]
        uses.update(set[str]().union(*map(terms_in, texts)))
    return uses


def sighting(phrase: str, run: Run) -> Sighting | None:
    """The claim that says a phrase or, failing that, one that cites a passage which does."""

    def has_it(text: str) -> bool:
        return " ".join(words(phrase)) in " ".join(words(text))

    pairs = [(claim, *passage) for claim in run.claims for passage in _cited(run, claim)]
    saying = [pair for pair in pairs if any(map(has_it, _texts(pair[0])))]
    for claim, name, passage in saying or [pair for pair in pairs if has_it(pair[2])]:
        start = max(0, fold(passage).find(fold(phrase)) - _PASSAGE_SHOWN // 2)
        end = start + _PASSAGE_SHOWN
        shown = "…" * bool(start) + passage[start:end] + "…" * (end < len(passage))
        return Sighting(
            run.name(), [(field, text[:_PASSAGE_SHOWN]) for field, text in _fields(claim)], name, shown
        )
    return None
