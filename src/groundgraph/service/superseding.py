"""Adds to an audit's table whether each row's decision has been superseded."""

import json
from collections.abc import Iterator
from itertools import accumulate, groupby

from groundgraph.kg.vocabulary import PREFIXES
from groundgraph.store import Store
from groundgraph.store.results import AuditResult
from groundgraph.store.sandbox import MAX_QUERY_CHARACTERS, Limits

_COLUMN = "superseded"
_CHARACTERS_A_QUERY = MAX_QUERY_CHARACTERS // 2
_SPACES = 3
_LATEST = """SELECT ?id (MAX(?number) AS ?latest) {{
  VALUES ?id {{ {} }}
  ?later gg:runId ?id ; gg:supersedes ?earlier ; gg:decisionNumber ?number
}} GROUP BY ?id"""


def with_superseded(result: AuditResult, store: Store, limits: Limits) -> AuditResult:
    """Only a table with the columns `run_id` and `decision` gains the column."""
    if not {"run_id", "decision"} <= set(result.columns) or _COLUMN in result.columns:
        return result
    ids = list({row["run_id"] for row in result.rows if isinstance(row["run_id"], str)})
    latest = dict(_latest_decisions(ids, store, limits))
    table = json.loads(result.data)
    table["head"]["vars"].append(_COLUMN)
    for row, cells in zip(result.rows, table["results"]["bindings"], strict=True):
        if isinstance(run_id := row["run_id"], str) and isinstance(number := row["decision"], int):
            value = "true" if number < latest.get(run_id, 0) else "false"
            cells[_COLUMN] = {"type": "literal", "datatype": f"{PREFIXES['xsd']}boolean", "value": value}
    return AuditResult(json.dumps(table, ensure_ascii=False).encode())


def _latest_decisions(ids: list[str], store: Store, limits: Limits) -> Iterator[tuple[str, int]]:
    """Of those runs that were decided more than once."""
    ends = accumulate(len(json.dumps(name)) + _SPACES for name in ids)
    for _, batch in groupby(zip(ids, ends, strict=True), key=lambda pair: pair[1] // _CHARACTERS_A_QUERY):
        params = {f"id{place}": name for place, (name, _) in enumerate(batch)}
        query = _LATEST.format(" ".join(f"${name}" for name in params))
        for row in store.audit(query, params, limits=limits).rows:
            yield str(row["id"]), int(row["latest"] or 0)
