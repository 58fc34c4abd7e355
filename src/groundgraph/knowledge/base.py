"""The knowledge base's front door, which a Grounder with a store has as `knowledge`."""

from collections.abc import Collection, Iterable, Iterator, Mapping
from dataclasses import replace
from datetime import UTC, datetime
from functools import cached_property
from pathlib import Path
from typing import TYPE_CHECKING, Any

from groundgraph.errors import InputError, NotFoundError
from groundgraph.knowledge.engine import Engine
from groundgraph.knowledge.known import Known, Library, revision_of
from groundgraph.loaders.forms import load_run
from groundgraph.loaders.frames.passages import PassageReader
from groundgraph.loaders.linking.linking import Linker
from groundgraph.loaders.validation import reading
from groundgraph.models.judging import Judge
from groundgraph.models.knowledge import (
    Added,
    Defect,
    Flip,
    Listings,
    Preview,
    Proposal,
    Queue,
    Ruling,
    Sheet,
    Withdrawal,
)
from groundgraph.models.policy import Policy
from groundgraph.models.report import Report, Revisions
from groundgraph.models.run import Run
from groundgraph.reasoner.deciding import Reasoner
from groundgraph.store.bodies import StoredRun, pack
from groundgraph.store.entries import Selection
from groundgraph.store.replay import StoredJudge, changes_between
from groundgraph.store.rulings import Kept
from groundgraph.store.store import MAX_PAGE, Store, open_store

if TYPE_CHECKING:
    from groundgraph.knowledge.adding import Shelver
    from groundgraph.knowledge.sources import Source
    from groundgraph.knowledge.vetting import Vetter

QUEUE_RUNS = 2_000
_SHORTEST_ID = 6


class Knowledge:
    """It is thread-safe. What one process adds or rules counts at once in every other on the same store."""

    def __init__(
        self,
        store: Store | str | Path,
        reader: PassageReader,
        linker: Linker,
        reasoner: Reasoner,
        policy: Policy,
        revisions: Revisions,
        judge: Judge | None,
    ) -> None:
        self._store, self._judge = open_store(store), judge
        if self._store.ledger.shelf is None:
            raise InputError("only a store in a folder has a knowledge base")
        self._shelf = self._store.ledger.shelf
        self.library = Library(self._shelf, reader)
        self.engine = Engine(reader, linker, reasoner, policy, revisions, self.library)

    @cached_property
    def _shelver(self) -> "Shelver":
        from groundgraph.knowledge.adding import Shelver

        return Shelver(self._shelf, self.engine.reader, self.library.revision)

    @cached_property
    def _vetter(self) -> "Vetter":
        from groundgraph.knowledge.vetting import Vetter

        return Vetter(self._store, self._shelf)

    def bears_on(self, run: Run) -> bool:
        """Whether its report may differ from one made without the knowledge base."""
        return revision_of(self.library.about(run)) is not None

    def add(
        self,
        sources: "Source | Iterable[Source]",
        *,
        source_id: str | None = None,
        source_version: str | None = None,
    ) -> Added:
        """Add files, folders, or passages in the form of a run's evidence. Only what changed is read.

        What cannot be read is listed in `errors`, and the rest is added. With a judge, it is asked once
        about each fact that the reader is not sure of.
        """
        from groundgraph.knowledge.adding import Adder
        from groundgraph.knowledge.sources import Finder

        listed = [sources] if isinstance(sources, str | Path | Mapping) else sources
        self._keep_ontology()
        adder = Adder(self._shelf, self._shelver, self._judge, self.engine.policy)
        return adder.add(Finder(source_id, source_version).passages(listed))

    def _keep_ontology(self) -> None:
        ontology = self.engine.reader.ontology
        with self._shelf.writing() as edit:
            edit.keep_ontology(ontology.revision, pack(ontology.tables))

    def passages(self, search: str = "", *, limit: int = 50, offset: int = 0) -> Listings:
        """The current ones, with these words in their name, source or text."""
        if not 0 <= limit <= MAX_PAGE or offset < 0:
            raise InputError(f"a page has a limit from 0 to {MAX_PAGE:,}, and an offset of 0 or more")
        with self._shelf.reading() as view:
            return view.page(search, limit, offset)

    def _key_of(self, passage: str) -> str:
        with self._shelf.reading() as view:
            named = list(dict.fromkeys(listing.passage for listing in view.named(passage)))
            keys = named or (view.keys_from(passage) if len(passage) >= _SHORTEST_ID else [])
        if not keys:
            raise NotFoundError(f"the knowledge base has no passage with the name or ID {passage!r}")
        if len(keys) > 1:
            raise InputError(f"several passages are called {passage!r}; use an ID: {', '.join(keys[:5])}")
        return keys[0]

    def sheet(self, passage: str) -> Sheet:
        """A passage's facts, by its name, its ID or the start of that."""
        return next(self.sheets([self._key_of(passage)]))

    def sheets(self, keys: Iterable[str]) -> Iterator[Sheet]:
        from groundgraph.knowledge.adding import reviewed

        with self._shelf.reading() as view:
            everything = view.rulings_with_states()
        for key in keys:
            with self._shelf.reading() as view:
                parts, listings, held = view.parts(key), view.listings(key), view.held([key])[key]
            facts, rulings = (
                self._shelver.facts(parts),
                [one for one in everything if one.ruling.passage == key],
            )
            yield Sheet(
                passage=key,
                parts=parts,
                listings=listings,
                facts=[fact.shown(parts) for fact in reviewed(facts, rulings, held.settled)],
                unread=facts.unread(),
                rulings=[kept.ruling for kept in reversed(rulings)],
            )

    def vet(self, only: Collection[str] = ()) -> list[Defect]:
        """What is wrong with the passages, the most serious first. `only` names the findings to look for."""
        self._shelver.refresh()
        return self._vetter.defects(only)

    def rulings(self, passage: str | None = None) -> list[Ruling]:
        """Newest first, with those that have lapsed or were withdrawn."""
        with self._shelf.reading() as view:
            rulings = [kept.ruling for kept in reversed(view.rulings_with_states())]
        if passage is None:
            return rulings
        key = passage if any(one.passage == passage for one in rulings) else self._key_of(passage)
        return [one for one in rulings if one.passage == key]

    def preview(self, proposal: Proposal | Mapping[str, Any] | None = None, /, **keys: Any) -> Preview:
        """The ruling that this would be, and the stored runs that it would flip. Nothing is saved."""
        return self._preview(self._proposed(proposal, keys))

    def rule(self, proposal: Proposal | Mapping[str, Any] | None = None, /, **keys: Any) -> Preview:
        """Save a ruling, given as a `Proposal` or as its keys. Stored decisions stay as they were."""
        preview = self._preview(kept := self._proposed(proposal, keys))
        with self._shelf.writing() as edit:
            kept = edit.rule(kept)
            if not kept.wording:
                self._shelver.reread(edit, kept.key)
        return preview.model_copy(update={"ruling": kept.ruling})

    def _proposed(self, given: Proposal | Mapping[str, Any] | None, keys: Mapping[str, Any]) -> Kept:
        from groundgraph.knowledge.fact_rulings import OnAFact
        from groundgraph.knowledge.proposals import check_keys
        from groundgraph.knowledge.wording_rulings import OnAWording

        with reading():
            proposal = Proposal.model_validate({**dict(given or {}), **keys})
        check_keys(proposal)
        if proposal.act in ("confirm", "correct", "add", "strike"):
            if proposal.passage is None:
                raise InputError("name the passage, by its name or its ID", key="passage")
            key = self._key_of(proposal.passage)
            with self._shelf.reading() as view:
                parts, rulings = view.parts(key), view.rulings([key])
            facts = self._shelver.facts(parts).reviewed(rulings)
            return OnAFact(self.engine, key, parts, facts).kept(proposal)
        if (proposal.run is None) == (proposal.run_id is None):
            raise InputError("give either the ID of a stored run, or a run", key="run_id")
        payload = proposal.run if proposal.run_id is None else self._store.get(proposal.run_id).input
        return OnAWording(self.engine, load_run(payload or {}), proposal).kept()

    def _preview(self, kept: Kept) -> Preview:
        """Each run is decided twice with its stored answers, so that only the ruling's effect shows."""
        runs, flips = 0, []
        trial = kept.model_copy(update={"ruling": kept.ruling.model_copy(update={"id": "proposed"})})
        for stored in self._store.stored(latest=True):
            known = self.library.about(stored.run, everything=True)
            ruled = {
                name: replace(one, rulings=[*one.rulings, trial])
                for name, one in known.items()
                if kept.key in one.keys
            }
            if (
                ruled
                and (before := self._again(stored, known))
                and (after := self._again(stored, known | ruled))
            ):
                runs += 1
                if changes := changes_between(before, after):
                    whose: dict[str, Any] = {"run_id": before.run_id, "subject_id": stored.entry.subject_id}
                    flips.append(Flip(**whose, before=before.verdict, after=after.verdict, changes=changes))
        return Preview(ruling=kept.ruling, runs=runs, flips=flips)

    def _again(self, stored: StoredRun, known: Mapping[str, Known]) -> Report | None:
        """None if today's loaders refuse the run."""
        try:
            judge = StoredJudge(stored) if stored.report.revisions.judge and stored.decision.answers else None
            return self.engine.decide(load_run(stored.input), known, judge)[0]
        except InputError:
            return None

    def withdraw(self, ruling: str, *, reviewer: str, reason: str) -> Ruling:
        """The ruling stays on record, and no longer counts."""
        with reading():
            withdrawal = Withdrawal(reviewer=reviewer, reason=reason, at=datetime.now(UTC))
        with self._shelf.writing() as edit:
            kept = next((one for one in edit.rulings() if one.ruling.id == ruling), None)
            if kept is None:
                raise NotFoundError(f"there is no ruling {ruling!r}")
            if kept.ruling.withdrawal:
                raise InputError(f"{kept.ruling.withdrawal.reviewer} has already withdrawn {ruling}")
            kept.ruling.withdrawal, kept.ruling.state = withdrawal, "withdrawn"
            edit.rewrite(kept)
            if not kept.wording:
                self._shelver.reread(edit, kept.key)
        return kept.ruling

    def queue(self, limit: int = 50, *, runs: int = QUEUE_RUNS) -> Queue:
        """The open and judged questions of the latest stored runs, less what rulings have settled since."""
        from groundgraph.knowledge.queue import queue_of

        if limit < 0 or runs < 1:
            raise InputError("the queue needs a limit of 0 or more, and at least one run")
        entries = self._store.ledger.page(Selection(latest=True), runs, 0).entries
        stored = filter(None, map(self._store.ledger.stored, entries))
        return queue_of(map(self._as_of_now, stored), limit)

    def _as_of_now(self, stored: StoredRun) -> Report:
        known = self.library.about(stored.run)
        is_current = revision_of(known) == stored.report.revisions.knowledge
        return stored.report if is_current else self._again(stored, known) or stored.report

    def cases(self) -> Iterator[dict[str, Any]]:
        """The rulings that stand, as labelled cases. One that has lapsed is still true of its own text."""
        from groundgraph.knowledge.cases import case_of

        with self._shelf.reading() as view:
            rulings = [
                one for one in view.rulings_with_states() if one.ruling.state in ("in_force", "lapsed")
            ]
            parts = [
                one.origin.parts if one.origin else {} if one.wording else view.parts(one.key)
                for one in rulings
            ]
        for kept, own in zip(rulings, parts, strict=True):
            if case := case_of(kept, own, lambda run: self.engine.decide(run, {})[0]):
                yield case
