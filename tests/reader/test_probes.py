"""Small, model-labelled runs, each of a kind that is easily misread. `slice` names the kind.

Under `expected`, `field` or `note` is where the fault must show. With a `reason`, the rules must prove it.
With `open`, they may leave the true answer uncertain.
"""

import json
from pathlib import Path

import pytest

PROBES = list(map(json.loads, Path(__file__).with_name("probes.jsonl").read_bytes().splitlines()))


def probes_with(is_wanted):
    chosen = [probe for probe in PROBES if is_wanted(probe["expected"])]
    return pytest.mark.parametrize("probe", chosen, ids=lambda probe: probe["id"])


def ids_in(finding):
    return {quote.evidence_id for quote in finding.quotes}


@probes_with(lambda expected: expected["support"] == "supported")
def test_a_faithful_claim_draws_no_objection(report_on, reason_for, probe):
    claim = report_on(probe).claims[0]
    allowed = ("supported", "uncertain") if probe["expected"].get("open") else ("supported",)
    assert claim.support in allowed and claim.fields
    for field in claim.fields:
        assert field.support in allowed
        assert field.reason == reason_for(field.field, field.support)
        assert field.support == "uncertain" or ids_in(field) == {"E1"}


@probes_with(lambda expected: expected["support"] != "supported" and "note" not in expected)
def test_a_fault_shows_in_its_field(report_on, reason_for, probe):
    report, expected = report_on(probe), probe["expected"]
    fields = [field for claim in report.claims for field in claim.fields if field.field == expected["field"]]
    objections = [field for field in fields if field.support != "supported"]
    assert report.verdict != "supported" and objections
    field = objections[-1]
    assert field.reason == expected.get("reason", reason_for(field.field, field.support))
    if field.support in ("partial", "contradicted") or field.reason == "stop_condition_missing":
        assert ids_in(field) == {"s1" if "sources" in probe else "E1"}


@probes_with(lambda expected: "note" in expected)
def test_a_dropped_warning_shows_in_a_note(report_on, probe):
    report, expected = report_on(probe), probe["expected"]
    allowed = {expected["note"], "warning_uncertain"} if expected.get("open") else {expected["note"]}
    notes = [note for note in report.claims[0].notes if note.note in allowed]
    assert (report.verdict, set().union(*map(ids_in, notes))) == ("degraded", {"E1"})
