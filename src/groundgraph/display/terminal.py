"""Reports for a terminal. Users' words go into `Text`, which reads no markup."""

from collections.abc import Iterator, Mapping, Sequence

from rich.cells import cell_len
from rich.console import Console
from rich.text import Text

from groundgraph.display.labels import label
from groundgraph.display.text import printable
from groundgraph.models.figures import FIGURES, Figures
from groundgraph.models.repair import Edit, Repair
from groundgraph.models.report import ClaimResult, FieldResult, Note, Quote, Report, Violation

_LOOKS = {
    "supported": ("✓", "green"),
    "partial": ("~", "yellow"),
    "degraded": ("~", "yellow"),
    "uncertain": ("?", "cyan"),
    "unavailable": ("?", "cyan"),
    "unsupported": ("-", "magenta"),
}
_FAILED = ("✗", "bold red")
_NARROWEST = 20

Lines = Iterator[tuple[int, Text]]
"""Each line with its indent."""


class Terminal:
    """Lays reports out as text, with colour and wrapping only where standard output is a terminal."""

    def __init__(self, lang: str = "en") -> None:
        self._lang = lang
        self._console = Console(markup=False, highlight=False, emoji=False)

    def report(self, report: Report) -> str:
        return self._render(self._report(report))

    def repair(self, repair: Repair) -> str:
        return self._render(self._repair(repair))

    def tally(self, verdicts: Mapping[str, int], unreadable: int) -> str:
        counts = [f"{count} {self._label('verdict', name)}" for name, count in verdicts.items() if count]
        line = self._headed("runs_checked", str(sum(verdicts.values())), "bold")
        if counts:
            line.append(f" ({self._label('word', 'comma').join(counts)})")
        if unreadable:
            line += Text("  ") + self._headed("unreadable", str(unreadable), _FAILED[1])
        return self._render(iter([(0, line)]))

    def figures(self, figures: Figures) -> str:
        return self._render(self._figures(figures, 0))

    def _figures(self, figures: Figures, indent: int) -> Lines:
        tallies = ((self._label("figure", name), figures.tallies.get(name)) for name in FIGURES)
        counts = [f"{name} {tally.count}/{tally.total}" for name, tally in tallies if tally and tally.total]
        if counts:
            yield indent, self._headed("figures", self._label("word", "comma").join(counts), "dim")

    def _report(self, report: Report) -> Lines:
        name = Text(f"{self._label('word', 'run')} {printable(report.run_id)}  ", "bold")
        yield 0, name + self._verdict("verdict", report.verdict)
        yield from self._problems(report.violations, report.reasons, 2)
        for claim in report.claims:
            yield from self._claim(claim)
        yield from self._unchecked(report.unchecked, 2)
        if any(claim.kind == "statement" for claim in report.claims):
            yield from self._figures(report.figures, 2)
        if report.skipped_checks:
            yield 2, self._headed("skipped_checks", ", ".join(report.skipped_checks), "dim")

    def _repair(self, repair: Repair) -> Lines:
        name = Text(f"{self._label('word', 'run')} {printable(repair.report.run_id)}  ", "bold")
        yield 0, name + self._headed("edits", str(len(repair.edits)), "bold")
        for edit in repair.edits:
            yield from self._edit(edit)
        yield 2, self._headed("checked_again", "", "bold") + self._verdict("verdict", repair.verdict)
        yield from self._problems(repair.report.violations, repair.report.reasons, 4)

    def _edit(self, edit: Edit) -> Lines:
        place = " ".join(filter(None, [edit.claim_id, self._label("field", self._label("part", edit.field))]))
        reason = self._label("note", self._label("reason", edit.reason))
        yield 2, Text.assemble((printable(place), "bold"), self._label("word", "colon"), printable(reason))
        for sign, words, style in (("-", edit.before, "red"), ("+", edit.after, "green")):
            for line in (words or "").splitlines():
                yield 4, Text(f"{sign} {printable(line)}", style)
        yield from self._quotes(edit.quotes)
        if edit.drops_caution:
            yield 4, Text(f"! {self._label('word', 'drops_caution')}", "yellow")

    def _claim(self, claim: ClaimResult) -> Lines:
        name = printable(f"{claim.claim_id} {claim.intervention or ''}")
        kind = f" ({printable(self._label('kind', claim.kind))})  "
        yield 2, Text.assemble((name, "bold"), kind, self._verdict("support", claim.support))
        shown = {field.reason for field in claim.fields}
        yield from self._problems(claim.violations, [code for code in claim.reasons if code not in shown], 4)
        width = max((cell_len(self._label("field", field.field)) for field in claim.fields), default=0)
        for field in claim.fields:
            yield from self._field(field, width)
        for note in claim.notes:
            yield from self._note(note)
        yield from self._unchecked(claim.unchecked, 4)

    def _field(self, field: FieldResult, width: int) -> Lines:
        mark, style = _LOOKS.get(field.support, _FAILED)
        name = self._label("field", field.field)
        line = Text.assemble((mark, style), f" {name}{' ' * (width - cell_len(name))}  ")
        if field.claimed:
            line.append(f"{printable(field.claimed)}  ")
        line.append(self._label("support", field.support), style)
        if field.support != "supported":
            line.append(self._label("word", "colon") + printable(self._label("reason", field.reason)))
        yield 4, line
        if field.reviewer:
            yield 8, self._headed("reviewer", f"{field.reviewer} · {field.ruled_at} · {field.ruling}", "dim")
        elif field.judge or field.detail:
            yield 8, self._headed("judge", " · ".join(filter(None, [field.judge, field.detail])), "dim")
        yield from self._quotes(field.quotes)
        instead = [quote for quote in field.instead if quote not in field.quotes]
        yield from self._quotes(instead, self._label("word", "instead") + self._label("word", "colon"))

    def _note(self, note: Note) -> Lines:
        words = self._label("note", note.note)
        if note.factor:
            words += f" (×{round(note.factor, 2):g})"
        if note.evidence_ids and not note.quotes:
            words += f" [{', '.join(note.evidence_ids)}]"
        yield 4, Text("! ", "yellow") + self._headed("note", words, "yellow")
        yield from self._quotes(note.quotes)

    def _problems(self, violations: Sequence[Violation], reasons: Sequence[str], indent: int) -> Lines:
        for violation in violations:
            words = self._label("reason", violation.reason)
            if violation.evidence_id:
                words += f" [{violation.evidence_id}]"
            yield indent, Text(f"{_FAILED[0]} ", _FAILED[1]) + self._headed("violation", words, _FAILED[1])
            yield indent + 4, Text(printable(violation.message), "dim")
        shown = {violation.reason for violation in violations}
        for reason in reasons:
            if reason not in shown:
                yield indent, Text(printable(self._label("reason", reason)))

    def _quotes(self, quotes: Sequence[Quote], lead: str = "") -> Lines:
        for quote in quotes:
            source = " ".join(filter(None, [quote.evidence_id, quote.part]))
            yield 8, Text(f"{lead}[{printable(source)}] “{printable(quote.text)}”", "dim")

    def _unchecked(self, texts: Sequence[str], indent: int) -> Lines:
        for text in texts:
            yield indent, self._headed("unchecked", text, "cyan")

    def _verdict(self, group: str, code: str) -> Text:
        mark, style = _LOOKS.get(code, _FAILED)
        return Text(f"{mark} {self._label(group, code)}", style)

    def _headed(self, word: str, text: str, style: str) -> Text:
        heading = self._label("word", word) + self._label("word", "colon")
        return Text.assemble((heading, style), printable(text))

    def _label(self, group: str, code: str) -> str:
        return label(group, code, self._lang)

    def _render(self, lines: Lines) -> str:
        console = self._console
        if not console.is_terminal:
            return "\n".join(" " * indent + line.plain for indent, line in lines)
        with console.capture() as captured:
            for indent, line in lines:
                for piece in line.wrap(console, max(console.width - indent, _NARROWEST)):
                    console.print(Text(" " * indent) + piece, soft_wrap=True)
        return captured.get().rstrip("\n")
