import socket
import subprocess
import sys
import threading
from concurrent.futures import ThreadPoolExecutor, as_completed
from contextlib import ExitStack
from itertools import islice

import pytest

from groundgraph import Grounder
from groundgraph.errors import AbandonedError

httpx = pytest.importorskip("httpx", reason="needs the dev extra")
pytest.importorskip("fastapi", reason="needs the serve extra")

from groundgraph.service.lanes import Capacity  # noqa: E402


class HeldGrounder(Grounder):
    """Its checks wait until the test lets them go."""

    def __init__(self, **options):
        super().__init__(**options)
        self.entered, self.released = threading.Event(), threading.Event()

    def check(self, run):
        self.entered.set()
        assert self.released.wait(60)
        return super().check(run)


def client_of(address):
    return httpx.Client(base_url=address, timeout=60, trust_env=False)


def test_past_its_capacity_it_refuses_at_once_and_then_recovers(serve, plan, tmp_path):
    grounder = HeldGrounder(store=tmp_path / "store")
    address = serve(grounder, capacity=Capacity(workers=1, queue=2))
    with client_of(address) as client, ThreadPoolExecutor(10) as pool:
        sent = [pool.submit(client.post, "/v1/check", json={**plan, "run_id": f"r{n}"}) for n in range(10)]
        refused = [future.result() for future in islice(as_completed(sent), 7)]
        assert {(response.status_code, response.headers["retry-after"]) for response in refused} == {
            (503, "1")
        }
        assert client.get("/healthz").status_code == 503
        assert client.get("/sparql", params={"query": "ASK {}"}).is_success
        assert 'grounding_overload_total{lane="checks"} 7.0' in client.get("/metrics").text

        grounder.released.set()
        accepted = {future.result().json().get("run_id") for future in sent} - {None}
        assert len(accepted) == 3
        assert {entry.run_id for entry in grounder.store.runs().entries} == accepted
        assert client.get("/healthz").is_success
        assert client.post("/v1/check", json=plan).status_code == 200


def test_a_request_does_not_wait_for_ever_for_a_worker(serve, plan):
    grounder = HeldGrounder()
    address = serve(grounder, capacity=Capacity(workers=1, patience=1))
    with client_of(address) as client, ThreadPoolExecutor() as pool:
        held = pool.submit(client.post, "/v1/check", json=plan)
        assert grounder.entered.wait(60)
        assert client.post("/v1/check", json=plan).status_code == 503
        assert "too busy" in client.get("/healthz").json()["error"]
        grounder.released.set()
        assert held.result().status_code == 200


def test_a_request_whose_client_gave_up_is_not_checked(serve, plan, tmp_path):
    grounder = HeldGrounder(store=tmp_path / "store")
    with client_of(serve(grounder, capacity=Capacity(workers=1))) as client, ThreadPoolExecutor() as pool:
        pool.submit(client.post, "/v1/check", json=plan)
        assert grounder.entered.wait(60)
        with pytest.raises(httpx.ReadTimeout):
            client.post(
                "/v1/check", json={**plan, "run_id": "abandoned"}, timeout=httpx.Timeout(60, read=0.5)
            )
        assert client.get("/healthz").is_success
        grounder.released.set()
        assert client.post("/v1/check", json=plan).status_code == 200
    assert grounder.store.decisions("abandoned") == []


def test_a_check_stops_when_its_client_leaves(serve, plan, tmp_path):
    stopped = threading.Event()

    class Endless(Grounder):
        def check(self, run):
            try:
                while run["run_id"] == "endless" and not stopped.wait(0.02):
                    self.preview(run)
            except AbandonedError:
                stopped.set()
                raise
            return super().check(run)

    grounder = Endless(store=tmp_path / "store")
    with client_of(serve(grounder, capacity=Capacity(workers=1))) as client:
        with pytest.raises(httpx.ReadTimeout):
            client.post("/v1/check", json={**plan, "run_id": "endless"}, timeout=httpx.Timeout(60, read=1))
        was_stopped = stopped.wait(60)
        stopped.set()
        assert was_stopped
        assert client.post("/v1/check", json=plan).status_code == 200
    assert grounder.store.decisions("endless") == []


HALF_SENT = [
    b"",
    b"POST /v1/check HTTP/1.1\r\nHost: loc",
    b"POST /v1/check HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{",
    b"GET /healthz HTTP/1.1\r\nHost: localhost\r\n\r\nGET /hea",
]


@pytest.mark.parametrize("sent", HALF_SENT)
def test_an_idle_or_half_sent_connection_is_closed(serve, grounder, monkeypatch, sent):
    monkeypatch.setattr("groundgraph.service.connections.PATIENCE_SECONDS", 0.2)
    address = httpx.URL(serve(Grounder(ontology=grounder.ontology), capacity=Capacity(patience=0.2)))
    with socket.create_connection((address.host, address.port), timeout=60) as stalled:
        stalled.sendall(sent)
        assert stalled.makefile("rb").read()[:12] in (b"", b"HTTP/1.1 408", b"HTTP/1.1 200")


def test_a_slow_check_keeps_its_connection(serve, plan, monkeypatch):
    monkeypatch.setattr("groundgraph.service.connections.PATIENCE_SECONDS", 0.3)
    grounder = HeldGrounder()
    with client_of(serve(grounder)) as client:
        threading.Timer(1.5, grounder.released.set).start()
        assert client.post("/v1/check", json=plan).json()["run_id"] == plan["run_id"]


def test_more_stalled_connections_than_files_keep_nobody_out(plan, tmp_path):
    command = ["sh", "-c", 'ulimit -n 256; exec "$@"', "sh", sys.executable, "-m", "groundgraph.cli", "serve"]
    with ExitStack() as held:
        arguments = ["--port", "0", "--store", tmp_path / "store"]
        service = held.enter_context(
            subprocess.Popen([*command, *arguments], stderr=subprocess.PIPE, text=True)
        )
        held.callback(service.kill)
        address = httpx.URL(service.stderr.readline().split()[-1])
        for number in range(400):
            stalled = held.enter_context(socket.create_connection((address.host, address.port), timeout=60))
            stalled.sendall(HALF_SENT[number % 3])
        with client_of(address) as client:
            assert client.post("/v1/check", json=plan).json()["run_id"] == plan["run_id"]
            assert client.get("/healthz").is_success
        service.kill()
        assert "open files" not in service.stderr.read()


def test_a_stalled_upload_gives_up_its_place(serve, plan):
    with client_of(serve(Grounder(), capacity=Capacity(workers=1, queue=0, patience=1))) as client:
        with socket.create_connection((client.base_url.host, client.base_url.port), timeout=60) as stalled:
            stalled.sendall(b"POST /v1/check HTTP/1.1\r\nHost: localhost\r\nContent-Length: 9\r\n\r\n{")
            assert stalled.recv(12) == b"HTTP/1.1 408"
        assert client.post("/v1/check", json=plan).status_code == 200
