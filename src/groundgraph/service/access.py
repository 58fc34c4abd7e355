"""Who may reach the service: this machine or the holder of its token, and never another origin's page."""

import base64
import hmac
import ipaddress
import os
import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from groundgraph.service.problems import refusal

_HOST = re.compile(r"(?:\[([^\]]+)\]|([^:]+))(?::\d+)?")
_PROTECTIONS = {
    "Content-Security-Policy": (
        "default-src 'self'; img-src 'self' data:; base-uri 'none'; "
        "form-action 'none'; frame-ancestors 'none'"
    ),
    "Cross-Origin-Opener-Policy": "same-origin",
    "Cross-Origin-Resource-Policy": "same-origin",
    "X-Content-Type-Options": "nosniff",
    "Referrer-Policy": "same-origin",
    "Cache-Control": "no-store",
}


def is_loopback(host: str) -> bool:
    """No name is looked up: whoever owns a name can point it at this machine."""
    try:
        return ipaddress.ip_address(host).is_loopback
    except ValueError:
        return host.lower() == "localhost"


class AccessGuard:
    """The token travels in a header, never a cookie, so a browser does not send it unasked."""

    def __init__(self, app: ASGIApp, token: str | None, has_store: bool) -> None:
        self._app, self._token, self._has_store = app, token, has_store

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def protected(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_PROTECTIONS)
            await send(message)

        return await (self._refusal(scope) or self._app)(scope, receive, protected)

    def _refusal(self, scope: Scope) -> Response | None:
        headers, path = Headers(scope=scope), scope["path"]
        if self._token:
            is_admitted = hmac.compare_digest(_offered_token(headers), self._token.encode())
        else:
            is_admitted = not self._has_store or _is_own_user(scope)
        scope.setdefault("state", {})["is_admitted"] = is_admitted
        # A link from another site may open the workbench's empty shell.
        followed_link = path == "/" and headers.get("sec-fetch-mode") == "navigate"
        if _from_another_origin(headers) and not followed_link:
            return refusal(403, "a page from another origin may not use this service")
        if not self._token and not _is_local(scope, headers):
            return refusal(
                403, "without a token the service answers only this machine, at localhost or its IP"
            )
        holds_no_data = path in ("/", "/healthz", "/workbench/words") or path.startswith("/static/")
        if holds_no_data or is_admitted:
            return None
        if not self._token:
            return refusal(
                403,
                "without a token the service answers only the user who started it, and cannot tell that "
                "you are that user; start it with GROUNDGRAPH_TOKEN set, and send that token",
            )
        challenge = {"WWW-Authenticate": "Bearer"}
        return refusal(401, "send the service's token as 'Authorization: Bearer TOKEN'", headers=challenge)


def _is_local(scope: Scope, headers: Headers) -> bool:
    """After DNS rebinding, a foreign page is its own origin here, but still sends its own Host."""
    host, client = _HOST.fullmatch(headers.get("host", "")), scope.get("client")
    return host is not None and is_loopback(host[1] or host[2]) and (not client or is_loopback(client[0]))


def _is_own_user(scope: Scope) -> bool:
    """Only our own server gives `peer_user`. A program that embeds the application chooses who reaches it."""
    peer_user = scope.get("state", {}).get("peer_user")
    return peer_user is None or peer_user() in (0, os.geteuid())


def _from_another_origin(headers: Headers) -> bool:
    # Browsers send Sec-Fetch-Site only to loopback and HTTPS, and it stays true behind a proxy.
    if site := headers.get("sec-fetch-site"):
        return site not in ("same-origin", "none")
    origin = headers.get("origin")
    return origin is not None and origin.partition("://")[2].lower() != headers.get("host", "").lower()


def _offered_token(headers: Headers) -> bytes:
    """Many SPARQL clients know only Basic, so the token is also taken as its password."""
    scheme, _, credentials = headers.get("authorization", "").partition(" ")
    if scheme.lower() == "basic":
        try:
            return base64.b64decode(credentials).partition(b":")[2]
        except ValueError:
            return b""
    return credentials.strip().encode("latin-1") if scheme.lower() == "bearer" else b""
