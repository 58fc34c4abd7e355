"""A decided run as two named graphs: what was given, and what was derived from it."""

from collections.abc import Iterator
from math import isfinite
from typing import TYPE_CHECKING, Any
from urllib.parse import quote

import pyoxigraph as ox

from groundgraph.kg.facts import Span
from groundgraph.kg.vocabulary import PASSAGE, PREFIXES, RULE, WORK, document, number, term, text
from groundgraph.models.claim import DOSAGE_KEYS
from groundgraph.models.digests import passage_key
from groundgraph.models.report import Quote, Report
from groundgraph.reasoner.deciding import Decision, answer_statements, failure_statements

if TYPE_CHECKING:
    import rdflib

# What the rules conclude on the way is left to the derivations; these are the steps of a proof.
_STEPS = ("agreesWith", "overlapsWith", "conflictsWith", "leftOpenBy", "strayedTo", "omits")
_COMPARISONS = ("agreesWith", "overlapsWith", "conflictsWith", "leftOpenBy", "comparedWith")


def namespace_of(run_id: str) -> str:
    return f"urn:groundgraph:run:{quote(run_id, safe='')}#"


def quads(decision: Decision, report: Report, namespace: str) -> list[ox.Quad]:
    return list(ox.parse(document(trig(decision, report, namespace), namespace), ox.RdfFormat.TRIG))


def trig(decision: Decision, report: Report, namespace: str) -> str:
    """TriG without its prefixes. The graphs `given` and `derived` are in the namespace, as the nodes are."""
    graphs = {"given": _given(decision), "derived": _derived(decision, report, namespace)}
    return "".join(f":{name} {{\n{chr(10).join(statements)}\n}}\n" for name, statements in graphs.items())


def as_dataset(decision: Decision, report: Report) -> "rdflib.Dataset":
    import rdflib

    dataset = rdflib.Dataset(default_union=True)
    data = ox.serialize(quads(decision, report, namespace_of(report.run_id)), format=ox.RdfFormat.N_QUADS)
    dataset.parse(data=data, format="nquads")
    for prefix, iri in PREFIXES.items():
        dataset.bind(prefix, iri)
    return dataset


def _given(decision: Decision) -> Iterator[str]:
    facts = decision.facts
    yield facts.given
    yield ":run a prov:Activity ."
    nodes = {name: node for node, name in facts.evidence.items()}
    for item in decision.run.evidence:
        node = nodes[item.evidence_id]
        yield f":{node} a prov:Entity . :run prov:used :{node} ."
        yield f":{node} gg:passage <{PASSAGE}{passage_key(item.parts())}> ."
        for index, (part, content) in enumerate(item.parts().items()):
            yield f":{node} gg:part :{node}p{index} ."
            yield f":{node}p{index} gg:key {text(part)}; rdf:value {text(content)} ."
            if part == "text":
                yield f":{node} rdf:value {text(content)} ."
            else:
                yield f":{node}p{index} gg:evidenceId {text(item.evidence_id)} ."
    for index in range(len(decision.run.claims)):
        yield f":c{index} prov:wasGeneratedBy :run ."
    for field in facts.fields:
        yield f":{field.node} a gg:Field; gg:claimed {text(field.claimed)} ."


class _Selections:
    """Words of the evidence, as Web Annotation has them. A quote is the assertion with its span, if any."""

    def __init__(self, decision: Decision) -> None:
        self._evidence = {name: node for node, name in decision.facts.evidence.items()}
        self._texts = {item.evidence_id: item.parts() for item in decision.run.evidence}
        self._spans = dict(decision.facts.spans)
        self._nodes = {span: node for node, span in reversed(self._spans.items())}

    def quote(self, quoted: Quote) -> str:
        span = Span(quoted.evidence_id, quoted.part or "text", quoted.start, quoted.end)
        node = self._nodes.setdefault(span, f"quote{len(self._spans)}")
        self._spans[node] = span
        return node

    def statements(self) -> Iterator[str]:
        """Offsets count in the `rdf:value` of the source: the evidence for its `text`, or else the part."""
        for node, (name, part, start, end) in self._spans.items():
            evidence, texts = self._evidence[name], self._texts[name]
            source = evidence if part == "text" else f"{evidence}p{list(texts).index(part)}"
            yield (
                f":{node} a oa:SpecificResource; gg:source :{evidence}; oa:hasSource :{source}"
                f"; gg:key {text(part)}; oa:hasSelector :{node}s ."
                f" :{node}s a oa:TextPositionSelector, oa:TextQuoteSelector"
                f"; oa:start {start}; oa:end {end}; oa:exact {text(texts[part][start:end])} ."
            )


def _derived(decision: Decision, report: Report, namespace: str) -> Iterator[str]:
    facts, selections = decision.facts, _Selections(decision)
    revisions = "".join(f"; gg:{name}Revision {text(value)}" for name, value in report.revisions if value)
    yield ":decision a gg:Decision, prov:Activity; gg:decides :run ."
    yield f":decision prov:used :given; prov:generated :derived{revisions} ."
    yield from (facts.read, failure_statements(decision.failures), answer_statements(decision.answers))
    for index, failure in enumerate(decision.failures):
        yield f":v{index} a sh:ValidationResult; gg:shape {text(failure.shape)} ."
        yield f":v{index} sh:resultMessage {text(failure.message)} ."
        if failure.value in facts.evidence:
            yield f":v{index} gg:value :{failure.value} ."
    yield from _conclusions(decision, namespace)
    yield from _fields(decision, report, selections)
    yield from _judged_warnings(decision, report)
    yield from selections.statements()
    yield from _doses(decision)


def _conclusions(decision: Decision, namespace: str) -> Iterator[str]:
    blanks: dict[str, str] = {}

    def spelled(term: Any) -> str:
        if isinstance(term, ox.BlankNode):
            return blanks.setdefault(term.value, f":n{len(blanks)}")
        is_ours = isinstance(term, ox.NamedNode) and term.value.startswith(WORK)
        return f"<{namespace}{term.value.removeprefix(WORK)}>" if is_ours else str(term)

    steps = 0
    for rule, triples in decision.conclusions.by_rule:
        for subject, predicate, value in triples:
            yield f"{spelled(subject)} {predicate} {spelled(value)} ."
            if predicate.value.endswith(_STEPS):
                steps += 1
                yield (
                    f"{spelled(subject)} prov:qualifiedDerivation :d{steps} . :d{steps} a prov:Derivation"
                    f"; prov:entity {spelled(value)}; gg:relation {predicate}"
                    f"; gg:rule <{RULE}{quote(rule)}> ."
                )


def _fields(decision: Decision, report: Report, selections: _Selections) -> Iterator[str]:
    """Each reported field's reason, decider and quotes, so that an audit finds what the report shows."""
    counted: dict[int, list[str]] = {}
    for fact in decision.facts.fields:
        if decision.conclusions.of(fact.node, "support"):
            counted.setdefault(fact.claim, []).append(fact.node)
    for index, claim in enumerate(report.claims):
        for node, field in zip([*counted.get(index, []), f"c{index}missing"], claim.fields, strict=False):
            yield f":{node} gg:reason {text(field.reason)}; gg:decidedBy {text(field.decided_by)} ."
            if field.rule:
                yield f":{node} gg:rule <{RULE}{quote(field.rule)}> ."
            if field.judge:
                yield f":{node} gg:judge {text(field.judge)}; gg:detail {text(field.detail or '')} ."
                yield f":{node} gg:judgeFailed {str(field.decided_by != 'judge').lower()} ."
            if field.score is not None and isfinite(field.score):
                yield f":{node} gg:score {number(field.score)} ."
            yield from (f":{node} gg:quote :{selections.quote(quoted)} ." for quoted in field.quotes)


def _judged_warnings(decision: Decision, report: Report) -> Iterator[str]:
    for node, answer in decision.answers.items():
        if node in decision.facts.spans and (judge := answer.judge or report.revisions.judge):
            yield f":{node} gg:judge {text(judge)} ."
            yield f":{node} gg:detail {text(answer.reason or '')} ."
            yield f":{node} gg:judgeFailed {str(answer.failed).lower()} ."


def _doses(decision: Decision) -> Iterator[str]:
    """Which doses the evidence gave for each supported exercise, and which it was silent on.

    These hang on the exercise's term, so that an audit compares all runs without reading each one.
    """
    facts, concluded = decision.facts, decision.conclusions
    compared = {item.rpartition("i")[0] for relation in _COMPARISONS for item in concluded.all(relation)}
    actions: dict[int, str] = {}
    for field in facts.fields:
        if field.name == "action" and concluded.one(field.node, "support") == "supported":
            known = facts.actions.get(field.claim)
            actions[field.claim] = term(f"action:{known}" if known else f"name:{field.claimed.casefold()}")
    for field in facts.fields:
        if field.name in DOSAGE_KEYS and field.claim in actions:
            if field.node in compared:
                yield f'{actions[field.claim]} gg:statedDose "{field.name}" .'
            elif concluded.one(field.node, "support") == "unsupported":
                yield f":{field.node} gg:unstatedFor {actions[field.claim]} ."
