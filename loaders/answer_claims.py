"""Splits the text of an answer into claims, each with its citations and its headings."""

import re
from bisect import bisect_right
from collections.abc import Sequence
from typing import Any

from groundgraph.loaders.answer_outline import outline
from groundgraph.loaders.statements.markers import Marker, find_markers
from groundgraph.loaders.statements.refusals import is_label, is_refusal
from groundgraph.loaders.text.offsets import Span
from groundgraph.loaders.text.sentences import split_sentences
from groundgraph.models.evidence import Evidence
from groundgraph.models.limits import MAX_CLAIMS, check_count


def split_answer(answer: str, evidence: Sequence[Evidence]) -> tuple[list[dict[str, Any]], list[str]]:
    """A claim for each sentence; and the refusals, labels and list of sources, which claim nothing."""
    source_ids = [item.evidence_id for item in evidence]
    markers = find_markers(answer, source_ids)
    prose = _replaced(answer, (0, len(answer)), markers, blank=True)
    spans = split_sentences(prose)
    check_count("sentences", len(spans), MAX_CLAIMS)
    markers_of = _attached(answer, spans, markers)
    texts = [_replaced(answer, span, own, blank=False) for span, own in zip(spans, markers_of, strict=True)]
    pieces = outline(answer, spans, texts)

    claims: dict[int, dict[str, Any]] = {}
    unchecked: dict[int, str] = {}
    listing_sources = False
    for at, (text, own) in enumerate(zip(texts, markers_of, strict=True)):
        listing_sources = is_label(text, "references") or (
            listing_sources and bool(own) and own[0].end <= spans[at][0]
        )
        if listing_sources or is_refusal(text) or (not own and is_label(text, "label", "part_label")):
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
            "evidence_ids": [
                name for one in citing for marker in markers_of[one] for name in marker.source_ids
            ],
        }
    if not any(claim["evidence_ids"] for claim in claims.values()):
        for claim in claims.values():
            claim.update(evidence_ids=source_ids, cites_pool=True)
    return list(reversed(claims.values())), list(unchecked.values())


def _replaced(answer: str, span: Span, markers: Sequence[Marker], *, blank: bool) -> str:
    """A stretch of the answer with its markers taken out, or blanked so that offsets hold."""
    pieces, at = [], span[0]
    for marker in markers:
        if span[0] <= marker.start and marker.end <= span[1]:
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
        at = bisect_right(starts, marker.start) - 1
        line = bisect_right(line_starts, marker.start)
        opens_line = at < 0 or spans[at][1] <= line_starts[line - 1]
        if at < 0 or (
            opens_line and at + 1 < len(spans) and bisect_right(line_starts, starts[at + 1]) == line
        ):
            at += 1
        attached[at].append(marker)
    return attached
