"""A probe as the model takes it: tokens, each with marks that say how it matches and where it stands."""

from collections.abc import Sequence
from typing import NamedTuple

import numpy as np
from numpy.typing import NDArray

from groundgraph.reasoner.judges.local.base_model import SEPARATOR, START, BaseModel, Floats
from groundgraph.reasoner.judges.local.lines import Line
from groundgraph.reasoner.judges.local.probes import DOSES, PREMISE, Part, Probe
from groundgraph.reasoner.judges.local.scope import TIES, Distances, Place
from groundgraph.reasoner.judges.local.wording import Wording, terms_of

_ROLES = (
    "dose",
    "purpose",
    "notes",
    "mistake",
    "avoid",
    "warning",
    "harder",
    "easier",
    "variation",
    "setting",
)
_OF_CLAIMED, _OF_STATED, _OF_PART = 11, 8, 4
_OF_LINE = len(TIES) + len(Distances._fields) + len(Place._fields[2:]) + len(_ROLES) + 6
MARKS = _OF_CLAIMED + _OF_STATED + _OF_PART + _OF_LINE + 3
_CLAIMED = slice(_OF_CLAIMED)
_STATED = slice(_CLAIMED.stop, _CLAIMED.stop + _OF_STATED)
_PART = slice(_STATED.stop, _STATED.stop + _OF_PART)
LAYOUT = slice(_PART.stop, _PART.stop + _OF_LINE)
_LONGEST_PART = 160


class Encoded(NamedTuple):
    """The premise, then the hypothesis."""

    ids: list[int]
    marks: NDArray[np.float16]
    spans: list[tuple[int, int]]
    """For each token of the hypothesis, its span in the claimed text. Others end at 0 or before."""


def encode(probe: Probe, base: BaseModel, budget: float = PREMISE) -> Encoded:
    ids, marks, last = [START], [_blank(1)], None
    name = Wording(probe.question.action or "").terms
    for at in probe.premise(budget):
        part = probe.parts[at]
        own, spans = base.tokenize(_closed(part))
        own, spans = own[:_LONGEST_PART], spans[:_LONGEST_PART]
        rows = _blank(len(own))
        rows[:, _STATED] = _by_token(_stated_marks(part, probe, name), spans)
        rows[:, _PART.start : _PART.start + 2] = [part.rank, part.wording is probe.best[0]]
        rows[:1, _PART.start + 2 : _PART.stop] = [not part.line or part.line.opens_row, last != at - 1]
        rows[:, LAYOUT] = _line_marks(probe, part.line) if part.line else 0
        ids, last = ids + own, at
        marks.append(rows)
    own, spans = base.tokenize(probe.hypothesis)
    spans = [*((start - len(probe.lead_in), end - len(probe.lead_in)) for start, end in spans), (0, 0)]
    rows = _blank(len(spans))
    rows[:, _CLAIMED] = _by_token(_claimed_marks(probe), spans)
    rows[:, LAYOUT], rows[:, -1] = _line_marks(probe, probe.lines[0]), 1
    whole = np.concatenate([*marks, _blank(1), rows])
    whole[:, -3:-1] = [probe.is_translation, probe.kind == "warning"]
    return Encoded([*ids, SEPARATOR, *own, SEPARATOR], whole.astype(np.float16), spans)


def _blank(tokens: int) -> Floats:
    return np.zeros((tokens, MARKS), np.float32)


def _closed(part: Part) -> str:
    """The tokenizer drops line breaks, so punctuation must stand in for them."""
    text, line = part.wording.text, part.line
    return text + (":" if line and (line.is_heading or line.is_title) else ";") * text[-1].isalnum()


def _by_token(by_character: Floats, spans: Sequence[tuple[int, int]]) -> Floats:
    """Each token takes the highest marks of the characters under it."""
    starts, ends = np.array(spans, np.int64).reshape(-1, 2).T[:, :, None]
    characters = np.arange(len(by_character))
    under = (starts <= characters) & (characters < ends)
    found: Floats = (under[:, :, None] * by_character).max(1, initial=0)
    return found


def _claimed_marks(probe: Probe) -> Floats:
    """How each character of the claimed text matches the premise."""
    claimed, best = probe.claimed, terms_of(probe.best)
    marks = np.zeros((len(claimed.text), _OF_CLAIMED), np.float32)
    paired = claimed.paired(best)
    for at, token in enumerate(claimed.tokens):
        held = [group[at] for group in probe.held]
        absent = (1 - held[-1]) * claimed.weights[at] * (not probe.is_translation)
        marks[token.start : token.end, :7] = [1, *held, paired[at], absent]
    for concept in claimed.clashes(probe.best[0]):
        span = slice(claimed.tokens[concept.first].start, claimed.tokens[concept.last - 1].end)
        marks[span, 7:9] = [1, f"{concept.group}:{concept.name}" not in best]
    for column, group in ((9, probe.best), (10, probe.everything)):
        for number in claimed.numbers_missing_from(group):
            marks[number.start : number.end, column] = 1
    return marks


def _stated_marks(part: Part, probe: Probe, name: set[str]) -> Floats:
    """How each character of a part of the premise matches the claimed text and the exercise's name."""
    stated, claimed = part.wording, probe.claimed
    marks = np.zeros((len(stated.text), _OF_STATED), np.float32)
    matches = zip(stated.held(claimed.terms), stated.paired(claimed.terms), stated.held(name), strict=True)
    for token, match in zip(stated.tokens, matches, strict=True):
        marks[token.start : token.end, :3] = match
    for concept in stated.clashes(claimed):
        marks[stated.tokens[concept.first].start : stated.tokens[concept.last - 1].end, 3] = 1
    for number in stated.numbers if claimed.numbers else ():
        covers = any(one.lies_in(number) for one in claimed.numbers)
        marks[number.start : number.end, 4 + covers] = 1
    for field, span in part.line.doses if part.line and probe.kind in DOSES else ():
        marks[span, 6 + (field == probe.kind)] = 1
    return marks


def _line_marks(probe: Probe, line: Line) -> list[float]:
    place = probe.places[line]
    return [
        *(place.tie == tie for tie in TIES),
        *place.since,
        *place[2:],
        *(role in line.roles for role in _ROLES),
        *(
            place.nearness,
            line.is_heading,
            line.opens_topic,
            line.is_title,
            line.is_disowned,
            line.opens_paragraph,
        ),
    ]
