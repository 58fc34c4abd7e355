"""Files, versions, stored readings and a judge's stored answers."""

import json
import sqlite3
import zlib
from contextlib import closing
from itertools import islice

import msgspec
import pytest

from groundgraph import Grounder
from groundgraph.errors import NotFoundError
from groundgraph.evaluation import bundled_cases
from groundgraph.knowledge.packing import Packer, UnpackableError
from groundgraph.loaders.frames.passages import PassageReader
from groundgraph.models.judging import Answer
from groundgraph.ontology.lexicon import Ontology
from groundgraph.sheets import Column, Page, xlsx_bytes

PLANK = {"source_id": "core", "title": "Side plank", "text": "Hold for 20-30 seconds."}


def listed(grounder):
    return {
        one.name: (one.source_id, one.source_version, one.title)
        for one in grounder.knowledge.passages().passages
    }


def test_it_takes_files_as_people_save_them(team, tmp_path):
    folder = tmp_path / "kb"
    (folder / "knee").mkdir(parents=True)
    front = "\ufeff---\r\ntitle: Wall sit\r\nsource: kg\r\nversion: 1.10\r\nby: x\r\n---\r\nDo 3 sets.\r\n"
    (folder / "knee/sit.md").write_bytes(front.encode())
    (folder / "颈.txt").write_bytes("收下巴：每天做3组，每组保持5秒。".encode("gb18030"))
    (folder / "units.jsonl").write_text(
        json.dumps({"id": 7, "title": "Squat", "body_markdown": "Do 8 reps."})
    )
    (folder / "rows.csv").write_text('标题;正文;版本\n臀桥;"做10次。\n每天2次。";3\n', "utf-8")
    columns = [Column(name) for name in ("ID", "Source", "Text")]
    (folder / "book.xlsx").write_bytes(xlsx_bytes([Page("One", columns, [["x1", "hip", "Lunge: 5 reps."]])]))
    for name in (".hidden.md", "~$book.xlsx", "photo.png"):
        (folder / name).write_text("Squat: 99 reps.")
    added = team.knowledge.add(folder)
    assert (added.added, added.read, added.errors) == (5, 5, [])
    assert listed(team) == {
        "knee/sit": ("kg", "1.10", "Wall sit"),
        "颈": ("颈", None, None),
        "7": ("units", None, "Squat"),
        "rows#臀桥": ("rows", "3", "臀桥"),
        "x1": ("hip", None, None),
    }
    assert [(one.field, one.value) for one in team.knowledge.sheet("knee/sit").facts][1:] == [("sets", "3")]
    again = team.knowledge.add(folder)
    assert (again.unchanged, again.read) == (5, 0)


def test_what_cannot_be_read_is_named_and_retires_nothing(team, tmp_path):
    team.knowledge.add([PLANK | {"id": "old", "source_version": "1"}])
    rows = [{"id": "a", "text": "Do 3 sets."}, {"title": "Empty"}, {"id": "a", "text": "Do 4 sets."}]
    rows.append({"text": "I do 100 a day.", "source_type": "user_input"})
    (tmp_path / "v2.jsonl").write_text("\n".join(map(json.dumps, rows)))
    (tmp_path / "scan.pdf").write_bytes(b"%PDF")
    paths = [tmp_path / name for name in ("v2.jsonl", "scan.pdf", "missing.md")]
    added = team.knowledge.add(paths, source_id="core", source_version="2")
    expected = [
        "v2.jsonl:2",
        "given twice",
        "v2.jsonl:4: source_type",
        "scan.pdf: it cannot be read",
        "missing.md",
    ]
    assert [part in error for part, error in zip(expected, added.errors, strict=True)] == [True] * 5
    assert (added.added, added.retired, set(listed(team))) == (1, 0, {"old", "a"})


def test_a_new_version_reads_only_what_changed_and_retires_the_rest(team):
    def version(number, **texts):
        return team.knowledge.add(
            [{"id": name, "text": text} for name, text in texts.items()],
            source_id="hip",
            source_version=number,
        )

    version("1", a="Squat: 10 reps.", b="Lunge: 5 reps.", c="Plank: 10 seconds.")
    added = version("2", a="Squat: 10 reps.", b="Lunge: 6 reps.", d="Bird dog: 8 reps.")
    assert (added.added, added.changed, added.unchanged, added.retired, added.read) == (1, 1, 1, 1, 2)
    assert listed(team) == dict.fromkeys("abd", ("hip", "2", None))
    with pytest.raises(NotFoundError):
        team.knowledge.sheet("c")


def test_stored_readings_give_the_same_reports_and_nothing_is_read_again(
    team, grounder, tmp_path, monkeypatch
):
    runs = [record.run() for record in islice(bundled_cases(), 0, None, 2)]
    parts = {
        tuple(item.parts().items())
        for run in runs
        for item in run.evidence
        if item.text and not item.more_text
    }
    assert team.knowledge.add(map(dict, parts)).errors == []
    expected = [grounder.check(run).model_dump() for run in runs]
    outlined, outline = [], PassageReader.outline
    monkeypatch.setattr(
        PassageReader, "outline", lambda self, texts: outlined.append(texts) or outline(self, texts)
    )
    later = Grounder(knowledge=tmp_path / "store", ontology=team.ontology)
    assert [later.check(run).model_dump() for run in runs] == expected
    assert len(outlined) <= sum(bool(item.more_text) for run in runs for item in run.evidence)


def test_a_reading_of_another_ontology_or_a_damaged_one_is_not_used(team, tmp_path, make_run):
    passage = {"title": "Zorb lift", "text": "Do 10 repetitions."}
    team.knowledge.add([passage])
    tables = {name: dict(rows) for name, rows in team.ontology.tables.items()}
    tables["actions"]["squat"] = tables["actions"]["squat"] | {"aliases_en": "zorb lift"}
    taught = Grounder(knowledge=tmp_path / "store", ontology=Ontology(tables))
    assert taught.check(make_run(passage, "Squat", dosage={"repetitions": 10})).verdict == "supported"
    assert taught.knowledge.add([passage]).read == 1
    with closing(sqlite3.connect(tmp_path / "store/record.sqlite")) as db, db:
        db.execute("UPDATE readings SET frames = substr(frames, 1, 200)")
    again = Grounder(knowledge=tmp_path / "store", ontology=taught.ontology)
    assert again.check(make_run(passage, "Squat", dosage={"repetitions": 10})).verdict == "supported"


@pytest.mark.parametrize("name", ["os:system", "frames.passages:lru_cache", "frames.passages:Ontology"])
def test_a_reading_can_name_only_the_readers_own_classes(grounder, name):
    data = zlib.compress(msgspec.msgpack.encode([[0] * 9, [[name, [8], [None]]], [], 8]))
    with pytest.raises(UnpackableError):
        Packer(grounder.reader).unpack(data)


class Pointing:
    """Says yes to each question, and points at the words in question."""

    revision, remote = "pointing-1", False

    def __init__(self, *, down=False):
        self.asked, self.down = [], down

    def answer(self, questions):
        if self.down:
            raise ConnectionError("down")
        self.asked += questions
        return [
            Answer(id=one.id, support="supported", quotes=one.closest, omitted=False) for one in questions
        ]


def test_a_judge_settles_unread_words_once_and_the_rules_compare(opened, tmp_path, make_run, field_of):
    passage = {"id": "sq", "title": "Squat", "text": "Bend your knees. Do 10-12 repetitions, zorbly."}
    failed = opened(tmp_path, judge=Pointing(down=True)).knowledge.add([passage])
    assert (failed.questions, failed.settled) == (1, 0)
    team = opened(tmp_path, judge=(judge := Pointing()))
    assert [team.knowledge.add([passage]).settled for _ in range(2)] == [1, 0]
    assert [one.state for one in team.knowledge.sheet("sq").facts] == ["read", "judged"]

    def field(grounder, title="Squat", repetitions="10", **claim):
        run = make_run(passage, title, dosage={"repetitions": repetitions}, evidence_ids=["E1"], **claim)
        return field_of(grounder.preview(run), "repetitions")

    alone = opened(tmp_path)
    for grounder in (team, alone):
        found = field(grounder)
        assert (found.support, found.decided_by, found.judge) == ("supported", "judge", "pointing-1")
    assert len(judge.asked) == 1
    others = [
        {"repetitions": "20"},
        {"repetitions": "10 each side"},
        {"title": "Lunge"},
        {"text": "From week 6."},
    ]
    assert "supported" not in [field(alone, **keys).support for keys in others]
