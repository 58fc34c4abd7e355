"""No option replaces a file of another kind, or leaves health data for all to read."""

import os
import shutil
from pathlib import Path

import pytest

from groundgraph.cli import main

PLAN = Path(__file__).parents[2] / "examples/plan.json"
REPLACEABLE = [
    "check plan.json --figures out.json",
    "check plan.json --html out.html",
    "evaluate plan.json --html out.html",
    "evaluate plan.json --csv out.csv",
    "evaluate plan.json --csv out.xlsx",
    "compare plan.json --html out.html",
    "check plan.json --judge-model any --judge-requests out.jsonl",
    *(f"export --store store -o out.{suffix}" for suffix in ("trig", "nq", "jsonld")),
    *(f"explain hip-plan --store store -o out.{suffix}" for suffix in ("txt", "svg", "json")),
]
NEW_ONLY = [
    "check plan.json --out out.jsonl",
    "compare plan.json --review out.csv",
    "ontology gaps plan.json -o out.csv",
]


@pytest.fixture(scope="module")
def store(tmp_path_factory):
    folder = tmp_path_factory.mktemp("outputs") / "store"
    assert main(["check", str(PLAN), "--store", str(folder)]) == 0
    return folder


@pytest.fixture(autouse=True)
def in_a_folder_with_a_plan(tmp_path, monkeypatch, store):
    monkeypatch.chdir(tmp_path)
    shutil.copy(PLAN, "plan.json")
    Path("store").symlink_to(store)
    usual = os.umask(0o022)
    yield
    os.umask(usual)


@pytest.mark.parametrize("command", [*REPLACEABLE, *NEW_ONLY, "ontology export out.ttl"])
def test_a_file_of_runs_is_never_replaced(command, capsys):
    output = Path(shutil.copy(PLAN, command.split()[-1]))
    assert main(command.split()) == 2
    assert output.name in capsys.readouterr().err
    assert output.read_bytes() == PLAN.read_bytes()


@pytest.mark.parametrize("command", REPLACEABLE + NEW_ONLY)
def test_an_output_is_private_and_replaces_its_own_kind(command):
    assert main(command.split()) == 0
    if command in REPLACEABLE:
        Path(command.split()[-1]).chmod(0o644)
        assert main(command.split()) == 0
    assert {path.stat().st_mode & 0o777 for path in Path().glob("out.*")} == {0o600}


@pytest.mark.parametrize("name", ["out.ttl", "out.owl"])
def test_an_export_of_the_terms_replaces_an_earlier_one(name):
    assert [main(["ontology", "export", name]) for _ in range(2)] == [0, 0]


def test_a_table_with_somebodys_column_is_kept():
    command = ["evaluate", "plan.json", "--csv", "out.csv"]
    assert main(command) == 0
    edited = Path("out.csv").read_bytes().replace(b"\r\n", b",my notes\r\n", 1)
    Path("out.csv").write_bytes(edited)
    assert (main(command), Path("out.csv").read_bytes()) == (2, edited)


@pytest.mark.parametrize("option", ["--policy", "--rules", "--ontology", "--store", "--out", "--html"])
def test_a_blank_option_is_not_an_absent_one(option, capsys):
    assert main(["check", "plan.json", option, ""]) == 2
    assert f"{option[2:]} is blank" in capsys.readouterr().err


def test_a_second_policy_does_not_silence_the_first(capsys):
    with pytest.raises(SystemExit, match="2"):
        main(["check", "plan.json", "--policy", "a.toml", "--policy", "b.toml"])
    assert "given twice" in capsys.readouterr().err
