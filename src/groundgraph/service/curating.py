"""What the Ontology page reads. Nothing here changes the ontology in use."""

from dataclasses import asdict, replace
from typing import TYPE_CHECKING, Annotated, Any, Literal

from fastapi import APIRouter, Query, Request, Response

from groundgraph.errors import NotFoundError
from groundgraph.models.run import Run
from groundgraph.ontology.tables import TABLE_NAMES
from groundgraph.service.context import Context
from groundgraph.service.problems import documented
from groundgraph.web.words import chinese_cells

if TYPE_CHECKING:
    from groundgraph.curation.desk import Desk

# A page must answer while someone waits; the commands read the whole store.
RECENT_RUNS = 500

_WORKBOOK = "application/vnd.openxmlformats-officedocument.spreadsheetml.sheet"
_FILE = {"schema": {"type": "string", "format": "binary"}}
_DOWNLOAD: dict[str, Any] = {"response_class": Response, "responses": {200: {"content": {_WORKBOOK: _FILE}}}}

Language = Literal["en", "zh"]
ShortText = Annotated[str, Query(max_length=200)]


def recent_runs(context: Context) -> list[Run]:
    store = context.grounder.store
    if store is None:
        return []
    return [store.get(entry.run_id).run for entry in store.runs(limit=RECENT_RUNS).entries]


def curation_routes(context: Context) -> APIRouter:
    router = APIRouter(prefix="/workbench", tags=["ontology"], responses=documented(404, 408, 413, 422, 503))

    def desk() -> "Desk":
        return context.terms.current().desk

    @router.get("/terms")
    async def search_terms(request: Request, search: ShortText) -> list[dict[str, Any]]:
        """Terms by any of their names."""
        return [asdict(term) for term in await context.browsing.run(request, lambda _: desk().search(search))]

    @router.get("/term")
    async def open_term(request: Request, term: ShortText, lang: Language = "en") -> dict[str, Any]:
        """A term's aliases, its place in the hierarchy, and its sign-off."""

        def answer(_: bytes) -> dict[str, Any]:
            in_use = desk()
            if (found := in_use.term(term, lang)) is None:
                raise NotFoundError(f"there is no term {term!r}")
            if lang == "zh":
                cells = found.glosses | {"meaning": found.cells.get("meaning", "")}
                found = replace(found, glosses=chinese_cells(cells))
            return {**asdict(found), "sign_off": in_use.sign_offs.get(term)}

        return await context.browsing.run(request, answer)

    @router.get("/tables")
    async def describe_tables(request: Request, lang: Language = "en") -> dict[str, Any]:
        """The columns of each table of terms, for a form."""
        from groundgraph.curation.forms import form_of

        ours = await context.browsing.run(request, lambda _: desk().edition.ours)
        return {table: form_of(ours, table, lang) for table in TABLE_NAMES}

    @router.get("/unreviewed")
    async def list_unreviewed(request: Request, table: ShortText = "actions") -> dict[str, Any]:
        """The terms of a table that nobody has signed off as they stand, the most used first."""
        if table not in TABLE_NAMES:
            raise NotFoundError(f"there is no table {table!r}")

        def answer(_: bytes) -> dict[str, Any]:
            runs = recent_runs(context)
            return {"runs": len(runs), "terms": desk().unreviewed(table, runs)}

        return await context.curation.run(request, answer)

    @router.get("/gaps")
    async def list_gaps(request: Request) -> dict[str, Any]:
        """What the latest stored runs said that no term covers."""

        def answer(_: bytes) -> dict[str, Any]:
            runs, in_use = recent_runs(context), desk()
            gaps = in_use.gaps(runs)
            seen = zip(gaps, in_use.sightings(gaps, runs), strict=True)
            return {"runs": len(runs), "gaps": [{**asdict(gap), "sighting": one} for gap, one in seen]}

        return await context.curation.run(request, answer)

    @router.get("/gaps.xlsx", **_DOWNLOAD)
    async def download_gaps(request: Request) -> Response:
        """The gaps, as a sheet to fill in."""
        sheet = await context.curation.run(
            request, lambda _: desk().gaps_workbook(desk().gaps(recent_runs(context)))
        )
        return Response(sheet, media_type=_WORKBOOK)

    @router.get("/terms.xlsx", **_DOWNLOAD)
    async def download_terms(request: Request) -> Response:
        """The ontology in use, as a workbook."""
        return Response(
            await context.curation.run(request, lambda _: desk().workbook()), media_type=_WORKBOOK
        )

    return router
