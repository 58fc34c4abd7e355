"""The knowledge base's tables in a folder's record: passages by content, their listings, and rulings."""

import json
import secrets
import sqlite3
import zlib
from collections.abc import Collection, Iterable, Iterator, Mapping, Sequence
from contextlib import contextmanager
from datetime import datetime
from typing import Any, NamedTuple

from groundgraph.kg.facts import Ruled
from groundgraph.models.knowledge import Listing, Listings
from groundgraph.store.database import Database
from groundgraph.store.entries import Selection, in_utc, sortable
from groundgraph.store.rulings import Kept, standing

_LISTED = """SELECT key, name, title, source_id, source_version, added_at, retired_at
    FROM listings JOIN passages USING (passage)"""
_AMONG = "IN (SELECT value FROM json_each(?))"


class Reading(NamedTuple):
    """What is stored of a passage when it is read."""

    key: str
    parts: Mapping[str, str]
    revision: str
    graph: str
    """Its facts, as Turtle statements."""
    frames: bytes | None
    fragments: Collection[int]


class Held(NamedTuple):
    revision: str
    judge: str | None
    settled: str | None


class Shelf:
    def __init__(self, database: Database) -> None:
        self._database = database

    @contextmanager
    def reading(self) -> Iterator["View"]:
        with self._database.reading() as db:
            yield View(db)

    @contextmanager
    def writing(self) -> Iterator["Edit"]:
        with self._database.writing() as db:
            yield Edit(db)

    def forget(self, run_ids: Collection[str], selection: Selection) -> None:
        """A ruling made on an erased run still applies, but loses that run's name and words, and its reasons.

        So that this reaches them all, reasons are kept here and nowhere else.
        """
        erased = set(run_ids)
        with self.writing() as edit:
            for kept in edit.rulings():
                if kept.origin and (kept.origin.run_id in erased or _is_selected(kept, selection)):
                    edit.rewrite(kept.without_its_run())
                elif selection.subject_id and kept.mentions(selection.subject_id):
                    edit.rewrite(kept.without_its_reasons())

    def reasons(self, rulings: Iterable[Ruled]) -> dict[str, str]:
        """By ID. A run may have been decided with another store's rulings, whose IDs are the same."""
        made = {(one.ruling, one.at) for one in rulings}
        with self.reading() as view:
            own = [kept.ruling for kept in view.rulings()] if made else []
        return {one.id: one.reason for one in own if (one.id, one.at.isoformat()) in made}


def _is_selected(kept: Kept, selection: Selection) -> bool:
    """For a ruling on a run that the store never had."""
    return bool(
        kept.origin
        and selection.run_id in (None, kept.origin.run_id)
        and selection.subject_id in (None, kept.origin.subject_id)
        and (selection.until is None or kept.ruling.at < in_utc(selection.until))
    )


class View:
    """The knowledge base as it stands at one moment."""

    def __init__(self, db: sqlite3.Connection) -> None:
        self._db = db

    def _one(self, statement: str, *values: object) -> Any:
        return next((value for (value,) in self._db.execute(statement, values)), None)

    def is_empty(self) -> bool:
        return not self._one("SELECT EXISTS (SELECT 1 FROM passages) OR EXISTS (SELECT 1 FROM rulings)")

    def held(self, keys: Iterable[str]) -> dict[str, Held]:
        asked = f"SELECT key, revision, judge, settled FROM passages WHERE key {_AMONG}"
        return {key: Held(*rest) for key, *rest in self._db.execute(asked, (json.dumps(list(keys)),))}

    def parts(self, key: str) -> dict[str, str]:
        return dict(json.loads(self._of(key, "parts", "texts")))

    def frames(self, key: str, revision: str) -> bytes | None:
        asked = "SELECT frames FROM readings JOIN passages USING (passage) WHERE key = ? AND revision = ?"
        frames: bytes | None = self._one(asked, key, revision)
        return frames

    def graph(self, key: str) -> str:
        return zlib.decompress(self._of(key, "graph", "readings")).decode()

    def _of(self, key: str, column: str, table: str) -> Any:
        return self._one(f"SELECT {column} FROM {table} JOIN passages USING (passage) WHERE key = ?", key)

    def stamps(self) -> dict[str, str]:
        """Each passage's, which changes whenever its graph or its listings do."""
        return dict(self._db.execute("SELECT key, stamp FROM passages ORDER BY passage"))

    def having(self, fragment: int, most: int, source_id: str | None = None) -> list[str]:
        """The passages that have a sentence with this digest."""
        asked = """SELECT key FROM fragments JOIN passages USING (passage) WHERE digest = ?1 AND (?2 IS NULL
            OR EXISTS (SELECT 1 FROM listings WHERE passage = passages.passage AND source_id = ?2))
            LIMIT ?3"""
        return [key for (key,) in self._db.execute(asked, (fragment, source_id, most))]

    def _listed(self, where: str, *values: object) -> list[Listing]:
        names = ("passage", "name", "title", "source_id", "source_version", "added_at", "retired_at")
        rows = (dict(zip(names, row, strict=True)) for row in self._db.execute(f"{_LISTED} {where}", values))
        return [Listing(**row, current=row["retired_at"] is None) for row in rows]

    def listings(self, key: str) -> list[Listing]:
        return self._listed("WHERE key = ? ORDER BY position", key)

    def named(self, name: str) -> list[Listing]:
        return self._listed("WHERE name = ? AND retired_at IS NULL", name)

    def current(self) -> list[Listing]:
        return self._listed("WHERE retired_at IS NULL ORDER BY position")

    def every_listing(self) -> list[Listing]:
        return self._listed("ORDER BY position")

    def keys_from(self, start: str) -> list[str]:
        asked = "SELECT key FROM passages WHERE key >= ?1 AND key < ?1 || 'g' LIMIT 2"
        return [key for (key,) in self._db.execute(asked, (start,))]

    def page(self, search: str, limit: int, offset: int) -> Listings:
        where = """WHERE retired_at IS NULL AND (instr(lower(name || char(10) || source_id), lower(?1))
            OR EXISTS (SELECT 1 FROM texts, json_each(parts) WHERE texts.passage = listings.passage
                       AND instr(lower(value), lower(?1))))"""
        total = self._one(f"SELECT COUNT(*) FROM listings {where}", search)
        ending = f"ORDER BY source_id, position LIMIT {limit:d} OFFSET {min(offset, total):d}"
        return Listings(total=total, passages=self._listed(f"{where} {ending}", search))

    def rulings(self, keys: Iterable[str] | None = None) -> list[Kept]:
        """In the order they were made; all of them, or those made on these contents."""
        where, values = ("", ()) if keys is None else (f"WHERE key {_AMONG}", (json.dumps(list(keys)),))
        rows = self._db.execute(f"SELECT ruling FROM rulings {where} ORDER BY number", values)
        return [Kept.model_validate_json(ruling) for (ruling,) in rows]

    def rulings_with_states(self) -> list[Kept]:
        rulings = self.rulings()
        stand = {kept.ruling.id for kept in standing(rulings)}
        for ruling in (kept.ruling for kept in rulings):
            listings = self.listings(ruling.passage)
            if ruling.id not in stand:
                ruling.state = "withdrawn" if ruling.withdrawal else "replaced"
            elif listings and not any(listing.current for listing in listings):
                ruling.state = "lapsed"
        return rulings

    def latest_ontology(self) -> tuple[str, bytes] | None:
        """The name and the packed tables of the ontology that came into the store last."""
        asked = "SELECT name, content FROM bases WHERE name LIKE 'ontology:%' ORDER BY rowid DESC LIMIT 1"
        found: tuple[str, bytes] | None = self._db.execute(asked).fetchone()
        return found


class Edit(View):
    """One transaction."""

    def put(self, readings: Sequence[Reading]) -> None:
        for reading in readings:
            [(number,)] = self._db.execute(
                """INSERT INTO passages VALUES (NULL, ?1, ?2, ?3, NULL, NULL)
                ON CONFLICT (key) DO UPDATE SET stamp = ?2, revision = ?3 RETURNING passage""",
                (reading.key, _stamp(), reading.revision),
            ).fetchall()
            parts = json.dumps(reading.parts, ensure_ascii=False)
            self._db.execute("INSERT OR REPLACE INTO texts VALUES (?, ?)", (number, parts))
            row = number, zlib.compress(reading.graph.encode(), 1), reading.frames
            self._db.execute("INSERT OR REPLACE INTO readings VALUES (?, ?, ?)", row)
            rows = ((digest, number) for digest in reading.fragments)
            self._db.executemany("INSERT OR IGNORE INTO fragments VALUES (?, ?)", rows)

    def settle(self, key: str, judge: str, settled: str | None) -> None:
        self._db.execute("UPDATE passages SET judge = ?, settled = ? WHERE key = ?", (judge, settled, key))

    def enlist(self, listing: Listing) -> None:
        row = listing.name, listing.title, listing.source_id, listing.source_version
        self._db.execute(
            "INSERT INTO listings SELECT NULL, passage, ?, ?, ?, ?, ?, NULL FROM passages WHERE key = ?",
            (*row, sortable(listing.added_at), listing.passage),
        )
        self._restamp(listing.passage)

    def retire(self, listing: Listing, at: datetime) -> None:
        self._db.execute(
            "UPDATE listings SET retired_at = ? WHERE name = ? AND source_id = ? AND retired_at IS NULL",
            (sortable(at), listing.name, listing.source_id),
        )
        self._restamp(listing.passage)

    def _restamp(self, key: str) -> None:
        self._db.execute("UPDATE passages SET stamp = ? WHERE key = ?", (_stamp(), key))

    def keep_ontology(self, revision: str, tables: bytes) -> None:
        self._db.execute("INSERT OR REPLACE INTO bases VALUES (?, ?)", (f"ontology:{revision}", tables))

    def rule(self, kept: Kept) -> Kept:
        """Gives the ruling its ID."""
        number = self._db.execute("INSERT INTO rulings VALUES (NULL, ?, '')", (kept.key,)).lastrowid
        kept = kept.model_copy(update={"ruling": kept.ruling.model_copy(update={"id": f"r{number}"})})
        self.rewrite(kept)
        return kept

    def rewrite(self, kept: Kept) -> None:
        row = kept.model_dump_json(by_alias=False), int(kept.ruling.id[1:])
        self._db.execute("UPDATE rulings SET ruling = ? WHERE number = ?", row)


def _stamp() -> str:
    return secrets.token_hex(6)
