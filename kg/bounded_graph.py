"""Runs the rules of a large graph in another process, since nothing else can stop a query of pyoxigraph."""

import atexit
import os
import pickle
import select
import signal
import subprocess
import sys
import weakref
from contextlib import suppress
from typing import TYPE_CHECKING

import pyoxigraph as ox

from groundgraph.errors import GroundgraphError, LimitError, WorkerError
from groundgraph.kg.engines import FastGraph
from groundgraph.models.budget import CONCLUSIONS, MAX_RULE_MEGABYTES, waited

if TYPE_CHECKING:
    import rdflib

_LARGE = 50_000
"""Characters of Turtle. Some rules grow steeply with a graph, but below this they take seconds at worst."""
_WAIT_SECONDS = 0.05
_MOST_IDLE = 4


class BoundedGraph(FastGraph):
    """The shapes read it here, and come first: they would not see what the other process derives."""

    def __init__(self) -> None:
        super().__init__()
        self._pending: list[str] = []
        self._size = 0
        self._process: _RuleProcess | None = None

    def add(self, statements: str) -> None:
        self._pending.append(statements)
        self._size += len(statements)

    def _load(self) -> None:
        while self._pending:
            super().add(self._pending.pop(0))

    def select(self, query: str) -> list[ox.QuerySolution]:
        self._load()
        return super().select(query)

    def as_rdflib(self) -> "rdflib.Graph":
        self._load()
        return super().as_rdflib()

    def infer(self, rule: str) -> list[ox.Triple]:
        if self._size < _LARGE:
            self._load()
            return super().infer(rule)
        if not self._process:
            self._process = _RuleProcess.take()
            weakref.finalize(self, self._process.give_back)
            self._pending.insert(0, self._dump().decode())
        statements, self._pending = "\n".join(self._pending), []
        derived = self._process.infer(statements, rule)
        triples = (
            [quad.triple for quad in ox.parse(derived, ox.RdfFormat.N_TRIPLES, lenient=True)]
            if derived
            else []
        )
        self._derived += len(triples)
        CONCLUSIONS.require(self._derived)
        return triples


class _RuleProcess:
    """It serves one graph at a time, and is kept for the next: starting it takes longer than most runs."""

    def __init__(self) -> None:
        self._owner = os.getpid()
        self._process = subprocess.Popen(
            [sys.executable, "-P", "-m", "groundgraph.kg.rule_process"],
            stdin=subprocess.PIPE,
            stdout=subprocess.PIPE,
            stderr=subprocess.DEVNULL,
            env=os.environ | {"PYTHONPATH": os.pathsep.join(filter(None, sys.path))},
            # Ctrl-C is for the parent to handle.
            start_new_session=True,
        )

    @classmethod
    def take(cls) -> "_RuleProcess":
        with suppress(IndexError):
            while not (kept := _idle.pop())._is_usable():
                kept.end()
            return kept
        return cls()

    def _is_usable(self) -> bool:
        return self._owner == os.getpid() and self._process.poll() is None

    def infer(self, statements: str, rule: str) -> bytes:
        """Add the statements, and give what the rule derives as N-Triples."""
        assert self._process.stdout
        try:
            self._send((statements, rule))
            replies = select.poll()
            replies.register(self._process.stdout, select.POLLIN)
            while not replies.poll(_WAIT_SECONDS * 1000):
                waited(_WAIT_SECONDS)
            reply: bytes | GroundgraphError = pickle.load(self._process.stdout)
        except (OSError, EOFError, pickle.UnpicklingError):
            status = self._process.wait()
            self.end()
            # Rust aborts when it is refused memory.
            if status == -signal.SIGABRT:
                limit = f"{MAX_RULE_MEGABYTES} MB for its rules"
                raise LimitError(f"the run needs more than the limit of {limit}; split the run") from None
            raise WorkerError(f"the process that runs the rules ended with status {status}") from None
        except BaseException:
            self.end()
            raise
        if isinstance(reply, GroundgraphError):
            raise reply
        return reply

    def _send(self, message: tuple[str, str] | None) -> None:
        assert self._process.stdin
        pickle.dump(message, self._process.stdin)
        self._process.stdin.flush()

    def give_back(self) -> None:
        if self._is_usable() and len(_idle) < _MOST_IDLE:
            with suppress(OSError):
                self._send(None)
                _idle.append(self)
                return
        self.end()

    def end(self) -> None:
        """A forked copy of this program leaves its parent's process alone."""
        if self._owner == os.getpid():
            with suppress(BrokenPipeError), self._process:
                self._process.kill()


_idle: list[_RuleProcess] = []


@atexit.register
def _end_the_idle() -> None:
    while _idle:
        _idle.pop().end()
