"""The examples that training makes, and the agreement of its network with the one that users run."""

import json
import random
from pathlib import Path

import numpy as np
import pytest

pytest.importorskip("onnxruntime", reason="needs the train extra")
pytest.importorskip("torch", reason="needs the train extra")

import torch

from groundgraph.cli import main
from groundgraph.reasoner.judges.local.adapted import AdaptedModel
from groundgraph.reasoner.judges.local.base_model import BaseModel
from groundgraph.reasoner.judges.local.encoder import Encoder
from groundgraph.reasoner.judges.local.reading import CONTRADICTED, SUPPORTED, UNSUPPORTED
from groundgraph.training.adapting import adapt
from groundgraph.training.calibrating import Row, fit_prior, with_thresholds
from groundgraph.training.network import Network
from groundgraph.training.sources import read_material, split, training_examples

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
                and one.probe.kind not in ("warning", "amount")
                and one.origin != "fault"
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


def test_the_adapter_learns_and_reads_alike_in_pytorch_and_in_onnx(examples):
    encoder = Encoder(BaseModel())
    network, few = Network(encoder), [one for one in examples if one.origin == "wording"][:4]
    met = list(adapt(network, encoder, [few] * 16, lambda: 0.3, random.Random(0)))
    first, last = (sum(reading[one.label] for one, reading in part) for part in (met[:4], met[-4:]))
    assert last > first + 1
    probes = [one.probe for one in few]
    with torch.no_grad():
        expected = network(encoder.batch(probes))[0].softmax(1).numpy()
    found = np.exp([one.adapted[:4] for one in AdaptedModel(encoder, network.adapter()).read(probes)])
    assert found == pytest.approx(expected, abs=0.2)


def test_a_threshold_lets_no_more_than_the_allowed_share_of_faults_pass():
    chance = random.Random(0)
    rows = [Row("field", {"x": chance.gauss(at % 2, 0.5)}, bool(at % 2), "fault", False) for at in range(400)]
    scale = with_thresholds(fit_prior(rows), rows)
    accepted = [row.passes for row in rows if scale.score(row.features) >= scale.accept]
    assert accepted.count(False) <= 8 and accepted.count(True) > 80


def test_the_command_refuses_a_used_folder_and_too_few_plans(tmp_path, capsys):
    (tmp_path / "none.jsonl").write_text('{"response": "Yes.", "retrieved_contexts": ["No."]}')
    assert main(["train", str(CORPUS), "--out", str(tmp_path)]) == 2
    assert "name a new folder" in capsys.readouterr().err
    assert main(["train", str(tmp_path / "none.jsonl"), "--out", str(tmp_path / "out")]) == 2
    assert "too few labelled plans" in capsys.readouterr().err
