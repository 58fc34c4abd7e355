"""The knowledge base over HTTP: its passages and findings, the review queue, and rulings."""

import json
from collections import Counter
from collections.abc import Callable
from typing import Annotated, Any, TypeVar

from fastapi import APIRouter, HTTPException, Query, Request, Response
from pydantic import BaseModel, ConfigDict

from groundgraph.loaders.validation import reading
from groundgraph.models.knowledge import (
    Added,
    Defect,
    Listings,
    Preview,
    Proposal,
    Queue,
    Ruling,
    Sheet,
    Signature,
)
from groundgraph.models.limits import check_size
from groundgraph.service.context import Context
from groundgraph.service.curating import Language
from groundgraph.service.media import JSON, json_object
from groundgraph.service.problems import allow_get_and_post, documented

_Body = TypeVar("_Body", bound=BaseModel)
_Result = TypeVar("_Result")

Text = Annotated[str, Query(max_length=5_000)]
Limit = Annotated[int, Query(ge=0, le=10_000)]
Offset = Annotated[int, Query(ge=0, le=2**31 - 1)]


class Passages(BaseModel):
    """Each in the form of a run's evidence. They are never taken for the names of files."""

    model_config = ConfigDict(extra="forbid")

    passages: list[dict[str, Any]]


class WithdrawalRequest(Signature):
    id: str


class Findings(BaseModel):
    total: int
    counts: dict[str, int]
    findings: list[Defect]


class Rulings(BaseModel):
    rulings: list[Ruling]


def _takes(model: type[BaseModel]) -> dict[str, Any]:
    return {"requestBody": {"required": True, "content": {JSON: {"schema": model.model_json_schema()}}}}


def knowledge_routes(context: Context) -> APIRouter:
    refusals = documented(400, 404, 408, 413, 415, 422, 503)
    router = APIRouter(prefix="/v1/knowledge", tags=["knowledge"], responses=refusals)

    async def posted(request: Request, model: type[_Body], work: Callable[[_Body], _Result]) -> _Result:
        def answer(body: bytes) -> _Result:
            given = json_object(request, body)
            with reading():
                check_size(given)
                asked = model.model_validate(given)
            return work(asked)

        return await context.curation.run(request, answer)

    async def changed(request: Request, model: type[_Body], work: Callable[[_Body], _Result]) -> _Result:
        """A change moves verdicts, as publishing terms does. A token's holder signs with their own name."""
        client = request.state.client
        if "publish" not in client.rights:
            raise HTTPException(403, "only a named token with the role curate may change the knowledge base")

        def signed(asked: _Body) -> _Result:
            is_named = client.name and isinstance(asked, Signature)
            return work(asked.model_copy(update={"reviewer": client.name}) if is_named else asked)

        return await posted(request, model, signed)

    @router.get("/passages")
    async def list_passages(
        request: Request, search: Text = "", limit: Limit = 50, offset: Offset = 0
    ) -> Listings:
        """The current passages."""
        return await context.browsing.run(
            request, lambda _: context.grounder.knowledge.passages(search, limit=limit, offset=offset)
        )

    @router.post("/passages", openapi_extra=_takes(Passages))
    async def add_passages(request: Request) -> Added:
        """Add passages, or new versions of them."""
        return await changed(request, Passages, lambda asked: context.grounder.knowledge.add(asked.passages))

    @router.get("/passage")
    async def open_passage(request: Request, id: Text) -> Sheet:
        """A passage's fact sheet, by its ID or its name."""
        return await context.browsing.run(request, lambda _: context.grounder.knowledge.sheet(id))

    @router.get("/findings")
    async def list_findings(
        request: Request, finding: Text = "", limit: Limit = 200, offset: Offset = 0, lang: Language = "en"
    ) -> Findings:
        """What is wrong with the passages, the most serious first. `lang` is for a changed fact's values."""

        def answer(_: bytes) -> Findings:
            from groundgraph.knowledge.translating import chinese_findings

            knowledge = context.grounder.knowledge
            found = knowledge.vet([finding] if finding else [])
            page, counts = found[offset : offset + limit], Counter(defect.finding for defect in found)
            shown = chinese_findings(page, knowledge) if lang == "zh" else page
            return Findings(total=len(found), counts=counts, findings=shown)

        return await context.queries.run(request, answer)

    @router.get("/queue")
    async def review_queue(request: Request, limit: Limit = 50) -> Queue:
        """The open and judged questions of the latest runs, by how many runs each held up."""
        return await context.queries.run(request, lambda _: context.grounder.knowledge.queue(limit))

    @router.get("/rulings")
    async def list_rulings(request: Request, passage: Text = "") -> Rulings:
        """Newest first, with those that have lapsed or were withdrawn."""
        return await context.browsing.run(
            request, lambda _: Rulings(rulings=context.grounder.knowledge.rulings(passage or None))
        )

    @router.post("/rulings/preview", openapi_extra=_takes(Proposal))
    async def preview_ruling(request: Request) -> Preview:
        """The stored runs that a ruling would flip. Nothing is saved."""
        return await posted(request, Proposal, lambda asked: context.grounder.knowledge.preview(asked))

    @router.post("/rulings", status_code=201, openapi_extra=_takes(Proposal))
    async def save_ruling(request: Request) -> Preview:
        """Save a ruling. It counts in every later check."""
        return await changed(request, Proposal, lambda asked: context.grounder.knowledge.rule(asked))

    @router.post("/withdrawals", openapi_extra=_takes(WithdrawalRequest))
    async def withdraw_ruling(request: Request) -> Ruling:
        """Withdraw a ruling. It stays on record."""
        return await changed(
            request,
            WithdrawalRequest,
            lambda asked: context.grounder.knowledge.withdraw(
                asked.id, reviewer=asked.reviewer, reason=asked.reason
            ),
        )

    @router.get("/cases", response_class=Response)
    async def download_cases(request: Request) -> Response:
        """The rulings as labelled cases, one a line."""
        cases = await context.queries.run(request, lambda _: list(context.grounder.knowledge.cases()))
        lines = "".join(f"{json.dumps(case, ensure_ascii=False)}\n" for case in cases)
        return Response(lines, media_type="application/jsonl")

    for path in ("/passages", "/rulings"):
        allow_get_and_post(router, path)
    return router
