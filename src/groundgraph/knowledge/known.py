"""What the knowledge base has on a run's evidence: readings, rulings and a judge's stored answers."""

import hashlib
from collections.abc import Iterator, Mapping, Sequence
from contextlib import suppress
from dataclasses import dataclass, field
from functools import cached_property, lru_cache
from importlib.resources import files

from pydantic import BaseModel, TypeAdapter

from groundgraph.knowledge.excerpts import Excerpt, Home, around, homes_of, with_doubts
from groundgraph.knowledge.packing import Packer, UnpackableError
from groundgraph.loaders.frames.passages import Passage, PassageReader
from groundgraph.loaders.frames.revision import reader_revision
from groundgraph.models.digests import digest_of, passage_key
from groundgraph.models.evidence import USER_SOURCES, Evidence
from groundgraph.models.run import Run
from groundgraph.store.rulings import Kept, Place, standing
from groundgraph.store.shelf import Shelf

_PASSAGES_KEPT = 512
_LONGEST_KEPT = 5_000
_WRITERS = ("packing.py", "facts.py", "graphs.py")


class Settled(BaseModel):
    """A judge's answer on a fact that the reader was not sure of."""

    fact: str
    field: str
    """`warning` for a sentence that was found not to bind the exercise."""
    exercise: str
    place: Place
    measure: str = ""
    score: float | None = None
    reason: str | None = None


SETTLED = TypeAdapter(list[Settled])


@dataclass(slots=True)
class Known:
    """Of one item of evidence."""

    key: str
    parts: Mapping[str, str]
    source_id: str | None
    is_stored: bool = False
    homes: Sequence[Home] = ()
    rulings: list[Kept] = field(default_factory=list)
    """On it and on its homes, in the order they were made."""
    judge: str | None = None
    settled: str | None = None

    @property
    def home(self) -> Home | None:
        return next((home for home in self.homes if home.is_sure), None)

    @property
    def keys(self) -> list[str]:
        return [self.key, *(home.key for home in self.homes)]

    def seen(self, kept: Kept) -> Place | None:
        """Where the evidence has a ruling's words, if it surely is the passage that was ruled on."""
        if kept.key == self.key or not kept.place:
            return kept.place
        home = self.home
        return home.own(kept.place, self.parts) if home and home.key == kept.key else None

    def touched(self, key: str, place: Place) -> Iterator[Place]:
        """Where the evidence may have some of these words of a stored passage."""
        if key == self.key:
            yield place
        yield from filter(None, (home.overlap(place, self.parts) for home in self.homes if home.key == key))


def revision_of(known: Mapping[str, Known]) -> str | None:
    """Names all that could make a report differ from one made without the knowledge base."""
    bearing = {
        name: [[kept.ruling.id for kept in standing(one.rulings)], homes, one.settled]
        for name, one in known.items()
        for homes in [[(home.key, home.place, home.is_sure) for home in one.homes]]
        if standing(one.rulings) or homes or one.settled
    }
    return digest_of(bearing, 12) if bearing else None


class Library:
    """Looks evidence up. It keeps only readings, which never change, so a ruling counts at once anywhere."""

    def __init__(self, shelf: Shelf, reader: PassageReader) -> None:
        self._shelf, self._reader = shelf, reader
        self._kept = lru_cache(maxsize=_PASSAGES_KEPT)(self._passage)

    @cached_property
    def _packer(self) -> Packer:
        return Packer(self._reader)

    @cached_property
    def revision(self) -> str:
        """A stored reading is used only under the reader and the ontology that made it."""
        code = b"".join((files(__package__) / name).read_bytes() for name in _WRITERS)
        ours = digest_of([hashlib.sha256(code).hexdigest(), self._packer.revision], 12)
        return f"{reader_revision()}:{self._reader.ontology.revision}:{ours}"

    def about(self, run: Run, *, everything: bool = False) -> dict[str, Known]:
        """By evidence ID, for the evidence of which anything is known. User sources are never looked up."""
        items = [item for item in run.evidence if item.source_type not in USER_SOURCES]
        with self._shelf.reading() as view:
            if view.is_empty() and not everything:
                return {}
            known = {item.evidence_id: _unknown(item) for item in items}
            held = view.held(one.key for one in known.values())
            for item, one in zip(items, known.values(), strict=True):
                if found := held.get(one.key):
                    one.is_stored, one.judge, one.settled = True, found.judge, found.settled
                else:
                    one.homes = homes_of(item, view)
            rulings = view.rulings(key for one in known.values() for key in one.keys)
        for one in known.values() if rulings else ():
            one.rulings = [kept for kept in rulings if kept.key in one.keys]
        return {
            name: one
            for name, one in known.items()
            if everything or one.is_stored or one.homes or one.rulings
        }

    def passage(self, known: Known) -> Passage:
        if not (known.is_stored or known.homes):
            return self._reader.read(known.parts)
        self._reader.compile()
        read = self._kept if sum(map(len, known.parts.values())) <= _LONGEST_KEPT else self._passage
        return read(known.key, tuple(known.parts.items()), tuple(known.homes))

    def _passage(self, key: str, items: tuple[tuple[str, str], ...], homes: tuple[Home, ...]) -> Passage:
        given = dict(items)
        if not homes:
            return self._whole(key, given)
        if not homes[0].is_sure:
            return with_doubts(self._reader, given, [(one, self._whole(one.key, one.parts)) for one in homes])
        parts = around(homes[0], given)
        return Excerpt(self._whole(passage_key(parts), parts), parts, homes[0], given)

    def _whole(self, key: str, parts: Mapping[str, str]) -> Passage:
        with self._shelf.reading() as view:
            frames = view.frames(key, self.revision)
        # A reading is only a cache of its text, which is read again if the reading is stale or damaged.
        with suppress(UnpackableError):
            if frames:
                return self._packer.unpack(frames)
        return Passage(self._reader, parts)


def _unknown(item: Evidence) -> Known:
    parts = item.parts()
    return Known(passage_key(parts), parts, item.source_id)
