"""What the wording and the layout say of a probe, as numbers that are trained beside the model."""

import math
import re
from bisect import bisect
from collections import defaultdict
from collections.abc import Sequence
from itertools import combinations, groupby
from statistics import fmean

import numpy as np

from groundgraph.reasoner.judges.local.base_model import Floats
from groundgraph.reasoner.judges.local.probes import DOSES, FIELD_CUES, Probe
from groundgraph.reasoner.judges.local.reading import Reading
from groundgraph.reasoner.judges.local.wording import Wording, terms_of

TOKEN_FEATURES = 14

_KINDS = (
    "action",
    "goal",
    "progression",
    "regression",
    "contraindication",
    "stop_condition",
    "technique",
    "statement",
    "intensity",
    "frequency",
)
_CUES = (
    "negation",
    "ban",
    "warning",
    "condition",
    "stage",
    "limit",
    "permission",
    "hedge",
    "certainty",
    "myth",
)
_ITEM_BREAK = re.compile(r"[,;:、或及和]| or | and ")
_CLAUSE = re.compile(r"[^,，;；、:：]+")


def token_features(probe: Probe, spans: Sequence[tuple[int, int]]) -> Floats:
    """For each of the model's tokens, how the claimed words under it match the evidence."""
    claimed = probe.claimed
    by_character = np.zeros((len(claimed.text), TOKEN_FEATURES), np.float32)
    paired = claimed.paired(terms_of(probe.best))
    for at, token in enumerate(claimed.tokens):
        held = [group[at] for group in probe.held]
        absent = (1 - held[-1]) * claimed.weights[at] * (not probe.is_translation)
        by_character[token.start : token.end, :7] = [1, *held, paired[at], absent]
    best = terms_of(probe.best)
    for concept in claimed.clashes(probe.best[0]):
        span = slice(claimed.tokens[concept.first].start, claimed.tokens[concept.last - 1].end)
        by_character[span, 7:9] = [1, f"{concept.group}:{concept.name}" not in best]
    for column, group in ((9, probe.best), (10, probe.everything)):
        for number in claimed.numbers_missing_from(group):
            by_character[number.start : number.end, column] = 1
    marks = np.zeros((len(spans), TOKEN_FEATURES), np.float32)
    for row, (start, end) in enumerate(spans):
        if under := by_character[max(start, 0) : max(end, 0)].tolist():
            marks[row] = np.max(under, 0)
    marks[:, 11:] = [probe.is_translation, probe.kind == "warning", probe.places[probe.lines[0]].nearness]
    return marks


def features(probe: Probe, reading: Reading) -> dict[str, float]:
    """All that the calibration weighs."""
    place = probe.places[probe.lines[0]]
    return {
        **reading.features(),
        **{f"field.{kind}": probe.question.field == kind for kind in _KINDS},
        "field.dose": probe.question.field in DOSES,
        **_wording(probe),
        **_substance(probe),
        **_cues(probe),
        **_stage(probe),
        **{f"place.{name}": value for name, value in place._asdict().items()},
        "place.nearness": place.nearness,
    }


def _wording(probe: Probe) -> dict[str, float]:
    claimed, best, everything = probe.claimed, terms_of(probe.best), terms_of(probe.everything)
    in_line, in_best, in_near, in_any = probe.held
    absent = [weight * (1 - held) for weight, held in zip(claimed.weights, in_any, strict=True)]
    clauses = [one for one in map(Wording, _CLAUSE.findall(claimed.text)) if one.size > 4] or [claimed]
    names = [at for at, token in enumerate(claimed.tokens) if at and claimed.text[token.start].isupper()]
    concepts = [f"{one.group}:{one.name}" for one in claimed.concepts]
    rivalled = [f"{one.group}:{one.name}" for one in claimed.clashes(probe.best[0])]
    return {
        "size": math.log(claimed.size),
        "chinese": claimed.is_chinese,
        "translation": probe.is_translation,
        "words.line": claimed.share(in_line),
        "words.best": claimed.share(in_best),
        "words.near": claimed.share(in_near),
        "words.any": claimed.share(in_any),
        "words.of_line": probe.best[0].coverage(claimed.terms),
        "words.weakest_clause": min(clause.coverage(best) for clause in clauses),
        "pairs.best": claimed.share(claimed.paired(best)),
        "pairs.any": _share([pair in everything for pair in claimed.pairs]),
        "pairs.weakest_clause": min(_share([pair in everything for pair in one.pairs]) for one in clauses),
        "absent.total": math.log1p(sum(absent)),
        "absent.longest": math.log1p(max((sum(run) for _, run in groupby(absent, bool)), default=0)),
        "absent.names": math.log1p(sum(absent[at] for at in names)),
        "absent.concepts": math.log1p(sum(name not in everything for name in concepts)),
        "absent.concepts_in_best": math.log1p(sum(name not in best for name in concepts)),
        "rivals": math.log1p(sum(name not in best for name in rivalled)),
        "reordered": _reordered(claimed, probe.best[0]),
        "lines": len(probe.best),
        "numbers": bool(claimed.numbers),
        "numbers.not_in_line": bool(claimed.numbers_missing_from(probe.best[:1])),
        "numbers.not_near": bool(claimed.numbers_missing_from(probe.near)),
        "numbers.nowhere": bool(claimed.numbers_missing_from(probe.everything)),
    }


def _substance(probe: Probe) -> dict[str, float]:
    """How much is held of the words that are not a frame, and of each item that they list."""
    claimed, held = probe.claimed, probe.held[-1]
    items: dict[int, list[float]] = defaultdict(list)
    breaks = [found.start() for found in _ITEM_BREAK.finditer(claimed.folded)]
    for at, token in enumerate(claimed.tokens):
        if at not in claimed.framing:
            items[bisect(breaks, token.start)].append(held[at])
    shares = [fmean(item) for item in items.values()] or [1]
    ills = [held[one.first] for one in claimed.concepts if one.group in ("symptom", "condition")]
    return {
        "substance.mean": fmean(shares),
        "substance.weakest": min(shares),
        "substance.strongest": max(shares),
        "substance.items": math.log1p(len(items)),
        "substance.ill_held": 1 in ills,
        "substance.ill_absent": min(ills, default=1) < 1,
    }


def _cues(probe: Probe) -> dict[str, float]:
    line, field = probe.lines[0], probe.question.field
    claimed, stated = probe.claimed.cues, probe.best[0].cues
    over = line.heading.wording.cues if line.heading else set()
    groups = {concept.group for concept in probe.claimed.concepts}
    return {
        **{f"claimed.{cue}": cue in claimed for cue in _CUES},
        **{f"only_stated.{cue}": cue in stated - claimed for cue in _CUES},
        **{f"only_claimed.{cue}": cue in claimed - stated for cue in ("negation", "permission", "certainty")},
        **{f"heading.{cue}": cue in over for cue in ("ban", "warning", "stage", "myth")},
        **{f"claimed.{group}": group in groups for group in ("symptom", "condition", "people", "response")},
        "line.of_field": FIELD_CUES.get(field, field) in stated | over,
        "line.is_heading": line.is_heading,
        "line.is_title": line.is_title,
        "line.is_disowned": line.is_disowned,
    }


def _stage(probe: Probe) -> dict[str, float]:
    """Whether a dose's line fits the claim's name and stage as well as the other lines that give a dose."""
    question, line = probe.question, probe.lines[0]
    if question.field not in DOSES:
        return {"dose.fit": 0, "dose.better_fit": 0, "dose.nearer": 0}
    setting = Wording(" ".join([question.action or "", *question.setting]))
    doses = [
        line,
        *(one for one in probe.places if one.wording.numbers and question.field in one.wording.cues),
    ]
    fits = [setting.coverage(one.wording.terms | (one.heading or one).wording.terms) for one in doses]
    nearness = [probe.places[one].nearness for one in doses]
    return {
        "dose.fit": fits[0],
        "dose.better_fit": max(fits) - fits[0],
        "dose.nearer": max(nearness) - nearness[0],
    }


def _reordered(claimed: Wording, stated: Wording) -> float:
    """The share of pairs of shared words that have changed places."""
    order = {root: at for at, root in enumerate(stated.roots) if stated.weights[at] > 0.5}
    shared = [order[root] for root in dict.fromkeys(claimed.roots) if root in order]
    return _share([one > other for one, other in combinations(shared, 2)])


def _share(flags: Sequence[bool]) -> float:
    return sum(flags) / (len(flags) or 1)
