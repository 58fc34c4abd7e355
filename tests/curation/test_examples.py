import csv
import io
from importlib.resources import files

import pytest

from groundgraph.curation.notation import mismatch, render
from groundgraph.loaders.frames.passages import PassageReader
from groundgraph.ontology.lexicon import Ontology
from groundgraph.ontology.tables import load_tables

EXAMPLES = list(
    csv.DictReader(io.StringIO((files("groundgraph.ontology") / "terms/examples.csv").read_text("utf-8")))
)


@pytest.fixture(scope="module")
def reader():
    return PassageReader(Ontology(load_tables()))


@pytest.mark.parametrize("row", EXAMPLES, ids=lambda row: row["sentence"][:40])
def test_an_example_sentence_reads_as_stated(reader, row):
    assert mismatch(reader, row["sentence"], row["reads_as"]) is None


def test_no_sentence_is_listed_twice():
    assert len({row["sentence"] for row in EXAMPLES}) == len(EXAMPLES)


def test_a_reading_is_rendered_in_the_notation(reader):
    passage = reader.read({"text": "臀桥3组，保持2分钟。出现麻木立即停止。"})
    assert render(passage) == "action glute_bridge; sets 3; duration 2 min; stop on numbness"


@pytest.mark.parametrize(
    "stated",
    [
        "Duration 120s ;repetitions 10 ~ 15;  ACTION glute bridge; frequency 14 per week; stop on numb;",
        "动作 臀桥；次数10-15；时长：2分钟；频率2次/天；停止 麻木",
    ],
)
def test_order_units_aliases_and_language_do_not_count(reader, stated):
    assert mismatch(reader, "臀桥每天2次，每次10-15下，保持2分钟。出现麻木立即停止。", stated) is None


@pytest.mark.parametrize(
    ("stated", "missing"),
    [("nothing", None), ("maybe sets 5", None), ("可能 组数 5", None), ("sets 5", ["sets 5"]), ("", [])],
)
def test_what_is_in_doubt_may_go_unstated_but_is_not_taken_for_sure(reader, stated, missing):
    found = mismatch(reader, "Is 5 sets too many?", stated)
    assert (found and found.missing) == missing


@pytest.mark.parametrize("stated", ["nothing", "maybe sets 5"])
def test_what_is_sure_must_be_stated_as_sure(reader, stated):
    assert mismatch(reader, "Do 5 sets.", stated).unexpected == ["sets 5"]


@pytest.mark.parametrize("wrong", ["duration 2 s", "duration 2", "duration at most 2 min", "rest 2 min", "x"])
def test_a_mismatch_says_what_is_missing_and_what_was_read(reader, wrong):
    found = mismatch(reader, "做臀桥，保持2分钟。", f"action glute_bridge; {wrong}")
    assert (found.missing, found.unexpected) == ([wrong], ["duration 2 min"])
