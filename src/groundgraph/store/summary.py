"""What most audits ask about: outcomes and their grounds, without the reading and the rules' workings."""

import hashlib
from collections import defaultdict
from collections.abc import Collection, Iterator
from typing import Any

import pyoxigraph as ox

from groundgraph.kg.vocabulary import PASSAGE, PREFIXES, TERM
from groundgraph.store.bodies import StoredRun
from groundgraph.store.graphs import quads_of

# What the shipped queries use, and what else costs little.
_ALWAYS = """
    gg:Run gg:runId gg:configurationId gg:subjectId gg:asOf gg:snapshot gg:day gg:verdict gg:decisionNumber
    gg:supersedes gg:brokenBy gg:decides gg:recordedAt
    gg:run gg:evidenceId gg:sourceId gg:sourceVersion gg:retrievedInRun gg:passage gg:excerptOf
    gg:claimId gg:title gg:claimSupport gg:restsOn
    gg:fieldOf gg:fieldName gg:claimed gg:support gg:reason gg:decidedBy gg:quote
    gg:judge gg:judgeFailed gg:detail gg:score gg:mayDrop gg:judgedOmitted
    gg:source oa:hasSource oa:hasSelector oa:start oa:end oa:exact gg:agreesWith gg:conflictsWith
    gg:focus gg:shape gg:noteOn gg:note gg:cause gg:factor gg:statedDose gg:unstatedFor
"""
# The rest of docs/audit.md, and of what a run says of itself.
_ON_DEMAND = """
    gg:givenRunId gg:jurisdiction gg:observed gg:pools gg:retrievalError gg:recordsObservation
    gg:maxSearches gg:provided gg:search gg:order gg:query gg:returned
    gg:Decision gg:engineRevision gg:readerRevision gg:ontologyRevision gg:rulesRevision gg:policyRevision
    gg:judgeRevision gg:knowledgeRevision
    gg:decidedIn gg:ruling gg:rulingId gg:ruledBy gg:ruledAt
    gg:Evidence gg:sourceType gg:status gg:fromUser gg:barred gg:part gg:key rdf:value
    gg:Claim gg:kind gg:cites gg:drawsOn
    gg:Field gg:rule gg:activity gg:action
    gg:itemOf gg:overlapsWith prov:qualifiedDerivation prov:entity gg:relation gg:value sh:resultMessage
"""
_VALUES = (PREFIXES["xsd"], PASSAGE, TERM)
_SELECTOR = "urn:groundgraph:selector:"

_Pairs = dict[tuple[ox.NamedNode, Any], None]
"""What is said of one node, in order."""


def _iris(names: str) -> frozenset[str]:
    return frozenset(
        PREFIXES[prefix] + local for prefix, local in (name.split(":") for name in names.split())
    )


ALWAYS, ON_DEMAND = _iris(_ALWAYS), _iris(_ON_DEMAND)
_TYPE, _HAS_SELECTOR = ox.NamedNode(PREFIXES["rdf"] + "type"), ox.NamedNode(PREFIXES["oa"] + "hasSelector")


def reaches_beyond_runs(names: Collection[str]) -> bool:
    """Whether a query with these names may match the ontology or the knowledge base."""
    others = set(names) - ALWAYS - ON_DEMAND - {_TYPE.value}
    return any(name not in PREFIXES.values() and not name.startswith(_VALUES) for name in others)


def summary_of(stored: StoredRun, added: Collection[str], omitted: set[str]) -> Iterator[ox.Quad]:
    """Triples for the default graph. The properties and classes that it can never hold go into `omitted`."""
    said: dict[Any, _Pairs] = defaultdict(dict)
    referred = set()
    for subject, predicate, value, _ in quads_of(stored):
        name = (value if predicate == _TYPE else predicate).value
        if name in ALWAYS or name in added:
            said[subject][predicate, value] = None
        if name in ALWAYS or name in ON_DEMAND:
            referred.add(value)
        else:
            omitted.add(name)
    selectors = {
        subject: (value, said.pop(value))
        for subject, pairs in list(said.items())
        for predicate, value in pairs
        if predicate == _HAS_SELECTOR
    }
    for subject, pairs in said.items():
        if subject in selectors:
            if subject not in referred:
                continue  # Words that were read, and that nothing rests on.
            own, selection = selectors[subject]
            shared = _shared_name(selection)
            del pairs[_HAS_SELECTOR, own]
            pairs[_HAS_SELECTOR, shared] = None
            yield from (ox.Quad(shared, *pair) for pair in selection)
        yield from (ox.Quad(subject, *pair) for pair in pairs)


def _shared_name(selection: _Pairs) -> ox.NamedNode:
    """The same words at the same place are one selector, in however many runs."""
    content = " ".join(f"{predicate} {value}" for predicate, value in selection)
    return ox.NamedNode(_SELECTOR + hashlib.sha256(content.encode()).hexdigest()[:32])
