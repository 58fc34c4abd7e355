"""Repair on the command line, over HTTP, and in its page of the manual."""

import doctest
import json
import re
from pathlib import Path

import pytest

from groundgraph.cli import main

ROOT = Path(__file__).parents[2]
EXAMPLE = ROOT / "examples/plan.json"
PLAN = json.loads(EXAMPLE.read_text("utf-8"))


def test_json_gives_a_line_for_each_run_and_goes_on_after_a_bad_one(grounder, tmp_path, capsys):
    runs = tmp_path / "runs.jsonl"
    runs.write_text(f'{{"claims": 3}}\n{json.dumps(PLAN)}\n')
    assert main(["repair", str(runs), "--json"]) == 2
    error, repair = map(json.loads, capsys.readouterr().out.splitlines())
    assert "error" in error
    assert repair == grounder.repair(PLAN).model_dump(mode="json")
    assert (repair["verdict"], repair["edits"][0]["before"]) == ("supported", "90 seconds")


def test_the_service_repairs_and_names_a_key_at_fault(serve, grounder):
    from groundgraph import Grounder

    httpx = pytest.importorskip("httpx", reason="needs the dev extra")
    with httpx.Client(
        base_url=serve(Grounder(ontology=grounder.ontology)), timeout=60, trust_env=False
    ) as client:
        assert client.post("/v1/repair", json=PLAN).json() == grounder.repair(PLAN).model_dump(mode="json")
        refusal = client.post("/v1/repair", json=PLAN | {"claims": [{"dossage": {}}]})
    assert (refusal.status_code, refusal.json()["key"]) == (422, "claims[0].dossage")


def test_the_manual_shows_what_its_examples_print(monkeypatch, capsys):
    monkeypatch.chdir(ROOT)
    blocks = dict(
        re.findall(r"```(\w+)\n(.*?)```", (ROOT / "docs/repair.md").read_text("utf-8"), re.DOTALL)[::-1]
    )
    assert main(blocks["sh"].split()[1:]) == 0
    assert capsys.readouterr().out == blocks["text"] + "\n"
    example = doctest.DocTestParser().get_doctest(blocks["pycon"], {}, "repair.md", None, 0)
    assert doctest.DocTestRunner().run(example) == (0, len(example.examples))
