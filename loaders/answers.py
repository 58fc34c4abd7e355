"""Reads a raw answer as claims: our own form with markers, and Ragas and DeepEval records."""

from collections.abc import Mapping
from typing import Any

from groundgraph.errors import InputError
from groundgraph.loaders.answer_claims import split_answer
from groundgraph.loaders.validation import reading
from groundgraph.models.keys import Keys
from groundgraph.models.run import Run
from groundgraph.models.values import is_empty, to_text

_ALIASES = {
    "answer": ("response", "actual_output"),
    "question": ("user_input", "input"),
    "sources": ("evidence", "retrieved_contexts", "retrieval_context", "contexts"),
    "relevant_source_ids": ("reference_context_ids",),
    "retrieved_context_ids": (),
    "claims": (),
}
_KEYS = Keys(_ALIASES, aliases={alias: name for name in _ALIASES for alias in _ALIASES[name]}, guarded=())


def is_answer(payload: Mapping[str, Any]) -> bool:
    """Claims that are given win over an answer beside them."""
    found = [(_KEYS.name_of(key), value) for key, value in payload.items()]
    has_claims = any(name == "claims" and not is_empty(value) for name, value in found)
    return not has_claims and any(name == "answer" for name, _ in found)


def from_answer(payload: Mapping[str, Any]) -> Run:
    known, rest = _KEYS.split(payload)
    written = {_KEYS.name_of(key): str(key) for key in payload}
    if "sources" not in written:
        raise InputError("an answer needs the passages it was written from; add them", key="sources")
    with reading(written["answer"]):
        answer = to_text(known.pop("answer", ""))
    with reading(written["sources"]):
        evidence = _passages(known.pop("sources", []), known.pop("retrieved_context_ids", None))
    if not isinstance(known.get("question", ""), str):
        # Ragas gives a conversation as a list of messages.
        rest[written["question"]] = known.pop("question")
    try:
        with reading():
            run = Run.model_validate({**rest, **known, "evidence": evidence, "claims": []})
    except InputError as error:
        if error.key and error.key.partition("[")[0] == "evidence":
            error.key = error.key.replace("evidence", written["sources"], 1)
        raise
    claims, unchecked = split_answer(answer, run.evidence)
    return Run.model_validate({**dict(run), "claims": claims, "unchecked": [*run.unchecked, *unchecked]})


def _passages(contexts: Any, names: Any) -> list[Any]:
    """Name plain strings s1, s2, ... by position. An empty one keeps its place, for the markers' sake."""
    contexts = list(contexts) if isinstance(contexts, list | tuple) else [contexts]
    if names is None:
        names = [f"s{number}" for number in range(1, len(contexts) + 1)]
    if not isinstance(names, list | tuple) or len(names) != len(contexts):
        raise ValueError("retrieved_context_ids must list one ID for each context")
    return [
        context if isinstance(context, Mapping) else {"evidence_id": name, "text": context}
        for name, context in zip(names, contexts, strict=True)
    ]
