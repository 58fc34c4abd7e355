import re

import httpx
import pytest

from groundgraph.errors import InputError
from groundgraph.service.app import create_app
from groundgraph.service.clients import read_tokens

TOKENS = {role: {"token": f"the-token-of-{role}", "roles": [role]} for role in ("check", "audit", "curate")}
EVERYONE = {*TOKENS, "shared"}


@pytest.fixture(scope="module")
def address(serve, grounder):
    return serve(grounder, token="the-token-of-shared", tokens=TOKENS)


@pytest.mark.parametrize(
    ("route", "allowed"),
    [
        ("GET /metrics", EVERYONE),
        ("POST /v1/check", {"check", "shared"}),
        ("POST /v1/repair", {"check", "shared"}),
        ("POST /workbench/try", {"check", "curate", "shared"}),
        ("GET /sparql", {"audit", "shared"}),
        ("POST /workbench/audit", {"audit", "shared"}),
        ("GET /workbench/runs", {"audit", "curate", "shared"}),
        ("GET /workbench/run", {"audit", "curate", "shared"}),
        ("GET /workbench/term", {"curate", "shared"}),
        ("POST /workbench/review/draft", {"curate", "shared"}),
        ("GET /v1/knowledge/rulings", {"audit", "curate", "shared"}),
        ("POST /v1/knowledge/rulings/preview", {"curate", "shared"}),
        ("POST /v1/knowledge/rulings", {"curate"}),
        ("POST /v1/knowledge/passages", {"curate"}),
        ("POST /v1/knowledge/withdrawals", {"curate"}),
        ("POST /workbench/publish", {"curate"}),
        ("POST /workbench/%70ublish", {"curate"}),
    ],
)
def test_each_route_answers_only_its_roles(address, route, allowed):
    method, path = route.split()
    with httpx.Client(base_url=address, trust_env=False) as client:
        statuses = {
            name: client.request(
                method, path, headers={"Authorization": f"Bearer the-token-of-{name}"}
            ).status_code
            for name in (*EVERYONE, "nobody")
        }
    assert statuses.pop("nobody") == 401
    assert {name for name, status in statuses.items() if status != 403} == allowed


@pytest.mark.parametrize(
    ("text", "problem"),
    [
        ("", "it is empty"),
        ('[Ana]\ntoken = "short"\nroles = ["audit"]', "Ana.token: write 16 or more"),
        (
            '[Ana]\ntoken = "0123456789abcdef"\nroles = ["admin"]',
            "Ana.roles: choose from check, audit, curate",
        ),
        ('[Ana]\ntoken = "0123456789abcdef"', "Ana.roles: this key is required"),
        (
            "".join(f'[{name}]\ntoken = "0123456789abcdef"\nroles = ["audit"]\n' for name in "AB"),
            "B.token: someone else",
        ),
    ],
)
def test_a_faulty_file_of_tokens_is_refused_without_showing_one(tmp_path, text, problem):
    (tmp_path / "tokens.toml").write_text(text)
    with pytest.raises(InputError, match=re.escape(problem)) as refused:
        read_tokens(tmp_path / "tokens.toml")
    assert "0123456789abcdef" not in str(refused.value)


def test_two_applications_of_one_grounder_share_its_metrics(grounder):
    for _ in range(2):
        create_app(grounder)
    assert grounder.metrics.render().count(b"# TYPE grounding_overload_total") == 1
