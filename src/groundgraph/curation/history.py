"""Publishes editions of the terms through a store, and reads them back."""

import hashlib
from dataclasses import dataclass
from datetime import UTC, datetime

from groundgraph.curation.differences import describe_editions
from groundgraph.curation.folder import Edition, changes_file, load_changes, open_changes
from groundgraph.errors import ConflictError, InputError, NotFoundError
from groundgraph.ontology.changes import Change, changes_between
from groundgraph.ontology.tables import Tables, without_examples
from groundgraph.store import Store
from groundgraph.store.publications import Publication, Publications

OUTDATED = "someone has published since these changes were reviewed; review them again"
_LONGEST = {"author": 200, "reason": 2_000}


@dataclass(frozen=True, slots=True)
class Revision:
    publication: Publication
    changes: list[str]
    """What it changed, in words."""


class History:
    def __init__(self, store: Store) -> None:
        self._publications = Publications(store.ledger)
        self.latest = self._publications.latest

    def _numbered(self, number: int) -> Publication:
        if not (found := self._publications.get(number)):
            raise NotFoundError(f"the store has no revision {number} of the terms")
        return found

    def edition(self, publication: Publication | None) -> Edition:
        """Its changes over this release's tables, just as a folder's would be."""
        if publication is None:
            return Edition.built_in()
        return open_changes(self._publications.changes_file(publication), _name(publication))

    def tables(self, publication: Publication) -> Tables:
        """To check runs with. If another release published them, they are checked anew, as a folder is."""
        edition = self.edition(publication)
        if edition.revision == publication.ontology:
            return without_examples(edition.tables)
        return load_changes(self._publications.changes_file(publication), _name(publication))

    def descends_from(self, edition: Edition, latest: Publication) -> bool:
        """Whether the store has had these very terms, so that following it loses none of their changes."""
        return not edition.changes or self._had(edition.revision, latest) is not None

    def _had(self, revision: str, latest: Publication) -> Edition | None:
        editions = (self.edition(self._numbered(number)) for number in range(latest.number, -1, -1))
        return next((one for one in editions if one.revision == revision), None)

    def with_folder(self, current: Edition, folder: Edition, base: str | None) -> Edition:
        """Of a folder that was made from one of the store's revisions, only what has changed since counts."""
        latest = self.latest()
        old = self._had(base, latest) if base and latest else None
        if old is None:
            return current.with_made([*current.changes, *folder.changes])
        published = _exactly(old.changes)
        # Taking out a published change leaves no line in the folder, and signing again changes no cell.
        own = [one for one in folder.changes if (one, one.covers) not in published]
        return current.with_made([*current.changes, *changes_between(old.tables, folder.tables), *own])

    def revisions(self, lang: str = "en", before: int | None = None, limit: int = 20) -> list[Revision]:
        """Newest first."""
        latest = self.latest()
        top = min(latest.number, latest.number if before is None else before - 1) if latest else 0
        found = [self._numbered(n) for n in range(top, max(top - limit, 0) - 1, -1)] if top > 0 else []
        editions = [self.edition(one) for one in found]
        return [
            Revision(one, describe_editions(old, new, lang))
            for one, new, old in zip(found, editions, editions[1:], strict=False)
        ]

    def without(self, number: int, current: Edition) -> Edition:
        """The current edition, less what one revision did. What later ones did stays."""
        if number < 1:
            raise InputError("revisions are numbered from 1")
        new, old = (self.edition(self._numbered(one)).changes for one in (number, number - 1))
        if _exactly(current.changes) == _exactly(new):
            return current.with_changes(old)
        added, dropped = _exactly(new) - _exactly(old), _exactly(old) - _exactly(new)
        created = {(one.table, one.id) for one, _ in added if one.operation == "new"}
        # A cell that a later revision has changed again is no longer this one's to put back.
        since = {_cell(one) for one, _ in _exactly(current.changes) ^ _exactly(new) if one.operation == "set"}
        kept = [one for one in current.changes if (one, one.covers) not in added]
        back = [one for one in old if (one, one.covers) in dropped and _cell(one) not in since]
        return current.with_made([one for one in (*kept, *back) if (one.table, one.id) not in created])

    def publish(
        self,
        after: Publication | None,
        base: Edition,
        edited: Edition,
        *,
        author: str,
        reason: str,
        undoes: int | None = None,
    ) -> Publication:
        """`edited` was made from `base`, which is the edition of `after` if the store has any."""
        said = {"author": " ".join(author.split()), "reason": reason.strip()}
        for key, text in said.items():
            if not 0 < len(text) <= _LONGEST[key]:
                raise InputError(f"fill it in, with at most {_LONGEST[key]:,} characters", key=key)
        if after is None and not self._add(0, base, author="", reason="", undoes=None):
            raise ConflictError(OUTDATED)
        if not (published := self._add(after.number + 1 if after else 1, edited, **said, undoes=undoes)):
            raise ConflictError(OUTDATED)
        return published

    def _add(
        self, number: int, edition: Edition, *, author: str, reason: str, undoes: int | None
    ) -> Publication | None:
        data = changes_file(edition.changes)
        publication = Publication(
            number=number,
            author=author,
            reason=reason,
            published_at=datetime.now(UTC),
            undoes=undoes,
            changes=hashlib.sha256(data).hexdigest()[:32],
            ontology=edition.revision,
        )
        return publication if self._publications.add(publication, data) else None


def _name(publication: Publication) -> str:
    return f"revision {publication.number} of the store's terms"


def _exactly(changes: list[Change]) -> set[tuple[Change, str]]:
    """Two sign-offs by one person differ in what they cover."""
    return {(change, change.covers) for change in changes}


def _cell(change: Change) -> tuple[str, str, str]:
    return change.table, change.id, change.column
