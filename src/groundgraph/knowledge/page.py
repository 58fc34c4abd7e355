"""The findings and the fact sheets as one page, which needs no server, script or network."""

import base64
import hashlib
from collections import defaultdict
from collections.abc import Iterable, Iterator, Sequence
from html import escape
from itertools import pairwise

from groundgraph.knowledge.vetting import shipped_findings
from groundgraph.models.knowledge import Defect, Fact, Sheet

_STYLE = """
body{font:15px/1.5 system-ui,sans-serif;margin:2rem auto;max-width:72rem;padding:0 1rem;color:#1d2430}
h2{margin-top:2rem}summary{cursor:pointer;font-weight:600}small,.doubt{color:#596273}
section{border-top:1px solid #ccd2db;display:grid;gap:0 1.5rem;grid-template-columns:2fr 3fr;
align-items:start;content-visibility:auto;contain-intrinsic-size:auto 20rem;padding-bottom:1rem}
section h3{grid-column:1/-1}
pre{font:inherit;margin:0;white-space:pre-wrap;overflow-wrap:anywhere}table{border-collapse:collapse}
td,th{border-bottom:1px solid #e4e8ee;padding:.15rem .5rem;text-align:left;vertical-align:top}
mark{background:#d8f0dc}mark.in_doubt{background:#ffe9b0}
mark.unread{background:none;text-decoration:underline dotted}
.struck td,.corrected td{text-decoration:line-through}.in_doubt td{background:#fff6dd}
@media(max-width:48rem){section{display:block}}
"""


def page_of(defects: Sequence[Defect], sheets: Iterable[Sheet]) -> Iterator[str]:
    digest = base64.b64encode(hashlib.sha256(_STYLE.encode()).digest()).decode()
    yield (
        '<!doctype html>\n<html lang="en"><meta charset="utf-8">'
        f'<meta http-equiv="Content-Security-Policy" '
        f"content=\"default-src 'none'; style-src 'sha256-{digest}'\">"
        '<meta name="viewport" content="width=device-width, initial-scale=1">'
        f"<title>Knowledge base</title><style>{_STYLE}</style><h1>Knowledge base</h1><h2>Findings</h2>"
    )
    by_name: dict[str, list[Defect]] = defaultdict(list)
    for defect in defects:
        by_name[defect.finding].append(defect)
    for name, (query, _) in shipped_findings().items():
        yield f"<details><summary>{name.replace('_', ' ')}: {len(by_name[name]):,}</summary>"
        yield f"<p><small>{escape(query.summary)}</small></p><ul>"
        for one in by_name[name]:
            yield f'<li>{escape(one.message)} <a href="#{escape(one.passage or "")}">fact sheet</a></li>'
        yield "</ul></details>"
    yield "<h2>Fact sheets</h2><p><mark>read</mark> <mark class=in_doubt>in doubt</mark> "
    yield "<mark class=unread>unknown words</mark></p>"
    yield from map(_sheet, sheets)


def _sheet(sheet: Sheet) -> str:
    listing = max(sheet.listings, key=lambda one: one.current, default=None)
    name = escape(listing.name if listing else "")
    source = listing and " ".join(
        filter(None, [listing.source_id, listing.source_version, "(replaced)" * (not listing.current)])
    )
    texts = "\n".join(_marked(sheet, part) for part in sheet.parts)
    rows = "".join(map(_row, sheet.facts))
    heads = "".join(f"<th>{head}" for head in ("exercise", "field", "read as", "state", "fact"))
    return (
        f'<section id="{sheet.passage}"><h3>{name} '
        f"<small>{escape(source or '')} · {sheet.passage[:12]}</small></h3>"
        f"<pre>{texts}</pre><table><tr>{heads}{rows}</table></section>\n"
    )


def _row(fact: Fact) -> str:
    state = " ".join(
        filter(None, [fact.state.replace("_", " "), fact.ruling or (fact.doubt and f"({fact.doubt})")])
    )
    cells = fact.exercise or "", fact.field.replace("_", " "), fact.value, state, fact.id
    return f'<tr class="{fact.state}" title="{escape(fact.text)}">' + "".join(
        f"<td>{escape(cell)}" for cell in cells
    )


def _marked(sheet: Sheet, part: str) -> str:
    """Doubt shows over what was read, and that over unknown words."""
    text = sheet.parts[part]
    classes = [""] * len(text)
    marks = [
        *((one, "unread") for one in sheet.unread),
        *((one, "read") for one in sheet.facts if one.state not in ("in_doubt", "struck")),
        *((one, "in_doubt") for one in sheet.facts if one.state == "in_doubt"),
    ]
    for stretch, kind in (mark for mark in marks if mark[0].part == part):
        classes[stretch.start : stretch.end] = [kind] * (stretch.end - stretch.start)
    cuts = [0, *(at for at in range(1, len(text)) if classes[at] != classes[at - 1]), len(text)]
    pieces = ((classes[start], escape(text[start:end])) for start, end in pairwise(cuts))
    return "".join(f"<mark class={kind}>{words}</mark>" if kind else words for kind, words in pieces)
