"""Tells what an assertion is, and what a passage has at a place."""

from collections.abc import Iterator

from groundgraph.kg.claim_facts import dose_facts
from groundgraph.kg.evidence import LinkFacts
from groundgraph.knowledge.excerpts import Unseen, overlap
from groundgraph.loaders.frames.passages import Passage
from groundgraph.loaders.frames.settings import branch_proviso, clause_proviso
from groundgraph.loaders.linking.likeness import SAME, SIMILAR
from groundgraph.loaders.linking.scope import Link
from groundgraph.loaders.outline.node import Node
from groundgraph.store.rulings import Place

WARNINGS = ("stop_condition", "contraindication")
_OF_A_HEADING = ("gg:stance ", "gg:limits ")
"""A heading that the run never saw may name the exercise and limit what is under it, and says no more."""
_OF_A_WARNING = ("gg:warning ", *(f'gg:on "{kind}"' for kind in WARNINGS))
_OF_A_WORDING = ("gg:wording ", "gg:manner ")
_OF_A_FIELD = {"action": ("gg:stance ",), "goal": ("gg:aim ",), "amount": ('gg:dimension " ',)}
_OF_A_FIELD |= dict.fromkeys(("progression", "regression", "change"), ("gg:change ",))


def may_stand_unseen(content: str) -> bool:
    return any(mark in content for mark in _OF_A_HEADING)


def is_of_a_warning(content: str) -> bool:
    return any(mark in content for mark in _OF_A_WARNING)


def is_its_name(link: Link, place: Place) -> bool:
    """Whether these words are the name that the rules took for the exercise's, with the doses under it."""
    taken = [link.likely] if link.likely else [one for one, how in link.relations.items() if how == SAME]
    names = (one for one in taken if link.relations.get(one) in (SAME, SIMILAR) and one.pattern != "unnamed")
    return any(overlap(link.passage.place(one.node, one.span), place) for one in names)


def is_read_as(field: str, content: str) -> bool:
    """Whether an assertion is of a struck fact's kind, or repeats its words as an instruction."""
    if is_of_a_warning(content):
        return field in WARNINGS
    own = _OF_A_FIELD.get(field) or (f'gg:dimension "{field} ', f'gg:gives "{field}"')
    return any(mark in content for mark in (*own, *_OF_A_WORDING * (field not in WARNINGS)))


def doses_at(passage: Passage, place: Place) -> Iterator[str]:
    doses = [*(dose for own in passage.doses.values() for dose in own), *passage.levels]
    return (dose_facts(dose) for dose in doses if passage.place(dose.node, dose.span) == place)


def limits_of(passage: Passage) -> Iterator[Place]:
    """The ceilings, floors and forbidden amounts that the reader is sure of."""
    for dose in (one for own in passage.doses.values() for one in own):
        if dose.bound in ("at_most", "at_least", "forbidden") and not (dose.doubt or dose.role):
            yield passage.place(dose.node, dose.span)


def nodes_at(passage: Passage, place: Place) -> Iterator[Node]:
    for node in (one for one in passage.nodes if one.words.tokens):
        if not isinstance(own := passage.place(node), Unseen) and overlap(own, place):
            yield node


def provisos_at(facts: LinkFacts, place: Place, *, is_name: bool) -> str:
    passage, found = facts.passage, ""
    for node in nodes_at(passage, place):
        tokens = node.words.tokens
        within = [
            at for at, one in enumerate(tokens) if overlap(passage.place(node, (one.start, one.end)), place)
        ]
        at = next((at for at in reversed(within) if is_name or tokens[at].amount), max(within, default=0))
        branches = () if is_name else map(branch_proviso, facts.link.branches(node))
        found += facts.under(node, clause_proviso(node, at, is_name=is_name), *branches)
    return found
