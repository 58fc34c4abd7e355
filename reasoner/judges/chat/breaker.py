"""Stops asking a server that has stopped answering, and tries it again now and then."""

import threading
from time import monotonic

_RUNS_TO_TRIP = 2
_FIRST_PAUSE = 30.0
_LONGEST_PAUSE = 600.0


class Breaker:
    def __init__(self) -> None:
        self._lock = threading.Lock()
        self._silent_runs = 0
        self._pause = _FIRST_PAUSE
        self._until = 0.0
        self._cause = ""
        self.replies = 0
        """How often the server has shown that it works."""

    def refusal(self, deadline: float) -> str | None:
        """Why a run is not to ask. After a pause, one run may, and the others keep off while it does."""
        with self._lock:
            if self._silent_runs < _RUNS_TO_TRIP:
                return None
            if monotonic() < self._until:
                return self._cause
            self._until = monotonic() + deadline
            self._pause = min(2 * self._pause, _LONGEST_PAUSE)
            return None

    def heard(self) -> None:
        with self._lock:
            self.replies += 1
            self._silent_runs, self._pause = 0, _FIRST_PAUSE

    def silent_run(self, cause: str) -> None:
        with self._lock:
            self._silent_runs += 1
            self._until, self._cause = monotonic() + self._pause, cause
