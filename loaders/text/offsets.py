"""Text that has been rewritten, and still knows where each character came from."""

import re
from bisect import bisect_right
from collections.abc import Callable, Iterable

Span = tuple[int, int]
Edit = tuple[int, int, str]
"""Replaces a span. Edits come in order, and do not overlap."""


class Rewritten:
    def __init__(self, text: str) -> None:
        self.text = text
        # For each round of edits: where the replacements start, and their (new end, old start, old end).
        self._rounds: list[tuple[list[int], list[tuple[int, int, int]]]] = []

    def edit(self, edits: Iterable[Edit]) -> None:
        pieces, starts, places = [], [], []
        old = new = 0
        for start, end, replacement in edits:
            pieces += [self.text[old:start], replacement]
            starts.append(new + start - old)
            old, new = end, starts[-1] + len(replacement)
            places.append((new, start, end))
        if starts:
            self.text = "".join([*pieces, self.text[old:]])
            self._rounds.append((starts, places))

    def substitute(self, pattern: re.Pattern[str], replacement: str | Callable[[re.Match[str]], str]) -> None:
        if first := pattern.search(self.text):
            self.edit(
                (*found.span(), replacement if isinstance(replacement, str) else replacement(found))
                for found in pattern.finditer(self.text, first.start())
            )

    def original(self, start: int, end: int) -> Span:
        """The span of the text as given that became this one."""
        for starts, places in reversed(self._rounds):
            start, end = _source(start, starts, places)[0], _source(end - 1, starts, places)[1]
        return start, end


def _source(at: int, starts: list[int], places: list[tuple[int, int, int]]) -> Span:
    index = bisect_right(starts, at) - 1
    if index < 0:
        return at, at + 1
    new_end, old_start, old_end = places[index]
    if at < new_end:
        return old_start, old_end
    return old_end + at - new_end, old_end + at - new_end + 1
