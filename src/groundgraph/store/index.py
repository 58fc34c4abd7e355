"""One triple index of a folder's record. Auditors keep it up to date; writers never touch it.

pyoxigraph allows one writing process or many reading ones, never both, so a file lock is held
exclusively to change the index and shared to query it.
"""

import fcntl
import hashlib
import json
import os
import shutil
from collections.abc import Callable, Collection, Iterable, Iterator
from contextlib import contextmanager, suppress
from dataclasses import asdict, dataclass, field
from functools import cache
from importlib.resources import files
from pathlib import Path
from typing import Protocol

import pyoxigraph as ox

from groundgraph.errors import StoreError
from groundgraph.store.background import Background
from groundgraph.store.bodies import StoredRun
from groundgraph.store.sandbox import DamagedIndexError
from groundgraph.store.sandboxed import is_damage

Content = Callable[[StoredRun, Collection[str], set[str]], Iterable[ox.Quad]]
"""What an index holds of a decision, given `State.added`. The set collects `State.omitted`."""

_BUILDERS = ("reasoner/graphs.py", "store/graphs.py", "store/summary.py", "store/background.py")
_RUNS_A_READ = 200
_QUADS_A_LOAD = 250_000
_LOADS_BEFORE_COMPACTING = 64
_RUNS_BEFORE_COMPACTING = 1_000


class Record(Protocol):
    def last_position(self) -> int: ...

    def fingerprint(self, position: int) -> str: ...

    def between(self, after: int, last: int) -> list[StoredRun]: ...


@dataclass
class State:
    builder: str
    position: int = 0
    fingerprint: str = ""
    """Of the record, up to that position."""
    seal: str = ""
    """Of the index's files, as they were left."""
    added: list[str] = field(default_factory=list)
    """The properties and classes that it holds because a query has asked for them."""
    omitted: list[str] = field(default_factory=list)
    """Those that the record has, and that it cannot hold."""
    compacted_at: int = 0
    loads: int = 0
    """Since it was last compacted."""
    background: str = ""
    """The stamp of the ontology and knowledge that it holds, if a query has asked for them."""


@cache
def _builder() -> str:
    """Names the code that builds an index. One that other code built is thrown away."""
    digest = hashlib.sha256(ox.__version__.encode())
    for name in _BUILDERS:
        package, file = name.split("/")
        digest.update((files(f"groundgraph.{package}") / file).read_bytes())
    return digest.hexdigest()[:12]


def _seal(triples: Path) -> str:
    """Changes if a file is added, lost or written to.

    RocksDB checks the blocks of its tables, but opens a shortened list of them as a smaller database. So
    that list and the other small files are sealed by their content. `LOG` is only its diary.
    """
    digest = hashlib.sha256()
    for path in sorted(triples.glob("*")):
        if path.suffix == ".sst":
            digest.update(f"{path.name} {path.stat().st_size} {path.stat().st_mtime_ns}\n".encode())
        elif not path.name.startswith("LOG"):
            digest.update(f"{path.name} {hashlib.sha256(path.read_bytes()).hexdigest()}\n".encode())
    return digest.hexdigest()


@contextmanager
def locked(file: Path, how: int = fcntl.LOCK_EX) -> Iterator[int]:
    descriptor = os.open(file, os.O_RDWR | os.O_CREAT, 0o600)
    try:
        fcntl.flock(descriptor, how)
        yield descriptor
    finally:
        os.close(descriptor)


class Index:
    def __init__(self, home: Path, record: Record, content: Content) -> None:
        self._home, self._record, self._content = home, record, content
        self._lock, self._queue = home.with_suffix(".lock"), home.with_suffix(".queue")
        self._successor = home.with_suffix(".new")
        self.triples = home / "triples"

    @contextmanager
    def current(self, wanted: Collection[str] = (), background: Background | None = None) -> Iterator[State]:
        """The index holds every run acknowledged before this call, and is unchanged until it ends."""
        with locked(self._lock, fcntl.LOCK_UN) as lock:
            # Whoever waits to change the index holds the queue, so later readers cannot starve it.
            with locked(self._queue):
                state, last = self._proven_state(), self._record.last_position()
                if state and not set(wanted) <= set(state.added):
                    wanted = [*wanted, *state.added]
                    state = None
                if background and state and state.background == background.stamp:
                    background = None
                if state is None or state.position < last or background:
                    fcntl.flock(lock, fcntl.LOCK_EX)
                    state = state or _started(self._home, wanted)
                    self._load(self._home, state, last, background=background)
                    self._save(self._home, state)
                fcntl.flock(lock, fcntl.LOCK_SH)
            yield state

    @contextmanager
    def held(self) -> Iterator[None]:
        """Nobody else reads or builds the index until the block ends."""
        with locked(self._queue), locked(self._lock):
            yield

    def discard(self) -> None:
        """Only while it is `held`."""
        _delete(self._home)

    def discard_if_stale(self) -> None:
        """Only while it is `held`."""
        if self._proven_state() is None:
            self.discard()

    def build_successor(self, without: Collection[str]) -> State | None:
        """Build another beside it that never held these runs, if it is in use. Audits go on meanwhile."""
        _delete(self._successor)
        if without and (present := self._saved_state()):
            # A damaged record or a full disk must not stop an erasure. The next audit will report it.
            with suppress(StoreError, OSError):
                state = _started(self._successor, present.added)
                self._load(self._successor, state, self._record.last_position(), without)
                return state
            _delete(self._successor)
        return None

    def adopt_successor(self, state: State) -> None:
        """Only while it is `held` and discarded, and once the record has lost the same runs."""
        self._save(self._successor, state)
        self._successor.rename(self._home)

    def _saved_state(self) -> State | None:
        try:
            return State(**json.loads((self._home / "state.json").read_bytes()))
        except (FileNotFoundError, ValueError, TypeError):
            return None

    def _proven_state(self) -> State | None:
        if (state := self._saved_state()) is None:
            return None
        expected = _builder(), self._record.fingerprint(state.position), _seal(self.triples)
        return state if (state.builder, state.fingerprint, state.seal) == expected else None

    def _save(self, home: Path, state: State) -> None:
        """After the triples are on disk. A load that is cut short breaks the seal, and all is built again."""
        state.fingerprint, state.seal = self._record.fingerprint(state.position), _seal(home / "triples")
        draft = home / "state.new"
        draft.write_text(json.dumps(asdict(state)), encoding="utf-8")
        draft.replace(home / "state.json")

    def _load(
        self,
        home: Path,
        state: State,
        last: int,
        without: Collection[str] = (),
        background: Background | None = None,
    ) -> None:
        omitted, triples = set(state.omitted), None
        try:
            triples = ox.Store(home / "triples")
            for quads in self._batches(state, last, without, omitted):
                triples.bulk_extend(quads)
                state.loads += 1
            if background:
                background.load_into(triples)
                state.background = background.stamp
            has_doubled = last > 2 * state.compacted_at + _RUNS_BEFORE_COMPACTING
            if has_doubled or state.loads >= _LOADS_BEFORE_COMPACTING:
                triples.optimize()
                state.compacted_at, state.loads = last, 0
            triples.flush()
        except (RuntimeError, OSError) as error:
            kind = DamagedIndexError if is_damage(error) else StoreError
            raise kind(f"cannot bring the index in {home} up to date: {error}") from None
        finally:
            del triples  # The only way to close it; a traceback would keep it open.
        # RocksDB starts a diary of some 100 KB whenever it is opened, and would keep a thousand.
        for diary in (home / "triples").glob("LOG.old*"):
            diary.unlink()
        state.position, state.omitted = last, sorted(omitted)

    def _batches(
        self, state: State, last: int, without: Collection[str], omitted: set[str]
    ) -> Iterator[list[ox.Quad]]:
        quads: list[ox.Quad] = []
        added = frozenset(state.added)
        for start in range(state.position, last, _RUNS_A_READ):
            runs = self._record.between(start, min(start + _RUNS_A_READ, last))
            while runs:
                if (stored := runs.pop()).entry.run_id not in without:
                    quads += self._content(stored, added, omitted)
                if len(quads) > _QUADS_A_LOAD:
                    yield quads
                    quads = []
        if quads:
            yield quads


def _started(home: Path, added: Collection[str]) -> State:
    _delete(home)
    home.mkdir(mode=0o700)
    return State(_builder(), added=sorted(set(added)))


def _delete(home: Path) -> None:
    (home / "state.json").unlink(missing_ok=True)
    if home.exists():
        shutil.rmtree(home)
