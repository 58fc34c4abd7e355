"""A place in a passage's outline."""

from groundgraph.loaders.text.patterns import Pattern
from groundgraph.loaders.text.tokens import Words

_NONE: frozenset[str] = frozenset()
_CLAUSE = Pattern(
    "clause", "[^pause semicolon open close colon but]+", "Do not arch your back; hold for 10 seconds."
)


class Node:
    """A label, which heads the nodes under it, or a sentence."""

    __slots__ = (
        "_clauses",
        "_over",
        "is_inline",
        "is_key",
        "is_label",
        "is_marked",
        "is_placed",
        "is_spoken",
        "is_taken_back",
        "own_roles",
        "parent",
        "part",
        "roles",
        "span",
        "words",
    )

    def __init__(self, words: Words, part: str = "text", parent: "Node | None" = None) -> None:
        self.words, self.part, self.parent = words, part, parent
        self.span = (words.tokens[0].start, words.tokens[-1].end) if words.tokens else (0, 0)
        """In the cleaned text."""
        self.is_label = self.is_inline = self.is_key = self.is_taken_back = False
        self.is_marked = False
        """Markup makes it a heading, so there is no doubt of what stands under it."""
        self.is_placed = False
        """It is a row of a table or a record, which ends where its cells do."""
        self.is_spoken = False
        """It is part of a transcript, where a change of exercise may pass unnoticed."""
        self.own_roles = _NONE
        """What a label says the text under it is for."""
        self.roles: frozenset[str] = parent.roles | parent.own_roles if parent else _NONE
        """What the labels over it say."""
        self._over: tuple[Node, ...] = (parent, *parent._over) if parent else ()
        self._clauses: list[tuple[int, int]] | None = None

    @property
    def clauses(self) -> list[tuple[int, int]]:
        """As places in its tokens."""
        if self._clauses is None:
            self._clauses = [found.span() for found in _CLAUSE.finditer(self.words)]
        return self._clauses

    def clause_at(self, at: int) -> tuple[int, int]:
        for clause in self.clauses:
            if at < clause[1]:
                return clause
        return at, at

    def ancestors(self) -> tuple["Node", ...]:
        """The nearest first."""
        return self._over

    def span_of(self, first: int, end: int) -> tuple[int, int]:
        return self.words.tokens[first].start, self.words.tokens[end - 1].end
