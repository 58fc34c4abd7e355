"""Cuts folded text into the ontology's phrases, amounts, and words that no table knows."""

import re
from itertools import product
from typing import Any

from msgspec import Struct

from groundgraph.loaders.text.amounts import Amount, AmountFinder
from groundgraph.loaders.text.patterns import Alphabet
from groundgraph.loaders.text.senses import MEASURE_TAGS, amount_term, tags_of, term_of
from groundgraph.ontology.lexicon import Entry, Ontology
from groundgraph.ontology.spelling import TOKEN, fold, stem, words

# A dash, and the space in a Chinese transcript, stand for a comma.
_GAP = r"(?<= )-+(?= )|--+|(?<=[\u3400-\u9fff]{2}) +(?=[\u3400-\u9fff]{2})"
_TOKEN = re.compile(rf"{TOKEN.pattern}|#|{_GAP}")
_NO_ENTRY = Entry()
_UNKNOWN, _SIGN = frozenset({"UNKNOWN"}), frozenset({"SIGN"})
_GAP_TAGS = frozenset({"pause", "GAP"})
_SIZES: dict[tuple[float, float], str] = {(1, 1): "ONE", (7, 7): "SEVEN"}
_FINAL_MARKS = frozenset(".。!…")
# Decoration. The pictures that allow, forbid or warn are cues, or else stay signs.
_PICTURE = re.compile(r"(?![⚠⛔❌❎❓❔❗🚫🛑🚨👎🙅💀☠✋✖])[\u2600-\u26ff\U0001f300-\U0001faff]")
_END = ""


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


class Words:
    """A stretch of tokens, ready for patterns."""

    __slots__ = ("alphabet", "code", "tags", "tokens")

    def __init__(self, tokens: list[Token], alphabet: Alphabet) -> None:
        self.tokens, self.alphabet = tokens, alphabet
        self.code = "".join([token.symbol for token in tokens])
        self.tags: frozenset[str] = _NO_ENTRY.cues.union(*map(alphabet.tags.__getitem__, set(self.code)))

    def has(self, *tags: str) -> bool:
        return not self.tags.isdisjoint(tags)

    def slice(self, start: int, end: int | None = None) -> "Words":
        return Words(self.tokens[start:end], self.alphabet)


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
        for kind, flag in product({*MEASURE_TAGS.values(), "VAGUE"}, ("AMOUNT", "ONE", "ORDINAL", "SEVEN")):
            tags = frozenset({"AMOUNT", kind, flag})
            self._amount_tags[kind, flag] = (tags, alphabet.symbol(tags))

    def words(self, text: str) -> Words:
        return Words(self.scan(fold(text)), self.alphabet)

    def scan(self, folded: str, offset: int = 0) -> list[Token]:
        """The longest phrase first, from left to right. No phrase ends inside an amount."""
        found = list(_TOKEN.finditer(folded))
        stems = [word if len(word) < 3 else stem(word) for word in [match[0] for match in found]]
        amounts = self._amounts.find(folded)[::-1]
        tokens: list[Token] = []
        index, count, phrases = 0, len(found), self._phrases
        while index < count:
            start = found[index].start()
            while amounts and amounts[-1].end <= start:
                amounts.pop()
            amount = amounts[-1] if amounts else None
            sense, after, reach, branch = None, index + 1, index, phrases.get(stems[index])
            while branch is not None:
                reach += 1
                if _END in branch and not (amount and amount.start < found[reach - 1].end() < amount.end):
                    sense, after = branch[_END], reach
                branch = branch.get(stems[reach]) if reach < count else None
            end = found[after - 1].end()
            if amount and amount.start <= start and not (sense and _outweighs(end, amount)):
                tokens.append(self._amount_token(amount, offset))
                while after < count and found[after].start() < amount.end:
                    after += 1
            elif sense:
                tokens.append(Token(start + offset, end + offset, *sense))
            elif (word := stems[index]) not in _FINAL_MARKS and not _PICTURE.match(word):
                tags = _UNKNOWN if word.isalnum() else _GAP_TAGS if word[0] in " -|" else _SIGN
                term = "" if tags is _GAP_TAGS else f"word:{word}"
                tokens.append(Token(start + offset, end + offset, tags, self._symbols[tags], term, _NO_ENTRY))
            index = after
        return tokens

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
