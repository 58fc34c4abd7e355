"""Finds a claim's exercise in a passage."""

from collections.abc import Callable
from functools import partial

from groundgraph.loaders.frames.exercises import (
    ADVISED_AGAINST,
    IN_PASSING,
    LISTED,
    RECOMMENDED,
    RUN,
    UNCLEAR,
    Mention,
    mention_at,
)
from groundgraph.loaders.frames.items import Activity
from groundgraph.loaders.frames.meanings import LOADS
from groundgraph.loaders.frames.names import Bag, Name
from groundgraph.loaders.frames.passages import Passage, PassageReader
from groundgraph.loaders.linking.likeness import KIND, SAME, SIMILAR, VARIANT, Likeness
from groundgraph.loaders.linking.scope import Link
from groundgraph.loaders.linking.skimming import Skimmer, squeezed
from groundgraph.loaders.outline.labels import CHANGING
from groundgraph.loaders.outline.node import Node
from groundgraph.loaders.text.patterns import Pattern
from groundgraph.loaders.text.tokens import Token
from groundgraph.models.budget import checkpoint

_UNKNOWN_ADVICE = Pattern(
    "advice_to_do_something_unknown", "[perform recommend allow] filler* UNKNOWN", "Try zorbing."
)
_STRONGEST_FIRST = (SAME, SIMILAR, VARIANT, KIND, "")
_LONGEST_STEP = 40
_UNLOADED = frozenset({"part:bodyweight", "intensity:unloaded"})
_SHORTEST_TITLE = 3
_MOST_MENTIONS = 12
_CLOSE_ENOUGH = 0.4


class Linker:
    def __init__(self, reader: PassageReader) -> None:
        self._reader, self._names, self._likeness = reader, reader.names, Likeness(reader.names)
        self.skimmer = Skimmer(reader.names)

    def link(self, activity: Activity, passage: Passage, *, cited: bool = True) -> Link | None:
        """A passage that is not cited matters only if it names this very exercise, or forbids its kind."""
        names = self._names
        anchors = names.anchors(activity.name)
        relations: dict[Mention, str] = {}
        is_named = (
            not names.is_fragment(activity.name) or len(activity.name.parts) > 1 or activity.says_exercise
        )
        if is_named:
            for mentions in passage.mentions.values():
                for mention in mentions:
                    is_near = not anchors.isdisjoint(names.anchors(mention.name))
                    is_within = len(mention.name.parts) > 1 and mention.name.parts <= activity.name.parts
                    if is_near or is_within or mention.stance == ADVISED_AGAINST:
                        relations[mention] = self._relate(activity, mention, passage)
            if cited and not is_taught(relations):
                relations |= self._in_prose(activity, passage, anchors)
        relations = _without_rivals({mention: how for mention, how in relations.items() if how}, activity)
        if not cited:
            relations = {mention: how for mention, how in relations.items() if how in (SAME, KIND)}
            return Link(passage, relations) if relations else None
        if not is_taught(relations) and is_named:
            relations = self._candidates(activity, passage, anchors, relations) | relations
            node = None if SAME in relations.values() else _spelt_out(activity, passage, relations)
            if node or any(_may_be_itself(activity, one) for one in relations):
                relations = {one: SIMILAR if how == VARIANT else how for one, how in relations.items()}
            if node:
                relations[Mention(node, 0, len(node.words.tokens), Name(), pattern="unnamed")] = SIMILAR
        likely = None if SAME in relations.values() else self._likeliest(activity, relations)
        ranked = sorted(
            relations, key=lambda one: (_STRONGEST_FIRST.index(relations[one]), one is not likely)
        )
        kept = [one for one in ranked if one.stance == ADVISED_AGAINST][:_MOST_MENTIONS]
        kept += [one for one in ranked if one.stance != ADVISED_AGAINST][:_MOST_MENTIONS]
        return Link(passage, {one: relations[one] for one in kept}, likely, [*relations])

    def _relate(self, activity: Activity, mention: Mention, passage: Passage) -> str:
        checkpoint()
        ours, described = activity.name, partial(passage.described, mention.node)
        relation = self._likeness.relate(ours, mention.name, described)
        if mention.stance == ADVISED_AGAINST:
            is_same = relation == SAME and not self._likeness.difference(ours, mention.name).theirs
            return SAME if is_same else KIND if self._likeness.covers(mention.name, ours) else ""
        if relation in ("", SIMILAR) and self._has_its_second_name(activity, mention, described):
            relation = SAME
        is_loaded = LOADS & self._names.ontology.entailed(ours.parts)
        if relation == SAME and is_loaded and not _UNLOADED.isdisjoint(described()):
            return VARIANT
        return SIMILAR if relation == VARIANT and activity.is_joint else relation

    def _has_its_second_name(
        self, activity: Activity, mention: Mention, described: Callable[[], Bag]
    ) -> bool:
        """Half of the title is the evidence's name, which the tables lack, and the rest describes it."""
        if mention.name not in activity.other_names or self._names.is_specific(mention.name):
            return False
        others = (name for name in activity.other_names if name != mention.name)
        return len(mention.name.parts) > 0 and all(
            self._likeness.describes(name, described) for name in others
        )

    def _in_prose(self, activity: Activity, passage: Passage, anchors: Bag) -> dict[Mention, str]:
        """A name that the tables lack stands out only to one who is looking for it."""
        found = {}
        for node in passage.nodes:
            if "topic" in node.own_roles or anchors.isdisjoint(map(_anchor_of, node.words.tokens)):
                continue
            known = [(one.start, one.end) for one in passage.mentions.get(node, ())]
            for run in RUN.finditer(node.words):
                name = self._names.parse(node.words.tokens[run.start() : run.end()])
                if name == activity.name and run.span() not in known and _is_a_name(node, run.span(), name):
                    others = [span for span in known if span[1] <= run.start() or span[0] >= run.end()]
                    mention = mention_at(node, run.span(), others, self._names)
                    if mention.stance == LISTED:
                        passage.teaching.decide_found(mention)
                    found[mention] = SAME
        return found

    def _candidates(
        self, activity: Activity, passage: Passage, anchors: Bag, relations: dict[Mention, str]
    ) -> dict[Mention, str]:
        """Whatever else could be this exercise: one that is unnamed or unknown, or words of its name."""
        owners, related = passage.owners, {one.node for one in relations}
        is_known = self._names.is_specific(activity.name)
        heads = {term for term in anchors if not term.startswith("body:")}
        settling = [
            one
            for one, how in relations.items()
            if how == VARIANT or (one.stance in (ADVISED_AGAINST, IN_PASSING) and how != SIMILAR)
        ]
        # A ban for some people may follow the very exercise, taught without its name.
        is_settled = not all(one.conditional for one in settling)
        region = self._names.region(activity.name) if is_known else frozenset()
        candidates = {}
        for node in [] if is_settled else passage.nodes:
            is_anothers = is_known and owners.is_firm(owners.of[node])
            is_unknown = (
                (node in passage.teaching.shown or node in owners.dosed)
                and (not is_anothers or _may_hold_another(passage, node))
                and not self._is_elsewhere(region, passage, node)
            )
            is_advice = _UNKNOWN_ADVICE.search(node.words) or (not is_known and owners.is_firm(node))
            shared = anchors.intersection(map(_anchor_of, node.words.tokens))
            shared = shared if not heads.isdisjoint(shared) else frozenset()
            has_its_words = len(shared) > 1 or (
                shared and (not is_anothers or len(node.words.tokens) > _LONGEST_STEP)
            )
            # A transcript with no full stops may teach anything.
            is_unknown |= len(node.words.tokens) > _LONGEST_STEP and node in passage.doses
            is_hinted = not settling and (has_its_words or (is_advice and not is_anothers))
            if node not in related and (is_unknown or is_hinted):
                shown = node if node.words.tokens else next(one for one in passage.nodes if one.words.tokens)
                label = passage.mentions.get(node, [])[:1] if node.is_label else []
                whole = Mention(shown, 0, len(shown.words.tokens), Name(), pattern="unnamed")
                candidates[label[0] if label else whole] = SIMILAR
        return candidates

    def _is_elsewhere(self, region: Bag, passage: Passage, owner: Node) -> bool:
        """Whether an unknown exercise speaks only of other parts of the body than those that ours moves."""
        tokens = (
            token
            for node in passage.owners.owned(owner)
            for token in node.words.tokens
            if "BODY" in token.tags
        )
        bodies = self._names.ontology.entailed(frozenset(token.entry.body for token in tokens))
        return bool(region and bodies) and region.isdisjoint(bodies)

    def _likeliest(self, activity: Activity, relations: dict[Mention, str]) -> Mention | None:
        """The one mention that the doses are compared for, in case a judge says that it is the exercise."""
        scores = {
            mention: self._likeness.difference(activity.name, mention.name).closeness
            for mention, how in relations.items()
            if how in (SIMILAR, VARIANT) and mention.name and mention.stance == RECOMMENDED
        }
        best = max(scores, key=scores.__getitem__, default=None)
        is_clear = best and (len(scores) == 1 or scores[best] >= _CLOSE_ENOUGH)
        return best if is_clear else None


def _may_hold_another(passage: Passage, owner: Node) -> bool:
    """Whether the prose after a name, or under a title, may go on to an exercise that it does not name."""
    if owner.is_label and owner.parent:
        return False
    nodes = passage.owners.owned(owner)
    fields = [
        field for node in nodes for field in {dose.field for dose in passage.doses.get(node, ())} if field
    ]
    is_advised = any(one.stance == RECOMMENDED for one in passage.mentions[owner])
    return len(nodes) > 2 and (len(set(fields)) < len(fields) or not is_advised)


def _is_a_name(node: Node, span: tuple[int, int], name: Name) -> bool:
    """A lone verb amid its clause is none, nor "heel drops load" for weighted heel drops."""
    words = node.words.slice(*span)
    is_a_verb = len(words.tokens) == 1 and words.has("MOVEMENT") and not name.action
    ends_in_a_verb = "is_load" in words.tokens[-1].tags and node.words.slice(span[1], span[1] + 1).has(
        "article"
    )
    return not ((is_a_verb and span != node.clause_at(span[0])) or ends_in_a_verb)


def _anchor_of(token: Token) -> str:
    entry = token.entry
    return (
        entry.action
        or entry.body
        or entry.part
        or entry.finding
        or (f"word:{''.join(entry.key)}" if entry.key else token.term)
    )


def _may_be_itself(activity: Activity, mention: Mention) -> bool:
    """The very exercise, in a sentence whose stance was not read, so that a variant is not all there is."""
    is_ours = bool(mention.name.action) and mention.name.action == activity.name.action
    return is_ours and mention.stance == UNCLEAR


def _spelt_out(activity: Activity, passage: Passage, relations: dict[Mention, str]) -> Node | None:
    """A sentence that has the title letter for letter, though its words were cut another way."""
    title = squeezed(activity.title)
    if len(title) < _SHORTEST_TITLE or not any(title in squeezed(one.text) for one in passage.texts.values()):
        return None
    variants = (
        passage.texts[one.node.part].text[slice(*one.span)]
        for one, how in relations.items()
        if how == VARIANT
    )
    if any(title in squeezed(name) for name in variants):
        return None
    plain = (
        node
        for node in passage.nodes
        if node.words.tokens
        and node.roles.isdisjoint(CHANGING)
        and not node.words.has("progress", "instead", "readiness")
    )
    return next(
        (node for node in plain if title in squeezed(passage.texts[node.part].text[slice(*node.span)])), None
    )


def is_taught(relations: dict[Mention, str]) -> bool:
    return any(how == SAME and one.stance == RECOMMENDED for one, how in relations.items())


def _without_rivals(relations: dict[Mention, str], activity: Activity) -> dict[Mention, str]:
    """Where "wrist stretch" fits two exercises, it surely means only one that has that very name."""
    labels = {one.name for one, how in relations.items() if how == SAME and one.stance == RECOMMENDED}
    nodes = {one.node for one, how in relations.items() if how == SAME and one.stance == RECOMMENDED}
    if len(labels) < 2 or len(nodes) < 2:
        return relations
    exact = labels & {activity.name} or {name for name in labels if not name.parts}
    return {
        one: SIMILAR if how == SAME and one.stance == RECOMMENDED and one.name not in exact else how
        for one, how in relations.items()
    }
