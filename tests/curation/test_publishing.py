"""Revisions of the terms in a store, and what a sign-off covers."""

import io
import json
import zipfile
from pathlib import Path

import openpyxl
import pytest

from groundgraph import Grounder
from groundgraph.cli import main
from groundgraph.curation.drafts import drafted
from groundgraph.curation.folder import Edition, archive_of, changes_file, open_changes, open_edition
from groundgraph.curation.history import History
from groundgraph.curation.importing import merge
from groundgraph.curation.problems import Problems
from groundgraph.curation.signoffs import SignOff, as_signed, covering, sign_offs
from groundgraph.curation.slips import check_slips
from groundgraph.curation.steps import Edit
from groundgraph.curation.workbook import workbook_bytes
from groundgraph.errors import ConflictError
from groundgraph.ontology.columns import facts
from groundgraph.store import open_store

BRIDGE = ("actions", "glute_bridge")
OURS = Edition.built_in()


def edited(base, *edits):
    problems = Problems()
    edition = drafted(base, [Edit(**{"term": "action:glute_bridge", **one}) for one in edits], "Li", problems)
    assert problems.listed() == []
    return edition


def alias(value, **keys):
    return {"operation": "add_alias", "value": value, **keys}


def signing(edition):
    return {"operation": "sign", "value": covering(facts(edition.tables["actions"]["glute_bridge"]))}


def publish(history, *edits):
    latest = history.latest()
    base = history.edition(latest)
    return history.publish(latest, base, edited(base, *edits), author="Li", reason="A test")


@pytest.fixture(params=["folder", "server"])
def store(request, tmp_path, oxigraph_server):
    if request.param == "folder":
        yield open_store(tmp_path / "store", create=True)
    else:
        with oxigraph_server() as (url, _):
            yield open_store(url, create=True)


def test_revisions_add_up_and_one_that_was_overtaken_is_refused(store):
    history = History(store)
    first = publish(history, alias("元宝拱"))
    for number in range(4):
        publish(history, alias(f"=rainbow hoist {number}"))
    for after in (None, first):
        with pytest.raises(ConflictError, match="someone has published since"):
            history.publish(after, OURS, edited(OURS, alias("彩虹操")), author="Bo", reason="Late")
    checker = Grounder(store=store)
    assert checker.revisions.ontology == history.latest().ontology
    row = checker.ontology.tables["actions"]["glute_bridge"]
    assert row["aliases_zh"].endswith("|元宝拱") and row["aliases_en"].endswith("|=rainbow hoist 3")
    [revision] = history.revisions(before=2)
    assert revision.changes == ["Actions: “元宝拱” now means glute bridge (glute_bridge)."]
    assert [one.publication.number for one in history.revisions(limit=2)] == [5, 4]


def test_a_rollback_keeps_what_later_revisions_did(tmp_path):
    history = History(open_store(tmp_path / "store", create=True))
    new = {"operation": "write", "term": "action:", "cells": {"en": "rainbow hoist", "variant_of": "臀桥"}}
    publish(
        history, alias("元宝拱"), new, {"operation": "write", "cells": {"origin": "first", "zh": "臀桥甲"}}
    )
    current = history.edition(
        publish(history, alias("彩虹操"), {"operation": "write", "cells": {"origin": "second"}})
    )
    assert current.tables["actions"]["own_rainbow_hoist"]["variant_of"] == "glute_bridge"
    assert [(one.column, one.value) for one in history.without(1, current).changes] == [
        ("aliases_zh", "彩虹操"),
        ("origin", "second"),
    ]
    assert history.without(2, current).revision == history.revisions()[1].publication.ontology


def test_the_commands_publish_two_folders_and_roll_one_back(tmp_path, capsys, make_run):
    store = ["--store", str(tmp_path / "store")]
    run = make_run("臀桥：每次做3组。", "元宝拱", run={"run_id": "r1"})
    Grounder(store=store[1]).check(run)
    for phrase, runs in (("元宝拱", "1"), ("彩虹操", "0")):
        (tmp_path / phrase).mkdir()
        (tmp_path / phrase / "changes.csv").write_bytes(changes_file(edited(OURS, alias(phrase)).changes))
        assert (
            main(["ontology", "publish", str(tmp_path / phrase), *store, "--reason", "Ours", "--runs", runs])
            == 0
        )
    assert "uncertain → supported: 元宝拱 (r1, c1)" in capsys.readouterr().out
    assert main(["replay", *store, "--current"]) == 1
    assert main(["ontology", "rollback", "1", *store, "--reason", "Wrong", "--runs", "0"]) == 0
    capsys.readouterr()
    assert main(["ontology", "history", *store, "--json"]) == 0
    revisions = json.loads(capsys.readouterr().out)["revisions"]
    assert [(one["number"], one["undoes"], one["reason"]) for one in revisions] == [
        (3, 1, "Wrong"),
        (2, None, "Ours"),
        (1, None, "Ours"),
    ]
    history = History(open_store(store[1]))
    assert [one.value for one in history.edition(history.latest()).changes] == ["彩虹操"]


def test_a_downloaded_folder_gives_what_was_changed_in_it_and_no_more(tmp_path):
    history = History(open_store(tmp_path / "store", create=True))
    publish(history, alias("元宝拱"))
    base = history.edition(publish(history, alias("彩虹操")))
    made = edited(base, {"operation": "remove_alias", "value": "元宝拱"}, alias("月牙拱"))
    zipfile.ZipFile(io.BytesIO(archive_of(made.changes, base.revision))).extractall(tmp_path)
    publish(history, {"operation": "remove_alias", "value": "彩虹操"}, alias("拱门操"))
    options = ["--store", str(tmp_path / "store"), "--reason", "Ours"]
    assert main(["ontology", "publish", str(tmp_path / "ontology"), *options]) == 0
    assert [one.value for one in history.edition(history.latest()).changes] == ["拱门操", "月牙拱"]

    elsewhere = History(open_store(tmp_path / "other", create=True))
    current = elsewhere.edition(publish(elsewhere, alias("拱门操")))
    whole = elsewhere.with_folder(current, made, base.revision)
    assert [one.value for one in whole.changes] == ["拱门操", "彩虹操", "月牙拱"]


def test_a_service_follows_the_store_only_from_terms_that_the_store_has_had(tmp_path):
    follower = pytest.importorskip("groundgraph.service.following", reason="needs the serve extra").Follower
    store, folder = open_store(tmp_path / "store", create=True), Path(__file__).parent / "frozen/0.1.0"
    with_folder, stranger = Grounder(store=store, ontology=folder), tmp_path / "other"
    stranger.mkdir()
    (stranger / "changes.csv").write_bytes(changes_file(edited(OURS, alias("彩虹桥")).changes))
    apart = follower(with_other := Grounder(store=store, ontology=stranger))
    base = open_edition(folder)
    published = History(store).publish(
        None, base, edited(base, alias("彩虹操")), author="Li", reason="A test"
    )
    assert follower(with_folder).current().grounder.revisions.ontology == published.ontology
    assert apart.current().grounder is with_other and apart.is_apart
    with pytest.raises(ConflictError, match="started with others"):
        follower(with_other)


def test_a_sign_off_covers_what_was_seen_and_ones_own_edits():
    meanwhile = edited(OURS, alias("彩虹操"))
    signed = edited(meanwhile, alias("元宝拱"), signing(OURS))
    reopened = open_changes(changes_file(edited(signed, alias("月牙拱")).changes), "changes")
    assert sign_offs(reopened) == {
        BRIDGE: SignOff("Li", [("aliases_zh", "彩虹操"), ("aliases_zh", "月牙拱")])
    }
    assert sign_offs(edited(reopened, signing(reopened))) == {BRIDGE: SignOff("Li", [])}


def test_a_sign_off_from_an_earlier_release_does_not_cover_a_later_import():
    text = """table,id,operation,column,value,workbook
actions,glute_bridge,add,aliases_zh,元宝拱,x1 actions
actions,glute_bridge,set,reviewer,Li,x1 actions
actions,glute_bridge,add,aliases_zh,彩虹操,x2 aliases
"""
    assert sign_offs(open_changes(text.encode(), "changes")) == {
        BRIDGE: SignOff("Li", [("aliases_zh", "彩虹操")])
    }


def test_a_workbook_shows_an_outdated_sign_off_as_none_and_can_renew_it():
    outdated = edited(edited(OURS, signing(OURS)), alias("元宝拱"))
    sheet = openpyxl.load_workbook(io.BytesIO(workbook_bytes(OURS.ours, as_signed(outdated))))["Actions 动作"]
    header, row = (row for row in sheet.values if row[0] == "glute_bridge" or "ID" in row[0])
    [place] = [place for place, title in enumerate(header) if "Reviewer" in title]
    assert row[place] == "none"
    for reviewer, unsigned in (("none", [("aliases_zh", "元宝拱")]), ("Li", [])):
        text = f"id,reviewer,stamp\nglute_bridge,{reviewer},{row[-1]}\n"
        merged = merge(outdated, text.encode(), Problems(), name="actions.csv")
        assert sign_offs(merged) == {BRIDGE: SignOff("Li", unsigned)}


@pytest.mark.parametrize(
    ("term", "codes"),
    [
        ("action:glute_bridge", []),
        ("action:aerobic_exercise", ["slip_alias_of_a_class"]),
        ("body:gluteus_maximus", ["slip_exercise_as_another"]),
        ("finding:numbness", ["slip_exercise_as_another"]),
    ],
)
def test_an_exercise_that_is_made_an_alias_of_something_else_is_a_likely_slip(term, codes):
    problems = Problems()
    check_slips(OURS.tables, edited(OURS, alias("元宝拱", term=term)).tables, problems, {"元宝拱"})
    assert [one.code for one in problems.listed()] == codes
