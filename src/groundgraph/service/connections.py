"""Closes connections that hold a file and do nothing. Uvicorn times only the pause between two requests."""

import asyncio
import resource
import time
from functools import cache
from typing import cast

from uvicorn.protocols.http.h11_impl import H11Protocol

from groundgraph.service.peers import peer_user

PATIENCE_SECONDS = 10.0
_MOST_CONNECTIONS = 4_096


def most_connections() -> int:
    """Half of the files that the process may open; the store and the judge need some too."""
    files, _ = resource.getrlimit(resource.RLIMIT_NOFILE)
    return _MOST_CONNECTIONS if files == resource.RLIM_INFINITY else min(files // 2, _MOST_CONNECTIONS)


class Connection(H11Protocol):
    _timer: asyncio.TimerHandle | None = None
    _heard_at = 0.0

    def connection_made(self, transport: asyncio.Transport) -> None:  # type: ignore[override]
        super().connection_made(transport)
        # Each request's state is a copy of this. The user is looked up once, if the guard asks.
        ends = transport.get_extra_info("peername"), transport.get_extra_info("sockname")
        self.app_state = {**self.app_state, "peer_user": cache(lambda: peer_user(*ends))}
        self._heard_at = time.monotonic()
        self._watch()
        if len(self.connections) > most_connections():
            idle = (one for one in cast(set[Connection], self.connections) if one._awaits_its_client())
            quietest = min(idle, key=lambda one: one._heard_at)
            self.connections.discard(quietest)
            quietest.transport.abort()

    def data_received(self, data: bytes) -> None:
        self._heard_at = time.monotonic()
        super().data_received(data)

    def on_response_complete(self) -> None:
        self._watch()
        super().on_response_complete()  # type: ignore[no-untyped-call, unused-ignore]

    def connection_lost(self, exc: Exception | None) -> None:
        super().connection_lost(exc)
        if self._timer:
            self._timer.cancel()

    def _has_a_request(self) -> bool:
        return self.cycle is not None and not self.cycle.response_complete

    def _awaits_its_client(self) -> bool:
        return not self._has_a_request() or self.cycle.more_body

    def _watch(self) -> None:
        if self._timer:
            self._timer.cancel()
        unsent = self.transport.get_write_buffer_size()
        self._timer = self.loop.call_later(PATIENCE_SECONDS, self._close_if_stalled, unsent)

    def _close_if_stalled(self, unsent_before: int) -> None:
        """Stalled: it has sent no whole request head, or taken none of its reply. Lanes time the bodies."""
        unsent = self.transport.get_write_buffer_size()
        if unsent == unsent_before and (unsent or not self._has_a_request()):
            self.transport.abort()
        else:
            self._watch()
