"""An evaluation or a comparison as an HTML report."""

from collections import defaultdict
from collections.abc import Sequence

from groundgraph.display.labels import LANGUAGES, label
from groundgraph.errors import InputError
from groundgraph.evaluation.attribution import attribute
from groundgraph.evaluation.grading import field_support, outcome
from groundgraph.evaluation.layout import (
    PLAN_METRICS,
    Cell,
    Grid,
    Term,
    comparison_grids,
    comparison_totals,
    evaluation_grids,
    figure_term,
    gate_grid,
    heading,
    percent,
)
from groundgraph.evaluation.marks import (
    comparison_marks,
    gate_marks,
    gated_marks,
    grid_marks,
    mark_of,
    sample_marks,
)
from groundgraph.evaluation.results import (
    GROUPINGS,
    STAGES,
    Attribution,
    Comparison,
    Evaluation,
    GateResult,
    Rate,
    Sample,
)
from groundgraph.models.report import Report
from groundgraph.models.run import Run
from groundgraph.web import report as web

_HEADLINES = ("accuracy", "false_accept", "false_reject", "automation", "judge_rate")


def evaluation_page(evaluation: Evaluation, lang: str = "en") -> web.HtmlReport:
    page = web.HtmlReport(_titled("evaluation", evaluation.name), lang)
    if gate := evaluation.gate:
        verdict = _words(heading("qualified" if gate.qualified else "not_qualified"))
        page.headlines.append(
            web.Headline(_words(heading("gate")), verdict, tone="good" if gate.qualified else "bad")
        )
        page.tables.append(_table(gate_grid(gate), gate_marks(gate)))
    rates = evaluation.overall.rates
    shown = ["plans_passed", *PLAN_METRICS] if evaluation.overall.plans else []
    shown += _HEADLINES if evaluation.overall.labelled else () if shown else ("supported", *_HEADLINES)
    page.headlines += [_headline(figure_term(name), rates[name]) for name in shown if name in rates]
    _fill(page, evaluation_grids(evaluation), evaluation)
    for sample in evaluation.samples:
        add_sample(page, sample, _groups(sample, evaluation), gate)
    return page


def comparison_page(comparison: Comparison, lang: str = "en") -> web.HtmlReport:
    """The runs on which the two disagree come first."""
    a, b = comparison.a, comparison.b
    page = web.HtmlReport(_titled("comparison", f"A = {a.name}, B = {b.name}"), lang, (a.name, b.name))
    page.headlines += [_headline(term, value) for term, value in comparison_totals(comparison)]
    _fill(page, comparison_grids(comparison), a)
    directions: dict[int, dict[str, None]] = defaultdict(dict)
    for disagreement in comparison.disagreements:
        directions[disagreement.sample][disagreement.direction] = None
    marks = comparison_marks(comparison)
    for place in dict.fromkeys([*directions, *range(len(a.samples))]):
        sample = a.samples[place]
        facets = {"disagreement": [*directions.get(place, ["agree"])], **_groups(sample, a)}
        other = b.samples[place].report
        page.add(
            sample.run,
            sample.report,
            facets=facets,
            expected=sample.labels(),
            other=other,
            marks=marks[place],
        )
    return page


def add_sample(
    page: web.HtmlReport,
    sample: Sample,
    facets: dict[str, list[str]] | None = None,
    gate: GateResult | None = None,
) -> None:
    """Add a run to a page, with its labels and the attribution of its failures."""
    outcomes = {
        outcome(sample.expected[claim.claim_id], claim): None
        for claim in sample.report.claims
        if claim.claim_id in sample.expected
    } | {grade.outcome: None for grade in sample.grades.values()}
    marks = set(sample_marks(sample))
    page.add(
        sample.run,
        sample.report,
        facets={**(facets or {}), "against_label": list(outcomes)},
        expected=sample.labels(),
        marks=[*marks, *(gated_marks(sample, marks, gate) if gate else ())],
        labelled={
            claim.claim_id: [
                (name, label, field_support(claim, name)) for name, label in expected.fields.items()
            ]
            for claim in sample.report.claims
            if (expected := sample.expected.get(claim.claim_id)) and sample.differences[claim.claim_id]
        },
        attributions={one.claim_id: _attribution(one) for one in sample.attributions if one.claim_id},
    )


def attributions_of(run: Run, report: Report) -> dict[str, web.Attribution]:
    """Why each failed claim failed, by claim ID, for a run that is shown outside an evaluation."""
    return {one.claim_id: _attribution(one) for one in attribute(run, report) if one.claim_id}


def _groups(sample: Sample, evaluation: Evaluation) -> dict[str, list[str]]:
    return {name: sample.groups(name) for name in GROUPINGS if getattr(evaluation, f"by_{name}")}


def _attribution(attribution: Attribution) -> web.Attribution:
    tested = [stage for stage in STAGES if stage in (*attribution.passed, attribution.failed)]
    failed, cause = _words(Term("stage", attribution.failed)), _words(Term("cause", attribution.cause))
    return web.Attribution(
        cause={lang: failed[lang] + label("word", "colon", lang) + cause[lang] for lang in LANGUAGES},
        advice=_words(Term("advice", attribution.cause)),
        steps=[web.Step(_words(Term("stage", stage)), stage != attribution.failed) for stage in tested],
    )


def _table(grid: Grid, marks: list[list[str | None]]) -> web.Table:
    columns = [_words(column) if isinstance(column, Term) else column for column in grid.columns]
    rows = [[_cell(cell) for cell in row] for row in grid.rows]
    return web.Table(_words(grid.title), columns, rows, grid.facet, grid.matrix, marks)


def _fill(page: web.HtmlReport, grids: Sequence[Grid], evaluation: Evaluation) -> None:
    page.tables += [_table(grid, grid_marks(grid)) for grid in grids]
    for error in evaluation.errors:
        page.add_error(InputError(error["error"]))


def _headline(term: Term, value: Cell) -> web.Headline:
    if isinstance(value, Rate):
        interval = f"{percent(value.low)} – {percent(value.high)}"
        return web.Headline(
            _words(term), percent(value.value), interval, mark=mark_of(term) if value.value else None
        )
    return web.Headline(
        _words(term), "–" if value is None else str(value), mark=mark_of(term) if value else None
    )


def _cell(cell: Cell) -> web.Words | int | web.Bar | None:
    if isinstance(cell, Rate):
        return web.Bar(cell.value, cell.low, cell.high)
    return _words(cell) if isinstance(cell, Term) else cell


def _titled(code: str, name: str) -> dict[str, str]:
    return {lang: label("heading", code, lang) + label("word", "colon", lang) + name for lang in LANGUAGES}


def _words(term: Term) -> dict[str, str]:
    return {lang: term.words(lang) for lang in LANGUAGES}
