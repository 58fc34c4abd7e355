"""Who a token stands for, and what each role may do."""

import hmac
from collections.abc import Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any

from pydantic import BaseModel, ConfigDict, Field

from groundgraph.errors import InputError
from groundgraph.loaders.files import read_settings
from groundgraph.loaders.validation import reading

ROLES = {
    "check": {"check", "try"},
    "audit": {"audit", "read_runs"},
    "curate": {"try", "read_runs", "review", "publish"},
}
"""The rights that each role gives."""
_EVERY_RIGHT = frozenset().union(*ROLES.values())
_SHORTEST_TOKEN = 16

Tokens = Mapping[str, Mapping[str, Any]]
"""By the holder's name: a `token`, and its `roles`."""


@dataclass(frozen=True)
class Client:
    name: str | None
    rights: frozenset[str]


OWNER = Client(None, _EVERY_RIGHT)
"""Whoever reaches a service that has no token."""


class _Grant(BaseModel):
    model_config = ConfigDict(extra="forbid", str_strip_whitespace=True)

    token: str
    roles: list[str] = Field(min_length=1)


class Clients:
    """The one shared `token` has no person behind it, and so may not publish."""

    def __init__(self, token: str | None, named: Tokens | None) -> None:
        if token is not None and not token.strip():
            raise InputError("the token is blank; give one, or pass None to serve this machine without one")
        self._by_token = {token.encode(): Client(None, _EVERY_RIGHT - {"publish"})} if token else {}
        if named is not None and not (isinstance(named, Mapping) and named):
            raise InputError("it names nobody; give each name its token and roles")
        for name, given in (named or {}).items():
            with reading(str(name)):
                self._admit(str(name).strip(), _Grant.model_validate(given))

    def _admit(self, name: str, grant: _Grant) -> None:
        token = grant.token.encode()
        if not name:
            raise InputError("a name is blank; each change needs a person")
        if len(token) < _SHORTEST_TOKEN or not (grant.token.isascii() and grant.token.isprintable()):
            raise InputError(f"write {_SHORTEST_TOKEN} or more ASCII letters, digits or signs", key="token")
        if token in self._by_token:
            raise InputError("someone else has the same one; give each their own", key="token")
        if not set(grant.roles) <= ROLES.keys():
            raise InputError(f"choose from {', '.join(ROLES)}", key="roles")
        self._by_token[token] = Client(name, frozenset().union(*map(ROLES.__getitem__, grant.roles)))

    def __bool__(self) -> bool:
        return bool(self._by_token)

    def holder_of(self, offered: bytes) -> Client | None:
        found = [client for token, client in self._by_token.items() if hmac.compare_digest(offered, token)]
        return found[0] if found else None


def read_tokens(path: str | Path) -> Tokens:
    def checked(given: Any) -> Any:
        Clients(None, given or {})
        return given

    tokens: Tokens = read_settings(path, "list of tokens", checked)
    return tokens
