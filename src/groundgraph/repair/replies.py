"""Edits the text of a reply, and keeps each vendor's blocks and citations in step with it."""

from typing import Any

from pydantic.alias_generators import to_camel

from groundgraph.loaders.references import is_written_mark
from groundgraph.loaders.replies import Citation, Piece, Reply
from groundgraph.loaders.text.offsets import Span
from groundgraph.repair.slots import removal


class ReplyEditor:
    """It writes into the objects that the reply was read from. Edits must come last first."""

    def __init__(self, reply: Reply) -> None:
        self.text, self._pieces, self._citations = reply.text, reply.pieces, reply.citations
        # Gemini's and Cohere's citations name their block by its place, so no block may go.
        self._has_numbered_blocks = any({"segment", "start"} & one.given.keys() for one in reply.citations)
        self._gone: list[object] = []

    @property
    def marks(self) -> list[Span]:
        """The citations that are written out in the text, as OpenAI's links are."""
        spans = ((one.start, one.end) for one in self._citations)
        return [span for span in spans if is_written_mark(self.text[slice(*span)])]

    def uncite(self, spans: list[Span], kept: list[Span]) -> None:
        """Takes out the citations that count for one of these sentences, and for none of the kept ones."""
        left = []
        for one in self._citations:
            if not any(_counts_for(one, span) for span in spans) or any(
                _counts_for(one, span) for span in kept
            ):
                left.append(one)
            elif _is_block(one):
                one.given["citations"] = None
            else:
                self._gone.append(one.given)
        self._citations = left

    def replace(self, start: int, end: int, new: str) -> None:
        start, end = (start, end) if new else removal(self.text, start, end)
        old, self.text = self.text, self.text[:start] + new + self.text[end:]
        touched = [at for at, one in enumerate(self._pieces) if one.start < end and start < one.end]
        cited = {one.piece for one in self._citations}
        owner = next((at for at in touched if at in cited), min(touched, default=0))

        def moved(place: int, *, is_after: bool) -> int:
            if place < start or place > end:
                return place if place < start else place + len(self.text) - len(old)
            return start + len(new) * is_after

        self._pieces = [
            one._replace(
                start=moved(one.start, is_after=at > owner), end=moved(one.end, is_after=at >= owner)
            )
            for at, one in enumerate(self._pieces)
        ]
        citations = []
        for one in self._citations:
            words = old[one.start : one.end]
            if start <= one.start and one.end <= end and is_written_mark(words) and words in new:
                first = start + new.index(words)
                last = first + len(words)
            else:
                first = moved(one.start, is_after=one.start == end or start < one.start == one.end)
                last = max(first, moved(one.end, is_after=one.end > start))
            citations.append(one._replace(start=first, end=last))
        self._citations = citations

    def write(self, payload: dict[str, Any]) -> dict[str, Any]:
        """The payload that holds the reply, with all that was changed."""
        for piece in self._pieces:
            # A part of Gemini's may hold something else than text.
            if isinstance(piece.key, int) or piece.holder.get(piece.key):
                piece.holder[piece.key] = self.text[piece.start : piece.end]
        for citation in self._citations:
            _write_offsets(citation, self._pieces[citation.piece], self.text)
        if not self._has_numbered_blocks:
            emptied = (one.holder for one in self._pieces if one.start == one.end and one.key == "text")
            self._gone += [holder for holder in emptied if holder.get("type") == "text"]
        kept: dict[str, Any] = _without(payload, set(map(id, self._gone)))
        return kept


def _is_block(citation: Citation) -> bool:
    """Anthropic cites for a whole block, and has no offsets into the reply."""
    return "citations" in citation.given


def _counts_for(citation: Citation, span: Span) -> bool:
    """An insertion point counts for the sentence that it is in or ends."""
    is_point = citation.start == citation.end
    return span[0] < citation.end and citation.start < span[1] + is_point


def _write_offsets(citation: Citation, piece: Piece, text: str) -> None:
    given, words = citation.given, text[citation.start : citation.end]
    before = text[piece.start : citation.start]
    if _is_block(citation):
        return
    if "segment" in given:  # Gemini counts bytes.
        first = len(before.encode())
        values = {"start_index": first, "end_index": first + len(words.encode()), "text": words}
        given = given["segment"]
    else:
        first, last = len(before), len(before) + len(words)
        values = {"start": first, "end": last, "start_index": first, "end_index": last, "index": first}
        values["text"] = words
        inner = given.get(str(given.get("type")))
        if isinstance(inner, dict):
            _update(inner, values)
    _update(given, values)


def _update(given: dict[str, Any], values: dict[str, Any]) -> None:
    """Only the keys that it has, in either spelling. Gemini leaves out an offset of 0, which stays 0."""
    for name, value in values.items():
        for key in (name, to_camel(name)):
            if given.get(key) is not None:
                given[key] = value


def _without(value: Any, gone: set[int]) -> Any:
    if isinstance(value, dict):
        return {key: _without(item, gone) for key, item in value.items()}
    return (
        [_without(item, gone) for item in value if id(item) not in gone] if isinstance(value, list) else value
    )
