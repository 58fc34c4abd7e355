"""With a store and no token, the service answers only its own user."""

import asyncio
import json
import os
import shutil
import socket
import subprocess
import sys
from types import SimpleNamespace

import pytest

from groundgraph import Grounder

httpx = pytest.importorskip("httpx", reason="needs the dev extra")
pytest.importorskip("fastapi", reason="needs the serve extra")
pytestmark = pytest.mark.skipif(sys.platform != "linux", reason="reads Linux's tables of sockets")

OTHER = 54321
ASK = "/sparql?query=ASK%7B%7D"


def fetch_as(user, url, *options):
    if os.geteuid() != 0 or not shutil.which("curl"):
        pytest.skip("needs root and curl, to run a client as another user")
    command = [shutil.which("curl"), "-q", "-sS", "-m", "60", "-w", "\n%{http_code}", *options, url]
    reply = subprocess.run(command, user=user, env={}, cwd="/", capture_output=True, text=True, check=True)
    body, _, status = reply.stdout.rpartition("\n")
    return int(status), body


@pytest.fixture(scope="module")
def address(serve, grounder):
    return serve(grounder)


@pytest.mark.parametrize("path", [ASK, "/workbench/runs", "/workbench/terms.xlsx", "/metrics"])
def test_another_user_reads_nothing(address, path):
    status, body = fetch_as(OTHER, address + path)
    assert status == 403
    assert "GROUNDGRAPH_TOKEN" in json.loads(body)["error"]


def test_another_user_records_nothing(address, grounder, plan):
    run = json.dumps(plan | {"run_id": "theirs"})
    status, _ = fetch_as(OTHER, f"{address}/v1/check", "-H", "Content-Type: application/json", "-d", run)
    assert (status, grounder.store.decisions("theirs")) == (403, [])


def test_another_user_may_probe_bring_the_token_or_use_a_service_with_no_store(address, serve, tmp_path):
    locked = serve(Grounder(store=tmp_path / "store"), token="sesame")
    assert fetch_as(OTHER, f"{address}/healthz")[0] == 200
    assert fetch_as(OTHER, locked + ASK, "-u", "any:sesame")[0] == 200
    assert fetch_as(OTHER, f"{serve(Grounder())}/metrics")[0] == 200


def test_a_service_that_is_not_roots_answers_its_user_and_root(address, monkeypatch):
    monkeypatch.setattr("groundgraph.service.access.os", SimpleNamespace(geteuid=lambda: OTHER))
    assert [fetch_as(user, address + ASK)[0] for user in (OTHER, 0, OTHER + 1)] == [200, 200, 403]


def test_the_user_is_looked_up_once_and_refused_where_it_cannot_be_told(address, monkeypatch, tmp_path):
    with httpx.Client(base_url=address, timeout=60, trust_env=False) as kept:
        assert kept.get("/metrics").status_code == 200
        monkeypatch.setattr("groundgraph.service.peers._TABLES", tmp_path)
        assert kept.get("/metrics").status_code == 200
    fresh = httpx.get(address + ASK, trust_env=False)
    assert fresh.status_code == 403
    assert "GROUNDGRAPH_TOKEN" in fresh.json()["error"]


def test_the_application_answers_in_process(tmp_path):
    from groundgraph.service.app import create_app

    async def ask():
        transport = httpx.ASGITransport(create_app(Grounder(store=tmp_path / "store")))
        async with httpx.AsyncClient(transport=transport, base_url="http://localhost") as client:
            return await client.get(ASK)

    assert asyncio.run(ask()).json()["boolean"] is True


@pytest.mark.parametrize(
    ("host", "dialled"), [("127.0.0.1", "127.0.0.1"), ("127.0.0.1", "::ffff:127.0.0.1"), ("::1", "::1")]
)
def test_a_socket_has_an_owner_until_it_is_closed(host, dialled):
    from groundgraph.errors import GroundgraphError
    from groundgraph.service.peers import peer_user
    from groundgraph.service.server import listen

    if ":" in dialled:
        try:
            listen("::1", 0, None).close()
        except GroundgraphError:
            pytest.skip("needs IPv6")
    with listen(host, 0, None) as listener:
        client = socket.create_connection((dialled, listener.getsockname()[1]))
        accepted, peer = listener.accept()
        with client, accepted:
            client.shutdown(socket.SHUT_WR)
            assert peer_user(peer, accepted.getsockname()) == os.geteuid()
            client.close()
            assert peer_user(peer, accepted.getsockname()) is None
