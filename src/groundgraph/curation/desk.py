"""Curation for a running checker: look terms up, hand out the workbook, and review an edited one."""

from collections.abc import Iterable
from dataclasses import dataclass, field

from groundgraph.curation.browsing import Browser, TermDetail, TermSummary
from groundgraph.curation.checking import check
from groundgraph.curation.differences import Flip, describe, flips
from groundgraph.curation.folder import archive_of, open_edition
from groundgraph.curation.gaps import Gap, find_gaps, gap_rows
from groundgraph.curation.importing import merge
from groundgraph.curation.problems import Problem, Problems
from groundgraph.curation.workbook import workbook_bytes
from groundgraph.grounder import Grounder, Payload
from groundgraph.loaders.forms import load_run
from groundgraph.ontology.lexicon import Ontology
from groundgraph.ontology.tables import without_examples


@dataclass(frozen=True, slots=True)
class Review:
    problems: list[Problem]
    changes: list[str]
    flips: list[Flip] = field(default_factory=list)
    runs_checked: int = 0
    revision: str | None = None
    archive: bytes | None = None
    """The ontology folder as a zip file, if the workbook has no errors."""

    @property
    def ok(self) -> bool:
        return all(problem.severity != "error" for problem in self.problems)


class Desk:
    """Nothing here changes the checker or its folder."""

    def __init__(self, grounder: Grounder) -> None:
        self._grounder = grounder
        self._edition = open_edition(grounder.ontology_folder)
        self._browser = Browser(grounder.ontology)

    def search(self, query: str, limit: int = 30) -> list[TermSummary]:
        return self._browser.search(query, limit)

    def term(self, term: str) -> TermDetail | None:
        return self._browser.term(term)

    def gaps(self, runs: Iterable[Payload], limit: int = 200) -> list[Gap]:
        return find_gaps(self._grounder, self._browser, map(load_run, runs), limit)

    def workbook(self) -> bytes:
        return self.gaps_workbook([])

    def gaps_workbook(self, gaps: Iterable[Gap]) -> bytes:
        """The whole workbook, since a gap may need a new term and not just an alias."""
        return workbook_bytes(self._edition.ours, self._edition.tables, gap_rows(gaps))

    def review(self, data: bytes, filename: str, runs: Iterable[Payload] = (), lang: str = "en") -> Review:
        problems = Problems(lang)
        edited = merge(self._edition, data, problems, name=filename, earlier="keep")
        if edited is not self._edition:
            check(edited, problems)
        changes = describe(self._edition.tables, edited.tables, lang)
        if problems.errors():
            return Review(problems.listed(), changes)
        ontology, loaded = Ontology(without_examples(edited.tables)), [load_run(run) for run in runs]
        flipped = []
        if loaded:
            before, after = self._checker(self._grounder.ontology), self._checker(ontology)
            flipped = flips(loaded, before, after, lang)
        archive = archive_of(edited.changes)
        return Review(problems.listed(), changes, flipped, len(loaded), ontology.revision, archive)

    def _checker(self, ontology: Ontology) -> Grounder:
        """The same policy and rules, with no store to write to and no judge to pay."""
        return Grounder(policy=self._grounder.policy, rules=self._grounder.rulebook, ontology=ontology)
