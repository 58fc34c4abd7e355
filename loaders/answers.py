"""Reads a raw answer as claims: text with markers, a vendor's reply, or a Ragas or DeepEval record."""

from collections.abc import Mapping, Sequence
from typing import Any, TypeGuard

from groundgraph.errors import InputError
from groundgraph.loaders.answer_claims import split_answer
from groundgraph.loaders.documents import deepeval_contexts, run_with
from groundgraph.loaders.references import Sources
from groundgraph.loaders.replies import Piece, Reply, chunk_id, read_reply, reply_key
from groundgraph.loaders.statements.markers import Marker, find_markers
from groundgraph.loaders.validation import reading
from groundgraph.models.evidence import Evidence
from groundgraph.models.keys import Keys
from groundgraph.models.limits import MAX_PASSAGES, check_count
from groundgraph.models.run import Run
from groundgraph.models.values import comparable, is_empty, to_text

_ALIASES = {
    "answer": ("response", "actual_output"),
    "question": ("user_input", "input"),
    "sources": ("evidence", "retrieved_contexts", "retrieval_context", "contexts"),
    "relevant_source_ids": ("reference_context_ids",),
    "retrieved_context_ids": (),
    "claims": (),
}
_KEYS = Keys(_ALIASES, aliases={alias: name for name in _ALIASES for alias in _ALIASES[name]}, guarded=())
_SOURCE_KEYS = ("sources", *_ALIASES["sources"])
# Where Cohere, LlamaIndex and LangChain keep them. These may mean other things, so they come second.
_OTHER_SOURCE_KEYS = ("documents", "source_nodes", "source_documents", "context")


def is_answer(payload: Mapping[str, Any]) -> bool:
    """Claims that are given win over an answer beside them."""
    found = [(_KEYS.name_of(key), value) for key, value in payload.items()]
    claims = [value for name, value in found if name == "claims"]
    if any(name == "answer" for name, _ in found):
        return all(map(is_empty, claims))
    return not claims and reply_key(payload) is not None


def reply_in(payload: Mapping[str, Any]) -> Reply:
    """What the model said, with its citations."""
    known, rest = _KEYS.split(payload)
    if not (keys := [key for key in payload if _KEYS.name_of(key) == "answer"]):
        with reading(""):
            return read_reply(payload)
    with reading(str(keys[-1])):
        reply = _reply(answer := known.get("answer", ""), rest)
    if not isinstance(answer, Mapping) and not _is_blocks(answer):
        key = next((one for one in keys if payload[one] is answer), keys[0])
        reply.pieces = [Piece(0, len(reply.text), payload, key)]
    return reply


def source_keys(payload: Mapping[str, Any]) -> dict[str, Any]:
    """The part of a record that gives its passages."""
    return {
        key: value
        for key, value in payload.items()
        if _KEYS.name_of(key) in ("sources", "retrieved_context_ids")
    }


def from_answer(payload: Mapping[str, Any]) -> Run:
    known, rest = _KEYS.split(payload)
    written = {_KEYS.name_of(key): str(key) for key in payload}
    reply = reply_in(payload)
    known.pop("answer", None)
    if "answer" not in written:
        del rest[reply_key(payload) or ""]
    if not isinstance(known.get("question", ""), str):
        # Ragas gives a conversation as a list of messages.
        rest[written["question"]] = known.pop("question")
    key, contexts = written.get("sources"), known.pop("sources", [])
    if key is None:
        key, contexts = _other_sources(
            rest, reply, is_deepeval=comparable(written.get("answer", "")) == "actualoutput"
        )
    context_ids = known.pop("retrieved_context_ids", None)
    with reading(key or "sources"):
        is_joined = comparable(key or "") == "retrievalcontext"
        passages, names = _passages(deepeval_contexts(contexts) if is_joined else contexts, context_ids)
    run = run_with({**rest, **known, "claims": []}, key or "sources", passages)
    sources = Sources(run.evidence)
    marks, stretches = sources.cited_by(reply, own=key is None)
    source_ids = [item.evidence_id for item in run.evidence]
    if context_ids is None or not names:
        markers = find_markers(reply.text, source_ids)
    else:
        markers = _markers_of_record(reply.text, names, source_ids)
    claims, unchecked = split_answer(
        reply.text, merged_markers(marks, markers), stretches, sources, source_ids
    )
    return Run.model_validate({**dict(run), "claims": claims, "unchecked": [*run.unchecked, *unchecked]})


def _reply(answer: object, beside: Mapping[str, Any]) -> Reply:
    if isinstance(answer, Mapping):
        return read_reply(answer)
    if _is_blocks(answer):
        is_output = any(one.get("type") == "message" for one in answer)
        return read_reply({"output": answer} if is_output else {"role": "assistant", "content": answer})
    citing = {
        key: [one for one in items if _cites(one, key)]
        for key in ("annotations", "citations")
        if isinstance(items := beside.get(key), list)
    }
    return read_reply({"text": to_text(answer), **citing}) if citing else Reply(to_text(answer))


def _is_blocks(answer: object) -> TypeGuard[list[Mapping[str, Any]]]:
    return isinstance(answer, list) and bool(answer) and all(isinstance(one, Mapping) for one in answer)


def _cites(item: object, key: str) -> bool:
    """Other programs keep their own labels and links under these keys."""
    if not isinstance(item, Mapping):
        return False
    if key == "citations":
        return "sources" in item or "document_ids" in item
    return "file_id" in item or str(item.get("type")).endswith("citation")


def _other_sources(rest: dict[str, Any], reply: Reply, *, is_deepeval: bool) -> tuple[str | None, Any]:
    """Takes them from another library's key, or else from the reply, in which case there is no key."""
    Keys((*_SOURCE_KEYS, *_OTHER_SOURCE_KEYS), guarded=_SOURCE_KEYS).split(rest)
    for key in _OTHER_SOURCE_KEYS:
        # DeepEval's `context` is what should have been retrieved.
        if isinstance(rest.get(key), list) and not is_deepeval:
            return key, rest.pop(key)
    if not reply.passages:
        raise InputError(
            "an answer needs the passages it was written from, with their text; add them", key="sources"
        )
    return None, [{"evidence_id": name, **passage} for name, passage in reply.passages.items()]


def _passages(contexts: Any, given_ids: Any) -> tuple[list[Any], list[tuple[str, str]]]:
    """The passages; and, if IDs were given apart from them, each one's given ID and its own.

    Plain strings are named s1, s2, ... by position. An empty one keeps its place, for the markers' sake.
    """
    contexts = contexts if isinstance(contexts, list | tuple) else [contexts]
    check_count("", len(contexts), MAX_PASSAGES)
    if given_ids is None:
        given_ids = [f"s{number}" for number in range(1, len(contexts) + 1)]
    if not isinstance(given_ids, list | tuple) or len(given_ids) != len(contexts):
        raise ValueError("retrieved_context_ids must list one ID for each context")
    passages, names = [], []
    texts_of: dict[str, list[Any]] = {}
    for name, context in zip(map(to_text, given_ids), contexts, strict=True):
        if not isinstance(context, Mapping | Evidence):
            # Several chunks of one document may each have its ID.
            texts = texts_of.setdefault(name, [])
            texts += [] if context in texts else [context]
            names.append((name, chunk_id(name, texts.index(context) + 1)))
            context = {"evidence_id": names[-1][1], "text": context}
        passages.append(context)
    return passages, names if len(names) == len(passages) else []


def _markers_of_record(
    answer: str, names: Sequence[tuple[str, str]], source_ids: Sequence[str]
) -> list[Marker]:
    """A model may not have seen a record's IDs. Its numbers are positions if more of them fit that way."""
    chunks: dict[str, list[str]] = {}
    for given, own in names:
        chunks.setdefault(given, []).append(own)
    by_position = find_markers(answer, [own for _, own in names], by_position=True, chunks=chunks)
    if len(chunks) < len(names) and not any(map(str.isdigit, chunks)):
        return by_position
    by_id, known = find_markers(answer, list(chunks), chunks=chunks), set(source_ids)
    return max(
        by_id, by_position, key=lambda markers: sum(known.issuperset(one.source_ids) for one in markers)
    )


def merged_markers(marks: Sequence[Marker], written: Sequence[Marker]) -> list[Marker]:
    """All in order. Where a vendor says what a mark in the text cites, its word stands."""
    taken = {at for start, end, _ in marks for at in range(start, end)}
    return sorted([*marks, *(one for one in written if taken.isdisjoint(range(one.start, one.end)))])
