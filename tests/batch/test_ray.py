import json
import os
import secrets
import shutil
import subprocess
import sys
from importlib.util import find_spec
from pathlib import Path

import pytest

ISOLATED = ["unshare", "--map-root-user", "--net", "--pid", "--fork", "--kill-child", "--mount-proc"]
needs_ray = pytest.mark.skipif(not find_spec("ray"), reason="needs the ray extra")


@needs_ray
def test_a_cluster_that_loses_a_worker_gives_the_same_reports(check, command, batch_file):
    if not (shutil.which("unshare") and shutil.which("ip")) or subprocess.call([*ISOLATED, "true"]):
        pytest.skip("needs unshare and ip, to keep Ray's open ports in a network namespace")
    arguments = ["--json", *[batch_file(168)] * 3]
    settings = {
        "RAY_AUTH_MODE": "token",
        "RAY_AUTH_TOKEN": secrets.token_hex(),
        "RAY_USAGE_STATS_ENABLED": "0",
    }
    # This stops Ray from looking for an address other than loopback.
    settings["RAY_ENABLE_WINDOWS_OR_OSX_CLUSTER"] = "0"
    scenario = subprocess.run(
        [*ISOLATED, sys.executable, Path(__file__).with_name("ray_cluster.py"), *command, *arguments],
        env=os.environ | settings,
        stdout=subprocess.PIPE,
        timeout=300,
        check=True,
    )
    found = json.loads(scenario.stdout)
    assert found["stranger"].startswith("groundgraph: cannot join the Ray cluster at 127.0.0.1:6379")
    assert found["killed"]
    assert (found["status"], found["output"]) == check(*arguments)[:2]
    assert found["absent"].startswith("groundgraph: cannot join the Ray cluster at 127.0.0.1:6379")


@needs_ray
@pytest.mark.parametrize("address", ["local", "head:port"])
def test_no_cluster_is_ever_started(check, batch_file, address):
    status, printed, message = check(batch_file(20), "--ray", address)
    assert (status, printed) == (2, "")
    assert "HOST:PORT" in message


@needs_ray
def test_the_working_directory_is_not_uploaded_under_uv(check, batch_file, monkeypatch):
    import ray
    from ray._private.runtime_env import uv_runtime_env_hook

    environments = []

    def init(*_, **options):
        environments.append(ray._private.worker._maybe_modify_runtime_env(options.get("runtime_env"), False))
        raise RuntimeError("no cluster")

    monkeypatch.setattr(uv_runtime_env_hook, "_get_uv_run_cmdline", lambda: ["uv", "run", "groundgraph"])
    monkeypatch.setattr(ray, "init", init)
    assert "no cluster" in check(batch_file(20), "--ray", "auto")[2]
    assert environments == [None]


def test_without_the_extra_the_message_names_it(check, batch_file, monkeypatch):
    monkeypatch.setitem(sys.modules, "ray", None)
    monkeypatch.delitem(sys.modules, "groundgraph.batch.cluster", raising=False)
    assert 'pip install ".[ray]"' in check(batch_file(20), "--ray", "auto")[2]
