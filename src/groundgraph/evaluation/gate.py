"""A gate: thresholds that an evaluation must meet to be called qualified."""

from collections.abc import Iterator, Mapping
from dataclasses import dataclass
from pathlib import Path
from typing import Any, Literal, NamedTuple

from groundgraph.errors import InputError
from groundgraph.evaluation.results import GROUPINGS, Evaluation, GateCheck, GateResult, Scores
from groundgraph.evaluation.scoring import METRICS
from groundgraph.loaders.files import read_settings
from groundgraph.loaders.validation import reading
from groundgraph.models.evidence import to_flag
from groundgraph.models.figures import FIGURES
from groundgraph.models.keys import Keys
from groundgraph.models.values import described

EVERY_GROUP = "*"
_COUNTS = ("claims", "labelled", "plans", "faults")
_GROUPINGS = (*GROUPINGS, "field")
_THRESHOLDS = [f"{bound}_{figure}" for figure in (*METRICS, *FIGURES, *_COUNTS) for bound in ("min", "max")]
# A threshold left blank is an error, since dropping it would loosen the gate.
_GROUP_KEYS = Keys(_THRESHOLDS, keep_empty=_THRESHOLDS)
_GATE_KEYS = Keys(
    (*_THRESHOLDS, *_GROUPINGS, "use_intervals"),
    aliases={f"{name}s": name for name in _GROUPINGS},
    keep_empty=_THRESHOLDS,
)


class Threshold(NamedTuple):
    grouping: str
    """`overall`, `field`, or a grouping of runs such as `slice`."""
    group: str
    figure: str
    bound: Literal["min", "max"]
    limit: float


@dataclass(frozen=True)
class Gate:
    thresholds: list[Threshold]
    use_intervals: bool = False
    """Hold the worse end of each confidence interval against its threshold, in place of the value."""

    def check(self, evaluation: Evaluation) -> GateResult:
        """An evaluation with unreadable cases never qualifies: those might be the ones that fail."""
        checks = [check for threshold in self.thresholds for check in self._checks(threshold, evaluation)]
        return GateResult(
            qualified=not evaluation.errors and all(check.passed for check in checks), checks=checks
        )

    def _checks(self, threshold: Threshold, evaluation: Evaluation) -> Iterator[GateCheck]:
        grouping, group, figure, bound, limit = threshold
        groups = {"": evaluation.overall} if grouping == "overall" else getattr(evaluation, f"by_{grouping}")
        values: dict[str, float | None] = {
            name: value
            for name, scores in groups.items()
            if group in (name, EVERY_GROUP) and (value := self._value(scores, threshold)) is not None
        }
        for name, found in (values or {group: None}).items():
            yield GateCheck(
                scope=f"{grouping}:{name}" if name else grouping,
                figure=figure,
                bound=bound,
                threshold=limit,
                value=found,
                passed=found is not None and (found >= limit if bound == "min" else found <= limit),
            )

    def _value(self, scores: Scores, threshold: Threshold) -> float | None:
        if threshold.figure in _COUNTS:
            return float(getattr(scores, threshold.figure))
        rate = (scores.rates | scores.citation).get(threshold.figure)
        if rate is None:
            return None
        worse = rate.low if threshold.bound == "min" else rate.high
        return round(worse if self.use_intervals else rate.value, 12)


def load_gate(source: str | Path | Mapping[str, Any]) -> Gate:
    """A gate from a TOML, JSON or YAML file, or from the same settings as a dict."""
    return _gate(source) if isinstance(source, Mapping) else read_settings(source, "gate", _gate)


def _gate(settings: object) -> Gate:
    known, _ = _GATE_KEYS.split(settings)
    use_intervals = to_flag(known.pop("use_intervals", False), "use_intervals")
    by_grouping = {name: known.pop(name) for name in _GROUPINGS if name in known}
    thresholds = _thresholds("overall", "", known)
    for grouping, groups in by_grouping.items():
        if not isinstance(groups, Mapping):
            raise InputError(f"expected thresholds by name, but found {described(groups)}", key=grouping)
        for group, limits in groups.items():
            with reading(f"{grouping}.{group}"):
                thresholds += _thresholds(grouping, str(group), _GROUP_KEYS.split(limits)[0])
    if not thresholds:
        raise InputError("the gate has no threshold; add one, such as max_false_accept = 0.02")
    return Gate(thresholds, use_intervals)


def _thresholds(grouping: str, group: str, limits: Mapping[str, Any]) -> list[Threshold]:
    found = []
    for key, given in limits.items():
        bound, _, figure = key.partition("_")
        with reading(key):
            limit = _limit(str(given).strip(), share=figure not in _COUNTS)
        found.append(Threshold(grouping, group, figure, "min" if bound == "min" else "max", limit))
    return found


def _limit(written: str, *, share: bool) -> float:
    remedy = 'write a share from 0 to 1, or a percentage such as "2%"' if share else "write a whole number"
    try:
        if share:
            limit = round(float(written[:-1]) / 100, 12) if written.endswith(("%", "％")) else float(written)
        else:
            limit = int(written)
    except ValueError:
        raise InputError(remedy) from None
    if not 0 <= limit <= (1 if share else 2**53):
        raise InputError(remedy)
    return limit
