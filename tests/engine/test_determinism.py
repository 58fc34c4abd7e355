import json
import os
import subprocess
import sys

import pytest

from groundgraph.evaluation import bundled_cases

BUNDLED = [record.payload for record in bundled_cases()]


def test_reports_are_the_same_bytes_under_any_hash_seed(grounder, contract_cases, tmp_path):
    runs = contract_cases + BUNDLED[::2]
    (tmp_path / "runs.json").write_text(json.dumps(runs))
    command = [sys.executable, "-m", "groundgraph.cli", "check", "--json", tmp_path / "runs.json"]
    first, second = (
        subprocess.run(
            command, env=os.environ | {"PYTHONHASHSEED": seed}, capture_output=True, check=True
        ).stdout
        for seed in ("1", "2")
    )
    assert first.splitlines() == second.splitlines()
    # In another order too, so that no cache carries anything from one run to the next.
    here = [grounder.check(run).model_dump(mode="json")["claims"] for run in reversed(runs)]
    assert [json.loads(line)["claims"] for line in first.splitlines()] == here[::-1]


def test_the_reference_backend_agrees_on_a_contract_case(grounder, reference, contract_case):
    assert reference.check(contract_case).model_dump() == grounder.check(contract_case).model_dump()


@pytest.mark.parametrize("case", BUNDLED[::7], ids=lambda case: case["id"])
def test_the_reference_backend_agrees_on_a_bundled_case(grounder, reference, case):
    assert reference.check(case).model_dump() == grounder.check(case).model_dump()


def test_the_keys_of_a_data_set_change_nothing(grounder, make_run):
    run = make_run("Do the plank.", "Plank")
    labelled = run | {"slice": "x", "lang": "zh", "label": "contradicted", "expected": {"support": "partial"}}
    assert grounder.check(labelled).model_dump_json() == grounder.check(run).model_dump_json()
