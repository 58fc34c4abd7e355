"""What a query needs of an index, told from its tokens."""

import re
from collections.abc import Iterator
from itertools import pairwise

from groundgraph.kg.vocabulary import PREFIXES
from groundgraph.store.queries import TOKEN

_ANY_TOKEN = re.compile(TOKEN.pattern + r"|[\w:%-]+(?:\.[\w:%-]+)*|\S", re.DOTALL)
_TYPE = PREFIXES["rdf"] + "type"
_LISTS_VARIABLES = ("SELECT", "BY", "VALUES")
_SEES_EVERYTHING = ("GRAPH", "DESCRIBE", "BASE")
# Over the letters of `_letter`.
_OPEN_PREDICATE = re.compile(
    r"""[;\[]v                        # a variable where a predicate must come
      | (?:[vnt"\]]|>>)v[vnt"\[(<+-]  # a variable between a subject and an object
      | !\(?\^?[nt)]                  # any property but these
      | t(?!n[^,])                    # a type that is not one named class
      | \\                            # a name with an escape in it""",
    re.VERBOSE,
)


def names_in(query: str) -> set[str] | None:
    """The IRIs that a query names. None if it may match a property or class that it does not, or a graph."""
    tokens = list(_expanded(query))
    if any(token.upper() in _SEES_EVERYTHING for token in tokens):
        return None
    if _OPEN_PREDICATE.search("".join(map(_letter, _without_lists(tokens)))):
        return None
    return {token[1:-1] for token in tokens if _letter(token) == "n"}


def _expanded(query: str) -> Iterator[str]:
    """The tokens, less comments, with each name as a whole IRI."""
    prefixes = dict(PREFIXES)
    tokens = [token for token in _ANY_TOKEN.findall(query) if token[0] != "#"]
    for before, (token, after) in zip(["", *tokens], pairwise([*tokens, ""]), strict=False):
        prefix, colon, local = token.partition(":")
        if before.upper() == "PREFIX":
            prefixes[prefix] = after[1:-1]
        elif colon and token[0] not in "<\"'":
            yield f"<{prefixes.get(prefix, '')}{local}>"
        else:
            yield f"<{_TYPE}>" if token == "a" else token


def _without_lists(tokens: list[str]) -> Iterator[str]:
    """Leaves out the variables after SELECT, GROUP BY and the like, which may look like a triple."""
    listing = False
    for token in tokens:
        listing = token.upper() in _LISTS_VARIABLES or (listing and token not in "{}")
        yield " " if listing else token


def _letter(token: str) -> str:
    """`v` a variable, `t` rdf:type, `n` another name, `"` a literal, `k` a keyword; a sign is itself."""
    if len(token) > 1 and token[0] in "?$":
        return "v"
    if len(token) > 1 and token[0] == "<":
        return "t" if token[1:-1] == _TYPE else "n"
    if token[0] in "\"'0123456789" or token.lower() in ("true", "false"):
        return '"'
    return "k" if token[0].isalpha() else token[0]
