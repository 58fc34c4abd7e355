"""What changed between two editions of the tables, in plain words, and which verdicts that changes."""

from collections.abc import Callable, Iterable
from dataclasses import dataclass
from typing import TYPE_CHECKING

from groundgraph.curation.signoffs import is_signature, sign_offs
from groundgraph.curation.wording import say, term_name
from groundgraph.display.labels import label
from groundgraph.errors import InputError
from groundgraph.ontology.changes import Change, changes_between
from groundgraph.ontology.columns import facts, holds
from groundgraph.ontology.tables import Tables

if TYPE_CHECKING:
    from groundgraph.curation.folder import Edition
    from groundgraph.grounder import Grounder
    from groundgraph.models.report import Report
    from groundgraph.models.run import Run


@dataclass(frozen=True, slots=True)
class Flip:
    """A claim that is decided differently; `before` and `after` are equal if only a field or note is."""

    run_id: str
    claim_id: str
    title: str
    before: str
    after: str
    fields: list[str]


def describe(old: Tables, new: Tables, lang: str = "en") -> list[str]:
    gone = [
        say("change", "gone", lang, sheet=say("sheet", table, lang), term=term_name(row, lang))
        for table, rows in old.items()
        for name, row in rows.items()
        if name not in new[table]
    ]
    changes = changes_between(old, new)
    created = {(change.table, change.id) for change in changes if change.operation == "new"}
    return gone + [
        describe_change(change, old, new, lang)
        for change in changes
        if not (change.column in ("en", "zh") and (change.table, change.id) in created)
    ]


def describe_editions(old: "Edition", new: "Edition", lang: str = "en") -> list[str]:
    """With the sign-offs that the same person has renewed, which leave the tables as they were."""
    before, renewed = sign_offs(old), []
    for (table, name), signed in sign_offs(new).items():
        earlier = before.get((table, name))
        if earlier and earlier.reviewer == signed.reviewer:
            held = set(facts(old.tables[table][name])) & set(facts(new.tables[table][name]))
            was, now = (held.difference(one.unsigned) for one in (earlier, signed))
            code = "signed_again" if now > was else "signed_earlier"
            named = {"sheet": say("sheet", table, lang), "term": term_name(new.tables[table][name], lang)}
            renewed += [say("change", code, lang, **named, value=signed.reviewer)] * (was != now)
    return describe(old.tables, new.tables, lang) + renewed


def describe_change(change: Change, old: Tables, new: Tables, lang: str) -> str:
    table, column, rows = change.table, change.column, new[change.table]

    def shown(value: str) -> str:
        if value in rows and holds(column) in ("link", "links"):
            return term_name(rows[value], lang)
        return f"“{value}”" if value else say("word", "empty", lang)

    row = rows.get(change.id) or old[table][change.id]
    values = {"sheet": say("sheet", table, lang), "term": term_name(row, lang)}
    if change.operation == "new":
        other = row.get("en" if lang == "zh" else "zh") if row.get(lang) else ""
        return say("change", "new", lang, **values | {"term": f"{values['term']} {other or ''}".strip()})
    if holds(column) == "phrases":
        code = "alias_added" if change.operation == "add" else "alias_removed"
        return say("change", code, lang, **values, value=change.value)
    code, before = change.operation, old[table].get(change.id, {}).get(column, "")
    if is_signature(change):
        return say("change", "signed", lang, **values, value=change.value)
    if column == "replaced_by" and change.value:
        code = "retired"
    elif code == "set" and not before:
        code = "filled"
    values |= {"column": say("column", column, lang), "old": shown(before), "value": shown(change.value)}
    return say("change", code, lang, **values)


def flips(
    runs: Iterable["Run"],
    old: "Grounder",
    new: "Grounder",
    lang: str = "en",
    refused: Callable[[InputError], None] = lambda error: None,
) -> list[Flip]:
    """New "supported" first, since a wrong one does the most harm. `refused` hears of runs past a limit."""
    from groundgraph.evaluation import compare

    # Labels play no part here, and a faulty one must not keep its run out.
    comparison = compare(
        (run.model_copy(update={"metadata": {}, "id": run.name()}) for run in runs), old, new
    )
    for error in comparison.a.errors:
        refused(InputError(error["error"]))
    found = []
    for one in (*comparison.only_b_passes, *comparison.only_a_passes, *comparison.other):
        before, after = (side.samples[one.sample].report for side in (comparison.a, comparison.b))
        details = list(_details(before, after, one.claim_id, lang))
        found.append(Flip(before.run_id, one.claim_id, one.claim, one.a, one.b, details))
    return found


def _details(before: "Report", after: "Report", claim_id: str, lang: str) -> Iterable[str]:
    claims = [next(one for one in report.claims if one.claim_id == claim_id) for report in (before, after)]
    old, new = ({(one.field, one.claimed): one.support for one in claim.fields} for claim in claims)
    for key in old | new:
        if old.get(key) != new.get(key):
            was, now = (label("support", side[key], lang) if key in side else "-" for side in (old, new))
            yield f"{label('field', key[0], lang)} {key[1]}".strip() + f": {was} → {now}"
    had, has = ({note.note for note in claim.notes} for claim in claims)
    yield from (f"{'+' if note in has else '-'} {label('note', note, lang)}" for note in sorted(had ^ has))
