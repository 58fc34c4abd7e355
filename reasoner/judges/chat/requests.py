"""Gathers a claim's questions into one request, and writes its message."""

import json
from collections import defaultdict
from collections.abc import Iterable, Sequence
from dataclasses import dataclass
from typing import Any

from groundgraph.models.digests import digest_of
from groundgraph.models.judging import Question
from groundgraph.reasoner.judges.chat.rubric import RUBRIC_VERSION
from groundgraph.reasoner.judges.chat.stretches import shown_texts

MOST_QUESTIONS = 40
"""The reply to more could pass a server's default limit on output."""


@dataclass(frozen=True)
class Request:
    """Questions on the same evidence."""

    questions: Sequence[Question]

    @property
    def subject(self) -> str:
        """Names the rubric and the evidence's words, whatever their IDs."""
        return digest_of([RUBRIC_VERSION, [[one.part, one.text] for one in self.questions[0].excerpts]], 24)

    def message(self, fault: str | None = None) -> str:
        """JSON, so that no text in it can pass for the end of the evidence. It carries no ID of the run's.

        The evidence comes first, which lets a server's cache hold it for the next claim that cites it.
        """
        passages: dict[str, dict[str, str]] = defaultdict(dict)
        for excerpt, text in shown_texts(self.questions):
            passages[excerpt.evidence_id][excerpt.part or "text"] = text
        asked = {label_of(question): _shown(question) for question in self.questions}
        content = {
            "evidence": [*passages.values()],
            "setting": [*dict.fromkeys(line for question in self.questions for line in _setting(question))],
            "plan_says": _plan_says(self.questions),
            "questions": [{"id": label, **shown} for label, shown in asked.items()],
        }
        text = json.dumps(
            {key: value for key, value in content.items() if value not in (None, [])}, ensure_ascii=False
        )
        # Escaped, or a server would read "<|im_end|>" in the evidence as its own token.
        text = text.replace("<|", "\\u003c|").replace("<｜", "\\u003c｜")
        return f"{text}\n\nAn earlier reply was refused: {fault}. Follow the rubric." if fault else text


def requests_for(questions: Iterable[Question]) -> list[Request]:
    """One for each claim."""
    claims: dict[object, list[Question]] = defaultdict(list)
    for question in questions:
        claims[question.claim_id or question.action, *question.excerpts].append(question)
    groups: dict[object, list[Question]] = defaultdict(list)
    for number, asked in enumerate(claims.values()):
        # A request gives the claim's own words once for all its warnings, so those must agree.
        first = _plan_says(asked)
        for question in asked:
            groups[number, question.claimed if question.field == "warning" else first].append(question)
    return [
        Request(group[start : start + MOST_QUESTIONS])
        for group in groups.values()
        for start in range(0, len(group), MOST_QUESTIONS)
    ]


def label_of(question: Question) -> str:
    """The question's ID for the model. It comes from the content, so any run can claim a batch's answer."""
    return digest_of([_shown(question), question.claimed, _setting(question)], 12)


def _setting(question: Question) -> list[str]:
    return [*question.setting, *question.beside]


def _shown(question: Question) -> dict[str, Any]:
    shown = {"field": question.field, **({"exercise": question.action} if question.action else {})}
    if question.field == "warning":
        return shown | {"sentence": " ".join(quote.text for quote in question.closest)}
    return shown | {"claimed": question.claimed}


def _plan_says(questions: Iterable[Question]) -> str | None:
    return next((question.claimed for question in questions if question.field == "warning"), None)
