"""Tells the user of any command, on standard error, how its judge fared."""

import sys
from collections.abc import Callable, Sequence
from typing import TYPE_CHECKING

from groundgraph.display.text import printable

if TYPE_CHECKING:
    from groundgraph.models.judging import Answer, Judge, Question

_MOST_CAUSES = 10
# A server's error may end in an ID that differs in each reply.
_START_OF_A_CAUSE = 80


class JudgeWatch:
    def __init__(self) -> None:
        self.failures = 0
        self._causes: set[str] = set()
        self._closing_lines: list[Callable[[], str]] = []

    def over(self, judge: "Judge") -> "Judge":
        return _Watched(judge, self)

    def say_at_end(self, line: Callable[[], str]) -> None:
        self._closing_lines.append(line)

    def note_failure(self, cause: str) -> None:
        """Each cause is told once, as soon as it is met."""
        self.failures += 1
        if cause[:_START_OF_A_CAUSE] not in self._causes and len(self._causes) < _MOST_CAUSES:
            self._causes.add(cause[:_START_OF_A_CAUSE])
            _say(f"the judge failed: {cause}")

    def finish(self, status: int) -> int:
        """The command's exit status, which is 2 if the judge failed."""
        for line in self._closing_lines:
            _say(line())
        if self.failures:
            _say(f"questions left open because the judge failed: {self.failures}")
        return 2 if self.failures else status


class _Watched:
    def __init__(self, judge: "Judge", watch: JudgeWatch) -> None:
        self.revision, self.remote = judge.revision, judge.remote
        self._judge, self._watch = judge, watch

    def answer(self, questions: Sequence["Question"]) -> Sequence["Answer"]:
        try:
            answers = self._judge.answer(questions)
        except Exception as error:
            for _ in questions:
                self._watch.note_failure(f"{type(error).__name__}: {error}")
            raise
        for answer in answers:
            if answer.failed:
                self._watch.note_failure(answer.reason or "it gave no cause")
        return answers


def _say(line: str) -> None:
    print(f"groundgraph: {printable(line)}", file=sys.stderr, flush=True)
