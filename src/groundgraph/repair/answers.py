"""Writes repaired claims into the text of an answer, or of a vendor's reply."""

import re
from collections.abc import Sequence
from typing import Any

from groundgraph.loaders.answer_outline import bare_heading
from groundgraph.loaders.answers import merged_markers, reply_in, source_keys
from groundgraph.loaders.forms import load_run
from groundgraph.loaders.statements.markers import Marker, find_markers
from groundgraph.models.claim import Claim
from groundgraph.models.run import Run
from groundgraph.repair.replies import ReplyEditor

_FULL_STOP = re.compile(r"[.!?。！？]*$")


def rewritten_answer(payload: dict[str, Any], run: Run, claims: Sequence[Claim | None]) -> dict[str, Any]:
    """It changes the payload, which must be a copy. A heading goes with the last sentence under it."""
    while list(claims) != run.claims:
        headings = {line for claim in run.claims for line in (claim.heading or "").split("\n")}
        headings -= {_bare(claim) for claim in run.claims}
        payload = _rewritten(payload, run, claims)
        run = load_run(payload)
        claims = [None if _bare(claim) in headings else claim for claim in run.claims]
    return payload


def _bare(claim: Claim) -> str:
    return bare_heading(claim.text or "")


def _rewritten(payload: dict[str, Any], run: Run, claims: Sequence[Claim | None]) -> dict[str, Any]:
    reply = reply_in(payload)
    editor, given = ReplyEditor(reply), reply.text
    links = [Marker(*span, []) for span in editor.marks]
    markers = merged_markers(links, find_markers(given, [item.evidence_id for item in run.evidence]))
    placed = [
        (_with_markers(given, *old.span, markers), old, new)
        for old, new in zip(run.claims, claims, strict=True)
        if old.span
    ]
    still_cited = [span for span, old, new in placed if new and new.evidence_ids == old.evidence_ids]
    editor.uncite([span for span, _, _ in placed if span not in still_cited], still_cited)
    # From the end, so that the offsets of the earlier sentences hold.
    for (start, end), old, new in reversed(placed):
        if new != old:
            own = [given[one.start : one.end] for one in markers if start <= one.start < end]
            editor.replace(start, end, _cited(old, new, own) if new else "")
    payload = editor.write(payload)
    if reply.passages and not (reply_in(payload).passages or source_keys(payload)):
        # The passages went with the last citation, and an answer without any would be refused.
        payload["sources"] = []
    return payload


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
