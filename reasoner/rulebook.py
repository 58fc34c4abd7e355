"""The shape and rule files that decide, as text, so that a stored run can name exactly what decided it."""

import re
from collections.abc import Mapping
from dataclasses import dataclass
from functools import cache, cached_property
from importlib.resources import files
from importlib.resources.abc import Traversable
from pathlib import Path

from groundgraph.errors import InputError
from groundgraph.models.digests import digest_of

_RUN_SHAPES = ("admissibility.ttl", "contract.ttl", "provenance.ttl")
_MEANT_TO_RUN = re.compile(r"\.(ttl|rq|sparql|shacl|turtle)(\.txt)?$", re.IGNORECASE)


@dataclass(frozen=True)
class Rulebook:
    shapes: dict[str, str]
    """Turtle by file name."""
    rules: dict[str, str]
    """CONSTRUCT queries by `stage/name`. They run in that order, and see what earlier ones derived."""

    @cached_property
    def revision(self) -> str:
        return digest_of([self.shapes, self.rules], 12)

    @classmethod
    def load(cls, changes: str | Path | None = None) -> "Rulebook":
        """Our files, with the `*.ttl` and `STAGE/*.rq` in `changes` added, or replacing their namesakes."""
        shapes = {name: built_in_shapes()[name] for name in _RUN_SHAPES}
        rules = _rules_in(files("groundgraph.reasoner") / "rules")
        if changes is not None:
            _check_layout(Path(changes), sorted({name.partition("/")[0] for name in rules}))
            shapes |= {path.name: _text_of(path) for path in sorted(Path(changes).glob("*.ttl"))}
            rules |= _rules_in(Path(changes))
        return cls(shapes, dict(sorted(rules.items())))


@cache
def built_in_shapes() -> Mapping[str, str]:
    names = (*_RUN_SHAPES, "ontology.ttl")
    return {name: (files("groundgraph.shapes") / name).read_text("utf-8") for name in names}


def own_shapes(shapes: Mapping[str, str]) -> dict[str, str]:
    """The files that were added or edited."""
    return {name: turtle for name, turtle in shapes.items() if built_in_shapes().get(name) != turtle}


def _check_layout(folder: Path, stages: list[str]) -> None:
    """A misplaced file would change nothing, or run too late to, and nobody would be told."""
    if not folder.is_dir():
        raise InputError(f"{folder}: no such folder of rules")
    remedy = f"put shapes (*.ttl) in the folder itself, and rules (*.rq) in {', '.join(stages)}"
    homes = {".ttl": [folder], ".rq": [folder / stage for stage in stages]}
    found = sorted(path for suffix in homes for path in folder.rglob(f"*{suffix}"))
    for path in sorted(folder.rglob("[!.]*")):
        if path.suffix not in homes and _MEANT_TO_RUN.search(path.name) and path.is_file():
            raise InputError(f"{path}: it would have no effect under this name; {remedy}")
    if not found:
        raise InputError(f"{folder}: there is no rule or shape in it; {remedy}")
    for path in found:
        if path.parent not in homes[path.suffix]:
            raise InputError(f"{path}: it would have no effect here; {remedy}")


def _text_of(file: Traversable) -> str:
    try:
        return file.read_text("utf-8-sig")
    except UnicodeError:
        raise InputError(f"{file}: save it as UTF-8") from None


def _rules_in(folder: Traversable) -> dict[str, str]:
    return {
        f"{stage.name}/{file.name.removesuffix('.rq')}": _text_of(file)
        for stage in folder.iterdir()
        if stage.is_dir()
        for file in stage.iterdir()
        if file.name.endswith(".rq")
    }
