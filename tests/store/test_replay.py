import gzip
import shutil
import sqlite3
from concurrent.futures import ThreadPoolExecutor
from contextlib import closing
from pathlib import Path
from urllib.request import Request, urlopen

import pytest

from groundgraph import Grounder, Policy
from groundgraph.errors import ErasedError, StoreError
from groundgraph.store import open_store
from groundgraph.store.bodies import pack, unpack
from groundgraph.store.entries import FORMAT_VERSION

# Written by the first release of each format. Never regenerate one: it stands for users' stores.
FROZEN = Path(__file__).parent / "frozen"
ALWAYS_DEGRADED = """# Nothing is ever better than degraded.
PREFIX gg: <urn:groundgraph:vocabulary#>
CONSTRUCT { ?run gg:verdict "degraded" } WHERE { ?run a gg:Run }"""


def changes(replays):
    return [(one.claim_id, one.field, one.before, one.after) for replay in replays for one in replay.changes]


@pytest.fixture
def frozen(tmp_path):
    shutil.copy(FROZEN / "format-1.sqlite", tmp_path / "record.sqlite")
    return tmp_path


def test_replay_uses_the_stored_rules_and_current_uses_todays(grounder, location, run, tmp_path):
    (tmp_path / "8_run").mkdir()
    (tmp_path / "8_run/run_rolls_up.rq").write_text(ALWAYS_DEGRADED)
    assert Grounder(store=location, rules=tmp_path).check(run("old-rules")).verdict == "degraded"
    assert changes(grounder.store.replay("old-rules")) == []
    [replay] = grounder.store.replay("old-rules", current=grounder)
    assert (replay.revised, changes([replay])) == (["rules"], [(None, "verdict", "degraded", "supported")])
    assert [entry.verdict for entry in grounder.store.decisions("old-rules")] == ["degraded"]


def test_current_shows_whom_a_withdrawal_reaches(grounder, run):
    grounder.check(run("withdrawn"))
    today = Grounder(policy=Policy(withdrawn_sources=["hip-guide"]))
    assert ("c1", "support", "supported", "invalid_provenance") in changes(
        grounder.store.replay("withdrawn", today)
    )


def test_stored_answers_stand_in_for_the_judge(grounder, location, vague_run, judge):
    judged = Grounder(store=location, judge=judge)
    for judge.down in (True, False):
        judged.check(vague_run("judged"))
    assert [(one.number, one.changes) for one in grounder.store.replay("judged")] == [(1, []), (2, [])]
    assert [(one.number, one.changes) for one in grounder.store.replay("judged", grounder)] == [(2, [])]
    assert judge.calls == 2


def test_replay_notices_a_report_that_the_rules_did_not_give(frozen):
    with closing(sqlite3.connect(frozen / "record.sqlite")) as db, db:
        body = unpack(db.execute("SELECT body FROM bodies WHERE position = 1").fetchone()[0])
        body["report"]["claims"][1]["support"] = "supported"
        db.execute("UPDATE bodies SET body = ? WHERE position = 1", (pack(body),))
    assert changes(open_store(frozen).replay()) == [("c2", "support", "supported", "contradicted")]


def test_a_store_of_the_first_format_is_still_read_audited_explained_and_replayed(frozen, run):
    store = open_store(frozen)
    assert [replay.changes for replay in store.replay()] == [[]] * 8
    assert store.get("hip-plan", 1).report.claims[1].fields[2].reason == "stop_condition_contradicted"
    [row] = store.audit("contradicted_stop_conditions").rows
    assert (row["run_id"], row["evidence_id"], row["quote"]) == (
        "hip-plan",
        "E2",
        "Stop if you feel numbness",
    )
    assert [row["detail"] for row in store.audit("judge_decisions").rows] == ["answer 1"]
    for stored in store.stored():
        assert store.explain(stored.entry.run_id, stored.entry.number).outcome == stored.entry.verdict
    today = Grounder(store=frozen)
    assert "input" not in {change[1] for change in changes(store.replay(current=today))}
    for stored in store.stored(latest=True):
        today.check(stored.input)  # Not taken for a different run.


def test_the_first_format_is_migrated_with_every_row_as_it_was(frozen):
    def contents():
        with closing(sqlite3.connect(frozen / "record.sqlite")) as db:
            rows = [
                db.execute(f"SELECT * FROM {name}").fetchall() for name in ("decisions", "bodies", "bases")
            ]
            return db.execute("PRAGMA user_version").fetchone()[0], rows

    version, rows = contents()
    with ThreadPoolExecutor(4) as pool:
        store, *_ = pool.map(open_store, [frozen] * 4)
    assert (version, contents()) == (1, (FORMAT_VERSION, rows))
    erased = store.get("hip-plan").input
    assert store.forget(run_id="hip-plan") == 1
    with pytest.raises(ErasedError):
        Grounder(store=store).check(erased)


def test_a_server_of_the_first_format_is_migrated_by_its_next_writer(server):
    url, _ = server
    dump = gzip.decompress((FROZEN / "format-1.nq.gz").read_bytes())
    urlopen(Request(f"{url}/store", dump, {"Content-Type": "application/n-quads"})).close()
    store = open_store(url)
    before = store.audit("contradicted_stop_conditions").rows
    assert [row["quote"] for row in before] == ["Stop if you feel numbness"]
    open_store(url, create=True)
    assert store.audit("contradicted_stop_conditions").rows == before
    assert store.audit("SELECT ?n { ?ledger <urn:groundgraph:ledger#format> ?n }").rows == [{"n": 2}]
    quotes = store.audit("""SELECT * {
        ?quote gg:key ?key ; oa:hasSelector [ oa:start ?start ; oa:end ?end ; oa:exact ?exact ]
        OPTIONAL { ?quote gg:source [] ; oa:hasSource [ rdf:value ?text ; gg:evidenceId [] ] } }""")
    assert {row["key"] for row in quotes.rows} == {"title", "text"}
    assert all(row["text"][row["start"] : row["end"]] == row["exact"] for row in quotes.rows)
    assert (store.explain("hip-plan").outcome, changes(store.replay())) == ("rejected", [])


def test_a_later_format_is_refused_untouched(frozen):
    with closing(sqlite3.connect(frozen / "record.sqlite")) as db:
        db.execute(f"PRAGMA user_version = {FORMAT_VERSION + 1}")
    before = (frozen / "record.sqlite").read_bytes()
    with pytest.raises(StoreError, match="upgrade groundgraph"):
        open_store(frozen, create=True)
    assert (frozen / "record.sqlite").read_bytes() == before
