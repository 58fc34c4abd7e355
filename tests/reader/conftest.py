"""The files under cases/ hold passages, each with checks: [exercise, field, claimed value, support].

The support is the true answer. With a `?` after it, the rules may also leave the field uncertain.
"""

import tomllib
from pathlib import Path
from typing import NamedTuple

import pytest

from groundgraph.loaders.forms import load_run
from groundgraph.models.claim import DOSAGE_KEYS


class Check(NamedTuple):
    name: str
    passage: dict
    title: str
    field: str
    value: str
    support: str
    may_stay_open: bool


def read_checks():
    return [
        Check(
            f"{path.stem}/{name}/{number}",
            {key: case[key] for key in case if key != "checks"},
            *claimed,
            support.removesuffix("?"),
            support.endswith("?"),
        )
        for path in sorted(Path(__file__).with_name("cases").glob("*.toml"))
        for name, case in tomllib.loads(path.read_text("utf-8")).items()
        for number, (*claimed, support) in enumerate(case["checks"])
    ]


def pytest_generate_tests(metafunc):
    if "check" in metafunc.fixturenames:
        metafunc.parametrize("check", read_checks(), ids=lambda check: check.name)


@pytest.fixture(scope="session")
def checks():
    return read_checks()


@pytest.fixture(scope="session")
def report_on(grounder):
    """`Grounder.check`, once each quote of the report is found to be an exact slice of the evidence."""

    def check(run):
        report = grounder.check(run)
        texts = {item.evidence_id: item.parts() for item in load_run(run).evidence}
        for claim in report.claims:
            quotes = [quote for one in (*claim.fields, *claim.notes) for quote in one.quotes]
            for quote in quotes + [quote for field in claim.fields for quote in field.instead]:
                assert quote.text, run
                assert texts[quote.evidence_id][quote.part or "text"][quote.start : quote.end] == quote.text
        return report

    return check


@pytest.fixture(scope="session")
def run_for(make_run):
    """The run that claims one value of one field."""

    def make(passage, title, field, value):
        if field in DOSAGE_KEYS:
            return make_run(passage, title, dosage={field: value})
        keys = {"stop_condition": "stop_conditions", "contraindication": "contraindications"}
        key = "text" if field == "technique" else keys.get(field, field)
        return make_run(passage, title, **({key: value} if value else {}))

    return make


@pytest.fixture(scope="session")
def outcome_of(report_on, run_for, outcomes):
    """The support, the reason and the quoted IDs of one claimed value. None if no such field was read."""

    def check(passage, title, field, value):
        found = outcomes(report_on(run_for(passage, title, field, value)))
        return next((tuple(rest) for name, *rest in found if name == field), None)

    return check


@pytest.fixture(scope="session")
def reason_for():
    """The reason code that goes with a field's support."""

    def reason(field, support):
        if (field, support) == ("action", "contradicted"):
            return "contraindicated_by_evidence"
        is_dose = field in DOSAGE_KEYS and field != "frequency"
        outcome = "not_supported" if support in ("partial", "unsupported") else support
        return f"{'dose' if is_dose else field}_{outcome}"

    return reason
