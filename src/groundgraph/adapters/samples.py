"""Makes a run from the two things that evaluation libraries keep apart: the evidence, and the output."""

import re
from collections.abc import Mapping
from typing import Any, NamedTuple

from pydantic_core import from_json, to_jsonable_python

from groundgraph.errors import InputError
from groundgraph.loaders.answers import is_answer, source_keys
from groundgraph.loaders.forms import load_run
from groundgraph.loaders.objects import as_data
from groundgraph.models.run import Run
from groundgraph.models.values import comparable, described

_FENCE = re.compile(r"\A```(?:json)?[ \t]*\r?\n(.*)```\Z", re.DOTALL | re.IGNORECASE)
# A bracket alone may open a citation marker or a check box.
_OPENS_JSON = re.compile(r"\{|\[\s*(?:\{|\]\Z)")
_EVIDENCE_KEYS = ("evidence", "sources", "citations")


class Given(NamedTuple):
    run: Run
    """With no claims yet."""
    sources: Mapping[str, Any]
    """The passages as they were listed, which is what an answer's citations refer to."""


def read_evidence(evidence: object) -> Given:
    """From a list of passages, or an object that holds one."""
    given = to_jsonable_python(as_data(evidence), fallback=str)
    if isinstance(given, list):
        given = {"evidence": given}
    if not isinstance(given, dict):
        # A lone string is more likely the question, which must not pass for evidence.
        raise InputError(
            f"expected a list of passages, or an object with one, but found {described(given)}",
            key="evidence",
        )
    run = load_run({**given, "answer": ""})
    return Given(run, source_keys(given) or {"evidence": run.evidence})


def with_output(given: Given, output: object) -> Run:
    """The run with the output's claims. Evidence and provenance in an output are never believed."""
    said = {key: value for key, value in _as_object(output).items() if comparable(key) not in _EVIDENCE_KEYS}
    read = load_run({**said, **(given.sources if is_answer(said) else {"evidence": []})})
    return given.run.model_copy(
        update={key: getattr(read, key) for key in ("claims", "plan_evidence_ids", "unchecked")}
    )


def _as_object(output: object) -> Mapping[str, Any]:
    if output is None:
        return {"answer": ""}
    try:
        if isinstance(output, str):
            bare = _FENCE.sub(r"\1", output.strip()).strip()
            if not _OPENS_JSON.match(bare):
                return {"answer": output}
            data = from_json(bare.encode())
        else:
            data = to_jsonable_python(as_data(output))
    except ValueError as error:
        raise InputError(f"not valid JSON: {error}") from None
    if isinstance(data, list):
        return {"claims": data}
    if not isinstance(data, dict):
        raise InputError(f"expected an answer or a plan, but found {described(data)}")
    return data
