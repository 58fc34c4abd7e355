"""Turns what a reviewer proposes into a ruling that can be kept, or says why it cannot be one."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import replace
from datetime import UTC, datetime
from typing import Any

from groundgraph.errors import InputError, NotFoundError
from groundgraph.kg.claim_facts import dose_facts
from groundgraph.kg.facts import FieldFact
from groundgraph.knowledge.cases import claim_with, evidence_with
from groundgraph.knowledge.engine import Engine
from groundgraph.knowledge.excerpts import overlap
from groundgraph.knowledge.facts import Read
from groundgraph.knowledge.known import Known
from groundgraph.knowledge.lifting import WARNINGS, KnowingLifter
from groundgraph.knowledge.names import name_of
from groundgraph.loaders.forms import load_run
from groundgraph.loaders.frames.doses import Dose
from groundgraph.loaders.frames.items import Amount
from groundgraph.loaders.frames.responses import HALT
from groundgraph.loaders.frames.warnings import Warning
from groundgraph.models.claim import DOSAGE_KEYS
from groundgraph.models.evidence import USER_SOURCES
from groundgraph.models.finding import Stretch
from groundgraph.models.knowledge import Proposal, Ruling
from groundgraph.models.limits import shortened
from groundgraph.models.policy import Policy
from groundgraph.models.run import Run
from groundgraph.reasoner.conclusions import Conclusions
from groundgraph.reasoner.deciding import Decision
from groundgraph.store.rulings import Given, Kept, Origin, Place, Struck

_ON_A_RUN = ("run_id", "run", "claim_id", "quote", "evidence_id")
_ON_A_FIELD = (*_ON_A_RUN, "field", "claimed")
_KEYS = {
    "confirm": ("passage", "fact", "exercise"),
    "strike": ("passage", "fact"),
    "correct": ("passage", "fact", "exercise", "field", "value"),
    "add": ("passage", "exercise", "field", "value", "quote"),
    "omitted": _ON_A_RUN,
    "not_omitted": _ON_A_RUN,
}
_LABELS = {
    "sets": "Sets",
    "repetitions": "Repetitions",
    "duration": "Duration",
    "rest": "Rest",
    "intensity": "Intensity",
    "frequency": "Frequency",
    "goal": "Goal",
    "progression": "Progression",
    "regression": "Regression",
    "contraindication": "Contraindications",
    "stop_condition": "Stop if",
}
_IN_NUMBERS = ("sets", "repetitions", "duration", "rest")
_MAY_NEED_NO_SOURCE = ("technique", "statement", "stop_condition")


def check_keys(proposal: Proposal) -> None:
    """A key that would have no effect is refused, since the reviewer meant something by it."""
    given = proposal.model_dump(exclude_none=True, exclude={"act", "reviewer", "reason"})
    allowed = _KEYS.get(proposal.act, _ON_A_FIELD)
    for key in sorted(given.keys() - allowed):
        raise InputError(f"{proposal.act} does not take this; it takes {', '.join(allowed)}", key=key)


def _needed(proposal: Proposal, key: str) -> Any:
    if (value := getattr(proposal, key)) is None:
        raise InputError(f"{proposal.act} needs this; add it", key=key)
    return value


def _ruling(proposal: Proposal, parts: Mapping[str, str], place: Place | None, **rest: Any) -> Ruling:
    quote = place and Stretch(
        part=place[0], start=place[1], end=place[2], text=parts[place[0]][slice(*place[1:])]
    )
    signed: dict[str, Any] = {
        "reviewer": proposal.reviewer,
        "reason": proposal.reason,
        "at": datetime.now(UTC),
    }
    return Ruling(id="", act=proposal.act, quote=quote, **signed, **rest)


def _places_of(words: str, parts: Mapping[str, str]) -> Iterator[Place]:
    for part, text in parts.items():
        start = text.find(words)
        while start >= 0:
            yield part, start, start + len(words)
            start = text.find(words, start + 1)


def _only(places: Sequence[Any], words: str) -> Any:
    if not places:
        raise InputError(
            f"the passage does not have the words {shortened(words)!r}; copy them exactly", key="quote"
        )
    if len(places) > 1:
        raise InputError(
            f"the words {shortened(words)!r} stand in {len(places)} places; quote more of them", key="quote"
        )
    return places[0]


class OnAFact:
    def __init__(self, engine: Engine, key: str, parts: Mapping[str, str], facts: Sequence[Read]) -> None:
        self._engine, self._key, self._parts, self._facts = engine, key, parts, facts

    def kept(self, proposal: Proposal) -> Kept:
        if proposal.act == "add":
            words = _needed(proposal, "quote")
            place, fact = _only(list(_places_of(words, self._parts)), words), None
            exercise, field = _needed(proposal, "exercise"), _needed(proposal, "field")
            value = "recommended" if field == "action" else _needed(proposal, "value")
        else:
            fact = self._fact(_needed(proposal, "fact"))
            place, exercise = fact.place, proposal.exercise or fact.exercise
            field, value = proposal.field or fact.field, proposal.value or fact.value
        said = {"passage": self._key, "exercise": exercise, "field": field, "value": value}
        point = fact.id if fact else f"{exercise} {field} {value} {place}"
        kept = Kept(
            ruling=_ruling(proposal, self._parts, place, **said), key=self._key, place=place, fact=point
        )
        if fact and proposal.act != "confirm":
            kept.struck = self._struck(fact)
        if proposal.act != "strike":
            kept.given = self._given(proposal, kept, fact)
        return kept

    def _fact(self, name: str) -> Read:
        fact = next((one for one in self._facts if one.id == name), None)
        if fact is None:
            raise NotFoundError(f"the passage's fact sheet has no fact {name!r}")
        if fact.state == "added":
            raise InputError(f"a reviewer added this fact; withdraw the ruling {fact.ruling}", key="fact")
        return fact

    def _struck(self, fact: Read) -> Struck:
        same = (one for one in self._facts if (one.field, one.place) == (fact.field, fact.place))
        return Struck(
            field=fact.field,
            exercise=fact.exercise,
            place=fact.place,
            spared=[
                one.exercise
                for one in same
                if one.exercise and one.name != fact.name and one.state != "added"
            ],
            restricts=fact.field in WARNINGS or fact.value == "advised against",
        )

    def _given(self, proposal: Proposal, kept: Kept, fact: Read | None) -> Given | None:
        """None for a fact that the rules already use as it is."""
        ruling = kept.ruling
        if not ruling.exercise or not name_of(self._engine.reader, ruling.exercise):
            raise InputError("name the one exercise that this is about", key="exercise")
        if (
            proposal.act == "confirm"
            and fact
            and fact.exercise
            and proposal.exercise not in (None, fact.exercise)
        ):
            raise InputError("to give a fact to another exercise, correct it", key="exercise")
        if proposal.act == "correct" and not (proposal.value or proposal.field or proposal.exercise):
            raise InputError("say what is right: a value, a field or an exercise", key="value")
        if ruling.field == "action":
            if ruling.value != "recommended" and proposal.act != "confirm":
                raise InputError("an exercise can be given only as recommended; or strike this", key="value")
            return Given() if ruling.value == "recommended" else None
        if ruling.field not in (*_LABELS, "technique"):
            raise InputError(f"say which field this is: {', '.join(_LABELS)} or technique", key="field")
        if not fact or proposal.value:
            return self._said(kept, ruling.value or "", may_label=True)
        frame = fact.frames[0]
        if isinstance(frame, Dose) and ruling.field == fact.field:
            if frame.role or fact.doubt == "unread amount":
                raise InputError(
                    "this amount was not read as a dose; correct it, with its value", key="value"
                )
            return Given(dose=dose_facts(frame))
        if proposal.act == "confirm" and fact.exercise and not fact.doubt:
            return None
        may_label = all(not isinstance(one, Warning) or one.caution == HALT for one in fact.frames)
        words = fact.value if isinstance(frame, Dose) else ruling.quote.text if ruling.quote else ""
        return self._said(kept, words, may_label=may_label)

    def _said(self, kept: Kept, value: str, *, may_label: bool) -> Given:
        """A wording of the fact on which the rules support a claim of it, and on nothing else."""
        field, label = kept.ruling.field, _LABELS.get(kept.ruling.field)
        for sentence in (value, *[f"{label}:\n- {value}"] * bool(label and may_label)):
            trial = kept.model_copy(update={"given": Given(sentence=sentence), "struck": None})
            if self._is_supported(trial, value):
                return Given(sentence=sentence)
        example = "3, 10-15, 30 seconds or twice a day" if field in DOSAGE_KEYS else "one short sentence"
        raise InputError(
            f"the rules cannot read {shortened(value)!r} as {field}; give a plain value, such as {example}",
            key="value",
        )

    def _is_supported(self, trial: Kept, value: str) -> bool:
        claim = claim_with(trial.ruling.exercise, trial.ruling.field, value)
        run = load_run({"evidence": [evidence_with(self._parts)], "claims": [claim]})
        known = Known(self._key, run.evidence[0].parts(), None, rulings=[trial])
        report, lifter = self._engine.decide(run, {"E1": known}, policy=Policy())
        fields = [fact.node for fact in lifter.facts.fields if fact.name != "action"]
        items = (item for node in fields for item in lifter.field(node).items)
        if trial.ruling.field in _IN_NUMBERS and not all(isinstance(item, Amount) for item in items):
            return False
        return bool(fields) and all(_conclusions(report._graphs).of(node, "vouched") for node in fields)


def _conclusions(decision: object) -> Conclusions:
    assert isinstance(decision, Decision)
    return decision.conclusions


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
        self._concluded = _conclusions(report._graphs)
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
            names[0] if len(names) == 1 else _needed(self._proposal, "claim_id")
        )
        if name not in names:
            raise NotFoundError(f"the run has no claim {name!r}; it has {shortened(', '.join(names))}")
        return names.index(name)

    def kept(self) -> Kept:
        proposal, claim = self._proposal, self._run.claims[self._index]
        is_a_warning = proposal.act in ("omitted", "not_omitted")
        fact = self._field("action" if is_a_warning else _needed(proposal, "field"))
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
        ruling = _ruling(proposal, known.parts, place, source_id=known.source_id, exercise=exercise, **said)
        origin = Origin(
            run_id=self._run.name(),
            subject_id=self._run.subject_id,
            kind=claim.kind,
            setting=self._lifter.setting_of(self._index),
            parts=dict(known.home.parts if known.home else known.parts),
        )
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
        words = _needed(proposal, "quote")
        found = [(name, place) for name in sources for place in _places_of(words, self._known[name].parts)]
        return _only(found, words)  # type: ignore[no-any-return]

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
