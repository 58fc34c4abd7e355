"""Counts the calls that a judge would get, and makes none."""

from collections.abc import Sequence

from groundgraph.models.judging import Answer, Judge, Question
from groundgraph.reasoner.judges.cache import cache_key
from groundgraph.reasoner.judges.chat.requests import requests_for


class DryRun:
    """Stands in for a judge. Behind a `CachedJudge`, it counts only what is not cached."""

    def __init__(self, judge: Judge) -> None:
        self.revision = judge.revision
        self.remote = judge.remote
        self.calls = 0
        """Requests to a remote judge; questions to any other."""
        self._asked: set[str] = set()

    def answer(self, questions: Sequence[Question]) -> list[Answer]:
        keyed = {cache_key(self.revision, question): question for question in questions}
        new = [question for key, question in keyed.items() if key not in self._asked]
        self._asked.update(keyed)
        self.calls += len(requests_for(new)) if self.remote else len(new)
        return [
            Answer(id=one.id, reason="dry run: the judge was not asked", deferred=True) for one in questions
        ]
