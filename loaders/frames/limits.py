"""The words beside an amount: whether it is a limit, a step of a change, and what it is counted by."""

from itertools import pairwise

from groundgraph.loaders.text.patterns import Pattern, PatternTable
from groundgraph.loaders.text.tokens import Token, Words

_NEAR = "[filler about colon perform is]{0,3} $"
_UNTIL_HERE = "[^AMOUNT]* $"
_BEFORE = (
    (
        "at_most",
        Pattern(
            "no_more_than", f"{{a: [not avoid]}} [^AMOUNT]* {{b: more_than}} {_UNTIL_HERE}", "never over 9 kg"
        ),
    ),
    (
        "at_least",
        Pattern(
            "no_less_than", f"{{a: [not avoid]}} [^AMOUNT]* {{b: less_than}} {_NEAR}", "never under 9 kg"
        ),
    ),
    (
        "at_most",
        Pattern("at_most", f"{{a: at_most}} {_UNTIL_HERE} | {{b: less_than}} {_NEAR}", "at most 3 sets"),
    ),
    (
        "at_least",
        Pattern(
            "at_least",
            f"{{a: at_least}} {_UNTIL_HERE} | {{b: [more_than -in_the_course_of]}} {_NEAR}",
            "at least 3 sets",
        ),
    ),
    ("up_to", Pattern("up_to", f"{{a: up_to}} {_NEAR}", "Hold for up to 2 minutes.")),
    ("about", Pattern("about", "{a: about} [filler hold perform]{0,2} $", "about 30 seconds")),
    ("forbidden", Pattern("never_this_often", "{a: avoid} [perform filler this_exercise]* $", "不要每天练")),
)
_AFTER = (
    ("at_most", Pattern("or_less", "{a: [at_most_after within]} (?! filler? AMOUNT)", "10 minutes or less")),
    ("at_least", Pattern("or_more", "{a: [at_least_after -and]} (?! filler? AMOUNT)", "30 minutes or more")),
    ("about", Pattern("or_so", "{a: about_after} (?! each)", "20 reps or so")),
)
CHANGE = "[increase decrease progress regress instead -MOVEMENT -WAY -not -recommend -later_stage]"
_A_BENEFIT = "AIM [BODY OUTCOME plain]{0,2} [OUTCOME -is_intensity -is_load -is_speed -is_range] pause"
_ROLES = (
    (
        "when",
        Pattern(
            "amount_in_a_precondition",
            "[if readiness] [^AMOUNT increase progress decrease instead]* $",
            "Once you can do 12 reps, add load.",
        ),
    ),
    (
        "by",
        Pattern(
            "step_of_a_change",
            "[increase decrease -MOVEMENT -WAY -target -LEVEL -comparative] [^target AMOUNT purpose]* $"
            "| [increase decrease -MOVEMENT -WAY -target] [filler about]* $",
            "Add 5 seconds each week.",
        ),
    ),
    (
        "to",
        Pattern(
            "target_of_a_change",
            f"(?! {_A_BENEFIT}) {CHANGE} [^semicolon start]{{0,14}} $",
            "Build up to 20 reps.",
        ),
    ),
)
_BOUNDS_BEFORE, _BOUNDS_AFTER, _ROLES_BEFORE = map(PatternTable, (_BEFORE, _AFTER, _ROLES))
_MORE = Pattern("amount_more", "AMOUNT [more_after increments]", "Hold 10 seconds longer.")
_A_START = Pattern("amount_to_start_from", "from AMOUNT start", "散步可逐步增加，从10分钟开始")
_BASES = {
    "per_side": "side",
    "each": "side",
    "total": "total",
    "each_time": "each",
    "hold": "hold",
    "per_day": "day",
    "per_week": "week",
    "per_session": "session",
    "between_sets": "between sets",
    "between_repetitions": "between repetitions",
    "between_exercises": "between exercises",
}
_BASIS_CUES = frozenset(_BASES)


def bound_of(words: Words, start: int, at: int, after: int, end: int) -> tuple[str, list[int]]:
    """The bound on the amount at `at`, whose pattern ends at `after`, and the places of the words for it."""
    amount = words.tokens[at].amount
    if amount and amount.or_more:
        return "at_least", []
    for bound, pattern in _BOUNDS_BEFORE.fitting(words):
        if (found := pattern.search(words, start, at)) and not (amount and bound == "forbidden"):
            return bound, [found.start(name) for name, text in found.groupdict().items() if text]
    for bound, pattern in _BOUNDS_AFTER.fitting(words):
        if found := pattern.match(words, after, end):
            return bound, [found.start("a")]
    return "", []


def role_of(words: Words, start: int, at: int) -> str:
    if _MORE.match(words, at):
        return "by"
    if at and _A_START.match(words, at - 1):
        return ""
    for role, pattern in _ROLES_BEFORE.fitting(words):
        if pattern.search(words, 0 if role == "to" else start, at):
            return role
    return ""


def basis_of(clause: list[Token]) -> frozenset[str]:
    """A period is the basis only where nothing is counted in it: "30 minutes a day"."""
    bases = {_BASES[cue] for token in clause for cue in token.tags & _BASIS_CUES}
    if "day" not in bases and "week" not in bases:
        return frozenset(bases)
    if "each" in bases or sum(token.amount is not None for token in clause) > 1:
        bases -= {"day", "week"}
    if "each" not in bases and any(
        "DAYS" in one.tags and "per_week" in other.tags for one, other in pairwise(clause)
    ):
        bases.add("day")
    return frozenset(bases)
