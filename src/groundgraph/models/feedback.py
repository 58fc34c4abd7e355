"""A report as short text for the model that wrote the plan. The words are in feedback.csv."""

import csv
import re
from collections.abc import Iterator, Sequence
from functools import cache
from importlib.resources import files

from groundgraph.errors import InputError
from groundgraph.models.report import ClaimResult, FieldResult, Quote, Report, Violation, outermost

_HAN, _LATIN_WORD = re.compile("[\u3400-\u9fff]"), re.compile("[A-Za-z]+")
_MOST_QUOTES = 3
_MOST_WARNINGS = 12
_LONGEST = 400


def feedback_on(report: Report, lang: str | None) -> str:
    if lang not in (None, "en", "zh"):
        raise InputError(f"there is no language {lang!r}; choose from en, zh")
    if report.verdict == "supported":
        return ""
    writer = _Writer(_words(lang or _language_of(report)))
    if report.verdict == "unavailable":
        return writer.words["retrieval_failed" if "retrieval_failed" in report.reasons else "no_claims"]
    lines = [writer.words["opening"], *(f"- {writer.violation(one)}" for one in report.violations)]
    for claim in report.claims:
        if objections := list(dict.fromkeys(writer.claim(claim))):
            name = " ".join(filter(None, [claim.claim_id, claim.intervention]))
            lines += ["", _on_a_line(name), *(f"- {line}" for line in objections)]
    return "\n".join(lines)


class _Writer:
    def __init__(self, words: dict[str, str]) -> None:
        self.words = words

    def claim(self, claim: ClaimResult) -> Iterator[str]:
        yield from map(self.violation, claim.violations)
        objected = [field for field in claim.fields if field.support != "supported"]
        actions = [field for field in objected if field.field == "action"]
        if "no_evidence" in claim.reasons:
            yield self.words["no_evidence"]
        else:
            # The other fields only follow an action that fails.
            yield from map(self._field, actions or objected)
        for note in claim.notes:
            is_wanted = note.note == "supported_by_uncited_evidence" or not actions
            if note.note in self.words and is_wanted:
                yield self._with_quotes(self.words[note.note], outermost(note.quotes)[:_MOST_WARNINGS])

    def violation(self, violation: Violation) -> str:
        cause = self.words.get(violation.reason) or _on_a_line(violation.message)
        if violation.evidence_id:
            return self.words["bad_citation"].format(_on_a_line(violation.evidence_id), cause)
        return self.words["violation"].format(cause)

    def _field(self, field: FieldResult) -> str:
        if field.reason == "stop_condition_missing":
            return self._with_quotes(self.words[field.reason], outermost(field.quotes)[:_MOST_WARNINGS])
        code = f"action_{field.support}" if field.field == "action" else field.support
        objection = self.words[code].format(field.field, _on_a_line(field.claimed))
        return self._with_quotes(objection, outermost(field.quotes or field.instead)[:_MOST_QUOTES])

    def _with_quotes(self, objection: str, quotes: Sequence[Quote]) -> str:
        said = dict.fromkeys(f"“{_on_a_line(one.text)}” [{_on_a_line(one.evidence_id)}]" for one in quotes)
        return f"{objection} {self.words['says'].format('; '.join(said))}" if said else objection


def _on_a_line(text: str) -> str:
    """So that a plan's or a passage's words cannot pass for a line of the feedback."""
    line = " ".join(text.split()).replace("“", '"').replace("”", '"')
    return line if len(line) <= _LONGEST else f"{line[:_LONGEST]}…"


def _language_of(report: Report) -> str:
    texts = [claim.intervention or "" for claim in report.claims]
    text = " ".join([*texts, *(field.claimed for claim in report.claims for field in claim.fields)])
    return "zh" if len(_HAN.findall(text)) > len(_LATIN_WORD.findall(text)) else "en"


@cache
def _words(lang: str) -> dict[str, str]:
    with files("groundgraph.models").joinpath("feedback.csv").open(encoding="utf-8-sig") as file:
        return {row["code"]: row[lang] for row in csv.DictReader(file)}
