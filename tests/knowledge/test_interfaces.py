"""The command, the service and the manual's example."""

import doctest
import json
import re
import shlex
from pathlib import Path

import pytest

from groundgraph.cli import main

TEXT = "# Side plank\nHold for 20-30 seconds. Keep your body in one straight line. <script>alert(1)</script>"
SIGNED = ["--reviewer", "Dr Wen", "--reason", "The same cue."]


@pytest.fixture
def run(make_run):
    return make_run(TEXT, "Side plank", text="Do not let your hips sag.", run={"run_id": "r42"})


def test_the_commands_walk_the_loop(tmp_path, monkeypatch, capsys, run):
    def command(*words, status=0):
        assert main([*words, "--store", "runs"]) == status
        printed = capsys.readouterr()
        return printed.out + printed.err

    monkeypatch.chdir(tmp_path)
    Path("plank.md").write_text(f"{TEXT}\n")
    Path("run.json").write_text(json.dumps(run))
    assert "there is no store" in command("knowledge", "vet", status=2)
    assert command("knowledge", "add", "plank.md").startswith("1 added")
    (finding,) = map(json.loads, command("knowledge", "vet", "--json", "--html", "page.html").splitlines())
    assert (finding["finding"], finding["source_id"]) == ("dose_without_stop_condition", "plank")
    page = Path("page.html").read_text()
    assert f'<section id="{finding["passage"]}">' in page and "<script>" not in page
    assert "would overwrite" in command("knowledge", "vet", "--html", "plank.md", status=2)
    assert re.search(r"duration +20-30 s", command("knowledge", "show", finding["passage"][:8]))

    command("check", "run.json")
    options = shlex.split(re.search("rule on it with: (.*)", command("knowledge", "queue"))[1])
    rule = ["knowledge", "rule", "supported", *options, "--quote", "one straight line", *SIGNED]
    assert "r42: degraded → supported" in command(*rule)
    assert command("knowledge", "rulings") == ""
    command(*rule, "--save")
    assert "verdict: degraded → supported" in command("replay", "--current", status=1)
    assert "Dr Wen" in command("check", "run.json")
    assert json.loads(command("knowledge", "cases"))["expected"]["fields"] == {"technique": "supported"}
    assert "(withdrawn)" in command("knowledge", "withdraw", "r1", *SIGNED)


def test_the_service_walks_the_loop(team, serve, run, signed):
    httpx = pytest.importorskip("httpx")
    with httpx.Client(base_url=serve(team), timeout=120, trust_env=False) as client:

        def call(path, body=None, status=200, **params):
            response = client.request("POST" if body else "GET", f"/v1/{path}", json=body, params=params)
            assert response.status_code == status, response.text
            return response.json()

        assert call("knowledge/passages", {"passages": [{"id": "plank", "text": TEXT}]})["added"] == 1
        assert call("knowledge/passages", {"passages": ["plank.md"]}, 422)["key"] == "passages[0]"
        assert call("knowledge/passages", search="STRAIGHT")["total"] == 1
        assert [fact["field"] for fact in call("knowledge/passage", id="plank")["facts"]][:2] == [
            "action",
            "duration",
        ]
        call("knowledge/passage", status=404, id="nothing")
        assert call("knowledge/findings")["counts"] == {"dose_without_stop_condition": 1}
        assert call("check", run)["verdict"] == "degraded"
        (question,) = call("knowledge/queue")["questions"]
        proposal = {key: question[key] for key in ("run_id", "claim_id", "field", "claimed")}
        proposal |= {"act": "supported", "quote": "one straight line", **signed}
        assert call("knowledge/rulings/preview", proposal)["flips"][0]["after"] == "supported"
        assert call("knowledge/rulings")["rulings"] == []
        saved = call("knowledge/rulings", proposal, 201)["ruling"]
        assert call("check", run)["claims"][0]["fields"][1]["ruling"] == saved["id"]
        assert call("knowledge/cases")["id"] == f"ruling-{saved['id']}"
        assert call("knowledge/withdrawals", {"id": saved["id"], **signed})["state"] == "withdrawn"
        assert call("check", run)["verdict"] == "degraded"


def test_the_manuals_session_prints_what_it_shows(tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    page = (Path(__file__).parents[2] / "docs/knowledge.md").read_text("utf-8")
    (session,) = re.findall(r"```pycon\n(.*?)```", page, re.DOTALL)
    example = doctest.DocTestParser().get_doctest(session, {}, "knowledge.md", None, 0)
    assert doctest.DocTestRunner().run(example) == (0, page.count(">>> "))


def test_only_a_named_curator_rules_and_signs_with_their_own_name(team, serve, run, signed):
    httpx = pytest.importorskip("httpx")
    tokens = {
        "Dr Li": {"token": "c" * 16, "roles": ["curate"]},
        "app": {"token": "a" * 16, "roles": ["check"]},
    }
    address = serve(team, token="s" * 16, tokens=tokens)
    proposal = {"act": "unsupported", "run": run, "field": "technique", **signed}
    with httpx.Client(base_url=address, timeout=120, trust_env=False) as client:
        statuses = [
            client.post(
                "/v1/knowledge/rulings", json=proposal, headers={"Authorization": f"Bearer {one * 16}"}
            ).status_code
            for one in "asc"
        ]
    assert (statuses, [one.reviewer for one in team.knowledge.rulings()]) == ([403, 403, 201], ["Dr Li"])
