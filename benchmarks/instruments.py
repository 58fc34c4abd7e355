"""Timing a command, sampling its memory, a judge that costs nothing, and printing a table."""

import json
import subprocess
import sys
import threading
import time
from collections.abc import Iterable, Iterator, Sequence
from contextlib import contextmanager, suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer
from typing import NamedTuple

import psutil

from groundgraph.reasoner.judges.chat.rubric import CHECK_WORD

COMMAND = [sys.executable, "-m", "groundgraph.cli"]
_SAMPLE_SECONDS = 0.1


class Timing(NamedTuple):
    seconds: float
    lines: list[float]
    """When each line of output came, in seconds from the start."""
    megabytes: float
    processor: float
    """Seconds of processor time, with those of its workers."""


@contextmanager
def memory_of(pid: int) -> Iterator[list[float]]:
    """Samples of the resident megabytes of a process and its children."""
    samples, done = [0.0], threading.Event()

    def sample() -> None:
        while not done.wait(_SAMPLE_SECONDS):
            with suppress(psutil.Error):
                family = [parent := psutil.Process(pid), *parent.children()]
                samples.append(sum(one.memory_info().rss for one in family) / 1e6)

    (thread := threading.Thread(target=sample)).start()
    try:
        yield samples
    finally:
        done.set()
        thread.join()


def time_command(*arguments: object) -> Timing:
    command, started, before = [*COMMAND, *map(str, arguments)], time.perf_counter(), _children_time()
    with subprocess.Popen(command, stdout=subprocess.PIPE) as process, memory_of(process.pid) as samples:
        lines = [time.perf_counter() - started for _ in process.stdout]
        if process.wait():
            raise subprocess.CalledProcessError(process.returncode, command)
        seconds = time.perf_counter() - started
    return Timing(seconds, lines, max(samples), _children_time() - before)


def _children_time() -> float:
    times = psutil.Process().cpu_times()
    return times.children_user + times.children_system


class _InstantJudge(BaseHTTPRequestHandler):
    disable_nagle_algorithm = True

    def do_POST(self) -> None:
        request = json.loads(self.rfile.read(int(self.headers["Content-Length"])))
        asked = json.loads(request["messages"][1]["content"])
        answers = [
            {
                "id": one["id"],
                "verdict": "omitted" if one["field"] == "warning" else "unsupported",
                "score": 0,
            }
            for one in asked["questions"]
        ]
        reply = {"check": CHECK_WORD, "answers": answers}
        choice = {"finish_reason": "stop", "message": {"content": json.dumps(reply)}}
        self.send_response(200)
        self.send_header("Content-Type", "application/json")
        self.end_headers()
        self.wfile.write(json.dumps({"choices": [choice]}).encode())

    def log_message(self, *_: object) -> None:
        pass


@contextmanager
def instant_judge() -> Iterator[str]:
    """The URL of a chat server on loopback that answers at once, so that only our side is timed."""
    with ThreadingHTTPServer(("127.0.0.1", 0), _InstantJudge, bind_and_activate=False) as server:
        server.request_queue_size = 64
        server.server_bind()
        server.server_activate()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        yield f"http://127.0.0.1:{server.server_port}/v1"
        server.shutdown()


def print_table(title: str, method: str, columns: Sequence[str], rows: Iterable[Sequence[object]]) -> None:
    print(f"\n## {title}\n\n{method}\n\n| {' | '.join(columns)} |\n|{'---|' * len(columns)}")
    for row in rows:
        print(f"| {' | '.join(map(str, row))} |", flush=True)
