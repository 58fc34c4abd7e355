"""Curation for a running checker: look terms up, hand out the workbook, and review edits to them."""

from collections.abc import Iterable, Sequence
from dataclasses import dataclass, field
from functools import cache, cached_property
from typing import TYPE_CHECKING

from groundgraph.curation.browsing import Browser, TermDetail, TermSummary
from groundgraph.curation.checking import check
from groundgraph.curation.differences import Flip, describe_editions, flips
from groundgraph.curation.drafts import drafted
from groundgraph.curation.edits import PREFIXES
from groundgraph.curation.folder import Edition, archive_of, open_edition
from groundgraph.curation.gaps import Gap, find_gaps, gap_rows
from groundgraph.curation.importing import merge
from groundgraph.curation.problems import Problem, Problems
from groundgraph.curation.signoffs import SignOff, as_signed, sign_offs
from groundgraph.curation.slips import check_slips
from groundgraph.curation.steps import Edit
from groundgraph.curation.usage import Sighting, count_uses, sighting
from groundgraph.curation.workbook import workbook_bytes
from groundgraph.grounder import Grounder, Payload
from groundgraph.loaders.forms import load_run
from groundgraph.models.run import Run
from groundgraph.ontology.changes import changes_between
from groundgraph.ontology.lexicon import Ontology
from groundgraph.ontology.spelling import fold
from groundgraph.ontology.tables import without_examples

if TYPE_CHECKING:
    from groundgraph.store import Store

# No verdict depends on these.
_BOOKKEEPING = ("origin", "reviewer")


@dataclass(frozen=True, slots=True)
class Review:
    problems: list[Problem]
    changes: list[str]
    flips: list[Flip] = field(default_factory=list)
    runs_checked: int = 0
    edition: Edition | None = None
    """What there is to publish, if it has no errors."""
    base: str = ""
    """The revision that it was made from."""

    @property
    def ok(self) -> bool:
        return self.edition is not None

    @property
    def revision(self) -> str | None:
        return self.edition.revision if self.edition else None

    @property
    def archive(self) -> bytes | None:
        """The ontology folder as a zip file."""
        return archive_of(self.edition.changes, self.base) if self.edition else None


@dataclass(frozen=True, slots=True)
class Unreviewed:
    summary: TermSummary
    runs: int
    reviewer: str | None
    """Who signed it off before it last changed."""


def edition_of(grounder: Grounder) -> Edition:
    """A checker's terms as changes to ours, whether it was given a folder or whole tables."""
    edition = open_edition(grounder.ontology_folder)
    if edition.revision == grounder.ontology.revision:
        return edition
    return edition.with_changes(changes_between(edition.ours, grounder.ontology.tables))


class Desk:
    """Nothing here changes the checker, its folder or its store.

    `edition` is the one that it checks with, and `store` has the rulings that count; by default its own.
    """

    def __init__(
        self, grounder: Grounder, edition: Edition | None = None, store: "Store | None" = None
    ) -> None:
        self._grounder, self._store = grounder, store or grounder.store
        self.edition = edition or edition_of(grounder)
        self._browser = Browser(grounder.ontology)

    def search(self, query: str, limit: int = 30) -> list[TermSummary]:
        return self._browser.search(query, limit)

    def term(self, term: str, lang: str = "en") -> TermDetail | None:
        return self._browser.term(term, lang)

    @cached_property
    def sign_offs(self) -> dict[str, SignOff]:
        """By term."""
        signed = sign_offs(self.edition).items()
        return {f"{PREFIXES[table]}:{name}": one for (table, name), one in signed if table in PREFIXES}

    def unreviewed(self, table: str, runs: Iterable[Payload]) -> list[Unreviewed]:
        """The terms that no sign-off covers whole, the most used first."""
        uses, found = count_uses(self.edition.tables, map(load_run, runs)), []
        for name, row in self.edition.tables[table].items():
            signed = self.sign_offs.get(term := f"{PREFIXES[table]}:{name}")
            if not row["replaced_by"] and (signed is None or signed.unsigned):
                reviewer = signed.reviewer if signed else None
                found.append(Unreviewed(self._browser.summary(term), uses[term], reviewer))
        return sorted(found, key=lambda one: -one.runs)

    def gaps(self, runs: Iterable[Payload], limit: int = 200) -> list[Gap]:
        return find_gaps(self._grounder, self._browser, map(load_run, runs), limit)

    def sightings(self, gaps: Iterable[Gap], runs: Sequence[Run]) -> list[Sighting | None]:
        """For each gap, a run in which it is one. Another may have the same words, and pass all the same."""
        gaps_in = cache(lambda place: {(one.kind, fold(one.phrase)) for one in self.gaps([runs[place]])})
        text_of = cache(lambda place: fold(runs[place].model_dump_json()))

        def first(kind: str, phrase: str) -> Sighting | None:
            places = (place for place in range(len(runs)) if phrase.split()[0] in text_of(place))
            return next((sighting(phrase, runs[at]) for at in places if (kind, phrase) in gaps_in(at)), None)

        return [first(gap.kind, fold(gap.phrase)) for gap in gaps]

    def workbook(self) -> bytes:
        return self.gaps_workbook([])

    def gaps_workbook(self, gaps: Iterable[Gap]) -> bytes:
        """The whole workbook, since a gap may need a new term and not just an alias."""
        return workbook_bytes(self.edition.ours, as_signed(self.edition), gap_rows(gaps))

    def review(self, data: bytes, filename: str, runs: Iterable[Payload] = (), lang: str = "en") -> Review:
        problems = Problems(lang)
        edited = merge(self.edition, data, problems, name=filename, earlier="keep")
        return self.review_edition(edited, runs, problems)

    def review_draft(self, edits: Sequence[Edit], signer: str, runs: Iterable[Payload], lang: str) -> Review:
        problems = Problems(lang)
        return self.review_edition(drafted(self.edition, edits, signer, problems), runs, problems)

    def review_edition(self, edited: Edition, runs: Iterable[Payload], problems: Problems) -> Review:
        """`problems` holds those that were met in making `edited`."""
        loaded = [load_run(run) for run in runs]
        if edited is not self.edition:
            check(edited, problems, since=self.edition)
            titles = {fold(claim.title) for run in loaded for claim in run.claims if claim.title}
            check_slips(self.edition.tables, edited.tables, problems, titles)
        changes = describe_editions(self.edition, edited, problems.lang)
        if problems.errors():
            return Review(problems.listed(), changes)
        flipped = []
        differing = set(self.edition.changes) ^ set(edited.changes)
        if loaded and any(change.column not in _BOOKKEEPING for change in differing):
            after = self._checker(Ontology(without_examples(edited.tables)))
            flipped = flips(loaded, self._before, after, problems.lang)
        return Review(problems.listed(), changes, flipped, len(loaded), edited, self.edition.revision)

    @cached_property
    def _before(self) -> Grounder:
        return self._checker(self._grounder.ontology)

    def _checker(self, ontology: Ontology) -> Grounder:
        """The same policy, rules and rulings, with no store to record in and no judge to pay."""
        ours, store = self._grounder, self._store
        knowledge = store if store and store.ledger.shelf else None
        return Grounder(policy=ours.policy, rules=ours.rulebook, ontology=ontology, knowledge=knowledge)
