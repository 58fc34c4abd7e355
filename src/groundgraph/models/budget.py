"""How much work one check may take, and how it stops once nobody waits for it.

The engine calls `spend` before work whose size it knows, and `checkpoint` in its loops. Outside a check, as
when passages are read ahead of any run, both do nothing.
"""

import threading
import time
from collections.abc import Iterator
from contextlib import contextmanager
from contextvars import ContextVar
from typing import NamedTuple

from groundgraph.errors import AbandonedError, LimitError


class Work(NamedTuple):
    unit: str
    limit: int

    def require(self, amount: int) -> None:
        if amount > self.limit:
            raise LimitError(
                f"the run needs more than the limit of {self.limit:,} {self.unit}; split the run"
            )


TEXT = Work("bytes of claims and evidence to read", 2_000_000)
EVIDENCE_IDS = Work("evidence IDs", 5_000)
CITATIONS = Work("citations, searches and search results", 120_000)
SHARED = Work("of a plan's warnings and citations, counted for each claim that shares them", 120_000)
ITEMS = Work("claimed items", 25_000)
FACTS = Work("statements of the evidence about the claims", 50_000)
PAIRS = Work("pairs of a claimed item and a statement about its exercise", 200_000)
CONCLUSIONS = Work("conclusions", 400_000)
MAX_RULE_MEGABYTES = 400
MAX_SECONDS = 20
"""For whatever the counts above do not foresee. The judge's time is not part of it."""


class _Budget:
    def __init__(self) -> None:
        self.spent: dict[Work, int] = {}
        self.started, self.started_working = time.monotonic(), time.process_time()


_budget: ContextVar[_Budget | None] = ContextVar("budget", default=None)
_abandoned: ContextVar[threading.Event | None] = ContextVar("abandoned", default=None)


@contextmanager
def budgeted() -> Iterator[None]:
    """The work inside is one check."""
    token = _budget.set(_Budget())
    try:
        yield
    finally:
        _budget.reset(token)


@contextmanager
def abandonable() -> Iterator[threading.Event]:
    """Setting the event stops the checks started inside, also on the threads of asyncio and AnyIO."""
    token = _abandoned.set(event := threading.Event())
    try:
        yield event
    finally:
        _abandoned.reset(token)


@contextmanager
def off_the_clock() -> Iterator[None]:
    """For the judge, which has time limits of its own. Inside, `checkpoint` only stops abandoned work."""
    started, started_working = time.monotonic(), time.process_time()
    token = _budget.set(None)
    try:
        yield
    finally:
        _budget.reset(token)
    if budget := _budget.get():
        budget.started += time.monotonic() - started
        budget.started_working += time.process_time() - started_working
    checkpoint()


def spend(work: Work, amount: int = 1) -> None:
    """Spend the same whether or not a cache has the answer, so that a run is always refused, or never."""
    if budget := _budget.get():
        total = budget.spent[work] = budget.spent.get(work, 0) + amount
        work.require(total)
        checkpoint()


def spend_on_text(*texts: str) -> None:
    """Bytes follow the time that reading takes, in English as in Chinese; characters do not."""
    spend(TEXT, sum(len(text.encode()) for text in texts))


def waited(seconds: float) -> None:
    """Count this long a wait as work, since another process did the work."""
    if budget := _budget.get():
        budget.started_working -= seconds
    checkpoint()


def checkpoint() -> None:
    if (abandoned := _abandoned.get()) and abandoned.is_set():
        raise AbandonedError("the check was stopped, because nobody waits for it any more")
    # Both clocks must agree, or a suspended process, or one on many cores, would be cut short.
    if (
        (budget := _budget.get())
        and time.monotonic() - budget.started > MAX_SECONDS
        and time.process_time() - budget.started_working > MAX_SECONDS
    ):
        raise LimitError(f"the run needs more than the limit of {MAX_SECONDS} seconds; split the run")
