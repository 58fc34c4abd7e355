import json
from pathlib import Path

import pytest

from groundgraph.cli import main
from groundgraph.store import open_store

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.fixture
def cli(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)

    def run(command, *args):
        status = main([command, "--store", "runs", *map(str, args)])
        return status, *capsys.readouterr()

    assert run("check", EXAMPLES / "plan.json", EXAMPLES / "treatment.json")[0] == 0
    return run


def test_check_keeps_the_input_as_given_and_goes_on_past_a_conflict(cli, run):
    inputs = [stored.input for stored in open_store("runs").stored()]
    assert inputs == [json.loads((EXAMPLES / name).read_bytes()) for name in ("plan.json", "treatment.json")]
    Path("more.jsonl").write_text("\n".join(json.dumps(run(name)) for name in ("hip-plan", "new")))
    status, out, _ = cli("check", "--json", "more.jsonl")
    refused, checked = map(json.loads, out.splitlines())
    assert (status, refused["key"], refused["line"], checked["run_id"]) == (2, "run_id", 1, "new")


def test_audit_prints_a_table_csv_or_sparql_json(cli):
    query = ("claims_on_source", "--param", "source=trunk-guide")
    assert cli("audit", *query)[1].splitlines()[2].split()[:3] == ["hip-plan", "1", "c2"]
    assert (
        cli("audit", *query, "--format", "csv")[1].splitlines()[1]
        == "hip-plan,1,c2,Side plank,contradicted,E2,1"
    )
    Path("own.rq").write_text("SELECT ?id { ?run gg:runId ?id ; gg:verdict 'rejected' }")
    results = json.loads(cli("audit", "own.rq", "--format", "json")[1])
    assert results["results"]["bindings"] == [{"id": {"type": "literal", "value": "hip-plan"}}]
    assert "--param source=" in cli("audit")[1]
    for wrong in (
        ["DROP ALL"],
        ["absent.rq"],
        ["claims_on_source", "--param", "source"],
        ["ASK {}", "--timeout", 0],
    ):
        status, out, err = cli("audit", *wrong)
        assert (status, out, err.count("\n")) == (2, "", 1)


@pytest.mark.parametrize(
    "command",
    [
        ("audit", "SELECT ?who { ?run gg:subjectId ?who }", "--format", "csv"),
        ("audit", "SELECT ?who { ?run gg:subjectId ?who }", "--format", "json"),
        ("audit", "CONSTRUCT WHERE { ?run gg:subjectId ?who }", "--format", "json"),
        ("export", "odd", "--format", "trig"),
        ("export", "odd", "--format", "jsonld"),
    ],
)
def test_no_output_has_codes_that_a_terminal_would_obey(cli, run, command):
    Path("odd.json").write_text(json.dumps(run("odd", subject_id="安\x1b[2J\x9b1m\r\u202eAnn")))
    cli("check", "odd.json")
    out = cli(*command)[1].replace("\r\n", "\n")
    assert "安\\u001b[2j\\u009b1m" in out.lower() and not set(out) & set("\x1b\x9b\r\u202e")


def test_explain_and_export_write_private_files_and_never_into_the_store(cli):
    assert "source E2 (trunk-guide, version 1" in cli("explain", "hip-plan")[1]
    assert cli("explain", "hip-plan", "-o", "proof.svg")[0] == cli("export", "-o", "all.jsonld")[0] == 0
    assert Path("proof.svg").read_text("utf-8").startswith("<svg")
    exported = Path("all.jsonld").read_bytes()
    assert json.loads(exported) and Path("all.jsonld").stat().st_mode & 0o077 == 0
    assert (
        cli("export", "unknown", "-o", "all.jsonld")[0] == cli("export", "-o", "runs/record.sqlite")[0] == 2
    )
    assert Path("all.jsonld").read_bytes() == exported
    assert "hip-plan" in cli("export", "--format", "N-Quads")[1]


def test_replay_says_whether_anything_changed(cli):
    assert cli("replay")[:2] == cli("replay", "--current")[:2] == (0, "2 replayed: 2 confirmed, 0 changed\n")
    policy = ("--policy", EXAMPLES / "policy.toml")
    status, out, _ = cli("replay", "hip-plan", "--current", *policy)
    assert status == 1 and "c2 support: contradicted → invalid_provenance" in out
    assert cli("replay", *policy)[0] == 2
    assert len(open_store("runs").decisions("hip-plan")) == 1


def test_forget_needs_a_condition(cli):
    assert cli("forget")[0] == cli("forget", "--older-than", "-1")[0] == 2
    assert cli("forget", "--older-than", "90d")[1] == "Forgot 0 runs.\n"
    assert cli("forget", "--older-than", "0", "--dry-run")[1] == "Would forget 2 runs.\n"
    assert cli("forget", "--run", "hip-plan")[1] == "Forgot 1 run.\n"
    assert cli("explain", "hip-plan")[2] == "groundgraph: the store has no run named 'hip-plan'\n"
