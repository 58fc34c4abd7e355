"""The tables that show an evaluation or a comparison, for the terminal and the HTML report alike."""

from collections.abc import Iterator, Mapping, Sequence
from typing import NamedTuple

from groundgraph.display.labels import label
from groundgraph.evaluation.attribution import CAUSES
from groundgraph.evaluation.cases import LABELS
from groundgraph.evaluation.results import (
    UNNAMED,
    Comparison,
    Evaluation,
    GateCheck,
    GateResult,
    Rate,
    Scores,
)
from groundgraph.evaluation.scoring import METRICS
from groundgraph.models.figures import FIGURES

_GROUP_METRICS = ("accuracy", "false_accept", "false_reject", "automation", "judge_rate")
_UNLABELLED_METRICS = ("supported", "automation", "judge_rate")
PLAN_METRICS = ("faults_missed", "claims_wronged", "fields_by_rules", "faults_proven", "left_open")
_CITATION_GROUPINGS = ("slice", "field", "configuration")
_SUPPORTS = (*LABELS, "absent")


class Term(NamedTuple):
    """A code in the label table, still to be put into a language."""

    group: str
    code: str

    def words(self, lang: str) -> str:
        return label(self.group, self.code, lang)


Cell = Term | Rate | str | int | None


class Grid(NamedTuple):
    title: Term
    columns: Sequence[Term | str]
    rows: Sequence[Sequence[Cell]]
    facet: str | None = None
    """What the first column groups the runs by."""
    matrix: bool = False


def heading(code: str) -> Term:
    return Term("heading", code)


def figure_term(name: str) -> Term:
    group = "figure" if name in FIGURES else "metric" if name in METRICS else "heading"
    return Term(group, name)


def percent(share: float) -> str:
    """Never rounded to 0% or 100% from anything else."""
    return f"{min(max(share, 0.001), 0.999) if 0 < share < 1 else share:.1%}"


def evaluation_grids(evaluation: Evaluation) -> list[Grid]:
    overall = evaluation.overall
    figures: list[list[Cell]] = [
        [figure_term(name), rate, _fraction(rate)] for name, rate in _figures(overall).items()
    ]
    if overall.judge_kappa is not None:
        figures.append([heading("kappa"), f"{overall.judge_kappa:.2f}", None])
    causes: list[list[Cell]] = [
        [Term("stage", CAUSES[cause]), Term("cause", cause), count, Term("advice", cause)]
        for cause, count in overall.causes.items()
    ]
    grids = [
        Grid(heading("overall"), [*map(heading, ("figure", "value", "count"))], figures),
        _matrix(heading("confusion"), overall.confusion),
        *_breakdowns(evaluation),
        Grid(heading("attribution"), [*map(heading, ("step", "cause", "claims", "look_at"))], causes),
    ]
    return [grid for grid in grids if grid.rows]


def gate_checks(gate: GateResult) -> list[GateCheck]:
    """The failed ones first."""
    return sorted(gate.checks, key=lambda check: check.passed)


def gate_grid(gate: GateResult) -> Grid:
    rows: list[list[Cell]] = []
    for check in gate_checks(gate):
        shown = "{:.0f}".format if figure_term(check.figure).group == "heading" else "{:.2%}".format
        rows.append(
            [
                heading("overall") if check.scope == "overall" else check.scope,
                figure_term(check.figure),
                heading("nothing_measured") if check.value is None else shown(check.value),
                f"{'≥' if check.bound == 'min' else '≤'} {shown(check.threshold)}",
                "✓" if check.passed else "✗",
            ]
        )
    return Grid(heading("gate"), [*map(heading, ("scope", "figure", "value", "threshold")), ""], rows)


def comparison_grids(comparison: Comparison) -> list[Grid]:
    a, b = comparison.a, comparison.b
    names = [f"A: {a.name}", f"B: {b.name}"]
    first, second = _figures(a.overall), _figures(b.overall)
    figures: list[list[Cell]] = [
        [figure_term(name), first.get(name), second.get(name)]
        for name in (*METRICS, *FIGURES)
        if name in first or name in second
    ]
    if (kappas := [a.overall.judge_kappa, b.overall.judge_kappa]) != [None, None]:
        figures.append([heading("kappa"), *(None if one is None else f"{one:.2f}" for one in kappas)])
    metric = "accuracy" if a.overall.labelled else "faults_missed" if a.overall.faults else "supported"
    directions = [Term("direction", "only_a_passes"), Term("direction", "only_b_passes")]
    slices: list[list[Cell]] = [
        [name, scores.claims, scores.rates.get(metric), b.by_slice[name].rates.get(metric), *counts]
        for name, scores, counts in _slices(comparison)
    ]
    grids = [
        Grid(heading("overall"), [heading("figure"), *names], figures),
        _matrix(heading("matrix"), comparison.matrix),
        Grid(
            heading(f"{metric}_by_slice"),
            [heading("slice"), heading("claims"), *names, *directions],
            slices,
            "slice",
        ),
    ]
    return [grid for grid in grids if grid.rows]


def comparison_totals(comparison: Comparison) -> list[tuple[Term, Cell]]:
    totals: list[tuple[Term, Cell]] = [
        (heading("agreement"), comparison.agreement),
        (Term("direction", "only_a_passes"), len(comparison.only_a_passes)),
        (Term("direction", "only_b_passes"), len(comparison.only_b_passes)),
        (Term("direction", "other"), len(comparison.other)),
    ]
    if comparison.p_value is not None:
        totals += [
            (heading("only_a_right"), comparison.only_a_right),
            (heading("only_b_right"), comparison.only_b_right),
            (heading("p_value"), f"{comparison.p_value:.3f}" if comparison.p_value >= 0.001 else "< 0.001"),
        ]
    return totals


def _slices(comparison: Comparison) -> Iterator[tuple[str, Scores, list[int]]]:
    counts = {name: [0, 0] for name in comparison.a.by_slice}
    for side, disagreements in enumerate((comparison.only_a_passes, comparison.only_b_passes)):
        for disagreement in disagreements if counts else ():
            counts[disagreement.slice or UNNAMED][side] += 1
    return ((name, scores, counts[name]) for name, scores in comparison.a.by_slice.items())


def _figures(scores: Scores) -> dict[str, Rate]:
    return scores.rates | scores.citation


def _fraction(rate: Rate) -> str | None:
    return None if rate.count is None else f"{rate.count}/{rate.total}"


def _breakdowns(evaluation: Evaluation) -> Iterator[Grid]:
    overall = evaluation.overall
    metrics = _GROUP_METRICS if overall.labelled else () if overall.plans else _UNLABELLED_METRICS
    for grouping in ("slice", "field", "configuration", "language", "tag"):
        groups: dict[str, Scores] = getattr(evaluation, f"by_{grouping}")
        tables = {
            f"plans_by_{grouping}": PLAN_METRICS if overall.plans else (),
            f"by_{grouping}": metrics,
            f"citations_by_{grouping}": FIGURES if metrics and grouping in _CITATION_GROUPINGS else (),
        }
        for title, wanted in tables.items():
            names = [
                name
                for name in wanted
                if any(name in _figures(scores) for scores in groups.values())
                and (name != "judge_rate" or evaluation.revisions.judge)
            ]
            rows: list[list[Cell]] = [
                [
                    Term("field", group) if grouping == "field" else group,
                    scores.claims,
                    *map(_figures(scores).get, names),
                ]
                for group, scores in groups.items()
                if names
            ]
            columns = [heading(grouping), heading("claims"), *map(figure_term, names)]
            yield Grid(heading(title), columns, rows, None if grouping == "field" else grouping)


def _matrix(title: Term, counts: Mapping[str, Mapping[str, int]]) -> Grid:
    columns = [name for name in _SUPPORTS if any(name in row for row in counts.values())]
    rows: list[list[Cell]] = [
        [Term("support", name), *(counts[name].get(column, 0) for column in columns)]
        for name in _SUPPORTS
        if name in counts
    ]
    return Grid(title, ["", *(Term("support", name) for name in columns)], rows, matrix=True)
