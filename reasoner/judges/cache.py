"""Remembers a judge's answers, so that a rerun is free and identical."""

import copy
import logging
import sqlite3
import threading
import time
from collections.abc import Iterable, Sequence
from datetime import datetime
from pathlib import Path
from typing import NamedTuple

from groundgraph.errors import GroundgraphError
from groundgraph.models.digests import digest_of
from groundgraph.models.judging import Answer, Judge, Question
from groundgraph.models.report import Tokens

_log = logging.getLogger(__name__)
_ANSWERS_IN_MEMORY = 10_000
_TABLES = """
CREATE TABLE IF NOT EXISTS answers (key TEXT UNIQUE, answer TEXT);
CREATE TABLE IF NOT EXISTS askers (key TEXT PRIMARY KEY, run TEXT, subject TEXT, asked_at REAL) WITHOUT ROWID;
CREATE TRIGGER IF NOT EXISTS asker_goes_with_answer AFTER DELETE ON answers
    BEGIN DELETE FROM askers WHERE key = old.key; END;
"""


class Asker(NamedTuple):
    """The run that a question is about. Its answer can be erased by it, even if no store has the run."""

    run_id: str | None = None
    subject_id: str | None = None

    def digests(self) -> list[str | None]:
        return [None if name is None else digest_of(name, 32) for name in self]


def cache_key(revision: str, question: Question) -> str:
    """Names one input to one model and rubric. The IDs of the question and its claim are no part of it."""
    content = [revision, question.model_dump(mode="json", exclude={"id", "claim_id", "personal"})]
    return digest_of(content)


class AnswerCache:
    """Answers in a SQLite file that only its owner can read, or the latest 10,000 in memory."""

    def __init__(self, path: str | Path | None = None) -> None:
        self._path = None if path is None else Path(path).absolute()
        self._lock = threading.Lock()
        try:
            if self._path:
                self._path.parent.mkdir(mode=0o700, parents=True, exist_ok=True)
                if not self._path.exists():
                    self._path.touch(mode=0o600)
            self._db = sqlite3.connect(self._path or ":memory:", timeout=30, check_same_thread=False)
            # Answers quote evidence, so an erased one must not linger in a free page.
            self._db.execute("PRAGMA secure_delete = ON")
            self._db.executescript(_TABLES)
        except (OSError, sqlite3.Error) as error:
            raise GroundgraphError(f"cannot use {path} as the judge's cache: {error}") from error

    @property
    def path(self) -> Path | None:
        return self._path

    def get(self, key: str) -> Answer | None:
        try:
            with self._lock:
                row = self._db.execute("SELECT answer FROM answers WHERE key = ?", (key,)).fetchone()
            return Answer.model_validate_json(row[0]) if row else None
        except (sqlite3.Error, ValueError) as error:
            _log.warning("the judge's cache could not be read: %s", type(error).__name__)
            return None

    def put(self, key: str, answer: Answer, asker: Asker | None = None) -> Answer:
        """Keep an answer, and return the one that stands: the first, if two callers raced."""
        try:
            with self._lock, self._db:
                self._db.execute(
                    "INSERT OR IGNORE INTO answers VALUES (?, ?)", (key, answer.model_dump_json())
                )
                if asker:
                    row = (key, *asker.digests(), time.time())
                    self._db.execute("INSERT OR IGNORE INTO askers VALUES (?, ?, ?, ?)", row)
                if self._path is None:
                    trim = "DELETE FROM answers WHERE rowid <= (SELECT MAX(rowid) FROM answers) - ?"
                    self._db.execute(trim, (_ANSWERS_IN_MEMORY,))
        except (sqlite3.Error, ValueError) as error:
            _log.warning("the judge's answer was not cached: %s", error)
        return self.get(key) or answer

    def forget(self, keys: Iterable[str]) -> int:
        """Erase these answers, and return how many there were."""
        return self._delete("key = ?", [(key,) for key in keys])

    def forget_asked(self, *, run_id: str | None, subject_id: str | None, before: datetime | None) -> int:
        """Erase the answers whose asker meets every condition given, and return how many there were."""
        asked = """key IN (SELECT key FROM askers WHERE (?1 IS NULL OR run = ?1)
            AND (?2 IS NULL OR subject = ?2) AND (?3 IS NULL OR asked_at < ?3))"""
        return self._delete(asked, [(*Asker(run_id, subject_id).digests(), before and before.timestamp())])

    def _delete(self, where: str, rows: Sequence[Sequence[object]]) -> int:
        try:
            with self._lock:
                with self._db:
                    count = self._db.executemany(f"DELETE FROM answers WHERE {where}", rows).rowcount
                if count > 0:
                    self._db.execute("VACUUM")  # Copies of a row may linger in a page's unused space.
        except sqlite3.Error as error:
            raise GroundgraphError(f"cannot erase from the judge's cache {self._path}: {error}") from error
        return max(count, 0)

    def close(self) -> None:
        self._db.close()


class CachedJudge:
    """Asks a judge each distinct question once. Failures are asked again."""

    def __init__(self, judge: Judge, cache: AnswerCache | None = None) -> None:
        self.judge = judge
        self.cache = cache or AnswerCache()
        self.asker: Asker | None = None

    @property
    def revision(self) -> str:
        return self.judge.revision

    @property
    def remote(self) -> bool:
        return self.judge.remote

    def answer(self, questions: Sequence[Question]) -> list[Answer]:
        keys = [cache_key(self.revision, question) for question in questions]
        known = {key: answer for key in keys if (answer := self.cache.get(key))}
        new = {key: question for key, question in zip(keys, questions, strict=True) if key not in known}
        spent: dict[str, Tokens | None] = {}
        if new:
            asked = [question.model_copy(update={"id": key}) for key, question in new.items()]
            for answer in self.judge.answer(asked):
                if answer.id in new:
                    spent[answer.id] = answer.tokens
                    free = answer.model_copy(update={"tokens": None})
                    is_open = answer.failed or answer.deferred
                    known[answer.id] = free if is_open else self.cache.put(answer.id, free, self.asker)
        return [
            known[key].model_copy(update={"id": question.id, "tokens": spent.pop(key, None)})
            for key, question in zip(keys, questions, strict=True)
            if key in known
        ]


def asked_by(judge: Judge | None, asker: Asker) -> Judge | None:
    """The same judge, whose cache notes that new answers are about this run."""
    if isinstance(judge, CachedJudge):
        judge = copy.copy(judge)
        judge.asker = asker
    return judge
