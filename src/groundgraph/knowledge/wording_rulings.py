"""Makes a ruling on a claim's wording, or on a warning that it may drop."""

from dataclasses import replace

from groundgraph.errors import InputError, NotFoundError
from groundgraph.kg.facts import FieldFact
from groundgraph.knowledge.engine import Engine
from groundgraph.knowledge.excerpts import overlap
from groundgraph.knowledge.lifting import KnowingLifter
from groundgraph.knowledge.proposals import conclusions_of, needed, places_of, signed_ruling, the_only
from groundgraph.models.evidence import USER_SOURCES
from groundgraph.models.knowledge import Proposal
from groundgraph.models.limits import shortened
from groundgraph.models.run import Run
from groundgraph.store.rulings import Kept, Origin, Place

_MAY_NEED_NO_SOURCE = ("technique", "statement", "stop_condition")


class OnAWording:
    def __init__(self, engine: Engine, run: Run, proposal: Proposal) -> None:
        self._run, self._proposal = run, proposal
        self._known = engine.library.about(run, everything=True)
        # What the rules find by themselves is what the reviewer overrules.
        unruled = {
            name: replace(one, rulings=[kept for kept in one.rulings if not kept.wording])
            for name, one in self._known.items()
        }
        report, lifter = engine.decide(run, unruled)
        self._lifter: KnowingLifter = lifter
        self._concluded = conclusions_of(report._graphs)
        self._index = self._claim_index()
        result = report.claims[self._index]
        if result.support.startswith("invalid"):
            raise InputError(
                f"this claim fails layer 1 ({', '.join(result.reasons)}), which no ruling overrides",
                key="claim_id",
            )

    def _claim_index(self) -> int:
        names = [claim.claim_id for claim in self._run.claims]
        name = self._proposal.claim_id or (
            names[0] if len(names) == 1 else needed(self._proposal, "claim_id")
        )
        if name not in names:
            raise NotFoundError(f"the run has no claim {name!r}; it has {shortened(', '.join(names))}")
        return names.index(name)

    def kept(self) -> Kept:
        proposal, claim = self._proposal, self._run.claims[self._index]
        is_a_warning = proposal.act in ("omitted", "not_omitted")
        fact = self._field("action" if is_a_warning else needed(proposal, "field"))
        if proposal.act == "needs_no_source" and fact.name not in _MAY_NEED_NO_SOURCE:
            raise InputError(f"only these can need no source: {', '.join(_MAY_NEED_NO_SOURCE)}", key="field")
        source, place = self._sentence() if is_a_warning else self._words()
        known = self._known[source]
        wording = self._lifter.wording_of(fact, source, is_a_warning=is_a_warning)
        if not self._is_contradicted(fact):
            wording.overrules = None
        said = {"field": "warning"} if is_a_warning else {"field": fact.name, "value": fact.claimed}
        said |= {"passage": known.home.key if known.home else known.key}
        exercise = self._lifter.exercise_of(fact.node) or claim.title
        ruling = signed_ruling(
            proposal, known.parts, place, source_id=known.source_id, exercise=exercise, **said
        )
        origin = Origin(
            run_id=self._run.name(),
            subject_id=self._run.subject_id,
            kind=claim.kind,
            setting=self._lifter.setting_of(self._index),
            parts=dict(known.home.parts if known.home else known.parts),
        )
        if proposal.act == "omitted":
            origin.claim = claim.model_dump(mode="json", exclude_defaults=True)
        return Kept(ruling=ruling, key=known.key, place=place, wording=wording, origin=origin)

    def _is_contradicted(self, fact: FieldFact) -> bool:
        return any(item.rpartition("i")[0] == fact.node for item in self._concluded.all("contradictedBy"))

    def _field(self, name: str) -> FieldFact:
        own = [fact for fact in self._lifter.facts.fields if (fact.claim, fact.name) == (self._index, name)]
        found = [fact for fact in own if self._proposal.claimed in (None, fact.claimed)]
        listed = shortened("; ".join(dict.fromkeys(repr(fact.claimed) for fact in own))) or "none"
        if not found:
            raise NotFoundError(f"the claim has no such {name}; it has {listed}")
        if len({self._lifter.activity_of(fact.node) for fact in found}) > 1:
            raise InputError(
                "this claim names several exercises; rule on the passage's facts instead", key="claim_id"
            )
        if len({fact.claimed for fact in found}) > 1:
            raise InputError(f"the claim has several; name one of {listed}", key="claimed")
        return found[0]

    def _sources(self) -> list[str]:
        rests_on = {
            self._lifter.facts.evidence[node] for node in self._concluded.of(f"c{self._index}", "restsOn")
        }
        items = (item for item in self._run.evidence if item.evidence_id in rests_on)
        sources = [item.evidence_id for item in items if item.source_type not in USER_SOURCES]
        if not sources:
            raise InputError(
                "the claim rests on no passage of knowledge, so there is nothing to rule on", key="claim_id"
            )
        if (named := self._proposal.evidence_id) and named not in sources:
            raise InputError(f"the claim does not rest on it, but on {', '.join(sources)}", key="evidence_id")
        return [named] if named else sources

    def _words(self) -> tuple[str, Place | None]:
        sources, proposal = self._sources(), self._proposal
        if proposal.act in ("unsupported", "needs_no_source"):
            if proposal.quote:
                raise InputError(
                    f"{proposal.act} rests on no words of the passage; leave this out", key="quote"
                )
            if len(sources) > 1 and proposal.act == "unsupported":
                raise InputError(
                    f"say which passage does not support it: {', '.join(sources)}", key="evidence_id"
                )
            return sources[0], None
        words = needed(proposal, "quote")
        found = [(name, place) for name in sources for place in places_of(words, self._known[name].parts)]
        return the_only(found, words)  # type: ignore[no-any-return]

    def _sentence(self) -> tuple[str, Place | None]:
        """The warning that the rules found where the quoted words stand, or else those words."""
        source, quoted = self._words()
        node, spans = f"c{self._index}", self._lifter.facts.spans
        found = (spans[one] for how in ("mayDrop", "drops") for one in self._concluded.of(node, how))
        places = {
            one[1:] for one in found if one.evidence_id == source and quoted and overlap(one[1:], quoted)
        }
        if quoted in places or (not places and self._proposal.act == "omitted"):
            return source, quoted
        if len(places) != 1:
            raise InputError("quote one sentence that a note of this claim quotes", key="quote")
        return source, places.pop()
