import asyncio
import json
import threading

import psutil
import pytest

from groundgraph import Grounder
from groundgraph.cli import main
from groundgraph.errors import AbandonedError, LimitError
from groundgraph.kg.bounded_graph import BoundedGraph
from groundgraph.models import budget

PLAIN = "Side plank: hold for 20-30 seconds."


def run_of(*texts, claims=1, **claimed):
    names = [f"E{number}" for number in range(len(texts))]
    return {
        "evidence": [{"evidence_id": name, "text": text} for name, text in zip(names, texts, strict=True)],
        "claims": [{"title": "Side plank", "evidence_ids": names, **claimed}] * claims,
    }


@pytest.fixture(scope="module")
def grounder():
    return Grounder()


def test_many_claims_against_many_doses_are_refused_with_the_limit(grounder):
    doses = "\n".join(f"Side plank: hold {seconds} seconds." for seconds in range(1, 1501))
    with pytest.raises(LimitError, match=r"more than the limit of [\d,]+ .*; split the run"):
        grounder.check(run_of(doses, claims=1000, dosage={"duration": "20 seconds"}))


def test_claims_too_long_to_read_are_refused_unread(grounder):
    with pytest.raises(LimitError, match="bytes of claims and evidence to read"):
        grounder.check(run_of(PLAIN, claims=8, text="Hold 20 seconds. " * 50_000))


@pytest.mark.parametrize(
    "command",
    ["check", "check --jobs 2", "evaluate", "compare", "ontology diff builtin builtin"],
)
def test_a_run_past_its_budget_costs_no_other_its_report(tmp_path, capsys, command):
    runs = [run_of(PLAIN, evidence_ids=list(map(str, range(6000)))), run_of(PLAIN) | {"run_id": "good"}]
    (tmp_path / "runs.jsonl").write_text("\n".join(map(json.dumps, runs)))
    assert main([*command.split(), str(tmp_path / "runs.jsonl"), "--json"]) == 2
    printed = capsys.readouterr()
    assert "limit of 5,000 evidence IDs" in printed.err
    assert '"good"' in printed.out or '"runs": 2' in printed.out


def test_each_check_has_a_budget_of_its_own():
    for _ in range(2):
        with budget.budgeted():
            budget.spend(budget.PAIRS, budget.PAIRS.limit)
            with pytest.raises(LimitError, match=budget.PAIRS.unit):
                budget.spend(budget.PAIRS)


def test_a_check_that_runs_out_of_time_names_the_limit(grounder, monkeypatch):
    monkeypatch.setattr(budget, "MAX_SECONDS", 0)
    with pytest.raises(LimitError, match="limit of 0 seconds"):
        grounder.check(run_of(PLAIN))


ENDLESS = "CONSTRUCT { ?a ?b ?c } WHERE { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i FILTER (?a = IF(?f = ?i, 1, 2)) }"
GREEDY = "CONSTRUCT { ?a ?b ?c } WHERE { { SELECT * { ?a ?b ?c . ?d ?e ?f . ?g ?h ?i } ORDER BY ?a } }"


def large_graph():
    graph = BoundedGraph()
    graph.add("\n".join(f":item{number} gg:itemOf :field{number} ." for number in range(2000)))
    return graph


def test_a_rule_that_never_ends_is_stopped(monkeypatch):
    monkeypatch.setattr(budget, "MAX_SECONDS", 0.3)
    graph = large_graph()
    with budget.budgeted(), pytest.raises(LimitError, match=r"limit of 0\.3 seconds"):
        graph.infer(ENDLESS)
    assert not psutil.pid_exists(graph._process._process.pid)


def test_a_rule_that_takes_too_much_memory_is_stopped():
    with pytest.raises(LimitError, match="MB for its rules"):
        large_graph().infer(GREEDY)


def test_the_other_process_gives_the_same_reports_and_keeps_nothing(grounder, contract_cases, monkeypatch):
    here = [grounder.check(case).model_dump() for case in contract_cases]
    monkeypatch.setattr("groundgraph.kg.bounded_graph._LARGE", 500)
    assert [grounder.check(case).model_dump() for case in contract_cases] == here


def test_a_plan_whose_warnings_would_be_copied_without_end_is_refused(grounder):
    plan = {"interventions": [{"title": "Squat"}] * 1000, "warning_signs": list(map(str, range(200)))}
    with pytest.raises(LimitError, match="warnings and citations"):
        grounder.check(plan)


def test_an_abandoned_check_stops_and_others_go_on(grounder):
    with budget.abandonable() as abandoned, pytest.raises(AbandonedError):
        abandoned.set()
        grounder.check(run_of(PLAIN))
    assert grounder.check(run_of(PLAIN)).claims[0].evidence_ids == ["E0"]


def test_cancelling_acheck_stops_its_thread():
    started, cancelled, outcomes = threading.Event(), threading.Event(), []

    class Slow(Grounder):
        def check(self, run):
            started.set()
            cancelled.wait(30)
            try:
                outcomes.append(super().check(run))
            except AbandonedError as error:
                outcomes.append(error)

    async def cancel():
        task = asyncio.create_task(Slow().acheck(run_of(PLAIN)))
        await asyncio.to_thread(started.wait, 30)
        task.cancel()
        await asyncio.wait([task])
        cancelled.set()

    asyncio.run(cancel())
    assert [type(outcome) for outcome in outcomes] == [AbandonedError]
