"""Reads JSON, JavaScript and Python literals as lines. Retrieval cuts them anywhere, so no parser would."""

import re
from collections.abc import Iterator

from groundgraph.loaders.outline.lines import Line
from groundgraph.loaders.text.offsets import Span

_KEY = r"""["']?[^\W\d][\w -]{0,40}["']?[ ]?:"""
_DECLARATION = (
    r"(?:export[ ])?(?:const|let|var)[ ](?P<variable>[\w ]{1,60}?)(?::[^=\n]{1,60})?[ ]?=(?=[ ]*[\[{])"
)
_RECORD_LINE = re.compile(
    rf"""^[ \t]*(?:{_DECLARATION}
                  |[\[{{ ]*\{{[ ]*(?:{_KEY}|$)|\[["']|{_KEY}[ ]*(?:["'`].*["'`],|[\d.]+,|[\[{{].*)[ ]*$
                  |[\]}}][\]}}, ;]*$|["'].*["'],[ ]*$|"\w+":
                  |.*["'],[ ]{_KEY}[ ]?[\[{{"'].*[\]}}],?[ ]*$).*""",
    re.MULTILINE | re.VERBOSE,
)
_PIECE = re.compile(
    rf"""(?P<declaration>{_DECLARATION})|(?P<key>{_KEY})|(?P<open>[\[{{])|(?P<close>[\]}}])|(?P<comma>[,;])
       |"(?P<double>[^"]*)"|'(?P<single>(?:[^']|'(?=[a-z]))*)'|`(?P<back>[^`]*)`
       |(?P<bare>[^\s\[\]{{}},](?:[^\n\[\]{{}},]|,(?![ ]*(?:$|{_KEY})))*)""",
    re.VERBOSE | re.MULTILINE,
)
_INLINE_VALUE = re.compile(rf"[ \t]*{_KEY} *[\[{{].*[\]}}] *")
_MORE_KEYS = re.compile(rf"(?:\n[ \t]*{_KEY}.*)*")
_NAME_KEY = re.compile(r"""["']?(?:name|title|名称|名稱)["']? ?:""")
_DEEPEST = 24


def record_spans(text: str) -> list[Span]:
    """From the first line that is plainly part of a literal to the last; in YAML, each inline value alone."""
    if not ("{" in text or "[" in text or "'," in text or '",' in text):
        return []
    lines = list(_RECORD_LINE.finditer(text))
    if all(_INLINE_VALUE.fullmatch(line[0]) for line in lines):
        return [line.span() for line in lines]
    if (
        len(lines) == 1
        and not lines[0][0].lstrip().startswith(("{", "["))
        and not lines[0][0].rstrip(" ,").endswith("}")
        and not lines[0]["variable"]
    ):
        return []
    rest = _MORE_KEYS.match(text, lines[-1].end())
    return [(lines[0].start(), rest.end() if rest else lines[-1].end())]


def record_lines(text: str, start: int, end: int) -> Iterator[Line]:
    # The depth of what follows inside each open bracket. A fragment starts inside a record.
    depths, key = [1], 0
    is_named = False
    if inline := _INLINE_VALUE.fullmatch(text, start, end):
        yield Line(start, start, len(inline[0]) - len(inline[0].lstrip()), kind="end")
    else:
        yield Line(start, start, 0, kind="group")
    for piece in _PIECE.finditer(text, start, end):
        kind, depth = piece.lastgroup or "", min(depths[-1], _DEEPEST)
        names_anew = kind == "key" and len(depths) == 1 and bool(_NAME_KEY.match(piece[0]))
        if (names_anew and is_named) or (piece[0] == "}" and len(depths) == 1):
            is_named = False
            yield Line(piece.start(), piece.start(), 0, kind="group")
        is_named |= names_anew
        if kind == "declaration":
            depths = [1]
            yield Line(*piece.span("variable"), 0, kind="key")
        elif kind == "key":
            yield Line(piece.start(), piece.end() - 1, depth, kind="key")
        elif piece[0] == "{":
            yield Line(piece.start(), piece.start(), depth + key, kind="group")
            depths.append(depth + key + 1)
        elif kind == "open":
            depths.append(depth + key)
        elif kind == "close":
            depths = depths[:-1] or [1]
        elif kind != "comma":
            yield Line(*piece.span(kind), depth + key, kind="value")
        key = kind == "key"
