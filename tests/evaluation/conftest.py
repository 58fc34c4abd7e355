import json

import pytest

from groundgraph import Grounder
from groundgraph.cli import main
from groundgraph.models.judging import Answer

BRIDGE = "Glute bridge: do 2 sets of 12 repetitions."


@pytest.fixture(scope="session")
def v1():
    return Grounder(engine="v1")


@pytest.fixture(scope="session")
def v2():
    return Grounder()


@pytest.fixture(scope="session")
def plan():
    """Builds a run with one claim; `texts` become the evidence E1, E2, ..."""

    def build(*texts, title="Glute bridge", cites=("E1",), run=None, **claim):
        evidence = [{"evidence_id": f"E{n}", "text": text} for n, text in enumerate(texts or [BRIDGE], 1)]
        claims = [{"claim_id": "c1", "title": title, "evidence_ids": list(cites), **claim}]
        return {"evidence": evidence, "claims": claims, **(run or {})}

    return build


@pytest.fixture
def cases(plan):
    """Against these labels v2 is right on four, and falsely accepts and falsely rejects one each."""
    rows = [
        ("right", "easy", "old", plan(dosage={"sets": 2}), {"support": "supported"}),
        ("alias", "easy", "old", plan(title="臀桥"), {"support": "supported"}),
        (
            "dose",
            "hard",
            "old",
            plan(dosage={"sets": 9}),
            {"support": "partial", "fields": {"sets": "unsupported"}},
        ),
        ("absent", "hard", "new", plan(title="Squat"), {"support": "not_supported"}),
        (
            "lenient",
            "hard",
            "new",
            plan(dosage={"sets": 2}),
            {"support": "partial", "fields": {"sets": "partial"}},
        ),
        ("strict", "hard", "new", plan(cites=["E1", "E9"]), {"support": "supported"}),
    ]
    return [
        run | {"id": name, "slice": group, "configuration_id": configuration, "expected": expected}
        for name, group, configuration, run, expected in rows
    ]


@pytest.fixture(scope="session")
def judge():
    class Steady:
        """Gives every question the same answer, or fails if it has none."""

        revision, remote = "steady-1", False

        def __init__(self, support=None):
            self.support = support

        def answer(self, questions):
            if self.support is None:
                raise TimeoutError("no reply")
            return [Answer(id=one.id, support=self.support, quotes=one.excerpts) for one in questions]

    return Steady


@pytest.fixture
def cli(capsys, monkeypatch, tmp_path, cases):
    """Runs a command in a folder that holds cases.jsonl."""
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TTY_COMPATIBLE", "0")
    (tmp_path / "cases.jsonl").write_text("\n".join(map(json.dumps, cases)) + "\n")

    def run(*args):
        status = main(list(map(str, args)))
        out, err = capsys.readouterr()
        return status, json.loads(out) if "--json" in args and out else out, err

    return run
