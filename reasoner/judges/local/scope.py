"""Where each line of a passage stands with respect to an exercise. The trained weights judge what follows."""

import math
from collections.abc import Sequence
from functools import cache, lru_cache
from typing import NamedTuple

from groundgraph.loaders.frames.titles import activities_in
from groundgraph.loaders.linking.linking import Linker
from groundgraph.loaders.linking.scope import GENERAL, MAYBE, OTHER, OWN, UNDER
from groundgraph.models.report import Quote
from groundgraph.reasoner.judges.local.lines import Line, read_lines, reader
from groundgraph.reasoner.judges.local.wording import Wording

TIES = (OWN, UNDER, GENERAL, MAYBE, OTHER)

_NAMED = 0.4


class Distances(NamedTuple):
    """What lies between a line and the last anchor before it, on a log scale."""

    lines: float
    paragraphs: float
    headings: float
    topics: float
    peers: float
    turns: float


class Place(NamedTuple):
    """An anchor is a line that names the exercise about as well as any; a peer is a row laid out like it."""

    tie: str
    """What the reader makes of it. Often it finds no exercise by that name, so the rest goes by the words."""
    since: Distances
    naming: float
    passage_naming: float
    is_anchor: bool
    follows_anchor: bool
    precedes_anchor: bool
    is_general: bool

    @property
    def nearness(self) -> float:
        """A first guess at whether the line is about the exercise, to choose what the model reads."""
        is_in_section = self.follows_anchor and not (
            self.since.peers or self.since.turns or self.since.topics
        )
        if is_in_section or self.tie in (OWN, UNDER):
            return max(0.7, 1 - 0.1 * self.since.lines) if self.tie != OTHER else 0.5
        if self.is_general or self.tie == GENERAL or self.passage_naming < _NAMED:
            return 0.55
        return 0.1 if self.tie == OTHER else 0.3


@lru_cache(maxsize=256)
def places(action: str, excerpts: tuple[Quote, ...]) -> dict[Line, Place]:
    name, passages = Wording(action), read_lines(excerpts)
    naming = {line: _naming(name, line) for passage in passages for line in passage}
    best = max((score for line, score in naming.items() if not line.is_title), default=0)
    anchors = {line for line, score in naming.items() if score >= max(_NAMED, 0.85 * best)}
    return {
        line: place
        for passage in passages
        for line, place in zip(
            passage, _places(passage, _ties(action, passage), naming, anchors), strict=True
        )
    }


@cache
def _linker() -> Linker:
    return Linker(reader())


def _ties(action: str, lines: Sequence[Line]) -> list[str]:
    activity = activities_in(reader().phrase(action), reader().names)[0][0]
    activity.title = action
    link = _linker().link(activity, lines[0].passage) if action else None
    return [link.tie(line.nodes[-1]) if link and line.nodes else "" for line in lines]


def _naming(name: Wording, line: Line) -> float:
    """A name counts for more in a heading, or where a row opens with it."""
    opening = Wording(line.wording.text[: len(name.text) + 12])
    prominent = name.coverage(opening.terms) * (1 if line.is_heading else 0.7 if line.opens_row else 0.3)
    return 0.75 * name.coverage(line.wording.terms) + 0.25 * prominent


def _places(
    passage: Sequence[Line], ties: Sequence[str], naming: dict[Line, float], anchors: set[Line]
) -> list[Place]:
    main = max((line for line in passage if not line.is_title), key=naming.__getitem__, default=passage[0])
    counts, anchored, found = [0] * len(Distances._fields), False, []
    for line, following, tie in zip(passage, [*passage[1:], None], ties, strict=True):
        cues, over = line.wording.cues, line.heading.wording.cues if line.heading else set()
        is_peer = main in anchors and bool(main.shape) and line.opens_row and line.shape == main.shape
        steps = (1, line.opens_paragraph, line.is_heading, line.opens_topic, is_peer, "next" in cues)
        counts = [0 if line in anchors else count + step for count, step in zip(counts, steps, strict=True)]
        anchored |= line in anchors
        found.append(
            Place(
                tie,
                Distances(*(math.log1p(min(count, 30)) for count in counts)),
                naming[line],
                max(naming[main], naming[passage[0]]),
                line in anchors,
                anchored,
                following in anchors,
                "general" in cues | over,
            )
        )
    return found
