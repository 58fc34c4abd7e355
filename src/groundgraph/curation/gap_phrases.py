"""Tells a phrase that could be a term from a fragment of a sentence, and finds a name's counterpart."""

from collections.abc import Iterator, Sequence

from groundgraph.curation.notation import exercises_in
from groundgraph.loaders.frames.exercises import RECOMMENDED, RUN, Mention
from groundgraph.loaders.frames.items import Activity
from groundgraph.loaders.frames.passages import Passage
from groundgraph.loaders.frames.triggers import Trigger
from groundgraph.loaders.linking.likeness import SAME
from groundgraph.loaders.linking.linking import Linker
from groundgraph.loaders.outline.node import Node
from groundgraph.loaders.text.tokens import Token

_NAMING = frozenset({"UNKNOWN", "MOVEMENT", "ACTION", "pose_suffix"})
_IN_NO_NAME = frozenset({"AMOUNT", "SIGN", "pause", "colon", "question", "not", "if", "SYMPTOM", "CONDITION"})
_IN_NO_SYMPTOM = frozenset(
    {"AMOUNT", "SIGN", "slash", "clinician", "seek_help", "perform", "rest", "other_activity", "AIM"}
)
_NEAR = 4


def has_unknown(tokens: Sequence[Token]) -> bool:
    return any("UNKNOWN" in token.tags for token in tokens)


def _is_a_name(mention: Mention) -> bool:
    """It has a word that names, none that only a sentence has, and does not break off at a verb: 起身做."""
    tokens = mention.node.words.tokens[mention.start : mention.end]
    tags = frozenset[str]().union(*(token.tags for token in tokens))
    return (
        bool(tags & _NAMING)
        and not tags & _IN_NO_NAME
        and tokens[-1].tags.isdisjoint(("perform", "filler", "about"))
    )


def is_a_symptom(trigger: Trigger, node: Node) -> bool:
    """Unknown words that a person could have: no reading from a meter, and nothing that a clinician says."""
    if trigger.findings or not has_unknown(trigger.tokens):
        return False
    tokens = node.words.tokens
    own = [token for token in tokens if trigger.tokens[0].start <= token.start <= trigger.tokens[-1].start]
    first = tokens.index(own[0])
    start = node.clause_at(first)[0]
    before = tokens[max(start, first - _NEAR) : first]
    subject = next((one for one in reversed(before) if one.tags & {"clinician", "if"}), None)
    is_reported = subject is not None and "clinician" in subject.tags
    return not (is_reported or any(one.tags & _IN_NO_SYMPTOM for one in own))


def counterpart(linker: Linker, activity: Activity, passage: Passage) -> Mention | None:
    """The name that may be the claim's: one like it, or the passage's only one, if either is unknown."""
    link, names = linker.link(activity, passage), passage.reader.names
    if link is None or SAME in link.relations.values():
        return None
    own = {one.name: one for one in _exercises(passage)}
    likely = link.likely
    if len(own) == 1:
        (likely,) = own.values()
        if not (likely.name.action and activity.name.action):
            return likely
    if likely is None or not _is_a_name(likely):
        return None
    shared = names.anchors(likely.name) & names.anchors(activity.name)
    return likely if any(not term.startswith("body:") for term in shared) else None


def _exercises(passage: Passage) -> Iterator[Mention]:
    """Those that it recommends, and unknown words that a sentence with a dose says to do."""
    yield from (one for one in exercises_in(passage) if one.stance == RECOMMENDED and _is_a_name(one))
    for node in passage.doses:
        for run in () if node in passage.mentions else RUN.finditer(node.words):
            tokens, before = node.words.tokens[slice(*run.span())], reversed(node.words.tokens[: run.start()])
            verb = next((one for one in before if one.term or "perform" in one.tags), None)
            mention = Mention(node, *run.span(), passage.reader.names.parse(tokens))
            if verb and "perform" in verb.tags and has_unknown(tokens) and _is_a_name(mention):
                yield mention
