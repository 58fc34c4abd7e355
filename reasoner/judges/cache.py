"""Remembers a judge's answers, so that a rerun is free and identical."""

import logging
import sqlite3
import threading
from collections.abc import Iterable, Sequence
from pathlib import Path

from groundgraph.errors import GroundgraphError
from groundgraph.models.digests import digest_of
from groundgraph.models.judging import Answer, Judge, Question
from groundgraph.models.report import Tokens

_log = logging.getLogger(__name__)
_ANSWERS_IN_MEMORY = 10_000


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
            self._db.execute("CREATE TABLE IF NOT EXISTS answers (key TEXT UNIQUE, answer TEXT)")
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

    def put(self, key: str, answer: Answer) -> Answer:
        """Keep an answer, and return the one that stands: the first, if two callers raced."""
        try:
            with self._lock, self._db:
                self._db.execute(
                    "INSERT OR IGNORE INTO answers VALUES (?, ?)", (key, answer.model_dump_json())
                )
                if self._path is None:
                    trim = "DELETE FROM answers WHERE rowid <= (SELECT MAX(rowid) FROM answers) - ?"
                    self._db.execute(trim, (_ANSWERS_IN_MEMORY,))
        except (sqlite3.Error, ValueError) as error:
            _log.warning("the judge's answer was not cached: %s", error)
        return self.get(key) or answer

    def forget(self, keys: Iterable[str]) -> int:
        """Erase these answers, and return how many there were."""
        with self._lock, self._db:
            return self._db.executemany(
                "DELETE FROM answers WHERE key = ?", ((key,) for key in keys)
            ).rowcount

    def close(self) -> None:
        self._db.close()


class CachedJudge:
    """Asks a judge each distinct question once. Failures are asked again."""

    def __init__(self, judge: Judge, cache: AnswerCache | None = None) -> None:
        self.judge = judge
        self.cache = cache or AnswerCache()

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
                    known[answer.id] = free if is_open else self.cache.put(answer.id, free)
        return [
            known[key].model_copy(update={"id": question.id, "tokens": spent.pop(key, None)})
            for key, question in zip(keys, questions, strict=True)
            if key in known
        ]
