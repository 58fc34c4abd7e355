"""The files decide: editing one changes the verdict, with no change to Python."""

import pytest

from groundgraph import InputError
from groundgraph.errors import RuleError

DOSE = "2_comparison/amount_is_compared"


@pytest.fixture
def with_file(configured, tmp_path):
    def make(name, content, **options):
        (tmp_path / name).parent.mkdir(exist_ok=True)
        (tmp_path / name).write_text(content, "utf-8")
        return configured(rules=tmp_path, **options)

    return make


def test_editing_a_rule_changes_the_verdict(grounder, with_file, make_run, outcomes):
    run = make_run("Plank: hold for at least 20 seconds.", "Plank", dosage={"duration": "60 s"})
    edited = with_file(f"{DOSE}.rq", grounder.rulebook.rules[DOSE].replace("2 * ?", "3 * ?"))
    assert outcomes(grounder.check(run))[1] == ("duration", "unsupported", "dose_not_supported", [])
    assert outcomes(edited.check(run))[1] == ("duration", "supported", "dose_supported", ["E1"])
    assert edited.revisions.rules != grounder.revisions.rules


def test_editing_a_shape_changes_the_verdict(grounder, with_file, make_run, violations):
    run = make_run("Plank: 2 sets.", "Plank", dosage={"sets": 2})
    edited = with_file("contract.ttl", grounder.rulebook.shapes["contract.ttl"].replace("<= 0", "<= 2"))
    assert violations(grounder.check(run)) == []
    assert violations(edited.check(run)) == [("dose_is_possible", "contract_violation", None)]


@pytest.mark.parametrize("backend", ["fast", "reference"])
@pytest.mark.parametrize("query", ["CONSTRUCT { ?a ?b", "SELECT * { ?a ?b ?c }", "ASK {}", ""])
def test_a_broken_rule_is_refused_by_name(with_file, query, backend):
    with pytest.raises(RuleError, match="my_rule"):
        with_file("3_limits/my_rule.rq", query, backend=backend)


def test_rules_that_reach_no_verdict_are_an_error(with_file, make_run):
    grounder = with_file("8_run/run_rolls_up.rq", "CONSTRUCT {} WHERE {}")
    with pytest.raises(RuleError, match="gg:verdict"):
        grounder.check(make_run("Do the plank.", "Plank"))


@pytest.mark.parametrize(
    ("rule", "old"),
    [
        ("8_run/run_rolls_up", '"degraded", "supported"'),
        ("7_claim/claim_rolls_up", '"uncertain", "supported")'),
    ],
)
def test_rules_that_invent_a_verdict_are_an_error(grounder, with_file, make_run, rule, old):
    edited = with_file(
        f"{rule}.rq", grounder.rulebook.rules[rule].replace(old, old.replace("supported", "fine"))
    )
    with pytest.raises(RuleError, match="fine"):
        edited.check(make_run("Do the plank.", "Plank"))


@pytest.mark.parametrize(
    "name", ["my_rule.rq", "mine/my_rule.rq", "9_late/my_rule.rq", "notes.txt", "own.ttl.txt"]
)
def test_a_folder_whose_files_would_have_no_effect_is_refused(with_file, name):
    with pytest.raises(InputError, match="2_comparison"):
        with_file(name, "CONSTRUCT {} WHERE {}")


def test_a_file_that_is_not_utf8_is_refused_by_name(configured, tmp_path):
    (tmp_path / "own.ttl").write_bytes("# 规则".encode("gbk"))
    with pytest.raises(InputError, match=r"own\.ttl"):
        configured(rules=tmp_path)


def test_a_missing_folder_is_refused(configured, tmp_path):
    with pytest.raises(InputError, match="no such folder"):
        configured(rules=tmp_path / "absent")
