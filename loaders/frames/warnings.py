"""Warnings: a response, such as "stop" or "not for", and the triggers that call for it."""

from collections.abc import Iterator

from msgspec import Struct, field

from groundgraph.loaders.frames.responses import (
    are_at_odds,
    care_of,
    caution_of,
    plainest_pattern,
    responses_in,
)
from groundgraph.loaders.frames.triggers import Trigger, is_content, read_triggers
from groundgraph.loaders.frames.warning_patterns import (
    AN_ORDER,
    BAN_FOR_SOME,
    CLAUSE,
    MAY_WARN,
    OBJECT,
    ON_A_TRIGGER,
    ORDER_FOR_SOME,
    REASON,
    SEGMENT,
    TRIGGER_FIRST,
)
from groundgraph.loaders.outline.labels import WARNING
from groundgraph.loaders.outline.node import Node
from groundgraph.loaders.text.tokens import Token, Words

STOP, CONTRAINDICATION = "stop_condition", "contraindication"
_FINDING = ("SYMPTOM", "CONDITION")
_CAUTIONS = ("stop", "avoid", "seek_help", "emergency", "ease_off")
_CALLS_FOR_A_LIST = ("stop", "stop_signs", "emergency", "ease_off", "if", "if_after", "lead_in", "purpose")
_MAY_BEAR = frozenset(
    {"SYMPTOM", "CONDITION", "if", "if_after", "people", "seek_help", "emergency", "stop", "stop_signs"}
    | {"start", "contraindication", "only", "wait", "until", "during", "beforehand_only", "avoid", "not"}
)


class Warning(Struct, eq=False):
    node: Node
    pattern: str
    kind: str
    caution: int | None
    """From `CARRY_ON` to `HALT`, as `responses.py` has them. None if the response could not be read."""
    care: int
    triggers: list[Trigger]
    doubt: str = ""
    objects: frozenset[str] = frozenset()
    """What is to be stopped or avoided, where the sentence says: the squats of "avoid squats if"."""
    aftercare: frozenset[str] = frozenset()
    """What else to do: the sitting of "if dizzy, stop and sit down"."""
    is_remark: bool = False
    """It counts only in an exercise's own text."""


class _Group(Struct):
    """The clauses that share one response."""

    responses: set[str] = field(default_factory=set)
    tokens: list[Token] = field(default_factory=list)
    objects: list[Token] = field(default_factory=list)
    aftercare: list[Token] = field(default_factory=list)


def read_warnings(node: Node, claimed: str = "") -> list[Warning]:
    """`claimed` is the field that a claim gave this text in, where a bare trigger is a warning."""
    words, lead = node.words, _lead_of(node)
    if not (claimed or _could_warn(node, lead)):
        return []
    if lead and not _lists_triggers(lead, words):
        lead = None
    inherited = set(responses_in(lead.words).values()) if lead else set()
    inherited = {STOP: {"stop"}, CONTRAINDICATION: {"exclude"}}.get(claimed, inherited)
    warnings, responses, skipped = [], None, set[int]()
    for segment in _segments(words, is_claimed=bool(claimed)):
        own = words.slice(*segment)
        is_read = bool(claimed or lead or ON_A_TRIGGER.search(own))
        if not is_read and not MAY_WARN.search(own):
            continue
        if responses is None:
            responses = responses_in(words)
            reasons = () if claimed else REASON.finditer(words)
            skipped = {at for found in reasons for at in range(*found.span())} - responses.keys()
        for group in _groups(words, segment, responses if is_read else {}, skipped):
            warnings.append(_warning(node, group, inherited, claimed))
    return [warning for warning in warnings if warning.triggers or claimed]


def _segments(words: Words, *, is_claimed: bool) -> list[tuple[int, int]]:
    """The "carry on" of a claimed "pain is expected; carry on" responds to the trigger before it."""
    segments: list[tuple[int, int]] = []
    for found in SEGMENT.finditer(words):
        own = words.slice(*found.span())
        only_responds = own.has("carry_on", "anyway") and not own.has(*_FINDING, "if", "otherwise")
        if is_claimed and segments and only_responds and not words.slice(*segments[-1]).has(*_CAUTIONS):
            segments[-1] = segments[-1][0], found.end()
        else:
            segments.append(found.span())
    return segments


def _lead_of(node: Node) -> Node | None:
    """The label, such as "Stop if you feel", that gives this node its response."""
    if node.roles.isdisjoint(WARNING):
        return None
    return next((one for one in node.ancestors() if one.own_roles & WARNING), None)


def _could_warn(node: Node, lead: Node | None) -> bool:
    words = node.words
    if not lead and words.tags.isdisjoint(_MAY_BEAR):
        return False
    return bool(node.parent and words.has(*_FINDING)) if node.is_label else not words.has("question")


def _lists_triggers(lead: Node, item: Words) -> bool:
    """Under "Avoid" may stand exercises and faults of form, as well as who should not do it."""
    label = lead.words
    if "warning" in lead.own_roles:
        is_a_phone_line = item.has("AMOUNT") and not label.has(*_CALLS_FOR_A_LIST)
        return item.has(*_FINDING) or (lead.parent is not None and not is_a_phone_line)
    if item.has("ACTION") and not item.has("CONDITION", "addresses_reader"):
        return False
    return item.has("CONDITION") or label.has("contraindication", "people", "if", "if_after")


def _groups(
    words: Words, segment: tuple[int, int], responses: dict[int, str], skipped: set[int]
) -> Iterator[_Group]:
    group, pending = _Group(), list[Token]()
    for clause in CLAUSE.finditer(words):
        start, end = max(clause.start(), segment[0]), min(clause.end() + 1, segment[1])
        objects = _objects(words, start, end, responses)
        places = (at for at in range(start, end) if at not in responses and at not in skipped)
        pending += [words.tokens[at] for at in places if at not in objects]
        if found := {responses[at] for at in range(start, end) if at in responses}:
            if group.responses and _has_finding(group.tokens) and _has_finding(pending):
                yield group
                group = _Group()
            group.responses |= found
            group.tokens += pending
            group.objects += [words.tokens[at] for at in objects if at not in responses]
            pending = []
    if group.responses and _has_finding(pending) and ORDER_FOR_SOME.search(Words.of(pending, words.alphabet)):
        yield from (group, _Group(tokens=pending))
        return
    tags = frozenset[str]().union(*(token.tags for token in pending))
    is_aftercare = (
        _has_finding(group.tokens)
        and TRIGGER_FIRST.match(words, segment[0])
        and tags.isdisjoint((*_FINDING, "if", "if_after", "until"))
    )
    is_an_alternative = group.responses and "instead" in tags and not _has_finding(pending)
    (group.aftercare if is_aftercare or is_an_alternative else group.tokens).extend(pending)
    yield group


def _objects(words: Words, start: int, end: int, responses: dict[int, str]) -> range:
    """The words between a response and the end of its clause or its condition, if they hold no trigger."""
    first = next((at for at in range(start, end) if at in responses), end)
    if first + 1 < end and BAN_FOR_SOME.match(words, max(0, first - 1), end):
        return range(first + 1, end)
    found = OBJECT.match(words, first + 1, end) if first < end and words.has(*_FINDING) else None
    return range(*found.span()) if found else range(0)


def _has_finding(tokens: list[Token]) -> bool:
    return any(not token.tags.isdisjoint(_FINDING) for token in tokens)


def _meant(node: Node, found: set[str], inherited: set[str], claimed: str) -> set[str]:
    """The responses that count, of a group's own and those of its label or its field."""
    responses = found - {"allow"} or found
    if not responses or (inherited and not claimed and responses <= {"allow", "carry_on", "ease"}):
        responses = inherited
    is_an_order = claimed and not found and AN_ORDER.search(node.words)
    return set() if is_an_order or (claimed == STOP and responses == {"allow"}) else responses


def _doubt(node: Node, responses: set[str]) -> str:
    if not responses or are_at_odds(responses):
        return "unread response"
    return "not advice" if "mistake" in node.roles or node.words.has("mistake", "hearsay", "question") else ""


def _warning(node: Node, group: _Group, inherited: set[str], claimed: str) -> Warning:
    responses = _meant(node, group.responses, inherited, claimed)
    care = care_of(responses)
    excludes = responses & {"exclude", "care", "allow"} or (care and node.words.has("beforehand", "people"))
    return Warning(
        node,
        plainest_pattern(responses) or MAY_WARN.name,
        claimed or (CONTRAINDICATION if excludes and "stop" not in responses else STOP),
        caution_of(responses),
        care,
        read_triggers(group.tokens, node.words.alphabet),
        _doubt(node, responses),
        objects=frozenset(token.term for token in group.objects if is_content(token)),
        aftercare=frozenset(token.term for token in group.aftercare if is_content(token)),
    )
