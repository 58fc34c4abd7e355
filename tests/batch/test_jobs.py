import json
import os
import subprocess
import sys
from concurrent.futures import ThreadPoolExecutor
from itertools import count, islice
from types import MappingProxyType

import psutil
import pytest

from groundgraph import Grounder, InputError
from groundgraph.errors import WorkerError
from groundgraph.kg.vocabulary import GG
from groundgraph.models.judging import Answer
from groundgraph.store import open_store


def workers(pid=None):
    return [one for one in psutil.Process(pid).children() if "groundgraph.batch.worker" in one.cmdline()]


def dumps(reports):
    return [report.model_dump_json() for report in reports]


class Denier:
    revision, remote = "denier", False

    def __init__(self):
        self.asked = []

    def answer(self, questions):
        self.asked += [question.claimed for question in questions]
        return [Answer(id=question.id, support="unsupported", reason="no") for question in questions]


class Fatal:
    """Ends the process that unpickles it."""

    def __reduce__(self):
        return os._exit, (7,)


def test_sixteen_threads_on_one_grounder_give_the_reports_of_one(runs, expected):
    shared, interval = Grounder(), sys.getswitchinterval()
    sys.setswitchinterval(1e-4)
    try:
        with ThreadPoolExecutor(16) as threads:
            # Neighbours race to fill the cold caches with the same passages.
            reports = list(threads.map(shared.check, [run for run in runs for _ in range(2)]))
    finally:
        sys.setswitchinterval(interval)
    assert dumps(reports[::2]) == dumps(reports[1::2]) == expected


def test_a_killed_worker_changes_no_report(grounder, runs, expected, caplog):
    stream = grounder.check_many(runs * 2, jobs=2)
    reports = [next(stream)]
    workers()[0].kill()
    reports += stream
    assert dumps(reports) == expected * 2
    assert "a worker died (signal 9)" in caplog.text
    assert len(reports[0].graph()) == len(grounder.check(runs[0]).graph()) > 0
    assert not workers()


def test_a_run_that_kills_every_worker_stops_the_batch_after_the_reports_before_it(grounder, runs, expected):
    reports = []
    with pytest.raises(WorkerError, match=r"3 workers died in turn \(exit status 7\)"):
        reports.extend(grounder.check_many([*runs[:16], {"question": Fatal()}], jobs=2))
    assert dumps(reports) == expected[:16]
    assert not workers()


def test_an_endless_source_is_read_only_a_little_ahead(grounder, runs):
    numbers, reused = count(), dict(runs[0])
    stream = grounder.check_many((reused.update(run_id=f"n{at}") or reused for at in numbers), jobs=2)
    assert [report.run_id for report in islice(stream, 40)] == [f"n{at}" for at in range(40)]
    assert next(numbers) <= 40 + 128
    del stream
    assert not workers()


def test_errors_come_in_their_turn(grounder, runs, expected):
    def source():
        yield from (runs[0], {"claims": [{"dossage": {}}], "evidence": []}, MappingProxyType(runs[1]))
        raise ConnectionError("the database went away")

    stream = grounder.check_many(source(), jobs=2)
    assert next(stream).model_dump_json() == expected[0]
    with pytest.raises(InputError) as caught:
        next(stream)
    assert caught.value.key == "claims[0].dossage"
    assert next(stream).model_dump_json() == expected[1]
    with pytest.raises(ConnectionError):
        next(stream)


def test_the_judge_store_and_shadow_see_what_they_would_in_one_process(runs, tmp_path):
    distinct = list({run["run_id"]: run for run in runs}.values())
    seen = []
    for jobs in (1, 2):
        own = Grounder(judge=Denier(), store=tmp_path / str(jobs), shadow=True)
        reports = dumps(own.check_many(distinct, jobs=jobs))
        stored = [(one.input, one.report.model_dump_json()) for one in own.store.stored()]
        seen.append((reports, stored, own.judge.asked, own.shadow.counts()))
    assert seen[0] == seen[1]
    assert own.judge.asked and len(stored) == len(distinct)
    assert not any(replay.changes for replay in own.store.replay())


@pytest.mark.parametrize("settings", [{"engine": "v1"}, {"policy": "policy.toml"}])
def test_workers_have_the_callers_settings_without_its_files(settings, runs, expected, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    (tmp_path / "policy.toml").write_text('shapes = ["mine.ttl"]')
    (tmp_path / "mine.ttl").write_text(
        f"""@prefix sh: <http://www.w3.org/ns/shacl#> . @prefix gg: <{GG}> .
        <urn:mine> a sh:NodeShape ; sh:targetClass gg:Evidence ; sh:class gg:Claim ."""
    )
    own = Grounder(**settings)
    (tmp_path / "mine.ttl").unlink()
    reports = list(own.check_many(runs[:3], jobs=2))
    assert dumps(reports) == dumps(own.check_many(runs[:3])) != expected[:3]


def test_the_command_writes_the_same_everything(check, batch_file, tmp_path, runs):
    path, results = batch_file(40), []
    with path.open("a") as file:
        print(json.dumps(runs[1] | {"run_id": runs[0]["run_id"]}), file=file)
    for jobs in (1, 2):
        html, figures, store = (tmp_path / f"{jobs}.{kind}" for kind in ("html", "figures", "store"))
        printed = check(
            path, "--json", "--jobs", jobs, "--html", html, "--figures", figures, "--store", store
        )
        with open_store(store) as opened:
            results.append((*printed, html.read_bytes(), figures.read_bytes(), opened.runs().total))
    assert results[0] == results[1]
    lines = [json.loads(line) for line in results[1][1].splitlines()]
    errors = [(at, line["line"], line.get("key")) for at, line in enumerate(lines, 1) if "error" in line]
    assert (results[1][0], errors) == (2, [(3, 3, None), (20, 20, "claims[0].dossage"), (41, 41, "run_id")])


def test_workers_end_with_a_killed_parent(command, batch_file):
    path = batch_file(160)
    pipes = {"stdout": subprocess.PIPE, "stderr": subprocess.PIPE}
    with subprocess.Popen([*command, "--json", "--jobs=2", path, path], **pipes) as parent:
        parent.stdout.readline()
        assert len(workers(parent.pid)) == 2
        parent.kill()
        # They share its standard error, which ends only when they have.
        assert b"Traceback" not in parent.communicate(timeout=60)[1]


def test_jobs_must_be_positive(grounder):
    with pytest.raises(InputError, match="1 or more"):
        grounder.check_many([], jobs=0)
