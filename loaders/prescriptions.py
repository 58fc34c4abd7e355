"""Reads a free-form prescription, whose keys may hold a dose's unit: `hold_seconds: 30`."""

import csv
import re
from collections.abc import Iterable, Mapping
from functools import cache
from importlib.resources import files
from typing import Any, NamedTuple

from groundgraph.loaders.statements.tables import HAN
from groundgraph.loaders.validation import reading
from groundgraph.models.claim import DOSAGE_KEYS, to_dosage
from groundgraph.models.values import comparable, is_empty, to_text, to_texts

_AMOUNT = re.compile(r"(?P<amount>-?\d+(?:\.\d+)?(?: ?[-–~～] ?\d+(?:\.\d+)?)?) ?(?P<unit>\w*)")


class Prescription(NamedTuple):
    dosage: dict[str, str]
    parts: dict[str, list[str]]
    """The claim's worded fields."""
    keys: dict[str, list[str]]
    """For each field that came from a key of another name, all the keys that it came from."""


def read_prescription(given: object, *, chinese: bool) -> Prescription:
    """A key that the table lacks, or whose value cannot take its unit, stays a dosage key of its own."""
    if isinstance(given, str):
        return Prescription({}, {"text": [given]}, {})
    if not isinstance(given, Mapping):
        return Prescription(to_dosage(given), {}, {})
    others: dict[str, Any] = {}
    texts: dict[str, list[str]] = {}
    keys: dict[str, list[str]] = {}
    # In the table's order, so that the order of the keys never shows in a report.
    for key in sorted(given, key=lambda key: (_row_of(key)[0], str(key))):
        value, row = given[key], _row_of(key)[1]
        if is_empty(value):
            continue
        with reading(str(key)):
            read = _read(row, value, chinese) if row else None
        if read is None:
            others[key] = value
        else:
            texts.setdefault(row["field"], []).extend(read)
            keys.setdefault(row["field"], []).append(str(key))
    comma = "，" if chinese else ", "
    doses = {name: comma.join(dict.fromkeys(texts.pop(name))) for name in DOSAGE_KEYS if name in texts}
    renamed = {name: written for name, written in keys.items() if written != [name]}
    return Prescription(to_dosage(doses | others), texts, renamed)


def amount_in_words(key: str, value: object, *, chinese: bool) -> str | None:
    """If the key names a unit, and the value is a plain amount."""
    row = _row_of(key)[1]
    return _filled(row, value, chinese) if row.get("en") else None


def is_chinese(texts: Iterable[str]) -> bool:
    return re.search(f"[{HAN}]", "".join(texts)) is not None


def _read(row: Mapping[str, str], value: object, chinese: bool) -> list[str] | None:
    if row["field"] not in DOSAGE_KEYS:
        return to_texts(value)
    if isinstance(value, Mapping) and value.keys() == {"min", "max"}:
        value = f"{to_text(value['min'])}-{to_text(value['max'])}"
    if not row["en"]:
        return [to_text(value)]
    text = _filled(row, value, chinese)
    return [text] if text else None


def _filled(row: Mapping[str, str], value: object, chinese: bool) -> str | None:
    found = _AMOUNT.fullmatch(str(value).strip().removesuffix(".0"))
    if found is None or found["unit"] not in ("", *row["unit"].split("|")):
        return None
    return row["zh" if chinese else "en"].format(found["amount"])


def _row_of(key: object) -> tuple[int, dict[str, str]]:
    return _rows().get(comparable(str(key)), (0, {}))


@cache
def _rows() -> dict[str, tuple[int, dict[str, str]]]:
    table = (files("groundgraph.loaders") / "prescription_keys.csv").read_text("utf-8").splitlines()
    rows = enumerate(csv.DictReader(table))
    return {comparable(key): (at, row) for at, row in rows for key in row["keys"].split("|")}
