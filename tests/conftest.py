import shutil
import socket
import subprocess
import sys
import threading
import time
from contextlib import ExitStack, contextmanager
from pathlib import Path

import pytest


@pytest.fixture(scope="module")
def serve():
    """Starts the real service on a free loopback port, for the rest of the module, and gives its address."""
    pytest.importorskip("fastapi", reason="needs the serve extra")
    from groundgraph.service.app import create_app
    from groundgraph.service.server import address_of, listen, server_for

    @contextmanager
    def serving(app):
        with listen("127.0.0.1", 0, False) as listener:
            server = server_for(app)
            thread = threading.Thread(target=server.run, args=([listener],), daemon=True)
            thread.start()
            yield address_of(listener)
            server.should_exit = True
            thread.join()

    with ExitStack() as servers:
        yield lambda grounder, **options: servers.enter_context(serving(create_app(grounder, **options)))


@pytest.fixture(scope="session")
def free_port():
    def find():
        with socket.create_server(("127.0.0.1", 0)) as probe:
            return probe.getsockname()[1]

    return find


@pytest.fixture(scope="session")
def oxigraph_server(free_port):
    """A context that gives a real SPARQL server's URL, and its process."""

    @contextmanager
    def running():
        program = shutil.which("oxigraph", path=Path(sys.executable).parent) or shutil.which("oxigraph")
        if not program:
            pytest.skip("the oxigraph server is not installed")
        port = free_port()
        server = subprocess.Popen([program, "serve", "--bind", f"127.0.0.1:{port}"], stderr=subprocess.PIPE)
        try:
            assert b"Listening" in server.stderr.readline()
            time.sleep(0.05)
            yield f"http://127.0.0.1:{port}", server
        finally:
            server.kill()
            server.communicate()

    return running


@pytest.fixture(scope="session")
def grounder():
    from groundgraph import Grounder

    return Grounder()


@pytest.fixture(scope="session")
def make_run():
    """A run of one claim that cites all its passages, E1, E2 and so on. `run` holds the run's own keys."""

    def make(passages, title=None, *, run=None, **claim):
        passages = passages if isinstance(passages, list) else [passages]
        evidence = [
            {"evidence_id": f"E{number}", **({"text": one} if isinstance(one, str) else one)}
            for number, one in enumerate(passages, 1)
        ]
        cited = [one["evidence_id"] for one in evidence]
        return {
            "evidence": evidence,
            "claims": [{"title": title, "evidence_ids": cited, **claim}],
            **(run or {}),
        }

    return make


@pytest.fixture(scope="session")
def outcomes():
    """Each field of a report's claim as (field, support, reason, the IDs it quotes)."""
    return lambda report, claim=0: [
        (one.field, one.support, one.reason, sorted({quote.evidence_id for quote in one.quotes}))
        for one in report.claims[claim].fields
    ]
