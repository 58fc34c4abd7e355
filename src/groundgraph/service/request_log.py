"""One line of JSON for each request. It holds no URL, body or run ID, which may all tell of a patient."""

import json
import logging
import os
import queue
import re
import threading
import time
import uuid
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from datetime import UTC, datetime
from http import HTTPMethod

from starlette.datastructures import Headers, MutableHeaders
from starlette.types import ASGIApp, Message, Receive, Scope, Send

_HEADER = "X-Request-ID"
_REQUEST_ID = re.compile(r"[\w.:=+/-]{1,128}", re.ASCII)
_LINES_HELD = 10_000
_SECONDS_TO_FLUSH = 2
_log = logging.getLogger("groundgraph.requests")


class RequestLog:
    """Echoes a request's ID, or gives it one. A route may add codes and counts in `request.state.logged`."""

    def __init__(self, app: ASGIApp) -> None:
        self._app = app

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)
        offered = Headers(scope=scope).get(_HEADER, "")
        request_id = offered if _REQUEST_ID.fullmatch(offered) else uuid.uuid4().hex
        logged: dict[str, object] = {}
        scope.setdefault("state", {})["logged"] = logged
        started, status = time.perf_counter(), None

        async def identified(message: Message) -> None:
            nonlocal status
            if message["type"] == "http.response.start":
                status = message["status"]
                MutableHeaders(scope=message)[_HEADER] = request_id
            await send(message)

        try:
            await self._app(scope, receive, identified)
        finally:
            line = {
                "time": datetime.now(UTC).isoformat(timespec="milliseconds"),
                "request_id": request_id,
                "method": scope["method"] if scope["method"] in HTTPMethod.__members__ else None,
                "route": getattr(scope.get("route"), "path", None),
                "status": status,
                "ms": round((time.perf_counter() - started) * 1000, 1),
            }
            _log.info("%s", json.dumps(line | logged))


class _Queued(logging.Handler):
    def __init__(self) -> None:
        super().__init__()
        self.lines: queue.Queue[str | None] = queue.Queue(_LINES_HELD)

    def emit(self, record: logging.LogRecord) -> None:
        with suppress(queue.Full):
            self.lines.put_nowait(record.getMessage())


@contextmanager
def logging_to(descriptor: int) -> Iterator[None]:
    """Writes the lines on a thread. A pipe that nobody reads loses lines, and stalls no request."""
    handler = _Queued()

    def write() -> None:
        for line in iter(handler.lines.get, None):
            with suppress(OSError):
                os.write(descriptor, f"{line}\n".encode())

    writer = threading.Thread(target=write, name="request-log", daemon=True)
    writer.start()
    _log.setLevel(logging.INFO)
    _log.addHandler(handler)
    try:
        yield
    finally:
        _log.removeHandler(handler)
        with suppress(queue.Full):
            handler.lines.put(None, timeout=_SECONDS_TO_FLUSH)
        writer.join(_SECONDS_TO_FLUSH)
