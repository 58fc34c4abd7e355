"""What the Try, Runs, Audit and Knowledge pages ask for."""

from dataclasses import asdict
from datetime import UTC, datetime
from functools import cache
from importlib.resources import files
from typing import Annotated, Any, get_args

import pyoxigraph as ox
from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, ConfigDict, Field

from groundgraph.display.labels import codes_of
from groundgraph.evaluation.page import attributions_of
from groundgraph.kg.vocabulary import GG
from groundgraph.loaders.forms import load_run
from groundgraph.models.report import FieldName, Verdict
from groundgraph.models.values import Moment
from groundgraph.reasoner.reporting import reason_code
from groundgraph.service.context import Context
from groundgraph.service.curating import Language
from groundgraph.service.knowledge import Text
from groundgraph.service.media import body_schema, json_object, parsed
from groundgraph.service.openapi import RUN_BODY
from groundgraph.service.problems import documented
from groundgraph.service.searching import find_runs
from groundgraph.service.sparql import RESULT_RESPONSES, result_response
from groundgraph.service.superseding import with_superseded
from groundgraph.store.queries import shipped_queries
from groundgraph.web.proofs import proof_wording
from groundgraph.web.views import edits_view, run_view
from groundgraph.web.words import page_words

_MAX_INTEGER = 2**31 - 1

# The ends of the calendar overflow when they are turned into UTC.
RecordingTime = Annotated[
    Moment, Field(gt=datetime(1900, 1, 1, tzinfo=UTC), lt=datetime(9999, 1, 1, tzinfo=UTC))
]


class RunFilter(BaseModel):
    search: str | None = Field(None, max_length=200)
    subject: str | None = Field(None, max_length=200)
    verdict: Verdict | None = None
    reason: str | None = Field(None, max_length=200)
    since: RecordingTime | None = None
    until: RecordingTime | None = None
    limit: int = Field(50, ge=1, le=2_000)


class AuditRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    query: str = Field(examples=["ASK {}"])
    params: dict[str, str] = {}


def workbench_routes(context: Context) -> APIRouter:
    router = APIRouter(tags=["workbench"], responses=documented(400, 404, 408, 413, 415, 422, 503))

    @router.get("/", include_in_schema=False)
    def shell() -> Response:
        return HTMLResponse(files("groundgraph.web").joinpath("static/workbench/page.html").read_bytes())

    @router.get("/workbench/words", include_in_schema=False)
    def words() -> dict[str, Any]:
        return page_words()

    @router.get("/workbench/setup")
    def setup(request: Request) -> dict[str, Any]:
        """Who is asking, the revisions in use, and the shipped queries."""
        in_use, client = context.terms.current(), request.state.client
        grounder = in_use.grounder
        return {
            "name": client.name,
            "rights": sorted(client.rights),
            "vocabulary": _vocabulary(),
            "revisions": grounder.revisions,
            "publication": in_use.publication,
            "is_apart": context.terms.is_apart,
            "reasons": _reason_codes(),
            "has_store": grounder.store is not None,
            "has_knowledge": grounder.store is not None and grounder.store.ledger.shelf is not None,
            "queries": [asdict(query) for query in shipped_queries().values()],
        }

    @router.post("/workbench/try", openapi_extra=RUN_BODY)
    async def try_run(request: Request) -> dict[str, Any]:
        """Check a run without recording or counting it."""

        def answer(body: bytes) -> dict[str, Any]:
            run = load_run(json_object(request, body))
            return run_view(run, context.grounder.preview(run))

        return await context.checks.run(request, answer)

    @router.post("/workbench/repair", openapi_extra=RUN_BODY)
    async def repair_run(request: Request) -> dict[str, Any]:
        """Repair a run, and describe the result with its edits."""

        def answer(body: bytes) -> dict[str, Any]:
            repair = context.grounder.repair(json_object(request, body))
            return {**run_view(load_run(repair.run), repair.report), "edits": edits_view(repair.edits)}

        return await context.checks.run(request, answer)

    @router.get("/workbench/runs")
    async def list_runs(request: Request, wanted: Annotated[RunFilter, Query()]) -> dict[str, Any]:
        """Stored runs, newest first, each by its latest decision."""
        found = await context.browsing.run(request, lambda _: find_runs(context.store, **dict(wanted)))
        return found.model_dump(mode="json")

    @router.get("/workbench/run")
    async def open_run(
        request: Request, run_id: str, number: Annotated[int | None, Query(ge=1, le=_MAX_INTEGER)] = None
    ) -> dict[str, Any]:
        """One decision on a run, by default the latest, with its proof."""

        def answer(_: bytes) -> dict[str, Any]:
            stored = context.store.get(run_id, number)
            proof = context.store.explain(run_id, stored.entry.number)
            attributions = list(attributions_of(stored.run, stored.report).items())
            return {
                "view": {**run_view(stored.run, stored.report), "attributions": attributions},
                "number": stored.entry.number,
                "decisions": context.store.decisions(run_id),
                "proof": proof,
                **proof_wording(proof, context.grounder.ontology),
            }

        return await context.browsing.run(request, answer)

    @router.get("/workbench/sheet")
    async def open_sheet(request: Request, id: Text, lang: Language = "en") -> dict[str, Any]:
        """A passage's fact sheet, with its values in the page's language."""

        def answer(_: bytes) -> dict[str, Any]:
            from groundgraph.knowledge.translating import chinese_values

            knowledge = context.grounder.knowledge
            sheet = knowledge.sheet(id)
            values = chinese_values(sheet.parts, knowledge.engine.reader) if lang == "zh" else {}
            for fact in (shown := sheet.model_dump(mode="json"))["facts"]:
                fact["value"] = values.get(fact["id"], fact["value"])
            return shown

        return await context.browsing.run(request, answer)

    @router.post(
        "/workbench/audit",
        response_class=Response,
        responses=RESULT_RESPONSES,
        openapi_extra=body_schema(AuditRequest),
    )
    async def audit(request: Request) -> Response:
        """Run a query with values for its parameters. A table of decisions says which are superseded."""

        def answer(body: bytes) -> Response:
            asked = parsed(AuditRequest, request, body)
            result = context.store.audit(asked.query, asked.params, limits=context.query_limits)
            return result_response(request, with_superseded(result, context.store, context.query_limits))

        return await context.queries.run(request, answer)

    return router


def _reason_codes() -> list[str]:
    """Those that a run can be filtered by: the ones with words of their own, then each field's."""
    failures = ("unsupported", "contradicted", "uncertain")
    by_field = [reason_code(field, support) for field in get_args(FieldName) for support in failures]
    return list(dict.fromkeys([*codes_of("reason"), *by_field]))


@cache
def _vocabulary() -> dict[str, str]:
    """Each name of the schema, as in `gg:runId`, with its comment."""
    schema = files("groundgraph.ontology").joinpath("schema.ttl").read_bytes()
    comments: dict[str, str] = {}
    for quad in ox.parse(schema, ox.RdfFormat.TURTLE):
        if isinstance(quad.subject, ox.NamedNode) and quad.subject.value.startswith(GG):
            name = f"gg:{quad.subject.value.removeprefix(GG)}"
            comments.setdefault(name, "")
            if isinstance(quad.object, ox.Literal) and quad.predicate.value.endswith("#comment"):
                comments[name] = quad.object.value
    return dict(sorted(comments.items()))
