"""The proof of a stored decision, as a tree: claim, field, rule, ontology step, quote, source version."""

from collections import defaultdict
from collections.abc import Iterator, Mapping
from itertools import product, takewhile
from typing import Literal
from urllib.parse import unquote

from pydantic import BaseModel

from groundgraph.kg.facts import Span
from groundgraph.kg.vocabulary import GG, RULE, TERM
from groundgraph.models.report import ClaimResult, FieldResult, Quote, Violation
from groundgraph.ontology.lexicon import TERM_PREFIXES
from groundgraph.ontology.tables import Tables, cell_list
from groundgraph.store.bodies import StoredRun
from groundgraph.store.graphs import quads_of

Kind = Literal[
    "run",
    "claim",
    "field",
    "rule",
    "judge",
    "reviewer",
    "ontology",
    "comparison",
    "instead",
    "quote",
    "source",
    "violation",
    "note",
]

_GROUNDS = {
    "supported": ("supportedBy",),
    "partial": ("partlySupportedBy", "supportedBy"),
    "contradicted": ("contradictedBy",),
    "uncertain": ("unsettledBy",),
}
_NAME_RELATIONS = {
    "sameAs": "is the same as",
    "variantOf": "is a variant or the parent of",
    "kindOf": "is a kind of",
    "similarTo": "may be",
}
_WARNING_OUTCOMES = {True: "a warning is dropped", False: "no warning is dropped", None: "left open"}
_PARENT_COLUMNS = ("broader", "is_a", "variant_of")


class Step(BaseModel):
    """One thing that was concluded or read, with the steps that it rests on."""

    kind: Kind
    label: str
    outcome: str | None = None
    """A verdict or a support value."""
    detail: str | None = None
    quote: Quote | None = None
    pattern: str | None = None
    """For a quote: the name of the pattern that read it."""
    steps: list["Step"] = []

    def walk(self) -> Iterator["Step"]:
        yield self
        for step in self.steps:
            yield from step.walk()


def prove(stored: StoredRun, rules: Mapping[str, str], tables: Tables, reasons: Mapping[str, str]) -> Step:
    """`rules` and `tables` are those that decided the run, not today's. `reasons` are by ruling."""
    return _Prover(stored, rules, tables, reasons).run()


class _Prover:
    def __init__(
        self, stored: StoredRun, rules: Mapping[str, str], tables: Tables, reasons: Mapping[str, str]
    ) -> None:
        self._stored, self._reasons = stored, reasons
        self._sentences = rule_sentences(rules)
        self._evidence = {item.evidence_id: item for item in stored.run.evidence}
        self._parents = {
            f"{prefix}:{name}": [
                f"{prefix}:{parent}" for key in _PARENT_COLUMNS for parent in cell_list(row.get(key, ""))
            ]
            for table, prefix in TERM_PREFIXES.items()
            for name, row in tables.get(table, {}).items()
        }
        self._objects: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._subjects: dict[tuple[str, str], list[str]] = defaultdict(list)
        self._read_at: dict[Span, list[str]] = defaultdict(list)
        for node, span in stored.decision.facts.spans.items():
            self._read_at[span].append(node)
        for quad in dict.fromkeys(quads_of(stored)):
            subject, predicate, value = (self._short(term.value) for term in quad.triple)
            self._objects[subject, predicate].append(value)
            self._subjects[predicate, value].append(subject)

    def _short(self, name: str) -> str:
        if name.startswith((TERM, RULE)):
            return unquote(name.removeprefix(TERM).removeprefix(RULE))
        return name.removeprefix(self._stored.entry.namespace).removeprefix(GG)

    def _one(self, node: str, predicate: str) -> str:
        return next(iter(self._objects[node, predicate]), "")

    def run(self) -> Step:
        entry, report = self._stored.entry, self._stored.report
        revisions = ", ".join(f"{name} {value}" for name, value in report.revisions if value)
        claims = [self._claim(f"c{index}", claim) for index, claim in enumerate(report.claims)]
        when = f"decision {entry.number}, recorded {entry.recorded_at:%Y-%m-%d %H:%M:%S} UTC"
        return Step(
            kind="run",
            label=report.run_id,
            outcome=report.verdict,
            detail="; ".join([*report.reasons, when, revisions]),
            steps=[*map(self._violation, report.violations), *claims],
        )

    def _violation(self, violation: Violation) -> Step:
        steps = [self._source(violation.evidence_id)] if violation.evidence_id else []
        detail = f"{violation.message} (shape {violation.shape})"
        return Step(kind="violation", label=violation.reason, detail=detail, steps=steps)

    def _claim(self, node: str, claim: ClaimResult) -> Step:
        reported = [field for field in self._subjects["fieldOf", node] if self._objects[field, "reason"]]
        steps = [
            *map(self._violation, claim.violations),
            *(self._field(name, field) for name, field in zip(reported, claim.fields, strict=True)),
        ]
        for note in claim.notes:
            grounds = [*map(self._quote, note.quotes)] or [*map(self._source, note.evidence_ids)]
            factor = f"by a factor of {note.factor:g}" if note.factor else None
            steps.append(Step(kind="note", label=note.note, detail=factor, steps=grounds))
        steps += [*self._judged_warnings(node), *self._other_rulings(node, claim)]
        label = ": ".join(filter(None, (claim.claim_id, claim.intervention)))
        return Step(
            kind="claim", label=label, outcome=claim.support, detail=", ".join(claim.reasons), steps=steps
        )

    def _judged_warnings(self, claim: str) -> Iterator[Step]:
        """A warning that the judge cleared is in no note, and the verdict rests on it all the same."""
        answers, judge = self._stored.decision.answers, self._stored.report.revisions.judge or ""
        for said in self._objects[claim, "mayDrop"]:
            if (answer := answers.get(said)) and (name := answer.judge or judge):
                detail = ": ".join(filter(None, (_WARNING_OUTCOMES[answer.omitted], answer.reason)))
                yield Step(kind="judge", label=name, detail=detail, steps=[self._said(said)])

    def _other_rulings(self, node: str, claim: ClaimResult) -> Iterator[Step]:
        """Those that no field names, such as one that struck a warning. The verdict may rest on them too."""
        facts, shown = self._stored.decision.facts, {field.ruling for field in claim.fields}
        for said, ruled in facts.rulings.items():
            if f"c{ruled.claim}" == node and ruled.ruling not in shown:
                shown.add(ruled.ruling)
                yield self._reviewer(ruled.ruling, [self._said(said)] if said in facts.spans else [])

    def _reviewer(self, ruling: str, steps: list[Step]) -> Step:
        ruled = next(one for one in self._stored.decision.facts.rulings.values() if one.ruling == ruling)
        detail = ": ".join(
            filter(None, (f"ruling {ruling} ({ruled.act}), {ruled.at}", self._reasons.get(ruling)))
        )
        return Step(kind="reviewer", label=ruled.reviewer, detail=detail, steps=steps)

    def _field(self, node: str, field: FieldResult) -> Step:
        quotes = [*map(self._quote, field.quotes)]
        if field.decided_by == "judge":
            steps = [Step(kind="judge", label=field.judge or "", detail=field.detail, steps=quotes)]
            steps += self._weighing(node)
        elif field.ruling:
            steps = [self._reviewer(field.ruling, (field.rule and self._derivations(node, field)) or quotes)]
        else:
            steps = self._derivations(node, field) or [self._rule(field.rule or "", quotes)]
            if field.judge:
                steps.append(Step(kind="judge", label=field.judge, outcome="uncertain", detail=field.detail))
        shown = [step.quote for top in steps for step in top.walk()]
        if instead := [self._quote(quote) for quote in field.instead if quote not in shown]:
            steps.append(Step(kind="instead", label="", steps=instead))
        label = ": ".join(filter(None, (field.field, field.claimed)))
        return Step(kind="field", label=label, outcome=field.support, detail=field.reason, steps=steps)

    def _weighing(self, field: str) -> list[Step]:
        """The judge only picks a dose's amount, and a rule compares the numbers."""
        pairs = product(self._subjects["itemOf", field], self._subjects["pickedFor", field])
        compared = [self._bridge(item, said) for item, said in pairs if self._one(item, "low")]
        rules = self._stored.decision.conclusions.of(field, "weighed").values()
        return [self._rule(rule, compared) for rule in rules if compared]

    def _derivations(self, node: str, field: FieldResult) -> list[Step]:
        """The rules that compared the field's items with what the evidence says, and on what."""
        if self._one(node, "ownSupport") != field.support:
            return []
        concluded, by_rule = self._stored.decision.conclusions, defaultdict(list)
        for item in self._subjects["itemOf", node]:
            grounds = (said for how in _GROUNDS.get(field.support, ()) for said in self._objects[item, how])
            for said in sorted(set(grounds), key=self._stored.decision.facts.spans.__getitem__):
                relations = ("conflictsWith", "agreesWith", "overlapsWith", "leftOpenBy")
                found = (concluded.of(item, relation).get(said) for relation in relations)
                by_rule[next(filter(None, found), field.rule or "")].append(self._bridge(item, said))
            # What the evidence gives instead shows why a dose is unsupported.
            if field.support == "unsupported":
                for said in self._objects[item, "comparedWith"]:
                    by_rule[concluded.of(item, "comparedWith")[said]].append(self._bridge(item, said))
            if field.support in ("unsupported", "partial"):
                for rule in concluded.of(item, "lacking").values():
                    by_rule.setdefault(rule, [])
        return [self._rule(rule, steps) for rule, steps in by_rule.items()]

    def _rule(self, name: str, steps: list[Step]) -> Step:
        return Step(kind="rule", label=name, detail=self._sentences.get(name), steps=steps)

    def _said(self, said: str) -> Step:
        name, part, start, end = self._stored.decision.facts.spans[said]
        text = self._evidence[name].parts()[part][start:end]
        place = {"evidence_id": name, "start": start, "end": end, "in": None if part == "text" else part}
        return self._quote(Quote.model_validate(place | {"text": text}), said)

    def _bridge(self, item: str, said: str) -> Step:
        """The quote behind an assertion, under whatever connects it with the claimed item."""
        quoted = self._said(said)
        if self._one(item, "low") and self._one(said, "low"):
            label = f"{self._amount(item)} claimed, {self._amount(said)} stated"
            return Step(kind="comparison", label=label, detail=self._one(said, "dimension"), steps=[quoted])
        if label := self._between_names(item, said) or self._between_terms(item, said):
            return Step(kind="ontology", label=label, steps=[quoted])
        return quoted

    def _amount(self, node: str) -> str:
        ends = dict.fromkeys(f"{float(self._one(node, end)):g}" for end in ("low", "high"))
        return f"{self._one(node, 'bound').replace('_', ' ')} {'–'.join(ends)}".strip()

    def _between_names(self, item: str, said: str) -> str:
        activity = self._one(item, "prescribes") or self._one(item, "avoids")
        for relation, words in _NAME_RELATIONS.items():
            if said in self._objects[activity, relation]:
                ours = self._one(activity, "action") or "the claimed name"
                theirs = self._one(said, "action") or "the quoted name"
                return (
                    f"both name {ours}"
                    if ours == theirs and relation == "sameAs"
                    else f"{ours} {words} {theirs}"
                )
        return ""

    def _between_terms(self, item: str, said: str) -> str:
        ours, theirs = self._objects[item, "term"], self._objects[said, "term"]
        paths = [self._path(one, other) or self._path(other, one) for one in ours for other in theirs]
        worded = [
            " is a kind of ".join(path) if path[1:] else f"both name {path[0]}" for path in paths if path
        ]
        apart = f"{', '.join(ours)} claimed, {', '.join(theirs)} stated" if ours and theirs else ""
        return "; ".join(worded) or apart

    def _path(self, narrow: str, broad: str) -> list[str]:
        """The shortest way up the hierarchy from one term to another, if there is one."""
        paths, seen = [[narrow]], {narrow}
        for path in paths:
            if path[-1] == broad:
                return path
            parents = [parent for parent in self._parents.get(path[-1], ()) if parent not in seen]
            seen.update(parents)
            paths += [[*path, parent] for parent in parents]
        return []

    def _quote(self, quote: Quote, said: str = "") -> Step:
        """`said` is the frame that is meant, where several were read from the same words."""
        span = Span(quote.evidence_id, quote.part or "text", quote.start, quote.end)
        frames = [said, *self._subjects["partOf", said]] if said else self._read_at[span]
        pattern = next(filter(None, (self._one(frame, "pattern") for frame in frames)), None)
        doubt = self._one(said, "doubt")
        details = [
            f"{span.part}[{span.start}:{span.end}]",
            pattern and f"pattern {pattern}",
            doubt and f"in doubt: {doubt}",
        ]
        return Step(
            kind="quote",
            label=quote.text,
            detail=", ".join(filter(None, details)),
            quote=quote,
            pattern=pattern,
            steps=[self._source(quote.evidence_id)],
        )

    def _source(self, name: str) -> Step:
        item = self._evidence.get(name)
        if item is None:
            return Step(kind="source", label=name, detail="not among the run's evidence")
        version = item.source_version and f"version {item.source_version}"
        snapshot = item.snapshot and f"snapshot {item.snapshot}"
        run = item.run_id and f"retrieved in {item.run_id}"
        detail = ", ".join(filter(None, (item.source_id, version, item.status, snapshot, run)))
        return Step(kind="source", label=name, detail=detail or None)


def rule_sentences(rules: Mapping[str, str]) -> dict[str, str]:
    """By the name that a field gives as its rule."""
    return {name.partition("/")[2]: _opening(text) for name, text in rules.items()}


def _opening(rule: str) -> str:
    """The sentence that a rule's file opens with."""
    return " ".join(line.lstrip("# ") for line in takewhile(lambda line: line[:1] == "#", rule.splitlines()))
