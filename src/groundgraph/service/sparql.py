"""The query operation of the SPARQL 1.1 Protocol. The store's sandbox refuses whatever is not a query."""

from typing import TYPE_CHECKING, Any
from urllib.parse import parse_qs

from fastapi import APIRouter, HTTPException, Request, Response

from groundgraph.service.context import Context
from groundgraph.service.media import content_type, negotiate
from groundgraph.service.problems import allow_get_and_post, documented

if TYPE_CHECKING:
    from groundgraph.store.results import AuditResult

_FORM, _QUERY, _UPDATE = (
    "application/x-www-form-urlencoded",
    "application/sparql-query",
    "application/sparql-update",
)
_MAX_PARAMETERS = 1_000
_READ_ONLY = "this endpoint is read-only; runs enter the store through /v1/check"
_TEXT = {"type": "string", "minLength": 1, "examples": ["SELECT * WHERE { ?run a gg:Run } LIMIT 5"]}
_GRAPH = {"type": "string", "pattern": "^urn:"}
_GRAPHS = [
    {"name": name, "in": "query", "schema": {"type": "array", "items": _GRAPH}}
    for name in ("default-graph-uri", "named-graph-uri")
]
_GET = {"parameters": [{"name": "query", "in": "query", "required": True, "schema": _TEXT}, *_GRAPHS]}
_FORM_SCHEMA = {"type": "object", "properties": {"query": _TEXT}, "required": ["query"]}
_POST = {
    "parameters": _GRAPHS,
    "requestBody": {
        "required": True,
        "content": {_FORM: {"schema": _FORM_SCHEMA}, _QUERY: {"schema": {"type": "string"}}},
    },
}
RESULT_RESPONSES: dict[int | str, dict[str, Any]] = {
    200: {
        "description": "The result, in the format that `Accept` asks for.",
        "content": {"application/sparql-results+json": {}, "text/turtle": {}, "*/*": {}},
    },
    **documented(400, 404, 406, 408, 413, 415, 422, 503),
}


def sparql_routes(context: Context) -> APIRouter:
    router = APIRouter(tags=["audit"], responses=RESULT_RESPONSES, default_response_class=Response)

    @router.get("/sparql", operation_id="query_by_get", openapi_extra=_GET)
    @router.post("/sparql", operation_id="query_by_post", openapi_extra=_POST)
    async def sparql(request: Request) -> Response:
        """Query the stored runs. The default graph is the union, and prefixes are predeclared."""

        def answer(body: bytes) -> Response:
            given = _parameters(request, body)
            result = context.store.audit(
                given["query"][0],
                limits=context.query_limits,
                default_graphs=given.get("default-graph-uri", ()),
                named_graphs=given.get("named-graph-uri", ()),
            )
            return result_response(request, result)

        return await context.queries.run(request, answer)

    allow_get_and_post(router, "/sparql")
    return router


def result_response(request: Request, result: "AuditResult") -> Response:
    media_type = negotiate(request.headers.get("accept", ""), result.media_types)
    if media_type is None:
        raise HTTPException(406, f"this result comes as {', '.join(result.media_types)}; accept one of them")
    return Response(result.serialize(media_type), media_type=media_type, headers={"Vary": "Accept"})


def _parameters(request: Request, body: bytes) -> dict[str, list[str]]:
    """From the URL, a form or a bare query (section 2.1 of the protocol)."""
    kind = content_type(request) if request.method == "POST" else None
    if kind == _UPDATE:
        raise HTTPException(403, _READ_ONLY)
    if kind not in (None, _FORM, _QUERY):
        raise HTTPException(415, f"post the query as {_QUERY} or {_FORM}")
    encoded = request.scope["query_string"] + (b"&" + body if kind == _FORM else b"")
    try:
        given = parse_qs(encoded.decode(), errors="strict", max_num_fields=_MAX_PARAMETERS)
        if kind == _QUERY:
            given.setdefault("query", []).append(body.decode("utf-8-sig"))
    except ValueError:
        raise HTTPException(400, f"send UTF-8, in at most {_MAX_PARAMETERS:,} parameters") from None
    if "update" in given:
        raise HTTPException(403, _READ_ONLY)
    if len(given.get("query", ())) != 1:
        raise HTTPException(400, "give exactly one query, as the parameter 'query'")
    return given
