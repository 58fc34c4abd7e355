"""A sign-off covers what a term held when it was given, and nothing that came later."""

from collections.abc import Iterable
from dataclasses import dataclass, replace
from typing import TYPE_CHECKING

from groundgraph.curation.stamps import digests_in, fact_digest
from groundgraph.ontology.changes import Change
from groundgraph.ontology.columns import Fact, facts
from groundgraph.ontology.tables import Row, Tables

if TYPE_CHECKING:
    from groundgraph.curation.folder import Edition

NOBODY = "none"
_ABOUT_THE_ROW = ("origin", "reviewer")


@dataclass(frozen=True, slots=True)
class SignOff:
    reviewer: str
    unsigned: list[Fact]
    """What the term has gained since."""


def covering(held: Iterable[Fact]) -> str:
    """The letter keeps a spreadsheet from seeing a number."""
    return "s" + "".join(sorted({fact_digest(fact) for fact in held if fact[0] not in _ABOUT_THE_ROW}))


def is_signature(change: Change) -> bool:
    return change.column == "reviewer" and change.value.lower() not in ("", NOBODY)


def with_own_edits_covered(edits: list[Change]) -> list[Change]:
    """Whoever signs a term has also seen what they change in it at the same time."""
    given: dict[tuple[str, str], list[Fact]] = {}
    for one in edits:
        if one.value and one.operation != "remove":
            given.setdefault((one.table, one.id), []).append((one.column, one.value))
    return [
        replace(one, covers=(one.covers or "s") + covering(given[one.table, one.id])[1:])
        if is_signature(one)
        else one
        for one in edits
    ]


def sign_offs(edition: "Edition") -> dict[tuple[str, str], SignOff]:
    """By table and ID."""
    signatures = {(one.table, one.id): one for one in edition.changes if is_signature(one)}
    found = {}
    for table, rows in edition.tables.items():
        for name, row in rows.items():
            if row["reviewer"].lower() not in ("", NOBODY):
                covered = _covered(edition, edition.ours[table].get(name, {}), signatures.get((table, name)))
                later = [fact for fact in facts(row) if fact_digest(fact) not in covered]
                found[table, name] = SignOff(
                    row["reviewer"], [f for f in later if f[0] not in _ABOUT_THE_ROW]
                )
    return found


def _covered(edition: "Edition", ours: Row, signature: Change | None) -> set[str]:
    if signature and signature.covers:
        return set(digests_in(signature.covers[1:]))
    # It was typed into a folder, or imported by 0.1.0. It covers our row, and what its own workbook brought.
    together = [
        (one.column, one.value)
        for one in edition.changes
        if signature
        and (one.table, one.id, one.workbook) == (signature.table, signature.id, signature.workbook)
    ]
    return {fact_digest(fact) for fact in (*facts(ours), *together)}


def as_signed(edition: "Edition") -> Tables:
    """The tables for export, where a term that has changed since its sign-off has no reviewer."""
    tables = {name: dict(rows) for name, rows in edition.tables.items()}
    for (table, name), sign_off in sign_offs(edition).items():
        if sign_off.unsigned:
            tables[table][name] = tables[table][name] | {"reviewer": NOBODY}
    return tables
