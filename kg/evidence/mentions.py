"""Lifts the places that name the claimed exercise, or may."""

from groundgraph.kg.claim_facts import flag, said
from groundgraph.kg.evidence.context import LinkFacts
from groundgraph.kg.vocabulary import term
from groundgraph.loaders.frames.exercises import ADVISED_AGAINST
from groundgraph.loaders.frames.settings import clause_proviso
from groundgraph.loaders.linking.likeness import SAME


def lift_mentions(facts: LinkFacts) -> None:
    for mention, relation in facts.link.relations.items():
        node, content = mention.node, f'; gg:stance "{mention.stance}"' + said("pattern", mention.pattern)
        content += flag("conditional", mention.conditional)
        if mention.name.action:
            content += f"; gg:action {term(mention.name.action)}"
        if relation == SAME or mention is facts.link.likely:
            content += facts.under(node, clause_proviso(node, mention.start, is_name=True))
        # Advice against an exercise is quoted with its sentence, which shows why.
        quoted = facts.quote(node, None if mention.stance == ADVISED_AGAINST else mention.span, content)
        facts.lines.append(f":{facts.node} gg:{relation} :{quoted} .")
