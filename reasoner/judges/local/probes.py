"""Turns a question into what the model reads: a hypothesis, and the lines that it may look at."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property
from itertools import accumulate, pairwise
from typing import NamedTuple

from groundgraph.loaders.text.cleaning import clean
from groundgraph.models.judging import Question
from groundgraph.models.report import Quote
from groundgraph.reasoner.judges.local.lines import Line, overlap, read_lines, spans
from groundgraph.reasoner.judges.local.scope import Place, places
from groundgraph.reasoner.judges.local.wording import Wording, terms_of

DOSES = ("sets", "repetitions", "duration", "rest", "frequency", "intensity", "other")

_LEAD_INS = {
    "action": "Do:",
    "goal": "{}, goal:",
    "progression": "{}, harder:",
    "regression": "{}, easier:",
    "contraindication": "{}, not for:",
    "stop_condition": "{}, stop:",
    "technique": "{}:",
    "statement": "",
    "other": "{}:",
}
_FIELD_CUES = {
    "goal": "purpose",
    "progression": "harder",
    "regression": "easier",
    "contraindication": "warning",
    "stop_condition": "warning",
}
# Sizes in tokens.
PREMISE, WIDE_PREMISE = 130, 250
_LONGEST_PREMISE, _PROSE = 420, 24

# Sizes in characters.
_LONGEST_NAME, _LONGEST_SETTING, _LONGEST_WARNING, _LONGEST_HYPOTHESIS = 80, 70, 400, 1000

_MOST_STEPS_APART, _MOST_PIECES = 3, 16
_ITEM = re.compile(r"[^;；\n]+")


class Part(NamedTuple):
    """What a premise may hold: a line of the evidence or, for a warning, an item of the claim."""

    wording: Wording
    rank: float
    """Its relevance, from 0 to 1."""
    line: Line | None = None


@dataclass(frozen=True, eq=False)
class Probe:
    question: Question
    lead_in: str
    claimed: Wording
    parts: Sequence[Part]
    """In the order in which they are written."""
    best: Sequence[Wording]
    """What covers most of the claimed words, best first."""
    near: Sequence[Wording]
    """What seems to be about this exercise."""
    everything: Sequence[Wording]
    lines: Sequence[Line]
    """The evidence that an answer quotes, best first."""
    places: Mapping[Line, Place]

    @property
    def kind(self) -> str:
        return self.question.field

    @property
    def hypothesis(self) -> str:
        return self.lead_in + self.claimed.text

    @property
    def is_prose(self) -> bool:
        """Whether it is a long statement in the language of its evidence."""
        return self.kind == "statement" and self.claimed.size > _PROSE and not self.is_translation

    def premise(self, budget: float) -> list[int]:
        """The most relevant parts that fit. Across languages the wording cannot tell which those are."""
        budget *= 1 + (self.is_translation or self.is_prose)
        budget += 2 * max(self.claimed.size - _PROSE, 0)
        budget = min(max(budget, 1.3 * sum(text.size for text in self.best) + 15), _LONGEST_PREMISE)
        ranked = sorted(range(len(self.parts)), key=lambda at: -self.parts[at].rank)
        sizes = accumulate(self.parts[at].wording.size for at in ranked)
        return sorted(ranked[: max(1, sum(size <= budget for size in sizes))])

    @cached_property
    def is_translation(self) -> bool:
        return self.claimed.is_chinese != _mostly_chinese(self.everything)

    @cached_property
    def held(self) -> tuple[list[float], ...]:
        """How far each claimed token is in the best line, the best lines, the near ones, and any."""
        groups = (self.best[:1], self.best, self.near, self.everything)
        return tuple(self.claimed.held(terms_of(group)) for group in groups)


def obstacle(question: Question) -> str | None:
    """Why the question cannot be put to the model, if it cannot."""
    hypotheses = (
        [one.text for one in question.closest[:1]] if question.field == "warning" else [question.claimed]
    )
    if any(len(text) > _LONGEST_HYPOTHESIS for text in hypotheses):
        return f"it is longer than {_LONGEST_HYPOTHESIS} characters"
    if not (
        any(Wording(clean(text).text).tokens for text in hypotheses) and read_lines(tuple(question.excerpts))
    ):
        return "the claim or its evidence has no words"
    return None


def pieces_of(question: Question) -> list[Question]:
    """The question. For a transcript with no full stops, one about each of its lines."""
    if question.field != "warning" or len(question.closest[0].text) <= _LONGEST_WARNING:
        return [question]
    lines = (line for passage in read_lines(tuple(question.excerpts)) for line in passage)
    own = [line for line in lines if overlap(line.quote, question.closest[0]) > 0]
    pieces = [question.model_copy(update={"closest": [line.quote]}) for line in own]
    return pieces if 0 < len(pieces) <= _MOST_PIECES else [question]


def probe_for(question: Question) -> Probe:
    return warning_probe(question) if question.field == "warning" else field_probe(question)


def field_probe(question: Question) -> Probe:
    """Whether the evidence supports the claimed value."""
    claimed, name = Wording(question.claimed.strip()), (question.action or "")[:_LONGEST_NAME]
    if question.field == "statement":
        claimed = _respelt(claimed, read_lines(tuple(question.excerpts)))
    where = places(name, tuple(question.excerpts))
    lines = list(where)
    wordings = [line.wording for line in lines]
    relevance = [_relevance(question.field, claimed, line, where[line]) for line in lines]
    best = _covering(claimed, wordings, relevance)
    ranks = _ranks(where, relevance, best, is_named=bool(name))
    return Probe(
        question,
        _lead_in(question, name),
        claimed,
        [Part(line.wording, ranks[line], line) for line in lines],
        [wordings[at] for at in best],
        [line.wording for line in lines if where[line].nearness >= 0.5 and (name or ranks[line] >= 0.4)],
        wordings,
        [lines[at] for at in best],
        where,
    )


def warning_probe(question: Question) -> Probe:
    """Whether the claim keeps a warning. Here the evidence is the hypothesis, and the claim the premise."""
    warning, name = question.closest[0], (question.action or "")[:_LONGEST_NAME]
    where = places(name, tuple(question.excerpts))
    line = max(where, key=lambda line: overlap(line.quote, warning))
    claimed, text = Wording(clean(warning.text).text), question.claimed
    items = [item.strip() for start, end in spans(text) for item in _ITEM.findall(text, start, end)]
    said = [Wording(item) for item in dict.fromkeys([name or "-", *items]) if item]
    relevance = [claimed.coverage(item.terms) + 0.1 * ("warning" in item.cues) for item in said]
    best = _covering(claimed, said, relevance)
    ranks = [
        1 if at in (0, *best) else 0.8 * score / (max(relevance) or 1) for at, score in enumerate(relevance)
    ]
    parts = [Part(*pair) for pair in zip(said, ranks, strict=True)]
    lead_in = _warning_lead_in(line, warning)
    return Probe(question, lead_in, claimed, parts, [said[at] for at in best], said, said, [line], where)


def _warning_lead_in(line: Line, warning: Quote) -> str:
    """Its heading, and the words before it on its line."""
    heading = f"{line.heading.wording.text.strip('#*:： ')[:50]}: " if line.heading else ""
    before = line.quote.text[: max(warning.start - line.quote.start, 0)]
    return f"Warning, {heading}{before[-50:]}"


def _respelt(claimed: Wording, passages: Sequence[Sequence[Line]]) -> Wording:
    """The claim with each amount in the evidence's unit, since the model converts none."""
    stated = [
        (number, line.wording) for passage in passages for line in passage for number in line.wording.numbers
    ]
    text = claimed.text
    for number in reversed(claimed.numbers):
        for other, source in stated if number.dimension else ():
            if (
                other.dimension
                and other.scale != number.scale
                and number.lies_in(other)
                and other.lies_in(number)
            ):
                text = text[: number.start] + source.text[other.start : other.end] + text[number.end :]
                break
    return claimed if text == claimed.text else Wording(text)


def _ranks(
    where: Mapping[Line, Place], relevance: Sequence[float], best: Sequence[int], is_named: bool
) -> dict[Line, float]:
    """The best lines come first, then what tells whose they are: headings, names and their neighbours."""
    lines, top = list(where), max(relevance) or 1
    ranks = {line: 0.8 * score / top for line, score in zip(lines, relevance, strict=True)}
    anchors = [line for line in lines if is_named and where[line].is_anchor]
    floors = [(line, 0.55 if at else 0.72) for at, line in enumerate(anchors)]
    for order, at in enumerate(best):
        heading = lines[at].heading or lines[at]
        floors += [(lines[at], 1 - 0.02 * order), (heading, 0.7), (heading.heading or heading, 0.62)]
        floors += [(line, 0.45 if order else 0.6) for line in lines[max(at - 1, 0) : at + 2]]
    # A sentence that condenses some steps often has those between them too, in other words.
    for first, last in pairwise(sorted(best)):
        floors += [(line, 0.68) for line in lines[first:last] if last - first <= _MOST_STEPS_APART]
    for line, floor in floors:
        if line in ranks:
            ranks[line] = max(ranks[line], floor)
    return ranks


def _lead_in(question: Question, name: str) -> str:
    said = dict.fromkeys([*question.setting, *question.beside]) if question.field in DOSES else ()
    others = (text for text in said if not text.startswith(f"{question.field}:"))
    if setting := " ".join(filter(_may_choose_a_dose, others)):
        name += f" ({setting[:_LONGEST_SETTING]})"
    template = _LEAD_INS.get(question.field, f"{{}}, {question.field}:")
    return (template.format(name) + " ").lstrip(" ,:")


def _may_choose_a_dose(text: str) -> bool:
    said = Wording(text)
    return (
        "stage" in said.cues
        or text.startswith("sets:")
        or any(one.group == "people" for one in said.concepts)
    )


def _relevance(field: str, claimed: Wording, line: Line, place: Place) -> float:
    score = claimed.coverage(line.wording.terms) + 0.1 * claimed.share(claimed.paired(line.wording.terms))
    if field == "action":
        return 0.5 * score + 0.5 * place.naming + 0.2 * place.nearness
    if claimed.numbers:
        found = 1 - len(claimed.numbers_missing_from([line.wording])) / len(claimed.numbers)
        score = 0.4 * score + 0.6 * found if field in DOSES else score + 0.15 * found
    if field == "statement":
        return score
    cues = line.wording.cues | line.subjects | (line.heading.wording.cues if line.heading else set())
    # Weeks 6-8 lie within weeks 4-8, but a line that says 6-8 is the likelier source.
    ranges = {(one.low, one.high) for one in line.wording.numbers}
    has_its_range = any((one.low, one.high) in ranges for one in claimed.numbers)
    return (
        score * (1 - 0.4 * line.is_heading)
        + 0.1 * has_its_range
        + 0.35 * place.nearness
        + (0.4 if field in _FIELD_CUES else 0.15) * (_FIELD_CUES.get(field, field) in cues)
        + 0.15 * place.naming * (field in DOSES)
        + 0.2 * any(kind == field for kind, _ in line.doses)
    )


def _covering(claimed: Wording, texts: Sequence[Wording], relevance: Sequence[float]) -> list[int]:
    """The most relevant text, and a few more that each add to what is covered."""
    candidates = sorted(range(len(texts)), key=lambda at: -relevance[at])[:20]
    chosen, terms = candidates[:1], set(texts[candidates[0]].terms)
    while len(chosen) < max(5, claimed.size / 10):
        covered = claimed.coverage(terms)
        gains = {at: claimed.coverage(terms | texts[at].terms) - covered for at in candidates}
        useful = [at for at in candidates if gains[at] > min(0.07, 2 / claimed.size)]
        if not useful:
            break
        chosen.append(max(useful, key=lambda at: gains[at] + 0.4 * relevance[at]))
        terms |= texts[chosen[-1]].terms
    return chosen


def _mostly_chinese(texts: Sequence[Wording]) -> bool:
    return sum(text.size if text.is_chinese else -text.size for text in texts) > 0
