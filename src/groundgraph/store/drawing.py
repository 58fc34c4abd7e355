"""A proof as indented text, or drawn as a graph in SVG."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from html import escape

from rich.cells import cell_len, chop_cells

from groundgraph.display.text import printable
from groundgraph.store.proof import Step

_COLUMNS = {
    "run": 0,
    "claim": 1,
    "rule": 3,
    "judge": 3,
    "reviewer": 3,
    "instead": 3,
    "ontology": 4,
    "comparison": 4,
    "quote": 5,
    "source": 6,
}
_FIELD_COLUMN = 2
_WIDTH, _GAP, _LINE, _PADDING = 216, 36, 16, 8
_CELLS_A_LINE, _LINES_A_LABEL = 30, 4
_GOOD, _MIXED, _BAD, _PLAIN = (
    ("#1a7f37", "#e6f6ea"),
    ("#8a5a00", "#fff6dc"),
    ("#b42318", "#fdecea"),
    ("#57606a", "#f6f8fa"),
)
_TONES = {"supported": _GOOD, "degraded": _MIXED, "partial": _MIXED, "uncertain": _MIXED, None: _PLAIN}
_NOT_XML = re.compile("[\ufffe\uffff]")


def as_text(proof: Step) -> str:
    return "\n".join(_lines(proof, "", ""))


def _lines(step: Step, lead: str, indent: str) -> Iterator[str]:
    label = f"“{step.label}”" if step.kind == "quote" else step.label
    words = f"{step.kind} {label}".strip() + (f" → {step.outcome}" if step.outcome else "")
    yield lead + printable(words + (f" ({step.detail})" if step.detail else ""))
    for child in step.steps:
        last = child is step.steps[-1]
        yield from _lines(child, indent + ("└─ " if last else "├─ "), indent + ("   " if last else "│  "))


@dataclass
class _Box:
    step: Step
    lines: list[str]
    left: int
    top: int = 0

    @property
    def height(self) -> int:
        return 2 * _PADDING + _LINE * (1 + len(self.lines))


class _Drawing:
    """A tree from left to right, but for the sources: each is drawn once, and all its quotes lead to it."""

    def __init__(self, proof: Step) -> None:
        self.boxes: list[_Box] = []
        self.edges: list[tuple[_Box, _Box]] = []
        self._sources: dict[str, _Box] = {}
        self._next_source = _PADDING
        self.bottom = max(self._place(proof, _PADDING)[1], self._next_source)

    def _place(self, step: Step, top: int) -> tuple[_Box, int]:
        """The step's box, and where the next one may start."""
        if step.kind == "source" and step.label in self._sources:
            return self._sources[step.label], top
        shows_detail = step.kind in ("source", "comparison") and step.detail
        lines = _wrapped(f"{step.label}: {step.detail}" if shows_detail else step.label)
        box = _Box(step, lines, _PADDING + _COLUMNS.get(step.kind, _FIELD_COLUMN) * (_WIDTH + _GAP), top)
        self.boxes.append(box)
        if step.kind == "source":
            box.top = max(top, self._next_source)
            self._sources[step.label], self._next_source = box, box.top + box.height + _PADDING
            return box, top
        below = top
        for child in step.steps:
            placed, below = self._place(child, below)
            self.edges.append((box, placed))
        return box, max(below, top + box.height + _PADDING)


def _wrapped(text: str) -> list[str]:
    lines = [""]
    for word in printable(text[: 4 * _CELLS_A_LINE * _LINES_A_LABEL]).split():
        for piece in chop_cells(word, _CELLS_A_LINE):
            if lines[-1] and cell_len(f"{lines[-1]} {piece}") > _CELLS_A_LINE:
                lines.append("")
            lines[-1] = f"{lines[-1]} {piece}".strip()
    return (
        lines
        if len(lines) <= _LINES_A_LABEL
        else [*lines[: _LINES_A_LABEL - 1], lines[_LINES_A_LABEL - 1] + "…"]
    )


def as_svg(proof: Step) -> str:
    """A standalone picture. Pointing at a box shows its whole text."""
    drawing = _Drawing(proof)
    width, height = max(box.left for box in drawing.boxes) + _WIDTH + _PADDING, drawing.bottom
    return "\n".join(
        [
            f'<svg xmlns="http://www.w3.org/2000/svg" width="{width}" height="{height}" '
            f'viewBox="0 0 {width} {height}" font-family="system-ui, sans-serif" font-size="12">',
            f'<title>{_xml(proof.label)}</title><rect width="100%" height="100%" fill="#fff"/>',
            *(_edge(*edge) for edge in drawing.edges),
            *map(_box, drawing.boxes),
            "</svg>\n",
        ]
    )


def _xml(text: str) -> str:
    return escape(_NOT_XML.sub("\ufffd", printable(text)))


def _edge(parent: _Box, child: _Box) -> str:
    x1, y1, x2, y2 = parent.left + _WIDTH, parent.top + _LINE, child.left, child.top + _LINE
    turn = f"H{x2 - _GAP}L{x2} {y2}" if child.step.kind == "source" else f"H{x2 - _GAP // 2}V{y2}H{x2}"
    return f'<path d="M{x1} {y1}{turn}" fill="none" stroke="#8c959f"/>'


def _box(box: _Box) -> str:
    step = box.step
    ink, paper = _BAD if step.kind == "violation" else _TONES.get(step.outcome, _BAD)
    heading = " · ".join(filter(None, (step.kind, step.outcome)))
    whole = ": ".join(filter(None, (step.label, step.detail)))
    lines = "".join(
        f'<text x="{_PADDING}" y="{4 + _LINE * row}" fill="#1f2328">{_xml(line)}</text>'
        for row, line in enumerate(box.lines, 2)
    )
    return (
        f'<g transform="translate({box.left} {box.top})"><title>{_xml(whole)}</title>'
        f'<rect width="{_WIDTH}" height="{box.height}" rx="6" fill="{paper}" stroke="{ink}"/>'
        f'<text x="{_PADDING}" y="{4 + _LINE}" fill="{ink}" font-weight="600">{_xml(heading)}</text>'
        f"{lines}</g>"
    )
