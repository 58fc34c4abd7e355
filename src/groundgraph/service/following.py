"""Keeps the service's checker at the terms that were last published to its store."""

import logging
import threading
from dataclasses import dataclass
from functools import cached_property
from typing import TYPE_CHECKING

from groundgraph.errors import ConflictError
from groundgraph.grounder import Grounder
from groundgraph.ontology.lexicon import Ontology
from groundgraph.store.publications import Publication, Publications

if TYPE_CHECKING:
    from groundgraph.curation.desk import Desk

APART = (
    "the store has published terms, and this service was started with others; start it without --ontology, "
    "after `groundgraph ontology publish DIR --store STORE` if the folder's changes are to count"
)
_log = logging.getLogger("groundgraph.service")


@dataclass(frozen=True)
class InUse:
    grounder: Grounder
    publication: Publication | None = None

    @cached_property
    def desk(self) -> "Desk":
        # A service that only checks never loads the workbook and OWL libraries.
        from groundgraph.curation.desk import Desk
        from groundgraph.curation.history import History

        store = self.grounder.store
        return Desk(
            self.grounder, History(store).edition(self.publication) if store and self.publication else None
        )


class Follower:
    """A service with terms of its own that the store never had would lose them, so it does not follow."""

    def __init__(self, grounder: Grounder) -> None:
        self._in_use, self._lock = InUse(grounder), threading.Lock()
        self.is_apart = False
        self._catch_up()
        if grounder.store:
            grounder.store.close()  # It opens again when needed, so that a server may still fork.
        if self.is_apart:
            raise ConflictError(APART)

    def current(self) -> InUse:
        """It asks the store each time, so a check that starts after a publication is decided by it."""
        if not self.is_apart:
            self._catch_up()
            if self.is_apart:
                _log.error(APART)
        return self._in_use

    def _latest(self) -> Publication | None:
        store, known = self._in_use.grounder.store, self._in_use.publication
        return Publications(store.ledger).latest(known.number if known else 0) if store else None

    def _catch_up(self) -> None:
        if self._latest() != self._in_use.publication:
            with self._lock:
                if (latest := self._latest()) and latest != self._in_use.publication:
                    self._adopt(latest)

    def _adopt(self, latest: Publication) -> None:
        from groundgraph.curation.desk import edition_of
        from groundgraph.curation.history import History

        grounder = self._in_use.grounder
        assert grounder.store
        history = History(grounder.store)
        ontology = Ontology(history.tables(latest))
        if ontology.revision == grounder.ontology.revision:
            self._in_use = InUse(grounder, latest)
        elif self._in_use.publication or history.descends_from(edition_of(grounder), latest):
            self._in_use = InUse(grounder.with_ontology(ontology), latest)
        else:
            self.is_apart = True
