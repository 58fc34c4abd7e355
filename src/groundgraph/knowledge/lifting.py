"""Lifts a run together with what reviewers have ruled on its passages. The rules weigh the two."""

from collections.abc import Collection, Mapping
from functools import partial

from groundgraph.kg.claim_facts import flag, said
from groundgraph.kg.evidence import LinkFacts, lift_link
from groundgraph.kg.evidence.warnings import lift_warnings
from groundgraph.kg.facts import FieldFact, Ruled
from groundgraph.kg.lifting import Lifter
from groundgraph.kg.vocabulary import PASSAGE, moment, text
from groundgraph.knowledge.assertions import (
    WARNINGS,
    doses_at,
    is_its_name,
    is_of_a_warning,
    is_read_as,
    limits_of,
    may_stand_unseen,
    nodes_at,
    provisos_at,
)
from groundgraph.knowledge.excerpts import Unseen, limited_places, overlap
from groundgraph.knowledge.known import Known, Library
from groundgraph.knowledge.names import is_named, name_of
from groundgraph.knowledge.wordings import digest_of_words, keys_of, plain
from groundgraph.loaders.frames.exercises import RECOMMENDED, Mention
from groundgraph.loaders.frames.items import Activity, Field, Item
from groundgraph.loaders.frames.passages import Passage, PassageReader
from groundgraph.loaders.linking.likeness import SAME
from groundgraph.loaders.linking.linking import Linker
from groundgraph.loaders.linking.scope import OWN, Link
from groundgraph.models.claim import DOSAGE_KEYS
from groundgraph.models.evidence import Evidence
from groundgraph.models.policy import Policy
from groundgraph.models.report import Quote
from groundgraph.models.run import Run
from groundgraph.store.rulings import Kept, Place, Struck, Wording, standing

_REFUSALS = ("partial", "unsupported", "contradicted")
"""These hold whatever else the claim says, since they can let nothing through."""
_TAKEN_BACK = said("doubt", "taken back")


class KnowingLifter(Lifter):
    def __init__(
        self,
        reader: PassageReader,
        linker: Linker,
        run: Run,
        policy: Policy,
        library: Library,
        known: Mapping[str, Known],
    ) -> None:
        super().__init__(reader, linker, run, policy)
        self._library, self.known = library, known
        self._rulings = {name: standing(one.rulings) for name, one in known.items() if one.rulings}
        self._activity_now: Activity | None = None
        self._activity_at: dict[str, Activity] = {}
        self.unseen: set[str] = set()
        """The assertions that stand for a heading which the run never had."""
        self._limited: dict[str, list[Place]] = {}
        self._limits: dict[str, set[Place]] = {}
        self._strikes: dict[tuple[Activity, str], list[tuple[Kept, Struck]]] = {}

    def _read(self, item: Evidence) -> Passage:
        known = self.known.get(item.evidence_id)
        return self._library.passage(known) if known else super()._read(item)

    def activity_of(self, node: str) -> Activity | None:
        """Of a field, or of an assertion that was lifted for it."""
        return self._fields[node].activity if node in self._fields else self._activity_at.get(node)

    def field(self, node: str) -> Field:
        return self._fields[node]

    def read_evidence(self, claims: Collection[int], admissible: Collection[str]) -> None:
        super().read_evidence(claims, admissible)
        for index in sorted(claims) if self._rulings else ():
            for source in self._run.claims[index].evidence_ids:
                if source in admissible and source in self._rulings:
                    self._lift_opinions(index, source)
        for source in (name for name in self._nodes if name in admissible and name in self.known):
            if home := self.known[source].home:
                self._lines.append(f":{self._nodes[source]} gg:excerptOf <{PASSAGE}{home.key}> .")
        self.facts.read = "\n".join(self._lines)

    def _lift_activity(
        self, activity: Activity, fields: dict[str, Field], sources: list[Evidence], cited: set[str]
    ) -> None:
        self._activity_now = activity
        super()._lift_activity(activity, fields, sources, cited)
        self._activity_now = None
        for source in (one for one in sources if one.evidence_id in cited):
            known = self.known.get(source.evidence_id)
            for kept in self._rulings.get(source.evidence_id, ()):
                place = known.seen(kept) if known and kept.given else None
                if place and self.is_about(activity, source.evidence_id, kept.ruling.exercise or ""):
                    self._lift_given(kept, activity, fields, source, place)

    def is_about(self, activity: Activity, source: str, written: str) -> bool:
        """Whether a claim has this very name, or the rules are sure that the passage gives it this one."""
        link, name = self._links[activity].get(source), name_of(self._reader, written)
        same = (one for one, how in link.relations.items() if how == SAME) if link else ()
        texts = (
            link.passage.texts[one.node.part].text[slice(*one.span)]
            for one in same
            if link and one.name == name
        )
        return is_named(self._reader, activity, written) or plain(written) in map(plain, texts)

    def _quoted(self, source: str, place: Place, content: str = "") -> str:
        activity = self._activity_now
        if isinstance(place, Unseen) and not may_stand_unseen(content):
            content = ""
        if activity is None:
            return super()._quoted(source, place, content)
        is_a_limit = bool(content) and self._is_a_limit(source, place)
        content += flag("stillLimits", is_a_limit and _TAKEN_BACK in content)
        for kept, struck in self.strikes(activity, source) if self._rulings and content else ():
            if is_read_as(struck.field, content) and self._is_at(kept, struck, source, place):
                if is_a_limit and not self._is_surely_struck(activity, kept, struck, self.known[source]):
                    content += _TAKEN_BACK + flag("stillLimits", True)
                    continue
                about = f"; gg:struckAs {text(struck.field)}; gg:struckFor :{self._activities[activity]}"
                return self._ruled(kept, self._claim_of(activity), source, place, about)
        node = super()._quoted(source, place, content)
        self._activity_at[node] = activity
        if isinstance(place, Unseen):
            self.unseen.add(node)
        return node

    def _is_a_limit(self, source: str, place: Place) -> bool:
        """As the evidence stands. A doubt that only the knowledge base raises must not lift a limit."""
        known = self.known.get(source)
        if not (known and (known.homes or known.rulings)):
            return False
        if source not in self._limits:
            self._limits[source] = set(limits_of(self._reader.read(known.parts)))
        return place in self._limits[source]

    def is_limited(self, quote: Quote) -> bool:
        """Whether the words around these in their stored passage, which the run lacks, may undo them."""
        known = self.known.get(quote.evidence_id)
        if not (known and known.homes):
            return False
        if quote.evidence_id not in self._limited:
            self._limited[quote.evidence_id] = list(limited_places(self._library.passage(known)))
        place = quote.part or "text", quote.start, quote.end
        return any(overlap(place, one) for one in self._limited[quote.evidence_id])

    def _relation(self, found: str, quote: Quote) -> str:
        return "resembles" if found == "restates" and self.is_limited(quote) else found

    def strikes(self, activity: Activity, source: str) -> list[tuple[Kept, Struck]]:
        if (activity, source) not in self._strikes:
            self._strikes[activity, source] = [
                (kept, kept.struck)
                for kept in self._rulings.get(source, ())
                if kept.struck and self._is_struck_for(activity, kept, kept.struck, self.known[source])
            ]
        return self._strikes[activity, source]

    def _is_struck_for(self, activity: Activity, kept: Kept, struck: Struck, known: Known) -> bool:
        """In any doubt about the passage or the exercise, a warning stays and a dose goes."""
        if struck.restricts:
            return self._is_surely_struck(activity, kept, struck, known)
        return not any(is_named(self._reader, activity, other) for other in struck.spared)

    def _is_surely_struck(self, activity: Activity, kept: Kept, struck: Struck, known: Known) -> bool:
        is_the_passage = kept.key in (known.key, known.home and known.home.key)
        exercise = struck.exercise
        return is_the_passage and (exercise is None or is_named(self._reader, activity, exercise))

    def _is_at(self, kept: Kept, struck: Struck, source: str, place: Place) -> bool:
        if isinstance(place, Unseen):
            return overlap(place.heading, struck.place)
        return any(overlap(place, own) for own in self.known[source].touched(kept.key, struck.place))

    def strike_within(self, field: str, name: str, quote: Quote) -> Kept | None:
        """The ruling that struck some of the words that are quoted in support of a field."""
        activity, place = self.activity_of(field), (quote.part or "text", quote.start, quote.end)
        for kept, struck in self.strikes(activity, quote.evidence_id) if activity else ():
            may_be_it = struck.field == name or not (
                struck.restricts or name in ("action", *WARNINGS, *DOSAGE_KEYS)
            )
            if (may_be_it or struck.field == "amount") and self._is_at(
                kept, struck, quote.evidence_id, place
            ):
                return kept
        return None

    def _claim_of(self, activity: Activity) -> int:
        return int(self._activities[activity][1:].partition("x")[0])

    def _ruled(self, kept: Kept, claim: int, source: str, place: Place | None, content: str) -> str:
        """Lifts an assertion that a reviewer made or struck."""
        ruling = kept.ruling
        content += f"; gg:ruling :ruling{ruling.id}"
        if place:
            node = super()._quoted(source, place, content)
        else:
            node = f"o{len(self.facts.rulings)}"
            self._lines.append(f":{node} gg:source :{self._nodes[source]}{content} .")
        if all(one.ruling != ruling.id for one in self.facts.rulings.values()):
            self._lines.append(
                f":ruling{ruling.id} gg:rulingId {text(ruling.id)}; gg:ruledBy {text(ruling.reviewer)}"
                f"; gg:ruledAt {moment(ruling.at)} ."
            )
        at = ruling.at.isoformat()
        self.facts.rulings[node] = Ruled(ruling.id, ruling.act, ruling.reviewer, at, claim)
        return node

    def _lift_given(
        self, kept: Kept, activity: Activity, fields: dict[str, Field], source: Evidence, place: Place
    ) -> None:
        """A reviewer's fact stays under the stage or the group of people that its words stand under."""
        assert kept.given
        name, claim, node = source.evidence_id, self._claim_of(activity), self._activities[activity]
        items = self._items_of(activity)
        link = self._links[activity].get(name) or Link(self._passage(source), {})
        own = LinkFacts(link, activity, node, items, partial(self._quoted, name), self._lines)
        under = provisos_at(own, place, is_name=kept.ruling.field == "action")

        def emit(_: Place, content: str) -> str:
            is_limited = "gg:about " in content and not is_of_a_warning(content)
            return self._ruled(kept, claim, name, place, content + under * is_limited)

        if kept.ruling.field == "action":
            for field in (one for one, field in fields.items() if field.name == "action"):
                if not activity.avoided:
                    opinion = self._opinion(kept, "supported", field, name, place, under)
                    self._lines.append(f":{field}i0 gg:leftOpenBy :{opinion} .")
        elif kept.given.dose:
            if kept.given.dose in doses_at(link.passage, place):
                emit(place, f"; gg:about :{node}{kept.given.dose}{said('on', kept.ruling.field)}")
        else:
            passage = self._reader.read({"text": kept.given.sentence})
            its = Mention(passage.nodes[0], 0, 0, activity.name, RECOMMENDED)
            lift_link(LinkFacts(Link(passage, {}, its), activity, node, items, emit, self._lines), cited=True)

    def _lift_opinions(self, index: int, source: str) -> None:
        known = self.known[source]
        rulings = [kept for kept in self._rulings[source] if kept.wording]
        for fact in (one for one in self.facts.fields if one.claim == index) if rulings else ():
            asked = self.wording_of(fact, source)
            same = [
                kept
                for kept in rulings
                if self._is_on(kept, asked, known) and self._stands(kept, fact, source)
            ]
            refusals = [
                kept for kept in rulings if kept.ruling.act in _REFUSALS and _shares_a_key(kept, asked)
            ]
            if found := same or refusals:
                kept = found[-1]
                overrules = flag("overrules", kept.wording and kept.wording.overrules == asked.overrules)
                if (place := known.seen(kept)) or kept.ruling.act in (*_REFUSALS, "needs_no_source"):
                    act = kept.ruling.act if place or not kept.place else "unsupported"
                    self._opinion(kept, act, fact.node, source, place, overrules)
            if fact.name == "action":
                asked = self.wording_of(fact, source, is_a_warning=True)
                for kept in self._on_warnings(rulings, asked, known):
                    self._lift_warning_ruling(kept, fact, source)

    def _on_warnings(self, rulings: list[Kept], asked: Wording, known: Known) -> list[Kept]:
        """One for each sentence. `omitted` holds at any dose, unless this dose was ruled on."""
        own = [kept for kept in rulings if kept.key == known.key and _shares_a_key(kept, asked)]
        dropped = [kept for kept in own if kept.ruling.act == "omitted"]
        same = [kept for kept in own if self._is_on(kept, asked, known)]
        return list({kept.place: kept for kept in (*dropped, *same)}.values())

    def _is_on(self, kept: Kept, asked: Wording, known: Known) -> bool:
        """The same words in another source may be about another exercise."""
        sources = {kept.ruling.source_id, known.source_id} - {None}
        is_the_passage = kept.key == known.key and len(sources) < 2
        return bool(
            is_the_passage and kept.wording and kept.wording.context == asked.context
        ) and _shares_a_key(kept, asked)

    def _stands(self, kept: Kept, fact: FieldFact, source: str) -> bool:
        """Support that was ruled on some words falls when those words are struck later."""
        if kept.ruling.act != "supported" or not kept.place:
            return True
        strike = self.strike_within(fact.node, fact.name, self.quote(source, kept.place))
        return not strike or strike.ruling.at < kept.ruling.at

    def quote(self, source: str, place: Place) -> Quote:
        part, start, end = place
        words = self.known[source].parts[part][start:end]
        return Quote(
            evidence_id=source, start=start, end=end, text=words, part=None if part == "text" else part
        )

    def wording_of(self, fact: FieldFact, source: str, *, is_a_warning: bool = False) -> Wording:
        """For a warning, `fact` is the claim's action, and the wording is all that it says in words."""
        claim, field = self._run.claims[fact.claim], self._fields[fact.node]
        fields = self._claims[fact.claim].values()
        whole = [f"{one.name} {one.claimed}" for one in fields]
        worded = [
            f"{one.name} {one.claimed}" for one in fields if one.name not in ("action", "goal", *DOSAGE_KEYS)
        ]
        name, claimed = ("warning", worded) if is_a_warning else (fact.name, [fact.claimed])
        # A sentence of prose leans on its neighbours, and one of several doses on the rest of its claim.
        leans = name == "statement" or (name in DOSAGE_KEYS and self.has_rival_doses(fact.node))
        # A dose may be right only on a condition that the claim puts in words.
        beside = self.words_beside(fact.claim) if name in DOSAGE_KEYS else self.setting_of(fact.claim)
        # A claim may keep a warning by its dose alone, as it does "not for long".
        if is_a_warning:
            beside = [*beside, *(f"{one.name} {one.claimed}" for one in fields if one.name in DOSAGE_KEYS)]
        home = self.known[source].home
        return Wording(
            keys=keys_of(claim, field.activity, name, claimed),
            context=digest_of_words(home.key if home else "", *(whole if leans else beside)),
            overrules=digest_of_words(*whole),
        )

    def _opinion(self, kept: Kept, act: str, field: str, source: str, place: Place | None, more: str) -> str:
        activity, claim = self.activity_of(field), int(field[1:].partition("f")[0])
        about = f"; gg:about :{self._activities[activity]}" if activity else ""
        node = self._ruled(
            kept, claim, source, place, f'; gg:rulesOn :{field}; gg:rulesThat "{act}"{about}{more}'
        )
        if activity and place and act == "supported" and self._fields[field].name == "action":
            link = self._links[activity].get(source)
            if link and is_its_name(link, place):
                self._lines.append(f":{self._activities[activity]} gg:confirmed true .")
            else:
                self._lift_warnings_at(activity, source, place)
        return node

    def _lift_warnings_at(self, activity: Activity, source: str, place: Place) -> None:
        """The rules may have given this section to another exercise. Its warnings bind this one now."""
        passage = self._passage(next(one for one in self._run.evidence if one.evidence_id == source))
        link, items = self._links[activity].get(source), self._items_of(activity)
        for owner in dict.fromkeys(passage.owners.of[node] for node in nodes_at(passage, place)):
            if not (link and link.names_it and link.tie(owner) == OWN):
                its = next(iter(passage.mentions.get(owner, ())), None) or Mention(owner, 0, 0, activity.name)
                emit, node = partial(self._quoted, source), self._activities[activity]
                self._activity_now = activity
                lift_warnings(LinkFacts(Link(passage, {}, its), activity, node, items, emit, self._lines))
                self._activity_now = None

    def _items_of(self, activity: Activity) -> dict[str, Item]:
        fields = self._claims[self._claim_of(activity)].items()
        own = ((node, field) for node, field in fields if field.activity is activity)
        return {f"{node}i{at}": item for node, field in own for at, item in enumerate(field.items)}

    def _lift_warning_ruling(self, kept: Kept, action: FieldFact, source: str) -> None:
        activity = self._fields[action.node].activity
        if activity and kept.place:
            spans = self.facts.spans
            sentences = [
                node
                for node, own in self._activity_at.items()
                if own is activity and spans[node] == (source, *kept.place)
            ]
            content = f'; gg:rulesThat "{kept.ruling.act}"; gg:about :{self._activities[activity]}'
            opinion = self._ruled(kept, action.claim, source, kept.place, content)
            self._lines += [f":{opinion} gg:rulesOn :{node} ." for node in sentences or [opinion]]


def _shares_a_key(kept: Kept, asked: Wording) -> bool:
    return kept.wording is not None and not set(kept.wording.keys).isdisjoint(asked.keys)
