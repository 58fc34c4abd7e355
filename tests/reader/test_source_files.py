"""Records in source files that have no key for a name."""

import pytest

SOURCES = {
    "variable": "export const chinTuck = {\n  reps: 10,\n};\nconst wallAngel: Exercise = {\n  reps: 8,\n};",
    "id": "- id: chin_tuck\n  default_reps: 10\n- id: wall_angel\n  default_reps: 8",
}


@pytest.mark.parametrize("name", SOURCES)
@pytest.mark.parametrize(("title", "own", "other"), [("Chin tuck", 10, 8), ("Wall angel", 8, 10)])
def test_a_record_is_named_by_its_variable_or_id(grounder, make_run, outcomes, name, title, own, other):
    def outcome(repetitions):
        run = make_run(SOURCES[name], title, dosage={"repetitions": repetitions})
        return outcomes(grounder.check(run))[1]

    assert outcome(own) == ("repetitions", "supported", "dose_supported", ["E1"])
    assert outcome(other) == ("repetitions", "unsupported", "dose_not_supported", [])
