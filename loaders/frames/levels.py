"""Intensity in words, as a level from 1 to 3 on an axis such as effort or speed."""

from collections.abc import Iterator

from groundgraph.loaders.frames.accounting import doubt_about
from groundgraph.loaders.frames.doses import Dose
from groundgraph.loaders.frames.limits import role_of
from groundgraph.loaders.outline.labels import CHANGING
from groundgraph.loaders.outline.node import Node
from groundgraph.loaders.text.tokens import Words

_HIGHEST = 3


def read_levels(node: Node, rows: dict[str, dict[str, str]], label: Words | None = None) -> Iterator[Dose]:
    words = node.words
    names_intensity = words.has("is_intensity", "is_load") or (label and label.has("is_intensity", "is_load"))
    for at, token in enumerate(words.tokens):
        if "LEVEL" in token.tags or ("DEGREE" in token.tags and names_intensity):
            row, (start, end) = rows[token.entry.intensity], node.clause_at(at)
            level, measure = float(row["level"]), f"{row['axis']}_level"
            doubt = doubt_about(node, start, end, (at,), strict=False)
            # "Press hard" is a way of moving, and says nothing of the load.
            doubt = doubt or "manner" * (
                level == _HIGHEST
                and token.entry.part == "part:forceful"
                and not names_intensity
                and measure == "effort_level"
            )
            if level == _HIGHEST and words.slice(start, end).has("PERCENT"):
                # 30% of the maximal effort is a light one.
                doubt = doubt or "unread amount"
            role = role_of(words, start, at) or "to" * (not node.roles.isdisjoint(CHANGING))
            span = node.span_of(start, end)
            yield Dose(
                node, at, span, "level_in_words", "intensity", measure, level, level, role=role, doubt=doubt
            )
