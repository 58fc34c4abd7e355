"""Long texts are read to their end, with work that grows no faster than they do."""

import sys

import pytest

from groundgraph.errors import LimitError

FILLER = "and the breeze, " * 300
SQUAT = "Squat: 10 reps.\n"
# What comes first, and a piece that is repeated. Each {} is the piece's number.
GROWING = {
    "sentences": (SQUAT, "Keep your back flat for {} seconds. "),
    "clauses": (SQUAT, "then hold for {} seconds, "),
    "warnings": (SQUAT, "Stop if you feel pain for {} minutes.\n\n"),
    "sections": ("", "## Squat\nDo {} reps.\n## Plank\nHold for 20 seconds.\n"),
    "stages": (SQUAT, "Week {}: 3 sets of 12.\n"),
    "list items": ("Exercises:\n", "- Squats: {} reps\n- Lunges\n"),
    "table rows": ("| Exercise | Sets | Reps |\n|---|---|---|\n", "| Squat | 3 | {} |\n"),
    "records": ("", '{{"name": "squat", "reps": {}}},\n'),
    "markup": ("", "<p><b>Squat</b>:&nbsp;{} reps</p>"),
    "wrapped chinese": ("深蹲：每组10次。", "保持{}秒，出现头晕\n应立即停止。"),
}


@pytest.mark.parametrize(
    "text", [f"Avoid lunges {FILLER} try squats.", f"Squats {FILLER} are to be avoided."]
)
def test_no_piece_of_an_endless_sentence_recommends_an_exercise(outcome_of, text):
    assert outcome_of(text, "Squat", "action", "") == ("uncertain", "action_uncertain", ["E1"])


def test_an_endless_sentence_gives_no_dose(outcome_of):
    found = outcome_of(f"{SQUAT}Never {FILLER} do 9 sets.", "Squat", "sets", "9")
    assert found == ("uncertain", "dose_uncertain", ["E1"])


def test_the_end_of_an_endless_sentence_still_warns(report_on, make_run):
    report = report_on(make_run(f"{SQUAT}Enjoy the sun {FILLER} stop if you feel dizzy.", "Squat"))
    note = next(note for note in report.claims[0].notes if note.note == "warning_uncertain")
    assert report.verdict == "degraded"
    assert {(quote.evidence_id, "dizzy" in quote.text) for quote in note.quotes} >= {("E1", True)}


def test_an_endless_stop_condition_is_uncertain(outcome_of):
    found = outcome_of(f"{SQUAT}Stop if you feel pain.", "Squat", "stop_condition", f"pain {FILLER}")
    assert found[:2] == ("uncertain", "stop_condition_uncertain")


def test_repeats_do_not_crowd_out_a_later_warning(report_on, make_run, outcomes):
    text = SQUAT + "Stop if you feel pain.\n\n" * 50 + "Stop if you feel dizzy."
    report = report_on(make_run(text, "Squat", stop_conditions=["pain"]))
    quoted = {note.note: [quote.text for quote in note.quotes] for note in report.claims[0].notes}
    assert outcomes(report)[1:] == [("stop_condition", "supported", "stop_condition_supported", ["E1"])]
    assert quoted["warning_omitted"] == ["Stop if you feel dizzy"]


@pytest.mark.parametrize(
    ("texts", "problem"),
    [(["Squat."] * 101, "101 passages"), (["a " * 25_001], "50,002 characters")],
    ids=["passages", "characters"],
)
def test_too_many_comparisons_are_refused(grounder, make_run, texts, problem):
    run = make_run(texts, "Squat", evidence_ids=["E1"])
    with pytest.raises(LimitError, match=f"1,000 claims times {problem}"):
        grounder.check(run | {"claims": run["claims"] * 1000})


def work_of(grounder, run):
    """The calls that a check makes, and the facts that it gives to the rules."""
    calls, before = 0, sys.getprofile()

    def count(frame, event, arg):
        nonlocal calls
        calls += event in ("call", "c_call")

    sys.setprofile(count)
    try:
        report = grounder.check(run)
    finally:
        sys.setprofile(before)
    return calls, len(report._graphs.facts.read.splitlines())


@pytest.mark.parametrize("kind", GROWING)
def test_eight_times_the_text_takes_about_eight_times_the_work(grounder, make_run, kind):
    start, piece = GROWING[kind]
    claim = {"dosage": {"repetitions": 10}, "stop_conditions": ["pain"], "text": "Keep your back flat."}
    texts = (start + "".join(map(piece.format, range(1, count + 1))) for count in (2, 20, 160))
    # The first check pays for what is compiled on first use.
    _, short, long = (work_of(grounder, make_run(text, "Squat", **claim)) for text in texts)
    assert short[0] < long[0] <= 10 * short[0]
    assert long[1] <= 10 * short[1]
