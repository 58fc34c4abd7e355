import asyncio
import threading

import pytest

from groundgraph import Grounder
from groundgraph.errors import AbandonedError, LimitError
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
