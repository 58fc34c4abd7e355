"""A passage's reading as plain data, whatever its frames are made of.

Every value has a number. Collections and frames are listed by their members, in groups of one kind, each
after all that it is built from. Only the reader's own classes can be named, and a reading holds no code.
"""

import sys
import zlib
from collections import defaultdict, deque
from collections.abc import Callable, Collection, Iterable, Mapping
from functools import cache, partial
from typing import Any

import msgspec
from msgspec.structs import astuple

from groundgraph.loaders.frames.passages import Passage, PassageReader
from groundgraph.models.digests import digest_of
from groundgraph.ontology.lexicon import Entry

_ATOMS = frozenset({str, int, float, bool, type(None)})
_COLLECTIONS: dict[str, type] = {kind.__name__: kind for kind in (list, tuple, set, frozenset)}
_HOME = "groundgraph.loaders."
_run: Callable[[Iterable[object]], object] = partial(deque, maxlen=0)


class UnpackableError(Exception):
    """The reading holds something that is not data, or the bytes are not a reading."""


class Packer:
    def __init__(self, reader: PassageReader) -> None:
        alphabet = reader.scanner.alphabet
        entries = reader.ontology.entries
        tags = list(alphabet.tags.values())
        own = [reader, reader.ontology, reader.scanner, reader.names, reader.meanings, alphabet]
        self._shared: list[object] = [*own, *entries.values(), *tags]
        """What every reading may refer to. Their numbers count back from the end."""
        numbered = list(enumerate(self._shared, -len(self._shared)))
        self._known: dict[object, int] = {
            value if isinstance(value, frozenset) else id(value): number for number, value in numbered
        }
        self.revision = digest_of([list(entries), [sorted(one) for one in tags]], 12)
        """Names the order of those, on which the tokens' symbols depend too."""

    def pack(self, passage: Passage) -> bytes:
        heap = _Heap(self._known, passage)
        return zlib.compress(msgspec.msgpack.encode([heap.atoms, heap.groups, heap.attributes, heap.root]), 1)

    def unpack(self, data: bytes) -> Passage:
        try:
            passage = self._built(*msgspec.msgpack.decode(zlib.decompress(data)))
        except (zlib.error, msgspec.DecodeError, ValueError, LookupError, TypeError, AttributeError) as error:
            raise UnpackableError(str(error)) from None
        if not isinstance(passage, Passage):
            raise UnpackableError("it is not a passage")
        return passage

    def _built(self, values: list[Any], groups: list[Any], attributes: list[Any], root: int) -> object:
        values += self._shared
        at = values.__getitem__
        for kind, numbers, members in groups:
            _run(map(values.__setitem__, numbers, self._group(kind, members, at)))
        for number, names, members in attributes:
            _run(map(partial(object.__setattr__, values[number]), names, map(at, members)))
        return values[root]

    def _group(self, kind: str, rows: list[Any], at: Any) -> Iterable[object]:
        if kind == "Entry":
            return [Entry(tuple(key)) for key in rows]
        if rows[0] is None:
            return [object.__new__(_class_named(kind)) for _ in rows]
        columns = [map(at, members) if by_number else members for by_number, members in rows]
        if kind == "dict":
            both = map(list, columns)
            return [dict(zip(one[: len(one) // 2], one[len(one) // 2 :], strict=True)) for one in both]
        return map(_COLLECTIONS[kind], columns) if kind in _COLLECTIONS else map(_class_named(kind), *columns)


class _Heap:
    def __init__(self, shared: Mapping[object, int], root: object) -> None:
        self._shared = shared
        self.atoms: list[object] = []
        self.attributes: list[tuple[int, list[str], list[int]]] = []
        self._groups: dict[tuple[int, type], tuple[list[int], list[Any]]] = defaultdict(lambda: ([], []))
        self._numbers: dict[int, int] = {}
        self._depths: dict[int, int] = {}
        self._sets: dict[frozenset[object], int] = {}
        """The identity of the first of each value."""
        self._unfilled: list[Any] = []
        self._visit(root)
        # Plain objects are made empty and filled last, since they may refer to each other.
        for value in self._unfilled:
            names = [*_slots_of(value.__class__), *getattr(value, "__dict__", ())]
            members = [getattr(value, name) for name in names]
            self._deepest(members)
            self.attributes.append((self._numbers[id(value)], names, self._all(members)))
        self.root = self._numbers[id(root)]
        self.groups = [
            (_name_of(kind), numbers, self._spelt(kind, rows))
            for (_, kind), (numbers, rows) in sorted(self._groups.items(), key=lambda group: group[0][0])
        ]

    def _deepest(self, members: Iterable[object]) -> int:
        depths, deepest = self._depths, 0
        for member in members:
            if type(member) not in _ATOMS:
                depth = depths.get(id(member))
                if depth is None:
                    depth = self._visit(member)
                if depth > deepest:
                    deepest = depth
        return deepest

    def _visit(self, value: Any) -> int:
        kind: type = type(value)
        members = None
        if number := self._shared.get(value if kind is frozenset else id(value)):
            self._numbers[id(value)], self._depths[id(value)] = number, 0
            return 0
        if kind is frozenset and (first := self._sets.setdefault(value, id(value))) != id(value):
            self._numbers[id(value)], self._depths[id(value)] = self._numbers[first], self._depths[first]
            return self._depths[first]
        if kind is Entry:
            members = value.key
        elif isinstance(value, msgspec.Struct):
            members = astuple(value)
        elif kind is dict:
            members = [*value, *value.values()]
        elif isinstance(value, list | tuple | set | frozenset):
            members = value
        else:
            _name_of(kind)
            self._unfilled.append(value)
        depth = self._depths[id(value)] = 0 if members is None else 1 + self._deepest(members)
        numbers, rows = self._groups[depth, kind]
        numbers.append(number := len(self.atoms))
        self._numbers[id(value)] = number
        rows.append(members)
        self.atoms.append(0)
        return depth

    def _spelt(self, kind: type, rows: list[Any]) -> list[Any]:
        if kind is Entry or rows[0] is None:
            return rows
        is_a_record = kind is not dict and kind not in _COLLECTIONS.values()
        return [self._column(row) for row in (zip(*rows, strict=True) if is_a_record else rows)]

    def _column(self, values: Collection[object]) -> tuple[bool, Collection[object]]:
        """Whether the values are given by their numbers, and then those or the values themselves."""
        return (False, values) if _ATOMS.issuperset(map(type, values)) else (True, self._all(values))

    def _all(self, values: Iterable[object]) -> list[int]:
        numbers = self._numbers
        return [numbers[id(value)] if id(value) in numbers else self._atom(value) for value in values]

    def _atom(self, value: object) -> int:
        number = self._numbers[id(value)] = len(self.atoms)
        self.atoms.append(value)
        return number


@cache
def _name_of(kind: type) -> str:
    if kind in (dict, Entry, *_COLLECTIONS.values()):
        return kind.__name__
    if not kind.__module__.startswith(_HOME):
        raise UnpackableError(f"a reading holds a {kind.__module__}.{kind.__qualname__}, which is not data")
    return f"{kind.__module__.removeprefix(_HOME)}:{kind.__qualname__}"


@cache
def _class_named(name: str) -> Any:
    """Nothing is imported: the reader that a reading is for has loaded all its classes."""
    module, _, own = name.partition(":")
    found = getattr(sys.modules[_HOME + module], own)
    if not isinstance(found, type) or _name_of(found) != name:
        raise UnpackableError(f"{name} is not a class of the reader")
    return found


@cache
def _slots_of(kind: type) -> tuple[str, ...]:
    return tuple(name for base in kind.__mro__ for name in vars(base).get("__slots__", ()))
