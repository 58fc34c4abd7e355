import io
import json
import zipfile

import pytest

from groundgraph import Grounder
from groundgraph.cli import main
from groundgraph.curation.desk import Desk
from groundgraph.curation.gap_phrases import is_a_symptom
from groundgraph.loaders.frames.warnings import read_warnings


def run_of(name, title, text, **claim):
    return {
        "run_id": name,
        "evidence": [{"evidence_id": "E1", "text": text}],
        "claims": [{"claim_id": "c1", "title": title, "evidence_ids": ["E1"], **claim}],
    }


RUNS = [
    run_of("r1", "元宝拱", "臀桥：每天3组，每组10次。", dosage={"sets": 3}),
    run_of("r2", "臀桥", "元宝拱：每天2组。", dosage={"sets": 5}),
    run_of("r3", "深蹲", "深蹲：每天3组。", dosage={"sets": 3}),
]


@pytest.fixture
def command(capsys, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "runs.jsonl").write_text("\n".join(map(json.dumps, reversed(RUNS))))

    def run(line, status=0):
        got = main(line.split())
        captured = capsys.readouterr()
        assert got == status, captured
        return captured.out + captured.err

    return run


@pytest.fixture(scope="module")
def desk():
    return Desk(Grounder())


def test_a_gap_becomes_an_alias_that_flips_a_verdict(command, book, tmp_path):
    before = json.loads(command("check runs.jsonl --json --store audit").splitlines()[-1])
    assert before["claims"][0]["support"] == "uncertain"

    assert "2  元宝拱" in command("ontology gaps --store audit -o gaps.xlsx")
    edited = book((tmp_path / "gaps.xlsx").read_bytes())
    edited.cell("New aliases", "元宝拱", "Means").value = "臀桥"
    edited.cell("New aliases", "元宝拱", "Reviewer").value = "王"
    (tmp_path / "gaps.xlsx").write_bytes(edited.saved())

    command("ontology import gaps.xlsx --into ours")
    _, line = (tmp_path / "ours/changes.csv").read_text("utf-8").splitlines()
    assert line.startswith("actions,glute_bridge,add,aliases_zh,元宝拱,,王,")

    assert command("ontology diff builtin ours --store audit").splitlines()[:6] == [
        "Actions: “元宝拱” now means glute bridge (glute_bridge).",
        "",
        "Runs checked: 3. Claims whose verdict changes: 2. Newly supported: 1.",
        "  uncertain → supported: 元宝拱 (r1, c1)",
        "      action 元宝拱: uncertain → supported",
        "      sets 3: uncertain → supported",
    ]
    diff = json.loads(command("ontology diff ours builtin runs.jsonl --json"))
    assert [(flip["run_id"], flip["after"]) for flip in diff["flips"]] == [
        ("r1", "uncertain"),
        ("r2", "uncertain"),
    ]

    after = json.loads(command("check runs.jsonl --json --ontology ours").splitlines()[-1])
    action, sets = after["claims"][0]["fields"]
    assert (action["reason"], action["quotes"][0]["evidence_id"]) == ("action_supported", "E1")
    assert (sets["field"], sets["support"]) == ("sets", "supported")
    assert after["revisions"]["ontology"] != before["revisions"]["ontology"]
    assert "元宝拱" not in command("ontology gaps runs.jsonl --ontology ours")


def test_a_failed_import_writes_nothing(command, tmp_path):
    (tmp_path / "new.csv").write_text("phrase,means\n元宝拱,臀桥\n深蹲,臀桥\n", "utf-8")
    assert "错误 new!A3: “深蹲”同时是" in command("ontology import new.csv --into ours --lang zh", status=1)
    (tmp_path / "new.xlsx").write_bytes(b"PK\x03\x04 cut short")
    assert "not a readable workbook" in command("ontology import new.xlsx --into ours", status=2)
    assert not (tmp_path / "ours").exists()


def test_an_export_does_not_overwrite_someones_edits(command, tmp_path):
    (tmp_path / "terms.xlsx").write_text("edited")
    assert "--force" in command("ontology export terms.xlsx", status=2)
    assert (tmp_path / "terms.xlsx").read_text() == "edited"


def test_a_review_shows_the_effect_and_changes_nothing(desk, tmp_path):
    review = desk.review("phrase,means\n元宝拱,臀桥\n".encode(), "new.csv", reversed(RUNS))
    assert review.ok and review.runs_checked == 3
    assert [(flip.run_id, flip.after) for flip in review.flips] == [("r1", "supported"), ("r2", "partial")]
    assert desk.gaps(RUNS)[0].phrase == "元宝拱"
    zipfile.ZipFile(io.BytesIO(review.archive)).extractall(tmp_path)
    assert Grounder(ontology=tmp_path / "ontology").revisions.ontology == review.revision


def test_a_review_of_a_bad_file_gives_problems_and_no_folder(desk):
    review = desk.review(b"\xd0\xcf\x11\xe0", "old.xls")
    assert (review.ok, review.archive, review.problems[0].code) == (False, None, "file_unreadable")


@pytest.mark.parametrize(
    ("run", "kind", "phrase"),
    [
        (run_of("r", "glute bridge", "Do the zorble, 3 sets of 10."), "action", "zorble"),
        (run_of("r", "glute bridge", "# Zorb lift\nDo 3 sets of 10."), "action", "Zorb lift"),
        (run_of("r", "Seated zorb knee lift", "Squat: 3 sets."), "action", "Seated zorb knee lift"),
        (run_of("r", "坐姿元宝抬腿，每天3组", "深蹲3组。"), "action", "坐姿元宝抬腿"),
        (run_of("r", "squat", "Squat: 3 sets zorbly.", dosage={"sets": 3}), "phrase", "zorbly"),
        (run_of("r", "臀桥", "臀桥3组。如出现发懵请停止。"), "finding", "发懵"),
        (run_of("r", "squat", "Squat.", stop_conditions=["Stop if wibbly"]), "finding", "wibbly"),
        (run_of("r", "squat", "Squat.", goal="improve zing"), "goal", "zing"),
        (run_of("r", "深蹲", "深蹲。", dosage={"duration": "一炷香"}), "phrase", "一炷香"),
    ],
)
def test_each_kind_of_gap_is_found(desk, run, kind, phrase):
    assert [(gap.kind, gap.phrase, gap.count) for gap in desk.gaps([run])] == [(kind, phrase, 1)]


@pytest.mark.parametrize(
    "run",
    [
        run_of("r", "Zorb lift", "Zorb lift: 3 sets.", dosage={"sets": 3}),
        run_of("r", "squat", "Squat: 3 sets. Stop if wibbly.", stop_conditions=["Stop if wibbly"]),
        run_of("r", "squat", "Squat: 3 sets. Tell your doctor about it if you feel dizzy."),
        run_of("r", "squat", "Squat: 3 sets. Should your calf turn hot, ring the ward."),
        run_of("r", "squat", "Squat: 3 sets.", dosage={"sets": 9}),
    ],
    ids=["name matched", "warning repeated", "known symptom", "unread response", "wrong dose"],
)
def test_what_no_new_term_would_settle_is_no_gap(desk, run):
    assert desk.gaps([run]) == []


def test_a_treatment_is_no_symptom(grounder):
    node = grounder.reader.phrase("发懵时应就医，接受专门理疗")
    triggers = [one for warning in read_warnings(node) for one in warning.triggers]
    assert [is_a_symptom(one, node) for one in triggers] == [True, False]


@pytest.mark.parametrize(
    ("run", "phrase", "term"),
    [
        (
            run_of("r", "毛巾抗阻收下巴", "收下巴：每天3组。\n\n靠墙静蹲：30秒。"),
            "毛巾抗阻收下巴",
            "chin_tuck",
        ),
        (
            run_of("r", "Towel clamshell", "Clamshell: 10 reps.\n\nSquat: 5 reps."),
            "Towel clamshell",
            "clamshell",
        ),
        (run_of("r", "元宝拱", "臀桥：每天3组。"), "元宝拱", "glute_bridge"),
        (run_of("r", "glute bridge", "# Zorb lift\nDo 3 sets of 10."), "Zorb lift", "glute_bridge"),
    ],
)
def test_a_name_that_caused_a_refusal_is_paired_with_the_other_sides(desk, run, phrase, term):
    (gap,) = desk.gaps([run])
    assert (gap.phrase, gap.suggested, gap.nearest[0].term) == (phrase, [f"action:{term}"], f"action:{term}")


@pytest.mark.parametrize(
    "run",
    [
        run_of("r", "臀桥", "# 起身做\n每天3组，每组10次。"),
        run_of("r", "臀桥", "# 周二\n深蹲10次。\n# 吸气\n保持5秒。\n# 如图所示\n做3组。"),
        run_of("r", "squat", "Squat: 3 sets.", stop_conditions=["Stop if your doctor zorbs"]),
        run_of("r", "squat", "Squat: 3 sets. Stop if you have been told to rest."),
        run_of("r", "squat", "Squat: 3 sets. Stop if it goes above 16.7 mmol/L."),
    ],
)
def test_a_fragment_is_no_gap(desk, run):
    assert desk.gaps([run]) == []


def test_a_misspelt_name_has_its_term_nearest(desk):
    (gap,) = desk.gaps([run_of("r", "glute brigde", "Squat.")])
    assert "action:glute_bridge" in [term.term for term in gap.nearest]


def test_a_term_is_found_by_any_name_and_shows_its_place(desk):
    assert desk.search("臀橋")[0].term == desk.search("Glute-Bridges")[0].term == "action:glute_bridge"
    assert "action:single_leg_glute_bridge" in [one.term for one in desk.term("action:glute_bridge").children]
    assert desk.term("finding:numbness").ancestors[0].term == "finding:symptom"
    assert desk.term("action:nothing") is None
