"""Reads a passage once, whatever is claimed of it."""

from collections.abc import Iterable, Iterator, Mapping
from functools import cache, cached_property, lru_cache
from itertools import pairwise

from groundgraph.loaders.frames.accounting import is_disowned, is_opaque, takes_back
from groundgraph.loaders.frames.changes import Change, read_changes
from groundgraph.loaders.frames.doses import Dose, may_hold_a_dose, read_doses
from groundgraph.loaders.frames.exercises import Mention, mentions_in
from groundgraph.loaders.frames.goals import Goal, read_goals
from groundgraph.loaders.frames.instructions import wording_of
from groundgraph.loaders.frames.kinds import Kinds
from groundgraph.loaders.frames.levels import read_levels
from groundgraph.loaders.frames.meanings import Meanings
from groundgraph.loaders.frames.names import Names
from groundgraph.loaders.frames.owners import Owners
from groundgraph.loaders.frames.remarks import loose_triggers, read_remark
from groundgraph.loaders.frames.shares import shares_of
from groundgraph.loaders.frames.teaching import Teaching
from groundgraph.loaders.frames.warnings import Warning, read_warnings
from groundgraph.loaders.outline.labels import CHANGING, DOUBTING, WARNING, roles_of
from groundgraph.loaders.outline.node import Node
from groundgraph.loaders.outline.tree import Outliner
from groundgraph.loaders.text.cleaning import clean
from groundgraph.loaders.text.offsets import Rewritten
from groundgraph.loaders.text.tokens import Scanner, Token, Words
from groundgraph.loaders.text.wrapping import wrap_edits
from groundgraph.models.budget import checkpoint
from groundgraph.ontology.lexicon import Ontology
from groundgraph.ontology.tables import phrases

_PASSAGES_KEPT = 512
_LONGEST_SECTION_TITLE = 5
_LONGEST_KEPT = 5_000
_PHRASES_KEPT = 4_096
_LONGEST_PHRASE_KEPT = 400
_NOT_TEACHING = CHANGING | DOUBTING | WARNING
_NOT_DESCRIBING = ("not", "avoid", "progress", "regress", "if", "instead")


class Passage:
    """Its frames depend on its text and the ontology alone. The rarely needed ones are read on demand."""

    def __init__(self, reader: "PassageReader", parts: Mapping[str, str], nodes: Iterable[Node] = ()) -> None:
        """`nodes` stand in for its outline, where only some of it is to be read."""
        self.reader = reader
        self.texts = {part: reader.clean(text) for part, text in parts.items()}
        self.nodes = list(nodes) or reader.outline(self.texts)
        self.doses: dict[Node, list[Dose]] = {}
        self.mentions: dict[Node, list[Mention]] = {}
        for node in self.nodes:
            checkpoint()
            if may_hold_a_dose(node) and (doses := read_doses(node, dose_label(node)).doses):
                self.doses[node] = doses
            if mentions := mentions_in(node, reader.names):
                self.mentions[node] = mentions
        self.owners = Owners(self.nodes, self.mentions, self.doses, reader.names)
        self.teaching = Teaching(self.nodes, self.mentions, self.doses, self.owners)
        for node, doses in self.doses.items():
            near = self.owners.owned(self.owners.of[node])
            doses += [share for dose in doses if dose.basis for share in shares_of(dose, near)]
        self.settings = [node for node in self.nodes if "setting" in node.own_roles]
        self._warnings: list[Warning] | None = None
        self._goals: list[Goal] | None = None
        self._changes: list[Change] | None = None
        self._terms: frozenset[str] | None = None
        self._described: dict[Node, frozenset[str]] = {}

    @cached_property
    def kinds(self) -> Kinds:
        return Kinds(self.nodes, self.mentions, self.owners, self.reader.names)

    @property
    def warnings(self) -> list[Warning]:
        if self._warnings is None:
            loose = set(loose_triggers(self.nodes))
            found = (
                read_warnings(node) or filter(None, [read_remark(node, is_loose=node in loose)])
                for node in self.nodes
            )
            self._warnings = [warning for warnings in found for warning in warnings]
        return self._warnings

    @property
    def goals(self) -> list[Goal]:
        if self._goals is None:
            self._goals = [goal for node in self.nodes for goal in read_goals(node)]
        return self._goals

    @property
    def changes(self) -> list[Change]:
        if self._changes is None:
            self._changes = [change for node in self.nodes for change in read_changes(node)]
        return self._changes

    @property
    def levels(self) -> list[Dose]:
        rows = self.reader.ontology.rows
        nodes = (node for node in self.nodes if node.words.has("LEVEL", "DEGREE"))
        return [level for node in nodes for level in read_levels(node, rows, dose_label(node))]

    @property
    def terms(self) -> frozenset[str]:
        """Everything that any of its words can mean."""
        if self._terms is None:
            self._terms = self.reader.meanings.of(token for node in self.nodes for token in node.words.tokens)
        return self._terms

    def read_the_rest(self) -> None:
        """All that would otherwise be read on demand."""
        self._warnings, self._goals, self._changes, self._terms = (
            self.warnings,
            self.goals,
            self.changes,
            self.terms,
        )
        for mentions in self.mentions.values():
            for mention in mentions:
                self.reader.names.anchors(mention.name)

    def described(self, node: Node) -> frozenset[str]:
        """What it says in teaching the exercise named here, in the headings over it and the text under it."""
        if node not in self._described:
            owner = self.owners.of
            over = owner[node.parent] if node.parent else None
            near = [
                one
                for one in self.nodes
                if one is node
                or owner[one] is node
                or (owner[one] is over and one.is_label)
                or (node in one.ancestors() and not self.owners.is_firm(owner[one]))
            ]
            teaching = [one for one in near if one.roles.isdisjoint(_NOT_TEACHING)]
            self._described[node] = self.reader.meanings.of(
                token for one in (*teaching, *node.ancestors()) for token in _describing(one)
            )
        return self._described[node]

    def place(self, node: Node, span: tuple[int, int] | None = None) -> tuple[str, int, int]:
        """The key and the offsets, in the text as given, of a node or of a span of it."""
        return node.part, *self.texts[node.part].original(*(span or node.span))


def _is_set_apart(node: Node, before: Node) -> bool:
    return node.parent is not before.parent and bool(node.roles - before.roles - {"topic", "steps", "notes"})


def _describing(node: Node) -> Iterator[Token]:
    words = node.words
    is_plain = not words.has(*_NOT_DESCRIBING)
    for start, end in node.clauses:
        if is_plain or not (words.slice(start, end).has(*_NOT_DESCRIBING) or is_disowned(node, end)):
            yield from words.tokens[start:end]


def dose_label(node: Node) -> Words | None:
    return node.parent.words if node.parent and "dose" in node.parent.own_roles else None


class PassageReader:
    def __init__(self, ontology: Ontology) -> None:
        self.ontology = ontology
        self.scanner, self.names, self.meanings = Scanner(ontology), Names(ontology), Meanings(ontology)
        self._kept = lru_cache(maxsize=_PASSAGES_KEPT)(lambda parts: Passage(self, dict(parts)))
        self._preloaded: dict[tuple[tuple[str, str], ...], Passage] = {}
        self.compile = cache(self._compile_all)
        self._phrases = lru_cache(maxsize=_PHRASES_KEPT)(self._phrase)
        cues = (phrase for row in ontology.tables.get("harmless", {}).values() for phrase in phrases(row))
        self.harmless = frozenset(wording_of(self._phrase(cue).words.tokens) for cue in cues) - {""}
        """The wordings of the cues that need no source."""

    def phrase(self, text: str) -> Node:
        """A claim's value or sentence, as one node."""
        return self._phrases(text) if len(text) <= _LONGEST_PHRASE_KEPT else self._phrase(text)

    def _phrase(self, text: str) -> Node:
        return Node(self.scanner.words(clean(text).text))

    def read(self, parts: Mapping[str, str]) -> Passage:
        """`parts` are its texts by key. The one under `title` heads the others."""
        self.compile()
        key = tuple(parts.items())
        if known := self._preloaded.get(key):
            return known
        is_short = sum(map(len, parts.values())) <= _LONGEST_KEPT
        return self._kept(key) if is_short else Passage(self, parts)

    def _compile_all(self) -> None:
        """With the first passage, since in one go it costs half of what it would here and there in checks."""
        self.scanner.alphabet.compile_all()
        self.names.compile_all()

    def preload(self, parts: Mapping[str, str]) -> None:
        """Reads all of a passage now, and keeps it for as long as this reader lives."""
        passage = self.read(parts)
        passage.read_the_rest()
        self._preloaded[tuple(parts.items())] = passage

    def clean(self, text: str) -> Rewritten:
        cleaned = clean(text)
        if "\n" in cleaned.text:
            cleaned.edit(wrap_edits(cleaned.text, self.scanner.straddles))
        return cleaned

    def outline(self, texts: Mapping[str, Rewritten]) -> list[Node]:
        """In reading order, the title first."""
        root = Node(self.scanner.words(texts["title"].text if "title" in texts else ""), "title")
        root.is_label = True
        if root.words.tokens:
            root.own_roles = roles_of(root.words) - {"dose", "steps", "purpose"}
            if len(root.words.tokens) > _LONGEST_SECTION_TITLE:
                # A long title sums up a document, and does not say what each sentence is for.
                root.own_roles = root.own_roles - CHANGING - {"warning"} | {"topic"}
        nodes = [root]
        for part, text in texts.items():
            if part != "title":
                nodes += Outliner(self.scanner, text.text, part, root).nodes
        for node, following in pairwise(node for node in nodes if not node.is_label):
            node.is_taken_back = takes_back(following) and not _is_set_apart(following, node)
        for question, answer in pairwise(nodes):
            # "Already fit? 30 minutes." is for some readers only.
            is_short = len(answer.words.tokens) <= _LONGEST_SECTION_TITLE and answer.parent is question.parent
            answer.is_taken_back |= is_short and not question.is_label and question.words.has("question")
        for label, value in pairwise(nodes):
            label.is_taken_back |= label.is_inline and value.parent is label and is_opaque(value)
        return nodes
