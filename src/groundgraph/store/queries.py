"""The shipped audit queries, and the binding of parameters in any query."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from datetime import date, datetime
from decimal import Decimal
from difflib import get_close_matches
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Any

import pyoxigraph as ox

from groundgraph.errors import QueryError
from groundgraph.kg.vocabulary import PREFIXES
from groundgraph.models.dates import to_moment

_NAME = re.compile(r"[\w-]+")
_DECLARATION = re.compile(r'^# @param (\w+) (\w+)(?: = "([^"]*)")?: (.*)$', re.MULTILINE)
# Strings, IRIs, comments and escaped characters are matched only to be stepped over. A string that is
# never closed takes the rest of the text, so that the search stays linear.
_STRINGS = "|".join(rf"{q * 3}(?:\\.?|[^\\])*?(?:{q * 3}|\Z)|{q}(?:\\.?|[^{q}\\])*{q}?" for q in "\"'")
TOKEN = re.compile(_STRINGS + r'|<[^<>"{}|^`\\\s]*>|#[^\r\n]*|\\.|[{}]|[?$]\w+', re.DOTALL)


def _typed(text: str, datatype: str) -> ox.Literal:
    return ox.Literal(text, datatype=ox.NamedNode(PREFIXES["xsd"] + datatype))


_TERMS: dict[str, Any] = {
    "text": lambda value: ox.Literal(str(value)),
    "number": lambda value: _typed(f"{Decimal(str(value)).quantize(Decimal('1e-9')):f}", "decimal"),
    "date": lambda value: _typed(to_moment(value).date().isoformat(), "date"),
    "moment": lambda value: _typed(to_moment(value).isoformat(), "dateTime"),
    "iri": ox.NamedNode,
}


@dataclass(frozen=True)
class Param:
    name: str
    type: str
    summary: str
    default: str | None = None
    """None if it is required."""


@dataclass(frozen=True)
class Query:
    name: str
    summary: str
    text: str
    params: tuple[Param, ...]

    @classmethod
    def parse(cls, text: str, name: str = "the query") -> "Query":
        """The opening comment is its summary; `# @param NAME TYPE [= "DEFAULT"]: ...` is a parameter."""
        params = tuple(
            Param(found[1], found[2], found[4].strip(), found[3]) for found in _DECLARATION.finditer(text)
        )
        for param in params:
            if param.type not in _TERMS:
                raise QueryError(f"unknown type {param.type!r}; use {', '.join(_TERMS)}", key=param.name)
        opening = re.match(r"(?:#(?! @param).*\n)*", text)
        summary = " ".join(line.lstrip("# ") for line in (opening[0] if opening else "").splitlines())
        return cls(name, summary, text, params)

    def bound(self, values: Mapping[str, object]) -> str:
        """The query with each value in it as one RDF term, which nothing in the value can break out of."""
        declared = {param.name: param for param in self.params}
        used = {token[1:] for token in TOKEN.findall(self.text) if token[0] in "?$"}
        known = declared or used
        for name in values:
            if name not in known:
                raise QueryError(f"{self.name} has no parameter {name!r}{_choices(name, known)}")
        terms = {}
        for name in dict.fromkeys([*declared, *values]):
            param = declared.get(name)
            value = values.get(name, param and param.default)
            if value is None:
                raise QueryError(
                    f"{self.name} needs a value for {name}" + (f": {param.summary}" if param else "")
                )
            terms[name] = _spelled(name, value, param)
        return _substituted(self.text, terms)


def _choices(name: str, known: Any) -> str:
    close = get_close_matches(name, known, n=1)
    return f"; did you mean {close[0]!r}?" if close else f"; there are: {', '.join(sorted(known)) or 'none'}"


def _spelled(name: str, value: object, param: Param | None) -> str:
    try:
        if param:
            return str(_TERMS[param.type](value))
        if isinstance(value, ox.NamedNode | ox.Literal):
            return str(value)
        if isinstance(value, date):
            return str(_TERMS["moment" if isinstance(value, datetime) else "date"](value))
        return str(ox.Literal(value if isinstance(value, bool | int | float) else str(value)))
    except (ValueError, ArithmeticError, TypeError) as error:
        problem = f"{value!r} is not a number" if isinstance(error, ArithmeticError) else str(error)
        raise QueryError(problem, key=name) from None


def _substituted(text: str, terms: Mapping[str, str]) -> str:
    """Inside braces a variable gives way to its term. One used outside, as in SELECT, is bound by VALUES."""
    pieces: list[str] = []
    outside: dict[str, str] = {}
    depth = end = opening = 0
    for found in TOKEN.finditer(text) if terms else ():
        token, name = found[0], found[0][1:]
        pieces += [text[end : found.start()], token]
        end = found.end()
        depth += (token == "{") - (token == "}")
        if token == "{" and depth == 1 and not opening:
            opening = len(pieces)
        elif token[0] in "?$" and name in terms:
            if depth:
                pieces[-1] = f" {terms[name]} "
            else:
                outside[name] = f" VALUES ?{name} {{ {terms[name]} }} "
    pieces[opening:opening] = outside.values()
    return "".join(pieces) + text[end:]


@cache
def shipped_queries() -> dict[str, Query]:
    found = {
        file.name.removesuffix(".rq"): file
        for file in (files("groundgraph.kg") / "queries").iterdir()
        if file.name.endswith(".rq")
    }
    return {name: Query.parse(file.read_text("utf-8"), name) for name, file in sorted(found.items())}


def resolve(query: str | Path) -> Query:
    """A shipped query by its name, SPARQL text, or a file. Text is never taken for the name of a file."""
    if isinstance(query, Path):
        try:
            return Query.parse(query.read_text("utf-8-sig"), query.name)
        except (OSError, UnicodeError) as error:
            raise QueryError(f"cannot be read as UTF-8 text: {error}", file=str(query)) from None
    if not _NAME.fullmatch(query.strip()):
        return Query.parse(query)
    name, shipped = query.strip().lower().replace("-", "_"), shipped_queries()
    if name not in shipped:
        raise QueryError(f"there is no query named {query!r}{_choices(name, shipped)}")
    return shipped[name]
