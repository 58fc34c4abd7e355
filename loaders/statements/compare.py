"""Observes how a source relates to a statement. The rules turn observations into verdicts."""

import heapq
from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from itertools import chain
from typing import Literal

from groundgraph.loaders.statements.differences import opposes, without_connective
from groundgraph.loaders.statements.passages import DOUBTS, Sentence, read_passage
from groundgraph.loaders.statements.tables import cues, find_cues
from groundgraph.loaders.statements.words import Word
from groundgraph.loaders.text.cleaning import clean
from groundgraph.loaders.text.offsets import Rewritten
from groundgraph.loaders.text.sentences import split_clauses
from groundgraph.models.evidence import USER_SOURCES
from groundgraph.models.report import Quote
from groundgraph.models.run import Evidence
from groundgraph.ontology.spelling import fold

Relation = Literal["restates", "opposes", "resembles"]
_STRONGEST_FIRST: tuple[Relation, ...] = ("restates", "opposes", "resembles")
_MOST_CANDIDATES = 8


@dataclass(frozen=True)
class Observation:
    relation: Relation
    quote: Quote


class SentenceIndex:
    """One text's sentences, by the terms that they hold."""

    def __init__(self, text: str, cleaned: Rewritten | None = None) -> None:
        self.text, self.cleaned = text, cleaned or clean(text)
        self.sentences = read_passage(self.cleaned.text)
        self._holding: dict[str, list[int]] = {}
        self._first_in_script: dict[str, int] = {}
        self._first_with_stem: dict[str, int] = {}
        for at, sentence in enumerate(self.sentences):
            for term in sentence.terms:
                self._holding.setdefault(term, []).append(at)
            for word in sentence.words:
                self._first_with_stem.setdefault(word.stem, at)
            self._first_in_script.setdefault(sentence.script, at)

    def closest(self, claim: Sentence) -> list[tuple[float, int]]:
        """The places of the few sentences that share most terms with a claim, and how many each does."""
        shared = Counter(chain.from_iterable(self._holding.get(term, ()) for term in claim.terms))
        if shared:
            best = heapq.nsmallest(_MOST_CANDIDATES, ((-count, at) for at, count in shared.items()))
            return [(-count, at) for count, at in best]
        # A translation shares no term, and a Chinese paraphrase may share only single characters.
        stems = {word.stem for word in claim.words if word.meaningful}
        places = [self._first_with_stem[stem] for stem in stems if stem in self._first_with_stem]
        if 4 * len(places) < len(stems):
            places = [at for script, at in self._first_in_script.items() if script != claim.script]
        return [(0.5, min(places))] if places else []


def compare_statement(
    sentence: str,
    sources: Sequence[Evidence],
    index: Callable[[str], SentenceIndex] = SentenceIndex,
    *,
    heading: str = "",
    loosely: bool = False,
) -> list[Observation]:
    """At most one observation for each source; none for a source on another subject.

    `heading` is what the sentence stands under, and the source must say it under the same words. A plan's own
    prose is compared `loosely`: it may sum up a source with which it shares no word.
    To read each source once for many statements, pass one `functools.cache(SentenceIndex)` each time.
    """
    claim = Sentence(without_connective(clean(sentence).text), 0)
    topic = Sentence(clean(heading).text, 0)
    observations = (
        (_observe(claim, topic, source, index, loosely) for source in sources) if claim.words else ()
    )
    return [observation for observation in observations if observation]


def _observe(
    claim: Sentence, topic: Sentence, source: Evidence, index: Callable[[str], SentenceIndex], loosely: bool
) -> Observation | None:
    found: dict[Relation, tuple[str, Sentence]] = {}
    most_shared, titles = 0.0, index(source.title or "").sentences
    for part, text in source.parts().items():
        indexed = index(text)
        for shared, at in indexed.closest(claim) or [(0.1, 0)] * (loosely and bool(indexed.sentences)):
            sentence = indexed.sentences[at]
            if shared > most_shared:
                most_shared, found["resembles"] = shared, (part, sentence)
            is_close = 2 * shared >= len(claim.terms) - 4
            if not is_close or not (_is_asserted(indexed.sentences, at) and _has_columns(topic, text)):
                continue
            for said, about, stated in _readings(claim, topic, sentence):
                relation = _relation(said, stated, source.source_type in USER_SOURCES)
                if relation and _is_about(about, sentence, titles):
                    found.setdefault(relation, (part, sentence))
                    break
    # A source that says both presumably speaks of different things.
    in_doubt = len(found) == 3 or any(title.has(*DOUBTS) for title in titles)
    for relation in ("resembles",) if in_doubt else _STRONGEST_FIRST:
        if relation in found:
            part, sentence = found[relation]
            indexed = index(source.parts()[part])
            start, end = indexed.cleaned.original(sentence.start, sentence.end)
            span = {"start": start, "end": end, "text": indexed.text[start:end]}
            place = {"evidence_id": source.evidence_id, "in": None if part == "text" else part}
            return Observation(relation, Quote.model_validate(span | place))
    return None


def _readings(
    claim: Sentence, topic: Sentence, sentence: Sentence
) -> Iterator[tuple[Sentence, Sentence, Sentence]]:
    """What is claimed, under which words, and what is stated. One side's label may be the other's heading."""
    yield claim, topic, sentence
    if claim.labelled:
        label, rest = claim.labelled
        yield rest, Sentence(f"{topic.text}\n{label.text}", 0), sentence
    if sentence.labelled:
        label, rest = sentence.labelled
        if _stems(label) <= _stems(topic):
            yield claim, topic, rest


def _is_about(topic: Sentence, sentence: Sentence, titles: Sequence[Sentence]) -> bool:
    """Whether the sentence, or a label over it, has every word of the claim's heading.

    A label that has further words is another subject: "Side plank" is not "Plank".
    """
    wanted = _stems(topic)
    labels = [one for one in (sentence.opener, sentence.heading) if one and _stems(one) <= wanted]
    near = [sentence, *labels, *([] if sentence.heading else titles)]
    return wanted <= {word.stem for one in near for word in one.words}


def _stems(label: Sentence) -> set[str]:
    return {word.stem for word in label.words if word.meaningful}


def _has_columns(topic: Sentence, text: str) -> bool:
    """A table's header gives each cell its meaning by its place, so the source must have it in that order."""
    headers = ["".join(fold(line).split()).strip("|") for line in topic.text.split("\n") if "|" in line]
    return not headers or all(header in "".join(fold(text).split()) for header in headers)


def _is_asserted(passage: Sequence[Sentence], index: int) -> bool:
    """Whether a sentence is no question, and nothing around it denies it or gives it as hearsay."""
    sentence = passage[index]
    neighbours = [*passage[max(0, index - 1) : index], *passage[index + 1 : index + 2]]
    doubted = sentence.lead_in or any(other.has(*DOUBTS) for other in neighbours)
    return not (sentence.asks or sentence.quoted or doubted)


def _relation(claim: Sentence, sentence: Sentence, is_own_account: bool) -> Relation | None:
    text = without_connective(sentence.text)
    stated = sentence if text == sentence.text else Sentence(text, 0)
    spelling = [word.text for word in claim.words]
    for opening in _openings(stated, len(claim.words), is_own_account):
        if [word.text for word in opening] == spelling:
            return "restates"
        whole = len(opening) == len(stated.words)
        if opposes(claim, stated if whole else Sentence(stated.text[: opening[-1].end], 0)):
            return "opposes"
    return None


def _openings(sentence: Sentence, length: int, is_own_account: bool) -> list[list[Word]]:
    """The sentence, and each run of its first clauses that the rest only adds to, if about this long.

    A later clause is never taken alone, as the first may say whom it is about ("In mice, ...").
    In a person's account of themselves, a later clause adds detail without needing an "and".
    """
    words = sentence.words
    # Only as far as an opening can reach, or one endless sentence would be split again for every claim.
    reach = words[min(length + 4, len(words) - 1)].end if words else 0
    clause_ends = {end for _, end in split_clauses(sentence.text[:reach])}
    openings = []
    for count in range(max(1, length - 4), min(length + 4, len(words)) + 1):
        if count == len(words):
            openings.append(words)
        elif words[count - 1].end in clause_ends:
            rest = sentence.folded[words[count - 1].end :]
            adds = is_own_account or rest[0] == ";" or words[count].text in cues("addition")
            if adds and not find_cues(rest, *DOUBTS, "condition", "contrast", "negation"):
                openings.append(words[:count])
    return openings
