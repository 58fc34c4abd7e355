"""Takes the one JSON object out of a chat completion, and refuses what is not a clear answer."""

import json
import re
from collections import defaultdict
from typing import Any

from pydantic import BaseModel, Field, ValidationError

from groundgraph.models.report import Tokens
from groundgraph.reasoner.judges.chat.rubric import Ruling

_OBJECT_OR_THOUGHT = re.compile(r'\{\s*"|<(/?)(?:think|thinking|thought)>')
_IN_ORDER = ("supported", "needs_no_source", "not_omitted")


class BadReply(Exception):
    """Its message holds none of the reply's own words, so it is safe to log and to show to the model."""


class Entry(BaseModel):
    """The model's answer to one question."""

    quotes: list[str] | None = None
    reason: str = ""
    verdict: Ruling
    score: float = Field(ge=0, le=1)


class Reply(BaseModel):
    check: Any = None
    entries: dict[str, Entry | str]
    """By the question's label: the answer, or what is wrong with it."""


def tokens_of(completion: Any) -> Tokens | None:
    try:
        usage = completion["usage"]
        details = usage.get("prompt_tokens_details") or {}
        # DeepSeek has its own key for the cache; Gemini counts thinking only in the total.
        cached = details.get("cached_tokens") or usage.get("prompt_cache_hit_tokens") or 0
        prompt = usage["prompt_tokens"]
        output = max(usage["completion_tokens"], (usage.get("total_tokens") or 0) - prompt)
        return (
            Tokens(input=prompt, cached=cached, output=output) if min(prompt, cached, output) >= 0 else None
        )
    except (LookupError, TypeError, AttributeError, ValidationError):
        return None


def reply_of(completion: Any) -> Reply:
    found = [one for one in _objects(_content(completion)) if "answers" in one]
    if not found:
        raise BadReply("the reply holds no JSON object with answers")
    if any(other != found[0] for other in found):
        raise BadReply("the reply holds two different sets of answers")
    by_label = defaultdict(list)
    for given in found[0]["answers"] if isinstance(found[0]["answers"], list) else ():
        if isinstance(given, dict):
            by_label[str(given.get("id"))].append(_entry(given))
    entries = {label: _agreed(entries) for label, entries in by_label.items()}
    return Reply(check=found[0].get("check"), entries=entries)


def _content(completion: Any) -> str:
    try:
        choice = completion["choices"][0]
        ending, message = choice.get("finish_reason"), choice.get("message") or {}
        refusal, content = message.get("refusal"), message.get("content") or ""
        if not isinstance(content, str):
            content = "".join(part["text"] for part in content if part["type"] == "text")
    except (LookupError, TypeError, AttributeError):
        raise BadReply("the server's reply is not a chat completion") from None
    if ending == "length":
        raise BadReply("the reply was cut off")
    if refusal or ending == "content_filter":
        raise BadReply("the model refused to answer")
    if not content.strip():
        raise BadReply("the reply is empty")
    return str(content)


def _objects(content: str) -> list[dict[str, Any]]:
    """The objects that stand among prose and code fences. Drafts inside thinking do not count."""
    decoder = json.JSONDecoder(object_pairs_hook=_without_repeats, strict=False)
    objects: list[dict[str, Any]] = []
    place, thinking = 0, False
    while found := _OBJECT_OR_THOUGHT.search(content, place):
        place = found.end()
        if found[1] is not None:
            # Some chat templates open the thought themselves, so a reply has only its end.
            objects, thinking = [], not found[1]
        elif not thinking:
            try:
                value, place = decoder.raw_decode(content, found.start())
                objects.append(value)
            except json.JSONDecodeError as error:
                place = max(place, error.pos)
            except (ValueError, RecursionError):
                raise BadReply("the reply's JSON cannot be read") from None
    return objects


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    value = dict(pairs)
    if any(value[key] is not given and value[key] != given for key, given in pairs):
        raise BadReply("the reply gives two values for one key")
    return value


def _entry(given: dict[str, Any]) -> Entry | str:
    try:
        entry = Entry.model_validate(given)
    except ValidationError as error:
        return f"the reply has no valid {error.errors()[0]['loc'][0]}"
    if entry.verdict in _IN_ORDER:
        at_odds = entry.score < 0.5
    else:
        # Models score a claim that is mostly right above one half.
        at_odds = entry.score > {"uncertain": 1, "partial": 0.8}.get(entry.verdict, 0.5)
    return f"the reply says {entry.verdict}, against its own score" if at_odds else entry


def _agreed(entries: list[Entry | str]) -> Entry | str:
    verdicts = {entry if isinstance(entry, str) else entry.verdict for entry in entries}
    return entries[0] if len(verdicts) == 1 else "the reply has two verdicts for one question"
