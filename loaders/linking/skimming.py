"""Tells, without reading it, that a passage which is not cited cannot name an exercise."""

import re
from functools import cache

from groundgraph.loaders.frames.names import Name, Names
from groundgraph.ontology.spelling import fold

_SPACE = re.compile(r"[\s*_-]+")


def glance(text: str) -> str:
    return _SPACE.sub("", fold(text))


class Skimmer:
    def __init__(self, names: Names) -> None:
        self._names = names
        self._traces = cache(self._find_traces)

    def may_name(self, name: Name, glanced: str) -> bool:
        """Whether it has the action or a class of it under some alias, or else every part of the name."""
        broader = self._names.ontology.broader
        if any(self._has(action, glanced) for action in broader.get(name.action, ())):
            return True
        return any(all(self._has(term, glanced) for term in form) for form in self._names.forms(name))

    def _has(self, term: str, glanced: str) -> bool:
        if term.startswith("word:"):
            return _root(term[5:]) in glanced
        for first, others in self._traces(term):
            if first in glanced and all(other in glanced for other in others):
                return True
        return False

    def _find_traces(self, term: str) -> list[tuple[str, list[str]]]:
        """For each phrase of a term, the strings that any text with that phrase must hold."""
        keys = self._names.ontology.keys.get(term, ())
        traces = [sorted(map(_root, key), key=len) if key[0].isascii() else ["".join(key)] for key in keys]
        return [(trace[-1], trace[:-1]) for trace in traces]


def _root(stem: str) -> str:
    """A stem may end in a letter that its inflections lack: slide and sliding, carry and carries."""
    return stem[:-1] if stem[-1:] in "ey" and len(stem) > 3 else stem
