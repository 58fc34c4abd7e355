"""Who may reach the service: this machine or a token's holder, and never another origin's page."""

import base64
import ipaddress
import os
import re

from starlette.datastructures import Headers, MutableHeaders
from starlette.responses import Response
from starlette.types import ASGIApp, Message, Receive, Scope, Send

from groundgraph.service.clients import OWNER, ROLES, Client, Clients
from groundgraph.service.problems import refusal

_HOST = re.compile(r"(?:\[([^\]]+)\]|([^:]+))(?::\d+)?")
_OPEN = re.compile(r"/|/healthz|/workbench/words|/static/.*")
"""These hold no data."""
# The right that a path needs, by the first pattern that fits it; None for any client's.
_NEEDS = (
    (r"/metrics|/openapi\.json|/workbench/setup", None),
    (r"/v1/(check|repair)", "check"),
    (r"/sparql|/workbench/audit", "audit"),
    (r"/workbench/(try|repair)", "try"),
    (r"/v1/knowledge/rulings/preview", "review"),
    # The routes that change the knowledge base share these paths, and ask for "publish" themselves.
    (r"/workbench/(runs?|sheet)|/v1/knowledge/.*", "read_runs"),
    (r"/workbench/publish", "publish"),
    (r".*", "review"),
)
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

    def __init__(self, app: ASGIApp, clients: Clients, has_store: bool) -> None:
        self._app, self._clients, self._has_store = app, clients, has_store

    async def __call__(self, scope: Scope, receive: Receive, send: Send) -> None:
        if scope["type"] != "http":
            return await self._app(scope, receive, send)

        async def protected(message: Message) -> None:
            if message["type"] == "http.response.start":
                MutableHeaders(scope=message).update(_PROTECTIONS)
            await send(message)

        return await (self._refusal(scope) or self._app)(scope, receive, protected)

    def _refusal(self, scope: Scope) -> Response | None:
        headers, path = Headers(scope=scope), scope["path"].removeprefix(scope.get("root_path", ""))
        if self._clients:
            client = self._clients.holder_of(_offered_token(headers))
        else:
            client = OWNER if not self._has_store or _is_own_user(scope) else None
        scope.setdefault("state", {})["client"] = client
        # A link from another site may open the workbench's empty shell.
        followed_link = path == "/" and headers.get("sec-fetch-mode") == "navigate"
        if _from_another_origin(headers) and not followed_link:
            return refusal(403, "a page from another origin may not use this service")
        if not self._clients and not _is_local(scope, headers):
            return refusal(
                403, "without a token the service answers only this machine, at localhost or its IP"
            )
        if _OPEN.fullmatch(path):
            return None
        if client:
            return _lacking(client, path)
        if not self._clients:
            return refusal(
                403,
                "without a token the service answers only the user who started it, and cannot tell that "
                "you are that user; start it with GROUNDGRAPH_TOKEN set, and send that token",
            )
        challenge = {"WWW-Authenticate": "Bearer"}
        return refusal(401, "send the service's token as 'Authorization: Bearer TOKEN'", headers=challenge)


def _lacking(client: Client, path: str) -> Response | None:
    right = next(right for pattern, right in _NEEDS if re.fullmatch(pattern, path, re.DOTALL))
    if right is None or right in client.rights:
        return None
    roles = " or ".join(role for role, rights in ROLES.items() if right in rights)
    return refusal(403, f"this needs a named token with the role {roles}")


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
