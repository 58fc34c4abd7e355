"""Splits the text of an answer into claims, each with its citations and its headings."""

import re
from bisect import bisect_left, bisect_right
from collections.abc import Sequence
from typing import Any

from groundgraph.loaders.answer_outline import outline
from groundgraph.loaders.references import Sources
from groundgraph.loaders.statements.markers import Marker
from groundgraph.loaders.statements.refusals import is_label, is_refusal, needs_no_source
from groundgraph.loaders.text.offsets import Span
from groundgraph.loaders.text.sentences import split_sentences
from groundgraph.models.limits import MAX_CLAIMS, check_comparisons, check_count


def split_answer(
    answer: str, markers: Sequence[Marker], stretches: Sequence[Marker], sources: Sources, pool: Sequence[str]
) -> tuple[list[dict[str, Any]], list[str]]:
    """A claim for each sentence; and the greetings, refusals, labels and names of sources that need none.

    Markers are taken out of the text. A stretch cites for each sentence that it touches.
    """
    prose = _replaced(answer, (0, len(answer)), markers, blank=True)
    spans = split_sentences(prose)
    check_count("sentences", len(spans), MAX_CLAIMS)
    check_comparisons(len(spans), len(pool), 0)
    markers_of = _attached(answer, spans, markers)
    texts = [_replaced(answer, span, own, blank=False) for span, own in zip(spans, markers_of, strict=True)]
    pieces = outline(answer, spans, texts)
    cited = [
        list(
            dict.fromkeys(
                name for marker in (*own, *_touching(span, stretches)) for name in marker.source_ids
            )
        )
        for span, own in zip(spans, markers_of, strict=True)
    ]

    claims: dict[int, dict[str, Any]] = {}
    unchecked: dict[int, str] = {}
    listing_sources = False
    for at, text in enumerate(texts):
        if is_label(text, "references"):
            listing_sources = sources.is_entry("", cited[at])
        elif listing_sources or (cited[at] and text.startswith(":")):  # A footnote is "[^1]: title".
            listing_sources = sources.is_entry(text, cited[at])
        if listing_sources or is_refusal(text) or (not cited[at] and needs_no_source(text)):
            unchecked[at] = text
    carried: set[int] = set()
    # Backwards, so that a heading is met after all that stands under it.
    for at, piece in reversed(list(enumerate(pieces))):
        if at in unchecked or (piece.heads and at in carried):
            continue
        headings = [one for one in piece.headings if one.sentence not in unchecked]
        carried.update(one.sentence for one in headings)
        citing = [at, *(one.sentence for one in headings if pieces[one.sentence].heads)]
        claims[at] = {
            "text": texts[at],
            "span": spans[at],
            "heading": "\n".join(one.text for one in headings),
            "evidence_ids": [name for one in citing for name in cited[one]],
        }
    if not any(claim["evidence_ids"] for claim in claims.values()):
        for claim in claims.values():
            claim.update(evidence_ids=list(pool), cites_pool=True)
    return list(reversed(claims.values())), list(unchecked.values())


def _touching(span: Span, stretches: Sequence[Marker]) -> list[Marker]:
    return [one for one in stretches if one.start < span[1] and span[0] < one.end]


def _replaced(answer: str, span: Span, markers: Sequence[Marker], *, blank: bool) -> str:
    """A stretch of the answer with its markers taken out, or blanked so that offsets hold."""
    pieces, at = [], span[0]
    for marker in markers:
        if at <= marker.start < marker.end <= span[1]:
            before = answer[at : marker.start]
            pieces.append(before + " " * (marker.end - marker.start) if blank else before.rstrip())
            at = marker.end
    return "".join([*pieces, answer[at : span[1]]])


def _attached(answer: str, spans: Sequence[Span], markers: Sequence[Marker]) -> list[list[Marker]]:
    """A marker belongs to the sentence that it is in or follows, unless it opens the next one's line."""
    attached: list[list[Marker]] = [[] for _ in spans]
    starts = [start for start, _ in spans]
    line_starts = [0, *(found.end() for found in re.finditer("\n", answer))]
    for marker in markers if spans else ():
        # An insertion point at the start of a sentence follows the one before.
        at = bisect_left(starts, marker.start) - 1
        line = bisect_right(line_starts, marker.start)
        opens_line = at < 0 or spans[at][1] <= line_starts[line - 1]
        if at < 0 or (
            opens_line
            and marker.start < marker.end
            and at + 1 < len(spans)
            and bisect_right(line_starts, starts[at + 1]) == line
        ):
            at += 1
        attached[at].append(marker)
    return attached
