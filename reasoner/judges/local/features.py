"""What the calibration weighs: the model's reading and, for statements, how much of the wording is held."""

import math
from itertools import groupby

from groundgraph.reasoner.judges.local.probes import DOSES, Probe
from groundgraph.reasoner.judges.local.reading import Reading
from groundgraph.reasoner.judges.local.wording import terms_of

_KINDS = ("action", "goal", "progression", "contraindication", "stop_condition", "technique")


def features(probe: Probe, reading: Reading) -> dict[str, float]:
    found = {"model.odds": reading.odds, "model.flag": reading.flag, "translation": probe.is_translation}
    if probe.kind == "statement":
        return found | _wording(probe)
    if probe.kind == "warning":
        return found
    return (
        found | {f"field.{kind}": probe.kind == kind for kind in _KINDS} | {"field.dose": probe.kind in DOSES}
    )


def _wording(probe: Probe) -> dict[str, float]:
    """The model has seen little general prose, so these still add to it."""
    claimed, held = probe.claimed, probe.held[-1]
    absent = [weight * (1 - one) for weight, one in zip(claimed.weights, held, strict=True)]
    names = [at for at, token in enumerate(claimed.tokens) if at and claimed.text[token.start].isupper()]
    return {
        "words": claimed.share(held),
        "pairs": claimed.share(claimed.paired(terms_of(probe.everything))),
        "absent.longest": math.log1p(max((sum(run) for _, run in groupby(absent, bool)), default=0)),
        "absent.names": math.log1p(sum(absent[at] for at in names)),
    }
