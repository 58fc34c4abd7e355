"""What a knowledge base costs to fill and to vet, what it does to a check, and what a judge is spared.

    python -m benchmarks.knowledge [--passages 10000] [--through library command http]
    python -m benchmarks.knowledge --plans FILE [--judge local|URL] [--judge-model NAME]

Times are the processor's, so they hold on a busy machine, and count the processes that answer queries.
"""

import argparse
import os
import re
import subprocess
import tempfile
import time
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from itertools import islice
from pathlib import Path
from statistics import mean, median

import httpx
import psutil

from benchmarks.inputs import Payload, Size, runs, write_runs
from benchmarks.instruments import COMMAND, memory_of, print_table, time_command
from groundgraph import Grounder
from groundgraph.evaluation import read_plans
from groundgraph.models.judging import Answer, Judge, Question
from groundgraph.reasoner.judges.choice import make_judge

SIZE = Size(sections=3)
TIMED_CHECKS = 150
PASSAGES_A_REQUEST = 1_000

Cost = tuple[float, float]
"""Seconds and megabytes."""


def cost_of(work: Callable[[], object], pid: int) -> Cost:
    def spent() -> float:
        return sum(psutil.Process(pid).cpu_times()[:4])

    before = spent()
    with memory_of(pid) as samples:
        work()
    return spent() - before, max(samples)


def through_the_library(file: Path, store: Path, _: Sequence[Payload]) -> Iterator[Cost]:
    knowledge = Grounder(store=store).knowledge
    for work in (lambda: knowledge.add(file), knowledge.vet) * 2:
        yield cost_of(work, os.getpid())


def through_the_command(file: Path, store: Path, _: Sequence[Payload]) -> Iterator[Cost]:
    for words in (("add", file), ("vet", "--json")) * 2:
        timing = time_command("knowledge", *words, "--store", store)
        yield timing.processor, timing.megabytes


def through_http(_: Path, store: Path, passages: Sequence[Payload]) -> Iterator[Cost]:
    def add() -> None:
        for start in range(0, len(passages), PASSAGES_A_REQUEST):
            body = {"passages": passages[start : start + PASSAGES_A_REQUEST]}
            client.post("/v1/knowledge/passages", json=body).raise_for_status()

    def vet() -> None:
        client.get("/v1/knowledge/findings").raise_for_status()

    environment = {name: value for name, value in os.environ.items() if not name.startswith("GROUNDGRAPH_")}
    command = [*COMMAND, "serve", "--port=0", f"--store={store}"]
    with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment) as server:
        try:
            address = re.search(r"http://\S+", server.stderr.readline())[0]
            with httpx.Client(base_url=address, timeout=900, trust_env=False) as client:
                yield from (cost_of(work, server.pid) for work in (add, vet) * 2)
        finally:
            server.terminate()


WAYS = {"library": through_the_library, "command": through_the_command, "http": through_http}


def check_times(folder: Path, store: Path, batch: Sequence[Payload]) -> list[float]:
    """The median of each way, turn about, on passages that the process has not seen."""
    grounders = [Grounder(store=folder / "empty"), Grounder(store=store), Grounder(store=store)]
    times: list[list[float]] = [[], [], []]
    for known, unknown in zip(batch, runs(len(batch), SIZE), strict=True):
        for grounder, run, own in zip(grounders, (known, known, unknown), times, strict=True):
            started = time.process_time()
            grounder.check(run)
            own.append((time.process_time() - started) * 1000)
    return [median(own) for own in times]


def measure(count: int, ways: Sequence[str], folder: Path) -> None:
    batch = list(runs(count // SIZE.passages, SIZE))
    evidence = (item for run in batch for item in run["evidence"])
    passages = [
        item | {"evidence_id": f"p{at}", "source_id": f"s{at // 20}"} for at, item in enumerate(evidence)
    ]
    file = write_runs(folder / "passages.jsonl", passages)
    rows = (
        [
            way,
            *(f"{seconds:.1f} s, {size:.0f} MB" for seconds, size in WAYS[way](file, folder / way, passages)),
        ]
        for way in ways
    )
    method = f"{len(passages):,} passages of {mean(len(one['text']) for one in passages):.0f} characters."
    print_table("Adding and vetting", method, ["through", "add", "vet", "add again", "vet again"], rows)
    times = check_times(folder, folder / ways[0], batch[:TIMED_CHECKS])
    megabytes = (folder / ways[0] / "record.sqlite").stat().st_size / 1e6
    columns = ["no knowledge base", "its passages are in it", "its passages are not"]
    method = f"Median milliseconds, with the run recorded. The record has {megabytes:.0f} MB."
    print_table("A check", method, columns, [[f"{one:.1f}" for one in times]])


class Counting:
    """Counts the questions of checks, and leaves them open."""

    revision, remote = "counting", False

    def __init__(self) -> None:
        self.fields: Counter[str] = Counter()

    def answer(self, questions: Sequence[Question]) -> list[Answer]:
        self.fields.update(question.field for question in questions)
        return [Answer(id=question.id, deferred=True) for question in questions]


def count_questions(file: str, most: int | None, judge: Judge, folder: Path) -> None:
    plans = [plan.run for plan in islice(read_plans(file), most)]
    passages = [
        {"more_text": item.more_text, "title": item.title, "text": item.text}
        for run in plans
        for item in run.evidence
    ]
    named = [passage | {"id": str(number)} for number, passage in enumerate(passages)]
    added = Grounder(store=folder, judge=judge).knowledge.add(named)
    before, after = Counting(), Counting()
    for grounder in (Grounder(judge=before), Grounder(knowledge=folder, judge=after)):
        for run in plans:
            grounder.check(run)
    rows = [[name, count, after.fields[name]] for name, count in before.fields.most_common()]
    method = (
        f"{len(plans)} plans. On their {added.read} passages, {judge.revision} was asked {added.questions} "
        f"questions, and settled {added.settled}."
    )
    total = ["all", before.fields.total(), after.fields.total()]
    print_table("Questions for a judge", method, ["about", "before", "after"], [*rows, total])


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("--passages", type=int, default=10_000)
    parser.add_argument("--through", nargs="+", choices=WAYS, default=list(WAYS))
    parser.add_argument("--plans", metavar="FILE", help="count the judge's questions on these labelled plans")
    parser.add_argument("--first", type=int, metavar="N", help="only so many of the plans")
    parser.add_argument("--judge", default="local")
    parser.add_argument("--judge-model")
    args = parser.parse_args()
    with tempfile.TemporaryDirectory() as folder:
        if args.plans:
            count_questions(args.plans, args.first, make_judge(args.judge, args.judge_model), Path(folder))
        else:
            measure(args.passages, args.through, Path(folder))


if __name__ == "__main__":
    main()
