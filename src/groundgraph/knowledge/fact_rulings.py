"""Makes a ruling on a fact of a passage."""

from collections.abc import Mapping, Sequence

from groundgraph.errors import InputError, NotFoundError
from groundgraph.kg.claim_facts import dose_facts
from groundgraph.knowledge.assertions import WARNINGS
from groundgraph.knowledge.cases import claim_with, evidence_with
from groundgraph.knowledge.engine import Engine
from groundgraph.knowledge.facts import Read
from groundgraph.knowledge.known import Known
from groundgraph.knowledge.names import name_of
from groundgraph.knowledge.proposals import conclusions_of, needed, places_of, signed_ruling, the_only
from groundgraph.loaders.forms import load_run
from groundgraph.loaders.frames.doses import Dose
from groundgraph.loaders.frames.items import Amount
from groundgraph.loaders.frames.responses import HALT
from groundgraph.loaders.frames.warnings import Warning
from groundgraph.models.claim import DOSAGE_KEYS
from groundgraph.models.knowledge import Proposal
from groundgraph.models.limits import shortened
from groundgraph.models.policy import Policy
from groundgraph.store.rulings import Given, Kept, Struck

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


class OnAFact:
    def __init__(self, engine: Engine, key: str, parts: Mapping[str, str], facts: Sequence[Read]) -> None:
        self._engine, self._key, self._parts, self._facts = engine, key, parts, facts

    def kept(self, proposal: Proposal) -> Kept:
        if proposal.act == "add":
            words = needed(proposal, "quote")
            place, fact = the_only(list(places_of(words, self._parts)), words), None
            exercise, field = needed(proposal, "exercise"), needed(proposal, "field")
            value = "recommended" if field == "action" else needed(proposal, "value")
        else:
            fact = self._fact(needed(proposal, "fact"))
            place, exercise = fact.place, proposal.exercise or fact.exercise
            field, value = proposal.field or fact.field, proposal.value or fact.value
        said = {"passage": self._key, "exercise": exercise, "field": field, "value": value}
        point = fact.id if fact else f"{exercise} {field} {value} {place}"
        kept = Kept(
            ruling=signed_ruling(proposal, self._parts, place, **said), key=self._key, place=place, fact=point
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
        return bool(fields) and all(conclusions_of(report._graphs).of(node, "vouched") for node in fields)
