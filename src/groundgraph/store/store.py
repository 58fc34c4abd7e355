"""The store's front door. What only auditors need is imported when they ask for it."""

import logging
from collections.abc import Iterable, Iterator, Mapping, Sequence
from contextlib import closing, suppress
from datetime import datetime
from pathlib import Path
from typing import TYPE_CHECKING, Any, BinaryIO, Self
from weakref import WeakSet

from groundgraph.errors import InputError, NotFoundError, QueryError, StoreError
from groundgraph.reasoner.judges.cache import AnswerCache
from groundgraph.store.bodies import StoredRun, unpack
from groundgraph.store.entries import Entry, Ledger, Page, Selection, in_utc

if TYPE_CHECKING:
    from groundgraph.store.proof import Step
    from groundgraph.store.replay import Decider, Replay
    from groundgraph.store.results import AuditResult
    from groundgraph.store.sandbox import Limits

MAX_PAGE = 10_000

_OF_A_FOLDER = ("people_given_exercise", "sources_on_exercise")
_CACHE_IS_GONE = "groundgraph: the judge's cache %s is gone; if it was moved, forget again with --judge-cache"
_log = logging.getLogger(__name__)


def open_store(location: "str | Path | Store", *, create: bool = False) -> "Store":
    """The store in a folder, or on the SPARQL server at an http(s) URL."""
    if isinstance(location, Store):
        return location
    if isinstance(location, str) and location.lower().startswith(("http://", "https://")):
        from groundgraph.store.server import ServerLedger

        return Store(ServerLedger(location, create=create))
    if isinstance(location, str) and ("://" in location or not location.strip()):
        raise InputError("a store is a folder, or the http(s) URL of a SPARQL server")
    from groundgraph.store.embedded import EmbeddedLedger

    return Store(EmbeddedLedger(Path(location), create=create))


class Store:
    """Every recorded decision. It is thread-safe, and any number of processes may open the same one."""

    def __init__(self, ledger: Ledger) -> None:
        self.ledger = ledger
        self.judge_caches: WeakSet[AnswerCache] = WeakSet()
        """Those of the Grounders that record here, for `forget` to reach."""

    def __enter__(self) -> Self:
        return self

    def __exit__(self, *_: object) -> None:
        self.close()

    def close(self) -> None:
        self.ledger.close()

    def ping(self) -> None:
        """Raises `StoreError` if the store cannot be used."""
        self.ledger.ping()

    def runs(self, search: str | None = None, *, limit: int = 50, offset: int = 0, **conditions: Any) -> Page:
        """The latest decision of each run, newest first. The conditions are those of a `Selection`."""
        if not 0 <= limit <= MAX_PAGE or offset < 0:
            raise InputError(f"a page has a limit from 0 to {MAX_PAGE:,}, and an offset of 0 or more")
        return self.ledger.page(Selection(search=search, latest=True, **conditions), limit, offset)

    def decisions(self, run_id: str) -> list[Entry]:
        """Oldest first; none if the run is unknown."""
        return self.ledger.entries(Selection(run_id=run_id))

    def get(self, run_id: str, number: int | None = None) -> StoredRun:
        """One decision on a run; by default the latest."""
        entries = [entry for entry in self.decisions(run_id) if number in (None, entry.number)]
        for stored in self._with_bodies(sorted(entries, key=lambda entry: -entry.number)):
            return stored
        which = "run" if number is None else f"decision {number} of a run"
        raise NotFoundError(f"the store has no {which} named {run_id!r}")

    def stored(self, run_id: str | None = None, *, latest: bool = False) -> Iterator[StoredRun]:
        """Every decision, or those on one run, oldest first."""
        entries = self.ledger.entries(Selection(run_id=run_id, latest=latest))
        if run_id is not None and not entries:
            raise NotFoundError(f"the store has no run named {run_id!r}")
        return self._with_bodies(entries)

    def _with_bodies(self, entries: Iterable[Entry]) -> Iterator[StoredRun]:
        return (stored for entry in entries if (stored := self.ledger.stored(entry)))

    def basis(self, kind: str, revision: str) -> Any:
        """The `ontology`, `rules` or `policy` that a stored report names, as plain data."""
        data = self.ledger.basis(f"{kind}:{revision}")
        if data is None:
            raise StoreError(f"the store does not have the {kind} of revision {revision}")
        return unpack(data)

    def audit(
        self,
        query: str | Path,
        params: Mapping[str, object] | None = None,
        *,
        limits: "Limits | None" = None,
        default_graphs: Sequence[str] = (),
        named_graphs: Sequence[str] = (),
    ) -> "AuditResult":
        """Run a shipped query, SPARQL text or (given a `Path`) a file, over every acknowledged run."""
        from groundgraph.store.queries import resolve
        from groundgraph.store.results import AuditResult
        from groundgraph.store.sandbox import Limits, Request

        found = resolve(query)
        if found.name in _OF_A_FOLDER and self.ledger.shelf is None:
            raise QueryError(f"{found.name} needs the ontology, which only a store in a folder holds")
        text = found.bound(params or {})
        request = Request(text, limits or Limits(), tuple(default_graphs), tuple(named_graphs))
        return AuditResult(self.ledger.query(request))

    def explain(self, run_id: str, number: int | None = None) -> "Step":
        """The proof of a decision, in the words of the rules and term tables that made it."""
        from groundgraph.store.proof import prove

        stored = self.get(run_id, number)
        revisions = stored.report.revisions
        rules = self.basis("rules", revisions.rules)["rules"]
        shelf = self.ledger.shelf
        reasons = shelf.reasons(stored.decision.facts.rulings.values()) if shelf else {}
        return prove(stored, rules, self.basis("ontology", revisions.ontology), reasons)

    def replay(self, run_id: str | None = None, current: "Decider | None" = None) -> "Iterator[Replay]":
        """Decide again from what was stored or, given a Grounder, as it would now. Nothing is written."""
        from groundgraph.store.replay import replay_current, replay_stored

        if current:
            return (replay_current(stored, current) for stored in self.stored(run_id, latest=True))
        return replay_stored(self.stored(run_id), self.basis)

    def export(self, output: BinaryIO, format: str = "trig", run_id: str | None = None) -> None:
        """Write the named graphs as `trig`, `nquads` or `jsonld`."""
        from groundgraph.store.graphs import export

        export(self.stored(run_id), output, format)

    def forget(
        self,
        *,
        run_id: str | None = None,
        subject_id: str | None = None,
        before: datetime | None = None,
        judge_cache: str | Path | None = None,
        dry_run: bool = False,
    ) -> int:
        """Erase the runs that meet every condition given, with all their decisions; return how many.

        `before` is held against the time of a run's first recording. `judge_cache` names a cache file
        besides those that were used with this store.
        """
        selection = Selection(run_id=run_id, subject_id=subject_id, until=before)
        if not selection.conditions():
            raise InputError("say what to forget: a run, a subject, or a time")
        if judge_cache is not None and not Path(judge_cache).is_file():
            raise InputError(f"there is no judge cache at {judge_cache}")
        run_ids = list(dict.fromkeys(entry.run_id for entry in self.ledger.entries(selection)))
        if dry_run:
            return len(run_ids)
        contents: set[str] = set()
        keys: set[str] = set()
        files: set[str] = set()
        for stored in self._with_bodies(entry for name in run_ids for entry in self.decisions(name)):
            contents.add(stored.entry.content)
            with suppress(StoreError):  # A damaged record must still be erased.
                file, by_question = stored.judge_cache
                files.update(filter(None, [file]))
                keys.update(by_question.values())
                contents.add(stored.content_today())
        # The caches come first, as only the record knows the keys.
        for cache in self._caches(files, judge_cache):
            cache.forget(keys)
            cache.forget_asked(run_id=run_id, subject_id=subject_id, before=before and in_utc(before))
        if self.ledger.shelf:
            self.ledger.shelf.forget(run_ids, selection)
        self.ledger.erase(run_ids, contents)
        return len(run_ids)

    def _caches(self, files: Iterable[str], also: str | Path | None) -> Iterator[AnswerCache]:
        """Every cache that may hold answers about these runs. A file that cannot be found is reported."""
        yield from list(self.judge_caches)
        places = self.ledger.judge_caches() + ([[Path(also).resolve()]] if also else [])
        # A run of format 1 names its cache itself, by a path that a move of the store has outdated.
        names = {path.name for paths in places for path in paths}
        places += [[path] for path in map(Path, files) if path.is_file() or path.name not in names]
        for path in {path for paths in places for path in paths if path.is_file()}:
            with closing(AnswerCache(path)) as cache:
                yield cache
        for paths in places:
            if not any(path.is_file() for path in paths):
                _log.warning(_CACHE_IS_GONE, paths[-1])
