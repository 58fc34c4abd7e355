import json
import random
import subprocess
import time
from contextlib import closing

import pytest

from groundgraph.batch.output import Output, journal_of
from groundgraph.errors import InputError
from groundgraph.loaders.files import Record, read_records
from groundgraph.store import open_store


@pytest.fixture
def out(tmp_path):
    return tmp_path / "reports.jsonl"


def test_a_killed_batch_ends_as_if_it_had_never_stopped(check, command, batch_file, tmp_path, out):
    path = batch_file(100)

    def options(name):
        return [f"--{kind}={tmp_path / name}.{kind}" for kind in ("html", "figures", "store")]

    with subprocess.Popen([*command, path, "--jobs=2", "--out", out, *options("cut")]) as process:
        while process.poll() is None and not (out.exists() and out.read_bytes().count(b"\n") > 25):
            time.sleep(0.002)
        process.kill()
    out.write_bytes(out.read_bytes()[:-40])
    assert out.read_bytes().count(b"\n") < 100

    resumed = check(path, "--out", out, "--resume", *options("cut"))
    whole = check(path, "--out", tmp_path / "whole.jsonl", *options("whole"))
    assert resumed[:2] == whole[:2] and whole[0] == 2
    assert out.read_text("utf-8") == check(path, "--json")[1]
    for kind in ("html", "figures"):
        assert (tmp_path / f"cut.{kind}").read_bytes() == (tmp_path / f"whole.{kind}").read_bytes()
    with open_store(tmp_path / "cut.store") as cut, open_store(tmp_path / "whole.store") as uncut:
        assert [one.input for one in cut.stored()] == [one.input for one in uncut.stored()]


def complete(out, records, lines, stop=None):
    """Write the lines that are missing, and return how many were there."""
    remaining = iter(records)
    with closing(Output(out, {"policy": "a"}, resume=True)) as output:
        done = len(list(output.earlier(remaining, again=None)))
        for record, line in zip(remaining, lines[done:stop], strict=False):
            output.write(record, line)
    return done


def test_a_cut_at_any_byte_of_either_write_is_repaired(out, runs, expected):
    records, chance = [Record("runs", at, run) for at, run in enumerate(runs[:5])], random.Random(1)
    complete(out, records, expected)
    reports, journal = out.read_bytes(), journal_of(out).read_bytes()
    header, *entries = journal.splitlines(keepends=True)
    writes = [(journal_of(out), header)]
    for entry, line in zip(entries, reports.splitlines(keepends=True), strict=True):
        writes += [(journal_of(out), entry), (out, line)]
    for last, (file, data) in enumerate(writes):
        for cut in (0, 1, chance.randrange(len(data)), len(data) - 1):
            made = [*writes[:last], (file, data[:cut])]
            for path in (out, journal_of(out)):
                path.write_bytes(b"".join(part for target, part in made if target == path))
            assert complete(out, records, expected) == max(0, last - 1) // 2
            assert (out.read_bytes(), journal_of(out).read_bytes()) == (reports, journal)


def test_a_numbers_spelling_is_part_of_the_input(out, expected, tmp_path):
    for version in ("1.1", "1.10"):
        (tmp_path / version).write_text(f'{{"source_version": {version}}}')
    complete(out, read_records([tmp_path / "1.1"]), expected)
    with pytest.raises(InputError, match="other input"):
        complete(out, read_records([tmp_path / "1.10"]), expected)


def test_runs_may_be_added_after_those_that_are_done(check, batch_file, out):
    check(batch_file(20), "--out", out, "--resume")
    status, printed, _ = check(longer := batch_file(24), "--out", out, "--resume", "--json")
    assert (status, printed) == (2, "")
    assert out.read_text("utf-8") == check(longer, "--json")[1]


def test_what_is_refused_changes_nothing(check, batch_file, tmp_path, out, runs):
    path = batch_file(22)
    check(path, "--out", out)
    out.write_bytes(out.read_bytes()[:-9])
    lines = path.read_bytes().splitlines(keepends=True)
    (tmp_path / "short").write_bytes(b"".join(lines[:5]))
    (tmp_path / "other").write_bytes(b"".join([lines[0], json.dumps(runs[9]).encode(), b"\n", *lines[2:]]))
    (tmp_path / "policy.toml").write_text('jurisdictions = ["CN"]')

    def refusal(*args):
        before = [file.read_bytes() for file in sorted(tmp_path.glob("reports*"))]
        status, printed, message = check("--out", out, *args)
        assert (status, printed) == (2, "")
        assert before == [file.read_bytes() for file in sorted(tmp_path.glob("reports*"))]
        return message

    assert "exists; add --resume" in refusal(path)
    assert "this has only 5 runs" in refusal(tmp_path / "short", "--resume")
    assert "line 2 was made from other input" in refusal(tmp_path / "other", "--resume")
    assert "cannot be read" in refusal(tmp_path / "missing", "--resume")
    assert "other settings (engine" in refusal(path, "--resume", "--engine", "v1")
    assert "other settings (policy)" in refusal(path, "--resume", "--policy", tmp_path / "policy.toml")
    assert "other settings (store)" in refusal(path, "--resume", "--store", tmp_path / "store")
    assert "would overwrite the input" in refusal(out, "--resume")
    assert "--figures would overwrite" in refusal(path, "--resume", "--figures", out)
    with closing(Output(out, {}, resume=True)):
        assert "another batch is writing" in refusal(path, "--resume")
    out.write_bytes(out.read_bytes().replace(b'"run_id":"r1"', b'"run_id":"r0"'))
    assert "line 2 is not as it was written" in refusal(path, "--resume")
    journal_of(out).unlink()
    assert "to say what it was made from" in refusal(path, "--resume")


def test_resume_needs_a_file(check, batch_file):
    assert "--resume needs --out" in check(batch_file(20), "--resume")[2]
