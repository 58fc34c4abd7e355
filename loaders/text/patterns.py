"""Named patterns over tokens: regular expressions whose atoms are tags.

    hold filler* {duration: TIME} (?! longer)

A lower-case tag is a row of the table of cues, and one in capitals is a sense (`senses.py`). `[a b]` is a
token with either tag, `[a b -c]` one that also lacks c, and `[^a b]` one with neither. `{name: …}` captures.
Each distinct set of tags is one character, so a pattern runs in the `re` engine.
"""

import re
import sys
from collections.abc import Iterable, Iterator
from functools import lru_cache
from typing import TYPE_CHECKING, Generic, TypeVar

from groundgraph.models.budget import checkpoint

if TYPE_CHECKING:
    from groundgraph.loaders.text.tokens import Words

_PIECE = re.compile(r"\(\?<?[=!]|\{\d*,?\d*\}|\{[a-z_]+:|\[[^\]]+\]|[A-Za-z_]+|\S")
_FIRST_SYMBOL = 0x100
_MAY_BE_SLOW = 100
"""In fewer tokens than this, no search takes long enough to look at the clock first."""
_MAY_BE_ABSENT = re.compile(r"[?*]|\{0?,\d*\}|\{0\}")
_TAG_SETS_KEPT = 4_096
_Meaning = TypeVar("_Meaning")
PATTERNS: dict[str, "Pattern"] = {}


class Pattern:
    """`example` is a text whose reading depends on this pattern; a test holds it to that."""

    def __init__(self, name: str, source: str, example: str) -> None:
        assert name not in PATTERNS, f"two patterns are named {name}"
        self.name, self.source, self.example = name, source, example
        self.needs = _needs(_PIECE.findall(source)[::-1])
        """It cannot match words that have no tag of one of these sets."""
        self._key = min(self.needs, key=len, default=frozenset[str]())
        PATTERNS[name] = self

    def search(self, words: "Words", start: int = 0, end: int = sys.maxsize) -> re.Match[str] | None:
        """The offsets of a match are places in `words.tokens`."""
        if words.tags.isdisjoint(self._key) and self._key:
            return None
        if len(words.code) >= _MAY_BE_SLOW:
            checkpoint()
        return words.alphabet[self].search(words.code, start, end)

    def match(self, words: "Words", start: int = 0, end: int = sys.maxsize) -> re.Match[str] | None:
        if words.tags.isdisjoint(self._key) and self._key:
            return None
        return words.alphabet[self].match(words.code, start, end)

    def finditer(self, words: "Words", start: int = 0, end: int = sys.maxsize) -> Iterator[re.Match[str]]:
        return words.alphabet[self].finditer(words.code, start, end)


def _needs(pieces: list[str]) -> list[frozenset[str]]:
    """Takes pieces from the end of the list, as far as the bracket that closes their group."""
    branches: list[list[frozenset[str]]] = [[]]
    while pieces and (piece := pieces.pop()) not in ")}":
        needs = []
        if piece == "|":
            branches.append([])
        elif piece[0] == "(" or piece[-1] == ":":
            inner = _needs(pieces)
            needs = [] if piece[-1] == "!" else inner
        elif piece[0].isalpha() or (piece[0] == "[" and piece[1] != "^"):
            needs = [frozenset(name for name in piece.strip("[]").split() if name[0] != "-")]
        if not (pieces and _MAY_BE_ABSENT.fullmatch(pieces[-1])):
            branches[-1] += needs
    if len(branches) == 1:
        return branches[0]
    return [frozenset[str]().union(*(min(needs, key=len) for needs in branches))] if all(branches) else []


class PatternTable(Generic[_Meaning]):
    """Patterns that are tried in order, each with what it means. Few of them fit any one sentence."""

    def __init__(self, rows: Iterable[tuple[_Meaning, Pattern]]) -> None:
        self.rows = list(rows)
        self._needed = frozenset(tag for _, pattern in self.rows for need in pattern.needs for tag in need)
        self._fitting = lru_cache(maxsize=_TAG_SETS_KEPT)(self._find_fitting)

    def fitting(self, words: "Words") -> list[tuple[_Meaning, Pattern]]:
        """The rows whose patterns could match somewhere in these words."""
        return self._fitting(self._needed & words.tags)

    def _find_fitting(self, tags: frozenset[str]) -> list[tuple[_Meaning, Pattern]]:
        return [row for row in self.rows if not any(map(tags.isdisjoint, row[1].needs))]


class Alphabet(dict[Pattern, re.Pattern[str]]):
    """One ontology's symbols, and each pattern compiled for them on first use."""

    def __init__(self) -> None:
        self.tags: dict[str, frozenset[str]] = {}
        self._symbols: dict[frozenset[str], str] = {}
        self._having: dict[str, set[str]] = {}
        self.this, self.name = self.symbol(frozenset({"THIS", "NAME"})), self.symbol(frozenset({"NAME"}))

    def symbol(self, tags: frozenset[str]) -> str:
        if tags not in self._symbols:
            symbol = self._symbols[tags] = chr(_FIRST_SYMBOL + len(self._symbols))
            self.tags[symbol] = tags
            for tag in tags:
                self._having.setdefault(tag, set()).add(symbol)
        return self._symbols[tags]

    def compile_all(self) -> None:
        """Or the next hundred passages would each stop for a pattern or two."""
        if len(self) < len(PATTERNS):
            for pattern in [one for one in PATTERNS.values() if one not in self]:
                self.__missing__(pattern)

    def __missing__(self, pattern: Pattern) -> re.Pattern[str]:
        compiled = self[pattern] = re.compile("".join(map(self._regex, _PIECE.findall(pattern.source))))
        return compiled

    def _regex(self, piece: str) -> str:
        if piece[0] == "{" and piece[-1] == ":":
            return f"(?P<{piece[1:-1]}>"
        if piece[0] != "[" and not piece[0].isalpha():
            return {"(": "(?:", "}": ")"}.get(piece, piece)
        names = piece.strip("[^]").split()
        symbols = self._with([name for name in names if name[0] != "-"])
        symbols -= self._with([name[1:] for name in names if name[0] == "-"])
        return f"[{'^' * piece.startswith('[^')}\0{''.join(sorted(symbols))}]"

    def _with(self, tags: list[str]) -> set[str]:
        return set[str]().union(*(self._having.get(tag, ()) for tag in tags))
