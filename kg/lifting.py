"""Lifts claims and the evidence's assertions about them into Turtle statements."""

from collections import Counter
from collections.abc import Collection
from functools import cache

from groundgraph.kg.facts import Facts, FieldFact, Span
from groundgraph.kg.provenance import evidence_nodes, lift_provenance, skipped_checks
from groundgraph.kg.vocabulary import number, term, text
from groundgraph.loaders.reader.claims import Activity, ClaimReader, Field, Item
from groundgraph.loaders.reader.likeness import SAME, SIMILAR, VARIANT
from groundgraph.loaders.reader.linking import Link, Linker
from groundgraph.loaders.reader.model import Assertion, Mention, Passage
from groundgraph.loaders.reader.observing import observe
from groundgraph.loaders.reader.passages import PassageReader
from groundgraph.loaders.reader.relating import KIND_OF
from groundgraph.loaders.reader.skimming import Glance
from groundgraph.loaders.statements.compare import SentenceIndex, compare_statement
from groundgraph.models.budget import FACTS, ITEMS, PAIRS, checkpoint, spend, spend_on_text
from groundgraph.models.evidence import USER_SOURCES, Evidence
from groundgraph.models.policy import Policy
from groundgraph.models.run import Run

_NAME_RELATIONS = {SAME: "sameAs", VARIANT: "variantOf", SIMILAR: "similarTo", KIND_OF: "kindOf"}
_MOST_REPEATS = 20
"""Saying the same thing once more changes no verdict, and the rules would pay for each time."""


class Lifter:
    """Lifts one run in two steps, since only evidence that passes layer 1 is read."""

    def __init__(self, reader: PassageReader, run: Run, policy: Policy) -> None:
        self._sentences = cache(_indexed)
        self._reader, self._run = reader, run
        self._nodes = evidence_nodes(run)
        self._passages: dict[str, Passage] = {}
        self._glances: dict[str, Glance] = {}
        self._activities: dict[Activity, str] = {}
        self.facts = Facts(run.name(), {node: name for name, node in self._nodes.items()})
        self.facts.skipped_checks = skipped_checks(run, policy)
        self._lines = list(lift_provenance(run, self.facts.name, policy, self._nodes))
        for claim in run.claims:
            spend_on_text(*claim.texts())
        claims = ClaimReader(reader)
        self._fields = [self._lift_claim(index, claims.read(claim)) for index, claim in enumerate(run.claims)]
        self.facts.given = "\n".join(self._lines)

    def _lift_claim(self, index: int, fields: list[Field]) -> list[tuple[str, Field]]:
        claim, lines = f"c{index}", self._lines
        for order, field in enumerate(fields):
            spend(ITEMS, len(field.items))
            node = f"{claim}f{order}"
            self.facts.fields.append(FieldFact(node, index, field.name, field.claimed))
            about = f"; gg:activity :{self._activity(field.activity, index)}" if field.activity else ""
            optional = "; gg:optional true" * field.optional
            lines.append(f':{node} gg:fieldOf :{claim}; gg:fieldName "{field.name}"{about}{optional} .')
            for place, item in enumerate(field.items):
                asks = self._asks(item, field.activity)
                lines.append(f":{node}i{place} gg:itemOf :{node}{asks} .")
        if any(field.names_stage for field in fields):
            lines.append(f":{claim} gg:namesStage true .")
        return [(f"{claim}f{order}", field) for order, field in enumerate(fields)]

    def _activity(self, activity: Activity, index: int) -> str:
        if activity not in self._activities:
            node = self._activities[activity] = f"c{index}x{len(self._activities)}"
            action = next((name.action for name in activity.names if name.action), "")
            if action:
                self.facts.actions.setdefault(index, action.removeprefix("action:"))
                self._lines.append(f":{node} gg:action {term(action)} .")
        return self._activities[activity]

    def _asks(self, item: Item, activity: Activity | None) -> str:
        if item.kind == "unread":
            return "; gg:unread true"
        if activity and item.assertion:
            stage = item.assertion.stage.rstrip("+")
            early = "; gg:early true" * bool(stage and not (item.assertion.later or item.assertion.role))
            return f"; gg:asksOf :{self._activities[activity]}{self._content(item.assertion)}{early}"
        if activity and item.kind == "action":
            purpose = self._terms("entails", self._reader.ontology.entailed(activity.conditions))
            asks = "avoids" if activity.avoided else "prescribes"
            return f"; gg:{asks} :{self._activities[activity]}{purpose}"
        return ""

    def _terms(self, predicate: str, terms: Collection[str]) -> str:
        return f"; gg:{predicate} {', '.join(map(term, sorted(terms)))}" if terms else ""

    def _content(self, assertion: Assertion) -> str:
        if quantity := assertion.quantity:
            return (
                f'; gg:dimension "{assertion.field} {quantity.measure}"'
                f"; gg:low {number(quantity.low)}; gg:high {number(quantity.high)}"
                + (f'; gg:bound "{quantity.bound}"' if quantity.bound else "")
                + (f'; gg:aspect "{quantity.aspect}"' if quantity.aspect else "")
            )
        if trigger := assertion.trigger:
            kind = self._reader.ontology.kind
            return (
                f'; gg:warning "{assertion.field}"; gg:caution {trigger.caution}'
                + self._terms("term", trigger.terms)
                + self._terms(
                    "finding", [t for t in trigger.terms if kind.get(t) in ("symptom", "condition")]
                )
                + self._terms("site", [t for t in trigger.terms if t.startswith("body:")])
                + self._terms("entails", self._reader.ontology.entailed(trigger.terms))
            )
        return f'; gg:unreadField "{assertion.field}"'

    def read_evidence(self, claims: Collection[int], admissible: Collection[str]) -> None:
        """Add what the admissible evidence says about the claims that passed layer 1."""
        self._lines = []
        linker, skimmer = Linker(self._reader), self._reader.skimmer
        usable = [item for item in self._run.evidence if item.evidence_id in admissible]
        from_user = [item for item in usable if item.source_type in USER_SOURCES]
        from_others = [item for item in usable if item.source_type not in USER_SOURCES]
        for index in sorted(claims):
            claim, fields = self._run.claims[index], self._fields[index]
            # Uncited evidence is read too, for the notes; the rules count only what is cited.
            sources = from_user if claim.kind == "user_fact" else from_others
            citations = set(claim.evidence_ids)
            for node, field in fields:
                if field.name == "statement":
                    self._lift_statement(node, field, sources)
            for activity in dict.fromkeys(field.activity for _, field in fields if field.activity):
                own = [(node, field) for node, field in fields if field.activity is activity]
                for item in sources:
                    checkpoint()
                    cited = item.evidence_id in citations
                    if not cited and not skimmer.may_name(activity.names, self._glance(item)):
                        continue
                    if link := linker.link(activity, self._passage(item), cited=cited):
                        self._lift_link(activity, own, item.evidence_id, link)
        self.facts.read = "\n".join(self._lines)

    def _glance(self, item: Evidence) -> Glance:
        if item.evidence_id not in self._glances:
            self._glances[item.evidence_id] = Glance("\n".join(item.parts().values()))
        return self._glances[item.evidence_id]

    def _passage(self, item: Evidence) -> Passage:
        if item.evidence_id not in self._passages:
            spend_on_text(*item.parts().values())
            self._passages[item.evidence_id] = self._reader.survey(item.parts())
        return self._passages[item.evidence_id]

    def _quoted(self, span: Span, content: str = "") -> str:
        spend(FACTS)
        node = f"a{len(self.facts.spans)}"
        self.facts.spans[node] = span
        self._lines.append(f":{node} gg:source :{self._nodes[span.evidence_id]}{content} .")
        return node

    def _lift_statement(self, node: str, field: Field, sources: list[Evidence]) -> None:
        checkpoint()
        for observation in compare_statement(field.claimed, sources, self._sentences):
            quote = observation.quote
            quoted = self._quoted(Span(quote.evidence_id, quote.part or "text", quote.start, quote.end))
            self._lines.append(f":{node}i0 gg:{observation.relation} :{quoted} .")

    def _lift_link(
        self, activity: Activity, fields: list[tuple[str, Field]], source: str, link: Link
    ) -> None:
        about = self._activities[activity]
        if not any(field.name == "action" for _, field in fields) and not link.names_it:
            return
        items = sum(len(field.items) for _, field in fields)
        for mention, relation in link.mentions.items():
            quoted = self._quoted(_span_of(mention, source), _mention_content(mention))
            self._lines.append(f":{about} gg:{_NAME_RELATIONS[relation]} :{quoted} .")
        asked = {item.assertion.field for _, field in fields for item in field.items if item.assertion}
        repeats: Counter[str] = Counter()
        for assertion in [one for sentence in link.passage.nodes for one in sentence.assertions]:
            if _bears_on(assertion, asked) and link.covers(assertion):
                content = f"; gg:about :{about}{self._content(assertion)}{_setting(assertion)}"
                repeats[content] += 1
                if repeats[content] <= _MOST_REPEATS:
                    spend(PAIRS, items)
                    self._quoted(Span(source, assertion.node.part, assertion.start, assertion.end), content)
        for node, field in fields:
            for place, item in enumerate(field.items):
                checkpoint()
                if observed := observe(self._reader, item, activity, link):
                    bearing, sentence = observed
                    quoted = self._quoted(Span(source, sentence.part, *sentence.span))
                    self._lines.append(f":{node}i{place} gg:{bearing} :{quoted} .")


def _indexed(text: str) -> SentenceIndex:
    spend_on_text(text)
    return SentenceIndex(text)


def _bears_on(assertion: Assertion, asked: set[str]) -> bool:
    """An outright warning bears on every claim, if only by being left out of it."""
    if assertion.trigger and not assertion.trigger.implied:
        return True
    return assertion.field in asked and assertion.role not in ("by", "when")


def _setting(assertion: Assertion) -> str:
    if assertion.trigger:
        return "; gg:implied true" * assertion.trigger.implied
    return (
        f"; gg:stage {text(assertion.stage.zfill(8))}" if assertion.stage else ""
    ) + "; gg:later true" * assertion.later


def _span_of(mention: Mention, source: str) -> Span:
    """Advice against an exercise is quoted with its sentence, which shows why."""
    start, end = mention.node.span if mention.stance == "advised_against" else (mention.start, mention.end)
    return Span(source, mention.node.part, start, end)


def _mention_content(mention: Mention) -> str:
    node = mention.node
    for_some = "contraindication" in node.roles or any(one.trigger for one in node.assertions)
    return (
        f'; gg:stance "{mention.stance}"'
        + (f"; gg:action {term(mention.name.action)}" if mention.name.action else "")
        + "; gg:conditional true" * (mention.stance == "advised_against" and for_some)
        + "; gg:later true" * node.later
    )
