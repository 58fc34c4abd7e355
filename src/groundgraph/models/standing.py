"""What a passage's other keys say of its source and its review, wherever a retriever put them.

Vector stores keep a document's fields under `metadata`, so that is where a withdrawal often stands.
"""

import json
import re
from collections.abc import Iterator, Mapping
from contextlib import suppress
from functools import lru_cache
from typing import Any

from groundgraph.models.limits import check_size
from groundgraph.models.values import comparable, snake_case

_NAMES = {
    "source_id": ("source_id", "source_key"),
    "source_version": ("source_version",),
    "source_type": ("source_type",),
    "jurisdiction": ("jurisdiction",),
    "status": (
        "status",
        "state",
        "review_status",
        "lifecycle_status",
        "publication_status",
        "approval_status",
    ),
    "admitted": ("admissible", "publication_eligible", "approved", "published"),
    "barred": (
        "retracted",
        "withdrawn",
        "revoked",
        "rejected",
        "deprecated",
        "superseded",
        "deleted",
        "draft",
    ),
    "nested": ("metadata", "meta", "source", "document", "claim_admissibility"),
}
_SPELLINGS = {
    comparable(spelling.format(key)): name
    for name, keys in _NAMES.items()
    for key in keys
    for spelling in {"barred": ("{}", "is_{}", "{}_at"), "admitted": ("{}", "is_{}")}.get(name, ("{}",))
}
_AGAINST = re.compile(
    "reject|withdr[ae]w|retract|revok|recalled|draft|pending|deprecat|supersed|obsolete|outdated|expired"
    "|archived|deleted|removed|retired|suspended|quarantin|blocked|disabled|inactive|invalid"
    "|(un|not|notyet|dis)(approv|publish|review|verif)|^(in|under|needs|awaiting)(review|approval)"
    "|撤[回销銷稿]|下架|作[废廢]|[废廢][弃棄止]|草[稿案]|[驳駁]回|拒[绝絕]|待[审審]|[审審]核中|[过過]期|失效|停用"
    "|[未不](通[过過]|[审審]|[发發]布)"
)
_FALSE = frozenset(("false", "no", "n", "f", "off", "0", "00", "否"))
_NOTHING = re.compile("|null|none|nan|nat|00010101t000000z")
_USER_SOURCES = ("user_input", "body_state", "measurement", "approved_observation")
_NAMES_THE_USER = re.compile(
    r"(^|_)(user|patient|self_?report|chat|conversation)|user$|用[户戶]|患者|病人|病[历歷]|自述|聊天|[对對][话話]"
)


def source_type_of(written: str) -> str:
    return snake_case(written, _USER_SOURCES)


def is_user_source(source_type: str) -> bool:
    name = source_type_of(source_type)
    return name in _USER_SOURCES or bool(_NAMES_THE_USER.search(name))


def merged_metadata(*records: Mapping[str, Any]) -> dict[str, Any]:
    """The first value of each key; but where a key bears on the passage's standing, all of them."""
    values: dict[str, list[Any]] = {}
    for key, value in (pair for record in records for pair in record.items()):
        kept = values.setdefault(key, [])
        if not kept or (_name_of(str(key)[:64]) and value not in kept):
            kept.append(value)
    return {key: kept[0] if len(kept) == 1 else kept for key, kept in values.items()}


def stated(metadata: Mapping[str, Any], name: str) -> list[str]:
    """Each value that the metadata gives for one of the names above."""
    return list(dict.fromkeys(_values(metadata, name))) if metadata else []


def adverse_statuses(metadata: Mapping[str, Any]) -> list[str]:
    """Such a key may just as well say `indexed` or `ok`, so only a word against the passage counts."""
    return [status for status in stated(metadata, "status") if _AGAINST.search(comparable(status))]


def is_flagged(metadata: Mapping[str, Any]) -> bool:
    """`retracted` may hold a date or a reason in place of true."""
    return any(comparable(flag) not in _FALSE for flag in stated(metadata, "barred")) or any(
        comparable(flag) in _FALSE for flag in stated(metadata, "admitted")
    )


def _values(holder: Mapping[str, Any], name: str) -> Iterator[str]:
    for key, given in holder.items():
        found = _name_of(str(key)[:64])
        for value in _flattened(given) if found in (name, "nested") else ():
            if isinstance(value, Mapping):
                # Under the key itself, as in `"status": {"code": "withdrawn"}`, each value is one for it.
                yield from _values({key: list(value.values())} if found == name else value, name)
            elif found == name and not _NOTHING.fullmatch(comparable(str(value))):
                yield str(value)


def _flattened(value: object) -> Iterator[object]:
    """Some stores give their metadata as JSON in a string."""
    if isinstance(value, str) and value.lstrip().startswith("{"):
        with suppress(ValueError, RecursionError):
            value = json.loads(value)
        check_size(value)
    if isinstance(value, list | tuple):
        for item in value:
            yield from _flattened(item)
    else:
        yield value


@lru_cache(maxsize=1024)
def _name_of(key: str) -> str | None:
    return _SPELLINGS.get(comparable(key))
