"""Gives an exercise the evidence's own name, where that is plainly what its title puts in other words."""

from collections.abc import Iterator

from groundgraph.loaders.frames.exercises import RECOMMENDED
from groundgraph.loaders.frames.names import Name
from groundgraph.loaders.frames.titles import activities_in, settings_in
from groundgraph.loaders.linking.likeness import EASING, SIMILAR, Difference, Likeness
from groundgraph.models.report import Quote
from groundgraph.repair import slots
from groundgraph.repair.draft import Draft
from groundgraph.repair.sentences import wording
from groundgraph.repair.trials import doubted_action

_CLOSE_ENOUGH = 0.5


def rename(draft: Draft) -> None:
    """Only a doubtful name is changed. An exercise that is absent, or only a variant, is never replaced."""
    doubted, reader = doubted_action(draft.result), draft.sentences.reader
    if not (doubted and doubted.support == "uncertain" and draft.is_action and draft.claim.kind != "habit"):
        return
    title = doubted.claimed
    node = reader.phrase(title)
    activities, doses = activities_in(node, reader.names)
    # A dose, a stage or a limit in the title would be lost with it.
    if len(activities) > 1 or doses or settings_in(node) or draft.sentences.is_caution(title):
        return
    found = sorted(_candidates(draft, activities[0].name), key=lambda one: -one[0].closeness)
    best = [one for one in found if one[0].closeness == found[0][0].closeness]
    if len({name for _, name, _ in best}) != 1:
        return
    difference, _, quote = best[0]
    claim = slots.replaced(draft.claim, "title", title, [wording(quote)])
    if not draft.trials.has_title(wording(quote)) and not doubted_action(draft.attempt([claim])[0]):
        words = {"before": title, "after": claim.title}
        is_eased = not EASING.isdisjoint(difference.ours)
        draft.edit(claim, "action", doubted.reason, [quote], **words, drops_caution=is_eased)


def _candidates(draft: Draft, ours: Name) -> Iterator[tuple[Difference, Name, Quote]]:
    """The recommended exercises that have half of the name, and whose own text has the rest of it."""
    names = draft.sentences.reader.names
    likeness = Likeness(names)
    for mention, described, quote in draft.sentences.mentions(draft.claim.evidence_ids):
        theirs = mention.name
        if mention.stance != RECOMMENDED or (names.is_class(theirs.action) and not theirs.parts):
            continue
        difference = likeness.difference(ours, theirs)
        # An unknown word may make it a harder exercise, as the "SL" of "SL bridge" does.
        unknown = {term for term in difference.theirs - names.suffixes if term.startswith("word:")}
        if difference.closeness < _CLOSE_ENOUGH or unknown or likeness.variants(difference.theirs):
            continue
        lost = {term for term in difference.ours - EASING if not term.startswith("body:")}
        if likeness.relate(ours, theirs, described) == SIMILAR and lost <= described():
            yield difference, theirs, quote
