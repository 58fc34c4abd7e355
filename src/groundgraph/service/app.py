"""The application, and its routes for machines."""

from importlib.metadata import version
from typing import Literal

from fastapi import APIRouter, FastAPI, HTTPException, Request, Response
from fastapi.responses import PlainTextResponse
from fastapi.staticfiles import StaticFiles
from pydantic import BaseModel, ConfigDict
from starlette.types import ASGIApp

from groundgraph.grounder import Grounder
from groundgraph.models.repair import Repair
from groundgraph.models.report import Report, Revisions
from groundgraph.service.access import AccessGuard
from groundgraph.service.clients import Clients, Tokens
from groundgraph.service.context import Context
from groundgraph.service.curating import curation_routes
from groundgraph.service.knowledge import knowledge_routes
from groundgraph.service.lanes import Capacity
from groundgraph.service.media import JSON, json_object
from groundgraph.service.openapi import RUN_BODY, complete_openapi
from groundgraph.service.problems import documented, explain_errors
from groundgraph.service.publishing import publishing_routes
from groundgraph.service.request_log import RequestLog
from groundgraph.service.sparql import sparql_routes
from groundgraph.service.workbench import workbench_routes
from groundgraph.store.sandbox import Limits


class _Service(FastAPI):
    def build_middleware_stack(self) -> ASGIApp:
        """Around FastAPI's own layers, so that an internal error has its request ID too."""
        return RequestLog(super().build_middleware_stack())


class Health(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)

    status: Literal["ok"]
    version: str
    revisions: Revisions
    """As in each report. The judge's names its server, so a client without the token gets none."""


def create_app(
    grounder: Grounder,
    *,
    token: str | None = None,
    tokens: Tokens | None = None,
    capacity: Capacity | None = None,
    query_limits: Limits | None = None,
) -> FastAPI:
    """An ASGI application. It gives the grounder metrics, if it has none."""
    clients = Clients(token, tokens)
    context = Context(grounder, capacity or Capacity(), query_limits or Limits())
    app = _Service(
        title="groundgraph",
        version=version("groundgraph"),
        summary="Checks what a model told a person to do against the evidence it was allowed to use.",
        # FastAPI's own documentation pages load scripts from the internet.
        docs_url=None,
        redoc_url=None,
        responses=documented(401, 403),
        generate_unique_id_function=lambda route: route.name,
    )
    for_curators = (curation_routes, publishing_routes, knowledge_routes)
    for routes in (_check_routes, sparql_routes, workbench_routes, *for_curators):
        app.include_router(routes(context))
    app.mount("/static", StaticFiles(packages=[("groundgraph.web", "static")]))
    app.add_middleware(AccessGuard, clients=clients, has_store=grounder.store is not None)
    explain_errors(app)
    complete_openapi(app, has_token=bool(clients))
    return app


def _check_routes(context: Context) -> APIRouter:
    router = APIRouter(tags=["service"])
    refusals = documented(400, 408, 409, 413, 415, 422, 503)

    @router.post("/v1/check", response_model=Report, responses=refusals, openapi_extra=RUN_BODY)
    async def check(request: Request) -> Response:
        """Check one run. The status is 200 whatever the verdict; by then the run is in the store."""

        def answer(body: bytes) -> Response:
            report = context.grounder.check(json_object(request, body))
            request.state.logged.update(verdict=report.verdict, claims=len(report.claims))
            return Response(report.model_dump_json(), media_type=JSON)

        return await context.checks.run(request, answer)

    @router.post("/v1/repair", response_model=Repair, responses=refusals, openapi_extra=RUN_BODY)
    async def repair(request: Request) -> Response:
        """Cut or correct one run to what its evidence supports. Nothing is recorded."""

        def answer(body: bytes) -> Response:
            repaired = context.grounder.repair(json_object(request, body))
            return Response(repaired.model_dump_json(), media_type=JSON)

        return await context.checks.run(request, answer)

    @router.get("/healthz", responses=documented(503))
    def health(request: Request) -> Health:
        """Whether the service can take a check, and its store answers."""
        if context.checks.is_blocked():
            raise HTTPException(503, "the service is up, but too busy to take a check")
        if context.grounder.store is not None:
            context.store.ping()
        revisions = context.grounder.revisions
        if not request.state.client:
            revisions = revisions.model_copy(update={"judge": None})
        return Health(status="ok", version=request.app.version, revisions=revisions)

    @router.get("/metrics", response_class=PlainTextResponse)
    def metrics() -> Response:
        """Prometheus metrics."""
        return Response(context.metrics.render(), media_type="text/plain; version=0.0.4")

    return router
