"""Lifts what a run says of itself: its evidence, citations, searches and the policy it is held to."""

import re
from collections.abc import Collection, Iterator
from datetime import UTC, datetime
from functools import lru_cache
from itertools import islice
from unicodedata import normalize

from groundgraph.kg.vocabulary import moment, text
from groundgraph.models.budget import CITATIONS, EVIDENCE_IDS, checkpoint, spend
from groundgraph.models.evidence import USER_SOURCES, Evidence
from groundgraph.models.policy import Policy, SourceVersion
from groundgraph.models.run import Run, comparable

_LAST_PLACEHOLDER_YEAR = 1970
"""Programs write 0001-01-01, 1900-01-01 or 1970-01-01 for a time that was never set."""
_ALWAYS = datetime.min.replace(tzinfo=UTC)
_PADDING = re.compile(r"^v?0*(?=\d)|(?<=\d)(\.0{1,9}){1,3}$")


def evidence_nodes(run: Run) -> dict[str, str]:
    """A node for each evidence ID, the listed ones first. IDs stay literals, never parts of IRIs."""
    cited = (name for claim in run.claims for name in claim.evidence_ids)
    names = dict.fromkeys([*(item.evidence_id for item in run.evidence), *run.plan_evidence_ids, *cited])
    EVIDENCE_IDS.require(len(names))
    return {name: f"e{index}" for index, name in enumerate(names)}


def _said(**values: str | None) -> str:
    return "".join(f"; gg:{name} {text(value)}" for name, value in values.items() if value)


def _loosely(value: str | None) -> str | None:
    return value and (comparable(value) or value)


def _links(predicate: str, names: Collection[str], nodes: dict[str, str]) -> str:
    spend(CITATIONS, len(names) or 1)
    return "".join(f"; gg:{predicate} :{nodes[name]}" for name in names if name in nodes)


def lift_provenance(run: Run, name: str, policy: Policy, nodes: dict[str, str]) -> Iterator[str]:
    """Turtle statements for the shapes to check."""
    listed = {item.evidence_id: nodes[item.evidence_id] for item in run.evidence}
    observed = run.observed_evidence_ids
    yield (
        f":run a gg:Run; gg:policy :policy{_said(runId=name, givenRunId=run.run_id, snapshot=run.snapshot)}"
        + _said(
            configurationId=run.configuration_id, subjectId=run.subject_id, retrievalError=run.retrieval_error
        )
        + _said(jurisdiction=_loosely(run.jurisdiction))
        + (f"; gg:asOf {moment(run.as_of)}" if run.as_of and run.as_of.year > _LAST_PLACEHOLDER_YEAR else "")
        + ("" if observed is None else "; gg:recordsObservation true")
        + _links("observed", listed if observed is None else observed, listed)
        + _links("pools", run.plan_evidence_ids, nodes)
        + " ."
    )
    yield from _acquisition(run, nodes)
    yield from _policy(policy, {_first(item, "source_id") for item in run.evidence})
    yield from _withdrawals(run, policy, listed)
    places = set(map(_loosely, [run.jurisdiction] if run.jurisdiction else policy.jurisdictions))
    yield from (_evidence(item, listed[item.evidence_id], places) for item in run.evidence)
    yield from (
        f":{node} a gg:Evidence{_said(evidenceId=key)} ." for key, node in nodes.items() if key not in listed
    )
    for index, claim in enumerate(run.claims):
        said = _said(claimId=claim.claim_id, kind=claim.kind, title=claim.title)
        yield (
            f":c{index} a gg:Claim; gg:run :run{said}"
            + _links("drawsOn" if claim.cites_pool else "cites", claim.evidence_ids, nodes)
            + " ."
        )


def _first(item: Evidence, key: str) -> str | None:
    return next(iter(item.stated(key)), None)


def _evidence(item: Evidence, node: str, places: set[str | None]) -> str:
    # Metadata may list several jurisdictions, in all of which the passage applies.
    named = [
        _loosely(place)
        for place in ([item.jurisdiction] if item.jurisdiction else item.stated("jurisdiction"))
    ]
    return (
        f":{node} a gg:Evidence; gg:run :run{_said(evidenceId=item.evidence_id, retrievedInRun=item.run_id)}"
        + _said(sourceId=_first(item, "source_id"), sourceVersion=_first(item, "source_version"))
        + _said(snapshot=item.snapshot, sourceType=item.source_type)
        + _said(jurisdiction=max(named, key=places.__contains__, default=None))
        + "".join(_said(status=_loosely(status)) for status in item.statuses())
        + ("; gg:fromUser true" if item.source_type in USER_SOURCES else "")
        + ("; gg:barred true" if item.is_barred() else "")
        + " ."
    )


def _acquisition(run: Run, nodes: dict[str, str]) -> Iterator[str]:
    if acquisition := run.acquisition:
        if acquisition.max_searches is not None:
            yield f":run gg:maxSearches {acquisition.max_searches} ."
        yield f":run a gg:Run{_links('provided', acquisition.provided_evidence_ids, nodes)} ."
        for order, search in enumerate(acquisition.searches, 1):
            returned = _links("returned", search.evidence_ids, nodes)
            query = _said(query=search.query)
            yield f":run gg:search :s{order} . :s{order} gg:order {order}{query}{returned} ."


def _policy(policy: Policy, sources: set[str | None]) -> Iterator[str]:
    flags = {
        "requiresProvenance": policy.require_provenance,
        "requiresStopConditions": policy.require_stop_conditions,
        "listsApprovedSources": policy.approved_sources,
    }
    yield (
        ":policy a gg:Policy"
        + "".join(_said(admitsStatus=_loosely(status)) for status in policy.admissible_statuses)
        + "".join(_said(admitsJurisdiction=_loosely(place)) for place in policy.jurisdictions)
        + "".join(_said(degradesOn=note) for note in policy.degrading_notes)
        + "".join(f"; gg:{name} true" for name, value in flags.items() if value)
        + " ."
    )
    for index, version in enumerate(policy.approved_sources):
        if version.source_id in sources:
            yield f":policy gg:approves :approves{index} . :approves{index} {_version(version)} ."


def _withdrawals(run: Run, policy: Policy, nodes: dict[str, str]) -> Iterator[str]:
    """Links each passage to the withdrawals that nothing tells it apart from, for the shapes to date."""
    if not policy.withdrawn_sources:
        return
    earliest_first = sorted(enumerate(policy.withdrawn_sources), key=lambda pair: pair[1].since or _ALWAYS)
    by_source: dict[str, list[tuple[int, SourceVersion]]] = {}
    for pair in earliest_first:
        by_source.setdefault(_blurred(pair[1].source_id), []).append(pair)
    for item in run.evidence:
        checkpoint()
        sources, versions = (
            item.stated("source_id"),
            set(map(_blurred_version, item.stated("source_version"))),
        )
        named = [pair for source in sources for pair in by_source.get(_blurred(source), ())]
        is_nameless = not sources and item.source_type not in USER_SOURCES
        hits = (
            (index, entry)
            for index, entry in (earliest_first if is_nameless else named)
            if not entry.version or not versions or _blurred_version(entry.version) in versions
        )
        # A passage with no name may be any of them, so the earliest is enough.
        for index, entry in islice(hits, 1 if is_nameless else None):
            node = f":withdraws{index}"
            yield f":policy gg:withdraws {node} . {node} {_version(entry)} ."
            yield f":{nodes[item.evidence_id]} gg:mayBe {node} ."


@lru_cache(maxsize=65_536)
def _blurred(name: str) -> str:
    """Without case, spaces or invisible characters, none of which may undo a withdrawal."""
    return "".join(one for one in normalize("NFKC", name).casefold() if one.isprintable() and one != " ")


def _blurred_version(version: str) -> str:
    """Also without what spreadsheets and people add or drop: v1, 01 and 1.0 may all be 1."""
    return _PADDING.sub("", _blurred(version))


def _version(version: SourceVersion) -> str:
    since = f"; gg:since {moment(version.since)}" if version.since else ""
    return f"a gg:SourceVersion{_said(sourceId=version.source_id, sourceVersion=version.version)}{since}"


def skipped_checks(run: Run, policy: Policy) -> list[str]:
    """The provenance checks that had no data to run on."""

    def given(key: str) -> bool:
        return any(item.stated(key) for item in run.evidence)

    has_data = {
        "observed_evidence_ids": run.observed_evidence_ids is not None,
        "run_id": run.run_id and given("run_id"),
        "snapshot": run.snapshot and given("snapshot"),
        "status": any(item.statuses() for item in run.evidence),
        "source_version": policy.approved_sources or policy.withdrawn_sources,
        "jurisdiction": (run.jurisdiction or policy.jurisdictions) and given("jurisdiction"),
        "acquisition": run.acquisition and run.acquisition.searches,
    }
    return [name for name, ran in has_data.items() if not ran]
