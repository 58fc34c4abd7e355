"""Adds passages to the knowledge base: reads what is new, then moves the listings to the new versions."""

from collections import defaultdict
from collections.abc import Iterable, Mapping, Sequence
from contextlib import suppress
from datetime import UTC, datetime
from itertools import islice
from typing import Any

from groundgraph.errors import InputError
from groundgraph.knowledge.excerpts import fragments_of
from groundgraph.knowledge.facts import Facts, Read
from groundgraph.knowledge.graphs import graph_of
from groundgraph.knowledge.known import SETTLED
from groundgraph.knowledge.packing import Packer, UnpackableError
from groundgraph.knowledge.settling import settle
from groundgraph.knowledge.sources import Found
from groundgraph.loaders.frames.passages import Passage, PassageReader
from groundgraph.models.budget import checkpoint
from groundgraph.models.judging import Judge
from groundgraph.models.knowledge import Added, Listing
from groundgraph.models.policy import Policy
from groundgraph.store.rulings import Kept
from groundgraph.store.shelf import Edit, Reading, Shelf

_PASSAGES_A_COMMIT = 200


class Shelver:
    """Reads passages and stores their readings."""

    def __init__(self, shelf: Shelf, reader: PassageReader, revision: str) -> None:
        self._shelf, self._reader, self._revision = shelf, reader, revision
        self._packer = Packer(reader)

    def facts(self, parts: Mapping[str, str]) -> Facts:
        """On a reading of its own: one that a check is using may change while it is packed."""
        self._reader.compile()
        return Facts(Passage(self._reader, parts), parts)

    def reading(
        self, key: str, parts: Mapping[str, str], rulings: Sequence[Kept], settled: str | None
    ) -> Reading:
        facts = self.facts(parts)
        facts.passage.read_the_rest()
        graph = graph_of(key, parts, reviewed(facts, rulings, settled), facts.unread())
        fragments = {one for part, text in parts.items() if part != "title" for one in fragments_of(text)}
        frames = None
        with suppress(UnpackableError, RecursionError):  # It is then read in each process, as any other.
            frames = self._packer.pack(facts.passage)
        return Reading(key, parts, self._revision, graph, frames, fragments)

    def reread(self, edit: Edit, key: str) -> None:
        """Its graph shows what a judge has settled and what reviewers have ruled."""
        if held := edit.held([key]).get(key):
            edit.put([self.reading(key, edit.parts(key), edit.rulings([key]), held.settled)])

    def store(self, passages: Mapping[str, Mapping[str, str]]) -> int:
        """Reads those that have no reading by this reader, and returns how many they were."""
        with self._shelf.reading() as view:
            held = view.held(passages)
            stale = [key for key in passages if key not in held or held[key].revision != self._revision]
        readings = []
        for key in stale:
            checkpoint()
            readings.append(self.reading(key, passages[key], (), None))
        if readings:
            with self._shelf.writing() as edit:
                edit.put(readings)
                settled = {key for key, one in edit.held(stale).items() if one.settled}
                for key in settled.union(kept.key for kept in edit.rulings(stale)):
                    self.reread(edit, key)
        return len(stale)

    def refresh(self) -> None:
        """Reads again whatever another reader or ontology had read."""
        with self._shelf.reading() as view:
            stale = iter(
                [key for key, one in view.held(view.stamps()).items() if one.revision != self._revision]
            )
        while keys := list(islice(stale, _PASSAGES_A_COMMIT)):
            with self._shelf.reading() as view:
                passages = {key: view.parts(key) for key in keys}
            self.store(passages)


def reviewed(facts: Facts, rulings: Sequence[Kept], settled: str | None) -> list[Read]:
    found = facts.reviewed(rulings)
    judged = {one.fact for one in SETTLED.validate_json(settled)} if settled else set()
    for fact in (one for one in found if one.state == "in_doubt" and judged and one.id in judged):
        fact.state = "judged"
    return found


class Adder:
    def __init__(self, shelf: Shelf, shelver: Shelver, judge: Judge | None, policy: Policy) -> None:
        self._shelf, self._shelver, self._judge, self._policy = shelf, shelver, judge, policy
        self._added = Added()
        self._listings: dict[tuple[str, str], Listing] = {}
        self._now = datetime.now(UTC)

    def add(self, found: Iterable[Found | InputError]) -> Added:
        """Readings are kept as they are made, so a second try goes on where the first stopped."""
        passages = (one for one in found if self._admits(one) and isinstance(one, Found))
        while batch := {one.key: one.parts for one in islice(passages, _PASSAGES_A_COMMIT)}:
            self._added.read += self._shelver.store(batch)
            if self._judge:
                self._settle(self._judge, batch)
        with self._shelf.writing() as edit:
            self._list(edit)
        return self._added

    def _admits(self, one: Found | InputError) -> bool:
        if isinstance(one, InputError):
            self._added.errors.append(str(one))
            return False
        said: dict[str, Any] = {
            "name": one.name,
            "source_id": one.source_id,
            "source_version": one.source_version,
        }
        listing = Listing(passage=one.key, title=one.parts.get("title"), added_at=self._now, **said)
        if self._listings.setdefault((one.source_id, one.name), listing) != listing:
            problem = "is given twice, and differs; give each its own ID, or add the folder that holds both"
            self._added.errors.append(f"the passage {one.name!r} of {one.source_id!r} {problem}")
            return False
        return True

    def _settle(self, judge: Judge, batch: Mapping[str, Mapping[str, str]]) -> None:
        with self._shelf.reading() as view:
            held = view.held(batch)
        for key in (key for key in batch if held[key].judge != judge.revision):
            checkpoint()
            asked, settled, is_whole = settle(
                judge, self._policy, batch[key], self._shelver.facts(batch[key]).read()
            )
            self._added.questions += asked
            if is_whole:
                self._added.settled += len(settled)
                with self._shelf.writing() as edit:
                    edit.settle(key, judge.revision, SETTLED.dump_json(settled).decode() if settled else None)
                    if settled or held[key].settled:
                        self._shelver.reread(edit, key)

    def _list(self, edit: Edit) -> None:
        """A new version of a source replaces all of the old one, unless some input could not be read."""
        versions: dict[str, set[str | None]] = defaultdict(set)
        for listing in self._listings.values():
            versions[listing.source_id].add(listing.source_version)
        before = {(one.source_id, one.name): one for one in edit.current() if one.source_id in versions}
        for name, new in self._listings.items():
            old = before.pop(name, None)
            outcome = "added" if old is None else "unchanged" if old.passage == new.passage else "changed"
            setattr(self._added, outcome, getattr(self._added, outcome) + 1)
            if outcome == "changed":
                self._added.replaced.append(new.name)
            if old is None or (old.passage, old.source_version) != (new.passage, new.source_version):
                if old:
                    edit.retire(old, self._now)
                edit.enlist(new)
        for old in () if self._added.errors else before.values():
            if old.source_version not in versions[old.source_id] and any(versions[old.source_id]):
                edit.retire(old, self._now)
                self._added.retired += 1
