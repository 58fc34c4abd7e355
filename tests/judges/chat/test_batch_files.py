"""`--judge-requests` and `--judge-results`."""

import json
import stat

import pytest

from groundgraph.reasoner.judges.chat import RequestFile, ResultFiles

OPEN = ["Owls are night hunters.", "Owls seek prey at night.", "At night, owls go hunting for food."]


def lines_of(path):
    return [json.loads(line) for line in path.read_text("utf-8").splitlines()]


@pytest.fixture
def answered(model):
    def result(line, status=200, **changes):
        body = model.completion(model(line["body"]).text(**changes))
        return {
            "custom_id": line["custom_id"],
            "response": {"status_code": status, "body": body},
            "error": None,
        }

    return result


@pytest.fixture
def save(tmp_path):
    def write(results, name="results.jsonl", encoding="utf-8"):
        texts = [one if isinstance(one, str) else json.dumps(one) for one in results]
        (tmp_path / name).write_text("\r\n".join(texts), encoding)
        return tmp_path / name

    return write


@pytest.fixture
def export(command, tmp_path):
    def run(*arguments):
        path = tmp_path / "requests.jsonl"
        status, reports, err = command("check", *arguments, "--judge-model", "tiny", "--judge-requests", path)
        assert (status, err) == (
            0,
            f"groundgraph: requests for the judge: {len(lines_of(path))}, in {path}\n",
        )
        assert not any("judge_failed" in report["reasons"] for report in reports)
        return lines_of(path), reports

    return run


def fields_of(reports):
    return [report["claims"][0]["fields"][0] for report in reports]


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16"])
def test_questions_go_out_once_and_come_back_settled(command, export, answered, save, runs_file, encoding):
    runs = runs_file(*OPEN, OPEN[0])
    requests, reports = export(runs)
    assert {(one["support"], one["decided_by"]) for one in fields_of(reports)} == {("uncertain", "rule")}
    assert [(one["method"], one["url"], one["body"]["model"]) for one in requests] == [
        ("POST", "/v1/chat/completions", "tiny")
    ] * 3
    assert len({one["custom_id"] for one in requests if len(one["custom_id"]) <= 64}) == 3
    assert stat.S_IMODE((runs.parent / "requests.jsonl").stat().st_mode) == 0o600

    results = save(map(answered, reversed(requests)), encoding=encoding)
    status, reports, err = command("check", runs, "--judge-results", results)
    assert (status, err) == (0, "")
    assert {
        (one["support"], one["decided_by"], one["quotes"][0]["evidence_id"]) for one in fields_of(reports)
    } == {("supported", "judge", "s1")}
    assert reports[0]["revisions"]["judge"].startswith("tiny-0901@batch")
    assert [report.get("judge_tokens", {}).get("input") for report in reports] == [900, 900, 900, None]


@pytest.mark.parametrize(
    ("damage", "cause"),
    [
        (lambda good, answered, line: "", "no answer to this question"),
        (lambda good, answered, line: json.dumps(good)[:-30], "no answer to this question"),
        (
            lambda good, answered, line: good | {"response": None, "error": {"code": "batch_expired"}},
            "expired",
        ),
        (lambda good, answered, line: answered(line, 429), "status 429"),
        (lambda good, answered, line: answered(line, quotes=["Owls sleep"]), "not in the evidence"),
    ],
)
def test_a_missing_or_failed_line_stays_open_until_a_second_batch(
    command, export, answered, save, runs_file, damage, cause
):
    runs = runs_file(*OPEN)
    first, second, third = export(runs)[0]
    results = (
        "--judge-results",
        save([answered(first), damage(answered(second), answered, second), answered(third)]),
    )
    status, reports, err = command("check", runs, *results)
    assert (status, cause in err) == (2, True)
    assert [one["support"] for one in fields_of(reports)] == ["supported", "uncertain", "supported"]
    assert ["judge_failed" in report["reasons"] for report in reports] == [False, True, False]

    assert export(runs, *results)[0] == [second]
    status, reports, _ = command("check", runs, *results, "--judge-results", save([answered(second)], "more"))
    assert (status, {report["verdict"] for report in reports}) == (0, {"supported"})


def test_an_export_is_not_stored_so_the_settled_report_stands(command, export, answered, save, runs_file):
    runs = runs_file(OPEN[0])
    store = "--store", runs.parent / "store"
    results = save(map(answered, export(runs, *store)[0]))
    assert not store[1].exists()
    _, [report], _ = command("check", runs, *store, "--judge-model", "tiny", "--judge-results", results)
    assert report["verdict"] == "supported"
    assert export(runs, *store)[0] == []


def test_an_export_cannot_be_resumed_as_the_settled_reports(command, export, answered, save, runs_file):
    runs = runs_file(OPEN[0])
    out = "--out", runs.parent / "out"
    results = save(map(answered, export(runs, *out)[0]))
    status, _, err = command(
        "check", runs, *out, "--resume", "--judge-model=tiny", "--judge-results", results
    )
    assert (status, "other settings" in err) == (2, True)


def test_user_data_is_not_exported_by_default(command, runs_file, tmp_path):
    runs = runs_file(OPEN[0], source_type="user_input")
    assert command("check", runs, "--judge-model=tiny", "--judge-requests", tmp_path / "requests")[0] == 0
    assert (tmp_path / "requests").read_text() == ""


def test_an_answer_holds_in_any_company_but_only_on_its_own_evidence(question, answered, save, tmp_path):
    a, b = question(OPEN[0], id="a"), question(OPEN[1], id="b")
    RequestFile(tmp_path / "requests", "tiny").answer([a, b])
    results = ResultFiles([save(map(answered, lines_of(tmp_path / "requests")))])
    renamed = b.model_copy(update={"excerpts": [b.excerpts[0].model_copy(update={"evidence_id": "E7"})]})
    assert results.answer([renamed])[0].quotes[0].evidence_id == "E7"
    assert results.answer([question(OPEN[1], "Owls hunt at night, says a myth.")])[0].failed


def test_past_the_limits_of_a_batch_it_goes_on_in_another_file(question, tmp_path, monkeypatch):
    monkeypatch.setattr("groundgraph.reasoner.judges.chat.batch.MOST_LINES", 2)
    file = RequestFile(tmp_path / "requests.jsonl", "tiny")
    file.answer([question(text, claim_id=text) for text in OPEN])
    monkeypatch.setattr(
        "groundgraph.reasoner.judges.chat.batch.MOST_BYTES", file.paths[0].stat().st_size * 0.9
    )
    file.answer([question("Owls fly.")])
    assert [(path.name, len(lines_of(path))) for path in file.paths] == [
        ("requests.jsonl", 2),
        ("requests.part2.jsonl", 1),
        ("requests.part3.jsonl", 1),
    ]


@pytest.mark.parametrize(
    ("options", "problem"),
    [
        ("--judge-requests new", "--judge-model NAME"),
        ("--judge-requests runs.jsonl --judge-model tiny", "would overwrite"),
        ("--judge-requests new --judge-model tiny --judge local", "leave out --judge"),
        ("--judge-requests new --judge-model tiny --out out --resume", "leave out --resume"),
        ("--judge-results requests.jsonl --out requests.jsonl", "would overwrite"),
        ("--judge-results requests.jsonl", "not a batch's output"),
        ("--judge-results absent", "absent"),
    ],
)
def test_options_that_cannot_work_are_refused(command, export, runs_file, monkeypatch, options, problem):
    runs = runs_file(OPEN[0])
    export(runs)
    monkeypatch.chdir(runs.parent)
    before = {path: path.read_bytes() for path in runs.parent.iterdir()}
    status, reports, err = command("check", runs, *options.split())
    assert (status, reports, problem in err) == (2, [], True)
    assert {path: path.read_bytes() for path in runs.parent.iterdir()} == before
