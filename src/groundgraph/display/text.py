"""Users' text, made safe to print."""

import re

# Control characters start terminal escapes; the directional ones reorder what the reader sees.
_UNSAFE = re.compile("[\x00-\x1f\x7f-\x9f\u2028-\u202e\u2066-\u2069]")
_UNSAFE_IN_LINES = re.compile(f"(?![\t\n]|\r\n){_UNSAFE.pattern}")


def printable(text: str) -> str:
    """The text on one line, with control characters spelt out."""
    return _UNSAFE.sub(lambda found: ascii(found[0])[1:-1], " ".join(text.split()))


def printable_lines(text: str) -> str:
    """The text with its tabs and line ends, and other control characters escaped as in JSON and Turtle."""
    return _UNSAFE_IN_LINES.sub(_escaped, text)


def printable_json(line: str) -> str:
    """The same JSON, with escapes for what a terminal would obey or a reader would take for a line end."""
    return _UNSAFE.sub(_escaped, line)


def _escaped(found: re.Match[str]) -> str:
    return f"\\u{ord(found[0]):04x}"
