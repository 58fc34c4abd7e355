"""Labelled probes from one plan: its faithful fields, its faults and its minimal pairs."""

import random
from collections.abc import Iterator, Sequence
from dataclasses import dataclass, replace
from difflib import SequenceMatcher

from groundgraph.evaluation.plans import Fault, Plan
from groundgraph.loaders.frames.claims import ClaimReader
from groundgraph.loaders.text.sentences import split_sentences
from groundgraph.models.claim import DOSAGE_KEYS, Claim
from groundgraph.models.evidence import Evidence
from groundgraph.models.judging import Question
from groundgraph.reasoner.judges.local.lines import reader
from groundgraph.reasoner.judges.local.probes import Probe, field_probe
from groundgraph.reasoner.judges.local.reading import CONTRADICTED, SUPPORTED, UNSUPPORTED
from groundgraph.reasoner.judges.local.scope import places
from groundgraph.reasoner.judges.local.wording import Wording
from groundgraph.reasoner.judging import excerpts_of

_WORDED = ("progression", "regression", "contraindication", "stop_condition")


@dataclass(frozen=True)
class Example:
    probe: Probe
    label: int
    origin: str
    """`faithful`, `fault` or `wording` if a plan gives the label; else how it was made, or its file."""
    wrong: Sequence[tuple[int, int]] = ()
    """The spans of the claimed text that make it wrong, where they are known."""
    source: str = ""
    """The words of the evidence on which its label rests, where they are known."""

    def resting_on(self, source: str) -> "Example":
        return replace(self, source=source)


class Lesson:
    """A labelled plan, from which questions are put as the rules would put them."""

    def __init__(self, plan: Plan) -> None:
        self.run, self.faults, self.wordings = plan.run, plan.faults, plan.wordings
        self.claims = {claim.claim_id: claim for claim in plan.run.claims if claim.evidence_ids}

    def citing(self, text: str) -> "Lesson":
        """The same claims, on this passage alone."""
        claims = [claim.model_copy(update={"evidence_ids": ["E1"]}) for claim in self.claims.values()]
        evidence = [Evidence(evidence_id="E1", text=text)]
        return Lesson(Plan(self.run.model_copy(update={"claims": claims, "evidence": evidence}), [], []))

    def question(self, claim: Claim, field: str, claimed: str) -> Question:
        return Question(
            id="",
            field=field,  # type: ignore[arg-type]
            action={"statement": None, "action": claimed}.get(field, claim.title),
            claimed=claimed,
            excerpts=excerpts_of(
                [item for item in self.run.evidence if item.evidence_id in claim.evidence_ids]
            ),
            beside=[
                *sentences(claim.text),
                *(f"sets: {value}" for name, value in claim.dosage.items() if name == "sets" != field),
            ],
        )

    def example(
        self, claim: Claim, field: str, claimed: str, label: int, origin: str, right: str = ""
    ) -> Example:
        """`right` is the faithful text from which a wrong one was made."""
        field = _as_the_rules_read(claim, claimed) if field == "technique" else field
        probe = field_probe(self.question(claim, field, claimed))
        return Example(probe, label, origin, changed_spans(Wording(right), probe.claimed))


def _as_the_rules_read(claim: Claim, sentence: str) -> str:
    """They take some instructions for a warning or a progression, and ask about them as such."""
    alone = Claim.model_validate({"claim_id": "c1", "title": claim.title or "-", "text": sentence})
    fields = ClaimReader(reader()).read(alone)
    return next((one.name for one in fields if one.claimed == sentence and one.name in _WORDED), "technique")


def sentences(text: str | None) -> list[str]:
    return [text[start:end] for start, end in split_sentences(text)] if text else []


def fields_of(claim: Claim) -> list[tuple[str, str]]:
    single = {"action": claim.title, "goal": claim.goal}
    single |= {"progression": claim.progression, "regression": claim.regression}
    return [
        *((field, value) for field, value in single.items() if value),
        *((key if key in DOSAGE_KEYS else "other", value) for key, value in claim.dosage.items()),
        *(("contraindication", value) for value in claim.contraindications),
        *(("stop_condition", value) for value in claim.stop_conditions),
        *(("technique" if claim.title else "statement", value) for value in sentences(claim.text)),
    ]


def changed_spans(right: Wording, wrong: Wording) -> list[tuple[int, int]]:
    """What the wrong text has that the right one lacks, if the two are otherwise alike."""
    matcher = SequenceMatcher(None, right.roots, wrong.roots, autojunk=False)
    if matcher.ratio() < 0.4:
        return []
    changes = (change for change in matcher.get_opcodes() if change[0] in ("replace", "insert"))
    return [(wrong.tokens[first].start, wrong.tokens[last - 1].end) for *_, first, last in changes]


def labelled_fields(plan: Lesson, chance: random.Random) -> Iterator[Example]:
    seen = set()
    for claim in plan.claims.values():
        for field, value in fields_of(claim):
            # The rules settle most numbers, and a warning for all is repeated in every claim.
            common = (field in DOSAGE_KEYS and field != "intensity") or (field, value) in seen
            if not common or chance.random() < 0.6:
                yield plan.example(_renamed(plan, claim, field, chance), field, value, SUPPORTED, "faithful")
            seen.add((field, value))
    for fault in plan.faults:
        yield from _faulty_fields(plan, fault, chance)
    for claim_id, field, right, wrong, support, quote in plan.wordings:
        claim = _renamed(plan, plan.claims[claim_id], field, chance)
        field = "statement" if field in ("technique", "goal") and chance.random() < 0.15 else field
        yield plan.example(claim, field, right, SUPPORTED, "wording").resting_on(quote)
        yield plan.example(claim, field, wrong, refusal(support), "wording", right).resting_on(quote)


def _renamed(plan: Lesson, claim: Claim, field: str, chance: random.Random) -> Claim:
    """Now and then, the claim under another fair name."""
    names = [one.right for one in plan.wordings if (one.claim_id, one.field) == (claim.claim_id, "action")]
    if field == "action" or not names or chance.random() < 0.7:
        return claim
    return claim.model_copy(update={"title": chance.choice(names)})


def refusal(support: str) -> int:
    return CONTRADICTED if support == "contradicted" else UNSUPPORTED


def _faulty_fields(plan: Lesson, fault: Fault, chance: random.Random) -> Iterator[Example]:
    claim, faithful = fault.claim, plan.claims[fault.claim.claim_id]
    if claim.evidence_ids != faithful.evidence_ids and claim.title:
        where = places(claim.title, tuple(plan.question(faithful, "action", "").excerpts))
        if max(where, key=lambda line: where[line].naming).quote.evidence_id not in claim.evidence_ids:
            yield plan.example(claim, "action", claim.title, UNSUPPORTED, "fault")
        return
    before, after = fields_of(faithful), fields_of(claim)
    changed = [item for item in after if item not in before]
    changed = [item for item in changed if item[0] == "action"] or changed
    # What is left after a warning is dropped is still true; and of two changed fields, one may be.
    if fault.slice == "warning_dropped" or len(changed) != 1:
        return
    field, value = changed[0]
    right = next((old for name, old in before if name == field and (name, old) not in after), "")
    example = plan.example(claim, field, value, refusal(fault.support), "fault", right)
    if example.wrong or not (field == "technique" and fault.slice == "precondition_dropped"):
        yield example
    if fault.slice == "instruction" and claim.text and faithful.text and chance.random() < 0.3:
        yield plan.example(claim, "statement", faithful.text, SUPPORTED, "instructions")
        yield plan.example(claim, "statement", claim.text, example.label, "instructions", faithful.text)
