import threading
from concurrent.futures import ThreadPoolExecutor, wait
from http.server import BaseHTTPRequestHandler, HTTPServer
from urllib.request import Request, urlopen

import pytest

from groundgraph import Grounder
from groundgraph.errors import QueryError, StoreError
from groundgraph.store.entries import Selection

JETTY_FORM_LIMIT = 200_000


def test_a_large_run_passes_a_server_that_limits_forms(server, run):
    class LikeFuseki(BaseHTTPRequestHandler):
        def do_POST(self):
            data = self.rfile.read(int(self.headers["Content-Length"]))
            if "form" in self.headers["Content-Type"] and len(data) > JETTY_FORM_LIMIT:
                return self.send_error(400, "Form too large")
            headers = {name: self.headers[name] for name in ("Content-Type", "Accept")}
            with urlopen(Request(server[0] + self.path, data, headers)) as reply:
                self.send_response(reply.status)
                self.end_headers()
                return self.wfile.write(reply.read())

    with HTTPServer(("127.0.0.1", 0), LikeFuseki) as front:
        threading.Thread(target=front.serve_forever, daemon=True).start()
        grounder = Grounder(store=f"http://127.0.0.1:{front.server_port}")
        payload = run("large", more=[{"evidence_id": "E2", "text": "收下巴。" * 8_000}])
        grounder.check(payload)
        assert grounder.store.get("large").input == payload
        front.shutdown()


def test_virtuoso_takes_a_run_of_many_triples_and_a_cut_answer_is_an_error(virtuoso, run):
    payload = run("many")
    payload["claims"] *= 80
    with virtuoso("[SPARQL]\nResultSetMaxRows = 50\n") as url:
        grounder = Grounder(store=url)
        grounder.check(payload)
        counted = grounder.store.audit("SELECT (COUNT(*) AS ?n) { ?claim gg:claimSupport ?support }")
        assert counted.rows == [{"n": 80}]
        with pytest.raises(StoreError, match="only part of its answer"):
            grounder.store.audit("SELECT * { ?claim gg:claimSupport ?support }")


def test_a_retry_does_not_rest_on_a_decision_that_may_be_withdrawn(server, run, monkeypatch):
    first, second = (Grounder(store=server[0]) for _ in range(2))
    ledger, retries = first.store.ledger, []

    def withdraw_after_a_retry_has_seen_it(_):
        if not (entries := ledger._listed(Selection(run_id="raced"), "")):
            return False
        retries.append(pool.submit(second.check, run("raced")))
        wait(retries, timeout=1)
        ledger._drop(entries)
        raise StoreError("it gave way to a rival, and stopped")

    monkeypatch.setattr(ledger, "was_erased", withdraw_after_a_retry_has_seen_it)
    with ThreadPoolExecutor(1) as pool, pytest.raises(StoreError, match="gave way"):
        first.check(run("raced"))
    assert retries[0].result().run_id == "raced"
    assert len(second.store.decisions("raced")) == 1


def test_a_query_that_needs_the_ontology_is_refused_rather_than_empty(server):
    with pytest.raises(QueryError, match="only a store in a folder"):
        Grounder(store=server[0]).store.audit("people_given_exercise", {"exercise": "bridge"})
