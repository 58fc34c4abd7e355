"""How a reply becomes an answer, and which replies are refused."""

import json
from contextlib import suppress

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from groundgraph.models.report import Tokens
from groundgraph.reasoner.judges.chat import ChatJudge
from groundgraph.reasoner.judges.chat.replies import BadReply, reply_of, tokens_of

PLANK = "Side plank: lift the hips and hold for 20-30 seconds. Stop if your shoulder hurts."
AGAINST = {"verdict": "unsupported", "score": 0.1}


def test_a_reply_becomes_an_answer_with_an_exact_quote(ask):
    answer = ask()
    assert (answer.id, answer.support, answer.score, answer.reason) == ("q", "supported", 0.9, "stated")
    assert [(one.evidence_id, one.start, one.text) for one in answer.quotes] == [
        ("s1", 26, "Owls hunt\nat night")
    ]
    assert answer.tokens == Tokens(input=900, cached=800, output=40)


@pytest.mark.parametrize(
    "wrapping",
    [
        "```json\nREPLY\n```",
        'Given {"this": 1} and {that}, my answer is:\nREPLY\nHope it helps {',
        "<think>DRAFT</think>REPLY",
        "Perhaps DRAFT, but no.</think>\nREPLY",
        "<thought>DRAFT</thought>REPLY",
        "REPLY\nOnce more: REPLY",
    ],
)
def test_the_one_object_is_found_beside_prose_and_thinking(ask, server, wrapping):
    def wrapped(call):
        reply = call.text(reason="it says </think>")
        call.say(wrapping.replace("REPLY", reply).replace("DRAFT", call.text(**AGAINST)))

    assert (ask(wrapped).support, len(server.requests)) == ("supported", 1)


@pytest.mark.parametrize(
    ("behave", "cause"),
    [
        (lambda call: call.say(call.text()[:-9]), "no JSON object"),
        (lambda call: call.say(f"<think>{call.text()}"), "no JSON object"),
        (lambda call: call.say('{"a":' * 100_000), "cannot be read"),
        (lambda call: call.say(call.text(), finish_reason="length"), "cut off"),
        (lambda call: call.say(None, refusal="No."), "refused"),
        (lambda call: call.say("", finish_reason="content_filter"), "refused"),
        (lambda call: call.say(""), "empty"),
        (lambda call: call.send({"choices": []}), "not a chat completion"),
        (lambda call: call.send("a login page"), "not a chat completion"),
        (lambda call: call.say(call.text() + call.text(**AGAINST)), "two different sets"),
        (lambda call: call.reply(entries=call.entries() + call.entries(**AGAINST)), "two verdicts"),
        (lambda call: call.say(call.text().replace('"v', '"verdict": "partial", "v')), "two values"),
        (lambda call: call.reply(score=0.2), "says supported, against its own score"),
        (lambda call: call.reply(verdict="contradicted"), "against its own score"),
        (lambda call: call.reply(verdict="not_omitted"), "no verdict on the field statement"),
        (lambda call: call.reply(id="other"), "no answer with this question's id"),
        (lambda call: call.reply(verdict="allow"), "no valid verdict"),
        (lambda call: call.reply(score=7), "no valid score"),
        (lambda call: call.reply(score=float("nan")), "no valid score"),
        (lambda call: call.reply(quotes=["Owls hunt", "by day"]), "quote is not in the evidence"),
        (lambda call: call.reply(quotes=["."]), "quote is not in the evidence"),
        (lambda call: call.reply(quotes=[]), "quote is not in the evidence"),
    ],
)
def test_a_bad_reply_is_asked_for_once_more_and_then_fails(ask, server, behave, cause):
    answer = ask(behave)
    assert (answer.support, answer.failed, answer.quotes) == ("uncertain", True, [])
    assert cause in answer.reason
    assert [cause in call.message for call in server.requests] == [False, True]


def test_only_the_badly_answered_question_is_asked_again(server, question):
    def careless(call):
        entries = call.entries()
        entries[-1]["quotes"] = ["Owls sleep" if len(entries) == 2 else "Owls hunt"]
        call.reply(entries=entries)

    server.behave = careless
    answers = ChatJudge(server.url, "tiny").answer([question(id="a"), question("Owls seek prey.", id="b")])
    assert [(one.id, one.quotes[0].text) for one in answers] == [
        ("a", "Owls hunt\nat night"),
        ("b", "Owls hunt"),
    ]
    assert [one["claimed"] for one in server.requests[1].asked["questions"]] == ["Owls seek prey."]
    assert Tokens.total(one.tokens for one in answers) == Tokens(input=1800, cached=1600, output=80)


@pytest.mark.parametrize(
    ("verdict", "score", "omitted"),
    [("omitted", 0.1, True), ("not_omitted", 0.9, False), ("uncertain", 0.5, None)],
)
def test_a_warning_is_omitted_or_not(ask, question, verdict, score, omitted):
    asked = question("Lift the hips.", PLANK, field="warning", action="Side plank", sentence="Stop if your")
    answer = ask(asked=asked, reply={"verdict": verdict, "score": score, "quotes": []})
    assert (answer.omitted, answer.failed, answer.support) == (omitted, False, "uncertain")


@pytest.mark.parametrize(
    ("field", "action", "cleared"),
    [
        ("technique", "Side plank", True),
        ("stop_condition", "Side plank", True),
        ("duration", None, False),
        ("action", "Side plank", False),
        ("duration", "Side plank", False),
        ("contraindication", "Side plank", False),
    ],
)
def test_only_prose_and_cautions_can_need_no_source(ask, question, field, action, cleared):
    asked = question("Ask your doctor.", PLANK, field=field, action=action)
    answer = ask(asked=asked, reply={"verdict": "needs_no_source", "quotes": []})
    assert (answer.needs_no_source, answer.failed, answer.support) == (cleared, False, "uncertain")


@pytest.mark.parametrize(("quoted", "kept"), [("20-30 seconds", ["20-30 seconds"]), ("not stated", [])])
def test_unsupported_keeps_what_the_evidence_says_instead(ask, question, quoted, kept):
    asked = question("2 minutes", PLANK, field="duration", action="Side plank")
    answer = ask(asked=asked, reply=AGAINST | {"quotes": [quoted]})
    assert (answer.support, [quote.text for quote in answer.quotes]) == ("unsupported", kept)


_KEYS = st.sampled_from(
    ["choices", "message", "content", "usage", "answers", "id", "verdict", "prompt_tokens"]
)
_JSON = st.recursive(
    st.none() | st.integers() | st.text(max_size=4),
    lambda inner: st.lists(inner) | st.dictionaries(_KEYS, inner),
)


@settings(derandomize=True, max_examples=150, deadline=None)
@given(_JSON, st.text('{}[]":, answers</think>1', max_size=30))
def test_nothing_that_a_server_sends_raises_anything_else(value, noise):
    for content in (value, noise, noise + json.dumps({"answers": value})):
        for completion in (value, {"choices": [{"message": {"content": content}}], "usage": value}):
            assert tokens_of(completion) is None
            with suppress(BadReply):
                assert all(isinstance(entry, str) for entry in reply_of(completion).entries.values())
