"""A folder's two indexes: which of them answers a query, and how both let go of erased runs."""

from collections.abc import Collection, Iterator
from contextlib import contextmanager, suppress
from pathlib import Path

from groundgraph.store.background import Background
from groundgraph.store.graphs import quads_of
from groundgraph.store.index import Index, Record, locked
from groundgraph.store.needs import names_in
from groundgraph.store.sandbox import DamagedIndexError, Request, run_sandboxed
from groundgraph.store.shelf import Shelf
from groundgraph.store.summary import ON_DEMAND, reaches_beyond_runs, summary_of


class Indexes:
    """The summary answers what it can. The named graphs are far larger, and are indexed only on demand."""

    def __init__(self, folder: Path, record: Record, shelf: Shelf) -> None:
        self._folder, self._shelf = folder, shelf
        self._summary = Index(folder / "index", record, summary_of)
        self._graphs = Index(folder / "graphs", record, lambda stored, *_: quads_of(stored))

    def query(self, request: Request) -> bytes:
        names = None if request.default_graphs or request.named_graphs else names_in(request.query)
        background = Background(self._shelf) if names is None or reaches_beyond_runs(names) else None
        if names is not None and (result := _answer(self._summary, request, names, background)) is not None:
            return result
        run_sandboxed(request, None)  # A query that will be refused is not worth building an index for.
        return _answer(self._graphs, request, set(), background) or b""

    @contextmanager
    def without(self, run_ids: Collection[str]) -> Iterator[None]:
        """The block deletes these runs from the record. Audits wait for that alone.

        An index never lets go of a string, so each is replaced by one that was built beforehand. The old
        one goes before the record changes: however this is cut short, no index outlives its runs.
        """
        indexes = (self._graphs, self._summary)
        with locked(self._folder / "forget.lock"):
            successors = [index.build_successor(frozenset(run_ids)) for index in indexes]
            with self._graphs.held(), self._summary.held():
                for index in indexes:
                    (index.discard if run_ids else index.discard_if_stale)()
                yield
                for index, state in zip(indexes, successors, strict=True):
                    if state:
                        index.adopt_successor(state)


def _answer(index: Index, request: Request, names: set[str], background: Background | None) -> bytes | None:
    """None if the index has left out something that the query names."""

    def attempt() -> bytes | None:
        with index.current(names & ON_DEMAND, background) as state:
            return run_sandboxed(request, index.triples) if names.isdisjoint(state.omitted) else None

    with suppress(DamagedIndexError):
        return attempt()
    with index.held():
        index.discard()
    return attempt()
