"""Cuts a stream of text into JSON objects: one a line, pretty-printed in a row, or in an array."""

import json
import re
from collections.abc import Iterator
from typing import Any, Self

from groundgraph.errors import InputError, LimitError
from groundgraph.loaders.decoding import UNDECODABLE, UNDECODABLE_PROBLEM
from groundgraph.models.limits import MAX_RUN_BYTES, TOO_DEEP, TOO_LARGE
from groundgraph.models.values import described

# Joined files leave byte order marks between runs, and old editors end a file with Ctrl-Z.
_GAP = re.compile(r"[\s,\ufeff\x1a]*")
_INDENT = re.compile(r"[ \t]*")
_LONGEST_INDENT = 64
_FENCE = re.compile(r"`{3,6}(?: ?(?:nd)?json[lc5]?)?", re.IGNORECASE)
_LONGEST_FENCE = 16


class WrittenNumber(float):
    """A number that remembers its spelling: as a version, 1.10 is not 1.1."""

    written: str

    @classmethod
    def parse(cls, written: str) -> float | Self:
        plain = float(written)
        if repr(plain) == written or "e" in written.lower():
            return plain
        number = cls(plain)
        number.written = written
        return number

    def __str__(self) -> str:
        return self.written


class JsonStream:
    """Yields each object, or the error that stands in its place, with the line that it starts on."""

    def __init__(self, chunks: Iterator[str]) -> None:
        self._chunks = chunks
        self._text = ""
        self._at = 0
        self._line = 1
        self._in_array = False
        self._repeated_keys: list[str] = []
        self._decoder = json.JSONDecoder(object_pairs_hook=self._object, parse_float=WrittenNumber.parse)

    def __iter__(self) -> Iterator[tuple[int, dict[str, Any] | InputError]]:
        while first := self._next_character():
            if first == ("]" if self._in_array else "["):
                self._in_array = not self._in_array
                self._advance(self._at + 1)
                continue
            if first == "`" and self._skip_fence():
                continue
            line = self._line
            yield line, self._read_object(first)
        if self._in_array:
            yield self._line, InputError("the array is never closed with ]; the file may be cut short")

    def _skip_fence(self) -> bool:
        """Models and chat windows wrap JSON in a Markdown code fence."""
        while len(self._text) - self._at < _LONGEST_FENCE and "\n" not in self._text[self._at :]:
            if not self._read_more():
                break
        if fence := _FENCE.match(self._text, self._at):
            self._advance(fence.end())
        return bool(fence)

    def _read_object(self, first: str) -> dict[str, Any] | InputError:
        if first != "{" and not self._in_array:
            return self._skip(InputError("expected a run, which is a JSON object in {braces}"))
        while True:
            self._repeated_keys.clear()
            try:
                value, end = self._decoder.raw_decode(self._text, self._at)
            except json.JSONDecodeError as error:
                # No JSON token spans lines, so more text can only mend a fault on the last one.
                if self._text.find("\n", error.pos) < 0:
                    if len(self._text) - self._at > MAX_RUN_BYTES:
                        return self._skip(LimitError(TOO_LARGE))
                    if self._read_more():
                        continue
                return self._skip(self._syntax_error(error))
            except RecursionError:
                return self._skip(LimitError(TOO_DEEP))
            except ValueError:
                return self._skip(LimitError("a number has thousands of digits; write it as text"))
            damaged = self._text.find(UNDECODABLE, self._at, end) >= 0
            self._advance(end)
            if damaged:
                return InputError(UNDECODABLE_PROBLEM)
            if self._repeated_keys:
                return InputError("given twice, with different values; keep one", key=self._repeated_keys[0])
            return value if isinstance(value, dict) else InputError(f"expected a run, not {described(value)}")

    def _object(self, pairs: list[tuple[str, Any]]) -> dict[str, Any]:
        found = dict(pairs)
        if len(found) < len(pairs):
            self._repeated_keys += [ascii(key)[1:-1] for key, value in pairs if found[key] != value]
        return found

    def _syntax_error(self, error: json.JSONDecodeError) -> InputError:
        start = self._text.rfind("\n", 0, error.pos) + 1
        if self._text.find(UNDECODABLE, self._at, error.pos + 1) >= 0:
            return InputError(UNDECODABLE_PROBLEM)
        if error.pos == len(self._text) or (error.pos == start > self._at and self._text[start] == "{"):
            return InputError("not valid JSON: the run is cut short; close its brackets")
        line = self._line + self._text.count("\n", self._at, error.pos)
        near = self._text[max(start, error.pos - 20) : error.pos + 20].partition("\n")[0]
        return InputError(
            f"not valid JSON on line {line}, near {near!r}: {error.msg.removesuffix(' at')}; "
            "check the quotes, commas and brackets there"
        )

    def _skip(self, error: InputError) -> InputError:
        """Move past a broken run, to the next line that starts as it did."""
        before = self._text[max(0, self._at - _LONGEST_INDENT) : self._at].rpartition("\n")[2]
        indent = before if _INDENT.fullmatch(before) else ""
        if self._in_array:
            next_run = re.compile(rf"\n(?={indent}\{{|\])")
        elif self._text.startswith("{\n", self._at):
            next_run = re.compile(rf"\n(?={indent}\{{)")
        else:
            next_run = re.compile(rf"\n(?=(?:{indent})?[^\s}}\]\"])")
        while not (found := next_run.search(self._text, self._at)):
            self._advance(max(self._at, len(self._text) - _LONGEST_INDENT - 1))
            if not self._read_more():
                self._advance(len(self._text))
                if self._in_array:
                    self._in_array = False
                    return type(error)(f"{error.problem}. The rest of the array could not be read")
                return error
        self._advance(found.end())
        return error

    def _next_character(self) -> str:
        while True:
            gap = _GAP.match(self._text, self._at)
            self._advance(gap.end() if gap else self._at)
            if self._at < len(self._text) or not self._read_more():
                return self._text[self._at : self._at + 1]

    def _advance(self, to: int) -> None:
        self._line += self._text.count("\n", self._at, to)
        self._at = to

    def _read_more(self) -> bool:
        chunk = next(self._chunks, None)
        if chunk is None:
            return False
        kept = max(0, self._at - _LONGEST_INDENT)
        self._text = self._text[kept:] + chunk
        self._at -= kept
        return True
