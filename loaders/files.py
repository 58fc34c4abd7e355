"""Runs and settings from files."""

import io
import json
import os
import re
import sys
import tomllib
from collections.abc import Callable, Iterable, Iterator
from contextlib import nullcontext
from dataclasses import dataclass
from itertools import chain
from pathlib import Path
from typing import Any, TypeVar, cast

from groundgraph.errors import InputError, LimitError
from groundgraph.loaders.csv_stream import csv_rows, is_csv_of_answers
from groundgraph.loaders.decoding import UNDECODABLE, UNDECODABLE_PROBLEM, decoded
from groundgraph.loaders.forms import load_run
from groundgraph.loaders.json_stream import JsonStream, WrittenNumber
from groundgraph.loaders.validation import reading
from groundgraph.models.limits import MAX_RUN_BYTES, check_size
from groundgraph.models.policy import Policy
from groundgraph.models.run import Run
from groundgraph.models.values import described

STANDARD_INPUT = "-"

_YAML_OPENING = re.compile(r"(?:\s|#.*\n)*+(?:---|%YAML|-\s|[\w\"'-]+:\s)")
_JSON_LINE = re.compile(r"^(?:[{\[]|```)", re.MULTILINE)
_SHEET_SUFFIXES = (".xlsx", ".xlsm", ".xls", ".et", ".ods", ".csv", ".tsv")
_PACKED_OPENINGS = ("PK\x03\x04", "\x1f", "PAR1", "%PDF", "SQLite format")

Built = TypeVar("Built")


@dataclass(frozen=True)
class Record:
    """One object in a file, as it was written; or the reason that it could not be read."""

    file: str
    line: int | None
    payload: dict[str, Any]
    """Empty where there is an error."""
    error: InputError | None = None

    def run(self) -> Run:
        """Raises `InputError`, with the file and line."""
        if self.error:
            raise self.error
        try:
            return load_run(self.payload)
        except InputError as error:
            raise error.at(self.file, self.line) from None


def read_records(paths: Iterable[str | Path]) -> Iterator[Record]:
    """Each run in the files, lazily and in order; `-` is standard input. No fault ends the iteration."""
    for path in paths:
        name = name_of(path)
        try:
            with nullcontext(sys.stdin.buffer) if path == STANDARD_INPUT else open(path, "rb") as stream:
                yield from records_in(cast(io.BufferedIOBase, stream), name)
        except OSError as error:
            yield Record(name, None, {}, _unreadable(error).at(name))


def records_in(stream: io.BufferedIOBase, name: str) -> Iterator[Record]:
    """Each run in a stream of bytes: JSON, a JSON array, JSON Lines, YAML or DeepEval's CSV."""
    chunks = decoded(stream)
    opening = next(filter(None, chunks), "")
    if is_csv_of_answers(opening):
        yield from _records(csv_rows(chain([opening], chunks)), name)
        return
    if problem := _other_format(opening, name):
        yield Record(name, None, {}, InputError(problem, file=name))
        return
    is_yaml = _YAML_OPENING.match(opening) and not _JSON_LINE.search(opening)
    yield from _records((_yaml_objects if is_yaml else JsonStream)(chain([opening], chunks)), name)


def _records(objects: Iterable[tuple[int, dict[str, Any] | InputError]], name: str) -> Iterator[Record]:
    line = None
    for line, found in objects:
        if isinstance(found, InputError):
            yield Record(name, line, {}, found.at(name, line))
        else:
            yield from (Record(name, line, payload) for payload in _unwrapped(found))
    if line is None:
        yield Record(name, None, {}, InputError("there is no run in it", file=name))


def _other_format(opening: str, name: str) -> str | None:
    suffix = Path(name).suffix.lower()
    if opening.lstrip().startswith(("{", "[")):
        return None
    if suffix in _SHEET_SUFFIXES:
        return (
            "it is a spreadsheet, and runs are JSON or YAML; turn a labelled review sheet into cases "
            "with `groundgraph labels SHEET --runs FILE --out cases.jsonl`"
        )
    if opening.lstrip().lower().startswith(("```yaml", "```yml")):
        return "it is YAML in a Markdown code fence; remove the lines of backticks"
    if opening.startswith(_PACKED_OPENINGS):
        return "it is an archive or another binary file, and runs are JSON or YAML; unpack or convert it"
    return None


def _yaml_objects(chunks: Iterator[str]) -> Iterator[tuple[int, dict[str, Any] | InputError]]:
    from groundgraph.loaders.yaml_stream import YamlStream

    stream = YamlStream(chunks, WrittenNumber.parse)
    try:
        for value in stream.values(unlist=True):
            is_run = isinstance(value, dict)
            yield stream.line, value if is_run else InputError(f"expected a run, not {described(value)}")
    except InputError as error:
        yield stream.line, type(error)(f"{error.problem}. The rest of the file was not read", key=error.key)


def _unwrapped(found: dict[str, Any]) -> list[dict[str, Any]]:
    """`{"runs": [...]}` stands for its runs."""
    runs = found.get("runs") if len(found) == 1 else None
    return runs if isinstance(runs, list) and runs and all(isinstance(run, dict) for run in runs) else [found]


def name_of(path: str | Path) -> str:
    """A file's name as messages give it."""
    return "<stdin>" if path == STANDARD_INPUT else str(path).encode("utf-8", "backslashreplace").decode()


def load_policy(path: str | Path) -> Policy:
    """The policy in a TOML, JSON or YAML file, with its shapes' paths made absolute."""
    return read_settings(path, "policy", lambda settings: _policy(settings, Path(path).parent))


def _policy(settings: object, folder: Path) -> Policy:
    policy = Policy.model_validate(settings)
    policy.shapes = [(folder / os.path.expanduser(shape)).resolve() for shape in policy.shapes]
    for shape in policy.shapes:
        if not shape.is_file():
            raise InputError(f"there is no file {shape}; paths start from the policy file", key="shapes")
    return policy


def read_settings(path: str | Path, kind: str, build: Callable[[object], Built]) -> Built:
    """What `build` makes of a TOML, JSON or YAML file. Errors name the file, and call it a `kind`."""
    path = Path(path)
    try:
        with reading():
            settings = _parse_settings(_read_text(path, kind), path.suffix.lower(), kind)
            check_size(settings)
            return build(settings)
    except InputError as error:
        raise error.at(name_of(path)) from None
    except RecursionError:
        raise LimitError(f"it is nested too deeply to be a {kind}", file=name_of(path)) from None
    except OSError as error:
        raise _unreadable(error).at(name_of(path)) from None


def _unreadable(error: OSError) -> InputError:
    return InputError(f"cannot be read ({error.strerror}); check the path")


def _read_text(path: Path, kind: str) -> str:
    with path.open("rb") as file:
        data = file.read(MAX_RUN_BYTES + 1)
    if len(data) > MAX_RUN_BYTES:
        raise LimitError(f"it is larger than the limit of {MAX_RUN_BYTES >> 20} MiB")
    text = "".join(decoded(io.BytesIO(data)))
    if UNDECODABLE in text:
        raise InputError(UNDECODABLE_PROBLEM)
    if not text.strip():
        raise InputError(f"it is empty; write the {kind}, or leave the file out")
    return text


def _parse_settings(text: str, suffix: str, kind: str) -> object:
    """Numbers stay as written, since version 1.10 is not 1.1."""
    try:
        if suffix == ".toml":
            return tomllib.loads(text, parse_float=str)
        if suffix == ".json":
            return json.loads(text, parse_float=str, object_pairs_hook=_without_repeats)
    except (tomllib.TOMLDecodeError, json.JSONDecodeError) as error:
        raise InputError(f"not valid {suffix[1:].upper()}: {error}") from None
    if suffix in (".yaml", ".yml"):
        return parse_yaml(text)
    raise InputError(f"the name of a {kind} file must end in .toml, .json or .yaml")


def parse_yaml(text: str) -> object:
    from groundgraph.loaders.yaml_stream import YamlStream

    documents = list(YamlStream(iter([text]), str).values(unlist=False))
    if len(documents) > 1:
        raise InputError("it holds several YAML documents; remove the --- between them")
    return documents[0] if documents else {}


def _without_repeats(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    found: dict[str, Any] = {}
    for key, value in pairs:
        if key in found:
            raise InputError("given twice; keep one", key=key)
        found[key] = value
    return found
