"""Builds a passage's outline: which labels each sentence stands under."""

import re
from collections.abc import Iterator
from dataclasses import dataclass
from itertools import pairwise

from groundgraph.loaders.outline.headings import (
    announced_name,
    answers_a_condition,
    heads_what_follows,
    inline_label,
    names_an_exercise,
)
from groundgraph.loaders.outline.labels import is_dose_key, roles_of
from groundgraph.loaders.outline.lines import Line, text_lines
from groundgraph.loaders.outline.node import Node
from groundgraph.loaders.outline.records import record_lines, record_spans
from groundgraph.loaders.outline.speech import is_speech, spoken_parts
from groundgraph.loaders.outline.tables import table_lines, table_spans
from groundgraph.loaders.text.offsets import Span
from groundgraph.loaders.text.sentences import split_sentences
from groundgraph.loaders.text.tokens import Scanner, Words
from groundgraph.models.budget import checkpoint
from groundgraph.ontology.spelling import fold

_MAY_END_A_SENTENCE = re.compile(r"[.。!！?？;；①]")
_NEXT_ITEM = re.compile(
    r"[:：] ?(?:1[.、)）](?!\d)|①)|[;；] ?[②-⑳]"
    r"|[;；] ?(?:\d{1,2}[.、)）](?!\d)|[(（]\d{1,2}[)）]|[●•]|(?=[^,，;；:：]{1,20}[:：]))"
    # A transcript has no full stops, but counts its exercises.
    r"| (?=第[一二三四五六七八九][个個样樣]|[动動]作[一二三四五六]|接下[来來])"
)
_RUN_IN_LIST = re.compile(r"[^\s:：] ?①")
# 【禁忌】骨折 is read as *禁忌:骨折. The star is no word, and keeps the offsets.
_BRACKETED_LABEL = re.compile(
    r"(?m)^(?:【|\[(?=[\u3400-\u9fff]))([^【】\[\]\n]{1,24})[】\]](?=[ \u3000]*[^\s:：(,])"
)
_KEY = re.compile(r"[a-z][a-z_ ]*")
_ID_KEY = re.compile("id|key|slug|code")
_SECTIONS = frozenset({"dose", "purpose", "notes", "warning"})
_DEEPEST = 32
_MOST_INLINE_LABELS = 3


@dataclass(slots=True)
class _Open:
    node: Node
    line: Line
    child: Line | None = None
    """The last line under it."""
    heads_labels: bool = False


class Outliner:
    """Outlines one text of a passage, under the passage's title."""

    def __init__(self, scanner: Scanner, text: str, part: str, root: Node) -> None:
        self._bracketed = {found.start(1) for found in _BRACKETED_LABEL.finditer(text)}
        text = _BRACKETED_LABEL.sub(r"*\1:", text) if self._bracketed else text
        self._scanner, self._text, self._folded, self._part = scanner, text, fold(text), part
        self._open = [_Open(root, Line(0, 0, level=-1))]
        self._scanned: dict[Span, Words] = {}
        self.nodes: list[Node] = []
        lines = list(self._lines())
        for line, before, after in zip(lines, [None, *lines], [*lines[1:], None], strict=False):
            checkpoint()
            if line.kind == "text":
                self._add_text(line, before, after)
            elif line.kind == "end":
                self._close_before(line, is_label=False)
            else:
                self._add_placed(line)
        self._name_records_by_id()

    def _lines(self) -> Iterator[Line]:
        text, done = self._text, 0
        records = record_spans(text)
        for start, end in records or table_spans(text):
            yield from text_lines(text, done, start)
            yield from (
                record_lines(text, start, end) if records else table_lines(text, start, end, self._words)
            )
            done = end
        yield from text_lines(text, done, len(text))

    def _words(self, start: int, end: int) -> Words:
        """A table's headers, and its shorter cells, are asked for again and again."""
        if (start, end) not in self._scanned:
            self._scanned[start, end] = self._scanner.scan(self._folded[start:end], start)
        return self._scanned[start, end]

    def _sentences(self, line: Line) -> list[Span]:
        text = self._text[line.start : line.end]
        if not _MAY_END_A_SENTENCE.search(text, 0, len(text) - 1):
            return [(line.start, line.end)]
        spans = []
        for start, end in split_sentences(text):
            # With no colon before its first item, a list goes on from words that may forbid it.
            is_run_in = _RUN_IN_LIST.search(text, start, end)
            for item in () if is_run_in else _NEXT_ITEM.finditer(text, start, end):
                spans.append((line.start + start, line.start + item.start() + (item[0][0] in ":：")))
                start = item.end()
            spans.append((line.start + start, line.start + end))
        return self._with_answers(spans) if "?" in self._folded[line.start : line.end - 1] else spans

    def _with_answers(self, spans: list[Span]) -> list[Span]:
        """ "Dizzy? Stop." is one sentence, with a colon for its question mark."""
        joined = spans[:1]
        for start, end in spans[1:]:
            asked, answer = self._words(*joined[-1]), self._words(start, end)
            if answers_a_condition(asked, answer):
                colon = self._scanner.scan(":", asked.tokens[-1].start)
                joined[-1] = joined[-1][0], end
                self._scanned[joined[-1]] = answer.after(colon).after(asked.slice(0, -1))
            else:
                joined.append((start, end))
        return joined

    def _add_placed(self, line: Line) -> None:
        """A line of a record or a table."""
        while (top := self._open[-1]).node.is_inline or (
            top.line.kind != "text" and top.line.indent >= line.indent
        ):
            self._open.pop()
        if line.kind != "value":
            self._label(self._words(line.start, line.end), line)
        elif not self._names_its_record(self._words(line.start, line.end)):
            self._add_sentences(self._sentences(line), line)

    def _names_its_record(self, value: Words) -> bool:
        """The value of `name` heads all of its record, wherever in it that stands."""
        key = self._open[-1].node
        if not (key.parent and names_an_exercise(key.words, value)):
            return False
        record = key.parent
        if record.words.tokens or not record.parent:
            return False
        key.own_roles = frozenset({"steps"})
        _name(record, Node(value, self._part))
        return True

    def _name_records_by_id(self) -> None:
        """Or what several nameless records say would seem to be said of them all."""
        ids = {
            key.parent: value
            for key, value in pairwise(self.nodes)
            if key.is_key
            and value.parent is key
            and key.parent
            and key.parent.parent
            and not key.parent.words.tokens
            if _ID_KEY.fullmatch(self._text, *key.span)
        }
        for record, value in ids.items() if len(ids) > 1 else ():
            _name(record, value)

    def _add_text(self, line: Line, before: Line | None, after: Line | None) -> None:
        spans = self._sentences(line)
        if not spans:
            return
        last = self._words(*spans[-1])
        if len(spans) == 1 and is_speech(self._text[line.start : line.end], last):
            self._add_speech(last, line)
            return
        top = self._open[-1]
        is_staged = "setting" in top.node.own_roles and "topic" not in top.node.own_roles
        is_label = heads_what_follows(
            self._text, line, last, len(spans), (before, after, top.line), is_staged
        )
        is_bare = is_label and len(spans) == 1
        split = None if is_label or len(spans) > 1 else inline_label(self._text, last, None, self._in_steps)
        is_numbered_name = bool(split and len(split[0].tokens) > 1 and names_an_exercise(*split))
        self._close_before(line, is_bare or is_numbered_name)
        if is_bare and not line.level and "setting" in roles_of(last):
            while _is_a_plain_setting(self._open[-1], line):
                self._open.pop()
        self._open[-1].child = line
        if is_bare:
            self._label(last, line)
            return
        self._add_sentences(spans[:-1] if is_label else spans, line, None if is_label else last)
        if is_label:
            self._label(last, line)

    def _add_speech(self, words: Words, line: Line) -> None:
        """What is said after a name stands under it, on the next lines too."""
        for part, is_name in spoken_parts(words):
            if is_name:
                self._close_before(line, is_label=True)
                self._label(part, line)
            elif part.tokens:
                self._open[-1].child = line
                self.nodes.append(Node(part, self._part, self._open[-1].node))
                self.nodes[-1].is_spoken = True

    def _add_sentences(self, spans: list[Span], line: Line, last: Words | None = None) -> None:
        depth = len(self._open)
        for span in spans:
            words = last if last and span == spans[-1] else self._words(*span)
            opens_line = span == spans[0]
            for turn in range(_MOST_INLINE_LABELS):
                if not (
                    split := inline_label(self._text, words, line if opens_line else None, self._in_steps)
                ):
                    break
                label, words = split
                if not (opens_line or turn):
                    self._close_inline(depth, "topic" in roles_of(label))
                words = self._add_inline(label, words, line)
            self._add_sentence(words, line)

    def _add_sentence(self, words: Words, line: Line) -> None:
        """A name that it announces heads only the rest of it. The next sentences merely follow that name."""
        depth = len(self._open)
        if not line.marker and (announced := announced_name(words, self._in_steps)):
            name, words = announced
            self._label(name, line).is_inline = True
        if words.tokens:
            self.nodes.append(Node(words, self._part, self._open[-1].node))
        del self._open[depth:]

    def _in_steps(self) -> bool:
        return any(one.node.words.has("ACTION") and "topic" in one.node.own_roles for one in self._open[-2:])

    def _close_inline(self, depth: int, is_topic: bool) -> None:
        """A later label on a line ends the earlier ones, but "Tip:" stays under an exercise's name."""
        while len(self._open) > depth and (is_topic or "topic" not in self._open[-1].node.own_roles):
            self._open.pop()

    def _add_inline(self, label: Words, value: Words, line: Line) -> Words:
        """Returns what is left to stand under the label."""
        self._label(label, line).is_inline = True
        if not names_an_exercise(label, value):
            return value
        if not self._names_its_record(value):
            del self._open[-1], self.nodes[-1]
            node = self._label(value, line)
            node.is_inline, node.is_key = (
                bool(line.marker or line.start in self._bracketed or _KEY.match(self._text, line.start)),
                False,
            )
        return value.slice(0, 0)

    def _label(self, words: Words, line: Line) -> Node:
        del self._open[_DEEPEST:]
        if words.tokens and "colon" in words.tokens[-1].tags:
            words = words.slice(0, -1)
        node = Node(words, self._part, self._open[-1].node)
        node.is_label, node.own_roles = True, roles_of(words) if words.tokens else frozenset()
        is_column = line.kind == "key" and line.indent > 0
        node.is_key = is_column or (not line.marker and bool(_KEY.fullmatch(self._text, *node.span)))
        node.is_placed, node.is_marked = line.kind != "text", line.level > 0
        if node.is_key and node.own_roles & {"topic", "setting"} and is_dose_key(words):
            node.own_roles = frozenset({"dose"})
        if line.kind == "key" and not is_column and node.own_roles == {"steps"} and words.has("NUMBER"):
            # A row with only a number for a name still keeps its cells to itself.
            node.own_roles = frozenset({"topic"})
        self.nodes.append(node)
        self._open.append(_Open(node, line))
        return node

    def _close_before(self, line: Line, is_label: bool) -> None:
        stack = self._open
        if line.level:
            while not 0 != stack[-1].line.level < line.level:
                stack.pop()
            return
        while not stack[-1].line.level and _ends(stack[-1], line, is_label):
            stack.pop()
        for depth in range(len(stack) - 1, 0, -1):
            if stack[depth].line.level:
                break
            if _is_sibling(stack[depth], line, is_label):
                del stack[depth:]
                break


def _name(record: Node, name: Node) -> None:
    record.words, record.span, record.own_roles = name.words, name.span, roles_of(name.words) | {"topic"}


def _ends(label: _Open, line: Line, is_label: bool) -> bool:
    """Whether a line falls outside the innermost label."""
    own, child = label.line, label.child
    if own.kind != "text" or (own.marker and line.indent < own.indent):
        return True
    if line.indent > own.indent or (line.marker and line.marker != own.marker and not child):
        return False
    if child and child.marker and child.marker == line.marker:
        return False
    if label.node.is_inline:
        return True
    if child and (child.marker or child.indent > own.indent) and not line.marker:
        return "topic" not in label.node.own_roles or label.node.is_key
    return is_label and bool(child and label.node.own_roles & _SECTIONS)


def _is_a_plain_setting(label: _Open, line: Line) -> bool:
    """A stage or a condition on a line of its own, written just as `line` is."""
    own, node = label.line, label.node
    is_alike = (own.marker, own.indent, own.emphasis, own.level) == (
        line.marker,
        line.indent,
        line.emphasis,
        0,
    )
    return is_alike and "setting" in node.own_roles and "topic" not in node.own_roles and not node.is_inline


def _is_sibling(label: _Open, line: Line, is_label: bool) -> bool:
    own, child = label.line, label.child
    if (own.marker, own.indent) != (line.marker, line.indent):
        return False
    if not own.marker:
        # "Once the drain is out", directly over a name, heads the names that follow.
        heads_names = _is_a_plain_setting(label, line) and (child is None or label.heads_labels)
        label.heads_labels |= heads_names and is_label
        return is_label and own.emphasis == line.emphasis and not heads_names
    # Steps may be numbered like the heading over them.
    continues = line.number == (child.number + 1 if child else 1) and not is_label
    return not continues and (
        own.emphasis == line.emphasis or not own.emphasis or line.number == own.number + 1
    )
