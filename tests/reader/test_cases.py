def test_a_field_gets_its_support_reason_and_evidence(outcome_of, reason_for, check):
    support, reason, quoted = outcome_of(check.passage, check.title, check.field, check.value)
    assert support == check.support or (check.may_stay_open and support == "uncertain")
    assert reason == reason_for(check.field, support)
    if support != "uncertain":
        assert quoted == ([] if support == "unsupported" else ["E1"])
