"""Reads a claim into its fields, with the same patterns that read the evidence."""

from collections.abc import Iterator

from msgspec.structs import replace

from groundgraph.loaders.frames.changes import EASIER, HARDER, read_change, read_changes
from groundgraph.loaders.frames.claimed_doses import dose_items, incidental_amounts, prescribed
from groundgraph.loaders.frames.exercises import RECOMMENDED, mentions_in
from groundgraph.loaders.frames.goals import read_goals
from groundgraph.loaders.frames.instructions import is_harmless, wording_of
from groundgraph.loaders.frames.items import (
    Action,
    Activity,
    Aim,
    Amount,
    Caution,
    Field,
    Item,
    Statement,
    Step,
    Unread,
    Wording,
)
from groundgraph.loaders.frames.passages import PassageReader
from groundgraph.loaders.frames.responses import CARRY_ON
from groundgraph.loaders.frames.titles import activities_in, settings_in
from groundgraph.loaders.frames.warnings import CONTRAINDICATION, STOP, read_warnings
from groundgraph.loaders.outline.node import Node
from groundgraph.loaders.text.cleaning import clean
from groundgraph.loaders.text.sentences import split_sentences
from groundgraph.models.claim import DOSAGE_KEYS, Claim

STATEMENT_KINDS = frozenset({"education", "user_fact", "statement"})


class ClaimReader:
    def __init__(self, reader: PassageReader) -> None:
        self._reader = reader

    def read(self, claim: Claim) -> list[Field]:
        if claim.kind in STATEMENT_KINDS:
            return self._statements(claim)
        title = self._node(claim.title or "")
        activities, doses = activities_in(title, self._reader.names)
        own = [*self._doses_in(claim.title or "", doses), *self._given(claim)]
        for span in settings_in(title):
            aside = (claim.title or "")[slice(*clean(claim.title or "").original(*span))]
            own += self._in_text(aside, self._node(aside))
        sentences = self._sentences(claim.text) if claim.text and claim.text != claim.title else []
        own += [field for text, node in sentences for field in self._in_text(text, node)]
        _note_repeats(own)
        worded = (
            claim.title,
            claim.text,
            *claim.dosage.values(),
            *claim.contraindications,
            *claim.stop_conditions,
        )
        tokens = [
            token
            for text in (*worded, *claim.plan_warnings)
            if text
            for token in self._node(text).words.tokens
        ]
        action = Action(wording_of(title.words.tokens) if claim.kind == "habit" or doses else "")
        for activity in activities:
            activity.title, activity.tokens = claim.title or "", tokens
            activity.clauses = [
                node.words.tokens[start:end]
                for node in (title, *(node for _, node in sentences))
                for start, end in node.clauses
            ]
            activity.purpose = title.words.tokens + self._node(claim.goal or "").words.tokens
        fields = [Field("action", claim.title or "", [action], activity) for activity in activities]
        return fields + [replace(field, activity=activity) for activity in activities for field in own]

    def _node(self, text: str) -> Node:
        return self._reader.phrase(text)

    def _sentences(self, text: str) -> list[tuple[str, Node]]:
        """Each as it was written, with its tokens."""
        cleaned = self._reader.clean(text)
        written = (text[slice(*cleaned.original(*span))] for span in split_sentences(cleaned.text))
        return [(sentence, self._node(sentence)) for sentence in written]

    def _given(self, claim: Claim) -> Iterator[Field]:
        if claim.goal:
            goals = read_goals(self._node(claim.goal), claimed=True)
            wording = wording_of(self._node(claim.goal).words.tokens)
            yield Field("goal", claim.goal, [Aim(goal, wording) for goal in goals] or [Unread()])
        for key, value in claim.dosage.items():
            if key in DOSAGE_KEYS:
                yield Field(key, value, dose_items(key, self._node(value), self._reader) or [Unread()])
            else:
                yield Field("other", f"{key}: {value}", [Unread()])
        for name, text in ((HARDER, claim.progression), (EASIER, claim.regression)):
            if text:
                items = [item for _, node in self._sentences(text) for item in _steps(node, name)]
                yield Field(name, text, items or [Unread()])
        yield from (self._warning(CONTRAINDICATION, text) for text in claim.contraindications)
        yield from (self._warning(STOP, text) for text in claim.stop_conditions)
        for text in claim.plan_warnings:
            field = self._warning(STOP, text)
            field.optional = all(map(_only_adds_caution, field.items)) or self._is_harmless(self._node(text))
            yield field

    def _warning(self, name: str, text: str) -> Field:
        items: list[Item] = []
        for _, node in self._sentences(text):
            items += _cautions(node, name) or [
                Wording(node.words.tokens, wording_of(node.words.tokens), True)
            ]
        return Field(name, text, items or [Unread()])

    def _is_harmless(self, node: Node) -> bool:
        return is_harmless(node, self._reader.harmless)

    def _doses_in(self, text: str, amounts: list[Amount]) -> list[Field]:
        cleaned = clean(text) if amounts else None
        return [
            Field(one.dose.field, text[slice(*cleaned.original(*one.dose.span))], [one])
            for one in amounts
            if cleaned
        ]

    def _in_text(self, text: str, node: Node) -> list[Field]:
        """A sentence is a warning, a change, nothing but doses, or else an instruction."""
        tokens = node.words.tokens
        if self._is_harmless(node):
            return [Field("technique", text, [Wording(tokens, wording_of(tokens), True)], optional=True)]
        warnings = read_warnings(node)
        if warnings and all(warning.caution is not None for warning in warnings) and _is_all_warning(node):
            return [Field(warnings[0].kind, text, _cautions(node, warnings[0].kind) or [Unread()])]
        if (
            node.words.has("progress", "regress", "gradual")
            and read_changes(node)
            and (change := read_change(node)).direction
        ):
            return [Field(change.direction, text, _steps(node, change.direction))]
        amounts, is_all = prescribed(node)
        fields = self._doses_in(text, [replace(one, wording=wording_of(tokens)) for one in amounts])
        if not is_all:
            others = incidental_amounts(node, {amount.dose.at for amount in amounts})
            cautions = [Caution(one, trigger, "") for one in warnings for trigger in one.triggers]
            items: list[Item] = [Wording(tokens, wording_of(tokens), True), *others]
            fields.append(Field("technique", text, items))
            # Its warnings can be kept or gone against, but do not bear the sentence out.
            items += [replace(one, is_incidental=True) for one in cautions if one.warning.caution is not None]
        return fields

    def _statements(self, claim: Claim) -> list[Field]:
        text = claim.text or claim.title or ""
        fields = []
        for sentence, node in self._sentences(text):
            statement = Statement(sentence, claim.heading or "", bool(claim.plan_part))
            optional = claim.kind != "user_fact" and self._is_harmless(node)
            fields.append(Field("statement", sentence, [statement], optional=optional))
            if claim.kind != "user_fact":
                fields += self._prescription_in(sentence, node)
        # A dose given beside a statement is still claimed, though nothing says of what.
        return fields + [replace(one, items=[Unread()]) for one in self._given(claim) if not one.optional]

    def _prescription_in(self, sentence: str, node: Node) -> list[Field]:
        """A statement that prescribes one known exercise is held to the dose and stop rules too."""
        names = self._reader.names
        mentions = [one for one in mentions_in(node, names) if one.stance == RECOMMENDED]
        named = {one.name for one in mentions if names.is_specific(one.name)}
        if len(named) != 1:
            return []
        written = sentence[slice(*clean(sentence).original(*mentions[0].span))]
        activity = Activity(named.pop(), node.words.tokens, [], written=written)
        fields = self._doses_in(sentence, prescribed(node)[0])
        for warning in read_warnings(node):
            if warning.caution is not None:
                cautions: list[Item] = [Caution(warning, trigger, "") for trigger in warning.triggers]
                fields.append(Field(warning.kind, sentence, cautions, optional=True))
        return [replace(field, activity=activity) for field in fields]


def _cautions(node: Node, kind: str) -> list[Item]:
    """Nothing unless every part of the sentence has a trigger."""
    wording, warnings = wording_of(node.words.tokens), read_warnings(node, kind)
    if not all(warning.triggers for warning in warnings):
        return []
    return [Caution(warning, trigger, wording) for warning in warnings for trigger in warning.triggers]


def _is_all_warning(node: Node) -> bool:
    is_plain = node.words.has(
        "stop", "seek_help", "emergency", "carry_on", "ease_off", "contraindication", "people", "if"
    )
    return (
        is_plain
        and node.words.has("SYMPTOM", "CONDITION")
        and not node.words.has("MOVEMENT", "POSITION", "SETS", "COUNT")
    )


def _only_adds_caution(item: Item) -> bool:
    if not isinstance(item, Caution):
        return False
    return item.trigger.is_known and not item.warning.doubt and item.warning.caution != CARRY_ON


def _steps(node: Node, direction: str) -> list[Item]:
    return [Step(read_change(node, direction), wording_of(node.words.tokens)), *incidental_amounts(node)]


def _note_repeats(fields: list[Field]) -> None:
    """A time or a count that is repeated in the day cannot be the day's total."""
    frequencies = [item for field in fields if field.name == "frequency" for item in field.items]
    if any(
        not isinstance(one, Amount) or one.rest or one.dose.high > 7 or one.dose.measure != "per_week"
        for one in frequencies
    ):
        for field in fields:
            for item in field.items:
                if isinstance(item, Amount) and item.dose.basis.isdisjoint(("day", "total")):
                    item.dose.basis |= {"repeated"}
