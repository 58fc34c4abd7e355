"""What must hold however a plan and its evidence are worded."""

import opencc
import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from groundgraph.evaluation import bundled_cases

seeded = settings(max_examples=50, derandomize=True, database=None, deadline=None)
traditional = opencc.OpenCC("s2t").convert
FULL_WIDTH = {code: code + 0xFEE0 for code in map(ord, "0123456789%()~?!:;abcdefghijklmnopqrstuvwxyz")}
UNRELATED = {"evidence_id": "X", "text": "Parking costs 3 pounds for 30 minutes. 前台每天8点开门。"}

# field, evidence, claim
DOSES = [
    ("sets", "臀桥做{}-{}组。", "{}组"),
    ("sets", "Glute bridge: {} to {} sets.", "{}"),
    ("repetitions", "臀桥每组{}～{}次。", "{}次"),
    ("repetitions", "Glute bridge: repeat {}–{} times.", "{} reps"),
    ("duration", "臀桥保持{}到{}秒。", "{}秒"),
    ("duration", "Hold the glute bridge for {}-{} seconds.", "{} s"),
    ("rest", "臀桥，组间休息{}至{}秒。", "{}秒"),
    ("frequency", "Do the glute bridge {}-{} times a day.", "{}x/day"),
    ("intensity", "臀桥：负荷{}-{}公斤。", "{} kg"),
]
# triggers, ways to stop, ways to carry on
WARNINGS = [
    (
        ["头晕", "麻木", "刺痛", "胸闷", "恶心", "疼痛加重"],
        ["出现{}立即停止", "{}时暂停练习", "如有{}，应中止", "一旦{}就停下来"],
        ["出现{}继续练习", "{}时不必停止", "即使{}也要坚持", "{}不用管", "{}属正常现象", "{}时不要停"],
    ),
    (
        ["dizziness", "numbness", "sharp pain", "chest tightness", "nausea"],
        ["Stop if you feel {}", "Discontinue in case of {}", "If you notice {}, stop"],
        ["Continue if you feel {}", "Do not stop for {}", "Work through {}", "Ignore {}", "{} is normal"],
    ),
]


@seeded
@given(st.sampled_from(DOSES), st.data())
def test_a_number_is_supported_inside_its_range_only(grounder, make_run, outcomes, dose, data):
    field, evidence, claimed = dose
    most = 6 if field == "frequency" else 50
    low, high = sorted(data.draw(st.sets(st.integers(3, most), min_size=2, max_size=2)))

    def outcome(number):
        run = make_run(evidence.format(low, high), "臀桥", dosage={field: claimed.format(number)})
        name, support, _, quoted = outcomes(grounder.check(run))[1]
        return name, support, quoted

    assert outcome(data.draw(st.integers(low, high))) == (field, "supported", ["E1"])
    for outside in (low - 1, high + 1):
        assert outcome(outside) == (field, "unsupported", [])


@seeded
@given(st.sampled_from(WARNINGS), st.data())
def test_a_stop_flipped_to_carry_on_is_contradicted(grounder, make_run, outcomes, language, data):
    triggers, stops, carry_ons = language
    trigger, stated, stop, carry_on = (
        data.draw(st.sampled_from(options)) for options in (triggers, stops, stops, carry_ons)
    )
    passage = {"title": "Plank", "text": f"3 sets.\n{stated.format(trigger)}"}
    for wording, support in ((stop, "supported"), (carry_on, "contradicted")):
        report = grounder.check(make_run(passage, "Plank", stop_conditions=[wording.format(trigger)]))
        assert outcomes(report)[1:] == [("stop_condition", support, f"stop_condition_{support}", ["E1"])]


@pytest.fixture(scope="module")
def runs(checks, run_for):
    """Every third of this folder's checks, and the bundled set's exercises."""
    bundled = [record.payload for record in bundled_cases()]
    exercises = [
        run
        for run in bundled
        if run.get("evidence") and all(claim.get("title") for claim in run.get("claims", [{}]))
    ]
    return [run_for(one.passage, one.title, one.field, one.value) for one in checks[::3]] + exercises


@pytest.fixture(scope="module")
def verdicts(report_on, outcomes):
    """All that a report concludes."""

    def check(run):
        report = report_on(run)
        return report.verdict, [
            (claim.support, outcomes(report, index), [note.note for note in claim.notes])
            for index, claim in enumerate(report.claims)
        ]

    return check


def respelt(convert, side):
    def change(run):
        keys = ("title", "text", "goal", "dosage", "progression", "regression", "stop_conditions")
        items = [
            {key: spell(value) if key in keys else value for key, value in one.items()} for one in run[side]
        ]
        return run | {side: items}

    def spell(value):
        if isinstance(value, dict):
            return {key: spell(inner) for key, inner in value.items()}
        if isinstance(value, list):
            return list(map(spell, value))
        return convert(value) if isinstance(value, str) else value

    return change


def reordered(run):
    claims = [claim | {"evidence_ids": claim.get("evidence_ids", [])[::-1]} for claim in run["claims"]]
    return run | {"evidence": run["evidence"][::-1], "claims": claims}


CHANGES = {
    "reordering": reordered,
    "an unrelated passage": lambda run: run | {"evidence": [UNRELATED, *run["evidence"]]},
    "traditional evidence": respelt(traditional, "evidence"),
    "traditional claims": respelt(traditional, "claims"),
    "full-width evidence": respelt(lambda text: text.translate(FULL_WIDTH), "evidence"),
    "full-width claims": respelt(lambda text: text.translate(FULL_WIDTH), "claims"),
    "windows line ends": respelt(lambda text: text.replace("\n", "\r\n"), "evidence"),
}


@pytest.fixture(scope="module")
def originals(runs, verdicts):
    return [(run, verdicts(run)) for run in runs]


@pytest.mark.parametrize("change", CHANGES)
def test_a_change_of_form_changes_no_verdict(originals, verdicts, change):
    changed = [(new, before) for run, before in originals if (new := CHANGES[change](run)) != run]
    assert len(changed) > 10
    for run, before in changed:
        assert verdicts(run) == before, run
