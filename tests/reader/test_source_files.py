"""Exercises kept as source code."""

import pytest

SOURCE = "export const chinTuck = {\n  reps: 10,\n};\nconst wallAngel: Exercise = {\n  reps: 8,\n};"


@pytest.mark.parametrize(("title", "own", "other"), [("Chin tuck", 10, 8), ("Wall angel", 8, 10)])
def test_a_record_is_named_by_its_variable(grounder, make_run, outcomes, title, own, other):
    def outcome(repetitions):
        return outcomes(grounder.check(make_run(SOURCE, title, dosage={"repetitions": repetitions})))[1]

    assert outcome(own) == ("repetitions", "supported", "dose_supported", ["E1"])
    assert outcome(other) == ("repetitions", "unsupported", "dose_not_supported", [])
