"""Places in a payload, as the keys and positions that lead to them."""

from collections.abc import Iterator, Mapping
from typing import Any

from groundgraph.models.limits import path_to
from groundgraph.models.values import is_empty

Path = tuple[int | str, ...]


def written(path: Path) -> str:
    """As an error names it: `treatment.interventions[0]`."""
    key = ""
    for step in reversed(path):
        key = path_to(step, key)
    return key


def items_at(path: Path, value: object) -> list[tuple[Path, Any]]:
    """The items of a list that are not empty, with their true positions. Any other value is one item."""
    if isinstance(value, list | tuple):
        return [((*path, at), item) for at, item in enumerate(value) if not is_empty(item)]
    return [] if is_empty(value) else [(path, value)]


def leaves_at(path: Path, value: object) -> Iterator[tuple[Path, Any]]:
    """Each single value, however deep it lies."""
    if isinstance(value, Mapping | list | tuple):
        for step, item in value.items() if isinstance(value, Mapping) else enumerate(value):
            yield from leaves_at((*path, step), item)
    elif not is_empty(value):
        yield path, value
