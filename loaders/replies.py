"""Reads the text and the citations of a reply from OpenAI, Anthropic, Gemini or Cohere."""

from collections.abc import Mapping
from dataclasses import dataclass, field
from typing import Any, NamedTuple

from pydantic import BaseModel, ConfigDict, Field, model_validator
from pydantic.alias_generators import to_camel

from groundgraph.errors import InputError
from groundgraph.loaders.documents import as_passage
from groundgraph.models.limits import MAX_CLAIMS, MAX_TEXT_LENGTH, check_count
from groundgraph.models.values import Text

_LISTS = {
    "output": {"type"},
    "choices": {"message"},
    "candidates": {"content", "finishReason", "finish_reason"},
}
_MOST_PARTS = 2 * MAX_CLAIMS + 1


class Reference(NamedTuple):
    """What a citation says of its source."""

    names: tuple[str, ...]
    """IDs and addresses. The first is how a report names a source that is missing."""
    quote: str | None = None
    position: int | None = None
    """Its place among the documents that were sent, from 0."""
    passage_id: str | None = None
    """The passage of the reply's own that it is."""


class Citation(NamedTuple):
    start: int
    end: int
    """In code points of the whole text. An insertion point ends where it starts."""
    references: list[Reference]
    given: Any
    """The object of the payload that it was read from."""
    piece: int
    """Which of the reply's pieces its own offsets count from."""


class Piece(NamedTuple):
    """A block of the text, and where the payload holds it: `holder[key]`."""

    start: int
    end: int
    holder: Any
    key: str | int


@dataclass
class Reply:
    text: str = ""
    citations: list[Citation] = field(default_factory=list)
    passages: dict[str, dict[str, Any]] = field(default_factory=dict)
    """The evidence that the reply itself holds, by ID."""
    _held: dict[str, dict[str, str]] = field(default_factory=dict)
    pieces: list[Piece] = field(default_factory=list)

    def append(self, text: str, holder: Any, key: str | int, separator: str = "") -> int:
        """Returns the piece's number."""
        self.text += (separator if self.text else "") + text
        self.pieces.append(Piece(len(self.text) - len(text), len(self.text), holder, key))
        check_count("content", len(self.pieces), _MOST_PARTS)
        check_count("characters", len(self.text), MAX_TEXT_LENGTH)
        return len(self.pieces) - 1

    def text_of(self, piece: int) -> str:
        return self.text[self.pieces[piece].start : self.pieces[piece].end]

    def start_of(self, piece: int) -> int:
        return self.pieces[piece].start if self.pieces else 0

    def cite(self, span: tuple[int, int], references: list[Reference], given: Any, piece: int) -> None:
        """The span counts from the start of the piece."""
        start = self.start_of(piece)
        self.citations.append(Citation(start + span[0], start + span[1], references, given, piece))
        check_count("citations", len(self.citations), MAX_CLAIMS)

    def hold(self, name: str, text: str | None, **keys: Any) -> str | None:
        """Keeps a passage of this source, if there is any text of it, and returns its ID."""
        if not text:
            return None
        passage, chunks = {"source_id": name, "text": text, **keys}, self._held.setdefault(name, {})
        held = chunks.setdefault(repr(passage), chunk_id(name, len(chunks) + 1))
        if self.passages.setdefault(held, passage) != passage:
            raise InputError(f"the ID {held!r} has two different texts; pass the passages as 'sources'")
        return held


def chunk_id(name: str, number: int) -> str:
    """The ID of a source's first, second or later passage."""
    return name if number == 1 else f"{name}#{number}"


class _Shape(BaseModel):
    """The part of a vendor's type that is read. Null is absent, and REST spells keys in camel case."""

    model_config = ConfigDict(alias_generator=to_camel, validate_by_name=True, defer_build=True)

    given: Any = None
    """The object as it came, for a repair to write to."""

    @model_validator(mode="before")
    @classmethod
    def _read(cls, given: Any) -> Any:
        if not isinstance(given, Mapping):
            return given
        known = {key: value for key, value in cls.arranged(given).items() if value is not None}
        return known | {"given": given}

    @classmethod
    def arranged(cls, given: Mapping[str, Any]) -> Mapping[str, Any]:
        return given


class _Annotation(_Shape):
    type: str = ""
    file_id: Text | None = None
    filename: str | None = None
    url: str | None = None
    index: int | None = None
    start_index: int | None = None
    end_index: int | None = None

    @classmethod
    def arranged(cls, given: Mapping[str, Any]) -> Mapping[str, Any]:
        """Chat Completions and Assistants keep the details under the name of the type."""
        inner = given.get(str(given.get("type")))
        return {**given, **inner} if isinstance(inner, Mapping) else given


class _Quotation(_Shape):
    cited_text: str
    document_index: int | None = Field(None, ge=0)
    document_title: str | None = None
    title: str | None = None
    file_id: str | None = None
    source: str | None = None
    url: str | None = None


class _Block(_Shape):
    type: str = "text"
    text: str = ""
    refusal: str = ""
    annotations: list[_Annotation] = []
    citations: list[_Quotation] = []


class _Result(_Shape):
    file_id: str | None = None
    filename: str | None = None
    url: str | None = None
    title: str | None = None
    text: str | None = None
    snippet: str | None = None
    attributes: dict[str, Any] = {}


class _Source(_Shape):
    id: Text | None = None
    document: dict[str, Any] = {}
    tool_output: dict[str, Any] = {}


class _Stretch(_Shape):
    start: int
    end: int
    text: str | None = None
    type: str = "TEXT_CONTENT"
    content_index: int | None = None
    sources: list[_Source] = []
    document_ids: list[Text] = []


class _Message(_Shape):
    content: list[_Block] = []
    citations: list[_Stretch] = []

    @classmethod
    def arranged(cls, given: Mapping[str, Any]) -> Mapping[str, Any]:
        if isinstance(content := given.get("content"), list | tuple):
            return {**given, "content": [{"text": one} if isinstance(one, str) else one for one in content]}
        block = {key: given.get(key) for key in ("refusal", "annotations")}
        return {**given, "content": [block | {"text": given.get("content") or given.get("text")}]}

    def place_of(self, number: int) -> tuple[Any, str | int]:
        """The object and the key that hold a block's text."""
        holder, content = self.given, self.given.get("content")
        if isinstance(content, list | tuple):
            if isinstance(holder := content[number], str):
                return content, number
            return holder, "text" if holder.get("text") else "refusal"
        return holder, next(key for key in ("content", "text", "refusal") if holder.get(key))


class _Item(_Message):
    type: str = "message"
    results: list[_Result] = []

    @classmethod
    def arranged(cls, given: Mapping[str, Any]) -> Mapping[str, Any]:
        is_read = given.get("type", "message") in ("message", "file_search_call", "web_search_call")
        return super().arranged(given) if is_read else {}


class _Choice(_Shape):
    message: _Message


class _Context(_Shape):
    uri: str | None = None
    document_name: str | None = None
    title: str | None = None
    text: str | None = None
    custom_metadata: list[dict[str, Any]] = []


class _Chunk(_Shape):
    retrieved_context: _Context | None = None
    web: _Context | None = None
    maps: _Context | None = None


class _Segment(_Shape):
    start_index: int = Field(0, ge=0)
    end_index: int = Field(0, ge=0)
    part_index: int = 0
    text: str | None = None


class _Support(_Shape):
    segment: _Segment
    grounding_chunk_indices: list[int] = []


class _Grounding(_Shape):
    grounding_chunks: list[_Chunk] = []
    grounding_supports: list[_Support] = []


class _Part(_Shape):
    text: str = ""
    thought: bool = False


class _Content(_Shape):
    parts: list[_Part] = []


class _Candidate(_Shape):
    content: _Content | None = None
    grounding_metadata: _Grounding | None = None


class _Envelope(_Shape):
    output: list[_Item] = []
    choices: list[_Choice] = []
    candidates: list[_Candidate] = []
    message: _Message | None = None


def reply_key(given: Mapping[str, Any]) -> str | None:
    """The key that holds what the model said, if this is a vendor's reply."""
    for key, marks in _LISTS.items():
        items = given.get(key)
        if isinstance(items, list) and all(_has(one, marks) for one in items):
            return key
    if _has(given.get("message"), {"content", "role"}):
        return "message"
    if "content" in given and (given.get("role") == "assistant" or given.get("type") == "ai"):
        return "content"
    cites = not {"annotations", "citations", "generation_id"}.isdisjoint(given)
    return "text" if cites and isinstance(given.get("text"), str) else None


def _has(item: object, keys: set[str]) -> bool:
    return isinstance(item, Mapping) and not keys.isdisjoint(item)


def read_reply(given: Mapping[str, Any]) -> Reply:
    key, reply = reply_key(given), Reply()
    if key is None:
        raise InputError(
            "expected text, or a reply of OpenAI, Anthropic, Gemini or Cohere, but found neither"
        )
    if key in ("content", "text"):
        _add_message(reply, _Message.model_validate(given))
        return reply
    envelope = _Envelope.model_validate({key: given[key]})
    if len(envelope.choices + envelope.candidates) > 1:
        raise InputError("there are several; keep the one that was shown", key=key)
    for item in envelope.output:
        for found in item.results:
            title, text = found.title or found.filename, found.text or found.snippet
            reply.hold(found.file_id or found.url or "result", text, title=title, metadata=found.attributes)
    for message in (*envelope.output, *(choice.message for choice in envelope.choices), envelope.message):
        if message:
            _add_message(reply, message)
    for candidate in envelope.candidates:
        _add_candidate(reply, candidate)
    return reply


def _add_message(reply: Reply, message: _Message) -> None:
    pieces: dict[int, int] = {}
    for number, block in enumerate(message.content):
        text = block.text or block.refusal
        if not text or block.type not in ("text", "output_text", "refusal"):
            continue
        # Anthropic cuts a sentence into blocks wherever a citation starts or ends.
        separator = "" if block.type == "text" and number - 1 in pieces else "\n\n"
        piece = pieces[number] = reply.append(text, *message.place_of(number), separator)
        for annotation in block.annotations:
            _add_annotation(reply, annotation, piece)
        if block.citations:
            reply.cite((0, len(text)), [_quoted(reply, one) for one in block.citations], block.given, piece)
    for stretch in message.citations:
        if stretch.type == "TEXT_CONTENT":
            number = stretch.content_index or min(pieces, default=0)
            text = reply.text_of(pieces[number]) if number in pieces else ""
            span = _located(text, stretch.start, stretch.end, stretch.text)
            references = [Reference((name,)) for name in stretch.document_ids]
            references += [_sourced(reply, one) for one in stretch.sources]
            reply.cite(span, references, stretch.given, pieces.get(number, 0))


def _add_annotation(reply: Reply, annotation: _Annotation, piece: int) -> None:
    if annotation.type == "file_path":  # A file that the model made.
        return
    names = tuple(filter(None, (annotation.file_id, annotation.url, annotation.filename)))
    first = annotation.index if annotation.start_index is None else annotation.start_index
    if not names:
        raise InputError("one names no file_id or url", key="annotations")
    text = reply.text_of(piece)
    span = (0, len(text)) if first is None else _located(text, first, annotation.end_index or first, None)
    reply.cite(span, [Reference(names)], annotation.given, piece)


def _quoted(reply: Reply, cited: _Quotation) -> Reference:
    names = tuple(filter(None, (cited.file_id, cited.source, cited.url))) or (
        f"document_{cited.document_index}",
    )
    held = reply.hold(names[0], cited.cited_text, title=cited.document_title or cited.title)
    return Reference(names, cited.cited_text, cited.document_index, held)


def _sourced(reply: Reply, source: _Source) -> Reference:
    passage = as_passage(source.document or source.tool_output)
    texts = [passage.get("text"), passage.get("content"), *dict(passage.get("more_text") or {}).values()]
    name, text = source.id or "document", next((one for one in texts if isinstance(one, str)), None)
    said = {key: value for key, value in passage.items() if key not in ("text", "content", "more_text", "id")}
    return Reference(
        (name,), text, passage_id=reply.hold(name, text, title=said.pop("title", None), metadata=said)
    )


def _add_candidate(reply: Reply, candidate: _Candidate) -> None:
    parts = candidate.content.parts if candidate.content else []
    pieces = {
        at: reply.append(part.text, part.given, "text") for at, part in enumerate(parts) if not part.thought
    }
    grounding = candidate.grounding_metadata or _Grounding()
    references = {}
    for at, chunk in enumerate(grounding.grounding_chunks):
        found = chunk.retrieved_context or chunk.web or chunk.maps or _Context()
        names = tuple(filter(None, (found.uri, found.document_name, found.title))) or (f"chunk_{at}",)
        metadata = {str(one.get("key")): _custom_value(one) for one in found.custom_metadata}
        held = reply.hold(names[0], found.text, title=found.title, metadata=metadata)
        references[at] = Reference(names, found.text, passage_id=held)
    for support in grounding.grounding_supports:
        segment, piece = support.segment, pieces.get(support.segment.part_index, 0)
        start = reply.start_of(piece)
        first, last = (_after(reply.text, start, size) for size in (segment.start_index, segment.end_index))
        cited = [references.get(at, Reference((f"chunk_{at}",))) for at in support.grounding_chunk_indices]
        first, last = _located(reply.text, first, last, segment.text)
        reply.cite((first - start, last - start), cited, support.given, piece)


def _custom_value(entry: Mapping[str, Any]) -> Any:
    return next((value for key, value in entry.items() if key != "key" and value is not None), None)


def _after(text: str, start: int, size: int) -> int:
    """The place so many bytes of UTF-8 after the start, as Gemini counts. One past the end stays past it."""
    encoded = text[start : start + size].encode()
    return start + len(encoded[:size].decode(errors="ignore")) + max(0, size - len(encoded))


def _located(text: str, start: int, end: int, words: str | None) -> tuple[int, int]:
    """The stretch that a citation covers. Where it repeats the words, they outrank its offsets."""
    if 0 <= start <= end <= len(text) and (not words or text[start:end] == words):
        return start, end
    found = [at for at in (text.find(words, start), text.rfind(words, 0, end)) if at >= 0] if words else []
    if not (words and found):
        raise InputError(f"a citation of characters {start} to {end} does not fit the text; was it edited?")
    nearest = min(found, key=lambda at: abs(at - start))
    return nearest, nearest + len(words)
