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
    assert (quote.pattern, quote.detail) == ("stop", "text[11:49], pattern stop")
    assert (source.label, source.detail) == ("E1", "hip-guide, version 3")


def test_an_unsupported_dose_shows_what_the_evidence_gives(proof_of, run):
    sets = proof_of(run("heavy", claim={"dosage": {"sets": 9}})).steps[0].steps[1]
    assert sets.outcome == "unsupported"
    assert ("comparison", "9 claimed, 2–3 stated") in chain(sets)


def test_an_open_field_shows_what_the_evidence_says_and_why_it_is_in_doubt(proof_of, run):
    claim = {"dosage": {"sets": 4}, "stop_conditions": ["Stop if you feel wibbly"]}
    passage = {"text": "Do 2 sets. Do 4 sets zorbly. Stop if you feel pain."}
    _, sets, stop, *_ = proof_of(run("open", passage=passage, claim=claim)).steps[0].steps
    assert (sets.outcome, chain(sets)[1]) == ("uncertain", ("rule", "dose_is_in_doubt"))
    assert next(step for step in sets.walk() if step.quote).detail.endswith("in doubt: unread words")
    assert chain(stop.steps[-1])[:2] == [("instead", ""), ("quote", "Stop if you feel pain")]


def test_what_the_evidence_lacks_names_the_rule_that_found_so(proof_of, run):
    field = proof_of(run("lacking", claim={"progression": "Progress to one leg"})).steps[0].steps[2]
    assert (field.outcome, chain(field)[1:]) == ("unsupported", [("rule", "topic_is_never_raised")])


def test_a_judged_dose_shows_the_numbers_that_the_rules_compared(location, run, judge):
    grounder = Grounder(store=location, judge=judge)
    grounder.check(run("weighed", passage={"text": "Do 4 sets zorbly. A good exercise."}))
    sets = grounder.store.explain("weighed").steps[0].steps[1]
    assert (sets.outcome, sets.steps[0].kind) == ("unsupported", "judge")
    assert chain(sets.steps[1])[:2] == [("rule", "answer_is_weighed"), ("comparison", "2 claimed, 4 stated")]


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
