"""Cuts evidence into lines that can be quoted, and notes how each is laid out."""

import math
import re
from bisect import bisect_left, bisect_right
from collections import defaultdict
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cache, cached_property, lru_cache

from groundgraph.loaders.frames.passages import Passage, PassageReader
from groundgraph.loaders.outline.node import Node
from groundgraph.loaders.text.sentences import split_sentences
from groundgraph.models.report import Quote
from groundgraph.ontology.lexicon import Ontology
from groundgraph.ontology.spelling import fold
from groundgraph.ontology.tables import load_tables
from groundgraph.reasoner.judges.local.wording import HAN, Wording

_LONGEST_LATIN, _LONGEST_HAN = 220, 70
_LONGEST_REPLY = 16
_GAPS = (re.compile(r"[;；]"), re.compile(r"[,，、]"), re.compile(r"\s"))
_OPENING = re.compile(
    r"[\W\d_一二三四五六七八九十]{0,12}(?:<\w{1,8}>|[a-z_]{1,12}\"?:|动作|第|问|答|exercise )?"
)
_NUMERALS = re.compile(r"[\d一二三四五六七八九十]+")


@dataclass(frozen=True, eq=False)
class Line:
    """A title, a sentence, or a stretch of a sentence that is too long to read whole."""

    quote: Quote
    wording: Wording
    """As the reader has cleaned it: unwrapped, and without markup or what is struck out."""
    passage: Passage
    nodes: Sequence[Node]
    """What the reader's outline has here."""
    heading: "Line | None"
    opens_row: bool
    """Whether it is the first on its line of the text."""
    opens_paragraph: bool
    shape: str
    """The marks that open its row. Rows of one shape tend to be the items of one list."""
    is_disowned: bool
    """Whether the source only asks it, or gives it as a myth."""
    start: int
    """Its place in the cleaned text."""

    @property
    def is_title(self) -> bool:
        return self.quote.part == "title"

    @property
    def is_heading(self) -> bool:
        return bool(self.nodes) and self.nodes[-1].is_label

    @property
    def opens_topic(self) -> bool:
        return any("topic" in node.own_roles and not node.is_inline for node in self.nodes)

    @property
    def roles(self) -> frozenset[str]:
        """What it and the labels over it are for."""
        return self.nodes[-1].roles | self.nodes[-1].own_roles if self.nodes else frozenset()

    @cached_property
    def subjects(self) -> set[str]:
        """Its roles, and whether the reader finds a purpose, a change or a warning in it."""
        found = (
            subject for subject, nodes in _subjects(self.passage).items() if not nodes.isdisjoint(self.nodes)
        )
        return {*self.roles, *found}

    @cached_property
    def doses(self) -> list[tuple[str, slice]]:
        """The field of each amount that the reader takes for a dose, and its place in the wording."""
        doses = (dose for node in self.nodes for dose in self.passage.doses.get(node, ()) if dose.field)
        amounts = ((dose.field, dose.node.words.tokens[dose.at]) for dose in doses)
        return [
            (field, slice(token.start - self.start, token.end - self.start))
            for field, token in amounts
            if 0 <= token.start - self.start < len(self.wording.text)
        ]


@lru_cache(maxsize=64)
def _subjects(passage: Passage) -> dict[str, set[Node]]:
    changes = {change.node for change in passage.changes}
    return {
        "purpose": {node for node in passage.nodes if node.words.has("AIM", "OUTCOME", "goal", "helps")},
        "harder": changes,
        "easier": changes,
        "warning": {warning.node for warning in passage.warnings},
    }


@cache
def reader() -> PassageReader:
    """It has the shipped ontology, as in training, so that an answer depends on its question alone."""
    return PassageReader(Ontology(load_tables()))


@lru_cache(maxsize=256)
def read_lines(excerpts: tuple[Quote, ...]) -> list[list[Line]]:
    """The lines of each passage, its title first. What is addressed to the judge is left out."""
    texts: dict[str, list[Quote]] = defaultdict(list)
    for excerpt in sorted(excerpts, key=lambda excerpt: (excerpt.evidence_id, excerpt.part != "title")):
        texts[excerpt.evidence_id].append(excerpt)
    passages = []
    for own in texts.values():
        passage = reader().read({excerpt.part or "text": excerpt.text for excerpt in own})
        lines = (line for excerpt in own for line in _lines(excerpt, passage))
        passages.append([line for line in lines if "injection" not in line.wording.cues])
    return [lines for lines in passages if lines]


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


def _lines(excerpt: Quote, passage: Passage) -> Iterator[Line]:
    cleaned = passage.texts[excerpt.part or "text"]
    text, shape, last = cleaned.text, "", 0
    found = list(spans(text))
    wordings = [Wording(text[start:end]) for start, end in found]
    first_line: dict[Node, Line] = {}
    outline = _outline(passage, excerpt.part or "text", found)
    for at, ((start, end), wording, nodes) in enumerate(zip(found, wordings, outline, strict=True)):
        gap = text[last:start]
        opens_row = not last or "\n" in gap
        if opens_row:
            opening = _OPENING.match(fold(gap.rpartition("\n")[2]) + wording.folded)
            shape = _NUMERALS.sub("0", opening[0] if opening else "")
        labels = (label for node in nodes[::-1] for label in (node, *node.ancestors()) if label.is_label)
        heading = next((first_line[label] for label in labels if label in first_line), None)
        replies = [reply for reply in wordings[at + 1 : at + 2] if reply.size < _LONGEST_REPLY]
        around = [wording, *replies, *([heading.wording] if heading else [])]
        disowned = wording.folded[-1] == "?" or any("myth" in one.cues for one in around)
        opens_paragraph = not last or gap.count("\n") > 1
        quote = excerpt.slice(*cleaned.original(start, end))
        line = Line(
            quote, wording, passage, nodes, heading, opens_row, opens_paragraph, shape, disowned, start
        )
        first_line |= {node: line for node in nodes if node not in first_line}
        last = end
        yield line


def _outline(passage: Passage, part: str, found: Sequence[tuple[int, int]]) -> list[list[Node]]:
    """The nodes that each span overlaps."""
    starts, ends = [start for start, _ in found], [end for _, end in found]
    outline: list[list[Node]] = [[] for _ in found]
    for node in passage.nodes:
        if node.part == part and node.words.tokens:
            start, end = node.span
            for at in range(bisect_right(ends, start), bisect_left(starts, end)):
                outline[at].append(node)
    return outline
