"""The tables of `python -m benchmarks`."""

import os
import re
import subprocess
from collections.abc import Iterator, Sequence
from dataclasses import dataclass
from functools import cached_property, partial
from itertools import chain, count, islice, pairwise, product
from pathlib import Path
from statistics import median, quantiles
from typing import Any

import httpx

from benchmarks.inputs import SIZES, USUAL, Payload, Size, runs, write_runs, write_terms
from benchmarks.instruments import COMMAND, memory_of, print_table, time_command
from benchmarks.store import seconds
from groundgraph import Grounder
from groundgraph.curation.folder import open_edition, write_folder
from groundgraph.curation.importing import merge
from groundgraph.curation.problems import Problems
from groundgraph.evaluation import evaluate
from groundgraph.evaluation.page import attributions_of
from groundgraph.loaders.forms import load_run
from groundgraph.reasoner.judges.cache import CachedJudge
from groundgraph.reasoner.judges.choice import make_judge
from groundgraph.web.report import HtmlReport

SETUPS = {"plain": (), "store": ("store",), "judge": ("judge",), "store and judge": ("store", "judge")}
_WARM_UP = 4
_TEN_TIMES = 9
"""The share of new terms that makes the ontology ten times as large."""
_AUDIT = "doses_above_evidence"

Settings = dict[str, Any]
Measured = tuple[list[float], float | None]
"""Seconds for each run, and the peak in megabytes where it has a process of its own."""


@dataclass
class Suite:
    folder: Path
    quick: bool
    judge: Settings

    def __post_init__(self) -> None:
        self.batch = 3 if self.quick else 40
        self._numbers = count()

    def path(self, suffix: str = "") -> Path:
        return self.folder / f"{next(self._numbers)}{suffix}"

    def file_of(self, many: int) -> Path:
        return write_runs(self.path(".jsonl"), runs(many))

    def start(self) -> None:
        one = self.file_of(1)
        commands = {"`--help`": ["--help"], "first verdict": ["check", "--json", one]}
        if not self.quick:
            commands["first verdict, 10× terms"] = [
                *commands["first verdict"],
                "--ontology",
                self.large_ontology,
            ]
        repeats, rows = 3 if self.quick else 7, []
        for name, arguments in commands.items():
            timings = [time_command(*arguments) for _ in range(repeats)]
            peak = "" if name == "`--help`" else f"{max(timing.megabytes for timing in timings):.0f}"
            rows.append([name, f"{median(timing.lines[0] for timing in timings):.2f}", peak])
        method = f"From starting the command to its first line of output; the median of {repeats}."
        print_table("Start", method, ["", "seconds", "peak MB"], rows)

    def checks(self) -> None:
        ways = {"library": self._library, "command": self._command, "HTTP": self._http}
        method = (
            f"Median milliseconds a run over {self.batch} runs after a warm-up, and the ratio to the usual. "
            "Ten times the runs should leave that ratio at 1; the others should keep it under 10. "
            "The p95 is of the longest batch of usual runs. The peak covers every size but the last."
        )
        rows = (
            [way, setup, *self._check_row(measure, parts)]
            for (way, measure), (setup, parts) in product(ways.items(), SETUPS.items())
        )
        print_table("Checks", method, ["through", "with", *SIZES, "p95", "peak MB"], rows)

    def _check_row(self, measure: Any, parts: Sequence[str]) -> list[str]:
        def timed(sizes: list[Size], settings: Settings) -> tuple[list[list[float]], float | None]:
            settings |= self.judge if "judge" in parts else {}
            settings |= {"store": self.path()} if "store" in parts else {}
            batches = [list(runs(_WARM_UP)), *(list(runs(self.batch * size.runs, size)) for size in sizes)]
            times, peak = measure(list(chain(*batches)), settings)
            remaining = iter(times)
            return [list(islice(remaining, len(batch))) for batch in batches][1:], peak

        times, peak = timed([size for size in SIZES.values() if size.terms == 1], {})
        p95 = quantiles(max(times, key=len), n=20)[-1]
        if not (self.quick and parts):
            times += timed([USUAL], {"ontology": self.large_ontology})[0]
        cells = _with_ratios([median(taken) for taken in times])
        skipped = [""] * (len(SIZES) - len(cells))
        return [*cells, *skipped, f"{p95 * 1000:.1f}", f"{peak:.0f}" if peak else ""]

    def _library(self, batch: list[Payload], settings: Settings) -> Measured:
        if name := settings.get("judge"):
            settings["judge"] = CachedJudge(make_judge(name, settings.pop("judge-model", None)))
        grounder = Grounder(**settings)
        return [seconds(partial(grounder.check, run)) for run in batch], None

    def _command(self, batch: list[Payload], settings: Settings) -> Measured:
        timing = time_command("check", "--json", write_runs(self.path(".jsonl"), batch), *_options(settings))
        return [later - earlier for earlier, later in pairwise([0, *timing.lines])], timing.megabytes

    def _http(self, batch: list[Payload], settings: Settings) -> Measured:
        command = [*COMMAND, "serve", "--port=0", *_options(settings)]
        environment = {name: value for name, value in os.environ.items() if name != "GROUNDGRAPH_TOKEN"}
        with subprocess.Popen(command, stderr=subprocess.PIPE, text=True, env=environment) as server:
            try:
                if not (address := re.search(r"http://\S+", said := server.stderr.readline())):
                    raise SystemExit(f"the service did not start: {said}")
                client = httpx.Client(base_url=address[0], timeout=120, trust_env=False)
                with client, memory_of(server.pid) as samples:
                    times = [seconds(partial(_post, client, run)) for run in batch]
            finally:
                server.terminate()
        return times, max(samples)

    def tools(self) -> None:
        measured = [self._tool_times(size) for size in SIZES.values()]
        method = (
            f"Milliseconds for a batch of {self.batch} runs, in the library. `evaluate` includes the checks; "
            f"the report does not. The audit is `{_AUDIT}`, and the first builds the index."
        )
        rows = [[name, *_with_ratios([times[name] for times in measured])] for name in measured[0]]
        print_table("Evaluate, report and audit", method, ["", *SIZES], rows)

    def _tool_times(self, size: Size) -> dict[str, float]:
        ontology = self.large_ontology if size.terms > 1 else None
        plain = Grounder(ontology=ontology)
        recording = Grounder(ontology=plain.ontology, store=self.path())
        batch = list(runs(self.batch * size.runs, size))
        checked = [(load_run(run), recording.check(run)) for run in batch]

        def labelled(run: Payload) -> Payload:
            return run | {"expected": {"claims": {one["claim_id"]: "supported" for one in run["claims"]}}}

        def report() -> None:
            page = HtmlReport()
            for run, result in checked:
                page.add(run, result, attributions=attributions_of(run, result))
            page.write(self.path(".html"))

        evaluate(map(labelled, runs(_WARM_UP)), plain)
        with recording.store as store:
            return {
                "evaluate": seconds(partial(evaluate, map(labelled, batch), plain)),
                "HTML report": min(seconds(report) for _ in range(2)),
                "first audit": seconds(partial(store.audit, _AUDIT)),
                "later audit": seconds(partial(store.audit, _AUDIT)),
            }

    def ontology(self) -> None:
        rows, largest = [], 0.2 if self.quick else _TEN_TIMES
        for share in (largest / 10, largest):
            terms = write_terms(sheet := self.path(".csv"), share)
            timing = time_command("ontology", "import", sheet, "--into", self.path())
            rows.append([f"{terms:,}", f"{timing.seconds:.1f}", f"{timing.megabytes:.0f}"])
        method = "`ontology import` of a sheet of new exercises, with the OWL check if it is installed."
        print_table("Ontology import", method, ["new terms", "seconds", "peak MB"], rows)

    @cached_property
    def large_ontology(self) -> Path:
        """An import without its checks, which take long."""
        write_terms(sheet := self.path(".csv"), _TEN_TIMES)
        write_folder(folder := self.path(), merge(open_edition(None), sheet, Problems("en")).changes)
        return folder

    def jobs(self) -> None:
        many = 600 if self.quick else 5_000
        method = (
            f"`check --json --jobs N` on {many:,} usual runs. The seconds include its start; the steady "
            "rate is taken after the first tenth of the reports. Memory is that of all its processes."
        )
        columns = ["jobs", "with", "seconds", "speed-up", "steady runs a second", "steady speed-up"]
        print_table("Jobs", method, [*columns, "processor seconds", "peak MB"], self._job_rows(many))

    def _job_rows(self, many: int) -> Iterator[list[object]]:
        path, cores = self.file_of(many), os.cpu_count() or 1
        for setup in ("plain",) if self.quick else ("plain", "store"):
            first = None
            for jobs in sorted({1, 2, cores}):
                store = ["--store", self.path()] if setup == "store" else []
                timing = time_command("check", "--json", "--jobs", jobs, path, *store)
                steady = timing.lines[many // 10 :]
                rate = (len(steady) - 1) / (steady[-1] - steady[0])
                first = first or (timing.seconds, rate)
                whole = [f"{timing.seconds:.1f}", f"{first[0] / timing.seconds:.2f}"]
                cost = [f"{timing.processor:.1f}", f"{timing.megabytes:.0f}"]
                yield [jobs, setup, *whole, f"{rate:.0f}", f"{rate / first[1]:.2f}", *cost]


def _post(client: httpx.Client, run: Payload) -> None:
    client.post("/v1/check", json=run).raise_for_status()


def _options(settings: Settings) -> list[str]:
    return [f"--{name}={value}" for name, value in settings.items()]


def _with_ratios(times: list[float]) -> list[str]:
    usual, *larger = times
    return [f"{usual * 1000:.1f}", *(f"{taken * 1000:,.1f} ({taken / usual:.1f}×)" for taken in larger)]
