"""What the routes share."""

from typing import TYPE_CHECKING

from groundgraph.errors import NotFoundError
from groundgraph.grounder import Grounder
from groundgraph.metrics import Metrics
from groundgraph.service.following import Follower
from groundgraph.service.lanes import Capacity, Lane
from groundgraph.store.sandbox import Limits

if TYPE_CHECKING:
    from groundgraph.store import Store


class Context:
    def __init__(self, grounder: Grounder, checks: Capacity, query_limits: Limits) -> None:
        self._store, self.query_limits = grounder.store, query_limits
        self.metrics = grounder.metrics = grounder.metrics or Metrics()
        self.terms = Follower(grounder)
        refused = self.metrics.counter("grounding_overload_total", "Requests refused with 503.", "lane")
        self.checks = Lane(checks, refused.labels("checks"))
        self.queries = Lane(Capacity(workers=2, queue=16, max_bytes=1 << 20), refused.labels("queries"))
        self.browsing = Lane(Capacity(workers=2, queue=32, max_bytes=0), refused.labels("browsing"))
        self.curation = Lane(Capacity(workers=1, queue=4, max_bytes=16 << 20), refused.labels("curation"))

    @property
    def grounder(self) -> Grounder:
        """With the terms in use now. This reads the store, so ask for it on a thread."""
        return self.terms.current().grounder

    @property
    def store(self) -> "Store":
        if self._store is None:
            raise NotFoundError("this service keeps no runs; start it with --store DIR")
        return self._store
