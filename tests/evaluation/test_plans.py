import csv
import json
import re
import subprocess
import sys
from pathlib import Path

import pytest

from groundgraph import Grounder, InputError
from groundgraph.evaluation import compare, evaluate, load_gate, read_plans
from groundgraph.evaluation.grading import misquotes
from groundgraph.evaluation.objections import grade_faithful, grade_fault
from groundgraph.evaluation.plans import Fault
from groundgraph.models.report import Note

ROOT = Path(__file__).parents[2]
BRIDGE = "Glute bridge: do 2 sets of 12 repetitions. Stop if you feel sharp pain."
SHARP = ["Stop if you feel sharp pain"]


def fault(name, support="not_supported", **patch):
    return {"claim_id": "c1", "slice": name, "support": support, "set": patch}


@pytest.fixture
def labelled(plan):
    def build(*faults, run=None, **claim):
        claim = {"dosage": {"sets": 2, "repetitions": 12}, "stop_conditions": SHARP} | claim
        expected = {"verdict": "supported", "faults": list(faults)}
        return plan(BRIDGE, run={"id": "p", "expected": expected, **(run or {})}, **claim)

    return build


@pytest.fixture
def plans(labelled):
    """A plan that passes, with a fault of each outcome; and one that is wronged, by its wrong label."""
    return [
        labelled(
            fault("dose", dosage={"sets": 9}),
            fault("dose", "contradicted", dosage={"sets": 8}),
            fault("vague", dosage={"duration": "30"}),
            fault("harmless", dosage={"repetitions": None}),
            run={"id": "good", "lang": "en", "tags": ["handout", "pdf"]},
        ),
        labelled(
            fault("harmless", dosage={"repetitions": None}),
            dosage={"sets": 5, "repetitions": 12},
            run={"id": "bad", "lang": "zh", "tags": "pdf"},
        ),
    ]


def fractions(scores, *names):
    return [(scores.rates[name].count, scores.rates[name].total) for name in names]


def written(path, *runs):
    path.parent.mkdir(exist_ok=True)
    path.write_text("\n".join(map(json.dumps, runs)))
    return path


def test_a_patch_and_a_whole_claim_give_the_same_fault(labelled, tmp_path):
    whole = {"claim_id": "c1", "title": "Glute bridge", "dosage": {"sets": 9}, "evidence_ids": ["E1"]}
    patch = fault("dose", dosage={"sets": 9, "reps": None}, stopConditions=None)
    [plan] = read_plans(written(tmp_path / "p.json", labelled(patch, {"id": "mine", "claim": whole})))
    first, second = plan.faults
    assert first.claim == second.claim and (first.id, second.id) == ("p-f1", "mine")
    assert first.change == "dosage: {'sets': '9'}; stop_conditions: None"
    assert plan.run_of(first).claims == [first.claim] and plan.run_of(first).evidence == plan.run.evidence
    assert plan.run.claims[0].dosage == {"sets": "2", "repetitions": "12"}


@pytest.mark.parametrize(
    ("expected", "key", "problem"),
    [
        ({"verdict": "rejected"}, "expected.verdict", "is faithful"),
        ({"verdict": None, "faults": [fault("x", goal="y")]}, "expected.verdict", "is faithful"),
        ({"fualts": []}, "expected.fualts", "did you mean 'faults'"),
        ({"faults": [fault("x", title="Glute bridge")]}, "expected.faults[0]", "changes nothing"),
        ({"faults": [fault("x", goal="y") | {"claim_id": "c9"}]}, "expected.faults[0]", "no claim 'c9'"),
        ({"faults": [{"set": {"goal": "y"}}]}, "expected.faults[0]", "give either"),
        ({"faults": [{"claim_id": "c1", "set": "y"}]}, "expected.faults[0].set", "keys to replace"),
        ({"faults": [fault("x", titel="y")]}, "expected.faults[0].set.titel", "did you mean 'title'"),
        ({"faults": [fault("x", "supported", goal="y")]}, "expected.faults[0].support", "contradicted"),
        ({"faults": ["c1"]}, "expected.faults[0]", "expected an object"),
        ({"wordings": [["c1", "goal"]]}, "expected.wordings[0]", "write [claim_id"),
    ],
)
def test_a_slip_in_the_labels_is_named(labelled, v2, expected, key, problem):
    result = evaluate([labelled(run={"expected": {"verdict": "supported"} | expected})], v2)
    [error] = result.errors
    assert (error["key"], result.samples) == (key, []) and problem in error["error"]


def test_scores_plans_and_their_faults(plans, v2):
    result = evaluate(plans, v2)
    assert [(one.id, one.fault_of, one.grades["c1"].outcome) for one in result.samples] == [
        ("good", None, "passed"),
        ("good-f1", "good", "proven"),
        ("good-f2", "good", "proven"),
        ("good-f3", "good", "open"),
        ("good-f4", "good", "missed"),
        ("bad", None, "wronged"),
        ("bad-f1", "bad", "missed"),
    ]
    [objection] = result.samples[1].grades["c1"].objections
    assert (objection.finding, objection.field, objection.about) == ("unsupported", "sets", "9")
    scores = result.overall
    assert (scores.plans, scores.faults, scores.labelled) == (2, 5, 0)
    assert fractions(scores, "plans_passed", "plans_rejected", "claims_passed") == [(1, 2), (0, 2), (1, 2)]
    assert fractions(scores, "claims_wronged", "fields_by_rules", "supported") == [(1, 2), (7, 8), (1, 2)]
    assert fractions(scores, "faults_missed", "faults_proven") == [(2, 5), (2, 5)]
    assert fractions(scores, "contradictions_found", "left_open") == [(0, 1), (1, 7)]
    assert fractions(scores, "supported_precision", "partial_precision") == [(1, 2), (1, 4)]
    assert scores.rates["bad_quotes"].count == 0


def test_groups_by_slice_language_tag_and_field(plans, v2):
    result = evaluate(plans, v2)
    assert {name: scores.faults for name, scores in result.by_slice.items()} == {
        "dose": 2,
        "faithful": 0,
        "harmless": 2,
        "vague": 1,
    }
    assert fractions(result.by_language["zh"], "faults_missed", "claims_wronged") == [(1, 1), (1, 1)]
    assert (result.by_tag["pdf"].plans, result.by_tag["handout"].plans) == (2, 1)
    assert fractions(result.by_field["sets"], "fields_by_rules", "claims_wronged") == [(1, 2), (1, 2)]


def test_a_note_is_an_objection_and_an_open_one_wrongs_nobody(plan, v2):
    [claim] = v2.check(plan()).claims
    planted = Fault(id="f", claim=plan()["claims"][0])

    def noted(code):
        return claim.model_copy(update={"notes": [Note(note=code, quotes=claim.fields[0].quotes)]})

    codes = ("warning_omitted", "warning_uncertain", "irrelevant_citation")
    faithful = [grade_faithful(noted(code)) for code in codes]
    assert [(grade.verdict, grade.outcome) for grade in faithful] == [
        ("degraded", "wronged"),
        ("uncertain", "open"),
        ("supported", "passed"),
    ]
    assert [grade_fault(planted, noted(code), claim).outcome for code in codes] == [
        "proven",
        "open",
        "missed",
    ]


def test_a_fault_under_a_refused_action_is_neither_missed_nor_proven(labelled, v2):
    run = labelled(fault("x", dosage={"sets": None}), title="Squat")
    assert fractions(evaluate([run], v2).overall, "faults_missed", "faults_proven") == [(0, 1), (0, 1)]


def test_a_judged_field_is_not_settled_by_rules(labelled, judge):
    result = evaluate([labelled(dosage={"duration": "30"})], Grounder(judge=judge("supported")))
    assert fractions(result.by_field["duration"], "fields_by_rules", "judge_rate") == [(0, 1), (1, 1)]


def test_a_quote_that_is_missing_or_shifted_is_bad(plan, v2):
    sample = evaluate([plan()], v2).samples[0]
    [claim] = sample.report.claims
    [field] = claim.fields
    quote = field.quotes[0]
    variants = [[quote], [], *([quote.model_copy(update=one)] for one in ({"start": 1}, {"part": "title"}))]
    claim.notes = []
    claim.fields = [field.model_copy(update={"quotes": quotes}) for quotes in variants]
    assert misquotes(sample.run, claim) == [False, True, True, True]


def test_single_claims_gain_refusals_and_precision(cases, plan, v2):
    undecided = plan(dosage={"duration": "30"}, run={"label": "supported", "tags": {"any": "thing"}})
    scores = evaluate([*cases, undecided], v2).overall
    assert fractions(scores, "false_reject", "wrongly_refused", "left_open") == [(2, 4), (1, 4), (1, 7)]
    assert fractions(scores, "supported_precision", "partial_precision") == [(2, 3), (1, 1)]


def test_the_command_reads_a_folder_and_writes_every_output(cli, plans):
    written(Path("plans/a.jsonl"), plans[0])
    written(Path("plans/more/b.json"), plans[1])
    Path("plans/README.md").write_text("Not a plan.")
    status, out, _ = cli("evaluate", "plans", "--csv", "out.csv", "--html", "out.html", "--limit", 3)
    assert status == 0 and "plans 2, faults 5" in out and "Plans by tag" in out
    assert re.search(r"faults missed +40.0% \(11–77\) +2/5", out)
    assert re.search(
        r"bad-f1 c1 +fault missed +dosage: .*\nbad c1 +faithful claim wronged +unsupported sets 5", out
    )
    rows = list(csv.DictReader(Path("out.csv").read_text("utf-8-sig").splitlines()))
    wanted = {
        "fault_of": "good",
        "tags": "handout; pdf",
        "outcome": "proven",
        "objections": "unsupported sets 9",
    }
    assert len(rows) == 7 and wanted.items() <= rows[1].items()
    assert '["against_label",["missed"]]' in Path("out.html").read_text("utf-8")
    assert re.search(r"漏检的错误 +40.0%", cli("evaluate", "plans", "--lang", "zh")[1])


def test_an_empty_folder_and_an_output_over_a_plan_are_refused(cli, plans):
    Path("plans").mkdir()
    status, _, err = cli("evaluate", "plans")
    assert status == 2 and "the folder has no file" in err
    before = written(Path("plans/a.jsonl"), *plans).read_bytes()
    assert cli("evaluate", "plans", "--csv", "plans/a.jsonl")[0] == 2
    assert Path("plans/a.jsonl").read_bytes() == before


def test_a_gate_holds_plans_to_their_figures(plans, v2):
    gate = {"min_plans": 2, "max_faults_missed": 0.3, "language": {"*": {"max_claims_wronged": 0}}}
    checks = load_gate(gate | {"tag": {"pdf": {"min_faults": 5}}}).check(evaluate(plans, v2)).checks
    assert [(check.scope, check.value, check.passed) for check in checks] == [
        ("overall", 2, True),
        ("overall", 0.4, False),
        ("language:en", 0, True),
        ("language:zh", 1, False),
        ("tag:pdf", 5, True),
    ]


def test_compare_shows_the_faults_that_one_checker_lets_through(plans, v1, v2):
    result = compare(plans[:1], v1, v2)
    assert [one.id for one in result.only_a_passes] == ["good-f1", "good-f2", "good-f3"]
    assert fractions(result.a.overall, "faults_missed") == [(4, 4)]


def test_a_review_sheet_leaves_out_planted_faults(cli, plans):
    assert cli("compare", written(Path("plans/a.jsonl"), *plans), "--review", "review.csv")[0] == 0
    rows = csv.DictReader(Path("review.csv").read_text("utf-8-sig").splitlines())
    assert [row["case"] for row in rows] == ["bad c1"]


def test_the_manuals_plan_passes_and_its_faults_are_proven(tmp_path, v2):
    [example] = re.findall(r"```yaml\n(.*?)```", (ROOT / "docs/evaluation.md").read_text("utf-8"), re.DOTALL)
    (tmp_path / "plan.yaml").write_text(example)
    assert fractions(evaluate(tmp_path, v2).overall, "plans_passed", "faults_proven") == [(1, 1), (2, 2)]


def test_reading_plans_stops_at_one_without_labels(plan, tmp_path):
    with pytest.raises(InputError, match=r"p\.json:1: expected\.verdict"):
        list(read_plans(written(tmp_path / "p.json", plan())))


def test_the_corpus_loads_and_exports_whole(tmp_path):
    corpus = list(read_plans(ROOT / "corpus/train"))
    assert len({plan.run.id for plan in corpus}) == len(corpus) >= 240
    script = [sys.executable, ROOT / "benchmarks/export_plans.py", ROOT / "corpus/train"]
    (tmp_path / "out.jsonl").write_bytes(subprocess.run(script, capture_output=True, check=True).stdout)
    for plan, exported in zip(corpus, read_plans(tmp_path / "out.jsonl"), strict=True):
        assert plan.faults and exported.faults == plan.faults
        assert (exported.run.claims, exported.run.evidence) == (plan.run.claims, plan.run.evidence)
        assert exported.run.metadata["lang"] == plan.run.metadata["lang"]
    assert load_gate(ROOT / "corpus/gate.toml").thresholds
