"""Makes text as it arrives read like clean text: escapes, broken characters and inline markup."""

import html
import json
import re
import unicodedata

from groundgraph.loaders.text.html_tags import TAG, tag_edits
from groundgraph.loaders.text.offsets import Rewritten

_JSON_ESCAPE = re.compile(r"(?:\\u[dD][89abAB]\w\w)?\\u[0-9a-fA-F]{4}|\\r\\n|\\[nrt/]")
_ESCAPED_MARK = re.compile(r"""\\([-'"*_.+#()\[\]!~<>`])""")
# Typographic, so that an escaped quotation mark does not end a string of a record.
_INNER_QUOTES = {"'": "’", '"': "”"}
_ENTITY = re.compile(r"&(?:amp;)?(?:#\d{1,7}|#[xX][0-9a-fA-F]{1,6}|[a-zA-Z]{2,8}\d{0,2});")
_MOJIBAKE = re.compile(r"[Â-ï][\x80-¿Œ-ƒˆ˜–-›€™][\x80-ÿŒ-ƒˆ˜–-›€™]*")
# A pattern that opens with its own character, and only then looks behind, is searched many times faster.
_ODD_CHARACTER = re.compile(
    r"[\xad\r\u200b-\u200f\u202a-\u202e\u2060-\u2064\ufeff\ufe00-\ufe0f"
    r"\ufb00-\ufb06\u2f00-\u2fdf\uf900-\ufaff\u3380-\u33df\u2103\u2109]"
    r"(?:(?<=\xad)\r?\n[ \t]*|(?<=\r)\n)?"
)
_ODD_APOSTROPHE = re.compile(r"[ʼʻ´`′‛＇ ](?<=[A-Za-z].)(?:(?<! )(?=[a-z])|(?<= )(?=n['’]t\b))")
_UNREAD_MARKUP = re.compile(
    r"~~(?=[^\s\d~])[^~]{1,2000}~~|(?<![\d~])~~\d[^~]{0,2000}~~"  # Struck out; 3~~5 is a range.
    r"|!\[[^\[\]\n]{0,300}\]\([^()\n]{0,2000}\)"
    r"|(?<=[^\s\d\[(:,=])(?:\[\^?\d{1,3}(?:[,–-] ?\d{1,3}){0,8}\]|\{\d{1,3}\}|［\d{1,3}］)"  # A footnote.
    r"|[\[(]\d{1,2}:\d\d(?::\d\d)?[\])] ?"  # A transcript's time stamp.
)
_MAY_HAVE_MARKUP = re.compile(r"[\[［]|~~|\{\d|\(\d\d?:")
_PAGE_NUMBER = re.compile(
    r"\n(?:Page \d+(?: of \d+)?|[-–—·] ?\d{1,4} ?[-–—·]|第 ?\d+ ?[页頁](?:[／/，]共 ?\d+ ?[页頁])?)(?=\n)"
)
_LINK = re.compile(r"(\[)[^\[\]\n]{1,300}(\]\([^()\s]{0,2000}\))")
_STAR_BETWEEN_DIGITS = re.compile(r"\*(?<=[\d组組次秒下个個].)(?=\d)")
_WIDE_COMMA_BETWEEN_DIGITS = re.compile(r"，(?<=\d.)(?=\d)")
_CAMEL_CASE_KEY = re.compile(r"[A-Z](?<=[a-z].)(?=[a-z][A-Za-z]{0,30}(?:[\"']?:| = [\[{]))")


def clean(text: str) -> Rewritten:
    """Each step first looks for a mark that it needs, since most text needs none of them."""
    cleaned = Rewritten(text)
    if "\\" in text:
        cleaned.substitute(_JSON_ESCAPE, _unescaped)
        cleaned.substitute(_ESCAPED_MARK, lambda found: _INNER_QUOTES.get(found[1], found[1]))
    if "&" in cleaned.text:
        cleaned.substitute(_ENTITY, lambda found: html.unescape(found[0].replace("&amp;", "&")))
    if not cleaned.text.isascii():
        cleaned.substitute(_MOJIBAKE, _repaired)
        cleaned.substitute(_WIDE_COMMA_BETWEEN_DIGITS, ", ")
    cleaned.substitute(_ODD_CHARACTER, _ordinary)
    cleaned.substitute(_ODD_APOSTROPHE, lambda found: "" if found[0] == " " else "’")
    if "<" in cleaned.text and TAG.search(cleaned.text):
        cleaned.edit(tag_edits(cleaned.text))
    if _MAY_HAVE_MARKUP.search(cleaned.text):
        cleaned.substitute(_UNREAD_MARKUP, "")
        cleaned.edit((*link.span(mark), "") for link in _LINK.finditer(cleaned.text) for mark in (1, 2))
    if "*" in cleaned.text:
        cleaned.substitute(_STAR_BETWEEN_DIGITS, "×")
    if ":" in cleaned.text or "=" in cleaned.text:
        cleaned.substitute(_CAMEL_CASE_KEY, lambda found: f" {found[0]}")
    if "\n" in cleaned.text:
        cleaned.substitute(_PAGE_NUMBER, "")
    return cleaned


def _unescaped(escape: re.Match[str]) -> str:
    try:
        return str(json.loads(f'"{escape[0]}"').encode(errors="replace").decode())
    except ValueError:
        return escape[0]


def _repaired(broken: re.Match[str]) -> str:
    from ftfy import fix_encoding  # Slow to import, and rarely needed.

    # With a letter on each side, as ftfy judges by the surroundings.
    return fix_encoding(f"a{broken[0]}a")[1:-1]


def _ordinary(odd: re.Match[str]) -> str:
    first = odd[0][0]
    if first == "\r":
        return "\n"
    return "" if unicodedata.category(first) in ("Cf", "Mn") else unicodedata.normalize("NFKC", first)
