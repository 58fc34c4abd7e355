"""Lifts the sentences that have a claimed wording, forbid it, or may put it in other words."""

from groundgraph.kg.claim_facts import manner_of, pivots, terms
from groundgraph.kg.evidence.context import LinkFacts
from groundgraph.kg.vocabulary import term, text
from groundgraph.loaders.frames.accounting import doubt_about
from groundgraph.loaders.frames.instructions import bans, says
from groundgraph.loaders.frames.items import Action, Aim, Amount, Caution, Step, Wording
from groundgraph.loaders.linking.scope import MAYBE, OTHER
from groundgraph.loaders.outline.labels import CHANGING, WARNING
from groundgraph.loaders.outline.node import Node
from groundgraph.loaders.text.patterns import Pattern
from groundgraph.loaders.text.senses import terms_of

_ENOUGH_WORDS = 2
_UPON = frozenset({"thereafter", "readiness", "criteria"})
_MAY_BE_A_LOAD = Pattern(
    "words_that_may_be_a_load",
    "is_load | EXTENT [^pause]{0,2} [EQUIPMENT UNKNOWN plain]"
    " | [increase progress] [^pause]{0,4} [EQUIPMENT UNKNOWN plain EXTENT]",
    "Squats: 10 reps. Later add a zorb.",
)


def lift_wordings(facts: LinkFacts) -> None:
    items = facts.items.values()
    wordings = {
        item.wording for item in items if isinstance(item, Action | Aim | Amount | Wording | Step)
    } - {""}
    manners = [manner for item in items if (manner := manner_of(item))]
    # "Start once you may bear weight" tells no one to bear weight, nor "prevent stiffness" to be stiff.
    untold = {one.wording for one in facts.items_of(Aim)} | {
        one.wording for one in facts.items_of(Wording) if any(token.tags & _UPON for token in one.tokens)
    }
    for node in facts.own if wordings or manners else ():
        for wording, span in says(node, wordings):
            _lift_repeat(facts, node, wording, span)
        for wording, span in bans(node):
            if any(wording in claimed for claimed in wordings - untold) and facts.link.tie(node) != MAYBE:
                facts.frame(node, node.span_of(*span), f"; gg:forbids {text(wording)}")
        for clause in node.clauses if manners else ():
            _lift_manner(facts, node, clause, manners)


def _lift_repeat(facts: LinkFacts, node: Node, wording: str, span: tuple[int, int]) -> None:
    change = next(
        (
            one
            for one in facts.passage.changes
            if one.node is node
            and (one.direction or node.words.has("increase", "decrease", "instead", "arrow"))
        ),
        None,
    )
    is_whole = span == (0, len(node.words.tokens))
    is_for_all = not any(label.parent for label in facts.link.settings_over(node))
    roles = [change.direction] if change and change.direction and is_whole and is_for_all else []
    if node.roles.isdisjoint(CHANGING | WARNING) and (is_whole or not change):
        roles.append("instruction")
    if roles:
        doubt = doubt_about(node, *span, range(*span), strict=False)
        is_anothers = facts.link.tie(node, span[0]) == MAYBE or (
            not is_whole and node.words.has("other_activity")
        )
        doubt = facts.doubt(node, doubt or "scope" * is_anothers)
        content = f"; gg:wording {text(wording)}; gg:role {', '.join(map(text, roles))}"
        facts.frame(node, node.span_of(*span), content + doubt + facts.under(node))


def _lift_manner(
    facts: LinkFacts, node: Node, clause: tuple[int, int], manners: list[frozenset[str]]
) -> None:
    has = frozenset(terms_of(node.words.tokens[slice(*clause)]))
    if any(manner <= has for manner in manners):
        is_limited = node.roles & (CHANGING | WARNING) or node.words.has("if", "progress", "stop")
        is_limited = is_limited or node.words.slice(*clause).has("at_most", "less_than")
        doubt = doubt_about(node, *clause, range(*clause), strict=False) or "condition" * bool(is_limited)
        content = f"; gg:manner true{terms('entails', has)}{facts.doubt(node, doubt)}"
        facts.frame(node, node.span_of(*clause), content)


def lift_likenesses(facts: LinkFacts) -> None:
    """What stands in the way of a finding that something is not in the passage at all."""
    for name, item in facts.items.items():
        for pivot in sorted(pivots(item, facts.meanings)):
            may_be_load = not pivot.startswith("finding:") and any(
                _MAY_BE_A_LOAD.search(one.words) for one in facts.passage.nodes
            )
            if (
                may_be_load
                or _is_in_a_name(facts, pivot)
                or not facts.meanings.kin(pivot).isdisjoint(facts.passage.terms)
            ):
                facts.lines.append(f":{facts.node} gg:finds {term(pivot)} .")
        if isinstance(item, Step | Caution) and (node := _closest(facts, item)):
            facts.lines.append(f":{name} gg:resembles :{facts.quote(node, None)} .")


def _is_in_a_name(facts: LinkFacts, pivot: str) -> bool:
    """A known name is one token, which hides the band of 弹力带扩胸."""
    spelt = {"".join(one.entry.key) for one in facts.activity.tokens if one.entry.part == pivot}
    names = ("".join(one.entry.key) for node in facts.own for one in node.words.tokens if one.entry.action)
    return any(word in name for name in names for word in spelt)


def _closest(facts: LinkFacts, item: Step | Caution) -> Node | None:
    """A sentence with the trigger's symptom, or with most of the words of a change."""
    if isinstance(item, Caution):
        findings = item.trigger.findings
        read = {one.node for one in facts.passage.warnings if not one.doubt}.intersection(facts.own)
        read = {node for node in read if facts.link.warning_tie(node) != OTHER}
        found = (
            node
            for node in facts.passage.nodes
            if node.words.has("SYMPTOM", "CONDITION") and node not in read
        )
        return next(
            (node for node in found if not findings.isdisjoint(facts.meanings.of(node.words.tokens))), None
        )
    words = {token.term for token in item.change.tokens} - {""}
    read = {one.node for one in facts.passage.changes if not one.doubt}
    shares = {
        node: len(words.intersection([token.term for token in node.words.tokens]))
        for node in facts.passage.nodes
        if node.words.tokens and (node not in read or facts.link.tie(node) == OTHER)
    }
    best = max(shares, key=shares.__getitem__, default=None)
    return best if best and shares[best] >= min(_ENOUGH_WORDS, len(words) / 2) else None
