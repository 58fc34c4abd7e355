"""The revisions of the ontology that were published to a store. None is ever changed or deleted."""

from datetime import datetime

from pydantic import BaseModel

from groundgraph.errors import StoreError
from groundgraph.store.entries import Ledger


class Publication(BaseModel):
    number: int
    """0 holds the terms that were in use before the first one."""
    author: str
    reason: str
    published_at: datetime
    undoes: int | None = None
    """For a rollback: the number of the one that it takes back."""
    changes: str
    """A digest of its changes.csv, which holds all of the team's changes so far."""
    ontology: str
    """As in a report's revisions, under the release that published it."""


class Publications:
    """They lie among the ledger's bases, so a store needs no new format for them."""

    def __init__(self, ledger: Ledger) -> None:
        self._ledger = ledger

    def get(self, number: int) -> Publication | None:
        data = self._ledger.basis(f"publication:{number}")
        return None if data is None else Publication.model_validate_json(data)

    def latest(self, known: int = 0) -> Publication | None:
        """It takes two reads if `known` is still the latest."""
        found, step = self.get(known) or (self.get(0) if known else None), 1
        while found and step:
            later = self.get(found.number + step)
            found, step = (later, step * 2) if later else (found, step // 2)
        return found

    def changes_file(self, publication: Publication) -> bytes:
        data = self._ledger.basis(f"changes:{publication.changes}")
        if data is None:
            raise StoreError(f"the store has lost the terms of its revision {publication.number}")
        return data

    def add(self, publication: Publication, changes_file: bytes) -> bool:
        """False if another has taken its number."""
        self._ledger.keep(f"changes:{publication.changes}", changes_file)
        return self._ledger.keep(f"publication:{publication.number}", publication.model_dump_json().encode())
