"""Labelled plans: faithful runs, each with the faults that can be planted in it, one at a time."""

from collections.abc import Iterable, Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple

from pydantic import BaseModel, ConfigDict

from groundgraph.errors import InputError
from groundgraph.loaders.files import read_records
from groundgraph.loaders.validation import reading
from groundgraph.models.claim import CLAIM_KEYS, Claim, to_dosage
from groundgraph.models.keys import Keys
from groundgraph.models.limits import shortened
from groundgraph.models.run import Run
from groundgraph.models.values import Text, described, is_empty, snake_case, to_list, to_text

_SUFFIXES = (".json", ".jsonl", ".yaml", ".yml")


class Fault(BaseModel):
    """One claim of a plan, with one thing in it made wrong."""

    model_config = ConfigDict(use_attribute_docstrings=True)

    id: Text
    claim: Claim
    """The whole faulty claim. It has the `claim_id` of the faithful one that it replaces."""
    support: Literal["contradicted", "not_supported"] = "not_supported"
    slice: Text | None = None
    """The kind of fault."""
    change: Text | None = None
    """What was changed, for people to read."""
    quote: Text | None = None
    """For a dropped warning: the evidence's words that the claim no longer carries."""


class Wording(NamedTuple):
    """A right and a wrong way to word one field of a claim, for training a judge. It is never scored."""

    claim_id: str
    field: str
    right: str
    wrong: str
    label: str
    """The support of the wrong wording."""
    quote: str
    """Where the cited evidence states the right one."""


@dataclass(frozen=True)
class Plan:
    run: Run
    """Faithful to its evidence. Its `lang` and `tags` are in `metadata`."""
    faults: list[Fault]
    wordings: list[Wording]

    def run_of(self, fault: Fault) -> Run:
        """The faulty claim alone, with all of the plan's evidence."""
        metadata = {key: value for key, value in self.run.metadata.items() if key != "expected"}
        return self.run.model_copy(update={"id": fault.id, "claims": [fault.claim], "metadata": metadata})


_RUN_KEYS = Keys(["expected"], guarded=())
_PLAN_KEYS = Keys(("verdict", "faults", "wordings"))
_CLAIM_LABEL_KEYS = Keys(("support", "claims"))
_FAULT_KEYS = Keys((*Fault.model_fields, "claim_id", "set"))


def read_plans(*paths: str | Path) -> Iterator[Plan]:
    """Each plan in some files or folders. Raises `InputError` at the first that cannot be read."""
    for record in read_records(files_in(paths)):
        run = record.run()
        try:
            with reading("expected"):
                plan = plan_of(run, _RUN_KEYS.split(record.payload)[0].get("expected", {}))
        except InputError as error:
            raise error.at(record.file, record.line) from None
        yield plan


def files_in(paths: Iterable[str | Path]) -> list[str]:
    """The paths, with a folder replaced by the JSON and YAML files under it that are not hidden, by name."""
    found = []
    for path in paths:
        if not Path(path).is_dir():
            found.append(str(path))
            continue
        inside = [
            str(file)
            for file in sorted(Path(path).rglob("*"))
            if file.suffix.lower() in _SUFFIXES
            and not file.is_dir()
            and not any(part.startswith(".") for part in file.relative_to(path).parts)
        ]
        if not inside:
            raise InputError(f"the folder has no file that ends in {', '.join(_SUFFIXES)}", file=str(path))
        found += inside
    return found


def labels_a_plan(expected: object) -> bool:
    """Whether a run's `expected` labels the run as a whole, and none of its claims."""
    return (
        isinstance(expected, Mapping)
        and any(map(_PLAN_KEYS.name_of, expected))
        and not any(map(_CLAIM_LABEL_KEYS.name_of, expected))
    )


def plan_of(run: Run, expected: object) -> Plan:
    known, _ = _PLAN_KEYS.split(expected)
    with reading("verdict"):
        if snake_case(to_text(known.get("verdict", ""))) != "supported":
            raise InputError(
                'a labelled plan is faithful: write "supported", and list what makes it wrong under faults'
            )
    if not run.claims:
        raise InputError("a labelled plan needs at least one claim")
    faults, wordings = [], []
    for place, given in enumerate(to_list(known.get("faults"))):
        with reading(f"faults[{place}]"):
            faults.append(_fault(run, given, f"{run.id or run.name()}-f{place + 1}"))
    for place, given in enumerate(to_list(known.get("wordings"))):
        with reading(f"wordings[{place}]"):
            if not isinstance(given, list) or len(given) != len(Wording._fields):
                raise InputError(f"write [{', '.join(Wording._fields)}]")
            wordings.append(Wording(*map(to_text, given)))
    return Plan(run, faults, wordings)


def _fault(run: Run, given: object, name: str) -> Fault:
    known, _ = _FAULT_KEYS.split(given)
    if ("claim" in known) == ("set" in known) or ("set" in known) != ("claim_id" in known):
        raise InputError("give either a whole `claim`, or a `claim_id` and the keys to `set` in it")
    if "set" in known:
        faithful = _claim_named(run, to_text(known.pop("claim_id")))
        with reading("set"):
            known["claim"] = _patched(faithful, known.pop("set"))
    fault = Fault.model_validate({"id": name} | known)
    faulty, faithful = fault.claim, _claim_named(run, fault.claim.claim_id)
    if faulty == faithful:
        raise InputError("it changes nothing in its claim")
    fault.change = fault.change or "; ".join(
        f"{key}: {value or None}" for key, value in faulty if value != getattr(faithful, key)
    )
    return fault


def _claim_named(run: Run, name: str) -> Claim:
    claims = {claim.claim_id: claim for claim in run.claims}
    if name not in claims:
        raise InputError(f"the run has no claim {shortened(name)!r}; it has {shortened(', '.join(claims))}")
    return claims[name]


def _patched(claim: Claim, patch: object) -> Claim:
    """Each key replaces the claim's, and null removes it; `dosage` does the same key by key."""
    if not isinstance(patch, Mapping):
        raise InputError(f"expected the keys to replace, but found {described(patch)}")
    changes: dict[str, Any] = {CLAIM_KEYS.name_of(key) or key: value for key, value in patch.items()}
    if isinstance(dosage := changes.get("dosage"), Mapping):
        removed = to_dosage({key: key for key, value in dosage.items() if is_empty(value)})
        kept = {key: value for key, value in claim.dosage.items() if key not in removed}
        changes["dosage"] = kept | to_dosage(dosage)
    return Claim.model_validate(claim.model_dump() | changes | {"claim_id": claim.claim_id})
