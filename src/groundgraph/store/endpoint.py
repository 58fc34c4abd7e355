"""The SPARQL 1.1 protocol, as a client."""

import os
import random
import time
from base64 import b64encode
from collections.abc import Sequence
from contextlib import suppress
from http.client import HTTPConnection, HTTPException, HTTPSConnection
from typing import NamedTuple
from urllib.parse import SplitResult, unquote, urlencode, urlsplit

from groundgraph.errors import InputError, QueryError, StoreError
from groundgraph.store.sandbox import Limits, Request

TOKEN_VARIABLE = "GROUNDGRAPH_STORE_TOKEN"

_RETRIES = 8
_OWN_LIMITS = Limits(seconds=120, max_bytes=1 << 40)
_TABLE, _TRIPLES = "application/sparql-results+json", "application/n-triples, text/plain;q=0.9"
# Virtuoso cuts an answer at its limit of rows or of time, and says so only here.
_CUT_SHORT = ("X-SPARQL-MaxRows", "X-SQL-State")
# Oxigraph's switch. Other servers are configured for it, and ignore a parameter that they do not know.
_UNION = [("union-default-graph", "")]


class _DeadlockError(StoreError):
    """Virtuoso undid a request to let another through. Its status is 200 all the same."""


class _Message(NamedTuple):
    media_type: str
    data: bytes
    accept: str = _TABLE


def _form(fields: Sequence[tuple[str, str]]) -> _Message:
    return _Message("application/x-www-form-urlencoded", urlencode(fields).encode())


class Endpoint:
    """`URL` stands for `URL/query` and `URL/update`; `QUERY_URL,UPDATE_URL` names both."""

    def __init__(self, url: str) -> None:
        given = [part.strip() for part in url.split(",http")]
        base = given[0].rstrip("/").removesuffix("/query")
        urls = [given[0], f"http{given[1]}"] if len(given) > 1 else [f"{base}/query", f"{base}/update"]
        try:
            self._query, self._update = map(urlsplit, urls)
            if not all(part.hostname and part.port != 0 for part in (self._query, self._update)):
                raise ValueError("it names no host")
        except ValueError:
            raise InputError("the store's URL cannot be read; write it like http://localhost:7878") from None
        self.name = f"{self._query.scheme}://{self._query.netloc.rpartition('@')[2]}{self._query.path}"
        """For messages: it has no password in it."""

    def query(self, text: str) -> bytes:
        return self._own(self._query, _form([("query", text), *_UNION]))

    def update(self, text: str) -> None:
        """Sent as it is: servers limit the size of a form, and Fuseki's limit is less than a large run."""
        self._own(self._update, _Message("application/sparql-update", text.encode()))

    def audit(self, text: str, request: Request, *, graph: bool) -> bytes:
        dataset = [("default-graph-uri", name) for name in request.default_graphs]
        dataset += [("named-graph-uri", name) for name in request.named_graphs]
        form = _form([("query", text), *(dataset or _UNION)])
        return self._post(self._query, form._replace(accept=_TRIPLES) if graph else form, request.limits)

    def _own(self, url: SplitResult, message: _Message) -> bytes:
        """The ledger's own requests change nothing when repeated, so one that met another is sent again."""
        try:
            for attempt in range(_RETRIES):
                with suppress(_DeadlockError):
                    return self._post(url, message, _OWN_LIMITS)
                time.sleep(random.uniform(0, 0.05 * attempt))
            return self._post(url, message, _OWN_LIMITS)
        except QueryError as error:
            raise StoreError(f"cannot use the store at {self.name}: {error}") from None

    def _post(self, url: SplitResult, message: _Message, limits: Limits) -> bytes:
        """Follows no redirect and no proxy: health data goes only where it was told to."""
        deadline = time.monotonic() + limits.seconds
        connect = HTTPSConnection if url.scheme == "https" else HTTPConnection
        connection = connect(url.hostname or "", url.port, timeout=limits.seconds)
        headers = {"Content-Type": message.media_type, "Accept": message.accept, **_login(url)}
        data = bytearray()
        try:
            connection.request("POST", f"{url.path}?{url.query}".rstrip("?"), message.data, headers)
            socket = connection.sock
            with connection.getresponse() as reply:
                while not reply.isclosed() and len(data) <= limits.max_bytes:
                    socket.settimeout(max(deadline - time.monotonic(), 1e-6))
                    if not (chunk := reply.read1(1 << 16)):
                        break
                    data += chunk
                    if time.monotonic() > deadline:
                        raise TimeoutError
        except TimeoutError:
            raise limits.too_slow() from None
        except (OSError, HTTPException) as error:
            raise StoreError(f"cannot reach the store at {self.name}: {error}") from None
        finally:
            connection.close()
        if "deadlock" in (said := reply.getheader("X-SQL-Message", "")):
            raise _DeadlockError(f"{self.name} answered: {said}")
        if not 200 <= reply.status < 300:
            problem = f"{self.name} answered {reply.status}: {data[:300].decode(errors='replace')}"
            raise QueryError(problem) if reply.status == 400 else StoreError(problem)
        if len(data) > limits.max_bytes:
            raise limits.too_large()
        if any(map(reply.getheader, _CUT_SHORT)):
            raise StoreError(f"{self.name} gave only part of its answer; raise its limits of rows and time")
        if reply.length:
            raise StoreError(f"{self.name} broke off its answer")
        return bytes(data)


def _login(url: SplitResult) -> dict[str, str]:
    if url.username:
        secret = f"{unquote(url.username)}:{unquote(url.password or '')}"
        return {"Authorization": f"Basic {b64encode(secret.encode()).decode()}"}
    token = os.environ.get(TOKEN_VARIABLE, "").strip()
    return {"Authorization": f"Bearer {token}"} if token else {}
