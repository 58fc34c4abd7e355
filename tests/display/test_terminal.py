from typing import get_args

import pytest

from groundgraph.display.labels import LANGUAGES, label
from groundgraph.display.terminal import Terminal
from groundgraph.models.claim import KINDS
from groundgraph.models.policy import NOTES
from groundgraph.models.report import ClaimSupport, FieldName, Quote, Report, Verdict


def report(words="90 s"):
    quote = {"evidence_id": "E1", "start": 0, "end": len(words), "text": words}
    field = {"field": "duration", "claimed": words, "support": "unsupported", "decided_by": "rule"}
    claim = {
        "claim_id": "c1",
        "kind": "exercise",
        "intervention": words,
        "support": "partial",
        "fields": [field | {"reason": "dose_not_supported", "quotes": [quote]}],
        "notes": [{"note": "dose_exceeds_evidence", "factor": 3.0}],
        "unchecked": [words],
    }
    violation = {"reason": "cross_run_evidence", "message": words, "shape": "s", "evidence_id": "E2"}
    revisions = dict.fromkeys(["reader", "ontology", "rules", "policy"], "1")
    return Report(
        run_id="r1", verdict="rejected", violations=[violation], claims=[claim], revisions=revisions
    )


@pytest.fixture(autouse=True)
def plain_output(monkeypatch):
    monkeypatch.setenv("TTY_COMPATIBLE", "0")


def test_a_report_shows_everything_that_was_found():
    assert Terminal().report(report()).splitlines() == [
        "Run r1  ✗ rejected",
        "  ✗ violation: the evidence belongs to another run or snapshot [E2]",
        "      90 s",
        "  c1 90 s (exercise)  ~ partial",
        "    - duration  90 s  unsupported: the evidence does not support this dose",
        "        [E1] “90 s”",
        "    ! note: the dose is higher than the evidence gives (×3)",
        "    not checked: 90 s",
    ]


@pytest.mark.parametrize(
    ("lang", "instead", "reason"),
    [("en", "the evidence says: ", "only open questions"), ("zh", "证据所述：", "未决问题")],
)
def test_what_the_evidence_says_instead_is_shown_once(lang, instead, reason):
    shown = report()
    shown.reasons = ["unresolved"]
    [field] = shown.claims[0].fields
    field.instead = [*field.quotes, Quote(evidence_id="E2", start=0, end=4, text="30 s")]
    lines = Terminal(lang).report(shown).splitlines()
    assert reason in lines[3]
    assert lines[6:8] == ["        [E1] “90 s”", f"        {instead}[E2] “30 s”"]


def test_chinese_labels():
    assert "时长  90 s  无支持：证据不支持该剂量" in Terminal("zh").report(report())


@pytest.mark.parametrize("terminal", ["0", "1"])
def test_users_text_is_neither_markup_nor_escapes(monkeypatch, terminal):
    monkeypatch.setenv("TTY_COMPATIBLE", terminal)
    monkeypatch.setenv("COLUMNS", "200")
    shown = Terminal().report(report("[/red]:x:\x1b[2J\u202e\nRun"))
    assert shown.count(r"[/red]:x:\x1b[2J\u202e Run") == 5
    assert "\x1b[2J" not in shown


def test_the_tally():
    assert Terminal().tally({"supported": 2, "degraded": 0, "rejected": 1}, 1) == (
        "Runs checked: 3 (2 supported, 1 rejected)  unreadable: 1"
    )


@pytest.mark.parametrize(
    ("group", "codes"),
    [
        ("verdict", get_args(Verdict)),
        ("support", get_args(ClaimSupport)),
        ("field", get_args(FieldName)),
        ("kind", KINDS),
        ("note", NOTES),
        ("reason", ("no_claims", "retrieval_failed", "judge_failed", "unresolved")),
    ],
)
def test_every_code_has_a_chinese_label(group, codes):
    assert [code for code in codes if label(group, code, "zh").isascii()] == []


@pytest.mark.parametrize("lang", LANGUAGES)
def test_a_users_own_reason_stands_for_itself(lang):
    assert label("reason", "clinic_not_supported", lang) == "clinic_not_supported"
