"""Turns a question into what the model reads: a hypothesis, and the lines that it may look at."""

import re
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from functools import cached_property

from groundgraph.models.judging import Question
from groundgraph.models.report import Quote
from groundgraph.reasoner.judges.local.lines import Line, overlap, read_lines, spans
from groundgraph.reasoner.judges.local.scope import Place, places
from groundgraph.reasoner.judges.local.wording import Wording, terms_of

DOSES = ("sets", "repetitions", "duration", "rest", "frequency", "intensity", "other")

Block = tuple[str, ...]
"""Lines that the model reads together, once for all the hypotheses that look at them."""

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
FIELD_CUES = {
    "progression": "harder",
    "regression": "easier",
    "contraindication": "warning",
    "stop_condition": "warning",
}
# Sizes in tokens.
_BLOCK, _PREMISE, _TRANSLATED_PREMISE = 380, 170, 340
_MOST_BLOCKS = 3
_LONGEST_NAME, _LONGEST_HYPOTHESIS = 80, 1000
_ITEM = re.compile(r"[^;；\n]+")


@dataclass(frozen=True, eq=False)
class Probe:
    kind: str
    """A field's name, `warning`, or `amount` for whether one of the evidence's amounts is this dose."""
    question: Question
    lead_in: str
    claimed: Wording
    looks_at: Sequence[tuple[Block, int, float]]
    """Each line's block, its index there and its relevance from 0 to 1; the most relevant last."""
    best: Sequence[Wording]
    """What covers most of the claimed words, best first."""
    near: Sequence[Wording]
    """What seems to be about this exercise."""
    everything: Sequence[Wording]
    lines: Sequence[Line]
    """The evidence that an answer quotes, best first."""
    places: Mapping[Line, Place]

    @property
    def hypothesis(self) -> str:
        return self.lead_in + self.claimed.text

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
    if not (any(Wording(text).tokens for text in hypotheses) and read_lines(tuple(question.excerpts))):
        return "the claim or its evidence has no words"
    return None


def probe_for(question: Question) -> Probe:
    return warning_probe(question) if question.field == "warning" else field_probe(question)


def field_probe(question: Question) -> Probe:
    """Whether the evidence supports the claimed value."""
    claimed = Wording(question.claimed.strip())
    if question.field == "statement":
        claimed = _respelt(claimed, read_lines(tuple(question.excerpts)))
    return _probe(question.field, question, claimed, None)


def amount_probe(question: Question, amount: Quote) -> Probe:
    """Whether this amount of the evidence is the exercise's dose."""
    return _probe("amount", question, Wording(amount.text), _line_of(question, amount))


def warning_probe(question: Question) -> Probe:
    """Whether the claim keeps a warning. Here the evidence is the hypothesis, and the claim the premise."""
    warning = question.closest[0]
    line, name = _line_of(question, warning), (question.action or "")[:_LONGEST_NAME]
    claimed, text = Wording(warning.text), question.claimed
    items = [item.strip() for start, end in spans(text) for item in _ITEM.findall(text, start, end)]
    said = [Wording(item) for item in dict.fromkeys([name or "-", *items]) if item]
    relevance = [0.3 + claimed.coverage(item.terms) for item in said]
    order = sorted(range(len(said)), key=lambda at: -relevance[at])
    kept = order[: fitting([said[at] for at in order], _TRANSLATED_PREMISE)]
    looks_at = [((said[at].text,), 0, relevance[at] / relevance[order[0]]) for at in reversed(kept)]
    heading = f"{line.heading.wording.text.strip('#*:： ')[:40]}: " if line.heading else ""
    best = [said[at] for at in _covering(claimed, said, relevance)]
    where = places(name, tuple(question.excerpts))
    return Probe(
        "warning", question, f"Warning, {heading}", claimed, looks_at, best, said, said, [line], where
    )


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


def _line_of(question: Question, quote: Quote) -> Line:
    lines = (line for passage in read_lines(tuple(question.excerpts)) for line in passage)
    return max(lines, key=lambda line: overlap(line.quote, quote))


def _probe(kind: str, question: Question, claimed: Wording, focus: Line | None) -> Probe:
    name = (question.action or "")[:_LONGEST_NAME]
    where = places(name, tuple(question.excerpts))
    lines = list(where)
    wordings = [line.wording for line in lines]
    relevance = [_relevance(question.field, claimed, line, where[line]) + (line is focus) for line in lines]
    best = [lines.index(focus)] if focus else _covering(claimed, wordings, relevance)
    top = max(relevance) or 1
    rank = {line: 0.8 * score / top for line, score in zip(lines, relevance, strict=True)}
    for line in lines:
        if name and where[line].is_anchor:
            rank[line] = max(rank[line], 0.55)
    for order, at in enumerate(best):
        rank[lines[at]] = 1 - 0.06 * order
        if heading := lines[at].heading:
            rank[heading] = max(rank.get(heading, 0), 0.7)
    ranked = sorted(lines, key=lambda line: -rank[line])
    budget = _PREMISE if claimed.is_chinese == _mostly_chinese(wordings) else _TRANSLATED_PREMISE
    chosen = ranked[: fitting([line.wording for line in ranked], budget)]
    if name:
        blocks = _blocks(read_lines(tuple(question.excerpts)))
    else:
        # A statement shares its evidence with few others, so only the chosen lines are worth reading.
        blocks = _blocks([[line for line in lines if line in chosen]])
    allowed = list(dict.fromkeys(blocks[line][0] for line in chosen))[:_MOST_BLOCKS]
    return Probe(
        kind,
        question,
        _lead_in(question, name),
        claimed,
        [(*blocks[line], rank[line]) for line in reversed(chosen) if blocks[line][0] in allowed],
        [wordings[at] for at in best],
        [line.wording for line in (lines if name else chosen) if where[line].nearness >= 0.5],
        wordings,
        [lines[at] for at in best],
        where,
    )


def _lead_in(question: Question, name: str) -> str:
    if question.field in DOSES and question.setting:
        name += f" ({' '.join(question.setting)[:50]})"
    template = _LEAD_INS.get(question.field, f"{{}}, {question.field}:")
    return (template.format(name) + " ").lstrip(" ,:")


def _relevance(field: str, claimed: Wording, line: Line, place: Place) -> float:
    score = claimed.coverage(line.wording.terms) + 0.1 * claimed.share(claimed.paired(line.wording.terms))
    if field == "action":
        return 0.5 * score + 0.5 * place.naming + 0.2 * place.nearness
    if claimed.numbers:
        found = 1 - len(claimed.numbers_missing_from([line.wording])) / len(claimed.numbers)
        score = 0.4 * score + 0.6 * found if field in DOSES else score + 0.15 * found
    if field == "statement":
        return score
    cues = line.wording.cues | (line.heading.wording.cues if line.heading else set())
    return score + 0.35 * place.nearness + 0.15 * (FIELD_CUES.get(field, field) in cues)


def _covering(claimed: Wording, texts: Sequence[Wording], relevance: Sequence[float]) -> list[int]:
    """The most relevant text, and up to three more that each add to what is covered."""
    candidates = sorted(range(len(texts)), key=lambda at: -relevance[at])[:20]
    chosen, terms = candidates[:1], set(texts[candidates[0]].terms)
    while len(chosen) < 4:
        covered = claimed.coverage(terms)
        gains = {at: claimed.coverage(terms | texts[at].terms) - covered for at in candidates}
        useful = [at for at in candidates if gains[at] > 0.07]
        if not useful:
            break
        chosen.append(max(useful, key=lambda at: gains[at] + 0.4 * relevance[at]))
        terms |= texts[chosen[-1]].terms
    return chosen


def fitting(texts: Sequence[Wording], budget: float) -> int:
    """How many of the texts fit the budget; at least one."""
    for count, text in enumerate(texts):
        budget -= text.size
        if budget < 0:
            return max(count, 1)
    return len(texts)


def _blocks(passages: Sequence[Sequence[Line]]) -> dict[Line, tuple[Block, int]]:
    found = {}
    for passage in passages:
        start = 0
        while start < len(passage):
            window = passage[start : start + _BLOCK]
            lines = window[: fitting([line.wording for line in window], _BLOCK)]
            block = tuple(_closed(line) for line in lines)
            found.update({line: (block, at) for at, line in enumerate(lines)})
            start += len(lines)
    return found


def _closed(line: Line) -> str:
    """The tokenizer drops line breaks, so punctuation must stand in for them."""
    text = line.wording.text
    return text + (":" if line.is_heading or line.is_title else ";") * text[-1].isalnum()


def _mostly_chinese(texts: Sequence[Wording]) -> bool:
    return sum(text.size if text.is_chinese else -text.size for text in texts) > 0
