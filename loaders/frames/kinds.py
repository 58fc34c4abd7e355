"""The kinds of exercise that a passage speaks of, such as aerobic or strength, and what it says of each."""

from collections.abc import Iterator, Mapping, Sequence

from groundgraph.loaders.frames.doses import may_hold_a_dose
from groundgraph.loaders.frames.exercises import Mention
from groundgraph.loaders.frames.names import Names
from groundgraph.loaders.frames.owners import Owners
from groundgraph.loaders.outline.node import Node
from groundgraph.loaders.text.patterns import Pattern

_BY_ITS_AIM = Pattern(
    "kind_named_by_its_aim",
    "(?<! BODY) [OUTCOME MANNER -ACTION] (?= name_label) | ^ [OUTCOME -ACTION] $",
    "Flexibility exercises are done daily.\nBalance exercises: 10 seconds.\n# Plank\nLie on your front.",
)
_LEADS_TO_EXAMPLES = Pattern(
    "words_between_a_kind_and_its_examples",
    "[name_label filler]* ([pause open]? such_as | [recommend perform colon])"
    " [ACTION BODY POSITION EQUIPMENT LEVEL UNKNOWN plain and pause filler name_label"
    " -perform -recommend -addresses_reader -not -avoid]* $",
    "Do aerobic exercise for 10 seconds.\nAerobic exercise includes the plank.",
)
_WEIGHT_BEARING = "weight-bearing"
_AIMS = {
    "part:balance": "action:balance_training",
    "part:strengthen": "action:resistance_training",
    "part:resisted": "action:resistance_training",
    "part:stretch": "action:stretching",
    "goal:flexibility": "action:stretching",
    "goal:endurance": "action:aerobic_exercise",
    "goal:weight_bearing": _WEIGHT_BEARING,
}
CONTINUOUS = frozenset({"action:aerobic_exercise", _WEIGHT_BEARING})
"""A session of one of these is one exercise. The time of any other is shared among several."""
_PARTS_OF_A_SESSION = frozenset({"action:warm_up", "action:cool_down"})


class Kinds:
    def __init__(
        self, nodes: Sequence[Node], mentions: Mapping[Node, list[Mention]], owners: Owners, names: Names
    ) -> None:
        self._owners, self._names = owners, names
        found = ((node, dict(self._named_in(node, mentions.get(node, ())))) for node in nodes)
        self._named = {node: kinds for node, kinds in found if kinds}
        """The kinds that each node names, by the place after the name."""
        self.count = len({kind for kinds in self._named.values() for kind in kinds.values()})
        self._subjects: dict[Node, str] = {}
        """The one kind that a node's text goes on about."""
        latest: dict[Node | None, str] = {}
        """Under each label, the subject so far."""
        for node in nodes if self._named else ():
            subject = self._subjects[node] = latest[node] = self._subject(node, latest.get(node.parent, ""))
            latest[node.parent] = "" if "topic" in node.own_roles else subject

    def _named_in(self, node: Node, mentions: Sequence[Mention]) -> Iterator[tuple[int, str]]:
        for one in mentions:
            action = one.name.action
            if self._names.is_class(action) and not one.name.parts and action not in _PARTS_OF_A_SESSION:
                yield one.end, action
        for found in _BY_ITS_AIM.finditer(node.words) if node.words.has("OUTCOME", "MANNER") else ():
            is_in_a_name = any(one.name.action and one.start <= found.start() < one.end for one in mentions)
            if (kind := _AIMS.get(node.words.tokens[found.start()].term)) and not is_in_a_name:
                yield found.end(), kind

    def _subject(self, node: Node, before: str) -> str:
        """Its own kind. A dose, or a label such as "Frequency", goes on about the kind before it."""
        if self._owners.is_firm(node):
            return ""
        if kinds := set(self._named.get(node, {}).values()):
            return kinds.pop() if len(kinds) == 1 else ""
        if node.is_label:
            return before * node.own_roles.isdisjoint(("topic", "setting"))
        return before * (may_hold_a_dose(node) and not node.words.has("ACTION", "BODY", "POSITION"))

    def of_dose(self, node: Node, at: int) -> tuple[str, int]:
        """The kind that a dose is given for, if any, and the place after that kind's name in its sentence."""
        named = self._named.get(node, {})
        return self._subjects.get(node, ""), max((end for end in named if end <= at), default=0)

    def over(self, mention: Mention) -> set[str]:
        """The kinds of which the passage gives an exercise as an example."""
        node = mention.node
        named = self._named.get(node, {}).items()
        kinds = [kind for end, kind in named if _LEADS_TO_EXAMPLES.match(node.words, end, mention.start)]
        headings = [self._named[one] for one in node.ancestors() if one.parent and one in self._named]
        return set(kinds[-1:] or (headings[0].values() if headings else ()))
