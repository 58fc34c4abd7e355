"""Finds the passages that a reply's citations, and its list of sources, refer to."""

import re
from collections.abc import Sequence
from functools import cached_property

from groundgraph.loaders.replies import Reference, Reply
from groundgraph.loaders.statements.markers import Marker
from groundgraph.models.evidence import Evidence
from groundgraph.models.limits import MAX_PASSAGES, check_count
from groundgraph.models.values import comparable

_ADDRESS_KEYS = ("url", "uri", "source", "file_id", "filename", "file_name", "file_path")
# What OpenAI writes into the text where it cites: a link named for its site, or a dagger mark.
_WRITTEN_MARK = re.compile(r"\s*(?:\(?\[[\w.-]+\.[a-z]+\]\(\S+\)|【[^【】]*†[^【】]*】|\[\d+\])\s*")
_MOST_CITED = 10 * MAX_PASSAGES
_LINK = re.compile(r"https?://[!-~]+")


def is_written_mark(text: str) -> bool:
    return bool(_WRITTEN_MARK.fullmatch(text))


class Sources:
    def __init__(self, evidence: Sequence[Evidence]) -> None:
        self._evidence = evidence
        # Anthropic numbers its documents apart from its search results.
        self._documents = [item for item in evidence if item.metadata.get("type") != "search_result"]
        self._by_name: dict[str, list[Evidence]] = {}
        for item in evidence:
            for name in _names_of(item):
                self._by_name.setdefault(name, []).append(item)

    def cited_by(self, reply: Reply, *, own: bool) -> tuple[list[Marker], list[Marker]]:
        """The citations that are marks in the text, and those that cover a stretch of it.

        `own` says that the evidence is what the reply holds, and not the caller's.
        """
        references = {reference for citation in reply.citations for reference in citation.references}
        check_count("citations", len(references), MAX_PASSAGES)
        found = {one: [one.passage_id] if own and one.passage_id else self._find(one) for one in references}
        marks: list[Marker] = []
        stretches: list[Marker] = []
        total = sum(len(found[one]) for citation in reply.citations for one in citation.references)
        check_count("citations", total, _MOST_CITED)
        for start, end, cited, *_ in reply.citations:
            is_mark = start == end or is_written_mark(reply.text[start:end])
            source_ids = list(dict.fromkeys(name for one in cited for name in found[one]))
            (marks if is_mark else stretches).append(Marker(start, end, source_ids))
        return marks, stretches

    def _find(self, reference: Reference) -> list[str]:
        """One that names no passage keeps its own name, so that layer 1 can refuse it."""
        named = next((self._by_name[name] for name in reference.names if name in self._by_name), [])
        if not named and reference.position is not None:
            named = self._documents[reference.position : reference.position + 1]
        elif len(named) != 1 and (quote := (reference.quote or "").strip()):
            holding = (
                one for one in named or self._evidence if any(quote in text for text in one.parts().values())
            )
            named = list(holding) or named
        return [item.evidence_id for item in named] or [reference.names[0]]

    def is_entry(self, text: str, source_ids: Sequence[str]) -> bool:
        """Whether a line in a list of sources gives only their titles, names and links."""
        if not all(name in self._titles for name in source_ids):
            return False
        rest = comparable(_LINK.sub("", text))
        titles = (title for name in source_ids or self._titles for title in self._titles.get(name, ()))
        for title in sorted(titles, key=len, reverse=True):
            rest = rest.replace(title, "", 1)
        return not rest

    @cached_property
    def _titles(self) -> dict[str, list[str]]:
        return {
            item.evidence_id: [
                comparable(title)
                for title in (item.title, item.metadata.get("title"), *_names_of(item))
                if isinstance(title, str)
            ]
            for item in self._evidence
        }


def _names_of(item: Evidence) -> list[str]:
    names = (item.evidence_id, *item.stated("source_id"), *map(item.metadata.get, _ADDRESS_KEYS))
    return list(dict.fromkeys(name for name in names if isinstance(name, str)))
