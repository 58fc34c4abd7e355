"""Adds samples up into figures: overall, and by field and by each grouping of runs."""

from collections import Counter, defaultdict
from collections.abc import Iterable, Mapping, Sequence
from typing import get_args

from groundgraph.evaluation.grading import field_support, matches, misquotes, said
from groundgraph.evaluation.objections import definite
from groundgraph.evaluation.results import UNNAMED, Evaluation, Grade, Sample, Scores
from groundgraph.evaluation.statistics import balanced_accuracy, kappa, rate
from groundgraph.models.figures import FIGURES, Tally
from groundgraph.models.report import ClaimResult, FieldName, FieldResult, Revisions
from groundgraph.models.run import Claim
from groundgraph.reasoner.figures import citation_figures

# How often each definite verdict was right.
_PRECISIONS = {
    verdict: f"{verdict}_precision"
    for verdict in ("supported", "partial", "unsupported", "contradicted", "degraded")
}
METRICS = (
    "faults_missed",
    "claims_wronged",
    "fields_by_rules",
    "faults_proven",
    "plans_passed",
    "plans_rejected",
    "claims_passed",
    "accuracy",
    "balanced_accuracy",
    "false_accept",
    "false_reject",
    "wrongly_refused",
    "exact",
    "field_accuracy",
    "contradictions_found",
    *_PRECISIONS.values(),
    "left_open",
    "bad_quotes",
    "supported",
    "automation",
    "judge_rate",
    "left_by_rules",
    "judge_agreement",
)


def summarise(samples: Sequence[Sample], name: str, revisions: Revisions) -> Evaluation:
    return Evaluation(
        name=name,
        revisions=revisions,
        overall=_scores(samples),
        by_slice=_grouped(samples, "slice"),
        by_field=_by_field([sample for sample in samples if not sample.fault_of]),
        by_configuration=_grouped(samples, "configuration"),
        by_language=_grouped(samples, "language"),
        by_tag=_grouped(samples, "tag"),
        samples=list(samples),
    )


class _Counts:
    """What one group's figures are made of."""

    def __init__(self) -> None:
        self.hits: Counter[str] = Counter()
        self.totals: Counter[str] = Counter()
        self.confusion: dict[str, Counter[str]] = defaultdict(Counter)
        self.supports: Counter[str] = Counter()
        self.reasons: Counter[str] = Counter()
        self.judged: list[tuple[bool, bool]] = []

    def count(self, name: str, hit: bool) -> None:
        self.hits[name] += hit
        self.totals[name] += 1

    def add_citations(self, tallies: Mapping[str, Tally]) -> None:
        for name, tally in tallies.items():
            self.hits[name] += tally.count
            self.totals[name] += tally.total

    def add_result(self, support: str, fields: Sequence[FieldResult]) -> None:
        self.supports[support] += 1
        self.count("supported", support == "supported")
        self.count("automation", support != "uncertain")
        self.count("judge_rate", any(field.judge for field in fields))
        for field in fields:
            self.count("left_by_rules", field.support == "uncertain" or field.decided_by == "judge")

    def add_label(self, label: str, support: str, *, judged: bool) -> None:
        self.confusion[label][support] += 1
        self.count("accuracy", matches(label, support))
        wanted, passed = label == "supported", support == "supported"
        self.count("false_reject" if wanted else "false_accept", wanted != passed)
        if wanted:
            self.count("wrongly_refused", support not in ("supported", "uncertain"))
        self.add_verdict(support, is_right=matches(label, support))
        if label == "contradicted":
            self.count("contradictions_found", support == "contradicted")
        if judged:
            self.count("judge_agreement", wanted == passed)
            self.judged.append((wanted, passed))

    def add_verdict(self, verdict: str, *, is_right: bool) -> None:
        self.count("left_open", verdict == "uncertain")
        if verdict in _PRECISIONS:
            self.count(_PRECISIONS[verdict], is_right)

    def add_plan(self, sample: Sample) -> None:
        self.count("plans_passed", sample.report.verdict == "supported")
        self.count("plans_rejected", sample.report.verdict == "rejected")
        for claim, result in zip(sample.run.claims, sample.report.claims, strict=True):
            grade = sample.grades[claim.claim_id]
            self.count("claims_passed", grade.outcome == "passed")
            self.count("claims_wronged", grade.outcome == "wronged")
            self.add_verdict(grade.verdict, is_right=grade.outcome == "passed")
            for is_settled in _settled_by_rules(claim, result).values():
                self.count("fields_by_rules", is_settled)

    def add_fault(self, grade: Grade) -> None:
        self.count("faults_missed", grade.outcome == "missed")
        self.count("faults_proven", grade.outcome == "proven")
        if grade.label == "contradicted":
            self.count("contradictions_found", any(one.finding == "contradicted" for one in grade.objections))
        is_of_its_kind = grade.verdict == "degraded" or matches(grade.label, grade.verdict)
        self.add_verdict(grade.verdict, is_right=grade.outcome == "proven" and is_of_its_kind)

    def figures_hit(self) -> list[str]:
        figures = [name for name, hits in self.hits.items() if hits]
        # It is the mean of the two shares that are not false.
        if any(self.totals[name] > self.hits[name] for name in ("false_accept", "false_reject")):
            figures.append("balanced_accuracy")
        return figures

    def scores(self, claims: int) -> Scores:
        rates = {name: rate(self.hits[name], total) for name, total in self.totals.items() if total}
        if "false_accept" in rates and "false_reject" in rates:
            rates["balanced_accuracy"] = balanced_accuracy(rates["false_accept"], rates["false_reject"])
        return Scores(
            claims=claims,
            labelled=self.totals["accuracy"],
            plans=self.totals["plans_passed"],
            faults=self.totals["faults_missed"],
            rates={name: rates[name] for name in METRICS if name in rates},
            citation={name: rates[name] for name in FIGURES if name in rates},
            confusion={label: dict(row) for label, row in self.confusion.items()},
            judge_kappa=kappa(self.judged),
            supports=dict(self.supports.most_common()),
            reasons=dict(self.reasons.most_common()),
        )


def counted_in(sample: Sample) -> tuple[list[str], list[tuple[str, str]]]:
    """The figures whose count a sample adds to, and the cells of the confusion matrix that it is in."""
    counts = _counts([sample])
    cells = [(label, support) for label, row in counts.confusion.items() for support in row]
    return counts.figures_hit(), cells


def counted_by_field(sample: Sample) -> dict[str, list[str]]:
    """Each field that a run has, with those of the field's figures whose count the run adds to."""
    counts: dict[str, _Counts] = defaultdict(_Counts)
    return {name: counts[name].figures_hit() for name in _add_fields(counts, sample)}


def _counts(samples: Sequence[Sample]) -> _Counts:
    """A planted fault is no run of the user's, so it counts only in the figures about faults and verdicts."""
    counts = _Counts()
    runs = [sample for sample in samples if not sample.fault_of]
    for grade in (grade for sample in samples if sample.fault_of for grade in sample.grades.values()):
        counts.add_fault(grade)
    for sample in runs:
        counts.add_citations(sample.report.figures.tallies)
        if sample.grades:
            counts.add_plan(sample)
        for claim in sample.report.claims:
            for is_bad in misquotes(sample.run, claim):
                counts.count("bad_quotes", is_bad)
            counts.add_result(claim.support, claim.fields)
            counts.reasons.update(failing_reasons(claim))
            if expected := sample.expected.get(claim.claim_id):
                counts.add_label(expected.support, claim.support, judged=_rests_on_the_judge(claim))
                counts.count("exact", not sample.differences[claim.claim_id])
                for field, label in expected.fields.items():
                    counts.count("field_accuracy", field_support(claim, field) == label)
    return counts


def _scores(samples: Sequence[Sample]) -> Scores:
    runs = [sample for sample in samples if not sample.fault_of]
    scores = _counts(samples).scores(sum(len(sample.report.claims) for sample in samples))
    failures = [attribution for sample in runs for attribution in sample.attributions]
    scores.runs = len(samples)
    scores.verdicts = dict(Counter(sample.report.verdict for sample in runs).most_common())
    scores.stages = dict(Counter(failure.failed for failure in failures).most_common())
    scores.causes = dict(Counter(failure.cause for failure in failures).most_common())
    return scores


def _settled_by_rules(claim: Claim, result: ClaimResult) -> dict[str, bool]:
    """By each field that the claim fills in, so that the way a reader splits them changes no count."""
    entries: dict[str, set[tuple[str, str]]] = defaultdict(set)
    for field in result.fields:
        entries[field.field].add((field.support, field.decided_by))
    given = said(claim.model_copy(update={"plan_warnings": []}))
    return {name: entries[name] == {("supported", "rule")} for name, _ in given}


def failing_reasons(claim: ClaimResult) -> list[str]:
    """A claim's reasons, without those that only say what was supported."""
    passing = {field.reason for field in claim.fields if field.support == "supported"}
    return [reason for reason in claim.reasons if reason not in passing]


def _rests_on_the_judge(claim: ClaimResult) -> bool:
    """Whether the judge, and no rule, settled that the claim passes or fails."""
    judged = [field for field in claim.fields if field.decided_by == "judge"]
    if any(field.field == "action" and field.support != "supported" for field in judged):
        return True
    ruled = (field for field in claim.fields if field.decided_by == "rule")
    return bool(judged) and all(field.support == "supported" for field in ruled)


def _grouped(samples: Iterable[Sample], grouping: str) -> dict[str, Scores]:
    groups: dict[str, list[Sample]] = defaultdict(list)
    for sample in samples:
        for name in sample.groups(grouping):
            groups[name].append(sample)
    return {} if groups.keys() == {UNNAMED} else {name: _scores(groups[name]) for name in sorted(groups)}


def _by_field(samples: Sequence[Sample]) -> dict[str, Scores]:
    counts: dict[str, _Counts] = defaultdict(_Counts)
    claims: Counter[str] = Counter()
    runs: Counter[str] = Counter()
    for sample in samples:
        having = _add_fields(counts, sample)
        runs.update(having.keys())
        claims.update(having)
    return {
        name: counts[name].scores(claims[name]).model_copy(update={"runs": runs[name]})
        for name in get_args(FieldName)
        if name in counts
    }


def _add_fields(counts: dict[str, _Counts], sample: Sample) -> dict[str, int]:
    """Counts a run under each of its fields, and says how many of its claims have each."""
    having: dict[str, list[tuple[Claim, ClaimResult]]] = defaultdict(list)
    for claim, result in zip(sample.run.claims, sample.report.claims, strict=True):
        expected = sample.expected.get(claim.claim_id)
        labels = {str(name): label for name, label in expected.fields.items()} if expected else {}
        for name in _field_names(claim, result) | labels.keys():
            having[name].append((claim, result))
            _add_field(counts[name], name, result, labels.get(name))
        if grade := sample.grades.get(claim.claim_id):
            _add_faithful_fields(counts, claim, result, grade)
    for name, pairs in having.items():
        counts[name].add_citations(_citations_of(sample, pairs))
    return {name: len(pairs) for name, pairs in having.items()}


def _field_names(claim: Claim, result: ClaimResult) -> set[str]:
    """A claim that failed layer 1 has no fields in its result, so they are taken from the claim."""
    return {field.field for field in result.fields} or {name for name, _ in said(claim)} or {"statement"}


def _add_field(counts: _Counts, name: str, claim: ClaimResult, label: str | None) -> None:
    fields = [field for field in claim.fields if field.field == name]
    support = field_support(claim, name)
    if fields:
        counts.add_result(support, fields)
        counts.reasons.update(field.reason for field in fields if field.support != "supported")
    if label:
        judged = any(field.decided_by == "judge" and field.support == support for field in fields)
        counts.add_label(label, support, judged=judged)


def _add_faithful_fields(counts: dict[str, _Counts], claim: Claim, result: ClaimResult, grade: Grade) -> None:
    for name, is_settled in _settled_by_rules(claim, result).items():
        counts[name].count("fields_by_rules", is_settled)
    wronged = {objection.field for objection in definite(grade.objections)}
    for name in {field.field for field in result.fields}:
        counts[name].count("claims_wronged", name in wronged)


def _citations_of(sample: Sample, pairs: Sequence[tuple[Claim, ClaimResult]]) -> dict[str, Tally]:
    """The figures that the sample has, taken on some of its claims."""
    part = sample.run.model_copy(update={"claims": [claim for claim, _ in pairs], "relevant_source_ids": []})
    tallies = citation_figures(part, [result for _, result in pairs], ()).tallies
    return {name: tallies[name] for name in sample.report.figures.tallies}
