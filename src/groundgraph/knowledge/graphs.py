"""A passage's facts as the Turtle statements of its named graph, in which `:` is the passage's namespace."""

from collections import defaultdict
from collections.abc import Iterator, Mapping, Sequence
from operator import itemgetter

from msgspec.structs import replace

from groundgraph.kg.claim_facts import ABOUT
from groundgraph.kg.vocabulary import PASSAGE, number, term, text
from groundgraph.knowledge.facts import Read, measure_of
from groundgraph.loaders.frames.doses import Dose
from groundgraph.loaders.frames.exercises import Mention
from groundgraph.loaders.frames.names import Name
from groundgraph.loaders.frames.responses import CARRY_ON, HALT
from groundgraph.loaders.frames.settings import clause_proviso, label_proviso
from groundgraph.loaders.frames.warnings import Warning
from groundgraph.models.finding import Stretch
from groundgraph.store.background import WHILE_CURRENT, strings

_RESPONSES = {HALT: "kb:stopsOn", CARRY_ON: "kb:carriesOnWith"}


def graph_of(key: str, parts: Mapping[str, str], facts: Sequence[Read], unread: Sequence[Stretch]) -> str:
    passage, facts = f"<{PASSAGE}{key}>", [one for one in facts if one.counts]
    words = "".join(f"; kb:unread {text(one)}" for one in dict.fromkeys(one.text for one in unread))
    lines = [f"{passage} a kb:Passage{strings(title=parts.get('title'))}{words} ."]
    compared, nodes = [], [fact.id for fact in facts]
    for node, fact in zip(nodes, facts, strict=True):
        part, start, end = fact.place
        doubt = fact.doubt if fact.state == "in_doubt" else None
        said = strings(field=fact.field, value=fact.value, quote=parts[part][start:end], doubt=doubt)
        said += strings(part=None if part == "text" else part, ruling=fact.ruling)
        if fact.name:
            said += f"; kb:exercise {_exercise(fact.name)}{strings(written=fact.exercise)}"
        lines.append(f":{node} kb:in {passage}{said}; kb:start {start} .")
        compared += [f":{node} {one} ." for one in dict.fromkeys(_particulars(fact, is_sure=not doubt))]
    for name in dict.fromkeys(fact.name for fact in facts if fact.name.action and fact.name.parts):
        lines.append(f"{_exercise(name)} kb:formOf {term(name.action)} .")
    return "\n".join(lines) + WHILE_CURRENT + "\n".join([*compared, *_doses(nodes, facts)])


def _exercise(name: Name) -> str:
    """Its term, or a name made of its parts, which is the same however they are worded."""
    if not name.parts:
        return term(name.action)
    return term(f"name:{'+'.join(filter(None, [name.action, *sorted(name.parts)]))}")


def _particulars(fact: Read, *, is_sure: bool) -> Iterator[str]:
    """What lets names and warnings be compared."""
    name = fact.name
    if fact.value == "recommended" and (
        not name.action or any(one.startswith("word:") for one in name.parts)
    ):
        yield "kb:unknownName true"
    if fact.field == "stop_condition" and any(
        isinstance(one, Warning) and one.caution for one in fact.frames
    ):
        yield "kb:saysWhenToStop true"
    for frame in fact.frames if is_sure else ():
        if isinstance(frame, Mention) and not frame.conditional:
            yield f"kb:stance {text(frame.stance)}"
        elif isinstance(frame, Warning) and frame.caution in _RESPONSES:
            for trigger in (one for one in frame.triggers if one.findings and one.threshold is None):
                yield f"{_RESPONSES[frame.caution or 0]} {text(' + '.join(sorted(trigger.terms)))}"


def _doses(nodes: Sequence[str], facts: Sequence[Read]) -> Iterator[str]:
    """Each sure dose's range, and the floor and ceiling of all that the passage gives of its kind."""
    kinds: dict[tuple[Name, str], list[tuple[str, float, float]]] = defaultdict(list)
    for node, fact in zip(nodes, facts, strict=True):
        for dose in fact.frames[:1] if fact.state != "in_doubt" else ():
            if isinstance(dose, Dose) and _is_comparable(dose):
                slack = ABOUT * (dose.bound == "about")
                low = 0 if dose.bound in ("at_most", "up_to") else dose.low * (1 - slack)
                kinds[fact.name, measure_of(replace(dose, bound=""))].append(
                    (node, low, dose.high * (1 + slack))
                )
    for (_, measure), doses in kinds.items():
        for node, low, high in doses:
            yield f":{node} kb:measure {text(measure)}; kb:low {number(low)}; kb:high {number(high)} ."
        lowest, highest = min(doses, key=itemgetter(1)), max(doses, key=itemgetter(2))
        yield f":{lowest[0]} kb:floor {number(lowest[1])} . :{highest[0]} kb:ceiling {number(highest[2])} ."


def _is_comparable(dose: Dose) -> bool:
    """One for a stage or a group of people is not."""
    node = dose.node
    provisos = clause_proviso(node, dose.at, is_name=False), *map(label_proviso, (node, *node.ancestors()))
    is_plain = (
        dose.field and not (dose.role or dose.is_either) and dose.bound not in ("at_least", "forbidden")
    )
    return bool(is_plain) and not any(provisos)
