"""Short remarks that no pattern reads as a warning, but that may limit the exercise which they follow."""

from groundgraph.loaders.frames.triggers import Trigger, is_content
from groundgraph.loaders.frames.warnings import CONTRAINDICATION, Warning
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
_EXPLAINED = frozenset({"purpose", "mistake", "harder", "easier", "variation"})


def read_remark(node: Node) -> Warning | None:
    """It is never sure, and so is always left to a judge."""
    if node.is_label or not node.parent:
        return None
    if (
        node.parent.is_inline
        and node.parent.words.has("people", "CONDITION")
        and node.words.has("avoid", "bare_no")
    ):
        return _open_warning(node, is_remark=False)
    is_a_stage = node.parent.is_key and _STAGE_KEY.search(node.parent.words) and not _FIRST.match(node.words)
    is_a_precondition = "criteria" in node.roles or is_a_stage or _ONLY_FOR.match(node.words)
    if not (is_a_precondition or (node.roles.isdisjoint(_EXPLAINED) and _REMARK.match(node.words))):
        return None
    return _open_warning(node, is_remark=True)


def _open_warning(node: Node, *, is_remark: bool) -> Warning:
    tokens = list(filter(is_content, node.words.tokens))
    trigger = Trigger(tokens, frozenset(), frozenset(), frozenset(one.term for one in tokens), span=node.span)
    return Warning(
        node, _REMARK.name, CONTRAINDICATION, None, 0, [trigger], "unread response", is_remark=is_remark
    )
