"""Goals: a direction and a target, as in "strengthen the hips and ease back pain"."""

from msgspec import Struct

from groundgraph.loaders.frames.accounting import doubt_about
from groundgraph.loaders.outline.node import Node
from groundgraph.loaders.text.patterns import Pattern
from groundgraph.loaders.text.senses import terms_of
from groundgraph.loaders.text.tokens import Token

_GAP = "and pause semicolon colon open close but purpose by_means"
_AIM = Pattern(
    "aim",
    f"(?= [^{_GAP}]) [AIM filler allow helps gradual]* [^{_GAP} AIM]* (AIM (?= [{_GAP}] | $))?",
    "Plank: hold 10 seconds. It improves balance and reduces pain.",
)
_ABOUT_A_GOAL = Pattern(
    "goal_as_a_subject",
    "[AIM OUTCOME] [^pause semicolon purpose and relative]* [is -allow -AIM -helps]",
    "Improving balance is hard.",
)
_WITHOUT = Pattern(
    "rider_of_a_goal",
    "[^not avoid]* [BODY OUTCOME SYMPTOM] {no: [not -avoid]} [MOVEMENT SYMPTOM AIM harms step_verb -is]",
    "Squat: 5 reps. Strengthens the quads without bending the knee.",
)
_OF_SOMETHING_ELSE = Pattern(
    "goal_of_another_treatment",
    "^ [^AIM]* ([other_activity -OUTCOME] | goal of CONDITION is)",
    "Squat: 10 reps. Ice relieves pain.",
)
_FOR_A_CONDITION = Pattern(
    "exercise_for_a_condition",
    "name_label purpose BODY* [CONDITION SYMPTOM]",
    "Exercises for sciatica\nSquat: 5 reps",
)
_UNKNOWN_HEDGE = Pattern(
    "unknown_word_before_a_goal",
    "UNKNOWN [filler -is]* $",
    "Plank: 10 seconds. It zorbly improves balance.",
)
_ONLY_A_COMPLAINT = Pattern(
    "complaint_without_an_aim",
    "(?! .* [AIM goal helps purpose]) .* [SYMPTOM CONDITION]",
    "深蹲：每组10次。吞咽呛咳属于另一类问题。",
)
_OF_EXERCISE = Pattern(
    "goal_of_exercise",
    "[filler purpose allow helps gradual]* [AIM OUTCOME goal] | .* [name_label all_exercises this_exercise]"
    "| [^other_activity UNKNOWN EQUIPMENT CONDITION]* [goal helps whole_routine -filler -allow -is]",
    "These exercises ease pain.\n# Plank\nLie down.",
)
_DIRECTIONS = {
    "goal:increase": "more",
    "goal:improve": "better",
    "goal:train": "more",
    "goal:reduce": "less",
    "goal:maintain": "keep",
    "goal:prevent": "prevent",
}
_FRAMING = frozenset(
    {
        "goal",
        "allow",
        "name_label",
        "this_exercise",
        "all_exercises",
        "plain_label",
        "helps",
        "gradual",
        "relative",
        "feels",
        "with",
    }
    | {"during", "sequence", "then", "more_after", "time_point_after", "thereafter", "clinician"}
)
_EVENTS = frozenset(
    {"finding:surgery", "finding:pregnancy", "finding:postpartum", "finding:radiotherapy", "finding:stroke"}
)
_FAULTS = frozenset({"avoid", "not", "harms", "excess", "mistake", "no_answer"})
_MOST_AIMS = 60


class Goal(Struct, eq=False):
    node: Node
    span: tuple[int, int]
    direction: str
    """`more`, `less`, `keep`, `prevent`, or empty where only a label says that it is a goal."""
    tokens: list[Token]
    """The target."""
    shared: list[Token]
    """Words of its neighbours in a list that may be meant for it too."""
    doubt: str = ""
    without: tuple[str, ...] = ()
    """The terms of "without bending the knee"."""

    @property
    def at(self) -> int:
        """The place of its target in the node's tokens."""
        return self.node.words.tokens.index(self.tokens[0])

    @property
    def is_of_exercise(self) -> bool:
        """Whether it is plainly exercise that is said to achieve this, and not surgery, say."""
        node = self.node
        return node.is_label or "purpose" in node.roles or bool(_OF_EXERCISE.match(node.words))

    @property
    def circumstances(self) -> list[str]:
        """Conditions named beside another target, as the operation that a stiffness follows is."""
        heads = [token for token in self.tokens if _is_head(token) and "UNKNOWN" not in token.tags]
        return [one.term for one in heads if len(heads) > 1 and "CONDITION" in one.tags and _is_an_event(one)]

    @property
    def terms(self) -> frozenset[str]:
        return frozenset([*map(goal_term, self.tokens), *self.without])


def goal_term(token: Token) -> str:
    is_outcome = "OUTCOME" in token.tags and token.tags.isdisjoint(("SYMPTOM", "CONDITION", "BODY"))
    return token.entry.goal if is_outcome else token.term


def read_goals(node: Node, *, claimed: bool = False) -> list[Goal]:
    words = node.words
    is_listed = claimed or "purpose" in node.roles
    if not is_listed and not words.has("AIM", "OUTCOME", "goal"):
        return []
    goals: list[Goal] = []
    direction, opened = "", -1
    for found in _AIM.finditer(words):
        rider = _WITHOUT.match(words, *found.span())
        last = rider.start("no") if rider else found.end()
        tokens, without = words.tokens[found.start() : last], terms_of(words.tokens[last : found.end()])
        aims = [token.entry.goal for token in tokens if "AIM" in token.tags]
        target = [one for one in tokens if one.term and "AIM" not in one.tags and not _is_framing(one)]
        aims = [aim for aim in aims if aim != "goal:improve"] or aims
        opens = aims or (target and "OUTCOME" in target[0].tags)
        if opens:
            direction, opened = _DIRECTIONS.get(aims[-1], "more") if aims else direction, found.start()
        if (
            tokens
            and (aims or target)
            and (is_listed or opened >= 0 or any("OUTCOME" in one.tags for one in target))
        ):
            start, end = node.clause_at(found.start())
            span = node.span_of(min(start, opened if opened >= 0 else start), max(end, found.end()))
            goals.append(
                Goal(
                    node,
                    span,
                    direction,
                    target,
                    [],
                    "" if claimed else _doubt(node, opened, last),
                    tuple(without),
                )
            )
    goals = goals[:_MOST_AIMS]
    _share(goals)
    for goal in goals:
        kinds = [token.tags for token in goal.tokens if _is_head(token) and "UNKNOWN" not in token.tags]
        head = (
            kinds[
                0 if not kinds or (goal.tokens[0].entry.key and goal.tokens[0].entry.key[0].isascii()) else -1
            ]
            if kinds
            else frozenset()
        )
        has_finding = not head.isdisjoint(("SYMPTOM", "CONDITION"))
        if goal.direction == "more" and has_finding and _FOR_A_CONDITION.search(node.words):
            goal.direction = ""
        elif goal.direction == "better":
            goal.direction = "less" if has_finding else "more"
        elif not goal.direction and not has_finding and any("OUTCOME" in token.tags for token in goal.tokens):
            goal.direction = "more"
    return [goal for goal in goals if goal.tokens]


def _is_framing(token: Token) -> bool:
    return not token.tags.isdisjoint(_FRAMING) and token.tags.isdisjoint(("OUTCOME", "BODY", "CONDITION"))


def _doubt(node: Node, opened: int, end: int) -> str:
    start = node.clause_at(max(0, opened))[0]
    if "purpose" not in node.roles and not node.is_label and _ONLY_A_COMPLAINT.match(node.words):
        return "unread words"
    if not node.is_label and _OF_SOMETHING_ELSE.match(node.words, 0, end):
        return "another activity"
    if _ABOUT_A_GOAL.search(node.words, max(0, opened), end) or _UNKNOWN_HEDGE.search(
        node.words, start, max(0, opened)
    ):
        return "unread words"
    doubt = doubt_about(node, start, end, strict=False)
    # What follows a goal in its sentence is more often another goal than a verdict on this one.
    return (
        ""
        if doubt == "taken back" and not node.is_taken_back and node.words.tags.isdisjoint(_FAULTS)
        else doubt
    )


def _share(goals: list[Goal]) -> None:
    """In a list, a bare body part takes its neighbour's verb or noun, and a bare verb its target."""
    parts = [
        ([one for one in goal.tokens if _is_place(one)], [one for one in goal.tokens if not _is_place(one)])
        for goal in goals
    ]
    verb: list[Token] = []
    for at, (goal, (places, heads)) in enumerate(zip(goals, parts, strict=True)):
        later = next((one for one in parts[at + 1 :] if one[1]), ([], []))
        if heads:
            before = goal.tokens[: goal.tokens.index(places[0])] if places else []
            verb = [one for one in before[-1:] if "OUTCOME" in one.tags]
        if not goal.tokens:
            goal.tokens = later[0] + later[1]
        elif not heads and (verb or (later[0] and later[0][0].start < later[1][0].start)):
            goal.tokens = places + (verb or later[1])
        elif not places:
            goal.shared = [one for near, _ in parts[max(0, at - 1) : at + 2] for one in near]
        if heads and places:
            goal.shared += [one for _, near in parts[at + 1 : at + 2] for one in near if not _is_head(one)]


def _is_an_event(token: Token) -> bool:
    return token.term in _EVENTS or token.term.endswith(
        ("_replacement", "ectomy", "_repair", "_reconstruction")
    )


def _is_place(token: Token) -> bool:
    return "BODY" in token.tags and token.tags.isdisjoint(("SYMPTOM", "CONDITION"))


def _is_head(token: Token) -> bool:
    return not token.tags.isdisjoint(("OUTCOME", "SYMPTOM", "CONDITION", "UNKNOWN"))
