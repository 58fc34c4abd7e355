"""What a form for a term asks, in the words of the workbook's columns."""

from typing import Any

from groundgraph.curation.edits import PREFIXES
from groundgraph.curation.wording import group
from groundgraph.curation.workbook import columns_of
from groundgraph.ontology.columns import choices, holds
from groundgraph.ontology.tables import Tables


def form_of(ours: Tables, table: str, lang: str) -> dict[str, Any]:
    def described(column: str) -> dict[str, Any]:
        about, codes = (
            group("column")[column],
            choices(ours[table], column) if holds(column) == "choice" else [],
        )
        named = [(code, group("choice").get(code, {}).get(lang) or code.replace("_", " ")) for code in codes]
        return {
            "name": column,
            "holds": holds(column),
            "title": about[lang],
            "hint": about[f"hint_{lang}"],
            "choices": named,
        }

    columns = [column for column in columns_of(ours, table) if column not in ("id", "reviewer")]
    return {"prefix": PREFIXES[table], "columns": [described(column) for column in columns]}
