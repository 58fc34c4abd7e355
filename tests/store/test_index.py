import random
import re
import shutil
from pathlib import Path

import pyoxigraph as ox
import pytest

from groundgraph import Grounder
from groundgraph.kg.vocabulary import GG, PREFIXES
from groundgraph.store import open_store
from groundgraph.store.graphs import quads_of
from groundgraph.store.needs import names_in
from groundgraph.store.queries import shipped_queries
from groundgraph.store.summary import ALWAYS, ON_DEMAND

RUNS = 12
FIELDS = """SELECT ?id ?field ?words {
    ?node gg:fieldOf/gg:run/gg:runId ?id ; gg:fieldName ?field ; gg:quote/oa:hasSelector/oa:exact ?words }"""


def rows(store, query=FIELDS):
    return sorted((tuple(row.values()) for row in store.audit(query).rows), key=str)


@pytest.fixture(scope="module")
def original(tmp_path_factory, run):
    folder = tmp_path_factory.mktemp("original")
    grounder = Grounder(store=folder)
    for number in range(RUNS):
        grounder.check(run(f"r{number}", claim={"dosage": {"sets": number + 1}}))
    grounder.store.close()
    return folder


@pytest.fixture
def folder(original, tmp_path):
    return shutil.copytree(original, tmp_path / "store")


def cut(path):
    path.write_bytes(path.read_bytes()[: path.stat().st_size * 4 // 5])


def flip(path):
    data = bytearray(path.read_bytes())
    data[random.Random(1).randrange(len(data) // 2)] ^= 0xFF
    path.write_bytes(data)


@pytest.mark.parametrize("add_a_run", [False, True])
@pytest.mark.parametrize(
    ("files", "harm"),
    [
        ("triples/MANIFEST-*", cut),
        ("triples/*", Path.unlink),
        ("triples/*.sst", Path.unlink),
        ("triples/*.sst", cut),
        ("triples/*.sst", flip),
        ("triples/CURRENT", flip),
        ("state.json", cut),
    ],
)
def test_a_damaged_index_is_built_again(folder, run, files, harm, add_a_run):
    store = open_store(folder)
    whole = rows(store)
    assert len({row[0] for row in whole}) == RUNS
    for path in list((folder / "index").glob(files)):
        harm(path)
    if add_a_run:
        Grounder(store=store).check(run("later"))
    found = rows(store)
    assert [row for row in found if row[0] != "later"] == whole
    assert (("later", "action", "Glute bridge") in found) == add_a_run


def test_a_sound_index_is_kept_and_added_to(folder, run):
    store = open_store(folder)
    rows(store)
    identity = (folder / "index/triples/IDENTITY").read_bytes()
    for name in ("one", "two"):
        Grounder(store=store).check(run(name))
        assert name in {row[0] for row in rows(store)}
    store.forget(run_id="nobody")
    assert (folder / "index/triples/IDENTITY").read_bytes() == identity
    assert [path.name for path in (folder / "index/triples").glob("LOG*")] == ["LOG"]


def test_the_shipped_queries_need_only_the_smallest_index():
    for query in shipped_queries().values():
        names = names_in(query.bound({param.name: "1" for param in query.params}))
        is_on_knowledge = "exercise" in query.name or "reviewer" in query.name
        beside_runs = {name for name in names if name.startswith((PREFIXES["kb"], PREFIXES["skos"]))}
        held = ALWAYS | ON_DEMAND | beside_runs if is_on_knowledge else ALWAYS
        assert names - {*PREFIXES.values(), PREFIXES["xsd"] + "decimal"} <= held, query.name


def test_the_documented_vocabulary_is_all_in_the_summary():
    manual = (Path(__file__).parents[2] / "docs/audit.md").read_text("utf-8")
    table = manual.partition("| node | properties |")[2].partition("\n\n")[0]
    names = {PREFIXES[prefix] + name for prefix, name in re.findall(r"`(\w+):(\w+)`", table)}
    assert len(names) > 60 and names <= ALWAYS | ON_DEMAND


@pytest.mark.parametrize(
    ("query", "needs_graphs"),
    [
        (FIELDS, False),
        ("SELECT ?run ?kind ?id { ?run a gg:Run . ?claim a gg:Claim ; gg:run ?run ; gg:kind ?kind }", False),
        (
            "SELECT ?item ?rule { ?item prov:qualifiedDerivation/gg:rule ?rule } ORDER BY ?item ?rule ?x",
            False,
        ),
        (f"PREFIX : <{GG}> SELECT ?text {{ ?e :part [ :key 'title' ; rdf:value ?text ] }} # GRAPH", False),
        ("SELECT ?n { ?run gg:decisionNumber ?n FILTER (!(?n > ?n + 1) && 'GRAPH gg:policy' != '') }", False),
        ("SELECT ?status { ?run gg:policy/gg:admitsStatus ?status }", True),
        (f"BASE <{GG}> SELECT ?policy {{ ?run <#policy> ?policy }}", True),
        ("SELECT ?node { ?node a prov:Entity }", True),
        ("SELECT ?type { ?run gg:runId 'r1' ; a ?type }", True),
        ("SELECT ?p { ?run gg:runId 'r1' ; ?p [] }", True),
        ("SELECT ?s ?p { ?s ?p 'r1' }", True),
        ("SELECT ?p { [] ?p 1 }", True),
        ("SELECT ?o { ?run gg:runId 'r1' . ?run !(gg:runId) ?o FILTER (isIRI(?o)) }", True),
        ("SELECT ?g { graph ?g { ?run gg:runId 'r1' } }", True),
    ],
)
def test_a_query_gets_the_answer_that_all_the_graphs_give(folder, query, needs_graphs):
    store, everything = open_store(folder), ox.Store()
    everything.extend(quad for stored in store.stored() for quad in quads_of(stored))
    expected = everything.query(query, prefixes=PREFIXES, use_default_graph_as_union=True)
    expected = sorted([term.value if term else "None" for term in row] for row in expected)
    rows(store)
    assert sorted(list(map(str, row)) for row in rows(store, query)) == expected != []
    assert (folder / "graphs").exists() == needs_graphs


def test_a_passage_is_kept_once_for_all_the_runs_that_have_it(tmp_path, run):
    noise = random.Random(1).randbytes(20_000).hex()
    grounder = Grounder(store=tmp_path)

    def size_after(numbers):
        for number in numbers:
            grounder.check(run(f"r{number}", more=[{"evidence_id": "E2", "text": f'"{noise}\\\0收'}]))
        grounder.store.close()
        return sum(path.stat().st_size for path in tmp_path.glob("record.sqlite*"))

    first = size_after(range(2))
    assert size_after(range(2, 22)) - first < 20 * 10_000
    assert grounder.store.forget(run_id="r0") == 1
    stored = grounder.store.get("r1")
    assert stored.input["evidence"][1]["text"] == stored.run.evidence[1].text == f'"{noise}\\\0收'
