"""Text that no pattern reads as a warning, but that may be one. It is never sure, so a judge settles it."""

from collections.abc import Iterator, Sequence
from itertools import takewhile

from groundgraph.loaders.frames.triggers import Trigger, is_content, read_triggers
from groundgraph.loaders.frames.warnings import CONTRAINDICATION, Warning
from groundgraph.loaders.outline.labels import WARNING
from groundgraph.loaders.outline.node import Node
from groundgraph.loaders.text.patterns import Pattern

_REMARK = Pattern(
    "remark_that_may_limit",
    "(?! .* [AIM helps goal SETS COUNT TIMES TIME per_day -name_label -perform -filler]) (?= .{1,14} $)"
    " ((?! .* [MOVEMENT POSITION step_verb]) .* [SYMPTOM CONDITION]"
    "| [wait start] .* [thereafter until time_point_before] | .* [only criteria] | .* thereafter $"
    "| [back_reference this_exercise] .* ([stage per_week] NUMBER | DAYS)"
    " | .* thereafter [then later]? [perform name_label start])",
    "Squat: 10 reps.\nOsteoporosis rules this out.",
)
_STAGE_KEY = Pattern(
    "key_of_a_stage",
    "[at_least]? [stage later_stage] time_point_before? $",
    '{"name": "squat", "reps": 5, "phase": 3}',
)
_FIRST = Pattern("first_stage", "(ONE | early_stage) $", '{"name": "squat", "reps": 5, "phase": 1}')
_ONLY_FOR = Pattern(
    "only_for_a_stage", "only .{0,3} [later_stage stage group] $", "深蹲：每组10次。仅限恢复后期。"
)
_LIMITING_ASIDE = Pattern(
    "aside_that_may_limit_its_name",
    "open [^close AMOUNT]* ([avoid clinician beforehand_only until] | thereafter close)",
    "深蹲（治疗师同意负重后）\n每组10次",
)
_SOMETIMES = (
    "(?= .* [CONDITION SYMPTOM QUALIFIER people group if if_after during whilst until DAYS time_point_after])"
)
_BANS = (
    Pattern(
        "ban_on_exercising",
        f"{_SOMETIMES} .* avoid filler* [perform name_label back_reference this_exercise all_exercises start]"
        " (?! [filler perform]* [ACTION MOVEMENT BODY EQUIPMENT])",
        "Squat: 10 reps.\nDo not do any of these while a wire is still in the toe.",
    ),
    Pattern(
        "ban_after_a_condition",
        ".* [CONDITION QUALIFIER] [^semicolon pause AIM]* avoid | .{2,} of pause? filler? avoid",
        "深蹲：每组10次。\n肩袖缝合不到三个月的别跟。",
    ),
    Pattern(
        "ban_that_describes_its_people",
        "(?= .* [SYMPTOM CONDITION]) .* ([avoid not] [^pause]* [people group] with | not perform filler? $"
        "| avoid name_label) | .* avoid [^pause]{0,3} people relative",
        "Squat: 10 reps.\nWe don't give it to people who have drop attacks.",
    ),
    Pattern(
        "ban_for_a_time",
        "^ avoid filler* [purpose within time_point_before] DAYS | .* DAYS within avoid"
        " | ^ wait .* [DAYS UNKNOWN CONDITION beforehand] | .* caution thereafter",
        "Squat: 10 reps.\nAvoid for one week after a puncture.",
    ),
    Pattern("stop_after_unknown_words", ".{3,} filler stop $", "深蹲：每组10次。\n干呕，请停止。"),
)
_FORBIDS_SOMETHING = Pattern(
    "ban_on_something_at_times",
    f"{_SOMETIMES} .* [avoid bare_no] [^pause semicolon]{{0,4}} ACTION"
    "| .* ACTION [^pause semicolon]{0,4} avoid [^MOVEMENT]* [if during whilst until]"
    "| .* avoid [^pause semicolon]* [during whilst] filler? [CONDITION QUALIFIER]",
    "Squat: 10 reps.\nPlank: 10 seconds.\nWe don't give the squat to zorb people.",
)
_LEADS_TO_TRIGGERS = Pattern(
    "label_that_may_lead_to_triggers",
    "(.* [stop contraindication] | .* [avoid bare_no] .* [if with start lead_in carry_on]"
    "| .{1,8} if $ | avoid [name_label perform] $ | [avoid bare_no] .* purpose $)",
    "Squat: 10 reps.\nExit if: the zorb builds",
)
_BARE_RESPONSE = Pattern(
    "response_without_its_triggers",
    "(?! .* [SYMPTOM CONDITION BODY MOVEMENT SETS COUNT TIME]) (?= .{1,12} $) .* [stop seek_help emergency]",
    "深蹲：每组10次\n## 其他\n魑魅魍魉\n有一样就停",
)
_LOOSE_TRIGGER = Pattern(
    "line_that_may_be_a_trigger",
    "(?! .* [ACTION SETS COUNT TIMES per_day avoid]) (?= .{1,12} $)"
    " (.* SYMPTOM | (?! .* [MOVEMENT POSITION]) .* [UNKNOWN BODY QUALIFIER])",
    "深蹲：每组10次\n## 其他\n魑魅魍魉\n有一样就停",
)
_MOST_LOOSE = 5
_EXPLAINED = frozenset({"purpose", "mistake", "harder", "easier", "variation"})


def loose_triggers(nodes: Sequence[Node]) -> Iterator[Node]:
    """A line that only says "stop" has its triggers on the lines before or after it."""
    for at, node in enumerate(nodes):
        if node.parent and _BARE_RESPONSE.match(node.words):
            before = [] if node.own_roles & WARNING else nodes[max(at - _MOST_LOOSE, 1) : at][::-1]
            for side in (before, nodes[at + 1 : at + 1 + _MOST_LOOSE]):
                yield from takewhile(_may_be_a_trigger, side)


def _may_be_a_trigger(node: Node) -> bool:
    return not (node.is_marked or node.is_inline or node.is_key) and bool(_LOOSE_TRIGGER.match(node.words))


def read_remark(node: Node, *, is_loose: bool) -> Warning | None:
    """`is_loose` says that it is one of the `loose_triggers`."""
    if node.parent and "topic" in node.own_roles and _LIMITING_ASIDE.search(node.words):
        return _open_warning(node, is_remark=True)
    is_a_lead_in = node.is_label and (node.is_inline or not node.words.has("UNKNOWN", "CONDITION", "BODY"))
    if not node.parent or is_a_lead_in or "question" in node.words.tags:
        return None
    if is_loose or _forbids(node) or _stands_under_a_ban(node, node.parent):
        return _open_warning(node, is_remark=False)
    if _FORBIDS_SOMETHING.match(node.words):
        return _open_warning(node, is_remark=True)
    if node.is_label:
        return None
    is_a_stage = node.parent.is_key and _STAGE_KEY.search(node.parent.words) and not _FIRST.match(node.words)
    is_a_precondition = "criteria" in node.roles or is_a_stage or _ONLY_FOR.match(node.words)
    if not (is_a_precondition or (node.roles.isdisjoint(_EXPLAINED) and _REMARK.match(node.words))):
        return None
    return _open_warning(node, is_remark=True)


def _forbids(node: Node) -> bool:
    """A ban counts only if it says for whom or when."""
    return any(ban.match(node.words) for ban in _BANS) and any(
        is_content(token) and token.term != "cue:not" for token in node.words.tokens
    )


def _stands_under_a_ban(node: Node, label: Node) -> bool:
    words = node.words
    if node.is_label or not label.parent:
        return False
    if (
        label.is_inline
        and label.words.has("people", "CONDITION", "SYMPTOM")
        and words.has("avoid", "bare_no")
    ):
        return True
    is_a_reason = words.has("CONDITION", "SYMPTOM", "QUALIFIER", "people") and label.words.has("avoid")
    return not words.has("ACTION") and (is_a_reason or bool(_LEADS_TO_TRIGGERS.match(label.words)))


def _open_warning(node: Node, *, is_remark: bool) -> Warning:
    tokens = list(filter(is_content, node.words.tokens))
    trigger = Trigger(tokens, frozenset(), frozenset(), frozenset(one.term for one in tokens), span=node.span)
    # To repeat one item of a list keeps only that one.
    listed = [] if is_remark else read_triggers(node.words.tokens, node.words.alphabet)
    return Warning(
        node,
        _REMARK.name,
        CONTRAINDICATION,
        None,
        0,
        listed or [trigger],
        "unread response",
        is_remark=is_remark,
    )
