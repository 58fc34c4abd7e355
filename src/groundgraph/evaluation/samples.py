"""Runs a checker over cases, and keeps each one's result."""

from collections.abc import Iterator, Sequence
from dataclasses import replace
from typing import TYPE_CHECKING

from groundgraph.errors import InputError
from groundgraph.evaluation.attribution import attribute
from groundgraph.evaluation.cases import Case, Cases, bundled_cases, read_cases
from groundgraph.evaluation.grading import differences
from groundgraph.evaluation.objections import grade_faithful, grade_fault
from groundgraph.evaluation.plans import Plan
from groundgraph.evaluation.results import Evaluation, Expected, Sample
from groundgraph.evaluation.scoring import summarise
from groundgraph.models.report import Report

if TYPE_CHECKING:
    from groundgraph.grounder import Grounder

FAITHFUL = "faithful"


def evaluate(
    cases: Cases | None = None, grounder: "Grounder | None" = None, name: str | None = None
) -> Evaluation:
    """Score a checker, by default `Grounder()`, on cases with or without labels, by default the bundled ones.

    A case that cannot be read is listed in `errors`, and the rest are still scored.
    Nothing enters the checker's store, metrics or shadow counts.
    """
    if grounder is None:
        from groundgraph.grounder import Grounder

        grounder = Grounder()
    [evaluation] = evaluate_each(cases, [(name or grounder.revisions.engine, grounder)])
    return evaluation


def evaluate_each(cases: Cases | None, checkers: Sequence[tuple[str, "Grounder"]]) -> list[Evaluation]:
    """Score named checkers on the very same cases: one that any of them refuses is left out for all."""
    rows: list[tuple[Sample, ...]] = []
    errors: list[InputError] = []
    for case in read_cases(bundled_cases() if cases is None else cases):
        if isinstance(case, InputError):
            errors.append(case)
            continue
        try:
            rows += zip(*(_samples(case, grounder) for _, grounder in checkers), strict=True)
        except InputError as error:
            errors.append(error.at(f"run {case.run.name()}"))
    evaluations = [
        summarise([row[place] for row in rows], name, grounder.revisions)
        for place, (name, grounder) in enumerate(checkers)
    ]
    for evaluation in evaluations:
        evaluation.errors = [error.as_json() for error in errors]
    return evaluations


def _samples(case: Case, grounder: "Grounder") -> list[Sample]:
    if case.plan:
        return list(_plan_samples(case, case.plan, grounder))
    report = grounder.preview(case.run)
    return [_graded(case, report, case.expected)]


def _plan_samples(case: Case, plan: Plan, grounder: "Grounder") -> Iterator[Sample]:
    """The faithful plan, then each of its faults."""
    report = grounder.preview(plan.run)
    faithful = {claim.claim_id: claim for claim in report.claims}
    labels = dict.fromkeys(faithful, Expected(support="supported"))
    whole = _graded(replace(case, slice=case.slice or FAITHFUL), report, labels)
    whole.grades = {name: grade_faithful(claim) for name, claim in faithful.items()}
    yield whole
    for fault in plan.faults:
        run, name = plan.run_of(fault), fault.claim.claim_id
        report = grounder.preview(run)
        grade = grade_fault(fault, report.claims[0], faithful[name])
        labels = {name: Expected(support=fault.support)} if grade.outcome == "missed" else {}
        sample = _graded(replace(case, run=run, slice=fault.slice), report, labels)
        sample.grades, sample.fault_of, sample.change = {name: grade}, whole.id, fault.change
        yield sample


def _graded(case: Case, report: Report, labels: dict[str, Expected]) -> Sample:
    """`labels` show attribution where the checker is wrong."""
    return Sample(
        id=case.run.id or report.run_id,
        slice=case.slice,
        configuration=case.run.configuration_id,
        language=case.language,
        tags=list(case.tags),
        run=case.run,
        # Rebuilt without its graph, which is far larger than the report.
        report=Report(**dict(report)),
        expected=case.expected,
        differences={
            claim.claim_id: differences(case.expected[claim.claim_id], claim, report.verdict)
            for claim in report.claims
            if claim.claim_id in case.expected
        },
        attributions=attribute(case.run, report, labels),
    )
