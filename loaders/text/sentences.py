"""Splits English and Chinese prose into sentences and clauses, as spans of the text as given."""

import re
from collections.abc import Iterable

from groundgraph.loaders.text.offsets import Span

HAN_LIST_NUMBER = "[一二三四五六七八九十壹贰貳叁參肆伍陆陸柒捌玖拾]{1,2}"
LIST_MARK = (
    r"(?:[-*+–—](?=\s|[\u3400-\u9fff])|[•·‧◎▍→●○■□▪◦∙‣➢➤►▶◆◇★☆※\uf0b7\uf0a7]|[①-⑳❶-❿]"
    r"|\d{1,2}(?:[.．](?!\d)|[)）、](?!\d+[^\d\s]?$))"
    r"|[(（] ?(?:\d{1,2}|[一二三四五六七八九十a-z]|i{2,3}|iv) ?[)）]|\d{1,2}(?= {2,}[A-Z])"
    # A word processor's bullet comes out of a PDF as the letter that its font draws it with.
    r"|[ovlnØü§](?= {1,8}[A-Z\u3400-\u9fff])"
    rf"|{HAN_LIST_NUMBER}[、.．]|[A-Za-z][.)](?=\s)|\d\u20e3)"
)
_ABBREVIATION = re.compile(
    "mrs?|ms|dr|prof|st|mt|jr|sr|vs|figs?|eq|vol|pp|approx|inc|ltd|co|corp|gov|gen|sen|rev|lt|col|capt|sgt"
    "|dept|al|cf|ca|jan|feb|aug|sept?|oct|nov|dec|ie|eg",
    re.IGNORECASE,
)
# The letter after one of these is no initial, so its full stop ends the sentence.
_LETTERED = re.compile("vitamin|hepatitis|type|group|plan|grade|class|option|appendix|phase|stage")

_CLOSERS = "\"'”’」』)）*_"
_BOUNDARY = re.compile(
    rf"[。！？｡]+[{_CLOSERS}]*|(?P<latin>[.!?])[{_CLOSERS}]{{0,4}}"
    # Text that has lost its tags has no space between two paragraphs.
    r"(?=\s|$|[\u3400-\u9fff]|(?<=[a-zａ-ｚ]{3}[.!?])[A-Z][a-zａ-ｚ])|(?P<line>\r?\n|\r)"
)
_LAST_WORD = re.compile(r"(?<![^\W\d])[A-Za-z]{1,6}$")
_LOWER_CASE_NEXT = re.compile(r"[ \t]{0,8}[a-z]")
_DIGIT_NEXT = re.compile(r" ?\d")
_LIST_NUMBER = re.compile(r"(?:^|\n)[ \t>#*]*\d{1,2}$")
_LIST_MARK = re.compile(rf"\s*(?:(?:{LIST_MARK}|>|#{{1,6}}\s)\s*){{0,4}}")
# A comma or colon between digits is part of a number, a time or a date.
_CLAUSE_BREAK = re.compile(r"[，；;]|[,:：](?! ?\d)|(?<!\d)[,:：]")
_WORD = re.compile(r"[^\W_]")


def split_sentences(text: str) -> list[Span]:
    """Each sentence that holds a word, without its list mark or the space around it."""
    ends = [boundary.end() for boundary in _BOUNDARY.finditer(text) if _ends_sentence(text, boundary)]
    spans = []
    for start, end in zip([0, *ends], [*ends, len(text)], strict=True):
        mark = _LIST_MARK.match(text, start, end)
        spans.append((mark.end() if mark else start, end))
    return _trimmed(text, spans)


def split_clauses(text: str) -> list[Span]:
    """The stretches of one sentence between its commas, semicolons and colons."""
    breaks = list(_CLAUSE_BREAK.finditer(text))
    starts, ends = [0, *(gap.end() for gap in breaks)], [*(gap.start() for gap in breaks), len(text)]
    return _trimmed(text, zip(starts, ends, strict=True))


def _ends_sentence(text: str, boundary: re.Match[str]) -> bool:
    at = boundary.start()
    if boundary["line"]:
        # Hard-wrapped prose carries on in lower case.
        return not (
            at and text[at - 1] not in ".!?。！？:\r\n" and _LOWER_CASE_NEXT.match(text, boundary.end())
        )
    if boundary["latin"] != ".":
        return True
    before = text[max(0, at - 16) : at]
    if _LIST_NUMBER.search(before if at <= 16 else f"x{before}"):
        return False
    word = _LAST_WORD.search(before)
    if word is None:
        return True
    if word[0].lower() == "no":
        return not _DIGIT_NEXT.match(text, boundary.end())
    previous = ("", *before[: word.start()].lower().split())[-1]
    is_initial = len(word[0]) == 1 and not (previous[-1:].isdigit() or _LETTERED.fullmatch(previous))
    return not (is_initial or _ABBREVIATION.fullmatch(word[0]))


def _trimmed(text: str, spans: Iterable[Span]) -> list[Span]:
    trimmed = []
    for start, end in spans:
        piece = text[start:end]
        if _WORD.search(piece):
            trimmed.append((end - len(piece.lstrip()), start + len(piece.rstrip())))
    return trimmed
