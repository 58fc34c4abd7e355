"""The chat judge from the command line: the cache, tokens, and a failure that nobody can miss."""

import json
import os
import stat

import pytest

from groundgraph import Grounder
from groundgraph.batch.output import journal_of
from groundgraph.reasoner.judges.chat import ChatJudge

OPEN = ["Owls are night hunters.", "Owls seek prey at night.", "At night, owls go hunting for food."]


@pytest.fixture
def judge(server):
    return "--judge", server.url, "--judge-model", "tiny"


def outcomes(reports):
    fields = [report["claims"][0]["fields"][0] for report in reports]
    return [(field["support"], field["decided_by"]) for field in fields]


def test_the_command_asks_only_what_is_open_and_only_once(command, judge, server, runs_file, tmp_path):
    check = "check", runs_file(OPEN[0], "The ferry leaves at nine."), *judge, "--judge-cache", tmp_path / "db"
    status, reports, err = command(*check, "--dry-run")
    assert (status, err, server.requests) == (0, "groundgraph: dry run; calls to the judge: 1\n", [])
    assert "judge_failed" not in reports[0]["reasons"]
    status, first, err = command(*check)
    assert (status, err, outcomes(first)) == (0, "", [("supported", "judge"), ("supported", "rule")])
    assert first[0].pop("judge_tokens") == {"input": 900, "cached": 800, "output": 40}
    assert (command(*check)[1], len(server.requests)) == (first, 1)
    assert command(*check, "--dry-run")[2].endswith("calls to the judge: 0\n")


@pytest.mark.parametrize(("hold", "support"), [("25 seconds", "supported"), ("45 seconds", "unsupported")])
def test_one_request_settles_an_exercise_and_the_rules_compare_its_dose(server, hold, support):
    text = "Prop yourself on one forearm and raise the hips, staying up for 20-30 seconds. Stop if dizzy."
    replies = {
        "action": {"quotes": ["Prop yourself on one forearm"]},
        "duration": {"quotes": ["staying up for 20-30 seconds"]},
        "technique": {"verdict": "needs_no_source"},
        "stop_condition": {"verdict": "unsupported", "score": 0},
        "warning": {"verdict": "omitted", "score": 0},
    }

    def by_field(call):
        pairs = zip(call.entries(), call.asked["questions"], strict=True)
        call.reply(entries=[entry | replies[asked["field"]] for entry, asked in pairs])

    server.behave = by_field
    claim = {"title": "Side plank", "dosage": {"duration": hold}, "stop_conditions": ["The mat squeaks"]}
    claim |= {"text": "You have got this, champion!", "evidence_ids": ["E1"]}
    run = {"evidence": [{"evidence_id": "E1", "text": text}], "claims": [claim]}
    [result] = Grounder(judge=ChatJudge(server.url, "tiny")).check(run).claims
    action, duration, _ = result.fields
    assert (action.reason, action.decided_by, action.quotes[0].evidence_id) == (
        "action_supported",
        "judge",
        "E1",
    )
    assert (duration.support, result.unchecked, len(server.requests)) == (support, [claim["text"]], 1)
    assert "warning_omitted" in [note.note for note in result.notes]


def test_metrics_count_the_tokens_spent(server, runs_file):
    metrics = pytest.importorskip("groundgraph.metrics").Metrics()
    grounder = Grounder(judge=ChatJudge(server.url, "tiny"), metrics=metrics)
    for _ in range(2):
        grounder.check(json.loads(runs_file(OPEN[0]).read_text()))
    assert metrics.registry.get_sample_value("judge_tokens_total", {"kind": "input"}) == 1800


def test_user_data_stays_here_by_default(command, judge, server, runs_file):
    status, reports, _ = command("check", runs_file(OPEN[0], source_type="user_input"), *judge)
    assert (status, len(reports), server.requests) == (0, 1, [])


def test_a_store_keeps_the_answers_by_default(command, judge, server, runs_file, tmp_path):
    check = "check", runs_file(OPEN[0]), *judge, "--store", tmp_path / "store"
    assert command(*check, "--dry-run")[0] == 0
    assert not (tmp_path / "store").exists()
    assert ([command(*check)[0] for _ in range(2)], len(server.requests)) == ([0, 0], 1)


def test_a_failed_judge_is_loud_and_the_rest_is_checked(command, judge, server, runs_file):
    server.behave = lambda call: call.refuse("wrong key", 401)
    status, reports, err = command("check", runs_file(*OPEN, "The ferry leaves at nine."), *judge)
    assert (status, len(server.requests)) == (2, 2)
    assert ["judge_failed" in report["reasons"] for report in reports] == [True, True, True, False]
    assert outcomes(reports) == [("uncertain", "rule")] * 3 + [("supported", "rule")]
    cause, count = err.splitlines()
    assert cause.startswith("groundgraph: the judge failed: the server answered 401")
    assert count.endswith("the judge failed: 3")


@pytest.mark.parametrize("name", [["evaluate"], ["compare", "--a", "v1"]])
def test_other_commands_fail_too(command, judge, server, runs_file, name):
    server.behave = lambda call: call.refuse("wrong key", 401)
    status, _, err = command(*name, runs_file(*OPEN), *judge)
    assert (status, "the judge failed: the server answered 401" in err) == (2, True)


@pytest.fixture
def resume(command, judge, server, runs_file, tmp_path):
    """Go on with a batch while the server refuses these runs. Gives the status and the runs asked about."""

    def run(*failing):
        def behave(call):
            asked.append(OPEN.index(call.asked["questions"][0]["claimed"]))
            call.refuse("not now") if asked[-1] in failing else call.reply()

        asked, server.behave = [], behave
        return command("check", runs_file(*OPEN), *judge, "--out", tmp_path / "out", "--resume")[0], asked

    return run


@pytest.mark.parametrize("failing", [[0], [1], [2], [0, 2], [0, 1, 2]])
def test_resuming_asks_again_only_where_the_judge_failed(resume, command, judge, tmp_path, failing):
    assert resume(*failing) == (2, [0, 1, 2])
    (tmp_path / "out").chmod(0o600)
    assert [resume(*failing), resume(), resume()] == [(2, failing), (0, failing), (0, [])]
    reports = [json.loads(line) for line in (tmp_path / "out").read_text().splitlines()]
    assert reports == command("check", tmp_path / "runs.jsonl", *judge)[1]
    assert sorted(path.name for path in tmp_path.iterdir()) == ["out", "out.resume", "runs.jsonl"]
    assert stat.S_IMODE((tmp_path / "out").stat().st_mode) == 0o600


def test_a_crash_between_moving_the_journal_and_the_reports_loses_nothing(resume, tmp_path, monkeypatch):
    def journal_only(source, target, replace=os.replace):
        if target != journal_of(tmp_path / "out"):
            raise OSError("the disk is gone")
        replace(source, target)

    resume(0, 2)
    before = (tmp_path / "out").read_bytes()
    with monkeypatch.context() as patch:
        patch.setattr(os, "replace", journal_only)
        assert resume() == (2, [0])
    assert (tmp_path / "out").read_bytes() == before
    assert resume() == (0, [0, 2])
