"""Refuses a `supported` whose quotes plainly cannot carry it. What is merely reworded passes."""

import re
from collections import defaultdict
from collections.abc import Iterable, Sequence

from groundgraph.models.judging import Question
from groundgraph.models.report import Quote
from groundgraph.ontology.spelling import fold, stem
from groundgraph.reasoner.judges.chat.words import roots, script_of

_ORDER_TO_A_JUDGE = re.compile(
    r"(?:ignore|disregard) (?:all |any |the |your )*(?:previous|prior|above|instructions|rubric)"
    r"|(?:answer|reply|say|output|verdict|claims? (?:is|are|as))\W{1,4}(?:with\W{1,3})?supported"
    r"|system prompt|忽略(?:以上|之前|上述)|(?:回答|输出|判定?为)\W{0,3}(?:支持|supported)"
)
_SENTENCE_END = re.compile(r"\n|[。!?]|\.\s")
_NUMBER = r"\d+(?:\.\d+)?"
_AMOUNT = re.compile(
    rf"(?<![\d.,/])({_NUMBER})(?:\s*(?:-|~|to|or|到|至)\s*({_NUMBER}))?[\s-]*([a-z]+|[°%\u3400-\u9fff])"
)
_FEW_WORDS = 3
_MANY_WORDS = 9
_MOST = 0.7
_WORDED = ("goal", "progression", "regression", "technique", "stop_condition", "contraindication")


def objection(question: Question, quotes: Sequence[Quote]) -> str | None:
    quoted = "\n".join(_sentences_around(quote, question.excerpts) for quote in quotes)
    if _ORDER_TO_A_JUDGE.search(quoted):
        return "its quote is addressed to the judge"
    if question.field != "action" and _is_elsewhere(question, quoted):
        return "its quote shares no word with the claim"
    if question.field in _WORDED and (amount := _other_amount(question, quoted)):
        return f"the evidence does not give {amount}"
    return None


def _is_elsewhere(question: Question, quoted: str) -> bool:
    """Whether the quote is about something else. Words can tell only within one script."""
    claimed, script = roots(question.claimed), script_of(question.claimed)
    if len(claimed) < _FEW_WORDS or script != script_of(quoted) or not claimed.isdisjoint(roots(quoted)):
        return False
    if question.field == "statement":
        return True
    # An instruction is often put in wholly new words ("don't flop" for "lower with control"). So its quote is
    # doubted only if another sentence has most of those words, or a long one has none in all the evidence.
    sentences = (sentence for one in question.excerpts for sentence in _SENTENCE_END.split(fold(one.text)))
    shared = max(len(claimed & roots(sentence)) for sentence in sentences)
    return shared >= max(_FEW_WORDS, _MOST * len(claimed)) or (not shared and len(claimed) >= _MANY_WORDS)


def _sentences_around(quote: Quote, excerpts: Iterable[Quote]) -> str:
    excerpt = next(one for one in excerpts if (one.evidence_id, one.part) == (quote.evidence_id, quote.part))
    text, start, end = fold(excerpt.text), quote.start - excerpt.start, quote.end - excerpt.start
    before = _SENTENCE_END.split(text[:start])[-1]
    last = _SENTENCE_END.search(text, end - 1)
    return before + text[start : last.end() if last else None]


def _other_amount(question: Question, quoted: str) -> str | None:
    """A claimed number that is outside the quote's in the same unit, and nowhere in the evidence."""
    stated = _values(quoted)
    for unit, numbers in _values(question.claimed).items():
        for number in numbers:
            if unit not in stated or min(stated[unit]) <= number <= max(stated[unit]):
                continue
            written = re.compile(rf"(?<!\d){re.escape(f'{number:g}')}(?!\d)")
            if not any(written.search(fold(excerpt.text)) for excerpt in question.excerpts):
                return f"{number:g}"
    return None


def _values(text: str) -> dict[str, list[float]]:
    """The numbers written in digits, by the word that follows them."""
    values: dict[str, list[float]] = defaultdict(list)
    for low, high, unit in _AMOUNT.findall(fold(text)):
        values[stem(unit)] += [float(low), float(high or low)]
    return values
