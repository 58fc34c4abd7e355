"""Rulings as labelled cases, for `evaluate` and for training a judge."""

from collections.abc import Callable, Mapping
from typing import Any

from groundgraph.loaders.forms import load_run
from groundgraph.models.claim import DOSAGE_KEYS
from groundgraph.models.report import Report
from groundgraph.models.run import Run
from groundgraph.store.rulings import Kept

_LISTS = {"stop_condition": "stop_conditions", "contraindication": "contraindications"}
_CLAIM_LABELS = {"contradicted": "contradicted", "partial": "not_supported", "unsupported": "not_supported"}


def evidence_with(parts: Mapping[str, str]) -> dict[str, Any]:
    more = {key: text for key, text in parts.items() if key not in ("title", "text")}
    own = {key: text for key, text in parts.items() if key not in more}
    return {"evidence_id": "E1", **own, **({"more_text": more} if more else {})}


def claim_with(title: str | None, field: str, value: str) -> dict[str, Any]:
    """A claim of one field, which cites E1."""
    claim: dict[str, Any] = {"claim_id": "c1", **({"title": title} if title else {}), "evidence_ids": ["E1"]}
    if field in DOSAGE_KEYS:
        claim["dosage"] = {field: value}
    elif field == "other":
        claim["dosage"] = dict([value.split(": ", 1)])
    elif field in _LISTS:
        claim[_LISTS[field]] = [value]
    elif field != "action":
        claim["text" if field in ("technique", "statement") else field] = value
    return claim


def case_of(kept: Kept, parts: Mapping[str, str], check: Callable[[Run], Report]) -> dict[str, Any] | None:
    """None for a strike or a warning that was cleared, which leave open whether a claim passes."""
    ruling, origin = kept.ruling, kept.origin
    head = {"id": f"ruling-{ruling.id}", "slice": "rulings", "source": f"ruled by {ruling.reviewer}"}
    if origin and origin.claim:
        whole = origin.claim | {"claim_id": "c1", "evidence_ids": ["E1"]}
        label = {"support": "not_supported", "notes": ["warning_omitted"]}
        return {**head, "evidence": [evidence_with(parts)], "claims": [whole], "expected": label}
    is_a_label = (origin and ruling.field != "warning") or kept.given
    if not is_a_label or ruling.value is None:
        return None
    value = (kept.given and kept.given.sentence.rpartition("\n- ")[2]) or ruling.value
    claim = claim_with(ruling.exercise, ruling.field, value)
    if origin:
        claim["kind"] = origin.kind
        if ruling.field != "technique" and origin.setting:
            claim["text"] = " ".join(origin.setting)
    case: dict[str, Any] = {"evidence": [evidence_with(parts)], "claims": [claim]}
    support = {"needs_no_source": "absent"}.get(ruling.act, ruling.act) if origin else "supported"
    # A claim of one field has no stop condition, and is only partly supported where the passage has one.
    is_short = "stop_condition_missing" in check(load_run(case)).claims[0].reasons
    expected = {"support": _CLAIM_LABELS.get(support, "partial" if is_short else "supported")}
    return {**head, **case, "expected": {**expected, "fields": {ruling.field: support}}}
