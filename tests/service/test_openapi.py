import re
import subprocess
import sys

import pytest

# Runs are read more loosely than their schema says, and no schema can tell which text is SPARQL.
BEYOND_A_SCHEMA = "negative_data_rejection,positive_data_acceptance"
# These take seconds a request. The workbench's tests cover them.
SLOW = "(xlsx|review|draft|unreviewed|findings)$"


def test_generated_requests_get_only_the_documented_statuses_and_bodies(client, tmp_path):
    pytest.importorskip("schemathesis", reason="needs the dev extra")
    command = [sys.executable, "-m", "schemathesis.cli", "run", f"{client.base_url}/openapi.json"]
    command += [
        "--seed=1",
        "--max-examples=10",
        "--phases=examples,coverage,fuzzing",
        "--request-timeout=120",
    ]
    command += [f"--exclude-checks={BEYOND_A_SCHEMA}", "--suppress-health-check=all"]
    command += [f"--exclude-path-regex={SLOW}"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, text=True)
    assert done.returncode == 0, done.stdout
    paths = client.get("/openapi.json").json()["paths"]
    operations = sum(len(methods) for path, methods in paths.items() if not re.search(SLOW, path))
    assert f"Tested: {operations}" in done.stdout


@pytest.mark.parametrize("moment", ["0.5", "0001-01-01T00:00:00+23:00", "9999-12-31T23:59:59-23:00"])
def test_an_impossible_time_is_refused(client, moment):
    response = client.get("/workbench/runs", params={"until": moment})
    assert (response.status_code, response.json()["key"]) == (422, "until")


def test_a_wrong_method_is_told_the_right_ones(client):
    assert client.options("/sparql").headers["allow"] == "GET, POST"
