"""A mock chat server on loopback, and ways to ask it."""

import json
import os
import threading
from contextlib import suppress
from http.server import BaseHTTPRequestHandler, ThreadingHTTPServer

import pytest

from groundgraph.cli import main
from groundgraph.models.judging import Question
from groundgraph.models.report import Quote
from groundgraph.reasoner.judges.chat import ChatJudge
from groundgraph.reasoner.judges.chat.rubric import CHECK_WORD
from groundgraph.reasoner.judges.chat.server import KEY_VARIABLE

EVIDENCE = "The ferry leaves at nine.\nOwls hunt\nat night."
SUPPORTED = {"quotes": ["Owls hunt at night"], "reason": "stated", "verdict": "supported", "score": 0.9}
USAGE = {"prompt_tokens": 900, "completion_tokens": 40, "prompt_tokens_details": {"cached_tokens": 800}}


class Model:
    """Gives every question of a request the same answer."""

    def __init__(self, body):
        self.body, self.message = body, body["messages"][-1]["content"]
        self.asked = json.JSONDecoder().raw_decode(self.message, self.message.index('{"evidence"'))[0]

    def entries(self, **changes):
        return [{"id": one["id"], **SUPPORTED, **changes} for one in self.asked["questions"]]

    def text(self, entries=None, check=CHECK_WORD, **changes):
        return json.dumps({"check": check, "answers": entries or self.entries(**changes)})

    @staticmethod
    def completion(content, finish_reason="stop", usage=USAGE, **message):
        choice = {"finish_reason": finish_reason, "message": {"content": content, **message}}
        return {"model": "tiny-0901", "choices": [choice], "usage": usage}


class Call(BaseHTTPRequestHandler, Model):
    def do_POST(self):
        Model.__init__(self, json.loads(self.rfile.read(int(self.headers["Content-Length"]))))
        self.server.requests.append(self)
        with suppress(ConnectionError):
            self.server.behave(self)

    def send(self, payload, status=200, headers=()):
        data = json.dumps(payload).encode()
        self.send_response(status)
        for name, value in (("Content-Type", "application/json"), ("Content-Length", len(data)), *headers):
            self.send_header(name, value)
        self.end_headers()
        self.wfile.write(data)

    def refuse(self, message, status=400):
        self.send({"error": {"message": message}}, status, [("Retry-After-Ms", 1)])

    def say(self, content, **options):
        self.send(self.completion(content, **options))

    def reply(self, **changes):
        self.say(self.text(**changes))

    def log_message(self, *_):
        pass


@pytest.fixture
def model():
    return Model


@pytest.fixture
def server(monkeypatch):
    pytest.importorskip("openai", reason="needs the llm extra")
    for name in (KEY_VARIABLE, *(name for name in os.environ if name.startswith("OPENAI_"))):
        monkeypatch.delenv(name, raising=False)
    with ThreadingHTTPServer(("127.0.0.1", 0), Call) as mock:
        mock.requests, mock.behave, mock.done = [], Call.reply, threading.Event()
        mock.url = f"http://127.0.0.1:{mock.server_port}/v1"
        threading.Thread(target=mock.serve_forever, args=(0.01,), daemon=True).start()
        yield mock
        mock.done.set()
        mock.shutdown()


@pytest.fixture
def question():
    def build(claimed="Owls are night hunters.", *texts, sentence=None, **values):
        excerpts = [
            Quote(evidence_id=f"s{number}", start=0, end=len(text), text=text)
            for number, text in enumerate(texts or [EVIDENCE], 1)
        ]
        if sentence:
            start = excerpts[0].text.rindex(sentence)
            values["closest"] = [excerpts[0].slice(start, start + len(sentence))]
        defaults = {"id": "q", "field": "statement", "action": None, "claim_id": "c1"}
        return Question(claimed=claimed, excerpts=excerpts, **defaults | values)

    return build


@pytest.fixture
def ask(server, question):
    """The answer to one question, from a server that behaves so, or that replies with these changes."""

    def run(behave=None, asked=None, reply=None, url=None, **options):
        server.behave = behave or (lambda call: call.reply(**reply or {}))
        judge = ChatJudge(url or server.url, "tiny", **options)
        [answer] = judge.answer([asked or question()])
        judge.close()
        return answer

    return run


@pytest.fixture
def runs_file(tmp_path):
    """A run for each sentence, which only a judge can settle."""

    def write(*sentences, source_type="knowledge"):
        sources = [{"source_id": "s1", "evidence_text": EVIDENCE, "source_type": source_type}]
        runs = [{"claims": [{"text": text, "citations": ["s1"]}], "sources": sources} for text in sentences]
        (tmp_path / "runs.jsonl").write_text("".join(f"{json.dumps(run)}\n" for run in runs))
        return tmp_path / "runs.jsonl"

    return write


@pytest.fixture
def command(capsys):
    """The exit status, the lines of JSON and the standard error."""

    def run(*arguments):
        status = main([*map(str, arguments), "--json"])
        out, err = capsys.readouterr()
        return status, [json.loads(line) for line in out.splitlines()], err

    return run
