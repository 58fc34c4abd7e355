"""Reads YAML as the JSON that it stands for: Norway's NO is not false, and version 1.10 is not 1.1."""

import re
from collections.abc import Callable, Iterator
from typing import Any

import yaml

from groundgraph.errors import InputError, LimitError
from groundgraph.loaders.decoding import UNDECODABLE, UNDECODABLE_PROBLEM
from groundgraph.models.limits import MAX_NESTING, MAX_RUN_BYTES, TOO_DEEP, TOO_LARGE, check_size

_WORDS = {"": None, "~": None, "null": None, "true": True, "false": False}
_NUMBER = re.compile(r"-?(?:0|[1-9]\d{0,17})(\.\d+)?", re.ASCII)
_MERGE = "<<"
_BYTES_A_KEY = 4


class YamlStream:
    """Built from the parser's events, so that a long list is streamed and deep nesting is refused early."""

    def __init__(self, chunks: Iterator[str], parse_float: Callable[[str], object]) -> None:
        self._chunks, self._parse_float = filter(None, chunks), parse_float
        self._events: Iterator[Any] = yaml.parse(self, yaml.CBaseLoader)
        self._anchors: dict[str, Any] = {}
        self._start = 0
        self.line = 1
        """Where the latest value starts."""

    def read(self, _: int = -1, /) -> str:
        """For the parser, which takes this object as its file."""
        chunk = next(self._chunks, "")
        if UNDECODABLE in chunk:
            raise InputError(UNDECODABLE_PROBLEM)
        return chunk

    def values(self, *, unlist: bool) -> Iterator[Any]:
        """Each document that is not empty; with `unlist`, each item of one that is a list."""
        try:
            for event in self._events:
                if isinstance(event, yaml.NodeEvent) and not (
                    unlist and isinstance(event, yaml.SequenceStartEvent)
                ):
                    self._begin(event)
                    if (value := self._value(event, 0)) is not None:
                        # An alias may stand for far more than the file holds.
                        check_size(value)
                        yield value
        except yaml.YAMLError as error:
            raise InputError(f"not valid YAML: {' '.join(str(error).split())}") from None

    def _begin(self, event: Any) -> None:
        self.line, self._start = event.start_mark.line + 1, event.start_mark.index

    def _value(self, event: Any, depth: int) -> Any:
        if depth > MAX_NESTING:
            raise LimitError(TOO_DEEP)
        self._check_length(event.end_mark.index)
        if isinstance(event, yaml.AliasEvent):
            if event.anchor not in self._anchors:
                raise InputError(f"not valid YAML: *{event.anchor} stands for nothing before it")
            return self._anchors[event.anchor]
        if isinstance(event, yaml.ScalarEvent):
            value = self._plain(event.value) if event.implicit[0] else event.value
        elif isinstance(event, yaml.SequenceStartEvent):
            value = [self._value(item, depth + 1) for item in self._until_the_end()]
        else:
            value = self._mapping(depth + 1)
        if event.anchor:
            self._anchors[event.anchor] = value
        return value

    def _check_length(self, index: int) -> None:
        if index - self._start > MAX_RUN_BYTES:
            raise LimitError(TOO_LARGE)

    def _until_the_end(self) -> Iterator[Any]:
        while not isinstance(event := next(self._events), yaml.CollectionEndEvent):
            yield event

    def _plain(self, text: str) -> object:
        if number := _NUMBER.fullmatch(text):
            return self._parse_float(text) if number[1] else int(text)
        return _WORDS.get(text.lower(), text)

    def _mapping(self, depth: int) -> dict[str, Any]:
        found: dict[str, Any] = {}
        for key in self._until_the_end():
            if not isinstance(key, yaml.ScalarEvent):
                raise InputError(
                    f"not valid YAML: the key on line {key.start_mark.line + 1} is not plain text"
                )
            if key.value in found:
                raise InputError("given twice; keep one", key=key.value)
            found[key.value] = self._value(next(self._events), depth)
        merged = found.pop(_MERGE, [])
        for defaults in merged if isinstance(merged, list) else [merged]:
            self._check_length(0)
            if not isinstance(defaults, dict):
                raise InputError("it must stand for a mapping", key=_MERGE)
            # What is copied counts as if it were written out.
            self._start -= _BYTES_A_KEY * len(defaults)
            found = defaults | found
        return found
