"""A judge behind any OpenAI-compatible chat API."""

import asyncio
import threading
import weakref
from collections.abc import Mapping, Sequence
from concurrent.futures import wait
from dataclasses import dataclass, field
from typing import Any

from groundgraph.errors import InputError
from groundgraph.models.budget import checkpoint
from groundgraph.models.digests import digest_of
from groundgraph.models.judging import Answer, Question
from groundgraph.models.report import Tokens
from groundgraph.reasoner.judges.chat.answers import answers_to, charged, failures
from groundgraph.reasoner.judges.chat.breaker import Breaker
from groundgraph.reasoner.judges.chat.dialect import Dialect
from groundgraph.reasoner.judges.chat.replies import BadReply, reply_of, tokens_of
from groundgraph.reasoner.judges.chat.requests import Request, requests_for
from groundgraph.reasoner.judges.chat.rubric import CHECK_WORD, RUBRIC_VERSION
from groundgraph.reasoner.judges.chat.server import NoReply, Refusal, Server

_TRIES = 2
_LOST_START = (
    "the reply lacks the rubric's check word; the server may have dropped the start of the prompt, "
    "so give the model a longer context"
)

_SECONDS_BETWEEN_CHECKS = 0.1


@dataclass
class _Exchange:
    """How one request has fared so far."""

    request: Request
    answers: dict[str, Answer] = field(default_factory=dict)
    tokens: Tokens | None = None
    silence: str | None = None
    """Why the server gave no reply, if it gave none."""

    def unanswered(self) -> list[Question]:
        settled = {name for name, answer in self.answers.items() if not answer.failed}
        return [question for question in self.request.questions if question.id not in settled]

    def take(self, answers: list[Answer]) -> None:
        self.answers |= {answer.id: answer for answer in answers}


class ChatJudge:
    """Sends each claim's questions in a request of their own, so that one's evidence cannot sway another.

    `concurrency` and `max_calls` hold across threads for the life of the judge. `deadline` is the
    seconds that one call of `answer` may take, with its queueing and retries.
    """

    remote = True

    def __init__(
        self,
        url: str,
        model: str,
        *,
        concurrency: int = 4,
        deadline: float = 300,
        max_calls: int | None = None,
        retries: int = 2,
        extra_body: Mapping[str, Any] | None = None,
    ) -> None:
        if concurrency < 1 or not deadline > 0 or (max_calls or 0) < 0:
            raise InputError(
                "the judge's concurrency and deadline must be positive, and its budget not negative"
            )
        self._server = Server(url, retries=retries)
        self._dialect = Dialect(model, dict(extra_body or {}))
        self._deadline, self._calls_left = deadline, max_calls
        settings = digest_of([url.rstrip("/"), self._dialect.extra_body], 8)
        self.revision = f"{model}@{self._server.name} rubric-{RUBRIC_VERSION} {settings}"
        self._breaker = Breaker()
        self._slots = asyncio.Semaphore(concurrency)
        # Only cancelling a task ends a reply that trickles in for ever, so requests run on a loop.
        self._loop = asyncio.new_event_loop()
        threading.Thread(target=_serve, args=(self._loop, self._server), daemon=True).start()
        self.close = weakref.finalize(self, self._loop.call_soon_threadsafe, self._loop.stop)

    def answer(self, questions: Sequence[Question]) -> list[Answer]:
        if not self.close.alive:
            return failures(questions, "the judge is closed")
        if questions and (cause := self._breaker.refusal(self._deadline)):
            return failures(questions, cause)
        replies, until = self._breaker.replies, self._loop.time() + self._deadline
        exchanges = [_Exchange(request) for request in requests_for(questions)]
        tasks = [asyncio.run_coroutine_threadsafe(self._settle(one, until), self._loop) for one in exchanges]
        try:
            while wait(tasks, _SECONDS_BETWEEN_CHECKS).not_done:
                checkpoint()
            for task in tasks:
                task.result()
        finally:
            for task in tasks:
                task.cancel()
        silence = next((one.silence for one in exchanges if one.silence), None)
        # A server that answered anyone meanwhile is only busy.
        if silence and self._breaker.replies == replies:
            self._breaker.silent_run(silence)
        return [answer for one in exchanges for answer in charged([*one.answers.values()], one.tokens)]

    async def _settle(self, exchange: _Exchange, until: float) -> None:
        try:
            async with asyncio.timeout_at(until), self._slots:
                await self._ask(exchange)
            return
        except TimeoutError:
            cause = exchange.silence = f"timed out: no reply within {self._deadline:g} s"
        except NoReply as error:
            cause = exchange.silence = str(error)
        except Refusal as error:
            cause = str(error)
        exchange.take(failures(exchange.unanswered(), cause))

    async def _ask(self, exchange: _Exchange) -> None:
        """The questions that got a bad reply are asked once more, with what was wrong."""
        for _ in range(_TRIES):
            if not (questions := exchange.unanswered()):
                return
            if self._calls_left == 0:
                exchange.take(failures(questions, "the call budget is spent"))
                return
            if self._calls_left is not None:
                self._calls_left -= 1
            request, earlier = Request(questions), exchange.answers.get(questions[0].id)
            message = await asyncio.to_thread(request.message, earlier.reason if earlier else None)
            completion = await self._complete(message)
            exchange.tokens = Tokens.total([exchange.tokens, tokens_of(completion)])
            exchange.take(await asyncio.to_thread(_read, request, completion))

    async def _complete(self, message: str) -> Any:
        """A dialect is kept only once it has worked, so a refusal of one odd request changes nothing."""
        dialect = self._dialect
        while True:
            try:
                completion = await self._server.complete(dialect.body(message))
            except Refusal as refusal:
                self._breaker.heard()
                if (plainer := dialect.after(refusal.said)) is None:
                    raise
                dialect = plainer
            else:
                self._breaker.heard()
                self._dialect = dialect
                return completion


def _read(request: Request, completion: Any) -> list[Answer]:
    try:
        reply = reply_of(completion)
    except BadReply as error:
        return failures(request.questions, str(error))
    if str(reply.check).lower() != CHECK_WORD:
        return failures(request.questions, _LOST_START)
    return answers_to(request, reply.entries, "the reply has no answer with this question's id")


def _serve(loop: asyncio.AbstractEventLoop, server: Server) -> None:
    with asyncio.Runner(loop_factory=lambda: loop) as runner:
        loop.run_forever()
        runner.run(server.close())
