"""Finds the passages in folders of Markdown and text, JSON Lines, CSV and workbooks."""

import io
import re
from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from pathlib import Path
from typing import Any, NamedTuple, cast

from groundgraph.errors import InputError, LimitError
from groundgraph.loaders.decoding import UNDECODABLE, UNDECODABLE_PROBLEM, decoded
from groundgraph.loaders.documents import as_passage
from groundgraph.loaders.files import name_of, parse_yaml, read_records
from groundgraph.loaders.forms import load_run
from groundgraph.models.digests import passage_key
from groundgraph.models.evidence import USER_SOURCES
from groundgraph.models.limits import MAX_TEXT_LENGTH
from groundgraph.models.values import to_text

Source = str | Path | Mapping[str, Any]

_TEXTS = (".md", ".markdown", ".txt", ".text")
_RECORDS = (".jsonl", ".ndjson", ".json")
_SHEETS = (".csv", ".tsv", ".xlsx", ".xlsm")
_DOCUMENTS = (".pdf", ".doc", ".docx", ".rtf", ".odt", ".html", ".htm", ".xls", ".et", ".ods", ".wps")
"""These may well hold knowledge, so to pass over one in silence would hide a gap."""
_FRONT_MATTER = re.compile(r"---[ \t]*\n((?:[\w-]+:.*\n)(?:.*\n)*?)(?:---|\.\.\.)[ \t]*(?:\n+|\Z)")
_COLUMNS = {
    "text": ("evidence text", "content", "body", "passage", "正文", "内容", "文本"),
    "title": ("heading", "标题"),
    "id": ("evidence id", "passage id", "编号"),
    "source_id": ("source", "source key", "来源"),
    "source_version": ("version", "版本"),
    "source_type": (),
}
_ALIASES = {"source": "source_id", "version": "source_version"}


class Found(NamedTuple):
    name: str
    source_id: str
    source_version: str | None
    parts: dict[str, str]
    key: str


class Finder:
    """`source_id` and `source_version` are for the passages that give none."""

    def __init__(self, source_id: str | None = None, source_version: str | None = None) -> None:
        self._source_id, self._version = source_id, source_version
        self._unnamed: Counter[tuple[str, str | None, str]] = Counter()

    def passages(self, sources: Iterable[Source]) -> Iterator[Found | InputError]:
        """No fault ends the iteration."""
        for number, source in enumerate(sources, 1):
            if isinstance(source, Mapping):
                yield self._found(source, None, f"passage {number}")
            elif not isinstance(source, str | Path):
                yield InputError("give a path, or an object with a text", file=f"passage {number}")
            elif (path := Path(source)).is_dir():
                yield from self._in_folder(path)
            else:
                yield from self._in_file(path, path.stem)

    def _in_folder(self, folder: Path) -> Iterator[Found | InputError]:
        paths = [
            path
            for path in sorted(folder.rglob("*"))
            if path.suffix.lower() in (*_TEXTS, *_RECORDS, *_SHEETS, *_DOCUMENTS)
            and not any(name.startswith((".", "~$")) for name in path.relative_to(folder).parts)
            and path.is_file()
        ]
        if not paths:
            yield InputError(
                f"it has no file of passages ({', '.join(_TEXTS + _RECORDS + _SHEETS)})", file=name_of(folder)
            )
        for path in paths:
            yield from self._in_file(path, path.relative_to(folder).with_suffix("").as_posix())

    def _in_file(self, path: Path, stem: str) -> Iterator[Found | InputError]:
        file, suffix, stem = name_of(path), path.suffix.lower(), name_of(stem)
        try:
            if suffix in _TEXTS:
                yield self._found({"id": stem, **_document(path)}, stem, file)
            elif suffix in _RECORDS:
                for record in read_records([path]):
                    yield record.error or self._found(record.payload, stem, file, record.line)
            elif suffix in _SHEETS:
                yield from (self._found(row, stem, file, line) for row, line in _rows(path))
            elif path.exists():
                yield InputError(
                    "it cannot be read; save it as Markdown, text, JSON Lines, CSV or .xlsx", file=file
                )
            else:
                yield InputError("there is no such file or folder", file=file)
        except InputError as error:
            yield error.at(file, error.line)
        except OSError as error:
            yield InputError(f"cannot be read: {error.strerror}", file=file)

    def _found(
        self, given: Mapping[str, Any], stem: str | None, file: str, line: int | None = None
    ) -> Found | InputError:
        try:
            return self._passage(dict(as_passage(given)), stem)
        except InputError as error:
            return type(error)(
                error.problem, key=(error.key or "").removeprefix("evidence[0]").lstrip(".")
            ).at(file, line)

    def _passage(self, given: dict[str, Any], stem: str | None) -> Found:
        named = next(
            (given.pop(key) for key in ("evidence_id", "id") if given.get(key) not in (None, "")), None
        )
        for alias, key in _ALIASES.items():
            if key not in given and isinstance(given.get(alias), str | int | float):
                given[key] = given.pop(alias)
        (item,) = load_run({"evidence": [{**given, "evidence_id": "E1"}], "claims": []}).evidence
        parts = item.parts()
        if not parts.keys() - {"title"}:
            raise InputError("the passage has no text", key="text")
        if item.source_type in USER_SOURCES:
            raise InputError(
                "it comes from a user, and the knowledge base holds nobody's own data", key="source_type"
            )
        try:
            name = None if named is None else to_text(named)
        except ValueError as error:
            raise InputError(str(error), key="id") from None
        key = passage_key(parts)
        source = next(iter(item.stated("source_id")), None) or self._source_id or stem or name or key
        version = next(iter(item.stated("source_version")), None) or self._version
        if name is None:
            # An edit must keep a passage's name, so it goes by its title and its order under that title.
            self._unnamed[source, version, item.title or ""] += 1
            order = self._unnamed[source, version, item.title or ""]
            name = "#".join([source, *filter(None, [item.title]), *[str(order)] * (order > 1)])
        return Found(name, source, version, parts, key)


def _document(path: Path) -> dict[str, Any]:
    """One file is one passage. Its front matter may give its title, source and version."""
    text = ""
    with path.open("rb") as stream:
        for block in decoded(cast(io.BufferedIOBase, stream)):
            text += block
            if len(text) > MAX_TEXT_LENGTH:
                raise LimitError(f"longer than the limit of {MAX_TEXT_LENGTH:,} characters; split it")
    if UNDECODABLE in text:
        raise InputError(UNDECODABLE_PROBLEM)
    front = _FRONT_MATTER.match(text)
    keys = parse_yaml(front[1]) if front else {}
    wanted = ("id", "title", *_ALIASES, *_ALIASES.values(), "source_type")
    own = {key: value for key, value in keys.items() if key in wanted} if isinstance(keys, dict) else {}
    return own | {"text": text[front.end() :] if front else text}


def _rows(path: Path) -> Iterator[tuple[dict[str, str], int]]:
    from groundgraph.sheets import read_sheets

    for sheet in read_sheets(path):
        for record in sheet.table(_COLUMNS, required=["text"]).records:
            yield {column: cell for column in _COLUMNS if (cell := record[column])}, record.row
