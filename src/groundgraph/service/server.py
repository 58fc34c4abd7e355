"""Listens, and serves the application."""

import socket

import uvicorn
from starlette.types import ASGIApp

from groundgraph.errors import GroundgraphError, InputError
from groundgraph.service.access import is_loopback
from groundgraph.service.connections import Connection

_SECONDS_TO_FINISH = 60
# A query sent by GET travels in the request line.
_MAX_HEAD_BYTES = 256 << 10
_BACKLOG = 2048
_ACCEPTED_AT_ONCE = 8


def listen(host: str, port: int, has_token: bool) -> socket.socket:
    if not has_token and not is_loopback(host):
        raise InputError(f"other machines can reach {host!r}, so it needs a token; set GROUNDGRAPH_TOKEN")
    try:
        family = socket.AF_INET6 if ":" in host else socket.AF_INET
        listener = socket.create_server((host, port), family=family, backlog=_BACKLOG)
    except (OSError, OverflowError) as error:
        raise GroundgraphError(f"cannot listen on {host} port {port}: {error}") from None
    # Connections inherit this. Without it, each reply on a kept connection waits for a delayed ACK.
    listener.setsockopt(socket.IPPROTO_TCP, socket.TCP_NODELAY, 1)
    return listener


def address_of(listener: socket.socket) -> str:
    host, port = listener.getsockname()[:2]
    return f"http://[{host}]:{port}" if ":" in host else f"http://{host}:{port}"


class _Server(uvicorn.Server):
    async def startup(self, sockets: list[socket.socket] | None = None) -> None:
        """asyncio accepts a whole backlog at once, and would use up the files before any is closed."""
        await super().startup(sockets)
        for listener in sockets or ():
            listener.listen(_BACKLOG)


def server_for(app: ASGIApp) -> uvicorn.Server:
    """`.run([listener])` serves until SIGINT or SIGTERM, then finishes the requests in hand."""
    config = uvicorn.Config(
        app,
        http=Connection,
        loop="asyncio",
        backlog=_ACCEPTED_AT_ONCE,
        ws="none",
        h11_max_incomplete_event_size=_MAX_HEAD_BYTES,
        # URLs hold queries and run IDs, which may say whom a run was for.
        access_log=False,
        log_level="warning",
        server_header=False,
        timeout_graceful_shutdown=_SECONDS_TO_FINISH,
    )
    return _Server(config)
