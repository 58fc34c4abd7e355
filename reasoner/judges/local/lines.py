"""Cuts evidence into lines that can be quoted, and notes how each is laid out."""

import math
import re
from collections.abc import Iterator
from dataclasses import dataclass
from functools import lru_cache

from groundgraph.loaders.text.sentences import split_sentences
from groundgraph.models.report import Quote
from groundgraph.ontology.spelling import fold
from groundgraph.reasoner.judges.local.wording import HAN, Wording

_LONGEST_LATIN, _LONGEST_HAN = 220, 70
_LONGEST_HEADING = 16
_GAPS = (re.compile(r"[;；]"), re.compile(r"[,，、]"), re.compile(r"\s"))
_OPENING = re.compile(
    r"[\W\d_一二三四五六七八九十]{0,12}(?:<\w{1,8}>|[a-z_]{1,12}\"?:|动作|第|问|答|exercise )?"
)
_NUMERALS = re.compile(r"[\d一二三四五六七八九十]+")
_LABELLED = re.compile(r"[^:.。,]{1,40}:")


@dataclass(frozen=True, eq=False)
class Line:
    """A title, a sentence, or a stretch of a sentence that is too long to read whole."""

    quote: Quote
    wording: Wording
    heading: "Line | None"
    is_heading: bool
    opens_row: bool
    """Whether it is the first on its line of the text."""
    opens_paragraph: bool
    shape: str
    """The marks that open its row. Rows of one shape tend to be the items of one list."""
    is_disowned: bool
    """Whether the source only asks it, or gives it as a myth."""

    @property
    def is_title(self) -> bool:
        return self.quote.part == "title"


@lru_cache(maxsize=256)
def read_lines(excerpts: tuple[Quote, ...]) -> list[list[Line]]:
    """The lines of each passage, its title first. What is addressed to the judge is left out."""
    passages: dict[str, list[Line]] = {}
    for excerpt in sorted(excerpts, key=lambda excerpt: excerpt.part != "title"):
        lines = [line for line in _lines(excerpt) if "injection" not in line.wording.cues]
        passages.setdefault(excerpt.evidence_id, []).extend(lines)
    return [passages[name] for name in sorted(passages) if passages[name]]


def overlap(one: Quote, other: Quote) -> float:
    """How many characters two quotes share; less than 0 if they lie apart."""
    if (one.evidence_id, one.part) != (other.evidence_id, other.part):
        return -math.inf
    return min(one.end, other.end) - max(one.start, other.start)


def spans(text: str) -> Iterator[tuple[int, int]]:
    """Sentences, with the long ones cut at the strongest gap in reach."""
    for start, end in split_sentences(text):
        longest = _LONGEST_HAN if len(HAN.findall(text, start, end)) > (end - start) / 3 else _LONGEST_LATIN
        while end - start > longest:
            reach = (start + longest // 2, min(start + longest, end - longest // 5))
            cuts = ([gap.end() for gap in kind.finditer(text, *reach)] for kind in _GAPS)
            cut = next((found[-1] for found in cuts if found), reach[1])
            yield start, cut
            start = cut
        yield start, end


def _lines(excerpt: Quote) -> Iterator[Line]:
    text, heading, shape, last = excerpt.text, None, "", 0
    found = [(start, end, Wording(text[start:end])) for start, end in spans(text)]
    for at, (start, end, wording) in enumerate(found):
        gap = text[last:start]
        opens_row = not last or "\n" in gap
        opens_paragraph = not last or gap.count("\n") > 1
        alone = opens_row and text[end : end + 3].lstrip(" ")[:1] in ("\n", "\r")
        marks = gap.rpartition("\n")[2]
        bare = wording.size < _LONGEST_HEADING and wording.text[-1] not in ".。!！;；,，|"
        is_item = bool(marks.strip()) and not marks.strip()[0].isdigit()
        is_heading = alone and ("#" in marks or wording.folded[-1] in ":?" or (bare and not is_item))
        if opens_row:
            opening = _OPENING.match(fold(marks) + wording.folded)
            is_table_head = wording.text.count("|") > 1 and "|" not in shape
            shape = _NUMERALS.sub("0", opening[0] if opening else "")
            shape += "H" * is_heading + "L" * bool(_LABELLED.match(wording.folded))
            shape += "|" * (wording.text.count("|") > 1)
            is_heading |= is_table_head
        over = None if is_heading else heading
        replies = [reply for *_, reply in found[at + 1 : at + 2] if reply.size < _LONGEST_HEADING]
        around = [wording, *replies, *([over.wording] if over else [])]
        disowned = wording.folded[-1] == "?" or any("myth" in one.cues for one in around)
        line = Line(
            excerpt.slice(start, end), wording, over, is_heading, opens_row, opens_paragraph, shape, disowned
        )
        heading, last = line if is_heading else heading, end
        yield line
