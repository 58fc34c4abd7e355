"""Turns a probe's reading and score into an answer, with the lines that it rests on."""

import re

from groundgraph.models.judging import Answer
from groundgraph.models.report import Quote
from groundgraph.reasoner.judges.local.calibration import Scale
from groundgraph.reasoner.judges.local.features import features
from groundgraph.reasoner.judges.local.lines import overlap
from groundgraph.reasoner.judges.local.probes import DOSES, Probe
from groundgraph.reasoner.judges.local.reading import CONTRADICTED, HARMLESS, SUPPORTED, Reading
from groundgraph.reasoner.judges.local.wording import Wording, terms_of

_SURE, _SURELY_WRONG, _SURE_AMONG_RIVALS = 0.8, 0.05, 0.85
_CROSSED_OUT = re.compile(r"^[✗✘❌]|^\D*[×✗✘❌]$")
_SIGN = re.compile(r"[A-Z]|\d[.,]\d|[^\w\s*,.，。、]")
_LINKS_A_DOSE = frozenset({"各", "per"})
_MAY_NEED_NO_SOURCE = ("technique", "statement", "stop_condition")


def answer(probe: Probe, reading: Reading, scale: Scale) -> Answer:
    score = scale.score(features(probe, reading))
    found = Answer(id=probe.question.id, score=round(score, 3), reason="the model is unsure")
    if scale.refuse <= score < scale.accept:
        return found
    if probe.kind == "warning":
        found.omitted = score < scale.refuse
        found.reason = "the claim drops it" if found.omitted else "the claim keeps it, or is not bound by it"
    elif score < scale.refuse:
        if score < _SURELY_WRONG and reading.chance(CONTRADICTED) > _SURE and _bears(probe):
            found.support, found.quotes = "contradicted", _quotes(probe)
            found.reason = "the model reads the evidence as saying otherwise"
        else:
            found.support, found.reason = "unsupported", "the model does not find it in the evidence"
    elif reading.chance(HARMLESS) > max(0.5, reading.chance(SUPPORTED)) and probe.kind in _MAY_NEED_NO_SOURCE:
        found.needs_no_source, found.reason = True, "a greeting, a label, or a cue that only adds caution"
    elif reason := objection(probe):
        found.reason = reason
    elif probe.question.has_rivals and score < _SURE_AMONG_RIVALS:
        found.reason = (
            "the evidence gives this exercise several doses, and the model cannot tell which one binds"
        )
    else:
        found.support, found.quotes = "supported", _quotes(probe)
        found.reason = "the model finds it in the evidence"
    return found


def objection(probe: Probe) -> str | None:
    """Why it cannot be supported, whatever its score. The rules compare the numbers of a dose."""
    claimed = probe.claimed
    for number in claimed.numbers_missing_from(probe.everything) if not probe.question.only_numbers else ():
        if claimed.folded[number.start].isdecimal() and number.high != 1:
            return f"the evidence does not give {claimed.text[number.start : number.end]}"
    if _has_unread_words(probe):
        return "the dose has words that its line lacks"
    if probe.kind == "action" and _CROSSED_OUT.search(probe.best[0].text):
        return "the evidence marks it with a cross"
    if probe.kind == "statement" and _is_a_doubtful_copy(probe):
        return "it differs from the evidence in a sign, or in its setting"
    if probe.kind == "statement" and _is_disowned(probe):
        return "the evidence only asks it, or gives it as a myth"
    return None if _bears(probe) else "no line of the evidence could be quoted for it"


def _has_unread_words(probe: Probe) -> bool:
    """A dose in words that the rules cannot compare ("10, then to failure") must be its lines' wording."""
    if probe.kind not in DOSES or probe.kind == "intensity" or probe.question.only_numbers:
        return False
    pairs = zip(probe.claimed.tokens, probe.held[1], probe.claimed.weights, strict=True)
    unread = {token.stem for token, held, weight in pairs if not held and weight > 0.1}
    return any(stem.isalpha() for stem in unread - _LINKS_A_DOSE)


def _is_a_doubtful_copy(probe: Probe) -> bool:
    """The rules accept a true copy, so a sign or a heading has stopped them. The model misses a sign."""
    claimed, stated = probe.claimed, probe.best[0]
    has_its_signs = _SIGN.findall(claimed.text) == _SIGN.findall(stated.text)
    return claimed.roots == stated.roots and not (probe.is_prose and has_its_signs)


def _is_disowned(probe: Probe) -> bool:
    """A question may well be followed by its answer."""
    asserted = terms_of(line.wording for line in probe.places if not line.is_disowned)
    is_answered = probe.best[0].folded[-1] == "?" and probe.claimed.coverage(asserted) > 0.7
    return probe.lines[0].is_disowned and not is_answered and "myth" not in probe.claimed.cues


def _bears(probe: Probe) -> bool:
    """Whether the lines share a word, concept or amount with the claim, as far as the languages allow."""
    pairs = zip(probe.held[1], probe.claimed.weights, strict=True)
    has_its_amount = len(probe.claimed.numbers_missing_from(probe.best)) < len(probe.claimed.numbers)
    return probe.is_translation or has_its_amount or any(held * weight > 0.1 for held, weight in pairs)


def _quotes(probe: Probe) -> list[Quote]:
    """For a dose, the amounts on its line: only those that could be it, if any could."""
    lines = [line.quote for line in probe.lines]
    amounts = [one for one in probe.question.amounts if any(overlap(one, line) > 0 for line in lines)]
    numbers = probe.claimed.numbers
    fitting = [
        one for one in amounts if len(probe.claimed.numbers_missing_from([Wording(one.text)])) < len(numbers)
    ]
    if (
        probe.question.only_numbers
        and fitting
        and not probe.claimed.numbers_missing_from(Wording(one.text) for one in fitting)
    ):
        return fitting
    return sorted(lines, key=lambda quote: (quote.evidence_id, quote.part != "title", quote.start))
