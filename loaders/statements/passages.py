"""A source as sentences, each knowing whether the source asserts it in its own voice."""

import re
from dataclasses import dataclass, field
from functools import cached_property

from groundgraph.loaders.statements.tables import find_cues
from groundgraph.loaders.statements.words import Word, read_words, terms
from groundgraph.loaders.text.sentences import split_sentences
from groundgraph.ontology.spelling import fold

DOUBTS = ("denial", "hearsay", "report", "injection")
LIMITS = (*DOUBTS, "negation", "condition")
_LABEL = re.compile(r"([^:：,，;；|\n]{1,60})(?:：|:(?=[\s*_]))[\s*_]*(?=\w)")


@dataclass(frozen=True)
class Sentence:
    text: str
    start: int
    lead_in: "Sentence | None" = None
    """The heading or opening line above it that denies or limits it, such as "Common myths:"."""
    heading: "Sentence | None" = None
    """The nearest heading or label above it."""
    opener: "Sentence | None" = None
    """The label that opens its line: the "Plank" of "Plank: lie down. Breathe."."""
    _cues: dict[tuple[str, ...], bool] = field(default_factory=dict, compare=False, repr=False)

    @cached_property
    def folded(self) -> str:
        return fold(self.text)

    @cached_property
    def words(self) -> list[Word]:
        return read_words(self.text)

    @cached_property
    def terms(self) -> set[str]:
        return terms(self.words)

    @cached_property
    def script(self) -> str:
        """The script that most of the words are in."""
        scripts = [
            "spaceless" if word.spaceless else "latin" if word.text < "\u0250" else "other"
            for word in self.words
            if not word.is_quantity
        ]
        return max(("latin", "spaceless", "other"), key=scripts.count)

    @property
    def end(self) -> int:
        return self.start + len(self.text)

    @property
    def asks(self) -> bool:
        return self.folded.rstrip("\"'”’」』)*_").endswith("?")

    @property
    def quoted(self) -> bool:
        """Whether it runs into or out of a quotation, and so is somebody else's words."""
        is_closed = (
            any(mark in self.text[1:-1] for mark in '"”」』') or "' " in self.text or "’ " in self.text
        )
        opens = self.text.startswith(tuple("\"'“‘「『")) and not is_closed
        return opens or self.text.endswith(tuple("\"'”’」』"))

    @property
    def finished(self) -> bool:
        return self.folded.rstrip("\"'”’」』)*_").endswith((".", "。", "!", "?", ";"))

    @cached_property
    def labelled(self) -> "tuple[Sentence, Sentence] | None":
        """The label and the rest of "Plank: lie down", unless the label denies or limits the rest."""
        if not (found := _LABEL.match(self.text)):
            return None
        label = Sentence(found[1], self.start)
        if label.has(*LIMITS) or not any(word.meaningful for word in label.words):
            return None
        return label, Sentence(self.text[found.end() :], self.start + found.end())

    def has(self, *kinds: str) -> bool:
        if kinds not in self._cues:
            self._cues[kinds] = bool(find_cues(self.folded, *kinds))
        return self._cues[kinds]


def read_passage(text: str) -> tuple[Sentence, ...]:
    sentences = []
    headings: dict[int, Sentence] = {}
    opening: Sentence | None = None
    label: Sentence | None = None
    opener: Sentence | None = None
    read_to = 0
    for start, end in split_sentences(text):
        gap = text[read_to:start].rsplit("\n", 1)[-1]
        if level := gap.count("#"):
            headings = {above: heading for above, heading in headings.items() if above < level}
            opening = None
        if opening and opening.has(*DOUBTS) and find_cues(fold(text[start:end][:12]), "correction"):
            opening = None
        if "\n" in text[read_to:start] or _LABEL.match(text, start, end):
            opener = None
        lead_in = opening or next(iter(headings.values()), None)
        sentence = Sentence(text[start:end], start, lead_in, label, opener)
        opener = sentence.labelled[0] if sentence.labelled else opener
        sentences.append(sentence)
        if level or (not sentence.finished and not gap.strip("* ")):
            label = sentence
        if level and sentence.has(*LIMITS):
            headings[level] = sentence
        elif not sentence.finished and sentence.has(*LIMITS) and not (opening and opening.has("hearsay")):
            # Nothing marks where such a line stops applying, so it holds to the next heading.
            opening = sentence
        read_to = end
    return tuple(sentences)
