import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from groundgraph.errors import InputError
from groundgraph.loaders.forms import load_run


def cited(answer, ids=("s1", "s2", "s3")):
    run = load_run({"answer": answer, "sources": [{"source_id": name, "evidence_text": "x"} for name in ids]})
    return [(claim.text, claim.evidence_ids) for claim in run.claims]


@pytest.mark.parametrize(
    ("marker", "ids"),
    [
        ("[1]", ["s1"]),
        ("[s2]", ["s2"]),
        ("[S2]", ["s2"]),
        ("【2】", ["s2"]),
        ("［３］", ["s3"]),
        ("[1][3]", ["s1", "s3"]),
        ("[1, s3]", ["s1", "s3"]),
        ("[1-3]", ["s1", "s2", "s3"]),
        ("[^2]", ["s2"]),
        ("[Source 2]", ["s2"]),
        ("[[2]](https://example.org/a)", ["s2"]),
        ("[ID:0]", ["s1"]),
        ("[ID: s2]", ["s2"]),
        ("##2$$", ["s3"]),
        ("【4:1†source】", ["s2"]),
        ("【1†L4-L9】", ["s1"]),
        ("(Source 1)", ["s1"]),
        ("(Sources 1 and 3)", ["s1", "s3"]),
        ("（来源：2）", ["s2"]),
        ("<sup>1</sup>", ["s1"]),
        ("<sup>[1][2]</sup>", ["s1", "s2"]),
        ("[1, p. 4]", ["s1"]),
        ("[2, pp. 4-6; 3]", ["s2", "s3"]),
        ("[1，第4页]", ["s1"]),
        ("[ID:3]", ["ID:3"]),
        ("##7$$", ["ID:7"]),
        ("【4:9†source】", ["4:9†source"]),
        ("(Source 9)", ["9"]),
        ("<sup>9</sup>", ["9"]),
        ("[9, p. 4]", ["9"]),
        ("[9]", ["9"]),
        ("[s9]", ["s9"]),
    ],
)
def test_markers_before_and_after_the_full_stop(marker, ids):
    for answer in (
        f"Owls hunt {marker}. Bats fly.",
        f"Owls hunt.{marker} Bats fly.",
        f"Owls hunt. {marker}\nBats fly.",
    ):
        assert cited(answer) == [("Owls hunt.", ids), ("Bats fly.", [])]


def test_a_marker_that_opens_a_line_belongs_to_that_line():
    assert cited("Owls hunt.\n[2] Bats fly.") == [("Owls hunt.", []), ("Bats fly.", ["s2"])]


@pytest.mark.parametrize(
    ("ids", "second"), [(("s2", "s1"), "s2"), (("E31", "E47"), "E47"), (("7", "2"), "2"), (("7", "8"), "2")]
)
def test_a_bare_number_is_an_id_if_the_ids_are_numbered_and_else_a_position(ids, second):
    assert cited("Owls hunt [2].", ids) == [("Owls hunt.", [second])]


def test_other_brackets_are_prose():
    sentence = "In [2019] B12 [sic] lay in [0, 1] and [B12]"
    assert cited(f"{sentence} [1].") == [(f"{sentence}.", ["s1"])]


@pytest.mark.parametrize(
    "sentence",
    [
        "Read rows[3] first",
        "Read rows[3]",
        "Read m[1][2]",
        "Read `first[2]`",
        "Pain lies in the interval [1, 3]",
        "Scores lie in [1, 5]",
        "评分取 [1, 3] 区间",
        "It covers 2 m<sup>2</sup> or 10<sup>3</sup> cm<sup>2</sup>",
        "The root (S1) is sore (Figure 2)",
    ],
)
def test_code_intervals_and_powers_are_prose(sentence):
    assert cited(f"{sentence} [1].") == [(f"{sentence}.", ["s1"])]


def test_a_marker_may_touch_its_word():
    assert cited("Owls[1] hunt[2]. Bats fly[9].") == [("Owls hunt.", ["s1", "s2"]), ("Bats fly.", ["9"])]


@pytest.mark.parametrize(
    "greeting", ["Good question!", "Thanks, I hope this helps.", "您好，希望对您有帮助！"]
)
def test_a_greeting_needs_no_source(greeting):
    run = load_run({"answer": f"{greeting} Owls hunt [1].", "sources": ["a"]})
    assert ([claim.text for claim in run.claims], run.unchecked) == (["Owls hunt."], [greeting])


@pytest.mark.parametrize("sentence", ["Sure!", "Good question, take five.", "Note: take five."])
def test_what_may_be_advice_is_no_greeting(sentence):
    assert cited(sentence) == [(sentence, ["s1", "s2", "s3"])]


def test_a_tables_header_heads_its_rows():
    answer = "| Exercise | Sets |\n|---|---|\n| Plank | 3. Go slowly [1] |\n| Squat | 2 [1] |\n\nRest [1]."
    claims = load_run({"answer": answer, "sources": ["a"]}).claims
    header = "| Exercise | Sets |"
    assert [claim.heading for claim in claims] == [header, f"{header}\nPlank", header, None]


def record(answer, contexts, ids):
    run = load_run({"response": answer, "retrieved_contexts": contexts, "retrieved_context_ids": ids})
    return {item.evidence_id: item.text for item in run.evidence}, run.claims[0].evidence_ids


@pytest.mark.parametrize(
    ("marker", "ids", "named"),
    [
        ("[2]", [101, 205], ["205"]),
        ("[205]", [101, 205], ["205"]),
        ("[1][2]", [2, 57], ["2", "57"]),
        ("[3]", [101, 205], ["3"]),
        ("[2]", ["guide", "guide"], ["guide#2"]),
        ("[guide]", ["guide", "guide"], ["guide", "guide#2"]),
    ],
)
def test_a_number_in_a_ragas_record_is_an_id_or_else_a_position(marker, ids, named):
    assert record(f"Owls hunt {marker}.", ["a", "b"], ids)[1] == named


def test_a_repeated_context_keeps_its_place_and_a_repeated_id_its_text():
    assert record("Owls hunt [3].", ["a", "a", "b"], [7, 7, 7]) == ({"7": "a", "7#2": "b"}, ["7#2"])


@pytest.mark.parametrize("table", ["| a | b |\n|---|---|\n| 1 | 2 |", "Doses:\n|a|b|\n|-|-|\n|1|2|\nEnd."])
def test_deepevals_joined_contexts_are_parted_but_not_a_table(table):
    contexts = ["Owls hunt.", table, "Bats fly."]
    run = load_run({"actual_output": "Hm.", "retrieval_context": "|".join(contexts), "context": "x|y"})
    assert [item.text for item in run.evidence] == contexts


def test_spans_point_into_the_answer():
    answer = "猫头鹰夜间捕食【1】。\n- 蝙蝠会飞。"
    run = load_run({"answer": answer, "sources": ["a"]})
    assert [answer[slice(*claim.span)] for claim in run.claims] == ["猫头鹰夜间捕食【1】。", "蝙蝠会飞。"]


@pytest.mark.parametrize(
    "keys",
    [("user_input", "response", "retrieved_contexts"), ("input", "actual_output", "retrieval_context")],
)
def test_ragas_and_deepeval_records_draw_on_every_context(keys):
    run = load_run(dict(zip(keys, ("Who hunts?", "Owls hunt.", ["a", "", "c"]), strict=True)))
    assert run.question == "Who hunts?"
    assert [(item.evidence_id, item.text) for item in run.evidence] == [
        ("s1", "a"),
        ("s2", None),
        ("s3", "c"),
    ]
    assert [(claim.evidence_ids, claim.cites_pool) for claim in run.claims] == [(["s1", "s2", "s3"], True)]


def test_ragas_ids_name_the_contexts_and_the_relevant_sources():
    record = {"response": "Owls hunt.", "retrieved_contexts": ["a"], "retrieved_context_ids": [7]}
    run = load_run({**record, "reference_context_ids": [7, 9]})
    assert (run.evidence[0].evidence_id, run.relevant_source_ids) == ("7", ["7", "9"])


@pytest.mark.parametrize(
    "refusal",
    [
        "I'm sorry, but I don't know.",
        "The context does not contain that.",
        "抱歉，根据现有资料，我无法回答。",
    ],
)
def test_a_refusal_is_no_claim(refusal):
    run = load_run({"answer": refusal, "sources": ["a"]})
    assert (run.claims, run.unchecked) == ([], [refusal])


@pytest.mark.parametrize(
    "sentence",
    [
        "I don't know the dose, but take five.",
        "I don't know why so take five",
        "我不知道剂量，每天吃五片。",
        "Based on this take five, I don't know more.",
    ],
)
def test_advice_beside_a_refusal_is_a_claim(sentence):
    assert cited(sentence) == [(sentence, ["s1", "s2", "s3"])]


def test_a_list_of_sources_may_only_name_them():
    answer = "## Answer\nOwls hunt [1].\n\nSources:\n"
    answer += "[1] A field guide, https://example.org/a\n[1] Take five\n[2] Bats"
    run = load_run({"answer": answer, "sources": [{"title": "A Field Guide", "text": "a"}]})
    assert [claim.text for claim in run.claims] == ["Owls hunt.", "Take five", "Bats"]
    assert run.unchecked == ["Answer", "Sources:", "A field guide, https://example.org/a"]


@pytest.mark.parametrize(
    ("answer", "expected"),
    [
        ("# Core\n## Plank\nHold.\n## Squat\nSit.", [("Core\nPlank", "Hold."), ("Core\nSquat", "Sit.")]),
        ("Plank\n=====\nHold.", [("Plank", "Hold.")]),
        ("**Plank**\nHold.\n\n**Squat**\nSit.", [("Plank", "Hold."), ("Squat", "Sit.")]),
        (
            "**Plank**\nLie.\n**Dosage**\nHold.\n**Summary**\nRest.",
            [("Plank", "Lie."), ("Plank", "Hold."), (None, "Rest.")],
        ),
        ("**Core**\n**Plank**\nHold.", [("Core\nPlank", "Hold.")]),
        ("Avoid:\n- Squats\n- Lunges\n\nWalk.", [("Avoid", "Squats"), ("Avoid", "Lunges"), (None, "Walk.")]),
        ("侧桥：\r\n保持20秒。\r\n\r\n做3组。", [("侧桥", "保持20秒。"), ("侧桥", "做3组。")]),
        (
            "1. Plank\n   - Hold\n2. Squat\n   - Sit\n\nRest.",
            [("Plank", "Hold"), ("Squat", "Sit"), (None, "Rest.")],
        ),
        ("1. **Plank**\n- Hold\n2. **Squat**\n- Sit", [("Plank", "Hold"), ("Squat", "Sit")]),
        ("- **Plank:** Lie. Hold.\n- Sit.", [(None, "**Plank:** Lie."), ("Plank", "Hold."), (None, "Sit.")]),
        ("一、侧桥\n每天3组\n二、臀桥\n每天5组", [("侧桥", "每天3组"), ("臀桥", "每天5组")]),
        (
            "Plank: lie.\n- Sets: 3\n- Hold\n\nRest.",
            [(None, "Plank: lie."), ("Plank", "Sets: 3"), ("Plank", "Hold"), (None, "Rest.")],
        ),
        ("Plank\nHold.", [("Plank", "Hold.")]),
        ("## Take 800 mg\n## Plank\nHold.", [(None, "Take 800 mg"), ("Plank", "Hold.")]),
        ("## Take 800 mg\nI don't know.", [(None, "Take 800 mg")]),
        ("- **Squats**\n- **Lunges**", [(None, "**Squats**"), (None, "**Lunges**")]),
        ("## 总结\n多走路。", [(None, "多走路。")]),
    ],
)
def test_a_sentence_carries_its_headings_and_a_heading_over_nothing_is_a_claim(answer, expected):
    run = load_run({"answer": answer, "sources": ["a"]})
    assert [(claim.heading, claim.text) for claim in run.claims] == expected


def test_a_marker_on_a_heading_covers_what_is_under_it():
    assert cited("Try these [9]:\n- Plank [1]\n- Squat") == [("Plank", ["s1", "9"]), ("Squat", ["9"])]


@pytest.mark.parametrize("closing", ["Sources: [1], [2]", "[^1]: https://example.org"])
def test_a_closing_line_of_real_sources_is_no_claim(closing):
    assert cited(f"Owls hunt [1].\n\n{closing}") == [("Owls hunt.", ["s1"])]
    assert cited(f"Owls hunt [1].\n\n{closing.replace('1', '9')}")[1][1][0] == "9"


def test_a_very_long_lead_in_stays_a_claim():
    lead_in, item = load_run({"answer": "owl " * 200 + "avoid:\n- Squats", "sources": ["a"]}).claims
    assert (len(lead_in.text), len(item.heading), item.heading[-5:]) == (806, 500, "avoid")


def test_given_claims_win_over_the_answer():
    run = load_run({"answer": "One. Two.", "claims": [{"text": "Owls hunt."}], "sources": []})
    assert [claim.text for claim in run.claims] == ["Owls hunt."]


@pytest.mark.parametrize(
    ("record", "key"),
    [
        ({"response": "Owls hunt."}, "sources"),
        ({"response": "Owls hunt.", "retreived_contexts": ["a"]}, "retreived_contexts"),
        ({"actual_output": "Owls hunt.", "context": ["a"]}, "sources"),
        ({"response": {"a": 1}, "retrieved_contexts": []}, "response"),
        (
            {"response": "Owls hunt.", "retrieved_contexts": ["a"], "retrieved_context_ids": [1, 2]},
            "retrieved_contexts",
        ),
    ],
)
def test_a_bad_record_names_its_key(record, key):
    with pytest.raises(InputError) as failure:
        load_run(record)
    assert failure.value.key == key


@settings(max_examples=200, derandomize=True, deadline=None)
@given(
    st.lists(
        st.sampled_from(
            [
                "owl",
                "鹰",
                " ",
                ". ",
                "。",
                "\n",
                "[1]",
                "##0$$",
                "【2】",
                "[",
                "]",
                "- ",
                "# ",
                "**",
                ":",
                "|",
                "|-|",
            ]
        ),
        max_size=20,
    )
)
def test_no_word_of_an_answer_is_lost(parts):
    answer = "".join(parts)
    claims = load_run({"answer": answer, "sources": ["a", "b"]}).claims
    texts = "".join(text for claim in claims for text in claim.texts())
    assert texts.count("owl") >= answer.count("owl") and texts.count("鹰") >= answer.count("鹰")
