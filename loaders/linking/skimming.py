"""Tells, without reading it, that a passage which is not cited cannot name an exercise."""

import re
from collections.abc import Callable
from functools import cache

from groundgraph.loaders.frames.names import Name, Names
from groundgraph.ontology.spelling import fold

Traces = dict[str, list[list[str]]]
"""For each phrase of a term, the strings that any text with it must hold: the longest, then the others."""
_SPACE = re.compile(r"[\s*_-]+")


def squeezed(text: str) -> str:
    return _SPACE.sub("", fold(text))


class Skimmer:
    def __init__(self, names: Names) -> None:
        self._names = names
        self._traces = cache(self._find_traces)

    def glance(self, text: str) -> "Glance":
        return Glance(squeezed(text), self._traces)

    def may_name(self, name: Name, glance: "Glance") -> bool:
        """Whether it has the action or a class of it under some alias, or else every part of the name."""
        has = glance.__getitem__
        if any(map(has, self._names.ontology.broader.get(name.action, ()))):
            return True
        return any(all(map(has, form)) for form in self._names.forms(name) if form)

    def _find_traces(self, term: str) -> Traces:
        traces: Traces = {}
        for key in self._names.ontology.keys.get(term, ()):
            *others, longest = sorted(map(_root, key), key=len) if key[0].isascii() else ["".join(key)]
            traces.setdefault(longest, []).append(others)
        return traces


class Glance(dict[str, bool]):
    """Whether one text may have a term, looked for when it is first asked."""

    def __init__(self, text: str, traces: Callable[[str], Traces]) -> None:
        self._text, self._traces = text, traces

    def __missing__(self, term: str) -> bool:
        found = self[term] = _root(term[5:]) in self._text if term.startswith("word:") else self._has(term)
        return found

    def _has(self, term: str) -> bool:
        text = self._text
        for longest, phrases in self._traces(term).items():
            if longest in text and any(all(other in text for other in others) for others in phrases):
                return True
        return False


def _root(stem: str) -> str:
    """A stem may end in a letter that its inflections lack: slide and sliding, carry and carries."""
    return stem[:-1] if stem[-1:] in "ey" and len(stem) > 3 else stem
