"""Engine v1, the baseline that teams start from: is the exercise's name in the evidence that it cites?

It reads no dose, warning, negation or provenance. It exists to be compared with v2.
"""

import re

from groundgraph.models.budget import budgeted, checkpoint
from groundgraph.models.figures import Figures
from groundgraph.models.report import (
    ClaimResult,
    FieldResult,
    Note,
    Quote,
    Report,
    Revisions,
    Support,
    Verdict,
)
from groundgraph.models.run import Claim, Evidence, Run
from groundgraph.ontology.lexicon import Ontology
from groundgraph.ontology.spelling import fold, words
from groundgraph.ontology.tables import phrases
from groundgraph.reasoner.figures import citation_figures
from groundgraph.reasoner.reporting import reason_code

_STATEMENT_KINDS = ("education", "user_fact", "statement")
_RULE = "name_occurs_in_evidence"
# Anywhere but between two Latin letters: "row" is in "rows", and not in "throw".
_WORD_EDGE = "(?:(?<![a-z])|(?![a-z]))"


class NameMatcher:
    def __init__(self, ontology: Ontology) -> None:
        self._ontology = ontology
        self.revisions = Revisions(
            engine="v1", reader="none", ontology=ontology.revision, rules=_RULE, policy="none"
        )

    def check(self, run: Run) -> Report:
        with budgeted():
            claims = [self._claim(claim, run.evidence) for claim in run.claims]
        figures = citation_figures(run, claims, {item.evidence_id for item in run.evidence})
        # No citation was tested, so none may be counted as valid.
        tallies = {name: tally for name, tally in figures.tallies.items() if name != "valid_source"}
        return Report(
            run_id=run.name(),
            configuration_id=run.configuration_id,
            verdict=_verdict(run, {claim.support for claim in claims}),
            reasons=["no_claims"] * (not claims) + ["retrieval_failed"] * bool(run.retrieval_error),
            claims=claims,
            unchecked=run.unchecked,
            skipped_checks=["provenance", "contract"],
            figures=Figures.of(tallies, []),
            revisions=self.revisions,
        )

    def _claim(self, claim: Claim, evidence: list[Evidence]) -> ClaimResult:
        named = claim.kind not in _STATEMENT_KINDS
        action, names = self._names(claim.title or "") if named else ("", [])
        found = [quote for item in evidence if (quote := _first_name(names, item))]
        cited = [quote for quote in found if quote.evidence_id in claim.evidence_ids]
        support: Support = "supported" if cited else "unsupported"
        if not named and claim.evidence_ids:
            support = "uncertain"
        field = FieldResult(
            field="action" if named else "statement",
            claimed=(claim.title if named else claim.text or claim.title) or "",
            support=support,
            reason=reason_code("action" if named else "statement", support),
            decided_by="rule",
            rule=_RULE,
            quotes=cited,
        )
        elsewhere = Note(
            note="supported_by_uncited_evidence",
            quotes=found,
            evidence_ids=[quote.evidence_id for quote in found],
        )
        return ClaimResult(
            claim_id=claim.claim_id,
            kind=claim.kind,
            intervention=claim.title,
            action=action.removeprefix("action:") or None,
            span=claim.span,
            support=support,
            evidence_ids=[quote.evidence_id for quote in cited],
            reasons=[field.reason if claim.evidence_ids else "no_evidence"],
            fields=[field],
            notes=[elsewhere] if found and not cited else [],
            unchecked=_all_but_the_name(claim) if named else [],
        )

    def _names(self, title: str) -> tuple[str, list[str]]:
        """The title's action, if the ontology has it, and the spellings to look for, longest first."""
        if not _long_enough(title):
            return "", []
        entry = self._ontology.entries.get(words(title))
        action = entry.action if entry else ""
        aliases = phrases(self._ontology.rows[action]) if action else []
        names = {fold(name).strip() for name in (title, *aliases) if _long_enough(name)}
        return action, sorted(names, key=lambda name: (-len(name), name))


def _long_enough(name: str) -> bool:
    return sum(character.isalnum() for character in name) > 1


def _first_name(names: list[str], item: Evidence) -> Quote | None:
    if not names:
        return None
    checkpoint()
    pattern = re.compile(f"{_WORD_EDGE}(?:{'|'.join(map(re.escape, names))})(?:e?s)?{_WORD_EDGE}")
    for part, text in item.parts().items():
        if found := pattern.search(fold(text)):
            whole = {"evidence_id": item.evidence_id, "start": 0, "end": len(text), "text": text}
            return Quote.model_validate(whole | {"in": None if part == "text" else part}).slice(*found.span())
    return None


def _all_but_the_name(claim: Claim) -> list[str]:
    doses = [f"{key}: {value}" for key, value in claim.dosage.items()]
    said = [claim.goal, *doses, claim.progression, claim.regression]
    said += [*claim.contraindications, *claim.stop_conditions, *claim.plan_warnings, claim.text]
    return [text for text in said if text]


def _verdict(run: Run, supports: set[str]) -> Verdict:
    if not supports or (run.retrieval_error and not run.evidence):
        return "unavailable"
    if supports == {"unsupported"}:
        return "rejected"
    return "supported" if supports == {"supported"} else "degraded"
