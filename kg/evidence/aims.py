"""Lifts the goals and the changes that the claimed ones could be."""

from collections.abc import Iterator

from groundgraph.kg.claim_facts import said, terms
from groundgraph.kg.evidence.context import LinkFacts
from groundgraph.kg.vocabulary import term, text
from groundgraph.loaders.frames.changes import EASIER, HARDER, Change, conditions_in, hints_at_a_change
from groundgraph.loaders.frames.exercises import RECOMMENDED
from groundgraph.loaders.frames.items import Aim, Step
from groundgraph.loaders.linking.likeness import SAME
from groundgraph.loaders.linking.scope import GENERAL, MAYBE, OTHER, OWN
from groundgraph.loaders.outline.labels import WARNING

_OUTCOMES = frozenset({"goal:strength", "goal:flexibility"})
_GO_WITH = {"goal:strength": {"goal:activation"}, "goal:flexibility": {"goal:relaxation"}}
_OF_A_KIND = {
    **dict.fromkeys(("strength", "action:resistance_training", "part:strengthen"), "goal:strength"),
    **dict.fromkeys(("stretch", "yoga", "action:stretching", "part:stretch"), "goal:flexibility"),
}
_AFFECTED = frozenset({"part:affected_side"})
_IMPLIED = {HARDER: {"cue:increase"}, EASIER: {"cue:decrease"}}
_MOST_UNRELATED = 2
_MOST_CHANGES = 4


def lift_goals(facts: LinkFacts) -> None:
    wanted = frozenset[str]().union(*(item.goal.terms for item in facts.items_of(Aim)))
    if not wanted:
        return
    unrelated, outcomes, circumstances = 0, _outcomes(facts), _circumstances(facts)
    setting = circumstances and circumstances & _setting(facts)
    setting |= _AFFECTED & wanted and _AFFECTED & facts.passage.terms
    _lift_goal_of_its_name(facts, wanted)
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
        entailed |= setting.union(*(_GO_WITH.get(name, ()) for name in own))
        is_loose = tie == MAYBE or (tie == GENERAL and not goal.is_of_exercise)
        content = f'; gg:on "goal"; gg:aim "{goal.direction}"{terms("entails", wanted & entailed)}'
        facts.frame(goal.node, goal.span, content + said("doubt", goal.doubt or "scope" * is_loose))


def _outcomes(facts: LinkFacts) -> frozenset[str]:
    """Strength or flexibility, if the exercise is said to be for just one of them."""
    goals = (one for one in facts.passage.goals if one.direction in ("more", "") and not one.doubt)
    said = frozenset[str]().union(*(one.terms for one in goals if facts.link.tie(one.node) == OWN))
    outcomes = _OUTCOMES & said or _outcomes_of_its_kind(facts, said)
    return outcomes.union(*map(_GO_WITH.__getitem__, outcomes)) if len(outcomes) == 1 else frozenset()


def _outcomes_of_its_kind(facts: LinkFacts, said: frozenset[str]) -> frozenset[str]:
    """A stretch lengthens the muscles that it targets, and a lift strengthens them."""
    name, ontology = facts.activity.name, facts.passage.reader.ontology
    kinds = {ontology.kind.get(name.action, ""), name.action, *name.parts, *said}
    if "goal:strength" in facts.passage.terms:
        kinds.discard("yoga")
    return frozenset(outcome for kind, outcome in _OF_A_KIND.items() if kind in kinds)


def _lift_goal_of_its_name(facts: LinkFacts, wanted: frozenset[str]) -> None:
    """To teach a hamstring stretch is to say that it stretches the hamstrings."""
    for mention, relation in facts.link.relations.items():
        node, tokens = mention.node, mention.node.words.tokens[mention.start : mention.end]
        if relation == SAME and mention.stance == RECOMMENDED:
            inside = (
                one
                for token in tokens
                for one in facts.passage.reader.ontology.split(token.entry.key, whole=False)
            )
            goals = _OUTCOMES.intersection(one.goal for one in (*inside, *(token.entry for token in tokens)))
            places = {name for name in facts.meanings.of(tokens) if name.startswith("body:")}
            if len(goals) == 1 and not wanted.isdisjoint(places):
                entailed = places.union(goals, *map(_GO_WITH.__getitem__, goals))
                facts.frame(node, mention.span, f'; gg:aim "more"{terms("entails", wanted & entailed)}')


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
