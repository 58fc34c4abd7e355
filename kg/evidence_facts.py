"""The Turtle for what one passage says about one claimed exercise.

Only frames that some field could be compared with are lifted, and of all that a frame entails only the terms
that the claim has. Neither choice decides anything; both keep the graph small.
"""

from collections import Counter
from collections.abc import Callable, Iterator, Sequence
from functools import cached_property
from typing import TypeVar

from groundgraph.kg.claim_facts import (
    dose_facts,
    family,
    flag,
    pivots,
    said,
    terms,
    trigger_facts,
    trigger_meaning,
)
from groundgraph.kg.vocabulary import term, text
from groundgraph.loaders.frames.accounting import doubt_about, unread_words
from groundgraph.loaders.frames.changes import HINTS
from groundgraph.loaders.frames.doses import Dose
from groundgraph.loaders.frames.exercises import ADVISED_AGAINST, Mention
from groundgraph.loaders.frames.instructions import bans, says, wording_of
from groundgraph.loaders.frames.items import Action, Activity, Aim, Amount, Caution, Item, Step, Wording
from groundgraph.loaders.frames.settings import Proviso, clause_proviso, label_proviso, stages_in
from groundgraph.loaders.frames.warnings import Warning
from groundgraph.loaders.linking.likeness import SAME
from groundgraph.loaders.linking.scope import GENERAL, MAYBE, OTHER, Link
from groundgraph.loaders.outline.labels import CHANGING, WARNING
from groundgraph.loaders.outline.node import Node
from groundgraph.loaders.text.senses import terms_of
from groundgraph.loaders.text.tokens import Token, Words
from groundgraph.models.budget import PAIRS, spend

Emit = Callable[[tuple[str, int, int], str], str]
"""Lifts a frame, given its place and what is said of it, and returns its node."""
_Kind = TypeVar("_Kind", bound=Item)

_MOST_REPEATS = 3
"""Saying the same thing once more changes no verdict, and the rules would pay for each time."""
_MOST_WORDED = 4
_DOSED = frozenset({"sets", "repetitions", "duration", "frequency"})
_SIDES = ("per_side", "SIDE", "switch_sides")


class LinkLifter:
    def __init__(
        self, link: Link, activity: Activity, node: str, items: Sequence[Item], emit: Emit, lines: list[str]
    ) -> None:
        self._link, self._activity, self._node, self._items = link, activity, node, items
        self._emit, self._lines = emit, lines
        self._passage, self._meanings = link.passage, link.passage.reader.meanings
        self._repeats: Counter[str] = Counter()
        self._provisos: dict[tuple[Node, tuple[int, int]], str] = {}

    def lift(self, *, cited: bool) -> None:
        """Evidence that is not cited can only give a note, for which less is needed."""
        for mention, relation in self._link.relations.items():
            self._mention(mention, relation)
        self._doses(cited)
        if cited or self._of(Caution):
            self._warnings()
        if cited:
            self._goals()
            self._changes()
            self._pivots()
        self._wordings()

    def _of(self, kind: type[_Kind]) -> list[_Kind]:
        return [item for item in self._items if isinstance(item, kind)]

    @cached_property
    def _claimed(self) -> frozenset[str]:
        """All that the claim's words entail, with the stages that they name."""
        tokens = self._activity.tokens
        return self._meanings.of(tokens) | stages_in(Words(tokens, self._passage.reader.scanner.alphabet))[0]

    def _frame(self, node: Node, span: tuple[int, int] | None, content: str, about: str = "about") -> str:
        self._repeats[content] += 1
        if self._repeats[content] > _MOST_REPEATS:
            return ""
        spend(PAIRS, len(self._items))
        return self._emit(self._passage.place(node, span), f"; gg:{about} :{self._node}{content}")

    def _under(self, node: Node, own: Proviso | None = None) -> str:
        provisos = [own] if own else []
        if "setting" in node.roles or "setting" in node.own_roles:
            provisos += filter(None, map(label_proviso, (node, *node.ancestors())))
        return "".join(f"; gg:under :{self._proviso(proviso)}" for proviso in provisos)

    def _proviso(self, proviso: Proviso) -> str:
        key = proviso.node, proviso.span
        if key not in self._provisos:
            siblings = (
                one
                for one in self._passage.nodes
                if one.parent is proviso.node.parent and one is not proviso.node
            )
            is_one_of_several = not proviso.node.is_label or any(
                "setting" in one.own_roles for one in siblings
            )
            self._provisos[key] = self._emit(
                self._passage.place(*key),
                f"; gg:limits :{self._node}{terms('stage', proviso.stages)}{terms('term', proviso.terms)}"
                + flag("later", proviso.is_later)
                + flag("conditional", proviso.is_conditional)
                + flag("oneOfSeveral", is_one_of_several and proviso.stages),
            )
            self._says(proviso.stages | proviso.terms)
        return self._provisos[key]

    def _says(self, wanted: frozenset[str]) -> None:
        if shared := wanted & self._claimed:
            self._lines.append(f":{self._node}{terms('says', shared)[1:]} .")

    def _mention(self, mention: Mention, relation: str) -> None:
        node = mention.node
        proviso = clause_proviso(node, mention.start, is_name=True) if relation == SAME else None
        quoted = self._emit(
            # Advice against an exercise is quoted with its sentence, which shows why.
            self._passage.place(node, None if mention.stance == ADVISED_AGAINST else mention.span),
            f'; gg:stance "{mention.stance}"{said("pattern", mention.pattern)}{flag("conditional", mention.conditional)}'
            + (f"; gg:action {term(mention.name.action)}" if mention.name.action else "")
            + (self._under(node, proviso) if relation == SAME or mention is self._link.likely else ""),
        )
        self._lines.append(f":{self._node} gg:{relation} :{quoted} .")

    def _doses(self, cited: bool) -> None:
        amounts = self._of(Amount)
        asked = {family(item.dose) for item in amounts}
        anywhere = {family(item.dose) for item in amounts if item.is_incidental}
        wanted = frozenset[str]().union(*(item.rest for item in amounts))
        doses = [dose for found in self._passage.doses.values() for dose in found]
        if any(kind.endswith("_level") for kind in asked):
            doses += self._passage.levels
        for order, dose in enumerate(doses):
            is_asked = family(dose) in asked or (dose.measure == "any" and asked)
            if not is_asked and (dose.doubt or dose.role or dose.field not in _DOSED or not cited):
                continue
            tie = self._link.dose_tie(dose.node, dose.at)
            if tie == OTHER or _is_a_mistake(dose):
                if family(dose) in anywhere or (anywhere and dose.measure == "any"):
                    self._frame(dose.node, dose.span, dose_facts(dose), "near")
            elif is_asked:
                self._dose(dose, tie, order, wanted)
            elif tie != MAYBE and not dose.bound and dose.pattern != "rounds":
                self._frame(dose.node, dose.span, f'; gg:gives "{dose.field}"')
        if any("side" in item.dose.basis for item in amounts) and any(
            node.words.has(*_SIDES) for node in self._own
        ):
            self._lines.append(f":{self._node} gg:twoSided true .")

    def _dose(self, dose: Dose, tie: str, order: int, wanted: frozenset[str]) -> None:
        node = dose.node
        doubt = dose.doubt or "change" * bool(dose.role) or "scope" * (tie == MAYBE)
        start, end = node.clause_at(dose.at)
        content = (
            dose_facts(dose) + said("on", dose.field) + said("doubt", doubt) + said("pattern", dose.pattern)
        )
        if wanted:
            near = [
                *node.words.tokens[: end if start < 4 else 0],
                *node.words.tokens[start:end],
                *self._context(node),
            ]
            content += terms(
                "entails", wanted & (self._meanings.of(near) | set(terms_of(node.words.tokens[start:end])))
            )
        if doubt == "unread words":
            unread = (
                self._passage.texts[node.part].text[slice(*node.span_of(at, at + 1))]
                for at in unread_words(node, 0, len(node.words.tokens))
            )
            content += said("unreadWords", " ".join(unread)[:200])
        elif not doubt:
            content += flag("general", tie == GENERAL) + self._under(
                node, clause_proviso(node, dose.at, is_name=False)
            )
        frame = self._frame(node, dose.span, content)
        if frame and not (
            doubt
            or dose.bound not in ("", "about")
            or dose.pattern == "rounds"
            or dose.measure.endswith("_level")
        ):
            self._lines.append(f":{frame} gg:place {order} .")

    def _context(self, node: Node) -> Iterator[Token]:
        """The labels over a node, and the exercise's name."""
        for label in (*node.ancestors(), self._passage.owners.of[node]):
            yield from label.words.tokens if label.is_label else ()
        for mention, relation in self._link.relations.items():
            yield from mention.node.words.tokens[mention.start : mention.end] if relation == SAME else ()

    @cached_property
    def _own(self) -> list[Node]:
        """All that is not surely about another exercise."""
        return [node for node in self._passage.nodes if node.words.tokens and self._link.tie(node) != OTHER]

    def _warnings(self) -> None:
        by_node: dict[Node, list[Warning]] = {}
        for warning in self._passage.warnings:
            by_node.setdefault(warning.node, []).append(warning)
        wordings = {item.wording for item in self._items if isinstance(item, Caution | Wording | Step)}
        for node, warnings in by_node.items():
            if (tie := self._link.warning_tie(node)) == OTHER:
                continue
            wording = wording_of(node.words.tokens)
            repeated = f'; gg:wording {text(wording)}; gg:role "warning"' if wording in wordings else ""
            kinds = ", ".join(dict.fromkeys(f'"{warning.kind}"' for warning in warnings))
            doubt = said("doubt", next((one.doubt for one in warnings if one.doubt == "not advice"), ""))
            sentence = self._emit(
                self._passage.place(node), f"; gg:about :{self._node}; gg:on {kinds}{repeated}{doubt}"
            )
            for warning in warnings:
                self._triggers(warning, sentence, tie)

    def _triggers(self, warning: Warning, sentence: str, tie: str) -> None:
        named = self._meanings.of(
            token for token in self._context(warning.node) if token.tags & {"BODY", "ACTION"}
        )
        for trigger in warning.triggers:
            entailed = trigger_meaning(trigger, self._meanings) | named
            self._says(trigger.findings)
            content = (
                trigger_facts(
                    warning, trigger, entailed & self._claimed | trigger.terms | entailed & self._asked
                )
                + said("doubt", warning.doubt)
                + said("pattern", warning.pattern)
                + flag("sure", tie != MAYBE and not warning.doubt)
                + flag("known", trigger.is_known)
            )
            if frame := self._frame(warning.node, None, content):
                self._lines.append(f":{frame} gg:partOf :{sentence} .")

    @cached_property
    def _asked(self) -> frozenset[str]:
        return frozenset[str]().union(*(item.trigger.terms for item in self._of(Caution)))

    def _doubt(self, node: Node, doubt: str) -> str:
        return said("doubt", doubt or "scope" * (self._link.tie(node) == MAYBE))

    def _goals(self) -> None:
        wanted = frozenset[str]().union(*(item.goal.terms for item in self._of(Aim)))
        found = []
        for goal in self._passage.goals if wanted else ():
            if (tie := self._link.tie(goal.node)) != OTHER:
                own = self._meanings.of(goal.tokens)
                places = [
                    *goal.shared,
                    *(token for token in self._context(goal.node) if token.tags & {"BODY", "ACTION"}),
                ]
                is_placed = any(name.startswith("body:") for name in own)
                bodies = {
                    name for name in self._meanings.of(places) if name.startswith("body:") and not is_placed
                }
                found.append((not wanted & own, goal, wanted & (own | bodies), tie))
        for rank, (is_unrelated, goal, entailed, tie) in enumerate(sorted(found, key=lambda one: one[0])):
            if is_unrelated and rank >= _MOST_REPEATS - 1:
                break
            is_general = tie == GENERAL and not goal.is_of_exercise
            doubt = said("doubt", goal.doubt or "scope" * (tie == MAYBE or is_general))
            self._frame(
                goal.node,
                goal.span,
                f'; gg:on "goal"; gg:aim "{goal.direction}"{terms("entails", entailed)}{doubt}',
            )

    def _changes(self) -> None:
        steps = [item.change for item in self._of(Step)]
        if not steps:
            return
        wanted = frozenset[str]().union(*(step.terms | step.conditions for step in steps))
        kinds = ", ".join(dict.fromkeys(f'"{step.direction}"' for step in steps))
        changes = [one for one in self._passage.changes if self._link.tie(one.node) != OTHER]
        for change in sorted(changes, key=lambda one: -len(wanted & (one.terms | one.conditions)))[
            :_MOST_WORDED
        ]:
            entailed = (
                self._meanings.of([*change.tokens, *self._context(change.node)])
                | change.terms
                | change.conditions
            )
            actions = [
                one.name.action for one in self._passage.mentions.get(change.node, ()) if one.name.action
            ]
            self._frame(
                change.node,
                None,
                f'; gg:on {kinds}; gg:change "{change.direction}"; gg:sequence {text(change.order)}'
                + terms("entails", wanted & entailed)
                + terms("condition", change.conditions)
                + terms("essential", change.essentials)
                + terms("leadsTo", actions)
                + self._doubt(change.node, change.doubt),
            )
            self._lines += self._progressions(actions)
        hints = (node for node in self._own if "setting" in node.own_roles or _hints_at_a_change(node.words))
        if not changes and (hint := next(hints, None)):
            self._frame(hint, None, f'; gg:on {kinds}; gg:doubt "unread words"')

    def _progressions(self, actions: list[str]) -> Iterator[str]:
        """The ontology's links between the claimed exercise and those that a change names."""
        links = self._passage.reader.ontology.links
        for ours in {name.action for name in self._activity.names if name.action}:
            for easier, harder in (pair for other in actions for pair in ((ours, other), (other, ours))):
                if harder in links(easier, "progresses_to"):
                    yield f"{term(easier)} gg:progressesTo {term(harder)} ."

    def _pivots(self) -> None:
        wanted = frozenset[str]().union(*(pivots(item, self._meanings) for item in self._items))
        for name in sorted(wanted):
            if not self._meanings.kin(name).isdisjoint(self._passage.terms):
                first = next(node for node in self._passage.nodes if node.words.tokens)
                self._frame(first, None, f"; gg:mentions {term(name)}", "near")

    def _wordings(self) -> None:
        wordings = {item.wording for item in self._items if isinstance(item, Action | Wording | Step)} - {""}
        manners = [frozenset(terms_of(item.tokens)) for item in self._of(Wording) if not item.is_instruction]
        for node in self._own if wordings else ():
            for wording, span in says(node, wordings):
                self._wording(node, wording, span)
            for wording, span in bans(node):
                if self._link.tie(node) != MAYBE and any(wording in claimed for claimed in wordings):
                    self._frame(node, node.span_of(*span), f"; gg:forbids {text(wording)}")
            for start, end in node.clauses if manners else ():
                has = frozenset(terms_of(node.words.tokens[start:end]))
                if any(2 * len(manner & has) > len(manner) for manner in manners):
                    doubt = doubt_about(node, start, end, range(start, end), strict=False) or "change" * bool(
                        node.roles & CHANGING or node.words.has("if", "progress", "stop")
                    )
                    content = f'; gg:on "intensity"; gg:manner true{terms("entails", has)}{self._doubt(node, doubt)}'
                    self._frame(node, node.span_of(start, end), content)

    def _wording(self, node: Node, wording: str, span: tuple[int, int]) -> None:
        change = next((one for one in self._passage.changes if one.node is node), None)
        is_whole = span == (0, len(node.words.tokens))
        is_plain = node.roles.isdisjoint(CHANGING | WARNING) and (is_whole or not change)
        roles = (
            ["instruction"] * is_plain + [change.direction] * bool(change and change.direction)
            if change
            else ["instruction"] * is_plain
        )
        if roles:
            doubt = doubt_about(node, *span, range(*span), strict=False)
            content = f"; gg:wording {text(wording)}; gg:role {', '.join(map(text, roles))}"
            self._frame(node, node.span_of(*span), content + self._doubt(node, doubt) + self._under(node))


def _is_a_mistake(dose: Dose) -> bool:
    """A number under "Common mistakes" is no dose, unless its sentence goes on to put it right."""
    node = dose.node
    return (
        "mistake" in node.roles
        and len(node.clauses) == 1
        and not node.words.has("not", "recommend", "excess", "correction", "start")
    )


def _hints_at_a_change(words: Words) -> bool:
    return any(
        not token.tags.isdisjoint(HINTS) and token.tags.isdisjoint(("MOVEMENT", "WAY", "LEVEL", "not"))
        for token in words.tokens
    )
