"""The HTML report: one file, which loads nothing."""

import base64
import hashlib
import html
import re
from collections.abc import Iterable, Mapping, Sequence
from dataclasses import dataclass
from importlib.resources import files
from pathlib import Path
from string import Template
from typing import Any, Literal

from pydantic_core import to_json

from groundgraph.display.labels import LANGUAGES
from groundgraph.errors import InputError
from groundgraph.models.repair import Edit
from groundgraph.models.report import Report
from groundgraph.models.run import Run
from groundgraph.private_files import write_private
from groundgraph.web.views import edits_view, report_view, run_view
from groundgraph.web.words import page_words

Words = str | Mapping[str, str]
"""Text, or text by language."""

_STYLES = ("shared/base.css", "shared/run.css", "report/report.css")
# Each module follows those that it imports.
_SCRIPTS = (
    "shared/dom.js",
    "shared/words.js",
    "shared/list.js",
    "shared/passage.js",
    "shared/claim.js",
    "shared/edits.js",
    "shared/run.js",
    "report/charts.js",
    "report/tables.js",
    "report/facets.js",
    "report/overview.js",
    "report/explorer.js",
    "report/main.js",
)
_MODULE_SYNTAX = re.compile(r"^import [^;]*;\n|^export ", re.MULTILINE)


@dataclass(frozen=True)
class Bar:
    """A share from 0 to 1, with its interval."""

    value: float | None
    low: float | None = None
    high: float | None = None


@dataclass(frozen=True)
class Headline:
    label: Words
    value: Words
    detail: Words | None = None
    tone: Literal["good", "bad"] | None = None
    mark: str | None = None
    """Choosing the figure lists the runs that were added with this mark."""


@dataclass(frozen=True)
class Table:
    title: Words
    columns: Sequence[Words]
    rows: Sequence[Sequence[Words | float | Bar | None]]
    facet: str | None = None
    """Choosing a row filters the runs: this facet must hold the row's first cell."""
    matrix: bool = False
    """Shades the counts, with agreement on the diagonal."""
    marks: Sequence[Sequence[str | None]] = ()
    """For each cell. Choosing one lists the runs that have its mark, and its row's facet."""


@dataclass(frozen=True)
class Step:
    name: Words
    passed: bool


@dataclass(frozen=True)
class Attribution:
    """Why a claim failed, and what to look at first."""

    cause: Words
    advice: Words | None = None
    steps: Sequence[Step] = ()


class HtmlReport:
    """Collects runs, then renders them. `sides` names the two checkers of a comparison."""

    def __init__(self, title: Words = "", lang: str = "en", sides: tuple[str, str] | None = None) -> None:
        if lang not in LANGUAGES:
            raise InputError(f"there is no language {lang!r}; choose from {', '.join(LANGUAGES)}")
        self.title, self.lang, self.sides = title, lang, sides
        self.headlines: list[Headline] = []
        self.tables: list[Table] = []
        self._errors: list[str] = []
        self._runs: list[str] = []

    def add(
        self,
        run: Run,
        report: Report,
        *,
        facets: Mapping[str, str | Sequence[str] | None] | None = None,
        expected: Mapping[str, str] | None = None,
        attributions: Mapping[str, Attribution] | None = None,
        other: Report | None = None,
        edits: list[Edit] | None = None,
        marks: Iterable[str] = (),
        labelled: Mapping[str, Sequence[tuple[str, str, str]]] | None = None,
    ) -> None:
        """Each facet becomes a filter and a chart. `expected`, `attributions` and `labelled` go by claim ID.

        `labelled` has each field that a label names, with the label and the support that it got.
        """
        named = {"configuration": run.configuration_id, "slice": run.metadata.get("slice"), **(facets or {})}
        view = run_view(run, report)
        view["facets"] = [
            (name, [str(item) for item in value] if isinstance(value, list | tuple) else [str(value)])
            for name, value in named.items()
            if value
        ]
        view["expected"] = list((expected or {}).items())
        view["attributions"] = list((attributions or {}).items())
        view["marks"], view["labelled"] = sorted(set(marks)), list((labelled or {}).items())
        view["other"] = report_view(other) if other else None
        if edits is not None:
            view["edits"] = edits_view(edits)
        self._runs.append(_json(view))

    def add_error(self, error: Exception) -> None:
        """Lists a record that could not be read, so that the totals do not hide it."""
        self._errors.append(str(error))

    def render(self) -> str:
        words = page_words()
        title = self.title or {lang: words[lang]["page"]["report_title"] for lang in LANGUAGES}
        page = {
            "title": title,
            "lang": self.lang,
            "sides": self.sides,
            "headlines": self.headlines,
            "tables": self.tables,
            "errors": self._errors,
            "words": words,
        }
        style = "".join(map(_asset, _STYLES))
        script = _MODULE_SYNTAX.sub("", "".join(map(_asset, _SCRIPTS)))
        return Template(_asset("report/page.html")).substitute(
            lang=self.lang,
            title=html.escape(title if isinstance(title, str) else title[self.lang]),
            needs_script=words[self.lang]["page"]["needs_script"],
            style=style,
            style_hash=_digest(style),
            script=script,
            script_hash=_digest(script),
            page=_json(page),
            runs=",\n".join(self._runs),
        )

    def write(self, path: str | Path) -> None:
        write_private(path, self.render().encode())


def _asset(name: str) -> str:
    return files("groundgraph.web").joinpath("static", name).read_text("utf-8")


def _digest(text: str) -> str:
    return base64.b64encode(hashlib.sha256(text.encode()).digest()).decode()


def _json(value: Any) -> str:
    """With no `<` left, nothing in it can end the script element that holds it."""
    return to_json(value, inf_nan_mode="null").decode().replace("<", "\\u003c")
