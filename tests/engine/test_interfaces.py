import asyncio
from concurrent.futures import ThreadPoolExecutor

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st
from rdflib import RDF, Literal, Namespace

from groundgraph import GroundgraphError, InputError, Report
from groundgraph.kg.vocabulary import PREFIXES

GG = Namespace(PREFIXES["gg"])
NAMES = st.text(min_size=1, max_size=12).map(lambda name: f"a{name}z")


def dumped(reports):
    return [report.model_dump_json() for report in reports]


def test_check_many_is_lazy_and_keeps_the_order(grounder, make_run):
    reports = grounder.check_many([make_run("Plank.", "Plank", run={"run_id": name}) for name in "ba"] + [{}])
    assert [next(reports).run_id, next(reports).run_id] == ["b", "a"]
    with pytest.raises(InputError):
        next(reports)


def test_acheck_and_threads_give_what_check_gives(grounder, contract_cases):
    async def together():
        return await asyncio.gather(*map(grounder.acheck, contract_cases))

    expected = dumped(map(grounder.check, contract_cases))
    with ThreadPoolExecutor(4) as pool:
        # On a thread of its own, in case the main one already runs a loop.
        assert dumped(pool.submit(asyncio.run, together()).result()) == expected
        assert dumped(pool.map(grounder.check, contract_cases)) == expected


def test_the_graph_keeps_what_was_given_from_what_was_derived(grounder, make_run):
    dataset = grounder.check(make_run("Plank: 3 sets.", "Plank", dosage={"sets": 3})).graph()
    graphs = {str(graph.identifier).rpartition("#")[2]: graph for graph in dataset.graphs() if len(graph)}
    assert set(graphs) == {"given", "derived"}
    for triple, home in [
        ((None, RDF.value, Literal("Plank: 3 sets.")), "given"),
        ((None, GG.evidenceId, Literal("E1")), "given"),
        ((None, GG.verdict, Literal("supported")), "derived"),
    ]:
        assert [name for name, graph in graphs.items() if triple in graph] == [home]


def test_the_graph_traces_a_field_to_its_rule_and_words(grounder, make_run):
    dataset = grounder.check(make_run("Plank: 3 sets.", "Plank", dosage={"sets": 3})).graph()
    rows = dataset.query("""SELECT ?reason ?rule ?id ?words {
        ?field gg:fieldName "sets" ; gg:reason ?reason ; gg:rule ?rule ; gg:quote ?quote .
        ?quote oa:hasSource/gg:evidenceId ?id ; oa:hasSelector/oa:exact ?words }""")
    assert [list(map(str, row)) for row in rows] == [
        ["dose_supported", f"{PREFIXES['rule']}dose_is_given", "E1", "3 sets"]
    ]


def test_a_report_read_back_from_json_is_equal_but_has_no_graph(grounder, make_run):
    report = grounder.check(make_run({"title": "Plank", "text": "3 sets."}, "Plank"))
    restored = Report.model_validate_json(report.model_dump_json())
    assert restored.model_dump() == report.model_dump()
    with pytest.raises(GroundgraphError, match="no graph"):
        restored.graph()


@settings(max_examples=25, derandomize=True, database=None, deadline=None)
@given(NAMES)
@example('a" . :run gg:verdict "rejected" . #z')
@example("a<urn:x> \\u0041 {?x} %41\x00\r\n\u2028🏋z")
def test_ids_may_hold_any_characters(grounder, make_run, outcomes, name):
    passage = {"evidence_id": name, "text": "Do the plank.", "run_id": name, "source_id": name}
    report = grounder.check(make_run(passage, "Plank", claim_id=name, run={"run_id": name}))
    assert (report.run_id, report.verdict, report.claims[0].claim_id) == (name, "supported", name)
    assert outcomes(report) == [("action", "supported", "action_supported", [name])]
    assert list(report.graph().objects(None, GG.evidenceId)) == [Literal(name)]


@settings(max_examples=60, derandomize=True, database=None, deadline=None)
@given(st.text(max_size=20))
@example('İß🏋️‍♀️e\u0301ﬁ㎏½ """ \\')
def test_text_may_hold_any_characters(grounder, make_run, text):
    passage = f"{text}\n\n# Plank\n\nDo 3 sets."
    run = make_run(passage, "Plank", dosage={"sets": 3}, goal=text, text=text, stop_conditions=[text])
    run["claims"].append({"title": f"x{text}", "evidence_ids": ["E1"]})
    report = grounder.check(run)
    quotes = [quote for field in report.claims[0].fields for quote in field.quotes]
    assert any("3 sets" in quote.text for quote in quotes)
    assert all(passage[quote.start : quote.end] == quote.text for quote in quotes)
    assert Literal(passage) in report.graph().objects(None, RDF.value)
