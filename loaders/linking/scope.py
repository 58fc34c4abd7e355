"""Which of a passage's statements are about one exercise: surely, perhaps, or surely not."""

from collections.abc import Sequence
from functools import cached_property

from groundgraph.loaders.frames.exercises import ADVISED_AGAINST, IN_PASSING, RECOMMENDED, Mention
from groundgraph.loaders.frames.kinds import CONTINUOUS
from groundgraph.loaders.frames.passages import Passage
from groundgraph.loaders.linking.likeness import SAME, SIMILAR, VARIANT
from groundgraph.loaders.linking.neighbours import Neighbours
from groundgraph.loaders.outline.node import Node
from groundgraph.loaders.text.patterns import Pattern

OWN, GENERAL, UNDER, MAYBE, OTHER = "own", "general", "under", "maybe", "other"
"""`GENERAL` is said of all the exercises around it, and `UNDER` under a further heading of this one."""

LAST = "last"
"""Of a warning that ends another exercise's section and the passage, and so may be meant for all."""

_ANOTHER_ACTIVITY = Pattern(
    "words_of_another_activity",
    "[BODY MOVEMENT POSITION EQUIPMENT OUTCOME other_activity step_verb -hold -rest -is_load -name_label]",
    "Lift your arms for 10 seconds.\n\n# Plank\nLie on your front.\n# Squat\nBend your knees.",
)
_NAMES_ANOTHER = frozenset(
    {"advice_before_a_name", "name_in_a_list", "name_that_opens_its_steps", "benefit_after_a_name"}
)
_LONGEST_CLEAR = 16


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
        self._related = related
        self._ties: dict[tuple[Node, int | None], str] = {}
        self._dose_ties: dict[tuple[Node, int], str] = {}
        same = (one for one, how in relations.items() if how == SAME)
        self._mine = (
            {likely} if likely else {one for one in same if one.stance not in (ADVISED_AGAINST, IN_PASSING)}
        )
        self._nodes = {one.node for one in self._mine}
        self._nodes |= {passage.owners.same_as.get(node, node) for node in self._nodes}
        self._over = {label for node in self._nodes for label in node.ancestors()}
        self._near = {one.node for one in related if relations.get(one, SIMILAR) in (SIMILAR, VARIANT)}
        self._has_own_text = any(node in passage.teaching.taught for node in self._nodes)
        self._neighbours = Neighbours(passage, self._mine, self._nodes)

    @property
    def names_it(self) -> bool:
        return bool(self._mine)

    def without_guess(self) -> "Link":
        """Where another passage surely teaches the exercise, a likeness here is no more than that."""
        return Link(self.passage, self.relations, None, self._related) if self.likely else self

    def is_named_at(self, node: Node) -> bool:
        return node in self._nodes

    def settings_over(self, node: Node) -> list[Node]:
        """The stages and conditions over a node, but not over every place that names the exercise."""
        return [
            label
            for label in node.ancestors()
            if "setting" in label.own_roles
            and label not in self._nodes
            and not (self._nodes and all(label in one.ancestors() for one in self._nodes))
        ]

    def tie(self, node: Node, at: int | None = None) -> str:
        """`at` is the place in the node of what is asked about."""
        if (node, at) not in self._ties:
            self._ties[node, at] = self._tie(node, at)
        return self._ties[node, at]

    def _tie(self, node: Node, at: int | None) -> str:
        if node in self._nodes:
            return OWN if node.is_label or self._neighbours.leave_it_ours(node, at) else MAYBE
        owners = self.passage.owners
        if node in owners.general and (tie := self._general_tie(node)):
            return tie
        owner = owners.of[node]
        if self._is_a_step(owner):
            return MAYBE if self._neighbours.are_in_clause(node, at) else OWN
        if owner in self._nodes:
            is_ours = owner.is_label or self._goes_on_about_ours(owner)
            return OWN if is_ours and not self._neighbours.are_in_clause(node, at) else MAYBE
        if owner in self._over or not (self._mine or owner.parent or owners.is_firm(owner)):
            is_elsewhere = self._mine and self._is_in_another_setting(node)
            return MAYBE if is_elsewhere or self._neighbours.are_in_clause(node, at) else GENERAL
        if self._is_under_ours(owner):
            return MAYBE if _may_be_another(owner) else UNDER
        return OTHER if self._is_anothers(node, owner) else MAYBE

    def _goes_on_about_ours(self, sentence: Node) -> bool:
        """Where the exercise is taught elsewhere, a caption or an aside that names it opens nothing."""
        is_an_aside = not any(one.pattern for one in self._mine if one.node is sentence)
        if is_an_aside and any(one.stance == RECOMMENDED and one.node.is_label for one in self._mine):
            return False
        return self._neighbours.leave_it_ours(sentence, len(sentence.words.tokens))

    def _general_tie(self, node: Node) -> str:
        """For what is said of all the exercises near it; empty if those are not ours."""
        owners = self.passage.owners
        top = next(one for one in (node, *node.ancestors()) if one.parent not in owners.general)
        over = owners.of[top.parent] if top.parent else top
        if over in self._nodes:
            return OWN
        if over in self._over or not over.parent or over not in owners.over_exercises:
            return GENERAL if self._mine else MAYBE
        return ""

    def dose_tie(self, node: Node, at: int) -> str:
        """A dose for all must be plainly a dose, and in a passage that has this exercise."""
        if (node, at) not in self._dose_ties:
            self._dose_ties[node, at] = self._dose_tie(node, at)
        return self._dose_ties[node, at]

    def _dose_tie(self, node: Node, at: int) -> str:
        tie, owners = self.tie(node, at), self.passage.owners
        owner = owners.of[node]
        if tie in (GENERAL, MAYBE) and (by_kind := self._tie_by_kind(node, at)):
            return by_kind
        if tie == OWN and self._is_a_further_heading(node):
            # "Do 20 reps:" may lead to the next name.
            return MAYBE if node in owners.loose else tie
        if tie == UNDER:
            return MAYBE if self._may_head_another(owner) else OWN
        if tie == OTHER:
            # Running prose moves from one exercise to the next without a mark.
            is_prose = not owner.is_label and len(node.words.tokens) > _LONGEST_CLEAR
            is_trailing = node in owners.loose and self._is_last(owner) and owner in owners.first_under
            return MAYBE if is_prose or is_trailing else tie
        if self._is_under_an_unknown_key(node):
            return MAYBE
        if tie != GENERAL or node in owners.general or node in self._over:
            return tie
        if self._mine and node.parent and node.parent.is_key and owners.is_alone(self._nodes):
            return tie
        is_anothers = self._neighbours.at(node) or node in owners.after_steps
        is_clear = not (is_anothers or _ANOTHER_ACTIVITY.search(node.words, *node.clause_at(at)))
        return tie if self._mine and is_clear else MAYBE

    def _tie_by_kind(self, node: Node, at: int) -> str:
        """A dose for aerobic exercise is one for swimming, and none for squats. Empty if that is no help."""
        kinds, (start, end) = self.passage.kinds, node.clause_at(at)
        kind, after_name = kinds.of_dose(node, at)
        if not (kind and self._mine):
            return ""
        if kind not in self._kinds:
            return MAYBE if self._kinds or kinds.count > 1 else ""
        is_a_session = "TIME" in node.words.tokens[at].tags and not node.words.slice(start, end).has(
            "hold", "rest", "between"
        )
        if is_a_session and kind not in CONTINUOUS:
            return MAYBE
        is_anothers = _ANOTHER_ACTIVITY.search(node.words, max(start, after_name), at)
        is_placed_apart = self._is_in_another_setting(node) or self._is_under_an_unknown_key(node)
        return "" if is_anothers or is_placed_apart or self._stands_with_others(node) else GENERAL

    def _stands_with_others(self, node: Node) -> bool:
        """Whether its row or section names exercises, and not this one."""
        return any(
            one in self.passage.owners.over_exercises and one not in self._over for one in node.ancestors()
        )

    @cached_property
    def _kinds(self) -> frozenset[str]:
        """Those that the passage puts this exercise under, or else the ontology."""
        stated = frozenset[str]().union(*map(self.passage.kinds.over, self._mine))
        return stated or self.passage.reader.names.ontology.entailed(self._neighbours.actions - {""})

    def _may_head_another(self, label: Node) -> bool:
        """Of a label under the exercise's own, which may stand there only because the outline is unsure."""
        words = label.words
        if words.has("UNKNOWN"):
            return True
        is_marked = any(one.is_marked and one in self._nodes for one in label.ancestors())
        is_a_step = "steps" in label.roles or (is_marked and not words.has("name_label", "name_suffix"))
        return words.has("BODY", "POSITION", "WAY") and not is_a_step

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
        may_be_here = self.relations and not self._mine
        if tie == OTHER and may_be_here and (owners.of[node] is node or not owners.of[node].parent):
            # A judge may yet find the exercise here, under a name that the rules do not know.
            return MAYBE
        is_closing = node in owners.after_doses and not node.words.has("this_exercise")
        is_trailing = is_closing or node in owners.loose or self._is_last(owners.of[node])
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
        is_staged = self._is_in_another_setting(node)
        points = node.words.has("this_exercise") or (node.words.has("ACTION") and tie != GENERAL)
        return not (
            is_headed or is_staged or points or node in owners.amid_doses or self._neighbours.at(node)
        )

    def _is_a_step(self, owner: Node) -> bool:
        """Under this exercise's own heading, a sentence that names another only describes a movement."""
        heading = self.passage.owners.of[owner.parent] if owner.parent and not owner.is_label else None
        if not heading or heading not in self._nodes or not (heading.is_label and heading.parent):
            return False
        return all(one.pattern not in _NAMES_ANOTHER for one in self._neighbours.at(owner))

    def _is_under_ours(self, owner: Node) -> bool:
        while owner.parent:
            owner = self.passage.owners.of[owner.parent]
            if owner in self._nodes:
                return True
        return False

    def _is_in_another_setting(self, node: Node) -> bool:
        return any("setting" in one.own_roles and one not in self._over for one in node.ancestors())

    def _is_a_further_heading(self, node: Node) -> bool:
        is_heading = node.is_label and not (node.is_inline or node.is_key)
        return is_heading and node not in self._over and node not in self._nodes

    def _is_under_an_unknown_key(self, node: Node) -> bool:
        keys = (one for one in node.ancestors() if one.is_key and "topic" in one.own_roles)
        return any(
            one.words.has("UNKNOWN") and one not in self._over and one not in self._nodes for one in keys
        )

    def _is_last(self, owner: Node) -> bool:
        return owner is self.passage.owners.of[self.passage.nodes[-1]]

    def _is_anothers(self, node: Node, owner: Node) -> bool:
        owners = self.passage.owners
        if owner in self._near or node in owners.general or (not owner.is_label and node is not owner):
            return False
        if not self._mine:
            return owners.is_firm(owner)
        if not self._has_own_text:
            return False
        is_alike = owner in self.passage.teaching.taught and any(
            one.parent is owner.parent and one.is_label for one in self._nodes
        )
        return owners.is_firm(owner) or (
            is_alike and owner.words.has("MOVEMENT", "name_suffix", "pose_suffix")
        )


def _may_be_another(label: Node) -> bool:
    """Of a further heading under the exercise's own."""
    words = label.words
    is_a_step = "steps" in label.roles and not words.has("variation", "SIDE")
    return words.has("ACTION") or (words.has("MOVEMENT", "variation", "SIDE") and not is_a_step)
