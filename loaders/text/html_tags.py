"""Turns HTML tags into the Markdown that means the same, and drops what a browser would not show."""

import re
from html.parser import HTMLParser
from itertools import accumulate

from groundgraph.loaders.text.offsets import Edit

_OPENINGS = (
    dict.fromkeys(("p", "div", "section", "article", "blockquote", "table", "dl", "dt", "hr"), "\n\n")
    | {f"h{level}": f"\n\n{'#' * level} " for level in range(1, 7)}
    | dict.fromkeys(("b", "strong"), "**")
    | dict.fromkeys(("ul", "ol", "caption", "summary", "details", "figcaption"), "\n")
    | {"tr": "\n|", "td": " ", "th": " ", "dd": "\n  ", "br": "\n", "li": "\n- "}
)
_CLOSINGS = (
    {name: "\n\n" for name, opening in _OPENINGS.items() if opening.startswith("\n\n") and name != "dt"}
    | dict.fromkeys(("b", "strong"), "**")
    | dict.fromkeys(("ul", "ol", "caption", "summary"), "\n")
    | {"td": " |", "th": " |"}
)
_HIDDEN = frozenset({"del", "s", "strike", "script", "style", "template"})
_SILENT = "a|abbr|body|center|cite|code|col|colgroup|em|figure|font|footer|head|header|html|i|img|ins|main"
_SILENT += "|mark|meta|nav|pre|small|span|sub|sup|tbody|tfoot|thead|title|u"
TAG = re.compile(rf"<!--|</?(?:{'|'.join([*_OPENINGS, *_HIDDEN, _SILENT])})(?=[\s/>])[^<>]*>", re.IGNORECASE)
_FOOTNOTE = re.compile(r"(?<=[.,;。，；\]])<sup>[\d,\[\] –-]{1,20}</sup>|<sup>\[[\d, –-]{1,20}\]</sup>")
_LONGEST_TAG = 5_000


def tag_edits(text: str) -> list[Edit]:
    parser = _Parser(text)
    parser.feed(text)
    return parser.edits


class _Parser(HTMLParser):
    def __init__(self, text: str) -> None:
        super().__init__()
        self.edits: list[Edit] = []
        self._text = text
        self._line_starts = [0, *accumulate(len(line) + 1 for line in text.split("\n"))]
        self._hidden: tuple[str, int] | None = None
        self._lists = self._rows = self._cells = 0
        self._in_row = False

    def _here(self) -> int:
        line, column = self.getpos()
        return self._line_starts[line - 1] + column

    def _replace(self, start: int, end: int, replacement: str, *, with_space: bool = False) -> None:
        done = self.edits[-1][1] if self.edits else 0
        while with_space and start > done and self._text[start - 1].isspace():
            start -= 1
        if start >= done and not self._hidden:
            self.edits.append((start, end, replacement))

    def handle_comment(self, data: str) -> None:
        start = self._here()
        self._replace(start, self._text.find(">", start + len(data)) + 1, "")

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        start = self._here()
        if not (found := TAG.match(self._text, start, start + _LONGEST_TAG)):
            return
        if tag in _HIDDEN or "line-through" in found[0]:
            self._hidden = self._hidden or (tag, start)
        elif footnote := _FOOTNOTE.match(self._text, start):
            self._replace(start, footnote.end(), "")
        else:
            opening = self._opening(tag, start)
            self._replace(start, found.end(), opening, with_space=self._in_row or tag == "li")

    def _opening(self, tag: str, start: int) -> str:
        self._lists += tag in ("ul", "ol")
        self._rows = 0 if tag == "table" else self._rows + (tag == "tr")
        self._cells = 0 if tag == "table" else self._cells + (tag in ("td", "th") and self._rows == 1)
        opening = "^" if tag == "sup" else _OPENINGS.get(tag, "")
        if tag == "tr":
            self._in_row = True
            return f"\n|{'---|' * self._cells}{opening}" if self._rows == 2 else opening
        if tag == "li" and not self._in_row:
            return f"\n{'  ' * max(0, self._lists - 1)}- "
        in_markdown_row = self._text.startswith("|", self._line_starts[self.getpos()[0] - 1])
        return "; " if "\n" in opening and (self._in_row or in_markdown_row) else opening

    def handle_startendtag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        self.handle_starttag(tag, attrs)

    def handle_endtag(self, tag: str) -> None:
        start = self._here()
        if not (found := TAG.match(self._text, start, start + _LONGEST_TAG)):
            return
        if self._hidden and self._hidden[0] == tag:
            start, self._hidden = self._hidden[1], None
            self._replace(start, found.end(), "")
            return
        self._lists -= tag in ("ul", "ol")
        self._in_row &= tag != "table"
        closing = _CLOSINGS.get(tag, "")
        closing = "" if self._in_row and "\n" in closing else closing
        self._replace(start, found.end(), closing, with_space=self._in_row and tag in ("td", "th", "tr"))
