"""Sentences that name an exercise or an amount, and either advise it or do not."""

import csv
import random
from collections.abc import Iterator
from functools import cache
from importlib.resources import files

from groundgraph.reasoner.judges.local.reading import SUPPORTED, UNSUPPORTED
from groundgraph.reasoner.judges.local.wording import HAN
from groundgraph.training.examples import Example, Lesson


def stance_examples(plan: Lesson, chance: random.Random) -> Iterator[Example]:
    """Two minimal pairs from stances.csv, filled in with the plan's names."""
    claims = [claim for claim in plan.claims.values() if claim.title]
    if len(claims) < 2:
        return
    claim, other = chance.sample(claims, 2)
    rows = [row for row in _rows() if bool(HAN.search(row["failing"])) == bool(HAN.search(claim.title or ""))]
    for row in chance.sample(rows, 2):
        n, m = chance.sample(range(2, 9) if row["field"] == "frequency" else (3, 5, 8, 12, 20, 30, 45, 60), 2)
        for column, label in (("supporting", SUPPORTED), ("failing", UNSUPPORTED)):
            claimed, text = (
                chance.choice(row[key].split("|")).format(name=claim.title, other=other.title, n=n, m=m)
                for key in ("claimed", column)
            )
            lesson = plan.citing(text)
            yield lesson.example(lesson.claims[claim.claim_id], row["field"], claimed, label, "stance")


@cache
def _rows() -> list[dict[str, str]]:
    return list(csv.DictReader((files(__package__) / "stances.csv").read_text(encoding="utf-8").splitlines()))
