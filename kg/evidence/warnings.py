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

_OWN_TO_A_TRIGGER = frozenset({"not", "avoid", "time_point_before", "time_point_after"})
_PLAIN_RESPONSES = frozenset({"stop", "call_for_emergency_care", "exclude"})
_LONGEST_PLAIN, _LONGEST_ITEM = 30, 12
_ANY_TIME = frozenset({"finding:history"})
"""To exclude those who once had a condition, too, only adds caution."""


def lift_warnings(facts: LinkFacts) -> None:
    by_node: dict[Node, list[Warning]] = {}
    for warning in facts.passage.warnings:
        by_node.setdefault(warning.node, []).append(warning)
    wordings = {item.wording for item in facts.items.values() if isinstance(item, Caution | Wording | Step)}
    for node, warnings in by_node.items():
        if (tie := facts.link.warning_tie(node)) == OTHER or (
            warnings[0].is_remark and not _is_in_own_text(facts, node)
        ):
            continue
        kinds = ", ".join(dict.fromkeys(f'"{warning.kind}"' for warning in warnings))
        content = f"; gg:about :{facts.node}; gg:on {kinds}"
        if wordings and (wording := wording_of(node.words.tokens)) in wordings:
            content += f'; gg:wording {text(wording)}; gg:role "warning"'
        if tie == LAST or any(warning.doubt == "not advice" for warning in warnings):
            content += said("doubt", "scope" if tie == LAST else "not advice")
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
    is_anothers = tie == LAST or (not is_of_this and _names_an_exercise(warning))
    is_sure = tie not in (MAYBE, LAST) and is_of_this and not warning.doubt
    is_plain = is_sure and _plainly_binds(facts, warning, tie)
    is_one_sign = not is_a_list or not any(trigger.findings for trigger in warning.triggers)
    is_listed = _is_an_item(warning) or (warning.care == EMERGENCY and is_one_sign)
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
        content = (
            trigger_facts(warning, trigger, entailed)
            + said("doubt", warning.doubt or "scope" * is_anothers)
            + said("pattern", warning.pattern)
            + flag("sure", is_sure)
            + terms("beside", beside)
            + flag("known", trigger.is_known)
            + flag("plain", is_plain and (is_listed or _has_its_finding(warning, trigger)))
        )
        if frame := facts.frame(warning.node, None, content):
            is_named = is_a_list and warning.caution is not None
            quoted = f"; gg:words :{facts.quote(warning.node, trigger.span)}" if is_named else ""
            facts.lines.append(f":{frame} gg:partOf :{sentence}{quoted} .")


def _plainly_binds(facts: LinkFacts, warning: Warning, tie: str) -> bool:
    """Whether a claim that says nothing of this warning has surely dropped it."""
    node, passage = warning.node, facts.passage
    if len(node.words.tokens) > _LONGEST_PLAIN or warning.pattern not in _PLAIN_RESPONSES:
        return False
    has_its_response = node.words.has("stop", "avoid", "contraindication", "emergency")
    if not has_its_response and len(node.words.tokens) > _LONGEST_ITEM:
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
    return "criteria" in node.roles or (
        facts.link.tie(node) == OWN and (owner.parent is not None or node.parent is not owner)
    )
