"""Which of a passage's statements are about one exercise: surely, perhaps, or surely not."""

from collections.abc import Sequence
from itertools import pairwise

from groundgraph.loaders.frames.exercises import ADVISED_AGAINST, IN_PASSING, Mention
from groundgraph.loaders.frames.passages import Passage
from groundgraph.loaders.linking.likeness import SAME, SIMILAR, VARIANT
from groundgraph.loaders.outline.node import Node
from groundgraph.loaders.text.patterns import Pattern

OWN, GENERAL, UNDER, MAYBE, OTHER = "own", "general", "under", "maybe", "other"
"""`GENERAL` is said of all the exercises around it, and `UNDER` under a further heading of this one."""

LAST = "last"
"""Of a warning that ends another exercise's section and the passage, and so may be meant for all."""

_BETWEEN_GROUPS = Pattern(
    "gap_between_two_prescriptions",
    "[AMOUNT semicolon colon but per_day instead sequence]",
    "Do squats 10 times and lunges 5 times.",
)
_ANOTHER_ACTIVITY = Pattern(
    "words_of_another_activity",
    "[BODY MOVEMENT POSITION EQUIPMENT OUTCOME other_activity step_verb -hold -rest -is_load -name_label]",
    "Lift your arms for 10 seconds.\n\n# Plank\nLie on your front.\n# Squat\nBend your knees.",
)
_NAMES_ANOTHER = frozenset(
    {"advice_before_a_name", "name_in_a_list", "name_that_opens_its_steps", "benefit_after_a_name"}
)


class Link:
    def __init__(
        self,
        passage: Passage,
        relations: dict[Mention, str],
        likely: Mention | None = None,
        related: Sequence[Mention] = (),
    ) -> None:
        """`likely` stands in for the exercise where none of the `relations` is sure."""
        self.passage, self.relations, self.likely = passage, relations, likely
        same = (one for one, how in relations.items() if how == SAME)
        self._mine = (
            {likely} if likely else {one for one in same if one.stance not in (ADVISED_AGAINST, IN_PASSING)}
        )
        self._nodes = {one.node for one in self._mine}
        self._nodes |= {passage.owners.same_as.get(node, node) for node in self._nodes}
        self._over = {label for node in self._nodes for label in node.ancestors()}
        self._near = {one.node for one in related if relations.get(one, SIMILAR) in (SIMILAR, VARIANT)}
        self._has_own_text = any(node in passage.owners.taught for node in self._nodes)

    @property
    def names_it(self) -> bool:
        return bool(self._mine)

    def tie(self, node: Node, at: int | None = None) -> str:
        """`at` is the place in the node of what is asked about."""
        owners = self.passage.owners
        owner = owners.of[node]
        if node in self._nodes:
            return OWN if node.is_label else self._in_sentence(node, at)
        if node in owners.general:
            top = next(one for one in (node, *node.ancestors()) if one.parent not in owners.general)
            over = owners.of[top.parent] if top.parent else top
            if over in self._nodes:
                return OWN
            if over in self._over or not over.parent or over not in owners.over_exercises:
                return GENERAL if self._mine else MAYBE
        if self._is_a_step(owner):
            return MAYBE if self._names_another(node, at) else OWN
        if owner in self._nodes:
            is_shared = not owner.is_label and self._in_sentence(owner, len(owner.words.tokens)) != OWN
            return MAYBE if is_shared or self._names_another(node, at) else OWN
        if owner in self._over or not (self._mine or owner.parent or owners.is_firm(owner)):
            is_elsewhere = any(
                "setting" in one.own_roles and one not in self._over for one in node.ancestors()
            )
            return MAYBE if (is_elsewhere and self._mine) or self._names_another(node, at) else GENERAL
        if not self._nodes.isdisjoint(self._chain(owner)):
            is_a_step = "steps" in owner.roles and not owner.words.has("variation", "SIDE")
            is_another = owner.words.has("ACTION") or (
                owner.words.has("MOVEMENT", "variation", "SIDE") and not is_a_step
            )
            return MAYBE if is_another else UNDER
        return OTHER if self._is_anothers(node, owner) else MAYBE

    def dose_tie(self, node: Node, at: int) -> str:
        """A dose for all must be plainly a dose, and in a passage that has this exercise."""
        tie, owners = self.tie(node, at), self.passage.owners
        if (
            node.is_label
            and not node.is_inline
            and not node.is_key
            and node not in self._over | self._nodes
            and tie == OWN
        ):
            # "Do 20 reps:" may lead to the next name.
            return MAYBE if node in owners.loose else tie
        if tie == UNDER:
            owner = owners.of[node]
            is_a_step = "steps" in owner.roles and not owner.words.has("UNKNOWN")
            return MAYBE if owner.words.has("UNKNOWN", "BODY", "POSITION", "WAY") and not is_a_step else OWN
        if tie == OTHER:
            return (
                MAYBE
                if node in owners.loose
                and owners.of[node] is owners.of[self.passage.nodes[-1]]
                and owners.of[node] in owners.headed
                else tie
            )
        if any(
            one.is_key and "topic" in one.own_roles and one.words.has("UNKNOWN")
            for one in node.ancestors()
            if one not in self._over and one not in self._nodes
        ):
            return MAYBE
        if tie != GENERAL or node in owners.general or node in self._over:
            return tie
        if self._mine and node.parent and node.parent.is_key and owners.is_alone(self._nodes):
            return tie
        return tie if self._mine and not _ANOTHER_ACTIVITY.search(node.words, *node.clause_at(at)) else MAYBE

    def branches(self, node: Node) -> list[Node]:
        """The labels over a node that set it apart from the rest of what is said of the exercise."""
        shared = [
            set(one.ancestors()) | {one}
            for one in self._nodes
            if one.parent and (one.is_label or one in self.passage.doses)
        ]
        return [
            label
            for label in node.ancestors()
            if "topic" in label.own_roles
            and label.parent
            and label not in self._nodes
            and label not in self.passage.owners.same_as
            and ("steps" not in label.roles or label.words.has("AMOUNT"))
            and (label not in self._over or not all(label in over for over in shared))
        ]

    def warning_tie(self, node: Node) -> str:
        """A warning that only follows another exercise, or ends the passage, may be meant for all."""
        tie, owners = self.tie(node), self.passage.owners
        if tie in (GENERAL, MAYBE, UNDER) and node not in owners.general:
            return GENERAL if self._warns_all(node, tie) else UNDER if tie == UNDER else MAYBE
        is_trailing = node in owners.loose or owners.of[node] is owners.of[self.passage.nodes[-1]]
        is_placed = not owners.of[node].parent or any(one.is_key for one in node.ancestors())
        if tie != OTHER or not (self.likely or (is_trailing and not is_placed)):
            return tie
        return MAYBE if self.likely or node in owners.loose else LAST

    def _warns_all(self, node: Node, tie: str) -> bool:
        """A warning that names no exercise covers them all, unless it stands with an unrecognised one."""
        owners, owner = self.passage.owners, self.passage.owners.of[node]
        if not self._mine:
            return tie == GENERAL
        if tie == GENERAL and owners.is_alone(self._nodes) and not owners.repeats_a_dose:
            return True
        is_headed = owner not in self._over and (
            owners.is_firm(owner) or (owner.is_label and owner in owners.dosed)
        )
        is_staged = any("setting" in one.own_roles and one not in self._over for one in node.ancestors())
        is_local = node in owners.amid_doses or (node.words.has("this_exercise", "ACTION") and tie != GENERAL)
        return not (is_headed or is_staged or is_local or self._others(node))

    def _is_a_step(self, owner: Node) -> bool:
        """Under this exercise's own heading, a sentence that names another only describes a movement."""
        heading = self.passage.owners.of[owner.parent] if owner.parent and not owner.is_label else None
        if not heading or heading not in self._nodes or not (heading.is_label and heading.parent):
            return False
        return all(one.pattern not in _NAMES_ANOTHER for one in self._others(owner))

    def _chain(self, owner: Node) -> list[Node]:
        chain, of = [], self.passage.owners.of
        while owner.parent:
            owner = of[owner.parent]
            chain.append(owner)
        return chain

    def _is_anothers(self, node: Node, owner: Node) -> bool:
        owners = self.passage.owners
        if owner in self._near or node in owners.general or (not owner.is_label and node is not owner):
            return False
        if not self._mine:
            return owners.is_firm(owner)
        is_alike = owner in owners.taught and any(
            one.parent is owner.parent and one.is_label for one in self._nodes
        )
        is_exercise = owners.is_firm(owner) or (
            is_alike and owner.words.has("MOVEMENT", "name_suffix", "pose_suffix")
        )
        return is_exercise and self._has_own_text

    def _others(self, node: Node) -> list[Mention]:
        names = self.passage.reader.names
        mine = {one.name.action for one in self._mine}
        mentions = self.passage.mentions.get(node, ())
        if not self._nodes.isdisjoint(label for label in node.ancestors() if label.parent):
            kinds = names.ontology.entailed(frozenset(mine) - {""})
            mentions = [
                one
                for one in mentions
                if one.name.action not in kinds or names.changes_the_form(one.name.parts)
            ]
        return [
            one
            for one in mentions
            if names.is_specific(one.name)
            and one not in self._mine
            and (one.name.action not in mine or one.name.parts)
        ]

    def _names_another(self, node: Node, at: int | None) -> bool:
        start, end = (0, len(node.words.tokens)) if at is None else node.clause_at(at)
        return any(start <= one.start < end for one in self._others(node)) and at is not None

    def _in_sentence(self, node: Node, at: int | None) -> str:
        """Names side by side share what is said; a dose goes with the names of its clause, or the last."""
        others = [
            one
            for one in self._others(node)
            if not any(
                one.start < mine.end and mine.start < one.end for mine in self._mine if mine.node is node
            )
        ]
        if not others or at is None:
            return OWN
        named = sorted([*others, *(one for one in self._mine if one.node is node)], key=lambda one: one.start)
        groups = [[named[0]]]
        for before, mention in pairwise(named):
            if _BETWEEN_GROUPS.search(node.words, before.end, mention.start):
                groups.append([])
            groups[-1].append(mention)
        start, end = node.clause_at(at)
        near = [group for group in groups if any(start <= one.start < end for one in group)]
        near = near or [group for group in groups if group[0].start < at][-1:]
        if len(near) != 1:
            return OWN if len(groups) == 1 else MAYBE
        return OWN if not self._mine.isdisjoint(near[0]) else MAYBE
