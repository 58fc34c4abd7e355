"""Warnings: a response, such as "stop" or "not for", and the triggers that call for it."""

from collections.abc import Iterator

from msgspec import Struct, field

from groundgraph.loaders.frames.triggers import Trigger, is_content, read_triggers
from groundgraph.loaders.outline.labels import WARNING
from groundgraph.loaders.outline.node import Node
from groundgraph.loaders.text.patterns import Pattern, PatternTable
from groundgraph.loaders.text.tokens import Token, Words

STOP, CONTRAINDICATION = "stop_condition", "contraindication"
CARRY_ON, EASE_OFF, HALT = 0, 1, 2
DOCTOR, EMERGENCY = 1, 2
_FINDING = ("SYMPTOM", "CONDITION")
_NO = "[not avoid] [filler perform recommend]{0,2}"

# Tried in order; a word goes to the first that takes it.
_RESPONSES = {
    "halt": Pattern("do_not_carry_on", f"{_NO} [LEVEL MANNER]? [carry_on anyway]", "出现麻木不要继续"),
    "waive": Pattern(
        "no_need_to_stop", f"{_NO} [stop seek_help emergency avoid caution beforehand_only]", "头晕也不用停"
    ),
    "emergency": Pattern("call_for_emergency_care", "emergency", "If you faint, call an ambulance."),
    "doctor": Pattern(
        "see_a_doctor",
        "seek_help ([^pause if and]{0,2} clinician+)? | beforehand_only (?= .{0,3} [start only thereafter then allow perform later] | $)",
        "See your doctor if it swells.",
    ),
    "stop": Pattern(
        "stop",
        "(?<! if addresses_reader) [stop stop_signs -hold] | (?<! AMOUNT) stop (?= filler? [if and] | $)"
        " | (?<= [if_after then sudden]) stop",
        "Stop if you feel dizzy.",
    ),
    "exclude": Pattern("exclude", "[avoid avoid_label contraindication]", "孕妇不宜练习"),
    "care": Pattern("take_care", "caution", "心脏病患者慎做"),
    "carry_on": Pattern(
        "carry_on", "[carry_on normal anyway] (?! filler? QUALIFIER)", "Push through the pain."
    ),
    "ease": Pattern("ease_off", "ease_off", "Back off if you feel pain."),
    "allow": Pattern("allow", "(?<! not) [allow all_the_same none]", "高血压患者也可以做"),
}
_RESPONSE_TABLE = PatternTable(_RESPONSES.items())
_PLAINEST = ("emergency", "stop", "exclude")
# Inside a condition these are part of the trigger: "if it does not settle with rest".
_ONLY_OUTSIDE = frozenset({"exclude", "carry_on", "ease", "allow", "halt"})
_INSIDE = Pattern(
    "inside_a_condition",
    "[if -anyway] [^pause semicolon if_after then anyway all_the_same avoid and_so_on]*"
    "| (^ | (?<= pause)) [^pause semicolon if_after]+ (?= if_after) | [SYMPTOM CONDITION] relative [^pause]*",
    "Stop if the pain continues.",
)
_SEGMENT = Pattern("segment", "[^but semicolon]+", "Mild soreness is fine, but stop if you feel dizzy.")
_CLAUSE = Pattern("clause_of_a_warning", "[^pause]+", "头晕时停止，疼痛时减量")
_ON_A_TRIGGER = Pattern(
    "response_on_a_trigger",
    "[stop stop_signs seek_help emergency carry_on normal anyway] .* [SYMPTOM CONDITION if]"
    "| [SYMPTOM CONDITION if if_after] .*"
    " [stop seek_help emergency carry_on normal anyway caution beforehand_only]"
    "| [if if_after people CONDITION] .* [avoid contraindication]"
    " [filler perform name_label this_exercise all_exercises"
    " back_reference recommend ACTION MOVEMENT LEVEL plain carry_on]{0,4} ([pause semicolon and] | $)"
    "| [CONDITION SYMPTOM] [^semicolon]{0,6} [if_after people] .* [avoid contraindication]"
    "| [avoid contraindication caution]"
    " [filler perform name_label this_exercise all_exercises back_reference ACTION]{0,4}"
    "  ([if people] | [during purpose with time_point_before] .{0,3} [CONDITION people])"
    "| [avoid caution] .* if .* [SYMPTOM CONDITION]"
    "| contraindication .* [CONDITION SYMPTOM]"
    "| SYMPTOM .* [if_after then] .* ease_off | if .* SYMPTOM .* ease_off | ease_off .* if .* SYMPTOM"
    "| CONDITION .* (people .* allow | all_the_same) | people .* CONDITION .* allow"
    "| allow [during purpose with] CONDITION",
    "Stop if you feel dizzy.",
)
_MAY_WARN = Pattern(
    "sentence_that_may_warn",
    "[seek_help emergency stop_signs contraindication beforehand_only]"
    "| [if -readiness] [^pause]* [SYMPTOM CONDITION] | [SYMPTOM CONDITION] [^pause]* if_after"
    "| ^ [if -readiness] [^pause]* UNKNOWN [^progress increase comparative instead]* $"
    "| CONDITION [^pause]{0,3} people [^allow recommend AIM]* $"
    " | [stop -hold] .{0,3} [if during] | if .* stop"
    "| CONDITION .* people .* [avoid not] | [if if_after people] .* [avoid not]"
    " [perform this_exercise name_label allow] | avoid [filler perform]* $"
    "| ^ [filler only sequence]* [start wait] [^pause]* [if readiness until]"
    "| [if readiness until thereafter] [^AMOUNT]* (only | start [^AMOUNT]{0,3} $)"
    "| only [^pause]{0,4} [if readiness thereafter time_point_before] | avoid .* until"
    "| SYMPTOM .* [is reason] .* [excess harms mistake]",
    "Squat: 10 reps.\nShould your calf turn hot, ring the ward.",
)
_OBJECT = Pattern(
    "object_of_a_response",
    "[^SYMPTOM CONDITION if people pause during until time_point_before beforehand colon]+ (?= [if pause]"
    " | $)",
    "Avoid squats if you have severe knee pain.",
)
_TRIGGER_FIRST = Pattern(
    "trigger_before_its_response",
    "[^stop avoid seek_help emergency ease_off]* [SYMPTOM CONDITION] [^stop avoid seek_help emergency]*"
    " [stop seek_help emergency] [^SYMPTOM CONDITION if]* $",
    "头晕时停止，喝点水",
)
_BAN_FOR_SOME = Pattern(
    "ban_for_some_people", "[people -filler] avoid [^if]+ $", "深蹲每组10次。哮喘患者避免过度换气"
)
_AN_ORDER = Pattern(
    "order_beside_a_trigger",
    "^ [^SYMPTOM CONDITION]* [helps praise recommend goal -filler] .* [SYMPTOM CONDITION]"
    "| ^ [perform start step_verb] [back_reference this_exercise]? [with purpose] | ^ start [^if]* $"
    "| ^ [^if SYMPTOM CONDITION]* [perform recommend start step_verb MOVEMENT ACTION]"
    " [^SYMPTOM CONDITION]* if"
    "| [SYMPTOM CONDITION] .* [if_after people pause then colon] [^SYMPTOM CONDITION]*"
    " [perform recommend start helps praise allow] [^SYMPTOM CONDITION]* $",
    "头晕时多做几组",
)
_REASON = Pattern("reason_for_a_warning", "reason [^pause]*", "出现麻木要停止，以免损伤神经")
_MAY_BEAR = frozenset(
    {
        "SYMPTOM",
        "CONDITION",
        "if",
        "if_after",
        "people",
        "seek_help",
        "emergency",
        "stop",
        "stop_signs",
        "start",
    }
    | {"contraindication", "only", "wait", "until", "during", "beforehand_only", "avoid"}
)


class Warning(Struct, eq=False):
    node: Node
    pattern: str
    kind: str
    caution: int | None
    """From `CARRY_ON` to `HALT`. None if the response could not be read."""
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
    words = node.words
    lead = (
        next((one for one in node.ancestors() if one.own_roles & WARNING), None)
        if node.roles & WARNING
        else None
    )
    if not (claimed or lead or not words.tags.isdisjoint(_MAY_BEAR)):
        return []
    if not claimed and (
        (words.has("question") and not node.is_label)
        or (node.is_label and not (words.has(*_FINDING) and node.parent))
    ):
        return []
    if lead and not _lists_triggers(lead, words):
        lead = None
    inherited = set(_responses(lead.words).values()) if lead else set()
    inherited = {STOP: {"stop"}, CONTRAINDICATION: {"exclude"}}.get(claimed, inherited)
    responses = _responses(words)
    skipped = (
        {at for found in _REASON.finditer(words) for at in range(*found.span())} if not claimed else set()
    )
    warnings = []
    for segment in _SEGMENT.finditer(words):
        own = words.slice(*segment.span())
        is_read = bool(claimed or lead or _ON_A_TRIGGER.search(own))
        if not is_read and not _MAY_WARN.search(own):
            continue
        for group in _groups(words, segment.span(), responses if is_read else {}, skipped - responses.keys()):
            warnings.append(_warning(node, group, inherited, claimed))
    return [warning for warning in warnings if warning.triggers or claimed]


def _lists_triggers(lead: Node, item: Words) -> bool:
    """Under "Avoid" may stand exercises and faults of form, as well as who should not do it."""
    label = lead.words
    if "warning" in lead.own_roles:
        return lead.parent is not None or item.has(*_FINDING)
    if item.has("ACTION") and not item.has("CONDITION"):
        return False
    return item.has("CONDITION") or label.has("contraindication", "people", "if", "if_after")


def _responses(words: Words) -> dict[int, str]:
    inside = {at for found in _INSIDE.finditer(words) for at in range(*found.span())}
    responses: dict[int, str] = {}
    for response, pattern in _RESPONSE_TABLE.fitting(words):
        for found in pattern.finditer(words):
            places = range(*found.span())
            is_trigger = response in _ONLY_OUTSIDE and found.start() in inside
            if not is_trigger and responses.keys().isdisjoint(places):
                responses.update(dict.fromkeys(places, response))
    return responses


def _groups(
    words: Words, segment: tuple[int, int], responses: dict[int, str], skipped: set[int]
) -> Iterator[_Group]:
    group, pending = _Group(), list[Token]()
    for clause in _CLAUSE.finditer(words):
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
    tags = frozenset[str]().union(*(token.tags for token in pending))
    is_aftercare = (
        _has_finding(group.tokens)
        and _TRIGGER_FIRST.match(words, segment[0])
        and tags.isdisjoint((*_FINDING, "if", "if_after", "until"))
    )
    (
        group.aftercare
        if is_aftercare or (group.responses and "instead" in tags and not _has_finding(pending))
        else group.tokens
    ).extend(pending)
    yield group


def _objects(words: Words, start: int, end: int, responses: dict[int, str]) -> range:
    """The words between a response and the end of its clause or its condition, if they hold no trigger."""
    first = next((at for at in range(start, end) if at in responses), end)
    if first + 1 < end and _BAN_FOR_SOME.match(words, max(0, first - 1), end):
        return range(first + 1, end)
    found = _OBJECT.match(words, first + 1, end) if first < end and words.has(*_FINDING) else None
    return range(*found.span()) if found else range(0)


def _has_finding(tokens: list[Token]) -> bool:
    return any(not token.tags.isdisjoint(_FINDING) for token in tokens)


def _warning(node: Node, group: _Group, inherited: set[str], claimed: str) -> Warning:
    responses = group.responses - {"allow"} or group.responses
    if not responses or (inherited and not claimed and responses <= {"allow", "carry_on", "ease"}):
        responses = inherited
    if claimed and not group.responses and _AN_ORDER.search(node.words):
        responses = set()
    if claimed == STOP and responses == {"allow"}:
        responses = set()
    care = EMERGENCY if "emergency" in responses else DOCTOR * ("doctor" in responses)
    if responses & {"carry_on", "waive"}:
        caution: int | None = (
            EASE_OFF if responses & {"stop", "ease"} and "waive" not in responses else CARRY_ON
        )
    elif responses & {"stop", "halt", "exclude", "emergency"} or (care and "ease" not in responses):
        caution = HALT
    else:
        caution = CARRY_ON if responses == {"allow"} else EASE_OFF if responses else None
    excludes = responses & {"exclude", "care", "allow"} or (care and node.words.has("beforehand", "people"))
    kind = claimed or (CONTRAINDICATION if excludes and "stop" not in responses else STOP)
    name = next(
        (_RESPONSES[key].name for key in (*_PLAINEST, *_RESPONSES) if key in responses), _MAY_WARN.name
    )
    is_advice = "mistake" not in node.roles and not node.words.has("mistake", "hearsay", "question")
    is_mixed = bool(
        responses & {"carry_on", "waive"} and responses & {"doctor", "emergency", "exclude", "halt"}
    )
    doubt = "unread response" if caution is None or is_mixed else "" if is_advice else "not advice"
    triggers = read_triggers(group.tokens, node.words.alphabet)
    objects = frozenset(token.term for token in group.objects if is_content(token))
    return Warning(
        node,
        name,
        kind,
        caution,
        care,
        triggers,
        doubt,
        objects,
        frozenset(token.term for token in group.aftercare if is_content(token)),
    )
