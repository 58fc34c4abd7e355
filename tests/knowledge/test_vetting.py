"""Each finding, on a knowledge base with one planted defect of each kind; and audits of it."""

import shutil
from pathlib import Path

import pytest

from groundgraph.knowledge.vetting import shipped_findings
from groundgraph.store import open_store

STOP = " Stop if you feel pain."
PASSAGES = {
    "sit-a": ("Wall sit", f"Hold for 20-30 seconds.{STOP}"),
    "sit-b": ("靠墙静蹲", "每次保持1-2分钟。出现疼痛应停止。"),
    "sit-staged": ("Wall sit", f"{STOP}\n## Week 8\nHold for 5 minutes."),
    "bridge": ("Glute bridge", f"Do 10-15 repetitions.{STOP}"),
    "bridge-too": ("Glute bridge", f"Do 12-20 repetitions.{STOP}"),
    "one-leg": ("Single-leg glute bridge", f"Do 25 repetitions.{STOP}"),
    "crunch": ("Sit-up", f"Do 10 repetitions.{STOP}"),
    "back": (None, "Avoid sit-ups."),
    "lunge": ("Lunge", "Do 8 repetitions."),
    "squat": ("Squat", f"Bend your knees. Do 10 repetitions, zorbly.{STOP}"),
    "zorb": ("Zorb lift", f"Raise your arms. Do 5 repetitions.{STOP}"),
    "plank": ("Side plank", f"Lie on your side and lift your hips. Hold for 60 seconds.{STOP}"),
}


def passage(name, **changes):
    title, text = PASSAGES[name]
    return {"id": name, "source_id": name, "source_version": "1", "title": title, "text": text} | changes


@pytest.fixture(scope="module")
def base(opened, tmp_path_factory, make_run):
    grounder = opened(tmp_path_factory.mktemp("store"))
    grounder.knowledge.add(map(passage, PASSAGES))
    runs = {
        "whole": (passage("plank"), "Side plank"),
        "piece": (passage("plank", text="Lie on your side and lift your hips."), "Side plank"),
        "one-leg": (passage("one-leg"), "单腿臀桥"),
        "plain": (passage("bridge"), "Bridge"),
    }
    for name, (evidence, title) in runs.items():
        grounder.check(make_run(evidence, title, run={"run_id": name, "subject_id": f"u-{name}"}))
    grounder.knowledge.vet()
    text = PASSAGES["plank"][1].replace("60", "30")
    grounder.knowledge.add([passage("plank", text=text, source_version="2")])
    return grounder


@pytest.fixture(scope="module")
def found(base):
    defects = base.knowledge.vet()

    def columns(finding, *names):
        rows = (one.details | dict(one) for one in defects if one.finding == finding)
        return sorted(tuple(row[name] for name in names) for row in rows)

    return columns


def test_sources_conflict_across_languages_and_units_but_not_across_stages(found):
    assert found("sources_conflict", "source_id", "other_source", "field", "value") == [
        ("crunch", "back", "action", "recommended"),
        ("sit-b", "sit-a", "duration", "1-2 min"),
    ]


def test_each_other_planted_defect_is_found_once(found):
    assert found("dose_without_stop_condition", "source_id", "quote") == [("lunge", "Do 8 repetitions")]
    assert found("variant_dosed_above_parent", "source_id", "parent", "parent_high") == [
        ("one-leg", "Glute bridge", 20)
    ]
    assert found("not_read", "source_id", "quote", "doubt") == [
        ("squat", "Do 10 repetitions", "unread words")
    ]
    assert found("name_not_in_ontology", "exercise") == [("Zorb lift",)]


def test_a_new_version_shows_what_changed_and_who_relied_on_the_old(found):
    assert found("fact_changed", "change", "value", "old_version", "new_version") == [
        ("gone", "1 min", "1", "2"),
        ("new", "30 s", "1", "2"),
    ]
    assert found("relied_on_old_text", "run_id", "subject_id") == [("piece", "u-piece"), ("whole", "u-whole")]


def test_every_finding_is_documented():
    page = (Path(__file__).parents[2] / "docs/knowledge.md").read_text("utf-8")
    assert [name for name in shipped_findings() if f"| `{name}` |" not in page] == []


@pytest.mark.parametrize("name", ["bridge", "臀桥", "glute_bridge"])
def test_who_was_given_any_variant_of_the_bridge(base, name):
    rows = base.store.audit("people_given_exercise", {"exercise": name}).rows
    assert [(row["subject_id"], row["variant"]) for row in rows] == [
        ("u-one-leg", "single_leg_glute_bridge"),
        ("u-plain", "glute_bridge"),
    ]


def test_what_our_sources_say_about_the_wall_sit(base):
    rows = base.store.audit("sources_on_exercise", {"exercise": "Wall sit"}).rows
    assert [(row["source_id"], row["value"]) for row in rows if row["field"] == "duration"] == [
        ("sit-a", "20-30 s"),
        ("sit-b", "1-2 min"),
        ("sit-staged", "5 min later"),
    ]


def test_the_schema_and_each_passages_own_graph_can_be_queried(base):
    assert base.store.audit("SELECT ?says { gg:decidedBy rdfs:comment ?says }").rows == [
        {"says": "rule, judge or reviewer."}
    ]
    graphs = "SELECT (COUNT(DISTINCT ?graph) AS ?count) { GRAPH ?graph { ?passage a kb:Passage } }"
    assert base.store.audit(graphs).rows == [{"count": len(PASSAGES) + 1}]


def test_a_store_of_format_1_gains_a_knowledge_base_and_keeps_its_runs(opened, tmp_path):
    shutil.copy(Path(__file__).parents[1] / "store/frozen/format-1.sqlite", tmp_path / "record.sqlite")
    with open_store(tmp_path) as store:
        runs = store.runs().total
        assert store.audit(
            "ASK { term:action:single_leg_glute_bridge skos:broader term:action:glute_bridge }"
        ).boolean
    team = opened(tmp_path)
    assert team.knowledge.add([passage("lunge")]).added == 1
    assert team.knowledge.queue().runs == runs > 0
    assert not any(one.changes for one in team.store.replay())
