"""The SQLite file that holds a folder's record: its tables, its migration, and who may write when."""

import os
import sqlite3
import threading
import time
from collections.abc import Iterator
from contextlib import closing, contextmanager, suppress
from pathlib import Path

from groundgraph.errors import StoreError
from groundgraph.store.entries import FORMAT_VERSION, check_format

RECORD_FILE = "record.sqlite"
WRITE_LOCK = "write.lock"

_PATIENCE_SECONDS = 120
# Each step leads from the format of its place to the next. A new record takes them all.
_MIGRATIONS = (
    """CREATE TABLE decisions (
        position INTEGER PRIMARY KEY AUTOINCREMENT, run_id TEXT NOT NULL, number INTEGER NOT NULL,
        verdict TEXT, configuration_id TEXT, subject_id TEXT, recorded_at TEXT, reasons TEXT, keywords TEXT,
        entry TEXT NOT NULL, UNIQUE (run_id, number));
    CREATE TABLE bodies (position INTEGER PRIMARY KEY, body BLOB NOT NULL);
    CREATE TABLE bases (name TEXT PRIMARY KEY, content BLOB NOT NULL);""",
    # A body of format 1 is one that uses no pieces, so none has to be rewritten.
    """CREATE TABLE pieces (piece INTEGER PRIMARY KEY, digest BLOB NOT NULL UNIQUE, content BLOB NOT NULL);
    CREATE TABLE uses (
        position INTEGER, place INTEGER, piece INTEGER NOT NULL, PRIMARY KEY (position, place)) WITHOUT ROWID;
    CREATE TABLE erased (content TEXT PRIMARY KEY) WITHOUT ROWID;
    CREATE TABLE judge_caches (path TEXT PRIMARY KEY) WITHOUT ROWID;""",
    # The knowledge base.
    """CREATE TABLE passages (passage INTEGER PRIMARY KEY, key TEXT NOT NULL UNIQUE, stamp TEXT NOT NULL,
        revision TEXT NOT NULL, judge TEXT, settled TEXT);
    CREATE TABLE texts (passage INTEGER PRIMARY KEY, parts TEXT NOT NULL);
    CREATE TABLE readings (passage INTEGER PRIMARY KEY, graph BLOB NOT NULL, frames BLOB);
    CREATE TABLE fragments (digest INTEGER, passage INTEGER, PRIMARY KEY (digest, passage)) WITHOUT ROWID;
    CREATE TABLE listings (position INTEGER PRIMARY KEY, passage INTEGER NOT NULL, name TEXT NOT NULL,
        title TEXT, source_id TEXT NOT NULL, source_version TEXT, added_at TEXT NOT NULL, retired_at TEXT);
    CREATE INDEX listings_of_a_passage ON listings (passage);
    CREATE INDEX listings_by_name ON listings (name, source_id);
    CREATE TABLE rulings (number INTEGER PRIMARY KEY AUTOINCREMENT, key TEXT NOT NULL, ruling TEXT NOT NULL);
    CREATE INDEX rulings_on_a_passage ON rulings (key);""",
)


class Database:
    """Readers never wait for a writer. No connection opens before it is needed, so a server may fork."""

    def __init__(self, folder: Path, *, create: bool) -> None:
        self._folder, self._file = folder, folder / RECORD_FILE
        self._reading, self._writing = threading.Lock(), threading.Lock()
        self._connections: dict[str, sqlite3.Connection] = {}
        with self.errors():
            if create:
                folder.mkdir(mode=0o700, parents=True, exist_ok=True)
            elif not self._file.is_file():
                raise self._missing()
            if (version := self._version()) < FORMAT_VERSION:
                with closing(self), self._turn():
                    version = self._prepare(create)
            check_format(version, folder)
            self._identity = self._file.stat()

    def _missing(self) -> StoreError:
        return StoreError(f"there is no store in {self._folder}; `groundgraph check --store` makes one")

    def _emptied(self) -> StoreError:
        return StoreError(
            f"{self._file} is empty, or is not a store's record; restore it from a backup, "
            "or delete the store's files to start again"
        )

    def _version(self) -> int:
        # Opening a file of no bytes would delete its log, which may be all that is left of it.
        if not (self._file.exists() and self._file.stat().st_size):
            return 0
        with closing(self._connect()) as db:
            return int(db.execute("PRAGMA user_version").fetchone()[0])

    def _prepare(self, create: bool) -> int:
        """Make or migrate the record. That happens only in turn, so a file with no format is damaged."""
        if create and not self._file.exists():
            self._file.touch(mode=0o600)  # SQLite gives its log the permissions of this file.
            try:
                self._migrate(0)
            except BaseException:
                self._file.unlink()
                raise
        if not (version := self._version()):
            raise self._emptied()
        if version < FORMAT_VERSION:
            self._migrate(version)
        return version

    def _migrate(self, version: int) -> None:
        steps = f"{' '.join(_MIGRATIONS[version:])} PRAGMA user_version = {FORMAT_VERSION};"
        with closing(self._connect()) as db:
            db.executescript(f"PRAGMA journal_mode = WAL; BEGIN IMMEDIATE; {steps} COMMIT")

    def _connect(self) -> sqlite3.Connection:
        db = _connection(self._file)
        db.executescript("PRAGMA synchronous = FULL; PRAGMA secure_delete = ON")
        return db

    def _open(self, role: str) -> sqlite3.Connection:
        # Writes to a file that has been deleted or replaced would succeed, and be lost.
        if not self._file.is_file():
            raise self._missing()
        if not (found := self._file.stat()).st_size:
            raise self._emptied()
        if not os.path.samestat(found, self._identity):
            raise StoreError(f"{self._file} was replaced while it was open; open the store again")
        if role not in self._connections:
            self._connections[role] = self._connect()
        return self._connections[role]

    @contextmanager
    def errors(self) -> Iterator[None]:
        try:
            yield
        except (sqlite3.Error, OSError, UnicodeError) as error:
            raise StoreError(f"cannot use the store {self._folder}: {error}") from error

    @contextmanager
    def _turn(self) -> Iterator[None]:
        """Keeps every other writer out, in any process, through a commit and the checkpoint that follows.

        SQLite's own lock ends with the commit, and before 3.51.3 a write beside another connection's
        checkpoint can be lost (the WAL-reset bug). An empty database is a lock that works on any system.
        """
        with self._writing:
            if "lock" not in self._connections:
                with suppress(FileExistsError):
                    (self._folder / WRITE_LOCK).touch(mode=0o600, exist_ok=False)
                lock = _connection(self._folder / WRITE_LOCK)
                lock.execute("PRAGMA journal_mode = MEMORY")
                self._connections["lock"] = lock
            self._connections["lock"].execute("BEGIN IMMEDIATE")
            try:
                yield
            finally:
                self._connections["lock"].rollback()

    @contextmanager
    def reading(self) -> Iterator[sqlite3.Connection]:
        """The record as it stands at one moment."""
        with self._reading, self.errors(), self._open("reader") as db:
            db.execute("BEGIN")
            yield db

    @contextmanager
    def writing(self) -> Iterator[sqlite3.Connection]:
        """One transaction, on disk by the end of the block."""
        with self.errors(), self._turn(), self._open("writer") as db:
            yield db

    def scrub(self) -> None:
        """Rewrite the file and empty its log: copies of a deleted row may linger in both."""
        with self.writing() as db:
            db.execute("VACUUM")
            deadline = time.monotonic() + _PATIENCE_SECONDS
            while db.execute("PRAGMA wal_checkpoint(TRUNCATE)").fetchone()[0]:
                if time.monotonic() > deadline:
                    raise StoreError("another program holds the store's log open; close it, and forget again")
                time.sleep(0.05)

    def check_writable(self) -> None:
        if not os.access(self._file, os.W_OK):
            raise StoreError(f"the store {self._folder} cannot be written to")

    def close(self) -> None:
        with self._writing, self._reading:
            while self._connections:
                self._connections.popitem()[1].close()


def _connection(file: Path) -> sqlite3.Connection:
    uri = f"{file.as_uri()}?mode=rw"
    return sqlite3.connect(uri, timeout=_PATIENCE_SECONDS, uri=True, check_same_thread=False)
