"""Reads the documents of other libraries as passages."""

import re
from collections.abc import Mapping, Sequence
from typing import Any

from groundgraph.errors import InputError
from groundgraph.loaders.paths import Path, items_at, leaves_at, written
from groundgraph.loaders.validation import reading
from groundgraph.models.evidence import TEXT_KEYS
from groundgraph.models.keys import Keys
from groundgraph.models.limits import MAX_PASSAGES, check_count, shortened
from groundgraph.models.run import Run

_TEXTS = Keys(TEXT_KEYS, guarded=())
_OTHER_TEXTS = Keys(("page_content", "snippet"), guarded=())
_NAMING = Keys(("evidence_id", "id", "source_id", "title"), guarded=())
_DEEPEVAL_SOURCE = re.compile(r"deepeval_source=(.*?),deepeval_context=(.*)", re.DOTALL)
_SHORTEST_PROSE = 20


def as_passage(item: Mapping[str, Any]) -> Mapping[str, Any]:
    """A document of LangChain, LlamaIndex, Anthropic or Cohere, in our keys. Any other stays as it is."""
    if item.get("type") == "constructor" and isinstance(item.get("kwargs"), Mapping):
        item = item["kwargs"]
    if isinstance(item.get("node"), Mapping):
        item = item["node"]
    if "id_" in item:
        holder = resource if isinstance(resource := item.get("text_resource"), Mapping) else item
        return {"id": item["id_"], "text": holder.get("text"), "metadata": item.get("metadata")}
    if item.get("type") == "search_result" and isinstance(item.get("content"), list):
        return {**_without(item, "content"), "text": _joined(item["content"])}
    if not _has_text(item):
        if item.get("type") == "document" and isinstance(source := item.get("source"), Mapping):
            text = source.get("data") if source.get("type") == "text" else source.get("content")
            return {**_without(item, "source"), **({} if text is None else {"text": _joined(text)})}
        if isinstance(data := item.get("data"), Mapping | str):
            item = {**(data if isinstance(data, Mapping) else {"text": data}), **_without(item, "data")}
    # A snippet beside the whole text is only a search engine's teaser.
    names = ("page_content",) if _has_text(item) else ("page_content", "snippet")
    texts = {key: text or "" for key, text in item.items() if _OTHER_TEXTS.name_of(key) in names}
    return {**_without(item, *texts), "more_text": texts} if texts and "more_text" not in item else item


def run_with(keys: Mapping[str, Any], key: str, documents: object) -> Run:
    """The run with these keys, and with the documents that stood under `key` as its evidence."""
    passages = [item for _, item in passages_at([((key,), documents)])]
    others = {name: value for name, value in keys.items() if name != key}
    try:
        with reading():
            return Run.model_validate({**others, "evidence": passages})
    except InputError as error:
        if error.key and error.key.partition("[")[0] == "evidence":
            error.key = error.key.replace("evidence", key, 1)
        raise


def passages_at(lists: Sequence[tuple[Path, Any]]) -> list[tuple[Path, Any]]:
    """The documents of these lists as passages, each with its path."""
    found = [item for path, value in lists for item in items_at(path, value)]
    check_count("evidence", len(found), MAX_PASSAGES)
    items = [(path, as_passage(item) if isinstance(item, Mapping) else item) for path, item in found]
    _require_text(items)
    return items


def _require_text(items: Sequence[tuple[Path, Any]]) -> None:
    """Refuses a passage whose text is missing, or under a key that is not read. A blank one is no fault."""
    objects = [(at, item) for at, item in items if isinstance(item, Mapping)]
    textless = [(at, item) for at, item in objects if not _has_text(item)]
    if not textless:
        return
    with_text = {_name_of(item) for _, item in objects if _has_text(item)} - {None}
    for at, item in textless:
        if _name_of(item) in with_text:
            continue
        others = [(path, text) for path, text in leaves_at((), item) if not _NAMING.name_of(path[0])]
        if prose := [(len(text), written(path)) for path, text in others if _is_prose(text)]:
            key = max(prose)[1]
            problem = f"this passage has no text; if it is under {shortened(key)!r}, move it to 'text'"
            raise InputError(problem, key=written(at))
        if "title" not in _NAMING.split(item)[0]:
            raise InputError("this passage has no text; add it as 'text'", key=written(at))


def deepeval_contexts(given: object) -> list[Any]:
    """DeepEval's JSON Lines join the contexts with a bar, and its files write a source in front of each."""
    contexts = (
        _unjoined(given) if isinstance(given, str) else given if isinstance(given, list | tuple) else [given]
    )
    found = [_DEEPEVAL_SOURCE.fullmatch(one) if isinstance(one, str) else None for one in contexts]
    return named_by_source(
        [(match[1], match[2]) if match else one for match, one in zip(found, contexts, strict=True)]
    )


def named_by_source(contexts: Sequence[Any]) -> list[Any]:
    """Pairs of a source and its text become passages, cited by the source if each has a different one."""
    named = len({one[0] for one in contexts if isinstance(one, tuple)}) == len(contexts)
    return [
        {"id": one[0] if named else f"s{number}", "source_id": one[0], "text": one[1]}
        if isinstance(one, tuple)
        else one
        for number, one in enumerate(contexts, 1)
    ]


def _unjoined(joined: str) -> list[str]:
    """The bars of a Markdown table part no contexts."""
    contexts: list[list[str]] = [[]]
    for line in joined.splitlines(keepends=True):
        if " | " in line:
            first, *rest = re.split(r"(?<=\S)\|(?=\S)", line)
        elif line.startswith("|") and line.rstrip().endswith("|"):
            first, rest = line, []
        else:
            first, *rest = line.split("|")
        contexts[-1].append(first)
        contexts += ([one] for one in rest)
    return list(map("".join, contexts))


def _has_text(item: Mapping[str, Any]) -> bool:
    return any(map(_TEXTS.name_of, item))


def _without(item: Mapping[str, Any], *keys: str) -> dict[str, Any]:
    return {key: value for key, value in item.items() if key not in keys and value is not None}


def _joined(content: object) -> object:
    if not isinstance(content, list | tuple):
        return content
    return "\n".join(str(block.get("text", "") if isinstance(block, Mapping) else block) for block in content)


def _name_of(item: Mapping[str, Any]) -> str | None:
    known = _NAMING.split(item)[0]
    return next((str(known[key]) for key in ("evidence_id", "id", "source_id") if key in known), None)


def _is_prose(value: object) -> bool:
    if not isinstance(value, str):
        return False
    return len(value.encode()) >= _SHORTEST_PROSE and (" " in value or not value.isascii())
