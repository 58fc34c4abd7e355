"""A passage for a terminal, with what the reader found marked in place."""

from collections import deque
from collections.abc import Mapping, Sequence
from itertools import groupby
from typing import TypeVar

from rich.text import Text

from groundgraph.display.terminal import Lines, Terminal
from groundgraph.display.text import printable
from groundgraph.models.finding import Finding, Stretch

_Placed = TypeVar("_Placed", bound=Stretch)
_STYLES = {"action": "green", "stop_condition": "red", "contraindication": "magenta", "goal": "blue"}
_DOSE_STYLE = "cyan"


class MarkingTerminal(Terminal):
    """Marks are brackets as well as colours, so that they outlast a pipe."""

    def passage(
        self, parts: Mapping[str, str], findings: Sequence[Finding], unread: Sequence[Stretch]
    ) -> str:
        return self._render(self._passage(parts, findings, unread))

    def _passage(
        self, parts: Mapping[str, str], findings: Sequence[Finding], unread: Sequence[Stretch]
    ) -> Lines:
        for part, text in parts.items():
            pending, start = deque(one for one in findings if one.part == part), 0
            unknown = deque(one for one in unread if one.part == part)
            for line in text.splitlines(keepends=True):
                here, words = _before(pending, start + len(line)), _before(unknown, start + len(line))
                yield 0, _marked(line.rstrip(), start, here)
                yield from ((4, self._finding(one)) for one in here)
                if words:
                    listed = self._label("word", "comma").join(one.text for one in words)
                    yield 4, self._headed("unread_words", listed, "dim")
                start += len(line)
        if not findings:
            yield 4, Text(self._label("word", "nothing_found"), "dim")

    def _finding(self, finding: Finding) -> Text:
        line = Text.assemble((printable(finding.reads_as), _style(finding)), f"  “{printable(finding.text)}”")
        if finding.kind != "action":
            about = self._label("word", "comma").join(finding.about or ())
            unnamed = self._label("word", "any_exercise" if finding.about is None else "no_exercise")
            line.append(f"  → {printable(about) or unnamed}", "dim")
        if finding.pattern:
            line.append(f"  ({finding.pattern})", "dim")
        if finding.doubt:
            line.append(f"  ? {self._label('doubt', finding.doubt)}", "yellow")
        return line


def _before(pending: deque[_Placed], end: int) -> list[_Placed]:
    taken = []
    while pending and pending[0].start < end:
        taken.append(pending.popleft())
    return taken


def _style(finding: Finding) -> str:
    return _STYLES.get(finding.kind, _DOSE_STYLE)


def _marked(line: str, start: int, findings: Sequence[Finding]) -> Text:
    """Where findings overlap, the shorter one shows."""
    spans = {(one.start - start, min(one.end - start, len(line))): _style(one) for one in findings}
    covering: list[tuple[int, int] | None] = [None] * len(line)
    for low, high in sorted(spans, key=lambda span: span[0] - span[1]):
        covering[low:high] = [(low, high)] * (high - low)
    marked = Text()
    for span, pairs in groupby(zip(line, covering, strict=True), key=lambda pair: pair[1]):
        words = "".join(printable(character) or " " for character, _ in pairs)
        marked.append(f"[{words}]" if span else words, spans[span] if span else "")
    return marked
