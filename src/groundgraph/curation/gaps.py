"""The names, symptoms, goals, doses and cues in real runs that the tables could not resolve.

A phrase is listed only where the rules failed to support its field, or could not tell if a warning was kept.
"""

from collections import Counter, defaultdict
from collections.abc import Iterable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, NamedTuple

from groundgraph.curation.browsing import Browser, TermSummary
from groundgraph.curation.findings import unread_spans
from groundgraph.curation.gap_phrases import counterpart, has_unknown, is_a_symptom
from groundgraph.curation.wording import both
from groundgraph.curation.workbook import GapRow
from groundgraph.errors import LimitError
from groundgraph.loaders.frames.claimed_doses import prescribed
from groundgraph.loaders.frames.claims import ClaimReader
from groundgraph.loaders.frames.items import Activity, Aim, Amount, Caution, Field
from groundgraph.loaders.frames.passages import Passage, PassageReader
from groundgraph.loaders.frames.warnings import CONTRAINDICATION, STOP, read_warnings
from groundgraph.loaders.linking.linking import Linker
from groundgraph.loaders.outline.node import Node
from groundgraph.loaders.text.cleaning import clean
from groundgraph.loaders.text.tokens import Token
from groundgraph.models.claim import DOSAGE_KEYS, Claim
from groundgraph.models.evidence import USER_SOURCES
from groundgraph.models.report import ClaimResult, Quote
from groundgraph.models.run import Run
from groundgraph.ontology.spelling import words

if TYPE_CHECKING:
    from groundgraph.grounder import Grounder

_NEAREST_IN = {
    "action": ("actions",),
    "finding": ("findings",),
    "goal": ("goals", "body_parts", "findings"),
    "phrase": ("units", "cues", "intensity"),
    "harmless": ("harmless",),
}
# An instruction with one of these says what to do with the body, and so needs a source.
_PRESCRIBING = ("AMOUNT", "ACTION", "BODY", "MOVEMENT", "POSITION", "EQUIPMENT", "SYMPTOM", "CONDITION")
_EXAMPLES_KEPT = 3
_LONGEST_EXAMPLE = 160
_LONGEST_PHRASE = 60
_MOST_SUGGESTED = 3


class _Found(NamedTuple):
    kind: str
    phrase: str
    around: str
    paired: Mapping[str, str] = {}
    """The terms that the other side of the same claim names, each as it is written there."""


@dataclass(frozen=True, slots=True)
class Gap:
    kind: str
    """action, finding, goal, phrase for a dose, or harmless for an instruction that may need no source."""
    phrase: str
    count: int
    """In how many runs it stands."""
    examples: list[str]
    nearest: list[TermSummary]
    """The `suggested` terms, then those whose names look most like it."""
    suggested: list[str]
    """For a claim's name, the exercise that its own passage names; for a passage's, the claim's."""


def find_gaps(grounder: "Grounder", browser: Browser, runs: Iterable[Run], limit: int) -> list[Gap]:
    """The most frequent first. No judge is asked, and nothing is recorded."""
    counts: Counter[tuple[str, tuple[str, ...]]] = Counter()
    written: dict[tuple[str, tuple[str, ...]], str] = {}
    examples: dict[tuple[str, tuple[str, ...]], list[str]] = defaultdict(list)
    paired: dict[tuple[str, tuple[str, ...]], Counter[tuple[str, str]]] = defaultdict(Counter)
    linker = Linker(grounder.reader)
    for run in runs:
        keys = set()
        for kind, phrase, around, terms in _in_run(grounder, linker, run):
            if len(phrase) <= _LONGEST_PHRASE and len("".join(spelt := words(phrase))) > 1:
                keys.add(key := (kind, spelt))
                paired[key].update(terms.items())
                written.setdefault(key, " ".join(phrase.split()))
                example = " ".join(around.split())[:_LONGEST_EXAMPLE]
                if len(examples[key]) < _EXAMPLES_KEPT and example not in examples[key]:
                    examples[key].append(example)
        counts.update(keys)
    gaps = []
    for key in sorted(counts, key=lambda key: (-counts[key], key))[:limit]:
        commonest = paired[key].most_common(_MOST_SUGGESTED)
        suggested = {term: browser.summary(term, name) for (term, name), _ in commonest}
        alike = [
            one for one in browser.search(written[key], 3, _NEAREST_IN[key[0]]) if one.term not in suggested
        ]
        gaps.append(
            Gap(key[0], written[key], counts[key], examples[key], [*suggested.values(), *alike], [*suggested])
        )
    return gaps


def gap_rows(gaps: Iterable[Gap]) -> Iterator[GapRow]:
    """Rows for the sheet of new aliases. What a phrase means is left for the curator to say."""
    for gap in gaps:
        nearest = "\n".join(f"{near.zh} {near.en} ({near.term})".strip() for near in gap.nearest)
        yield (gap.phrase, "", "", "", both("gap", gap.kind), gap.count, nearest, "\n".join(gap.examples))


def _in_run(grounder: "Grounder", linker: Linker, run: Run) -> Iterator[_Found]:
    try:
        report = grounder.decide(run, None)
    except LimitError:
        return  # A run too large to check has no open questions.
    knowledge = {item.evidence_id: item for item in run.evidence if item.source_type not in USER_SOURCES}
    for claim, result in zip(run.claims, report.claims, strict=True):
        if result.fields and (cited := [name for name in claim.evidence_ids if name in knowledge]):
            passages = {name: grounder.reader.read(knowledge[name].parts()) for name in cited}
            yield from _ClaimGaps(grounder.reader, linker, passages).of(claim, result)


class _ClaimGaps:
    def __init__(self, reader: PassageReader, linker: Linker, passages: dict[str, Passage]) -> None:
        self._reader, self._linker, self._passages = reader, linker, passages

    def of(self, claim: Claim, result: ClaimResult) -> Iterator[_Found]:
        failed = {(str(one.field), one.claimed): one for one in result.fields if one.support != "supported"}
        for field in ClaimReader(self._reader).read(claim):
            if (found := failed.get((field.name, field.claimed))) and found.support != "contradicted":
                yield from self._in_field(field)
                yield from self._beside_doses(found.quotes if field.name in DOSAGE_KEYS else [])
        for note in result.notes:
            if note.note == "warning_uncertain":
                yield from self._in_warnings(note.quotes)
        if missing := failed.get((STOP, "")):
            yield from self._in_warnings(missing.quotes)

    def _in_field(self, field: Field) -> Iterator[_Found]:
        text, items = field.claimed, field.items
        if field.name == "action" and field.activity:
            yield from self._names(text, field.activity)
        elif field.name in (STOP, CONTRAINDICATION) and any(isinstance(item, Caution) for item in items):
            warnings = read_warnings(self._reader.phrase(text), field.name)
            for trigger in (
                one for warning in warnings for one in warning.triggers if is_a_symptom(one, warning.node)
            ):
                yield _Found("finding", _written(text, trigger.tokens), text)
        elif field.name == "goal":
            for goal in (item.goal for item in items if isinstance(item, Aim)):
                if has_unknown(goal.tokens):
                    yield _Found("goal", _written(text, goal.tokens), text)
        elif field.name in DOSAGE_KEYS and not any(isinstance(item, Amount) for item in items):
            yield _Found("phrase", text, f"{field.name}: {text}")
        elif field.name == "technique" and not self._reader.phrase(text).words.has(*_PRESCRIBING):
            yield _Found("harmless", _written(text, self._reader.phrase(text).words.tokens), text)

    def _names(self, title: str, activity: Activity) -> Iterator[_Found]:
        """The claim's name unless it is just a known one, and else the name that its passage may give it."""
        name = activity.name
        named = [
            (passage, one)
            for passage in self._passages.values()
            if (one := counterpart(self._linker, activity, passage))
        ]
        if name.parts or not name.action:
            phrase = activity.written or _before_its_dose(title, self._reader.phrase(title))
            terms = {one.name.action: _text(own, one.node, one.span) for own, one in named if one.name.action}
            yield _Found("action", phrase, title, terms)
            return
        for passage, one in named:
            if one.name.parts or not one.name.action:
                around = _text(passage, one.node, one.node.span)
                yield _Found("action", _text(passage, one.node, one.span), around, {name.action: title})

    def _beside_doses(self, quotes: Sequence[Quote]) -> Iterator[_Found]:
        for passage, node in self._quoted(quotes):
            for dose in passage.doses.get(node, ()):
                spans = unread_spans(node, *node.clause_at(dose.at)) if dose.doubt == "unread words" else ()
                yield from (
                    _Found("phrase", _text(passage, node, one), _text(passage, node, node.span))
                    for one in spans
                )

    def _in_warnings(self, quotes: Sequence[Quote]) -> Iterator[_Found]:
        for passage, node in self._quoted(quotes):
            # Where the response is unread, nothing says that the other words are a symptom.
            for warning in (one for one in read_warnings(node) if not one.doubt):
                for trigger in (one for one in warning.triggers if is_a_symptom(one, node)):
                    span = trigger.tokens[0].start, trigger.tokens[-1].end
                    yield _Found("finding", _text(passage, node, span), _text(passage, node, node.span))

    def _quoted(self, quotes: Sequence[Quote]) -> Iterator[tuple[Passage, Node]]:
        for quote in quotes:
            passage = self._passages[quote.evidence_id]
            for node in passage.nodes:
                if node.words.tokens and node.part == (quote.part or "text"):
                    _, start, end = passage.place(node)
                    if start < quote.end and quote.start < end:
                        yield passage, node


def _text(passage: Passage, node: Node, span: tuple[int, int]) -> str:
    return passage.texts[node.part].text[slice(*span)]


def _written(text: str, tokens: Sequence[Token]) -> str:
    """From the first of these tokens of a claim's text to the last."""
    start, end = min((one.start for one in tokens), default=0), max((one.end for one in tokens), default=0)
    return clean(text).text[start:end]


def _before_its_dose(title: str, node: Node) -> str:
    """A name may hold a number, so only a count, a time or a frequency ends it."""
    amounts, _ = prescribed(node)
    start = min((amount.dose.span[0] for amount in amounts), default=0)
    return clean(title).text[: start or None].rstrip(" ,，:：(（")
