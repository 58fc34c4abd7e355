"""A ledger lists decisions as entries, and keeps a body for each. It is a folder, or a SPARQL server."""

from collections.abc import Collection, Mapping
from dataclasses import dataclass
from datetime import MAXYEAR, MINYEAR, UTC, datetime
from pathlib import Path
from typing import TYPE_CHECKING, Protocol
from urllib.parse import quote

from pydantic import BaseModel

from groundgraph.errors import StoreError
from groundgraph.models.report import Verdict

if TYPE_CHECKING:
    from groundgraph.store.bodies import StoredRun
    from groundgraph.store.sandbox import Request
    from groundgraph.store.shelf import Shelf

FORMAT_VERSION = 3


class Entry(BaseModel):
    """One decision on one run."""

    run_id: str
    number: int
    """1 for the run's first decision, and so on."""
    recorded_at: datetime
    verdict: Verdict
    configuration_id: str | None = None
    subject_id: str | None = None
    as_of: datetime | None = None
    titles: list[str] = []
    """Each claim's title, or the start of its text."""
    reasons: list[str] = []
    """The reason and note codes of the run and its claims."""
    token: str
    """Random, and part of the names of this decision's graphs."""
    supersedes: str | None = None
    """The token of the decision before this one."""
    content: str
    """A digest of the run, less its metadata."""
    circumstances: str
    """A digest of what decided it. A retry has the same."""

    @property
    def namespace(self) -> str:
        return self.namespace_of(self.token)

    def namespace_of(self, token: str) -> str:
        return f"urn:groundgraph:run:{quote(self.run_id, safe='')}:{token}#"

    def columns(self) -> dict[str, str | None]:
        """What a `Selection` is matched against."""
        words = (self.run_id, self.configuration_id, self.subject_id, *self.titles)
        return {
            "run_id": self.run_id,
            "verdict": self.verdict,
            "configuration_id": self.configuration_id,
            "subject_id": self.subject_id,
            "recorded_at": sortable(self.recorded_at),
            "reasons": f" {' '.join(self.reasons)} ",
            "keywords": "\n".join(filter(None, words)).casefold(),
        }


class Page(BaseModel):
    total: int
    """How many runs match, on all pages."""
    entries: list[Entry]


@dataclass(frozen=True)
class Selection:
    """The decisions that meet every condition given."""

    run_id: str | None = None
    verdict: str | None = None
    configuration_id: str | None = None
    subject_id: str | None = None
    reason: str | None = None
    search: str | None = None
    since: datetime | None = None
    until: datetime | None = None
    latest: bool = False

    def conditions(self) -> list[tuple[str, str, str]]:
        """Each as a column, an operator (`=`, `>=`, `<` or `has`) and a value."""
        conditions = [
            ("run_id", "=", self.run_id),
            ("verdict", "=", self.verdict),
            ("configuration_id", "=", self.configuration_id),
            ("subject_id", "=", self.subject_id),
            ("reasons", "has", self.reason and f" {self.reason} "),
            ("keywords", "has", self.search and self.search.casefold()),
            ("recorded_at", ">=", sortable(self.since) if self.since else None),
            ("recorded_at", "<", sortable(self.until) if self.until else None),
        ]
        return [(column, operator, value) for column, operator, value in conditions if value is not None]


def sortable(moment: datetime) -> str:
    """A moment as text that sorts by time. One without a zone is in UTC."""
    return in_utc(moment).isoformat(timespec="microseconds")


def in_utc(moment: datetime) -> datetime:
    # The calendar's first and last days, which stand in for "never", have no room for a shift of zone.
    movable = moment.tzinfo and MINYEAR < moment.year < MAXYEAR
    return moment.astimezone(UTC) if movable else moment.replace(tzinfo=UTC)


def check_format(version: int, location: object) -> None:
    if version > FORMAT_VERSION:
        raise StoreError(
            f"the store {location} has format {version}, and this release reads up to {FORMAT_VERSION}; "
            "upgrade groundgraph"
        )


class Ledger(Protocol):
    shelf: "Shelf | None"
    """The knowledge base, which only a folder has."""

    def entries(self, selection: Selection) -> list[Entry]:
        """Oldest first."""

    def page(self, selection: Selection, limit: int, offset: int) -> Page:
        """Newest first."""

    def stored(self, entry: Entry) -> "StoredRun | None":
        """None if it has been forgotten since it was listed."""

    def basis(self, name: str) -> bytes | None:
        """The term tables, rule files or policy kept under a name such as `rules:f20fe314eccc`."""

    def keep(self, name: str, content: bytes) -> bool:
        """Add a basis under a name that has none. False if it has, or another writer was as quick."""

    def insert(self, stored: "StoredRun", bases: Mapping[str, bytes]) -> bool:
        """Keep all of it or nothing. False if another writer took its number first, or erased the run."""

    def erase(self, run_ids: Collection[str], contents: Collection[str]) -> None:
        """Delete these runs, and remember the digests of their content."""

    def was_erased(self, content: str) -> bool: ...

    def note_judge_cache(self, file: Path) -> None: ...

    def judge_caches(self) -> list[list[Path]]:
        """For each cache file that was used with this ledger, the places where it may be now."""

    def query(self, request: "Request") -> bytes:
        """SPARQL results in JSON, or N-Triples."""

    def ping(self) -> None: ...

    def close(self) -> None: ...
