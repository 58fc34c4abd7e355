"""The ledger in a folder: SQLite holds the record, and triple indexes are kept beside it for audits."""

import hashlib
import os
import sqlite3
from collections import defaultdict
from collections.abc import Collection, Mapping
from pathlib import Path
from typing import TYPE_CHECKING, Any

from groundgraph.store.bodies import StoredRun
from groundgraph.store.database import Database
from groundgraph.store.entries import Entry, Page, Selection
from groundgraph.store.shelf import Shelf

if TYPE_CHECKING:
    from groundgraph.store.sandbox import Request

JUDGE_CACHE = "judge-cache.sqlite"
"""Where the command keeps the judge's answers by default."""

_INSERT = """INSERT OR IGNORE INTO decisions SELECT NULL, :run_id, :number,
    :verdict, :configuration_id, :subject_id, :recorded_at, :reasons, :keywords, :entry
    WHERE NOT EXISTS (SELECT 1 FROM erased WHERE content = :content)"""
_IS_LATEST = """NOT EXISTS (SELECT 1 FROM decisions AS later
    WHERE later.run_id = decisions.run_id AND later.number > decisions.number)"""


class EmbeddedLedger:
    def __init__(self, folder: Path, *, create: bool) -> None:
        self._folder = folder.expanduser().absolute()
        self._database = Database(self._folder, create=create)
        self._shelf = Shelf(self._database)
        self.shelf: Shelf | None = self._shelf

    def _rows(self, statement: str, *values: object) -> list[Any]:
        with self._database.reading() as db:
            return db.execute(statement, values).fetchall()

    def _listed(self, selection: Selection, ending: str) -> list[Entry]:
        where, values = _where(selection)
        rows = self._rows(f"SELECT entry FROM decisions WHERE {where} {ending}", *values)
        return [Entry.model_validate_json(entry) for (entry,) in rows]

    def entries(self, selection: Selection) -> list[Entry]:
        return self._listed(selection, "ORDER BY position")

    def page(self, selection: Selection, limit: int, offset: int) -> Page:
        where, values = _where(selection)
        [(total,)] = self._rows(f"SELECT COUNT(*) FROM decisions WHERE {where}", *values)
        ending = f"ORDER BY position DESC LIMIT {limit:d} OFFSET {min(offset, total):d}"
        return Page(total=total, entries=self._listed(selection, ending))

    def _stored(self, where: str, *values: object) -> list[StoredRun]:
        """A missing body or piece is given as no bytes, which reads as damage and not as an absent run."""
        bodies = (
            f"SELECT position, entry, body FROM decisions LEFT JOIN bodies USING (position) WHERE {where}"
        )
        uses = f"""SELECT position, content FROM decisions JOIN uses USING (position)
            LEFT JOIN pieces USING (piece) WHERE {where} ORDER BY position, place"""
        pieces: dict[int, list[bytes]] = defaultdict(list)
        with self._database.reading() as db:
            rows = db.execute(bodies, values).fetchall()
            for position, content in db.execute(uses, values):
                pieces[position].append(content or b"")
        return [
            StoredRun(Entry.model_validate_json(entry), body or b"", pieces[at]) for at, entry, body in rows
        ]

    def stored(self, entry: Entry) -> StoredRun | None:
        return next(iter(self._stored("run_id = ? AND number = ?", entry.run_id, entry.number)), None)

    def between(self, after: int, last: int) -> list[StoredRun]:
        return self._stored("position BETWEEN ? AND ?", after + 1, last)

    def basis(self, name: str) -> bytes | None:
        return next((data for (data,) in self._rows("SELECT content FROM bases WHERE name = ?", name)), None)

    def keep(self, name: str, content: bytes) -> bool:
        with self._database.writing() as db:
            return bool(db.execute("INSERT OR IGNORE INTO bases VALUES (?, ?)", (name, content)).rowcount)

    def insert(self, stored: StoredRun, bases: Mapping[str, bytes]) -> bool:
        entry = stored.entry
        own = {"number": entry.number, "content": entry.content, "entry": entry.model_dump_json()}
        with self._database.writing() as db:
            inserted = db.execute(_INSERT, entry.columns() | own)
            if inserted.rowcount:
                position = inserted.lastrowid
                db.execute("INSERT INTO bodies VALUES (?, ?)", (position, stored.body))
                uses = [(position, place, _kept(db, piece)) for place, piece in enumerate(stored.pieces)]
                db.executemany("INSERT INTO uses VALUES (?, ?, ?)", uses)
                db.executemany("INSERT OR IGNORE INTO bases VALUES (?, ?)", bases.items())
            return bool(inserted.rowcount)

    def note_judge_cache(self, file: Path) -> None:
        """One outside the folder is noted in both ways, since it may stay behind or move with the store."""
        file, folder = file.resolve(), self._folder.resolve()
        paths = {os.path.relpath(file, folder)} | (set() if file.is_relative_to(folder) else {str(file)})
        with self._database.writing() as db:
            db.execute("INSERT OR IGNORE INTO judge_caches VALUES (?)", ("\0".join(sorted(paths)),))
        self.close()

    def judge_caches(self) -> list[list[Path]]:
        noted = [paths.split("\0") for (paths,) in self._rows("SELECT path FROM judge_caches")]
        default = [[JUDGE_CACHE]] if (self._folder / JUDGE_CACHE).exists() else []
        return [[(self._folder / path).resolve() for path in paths] for paths in noted + default]

    def last_position(self) -> int:
        return int(self._rows("SELECT MAX(position) FROM decisions")[0][0] or 0)

    def fingerprint(self, position: int) -> str:
        """Tells the record up to a position from any other, such as a restored backup."""
        count = "SELECT COUNT(*) FROM decisions WHERE position <= ?1"
        last = "FROM decisions WHERE position <= ?1 ORDER BY position DESC LIMIT 1"
        token = f"SELECT json_extract(entry, '$.token') {last}"
        return "{}:{}".format(*self._rows(f"SELECT ({count}), ({token})", position)[0])

    def query(self, request: "Request") -> bytes:
        from groundgraph.store.indexes import Indexes

        with self._database.errors():
            return Indexes(self._folder, self, self._shelf).query(request)

    def was_erased(self, content: str) -> bool:
        return bool(self._rows("SELECT 1 FROM erased WHERE content = ?", content))

    def erase(self, run_ids: Collection[str], contents: Collection[str]) -> None:
        """All of it runs even with nothing to delete, so that asking again completes an interrupted one."""
        from groundgraph.store.indexes import Indexes

        rows = [(run_id,) for run_id in run_ids]
        positions = "SELECT position FROM decisions WHERE run_id = ?"
        indexes = Indexes(self._folder, self, self._shelf)
        with self._database.errors(), indexes.without(run_ids), self._database.writing() as db:
            db.executemany("INSERT OR IGNORE INTO erased VALUES (?)", [(one,) for one in contents])
            db.executemany(f"DELETE FROM bodies WHERE position IN ({positions})", rows)
            db.executemany(f"DELETE FROM uses WHERE position IN ({positions})", rows)
            db.executemany("DELETE FROM decisions WHERE run_id = ?", rows)
            db.execute("DELETE FROM pieces WHERE piece NOT IN (SELECT piece FROM uses)")
        self._database.scrub()

    def ping(self) -> None:
        self.last_position()
        self._database.check_writable()

    def close(self) -> None:
        self._database.close()


def _kept(db: sqlite3.Connection, piece: bytes) -> int | None:
    """The number of a piece, which is added if no run has had it yet."""
    digest = hashlib.sha256(piece).digest()
    if known := db.execute("SELECT piece FROM pieces WHERE digest = ?", (digest,)).fetchone():
        return int(known[0])
    return db.execute("INSERT INTO pieces VALUES (NULL, ?, ?)", (digest, piece)).lastrowid


def _where(selection: Selection) -> tuple[str, list[str]]:
    conditions = selection.conditions()
    tests = [f"instr({column}, ?)" if how == "has" else f"{column} {how} ?" for column, how, _ in conditions]
    return " AND ".join([*tests, _IS_LATEST if selection.latest else "1"]), [
        value for *_, value in conditions
    ]
