import json
from pathlib import Path

import pytest

from groundgraph import Grounder, Policy


def pytest_generate_tests(metafunc):
    if "contract_case" in metafunc.fixturenames:
        metafunc.parametrize("contract_case", read_contract(), ids=lambda case: case["id"])


def read_contract():
    lines = Path(__file__).with_name("contract.jsonl").read_text("utf-8").splitlines()
    return [json.loads(line) for line in lines]


@pytest.fixture(scope="session")
def contract_cases():
    return read_contract()


@pytest.fixture(scope="session")
def configured(grounder):
    """A Grounder with these options, which shares the built ontology and so starts quickly."""

    def make(policy=None, **options):
        policy = Policy.model_validate(policy) if isinstance(policy, dict) else policy
        return Grounder(ontology=grounder.ontology, policy=policy, **options)

    return make


@pytest.fixture(scope="session")
def reference(configured):
    return configured(backend="reference")


@pytest.fixture(scope="session")
def violations():
    """The failed shapes of a report's claim as (shape, reason, evidence ID)."""
    return lambda report: [(one.shape, one.reason, one.evidence_id) for one in report.claims[0].violations]
