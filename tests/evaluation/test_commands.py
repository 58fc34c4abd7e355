import csv
import json
import re
import socket
from pathlib import Path

import pytest

from groundgraph import Grounder, Policy
from groundgraph.evaluation import compare


def ids(disagreements):
    return [one["id"] for one in disagreements]


def test_evaluate_with_no_arguments_scores_the_bundled_set_by_slice(cli):
    status, out, _ = cli("evaluate")
    slices = re.findall(r"^(\w+) +\d+ +[\d.]+% \(\d+–\d+\)", out.split("By slice")[1].split("\n\n")[0], re.M)
    assert status == 0 and len(slices) >= 16 and "cross_run" in slices


def test_evaluate_lists_false_accepts_first_and_speaks_chinese(cli):
    _, out, _ = cli("evaluate", "cases.jsonl", "--limit", 1)
    assert re.search(r"lenient c1 +false accept", out) and "strict c1" not in out and "and 1 more" in out
    assert re.search(r"误放率 +33.3% \(6–80\) +1/3", cli("evaluate", "cases.jsonl", "--lang", "zh")[1])


def test_users_text_stays_text(cli, plan):
    run = plan(title="=1+1", run={"id": "[red]x\x1b[2J", "slice": "</script><b>", "label": "supported"})
    Path("odd.json").write_text(json.dumps(run))
    _, out, _ = cli("evaluate", "odd.json", "--csv", "out.csv", "--html", "out.html")
    assert "[red]x\\x1b[2J" in out
    [row] = csv.DictReader(Path("out.csv").read_text("utf-8-sig").splitlines())
    assert (row["claim"], row["outcome"]) == ("'=1+1", "false_reject")
    assert "</script><b>" not in Path("out.html").read_text("utf-8")


@pytest.mark.parametrize(
    "args",
    [
        ["evaluate", "cases.jsonl", "--html", "./cases.jsonl"],
        ["evaluate", "cases.jsonl", "--html", "out", "--csv", "out"],
        ["compare", "cases.jsonl", "--review", "cases.jsonl"],
    ],
)
def test_no_output_overwrites_an_input(cli, args):
    before = Path("cases.jsonl").read_bytes()
    status, _, err = cli(*args)
    assert status == 2 and "would overwrite" in err and Path("cases.jsonl").read_bytes() == before


def test_compare_finds_both_directions(cli, plan):
    Path("more.json").write_text(
        json.dumps(plan("Dead-bug: do 2 sets.", title="Dead bug", run={"id": "hyphen", "label": "yes"}))
    )
    status, result, _ = cli("compare", "cases.jsonl", "more.json", "--a", "v1", "--b", "v2", "--json")
    assert (status, ids(result["only_a_passes"]), ids(result["only_b_passes"])) == (
        0,
        ["dose", "strict"],
        ["hyphen"],
    )
    assert [one["right"] for one in result["only_a_passes"]] == ["b", "a"]
    assert "dose_not_supported" in result["only_a_passes"][0]["b_reasons"]
    assert (result["only_a_right"], result["only_b_right"], result["agreement"]["count"]) == (1, 2, 4)


def test_compare_defaults_to_v1_against_v2(cli):
    _, out, _ = cli("compare", "cases.jsonl", "--html", "out.html")
    assert "A = v1, B = v2" in out and re.search(r"dose c1 +Glute bridge +supported +partial: dose_not", out)
    assert '"sides":["v1","v2"]' in Path("out.html").read_text("utf-8")


def test_compare_two_policies(cli):
    Path("strict.toml").write_text("require_stop_conditions = true")
    _, result, _ = cli("compare", "cases.jsonl", "--b-policy", "strict.toml", "--json")
    assert (result["a"]["name"], result["b"]["name"]) == ("v2", "v2, policy strict.toml")
    assert ids(result["only_a_passes"]) == ["right", "alias", "lenient"]
    assert result["only_a_passes"][0]["b_reasons"] == ["contract_violation"]
    _, shared, _ = cli("compare", "cases.jsonl", "--policy", "strict.toml", "--json")
    assert (shared["a"]["name"], shared["b"]["overall"]["rates"]["supported"]["count"]) == ("v1", 0)


def test_compare_two_ontologies(cli, plan):
    Path("actions.csv").write_text(
        "id,en,zh,aliases_en,category\nzorbing,zorb roll,左波,orbit tumble,strength\n"
    )
    assert cli("ontology", "import", "actions.csv", "--into", "terms")[0] == 0
    Path("run.json").write_text(
        json.dumps(plan("Orbit tumble: do 2 sets.", title="zorb roll", run={"id": "z"}))
    )
    _, result, _ = cli("compare", "run.json", "--b-ontology", "terms", "--json")
    assert (ids(result["only_b_passes"]), result["p_value"]) == (["z"], None)


def test_compare_two_judges(plan, judge):
    run = plan(dosage={"duration": "30"}) | {"label": "supported"}
    result = compare([run], Grounder(judge=judge("supported")), Grounder(judge=judge("unsupported")))
    assert [(one.a, one.b, one.right) for one in result.disagreements] == [("supported", "partial", "a")]
    assert [side.overall.rates["judge_agreement"].value for side in (result.a, result.b)] == [1, 0]


def test_compare_sees_a_change_in_the_verdict_alone(plan, v2):
    run = plan("Glute bridge: do 2 sets.", "Squat: do 3 sets.", cites=["E1", "E2"], dosage={"sets": 2})
    result = compare([run], v2, Grounder(policy=Policy(degrading_notes=["irrelevant_citation"])))
    assert [(one.direction, one.b_reasons) for one in result.disagreements] == [
        ("other", ["irrelevant_citation"])
    ]


def test_compare_gives_a_chat_judges_options_only_to_the_side_that_has_one(cli):
    pytest.importorskip("openai", reason="needs the llm extra")
    # These cases leave nothing uncertain, so the server need not answer.
    with socket.create_server(("127.0.0.1", 0)) as server:
        url = f"http://127.0.0.1:{server.getsockname()[1]}/v1"
        judge = ["--b-judge", url, "--judge-model", "tiny", "--judge-deadline", "1"]
        status, result, _ = cli("compare", "cases.jsonl", *judge, "--json")
    assert (status, result["a"]["revisions"]["judge"]) == (0, None)
    assert "tiny" in result["b"]["revisions"]["judge"]
