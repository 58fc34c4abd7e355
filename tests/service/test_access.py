import pytest

from groundgraph import Grounder
from groundgraph.cli import main
from groundgraph.errors import InputError

httpx = pytest.importorskip("httpx", reason="needs the dev extra")

TOKEN = "a-token-for-this-test"
READS = ["/sparql?query=ASK{}", "/metrics", "/openapi.json", "/workbench/runs", "/workbench/terms.xlsx"]


@pytest.fixture(scope="module")
def locked(serve, tmp_path_factory):
    address = serve(Grounder(store=tmp_path_factory.mktemp("locked") / "store"), token=TOKEN)
    with httpx.Client(base_url=address, timeout=60, trust_env=False) as client:
        yield client


@pytest.mark.parametrize(
    "headers",
    [
        {"Origin": "https://elsewhere.example"},
        {"Origin": "null"},
        {"Origin": "http://127.0.0.1:1"},
        {"Sec-Fetch-Site": "cross-site"},
        {"Sec-Fetch-Site": "same-site"},
        {"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"},
        {"Host": "rebound.example", "Origin": "http://rebound.example", "Sec-Fetch-Site": "same-origin"},
        {"Host": "127.0.0.1.rebound.example"},
        {"Host": "localhost:80@rebound.example"},
        {"X-Forwarded-For": "192.0.2.1"},
    ],
    ids=str,
)
def test_another_origin_can_neither_read_nor_write(client, grounder, plan, headers):
    responses = [client.get(path, headers=headers) for path in READS]
    responses.append(client.post("/v1/check", json={**plan, "run_id": "foreign"}, headers=headers))
    responses.append(client.options("/v1/check", headers=headers))
    assert {response.status_code for response in responses} == {403}
    assert not any("access-control-allow-origin" in response.headers for response in responses)
    assert grounder.store.decisions("foreign") == []


@pytest.mark.parametrize("host", ["localhost:8000", "LOCALHOST", "127.0.0.1:8000", "[::1]:8000"])
def test_its_own_pages_are_served_under_any_loopback_name(client, host):
    assert client.get("/metrics", headers={"Host": host, "Origin": f"http://{host}"}).status_code == 200


def test_a_link_may_open_the_workbench_but_no_page_may_frame_it(client):
    response = client.get("/", headers={"Sec-Fetch-Site": "cross-site", "Sec-Fetch-Mode": "navigate"})
    assert response.status_code == 200
    assert "frame-ancestors 'none'" in response.headers["content-security-policy"]


@pytest.mark.parametrize("offered", [b"", b"Bearer", b"Bearer wrong", b"Bearer \xff", b"Basic \xff", TOKEN])
def test_a_missing_or_wrong_token_opens_nothing(locked, plan, offered):
    headers = {"Authorization": offered}
    responses = [locked.get(path, headers=headers) for path in READS]
    responses.append(locked.post("/v1/check", json=plan, headers=headers))
    assert {response.status_code for response in responses} == {401}
    assert responses[0].headers["www-authenticate"] == "Bearer"


def test_the_token_works_as_a_bearer_or_a_password_under_any_host_name(locked, plan):
    headers = {"Authorization": f"Bearer {TOKEN}", "Host": "grounding.example"}
    assert locked.post("/v1/check", json=plan, headers=headers).json()["verdict"] == "rejected"
    assert locked.get(READS[0], auth=("anyone", TOKEN)).json()["boolean"] is True
    assert (
        locked.get("/metrics", headers={**headers, "Origin": "https://elsewhere.example"}).status_code == 403
    )


def test_probes_and_the_empty_workbench_need_no_token(locked):
    assert [locked.get(path).status_code for path in ("/healthz", "/", "/static/shared/dom.js")] == [200] * 3
    assert locked.get("/static/%2e%2e/report.py").status_code == 404


def test_any_other_address_needs_a_token(serve, capsys, monkeypatch):
    monkeypatch.setenv("GROUNDGRAPH_TOKEN", " ")
    assert main(["serve", "--host", "0.0.0.0", "--port", "0"]) == 2
    assert "GROUNDGRAPH_TOKEN" in capsys.readouterr().err


@pytest.mark.parametrize("blank", ["", " \n"])
def test_a_blank_token_does_not_serve_without_one(serve, grounder, monkeypatch, capsys, blank):
    with pytest.raises(InputError, match="token is blank"):
        serve(grounder, token=blank)
    monkeypatch.setenv("GROUNDGRAPH_TOKEN", blank)
    assert main(["serve", "--port", "0"]) == 2
    assert "GROUNDGRAPH_TOKEN is blank" in capsys.readouterr().err
