"""Mocks of each provider's known refusals and habits, and of servers that fail."""

import json
import threading
from concurrent.futures import ThreadPoolExecutor

import pytest

from groundgraph.errors import InputError
from groundgraph.models.report import Tokens
from groundgraph.reasoner.judges.chat import ChatJudge
from groundgraph.reasoner.judges.chat.server import KEY_VARIABLE


def format_of(call):
    return call.body.get("response_format", {}).get("type")


def is_strict(schema):
    if schema["type"] == "array":
        return is_strict(schema["items"])
    if schema["type"] != "object":
        return schema.keys() <= {"type", "enum"}
    closed = schema["additionalProperties"] is False and schema["required"] == [*schema["properties"]]
    return closed and all(map(is_strict, schema["properties"].values()))


def openai_reasoning(call):
    for key in call.body.keys() - {"model", "messages", "response_format"}:
        return call.refuse(f"Unsupported parameter: '{key}' is not supported with this model.")
    if not is_strict(call.body["response_format"]["json_schema"]["schema"]):
        return call.refuse("Invalid schema for response_format 'answers'")
    return call.reply()


def azure(call):
    if call.path != "/v1/chat/completions?api-version=2024-06-01":
        return call.refuse("Resource not found", 404)
    if call.headers["api-key"] != "sesame":
        return call.refuse("Access denied due to invalid subscription key", 401)
    if format_of(call) == "json_schema":
        return call.refuse(
            "response_format value as json_schema is enabled only for api versions 2024-08-01-preview"
        )
    return call.reply()


def anthropic(call):
    if format_of(call) != "json_schema" or not call.body["response_format"]["json_schema"]["strict"]:
        return call.refuse("response_format.type: Input should be 'json_schema'")
    return call.say(f"Here is my assessment:\n```json\n{call.text()}\n```")


def gemini(call):
    for key in call.body.keys() - {"model", "messages", "response_format"}:
        return call.send([{"error": {"message": f'Unknown name "{key}": Cannot find field.'}}], 400)
    return call.say(call.text(), usage={"prompt_tokens": 9, "completion_tokens": 2, "total_tokens": 16})


def gemma_on_gemini(call):
    if call.body["messages"][0]["role"] == "system":
        return call.send([{"error": {"message": "Developer instruction is not enabled for gemma"}}], 400)
    if format_of(call):
        return call.send([{"error": {"message": "JSON mode is not enabled for gemma"}}], 400)
    return call.reply()


def deepseek(call):
    if format_of(call) == "json_schema":
        return call.refuse("This response_format type is unavailable now")
    if "json" not in json.dumps(call.body["messages"]).lower():
        return call.refuse("Prompt must contain the word 'json' in some form to use 'response_format'")
    usage = {"prompt_tokens": 9, "completion_tokens": 7, "prompt_cache_hit_tokens": 4}
    completion = call.completion(call.text(), usage=usage, reasoning_content='{"answers": []}')
    call.send_response(200)
    call.send_header("Content-Type", "application/json")
    call.end_headers()
    return call.wfile.write(b"\n\n\n" + json.dumps(completion).encode())


def dashscope(call):
    if call.body.get("enable_thinking") is not False:
        return call.refuse("parameter.enable_thinking must be set to false for non-streaming calls")
    return call.reply()


def dashscope_thinking_only(call):
    if format_of(call):
        return call.refuse("Json mode response is not supported when enable_thinking is true")
    return call.reply()


def vllm(call):
    if call.body["messages"][0]["role"] == "system":
        return call.send({"object": "error", "message": "System role not supported", "code": 400}, 400)
    return call.say(f"Let me see.</think>{call.text()}")


def ollama(call):
    return call.say(f"<think>Let me see.</think>\n\n{call.text()}", usage=None)


@pytest.mark.parametrize(
    ("provider", "refusals", "tokens"),
    [
        (openai_reasoning, 0, (900, 800, 40)),
        (azure, 1, (900, 800, 40)),
        (anthropic, 0, (900, 800, 40)),
        (gemini, 0, (9, 0, 7)),
        (gemma_on_gemini, 3, (900, 800, 40)),
        (deepseek, 1, (9, 4, 7)),
        (dashscope, 1, (900, 800, 40)),
        (dashscope_thinking_only, 2, (900, 800, 40)),
        (vllm, 1, (900, 800, 40)),
        (ollama, 0, None),
    ],
)
def test_a_provider_needs_no_options_and_refuses_only_once(
    server, question, monkeypatch, provider, refusals, tokens
):
    monkeypatch.setenv(KEY_VARIABLE, "sesame")
    url = f"{server.url}/chat/completions?api-version=2024-06-01" if provider is azure else server.url
    server.behave, judge = provider, ChatJudge(url, "tiny")
    answers = [judge.answer([question()])[0] for _ in range(2)]
    assert [(one.support, one.quotes[0].evidence_id) for one in answers] == [("supported", "s1")] * 2
    assert len(server.requests) == 2 + refusals
    assert answers[0].tokens == (tokens and Tokens(**dict(zip(Tokens.model_fields, tokens, strict=True))))


def test_a_server_that_drops_the_start_of_the_prompt_is_not_believed(ask):
    answer = ask(reply={"check": "ok"})
    assert (answer.failed, "longer context" in answer.reason) == (True, True)


def test_extra_keys_are_sent_and_null_drops_one(ask, server):
    ask(extra_body={"temperature": 0, "response_format": None})
    assert (server.requests[0].body["temperature"], format_of(server.requests[0])) == (0, None)


@pytest.mark.parametrize(
    ("behave", "cause"),
    [
        (lambda call: call.refuse("maximum context length is 4096"), "answered 400"),
        (lambda call: call.refuse("no such model", 404), "no such model"),
        (lambda call: call.send({}, 500), "answered 500"),
        (lambda call: call.send({}, 307, [("Location", call.server.url)]), "answered 307"),
        (lambda call: call.connection.close(), "could not be reached"),
    ],
)
def test_a_fault_leaves_the_field_uncertain_with_its_cause(ask, server, behave, cause):
    answer = ask(behave, retries=0)
    assert (answer.support, answer.failed, len(server.requests)) == ("uncertain", True, 1)
    assert cause in answer.reason


def trickle(call):
    call.send_response(200)
    call.end_headers()
    while not call.server.done.wait(0.02):
        call.wfile.write(b"\n")


def test_a_reply_that_trickles_for_ever_meets_the_deadline(ask):
    assert "timed out" in ask(trickle, deadline=0.5).reason


def test_a_rate_limit_is_retried(ask, server):
    answer = ask(lambda call: call.refuse("slow down", 429) if len(server.requests) < 3 else call.reply())
    assert (answer.support, len(server.requests)) == ("supported", 3)


def test_a_wait_past_the_deadline_is_not_cut_short(ask, server):
    answer = ask(lambda call: call.send({}, 429, [("Retry-After", 60)]), deadline=2)
    assert (answer.failed, len(server.requests)) == (True, 1)


def test_a_dead_server_is_left_alone_for_longer_and_longer_until_it_is_back(server, question, monkeypatch):
    now = [0]
    monkeypatch.setattr("groundgraph.reasoner.judges.chat.breaker.monotonic", lambda: now[0])
    server.behave, judge = lambda call: call.refuse("down", 503), ChatJudge(server.url, "tiny", retries=0)

    def at(second):
        now[0], before = second, len(server.requests)
        [answer] = judge.answer([question()])
        assert not answer.failed or "answered 503" in answer.reason
        return len(server.requests) - before, answer.failed

    assert [at(second)[0] for second in (0, 0, 0, 29, 31, 90, 92)] == [1, 1, 0, 0, 1, 0, 1]
    server.behave = lambda call: call.reply()
    assert [at(second) for second in (200, 213, 213)] == [(0, True), (1, False), (1, False)]


def test_a_server_that_hangs_is_waited_for_only_twice(server, question):
    server.behave, judge = trickle, ChatJudge(server.url, "tiny", deadline=0.5)
    assert all("timed out" in judge.answer([question()])[0].reason for _ in range(200))
    assert len(server.requests) <= 2


def test_refusing_some_requests_does_not_make_a_server_dead(server, question):
    server.behave, judge = lambda call: call.refuse("too long"), ChatJudge(server.url, "tiny")
    assert all(judge.answer([question()])[0].failed for _ in range(4))
    assert len(server.requests) == 4


def test_concurrency_and_the_budget_hold_across_threads(server, question):
    pair, active, most = threading.Barrier(2, timeout=20), [], []

    def in_pairs(call):
        active.append(call)
        most.append(len(active))
        pair.wait()
        active.remove(call)
        call.reply(reason=call.asked["questions"][0]["claimed"])

    server.behave, judge = in_pairs, ChatJudge(server.url, "tiny", concurrency=2, max_calls=6)
    batches = [[question(f"Owls {a}{b}", id=f"Owls {a}{b}", claim_id=b) for b in "wxyz"] for a in "ab"]
    with ThreadPoolExecutor() as pool:
        answers = [answer for batch in pool.map(judge.answer, batches) for answer in batch]
    assert (len(server.requests), max(most)) == (6, 2)
    assert [answer.reason for answer in answers if answer.failed] == ["the call budget is spent"] * 2
    assert all(answer.reason == answer.id for answer in answers if not answer.failed)


def test_openai_variables_go_only_to_the_server_that_they_are_for(ask, server, monkeypatch):
    for name in ("API_KEY", "ADMIN_KEY", "ORG_ID", "PROJECT_ID"):
        monkeypatch.setenv(f"OPENAI_{name}", f"private-{name}")
    custom = (
        "x-team: private-team\nauthorization: private-auth\nuser-agent: private-agent\napi-key: private-key"
    )
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", custom)
    assert ask().support == "supported"
    monkeypatch.setenv("OPENAI_CUSTOM_HEADERS", "x-team: private-team")
    monkeypatch.setenv("OPENAI_BASE_URL", server.url)
    ask()
    stranger, meant = ([v for v in call.headers.values() if "private" in v] for call in server.requests)
    assert stranger == []
    assert sorted(meant) == ["Bearer private-API_KEY", "private-ORG_ID", "private-PROJECT_ID", "private-team"]


def test_the_key_is_sent_and_goes_into_no_report(ask, server, monkeypatch):
    monkeypatch.setenv(KEY_VARIABLE, "for-the-judge\n")
    answer = ask(lambda call: call.refuse("bad key for-the-judge", 401))
    assert server.requests[0].headers.get_all("Authorization") == ["Bearer for-the-judge"]
    assert KEY_VARIABLE in answer.reason
    assert "for-the-judge" not in answer.reason


def test_the_revision_follows_the_model_and_its_settings(server):
    settings = [("a", {}), ("b", {}), ("a", {"x": 1})]
    assert len({ChatJudge(server.url, model, extra_body=body).revision for model, body in settings}) == 3


def test_a_name_that_is_no_url_is_refused():
    with pytest.raises(InputError, match="base URL"):
        ChatJudge("lokal", "tiny")
