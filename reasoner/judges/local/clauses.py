"""Reads a statement clause by clause with the base model, which knows general prose better."""

import re
from collections.abc import Callable

import numpy as np

from groundgraph.reasoner.judges.local.base_model import Floats
from groundgraph.reasoner.judges.local.probes import Probe, field_probe, fitting
from groundgraph.reasoner.judges.local.reading import Clause
from groundgraph.reasoner.judges.local.wording import Wording

# Sizes in tokens. The model reads a short claim well, and fails on a long one even if it was copied.
READ_WHOLE, _SHORTEST = 24, 10
_PREMISE = 130
_BREAK = re.compile(r"[，；;]|[,:：](?! ?\d)")
_SUREST = 5.0


def read_clauses(probe: Probe, entailment: Callable[[str, str], Floats]) -> list[Clause]:
    clauses = []
    parts = _cut(probe.claimed)
    for text in parts:
        part = field_probe(probe.question.model_copy(update={"claimed": text}))
        if len(parts) > 1 and part.claimed.folded.strip(" .。") in _BREAK.split(
            part.best[0].folded.strip(" .。")
        ):
            clauses.append(Clause(part, _SUREST, 0))
            continue
        # Across languages the wording cannot tell which lines matter.
        lines = list(dict.fromkeys([*part.lines, *(part.places if part.is_translation else ())]))
        chosen = set(lines[: fitting([line.wording for line in lines], _PREMISE * (1 + part.is_translation))])
        chosen |= {
            line.heading for line in lines[:1] if line.heading and line.heading.wording.size < _SHORTEST
        }
        logits = entailment(" ".join(line.wording.text for line in part.places if line in chosen), text)
        odds = np.clip(logits[0] - np.logaddexp(*logits[1:]), -_SUREST - 1, _SUREST)
        clauses.append(Clause(part, float(odds), float(np.exp(logits[2] - np.logaddexp.reduce(logits)))))
    return clauses


def _cut(claimed: Wording) -> list[str]:
    """A stretch too short to stand alone joins its neighbour."""
    text, starts, last = claimed.text, [0], 0
    for gap in _BREAK.finditer(text) if claimed.size > READ_WHOLE else ():
        if (
            Wording(text[last : gap.start()]).size >= _SHORTEST
            and Wording(text[gap.end() :]).size >= _SHORTEST - 3
        ):
            starts.append(last := gap.end())
    return [
        text[start:end].strip(" ,，;；:：")
        for start, end in zip(starts, [*starts[1:], len(text)], strict=True)
    ]
