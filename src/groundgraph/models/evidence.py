"""A passage that a model was given, and where it came from."""

from collections.abc import Iterable, Mapping
from typing import Annotated, Any

from pydantic import AfterValidator, BaseModel, ConfigDict, TypeAdapter, ValidationError, model_validator

from groundgraph.errors import InputError
from groundgraph.models import standing
from groundgraph.models.keys import Keys, with_metadata
from groundgraph.models.values import Text, Version, comparable, is_empty, to_text


class _UserSources:
    """The source types that speak for the user. There is no end to them, so they are not listed."""

    def __contains__(self, source_type: str | None) -> bool:
        return source_type is not None and standing.is_user_source(source_type)


USER_SOURCES = _UserSources()
USUAL_STATUSES = ("published", "approved")

_TEXT_KEYS = ("evidence_text", "summary", "body_markdown", "excerpt", "content")
TEXT_KEYS = ("text", "more_text", "clips", *_TEXT_KEYS)
"""Each key that may hold a passage's text."""
_FLAG_KEYS = ("lifecycle_status", "review_status", "claim_admissibility")
_PROVENANCE_KEYS = (
    "run_id",
    "snapshot",
    "source_type",
    "source_id",
    "source_version",
    "status",
    "jurisdiction",
    "admissible",
)
_FOREIGN_KEYS = frozenset(("id", "source_key", "clips", *_TEXT_KEYS, *_FLAG_KEYS))
_KEYS = Keys(
    ("evidence_id", "title", "text", "more_text", "metadata", *_PROVENANCE_KEYS, *_FOREIGN_KEYS),
    aliases={"is_admissible": "admissible"},
    guarded=("evidence_id", "text", "evidence_text", "body_markdown", *_PROVENANCE_KEYS, *_FLAG_KEYS),
)
_ADMISSIBILITY_KEYS = Keys(["publication_eligible"], guarded=["publication_eligible"])
_FLAG = TypeAdapter(bool)


class Evidence(BaseModel):
    """One retrieved passage. Keys other than these are kept as metadata."""

    model_config = ConfigDict(use_attribute_docstrings=True)

    evidence_id: Text
    """What claims cite. Also read from `id`."""
    title: Text | None = None
    """Read as evidence too: it often names the exercise."""
    text: Text | None = None
    """The passage, as plain text or Markdown. Quotes are offsets into it."""
    more_text: dict[str, Text] = {}
    """Further evidence text by its original key, such as `body_markdown` or `clips[0].title`."""
    run_id: Text | None = None
    """The run that retrieved it."""
    snapshot: Version | None = None
    """The state of the knowledge base that it came from."""
    source_type: Annotated[Text, AfterValidator(standing.source_type_of)] | None = None
    """`user_input`, `body_state`, `measurement`, `approved_observation`, or any type that names the user or
    patient, is a user source; anything else is knowledge."""
    source_id: Text | None = None
    """The document that it belongs to, as a policy names it."""
    source_version: Version | None = None
    """That document's version."""
    status: Text | None = None
    """Its place in review. By default only `published` and `approved` are admissible."""
    jurisdiction: Text | None = None
    """Where it applies."""
    admissible: bool | None = None
    """False bars it, whatever else is said of it."""
    metadata: dict[str, Any] = {}
    """Kept. Only what it says of the passage's source, status or withdrawal is used in a verdict."""

    @model_validator(mode="before")
    @classmethod
    def _read_keys(cls, given: Any) -> Any:
        known, extra = _KEYS.split(given)
        if not _FOREIGN_KEYS.isdisjoint(known):
            _take_texts(known, extra, given)
            _take_provenance(known, extra)
        if "evidence_id" not in known and "source_id" in known:
            known["evidence_id"] = known["source_id"]
        if metadata := standing.merged_metadata(extra, with_metadata(known, {}).get("metadata", {})):
            known["metadata"] = metadata
            for source_type in filter(standing.is_user_source, standing.stated(metadata, "source_type")):
                known.setdefault("source_type", source_type)
        return known

    def stated(self, key: str) -> list[str]:
        """Its `source_id`, `source_version` or `jurisdiction`, then any that its metadata gives."""
        return [*filter(None, [getattr(self, key)]), *standing.stated(self.metadata, key)]

    def statuses(self) -> list[str]:
        """A policy must admit each of them."""
        return [*filter(None, [self.status]), *standing.adverse_statuses(self.metadata)]

    def is_barred(self) -> bool:
        return self.admissible is False or standing.is_flagged(self.metadata)

    def parts(self) -> dict[str, str]:
        """All of the evidence text, exactly as given, by key; the title comes first."""
        parts = {"title": self.title, "text": self.text, **self.more_text}
        return {key: text for key, text in parts.items() if text}


def numbered(items: list[Any]) -> list[Any]:
    """Name passages E1, E2, ... if none has an ID. Among named ones, a number could be mistaken."""
    for item in items:
        if not isinstance(item, dict | Mapping) or item.get("evidence_id"):
            return items
        names = {_KEYS.name_of(key) for key, value in item.items() if not is_empty(value)}
        if names & {"evidence_id", "id", "source_id", "source_key"} or names.isdisjoint(TEXT_KEYS):
            return items
    return [{**item, "evidence_id": f"E{number}"} for number, item in enumerate(items, 1)]


def merged(repeats: list[Evidence], of_run: Mapping[str, str | None]) -> Evidence:
    """One passage from its repeats, keeping whatever any of them says against it."""
    fullest = max(repeats, key=lambda item: len(item.parts()))
    name = repr(fullest.evidence_id)
    if any(not item.parts().items() <= fullest.parts().items() for item in repeats):
        raise InputError(f"the ID {name} has two different texts; give each its own ID", key="evidence")

    def values(key: str) -> list[Any]:
        return list(dict.fromkeys(value for item in repeats if (value := getattr(item, key)) is not None))

    update: dict[str, Any] = {
        "admissible": min(values("admissible"), default=None),
        "status": _least_favourable(values("status"), USUAL_STATUSES, loosely=True),
        "metadata": standing.merged_metadata(*(item.metadata for item in repeats)),
    }
    for key, own in of_run.items():
        update[key] = _least_favourable(values(key), [own] if own else [], loosely=key == "jurisdiction")
    for key in ("source_type", "source_id", "source_version"):
        if len(values(key)) > 1:
            raise InputError(f"the ID {name} has two values of {key}; give each its own ID", key="evidence")
        update[key] = next(iter(values(key)), None)
    return fullest.model_copy(update=update)


def to_flag(value: object, key: str) -> bool:
    try:
        return _FLAG.validate_python(value.strip() if isinstance(value, str) else value)
    except ValidationError:
        raise InputError("write true or false", key=key) from None


def _least_favourable(values: list[str], harmless: Iterable[str], *, loosely: bool) -> str | None:
    """Several doubtful values are joined, so that no policy admits the one and overlooks the other."""
    fold = comparable if loosely else str
    passing = set(map(fold, harmless))
    doubtful = {fold(value): value for value in values if fold(value) not in passing}
    return " / ".join(doubtful.values()) or next(iter(values), None)


def _take_texts(known: dict[str, Any], extra: dict[str, Any], given: Mapping[str, Any]) -> None:
    if "text" not in known and "evidence_text" in known:
        known["text"] = known.pop("evidence_text")
    as_written = {_KEYS.name_of(key): key for key in given}
    texts = {as_written[name]: known.pop(name) for name in _TEXT_KEYS if name in known}
    if "clips" in known:
        clips = extra["clips"] = known.pop("clips")
        for number, clip in enumerate(clips if isinstance(clips, list) else [clips]):
            if isinstance(clip, Mapping) and not is_empty(clip.get("title")):
                texts[f"clips[{number}].title"] = clip["title"]
    more = known.get("more_text", {})
    if isinstance(more, Mapping):
        known["more_text"] = {**more, **texts}


def _take_provenance(known: dict[str, Any], extra: dict[str, Any]) -> None:
    for alias, name in (("id", "evidence_id"), ("source_key", "source_id")):
        if alias in known:
            if name in known:
                extra[alias] = known.pop(alias)
            else:
                known[name] = known.pop(alias)
    if "lifecycle_status" in known:
        statuses = [to_text(known.pop(key)) for key in ("status", "lifecycle_status") if key in known]
        known["status"] = _least_favourable(statuses, USUAL_STATUSES, loosely=True)
    if "review_status" in known:
        extra["review_status"] = known.pop("review_status")
        if comparable(str(extra["review_status"])) == "rejected":
            known["admissible"] = False
    if "claim_admissibility" in known:
        extra["claim_admissibility"] = known.pop("claim_admissibility")
        try:
            flags, _ = _ADMISSIBILITY_KEYS.split(extra["claim_admissibility"])
            if not to_flag(flags.get("publication_eligible", True), "publication_eligible"):
                known["admissible"] = False
        except InputError as error:
            key = ".".join(filter(None, ["claim_admissibility", error.key]))
            raise InputError(error.problem, key=key) from None
