"""Works out which headings each sentence of an answer stands under."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from dataclasses import dataclass
from typing import NamedTuple

from markdown_it import MarkdownIt

from groundgraph.loaders.statements.refusals import is_label
from groundgraph.loaders.text.offsets import Span

# An answer that is indented throughout is no block of code.
_MARKDOWN = MarkdownIt().enable("table").disable(["inline", "code"])
_BOLD_LINE = re.compile(r"(\*\*|__)(?:(?!\1).)+\1[:：]?|【[^【】]+】[:：]?")
_LABELLED = re.compile(
    r"(\*\*|__)(?P<bold>(?:(?!\1).){1,80})\1 ?[:：–—-]|(?P<plain>[^:：,，]{1,40})(?:：|:[\s*_])"
)
_DIGIT = re.compile(r"\d")
_LONGEST_TITLE = 60
_LONGEST_HEADING = 500
# Ranks below those of Markdown's own six levels. Each level of a list has one more.
_TITLE, _LEAD_IN, _INLINE, _TABLE, _ROW = 7, 8, 100, 200, 201


class Heading(NamedTuple):
    text: str
    sentence: int
    """The position of the sentence that it is, or that it opens."""
    rank: int
    end: int
    """The line at which it stops applying, unless another heading ends it first."""


class Piece(NamedTuple):
    headings: tuple[Heading, ...]
    heads: bool
    """Whether the whole sentence is itself a heading."""


@dataclass
class _Line:
    level: int = 0
    """That of a Markdown heading."""
    depth: int = 0
    """How many lists it is in."""
    item_end: int = 0
    """On the first line of a list item, the line after the item."""
    bullet: str = ""
    list_end: int = 0
    block_end: int = 0
    """The line after its paragraph, or after its row of a table."""
    table_end: int = 0
    is_header: bool = False


def outline(answer: str, spans: Sequence[Span], texts: Sequence[str]) -> list[Piece]:
    starts = [0, *(found.end() for found in re.finditer(r"\r\n?|\n", answer))]
    numbers = [bisect_right(starts, start) - 1 for start, _ in spans]
    layout = _Layout(answer, len(starts), numbers, texts)
    pieces: list[Piece] = []
    above: list[Heading] = []
    for at, number in enumerate(numbers):
        above = [one for one in above if number < one.end and not layout.is_sibling(one, at)]
        whole = layout.heading(at)
        heading = whole or layout.inline_label(at)
        if heading and not _is_nested(heading, above, follows_heading=bool(at) and pieces[-1].heads):
            above = [one for one in above if one.rank < heading.rank]
        # Each sentence has a copy of its headings, so a very long one is cut, and stays a claim itself.
        pieces.append(Piece(tuple(above), whole is not None and len(whole.text) <= _LONGEST_HEADING))
        if heading and (whole or not is_label(heading.text, "label", "part_label")):
            above.append(heading._replace(text=heading.text[-_LONGEST_HEADING:]))
    return pieces


def _is_nested(heading: Heading, above: Sequence[Heading], *, follows_heading: bool) -> bool:
    """Without Markdown's levels, "Steps", or a title right under another, is a part of what is above."""
    if is_label(heading.text, "part_label"):
        return True
    return follows_heading and heading.rank in (_TITLE, _LEAD_IN) and len(above) < _TITLE


class _Layout:
    def __init__(self, answer: str, count: int, numbers: Sequence[int], texts: Sequence[str]) -> None:
        self._count, self._numbers, self._texts = count, numbers, texts
        self._lines = {number: _Line() for number in numbers}
        for token in _MARKDOWN.parse(answer):
            first, end = token.map or (0, 0)
            for number in numbers[bisect_right(numbers, first - 1) : bisect_right(numbers, end - 1)]:
                line = self._lines[number]
                if token.type == "heading_open":
                    line.level = int(token.tag[1])
                elif token.type in ("paragraph_open", "tr_open"):
                    line.block_end = end
                elif token.type == "table_open":
                    line.table_end, line.is_header = end, number == first
                elif token.type.endswith("list_open"):
                    line.depth, line.list_end = token.level // 2 + 1, end
                elif token.type == "list_item_open" and number == first:
                    line.item_end, line.bullet = end, token.markup

    def heading(self, at: int) -> Heading | None:
        """The sentence as a Markdown heading, a table's header, a title or a lead-in, if it is one."""
        text, number = self._texts[at], self._numbers[at]
        line, bare = self._lines[number], bare_heading(text)
        if not self._ends_line(at):
            return None
        if line.level:
            return Heading(bare, at, line.level, self._count)
        if line.table_end:
            return Heading(text, at, _TABLE, line.table_end) if line.is_header else None
        following = self._lines[self._numbers[at + 1]] if at + 1 < len(self._numbers) else _Line()
        leads_in = text.rstrip("*_ ").endswith((":", "："))
        opens_list = bool(following.item_end) and (following.depth, following.bullet) != (
            line.depth,
            line.bullet,
        )
        is_title = self._opens_line(at) and not _is_finished(text)
        is_title = is_title and bool(_BOLD_LINE.fullmatch(text) or self._is_plain_title(at, opens_list))
        if not (leads_in or is_title):
            return None
        if line.depth:
            holds_more = at + 1 < len(self._numbers) and self._numbers[at + 1] < line.item_end
            end = line.item_end if holds_more else following.list_end if opens_list else self._count
            return Heading(bare, at, _LEAD_IN + 2 * line.depth + (not line.item_end), end)
        if leads_in:
            return Heading(bare, at, _LEAD_IN, following.list_end if opens_list else self._count)
        return Heading(bare, at, _TITLE, self._count)

    def inline_label(self, at: int) -> Heading | None:
        """The "Plank" of "Plank: Lie down.", which heads the rest of its paragraph, and a list after it."""
        text, line = self._texts[at], self._lines[self._numbers[at]]
        if not self._opens_line(at):
            return None
        if line.table_end:
            return Heading(bare_heading(text.lstrip("| ").partition("|")[0]), at, _ROW, line.block_end)
        found = _LABELLED.match(text)
        if found is None:
            return None
        label = bare_heading(found["bold"] or found["plain"])
        below = self._lines.get(line.block_end) or self._lines.get(line.block_end + 1) or _Line()
        end = line.item_end or (below.list_end if below.depth > line.depth else line.block_end)
        return Heading(label, at, (_INLINE if end == line.block_end else _LEAD_IN + 1) + 2 * line.depth, end)

    def is_sibling(self, heading: Heading, at: int) -> bool:
        """Whether the sentence opens a later item of the list that the heading is in, or of an outer one."""
        theirs, ours = self._lines[self._numbers[heading.sentence]], self._lines[self._numbers[at]]
        if not (theirs.depth and ours.item_end and self._opens_line(at)):
            return False
        return ours.depth < theirs.depth or (ours.depth, ours.bullet) == (theirs.depth, theirs.bullet)

    def _is_plain_title(self, at: int, opens_list: bool) -> bool:
        """A few words with no full stop, over a list, a table, a dose or a whole sentence."""
        text, line = self._texts[at], self._lines[self._numbers[at]]
        if len(text) > _LONGEST_TITLE or "\n" in text or "|" in text or at + 1 == len(self._texts):
            return False
        within = not line.depth or self._numbers[at + 1] < line.item_end
        over_table = self._lines[self._numbers[at + 1]].is_header
        over_dose = _DIGIT.search(self._texts[at + 1]) and not _DIGIT.search(text)
        is_label_and_value = _LABELLED.match(text)
        over_more = opens_list or over_table or over_dose or _is_finished(self._texts[at + 1])
        return bool(within and over_more and not is_label_and_value)

    def _opens_line(self, at: int) -> bool:
        return at == 0 or self._numbers[at - 1] < self._numbers[at]

    def _ends_line(self, at: int) -> bool:
        return at + 1 == len(self._numbers) or self._numbers[at] < self._numbers[at + 1]


def _is_finished(text: str) -> bool:
    return text.rstrip("\"'”’」』)）*_").endswith(tuple(".。!！;；"))


def bare_heading(text: str) -> str:
    return re.sub(r"\*\*|__|^【|】(?=[:：]?$)", "", text).strip("*_:：# \t")
