"""Works out which exercise each sentence speaks of, and so which names the passage teaches."""

from collections import Counter
from collections.abc import Mapping, Sequence

from groundgraph.loaders.frames.accounting import UNREAD, doubt_about
from groundgraph.loaders.frames.doses import Dose
from groundgraph.loaders.frames.exercises import ADVISED_AGAINST, ASKED, LISTED, RECOMMENDED, UNCLEAR, Mention
from groundgraph.loaders.frames.instructions import STEP
from groundgraph.loaders.frames.names import Name, Names
from groundgraph.loaders.outline.labels import CHANGING, DOUBTING
from groundgraph.loaders.outline.node import Node
from groundgraph.loaders.text.patterns import Pattern

_BARE_BAN = Pattern(
    "ban_under_a_name",
    "[filler is strictly this_exercise]* ([avoid contraindication no_answer bare_no] | not [allow recommend])"
    " [filler name_label this_exercise perform]* ($"
    " | {limited: [if during purpose until time_point_before]})",
    "Running: not allowed",
)
_BARE_NO = Pattern(
    "no_under_a_question",
    "[no_answer bare_no not times_sign] $",
    '{"name": "squat", "reps": 5, "allowed": "no"}',
)
_BARE_YES = Pattern(
    "permission_under_a_name", "[filler is]* [allow recommend yes_answer] [filler]* $", "Walking: yes"
)
_PURPOSE = Pattern(
    "purpose_under_a_name",
    "[filler this_exercise allow helps name_label back_reference]* [AIM OUTCOME] [^is not harms]* $",
    "## Plank\nImproves balance.",
)
_OFFERS = Pattern(
    "label_that_offers_exercises",
    "(?! .* [UNKNOWN SIGN question CONDITION SYMPTOM]) .* [name_label recommend name_suffix allow ACTION]",
    "Exercises:\n- Squats",
)
_UNKNOWN_AFTER_A_DOSE = Pattern("unknown_word_after_a_dose", "UNKNOWN", "Zorb lift\n5 reps are zorbed, dear.")
_MOVES_ON = Pattern(
    "sentence_that_moves_on", "next_one", "Do squats, 10 reps. Afterwards do 15 reps on the floor."
)
_COUNTED = frozenset({"sets", "repetitions", "duration"})
_CLOSING = frozenset({"notes", "warning", "avoid"})
_FINDS_FAULT = Pattern(
    "sentence_that_faults_its_exercise",
    "lacks_support | (^ | [back_reference this_exercise name_label ACTION allow is -plain])"
    " [filler LEVEL DEGREE]{0,2} harms",
    "## Squat\nBend your knees. Do 10 reps. Lift your arms. This exercise is harmful.",
)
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
        self._mentions, self._names = mentions, names
        self.of: dict[Node, Node] = {nodes[0]: nodes[0]}
        self.loose: set[Node] = set()
        """Nodes that only follow their owner, and do not stand under it."""
        self.general: set[Node] = set()
        """Nodes that speak of every exercise near them."""
        self.same_as: dict[Node, Node] = {}
        """Labels that only repeat their owner's."""
        self.taught: set[Node] = set()
        self.shown: set[Node] = set()
        """Those of the taught that have steps or a dose of their own."""
        self._assign(nodes)
        self._owned: dict[Node, list[Node]] = {}
        for node in nodes:
            self._owned.setdefault(self.of[node], []).append(node)
        self._weigh(nodes, doses)
        dosed = [
            at for at, node in enumerate(nodes) if any(dose.field in _COUNTED for dose in doses.get(node, ()))
        ]
        self.dosed = {self.of[nodes[at]] for at in dosed}
        self.repeats_a_dose = (
            max(Counter(dose.field for at in dosed for dose in doses[nodes[at]]).values(), default=0) > 1
        )
        self.amid_doses = (
            {node for node in nodes[dosed[0] : dosed[-1]] if not node.roles & _CLOSING} if dosed else set()
        )
        self._firm = {node for node in mentions if self.is_firm(node) and self.of[node] is node}
        self.over_exercises = {label for node in self._firm for label in (node, *node.ancestors())}

    def owned(self, owner: Node) -> list[Node]:
        return self._owned.get(owner, [])

    def is_alone(self, nodes: set[Node]) -> bool:
        """Whether these are the only places that surely name an exercise."""
        return self._firm <= nodes

    def is_firm(self, node: Node) -> bool:
        """Whether it surely names an exercise of its own."""
        return any(self._names.is_specific(mention.name) for mention in self._mentions.get(node, ()))

    def decide_found(self, mention: Mention) -> None:
        """Gives its stance to a listed name that only a claim's search has found."""
        node = mention.node
        is_shown = len(node.clauses) > 1 and self._teaches(node, node) and not node.roles & CHANGING
        mention.stance = (
            RECOMMENDED
            if is_shown and not doubt_about(node, mention.start, mention.end, strict=False)
            else LISTED
        )
        self._decide(mention, None, is_doubted=False, has_general_dose=False)

    def _assign(self, nodes: Sequence[Node]) -> None:
        last: dict[Node, Node] = {}
        topics = [at for at, node in enumerate(nodes) if self._is_topic(node) and at and not node.is_key]
        labels = Counter(node.words.code for node in nodes if node.own_roles & _CLOSING)
        children: dict[Node | None, list[Node]] = {}
        for node in nodes:
            children.setdefault(node.parent, []).append(node)
        self.headed = set(children)
        """Labels with something under them."""
        for at, node in enumerate(nodes):
            if not (parent := node.parent):
                continue
            owner = last.get(parent) or self.of[parent]
            closes = (
                node.own_roles & _CLOSING
                and labels[node.words.code] == 1
                and len(topics) > 1
                and at > topics[-1]
            )
            if self._repeats(node, owner if not node.is_label else self.of[parent]):
                owner = self.of[parent] if node.is_label else owner
                self.same_as[node] = owner
            elif self._is_topic(node) or self._introduces(node, self.of[parent]):
                owner = node
                if self._carries_on(node):
                    last[parent] = node
            elif parent in last and (owner.is_placed or self._ends_a_list(node, children[parent])):
                owner = self.of[parent]
                self.general.add(node)
            elif parent in self.loose or parent in last:
                self.loose.add(node)
                if not owner.is_label and _MOVES_ON.match(node.words):
                    owner = last[parent] = node
            if node.words.has("all_exercises") or parent in self.general or (closes and node in self.loose):
                self.general.add(node)
            self.of[node] = owner

    def _is_topic(self, node: Node) -> bool:
        return "topic" in node.own_roles and (self.is_firm(node) or not node.is_key)

    def _repeats(self, node: Node, over: Node) -> bool:
        """A label that says again what the one over it does, as a first heading often does the title."""
        if not node.is_label or not node.words.tokens:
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

    def _weigh(self, nodes: Sequence[Node], doses: Mapping[Node, list[Dose]]) -> None:
        """Gives each listed name the stance of what stands under and over it."""
        banned: dict[Node, bool] = {}
        doubted: set[Node] = set()
        has_general_dose = False
        for node in nodes:
            owner, words = self.of[node], node.words
            is_dosed = any(dose.field and _is_meant(dose) for dose in doses.get(node, ()))
            has_general_dose |= is_dosed and (node in self.general or not self.is_firm(owner))
            key = node.parent if node.parent and node.parent.words.has("allow", "recommend") else owner
            if node is not owner and node.parent in (owner, key) and not node.is_label:
                if (ban := _BARE_BAN.match(words)) and owner not in self.taught:
                    banned[owner] = bool(ban["limited"]) or "setting" in node.roles
                elif (
                    node not in self._mentions
                    and _FINDS_FAULT.search(words)
                    and not words.has("if", "if_after", "stop", "avoid", "not")
                ):
                    doubted.add(owner)
            if (
                words.has("withdrawn")
                or (key is not owner and _BARE_NO.match(words))
                or _is_a_banning_cell(node)
            ):
                doubted.add(owner)
            if is_dosed or self._teaches(node, owner):
                self._teach(owner)
        self.taught.update(node for node, owner in self.same_as.items() if owner in self.taught)
        for node, mentions in self._mentions.items():
            for mention in mentions:
                if mention.stance in (LISTED, ASKED) or (node.is_label and mention.stance == RECOMMENDED):
                    owner = self.same_as.get(node, node)
                    self._decide(mention, banned.get(owner), owner in doubted, has_general_dose)

    def _teaches(self, node: Node, owner: Node) -> bool:
        if node.is_label or owner in self.taught or node.roles & DOUBTING or node.words.has("question"):
            return False
        starts = (start for start, _ in node.clauses[node is owner :])
        if any(STEP.match(node.words, start) for start in starts):
            return True
        return node is not owner and bool(
            _BARE_YES.match(node.words) or _PURPOSE.match(node.words) or "purpose" in node.roles
        )

    def _teach(self, owner: Node) -> None:
        self.taught.add(owner)
        self.shown.add(owner)
        while owner.parent and not self.is_firm(owner):
            self.taught.add(owner := self.of[owner.parent])

    def _decide(
        self, mention: Mention, is_limited: bool | None, is_doubted: bool, has_general_dose: bool
    ) -> None:
        node = mention.node
        labels = [label for label in node.ancestors() if label.words.tokens]
        if "avoid" in node.roles or (is_limited is False and node not in self.taught):
            ban = next((label for label in labels if "avoid" in label.own_roles), None)
            is_read = ban is None or not ban.words.has("not", "question", "except")
            mention.stance = ADVISED_AGAINST if is_read and mention.stance == LISTED else UNCLEAR
            limits = ("if", "people", "CONDITION", "until", "during", "DAYS", "stage", "open")
            mention.conditional = "setting" in node.roles or node.words.has(*limits)
            mention.conditional |= ban is not None and ban.words.has(*limits)
        elif is_doubted or is_limited is False or node.roles & (DOUBTING | CHANGING):
            mention.stance = UNCLEAR
        elif node in self.taught or mention.stance == RECOMMENDED:
            mention.stance = RECOMMENDED
        elif mention.stance == LISTED:
            known = [label for label in labels[:3] if label.words.tags.isdisjoint(UNREAD)]
            is_offered = labels[:1] == known[:1] and any(_OFFERS.match(label.words) for label in known)
            is_bare = (
                node.parent
                and mention.pattern != "name_that_opens_its_steps"
                and not node.words.has("not", "avoid", "no_answer")
            )
            has_unread_value = node.is_inline and (
                node.is_taken_back
                or not labels
                or not labels[0].words.has("recommend")
                or any(one.words.has("not", "avoid", "harms", "if", "only") for one in self._owned[node])
            )
            is_advised = is_bare and not has_unread_value and (is_offered or has_general_dose)
            mention.stance = RECOMMENDED if is_advised else UNCLEAR


def _is_meant(dose: Dose) -> bool:
    """Whether a dose shows that its exercise is to be done, even if the dose itself is not wholly read."""
    if dose.doubt != "unread words":
        return dose.doubt in ("", "condition")
    return not _UNKNOWN_AFTER_A_DOSE.search(
        dose.node.words, dose.at, dose.node.clause_at(dose.at)[1]
    ) and dose.node.clause_at(dose.at)[1] < len(dose.node.words.tokens)


def _is_a_banning_cell(node: Node) -> bool:
    return bool(
        node.parent
        and node.parent.is_key
        and not node.is_label
        and node.words.has("avoid")
        and _BARE_BAN.match(node.words)
    )
