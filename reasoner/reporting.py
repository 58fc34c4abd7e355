"""Writes what the shapes, rules and judge concluded as a report. It decides nothing."""

from collections import defaultdict
from collections.abc import Iterable, Mapping
from typing import Any, get_args

from groundgraph.errors import RuleError
from groundgraph.kg.facts import Facts, FieldFact
from groundgraph.models.judging import Answer
from groundgraph.models.report import (
    ClaimResult,
    ClaimSupport,
    FieldResult,
    Note,
    Quote,
    Report,
    Revisions,
    Support,
    Tokens,
    Verdict,
    Violation,
)
from groundgraph.models.run import Run
from groundgraph.reasoner.conclusions import Conclusions
from groundgraph.reasoner.figures import citation_figures
from groundgraph.reasoner.validation import Failure

_GROUNDS = {
    "supported": ("supportedBy",),
    "partial": ("partlySupportedBy", "supportedBy"),
    "contradicted": ("contradictedBy",),
    "uncertain": ("unsettledBy",),
    "unsupported": (),
}
_OUTCOMES = {"partial": "not_supported", "unsupported": "not_supported"}
_DOSES = frozenset({"sets", "repetitions", "duration", "rest", "intensity"})
_QUOTES_AN_ITEM = 3
_QUOTES_INSTEAD = 5
_VALUES = {"verdict": get_args(Verdict), "claimSupport": get_args(ClaimSupport), "support": get_args(Support)}


def reason_code(field: str, support: str) -> str:
    if (field, support) == ("action", "contradicted"):
        return "contraindicated_by_evidence"
    return f"{'dose' if field in _DOSES else field}_{_OUTCOMES.get(support, support)}"


class Reporter:
    def __init__(
        self,
        run: Run,
        facts: Facts,
        failures: list[Failure],
        concluded: Conclusions,
        answers: Mapping[str, Answer],
        revisions: Revisions,
    ) -> None:
        self._run, self._facts, self._failures = run, facts, failures
        self._concluded, self._answers, self._revisions = concluded, answers, revisions
        self._texts = {item.evidence_id: item.parts() for item in run.evidence}
        self._order = {name: index for index, name in enumerate(self._texts)}
        self._grounds: dict[tuple[str, str], list[dict[str, str]]] = defaultdict(list)
        for predicate in ("supportedBy", "partlySupportedBy", "contradictedBy", "unsettledBy"):
            for item, said in sorted(concluded.all(predicate).items()):
                self._grounds[item.rpartition("i")[0], predicate].append(dict.fromkeys(said, item))

    def report(self) -> Report:
        fields: dict[int, list[FieldFact]] = defaultdict(list)
        for field in self._facts.fields:
            fields[field.claim].append(field)
        notes = self._notes()
        claims = [
            self._claim(index, fields[index], notes[f"c{index}"]) for index in range(len(self._run.claims))
        ]
        violations = self._violations(self._concluded.of("run", "brokenBy"))
        reasons = [violation.reason for violation in violations]
        reasons += ["no_claims"] * (not claims) + ["retrieval_failed"] * bool(self._run.retrieval_error)
        reasons += ["judge_failed"] * any(answer.failed for answer in self._answers.values())
        reasons += self._concluded.of("run", "runReason")
        failed = {failure.focus for failure in self._failures}
        admissible = {name for node, name in self._facts.evidence.items() if node not in failed}
        return Report(
            run_id=self._facts.name,
            configuration_id=self._run.configuration_id,
            verdict=self._required("run", "verdict"),
            reasons=list(dict.fromkeys(reasons)),
            violations=violations,
            claims=claims,
            unchecked=self._run.unchecked,
            skipped_checks=self._facts.skipped_checks,
            figures=citation_figures(self._run, claims, admissible),
            revisions=self._revisions,
            judge_tokens=Tokens.total(answer.tokens for answer in self._answers.values()),
        )

    def _required(self, node: str, predicate: str) -> Any:
        values = self._concluded.of(node, predicate)
        if len(values) != 1:
            raise RuleError(f"the rules must derive exactly one gg:{predicate} for {node}, not {len(values)}")
        (value,) = values
        if value not in _VALUES[predicate]:
            raise RuleError(f"gg:{predicate} must be one of {', '.join(_VALUES[predicate])}, not {value!r}")
        return value

    def _violations(self, nodes: Iterable[str]) -> list[Violation]:
        evidence = self._facts.evidence
        return [
            Violation(
                reason=failure.reason,
                message=failure.message,
                shape=failure.shape,
                evidence_id=evidence.get(failure.focus) or evidence.get(failure.value),
            )
            for failure in (self._failures[index] for index in sorted(int(node[1:]) for node in nodes))
        ]

    def _claim(self, index: int, facts: list[FieldFact], notes: list[Note]) -> ClaimResult:
        claim, node, concluded = self._run.claims[index], f"c{index}", self._concluded
        support = self._required(node, "claimSupport")
        head: dict[str, Any] = {
            "claim_id": claim.claim_id,
            "kind": claim.kind,
            "intervention": claim.title,
            "action": self._facts.actions.get(index),
            "span": claim.span,
            "support": support,
        }
        if support.startswith("invalid"):
            violations = self._violations(concluded.of(node, "brokenBy") or self._lost(claim.evidence_ids))
            reasons = [violation.reason for violation in violations]
            return ClaimResult(**head, violations=violations, reasons=list(dict.fromkeys(reasons)))
        counted = [fact for fact in facts if concluded.of(fact.node, "support")]
        fields = [self._field(fact, counted) for fact in counted]
        if omitted := concluded.of(f"{node}missing", "omits"):
            fields.append(
                FieldResult(
                    field="stop_condition",
                    claimed="",
                    support="unsupported",
                    reason="stop_condition_missing",
                    decided_by="rule",
                    rule=min(omitted.values()),
                    quotes=self._quotes(omitted),
                )
            )
        reasons = [
            field.reason
            for field in fields
            if field.field in ("action", "statement") or field.support != "supported"
        ]
        quoted = {
            quote.evidence_id for field in fields if field.support != "uncertain" for quote in field.quotes
        }
        unchecked = (fact.claimed for fact in facts if not concluded.of(fact.node, "support"))
        return ClaimResult(
            **head,
            evidence_ids=[name for name in claim.evidence_ids if name in quoted],
            reasons=list(dict.fromkeys(reasons)) if claim.evidence_ids or not fields else ["no_evidence"],
            violations=[],
            fields=fields,
            notes=notes,
            unchecked=list(dict.fromkeys(unchecked)),
        )

    def _lost(self, pool: Iterable[str]) -> list[str]:
        """The violations that took evidence out of a claim's pool."""
        names, evidence = set(pool), self._facts.evidence
        return [f"v{i}" for i, failure in enumerate(self._failures) if evidence.get(failure.focus) in names]

    def _field(self, fact: FieldFact, siblings: list[FieldFact]) -> FieldResult:
        support = self._required(fact.node, "support")
        values: dict[str, Any] = {
            "field": fact.name,
            "claimed": fact.claimed,
            "support": support,
            "reason": reason_code(fact.name, support),
            "decided_by": "rule",
            "instead": self._quotes(self._concluded.of(fact.node, "instead"))[:_QUOTES_INSTEAD],
        }
        if support != self._concluded.one(fact.node, "ownSupport"):
            # It takes its action's value, and so its action's quotes.
            actions = [
                self._field(other, []) for other in siblings if other.name == "action" and other is not fact
            ]
            quotes = next((action.quotes for action in actions if action.support == support), [])
            return FieldResult(
                **values, rule=self._concluded.of(fact.node, "support")[support], quotes=quotes
            )
        rule, quotes = self._grounded(fact.node, support)
        if (answer := self._answers.get(fact.node)) and not self._concluded.of(fact.node, "ruled"):
            judge = answer.judge or self._revisions.judge
            values |= {"judge": judge, "score": answer.score, "detail": answer.reason}
            if not (answer.failed or answer.deferred):
                values["decided_by"] = "judge"
                return FieldResult(**values, quotes=answer.quotes)
        if grounds := self._concluded.of(fact.node, "decidedIn"):
            ruled = max((self._facts.rulings[node] for node in grounds), key=lambda one: one.at)
            values |= {"decided_by": "reviewer", "reviewer": ruled.reviewer}
            values |= {"ruling": ruled.ruling, "ruled_at": ruled.at}
            if self._concluded.of(fact.node, "reviewed"):
                return FieldResult(**values, quotes=self._quotes(grounds))
        return FieldResult(**values, rule=rule, quotes=quotes)

    def _grounded(self, field: str, support: str) -> tuple[str, list[Quote]]:
        """The comparison rule that a field's verdict goes back to, and the words that it fired on."""
        rule, spans = "", self._facts.spans
        nodes: list[str] = []
        for predicate in _GROUNDS[support]:
            for said in self._grounds.get((field, predicate), ()):
                by_source: dict[str, list[str]] = defaultdict(list)
                for node in sorted(said, key=lambda node: (spans[node], int(node[1:]))):
                    by_source[spans[node].evidence_id].append(node)
                    for relation in ("conflictsWith", "agreesWith", "overlapsWith", "leftOpenBy"):
                        rule = rule or self._concluded.of(said[node], relation).get(node, "")
                nodes += [node for found in by_source.values() for node in found[:_QUOTES_AN_ITEM]]
        return rule or self._concluded.of(field, "ownSupport")[support], self._quotes(nodes)

    def _quotes(self, nodes: Iterable[str]) -> list[Quote]:
        spans = {self._facts.spans[node] for node in nodes if node in self._facts.spans}
        return [
            Quote(
                evidence_id=name,
                start=start,
                end=end,
                text=self._texts[name][part][start:end],
                part=None if part == "text" else part,
            )
            for name, part, start, end in sorted(
                spans, key=lambda span: (self._order[span.evidence_id], span)
            )
        ]

    def _notes(self) -> dict[str, list[Note]]:
        causes: dict[tuple[str, str], set[str]] = defaultdict(set)
        factors: dict[tuple[str, str], float] = {}
        for node in self._concluded.all("noteOn"):
            key = self._concluded.one(node, "noteOn"), self._concluded.one(node, "note")
            for cause in self._concluded.of(node, "cause"):
                causes[key].update((cause, *self._concluded.of(cause, "unkept")))
            if factor := self._concluded.one(node, "factor"):
                factors[key] = max(factors.get(key, 0), round(float(factor), 2))
        notes: dict[str, list[Note]] = defaultdict(list)
        for key, nodes in sorted(causes.items()):
            quotes = self._quotes(nodes)
            names = {self._facts.evidence[node] for node in nodes if node in self._facts.evidence}
            names.update(quote.evidence_id for quote in quotes)
            notes[key[0]].append(
                Note(note=key[1], quotes=quotes, evidence_ids=sorted(names), factor=factors.get(key))
            )
        return notes
