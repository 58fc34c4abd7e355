"""Works out which exercise each sentence speaks of."""

from collections import Counter
from collections.abc import Mapping, Sequence
from functools import cached_property

from groundgraph.loaders.frames.doses import Dose
from groundgraph.loaders.frames.exercises import LISTED, RECOMMENDED, UNCLEAR, Mention
from groundgraph.loaders.frames.names import Name, Names
from groundgraph.loaders.outline.labels import CHANGING
from groundgraph.loaders.outline.node import Node
from groundgraph.loaders.text.patterns import Pattern

_MOVES_ON = Pattern(
    "sentence_that_moves_on",
    "next_one | ^ colon? [UNKNOWN BODY EQUIPMENT -MOVEMENT]{1,3} name_suffix $",
    "Do squats, 10 reps. Afterwards do 15 reps on the floor.",
)
_A_STEP = Pattern(
    "step_of_an_unnamed_exercise",
    "^ (?! .* [not avoid if CONDITION SYMPTOM]) .* (POSITION .* MOVEMENT | BODY .{0,3} MOVEMENT .* BODY)",
    "Lie down and lift one leg. Do it 3 times a day.\n\n# Plank\nHold for 10 seconds.",
)
_COUNTED = frozenset({"sets", "repetitions", "duration"})
_CLOSING = frozenset({"notes", "warning", "avoid"})
_ONLY_A_DOSE = Pattern(
    "sentence_that_is_only_a_dose",
    "[AMOUNT filler pause hold perform of times_sign per_day per_week"
    " per_side each_time rest between and about]+ $",
    "Exercises:\n- Squats\n- Lunges\n- Do 10 reps",
)


class Owners:
    """A node's owner is the label or sentence that names its exercise, or else the passage's title."""

    def __init__(
        self,
        nodes: Sequence[Node],
        mentions: Mapping[Node, list[Mention]],
        doses: Mapping[Node, list[Dose]],
        names: Names,
    ) -> None:
        self._title, self._mentions, self._names = nodes[0], mentions, names
        self.of: dict[Node, Node] = {nodes[0]: nodes[0]}
        self.loose: set[Node] = set()
        """Nodes that only follow their owner, and do not stand under it."""
        self.general: set[Node] = set()
        """Nodes that speak of every exercise near them."""
        self.same_as: dict[Node, Node] = {}
        """Labels that only repeat their owner's."""
        self._named = {
            node for node, own in mentions.items() if any(names.is_specific(one.name) for one in own)
        }
        self._assign(nodes)
        self._owned: dict[Node, list[Node]] = {}
        for node in nodes:
            self._owned.setdefault(self.of[node], []).append(node)
        counted = {node for node, own in doses.items() if any(dose.field in _COUNTED for dose in own)}
        dosed = [at for at, node in enumerate(nodes) if node in counted]
        self.dosed = {self.of[nodes[at]] for at in dosed}
        self.repeats_a_dose = (
            max(Counter(dose.field for at in dosed for dose in doses[nodes[at]]).values(), default=0) > 1
        )
        self.amid_doses = (
            {node for node in nodes[dosed[0] : dosed[-1]] if not node.roles & _CLOSING} if dosed else set()
        )
        self.after_doses = set(nodes[dosed[-1] + 1 :] if dosed else ())
        self._firm = {node for node in self._named if self.of[node] is node}
        in_cells = {node for node in self._named if self.of[node].is_key and self.of[node].is_placed}
        self.over_exercises = {label for node in self._firm | in_cells for label in (node, *node.ancestors())}

    def owned(self, owner: Node) -> list[Node]:
        return self._owned.get(owner, [])

    @cached_property
    def after_steps(self) -> set[Node]:
        """What follows steps or a question under the title alone, and so may be about one exercise only."""
        text = self.owned(self._title)[1:]
        turns = (at for at, node in enumerate(text) if _A_STEP.search(node.words) or self._asks_of_one(node))
        return set(text[next(turns, len(text)) + 1 :])

    def _asks_of_one(self, node: Node) -> bool:
        return self.is_firm(node) and node.words.has("question")

    def is_alone(self, nodes: set[Node]) -> bool:
        """Whether these are the only places that surely name an exercise."""
        return self._firm <= nodes

    def is_firm(self, node: Node) -> bool:
        """Whether it surely names an exercise of its own."""
        return node in self._named

    def _assign(self, nodes: Sequence[Node]) -> None:
        last: dict[Node, Node] = {}
        topics = [at for at, node in enumerate(nodes) if self._is_topic(node) and at and not node.is_key]
        labels = Counter(node.words.code for node in nodes if node.own_roles & _CLOSING)
        children: dict[Node | None, list[Node]] = {}
        for node in nodes:
            children.setdefault(node.parent, []).append(node)
        self.first_under = {label: under[0] for label, under in children.items()}
        """Labels with something under them, and the first of it."""
        for at, node in enumerate(nodes):
            if not (parent := node.parent):
                continue
            owner = last.get(parent) or self.of[parent]
            follows_all = len(topics) > 1 and at > topics[-1]
            closes = follows_all and node.own_roles & _CLOSING and labels[node.words.code] == 1
            if node.is_label and self._repeats(node, self.of[parent]):
                owner = self.same_as[node] = self.of[parent]
            elif self._is_topic(node) or self._introduces(node, self.of[parent]):
                owner = node
                if self._carries_on(node):
                    last[parent] = node
            elif parent in last and (owner.is_placed or self._ends_a_list(node, children[parent])):
                owner = self.of[parent]
                if not (parent.is_placed and "topic" in parent.own_roles):
                    self.general.add(node)
            elif parent in self.loose or parent in last:
                self.loose.add(node)
                if not owner.is_label and _MOVES_ON.match(node.words):
                    owner = last[parent] = node
            if (
                "all_exercises" in node.words.tags
                or (parent in self.general and not (owner is node and (node.is_placed or self.is_firm(node))))
                or (closes and node in self.loose)
            ):
                self.general.add(node)
            self.of[node] = owner

    def _is_topic(self, node: Node) -> bool:
        return "topic" in node.own_roles and (self.is_firm(node) or not node.is_key)

    def _repeats(self, node: Node, over: Node) -> bool:
        """A label that says again what the one over it does, as a first heading often does the title."""
        if not node.words.tokens:
            return False
        if [token.term for token in node.words.tokens] == [token.term for token in over.words.tokens]:
            return True
        own = {one.name for one in self._mentions.get(over, ())}
        names = [one.name for one in self._mentions.get(node, ()) if one.name.action]
        return (
            bool(names)
            and self.is_firm(over)
            and len({name.action for name in own} - {""}) == 1
            and all(
                Name(name.action) in own and not self._names.changes_the_form(name.parts) for name in names
            )
        )

    def _carries_on(self, node: Node) -> bool:
        """Whether what follows a name, and does not stand under it, is still about it."""
        if self.is_firm(node):
            return True
        if "steps" in node.roles and node.parent and self.is_firm(self.of[node.parent]):
            return False
        return not (node.is_inline or node.is_key) or self._is_name_like(node)

    def _ends_a_list(self, node: Node, siblings: list[Node]) -> bool:
        """One dose, after a list of bare names, is for them all."""
        return (
            node is siblings[-1]
            and len(siblings) > 2
            and bool(node.parent and node.parent.parent and _ONLY_A_DOSE.match(node.words))
            and not any(
                one.is_label or one.words.has("AMOUNT", "addresses_reader", "step_verb")
                for one in siblings[:-1]
            )
            and self.of[siblings[-2]] is siblings[-2]
        )

    def _is_name_like(self, node: Node) -> bool:
        return node.words.has("MOVEMENT", "ACTION", "name_label", "name_suffix", "BODY")

    def _introduces(self, node: Node, over: Node) -> bool:
        """Under an exercise's own heading, a name is more often a step than another exercise."""
        mentions = self._mentions.get(node)
        if not mentions or (node.parent and node.parent.is_key and "steps" not in node.parent.own_roles):
            return False
        if self.is_firm(over):
            if node.roles & CHANGING or node.words.has("progress", "regress", "readiness"):
                return False
            own = {one.name.action for one in self._mentions[over]}
            return any(
                one.pattern == "advice_before_a_name" and one.name.action not in own for one in mentions
            )
        is_headed = over.parent is not None and over.words.has("MOVEMENT")
        return any(
            one.stance == RECOMMENDED or one.pattern == "name_in_a_list" or not is_headed
            for one in mentions
            if one.stance in (RECOMMENDED, LISTED, UNCLEAR)
            and (self._names.is_specific(one.name) or one.stance != UNCLEAR)
        )
