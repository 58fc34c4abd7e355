import json
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from datetime import UTC, datetime, timedelta
from pathlib import Path
from types import MappingProxyType

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from groundgraph import Grounder, InputError, Policy
from groundgraph.errors import ConflictError, NotFoundError, StoreError
from groundgraph.loaders.forms import load_run
from groundgraph.models.judging import Answer
from groundgraph.store import open_store

EXAMPLES = Path(__file__).parents[2] / "examples"


@pytest.mark.parametrize("name", ["plan.json", "plan-zh.json", "treatment.json"])
def test_a_run_comes_back_as_given_with_its_report(grounder, location, name):
    payload = json.loads((EXAMPLES / name).read_bytes())
    report = grounder.check(payload)
    with open_store(location) as store:
        stored = store.get(report.run_id)
        assert stored.input == payload
        assert stored.report.model_dump() == report.model_dump()
        assert stored.run.claims[0].title == load_run(payload).claims[0].title
        assert len(stored.report.graph()) == len(report.graph())
        assert store.basis("rules", report.revisions.rules)["rules"] == grounder.rulebook.rules
        assert store.basis("ontology", report.revisions.ontology) == grounder.ontology.tables
        assert Policy(**store.basis("policy", report.revisions.policy)) == grounder.policy


def test_a_retry_is_a_no_op_even_with_other_metadata(grounder, run):
    grounder.check(run("retry"))
    grounder.check(run("retry", passage={"similarity": 0.4}, attempt=2))
    grounder.check(load_run(run("retry")))
    assert [entry.number for entry in grounder.store.decisions("retry")] == [1]


@pytest.mark.parametrize(
    "change", [{"claim": {"dosage": {"sets": 9}}}, {"passage": {"text": "Other."}}, {"subject_id": "u2"}]
)
def test_other_content_under_the_same_id_is_refused(grounder, run, change):
    grounder.check(run("taken"))
    with pytest.raises(ConflictError, match="different run named 'taken'"):
        grounder.check(run("taken", **change))
    assert [stored.input for stored in grounder.store.stored("taken")] == [run("taken")]


def test_another_policy_adds_a_decision_beside_the_first(grounder, location, run):
    grounder.check(run("twice"))
    Grounder(store=location, policy=Policy(withdrawn_sources=["hip-guide"])).check(run("twice"))
    assert grounder.store.get("twice", 1).report.verdict == "supported"
    assert grounder.store.get("twice").report.claims[0].reasons == ["source_not_admissible"]
    assert [(entry.number, entry.verdict) for entry in grounder.store.runs("TWICE").entries] == [
        (2, "rejected")
    ]
    with pytest.raises(NotFoundError, match="no decision 3"):
        grounder.store.get("twice", 3)


def test_the_latest_decision_is_the_one_last_returned(grounder, location, run):
    strict = Grounder(store=location, policy=Policy(withdrawn_sources=["hip-guide"]))
    latest = """SELECT ?verdict {
        ?run gg:runId "back" ; gg:verdict ?verdict MINUS { ?later gg:supersedes ?run } }"""
    for checker in (grounder, strict, grounder, grounder, strict):
        verdict = checker.check(run("back")).verdict
        assert grounder.store.explain("back").outcome == verdict
        assert grounder.store.audit(latest).rows == [{"verdict": verdict}]
    assert [entry.verdict for entry in grounder.store.decisions("back")] == ["supported", "rejected"] * 2


def test_an_answer_that_was_put_off_is_followed_by_the_real_one(tmp_path, vague_run, judge, monkeypatch):
    grounder = Grounder(store=tmp_path, judge=judge)
    with monkeypatch.context() as patch:
        patch.setattr(judge, "answer", lambda asked: [Answer(id=one.id, deferred=True) for one in asked])
        assert grounder.check(vague_run("later")).claims[0].fields[1].support == "uncertain"
    assert grounder.check(vague_run("later")).claims[0].fields[1].detail == "answer 1"
    assert grounder.store.get("later").entry.number == 2


def test_a_judge_failure_is_followed_by_one_answer_that_stands(location, vague_run, judge):
    grounder = Grounder(store=location, judge=judge)
    details = []
    for judge.down in (True, True, False, False, True):
        details.append(grounder.check(vague_run("judged")).claims[0].fields[1].detail)
    assert details == [*["the judge failed: ConnectionError: down"] * 2, *["answer 3"] * 3]
    assert [entry.verdict for entry in grounder.store.decisions("judged")] == ["degraded", "supported"]


def test_racing_writers_leave_one_decision_for_each_run(location, run):
    grounders = [Grounder(store=location) for _ in range(2)]

    def check(task):
        try:
            return grounders[task % 2].check(run(f"race-{task // 4}", subject_id=f"u{task % 4 // 2}")).verdict
        except ConflictError:
            return "refused"

    with ThreadPoolExecutor(4) as pool:
        outcomes = list(pool.map(check, range(24)))
    assert [len(grounders[0].store.decisions(f"race-{number}")) for number in range(6)] == [1] * 6
    assert outcomes.count("supported") >= 6 and outcomes.count("refused") >= 12


def test_runs_are_filtered_and_paged(grounder, run):
    start = datetime.now(UTC)
    for number in range(5):
        claim = {"dosage": {"sets": 9}} if number % 2 else {}
        grounder.check(run(f"page-{number}", claim=claim, configuration_id="pager", subject_id=f"p{number}"))

    def found(*search, **conditions):
        page = grounder.store.runs(*search, configuration_id="pager", **conditions)
        return page.total, [entry.run_id[-1] for entry in page.entries]

    assert found(limit=2, offset=1) == (5, ["3", "2"])
    assert found(verdict="degraded") == found(reason="dose_not_supported") == (2, ["3", "1"])
    assert found(subject_id="p4") == found("Page-4") == (1, ["4"])
    assert found("glute BRIDGE", since=start)[0] == 5
    assert found("%") == found(until=start) == found(since=start + timedelta(days=1)) == (0, [])
    with pytest.raises(InputError):
        grounder.store.runs(limit=-1)


@settings(max_examples=6, deadline=None, derandomize=True, database=None)
@given(st.text(st.characters(codec="utf-8"), max_size=12))
def test_any_text_stays_text(grounder, run, noise):
    name = f'x"> }} ; DROP ALL # \\u0022 \0\n{noise}'
    grounder.check(run(name, subject_id=name, claim={"claim_id": name}))
    assert grounder.store.get(name).input["subject_id"] == name
    [row] = grounder.store.audit("claims_for_subject", {"subject": name}).rows
    assert row["run_id"] == row["claim_id"] == name


def test_the_store_is_private_to_its_owner(tmp_path, run):
    grounder = Grounder(store=tmp_path)
    grounder.check(run("private"))
    grounder.store.audit("ASK {}")
    modes = {path.name: path.stat().st_mode & 0o077 for path in tmp_path.iterdir()}
    assert {"record.sqlite", "record.sqlite-wal", "index"} <= modes.keys()
    assert not any(modes.values())


def test_a_missing_or_foreign_store_is_named(tmp_path):
    with pytest.raises(StoreError, match="there is no store"):
        open_store(tmp_path / "typo")
    assert not (tmp_path / "typo").exists()
    (tmp_path / "record.sqlite").write_text("not a database, but long enough to be taken for one")
    with pytest.raises(StoreError, match="not a database"):
        open_store(tmp_path, create=True)
    with pytest.raises(InputError, match="a folder, or the http"):
        open_store("postgres://somewhere", create=True)


def test_a_server_that_goes_away_is_an_error_without_its_password(server, run):
    url, process = server
    with pytest.raises(StoreError, match="there is no store"):
        open_store(url)
    both = f"{url}/query,{url}/update".replace("//", "//ann:secret@")
    grounder = Grounder(store=both)
    grounder.check(run("before"))
    assert open_store(url).get("before").report.verdict == "supported"
    process.kill()
    process.wait()
    with pytest.raises(StoreError, match="cannot reach the store") as raised:
        grounder.check(run("after"))
    assert "secret" not in str(raised.value)


def test_a_grounder_without_a_store_imports_none_of_it():
    code = "import sys, groundgraph; groundgraph.Grounder(); assert 'groundgraph.store' not in sys.modules"
    subprocess.run([sys.executable, "-c", code], check=True)


def test_odd_python_values_and_dates_are_recorded_and_audited(grounder, run):
    payload = run("odd", as_of="0001-01-01T00:00:00+08:00", extra={1: {b"\xff"}, "x": float("nan"), "y": len})
    payload["claims"] = [MappingProxyType(payload["claims"][0])]
    grounder.check(payload)
    assert grounder.store.get("odd").input["claims"] == run("odd")["claims"]
    assert grounder.store.audit("SELECT ?day { ?run gg:runId 'odd' ; gg:day ?day }").rows == [
        {"day": "0001-01-01"}
    ]
