"""The other exercises that a sentence names beside the claimed one, and whose its words then are."""

from itertools import pairwise

from groundgraph.loaders.frames.exercises import Mention
from groundgraph.loaders.frames.passages import Passage
from groundgraph.loaders.outline.node import Node
from groundgraph.loaders.text.patterns import Pattern

_BETWEEN_GROUPS = Pattern(
    "gap_between_two_prescriptions",
    "[AMOUNT semicolon colon but per_day instead sequence]",
    "Do squats 10 times and lunges 5 times.",
)
_EXAMPLES_FOLLOW = Pattern(
    "examples_after_a_dose",
    "[pause open] such_as",
    "Do squats, or 10 seconds of harder exercise, such as sprinting.",
)


class Neighbours:
    def __init__(self, passage: Passage, mine: set[Mention], nodes: set[Node]) -> None:
        """`mine` are the claimed exercise's mentions, and `nodes` the places that name it."""
        self._passage, self._mine, self._nodes = passage, mine, nodes
        self.actions = frozenset(one.name.action for one in mine)

    def at(self, node: Node) -> list[Mention]:
        mentions, names = self._passage.mentions.get(node), self._passage.reader.names
        if not mentions:
            return []
        others = [
            one
            for one in mentions
            if names.is_specific(one.name)
            and one not in self._mine
            and (one.name.action not in self.actions or one.name.parts)
        ]
        if others and any(label.parent and label in self._nodes for label in node.ancestors()):
            # Under its own heading, an exercise is often called by a broader name.
            kinds = names.ontology.entailed(self.actions - {""})
            return [
                one
                for one in others
                if one.name.action not in kinds or names.changes_the_form(one.name.parts)
            ]
        return others

    def are_in_clause(self, node: Node, at: int | None) -> bool:
        if at is None or not (others := self.at(node)):
            return False
        start, end = node.clause_at(at)
        return any(start <= one.start < end for one in others)

    def leave_it_ours(self, node: Node, at: int | None) -> bool:
        """Names side by side share what is said; a dose goes with the names of its clause, or the last."""
        if at is None:
            return True
        mine = [one for one in self._mine if one.node is node]
        if mine and node.words.slice(at, min(one.start for one in mine)).has("semicolon"):
            return False
        others = [one for one in self.at(node) if not any(_overlap(one, own) for own in mine)]
        if not others:
            return True
        groups = _side_by_side(node, sorted([*others, *mine], key=lambda one: one.start))
        start, end = node.clause_at(at)
        near = [group for group in groups if any(start <= one.start < end for one in group)]
        if not near and _EXAMPLES_FOLLOW.match(node.words, end):
            near = [group for group in groups if group[0].start >= end][:1]
        near = near or [group for group in groups if group[0].start < at][-1:]
        return not self._mine.isdisjoint(near[0]) if len(near) == 1 else len(groups) == 1


def _overlap(one: Mention, other: Mention) -> bool:
    return one.start < other.end and other.start < one.end


def _side_by_side(node: Node, named: list[Mention]) -> list[list[Mention]]:
    groups = [[named[0]]]
    for before, mention in pairwise(named):
        if _BETWEEN_GROUPS.search(node.words, before.end, mention.start):
            groups.append([])
        groups[-1].append(mention)
    return groups
