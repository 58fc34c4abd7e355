"""Runs that are within the input limits, yet built to cost the most. Each must be answered or refused."""

import resource
import subprocess
import sys
from collections.abc import Callable
from typing import Any

import psutil

from groundgraph import Grounder
from groundgraph.errors import LimitError

Payload = dict[str, Any]


def run_of(texts: list[str], claims: int = 1, cited: int | None = None, **claimed: Any) -> Payload:
    names = [f"E{number}" for number in range(len(texts))]
    return {
        "evidence": [{"evidence_id": name, "text": text} for name, text in zip(names, texts, strict=True)],
        "claims": [{"title": "Side plank", "evidence_ids": names[:cited], **claimed}] * claims,
    }


def lines(pattern: str, count: int, start: int = 1) -> list[str]:
    """`{n}` is a number, and `{w}` a made-up word, that no other line has."""
    letters = str.maketrans("0123456789", "bdfgklmnpr")
    return [pattern.format(n=n, w=f"zo{str(n).translate(letters)}a") for n in range(start, start + count)]


def text(pattern: str, count: int, start: int = 1) -> str:
    return "\n".join(lines(pattern, count, start))


def scaled(size: float) -> dict[str, Callable[[], Payload]]:
    """Each extreme, with every count that it stretches multiplied by `size`."""

    def n(count: int) -> int:
        return max(1, round(count * size))

    hold, warning = "Side plank: hold {n} seconds.", "Stop if you feel {w} pain."
    dose, pooled = {"duration": "20 seconds"}, {"title": None, "kind": "statement"}
    return {
        "claims by doses": lambda: run_of([text(hold, n(1500))], n(1000), dosage=dose),
        "stop conditions by warnings": lambda: run_of(
            ["# Side plank\n" + text(warning, n(4000))], stop_conditions=lines("{w} pain", n(4000))
        ),
        "carrying on by warnings": lambda: run_of(
            ["# Side plank\n" + text(warning, n(2000)) + text("Mild {w} pain is normal.", n(2000))],
            stop_conditions=lines("Keep going if you feel {w} pain", n(4000)),
        ),
        "carrying on by unknown warnings": lambda: run_of(
            ["# Side plank\n" + text("Stop if you feel {w}. Mild {w} is normal.", n(200))],
            stop_conditions=lines("Keep going if you feel {w}", n(400)),
        ),
        "claims by bans": lambda: run_of(
            ["Side plank: hold 20 seconds.\nAvoid the side plank.\n" * 30] * 2, n(200)
        ),
        "doses by limits": lambda: run_of(
            [text("Week {n}: side plank, hold at most {n} seconds, {n} sets.", n(3000))],
            text=text("Hold {n} seconds for {n} sets.", n(3000)),
        ),
        "instructions by sentences": lambda: run_of(
            ["# Side plank\n" + text("Do not bend the {w} knee.", n(10_000))],
            text=text("Bend the {w} hip.", n(10_000)),
        ),
        "statements by sources": lambda: run_of(
            [text("The {w} study found less pain.", 20, 20 * at) for at in range(n(1000))],
            text=text("The {w} trial found less pain.", n(20_000)),
            **pooled,
        ),
        "statements by sentences": lambda: run_of(
            [text("The {w} study found less pain.", n(25_000))],
            text=text("The {w} trial found less pain.", n(25_000)),
            **pooled,
        ),
        "claims by passages": lambda: run_of(
            [f"Side plank: hold {at + 1} seconds. Stop if dizzy." for at in range(n(100))],
            n(1000),
            dosage=dose,
        ),
        "claims by failing passages": lambda: (
            run_of(["Side plank."] * n(100), n(1000)) | {"observed_evidence_ids": []}
        ),
        "long evidence": lambda: run_of([text(hold, n(30_000), 30_000 * at) for at in range(8)], dosage=dose),
        "long Chinese evidence": lambda: run_of(
            [text("侧平板支撑：保持{n}秒，疼痛时停止。", n(15_000), 15_000 * at) for at in range(8)],
            dosage=dose,
        ),
        "one endless sentence": lambda: run_of(["side plank or squat, " * n(45_000)] * 8, dosage=dose),
        "many exercises": lambda: run_of([text("## {w} plank\nHold {n} seconds.", n(25_000))], dosage=dose),
        "long claims": lambda: run_of(["Side plank."], 8, text=text("Hold {n} seconds.", n(45_000))),
        "long title": lambda: run_of(
            ["Side plank: hold 20 seconds."], 8, title="side plank (squat) " * n(50_000)
        ),
        "unknown citations": lambda: run_of(["Side plank."], evidence_ids=lines("x{n}", n(900_000))),
        "many searches": lambda: (
            run_of(["Side plank."] * 100)
            | {"acquisition": {"max_searches": 1, "searches": [{"evidence_ids": ["E1"]}] * n(400_000)}}
        ),
        "many dosage keys": lambda: run_of(
            ["Side plank."], dosage=dict.fromkeys(lines("k{n}", n(100_000)), 1)
        ),
        "plan warnings by interventions": lambda: {
            "evidence": [{"evidence_id": "E0", "text": "Side plank."}],
            "evidence_ids": ["E0"],
            "interventions": [{"title": "Side plank"}] * n(1000),
            "warning_signs": lines("{w} pain", n(300_000)),
        },
        "long answer": lambda: {
            "answer": text("The {w} trial found less pain [1].", n(900)),
            "contexts": [text("The {w} study found less pain.", 30, 30 * at) for at in range(n(50))],
        },
    }


def _usages() -> list[resource.struct_rusage]:
    return [resource.getrusage(whose) for whose in (resource.RUSAGE_SELF, resource.RUSAGE_CHILDREN)]


def _cpu_seconds() -> float:
    return sum(usage.ru_utime + usage.ru_stime for usage in _usages())


def measure(name: str, size: float) -> str:
    grounder, run = Grounder(), scaled(size)[name]()
    started = _cpu_seconds()
    try:
        report = grounder.check(run)
        outcome = f"{report.verdict}, {len(report.model_dump_json()):,} bytes"
    except LimitError as error:
        outcome = f"refused: {error}"
    for child in psutil.Process().children():
        child.kill()
        child.wait()
    peak = sum(usage.ru_maxrss for usage in _usages()) >> 10
    return f"| {name} | {size:g} | {_cpu_seconds() - started:.1f} | {peak} | {outcome} |"


if __name__ == "__main__":
    if len(sys.argv) > 2:
        print(measure(sys.argv[2], float(sys.argv[1])))
    else:
        print("| run | size | CPU seconds | peak MB | outcome |\n|---|---|---|---|---|", flush=True)
        for extreme in scaled(1):
            subprocess.run(
                [sys.executable, "-m", __spec__.name, *(sys.argv[1:] or ["1"]), extreme], check=False
            )
