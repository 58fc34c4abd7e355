"""Cuts clean text into lines, each with the marks that place it: indent, bullet, number and heading."""

import re
from collections.abc import Iterator
from functools import cache, lru_cache
from typing import TYPE_CHECKING

from msgspec import Struct

from groundgraph.loaders.text.sentences import HAN_LIST_NUMBER, LIST_MARK

if TYPE_CHECKING:
    from markdown_it import MarkdownIt


class Line(Struct, gc=False):
    start: int
    end: int
    indent: int = 0
    marker: str = ""
    """The kind of bullet or number: `-`, `0.`, `(0)`."""
    number: int = 0
    level: int = 0
    """Of a Markdown heading."""
    emphasis: str = ""
    """The mark around the whole line."""
    after_blank: bool = False
    kind: str = "text"
    """`text`; or, placed by `indent` alone, a record's or table's `group`, `key` or `value`; or `end`,
    which only closes the labels that a line with its indent would."""


# Pictures, but not the ticks and crosses that allow or forbid.
_DECORATION = (
    r"(?:(?![✅✓✔❌✗✘✕✖⛔🚫☑❎])[\u2600-\u27bf\U0001f300-\U0001faff\u2b50\u23e9-\u23fa\ufffd]|\?{2,})"
)
_TIME_STAMP = r"\[?\d\d:\d\d(?::\d\d(?:[.,]\d+)?)?\]?(?:[ ]-->)?(?:[ ]|$)"
_LINE = re.compile(
    rf"""(?P<indent>[ \t\u3000\xa0>]*)(?:(?P<hashes>\#{{1,6}})(?![\#\d])[ \t]*)?
         (?:{_DECORATION}[ ]*|{_TIME_STAMP})*
         (?P<opening>\*{{1,3}}(?![\s*])|__)?
         (?:(?P<marker>{LIST_MARK.replace(" ", "[ ]")}|\d{{1,2}}(?:[.．]\d{{1,2}})+(?=[ ][A-Z\u3400-\u9fff]))
            [ \t\u3000]*)?
         (?:{_DECORATION}[ ]*)*(?P<text>.*)""",
    re.VERBOSE,
)
_WRAPPED = re.compile(r"(\*{1,3}|__|【)[^*【】]+(?:\*{1,3}|__|】)[:：]?")
_BLOCK_SCALAR = re.compile(r"(?<=:) +[>|][-+]?$")
_YAML_ITEM = re.compile(r"\w{1,30}: .*\n +\w{1,30}:")
_NUMBER = re.compile(rf"\d+|{HAN_LIST_NUMBER}|[①-⑳❶-❿]|[A-Za-z]")
_BARE_NUMBER = re.compile(r"(\d{1,2}) (?=[A-Z\u3400-\u9fff*])")
_BARE_LIST = re.compile(r"1 .*\n+2 [A-Z\u3400-\u9fff*]")
_HAS_WORD = re.compile(r"[^\W_]|[✅✓✔❌✗✘✕✖×√]")
_NEEDS_MARKDOWN = re.compile(r"^ {0,3}(?:```|~~~|===|---)", re.MULTILINE)


@cache
def _markdown() -> "MarkdownIt":
    from markdown_it import MarkdownIt

    return MarkdownIt("commonmark").disable(["inline", "code", "html_block"])


def _underlined(text: str) -> tuple[dict[int, int], set[int]]:
    """The levels of underlined headings by line, and the lines that open a fence."""
    blocks = _markdown().parse(text) if _NEEDS_MARKDOWN.search(text) else []
    placed = [(block, block.map[0], block.map[1]) for block in blocks if block.map]
    return (
        {
            first: int(one.tag[1])
            for one, first, end in placed
            if one.type == "heading_open" and end - first == 2
        },
        {first for one, first, _ in placed if one.type == "fence"},
    )


def text_lines(text: str, start: int, end: int) -> Iterator[Line]:
    """Headings need no space after their #, as Chinese writers leave it out."""
    levels, fences = _underlined(text[start:end])
    after_blank, step = True, 1
    for index, row in enumerate(text[start:end].split("\n")):
        found = _LINE.match(text, start, start + len(row.rstrip()))
        start += len(row) + 1
        if not found or index in fences or not _HAS_WORD.search(found["text"]):
            after_blank = True
            continue
        line = _line(found, after_blank)
        bare = None if line.marker else _BARE_NUMBER.match(text, line.start)
        if bare and (bare[1] == str(step) != "1" or (bare[1] == "1" and _BARE_LIST.match(text, line.start))):
            line.start, line.marker, line.number = bare.end(), "0 ", int(bare[1])
        step = line.number + 1 if line.marker == "0 " else 1
        line.level = line.level or levels.get(index, 0)
        if line.marker == "-" and _YAML_ITEM.match(text, line.start):
            yield Line(line.start, line.start, line.indent, "-", after_blank=after_blank)
            line.indent, line.marker = line.indent + 2, ""
        yield line
        after_blank = False


@lru_cache(maxsize=512)
def _kind_and_number(marker: str) -> tuple[str, int]:
    kind = _NUMBER.sub(lambda one: "0" if one[0].isdecimal() else "a" if one[0].isascii() else "一", marker)
    digits = marker.strip("().．、（）")
    return kind, int(digits) if digits.isdecimal() else 0


def _line(found: re.Match[str], after_blank: bool) -> Line:
    indent, hashes, opening, marker, body = found.groups("")
    wrapped = _WRAPPED.fullmatch(opening + body)
    scalar = _BLOCK_SCALAR.search(body[-8:])
    return Line(
        found.start("text"),
        found.end() - (len(scalar[0]) if scalar else 0),
        len(indent.replace("\t", "    ")),
        *_kind_and_number(marker),
        len(hashes),
        wrapped[1] if wrapped else "",
        after_blank,
    )
