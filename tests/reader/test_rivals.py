"""Where a passage gives several doses, the claim's own title and text say whose it takes."""

import pytest

TABLE = "| Exercise | Ages 8-10 | Ages 11-14 |\n|---|---|---|\n| Squat | 8 reps | 15 reps |"
# The passage, the claim's title and text, the repetitions for that group, and those for the other.
CASES = [
    ("Squat\nYounger adults do 15 reps. Older adults do 8 reps.", "Squat", "For older adults.", 8, 15),
    (
        "Squat\nAdults under 70 do 15 reps; those aged 70 and over do 8 reps.",
        "Squat",
        "For ages 70 and over.",
        8,
        15,
    ),
    (
        "Squat\nAfter keyhole surgery do 15 reps. After open surgery do 8 reps.",
        "Squat",
        "After open surgery.",
        8,
        15,
    ),
    (TABLE, "Squat (ages 8-10)", None, 8, 15),
    (TABLE, "Squat (ages 11-14)", None, 15, 8),
    ("深蹲：成人每组15次，儿童每组8次。", "深蹲", "儿童适用。", 8, 15),
]


def repetitions(report):
    field = next(one for one in report.claims[0].fields if one.field == "repetitions")
    return field.reason, [quote.evidence_id for quote in field.quotes or field.instead][:1]


@pytest.mark.parametrize(("passage", "title", "text", "own", "other"), CASES)
def test_a_claim_gets_the_dose_of_the_group_that_it_names(
    report_on, make_run, passage, title, text, own, other
):
    found = [
        repetitions(report_on(make_run(passage, title, text=text, dosage={"repetitions": count})))
        for count in (own, other)
    ]
    assert found == [("dose_supported", ["E1"]), ("dose_not_supported", ["E1"])]


def test_instructions_that_name_no_group_keep_the_first_stage(report_on, make_run):
    passage = "Squat\nBeginners: 8 reps.\nAdvanced: 15 reps."
    run = make_run(passage, "Squat", text="Keep your back flat.", dosage={"repetitions": 8})
    assert repetitions(report_on(run)) == ("dose_supported", ["E1"])


def test_a_warning_that_may_be_dropped_quotes_the_words_that_the_claim_lacks(report_on, make_run):
    passage = "Squat: 8 reps.\nShould your calf turn zorby, ring the ward."
    run = make_run(passage, "Squat", stop_conditions=["A swollen calf"])
    note = next(one for one in report_on(run).claims[0].notes if one.note == "warning_uncertain")
    assert any(quote.text.endswith("zorby") and "calf" not in quote.text for quote in note.quotes)


def test_a_like_name_in_another_passage_lends_no_dose(report_on, make_run):
    passages = ["## Seated calf raise\nDo 3 sets.", "## Calf raise with a zorb\nDo 10 reps."]
    run = make_run(passages, "Seated calf raise", dosage={"repetitions": 10})
    assert repetitions(report_on(run))[0] != "dose_supported"
