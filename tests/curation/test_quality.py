import re
import shutil
from importlib.resources import files
from importlib.util import find_spec

import pytest

from groundgraph.curation.checking import check
from groundgraph.curation.consistency import check_consistency
from groundgraph.curation.importing import merge
from groundgraph.curation.problems import Problems
from groundgraph.curation.quality import check_quality
from groundgraph.curation.wording import rows_of
from groundgraph.kg.engines import ReferenceGraph
from groundgraph.ontology.changes import Change

needs_hermit = pytest.mark.skipif(
    not (find_spec("owlready2") and shutil.which("java")), reason="needs the owl extra and Java"
)

BAD_ALIASES = [
    ("深蹲", "glute_bridge", "alias_on_two_terms"),
    ("Push-Ups", "glute_bridge", "alias_on_two_terms"),
    ("臀橋", "squat", "alias_on_two_terms"),
    ("拱", "glute_bridge", "alias_too_short"),
    ("123", "glute_bridge", "alias_has_no_words"),
    ("元宝拱、元宝起", "glute_bridge", "alias_is_a_list"),
    ("元宝拱（初级）", "glute_bridge", "alias_is_a_list"),
    ("臀部", "glute_bridge", "alias_is_a_common_word"),
    ("臀部训练", "glute_bridge", "alias_is_a_body_part"),
    ("仰卧臀部训练", "glute_bridge", "alias_names_no_movement"),
    ("平板支撑练习", "glute_bridge", "alias_reads_as_another"),
    ("闭眼臀桥", "glute_bridge", "alias_is_a_variant"),
    ("元宝式肩内旋", "shoulder_external_rotation", "alias_is_the_opposite"),
    ("闭眼元宝拱", "glute_bridge", "alias_may_be_a_variant"),
    ("元宝深蹲", "glute_bridge", "alias_holds_another"),
    ("停止", "cue:carry_on", "alias_has_another_sense"),
    ("do ten more", "harmless:move_with_care", "harmless_holds_a_dose"),
    ("天天练", "harmless:move_with_care", "harmless_holds_a_dose"),
    ("push through the pain", "harmless:move_with_care", "harmless_may_prescribe"),
]
BAD_ROWS = [
    ("actions", "id,en\nsquat,\n", "label_missing", "B2"),
    ("actions", "zh,category,en\n元宝拱,rehab,\n", "translation_missing", "C2"),
    ("actions", "id,category\nsquat,\n", "value_missing", "B2"),
    ("actions", "id,category\nsquat,legs\n", "value_not_allowed", "B2"),
    ("actions", "id,variant_of\nsquat,no_such_thing\n", "parent_missing", "B2"),
    ("actions", "id,is_a\nsquat,plank\n", "parent_not_a_class", "B2"),
    ("actions", "id,replaced_by,variant_of\nside_plank,,plank\nplank,squat,\n", "parent_retired", "C2"),
    ("actions", "id,variant_of\nglute_bridge,single_leg_glute_bridge\n", "cycle", "B2"),
    ("findings", "id,broader\nnumbness,pregnancy\n", "parent_of_another_kind", "B2"),
    ("symptoms", "en,zh,broader\nwibbliness,发懵懵,\n", "symptom_without_parent", "C2"),
    ("cues", "id,en\nmy_cue,whenever you like\n", "cue_unknown", "B2"),
    ("cues", "id,replaced_by\nstop,carry_on\n", "cannot_be_retired", "B2"),
    ("harmless", "id,replaced_by\ngreeting,move_with_care\n", "cannot_be_retired", "B2"),
    ("units", "id,factor\nminute,sixty\n", "factor_not_positive", "B2"),
]


@pytest.mark.parametrize(("phrase", "means", "code"), BAD_ALIASES)
def test_a_doubtful_alias_is_reported_at_its_cell(imported, phrase, means, code):
    _, problems = imported(f"phrase,means\n{phrase},{means}\n", "new.csv")
    assert (code, "new", "A2") in [(one.code, one.sheet, one.cell) for one in problems]


@pytest.mark.parametrize(("table", "text", "code", "cell"), BAD_ROWS, ids=[row[2] for row in BAD_ROWS])
def test_a_faulty_row_is_reported_at_its_cell(imported, table, text, code, cell):
    _, problems = imported(text, f"{table}.csv")
    assert (code, table, cell) in [(one.code, one.sheet, one.cell) for one in problems]


def test_good_aliases_pass(imported):
    edition, problems = imported("phrase,means\n元宝拱,臀桥\nrainbow hoist,glute bridge\n发懵懵,dizziness\n")
    assert problems == []
    assert len(edition.changes) == 3


def test_each_shape_has_a_case_above_and_a_message():
    shapes = set(
        re.findall(r'gg:reason "(\w+)"', (files("groundgraph.shapes") / "ontology.ttl").read_text("utf-8"))
    )
    assert shapes | {"cycle"} == {case[2] for case in BAD_ALIASES + BAD_ROWS}
    assert shapes <= {row["code"] for row in rows_of("messages.csv")}


def test_each_message_has_a_remedy_and_the_same_values_in_both_languages():
    for row in rows_of("messages.csv"):
        assert len(row) == 6 and all(row.values()), row["code"]
        english, chinese = (
            set(re.findall(r"{\w+}", row[lang] + row[f"remedy_{lang}"])) for lang in ("en", "zh")
        )
        assert english == chinese, row["code"]


def test_a_message_is_in_the_curators_language(imported):
    _, (problem,) = imported("说法,完全等同于\n深蹲,臀桥\n".encode("gbk"), lang="zh")
    assert problem.message == "“深蹲”同时是 臀桥 (glute_bridge) 和 深蹲 (squat) 的名称。"
    assert problem.remedy.startswith("请只保留")


def test_pyshacl_finds_what_the_fast_engine_finds(built_in):
    bare = dict.fromkeys(["aliases_en", "aliases_zh", "progresses_to"], "")
    actions = {name: built_in.ours["actions"][name] | bare for name in ("glute_bridge", "squat")}
    ours = {table: {} for table in built_in.ours} | {"actions": actions}
    edition = type(built_in)(ours, [], ours).with_changes(
        [Change("actions", "squat", "add", "aliases_zh", value) for value in ("臀桥", "蹲", "甲、乙", "12")]
    )
    fast, reference = Problems(), Problems()
    check_quality(ours, edition.tables, edition.changes, fast)
    check_quality(ours, edition.tables, edition.changes, reference, graph=ReferenceGraph())
    assert len({problem.code for problem in fast.listed()}) >= 5
    assert fast.listed() == reference.listed()


def test_our_own_tables_have_no_faults(built_in):
    problems = Problems()
    check_quality(built_in.ours, built_in.tables, [], problems)
    assert problems.listed() == []


@needs_hermit
def test_every_kind_of_problem_is_listed_at_once(built_in):
    problems = Problems()
    edition = built_in
    for name, text in {
        "actions": "id,variant_of\nglute_bridge,single_leg_glute_bridge\n",
        "name_parts": "id,broader\ncircle,flexion|extension\n",
        "units": "id,factor\nminute,-1\n",
        "examples": "sentence,reads_as\n做臀桥，共3组。,action glute_bridge; sets 4\n",
    }.items():
        edition = merge(edition, text.encode(), problems, name=f"{name}.csv")
    check(edition, problems)
    assert [(one.code, one.place) for one in problems.errors()] == [
        ("cycle", "actions!B2"),
        ("example_misread", "examples!B2"),
        ("owl_contradiction", "name_parts!B2"),
        ("factor_not_positive", "units!B2"),
    ]
    assert "sets 3" in problems.errors()[1].message


@pytest.mark.skipif(not find_spec("owlready2"), reason="needs the owl extra")
def test_without_java_the_owl_check_says_that_it_did_not_run(built_in, monkeypatch, tmp_path):
    monkeypatch.setenv("PATH", str(tmp_path))
    problems = Problems()
    check_consistency(built_in.tables, problems)
    assert [(one.severity, one.code) for one in problems.listed()] == [("warning", "owl_without_java")]
