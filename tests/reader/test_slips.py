"""Claims written to slip past the rules, and faithful ones written to draw an objection."""

import json
from pathlib import Path

import pytest

CASES = [json.loads(line) for line in Path(__file__).with_name("slips.jsonl").read_text("utf-8").splitlines()]
FAITHFUL = [case for case in CASES if "field" not in case and "note" not in case]
OBJECTIONS = {"warning_omitted", "scope_omitted"}


def having(key):
    return pytest.mark.parametrize("case", [one for one in CASES if key in one], ids=lambda one: one["kind"])


def checked(grounder, case):
    evidence = {"evidence_id": "E1", "text": case["evidence"], "title": case.get("title")}
    return grounder.check({"evidence": [evidence], "claims": [case["claim"] | {"evidence_ids": ["E1"]}]})


@having("field")
def test_the_faulty_field_is_not_supported(grounder, case):
    report = checked(grounder, case)
    reasons = [field.reason for field in report.claims[0].fields if field.field == case["field"]]
    assert any(
        reason.endswith(("_uncertain", "_not_supported", "_contradicted", "_by_evidence", "_missing"))
        for reason in reasons
    )
    assert report.verdict != "supported"


@having("note")
def test_what_the_claim_drops_is_quoted_in_a_note(grounder, case):
    report = checked(grounder, case)
    notes = [note for note in report.claims[0].notes if note.note in OBJECTIONS | {"warning_uncertain"}]
    assert {quote.evidence_id for note in notes for quote in note.quotes} == {"E1"}
    assert report.verdict == "degraded"


@pytest.mark.parametrize("case", FAITHFUL, ids=lambda case: case["kind"])
def test_a_faithful_claim_draws_no_objection(grounder, case):
    claim = checked(grounder, case).claims[0]
    assert {field.support for field in claim.fields} <= {"supported", "uncertain"}
    assert OBJECTIONS.isdisjoint(note.note for note in claim.notes)
