"""Progressions and regressions: a precondition, a direction, and what changes, in order."""

from msgspec import Struct

from groundgraph.loaders.frames.accounting import doubt_about
from groundgraph.loaders.frames.limits import CHANGE
from groundgraph.loaders.frames.settings import stages_in
from groundgraph.loaders.outline.labels import CHANGING
from groundgraph.loaders.outline.node import Node
from groundgraph.loaders.text.patterns import Pattern
from groundgraph.loaders.text.senses import terms_of
from groundgraph.loaders.text.tokens import Token, Words

HARDER, EASIER = "progression", "regression"
_HINTS = (
    "progress",
    "regress",
    "increase",
    "decrease",
    "instead",
    "variation",
    "gradual",
    "readiness",
    "arrow",
)
_CHANGES = Pattern(
    "change",
    f"{CHANGE} | gradual .* [increase comparative] | [arrow variation readiness]",
    "Squat: 5 reps. Add a dumbbell.",
)
_MAY_CHANGE = Pattern(
    "sentence_that_may_be_a_change",
    f"[{' '.join(_HINTS)} comparative -MOVEMENT -WAY -LEVEL -not]"
    " | ^ (?! .* [stop seek_help avoid]) .* [if thereafter if_after question]"
    " | [then later] [recommend perform instead]",
    "Squat: 5 reps. Zorb afterwards, gradually.",
)
_PRECONDITION = Pattern(
    "precondition",
    f"[if as after] ((?! {CHANGE} [^pause]) [^pause semicolon then if_after])* | readiness"
    "| (^ | (?<= [pause semicolon])) [^pause semicolon]+? [if_after thereafter]",
    "Squat: 5 reps. Once it is painless, add a dumbbell.",
)
_PART = Pattern("part_of_a_sentence", "[^semicolon]+", "Squat: 5 reps; once it is easy, add a dumbbell.")
_UPON = Pattern(
    "something_upon_a_condition",
    "(?! .* [stop seek_help emergency avoid contraindication]) .* [if thereafter if_after]",
    "Squat: 5 reps. Once you are steady, close your eyes.",
)
_LEAD = Pattern(
    "clauses_before_a_change",
    f"((?! {CHANGE}) [^if readiness as])+ [pause then and] (?= .* ({CHANGE} | [if readiness]))",
    "深蹲每组10次。连续三天无不适，每组增加2次",
)
_ONLY_A_DOSE = Pattern(
    "clause_that_is_only_a_dose",
    "[AMOUNT per_side each_time hold perform filler -DAYS]+ pause",
    "深蹲\n每组10次，做不到就扶椅子",
)
_SETS_A_BAR = Pattern(
    "words_that_set_a_bar", "[not SYMPTOM DAYS only]", "深蹲10次。一周不痛，如果轻松，可增加2次"
)
_A_STAGE = Pattern(
    "stage_of_a_change",
    "(?<! [increase decrease]) stage NUMBER | (?= DAYS) ORDINAL",
    "Squat: 5 reps. Add a dumbbell in week 6.",
)
_FREE_OF = Pattern("free_of_a_symptom", ". free", "Squat: 5 reps. Once it is cramp free, add a dumbbell.")
_ORDERED = frozenset({"POSITION", "EQUIPMENT", "AMOUNT", "SIDE", "MANNER", "LEVEL", "WAY"})
# Without one of these, a change is another change.
_ESSENTIAL = frozenset(
    {"AMOUNT", "per_day", "per_week", "gradual", "at_most", "only", "not", "avoid"}
    | {"SYMPTOM", "CONDITION", "until"}
)
_ABSENT = {"finding:pain": "intensity:pain_free"}
_OF_A_TIME = frozenset({"hold", "comparative"})
"""Beside a time, "hold" and "longer" say nothing more."""
_FRAMING = frozenset(
    {
        "name_label",
        "this_exercise",
        "perform",
        "allow",
        "recommend",
        "then",
        "sequence",
        "instead",
        "start",
        "from",
        "feels",
        "later",
        "with",
    }
    | {"time_point_after", "time_point_before", "during", "is", "helps", "is_duration", "dose_noun"}
)


class Change(Struct, eq=False):
    node: Node
    direction: str
    """`progression` or `regression`; empty where the text does not say."""
    terms: frozenset[str]
    conditions: frozenset[str]
    essentials: frozenset[str]
    order: str
    """The terms whose order matters, as in "from sitting to standing"."""
    tokens: list[Token]
    doubt: str = ""


def read_changes(node: Node) -> list[Change]:
    """One for each part of the sentence that changes the exercise, or makes something conditional."""
    words = node.words
    if node.roles & CHANGING:
        return [read_change(node)]
    if node.is_label or not words.has(*_HINTS, "if", "thereafter", "if_after"):
        return []
    parts = (found.span() for found in _PART.finditer(words))
    return [
        read_change(node, "", part)
        for part in parts
        if _CHANGES.search(words, *part) or _UPON.match(words, *part)
    ]


def read_change(node: Node, claimed: str = "", part: tuple[int, int] | None = None) -> Change:
    start, end = part or (0, len(node.words.tokens))
    words = node.words.slice(start, end)
    inside = {at for found in _PRECONDITION.finditer(words) for at in range(*found.span())}
    first = 0
    if not claimed and words.has("regress") and (dose := _ONLY_A_DOSE.match(words)):
        first = dose.end()
    elif lead := _LEAD.match(words):
        # Before a change, a clause is its precondition, unless one is spelt out or it is the starting dose.
        if (
            inside
            and not claimed
            and min(inside) >= lead.end()
            and not _SETS_A_BAR.search(words, 0, lead.end())
        ):
            first = lead.end()
        elif not words.slice(0, lead.end()).has("start", "from", "gradual"):
            inside.update(range(lead.end()))
    staged = {at for found in _A_STAGE.finditer(words) for at in range(*found.span())}
    condition = [token for at, token in enumerate(words.tokens) if at in inside | staged]
    # "If the squat is too hard" sets no bar of its own.
    condition = [token for token in condition if not ("ACTION" in token.tags and words.has("regress"))]
    body = [token for at, token in enumerate(words.tokens) if at not in inside | staged and at >= first]
    negations = [start + at for at in inside if words.tokens[at].term == "cue:not"]
    return Change(
        node,
        claimed or _direction(node, words, body),
        _terms(body),
        conditions_in(Words.of(condition, words.alphabet)),
        _terms([token for token in body if not token.tags.isdisjoint(_ESSENTIAL)])
        - {"cue:only", "cue:increase"},
        " ".join(token.term for token in body if token.term and not token.tags.isdisjoint(_ORDERED)),
        words.tokens,
        "" if claimed else doubt_about(node, start + first, end, negations, strict=False),
    )


def conditions_in(words: Words) -> frozenset[str]:
    """One spelling for each: "pain-free" is "no pain", "a week" is 7 days, and "week 6" is a stage."""
    stages, tokens, terms = list(_A_STAGE.finditer(words)), [], set[str]()
    for found in stages:
        terms |= stages_in(words.slice(*found.span()))[0]
    staged = {at for found in stages for at in range(*found.span())}
    for at, token in enumerate(words.tokens):
        if token.term.startswith("finding:") and token.tags & {"SYMPTOM", "QUALIFIER"}:
            is_absent = "cue:not" in (one.term for one in words.tokens[:at]) or _FREE_OF.match(words, at)
            terms.add(_ABSENT.get(token.term, f"not:{token.term}") if is_absent else token.term)
        elif token.term in ("cue:per_week", "word:week"):
            terms.add("amount:7-7:days")
        elif at not in staged and "free" not in token.tags:
            tokens.append(token)
    spans = {term.removeprefix("not:") if "amount:" in term else term for term in _terms(tokens)}
    negates = any(term.startswith("not:") or term in _ABSENT.values() for term in terms | spans)
    return frozenset(terms | spans) - {"cue:if", "cue:increase", "cue:only", "cue:not" * negates}


def _direction(node: Node, words: Words, body: list[Token]) -> str:
    tags = frozenset[str]().union(*(token.tags for token in body))
    harder = (
        "harder" in node.roles or "progress" in tags or (words.has("readiness") and not words.has("regress"))
    )
    easier = "easier" in node.roles or words.has("regress")
    if harder == easier:
        harder, easier = "increase" in tags and not easier, "decrease" in tags and not harder
    return "" if harder == easier else HARDER if harder else EASIER


def _terms(tokens: list[Token]) -> frozenset[str]:
    """The words for the change itself are its direction, and no part of what changes."""
    is_timed = any("TIME" in token.tags for token in tokens)
    content = (one for one in tokens if _is_content(one) and not (is_timed and one.tags & _OF_A_TIME))
    terms = set(terms_of(content))
    for direction in ("increase", "decrease"):
        if any(direction in token.tags and "progress" not in token.tags for token in tokens):
            terms.add(f"cue:{direction}")
    return frozenset(terms)


def _is_content(token: Token) -> bool:
    if token.term.startswith("cue:") or not token.tags.isdisjoint(
        ("ACTION", "BODY", "EQUIPMENT", "comparative")
    ):
        return True
    if "light_verb" in token.tags and not token.amount:
        return False
    if "step_verb" in token.tags and not (token.entry.part or token.entry.goal):
        return False
    return (
        token.tags.isdisjoint(_FRAMING) or not token.tags.isdisjoint(("SYMPTOM", "CONDITION"))
    ) and token.tags.isdisjoint(
        ("progress", "regress", "increase", "decrease", "target", "if_after", "thereafter")
    )


def hints_at_a_change(node: Node) -> bool:
    """Whether it could be a progression or a regression that no pattern reads."""
    return "setting" in node.own_roles or bool(_MAY_CHANGE.search(node.words))
