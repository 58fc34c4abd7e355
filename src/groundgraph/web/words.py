"""Every word that a page shows, in each language."""

import csv
from collections.abc import Mapping
from functools import cache
from importlib.resources import files

from groundgraph.display.labels import LANGUAGES, all_labels


@cache
def table(name: str) -> list[dict[str, str]]:
    with files("groundgraph.web").joinpath(name).open(encoding="utf-8-sig") as file:
        return list(csv.DictReader(file))


def page_words() -> dict[str, dict[str, dict[str, str]]]:
    """By language, group and code. The group `page` is words.csv; most others are the report's labels.

    `message` translates what the rest of the program says in English, `judge_reason` the judges' fixed
    reasons, `query` the comments of the shipped queries, and `variable` their columns.
    """
    words = {
        lang: {**all_labels(lang), "page": {row["code"]: row[lang] for row in table("words.csv")}}
        for lang in LANGUAGES
    }
    words["zh"]["message"] = {row["en"]: row["zh"] for row in table("messages.csv")}
    words["zh"]["judge_reason"] = {row["en"]: row["zh"] for row in table("reasons.csv")}
    words["zh"]["variable"] = {row["name"]: row["zh"] for row in table("variables.csv")}
    words["zh"]["query"] = {row["name"]: row["zh"] for row in table("queries.csv")}
    return words


def chinese_cells(cells: Mapping[str, str]) -> dict[str, str]:
    """A cue's meaning, and the items of a standard form that no term names.

    They are found by their English, so that what a team has reworded stays as they wrote it.
    """
    chinese = {row["en"]: row["zh"] for row in table("meanings.csv")}
    return {
        column: " | ".join(chinese.get(item, item) for item in cell.split(" | "))
        for column, cell in cells.items()
    }
