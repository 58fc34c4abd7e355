"""Finds stored runs for the Runs page, where a person's ID counts only whole: u1 is not u10."""

from typing import Any

from groundgraph.store import Store
from groundgraph.store.entries import Entry, Page, Selection


class Found(Page):
    person: str | None = None
    """The subject that the runs were narrowed to."""
    is_unknown_person: bool = False


def find_runs(store: Store, search: str | None, subject: str | None, limit: int, **conditions: Any) -> Found:
    """A search for just what a subject is called, and no run is, finds that subject's runs and no others."""

    def has_runs(person: str) -> bool:
        return store.runs(subject_id=person, limit=0).total > 0

    if search and not subject and has_runs(search) and not store.decisions(search):
        search, subject = None, search
    if search:
        listed = store.ledger.entries(Selection(search=search, subject_id=subject, latest=True, **conditions))
        entries = [entry for entry in reversed(listed) if _names(entry, search.casefold())]
        entries.sort(key=lambda entry: entry.run_id != search)
        page = Page(total=len(entries), entries=entries[:limit])
    else:
        page = store.runs(subject_id=subject, limit=limit, **conditions)
    is_unknown = bool(subject and not page.total and not has_runs(subject))
    return Found(total=page.total, entries=page.entries, person=subject, is_unknown_person=is_unknown)


def _names(entry: Entry, text: str) -> bool:
    words = (entry.run_id, entry.configuration_id or "", *entry.titles)
    return text == (entry.subject_id or "").casefold() or any(text in word.casefold() for word in words)
