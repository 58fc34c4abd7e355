"""An option that writes a file may replace only an earlier output of its own kind.

`check --figures a.jsonl b.jsonl` is an easy slip, and a.jsonl may be the only copy of its runs.
"""

import argparse
import re
from collections.abc import Callable
from pathlib import Path
from typing import NamedTuple

from groundgraph.errors import InputError

_OPENING_BYTES = 8192


class Kind(NamedTuple):
    name: str
    matches: Callable[[Path], bool]


def _opens_with(pattern: str) -> Callable[[Path], bool]:
    def matches(path: Path) -> bool:
        with path.open("rb") as file:
            return bool(re.match(pattern, file.read(_OPENING_BYTES).decode("utf-8", "replace"), re.DOTALL))

    return matches


def _is_a_results_table(path: Path) -> bool:
    """One to which somebody has added a column or a sheet is theirs now."""
    from groundgraph.evaluation.table import CLAIM_COLUMNS
    from groundgraph.sheets.reading import first_rows

    headers = first_rows(path)
    return (
        len(headers) == 1
        and len(headers[0]) > len(CLAIM_COLUMNS) / 2
        and set(headers[0]) <= set(CLAIM_COLUMNS)
    )


FIGURES = Kind("file of figures", _opens_with(r'\{"coverage":[^{}]*"tallies":'))
PAGE = Kind("HTML report", _opens_with(r"<!doctype html>\n.{,300}default-src 'none'; style-src 'sha256-"))
TABLE = Kind("table of results", _is_a_results_table)
GRAPHS = Kind(
    "export of runs",
    _opens_with(
        r'(@prefix [^\n]*\n)*(<|\[\{"@id":")urn:groundgraph:(run|passage):|\[\]\s*$|(@prefix [^\n]*\n)+$'
    ),
)
PROOF = Kind(
    "proof",
    _opens_with(
        r'run [^\n]* → \w+ \(decision |\{"kind":"run","label":'
        r'|<svg [^\n]*font-family="system-ui, sans-serif" font-size="12">\n<title>'
    ),
)
REQUESTS = Kind("file of requests", _opens_with(r'\{"custom_id": "[^"]*", "method": "POST", '))
TERMS = Kind(
    "export of the terms",
    _opens_with(r'(@prefix [^\n]*\n)+<urn:groundgraph:ontology> |<\?xml .*about="urn:groundgraph:ontology"'),
)


def refuse_to_replace(option: str, name: str | Path, kind: Kind) -> None:
    path = Path(name)
    if path.is_dir() or not path.parent.is_dir():
        raise InputError(f"{option}: {name} must be a file in a folder that exists")
    if path.is_file() and path.stat().st_size and not kind.matches(path):
        raise InputError(
            f"{option} would overwrite {name}, which is not an earlier {kind.name}; name another file"
        )


def guard_replacements(args: argparse.Namespace) -> None:
    """A command lists its output options under the default `replaces`, each with its kind."""
    for option, kind in getattr(args, "replaces", {}).items():
        if (name := getattr(args, option)) not in (None, "-"):
            refuse_to_replace(f"--{option.replace('_', '-')}", name, kind)
