"""Every refusal is JSON with an `error`, like the line that `check --json` prints for an unreadable run."""

import logging
from collections.abc import Mapping
from typing import Any

from fastapi import APIRouter, FastAPI, Request
from fastapi.exceptions import RequestValidationError
from fastapi.responses import JSONResponse
from pydantic import BaseModel, ConfigDict
from starlette.exceptions import HTTPException

from groundgraph.errors import (
    ConflictError,
    GroundgraphError,
    InputError,
    LimitError,
    NotFoundError,
    QueryError,
    QueryLimitError,
    StoreError,
)

# The first that matches.
_STATUSES = (
    (ConflictError, 409),
    (QueryLimitError, 422),
    (QueryError, 400),
    (LimitError, 413),
    (InputError, 422),
    (NotFoundError, 404),
    (StoreError, 503),
)
_OTHER_METHODS = ["HEAD", "OPTIONS", "PUT", "PATCH", "DELETE", "TRACE", "QUERY"]
_MEANINGS = {
    400: "The request is malformed, or its query is refused.",
    401: "The token is missing or wrong.",
    403: "The request is from another origin, host name or user, lacks a role, or asks for an update.",
    404: "There is no such thing, or the service has no store.",
    406: "The result has no format that `Accept` allows.",
    408: "The body took too long to arrive.",
    409: "The store holds other claims or evidence under this `run_id`.",
    413: "The body is past a limit.",
    415: "The body's `Content-Type` is not one that is read here.",
    422: "The input cannot be read as given, or the query ran past a limit.",
    503: "The service is full, or its store is failing. Try again after `Retry-After` seconds.",
}
_log = logging.getLogger("groundgraph.service")


class Problem(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)

    error: str
    """What is wrong, and what to do about it."""
    key: str | None = None
    """Where in the input, such as `claims[0].dosage`."""


def refusal(
    status: int, error: str, key: str | None = None, headers: Mapping[str, str] | None = None
) -> JSONResponse:
    retry = {"Retry-After": "1"} if status == 503 else {}
    body = Problem(error=error, key=key).model_dump(exclude_none=True)
    return JSONResponse(body, status, {**retry, **(headers or {})})


def documented(*statuses: int) -> dict[int | str, dict[str, Any]]:
    """These refusals, for OpenAPI."""
    return {status: {"model": Problem, "description": _MEANINGS[status]} for status in statuses}


def explain_errors(app: FastAPI) -> None:
    @app.exception_handler(HTTPException)
    async def http(_: Request, error: HTTPException) -> JSONResponse:
        return refusal(error.status_code, error.detail, headers=error.headers)

    @app.exception_handler(RequestValidationError)
    async def parameter(_: Request, error: RequestValidationError) -> JSONResponse:
        first = error.errors()[0]
        return refusal(422, f"{first['loc'][-1]}: {first['msg']}", str(first["loc"][-1]))

    @app.exception_handler(GroundgraphError)
    async def ours(_: Request, error: GroundgraphError) -> JSONResponse:
        status = next((status for kind, status in _STATUSES if isinstance(error, kind)), 500)
        if status >= 500:
            _log.error("%s", error)
        return refusal(status, str(error), error.key if isinstance(error, InputError) else None)

    @app.exception_handler(Exception)
    async def unexpected(_: Request, __: Exception) -> JSONResponse:
        return refusal(500, "the service failed on this request; its log has the cause")


def allow_get_and_post(router: APIRouter, path: str) -> None:
    """The router's own refusal of another method would name just one of the two."""

    @router.api_route(path, methods=_OTHER_METHODS, include_in_schema=False)
    def other_method() -> None:
        raise HTTPException(405, "use GET or POST", {"Allow": "GET, POST"})
