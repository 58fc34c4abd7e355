"""The treatment form: a plan of interventions, as planning agents emit it."""

import re
from collections.abc import Iterator, Mapping
from typing import Any

from groundgraph.errors import InputError
from groundgraph.loaders.documents import passages_at
from groundgraph.loaders.paths import Path, items_at, leaves_at, written
from groundgraph.loaders.prescriptions import amount_in_words, is_chinese, read_prescription
from groundgraph.loaders.statements.refusals import is_label
from groundgraph.loaders.statements.tables import cues
from groundgraph.loaders.validation import reading
from groundgraph.models.budget import SHARED
from groundgraph.models.claim import ACTION_KINDS, CLAIM_ALIASES, Claim, to_dosage, with_ids
from groundgraph.models.evidence import Evidence, numbered, to_flag
from groundgraph.models.keys import Keys, with_metadata
from groundgraph.models.limits import MAX_CLAIMS, check_count, shortened
from groundgraph.models.run import DATA_SET_KEYS, PROVENANCE_KEYS, RUN_KEYS, Acquisition, Search
from groundgraph.models.values import comparable, is_empty, snake_case, to_list, to_texts

WARNING_KEYS = ("warning_signs", "safety_notes", "safety_note", "review_triggers")
_ADVICE = ("interventions", "daily_habits", "warning_signs", "safety_notes", "review_triggers")
_LENGTHS = {
    "duration_weeks": ("week", "周"),
    "duration_days": ("day", "天"),
    "duration_months": ("month", "个月"),
}
_PROSE = ("goal", "summary", *_LENGTHS)
_GUARDED = ("treatment", "evidence", "citations", "evidence_ids", "evidence_acquisition", *_ADVICE)
# What an agent sends in place of a plan that it has withheld.
_WITHHELD = "safety_fallback"
_PLAN = Keys((*_GUARDED, *WARNING_KEYS, *_PROSE, _WITHHELD, "claims"), guarded=_GUARDED)
_AGENT_IDS = {
    "configuration_id": ("agent_configuration", ("id", "configuration_id")),
    "run_id": ("execution_provenance", ("agent_run_id", "run_id")),
}
_INTERVENTION = Keys((*Claim.model_fields, "description", "prescription", "notes"), aliases=CLAIM_ALIASES)
_RECORD = Keys(("budget", "attempts"), guarded=("budget", "attempts"))
_BUDGET = Keys(["max_searches"], guarded=["max_searches"])
_ATTEMPT_KEYS = ("search_performed", "stop_reason", "query", "evidence_ids")
_ATTEMPT = Keys(_ATTEMPT_KEYS, guarded=_ATTEMPT_KEYS)
_CODE = re.compile(r"https?://[!-~]+|[\d:.+-]+T[\d:.+-]+Z?|[\da-f-]{12,}|(?=.*\d)[A-Za-z][\w.:/-]*", re.ASCII)


def is_treatment(payload: Mapping[str, Any]) -> bool:
    found = {_PLAN.name_of(key): value for key, value in payload.items()}
    if "treatment" in found and ("claims" not in found or isinstance(found["treatment"], Mapping)):
        return True
    if "claims" not in found and _WITHHELD in found:
        return True
    return any(key in found for key in (*_ADVICE, "evidence_acquisition"))


def from_treatment(payload: Mapping[str, Any]) -> dict[str, Any]:
    """The same run in the native form."""
    outer, around = _PLAN.split(payload)
    with reading("treatment"):
        _, within = _PLAN.split(outer.get("treatment", {}))
        provenance = {key: value for key, value in RUN_KEYS.split(within)[0].items() if key != "metadata"}
    run, extra = RUN_KEYS.split(around)
    for key in (*PROVENANCE_KEYS, "configuration_id", "subject_id"):
        if provenance.get(key) is not None and run.setdefault(key, provenance[key]) != provenance[key]:
            raise InputError("differs from the value at the top level; keep one", key=f"treatment.{key}")

    plan = _Plan(payload)
    run["plan_evidence_ids"] = plan.texts("evidence_ids")
    run["claims"] = plan.claims()
    if not run["claims"]:
        run["unchecked"] = [*to_list(run.get("unchecked")), *plan.texts(_WITHHELD)]
    for name, (record, keys) in _AGENT_IDS.items():
        if given := _recorded(extra | within, record, keys):
            run.setdefault(name, given)
    run["evidence"] = plan.evidence()
    for path, record in plan.values("evidence_acquisition"):
        with reading(written(path)):
            _add_acquisition(run, record)
    return with_metadata(run, extra | ({"treatment": within} if within else {}))


class _Plan:
    """A plan's parts, whether they stand under `treatment` or beside it."""

    def __init__(self, payload: Mapping[str, Any]) -> None:
        self._levels: dict[Path, Mapping[str, Any]] = {(): payload}
        for path, inner in self.values("treatment"):
            self._levels[path] = inner

    def values(self, *names: str) -> list[tuple[Path, Any]]:
        return [
            ((*path, key), value)
            for name in names
            for path, level in self._levels.items()
            for key, value in level.items()
            if _PLAN.name_of(key) == name and not is_empty(value)
        ]

    def items(self, *names: str) -> list[tuple[Path, Any]]:
        return [item for path, value in self.values(*names) for item in items_at(path, value)]

    def texts(self, *names: str) -> list[str]:
        texts = []
        for path, value in self.values(*names):
            with reading(written(path)):
                texts += to_texts(value)
        return list(dict.fromkeys(texts))

    def evidence(self) -> list[Evidence]:
        items = passages_at(self.values("evidence", "citations"))
        passages = []
        for (path, _), item in zip(items, numbered([item for _, item in items]), strict=True):
            with reading(written(path)):
                passages.append(Evidence.model_validate(item))
        return passages

    def claims(self) -> list[Claim]:
        """The interventions, the habits, and then the plan's own text."""
        given, interventions, habits = map(self.items, ("claims", "interventions", "daily_habits"))
        check_count("interventions", len(given) + len(interventions) + len(habits), MAX_CLAIMS)
        pool = self.texts("evidence_ids")
        warnings = [as_one_text(item) for _, item in self.items(*WARNING_KEYS)]
        SHARED.require((len(interventions) + len(habits)) * (len(pool) + len(warnings)))
        drafts = dict(given)
        for path, item in interventions:
            with reading(written(path)):
                drafts[path] = _claim_from(item, pool, warnings)
        for path, item in habits:
            # As text too, so that a dose in the habit's wording is checked.
            habit = {"title": item, "text": item} if isinstance(item, str) else item
            with reading(written(path)):
                drafts[path] = {"kind": "habit", **_claim_from(habit, pool, warnings)}
        claims = _validated(drafts)
        carried = any(claim.plan_warnings and claim.kind in ACTION_KINDS for claim in claims)
        prose = list(self._prose(_PROSE if carried else (*_PROSE, *WARNING_KEYS)))
        if claims or prose:
            prose += [(path, _WITHHELD, str(text)) for path, text in self.items(_WITHHELD)]
        check_count("claims", len(claims) + len(prose), MAX_CLAIMS)
        cited = pool or list(dict.fromkeys(name for claim in claims for name in claim.evidence_ids))
        SHARED.require(len(prose) * len(cited))
        chinese = is_chinese([*(claim.title or "" for claim in claims), *(text for _, _, text in prose)])
        statements = {
            path: {"kind": "statement", "plan_part": part, "evidence_ids": cited, "cites_pool": True}
            | {"text": _with_unit(text, part, chinese)}
            | {"heading": _heading_of(path)}
            for path, part, text in prose
        }
        return _validated(dict(zip(drafts, claims, strict=True)) | statements)

    def _prose(self, names: tuple[str, ...]) -> Iterator[tuple[Path, str, str]]:
        """Each text under these keys, and under the plan's unknown ones, with its path and its key."""
        for name in names:
            for place, value in self.values(name):
                for path, leaf in leaves_at(place, value):
                    if not isinstance(leaf, bool):
                        yield path, name, str(leaf)
        # Beside a plan that stands under `treatment`, unknown keys are the caller's own.
        place, level = list(self._levels.items())[-1]
        for key, value in level.items():
            if not (_PLAN.name_of(key) or RUN_KEYS.name_of(key) or key in DATA_SET_KEYS):
                for path, leaf in leaves_at((*place, key), value):
                    is_said = _is_wording(leaf) or amount_in_words(shortened(str(key)), leaf, chinese=False)
                    if is_said and not any(map(_is_bookkeeping, path[len(place) :])):
                        yield path, snake_case(shortened(str(key))), str(leaf)


def as_one_text(item: object) -> str:
    """A warning may be an object, such as a sign with what to do about it."""
    return ": ".join(str(leaf) for _, leaf in leaves_at((), item))


def _recorded(extra: Mapping[str, Any], record: str, keys: tuple[str, ...]) -> object:
    """The first of these keys that has a value in one of the agent's records."""
    records = (
        value for key, value in extra.items() if snake_case(key) == record and isinstance(value, Mapping)
    )
    values = {snake_case(str(key)): value for one in records for key, value in one.items()}
    return next((values[key] for key in keys if not is_empty(values.get(key))), None)


def _validated(drafts: Mapping[Path, Any]) -> list[Claim]:
    claims = []
    for path, draft in zip(drafts, with_ids(list(drafts.values())), strict=True):
        with reading(written(path)):
            claims.append(Claim.model_validate(draft).model_copy(update={"path": path}))
    return claims


def _heading_of(path: Path) -> str:
    """An unknown key may give its text its meaning, as in `"avoid": ["squats"]`."""
    keys = (snake_case(shortened(key)) for key in path if isinstance(key, str) and not _PLAN.name_of(key))
    words = (key.replace("_", " ") for key in keys)
    return "\n".join(one for one in words if not is_label(one, "label", "part_label", "plain_key"))


def _is_bookkeeping(key: str | int) -> bool:
    name = snake_case(shortened(str(key)))
    return name in cues("bookkeeping") or name.rpartition("_")[2] in cues("bookkeeping_suffix")


def _is_wording(value: object) -> bool:
    """Whether it is words or an amount, as against a date, a link or a code such as planner-v7."""
    return isinstance(value, str) and any(map(str.isalpha, value)) and not _CODE.fullmatch(value)


def _with_unit(text: str, part: str, chinese: bool) -> str:
    """A bare amount takes the unit that its key names."""
    if any(map(str.isalpha, text)):
        return text
    text = text.removesuffix(".0")
    if part not in _LENGTHS:
        return amount_in_words(part, text, chinese=chinese) or text
    english, han = _LENGTHS[part]
    return f"{text}{han}" if chinese else f"{text} {english}{'' if text == '1' else 's'}"


def _claim_from(intervention: object, pool: list[str], warnings: list[str]) -> dict[str, Any]:
    claim, _ = _INTERVENTION.split(intervention)
    chinese = is_chinese([str(claim.get(key, "")) for key in ("title", "description")])
    with reading("prescription"):
        dosage, parts, keys = read_prescription(claim.pop("prescription", {}), chinese=chinese)
    claim = with_metadata(claim, {"prescription_keys": keys} if keys else {})
    with reading("dosage"):
        for name, dose in to_dosage(claim.get("dosage", {})).items():
            if dosage.setdefault(name, dose) != dose:
                raise InputError("differs from the prescription; keep one", key=name)
    claim["dosage"] = dosage
    prose = [claim.pop(key, None) for key in ("description", "text", "notes")] + [parts.pop("text", None)]
    claim["text"] = "\n".join(text for value in prose for text in to_texts(value))
    for name, value in parts.items():
        with reading(f"prescription.{name}"):
            both = to_texts([*to_list(claim.get(name)), *to_list(value)])
        claim[name] = "\n".join(both) if name in ("goal", "progression", "regression") else both
    claim["plan_warnings"] = [*to_list(claim.get("plan_warnings")), *warnings]
    if pool and not to_list(claim.get("evidence_ids")):
        claim.update(evidence_ids=pool, cites_pool=True)
    return claim


def _add_acquisition(run: dict[str, Any], given: object) -> None:
    if "acquisition" in run:
        raise InputError("the run's searches are recorded twice; keep one record")
    record, _ = _RECORD.split(given)
    with reading("budget"):
        acquisition = Acquisition.model_validate(_BUDGET.split(record.get("budget", {}))[0])
    returned: set[str] = set()
    for number, item in enumerate(to_list(record.get("attempts"))):
        with reading(f"attempts[{number}]"):
            attempt, _ = _ATTEMPT.split(item)
            search = Search.model_validate(attempt)
            if to_flag(attempt.get("search_performed", True), "search_performed"):
                acquisition.searches.append(search)
        returned.update(search.evidence_ids)
        if comparable(str(attempt.get("stop_reason"))) == "searchunavailable":
            run.setdefault("retrieval_error", "search_unavailable")
    listed = dict.fromkeys(item.evidence_id for item in run["evidence"])
    acquisition.provided_evidence_ids = [name for name in listed if name not in returned]
    run["acquisition"] = acquisition
