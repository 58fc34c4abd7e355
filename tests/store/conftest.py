import shutil
import subprocess
from contextlib import contextmanager
from functools import partial

import pytest

from groundgraph import Grounder
from groundgraph.models.judging import Answer

PASSAGE = "Do 2 to 3 sets of 10-15 repetitions. Stop if you feel pain."
VIRTUOSO = """[Database]
DatabaseFile = virtuoso.db
[Parameters]
ServerPort = 127.0.0.1:{sql}
DisableUnixSocket = 1
[HTTPServer]
ServerPort = 127.0.0.1:{http}
ServerThreads = 8
"""


def make_run(run_id, *, claim=(), passage=(), more=(), **keys):
    evidence = {"evidence_id": "E1", "title": "Glute bridge", "text": PASSAGE, "source_id": "hip-guide"}
    made = {"title": "Glute bridge", "dosage": {"sets": 2}, "stop_conditions": ["Stop if you feel pain"]}
    return {
        "run_id": run_id,
        "evidence": [evidence | {"source_version": "3"} | dict(passage), *more],
        "claims": [made | {"evidence_ids": ["E1"]} | dict(claim)],
        **keys,
    }


class WordyJudge:
    """Never words an answer the same way twice, and can be made to fail."""

    revision, remote = "wordy-1", False

    def __init__(self):
        self.calls, self.down = 0, False

    def answer(self, questions):
        self.calls += 1
        if self.down:
            raise ConnectionError("down")
        return [
            Answer(id=one.id, support="supported", quotes=one.excerpts[-1:], reason=f"answer {self.calls}")
            for one in questions
        ]


@pytest.fixture(scope="session")
def run():
    return make_run


@pytest.fixture(scope="session")
def vague_run():
    """A run with a duration that has no unit, which only a judge can settle."""
    claim = {"dosage": {"duration": "30"}}
    return lambda run_id, **keys: make_run(run_id, claim=claim, **keys)


@pytest.fixture
def judge():
    return WordyJudge()


@pytest.fixture(scope="session")
def new_judge():
    return WordyJudge


@contextmanager
def virtuoso_server(free_port, folder, settings=""):
    if not shutil.which("virtuoso-t"):
        pytest.skip("Virtuoso is not installed; Debian has it as virtuoso-opensource-7-bin")
    sql, http = free_port(), free_port()
    (folder / "virtuoso.ini").write_text(VIRTUOSO.format(sql=sql, http=http) + settings)
    server = subprocess.Popen(["virtuoso-t", "+foreground"], cwd=folder, stderr=subprocess.PIPE)
    try:
        assert any(b"Server online" in line for line in server.stderr)
        grant = """exec=GRANT SPARQL_UPDATE TO "SPARQL"; DB.DBA.RDF_DEFAULT_USER_PERMS_SET('nobody', 7);"""
        subprocess.run(["isql-vt", f"127.0.0.1:{sql}", "dba", "dba", grant], check=True, capture_output=True)
        yield ",".join([f"http://127.0.0.1:{http}/sparql"] * 2)
    finally:
        server.kill()
        server.communicate()


@pytest.fixture
def server(oxigraph_server):
    with oxigraph_server() as started:
        yield started


@pytest.fixture
def virtuoso(free_port, tmp_path):
    return partial(virtuoso_server, free_port, tmp_path)


@pytest.fixture(scope="module", params=["folder", "server", "virtuoso"])
def location(request, tmp_path_factory, free_port, oxigraph_server):
    """One store of each kind for a module's tests, which keep to their own run IDs."""
    if request.param == "folder":
        yield str(tmp_path_factory.mktemp("runs") / "store")
    elif request.param == "virtuoso":
        with virtuoso_server(free_port, tmp_path_factory.mktemp("virtuoso")) as url:
            yield url
    else:
        with oxigraph_server() as (url, _):
            yield url


@pytest.fixture(scope="module")
def grounder(location):
    return Grounder(store=location)
