"""Named patterns over tokens: regular expressions whose atoms are tags.

    hold filler* {duration: TIME} (?! longer)

A lower-case tag is a row of the table of cues, and one in capitals is a sense (`senses.py`). `[a b]` is a
token with either tag, `[a b -c]` one that also lacks c, and `[^a b]` one with neither. `{name: …}` captures.
Each distinct set of tags is one character, so a pattern runs in the `re` engine.
"""

import re
from collections.abc import Iterator
from typing import TYPE_CHECKING

from groundgraph.models.budget import checkpoint

if TYPE_CHECKING:
    from groundgraph.loaders.text.tokens import Words

_PIECE = re.compile(r"\(\?<?[=!]|\{\d*,?\d*\}|\{[a-z_]+:|\[[^\]]+\]|[A-Za-z_]+|\S")
_FIRST_SYMBOL = 0x100
PATTERNS: dict[str, "Pattern"] = {}


class Pattern:
    """`example` is a text whose reading depends on this pattern; a test holds it to that."""

    def __init__(self, name: str, source: str, example: str) -> None:
        assert name not in PATTERNS, f"two patterns are named {name}"
        self.name, self.source, self.example = name, source, example
        PATTERNS[name] = self

    def search(self, words: "Words", start: int = 0, end: int | None = None) -> re.Match[str] | None:
        """The offsets of a match are places in `words.tokens`."""
        checkpoint()
        return words.alphabet[self].search(words.code, start, len(words.code) if end is None else end)

    def match(self, words: "Words", start: int = 0, end: int | None = None) -> re.Match[str] | None:
        return words.alphabet[self].match(words.code, start, len(words.code) if end is None else end)

    def finditer(self, words: "Words") -> Iterator[re.Match[str]]:
        return words.alphabet[self].finditer(words.code)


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
