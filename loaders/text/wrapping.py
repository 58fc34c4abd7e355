"""Joins the lines that a PDF, a mail program or an editor broke in mid-sentence."""

import re
from collections.abc import Callable, Iterator
from itertools import pairwise

from groundgraph.loaders.text.offsets import Edit
from groundgraph.loaders.text.sentences import LIST_MARK

_LINE = re.compile(r"^[ \t>]*(.*[^\s])?", re.MULTILINE)
_OPENS_A_BLOCK = re.compile(rf"{LIST_MARK}|[#|{{}}\[\]]|```|\*\*|[-=*_]{{3}}")
_KEY = re.compile(r"""^[ \t-]*["']?[a-z][\w ]{0,30}["']?:(?:\s|$|["'\[{\d])""", re.MULTILINE)
_CLOSES_A_BLOCK = re.compile(r"""^[#|]|(?:[:：|>{}\[\]]|\*\*|["'’”\]}\d],)$""")
_ENDS_A_SENTENCE = re.compile(r"[.!?。！？;；][\"'”’」）)]*$")
_DANGLING = re.compile(
    r"(?:[,，、(（/~–]|\d ?[-×]|每[天日次组組]"
    r"|\b(?:a|an|the|of|to|for|and|or|with|your|than|not|no|is|are|at|if|about|per))$"
)
_CARRIES_ON = re.compile(r"[a-z，。、；）)吗呢？]|[～~]\d")
_FIRST_WORD = re.compile(r"\d+ [a-z]+|[!-~]+|.")
_SPLIT_WORD = re.compile(r"[A-Za-z]+-$")
_LONE_NUMBER = re.compile(r"\d+\.")
_CELL_MARK = re.compile(r"\S[\t｜]|,[^\s,][^,]{0,200},[^\s\d]|,,")
_SPOKEN_PAUSE = re.compile(r"[\u3400-\u9fff] (?=[\u3400-\u9fff])")
_BARE_ITEMS = re.compile(r":(?:\n[a-z][^\n.:]{0,60}){1,8}$")
_LINKS_BACK = re.compile(r"(?:to|in|of|on|at|for|with|within|that|which|when|and|or|after|during)\b")
_LONGEST_LIST = 500
_NARROWEST = 8
_FEWEST_PAUSES = 4


def wrap_edits(text: str, straddles: Callable[[str, str], bool]) -> Iterator[Edit]:
    """`straddles` says whether a known word runs from the end of one string into the next."""
    lines = [(found[1] or "", *found.span(1), len(found[0])) for found in _LINE.finditer(text)]
    # A running head is padded out to the page number, past the width of the text.
    width = max((line[3] for line in lines if "    " not in line[0]), default=0) or max(
        line[3] for line in lines
    )
    has_keys = ":" in text and len(_KEY.findall(text)) > 1
    breaks = [
        (left, right, end, start, _is_full(left, right, length, width))
        for (left, _, end, length), (right, start, _, _) in pairwise(lines)
        if left
        and right
        and not (
            _CLOSES_A_BLOCK.search(left[0] + left[-3:])
            or (_OPENS_A_BLOCK.match(right) and not _ends_the_sentence(left, right))
        )
        and not (has_keys and _KEY.match(right))
        and not (_CELL_MARK.search(left) and _CELL_MARK.search(right))
    ]
    in_mid_sentence = [one for one in breaks if not _ENDS_A_SENTENCE.search(one[0][-4:])]
    full = [right for _, right, _, _, is_full in in_mid_sentence if is_full]
    # A full line is weak evidence: the longest line of any text is one.
    is_wrapped = (width >= _NARROWEST or len(full) > 2) and (
        any(right[0].islower() for right in full)
        or (3 * len(full) >= len(in_mid_sentence) and any(map(_has_inner_stop, full)))
    )
    is_speech = all(line[3] >= width - 1 for line in lines[:-1]) and _is_speech(text)
    for left, right, end, start, is_full in in_mid_sentence:
        is_short = not is_full and 2 * len(left) < width
        if is_speech:
            yield end, start, " " * (" " in text[end:start])
        elif word := right[0].islower() and _SPLIT_WORD.search(left[-40:]):
            yield end - 1, start, "-" if _keeps_hyphen(word[0], right, straddles) else ""
        elif (
            (is_wrapped and is_full)
            or _DANGLING.search(left[-8:])
            or (_CARRIES_ON.match(right) and not (is_short and _is_between_items(text, end, right)))
            or (not right[0].isascii() and straddles(left, right))
        ):
            yield end, start, " " if left[-1].isascii() and left[-1] != "-" and right[0].isascii() else ""


def _ends_the_sentence(left: str, right: str) -> bool:
    """Whether a number at the start of a line is no list's: the 15 of "3 sets of / 15. Then rest"."""
    number = _LONE_NUMBER.match(right)
    return bool(number and (number[0] == right or left.endswith((" of", " to"))))


def _is_between_items(text: str, end: int, right: str) -> bool:
    """Of a list with no bullets: short lines with no full stop, under a line that ends in a colon."""
    return not _LINKS_BACK.match(right) and bool(_BARE_ITEMS.search(text, max(end - _LONGEST_LIST, 0), end))


def _is_full(line: str, following: str, length: int, width: int) -> bool:
    """Whether the next word would not have fitted. Chinese lines vary with the Latin letters in them."""
    if not line[-1].isascii() and width >= 2 * _NARROWEST:
        return length > 0.8 * width
    return length + line.isascii() + len(_FIRST_WORD.findall(following[:40])[0]) > width


def _is_speech(text: str) -> bool:
    """A Chinese transcript has spaces for all its marks."""
    return not _has_inner_stop(text) and len(_SPOKEN_PAUSE.findall(text)) >= _FEWEST_PAUSES


def _has_inner_stop(line: str) -> bool:
    return "。" in line or "，" in line


def _keeps_hyphen(first: str, right: str, straddles: Callable[[str, str], bool]) -> bool:
    """In "twenty-five" and "sit-ups" the hyphen is the writer's, and in "recom-mended" the typesetter's."""
    return straddles(first, f" {right}") or first.lower().endswith(("ty-", "non-"))
