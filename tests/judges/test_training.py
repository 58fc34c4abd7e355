"""The examples that training makes, and the agreement of its network with the one that users run."""

import json
import random
import re
from pathlib import Path

import numpy as np
import pytest

pytest.importorskip("onnxruntime", reason="needs the train extra")
pytest.importorskip("torch", reason="needs the train extra")

from groundgraph.cli import main
from groundgraph.reasoner.judges.local.adapted import AdaptedModel
from groundgraph.reasoner.judges.local.base_model import BaseModel
from groundgraph.reasoner.judges.local.reading import CONTRADICTED, SUPPORTED, UNSUPPORTED
from groundgraph.training import adapting
from groundgraph.training.adapting import Sample, adapt, read_all
from groundgraph.training.calibrating import FALSE_ACCEPTS, Row, fitted
from groundgraph.training.composing import composed_fields
from groundgraph.training.network import Network
from groundgraph.training.sources import read_material, split, training_examples
from groundgraph.training.varying import laid_out_anew

CORPUS = Path(__file__).parents[2] / "corpus/train"


@pytest.fixture(scope="module")
def plans():
    return read_material([CORPUS / "en-a-01.yaml"]).plans


@pytest.fixture(scope="module")
def examples(plans):
    return training_examples(plans[0], plans, 0)


def test_a_plans_faults_become_labelled_examples_that_point_at_the_wrong_words(examples):
    faults = {one.probe.claimed.text: one for one in examples if one.origin == "fault"}
    assert (faults["20"].probe.kind, faults["20"].label) == ("repetitions", UNSUPPORTED)
    assert faults["15 minutes"].label == CONTRADICTED
    [warning] = [one for one in faults.values() if one.probe.kind == "warning"]
    assert {"wound", "leak"} <= {warning.probe.claimed.text[start:end] for start, end in warning.wrong}


def test_no_made_example_refuses_what_the_plan_calls_faithful(plans):
    for plan in plans:
        made = training_examples(plan, plans, 1)
        right, wrong = (
            {
                one.probe.hypothesis
                for one in made
                if (one.label == SUPPORTED) == side
                and one.probe.kind != "warning"
                # These have other evidence than the plan's.
                and one.origin not in ("fault", "composed", "stance", "unsaid")
            }
            for side in (True, False)
        )
        assert wrong and not right & wrong


def test_a_users_cases_become_examples_and_a_passage_stays_on_one_side(tmp_path):
    path = tmp_path / "cases.jsonl"
    cases = [
        {
            "claims": [{"text": text, "citations": ["s1"]}],
            "label": label,
            "sources": [{"source_id": "s1", "evidence_text": f"Lane {lane} is open."}],
        }
        for lane in range(12)
        for text, label in (("It is open.", "supported"), ("It is shut.", "contradicted"))
    ]
    path.write_text("\n".join(map(json.dumps, cases)))
    material = read_material([path])
    assert [case.label for case in material.cases] == [SUPPORTED, CONTRADICTED] * 12
    trained, aside = ({case.probe.best[0].text for case in side.cases} for side in split(material))
    assert trained and aside and not trained & aside


def test_a_composed_handout_states_whatever_is_labelled_supported(plans):
    made = [one for seed, plan in enumerate(plans) for one in composed_fields(plan, random.Random(seed))]
    right = [one.probe for one in made if one.label == SUPPORTED]
    assert right and len(right) < len(made)
    assert all(probe.claimed.share(probe.held[-1]) > 0.85 for probe in right)


def test_a_new_layout_keeps_every_word_of_the_passages(plans):
    def words(plan):
        return [re.findall(r"\w+", item.text) for item in plan.run.evidence]

    anew = [laid_out_anew(plan, random.Random(seed)) for plan in plans for seed in range(4)]
    assert [words(plan) for plan in anew] == [words(plan) for plan in plans for _ in range(4)]
    assert any(plan.run.evidence != plans[at // 4].run.evidence for at, plan in enumerate(anew))


def test_the_adapter_learns_and_reads_alike_in_pytorch_and_in_onnx(examples, monkeypatch):
    base, chance = BaseModel(), random.Random(0)
    monkeypatch.setattr(adapting, "_PREMISES", (20, 20))
    monkeypatch.setattr(adapting, "_TOKENS_A_STEP", 1250)
    network, pairs = Network(base), [one for one in examples if one.origin == "wording"]
    few = [Sample.of(one, base, chance) for one in pairs[:2]]
    texts = [sample.text for sample in few]
    before = read_all(network, texts)
    for _ in range(3):
        assert [size for size, _ in adapt(network, [few], lambda: 0.3, chance)] == [2]
    after = read_all(network, texts)
    first, last = (
        sum(read.logs[one.label] for one, read in zip(few, part, strict=True)) for part in (before, after)
    )
    assert last > first / 4
    found = map(AdaptedModel(base, network.adapter()).read, texts)
    assert np.exp([one.logs for one in found]) == pytest.approx(np.exp([one.logs for one in after]), abs=0.2)


def test_a_threshold_lets_no_more_than_the_allowed_share_of_faults_pass():
    chance = random.Random(0)
    rows = [Row("field", {"x": chance.gauss(at % 2, 0.5)}, bool(at % 2), "fault", False) for at in range(400)]
    scale = fitted(rows)
    accepted = [row.passes for row in rows if scale.score(row.features) >= scale.accept]
    assert accepted.count(False) <= 200 * FALSE_ACCEPTS["field"] and accepted.count(True) > 80


def test_the_command_refuses_a_used_folder_and_too_few_plans(tmp_path, capsys):
    (tmp_path / "none.jsonl").write_text('{"response": "Yes.", "retrieved_contexts": ["No."]}')
    assert main(["train", str(CORPUS), "--out", str(tmp_path)]) == 2
    assert "name a new folder" in capsys.readouterr().err
    assert main(["train", str(tmp_path / "none.jsonl"), "--out", str(tmp_path / "out")]) == 2
    assert "too few labelled plans" in capsys.readouterr().err
