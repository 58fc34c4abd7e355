"""What all proposals share: their keys, their signature, and finding their quote."""

from collections.abc import Iterator, Mapping, Sequence
from datetime import UTC, datetime
from typing import Any

from groundgraph.errors import InputError
from groundgraph.models.finding import Stretch
from groundgraph.models.knowledge import Proposal, Ruling
from groundgraph.models.limits import shortened
from groundgraph.reasoner.conclusions import Conclusions
from groundgraph.reasoner.deciding import Decision
from groundgraph.store.rulings import Place

_ON_A_RUN = ("run_id", "run", "claim_id", "quote", "evidence_id")
_ON_A_FIELD = (*_ON_A_RUN, "field", "claimed")
_KEYS = {
    "confirm": ("passage", "fact", "exercise"),
    "strike": ("passage", "fact"),
    "correct": ("passage", "fact", "exercise", "field", "value"),
    "add": ("passage", "exercise", "field", "value", "quote"),
    "omitted": _ON_A_RUN,
    "not_omitted": _ON_A_RUN,
}


def check_keys(proposal: Proposal) -> None:
    """A key that would have no effect is refused, since the reviewer meant something by it."""
    given = proposal.model_dump(exclude_none=True, exclude={"act", "reviewer", "reason"})
    allowed = _KEYS.get(proposal.act, _ON_A_FIELD)
    for key in sorted(given.keys() - allowed):
        raise InputError(f"{proposal.act} does not take this; it takes {', '.join(allowed)}", key=key)


def needed(proposal: Proposal, key: str) -> Any:
    if (value := getattr(proposal, key)) is None:
        raise InputError(f"{proposal.act} needs this; add it", key=key)
    return value


def signed_ruling(proposal: Proposal, parts: Mapping[str, str], place: Place | None, **rest: Any) -> Ruling:
    quote = place and Stretch(
        part=place[0], start=place[1], end=place[2], text=parts[place[0]][slice(*place[1:])]
    )
    signed: dict[str, Any] = {
        "reviewer": proposal.reviewer,
        "reason": proposal.reason,
        "at": datetime.now(UTC),
    }
    return Ruling(id="", act=proposal.act, quote=quote, **signed, **rest)


def places_of(words: str, parts: Mapping[str, str]) -> Iterator[Place]:
    for part, text in parts.items():
        start = text.find(words)
        while start >= 0:
            yield part, start, start + len(words)
            start = text.find(words, start + 1)


def the_only(places: Sequence[Any], words: str) -> Any:
    if not places:
        raise InputError(
            f"the passage does not have the words {shortened(words)!r}; copy them exactly", key="quote"
        )
    if len(places) > 1:
        raise InputError(
            f"the words {shortened(words)!r} stand in {len(places)} places; quote more of them", key="quote"
        )
    return places[0]


def conclusions_of(decision: object) -> Conclusions:
    assert isinstance(decision, Decision)
    return decision.conclusions
