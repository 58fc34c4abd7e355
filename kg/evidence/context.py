"""What lifting any frame needs: the claim's items, the link to the passage, and where the Turtle goes."""

from collections.abc import Callable, Iterator, Mapping
from itertools import groupby
from typing import TypeVar

from groundgraph.kg.claim_facts import flag, said, terms
from groundgraph.loaders.frames.items import Activity, Caution, Item, Wording
from groundgraph.loaders.frames.settings import Proviso, label_proviso, stages_in
from groundgraph.loaders.linking.likeness import SAME
from groundgraph.loaders.linking.rivals import Setting, setting_of
from groundgraph.loaders.linking.scope import MAYBE, OTHER, Link
from groundgraph.loaders.outline.node import Node
from groundgraph.loaders.text.tokens import Token, Words
from groundgraph.models.budget import PAIRS, spend

Emit = Callable[[tuple[str, int, int], str], str]
"""Lifts a frame, given its place and what is said of it, and returns its node."""
_Kind = TypeVar("_Kind", bound=Item)
_LONGEST_STAGE = 30
_MOST_REPEATS = 3
"""Saying the same thing once more changes no verdict, and the rules would pay for each time."""


class LinkFacts:
    def __init__(
        self,
        link: Link,
        activity: Activity,
        node: str,
        items: Mapping[str, Item],
        emit: Emit,
        lines: list[str],
    ) -> None:
        """`node` is the activity's, and `items` are its claim's, by their nodes."""
        self.link, self.activity, self.node, self.items = link, activity, node, items
        self.passage, self.meanings, self.lines = link.passage, link.passage.reader.meanings, lines
        self._emit = emit
        self._repeats: dict[str, int] = {}
        self._provisos: dict[tuple[Node, tuple[int, int]], str] = {}
        self._places: dict[tuple[Node | None, Node], frozenset[str]] = {}
        self._claimed: frozenset[str] | None = None
        self._cautioned: frozenset[str] | None = None
        self._own: list[Node] | None = None
        self._settings: list[Setting] | None = None

    def items_of(self, kind: type[_Kind]) -> list[_Kind]:
        return [item for item in self.items.values() if isinstance(item, kind)]

    @property
    def claimed(self) -> frozenset[str]:
        """All that the claim's words entail, with the stages that they name."""
        if self._claimed is None:
            words = Words.of(self.activity.tokens, self.passage.reader.scanner.alphabet)
            self._claimed = self.meanings.of(words.tokens) | stages_in(words)[0]
        return self._claimed

    @property
    def settings(self) -> list[Setting]:
        """Whom or when each clause of the claim's title and text could be for."""
        if self._settings is None:
            self._settings = list(map(setting_of, self.activity.clauses))
        return self._settings

    @property
    def own(self) -> list[Node]:
        """All that is not surely about another exercise."""
        if self._own is None:
            self._own = [
                node for node in self.passage.nodes if node.words.tokens and self.link.tie(node) != OTHER
            ]
        return self._own

    def quote(self, node: Node, span: tuple[int, int] | None, content: str = "") -> str:
        return self._emit(self.passage.place(node, span), content)

    def frame(self, node: Node, span: tuple[int, int] | None, content: str, relation: str = "about") -> str:
        """Empty if it has been said often enough."""
        repeats = self._repeats[content] = self._repeats.get(content, 0) + 1
        if repeats > _MOST_REPEATS:
            return ""
        spend(PAIRS, len(self.items))
        return self.quote(node, span, f"; gg:{relation} :{self.node}{content}")

    def doubt(self, node: Node, own: str = "") -> str:
        return said("doubt", own or "scope" * (self.link.tie(node) == MAYBE))

    def context(self, node: Node) -> Iterator[Token]:
        """The labels over a node, and the exercise's name."""
        for label in (*node.ancestors(), self.passage.owners.of[node]):
            yield from label.words.tokens if label.is_label else ()
        for mention, relation in self.link.relations.items():
            yield from mention.node.words.tokens[mention.start : mention.end] if relation == SAME else ()

    def places(self, node: Node) -> frozenset[str]:
        """The body parts and exercises that go without saying at this node."""
        key = node.parent, self.passage.owners.of[node]
        if key not in self._places:
            named = (token for token in self.context(node) if not token.tags.isdisjoint(("BODY", "ACTION")))
            self._places[key] = self.meanings.of(named)
        return self._places[key]

    def longest_unsaid(self, tokens: list[Token]) -> tuple[int, int] | None:
        """The span of the longest run of these words that the claim's warnings and instructions lack."""
        if self._cautioned is None:
            warned = (token for item in self.items_of(Caution) for token in item.warning.node.words.tokens)
            worded = (token for item in self.items_of(Wording) for token in item.tokens)
            self._cautioned = self.meanings.of([*warned, *worded])
        said = self._cautioned
        runs = groupby(tokens, lambda token: said.isdisjoint((token.term, token.entry.finding)))
        run = max((list(run) for is_unsaid, run in runs if is_unsaid), key=len, default=None)
        return (run[0].start, run[-1].end) if run else None

    def says(self, wanted: frozenset[str]) -> None:
        """Lifts which of these terms the claim has, in any of its fields."""
        if shared := wanted & self.claimed:
            self.lines.append(f":{self.node}{terms('says', shared)[1:]} .")

    def under(self, node: Node, *own: Proviso | None) -> str:
        provisos = list(filter(None, own))
        if "setting" in node.roles or "setting" in node.own_roles:
            provisos += filter(None, map(label_proviso, (node, *node.ancestors())))
        return "".join(f"; gg:under :{self._proviso(proviso)}" for proviso in provisos)

    def _proviso(self, proviso: Proviso) -> str:
        node = proviso.node
        if (node, proviso.span) not in self._provisos:
            siblings = (one for one in self.passage.settings if one.parent is node.parent and one is not node)
            is_short = len(node.words.tokens) <= _LONGEST_STAGE
            is_one_of_several = proviso.stages and is_short and (not node.is_label or any(siblings))
            start, end = proviso.span
            own = [one for one in node.words.tokens if start <= one.start < end and one.term in proviso.terms]
            unsaid = self.longest_unsaid(own) if proviso.is_conditional and not proviso.stages else None
            self._provisos[node, proviso.span] = self.quote(
                node,
                proviso.span,
                f"; gg:limits :{self.node}{terms('stage', proviso.stages)}{terms('term', proviso.terms)}"
                + flag("later", proviso.is_later)
                + flag("conditional", proviso.is_conditional)
                + flag("oneOfSeveral", is_one_of_several)
                + (f"; gg:words :{self.quote(node, unsaid)}" if unsaid else ""),
            )
            self.says(proviso.stages | proviso.terms)
        return self._provisos[node, proviso.span]
