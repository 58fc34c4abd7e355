"""What a store costs in time and room, and how fast it is audited and erased.

    python -m benchmarks.store [--runs 1000] [--keep DIR]

It fills a store with real checks of generated plans, whose passages recur. `--keep` reuses one.
"""

import argparse
import random
import statistics
import tempfile
import time
from collections.abc import Callable, Sequence
from concurrent.futures import ThreadPoolExecutor
from datetime import date, timedelta
from functools import partial
from pathlib import Path
from typing import Any

import psutil

from benchmarks.inputs import runs as usual_runs
from groundgraph import Grounder
from groundgraph.loaders.forms import load_run
from groundgraph.models.judging import Answer, Question
from groundgraph.store import Store
from groundgraph.store.queries import shipped_queries

EXERCISES = (
    "glute bridge",
    "side plank",
    "chin tuck",
    "calf raise",
    "wall sit",
    "bird dog",
    "dead bug",
    "squat",
)
FAULTS = ("carries on", "no stop", "other run", "overdose", "no such dose", "conflict", "vague")
FAULT_RATE = 0.3
PARAMS = {"exercise": "glute bridge", "source": "guide-0", "subject": "person-7"}
TIMED_CHECKS = 150
JOB_RUNS, JOB_WARM_UP = 320, 128


class CautiousJudge:
    """Answers at once, so that the store holds judged fields and no model's time is measured."""

    revision, remote = "cautious", False

    def answer(self, questions: Sequence[Question]) -> list[Answer]:
        return [Answer(id=question.id, support="unsupported", reason="not stated") for question in questions]


def plan(number: int) -> dict[str, Any]:
    """Two claims on two passages, from eight sources. Three claims in ten have one of the faults."""
    chance = random.Random(number)
    run: dict[str, Any] = {
        "run_id": f"run-{number}",
        "configuration_id": f"planner-{number % 5}",
        "subject_id": f"person-{number % 2_000}",
        "as_of": str(date(2026, 1, 1) + timedelta(days=number % 365)),
        "evidence": [],
        "claims": [],
    }
    for index in chance.sample(range(len(EXERCISES)), 2):
        _add_claim(run, index, chance.choice(FAULTS) if chance.random() < FAULT_RATE else "", chance)
    return run


def _add_claim(run: dict[str, Any], index: int, fault: str, chance: random.Random) -> None:
    name, low = EXERCISES[index], chance.randint(6, 12)
    passage = {
        "evidence_id": f"E{index}",
        "title": name.capitalize(),
        "text": f"Do 2 to 3 sets of {low}-{low + 5} repetitions, 3 times a week. Stop if you feel numbness.",
        "source_id": f"guide-{index}",
        "source_version": str(chance.randint(1, 3)),
        "status": "published",
        "run_id": "another" if fault == "other run" else run["run_id"],
    }
    run["evidence"].append(passage)
    if fault == "conflict":
        text = f"Do no more than {low - 1} repetitions."
        run["evidence"].append(passage | {"evidence_id": f"F{index}", "source_id": "leaflet", "text": text})
    dosage = {"sets": 2, "repetitions": 40 if fault == "overdose" else low, "frequency": "3 times a week"}
    dosage |= {"no such dose": {"rest": "30 seconds"}, "vague": {"duration": "30"}}.get(fault, {})
    stops = {"carries on": ["Keep going even if you feel numbness"], "no stop": []}
    stop = stops.get(fault, ["Stop if you feel numbness"])
    run["claims"].append(
        {"title": name, "dosage": dosage, "stop_conditions": stop, "evidence_ids": [f"E{index}"]}
    )


def seconds(work: Callable[[], object]) -> float:
    start = time.perf_counter()
    work()
    return time.perf_counter() - start


def time_checks(grounders: dict[str, Grounder], first: int) -> None:
    """They take turns on the same runs, so that a busy moment costs each alike."""
    times: dict[str, list[float]] = {name: [] for name in grounders}
    processor = dict.fromkeys(grounders, 0.0)
    for number in range(TIMED_CHECKS):
        for grounder in grounders.values():
            grounder.decide(load_run(plan(first + number)), None)  # Every reader's cache is equally warm.
        for name, grounder in random.Random(number).sample(list(grounders.items()), len(grounders)):
            start = time.process_time()
            times[name].append(seconds(partial(grounder.check, plan(first + number))))
            processor[name] += time.process_time() - start
    base = statistics.median(times["no store"])
    for name, taken in times.items():
        median = statistics.median(taken)
        work = f"{processor[name] / TIMED_CHECKS * 1000:.1f} ms of processor time"
        print(f"check, {name:<22} {median * 1000:6.1f} ms  {median / base - 1:+.0%}  ({work})", flush=True)


def print_room(folder: Path, store: Store) -> None:
    store.close()  # The log goes back into the record.
    record, index = (
        sum(path.stat().st_size for path in folder.glob(pattern)) / store.runs().total / 1000
        for pattern in ("record.sqlite", "index/**/*")
    )
    print(f"room a run                    {record + index:6.1f} KB  (record {record:.1f}, index {index:.1f})")


def time_queries(store: Store) -> None:
    for name, query in shipped_queries().items():
        params = {param.name: PARAMS[param.name] for param in query.params if param.default is None}
        taken = statistics.median(seconds(partial(store.audit, name, params)) for _ in range(3))
        print(f"{name:<32} {taken:5.2f} s  {len(store.audit(name, params).rows):>6,} rows", flush=True)


def time_forgetting(store: Store) -> None:
    audit, waits = partial(store.audit, "changed_verdicts"), []
    with ThreadPoolExecutor(1) as pool:
        forgetting = pool.submit(seconds, partial(store.forget, subject_id=PARAMS["subject"]))
        while not forgetting.done():
            waits.append(seconds(audit))
            time.sleep(0.2)
    print(f"forget one person             {forgetting.result():6.1f} s")
    print(f"slowest audit meanwhile       {max(waits, default=0):6.2f} s  (of {len(waits)})")
    print(f"first audit afterwards        {seconds(audit):6.2f} s", flush=True)


def steady_cost(folder: Path, jobs: int) -> list[float]:
    """The time, this process's processor time and its workers', for a usual run once they have started."""

    def clocks() -> list[float]:
        workers = sum(sum(worker.cpu_times()[:2]) for worker in psutil.Process().children())
        return [time.perf_counter(), time.process_time(), workers]

    # Further runs follow the timed ones, so that the workers are as far ahead at the end as at the start.
    reports = Grounder(store=folder).check_many(list(usual_runs(JOB_RUNS + 2 * JOB_WARM_UP)), jobs=jobs)
    marks = [clocks() for number, _ in enumerate(reports) if number in (JOB_WARM_UP, JOB_WARM_UP + JOB_RUNS)]
    return [(end - start) / JOB_RUNS for start, end in zip(*marks, strict=True)]


def time_jobs(scratch: Path) -> None:
    (alone, alone_work, _), (taken, own, workers) = (steady_cost(scratch / f"{n}", n) for n in (1, 2))
    ceiling = alone_work / max(own, (own + workers) / 2)
    print(f"recording with two jobs       {alone / taken:6.2f}× one job  (by processor time: {ceiling:.2f}×)")
    print(f"processor time a run          {own * 1000:6.1f} ms recording, {workers * 1000:.1f} ms in workers")


def measure(folder: Path, scratch: Path, runs: int) -> None:
    full = Grounder(store=folder, judge=CautiousJudge())
    store = full.store
    assert store is not None
    # Numbers that an earlier measurement has erased are not used again.
    first = max((int(entry.run_id[4:]) + 1 for entry in store.runs(limit=1).entries), default=0)
    for number in range(first, runs):
        full.check(plan(number))
    stored, first = store.runs().total, max(first, runs)
    empty = Grounder(store=scratch / "empty", judge=CautiousJudge())
    time_checks(
        {"no store": Grounder(judge=CautiousJudge()), "empty store": empty, f"{stored:,} runs stored": full},
        first,
    )
    print(f"first audit, which indexes    {seconds(partial(store.audit, 'ASK {}')):6.1f} s")
    full.check(plan(first + TIMED_CHECKS))
    print(f"audit after one more run      {seconds(partial(store.audit, 'ASK {}')):6.2f} s")
    time_queries(store)
    print_room(folder, store)
    time_forgetting(store)
    time_jobs(scratch)


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--runs", type=int, default=1_000)
    parser.add_argument("--keep", type=Path, metavar="DIR")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as scratch:
        measure(args.keep or Path(scratch, "full"), Path(scratch), args.runs)


if __name__ == "__main__":
    main()
