import pytest

from groundgraph import Grounder, InputError
from groundgraph.loaders.frames import passages

PASSAGE = {"title": "Squat", "text": "Do 10 reps. Stop if you feel dizzy. " + "Stand tall. " * 500}
RUN = {
    "evidence": [PASSAGE | {"evidence_id": "E7"}],
    "claims": [{"title": "Squat", "dosage": {"repetitions": 30}, "evidence_ids": ["E7"]}],
}


def test_a_preloaded_passage_is_not_read_again_and_gives_the_same_report(grounder, monkeypatch):
    expected = grounder.check(RUN)
    ready = Grounder(ontology=grounder.ontology)
    ready.preload([PASSAGE])
    monkeypatch.setattr(passages, "Passage", None)
    report = ready.check(RUN)
    field = report.claims[0].fields[1]
    assert (field.field, field.reason, field.instead[0].evidence_id) == (
        "repetitions",
        "dose_not_supported",
        "E7",
    )
    assert report.model_dump() == expected.model_dump()


def test_a_passage_without_text_is_refused(grounder):
    with pytest.raises(InputError, match="text"):
        grounder.preload([{"source_id": "guide"}])
