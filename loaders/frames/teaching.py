"""Which names a passage teaches, and so the stance of each name that it only lists."""

from collections.abc import Mapping, Sequence
from itertools import pairwise

from groundgraph.loaders.frames.accounting import UNREAD, doubt_about
from groundgraph.loaders.frames.doses import SESSIONS_OR_REPETITIONS, Dose
from groundgraph.loaders.frames.exercises import (
    ADVISED_AGAINST,
    ASKED,
    LISTED,
    RECOMMENDED,
    UNCLEAR,
    Mention,
    is_put_forward,
)
from groundgraph.loaders.frames.instructions import STEP
from groundgraph.loaders.frames.owners import Owners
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
_OPENS_WITH_A_NO = Pattern(
    "answer_that_opens_with_a_no",
    "[^pause MOVEMENT BODY POSITION]{0,3} [no_answer bare_no not avoid] [filler perform]* (pause | $)"
    "| [^AMOUNT if if_after]* pause filler* [bare_no not avoid] [filler perform]* $",
    "## Should I do squats?\nCertainly not, my dear. Lie on your back and lift one leg 10 times.",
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
_FINDS_FAULT = Pattern(
    "sentence_that_faults_its_exercise",
    "lacks_support | (^ | [back_reference this_exercise name_label ACTION allow is -plain])"
    " [filler LEVEL DEGREE]{0,2} harms",
    "## Squat\nBend your knees. Do 10 reps. Lift your arms. This exercise is harmful.",
)
_EXAMPLES = Pattern(
    "examples_of_a_kind",
    "[pause open]? such_as [ACTION and pause name_label LEVEL filler -is]+",
    "Do aerobic exercise daily. Aerobic exercise, such as running, makes the heart zorb.",
)
_A_MOVEMENT = Pattern(
    "movement_of_something",
    "[MOVEMENT POSITION step_verb] [^pause is]{0,4} [BODY EQUIPMENT WAY] | BODY [^pause is]{0,4} MOVEMENT",
    "## Plank\nThe zorb then lifts both knees, 8.",
)
_BANS_SOMETHING_ELSE = Pattern(
    "heading_that_bans_something_else",
    "avoid [UNKNOWN plain MOVEMENT MANNER LEVEL -name_label -perform -filler]",
    "## Don't zorb off\nPlank\nHold for 10 seconds.",
)
_NOT_A_LESSON = ("question", "harms", "mistake", "past", "lacks_support", "hearsay", "excess", "avoid", "if")
_LIMITS = ("if", "people", "CONDITION", "until", "during", "DAYS", "stage", "open")


class Teaching:
    """Gives each listed name the stance of what stands under and over it."""

    def __init__(
        self,
        nodes: Sequence[Node],
        mentions: Mapping[Node, list[Mention]],
        doses: Mapping[Node, list[Dose]],
        owners: Owners,
    ) -> None:
        self._mentions, self._doses, self._owners = mentions, doses, owners
        self.taught: set[Node] = set()
        self.shown: set[Node] = set()
        """Those of the taught that have steps or a dose of their own."""
        self._bans: dict[Node, bool] = {}
        """For each owner with a ban under it, whether that is only for some people or for a time."""
        self._doubted: set[Node] = set()
        self._lessons: dict[Node, set[str]] = {}
        has_general_dose = False
        for node in nodes:
            owner = owners.of[node]
            is_dosed = node in doses and any(dose.field and _is_meant(dose) for dose in doses[node])
            has_general_dose |= is_dosed and (
                node in owners.general or not any(map(owners.is_firm, (owner, *node.ancestors())))
            )
            self._note_objections(node, owner)
            if is_dosed or self._teaches(node, owner) or self._completes_a_lesson(node, owner, node in doses):
                self._teach(owner)
        for question, answer in pairwise(
            node for node in nodes if not node.is_inline or node.words.has("question")
        ):
            if question.words.has("question") and _OPENS_WITH_A_NO.match(answer.words):
                self._doubted.add(question)
        self.taught.update(node for node, owner in owners.same_as.items() if owner in self.taught)
        for node, own in mentions.items():
            owner = owners.same_as.get(node, node)
            for mention in own:
                if mention.stance in (LISTED, ASKED) or (node.is_label and mention.stance == RECOMMENDED):
                    self._decide(mention, self._bans.get(owner), owner in self._doubted, has_general_dose)
                self._confirm(mention)
        self._advise_examples()

    def _confirm(self, mention: Mention) -> None:
        """A sentence's name is taught by the steps or the dose that follow it."""
        node = mention.node
        is_shown = node in self.shown and node not in self._doubted and node not in self._bans
        if mention.stance == UNCLEAR and is_shown and not node.is_label and is_put_forward(mention):
            mention.stance = RECOMMENDED

    def _advise_examples(self) -> None:
        """ "Aerobic exercise, such as swimming" advises swimming, where that kind of exercise is advised."""
        everywhere = [one for own in self._mentions.values() for one in own]
        advised = {one.name for one in everywhere if one.stance == RECOMMENDED}
        for kind in (one for one in everywhere if one.name in advised and one.node.words.has("such_as")):
            node = kind.node
            listed = _EXAMPLES.match(node.words, kind.end)
            if (
                not listed
                or doubt_about(node, kind.start, listed.end(), strict=False)
                or node.roles & CHANGING
            ):
                continue
            for one in self._mentions[node]:
                if one.stance == UNCLEAR and listed.start() <= one.start < listed.end():
                    one.stance = RECOMMENDED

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

    def _note_objections(self, node: Node, owner: Node) -> None:
        words, parent = node.words, node.parent
        asks_if_allowed = (
            parent is not None and parent is not owner and parent.words.has("allow", "recommend")
        )
        if node is not owner and not node.is_label and (parent is owner or asks_if_allowed):
            if owner not in self.taught and (ban := _BARE_BAN.match(words)):
                self._bans[owner] = bool(ban["limited"]) or "setting" in node.roles
            elif node not in self._mentions and _finds_fault(node):
                self._doubted.add(owner)
        if (
            "withdrawn" in words.tags
            or (asks_if_allowed and _BARE_NO.match(words))
            or _is_a_banning_cell(node)
        ):
            self._doubted.add(owner)

    def _teaches(self, node: Node, owner: Node) -> bool:
        if node.is_label or owner in self.taught or node.roles & DOUBTING or node.words.has("question"):
            return False
        starts = (start for start, _ in node.clauses[node is owner :])
        if any(STEP.match(node.words, start) for start in starts):
            return True
        return node is not owner and bool(
            _BARE_YES.match(node.words) or _PURPOSE.match(node.words) or "purpose" in node.roles
        )

    def _completes_a_lesson(self, node: Node, owner: Node, has_amounts: bool) -> bool:
        """A movement and an amount under a name teach it, even where neither is read completely."""
        if node.is_label or not owner.is_label or node.roles & DOUBTING or node.words.has(*_NOT_A_LESSON):
            return False
        parts = self._lessons.setdefault(owner, set())
        parts.update(["movement"] * bool(_A_MOVEMENT.search(node.words)), ["amount"] * has_amounts)
        return len(parts) > 1

    def _teach(self, owner: Node) -> None:
        self.taught.add(owner)
        self.shown.add(owner)
        while owner.parent and not self._owners.is_firm(owner):
            self.taught.add(owner := self._owners.of[owner.parent])

    def _decide(
        self, mention: Mention, is_limited: bool | None, is_doubted: bool, has_general_dose: bool
    ) -> None:
        node = mention.node
        if "avoid" in node.roles and self._is_dosed_under_a_stray_ban(node):
            mention.stance = UNCLEAR
        elif "avoid" in node.roles or (is_limited is False and node not in self.taught):
            _ban(mention)
        elif is_doubted or is_limited is False or node.roles & (DOUBTING | CHANGING):
            mention.stance = UNCLEAR
        elif node in self.taught or mention.stance == RECOMMENDED:
            mention.stance = RECOMMENDED
        elif mention.stance == LISTED:
            is_advised = self._is_bare(mention) and (has_general_dose or _is_offered(node))
            mention.stance = RECOMMENDED if is_advised else UNCLEAR

    def _is_dosed_under_a_stray_ban(self, node: Node) -> bool:
        """With no markup, "Avoid:" may have ended before a name that has a dose of its own.

        A heading such as "Don't rush off" bans something else than what stands under it.
        """
        bans = (label for label in node.ancestors() if "avoid" in label.own_roles)
        is_marked = any(ban.is_marked and not _BANS_SOMETHING_ELSE.search(ban.words) for ban in bans)
        under = (one for one in self._doses if node in one.ancestors())
        return not is_marked and any(dose.field for one in under for dose in self._doses[one])

    def _is_bare(self, mention: Mention) -> bool:
        """Whether it is a name under a label, with nothing beside it that could speak against it."""
        node = mention.node
        if not node.parent or mention.pattern == "name_that_opens_its_steps":
            return False
        return not (node.words.has("not", "avoid", "no_answer") or self._has_unread_value(node))

    def _has_unread_value(self, node: Node) -> bool:
        labels = _labels_over(node)
        return node.is_inline and (
            node.is_taken_back
            or not labels
            or not labels[0].words.has("recommend")
            or any(one.words.has("not", "avoid", "harms", "if", "only") for one in self._owners.owned(node))
        )


def _labels_over(node: Node) -> list[Node]:
    return [label for label in node.ancestors() if label.words.tokens]


def _ban(mention: Mention) -> None:
    node = mention.node
    label = next((label for label in _labels_over(node) if "avoid" in label.own_roles), None)
    is_read = label is None or not label.words.has("not", "question", "except")
    # "Don't rush into crunches" forbids what it names, and not what stands under it.
    is_read &= not (
        label and label.words.has("ACTION") and not label.words.has("such_as", "lead_in", "name_label")
    )
    mention.stance = ADVISED_AGAINST if is_read and mention.stance == LISTED else UNCLEAR
    mention.conditional = "setting" in node.roles or node.words.has(*_LIMITS)
    mention.conditional |= label is not None and label.words.has(*_LIMITS)


def _is_offered(node: Node) -> bool:
    labels = _labels_over(node)
    known = [label for label in labels[:3] if label.words.tags.isdisjoint(UNREAD)]
    return labels[:1] == known[:1] and any(_OFFERS.match(label.words) for label in known)


def _finds_fault(node: Node) -> bool:
    words = node.words
    return bool(_FINDS_FAULT.search(words)) and not words.has("if", "if_after", "stop", "avoid", "not")


def _is_meant(dose: Dose) -> bool:
    """Whether a dose shows that its exercise is to be done, even if the dose itself is not wholly read."""
    if dose.doubt != "unread words":
        return dose.doubt in ("", "condition", SESSIONS_OR_REPETITIONS)
    words, end = dose.node.words, dose.node.clause_at(dose.at)[1]
    return end < len(words.tokens) and not _UNKNOWN_AFTER_A_DOSE.search(words, dose.at, end)


def _is_a_banning_cell(node: Node) -> bool:
    is_a_cell = node.parent is not None and node.parent.is_key and not node.is_label
    return is_a_cell and node.words.has("avoid") and bool(_BARE_BAN.match(node.words))
