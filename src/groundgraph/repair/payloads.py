"""Writes repaired claims into a copy of the payload, in its own form and with its own spellings."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any

from groundgraph.loaders.answers import is_answer
from groundgraph.loaders.paths import Path, items_at
from groundgraph.loaders.prescriptions import read_prescription
from groundgraph.loaders.treatment import WARNING_KEYS, as_one_text, is_treatment
from groundgraph.models.claim import CLAIM_KEYS, Claim, to_dosage
from groundgraph.models.run import Run
from groundgraph.models.values import comparable, is_empty, to_texts
from groundgraph.repair.answers import rewritten_answer
from groundgraph.repair.slots import LISTS

_WORDED = ("title", "goal", "progression", "regression", "text", *LISTS, "evidence_ids")
_GONE = object()
Holder = tuple[dict[str, Any], str]
"""An object of the payload, and its key that holds a value."""


def written_back(payload: Any, run: Run, claims: Sequence[Claim | None], pool: list[str]) -> Any:
    """`claims` has each of the run's claims as repaired, or None for one that is dropped."""
    if isinstance(payload, Run):
        return payload.model_copy(update={"claims": list(filter(None, claims)), "plan_evidence_ids": pool})
    is_plan = is_treatment(payload)
    if not is_plan and is_answer(payload):
        return rewritten_answer(_copied(payload), run, claims)
    copy = _copied(payload)
    levels = [copy, *(copy[key] for key in _keys(copy, "treatment") if isinstance(copy[key], dict))]
    if is_plan:
        paths = [claim.path for claim in run.claims]
    else:
        paths = [path for key in _keys(copy, "claims") for path, _ in items_at((key,), copy[key])]
    for path, old, new in zip(paths, run.claims, claims, strict=True):
        if new != old:
            _put(copy, path, _GONE if new is None else _item(_at(copy, path), old, new, pool, is_plan))
    if pool != run.plan_evidence_ids:
        _keep(
            [(one, key) for one in levels for key in _keys(one, "evidence_ids", "plan_evidence_ids")],
            pool.__contains__,
        )
    pairs = [(old, new) for old, new in zip(run.claims, claims, strict=True) if new]
    gone = {text for old, new in pairs for text in old.plan_warnings if text not in new.plan_warnings}
    if is_plan and gone:
        _keep(
            [(one, key) for one in levels for key in _keys(one, *WARNING_KEYS)], lambda text: text not in gone
        )
    return _swept(copy)


def _item(given: Any, old: Claim, new: Claim, pool: list[str], is_plan: bool) -> Any:
    if isinstance(given, Claim):
        return new
    if old.plan_part and not isinstance(given, dict):
        # A bare amount, such as `duration_weeks`, has no room for a sentence.
        return new.text if given == old.text else _GONE
    item = dict(given) if isinstance(given, dict) else {"title": given}
    # The treatment form has claims of the native form too, under `claims`.
    is_intervention = is_plan and not any(comparable(str(step)) == "claims" for step in old.path)
    prescription = _prescription_of(item) if is_intervention else None
    for name in _WORDED:
        if (value := getattr(new, name)) != getattr(old, name):
            is_pool = name == "evidence_ids" and is_intervention and new.cites_pool and value == pool
            if name == "plan_warnings":
                _keep(_holders(item, None, name), value.__contains__)
            elif not is_pool and not (name == "text" and value == new.title and not isinstance(given, dict)):
                _write(
                    _holders(item, prescription, name) or [_new_holder(item, prescription, name)], name, value
                )
    if new.dosage != old.dosage:
        _write_dosage(item, prescription, old.dosage, new.dosage)
    if prescription and not _keys(item, "prescription"):
        item["prescription"] = prescription
    return item["title"] if item.keys() == {"title"} and not isinstance(given, dict) else item


def _prescription_of(item: dict[str, Any]) -> dict[str, Any]:
    """One that is given as prose becomes the `notes` of an object."""
    for key in _keys(item, "prescription"):
        if not isinstance(item[key], dict):
            item[key] = {"notes": item[key]} if item[key] else {}
        found: dict[str, Any] = item[key]
        return found
    return {}


def _holders(item: dict[str, Any], prescription: dict[str, Any] | None, name: str) -> list[Holder]:
    """All that the loader reads into this key of a claim, in its order."""
    if name == "text" and prescription is not None:
        own = _keys(item, "description", "text", "notes")
    else:
        own = [key for key in item if CLAIM_KEYS.name_of(key) == name]
    inner = prescription or {}
    read = {key: read_prescription({key: value}, chinese=False).parts for key, value in inner.items()}
    return [(item, key) for key in own] + [(inner, key) for key in inner if name in read[key]]


def _new_holder(item: dict[str, Any], prescription: dict[str, Any] | None, name: str) -> Holder:
    if prescription is None or name in ("title", "goal", "evidence_ids"):
        return item, name
    return (item, "description") if name == "text" else (prescription, name)


def _write(holders: list[Holder], name: str, value: str | list[str] | None) -> None:
    """Each holder keeps what it had of the new value. The rest goes to the first that lost something."""
    is_list = isinstance(value, list)
    left = list(value) if isinstance(value, list) else value.split("\n") if value else []
    changed = []
    for place, key in holders:
        had = to_texts(place.get(key))
        lines = had if is_list else [line for text in had for line in text.split("\n")]
        if lines and all(line in left for line in lines):
            left = [line for line in left if line not in lines]
        else:
            changed.append((place, key))
    if not changed:
        if not left:
            return
        place, key = holders[0]
        left, changed = [*to_texts(place[key]), *left], [(place, key)]
    for at, (place, key) in enumerate(changed):
        lines = [] if at else left
        as_list = is_list or (isinstance(place.get(key), list) and key != name)
        place[key] = lines if as_list else "\n".join(lines) or _GONE


def _write_dosage(
    item: dict[str, Any], prescription: dict[str, Any] | None, old: Mapping[str, str], new: Mapping[str, str]
) -> None:
    places = [(item[key], to_dosage) for key in _keys(item, "dosage") if isinstance(item[key], dict)]
    if prescription is not None:
        places.insert(0, (prescription, _prescribed))
    elif not places:
        places = [(dosage := dict[str, Any](), to_dosage)]
        item[next(iter(_keys(item, "dosage")), "dosage")] = dosage
    for name in {**old, **new}:
        if (dose := new.get(name)) == old.get(name):
            continue
        holders = [(one, key, read) for one, read in places for key in one if name in read({key: one[key]})]
        place, key, read = holders[0] if holders else (places[0][0], name, places[0][1])
        was_number = isinstance(place.get(key), int | float)
        for one, held, _ in holders:
            one[held] = _GONE
        if dose:
            # A key that holds a unit, such as `hold_seconds`, cannot take the evidence's words.
            key = key if read({key: dose}) == {name: dose} else name
            place[key] = int(dose) if was_number and dose.isascii() and dose.isdigit() else dose
        for one, _ in places:
            for key in [key for key in one if one[key] is _GONE]:
                del one[key]


def _prescribed(given: object) -> dict[str, str]:
    return read_prescription(given, chinese=False).dosage


def _keep(holders: list[Holder], is_kept: Callable[[str], bool]) -> None:
    for place, key in holders:
        if isinstance(place[key], list):
            place[key] = [one if _is_kept(one, is_kept) else _GONE for one in place[key]]
        elif not _is_kept(place[key], is_kept):
            place[key] = _GONE


def _is_kept(value: object, is_kept: Callable[[str], bool]) -> bool:
    return value is not _GONE and (is_empty(value) or is_kept(as_one_text(value)))


def _keys(place: Mapping[str, Any], *names: str) -> list[str]:
    return [key for name in names for key in place if comparable(str(key)) == comparable(name)]


def _at(payload: Any, path: Path) -> Any:
    for step in path:
        payload = payload[step]
    return payload


def _put(payload: Any, path: Path, value: object) -> None:
    # A run whose only claim was given without a list still needs its key.
    is_all = value is _GONE and comparable(str(path[-1])) in ("claims", "interventions")
    _at(payload, path[:-1])[path[-1]] = [] if is_all else value


def _copied(value: Any) -> Any:
    if isinstance(value, Mapping):
        return {key: _copied(item) for key, item in value.items()}
    return [_copied(item) for item in value] if isinstance(value, list | tuple) else value


def _swept(value: Any) -> Any:
    """Removals are marked first and made last, so that positions hold while the paths are followed."""
    if isinstance(value, dict):
        return {key: _swept(item) for key, item in value.items() if item is not _GONE}
    return [_swept(item) for item in value if item is not _GONE] if isinstance(value, list) else value
