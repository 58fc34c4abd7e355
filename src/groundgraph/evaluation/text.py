"""An evaluation or a comparison, printed for a terminal."""

from collections.abc import Sequence
from math import ceil, floor

from rich import box
from rich.console import Console
from rich.table import Table
from rich.text import Text

from groundgraph.display.labels import label
from groundgraph.display.text import printable
from groundgraph.evaluation.grading import outcome
from groundgraph.evaluation.layout import (
    Cell,
    Grid,
    Term,
    comparison_grids,
    comparison_totals,
    evaluation_grids,
    gate_grid,
    heading,
    percent,
)
from groundgraph.evaluation.objections import definite, described
from groundgraph.evaluation.results import Comparison, Disagreement, Evaluation, Rate

_WIDTH_OF_A_FILE = 160
_LONGEST_CLAIM = 40
_WORST_FIRST = ("missed", "false_accept", "wronged", "false_reject", "wrong_kind", "correct")


def print_evaluation(evaluation: Evaluation, lang: str = "en", limit: int = 10) -> None:
    """`limit` is how many of the results that differ from their labels to list, the worst first."""
    printer = _Printer(lang)
    printer.title(heading("evaluation"), evaluation.name, evaluation)
    for grid in evaluation_grids(evaluation):
        printer.grid(grid)
    printer.grid(_mistakes(evaluation), limit)
    if evaluation.gate:
        printer.grid(gate_grid(evaluation.gate))
        code, style = ("qualified", "green") if evaluation.gate.qualified else ("not_qualified", "red")
        printer.line(heading("gate"), heading(code), style)


def print_comparison(comparison: Comparison, lang: str = "en", limit: int = 10) -> None:
    """`limit` is how many disagreements to list in each direction."""
    printer = _Printer(lang)
    printer.title(heading("comparison"), f"A = {comparison.a.name}, B = {comparison.b.name}", comparison.a)
    for grid in comparison_grids(comparison):
        printer.grid(grid)
    for direction in ("only_a_passes", "only_b_passes", "other"):
        printer.grid(_disagreements(direction, getattr(comparison, direction), lang), limit)
    for term, value in comparison_totals(comparison):
        printer.line(term, value)


def _mistakes(evaluation: Evaluation) -> Grid:
    found = [
        (outcome(sample.expected[claim.claim_id], claim), sample.id, claim.claim_id, "; ".join(differences))
        for sample in evaluation.samples
        for claim in sample.report.claims
        if (differences := sample.differences.get(claim.claim_id))
    ]
    found += [
        (grade.outcome, sample.id, name, sample.change or described(definite(grade.objections)))
        for sample in evaluation.samples
        for name, grade in sample.grades.items()
        if grade.outcome in ("missed", "wronged")
    ]
    found.sort(key=lambda row: _WORST_FIRST.index(row[0]))
    rows: list[list[Cell]] = [
        [f"{case} {claim}", None if grade == "correct" else Term("grade", grade), differences]
        for grade, case, claim, differences in found
    ]
    return Grid(heading("mistakes"), [*map(heading, ("case", "result", "difference"))], rows)


def _disagreements(direction: str, disagreements: Sequence[Disagreement], lang: str) -> Grid:
    def side(support: str, reasons: list[str]) -> str:
        words = label("support", support, lang)
        return f"{words}: {', '.join(reasons)}" if reasons and support != "supported" else words

    rows: list[list[Cell]] = [
        [
            f"{one.id} {one.claim_id}",
            one.claim if len(one.claim) <= _LONGEST_CLAIM else one.claim[:_LONGEST_CLAIM] + "…",
            side(one.a, one.a_reasons),
            side(one.b, one.b_reasons),
            Term("support", one.expected) if one.expected else None,
        ]
        for one in disagreements
    ]
    columns: list[Term | str] = [heading("case"), heading("claim"), "A", "B", heading("label")]
    return Grid(Term("direction", direction), columns, rows)


class _Printer:
    def __init__(self, lang: str) -> None:
        self._lang = lang
        self._console = Console(markup=False, highlight=False, emoji=False)
        if not self._console.is_terminal:
            self._console.width = _WIDTH_OF_A_FILE

    def title(self, term: Term, name: str, evaluation: Evaluation) -> None:
        self.line(term, name, "bold")
        scores = evaluation.overall
        codes = ("runs", "claims", "labelled", *(("plans", "faults") if scores.plans else ()))
        counts = {heading(code): getattr(scores, code) for code in codes}
        if evaluation.errors:
            counts[Term("word", "unreadable")] = len(evaluation.errors)
        comma = label("word", "comma", self._lang)
        self._print(Text(comma.join(f"{self._text(name)} {count}" for name, count in counts.items())))
        self._print(Text(self._text(heading("intervals")) + "\n", "dim"))

    def line(self, term: Term, value: Cell, style: str = "") -> None:
        self._print(Text(self._text(term) + label("word", "colon", self._lang) + self._text(value), style))

    def grid(self, grid: Grid, limit: int | None = None) -> None:
        if not grid.rows or limit == 0:
            return
        table = Table(box=box.SIMPLE_HEAD, show_edge=False, pad_edge=False, collapse_padding=True)
        for index, column in enumerate(grid.columns):
            numeric = all(isinstance(row[index], int | Rate | None) for row in grid.rows)
            table.add_column(
                Text(self._text(column)), justify="right" if numeric else "left", overflow="fold"
            )
        for row in grid.rows[:limit]:
            table.add_row(*(Text(self._text(cell)) for cell in row))
        self._print(Text(self._text(grid.title), "bold"))
        self._print(table)
        if limit is not None and len(grid.rows) > limit:
            self._print(Text(self._text(heading("more")).format(count=len(grid.rows) - limit), "dim"))
        print()

    def _print(self, shown: Text | Table) -> None:
        # Through print(), since rich would answer a closed pipe with an exit status of its own.
        with self._console.capture() as captured:
            self._console.print(shown)
        print("\n".join(line.rstrip() for line in captured.get().split("\n")[:-1]))

    def _text(self, cell: Cell) -> str:
        if isinstance(cell, Term):
            return cell.words(self._lang)
        if isinstance(cell, Rate):
            return f"{percent(cell.value)} ({floor(cell.low * 100)}–{ceil(cell.high * 100)})"
        return "–" if cell is None else printable(str(cell))
