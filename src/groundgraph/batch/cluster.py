"""Workers on a Ray cluster. Ray places the chunks, and repeats those whose worker or node was lost."""

import logging
import os
import socket
from collections.abc import Sequence
from concurrent.futures import Future
from urllib.parse import urlsplit

from groundgraph.batch.work import ATTEMPTS, Drafts, draft
from groundgraph.errors import GroundgraphError, InputError, WorkerError

os.environ["RAY_USAGE_STATS_ENABLED"] = "0"
try:
    import ray
except ImportError:
    raise GroundgraphError('Ray needs an extra: run pip install ".[ray]" in a clone') from None

_CONNECT_SECONDS = 10


class RayPool:
    """`width` is by default the cluster's count of CPUs. A program's own connection is used, and kept."""

    chunk_runs = 32

    def __init__(self, recipe: bytes, address: str, width: int | None) -> None:
        self._owns_connection = not ray.is_initialized()
        if self._owns_connection:
            _connect(address)
        self.width = width or max(1, int(ray.cluster_resources().get("CPU", 0)))
        self._recipe = ray.put(recipe)
        self._task = ray.remote(num_cpus=1, max_retries=ATTEMPTS - 1)(draft)

    def submit(self, runs: Sequence[bytes]) -> Future[Drafts]:
        future: Future[Drafts] = self._task.remote(self._recipe, runs).future()
        return future

    def result(self, future: Future[Drafts]) -> Drafts:
        try:
            return future.result()
        except ray.exceptions.RayTaskError as error:
            cause = str(error.cause).strip().splitlines()[-1]
            raise WorkerError(f"Ray failed ({cause}); install this groundgraph on every node") from error
        except ray.exceptions.RayError as error:
            raise WorkerError(f"Ray gave up ({type(error).__name__}); see the cluster's logs") from error

    def close(self) -> None:
        if self._owns_connection:
            ray.shutdown()


def _connect(address: str) -> None:
    # Under `uv run`, Ray would upload the working directory, runs and all. It read its switch on import.
    switches = ray._private.ray_constants
    uploads, switches.RAY_ENABLE_UV_RUN_RUNTIME_ENV = switches.RAY_ENABLE_UV_RUN_RUNTIME_ENV, False
    try:
        if address != "auto":
            # Ray retries a wrong address for minutes.
            socket.create_connection(_host_and_port(address), _CONNECT_SECONDS).close()
        ray.init(address, log_to_driver=False, logging_level=logging.ERROR)
    except (OSError, RuntimeError, ray.exceptions.RayError) as error:
        raise GroundgraphError(f"cannot join the Ray cluster at {address}: {error}") from None
    finally:
        switches.RAY_ENABLE_UV_RUN_RUNTIME_ENV = uploads


def _host_and_port(address: str) -> tuple[str, int]:
    """This also turns away `local`, for which Ray would start a cluster that listens to the network."""
    try:
        parts = urlsplit(f"//{address}")
        if parts.hostname and parts.port and not parts.path:
            return parts.hostname, parts.port
    except ValueError:
        pass
    raise InputError("give Ray's head node as HOST:PORT, or auto; on one machine, --jobs needs no Ray")
