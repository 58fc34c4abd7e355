"""What the Try, Runs and Audit pages ask for."""

from dataclasses import asdict
from datetime import UTC, datetime
from importlib.resources import files
from typing import Annotated, Any, get_args

from fastapi import APIRouter, Query, Request, Response
from fastapi.responses import HTMLResponse
from pydantic import BaseModel, ConfigDict, Field

from groundgraph.display.labels import codes_of
from groundgraph.evaluation.page import attributions_of
from groundgraph.loaders.forms import load_run
from groundgraph.loaders.validation import reading
from groundgraph.models.limits import check_size
from groundgraph.models.report import FieldName, Report, Verdict
from groundgraph.models.run import Run
from groundgraph.models.values import Moment
from groundgraph.reasoner.reporting import reason_code
from groundgraph.service.context import Context
from groundgraph.service.media import JSON, json_object
from groundgraph.service.openapi import RUN_BODY
from groundgraph.service.problems import documented
from groundgraph.service.sparql import RESULT_RESPONSES, result_response
from groundgraph.store.queries import shipped_queries
from groundgraph.web.views import edits_view, run_view
from groundgraph.web.words import page_words

_MAX_INTEGER = 2**31 - 1

# The ends of the calendar overflow when they are turned into UTC.
RecordingTime = Annotated[
    Moment, Field(gt=datetime(1900, 1, 1, tzinfo=UTC), lt=datetime(9999, 1, 1, tzinfo=UTC))
]


class RunFilter(BaseModel):
    search: str | None = Field(None, max_length=200)
    verdict: Verdict | None = None
    reason: str | None = Field(None, max_length=200)
    since: RecordingTime | None = None
    until: RecordingTime | None = None
    limit: int = Field(50, ge=1, le=200)
    offset: int = Field(0, ge=0, le=_MAX_INTEGER)


class AuditRequest(BaseModel):
    model_config = ConfigDict(extra="forbid")

    query: str = Field(examples=["ASK {}"])
    params: dict[str, str] = {}


_AUDIT_BODY = {
    "requestBody": {"required": True, "content": {JSON: {"schema": AuditRequest.model_json_schema()}}}
}


def workbench_routes(context: Context) -> APIRouter:
    router = APIRouter(tags=["workbench"], responses=documented(400, 404, 408, 413, 415, 422, 503))
    grounder = context.grounder

    @router.get("/", include_in_schema=False)
    def shell() -> Response:
        return HTMLResponse(files("groundgraph.web").joinpath("static/workbench/page.html").read_bytes())

    @router.get("/workbench/words", include_in_schema=False)
    def words() -> dict[str, Any]:
        return page_words()

    @router.get("/workbench/setup")
    def setup() -> dict[str, Any]:
        """The revisions in use, and the shipped queries."""
        return {
            "revisions": grounder.revisions,
            "reasons": _reason_codes(),
            "has_store": grounder.store is not None,
            "queries": [asdict(query) for query in shipped_queries().values()],
        }

    @router.post("/workbench/try", openapi_extra=RUN_BODY)
    async def try_run(request: Request) -> dict[str, Any]:
        """Check a run without recording or counting it."""

        def answer(body: bytes) -> dict[str, Any]:
            run = load_run(json_object(request, body))
            return _attributed_view(run, grounder.preview(run))

        return await context.checks.run(request, answer)

    @router.post("/workbench/repair", openapi_extra=RUN_BODY)
    async def repair_run(request: Request) -> dict[str, Any]:
        """Repair a run, and describe the result with its edits."""

        def answer(body: bytes) -> dict[str, Any]:
            repair = grounder.repair(json_object(request, body))
            return {**run_view(load_run(repair.run), repair.report), "edits": edits_view(repair.edits)}

        return await context.checks.run(request, answer)

    @router.get("/workbench/runs")
    async def list_runs(request: Request, wanted: Annotated[RunFilter, Query()]) -> dict[str, Any]:
        """Stored runs, newest first, each by its latest decision."""
        page = await context.browsing.run(request, lambda _: context.store.runs(**dict(wanted)))
        return page.model_dump(mode="json")

    @router.get("/workbench/run")
    async def open_run(
        request: Request, run_id: str, number: Annotated[int | None, Query(ge=1, le=_MAX_INTEGER)] = None
    ) -> dict[str, Any]:
        """One decision on a run, by default the latest, with its proof."""

        def answer(_: bytes) -> dict[str, Any]:
            stored = context.store.get(run_id, number)
            return {
                "view": _attributed_view(stored.run, stored.report),
                "number": stored.entry.number,
                "decisions": context.store.decisions(run_id),
                "proof": context.store.explain(run_id, stored.entry.number),
            }

        return await context.browsing.run(request, answer)

    @router.post(
        "/workbench/audit", response_class=Response, responses=RESULT_RESPONSES, openapi_extra=_AUDIT_BODY
    )
    async def audit(request: Request) -> Response:
        """Run a query with values for its parameters."""

        def answer(body: bytes) -> Response:
            given = json_object(request, body)
            with reading():
                check_size(given)
                asked = AuditRequest.model_validate(given)
            result = context.store.audit(asked.query, asked.params, limits=context.query_limits)
            return result_response(request, result)

        return await context.queries.run(request, answer)

    return router


def _reason_codes() -> list[str]:
    """Those that a run can be filtered by: the ones with words of their own, then each field's."""
    failures = ("unsupported", "contradicted", "uncertain")
    by_field = [reason_code(field, support) for field in get_args(FieldName) for support in failures]
    return list(dict.fromkeys([*codes_of("reason"), *by_field]))


def _attributed_view(run: Run, report: Report) -> dict[str, Any]:
    return {**run_view(run, report), "attributions": list(attributions_of(run, report).items())}
