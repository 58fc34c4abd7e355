import json
import shlex
from pathlib import Path

import pytest

from groundgraph.cli import main
from groundgraph.loaders.text.patterns import PATTERNS

HANDOUT = "## 臀桥\n- 每组15下\n\n## 平板支撑\n- 保持半分钟\n\n## 停止条件\n- 头晕\n"


@pytest.fixture
def read(capsys, monkeypatch, tmp_path):
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("TTY_COMPATIBLE", "0")

    def run(*args):
        status = main(["read", *args])
        out, err = capsys.readouterr()
        return status, json.loads(out)["findings"] if "--json" in args else out, err

    return run


def test_the_documented_example_prints_what_the_page_shows(read):
    page = (Path(__file__).parents[2] / "docs/cli.md").read_text("utf-8")
    command = next(line for line in page.splitlines() if line.startswith("groundgraph read "))
    status, out, _ = read(*shlex.split(command)[2:])
    assert status == 0
    assert f"```text\n{out}```" in page


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
def test_each_finding_in_a_file_has_its_place_reading_and_exercise(read, encoding):
    Path("handout.md").write_bytes(HANDOUT.encode(encoding))
    _, findings, _ = read("handout.md", "--json")
    assert [(one["reads_as"], one["about"]) for one in findings if one["kind"] != "action"] == [
        ("repetitions 15", ["臀桥"]),
        ("duration 30 s", ["平板支撑"]),
        ("stop on dizziness", ["臀桥", "平板支撑"]),
    ]
    assert all(HANDOUT[one["start"] : one["end"]] == one["text"] for one in findings)


def test_readings_come_in_chinese(read):
    _, out, _ = read(HANDOUT, "--lang", "zh")
    assert "- [保持半分钟]\n    时长 30 秒  “保持半分钟”  → 平板支撑  (" in out
    assert "停止 头晕" in out


def test_a_title_names_the_exercise(read):
    _, titled, _ = read("Hold 30 s", "--title", "Plank", "--json")
    _, bare, _ = read("Hold 30 s", "--json")
    assert [(one["in"], one["about"]) for one in titled] == [("title", ["Plank"]), ("text", ["Plank"])]
    assert [one["about"] for one in bare] == [None]


def test_terminal_escapes_are_spelt_out(read):
    _, out, _ = read("\x1b[K[bold]Hello")
    assert out.splitlines() == [
        "\\x1b[K[bold]Hello",
        "    unknown words: \\x1b, K, bold, Hello",
        "    no exercise, dose or warning was found",
    ]


def test_a_finding_has_its_pattern_and_its_doubt(read):
    _, findings, _ = read("Plank: 3 sets. Is a 5 minute hold too long?", "--json")
    assert [(one["reads_as"], one["doubt"]) for one in findings[1:]] == [
        ("sets 3", None),
        ("maybe duration 5 min", "not_advice"),
    ]
    assert all(one["pattern"] in PATTERNS for one in findings[1:])


def test_a_doubt_is_put_in_words_beside_the_words_that_caused_it(read):
    text = "Plank: 3 sets zorbly."
    assert read(text)[1].splitlines()[2:] == [
        "    maybe sets 3  “3 sets zorbly”  → Plank  (sets)  ? unknown words stand beside it",
        "    unknown words: zorbly",
    ]
    assert (
        "可能 组数 3  “3 sets zorbly”  → Plank  (sets)  ? 旁边有未收录的词" in read(text, "--lang", "zh")[1]
    )


def test_unknown_words_have_their_place_in_the_text_as_given(capsys):
    text = "<b>Plank</b>&nbsp;zorb blarg, then 元宝"
    assert main(["read", text, "--json"]) == 0
    unread = json.loads(capsys.readouterr().out)["unread"]
    assert [one["text"] for one in unread] == [text[one["start"] : one["end"]] for one in unread]
    assert [one["text"] for one in unread] == ["zorb blarg", "元宝"]


def test_goals_and_changes_are_shown(read):
    text = "# Squat\nImproves balance. Do 10 reps. Once it is painless, progress to a dumbbell."
    _, findings, _ = read(text, "--json")
    assert [
        (one["reads_as"], one["about"]) for one in findings if one["kind"] in ("goal", "progression")
    ] == [
        ("goal more balance", ["Squat"]),
        ("progression dumbbell (when pain_free)", ["Squat"]),
    ]


def test_a_text_too_long_for_a_file_name_is_read(read):
    _, findings, _ = read("Breathe. " * 600 + "Do 3 sets.", "--json")
    assert [one["reads_as"] for one in findings if one["kind"] == "sets"] == ["sets 3"]


@pytest.mark.parametrize(
    ("content", "problem"),
    [(None, "No such file"), (b"caf\xe9 au lait", "save the file as UTF-8"), (b"a" * 1_000_001, "limit")],
    ids=["missing", "undecodable", "too long"],
)
def test_a_file_that_cannot_be_read_is_an_error(read, content, problem):
    if content:
        Path("handout.md").write_bytes(content)
    status, out, err = read("handout.md")
    assert (status, out) == (2, "")
    assert problem in err
    assert "handout.md" in err
