"""Chooses what a request shows of evidence that is too long to send whole."""

import math
import re
from collections import Counter
from collections.abc import Sequence
from itertools import chain

from groundgraph.models.judging import Question
from groundgraph.models.report import Quote
from groundgraph.reasoner.judges.chat.words import roots, rough_tokens

EVIDENCE_TOKENS = 12_000
GAP = "\n[…]\n"
# Up to 800 characters, ending with a line or a sentence where one is near.
_STRETCH = re.compile(r".{400,799}(?:\n|[。！？]|[.!?]\s)|.{1,800}", re.DOTALL)


def shown_texts(questions: Sequence[Question]) -> list[tuple[Quote, str]]:
    """Each excerpt with its text: all of it, or the stretches that bear on the questions."""
    excerpts = questions[0].excerpts
    if sum(rough_tokens(excerpt.text) for excerpt in excerpts) <= EVIDENCE_TOKENS:
        return [(excerpt, excerpt.text) for excerpt in excerpts]
    cut = [[one.slice(*found.span()) for found in _STRETCH.finditer(one.text)] for one in excerpts]
    chosen = _chosen(questions, [*chain(*cut)])
    shown = []
    for excerpt, stretches in zip(excerpts, cut, strict=True):
        if not chosen.isdisjoint(stretches):
            text = "".join(stretch.text if stretch in chosen else GAP for stretch in stretches)
            shown.append((excerpt, re.sub(f"(?:{re.escape(GAP)})+", GAP, text)))
    return shown


def _chosen(questions: Sequence[Question], stretches: list[Quote]) -> set[Quote]:
    """The questions take turns. Each stretch brings its neighbours, which may hold its heading or list."""
    words = [roots(stretch.text) for stretch in stretches]
    rarity = {root: math.log(len(words) / count) for root, count in Counter(chain(*words)).items()}

    def ranking(question: Question) -> list[int]:
        wanted = roots(f"{question.action or ''} {question.claimed}")

        def worth(place: int) -> tuple[bool, float]:
            found = any(_overlap(stretches[place], quote) for quote in question.closest)
            return found, math.fsum(rarity[root] for root in wanted & words[place])

        return sorted(range(len(stretches)), key=worth, reverse=True)

    turns = zip(*map(ranking, questions), strict=True)
    around = [place + step for turn in turns for step in (0, -1, 1) for place in turn]
    chosen, room = set(), EVIDENCE_TOKENS
    for stretch in (stretches[place] for place in dict.fromkeys(around) if 0 <= place < len(stretches)):
        if (room := room - rough_tokens(stretch.text)) < 0:
            break
        chosen.add(stretch)
    return chosen


def _overlap(a: Quote, b: Quote) -> bool:
    return (a.evidence_id, a.part) == (b.evidence_id, b.part) and a.start < b.end and b.start < a.end
