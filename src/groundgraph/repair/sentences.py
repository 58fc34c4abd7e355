"""The evidence's own sentences, from which every new wording is taken."""

import re
from collections.abc import Callable, Iterable, Iterator, Sequence
from functools import partial
from typing import NamedTuple

from groundgraph.loaders.frames.exercises import Mention
from groundgraph.loaders.frames.names import Bag
from groundgraph.loaders.frames.passages import PassageReader
from groundgraph.loaders.outline.labels import DOUBTING, WARNING
from groundgraph.loaders.outline.node import Node
from groundgraph.loaders.prescriptions import is_chinese
from groundgraph.loaders.text.senses import terms_of
from groundgraph.models.evidence import Evidence
from groundgraph.models.report import Quote

_CAUTIONS = (
    *(
        "not",
        "avoid",
        "stop",
        "stop_signs",
        "caution",
        "contraindication",
        "ease_off",
        "seek_help",
        "emergency",
    ),
    *(
        "at_most",
        "at_most_after",
        "up_to",
        "less_than",
        "only",
        "unless",
        "until",
        "readiness",
        "if",
        "if_after",
    ),
    *("SYMPTOM", "CONDITION"),
)
_CARE = ("seek_help", "emergency")
_WRAP = re.compile(r"\s*\n\s*")
_OF_A_STEP = ("MOVEMENT", "POSITION", "WAY", "step_verb")
_MOST_ALIKE = 6
_MOST_STEPS = 12


class Sentence(NamedTuple):
    quote: Quote
    node: Node
    terms: frozenset[str]
    heading: Quote | None
    """The label that it stands under."""
    warns: str
    """`stop_condition` or `contraindication`, if it may be a warning."""

    @property
    def is_caution(self) -> bool:
        return self.node.words.has(*_CAUTIONS)

    @property
    def responds(self) -> bool:
        """Whether it says what to do about a trigger."""
        return self.node.words.has("stop", "ease_off", "contraindication", *_CARE)

    @property
    def heading_calls_for_care(self) -> bool:
        return bool(self.node.parent and self.node.parent.words.has(*_CARE))

    @property
    def stands_alone(self) -> bool:
        """An item under "Mistakes" or "Stop if" would turn into an instruction without its heading."""
        return self.node.roles.isdisjoint(DOUBTING | WARNING)


def wording(quote: Quote) -> str:
    """A quote on one line."""
    return _WRAP.sub("" if is_chinese([quote.text]) else " ", quote.text).strip()


class Sentences:
    def __init__(self, evidence: Sequence[Evidence], reader: PassageReader) -> None:
        self._evidence = {item.evidence_id: item for item in evidence}
        self._read: dict[str, list[Sentence]] = {}
        self.reader = reader

    def terms(self, text: str) -> frozenset[str]:
        return _terms(self.reader.phrase(text))

    def exercises(self, text: str) -> frozenset[str]:
        return frozenset(term for term in self.terms(text) if term.startswith("action:"))

    def with_its_label(self, sentence: Sentence) -> Quote | None:
        """The whole of "Plank: hold for 10 seconds", for the sentence that opens such a line."""
        label, quote, parent = sentence.heading, sentence.quote, sentence.node.parent
        if not (label and parent and parent.is_inline and label.part == quote.part):
            return None
        whole = _quote(self._evidence[quote.evidence_id], quote.part or "text", label.start, quote.end)
        return whole if whole.text[len(label.text) : -len(quote.text)].strip() in (":", "：") else None

    def is_caution(self, text: str) -> bool:
        return self.reader.phrase(text).words.has(*_CAUTIONS)

    def of(self, evidence_id: str) -> list[Sentence]:
        """In reading order, labels included."""
        if evidence_id not in self._read:
            item = self._evidence.get(evidence_id)
            self._read[evidence_id] = self._sentences(item) if item else []
        return self._read[evidence_id]

    def around(self, quote: Quote) -> Sentence | None:
        return next((one for one in self.of(quote.evidence_id) if one.quote.contains(quote)), None)

    def like(self, text: str, evidence_ids: Iterable[str]) -> list[Sentence]:
        """Those that a wording may have been made from, the likeliest first."""
        terms = self.terms(text)
        shares = [
            (len(shared) ** 2 / len(one.terms), one)
            for name in evidence_ids
            for one in self.of(name)
            if not one.node.is_label and (shared := terms & one.terms)
            if 2 * len(shared) >= min(len(terms), len(one.terms), 6)
        ]
        return [one for _, one in sorted(shares, key=lambda pair: -pair[0])[:_MOST_ALIKE]]

    def source_of(self, text: str, evidence_ids: Iterable[str]) -> Sentence | None:
        """The sentence that a wording plainly puts in other words: each has most of the other's terms."""
        terms = self.terms(text)
        alike = self.like(text, evidence_ids)
        return next(
            (one for one in alike if 2 * len(terms & one.terms) > max(len(terms), len(one.terms))), None
        )

    def steps_beside(self, sentence: Sentence) -> list[Sentence]:
        """The instructions under the same heading, unless there are too many to be of one exercise."""
        beside = (
            one for one in self.of(sentence.quote.evidence_id) if one.node.parent is sentence.node.parent
        )
        sentences = [one for one in beside if not one.node.is_label]
        places = [at for at, one in enumerate(sentences) if one.node.words.has(*_OF_A_STEP)]
        steps = sentences[places[0] : places[-1] + 1] if places else []
        return steps if len(steps) <= _MOST_STEPS else []

    def mentions(self, evidence_ids: Iterable[str]) -> Iterator[tuple[Mention, Callable[[], Bag], Quote]]:
        """Each place that names an exercise, with what gives the terms of the text that teaches it."""
        for item in filter(None, map(self._evidence.get, evidence_ids)):
            passage = self.reader.read(item.parts())
            for node, mentions in passage.mentions.items():
                for one in mentions:
                    yield one, partial(passage.described, node), _quote(item, *passage.place(node, one.span))

    def _sentences(self, item: Evidence) -> list[Sentence]:
        passage = self.reader.read(item.parts())
        warns = {warning.node: warning.kind for warning in reversed(passage.warnings)}
        nodes = [node for node in passage.nodes if node.words.tokens]
        quotes: dict[Node | None, Quote] = {node: _quote(item, *passage.place(node)) for node in nodes}
        return [
            Sentence(quotes[node], node, _terms(node), quotes.get(node.parent), warns.get(node, ""))
            for node in nodes
        ]


def _quote(item: Evidence, part: str, start: int, end: int) -> Quote:
    text, key = item.parts()[part][start:end], None if part == "text" else part
    return Quote(evidence_id=item.evidence_id, start=start, end=end, text=text, part=key)


def _terms(node: Node) -> frozenset[str]:
    """Negation is left out: the opposite of a wording is on the same point."""
    terms = (term.removeprefix("not:") for term in terms_of(node.words.tokens))
    return frozenset(term for term in terms if not term.startswith("cue:"))
