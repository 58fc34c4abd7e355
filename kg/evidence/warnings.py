"""Lifts each sentence that warns, or may, and its single triggers."""

from groundgraph.kg.claim_facts import flag, said, terms, trigger_facts, trigger_meaning
from groundgraph.kg.evidence.context import LinkFacts
from groundgraph.kg.vocabulary import text
from groundgraph.loaders.frames.instructions import wording_of
from groundgraph.loaders.frames.items import Caution, Step, Wording
from groundgraph.loaders.frames.responses import EMERGENCY
from groundgraph.loaders.frames.triggers import Trigger
from groundgraph.loaders.frames.warnings import STOP, Warning
from groundgraph.loaders.linking.scope import LAST, MAYBE, OTHER, OWN
from groundgraph.loaders.outline.labels import WARNING
from groundgraph.loaders.outline.node import Node
from groundgraph.loaders.text.patterns import Pattern

_OWN_TO_A_TRIGGER = frozenset({"not", "avoid", "time_point_before", "time_point_after"})
_PLAIN_RESPONSES = frozenset({"stop", "call_for_emergency_care", "exclude"})
_LONGEST_PLAIN, _LONGEST_ITEM = 30, 12
_URGENT_CARE = Pattern(
    "care_at_once_during_exercise",
    "(?= .* sudden) .* name_label [amid if_after] .* SYMPTOM",
    "深蹲：每组10次。运动时若发生胸痛，请立即就医。",
)
_FOR_SOMETHING_UNKNOWN = Pattern(
    "warning_for_something_unknown",
    "[purpose with during] [^pause SYMPTOM CONDITION all_exercises]* UNKNOWN"
    " [^pause SYMPTOM CONDITION]* pause",
    "Squat: 10 reps. For the zorb one, stop if you go hoarse.",
)
_DENIAL = Pattern(
    "denial_under_a_warning_heading",
    "is not | not .{0,3} harms",
    "Squat: 10 reps.\n\nWhen to stop\nClicking is not a sign of damage.",
)
_ANY_TIME = frozenset({"finding:history"})
"""To exclude those who once had a condition, too, only adds caution."""


def lift_warnings(facts: LinkFacts) -> None:
    by_node: dict[Node, list[Warning]] = {}
    for warning in facts.passage.warnings:
        by_node.setdefault(warning.node, []).append(warning)
    wordings = {item.wording for item in facts.items.values() if isinstance(item, Caution | Wording | Step)}
    if by_node and any("emergency" in token.tags for token in facts.activity.tokens):
        facts.lines.append(f":{facts.node} gg:namesCare true .")
    for node, warnings in by_node.items():
        if (tie := facts.link.warning_tie(node)) == OTHER or (
            warnings[0].is_remark and not _is_in_own_text(facts, node)
        ):
            continue
        kinds = ", ".join(dict.fromkeys(f'"{warning.kind}"' for warning in warnings))
        content = f"; gg:about :{facts.node}; gg:on {kinds}"
        if wordings and (wording := wording_of(node.words.tokens)) in wordings:
            content += f'; gg:wording {text(wording)}; gg:role "warning"'
        is_anothers = any(_may_be_anothers(facts, warning, tie) for warning in warnings)
        if is_anothers or any(warning.doubt == "not advice" for warning in warnings):
            content += said("doubt", "scope" if is_anothers else "not advice")
        sentence = facts.quote(node, None, content)
        is_a_list = sum(len(warning.triggers) for warning in warnings) > 1
        for warning in warnings:
            _lift_triggers(facts, warning, sentence, tie, is_a_list=is_a_list)


def _lift_triggers(facts: LinkFacts, warning: Warning, sentence: str, tie: str, *, is_a_list: bool) -> None:
    cautions = facts.items_of(Caution)
    asked = facts.claimed.union(*(item.trigger.terms for item in cautions))
    places = facts.places(warning.node)
    # "In the acute phase avoid jumping" excludes no one from another exercise.
    is_of_this = warning.kind == STOP or warning.objects <= facts.meanings.of(facts.activity.purpose)
    is_anothers = _may_be_anothers(facts, warning, tie) or (not is_of_this and _names_an_exercise(warning))
    # "In pregnancy avoid:" is about what stands under it.
    is_a_lead_in = warning.node in facts.passage.owners.first_under and warning.kind != STOP
    is_sure = tie not in (MAYBE, LAST) and is_of_this and not (warning.doubt or is_a_lead_in)
    is_plain = is_sure and _plainly_binds(facts, warning, tie)
    is_one_sign = not is_a_list or not any(trigger.findings for trigger in warning.triggers)
    is_listed = _is_an_item(warning) or (is_one_sign and _calls_for_emergency_care(warning))
    riders = frozenset[str]().union(
        *(one.warning.objects | one.warning.aftercare | one.trigger.restrictions for one in cautions)
    )
    # A threshold belongs to its own trigger; other words may be meant for the whole list.
    words = (
        token
        for token in warning.node.words.tokens
        if not token.amount and token.tags.isdisjoint(_OWN_TO_A_TRIGGER)
    )
    implied = places | warning.objects | warning.aftercare | _ANY_TIME
    beside = riders and riders & (facts.meanings.of(words) | implied)
    for trigger in warning.triggers:
        entailed = (trigger_meaning(trigger, facts.meanings) | places) & asked | trigger.terms
        facts.says(trigger.findings)
        is_dropped_plainly = is_plain and (is_listed or _has_its_finding(warning, trigger))
        content = (
            trigger_facts(warning, trigger, entailed)
            + said("doubt", warning.doubt or "scope" * is_anothers)
            + said("pattern", warning.pattern)
            + flag("sure", is_sure)
            + terms("beside", beside)
            + flag("known", trigger.is_known)
            + flag("plain", is_dropped_plainly)
        )
        if frame := facts.frame(warning.node, None, content):
            span = trigger.span if is_a_list and warning.caution is not None else None
            span = span if is_dropped_plainly else _words_not_claimed(facts, trigger)
            quoted = f"; gg:words :{facts.quote(warning.node, span)}" if span else ""
            facts.lines.append(f":{frame} gg:partOf :{sentence}{quoted} .")


def _words_not_claimed(facts: LinkFacts, trigger: Trigger) -> tuple[int, int] | None:
    start, end = trigger.span
    own = [token for token in trigger.tokens if start <= token.start < end]
    return facts.longest_unsaid(own) or (trigger.span if len(own) == 1 else None)


def _may_be_anothers(facts: LinkFacts, warning: Warning, tie: str) -> bool:
    """The only reason to stop, at the end and naming no exercise, covers the claim that repeats it."""
    if tie != LAST:
        return False
    owner = facts.passage.owners.of
    stops = (one for one in facts.passage.warnings if one.kind == STOP and one.caution)
    names_one = warning.node.words.has("this_exercise", "ACTION", "back_reference") or warning.kind != STOP
    return (
        names_one or not warning.caution or any(owner[one.node] is not owner[warning.node] for one in stops)
    )


def _plainly_binds(facts: LinkFacts, warning: Warning, tie: str) -> bool:
    """Whether a claim that says nothing of this warning has surely dropped it."""
    node, passage = warning.node, facts.passage
    is_urgent = warning.pattern == "see_a_doctor" and bool(_URGENT_CARE.match(node.words))
    if len(node.words.tokens) > _LONGEST_PLAIN or not (is_urgent or warning.pattern in _PLAIN_RESPONSES):
        return False
    if (node.is_spoken and node not in passage.owners.general) or _FOR_SOMETHING_UNKNOWN.match(node.words):
        return False
    has_its_response = is_urgent or node.words.has("stop", "avoid", "contraindication", "emergency")
    if not has_its_response and (len(node.words.tokens) > _LONGEST_ITEM or _DENIAL.search(node.words)):
        return False
    names = (one for one in warning.triggers if not one.findings and warning.kind != STOP)
    if any(token.tags & {"MOVEMENT", "name_suffix"} for one in names for token in one.tokens):
        return False
    lead = node.parent.words.tokens if node.parent and node.parent.own_roles & WARNING else []
    named = {token.entry.action for token in (*lead, *node.words.tokens)} - {"", facts.activity.name.action}
    if named or (node.words.has("this_exercise") and tie != OWN):
        return False
    if node in passage.owners.general:
        return True
    # Among several exercises, a warning that names none may belong to one whose name was not recognised.
    return (tie == OWN and node not in passage.owners.loose) or not passage.owners.repeats_a_dose


def _has_its_finding(warning: Warning, trigger: Trigger) -> bool:
    """One stops on a symptom. The "after birth" of "in any exercise after birth, stop if" is none."""
    return any(
        token.tags & ({"SYMPTOM"} if warning.kind == STOP else {"SYMPTOM", "CONDITION"})
        for token in trigger.tokens
    )


def _calls_for_emergency_care(warning: Warning) -> bool:
    """In its own words or under "call an ambulance if", and not just under a department's name."""
    node = warning.node
    lead = node.parent is not None and node.parent.words.has("if", "if_after", "lead_in", "purpose", "sudden")
    return warning.care == EMERGENCY and (lead or node.words.has("emergency"))


def _is_an_item(warning: Warning) -> bool:
    """Under a key such as `stop_if`, even unknown words are a trigger."""
    node = warning.node
    is_keyed = (
        node.parent is not None and node.parent.is_key and not node.parent.own_roles.isdisjoint(WARNING)
    )
    return is_keyed and len(node.words.tokens) > 1 and not node.words.has("not", "none")


def _names_an_exercise(warning: Warning) -> bool:
    return any(name.startswith("action:") for name in warning.objects)


def _is_in_own_text(facts: LinkFacts, node: Node) -> bool:
    """Text about the condition itself stands under a passage's title, and rarely under an exercise's name."""
    owner = facts.passage.owners.of[node]
    return (
        "criteria" in node.roles
        or node in facts.passage.owners.general
        or (node.words.has("avoid", "not") and any(one.node is node for one in facts.link.relations))
        or (facts.link.tie(node) == OWN and (owner.parent is not None or node.parent is not owner))
    )
