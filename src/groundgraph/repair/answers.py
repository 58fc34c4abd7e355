"""Writes repaired claims into the text of a raw answer."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from groundgraph.errors import InputError
from groundgraph.loaders.answers import plain_answer_key
from groundgraph.loaders.statements.markers import Marker, find_markers
from groundgraph.models.claim import Claim
from groundgraph.models.run import Run
from groundgraph.repair.slots import spliced

_FULL_STOP = re.compile(r"[.!?。！？]*$")


def rewritten_answer(payload: Mapping[str, Any], run: Run, claims: Sequence[Claim | None]) -> dict[str, Any]:
    if (key := plain_answer_key(payload)) is None:
        raise InputError(
            "a vendor's reply cites by offsets, which an edit would break; "
            "repair its text as an `answer` with markers, or retry with the report's feedback"
        )
    given = answer = payload[key]
    markers = find_markers(given, [item.evidence_id for item in run.evidence])
    # From the end, so that the offsets of the earlier sentences hold.
    for old, new in reversed(list(zip(run.claims, claims, strict=True))):
        if new != old and old.span:
            start, end = _with_markers(given, *old.span, markers)
            own = [given[one.start : one.end] for one in markers if start <= one.start < end]
            answer = spliced(answer, start, end, _cited(old, new, own) if new else "")
    return {**payload, key: answer}


def _with_markers(answer: str, start: int, end: int, markers: Sequence[Marker]) -> tuple[int, int]:
    """A sentence with the markers that follow it, and those that open its line."""
    for marker in markers:
        if marker.start >= end and not answer[end : marker.start].strip(" "):
            end = marker.end
    line = answer.rfind("\n", 0, start) + 1
    opening = start
    for marker in reversed(markers):
        if line <= marker.start and marker.end <= opening and not answer[marker.end : opening].strip():
            opening = marker.start
    return start if answer[line:opening].strip() else opening, end


def _cited(old: Claim, new: Claim, markers: list[str]) -> str:
    """With its markers before the full stop. They stay as written unless its citations changed."""
    if new.evidence_ids != old.evidence_ids:
        markers = [f"[{name}]" for name in new.evidence_ids]
    text = new.text or ""
    stop = _FULL_STOP.search(text)
    at = stop.start() if stop else len(text)
    return text[:at] + " " * bool(markers and text.isascii()) + "".join(markers) + text[at:]
