"""Instructions: what a sentence says clause by clause, and what it forbids."""

from collections.abc import Container, Iterable, Iterator
from itertools import combinations_with_replacement, pairwise

from groundgraph.loaders.frames.accounting import doubt_about
from groundgraph.loaders.outline.node import Node
from groundgraph.loaders.text.patterns import Pattern
from groundgraph.loaders.text.senses import terms_of
from groundgraph.loaders.text.tokens import Token

_PIECE = Pattern(
    "piece_of_an_instruction",
    "[^pause semicolon colon open close and sequence]+",
    "Plank: 10 seconds. Keep your back flat, lift one foot.",
)
_LIMITS_THE_REST = frozenset(
    {"if", "if_after", "only", "unless", "readiness", "until", "thereafter", "except"}
)
_BAN = Pattern(
    "ban_on_a_way_of_doing_it",
    "(^ | (?<= [pause semicolon but])) [filler and BLANK recommend throughout]* [avoid bare_no]"
    " {banned: [^pause semicolon but and reason avoid not]+} (?! [^pause semicolon reason])",
    "Plank: 10 seconds. Do not lock the elbows.",
)
STEP = Pattern(
    "step",
    "[MANNER LEVEL filler sequence and with BODY SIDE WAY EQUIPMENT plain start -not -avoid]{0,6}"
    " [MOVEMENT POSITION hold step_verb -is -filler] (?= [^pause semicolon]* [BODY EQUIPMENT POSITION WAY]"
    " | [pause semicolon] | $)"
    " [^pause semicolon is CONDITION harms not avoid excess past]* (?<! UNKNOWN) ([pause semicolon] | $)"
    "| [MANNER LEVEL filler sequence]* [BODY SIDE]+"
    " [MOVEMENT POSITION step_verb plain WAY LEVEL MANNER filler]+ ([pause semicolon] | $)",
    "Zorb lift\nLie on your back.",
)
_MOST_PIECES = 12


def wording_of(tokens: Iterable[Token]) -> str:
    """What the words say, in order, whatever their spelling and whichever synonyms they use."""
    kept = [token for token in tokens if "sequence" not in token.tags and "throughout" not in token.tags]
    # "Pain and dizziness" is not "pain or dizziness".
    is_joint = any("SYMPTOM" in one.tags for one, other in pairwise(kept) if "both" in other.tags)
    return " ".join(terms_of(kept)) + " cue:both" * is_joint


def says(node: Node, wordings: Iterable[str]) -> Iterator[tuple[str, tuple[int, int]]]:
    """Each wording that is a run of the node's whole clauses, with its tokens, unless the rest limits it."""
    words = node.words
    whole = wording_of(words.tokens)
    for wording in sorted(one for one in wordings if one in whole):
        if wording == whole:
            yield wording, (0, len(words.tokens))
        elif words.tags.isdisjoint(_LIMITS_THE_REST):
            pieces = [found.span() for found in _PIECE.finditer(words)][:_MOST_PIECES]
            for (start, _), (_, end) in combinations_with_replacement(pieces, 2):
                if wording_of(words.tokens[start:end]) == wording and _stands_alone(node, start, end):
                    yield wording, (start, end)
                    break


def _stands_alone(node: Node, start: int, end: int) -> bool:
    """No negation before it reaches it, and no unknown word in its clause speaks of it."""
    first, last = node.clause_at(start)[0], node.clause_at(end - 1)[1]
    is_whole = (first, last) == (start, end) or not node.words.slice(first, last).has("is", "UNKNOWN")
    return is_whole and not doubt_about(node, first, last, range(start, end), strict=False)


def bans(node: Node) -> Iterator[tuple[str, tuple[int, int]]]:
    """The wording of each thing forbidden outright, with the tokens that forbid it."""
    words = node.words
    if (
        words.has("avoid")
        and words.tags.isdisjoint(_LIMITS_THE_REST)
        and not (node.roles | node.own_roles) & {"setting", "mistake"}
    ):
        for found in _BAN.finditer(words):
            banned = words.tokens[found.start("banned") : found.end("banned")]
            content = [token for token in banned if token.term]
            is_whole = len(content) > 1 or any(
                token.entry.finding or token.entry.key[1:] for token in content
            )
            if is_whole and not doubt_about(node, *found.span(), range(*found.span()), strict=False):
                yield wording_of(banned), found.span()


def is_harmless(node: Node, harmless: Container[str]) -> bool:
    """Whether every clause is in the table of cues that need no source."""
    words = node.words
    if wording_of(words.tokens) in harmless:
        return True
    pieces = [wording_of(words.tokens[slice(*found.span())]) for found in _PIECE.finditer(words)]
    return any(pieces) and all(piece in harmless for piece in pieces if piece)
