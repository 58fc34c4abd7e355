"""Cases: runs with their labels, if they have any."""

import csv
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass, replace
from functools import cache
from importlib.resources import files
from io import BytesIO
from os import PathLike, fspath
from typing import Any, get_args

from groundgraph.display.labels import LANGUAGES, label
from groundgraph.errors import InputError
from groundgraph.evaluation.plans import Plan, files_in, labels_a_plan, plan_of
from groundgraph.evaluation.results import Expected, Label
from groundgraph.loaders.files import Record, read_records, records_in
from groundgraph.loaders.forms import load_run
from groundgraph.loaders.validation import reading
from groundgraph.models.keys import Keys
from groundgraph.models.limits import shortened
from groundgraph.models.report import FieldName
from groundgraph.models.run import Run
from groundgraph.models.values import comparable, described, snake_case, to_list, to_text, to_texts
from groundgraph.ontology.spelling import fold

LABELS: tuple[str, ...] = get_args(Label)
Cases = str | PathLike[str] | Iterable[Mapping[str, Any] | Run | Record]
"""A file, a folder, or runs in any input form."""

_CASE_KEYS = Keys(("slice", "lang", "tags", "label", "expected"), guarded=("expected", "label"))
_EXPECTED_KEYS = Keys(Expected.model_fields, keep_empty=["evidence_ids"])
_BY_CLAIM_KEYS = Keys(("claims", "verdict"))
_FIELD_KEYS = Keys(get_args(FieldName))


@dataclass(frozen=True)
class Case:
    run: Run
    slice: str | None
    expected: dict[str, Expected]
    """By claim ID."""
    language: str | None = None
    tags: Sequence[str] = ()
    plan: Plan | None = None
    """If the run is labelled as a whole."""


def bundled_cases() -> Iterator[Record]:
    """The data set that comes with groundgraph."""
    return records_in(BytesIO(files(__package__).joinpath("cases.jsonl").read_bytes()), "cases.jsonl")


def read_cases(cases: Cases) -> Iterator[Case | InputError]:
    """Each case in order, or in its place the reason that it cannot be read."""
    if isinstance(cases, Mapping | Run):
        raise InputError("give a file or a list of cases, not a single one")
    for given in read_records(files_in([fspath(cases)])) if isinstance(cases, str | PathLike) else cases:
        try:
            if isinstance(given, Record):
                yield _case(given.run(), given.payload)
            else:
                yield _case(load_run(given), given.metadata if isinstance(given, Run) else given)
        except InputError as error:
            yield error.at(given.file, given.line) if isinstance(given, Record) else error


def to_label(given: object) -> str:
    """A label, as its code or as people write it in English or Chinese."""
    written = to_text(given)
    if found := _label_words().get(comparable(fold(written))):
        return found
    raise InputError(f"unknown label {shortened(written)!r}; use one of {', '.join(LABELS)}")


@cache
def _label_words() -> dict[str, str]:
    spellings = {label("support", code, lang): code for code in LABELS for lang in LANGUAGES}
    with files(__package__).joinpath("label_words.csv").open(encoding="utf-8") as file:
        spellings |= {word: row["label"] for row in csv.DictReader(file) for word in row["words"].split("|")}
    return {comparable(word): code for word, code in spellings.items()}


def _case(run: Run, payload: Mapping[str, Any]) -> Case:
    known, _ = _CASE_KEYS.split(payload)
    with reading("slice"):
        name = to_text(known["slice"]).strip() if "slice" in known else None
    key = next((key for key in ("expected", "label") if key in known), None)
    case = Case(run, name, {}, next(iter(_names(known.get("lang"))), None), _names(known.get("tags")))
    if key is None:
        return case
    with reading(key):
        if labels_a_plan(known[key]):
            return replace(case, plan=plan_of(run, known[key]))
        return replace(case, expected=_labels(run, known[key]))


def _names(given: object) -> list[str]:
    """A data set may keep anything under `lang` and `tags`; only text can name a group."""
    return list(dict.fromkeys(name.strip() for name in to_list(given) if isinstance(name, str)))


def _labels(run: Run, given: Any) -> dict[str, Expected]:
    names = [claim.claim_id for claim in run.claims]
    if not (isinstance(given, Mapping) and any(_BY_CLAIM_KEYS.name_of(key) == "claims" for key in given)):
        if len(names) != 1:
            raise InputError(
                f"one label cannot stand for {len(names)} claims; "
                'write "expected": {"claims": {CLAIM_ID: {"support": ...}}}'
            )
        return {names[0]: _expected(given)}
    known, _ = _BY_CLAIM_KEYS.split(given)
    by_claim = known.pop("claims", {})
    if not isinstance(by_claim, Mapping):
        raise InputError(f"expected labels by claim ID, but found {described(by_claim)}", key="claims")
    labels = {}
    for name, one in by_claim.items():
        with reading(f"claims.{name}"):
            if name not in names:
                raise InputError(f"the run has no such claim; it has {shortened(', '.join(names))}")
            labels[name] = _expected(known | (dict(one) if isinstance(one, Mapping) else {"support": one}))
    return labels


def _expected(given: Any) -> Expected:
    known, _ = _EXPECTED_KEYS.split(given) if isinstance(given, Mapping) else ({"support": given}, {})
    if "support" in known:
        known["support"] = to_label(known["support"])
    if "verdict" in known:
        known["verdict"] = snake_case(to_text(known["verdict"]))
    for key in known.keys() & {"reasons", "notes", "evidence_ids"}:
        known[key] = to_texts(known[key])
    with reading("fields"):
        fields, _ = _FIELD_KEYS.split(known.get("fields", {}))
        known["fields"] = {name: snake_case(to_text(support)) for name, support in fields.items()}
    return Expected.model_validate(known)
