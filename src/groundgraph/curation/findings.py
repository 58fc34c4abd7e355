"""What the reader finds in a passage, each with its place, its reading and the exercise it is about."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from functools import cache
from itertools import groupby

from groundgraph.curation.notation import Reading, exercises_in, readings, worded_readings
from groundgraph.loaders.frames.accounting import unread_words
from groundgraph.loaders.frames.changes import Change
from groundgraph.loaders.frames.doses import Dose
from groundgraph.loaders.frames.exercises import ADVISED_AGAINST, ASKED, IN_PASSING, Mention
from groundgraph.loaders.frames.goals import Goal
from groundgraph.loaders.frames.names import Name
from groundgraph.loaders.frames.passages import Passage, PassageReader
from groundgraph.loaders.frames.warnings import Warning
from groundgraph.loaders.linking.likeness import SAME
from groundgraph.loaders.linking.scope import MAYBE, OTHER, Link
from groundgraph.loaders.outline.node import Node
from groundgraph.models.finding import Finding, Stretch


class Findings:
    """With no claim to look for, only the exercises that stand out count."""

    def __init__(
        self,
        reader: PassageReader,
        parts: Mapping[str, str],
        lang: str = "en",
        passage: Passage | None = None,
    ) -> None:
        self._parts, self._lang, self._rows = parts, lang, reader.ontology.rows
        self._passage = passage = passage or reader.read(parts)
        self._exercises: dict[Name, list[Mention]] = defaultdict(list)
        self._named_in: dict[Node, list[Name]] = defaultdict(list)
        for mention in exercises_in(passage):
            if mention.stance not in (ADVISED_AGAINST, ASKED, IN_PASSING):
                self._exercises[mention.name].append(mention)
                self._named_in[mention.node].append(mention.name)
        self._link = cache(lambda name: Link(passage, dict.fromkeys(self._exercises[name], SAME)))

    def found(self) -> list[Finding]:
        """In reading order."""
        spell = None if self._lang == "en" else self._spell
        read = (
            *readings(self._passage, self._lang, spell),
            *worded_readings(self._passage, self._lang, spell),
        )
        order = list(self._parts)
        return sorted(map(self._finding, read), key=lambda one: (order.index(one.part), one.start, one.end))

    def unread(self) -> list[Stretch]:
        """Each run of words that no table has."""
        return [self._stretch(node, span) for node in self._passage.nodes for span in unread_spans(node)]

    def _spell(self, term: str) -> str:
        return self._rows.get(term, {}).get(self._lang) or term.partition(":")[2]

    def _stretch(self, node: Node, span: tuple[int, int] | None) -> Stretch:
        part, start, end = self._passage.place(node, span)
        return Stretch(part=part, start=start, end=end, text=self._parts[part][start:end])

    def _finding(self, reading: Reading) -> Finding:
        frame, doubt = reading.frame, reading.doubt
        stretch = self._stretch(frame.node, None if isinstance(frame, Warning | Change) else frame.span)
        if isinstance(frame, Mention):
            about: list[str] | None = [stretch.text]
        elif self._exercises:
            ties = self._ties(frame)
            firsts = (self._exercises[name][0] for name in ties)
            about = [self._stretch(mention.node, mention.span).text for mention in firsts]
            doubt = doubt or "scope" * (set(ties.values()) == {MAYBE})
        else:
            about = None
        return Finding(
            **dict(stretch),
            kind=reading.kind,
            reads_as=reading.item,
            about=about,
            pattern=reading.pattern or None,
            doubt=doubt.replace(" ", "_") or None,
        )

    def _ties(self, frame: Dose | Warning | Goal | Change) -> dict[Name, str]:
        """The exercises that it is surely about; for a warning, or failing those, all that it may be."""
        owners, node = self._passage.owners, frame.node
        own = [] if node in owners.general or node in owners.loose else self._named_in.get(owners.of[node])
        ties = {name: _tie(self._link(name), frame) for name in own or self._exercises}
        possible = {name: tie for name, tie in ties.items() if tie != OTHER}
        sure = {name: tie for name, tie in possible.items() if tie != MAYBE}
        return sure if sure and not isinstance(frame, Warning) else possible


def _tie(link: Link, frame: Dose | Warning | Goal | Change) -> str:
    if isinstance(frame, Dose):
        return link.dose_tie(frame.node, frame.at)
    return link.warning_tie(frame.node) if isinstance(frame, Warning) else link.tie(frame.node)


def unread_spans(node: Node, start: int = 0, end: int | None = None) -> Iterator[tuple[int, int]]:
    """The span of each run of unread words between these places in a node."""
    places = unread_words(node, start, len(node.words.tokens) if end is None else end)
    for _, run in groupby(enumerate(places), key=lambda pair: pair[1] - pair[0]):
        first, *rest = (at for _, at in run)
        yield node.span_of(first, first + len(rest) + 1)
