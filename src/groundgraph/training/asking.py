"""The questions that the rules really put to a judge."""

from collections.abc import Sequence
from functools import cache

from groundgraph.grounder import Grounder
from groundgraph.models.judging import Answer, Question
from groundgraph.models.run import Run


class _Listener:
    revision, remote = "listener", False

    def __init__(self) -> None:
        self.heard: list[Question] = []

    def answer(self, questions: Sequence[Question]) -> list[Answer]:
        self.heard += questions
        return [Answer(id=question.id) for question in questions]


@cache
def _listening() -> tuple[Grounder, _Listener]:
    listener = _Listener()
    return Grounder(judge=listener), listener


def open_questions(run: Run) -> list[Question]:
    grounder, listener = _listening()
    listener.heard = []
    grounder.check(run)
    return listener.heard
