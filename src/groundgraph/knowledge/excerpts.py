"""Recognises evidence as a piece of a stored passage, and reads it under the headings that it lost."""

import hashlib
import re
from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass, field

from groundgraph.knowledge.wordings import plain
from groundgraph.loaders.frames.exercises import RECOMMENDED
from groundgraph.loaders.frames.passages import Passage, PassageReader
from groundgraph.loaders.outline.labels import CHANGING, DOUBTING
from groundgraph.loaders.outline.node import Node
from groundgraph.models.evidence import Evidence
from groundgraph.models.knowledge import Listing
from groundgraph.store.rulings import Place
from groundgraph.store.shelf import View

_SENTENCE = re.compile(r"\w[^\n.。!?！？;；]*")
_SHORTEST_BYTES = 8
_SENTENCES_TRIED = 3
_MOST_HOMES = 8
_LIMITING = DOUBTING | CHANGING | {"setting"}


def fragments_of(text: str) -> list[int]:
    """A digest of each sentence, the longest first."""
    sentences = {found.rstrip().encode() for found in _SENTENCE.findall(text)}
    return [
        int.from_bytes(hashlib.blake2b(one, digest_size=7).digest())
        for one in sorted(sentences, key=lambda one: (-len(one), one))
        if len(one) >= _SHORTEST_BYTES
    ]


@dataclass(frozen=True, slots=True)
class Home:
    """Where one part of the evidence stands in a stored passage."""

    key: str
    parts: Mapping[str, str] = field(compare=False)
    place: Place
    own_part: str
    shift: int
    """What to add to an offset in the stored passage to get the one in the evidence."""
    is_sure: bool
    """The evidence names the passage's source, stands nowhere else in it, and has not lost its title."""

    def own(self, place: Place, given: Mapping[str, str]) -> Place | None:
        """The same words in the evidence, if it has all of them."""
        (part, start, end), (ours, first, last) = place, self.place
        if part == ours and first <= start and end <= last:
            return self.own_part, start + self.shift, end + self.shift
        return place if part != ours and given.get(part) == self.parts.get(part) else None

    def overlap(self, place: Place, given: Mapping[str, str]) -> Place | None:
        """As many of the same words as the evidence has."""
        (part, start, end), (ours, first, last) = place, self.place
        if part == ours:
            start, end = max(start, first), min(end, last)
        return self.own((part, start, end), given) if start < end else None


def homes_of(item: Evidence, view: View) -> list[Home]:
    texts = [(part, text) for part, text in item.parts().items() if part != "title"]
    for part, text in sorted(texts, key=lambda one: -len(one[1])):
        for fragment in fragments_of(text)[:_SENTENCES_TRIED]:
            keys = view.having(fragment, _MOST_HOMES + 1)
            if len(keys) > _MOST_HOMES and item.source_id:
                keys = view.having(fragment, _MOST_HOMES + 1, item.source_id)
            if len(keys) <= _MOST_HOMES and (homes := _among(keys, item, part, view)):
                return homes
    return []


def _among(keys: Sequence[str], item: Evidence, own_part: str, view: View) -> list[Home]:
    text = item.parts()[own_part]
    words, margin = text.strip(), len(text) - len(text.lstrip())
    found = [
        (key, parts, part, start)
        for key in keys
        for parts in [view.parts(key)]
        for part in parts.keys() - {"title"}
        for start in _starts(words, parts[part])
    ]
    listings = {key: view.listings(key) for key, *_ in found}
    named = {key: [one for one in own if _is_its_source(one, item)] for key, own in listings.items()}
    current = [one for one in found if any(listing.current for listing in named[one[0]])]
    of_source = current or [one for one in found if named[one[0]]]
    possible = of_source or [one for one in found if any(listing.current for listing in listings[one[0]])]
    is_sure = len(of_source) == 1 and _keeps_its_title(of_source[0][1], item)
    return [
        Home(key, parts, (part, start, start + len(words)), own_part, margin - start, is_sure)
        for key, parts, part, start in sorted(possible, key=lambda one: (one[0], *one[2:]))[:_MOST_HOMES]
    ]


def _keeps_its_title(stored: Mapping[str, str], item: Evidence) -> bool:
    """The evidence's title is read in place of the stored one, which may be "Exercises to avoid"."""
    return not item.title or plain(stored.get("title", "")) in plain(item.title)


def _starts(words: str, text: str) -> Iterator[int]:
    start = text.find(words)
    while start >= 0:
        yield start
        start = text.find(words, start + 1)


def _is_its_source(listing: Listing, item: Evidence) -> bool:
    """An earlier version counts only for evidence that says it is of that version."""
    if listing.source_id != item.source_id:
        return False
    if item.source_version and listing.source_version:
        return item.source_version == listing.source_version
    return listing.current


class Unseen(tuple[str, int, int]):
    """The place that is quoted for a heading which the run never had: the start of the text under it."""

    heading: Place


class Excerpt(Passage):
    """The evidence's own words, under the stored passage's headings. Nothing else of that passage is read."""

    def __init__(
        self, whole: Passage, parts: Mapping[str, str], home: Home, given: Mapping[str, str]
    ) -> None:
        """`whole` is a reading of `parts` that nobody else has, since its nodes are changed."""
        self._home = home
        seen = {node: own for node in whole.nodes if (own := self._seen(whole, node, given))}
        owners = {whole.owners.of[node] for node in seen}
        over = {label for node in (*seen, *owners) for label in node.ancestors()}
        over.update(owner for owner in owners if owner.is_label)
        self._unseen = {node for node in (whole.nodes[0], *over) if seen.get(node) is not node}
        kept = {node: seen[node] for node in seen.keys() - self._unseen} | {one: one for one in self._unseen}
        nodes = [kept[node] for node in whole.nodes if node in kept]
        first = next(
            (node for node in nodes if node.part == home.own_part and node not in self._unseen), None
        )
        start, end = whole.place(first)[1:] if first else home.place[1:]
        self._quoted = home.own_part, start + home.shift, end + home.shift
        # With less around it, a sentence could fall to another exercise than the whole passage gives it to.
        alone = Passage(whole.reader, parts, nodes).owners
        for node, own in kept.items():
            own.is_taken_back |= alone.of[own] is not whole.owners.of[node] and own not in self._unseen
        super().__init__(whole.reader, parts, nodes)
        for node in self._unseen:
            self.doses.pop(node, None)
        stances = {(one.node, one.span): one for own in whole.mentions.values() for one in own}
        for mention in (one for own in self.mentions.values() for one in own):
            stored = stances.get((mention.node, mention.span))
            if stored and mention.stance == RECOMMENDED:
                mention.stance, mention.conditional = stored.stance, stored.conditional

    def _seen(self, whole: Passage, node: Node, given: Mapping[str, str]) -> Node | None:
        """The node, or what the evidence has of it. Nothing rests on a sentence that was cut."""
        if node.part != self._home.own_part:
            return node if node.part in given else None
        tokens, (_, first, last) = node.words.tokens, self._home.place
        spans = [whole.place(node, (token.start, token.end))[1:] for token in tokens]
        inside = [at for at, (start, end) in enumerate(spans) if first <= start and end <= last]
        if len(inside) == len(tokens):
            return node if tokens else None
        if not inside or node.is_label:
            return None
        cut = Node(node.words.slice(inside[0], inside[-1] + 1), node.part, node.parent)
        cut.is_taken_back = True
        return cut

    def place(self, node: Node, span: tuple[int, int] | None = None) -> Place:
        part, start, end = super().place(node, span)
        if node in self._unseen:
            place = Unseen(self._quoted)
            place.heading = self._home.place[0] if part == self._home.own_part else part, start, end
            return place
        shift = self._home.shift if part == self._home.own_part else 0
        return part, start + shift, end + shift


def around(home: Home, given: Mapping[str, str]) -> dict[str, str]:
    """The evidence with the stored text in place of its own, and the stored title if it has none."""
    title = given.get("title") or home.parts.get("title")
    return {**({"title": title} if title else {}), **given, home.own_part: home.parts[home.place[0]]}


def with_doubts(
    reader: PassageReader, given: Mapping[str, str], homes: Sequence[tuple[Home, Passage]]
) -> Passage:
    """The evidence as it stands, but with no verdict on a sentence that some stored heading limits.

    It may be a piece of those passages, or only have the same words. So they can take support away, and
    never give any.
    """
    own = Passage(reader, given)
    for home, whole in homes:
        stored = [
            (home.overlap(whole.place(node), given), node)
            for node in whole.nodes
            if node.words.tokens and (node.is_taken_back or node.roles & _LIMITING)
        ]
        for node in (one for one in own.nodes if one.words.tokens):
            node.is_taken_back |= any(
                place
                and overlap(place, own.place(node))
                and (other.is_taken_back or (other.roles - node.roles) & _LIMITING)
                for place, other in stored
            )
    return Passage(reader, given, own.nodes)


def limited_places(passage: Passage) -> Iterator[Place]:
    """The sentences of an excerpt that may not mean what they seem to without the text that was cut away."""
    for node in (one for one in passage.nodes if one.words.tokens):
        lost = (
            one for one in node.ancestors() if one.words.tokens and isinstance(passage.place(one), Unseen)
        )
        is_limited = node.is_taken_back or any(one.own_roles & DOUBTING for one in lost)
        if is_limited and not isinstance(place := passage.place(node), Unseen):
            yield place


def overlap(one: Place, other: Place) -> bool:
    return one[0] == other[0] and one[1] < other[2] and other[1] < one[2]
