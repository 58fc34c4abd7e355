import shutil
import sqlite3
import threading
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from datetime import UTC, datetime
from pathlib import Path

import pytest

from groundgraph import Grounder, InputError, Policy
from groundgraph.errors import ConflictError, NotFoundError, StoreError
from groundgraph.reasoner.judges.cache import AnswerCache, CachedJudge
from groundgraph.store import indexes, open_store

SECRET = "Zq7vKx-ann-of-flat-9"


def indexed(store):
    return {row["id"] for row in store.audit("SELECT ?id { ?run gg:runId ?id }").rows}


def test_runs_go_by_id_subject_or_age_with_all_their_decisions(grounder, location, run):
    store = grounder.store
    grounder.check(run("old"))
    cutoff = datetime.now(UTC)
    for name, subject in (("a1", "ann"), ("a2", "ann"), ("b1", "bob"), ("b2", "bob")):
        grounder.check(run(name, subject_id=subject))
    Grounder(store=location, policy=Policy(require_stop_conditions=True)).check(run("old"))
    with pytest.raises(InputError, match="say what to forget"):
        store.forget()
    assert store.forget(subject_id="") == store.forget(run_id="b1", subject_id="ann") == 0
    assert store.forget(subject_id="ann", dry_run=True) == 2
    assert indexed(store) == {"old", "a1", "a2", "b1", "b2"}
    assert [store.forget(before=cutoff), store.forget(subject_id="ann"), store.forget(run_id="b1")] == [
        1,
        2,
        1,
    ]
    assert indexed(store) == {stored.entry.run_id for stored in store.stored()} == {"b2"}
    with pytest.raises(NotFoundError):
        store.get("old")
    assert [replay.changes for replay in store.replay()] == [[]]
    assert grounder.check(run("b1", claim={"dosage": {"sets": 3}})).verdict == "supported"


def test_the_bytes_are_gone_from_the_record_the_index_and_the_judges_cache(tmp_path, vague_run, judge):
    cached = CachedJudge(judge, AnswerCache(tmp_path / "cache/answers.sqlite"))
    grounder = Grounder(store=tmp_path / "store", judge=cached)
    text = f"Good for {SECRET}. " + "It is long enough to be kept apart from its run. " * 3
    grounder.check(vague_run(f"run-{SECRET}", subject_id=SECRET, passage={"text": text}))
    for number in range(20):
        grounder.check(vague_run(f"other-{number}"))
    doomed = grounder.store.get(f"run-{SECRET}")
    body = b"".join([doomed.body, *doomed.pieces])
    traces = [SECRET.encode(), *(body[start : start + 24] for start in range(100, len(body) - 24, 40))]
    kept = b"".join(b"".join([one.body, *one.pieces]) for one in grounder.store.stored() if one != doomed)
    traces = [trace for trace in traces if trace not in kept]
    indexed(grounder.store)
    assert grounder.store.audit("ASK { GRAPH ?graph { ?run a gg:Run } }").boolean

    def holders():
        files = {
            path: path.read_bytes()
            for path in tmp_path.rglob("*")
            if path.is_file() and "-shm" not in path.name
        }
        return {path.parent.name for path, data in files.items() if any(trace in data for trace in traces)}

    assert holders() == {"store", "triples", "cache"}
    # Another handle forgets, as the command would, while the writer keeps its files open.
    assert open_store(tmp_path / "store").forget(subject_id=SECRET) == 1
    assert holders() == set()
    assert len(indexed(grounder.store)) == 20 and holders() == set()
    calls = judge.calls
    grounder.check(vague_run("other-again"))
    assert judge.calls == calls


def test_a_cache_in_memory_forgets_too(tmp_path, vague_run, judge):
    grounder = Grounder(store=tmp_path, judge=CachedJudge(judge))
    grounder.check(vague_run("r"))
    grounder.store.forget(run_id="r")
    assert grounder.check(vague_run("another")).claims[0].fields[1].detail == "answer 2"


def holding(folder, secret=SECRET):
    return [
        path.name for path in folder.rglob("*") if path.is_file() and secret.encode() in path.read_bytes()
    ]


@pytest.fixture
def private(vague_run):
    return lambda run_id: vague_run(run_id, subject_id="ann", passage={"text": f"Good for {SECRET}."})


def test_an_erased_run_is_refused_before_any_judge_sees_it(location, private, judge):
    grounder = Grounder(store=location, judge=judge)
    grounder.check(private("erased"))
    assert grounder.store.forget(run_id="erased") == 1
    for again in (grounder, Grounder(store=location)):
        with pytest.raises(ConflictError, match="'erased' was erased from the store"):
            again.check(private("erased") | {"attempt": 2})
    assert (grounder.store.decisions("erased"), judge.calls) == ([], 1)
    assert grounder.check(private("renamed")).run_id == "renamed"
    grounder.store.forget(run_id="renamed")


@pytest.mark.parametrize("cache", ["store/judge-cache.sqlite", "store/own.db", "beside.db", "../behind.db"])
def test_the_cache_is_found_after_the_store_has_moved(tmp_path, private, judge, cache, caplog):
    cached = CachedJudge(judge, AnswerCache((tmp_path / "old" / cache).resolve()))
    grounder = Grounder(store=tmp_path / "old/store", judge=cached)
    grounder.check(private("r"))
    grounder.store.close()
    (tmp_path / "new").mkdir()
    shutil.move(tmp_path / "old", tmp_path / "new/place")
    assert Path(cache).name in holding(tmp_path)
    assert open_store(tmp_path / "new/place/store").forget(subject_id="ann") == 1
    assert (holding(tmp_path), caplog.text) == ([], "")


def test_a_lost_cache_is_named_and_can_be_cleared_later(tmp_path, private, judge, caplog):
    cached = CachedJudge(judge, AnswerCache(tmp_path / "answers.db"))
    Grounder(store=tmp_path / "store", judge=cached).check(private("r"))
    moved = (tmp_path / "answers.db").rename(tmp_path / "moved.db")
    store = open_store(tmp_path / "store")
    assert store.forget(subject_id="ann") == 1
    assert "answers.db is gone" in caplog.text and holding(tmp_path) == ["moved.db"]
    assert store.forget(subject_id="ann", judge_cache=moved) == 0
    assert holding(tmp_path) == []


@pytest.mark.parametrize("condition", [{"subject_id": "ann"}, {"run_id": "r"}, {"before": datetime.max}])
def test_answers_on_a_run_that_was_never_recorded_go_too(tmp_path, run, private, judge, condition):
    grounder = Grounder(store=tmp_path / "store", judge=CachedJudge(judge, AnswerCache(tmp_path / "own.db")))
    grounder.check(run("r"))
    with pytest.raises(ConflictError):
        grounder.check(private("r"))
    assert holding(tmp_path) == []
    grounder.preview(private("r"))
    store = open_store(tmp_path / "store")
    store.forget(subject_id="bob")
    store.forget(before=datetime(2020, 1, 1))
    assert holding(tmp_path) == ["own.db"]
    store.forget(**condition)
    assert holding(tmp_path) == []


def test_audits_and_checks_go_on_during_and_after_forget(tmp_path, run, monkeypatch):
    grounder = Grounder(store=tmp_path)
    for name in (SECRET, "kept"):
        grounder.check(run(name))
    indexed(grounder.store)
    summary_of, building, go_on, read = indexes.summary_of, threading.Event(), threading.Event(), []

    def pausing(stored, *more):
        read.append(stored.entry.run_id)
        if not building.is_set():
            building.set()
            go_on.wait(60)
        return summary_of(stored, *more)

    monkeypatch.setattr(indexes, "summary_of", pausing)
    with ThreadPoolExecutor(1) as pool:
        forgetting = pool.submit(open_store(tmp_path).forget, run_id=SECRET)
        assert building.wait(60)
        grounder.check(run("meanwhile"))
        assert indexed(grounder.store) == {SECRET, "kept", "meanwhile"} and not forgetting.done()
        go_on.set()
        assert forgetting.result() == 1
    assert holding(tmp_path) == []
    read.clear()
    assert indexed(grounder.store) == {"kept", "meanwhile"}
    assert read == ["meanwhile"]


def test_a_damaged_run_is_reported_and_does_not_stop_an_erasure(tmp_path, run):
    grounder = Grounder(store=tmp_path)
    for name in ("damaged", SECRET):
        grounder.check(run(name))
    indexed(grounder.store)
    with closing(sqlite3.connect(tmp_path / "record.sqlite")) as db, db:
        db.execute("DELETE FROM bodies WHERE position = 1")
    assert grounder.store.forget(run_id=SECRET) == 1
    assert holding(tmp_path) == []
    with pytest.raises(StoreError, match="'damaged' is damaged"):
        indexed(grounder.store)
    assert grounder.store.forget(run_id="damaged") == 1
    assert indexed(grounder.store) == set()
