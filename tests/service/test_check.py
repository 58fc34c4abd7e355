import json
import re
import signal
import subprocess
import sys
from pathlib import Path

import pytest

from groundgraph import Grounder
from groundgraph.models.limits import MAX_RUN_BYTES
from groundgraph.store import open_store

httpx = pytest.importorskip("httpx", reason="needs the dev extra")

JSON = {"Content-Type": "application/json"}


def test_a_run_gets_the_librarys_report_and_is_stored_once(client, grounder, plan):
    run = {**plan, "run_id": "posted"}
    first, retry = (client.post("/v1/check", json=run) for _ in range(2))
    assert first.json() == retry.json() == grounder.preview(run).model_dump(mode="json")
    stop = first.json()["claims"][1]["fields"][-1]
    assert (stop["reason"], stop["quotes"][0]["evidence_id"]) == ("stop_condition_contradicted", "E2")
    assert len(grounder.store.decisions("posted")) == 1


def test_the_treatment_form_is_read_too(client):
    treatment = (Path(__file__).parents[2] / "examples/treatment.json").read_bytes()
    report = client.post("/v1/check", content=treatment, headers=JSON).json()
    assert "action_supported" in report["claims"][0]["reasons"]


def test_other_claims_under_a_stored_run_id_are_a_conflict(client, plan):
    response = client.post("/v1/check", json={**plan, "claims": plan["claims"][:1]})
    assert response.status_code == 409
    assert "hip-plan" in response.json()["error"]


@pytest.mark.parametrize(
    ("body", "status", "cause"),
    [
        (b"", 400, "exactly one"),
        (b"{}{}", 400, "exactly one"),
        (b'{"evidence": [', 400, "JSON"),
        (b'{"a": 1, "a": 2}', 400, "twice"),
        (b'{"evidence": []}', 422, "claims"),
        (b'{"evidence": [], "claims": [{"dossage": 1}]}', 422, "did you mean 'dosage'"),
        (b'{"evidence": [], "claims": [], "\\ud800": 1}', 422, "surrogate"),
        (b'{"a":' * 50_000, 413, "nested"),
    ],
    ids=lambda value: str(value)[:24],
)
def test_bad_input_is_refused_with_its_cause(client, body, status, cause):
    response = client.post("/v1/check", content=body, headers=JSON)
    assert response.status_code == status
    assert cause in response.json()["error"]


def test_a_body_must_say_that_it_is_json(client, plan):
    response = client.post("/v1/check", content=json.dumps(plan), headers={"Content-Type": "text/plain"})
    assert response.status_code == 415


@pytest.mark.parametrize("chunked", [False, True])
def test_a_body_past_the_limit_is_refused(client, chunked):
    body = b" " * (MAX_RUN_BYTES + 1)
    response = client.post("/v1/check", content=iter([body]) if chunked else body, headers=JSON)
    assert response.status_code == 413
    assert client.get("/healthz").json()["status"] == "ok"


def test_without_a_store_it_checks_and_says_why_there_is_no_sparql(serve, plan):
    with httpx.Client(base_url=serve(Grounder()), timeout=60, trust_env=False) as client:
        assert client.post("/v1/check", json=plan).json()["verdict"] == "rejected"
        assert "--store" in client.get("/sparql", params={"query": "ASK {}"}).json()["error"]


def test_the_command_serves_on_loopback_and_stops_cleanly(serve, tmp_path, plan):
    command = [sys.executable, "-m", "groundgraph.cli", "serve", "--port", "0", "--store", tmp_path / "store"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True) as process:
        try:
            address = re.search(r"http://127\.0\.0\.1:\d+", process.stderr.readline())[0]
            assert httpx.post(f"{address}/v1/check", json=plan, timeout=60, trust_env=False).is_success
        finally:
            process.send_signal(signal.SIGINT)
        assert json.loads(process.stderr.read())["status"] == 200
    assert open_store(tmp_path / "store").get("hip-plan").report.verdict == "rejected"
