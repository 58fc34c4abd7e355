"""Reviews changes to the terms, and publishes them. Only what has passed a review can be published."""

import base64
import secrets
from collections.abc import Callable
from dataclasses import asdict, dataclass
from typing import TYPE_CHECKING, Annotated, Any

from fastapi import APIRouter, Query, Request
from pydantic import BaseModel, Field

from groundgraph.curation.steps import Edit, Text
from groundgraph.errors import ConflictError
from groundgraph.service.context import Context
from groundgraph.service.curating import Language, ShortText, recent_runs
from groundgraph.service.following import APART, InUse
from groundgraph.service.media import body_schema, parsed
from groundgraph.service.problems import documented

if TYPE_CHECKING:
    from groundgraph.curation.desk import Desk, Review
    from groundgraph.curation.folder import Edition

_REVIEWS_KEPT = 32
_UPLOAD = {
    "requestBody": {
        "required": True,
        "content": {"application/octet-stream": {"schema": {"type": "string", "format": "binary"}}},
    }
}


class Draft(BaseModel):
    edits: list[Edit] = Field(max_length=2_000)
    author: Text = ""
    """Who gives its sign-offs, where no token says."""


class Approval(BaseModel):
    ticket: Text
    reason: Text
    author: Text = ""
    """Where no token says."""


@dataclass(frozen=True)
class _Passed:
    base: InUse
    edition: "Edition"
    reviewed_by: str | None
    undoes: int | None


def publishing_routes(context: Context) -> APIRouter:
    refusals = documented(400, 404, 408, 409, 413, 415, 422, 503)
    router = APIRouter(prefix="/workbench", tags=["ontology"], responses=refusals)
    # Only the lane's one worker touches this.
    passed: dict[str, _Passed] = {}

    async def reviewed(
        request: Request, make: "Callable[[Desk, bytes], Review]", undoes: int | None = None
    ) -> dict[str, Any]:
        def answer(body: bytes) -> dict[str, Any]:
            base, ticket = context.terms.current(), None
            review = make(base.desk, body)
            if review.edition and review.changes:
                ticket = secrets.token_hex(16)
                passed[ticket] = _Passed(base, review.edition, request.state.client.name, undoes)
                for old in list(passed)[:-_REVIEWS_KEPT]:
                    del passed[old]
            return {
                "ok": review.ok,
                "problems": [asdict(problem) for problem in review.problems],
                "changes": review.changes,
                "flips": [asdict(flip) for flip in review.flips],
                "runs_checked": review.runs_checked,
                "revision": review.revision,
                "archive": (archive := review.archive) and base64.b64encode(archive).decode(),
                "ticket": ticket,
            }

        return await context.curation.run(request, answer)

    @router.post("/review", openapi_extra=_UPLOAD)
    async def review_workbook(
        request: Request, name: ShortText = "terms.xlsx", lang: Language = "en"
    ) -> dict[str, Any]:
        """An edited workbook's problems, changes and effect on verdicts, with the folder as a base64 zip."""
        return await reviewed(request, lambda desk, body: desk.review(body, name, recent_runs(context), lang))

    @router.post("/review/draft", openapi_extra=body_schema(Draft))
    async def review_draft(request: Request, lang: Language = "en") -> dict[str, Any]:
        """The same, for edits that were made in the page."""

        def make(desk: "Desk", body: bytes) -> "Review":
            draft = parsed(Draft, request, body)
            signer = request.state.client.name or draft.author
            return desk.review_draft(draft.edits, signer, recent_runs(context), lang)

        return await reviewed(request, make)

    @router.post("/review/rollback")
    async def review_rollback(
        request: Request, number: Annotated[int, Query(ge=1, lt=2**31)], lang: Language = "en"
    ) -> dict[str, Any]:
        """The same, for taking back what one revision did."""

        def make(desk: "Desk", _: bytes) -> "Review":
            from groundgraph.curation.history import History
            from groundgraph.curation.problems import Problems

            undone = History(context.store).without(number, desk.edition)
            return desk.review_edition(undone, recent_runs(context), Problems(lang))

        return await reviewed(request, make, number)

    @router.post("/publish", openapi_extra=body_schema(Approval))
    async def publish(request: Request) -> dict[str, Any]:
        """Put reviewed changes into use, in every service on this store."""

        def answer(body: bytes) -> dict[str, Any]:
            from groundgraph.curation.history import OUTDATED, History

            approval, name = parsed(Approval, request, body), request.state.client.name
            history, in_use, review = (
                History(context.store),
                context.terms.current(),
                passed.get(approval.ticket),
            )
            if context.terms.is_apart:
                raise ConflictError(APART)
            if review is None or review.reviewed_by != name:
                raise ConflictError("this service no longer has that review; review the changes again")
            if review.base is not in_use:
                raise ConflictError(OUTDATED)
            published = history.publish(
                in_use.publication,
                in_use.desk.edition,
                review.edition,
                author=name or approval.author,
                reason=approval.reason,
                undoes=review.undoes,
            )
            passed.clear()
            return published.model_dump(mode="json")

        return await context.curation.run(request, answer)

    @router.get("/revisions")
    async def list_revisions(
        request: Request, before: Annotated[int | None, Query(ge=1, lt=2**31)] = None, lang: Language = "en"
    ) -> list[dict[str, Any]]:
        """The latest revisions of the terms, each with its author, reason and changes."""

        def answer(_: bytes) -> list[dict[str, Any]]:
            from groundgraph.curation.history import History

            found = History(context.store).revisions(lang, before)
            return [{**one.publication.model_dump(mode="json"), "changes": one.changes} for one in found]

        return await context.browsing.run(request, answer)

    return router
