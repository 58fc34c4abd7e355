"""Lifts the goals and the changes that the claimed ones could be."""

from collections.abc import Iterator

from groundgraph.kg.claim_facts import said, terms
from groundgraph.kg.evidence.context import LinkFacts
from groundgraph.kg.vocabulary import term, text
from groundgraph.loaders.frames.changes import EASIER, HARDER, Change, conditions_in, hints_at_a_change
from groundgraph.loaders.frames.items import Aim, Step
from groundgraph.loaders.linking.scope import GENERAL, MAYBE, OTHER, OWN
from groundgraph.loaders.outline.labels import WARNING

_OUTCOMES = frozenset({"goal:strength", "goal:flexibility"})
_IMPLIED = {HARDER: {"cue:increase"}, EASIER: {"cue:decrease"}}
_MOST_UNRELATED = 2
_MOST_CHANGES = 4


def lift_goals(facts: LinkFacts) -> None:
    wanted = frozenset[str]().union(*(item.goal.terms for item in facts.items_of(Aim)))
    if not wanted:
        return
    unrelated, outcomes, circumstances = 0, _outcomes(facts), _circumstances(facts)
    setting = circumstances and circumstances & _setting(facts)
    for goal in facts.passage.goals:
        if (tie := facts.link.tie(goal.node, goal.at)) == OTHER:
            continue
        own = facts.meanings.of(goal.tokens)
        unrelated += wanted.isdisjoint(own)
        if wanted.isdisjoint(own) and unrelated > _MOST_UNRELATED:
            continue
        entailed = own | facts.meanings.of(goal.shared) | set(goal.without)
        if not any(name.startswith("body:") for name in own):
            entailed |= {
                name for name in facts.meanings.of(facts.context(goal.node)) if name.startswith("body:")
            }
        elif all(token.entry.body for token in goal.tokens) and goal.direction in ("more", "") and tie == OWN:
            # Beside "builds strength", "targets the glutes" says where.
            entailed |= outcomes
        entailed |= setting
        is_loose = tie == MAYBE or (tie == GENERAL and not goal.is_of_exercise)
        content = f'; gg:on "goal"; gg:aim "{goal.direction}"{terms("entails", wanted & entailed)}'
        facts.frame(goal.node, goal.span, content + said("doubt", goal.doubt or "scope" * is_loose))


def _outcomes(facts: LinkFacts) -> frozenset[str]:
    """Strength or flexibility, if the exercise is said to be for just one of them."""
    goals = (one for one in facts.passage.goals if one.direction in ("more", "") and not one.doubt)
    own = _OUTCOMES & frozenset[str]().union(*(one.terms for one in goals if facts.link.tie(one.node) == OWN))
    return own if len(own) == 1 else frozenset()


def _setting(facts: LinkFacts) -> frozenset[str]:
    """The conditions that the passage as a whole is for."""
    labels = (node for node in facts.own if node.is_label and node.roles.isdisjoint(WARNING))
    tokens = (token for node in labels if not node.own_roles & WARNING for token in node.words.tokens)
    return facts.meanings.of(token for token in tokens if "CONDITION" in token.tags)


def _circumstances(facts: LinkFacts) -> frozenset[str]:
    """The "after surgery" of "prevent stiffness after surgery": a condition that is not itself the target."""
    return frozenset(term for item in facts.items_of(Aim) for term in item.goal.circumstances)


def lift_changes(facts: LinkFacts) -> None:
    steps = [item.change for item in facts.items_of(Step)]
    if not steps:
        return
    wanted = frozenset[str]().union(*(step.terms | step.conditions for step in steps))
    kinds = ", ".join(dict.fromkeys(f'"{step.direction}"' for step in steps))
    changes = [one for one in facts.passage.changes if facts.link.tie(one.node) != OTHER]
    changes.sort(key=lambda one: -len(wanted & (one.terms | one.conditions)))
    for change in changes[:_MOST_CHANGES]:
        entailed = (
            facts.meanings.of([*change.tokens, *facts.context(change.node)])
            | change.terms
            | _IMPLIED.get(change.direction, set())
        )
        if not change.direction and any(map(facts.meanings.is_load, change.tokens)):
            entailed |= set() if "cue:decrease" in change.terms else {"cue:increase"}
        actions = [one.name.action for one in facts.passage.mentions.get(change.node, ()) if one.name.action]
        facts.frame(
            change.node,
            None,
            f'; gg:on {kinds}; gg:change "{change.direction}"; gg:sequence {text(change.order)}'
            + terms("entails", wanted & entailed)
            + terms("condition", _conditions(facts, change, wanted))
            + terms("essential", change.essentials)
            + terms("leadsTo", actions)
            + facts.doubt(change.node, change.doubt),
        )
        facts.lines += _progression_links(facts, actions)
    if not changes and (hint := next(filter(hints_at_a_change, facts.own), None)):
        facts.frame(hint, None, f'; gg:on {kinds}; gg:doubt "unread words"')


def _conditions(facts: LinkFacts, change: Change, wanted: frozenset[str]) -> frozenset[str]:
    """Its own, and those of the labels over it. One that is over the whole exercise may go without saying."""
    conditions, own = change.conditions, facts.link.settings_over(change.node)
    for label in (one for one in change.node.ancestors() if "setting" in one.own_roles):
        said = conditions_in(label.words)
        said = frozenset(term for term in said if term.startswith("stage:")) or said
        conditions |= said if label in own and label.parent else said & wanted
    return conditions


def _progression_links(facts: LinkFacts, actions: list[str]) -> Iterator[str]:
    """The ontology's links between the claimed exercise and those that a change names."""
    links = facts.passage.reader.ontology.links
    if ours := facts.activity.name.action:
        for easier, harder in (pair for other in actions for pair in ((ours, other), (other, ours))):
            if harder in links(easier, "progresses_to"):
                yield f"{term(easier)} gg:progressesTo {term(harder)} ."
