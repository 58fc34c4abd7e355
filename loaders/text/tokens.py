"""Cuts folded text into the ontology's phrases, amounts, and words that no table knows."""

import re
from itertools import accumulate, product
from typing import Any

from msgspec import Struct

from groundgraph.loaders.text.amounts import Amount, AmountFinder
from groundgraph.loaders.text.offsets import Span
from groundgraph.loaders.text.patterns import Alphabet
from groundgraph.loaders.text.senses import MEASURE_TAGS, amount_term, tags_of, term_of
from groundgraph.ontology.lexicon import Entry, Ontology
from groundgraph.ontology.spelling import TOKEN, fold, stem, words

# A dash, and the space in a Chinese transcript, stand for a comma.
_GAP = r"(?<= )-+(?= )|--+|(?<=[\u3400-\u9fff]{2}) +(?=[\u3400-\u9fff]{2})"
_TOKEN = re.compile(rf"({TOKEN.pattern}|#|{_GAP})")
_NO_ENTRY = Entry()
_UNKNOWN, _SIGN = frozenset({"UNKNOWN"}), frozenset({"SIGN"})
_GAP_TAGS = frozenset({"pause", "GAP"})
_SIZES: dict[tuple[float, float], str] = {(1, 1): "ONE", (7, 7): "SEVEN"}
_FINAL_MARKS = frozenset(".。!…")
# Decoration. The pictures that allow, forbid or warn are cues, or else stay signs.
_PICTURE = re.compile(r"(?![⚠⛔❌❎❓❔❗🚫🛑🚨👎🙅💀☠✋✖])[\u2600-\u26ff\U0001f300-\U0001faff]")
_END = ""
_NO_WORD = " "
"""No phrase has it, so it ends the search for one."""


class Token(Struct, gc=False, eq=False):
    start: int
    end: int
    tags: frozenset[str]
    """Its cues, in lower case, and what else it can be, in capitals."""
    symbol: str
    term: str
    """What it means, whatever its wording; empty if it means nothing by itself."""
    entry: Entry
    amount: Amount | None = None


class Words(Struct, gc=False, eq=False):
    """A stretch of tokens, ready for patterns."""

    tokens: list[Token]
    alphabet: Alphabet
    code: str
    """Each token's symbol."""
    tags: frozenset[str]
    """Those of all its tokens."""

    @classmethod
    def of(cls, tokens: list[Token], alphabet: Alphabet) -> "Words":
        return cls(tokens, alphabet, "".join([token.symbol for token in tokens]), _tags_of(tokens))

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    def slice(self, start: int, end: int | None = None) -> "Words":
        tokens = self.tokens[start:end]
        if len(tokens) == len(self.tokens):
            return self
        return Words(tokens, self.alphabet, self.code[start:end], _tags_of(tokens))

    def after(self, label: "Words") -> "Words":
        return Words(
            label.tokens + self.tokens, self.alphabet, label.code + self.code, label.tags | self.tags
        )

    def masked(self, this: Span, others: list[Span]) -> "Words":
        """For patterns, one name's tokens become `THIS`, and those of the others `NAME`."""
        alphabet, code = self.alphabet, list(self.code)
        for start, end in [*others, this]:
            code[start:end] = (alphabet.this if (start, end) == this else alphabet.name) * (end - start)
        return Words(self.tokens, alphabet, "".join(code), self.tags | alphabet.tags[alphabet.this])


def _tags_of(tokens: list[Token]) -> frozenset[str]:
    return _NO_ENTRY.cues.union(*[token.tags for token in tokens])


class Scanner:
    def __init__(self, ontology: Ontology) -> None:
        self.ontology = ontology
        self.alphabet = alphabet = Alphabet()
        self._amounts = AmountFinder(ontology.tables["units"])
        self._phrases: dict[str, Any] = {}
        for key, entry in ontology.entries.items():
            branch = self._phrases
            for word in key:
                branch = branch.setdefault(word, {})
            tags = tags_of(entry, ontology)
            branch[_END] = (tags, alphabet.symbol(tags), term_of(entry, tags, ontology), entry)
        self._symbols = {tags: alphabet.symbol(tags) for tags in (_UNKNOWN, _SIGN, _GAP_TAGS)}
        self._amount_tags = {}
        # In order, so that a stored reading has the same symbols in every process.
        kinds = sorted({*MEASURE_TAGS.values(), "VAGUE"})
        for kind, flag in product(kinds, ("AMOUNT", "ONE", "ORDINAL", "SEVEN")):
            tags = frozenset({"AMOUNT", kind, flag})
            self._amount_tags[kind, flag] = (tags, alphabet.symbol(tags))

    def words(self, text: str) -> Words:
        return self.scan(fold(text))

    def scan(self, folded: str, offset: int = 0) -> Words:
        """The longest phrase first, from left to right. No phrase ends inside an amount."""
        pieces = _TOKEN.split(folded)
        cuts = list(accumulate(map(len, pieces)))
        starts, ends = cuts[::2], cuts[1::2]
        stems = [word if len(word) < 3 else stem(word) for word in pieces[1::2]]
        stems.append(_NO_WORD)
        amounts = self._amounts.find(folded)[::-1]
        amount = amounts.pop() if amounts else None
        tokens: list[Token] = []
        index, count, phrases = 0, len(ends), self._phrases
        while index < count:
            start = starts[index]
            while amount and amount.end <= start:
                amount = amounts.pop() if amounts else None
            sense, after, reach, branch = None, index + 1, index, phrases.get(stems[index])
            while branch is not None:
                if _END in branch and not (amount and amount.start < ends[reach] < amount.end):
                    sense, after = branch[_END], reach + 1
                reach += 1
                branch = branch.get(stems[reach])
            end = ends[after - 1]
            if amount and amount.start <= start and not (sense and _outweighs(end, amount)):
                tokens.append(self._amount_token(amount, offset))
                while after < count and starts[after] < amount.end:
                    after += 1
            elif sense:
                tags, symbol, term, entry = sense
                tokens.append(Token(start + offset, end + offset, tags, symbol, term, entry))
            elif (word := stems[index]) not in _FINAL_MARKS and not _PICTURE.match(word):
                tags = _UNKNOWN if word.isalnum() else _GAP_TAGS if word[0] in " -|" else _SIGN
                term = "" if tags is _GAP_TAGS else f"word:{word}"
                tokens.append(Token(start + offset, end + offset, tags, self._symbols[tags], term, _NO_ENTRY))
            index = after
        return Words.of(tokens, self.alphabet)

    def _amount_token(self, amount: Amount, offset: int) -> Token:
        kind = "VAGUE" if amount.vague else MEASURE_TAGS.get(amount.measure, "OTHER")
        size = _SIZES.get((amount.low, amount.high), "AMOUNT")
        tags, symbol = self._amount_tags[kind, "ORDINAL" if amount.ordinal else size]
        start, end = amount.start + offset, amount.end + offset
        return Token(start, end, tags, symbol, amount_term(amount), _NO_ENTRY, amount)

    def straddles(self, left: str, right: str) -> bool:
        """Whether a known phrase runs from the end of one line into the next."""
        before, after, entries = words(left[-30:])[-3:], words(right[:30])[:3], self.ontology.entries
        cuts = product(range(len(before)), range(1, len(after) + 1))
        found = (entries.get(before[start:] + after[:end]) for start, end in cuts)
        # Two Chinese characters side by side too often happen to be a name.
        return any(entry and (entry.key[0].isascii() or entry.cues - _WEAK_CUES) for entry in found)


_WEAK_CUES = frozenset({"filler", "plain", "section", "name_label"})


def _outweighs(phrase_end: int, amount: Amount) -> bool:
    """两侧 and 1RM are phrases before they are amounts; 一次 is the other way round."""
    return phrase_end > amount.end or (
        phrase_end == amount.end and (amount.vague or amount.measure in ("other", "rm"))
    )
