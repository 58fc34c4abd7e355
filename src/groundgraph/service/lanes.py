"""Bounds the work in hand, so that overload gives a quick refusal and leaves no backlog."""

import asyncio
import threading
import time
from collections.abc import Callable
from dataclasses import dataclass
from typing import TypeVar

import anyio
from fastapi import HTTPException, Request
from prometheus_client import Counter
from starlette.requests import ClientDisconnect

from groundgraph.errors import AbandonedError
from groundgraph.models.budget import abandonable
from groundgraph.models.limits import MAX_RUN_BYTES

Result = TypeVar("Result")
_LARGEST_BODIES_HELD = 16


@dataclass(frozen=True)
class Capacity:
    """How much of one kind of work the service takes on."""

    workers: int = 4
    queue: int = 64
    """Requests beyond the workers that may be waiting."""
    max_bytes: int = MAX_RUN_BYTES
    patience: float = 30
    """Seconds for a body to arrive, and again for a worker to come free."""


class Lane:
    """Each kind of work has a lane of its own, so that slow queries never hold up checks."""

    def __init__(self, capacity: Capacity, refused: Counter) -> None:
        self._capacity, self._refused = capacity, refused
        self._workers = anyio.Semaphore(capacity.workers)
        self._threads = anyio.CapacityLimiter(capacity.workers)
        self._admitted = self._bytes_held = 0
        self._last_turn = time.monotonic()

    def is_blocked(self) -> bool:
        """Whether a request would be refused: it has no place, or no worker has come free for too long."""
        is_stuck = not self._workers.value and time.monotonic() - self._last_turn > self._capacity.patience
        return is_stuck or self._is_full()

    def _is_full(self) -> bool:
        return self._admitted >= self._capacity.workers + self._capacity.queue

    async def run(self, request: Request, work: Callable[[bytes], Result]) -> Result:
        """Calls `work` with the request's body, on a thread. A refused request's body is never held."""
        if self._is_full():
            raise self._full()
        body = bytearray()
        try:
            # It takes a place only once it is whole, so that stalled uploads keep nobody out.
            await self._receive(request, body)
            return await self._in_its_place(request, lambda: work(bytes(body)))
        except (ClientDisconnect, AbandonedError):
            raise HTTPException(400, "the client went away") from None
        finally:
            self._bytes_held -= len(body)

    async def _in_its_place(self, request: Request, work: Callable[[], Result]) -> Result:
        if self._is_full():
            raise self._full()
        self._admitted += 1
        with abandonable() as abandoned:
            waiting = anyio.move_on_after(self._capacity.patience)
            watcher = asyncio.create_task(_when_client_leaves(request, abandoned.set, waiting.cancel))
            try:
                with waiting:
                    await self._workers.acquire()
                if waiting.cancelled_caught:
                    raise ClientDisconnect if abandoned.is_set() else self._full()
                return await self._on_a_worker(work, abandoned)
            finally:
                watcher.cancel()
                self._admitted -= 1

    async def _on_a_worker(self, work: Callable[[], Result], abandoned: threading.Event) -> Result:
        self._last_turn = time.monotonic()
        try:
            if abandoned.is_set():
                raise ClientDisconnect
            return await anyio.to_thread.run_sync(work, limiter=self._threads)
        finally:
            self._workers.release()

    async def _receive(self, request: Request, body: bytearray) -> None:
        self._check_size(int(request.headers.get("content-length", 0)))
        most_bytes = max(_LARGEST_BODIES_HELD, self._capacity.workers) * self._capacity.max_bytes
        try:
            with anyio.fail_after(self._capacity.patience):
                async for chunk in request.stream():
                    body += chunk
                    self._bytes_held += len(chunk)
                    self._check_size(len(body))
                    if self._bytes_held > most_bytes:
                        raise self._full()
        except TimeoutError:
            problem = f"the body took more than {self._capacity.patience:g} seconds to arrive"
            raise HTTPException(408, problem, {"Connection": "close"}) from None

    def _check_size(self, size: int) -> None:
        if size > self._capacity.max_bytes:
            raise HTTPException(
                413, f"the body is larger than the limit of {self._capacity.max_bytes:,} bytes"
            )

    def _full(self) -> HTTPException:
        self._refused.inc()
        return HTTPException(503, "the service is full, and did nothing with this request; try again shortly")


async def _when_client_leaves(request: Request, *reactions: Callable[[], None]) -> None:
    while (await request.receive())["type"] != "http.disconnect":
        pass
    for react in reactions:
        react()
