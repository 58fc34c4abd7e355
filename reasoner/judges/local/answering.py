"""Turns a probe's reading and score into an answer, with the lines that it rests on."""

from groundgraph.models.judging import Answer
from groundgraph.models.report import Quote
from groundgraph.reasoner.judges.local.calibration import Scale
from groundgraph.reasoner.judges.local.features import features
from groundgraph.reasoner.judges.local.lines import overlap
from groundgraph.reasoner.judges.local.probes import DOSES, Probe
from groundgraph.reasoner.judges.local.reading import CONTRADICTED, HARMLESS, SUPPORTED, Clause, Reading
from groundgraph.reasoner.judges.local.wording import Wording

_SURE, _CLOSE_WORDING = 0.7, 0.75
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
        if (reading.chance(CONTRADICTED) > _SURE and _bears(probe)) or any(map(_is_denied, reading.clauses)):
            found.support, found.quotes = "contradicted", _quotes(probe)
            found.reason = "the model reads the evidence as saying otherwise"
        else:
            found.support, found.reason = "unsupported", "the model does not find it in the evidence"
    elif reading.chance(HARMLESS) > max(0.5, reading.chance(SUPPORTED)) and probe.kind in _MAY_NEED_NO_SOURCE:
        found.needs_no_source, found.reason = True, "a greeting, a label, or a cue that only adds caution"
    elif reason := objection(probe, reading):
        found.reason = reason
    else:
        found.support, found.quotes = "supported", _quotes(probe)
        found.reason = "the model finds it in the evidence"
    return found


def objection(probe: Probe, reading: Reading) -> str | None:
    """Why it cannot be supported, whatever its score. The rules compare the numbers of a dose."""
    claimed = probe.claimed
    for number in claimed.numbers_missing_from(probe.everything) if probe.kind not in DOSES else ():
        if claimed.folded[number.start].isdecimal() and number.high != 1:
            return f"the evidence does not give {claimed.text[number.start : number.end]}"
    if probe.kind == "statement" and claimed.roots == probe.best[0].roots:
        # The rules accept a true copy, so a sign or a heading has stopped them, and the model sees neither.
        return "it differs from the evidence in a sign, or in its setting"
    if probe.question.has_rivals:
        return "the evidence gives this exercise several doses, and the model cannot tell which one binds"
    if _has_unread_words(probe):
        return "the dose has words that its line lacks"
    if any(map(_is_denied, reading.clauses)):
        return "the model reads the closest sentence as saying otherwise"
    if probe.kind == "statement" and probe.lines[0].is_disowned and "myth" not in claimed.cues:
        return "the evidence only asks it, or gives it as a myth"
    return None if _bears(probe) else "no line of the evidence could be quoted for it"


def _has_unread_words(probe: Probe) -> bool:
    """A dose in words that the rules cannot compare ("10, then to failure") must be its line's wording."""
    if probe.kind not in DOSES or probe.kind == "intensity" or probe.question.only_numbers:
        return False
    pairs = zip(probe.claimed.tokens, probe.held[0], probe.claimed.weights, strict=True)
    return any(not held and weight > 0.1 and token.stem.isalpha() for token, held, weight in pairs)


def _is_denied(clause: Clause) -> bool:
    """The base model calls many a mere omission a contradiction, so the wording must agree too."""
    return clause.contradicted > _SURE and clause.probe.claimed.share(clause.probe.held[0]) > _CLOSE_WORDING


def _bears(probe: Probe) -> bool:
    """Whether the lines share a word or a concept with the claim, as far as the languages allow."""
    pairs = zip(probe.held[1], probe.claimed.weights, strict=True)
    return probe.is_translation or any(held * weight > 0.1 for held, weight in pairs)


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
