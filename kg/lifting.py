"""Lifts a run's claims, and what the evidence says about them, into Turtle statements."""

from collections.abc import Collection, Iterator, Mapping
from functools import cache, partial

from groundgraph.kg.claim_facts import dose_facts, family, flag, item_facts
from groundgraph.kg.evidence import LinkFacts, lift_link
from groundgraph.kg.facts import Facts, FieldFact, Span
from groundgraph.kg.provenance import evidence_nodes, lift_provenance, skipped_checks
from groundgraph.kg.vocabulary import term
from groundgraph.loaders.frames.claims import ClaimReader
from groundgraph.loaders.frames.doses import Dose
from groundgraph.loaders.frames.items import Activity, Amount, Field, Statement
from groundgraph.loaders.frames.passages import Passage, PassageReader
from groundgraph.loaders.frames.settings import stages_in
from groundgraph.loaders.linking.linking import Linker, is_taught
from groundgraph.loaders.linking.rivals import rivals_of
from groundgraph.loaders.linking.scope import OTHER, OWN, UNDER, Link
from groundgraph.loaders.linking.skimming import Glance
from groundgraph.loaders.statements.compare import SentenceIndex, compare_statement
from groundgraph.loaders.text.cleaning import clean
from groundgraph.loaders.text.tokens import Words
from groundgraph.models.budget import FACTS, ITEMS, checkpoint, spend, spend_on_text
from groundgraph.models.evidence import USER_SOURCES, Evidence
from groundgraph.models.judging import Answer
from groundgraph.models.policy import Policy
from groundgraph.models.report import Quote
from groundgraph.models.run import Run

_SETS_A_SCENE = (
    "stage",
    "DAYS",
    "ORDINAL",
    "early_stage",
    "later_stage",
    "group",
    "if",
    "readiness",
    "thereafter",
    "only",
    "later",
    "time_point_before",
)
_MOST_AMOUNTS = 12


class Lifter:
    """Lifts one run in steps: only evidence that passes layer 1 is read, and a judge's answers come last."""

    def __init__(self, reader: PassageReader, linker: Linker, run: Run, policy: Policy) -> None:
        self._reader, self._linker, self._run = reader, linker, run
        self._sentences = cache(self._indexed)
        self._nodes = evidence_nodes(run)
        self._passages: dict[str, Passage] = {}
        self._glances: dict[str, Glance] = {}
        self._activities: dict[Activity, str] = {}
        self._links: dict[Activity, dict[str, Link]] = {}
        self._fields: dict[str, Field] = {}
        self.facts = Facts(run.name(), {node: name for name, node in self._nodes.items()})
        self.facts.skipped_checks = skipped_checks(run, policy)
        self._lines = list(lift_provenance(run, self.facts.name, policy, self._nodes))
        claims = ClaimReader(reader)
        for claim in run.claims:
            spend_on_text(*claim.texts())
        self._claims = [self._lift_claim(index, claims.read(claim)) for index, claim in enumerate(run.claims)]
        self.facts.given = "\n".join(self._lines)

    def _lift_claim(self, index: int, fields: list[Field]) -> dict[str, Field]:
        claim, lines = f"c{index}", self._lines
        numbered = {f"{claim}f{order}": field for order, field in enumerate(fields)}
        self._fields |= numbered
        for node, field in numbered.items():
            spend(ITEMS, len(field.items))
            self.facts.fields.append(FieldFact(node, index, field.name, field.claimed))
            activity = self._activity(field.activity, index) if field.activity else ""
            about = f"; gg:activity :{activity}" * bool(activity) + flag("optional", field.optional)
            lines.append(f':{node} gg:fieldOf :{claim}; gg:fieldName "{field.name}"{about} .')
            for place, item in enumerate(field.items):
                if field.activity:
                    asks = item_facts(item, field.activity, activity, self._reader.meanings)
                else:
                    asks = flag("states", isinstance(item, Statement))
                lines.append(f":{node}i{place} gg:itemOf :{node}{asks} .")
        return numbered

    def _activity(self, activity: Activity, index: int) -> str:
        if activity not in self._activities:
            node = self._activities[activity] = f"c{index}x{len(self._activities)}"
            action = activity.name.action
            if action:
                self.facts.actions.setdefault(index, action.removeprefix("action:"))
            words = Words.of(activity.tokens, self._reader.scanner.alphabet)
            names_stage = (
                words.has(
                    "stage", "time_point_before", "thereafter", "readiness", "group", "only", "criteria"
                )
                or (words.has("start") and words.has("if"))
                or stages_in(words)[0]
            )
            known = f"; gg:action {term(action)}" if action else ""
            self._lines.append(f":{node} gg:activityOf :c{index}{known}{flag('namesStage', names_stage)} .")
        return self._activities[activity]

    def read_evidence(self, claims: Collection[int], admissible: Collection[str]) -> None:
        """Add what the admissible evidence says about the claims that passed layer 1."""
        self._lines = []
        usable = [item for item in self._run.evidence if item.evidence_id in admissible]
        from_user = [item for item in usable if item.source_type in USER_SOURCES]
        from_others = [item for item in usable if item.source_type not in USER_SOURCES]
        for index in sorted(claims):
            claim, fields = self._run.claims[index], self._claims[index]
            # Uncited evidence is read too, for the notes; the rules count only what is cited.
            sources = from_user if claim.kind == "user_fact" else from_others
            for node, field in fields.items():
                if isinstance(statement := field.items[0], Statement):
                    self._lift_statement(node, statement, sources)
            for activity in dict.fromkeys(field.activity for field in fields.values() if field.activity):
                own = {node: field for node, field in fields.items() if field.activity is activity}
                self._lift_activity(activity, own, sources, set(claim.evidence_ids))
        self.facts.read = "\n".join(self._lines)

    def _lift_activity(
        self, activity: Activity, fields: dict[str, Field], sources: list[Evidence], cited: set[str]
    ) -> None:
        items = {
            f"{node}i{at}": item for node, field in fields.items() for at, item in enumerate(field.items)
        }
        is_prescribed = any(field.name == "action" for field in fields.values())
        found = {}
        for source in sources:
            checkpoint()
            is_cited = source.evidence_id in cited
            if not is_cited and not self._may_name(activity, source):
                continue
            link = self._linker.link(activity, self._passage(source), cited=is_cited)
            if link and (is_prescribed or is_cited or link.names_it):
                found[source.evidence_id] = link
        if any(is_taught(link.relations) for name, link in found.items() if name in cited):
            found = {name: link.without_guess() for name, link in found.items()}
        for name, link in found.items():
            emit = partial(self._quoted, name)
            facts = LinkFacts(link, activity, self._activities[activity], items, emit, self._lines)
            lift_link(facts, cited=name in cited)
        self._links[activity] = {name: link for name, link in found.items() if name in cited}

    def _may_name(self, activity: Activity, source: Evidence) -> bool:
        if source.evidence_id not in self._glances:
            text = clean("\n".join(source.parts().values())).text
            self._glances[source.evidence_id] = self._linker.skimmer.glance(text)
        glanced = self._glances[source.evidence_id]
        return self._linker.skimmer.may_name(activity.name, glanced)

    def _passage(self, item: Evidence) -> Passage:
        if item.evidence_id not in self._passages:
            spend_on_text(*item.parts().values())
            self._passages[item.evidence_id] = self._read(item)
        return self._passages[item.evidence_id]

    def _read(self, item: Evidence) -> Passage:
        return self._reader.read(item.parts())

    def _quoted(self, source: str, place: tuple[str, int, int], content: str = "") -> str:
        spend(FACTS)
        node = f"a{len(self.facts.spans)}"
        self.facts.spans[node] = Span(source, *place)
        self._lines.append(f":{node} gg:source :{self._nodes[source]}{content} .")
        return node

    def _indexed(self, text: str) -> SentenceIndex:
        spend_on_text(text)
        return SentenceIndex(text, self._reader.clean(text))

    def _lift_statement(self, node: str, statement: Statement, sources: list[Evidence]) -> None:
        checkpoint()
        observations = compare_statement(
            statement.text,
            sources,
            self._sentences,
            heading=statement.heading,
            loosely=statement.is_about_a_plan,
        )
        for observation in observations:
            quote = observation.quote
            quoted = self._quoted(quote.evidence_id, (quote.part or "text", quote.start, quote.end))
            self._lines.append(f":{node}i0 gg:{self._relation(observation.relation, quote)} :{quoted} .")

    def _relation(self, found: str, quote: Quote) -> str:
        """How a statement stands to these words. A knowledge base may know more of them."""
        return found

    def setting_of(self, claim: int) -> list[str]:
        """The claim's sentences that say at which stage, for whom or after what it is meant."""
        sentences = (field.claimed for field in self._claims[claim].values() if field.name == "technique")
        return list(
            dict.fromkeys(text for text in sentences if self._reader.phrase(text).words.has(*_SETS_A_SCENE))
        )

    def words_beside(self, claim: int) -> list[str]:
        """The claim's instructions and its sets, which may tell which of several doses it means."""
        fields = self._claims[claim].values()
        sets = (f"sets: {field.claimed}" for field in fields if field.name == "sets")
        return list(dict.fromkeys([*(one.claimed for one in fields if one.name == "technique"), *sets]))

    def frequency_of(self, claim: int) -> list[str]:
        """Without it, a day's total would pass for the dose of one session."""
        fields = self._claims[claim].values()
        return list(dict.fromkeys(f"frequency: {one.claimed}" for one in fields if one.name == "frequency"))

    def has_rival_doses(self, node: str) -> bool:
        """Whether the evidence gives this exercise several amounts of a field's kind, progressions aside."""
        return any(rivals_of(link, dose) for _, link, dose in self._amounts(node))

    def exercise_of(self, node: str) -> str:
        """The name of a field's exercise, where its claim names several or has no title."""
        activity = self._fields[node].activity
        return activity.written if activity else ""

    def has_only_numbers(self, node: str) -> bool:
        return all(isinstance(item, Amount) and not item.rest for item in self._fields[node].items)

    def amounts_for(self, node: str) -> list[Span]:
        """The cited evidence's amounts of a field's kind, those that may be this exercise's first."""
        found = sorted(self._amounts(node), key=lambda one: one[1].dose_tie(one[2].node, one[2].at) == OTHER)
        spans = (Span(source, *link.passage.place(dose.node, dose.span)) for source, link, dose in found)
        return list(dict.fromkeys(spans))[:_MOST_AMOUNTS]

    def _amounts(self, node: str) -> Iterator[tuple[str, Link, Dose]]:
        field = self._fields[node]
        kinds = {
            family(item.dose) for item in field.items if isinstance(item, Amount) and not item.is_incidental
        }
        kinds |= {"any", "count"} if "frequency" in kinds else {"any"} if kinds else set()
        for source, link in self._links.get(field.activity, {}).items() if field.activity else ():
            for doses in link.passage.doses.values():
                yield from ((source, link, dose) for dose in doses if family(dose) in kinds)

    def read_answers(self, answers: Mapping[str, Answer]) -> None:
        """Add what a judge's quotes hold: for a dose the amounts, for a name the place that teaches it."""
        self._lines = [self.facts.read]
        for node, answer in answers.items():
            if not (field := self._fields.get(node)) or not field.activity or answer.support != "supported":
                continue
            for source, link, dose in self._amounts(node):
                place = link.passage.place(
                    dose.node, dose.node.span_of(dose.at, dose.at + 1) if dose.field else dose.span
                )
                # The "each day" of "two of these each day" is no count of its own.
                is_a_part = dose.pattern == "period_alone" and any(
                    not one.field for one in link.passage.doses[dose.node]
                )
                if not is_a_part and _is_quoted(answer.quotes, source, place):
                    self._quoted(source, place, f"; gg:pickedFor :{node}{dose_facts(dose)}")
            if field.name == "action" and any(
                self._confirms(answer, *one) for one in self._links[field.activity].items()
            ):
                self._lines.append(f":{self._activities[field.activity]} gg:confirmed true .")
        self.facts.read = "\n".join(self._lines)

    def _confirms(self, answer: Answer, source: str, link: Link) -> bool:
        """Whether the quotes lie in the section that the rules took for the exercise's, and in no other."""
        nodes = (node for node in link.passage.nodes if node.words.tokens)
        ties = {
            link.tie(node) for node in nodes if _is_quoted(answer.quotes, source, link.passage.place(node))
        }
        return not ties.isdisjoint((OWN, UNDER)) and OTHER not in ties


def _is_quoted(quotes: list[Quote], source: str, place: tuple[str, int, int]) -> bool:
    part, start, end = place
    return any(
        (one.evidence_id, one.part or "text") == (source, part) and one.start < end and start < one.end
        for one in quotes
    )
