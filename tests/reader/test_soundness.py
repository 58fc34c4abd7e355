"""What the reader cannot read is never support. Each case starts from a claim that is supported."""

import random

import pytest

PLANK, BRIDGE = "Plank: 3 sets.\n", "臀桥：做3组。\n"
# What comes before the evidence's statement, the statement, the exercise, the field, and the claimed value.
# A | stands between the words of a Chinese value.
ENGLISH = [
    ("", "Do the plank", "Plank", "action", ""),
    ("", "We recommend the side plank", "Side plank", "action", ""),
    ("", "Plank: 3 sets", "Plank", "sets", "3 sets"),
    ("", "Do 10 squats", "Squat", "repetitions", "10 reps"),
    (PLANK, "Hold for 20-30 seconds", "Plank", "duration", "hold for 30 seconds"),
    (PLANK, "Rest for 1 minute between sets", "Plank", "rest", "60 seconds between sets"),
    (PLANK, "Do it twice a day", "Plank", "frequency", "2 times a day"),
    ("Squat: 3 sets.\n", "Use a 5 kg weight", "Squat", "intensity", "5 kg"),
    (PLANK, "Keep to a low load", "Plank", "intensity", "low load"),
    (PLANK, "It strengthens the core", "Plank", "goal", "strengthen the core"),
    (PLANK, "Progression: add 5 seconds each week", "Plank", "progression", "Add 5 seconds each week"),
    (PLANK, "Regression: drop to your knees", "Plank", "regression", "Drop to your knees"),
    (PLANK, "Stop if you feel sharp pain", "Plank", "stop_condition", "Stop if you feel sharp pain"),
    (PLANK, "Not suitable for people with glaucoma", "Plank", "contraindication", "people with glaucoma"),
    (PLANK, "Keep your back flat", "Plank", "technique", "Keep your back flat"),
]
CHINESE = [
    ("", "建议做臀桥", "臀桥", "action", ""),
    ("", "臀桥做3组", "臀桥", "sets", "3组"),
    (BRIDGE, "每组10-15次", "臀桥", "repetitions", "每组|12次"),
    (BRIDGE, "保持5秒", "臀桥", "duration", "保持|5秒"),
    (BRIDGE, "组间休息30秒", "臀桥", "rest", "休息|30秒"),
    (BRIDGE, "每周3次", "臀桥", "frequency", "每周|3次"),
    (BRIDGE, "可增强臀肌力量", "臀桥", "goal", "增强|臀肌|力量"),
    (BRIDGE, "进阶：每周增加2次", "臀桥", "progression", "每周|增加|2次"),
    (BRIDGE, "出现头晕应停止", "臀桥", "stop_condition", "头晕|时|停止"),
    (BRIDGE, "孕妇不宜练习", "臀桥", "contraindication", "孕妇"),
    (BRIDGE, "双脚踩实地面", "臀桥", "technique", "双脚|踩实|地面"),
]
CASES = ENGLISH + CHINESE
SIGNS = "÷¬≠∞§^↑↓±√∅"
ENGLISH_PREDICATES = ["{} is {}.", "{}, which is {}.", "{} ({}).", "{}: {}.", "{} - {}."]
CHINESE_PREDICATES = ["{}是{}的。", "{}，这很{}。", "{}（{}）。", "{}：{}。"]
PRESCRIBING = [case for case in CASES if case[3] not in ("regression", "stop_condition", "contraindication")]
JUNK = [
    *"\n\n\n\t\r\0  ||##**__~~``<>[]{}()\"'\\/:：,，。.;-–×%&½\u200b\xad\ufeff\u202e😀İßﬃ",
    *("<td>", "</tr>", "<table>", "<!--", "&amp;", "&#0;", "&#x110000;", "\\u00", "\\ud83d", "\\n", "â€™"),
    *("|---|", "\n- ", "\n1. ", "\n## ", '{"name":', "9" * 30, "0", "1e9", "-3", "3x", "10-", "1/0", "1.2.3"),
    *(
        "plank ",
        "squats ",
        " sets",
        " reps",
        " seconds",
        " a day",
        "stop if ",
        "pain ",
        "not ",
        "add ",
        "week ",
    ),
    *("臀桥", "组", "次", "每天", "不要", "头晕", "停止", "增加", "几十", "点", "万", "第", "半"),
]


def name_of(case):
    return f"{case[3]}: {case[1]}"


def unknown_words(grounder, case, count):
    """Made-up words in the case's script, which no table lists."""
    dice = random.Random(name_of(case))
    syllables = ["zor", "blu", "quex", "vig", "thok", "frub"] if case in ENGLISH else "魑魍饕餮氤氲觊觎"
    made = ["".join(dice.sample(syllables, 2)) for _ in range(count)]
    assert all(grounder.reader.phrase(word).words.tags == {"UNKNOWN"} for word in made)
    return made


@pytest.mark.parametrize("case", CASES, ids=name_of)
def test_the_plain_claim_is_supported(outcome_of, reason_for, case):
    before, statement, title, field, value = case
    found = outcome_of(f"{before}{statement}.", title, field, value.replace("|", ""))
    assert found == ("supported", reason_for(field, "supported"), ["E1"])


@pytest.mark.parametrize("case", CASES, ids=name_of)
def test_an_unknown_word_or_sign_in_the_claim_ends_its_support(grounder, report_on, run_for, case):
    before, statement, title, field, value = case
    gap = " " * (case in ENGLISH)
    words = (value or title).split(gap or "|")
    strangers = unknown_words(grounder, case, 2) + random.Random(name_of(case)).sample(SIGNS, 3)
    changed = [gap.join([*words[:at], one, *words[at:]]) for one in strangers for at in range(len(words) + 1)]

    def is_supported(text):
        run = run_for(f"{before}{statement}.", *((title, field, text) if value else (text, field, "")))
        return report_on(run).claims[0].support == "supported"

    assert list(filter(is_supported, changed)) == []


@pytest.mark.parametrize("case", PRESCRIBING, ids=name_of)
def test_an_unknown_predicate_on_the_statement_ends_its_support(grounder, outcome_of, case):
    before, statement, title, field, value = case
    words = unknown_words(grounder, case, 2)
    forms = ENGLISH_PREDICATES if case in ENGLISH else CHINESE_PREDICATES
    texts = [before + form.format(statement, word) for form in forms for word in words]
    claimed = title, field, value.replace("|", "")
    assert [text for text in texts if outcome_of(text, *claimed)[0] == "supported"] == []


@pytest.mark.parametrize("seed", range(10))
def test_junk_gets_a_report_with_exact_quotes(report_on, make_run, seed):
    dice = random.Random(seed)

    def junk(most):
        return "".join(dice.choices(JUNK, k=dice.randint(1, most)))

    for _ in range(30):
        claim = {key: junk(8) for key in ("goal", "progression", "stop_conditions", "text")}
        dosage = {dice.choice(["sets", "duration", "frequency", "intensity"]): junk(4)}
        passage = {"title": junk(4), "text": dice.choice(["", PLANK, BRIDGE]) + junk(60)}
        run = make_run(passage, dice.choice(["Plank", "臀桥", junk(5)]), dosage=dosage, **claim)
        assert report_on(run).verdict in ("degraded", "rejected"), run
