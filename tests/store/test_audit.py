import csv
import io
from pathlib import Path

import pytest
import rdflib
from rdflib.plugins.sparql import prepareQuery

from groundgraph import Grounder, Policy
from groundgraph.errors import QueryError
from groundgraph.models.judging import Answer
from groundgraph.store.queries import shipped_queries

STOP = "Stop if you feel pain"
DOSE = "Do 2 to 3 sets of 10-15 repetitions"
LEAFLET = {
    "evidence_id": "E2",
    "title": "Glute bridge",
    "text": "Do no more than 5 repetitions.",
    "source_id": "leaflet",
}

# Each shipped query, its parameters, and the whole of its answer on the store below.
ANSWERS = {
    "claims_on_source": (
        {"source": "hip-guide", "version": "2"},
        [("good", 1, "c1", "Glute bridge", "supported", "E1", "2")],
    ),
    "people_reached_by_source": (
        {"source": "hip-guide", "version": "2"},
        [("ann", "supported", 1, "2026-03-01", "2026-03-01")],
    ),
    "contradicted_stop_conditions": (
        {},
        [("reckless", 1, "c1", "Keep going even if you feel pain", "E1", STOP)],
    ),
    "missing_stop_conditions": ({}, [("silent", 1, "c1", "E1", STOP)]),
    "cross_run_citations": ({}, [("borrowed", 1, "c1", "E1", "good", None)]),
    "provenance_failures": (
        {},
        [
            ("cross_run_evidence", "evidence_is_of_this_run", 1),
            ("source_not_admissible", "source_is_not_withdrawn", 1),
        ],
    ),
    "actions_without_doses": ({}, [("action:glute_bridge", "rest", 1)]),
    "sources_that_disagree": ({}, [("hip-guide", DOSE, "leaflet", "Do no more than 5 repetitions", 1)]),
    "judge_decisions": ({}, [("judged", 1, "c1", "duration", "30", "supported", "wordy-1", "answer 1")]),
    "judged_warnings": ({}, []),
    "judge_failures": ({}, [("wordy-1", "the judge failed: ConnectionError: down", 1)]),
    "failure_rates_by_configuration": (
        {},
        [(None, 1, 0, 1, 0, 1.0), ("a", 6, 4, 2, 0, 1.0), ("b", 2, 1, 0, 0, 0.5)],
    ),
    "failure_rates_by_day": ({}, [("2026-03-01", 7, 4, 3, 0, 1.0), ("2026-03-02", 2, 1, 0, 0, 0.5)]),
    "ungrounded_fields": (
        {},
        [
            ("rest", "unsupported", 1),
            ("sets", "unsupported", 1),
            ("stop_condition", "contradicted", 1),
            ("stop_condition", "unsupported", 1),
        ],
    ),
    "doses_above_evidence": ({"at_least": "2.5"}, [("heavy", 1, "c1", 3.0, DOSE)]),
    "claims_for_subject": (
        {"subject": "ann"},
        [
            ("2026-03-01", "good", 1, "supported", "c1", "Glute bridge", "supported"),
            ("2026-03-01", "good", 2, "rejected", "c1", "Glute bridge", "invalid_provenance"),
        ],
    ),
    "changed_verdicts": ({}, [("good", 2, "supported", "rejected")]),
}


@pytest.fixture(scope="module")
def store(grounder, location, run, vague_run, new_judge):
    first = {"as_of": "2026-03-02T07:00:00+08:00", "configuration_id": "a"}
    good = run("good", passage={"source_version": "2"}, subject_id="ann", as_of="2026-03-01")
    for payload in (
        good,
        run("reckless", claim={"stop_conditions": ["Keep going even if you feel pain"]}, **first),
        run("silent", claim={"stop_conditions": []}, **first),
        run("borrowed", passage={"run_id": "good"}, **first),
        run("heavy", claim={"dosage": {"sets": 9, "rest": "30 seconds"}}, **first),
        run("unstated", passage={"text": f"A good exercise. {STOP}."}, subject_id="=1+1", **first),
        run("disputed", claim={"dosage": {"repetitions": 12}}, more=[LEAFLET], **first),
    ):
        grounder.check(payload)
    Grounder(store=location, policy=Policy(withdrawn_sources=["hip-guide"])).check(good)
    judged = Grounder(store=location, judge=new_judge())
    for name, judged.judge.down in (("judged", False), ("unjudged", True)):
        judged.check(vague_run(name, as_of="2026-03-02", configuration_id="b"))
    return grounder.store


ON_KNOWLEDGE = {"people_given_exercise", "sources_on_exercise", "reviewer_decisions"}
"""These are tested with the knowledge base."""


@pytest.mark.parametrize("name", sorted(shipped_queries().keys() - ON_KNOWLEDGE))
def test_a_shipped_query_finds_exactly_its_runs(store, name):
    params, expected = ANSWERS[name]
    assert sorted((tuple(row.values()) for row in store.audit(name, params).rows), key=str) == sorted(
        expected, key=str
    )


@pytest.mark.parametrize("query", shipped_queries().values(), ids=shipped_queries())
def test_a_shipped_query_is_standard_and_documented(query):
    prepareQuery(query.text)
    assert query.summary.endswith(".")
    assert f"`{query.name}`" in (Path(__file__).parents[2] / "docs/audit.md").read_text("utf-8")


def test_a_warning_that_a_judge_cleared_or_failed_on_is_found(tmp_path, run):
    class Clears:
        revision, remote = "clears-1", False

        def answer(self, questions):
            return [Answer(id=one.id, omitted=False, reason="no warning") for one in questions][: self.limit]

    vague = "Should your calf turn hot, ring the ward"
    grounder = Grounder(store=tmp_path / "store", judge=Clears())
    for name, grounder.judge.limit in (("cleared", 1), ("failed", 0)):
        grounder.check(run(name, passage={"text": f"{DOSE}. {STOP}. {vague}."}))
    rows = [tuple(row.values()) for row in grounder.store.audit("judged_warnings").rows]
    assert rows == [("cleared", 1, "c1", vague, False, "clears-1", "no warning")]
    [failure] = grounder.store.audit("judge_failures").rows
    assert tuple(failure.values()) == ("clears-1", "the judge gave no answer", 1)
    *_, judged = grounder.store.explain("cleared").steps[0].steps
    assert (judged.kind, judged.detail) == ("judge", "no warning is dropped: no warning")
    assert judged.steps[0].quote.text == vague
    assert [replay.changes for replay in grounder.store.replay()] == [[], []]
    assert [replay.changes for replay in grounder.store.replay("cleared", Grounder())] == [[]]


def test_a_source_is_traced_through_every_version_by_default(store):
    rows = store.audit("Claims-On-Source", {"source": "hip-guide"}).rows
    assert {row["source_version"] for row in rows} == {"2", "3"}
    assert len(rows) == 8 and "borrowed" not in {row["run_id"] for row in rows}
    assert store.audit("claims_on_source", {"source": "leaflet"}).rows == []


def test_own_queries_get_prefixes_the_union_and_parameters(store, tmp_path):
    query = "SELECT ?id ?verdict { { ?run gg:runId ?id ; gg:decisionNumber ?n } ?run gg:verdict ?verdict }"
    assert store.audit(query, {"id": "good", "n": 2}).rows == [{"id": "good", "verdict": "rejected"}]
    (tmp_path / "own.rq").write_text("\ufeff# @param day date: when\nASK { ?run gg:day $day }", "utf-8")
    assert store.audit(tmp_path / "own.rq", {"day": "2 March 2026"}).boolean is True
    assert store.audit(tmp_path / "own.rq", {"day": "2026-03-09"}).boolean is False
    with pytest.raises(QueryError, match="not a valid SPARQL query"):
        store.audit(str(tmp_path / "own.rq"))


def test_a_dataset_can_be_chosen(store):
    namespace = store.get("silent").entry.namespace
    given = [f"{namespace}given"]
    assert store.audit("SELECT ?id { ?run gg:runId ?id }", default_graphs=given).rows == [{"id": "silent"}]
    assert store.audit("SELECT DISTINCT ?g { GRAPH ?g { ?s ?p ?o } }", named_graphs=given).rows == [
        {"g": given[0]}
    ]


@pytest.mark.parametrize(
    ("query", "params", "message"),
    [
        ("claims_on_sources", {}, "did you mean 'claims_on_source'"),
        ("claims_on_source", {}, "needs a value for source"),
        ("claims_on_source", {"source": "a", "versoin": "1"}, "did you mean 'version'"),
        ("doses_above_evidence", {"at_least": "1) || (1"}, "is not a number"),
        ("ASK { ?s ?p '?x' }", {"x": "1"}, "no parameter 'x'"),
    ],
)
def test_a_wrong_name_or_value_is_explained(store, query, params, message):
    with pytest.raises(QueryError, match=message):
        store.audit(query, params)


def test_results_come_in_the_standard_formats(store):
    result = store.audit('SELECT ?who (-1 AS ?n) { ?run gg:runId "unstated" ; gg:subjectId ?who }')
    for media_type, name in zip(result.media_types, ("json", "xml", None, "tsv"), strict=True):
        data = result.serialize(media_type)
        if name:
            [(who, _)] = rdflib.query.Result.parse(io.BytesIO(data), format=name)
            assert who == rdflib.Literal("=1+1")
        else:
            assert list(csv.reader(io.StringIO(data.decode()))) == [["who", "n"], ["'=1+1", "-1"]]
    graph = store.audit("CONSTRUCT WHERE { ?run gg:supersedes ?earlier }")
    for media_type in graph.media_types:
        assert len(rdflib.Graph().parse(data=graph.serialize(media_type), format=media_type)) == 1


@pytest.mark.filterwarnings("ignore::DeprecationWarning")
@pytest.mark.parametrize(("ours", "theirs"), [("trig", "trig"), ("nquads", "nquads"), ("jsonld", "json-ld")])
def test_rdflib_loads_an_export_and_finds_the_same(store, ours, theirs):
    output = io.BytesIO()
    store.export(output, ours)
    dataset = rdflib.Dataset(default_union=True)
    dataset.parse(data=output.getvalue(), format=theirs)
    assert sum(1 for graph in dataset.graphs() if len(graph)) == 2 * 10
    rows = dataset.query(shipped_queries()["contradicted_stop_conditions"].text)
    assert [tuple(term.toPython() for term in row) for row in rows] == ANSWERS[
        "contradicted_stop_conditions"
    ][1]


def test_each_quote_is_a_slice_of_the_text_of_its_source(store):
    rows = store.audit("""SELECT DISTINCT ?key ?text ?start ?end ?exact ?id ?source_id {
        ?field gg:quote ?quote . ?quote gg:key ?key ; oa:hasSource ?source ; oa:hasSelector ?selector .
        ?selector oa:start ?start ; oa:end ?end ; oa:exact ?exact .
        OPTIONAL { ?source rdf:value ?text ; gg:evidenceId ?id . ?quote gg:source/gg:sourceId ?source_id } }
    """).rows
    assert {row["key"] for row in rows} == {"title", "text"}
    for row in rows:
        assert row["text"][row["start"] : row["end"]] == row["exact"]
        assert (row["id"], row["source_id"]) == ("E1", "hip-guide")
