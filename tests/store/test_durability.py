import json
import shutil
import sqlite3
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor, wait
from contextlib import closing

import pytest

from groundgraph import Grounder
from groundgraph.errors import StoreError
from groundgraph.store import open_store

WRITER = """
import itertools, json, sys
from groundgraph import Grounder
grounder, run = Grounder(store=sys.argv[1]), json.loads(sys.argv[2])
for number in itertools.count():
    print(grounder.check(run | {"run_id": f"{run['run_id']}-{number}"}).run_id, flush=True)
"""
FULL_DISK = """
import json, resource, sys
from groundgraph import Grounder
from groundgraph.errors import StoreError
grounder, run = Grounder(store=sys.argv[1]), json.loads(sys.argv[2])
resource.setrlimit(resource.RLIMIT_FSIZE, (600_000, resource.RLIM_INFINITY))
try:
    for number in range(500):
        print(grounder.check(run | {"run_id": f"r{number}"}).run_id)
except StoreError as error:
    print(error, file=sys.stderr)
resource.setrlimit(resource.RLIMIT_FSIZE, (resource.RLIM_INFINITY,) * 2)
print(grounder.check(run | {"run_id": "with-room-again"}).run_id)
"""
SIZES = """SELECT ?id (COUNT(*) AS ?fields) {
    ?run gg:runId ?id ; gg:verdict "supported" ; gg:decisionNumber 1 .
    ?field gg:fieldOf/gg:run ?run ; gg:support "supported" ; gg:quote ?quote } GROUP BY ?id"""


def indexed(store):
    return {row["id"]: row["fields"] for row in store.audit(SIZES).rows}


def test_four_writers_two_readers_and_kill_9_lose_no_acknowledged_run(tmp_path, run):
    folder = tmp_path / "store"
    command = [sys.executable, "-c", WRITER, folder]
    writers = [
        subprocess.Popen([*command, json.dumps(run(f"w{index}"))], stdout=subprocess.PIPE, text=True)
        for index in range(4)
    ]
    acknowledged = set()
    try:
        # One writer is killed after each round, while the others and the readers go on.
        for victim in range(4):
            acknowledged |= {
                writer.stdout.readline().strip() for writer in writers[victim:] for _ in range(5)
            }
            with ThreadPoolExecutor(2) as readers:
                audits = [readers.submit(indexed, open_store(folder)) for _ in range(2)]
                writers[victim].kill()
            for audit in audits:
                assert acknowledged <= audit.result().keys()
                assert len(set(audit.result().values())) == 1
            acknowledged |= set(writers[victim].stdout.read().split())
    finally:
        for writer in writers:
            writer.kill()
            writer.communicate()
    with open_store(folder) as store:
        sizes, recorded = indexed(store), list(store.stored())
        assert acknowledged <= sizes.keys() == {stored.entry.run_id for stored in recorded}
        assert len(sizes) == store.runs().total <= len(acknowledged) + 4
        assert len(set(sizes.values())) == 1
        assert {stored.report.verdict for stored in recorded} == {"supported"}


def test_a_full_disk_is_an_error_and_loses_nothing(tmp_path, run):
    command = [sys.executable, "-c", FULL_DISK, tmp_path, json.dumps(run("r"))]
    done = subprocess.run(command, capture_output=True, text=True, check=True)
    acknowledged = done.stdout.split()
    assert "cannot use the store" in done.stderr
    assert 2 < len(acknowledged) < 500 and acknowledged[-1] == "with-room-again"
    assert set(indexed(open_store(tmp_path))) == set(acknowledged)


def test_a_deleted_store_is_an_error(tmp_path, run):
    grounder = Grounder(store=tmp_path / "store")
    grounder.check(run("first"))
    shutil.rmtree(tmp_path / "store")
    with pytest.raises(StoreError, match="there is no store"):
        grounder.check(run("second"))


def test_the_index_follows_the_record_when_deleted_damaged_or_outdated(tmp_path, run):
    for name in ("live", "backup"):
        grounder = Grounder(store=tmp_path / name)
        grounder.check(run(name))
        grounder.store.close()
    with open_store(tmp_path / "live") as store:
        assert list(indexed(store)) == ["live"]
        shutil.rmtree(tmp_path / "live/index/triples")
        assert list(indexed(store)) == ["live"]
        (tmp_path / "live/index/triples/CURRENT").write_text("damaged")
        assert list(indexed(store)) == ["live"]
        (tmp_path / "live/index/triples/CURRENT").write_text("damaged")
        Grounder(store=store).check(run("later"))
        assert set(indexed(store)) == {"live", "later"}
    shutil.copy(tmp_path / "backup/record.sqlite", tmp_path / "live")
    assert list(indexed(open_store(tmp_path / "live"))) == ["backup"]


@pytest.mark.parametrize("create", [False, True])
@pytest.mark.parametrize("share", [0, 0.5])
def test_a_record_cut_short_is_never_taken_for_a_store(tmp_path, run, share, create):
    grounder = Grounder(store=tmp_path)
    grounder.check(run("first"))
    grounder.store.close()
    record = tmp_path / "record.sqlite"
    record.write_bytes(left := record.read_bytes()[: int(record.stat().st_size * share)])
    with pytest.raises(StoreError, match="malformed" if share else "is empty"):
        open_store(tmp_path, create=create).audit("ASK {}")
    with pytest.raises(StoreError):
        grounder.check(run("second"))
    assert record.read_bytes() == left


def test_a_record_replaced_under_a_writer_is_an_error(tmp_path, run):
    grounder = Grounder(store=tmp_path / "store")
    grounder.check(run("first"))
    shutil.rmtree(tmp_path / "store")
    open_store(tmp_path / "store", create=True)
    with pytest.raises(StoreError, match="was replaced"):
        grounder.check(run("second"))


def test_no_write_or_checkpoint_happens_beside_another(tmp_path, run):
    """SQLite's WAL-reset bug needs two at once, and its own lock does not cover a checkpoint."""
    grounder = Grounder(store=tmp_path)
    grounder.check(run("first"))
    assert list(indexed(grounder.store)) == ["first"]
    with ThreadPoolExecutor(2) as pool, closing(sqlite3.connect(tmp_path / "write.lock")) as another_writer:
        another_writer.execute("BEGIN IMMEDIATE")
        writes = [pool.submit(grounder.check, run("second"))]
        assert list(indexed(grounder.store)) == ["first"]
        writes.append(pool.submit(open_store(tmp_path).forget, run_id="first"))
        assert not wait(writes, timeout=1).done
        another_writer.rollback()
    assert (writes[0].result().run_id, writes[1].result()) == ("second", 1)
    assert list(indexed(grounder.store)) == ["second"]
