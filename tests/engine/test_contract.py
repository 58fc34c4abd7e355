from groundgraph.loaders.forms import load_run


def test_a_contract_case_gets_its_expected_report(grounder, contract_case):
    report, expected = grounder.check(contract_case), contract_case["expected"]
    claim = report.claims[0]
    if expected["support"] == "not_supported":
        assert "supported" not in (claim.support, report.verdict)
    else:
        assert claim.support == expected["support"]
    assert report.verdict == expected.get("verdict", report.verdict)
    assert set(expected.get("fields", {}).items()) <= {(one.field, one.support) for one in claim.fields}
    assert set(expected.get("reasons", ())) <= set(claim.reasons)
    assert set(expected.get("notes", ())) <= {note.note for note in claim.notes}
    assert claim.evidence_ids == expected.get("evidence_ids", claim.evidence_ids)


def test_a_decided_field_names_its_rule_and_quotes_what_it_cites(grounder, contract_case):
    run, report = load_run(contract_case), grounder.check(contract_case)
    texts = {item.evidence_id: item.parts() for item in run.evidence}
    rules = {name.partition("/")[2] for name in grounder.rulebook.rules}
    for claim, result in zip(run.claims, report.claims, strict=True):
        assert bool(result.fields) != bool(result.violations)
        for field in result.fields:
            assert field.rule in rules
            assert field.quotes or field.support in ("unsupported", "uncertain")
            for quote in field.quotes:
                assert quote.evidence_id in claim.evidence_ids
                assert texts[quote.evidence_id][quote.part or "text"][quote.start : quote.end] == quote.text
