"""Ties the figures of an HTML report to the runs that they count: a figure and its runs share a mark."""

from collections.abc import Iterator

from groundgraph.evaluation.layout import Cell, Grid, Term, figure_term, gate_checks
from groundgraph.evaluation.results import GROUPINGS, Comparison, GateCheck, GateResult, Rate, Sample
from groundgraph.evaluation.scoring import counted_by_field, counted_in

_FIGURES = ("metric", "figure")
_OF_BOTH_SIDES = ("agreement", "only_a_right", "only_b_right")


def mark_of(term: Term) -> str | None:
    is_counted = term.group in (*_FIGURES, "direction", "field", "cause") or term.code in _OF_BOTH_SIDES
    return f"{term.group}:{term.code}".replace("figure:", "metric:") if is_counted else None


def sample_marks(sample: Sample) -> Iterator[str]:
    figures, cells = counted_in(sample)
    yield from (f"metric:{name}" for name in figures)
    yield from (f"{label}>{support}" for label, support in cells)
    if not sample.fault_of:
        yield from (f"cause:{one.cause}" for one in sample.attributions)
        for field, names in counted_by_field(sample).items():
            yield f"field:{field}"
            yield from (f"field:{field} metric:{name}" for name in names)


def comparison_marks(comparison: Comparison) -> list[set[str]]:
    """For each sample."""
    marks = []
    for a, b in zip(comparison.a.samples, comparison.b.samples, strict=True):
        pairs = [
            (one.support, other.support) for one, other in zip(a.report.claims, b.report.claims, strict=True)
        ]
        marks.append(
            {f"{side} metric:{name}" for side, one in (("A", a), ("B", b)) for name in counted_in(one)[0]}
            | {f"{one}>{other}" for one, other in pairs}
            | {"heading:agreement" for one, other in pairs if (one == "supported") == (other == "supported")}
        )
    for one in comparison.disagreements:
        marks[one.sample].add(f"direction:{one.direction}")
        if one.direction != "other" and one.right in ("a", "b"):
            marks[one.sample].add(f"heading:only_{one.right}_right")
    return marks


def gate_marks(gate: GateResult) -> list[list[str | None]]:
    """A row leads, from its figure, to the runs of its scope that the figure counts."""
    return [[None, _check_mark(check) if check.value else None] for check in gate_checks(gate)]


def gated_marks(sample: Sample, marks: set[str], gate: GateResult) -> Iterator[str]:
    """The gate's rows that count a sample with these marks."""
    groups = {f"{grouping}:{name}" for grouping in GROUPINGS for name in sample.groups(grouping)}
    for check in gate.checks:
        figure = mark_of(figure_term(check.figure))
        is_in_scope = check.scope == "overall" or check.scope in groups
        of_a_field = f"{check.scope} {figure}" if figure else check.scope
        if of_a_field in marks or (is_in_scope and (figure is None or figure in marks)):
            yield _check_mark(check)


def _check_mark(check: GateCheck) -> str:
    return f"gate {check.figure} {check.scope}"


def grid_marks(grid: Grid) -> list[list[str | None]]:
    return [[_cell_mark(grid, list(row), place) for place in range(len(row))] for row in grid.rows]


def _cell_mark(grid: Grid, row: list[Cell], place: int) -> str | None:
    first, cell, column = row[0], row[place], grid.columns[place]
    if cell == 0 or (isinstance(cell, Rate) and not cell.value):
        return None
    if grid.matrix and isinstance(first, Term):
        return f"{first.code}>{column.code}" if isinstance(column, Term) else None
    if grid.facet:
        return mark_of(column) if isinstance(column, Term) else None
    if isinstance(first, Term) and first.group == "field" and isinstance(cell, Rate):
        return f"{mark_of(first)} {mark_of(column)}" if isinstance(column, Term) else None
    if isinstance(first, Term) and first.group in _FIGURES and isinstance(cell, Rate):
        # In a comparison the columns are named "A: v1" and "B: v2".
        return f"{column[0]} {mark_of(first)}" if isinstance(column, str) else mark_of(first)
    return mark_of(cell) if isinstance(cell, Term) and cell.group in ("field", "cause") else None
