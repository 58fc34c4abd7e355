"""Finds citation markers such as [1], [s1, s2], 【2】, (Source 1) and [ID:0], and what they name."""

import re
import unicodedata
from collections.abc import Mapping, Sequence
from typing import NamedTuple

from groundgraph.loaders.statements.tables import cues

_CANDIDATE = re.compile(
    r"(?P<code>`[^`\n]{1,200}`)"
    r"|<sup>\[?\^?(?P<raised>[^<>\n]{1,200}?)\]?</sup>"
    r"|##(?P<hashed>\d{1,3})\$\$"
    r"|[(（](?P<word>[^\W\d_]{2,20}+)[ :：#]{0,2}(?P<round>[^()（）\[\]【】\n]{1,100})[)）]"
    r"|[\[【［]{1,2}\^?(?P<square>[^\[\]【】［］\n]{1,200})[\]】］]{1,2}(?:\((?:https?://"
    r"|#)[^\s()]{0,2000}\))?"
)
_SEPARATOR = re.compile(r"[,;、，；&和]|\]\[| and ")
_NUMBERED = re.compile(
    r"(?P<prefix>[^\W\d_]{0,20})[ _:#-]{0,2}(?P<first>\d{1,3})(?: ?[-–~] ?(?P=prefix)?(?P<last>\d{1,3}))?"
)
# RAGFlow's [ID:0] and OpenAI's 【4:0†source】 count from zero.
_FROM_ZERO = re.compile(r"ID ?: ?(?P<id>\S+)|\d+:(?P<result>\d{1,3})†(?P<file>.*)", re.IGNORECASE)
_LOCATOR = re.compile(r"([a-z]+|§|第)\.? ?\d[\d.–-]*[页頁章节節段行]?", re.IGNORECASE)
_PAIR = re.compile(r"(\d+) ?[,，] ?(\d+)")
_NAME_BEFORE = re.compile(r"(?<![A-Za-z0-9_])[A-Za-z0-9_]+\Z")
_CODE_NAME = re.compile(r"[a-z]|.*_.*|[a-z]+[A-Z]\w*")
_CLAUSE_END = re.compile(r"[.,;:!?。，；：！？\[|\r\n]|$")
_LONGEST_RANGE = 50
_CONTEXT = 24

Chunks = Mapping[str, list[str]]


class Marker(NamedTuple):
    start: int
    end: int
    source_ids: list[str]
    """A marker that names no source keeps its own text, so that layer 1 can refuse it."""


def find_markers(
    answer: str, source_ids: Sequence[str], *, by_position: bool = False, chunks: Chunks | None = None
) -> list[Marker]:
    """Brackets that hold anything else, such as [sic], [2019] or an interval, are prose.

    With `by_position`, a bare number is never an ID. An ID in `chunks` names each of its passages.
    """
    names = _Names(source_ids, by_position, chunks or {})
    markers = []
    prose_ends_at = -1
    for found in _CANDIDATE.finditer(answer):
        cited = _cited(found, names)
        if not cited:
            continue
        # The second index of m[1][2] is as much code as the first.
        if found.start() == prose_ends_at or _is_notation(found, all(name in names for name in cited)):
            prose_ends_at = found.end()
        else:
            markers.append(Marker(*found.span(), cited))
    return markers


def _cited(found: re.Match[str], names: "_Names") -> list[str]:
    if found["hashed"]:
        return names.resolve(f"ID:{found['hashed']}")
    if found["word"] and found["word"].lower() not in cues("marker"):
        return []
    inside = (found["raised"] or found["round"] or found["square"] or "").strip()
    first, *rest = map(str.strip, [inside] if inside in names or "†" in inside else _SEPARATOR.split(inside))
    cited = [
        names.resolve(item)
        for item in (first, *(one for one in rest if one in names or not _is_locator(one)))
    ]
    return [name for group in cited for name in group] if all(cited) else []


def _is_locator(item: str) -> bool:
    found = _LOCATOR.fullmatch(item)
    return found is not None and found[1].lower() in cues("locator")


def _is_notation(found: re.Match[str], names_sources: bool) -> bool:
    """Whether it is a power, an index into an array or an interval."""
    before = found.string[max(0, found.start() - _CONTEXT) : found.start()]
    name = touching[0] if (touching := _NAME_BEFORE.search(before)) else ""
    if found["raised"]:
        unit = name.lstrip("0123456789")
        return bool(name) and "[" not in found[0] and (len(unit) <= 1 or unit in cues("powered"))
    inside = found["square"] or ""
    if (pair := _PAIR.fullmatch(inside)) and int(pair[1]) < int(pair[2]):
        words = re.findall(r"[a-z]+|\S", before.lower())
        after = found.string[found.end() : found.end() + 3].strip()[:2]
        is_named = not cues("interval").isdisjoint({"".join(words[-1:]), "".join(words[-2:]), after})
        return is_named or "".join(words[-1:]) in cues("before_interval")
    if not (name and inside.isdigit() and found[0] == f"[{inside}]"):
        return False
    if name in cues("indexed") or _CODE_NAME.fullmatch(name):
        return True
    return not (names_sources or _CLAUSE_END.match(found.string, found.end()))


class _Names:
    def __init__(self, source_ids: Sequence[str], by_position: bool, chunks: Chunks) -> None:
        self._listed, self._by_position, self._chunks = source_ids, by_position, chunks
        self._ids = set(source_ids)
        numbered = [(name, _NUMBERED.fullmatch(name)) for name in source_ids]
        self._prefixes = {found["prefix"].lower() for _, found in numbered if found}
        own = {int(found["first"]): name for name, found in numbered if found and not found["last"]}
        # [2] is s2 wherever it is listed, but among E31 and E47 it is the second.
        by_own_number = self._prefixes == {""} or sorted(own) == list(range(1, len(source_ids) + 1))
        self._by_number = own if by_own_number and not by_position else dict(enumerate(source_ids, 1))
        self._by_spelling = {
            (found["prefix"].lower(), int(found["first"])): name for name, found in numbered if found
        }

    def __contains__(self, name: str) -> bool:
        return name in self._ids

    def resolve(self, item: str) -> list[str]:
        if item in self._ids and not (self._by_position and item.isdigit()):
            return self._chunks.get(item, [item])
        item = unicodedata.normalize("NFKC", item)
        if (zero := _FROM_ZERO.fullmatch(item)) and "id" not in self._prefixes:
            name, number = zero["id"] or zero["file"], zero["id"] or zero["result"]
            if name in self._ids:
                return [name]
            is_listed = number.isascii() and number.isdigit() and int(number) < len(self._listed)
            return [self._listed[int(number)] if is_listed else item]
        found = _NUMBERED.fullmatch(item.partition("†")[0])
        if found is None:
            return []
        prefix, first = found["prefix"].lower(), int(found["first"])
        numbers = range(first, int(found["last"] or first) + 1)
        if not 0 < len(numbers) <= _LONGEST_RANGE:
            return []
        if prefix and prefix in self._prefixes:
            return [self._by_spelling.get((prefix, at), f"{found['prefix']}{at}") for at in numbers]
        if (prefix and prefix not in cues("marker")) or (first == 0 and 0 not in self._by_number):
            return []
        return [self._by_number.get(at) or self._missing(f"{found['prefix']}{at}") for at in numbers]

    def _missing(self, name: str) -> str:
        """A position that is not there must not pass for the source with that ID."""
        return f"[{name}]" if name in self._ids else name
