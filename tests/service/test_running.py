"""The log, the settings and the health of a service."""

import json
import logging
import os
import subprocess
import sys

import pytest

from groundgraph import Grounder
from groundgraph.cli import build_parser, main

httpx = pytest.importorskip("httpx", reason="needs the dev extra")


def test_a_real_service_takes_its_settings_and_logs_each_request_without_its_text(tmp_path, plan):
    (tmp_path / "serve.toml").write_text('store = "runs"\nport = 1\ntoken = "open-sesame"\n')
    variables = {**os.environ, "GROUNDGRAPH_CONFIG": str(tmp_path / "serve.toml"), "GROUNDGRAPH_PORT": "0"}
    command = [sys.executable, "-m", "groundgraph.cli", "serve"]
    with subprocess.Popen(command, env=variables, stderr=subprocess.PIPE, text=True) as service:
        try:
            address, headers = service.stderr.readline().split()[-1], {"Authorization": "Bearer open-sesame"}
            with httpx.Client(base_url=address, headers=headers, timeout=60, trust_env=False) as client:
                replies = [
                    client.post("/v1/check", json=plan | {"run_id": "Ann"}, headers={"X-Request-ID": "r-1"}),
                    client.post("/v1/check", json={"evidence": [], "claims": [{"Ann": 1}]}),
                    client.get("/Ann?q=Ann", headers={"X-Request-ID": 'Ann" has gout'}),
                    client.get("/metrics", headers={"Authorization": "Ann"}),
                ]
        finally:
            service.terminate()
        log = service.stderr.read()
    lines = [json.loads(line) for line in log.splitlines()]
    assert [line["request_id"] for line in lines] == [reply.headers["X-Request-ID"] for reply in replies]
    assert [(line["route"], line["status"]) for line in lines] == [
        ("/v1/check", 200),
        ("/v1/check", 422),
        (None, 404),
        (None, 401),
    ]
    assert (lines[0]["request_id"], lines[0]["verdict"]) == ("r-1", replies[0].json()["verdict"])
    assert "Ann" not in log
    assert (tmp_path / "runs").is_dir()


def test_an_internal_error_has_its_request_id(serve, plan):
    grounder = Grounder()
    grounder.check = None
    reply = httpx.post(
        f"{serve(grounder)}/v1/check", json=plan, headers={"X-Request-ID": "r-2"}, trust_env=False
    )
    assert (reply.status_code, reply.headers["X-Request-ID"]) == (500, "r-2")


def test_a_log_that_nobody_reads_stalls_nothing():
    from groundgraph.service.request_log import logging_to

    reader, writer = os.pipe()
    with logging_to(writer), open(reader, "rb") as pipe:
        for number in range(20_000):
            logging.getLogger("groundgraph.requests").info("%099d", number)
        assert pipe.readline() == b"0" * 99 + b"\n"
    os.close(writer)


def test_health_gives_the_revisions_but_names_the_judge_only_to_a_client(serve):
    class Judge:
        revision, remote = "model@internal", False

    grounder = Grounder(judge=Judge())
    with httpx.Client(base_url=serve(grounder, token="open-sesame"), trust_env=False) as client:
        revisions = grounder.revisions.model_dump()
        assert client.get("/healthz", auth=("", "open-sesame")).json()["revisions"] == revisions
        assert client.get("/healthz").json()["revisions"] == revisions | {"judge": None}


def test_the_command_line_outranks_the_environment_and_that_the_file(tmp_path, monkeypatch):
    file = tmp_path / "serve.yaml"
    file.write_text("workers: 1\nqueue: 1\nquery-seconds: 1.5\nshadow: true\njudge_extra_body: '{}'\n")
    for name, value in {"WORKERS": "2", "QUEUE": "2", "PORT": "tcp://groundgraph:80"}.items():
        monkeypatch.setenv(f"GROUNDGRAPH_{name}", value)
    args = build_parser().parse_args(["serve", "--config", str(file), "--workers", "4"])
    args.settings.fill(args)
    assert (args.workers, args.queue, args.query_seconds, args.port) == (4, 2, 1.5, 8000)
    assert (args.shadow, args.judge_extra_body, args.engine) == (True, {}, "v2")


@pytest.mark.parametrize(
    ("setting", "variable", "words"),
    [
        ('polcy = "p.toml"', None, "serve.toml: polcy: unknown key 'polcy'; did you mean 'policy'?"),
        ('token = ""', None, "token: it is blank"),
        ('engine = "v3"', None, "engine: write one of v1, v2"),
        ("port = 0", ("GROUNDGRAPH_POLICY", ""), "GROUNDGRAPH_POLICY is blank"),
        ("port = 0", ("GROUNDGRAPH_WORKERS", "many"), "GROUNDGRAPH_WORKERS: write it as text that --workers"),
    ],
)
def test_a_bad_setting_is_named(tmp_path, monkeypatch, capsys, setting, variable, words):
    (tmp_path / "serve.toml").write_text(setting)
    if variable:
        monkeypatch.setenv(*variable)
    assert main(["serve", "--config", str(tmp_path / "serve.toml")]) == 2
    assert words in capsys.readouterr().err
