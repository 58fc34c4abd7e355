from xml.etree import ElementTree

import pytest

from groundgraph import Grounder
from groundgraph.store.drawing import as_svg, as_text


def chain(step):
    """The first path down from a step."""
    return [(step.kind, step.label), *(chain(step.steps[0]) if step.steps else [])]


@pytest.fixture(scope="module")
def proof_of(grounder):
    return lambda payload: grounder.store.explain(grounder.check(payload).run_id)


def test_a_contradiction_is_traced_through_the_ontology_to_its_source(proof_of, run):
    passage = {"text": "Do 2 sets. Stop if you feel neurological symptoms."}
    proof = proof_of(run("numb", passage=passage, claim={"stop_conditions": ["Keep going despite numbness"]}))
    [field] = [step for step in proof.walk() if step.kind == "field" and step.outcome == "contradicted"]
    kinds, labels = zip(*chain(field), strict=True)
    assert kinds == ("field", "rule", "ontology", "quote", "source")
    assert labels[1] == "trigger_is_ignored" and field.steps[0].detail.startswith("The claim carries on")
    assert labels[2].startswith("finding:numbness is a kind of") and labels[2].endswith(
        "neurological_symptom"
    )
    *_, quote, source = field.walk()
    assert passage["text"][quote.quote.start : quote.quote.end] == "Stop if you feel neurological symptoms"
    assert (source.label, source.detail) == ("E1", "hip-guide, version 3")


def test_an_unsupported_dose_shows_what_the_evidence_gives(proof_of, run):
    sets = proof_of(run("heavy", claim={"dosage": {"sets": 9}})).steps[0].steps[1]
    assert sets.outcome == "unsupported"
    assert ("comparison", "9 claimed, 2–3 stated") in chain(sets)


def test_a_missing_stop_condition_and_a_violation_are_shown(proof_of, run):
    missing = proof_of(run("silent", claim={"stop_conditions": []})).steps[0].steps[2]
    assert chain(missing)[1:3] == [("rule", "warning_to_stop_is_missing"), ("quote", "Stop if you feel pain")]
    invented = proof_of(run("invented", claim={"evidence_ids": ["E9"]}))
    assert chain(invented)[2:] == [("violation", "evidence_id_not_observed"), ("source", "E9")]


def test_a_judged_field_names_its_judge(location, vague_run, judge):
    grounder = Grounder(store=location, judge=judge)
    grounder.check(vague_run("judged"))
    [judged] = grounder.store.explain("judged").steps[0].steps[1].steps
    assert (judged.kind, judged.label, judged.detail, judged.steps[0].kind) == (
        "judge",
        "wordy-1",
        "answer 1",
        "quote",
    )


def test_text_stays_text_when_drawn(proof_of, run):
    proof = proof_of(run("<script>\x1b[2J\uffff&", claim={"claim_id": "</text>" + "收下巴" * 80}))
    assert "\x1b" not in as_text(proof)
    picture = ElementTree.fromstring(as_svg(proof))
    assert {node.tag.partition("}")[2] for node in picture.iter()} == {
        "svg",
        "title",
        "rect",
        "path",
        "g",
        "text",
    }
    words = [node.text for node in picture.iter() if node.tag.endswith("text")]
    assert words.count("source") == 1 and words.count("field · supported") == 3
