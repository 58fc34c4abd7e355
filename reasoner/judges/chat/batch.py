"""Writes a judge's questions as an OpenAI Batch input file, and answers them from its output file.

A request's `custom_id` starts with a digest of its evidence, and a question's ID is a digest of the question.
So an answer finds its question in any run, whatever else was asked beside it.
"""

import io
import json
import threading
from collections import defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from pathlib import Path
from typing import Any

from groundgraph.errors import InputError
from groundgraph.models.digests import digest_of
from groundgraph.models.judging import Answer, Question
from groundgraph.models.report import Tokens
from groundgraph.private_files import write_private
from groundgraph.reasoner.judges.chat.answers import answers_to, charged
from groundgraph.reasoner.judges.chat.dialect import Dialect
from groundgraph.reasoner.judges.chat.replies import BadReply, Entry, reply_of, tokens_of
from groundgraph.reasoner.judges.chat.requests import Request, label_of, requests_for
from groundgraph.reasoner.judges.chat.rubric import RUBRIC_VERSION

MOST_LINES = 50_000
MOST_BYTES = 200_000_000
_ABSENT = "the results have no answer to this question"


def _revision(model: str, extra_body: Mapping[str, Any] | None) -> str:
    return f"{model}@batch rubric-{RUBRIC_VERSION} {digest_of(dict(extra_body or {}), 8)}"


class ResultFiles:
    """A judge that answers from a batch's output. Of two usable answers to a question, the first stands."""

    remote = True
    """The questions did leave this process, so the policy on user data applies."""

    def __init__(
        self,
        paths: Iterable[str | Path],
        model: str | None = None,
        *,
        extra_body: Mapping[str, Any] | None = None,
    ) -> None:
        self._entries: dict[tuple[str, str], list[tuple[str, Entry | str]]] = defaultdict(list)
        self._faults: dict[str, str] = {}
        self._unspent: dict[str, Tokens | None] = {}
        self._models: set[str] = set()
        for path in paths:
            for line in _lines(Path(path)):
                self._add(line)
        self.revision = _revision(model or "+".join(sorted(self._models)) or "unnamed", extra_body)

    def _add(self, line: dict[str, Any]) -> None:
        name = line["custom_id"]
        subject = name.partition("-")[0]
        try:
            completion = _completion(line)
            self._unspent[name] = Tokens.total([self._unspent.get(name), tokens_of(completion)])
            for label, entry in reply_of(completion).entries.items():
                self._entries[subject, label].append((name, entry))
            self._models.add(str(completion.get("model") or "unnamed"))
        except BadReply as error:
            self._faults[subject] = f"{_ABSENT}; on the same evidence, {error}"

    def answer(self, questions: Sequence[Question]) -> list[Answer]:
        answers = []
        for request in requests_for(questions):
            settled, lines = self.settle(request)
            answers += charged(settled, Tokens.total(self._unspent.pop(name, None) for name in lines))
        return answers

    def settle(self, request: Request) -> tuple[list[Answer], set[str]]:
        """An answer to each question, in order, and the IDs of the lines that held any."""
        subject = request.subject
        found = {label: self._entries.get((subject, label), []) for label in map(label_of, request.questions)}
        attempts = [
            answers_to(
                request,
                {label: given[turn][1] for label, given in found.items() if turn < len(given)},
                self._faults.get(subject, _ABSENT),
            )
            for turn in range(max(1, *map(len, found.values())))
        ]
        answers = [min(tries, key=lambda answer: answer.failed) for tries in zip(*attempts, strict=True)]
        return answers, {name for given in found.values() for name, _ in given}


def _lines(path: Path) -> Iterator[dict[str, Any]]:
    """A damaged line is passed over, and so its questions stay open."""
    results = others = 0
    with path.open("rb") as file:
        encoding = json.detect_encoding(file.peek(4)[:4])
        for text in filter(str.strip, io.TextIOWrapper(file, encoding, "replace")):
            try:
                line = json.loads(text)
            except (ValueError, RecursionError):
                line = None
            if isinstance(line, dict) and isinstance(line.get("custom_id"), str) and "url" not in line:
                results += 1
                yield line
            else:
                others += 1
    if others and not results:
        raise InputError("not a batch's output: no line has a custom_id and a response", file=str(path))


def _completion(line: dict[str, Any]) -> Any:
    response = line.get("response")
    if line.get("error") or not isinstance(response, dict):
        raise BadReply("a request failed or expired")
    if (status := response.get("status_code")) != 200:
        raise BadReply(f"a request got the status {status if isinstance(status, int) else 'none'}")
    return response.get("body")


class RequestFile:
    """A judge that writes each distinct question once, and leaves them all open.

    What `results` already answer is not written. Past the limits of one batch it goes on in NAME.part2.EXT.
    """

    remote = True

    def __init__(
        self,
        path: str | Path,
        model: str,
        *,
        extra_body: Mapping[str, Any] | None = None,
        results: ResultFiles | None = None,
    ) -> None:
        self.revision = _revision(model, extra_body)
        self.paths: list[Path] = []
        self.requests = 0
        self._dialect, self._results = Dialect(model, dict(extra_body or {})), results
        self._written: set[tuple[str, str]] = set()
        self._lock = threading.Lock()
        self._start(Path(path))

    def _start(self, path: Path) -> None:
        write_private(path, b"")
        self.paths.append(path)
        self._lines = self._bytes = 0

    def answer(self, questions: Sequence[Question]) -> list[Answer]:
        with self._lock:
            for request in requests_for(questions):
                subject = request.subject
                if new := [
                    one for one in self._open(request) if (subject, label_of(one)) not in self._written
                ]:
                    labels = sorted({*map(label_of, new)})
                    self._write(f"{subject}-{digest_of(labels, 16)}", Request(new))
                    self._written.update((subject, label) for label in labels)
        return [Answer(id=one.id, reason="left for a batch", deferred=True) for one in questions]

    def _open(self, request: Request) -> Sequence[Question]:
        if self._results is None:
            return request.questions
        answers, _ = self._results.settle(request)
        return [one for one, answer in zip(request.questions, answers, strict=True) if answer.failed]

    def _write(self, name: str, request: Request) -> None:
        body = self._dialect.body(request.message())
        line = {"custom_id": name, "method": "POST", "url": "/v1/chat/completions", "body": body}
        data = f"{json.dumps(line, ensure_ascii=False)}\n".encode("utf-8", "backslashreplace")
        if self._lines == MOST_LINES or self._bytes + len(data) > MOST_BYTES:
            first = self.paths[0]
            self._start(first.with_suffix(f".part{len(self.paths) + 1}{first.suffix}"))
        with self.paths[-1].open("ab") as file:
            file.write(data)
        self._lines, self._bytes, self.requests = self._lines + 1, self._bytes + len(data), self.requests + 1
