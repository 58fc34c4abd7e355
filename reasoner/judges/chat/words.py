"""A rough count and comparison of words, for English and Chinese alike."""

import re

from groundgraph.ontology.spelling import fold, stem

_HAN = "\u3400-\u9fff"
_WORD = re.compile(rf"[{_HAN}]|[^\W\d_{_HAN}]+")
_FUNCTION_WORDS = frozenset(
    re.findall(
        r"\w+",
        "a an and are as at be but by can do for from has have if in into is it its may of on or should so "
        "that the then this to was were when while will with you your "
        "的 了 和 与 或 在 是 有 时 一 个 把 再 可 以 要 请 并 也 就 到",
    )
)
# Four letters make "dizzy" meet "dizziness", and "recover" meet "recovery".
_ROOT = 4


def roots(text: str) -> set[str]:
    """The start of each word that carries meaning, and each such Chinese character."""
    return {stem(word)[:_ROOT] for word in _WORD.findall(fold(text)) if word not in _FUNCTION_WORDS}


def script_of(text: str) -> str:
    """`latin`, `han` or `other`: that of most of its words."""
    scripts = [
        "latin" if word.isascii() else "han" if re.match(f"[{_HAN}]", word) else "other"
        for word in _WORD.findall(fold(text))
    ]
    return max(("other", "han", "latin"), key=scripts.count)


def rough_tokens(text: str) -> int:
    """About four bytes make a token, in either language."""
    return len(text.encode("utf-8", "replace")) // 4 + 1
