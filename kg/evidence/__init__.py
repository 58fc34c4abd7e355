"""The Turtle for what one passage says about one claimed exercise.

Only frames that some field could be compared with are lifted, and of all that a frame entails only the terms
that the claim has. Neither choice decides anything; both keep the graph small.
"""

from groundgraph.kg.evidence.aims import lift_changes, lift_goals
from groundgraph.kg.evidence.context import LinkFacts
from groundgraph.kg.evidence.doses import lift_doses
from groundgraph.kg.evidence.mentions import lift_mentions
from groundgraph.kg.evidence.warnings import lift_warnings
from groundgraph.kg.evidence.wordings import lift_likenesses, lift_wordings
from groundgraph.loaders.frames.items import Caution

__all__ = ["LinkFacts", "lift_link"]


def lift_link(facts: LinkFacts, *, cited: bool) -> None:
    """Evidence that is not cited can only give a note, for which less is needed."""
    lift_mentions(facts)
    lift_doses(facts, cited=cited)
    lift_wordings(facts)
    if cited or facts.items_of(Caution):
        lift_warnings(facts)
    if cited:
        lift_goals(facts)
        lift_changes(facts)
        lift_likenesses(facts)
