"""Where each line of a passage stands with respect to an exercise. The trained weights judge what follows."""

import math
from collections.abc import Sequence
from functools import lru_cache
from typing import NamedTuple

from groundgraph.models.report import Quote
from groundgraph.reasoner.judges.local.lines import Line, read_lines
from groundgraph.reasoner.judges.local.wording import Wording

_NAMED = 0.4


class Place(NamedTuple):
    """An anchor is a line that names the exercise about as well as any; a peer is a row laid out like it."""

    naming: float
    passage_naming: float
    title_naming: float
    is_anchor: bool
    follows_anchor: bool
    lines_since: float
    rows_since: float
    paragraphs_since: float
    headings_since: float
    peers_since: float
    turns_since: float
    lines_to_anchor: float
    precedes_peers: bool
    is_general: bool
    is_last: bool
    follows_peers: bool

    @property
    def nearness(self) -> float:
        """A first guess at whether the line is about the exercise, to choose what the model reads."""
        if self.follows_anchor and not (self.peers_since or self.turns_since):
            return max(0.5, 1 - 0.1 * self.lines_since - 0.2 * self.paragraphs_since)
        if self.is_general or self.precedes_peers or self.passage_naming < _NAMED:
            return 0.55
        return 0.3 if self.follows_peers else 0.1


@lru_cache(maxsize=256)
def places(action: str, excerpts: tuple[Quote, ...]) -> dict[Line, Place]:
    name, passages = Wording(action), read_lines(excerpts)
    naming = {line: _naming(name, line) for passage in passages for line in passage}
    best = max((score for line, score in naming.items() if not line.is_title), default=0)
    anchors = {line for line, score in naming.items() if score >= max(_NAMED, 0.85 * best)}
    return {
        line: place
        for passage in passages
        for line, place in zip(passage, _places(passage, naming, anchors), strict=True)
    }


def _naming(name: Wording, line: Line) -> float:
    """A name counts for more in a heading, or where a row opens with it."""
    opening = Wording(line.wording.text[: len(name.text) + 12])
    prominent = name.coverage(opening.terms) * (1 if line.is_heading else 0.7 if line.opens_row else 0.3)
    return 0.75 * name.coverage(line.wording.terms) + 0.25 * prominent


def _places(passage: Sequence[Line], naming: dict[Line, float], anchors: set[Line]) -> list[Place]:
    body = [line for line in passage if not line.is_title]
    main = max(body, key=naming.__getitem__, default=passage[0])
    spaced = main.opens_paragraph and any(line.opens_paragraph for line in body[1:])
    peers = [
        at
        for at, line in enumerate(passage)
        if main in anchors
        and (line.opens_row and line.shape == main.shape and not line.is_title)
        and (line.opens_paragraph or not spaced or bool(main.shape))
        and not (line.is_heading and "label" in line.wording.cues)
    ]
    title = max((naming[line] for line in passage if line.is_title), default=0.0)
    ahead = [at for at, line in enumerate(passage) if line in anchors][::-1]
    peer_set, since, anchored, found = set(peers), [0] * 6, False, []
    for at, line in enumerate(passage):
        cues = line.wording.cues
        steps = (1, line.opens_row, line.opens_paragraph, line.is_heading, at in peer_set, "next" in cues)
        since = [count + step for count, step in zip(since, steps, strict=True)]
        if line in anchors:
            since, anchored = [0] * 6, True
            ahead.pop()
        lines, rows, paragraphs, headings, peers_since, turns = (math.log1p(min(n, 30)) for n in since)
        found.append(
            Place(
                naming[line],
                naming[main],
                title,
                line in anchors,
                anchored,
                lines,
                rows,
                paragraphs,
                headings,
                peers_since,
                turns,
                math.log1p(min(ahead[-1] - at, 30)) if ahead else 0,
                bool(peers) and at < peers[0],
                "general" in cues or bool(line.heading and "general" in line.heading.wording.cues),
                at == len(passage) - 1,
                bool(peers) and at > peers[-1],
            )
        )
    return found
