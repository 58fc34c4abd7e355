"""What the reader makes of a sentence, in words that a physiotherapist can write.

`sets 3; repetitions 10-15; frequency 3 per week; action glute_bridge; stop on numbness`, or `nothing`.
`maybe` stands before an item that no verdict may rest on.
The keywords of both languages are in notation.csv.
"""

import re
from collections.abc import Callable, Iterable, Iterator
from dataclasses import dataclass
from functools import cache

from groundgraph.curation.wording import rows_of
from groundgraph.kg.claim_facts import ABOUT
from groundgraph.loaders.frames.changes import Change
from groundgraph.loaders.frames.doses import ANY_AMOUNT, Dose
from groundgraph.loaders.frames.exercises import LISTED, RECOMMENDED, UNCLEAR, Mention
from groundgraph.loaders.frames.goals import Goal
from groundgraph.loaders.frames.passages import Passage, PassageReader
from groundgraph.loaders.frames.settings import clause_proviso, label_proviso
from groundgraph.loaders.frames.warnings import Warning
from groundgraph.loaders.outline.node import Node
from groundgraph.loaders.text.tokens import Token
from groundgraph.ontology.lexicon import Ontology
from groundgraph.ontology.spelling import fold, words
from groundgraph.ontology.tables import Row

_AMOUNT = re.compile(r"(\d+(?:\.\d+)?)(?: ?[-~] ?(\d+(?:\.\d+)?))?")
_AS_WRITTEN = ("word:", "amount:")
_SENSES = {"stance": ("action", "body", "part"), "warning": ("finding", "body", "action", "part")}


Frame = Mention | Dose | Warning | Goal | Change
Spell = Callable[[str], str]
"""Names a term."""


@dataclass(frozen=True, slots=True)
class Reading:
    frame: Frame
    kind: str
    pattern: str
    item: str
    doubt: str
    """Why no verdict may rest on it; empty if one may."""


@dataclass(frozen=True, slots=True)
class Mismatch:
    missing: list[str]
    """Stated, but not read."""
    unexpected: list[str]
    """Read, but not stated."""
    is_only_doubt: bool = False
    """All that is stated was read, and nothing else, but some of it is in doubt."""


@cache
def keyword(kind: str, code: str, lang: str) -> str:
    return next(
        (row[lang] for row in rows_of("notation.csv") if (row["kind"], row["code"]) == (kind, code)), code
    )


def render(passage: Passage) -> str:
    """A passage's reading: its exercises, then its doses and warnings, sentence by sentence."""
    items = dict.fromkeys(reading.item for reading in readings(passage))
    return "; ".join(items) or keyword("nothing", "nothing", "en")


def readings(passage: Passage, lang: str = "en", spell: Spell | None = None) -> list[Reading]:
    """The exercises, doses and warnings, sentence by sentence. `spell` names a term, in place of its ID."""
    speller = Speller(passage, spell or bare)
    doses = [*(dose for found in passage.doses.values() for dose in found), *passage.levels]
    found = [
        *(_mention(mention, lang, speller) for mention in exercises_in(passage)),
        *(_dose(dose, lang) for dose in doses if dose.field != "length"),
        *(reading for warning in passage.warnings for reading in _warning(warning, lang, speller)),
    ]
    order = {node: at for at, node in enumerate(passage.nodes)}
    return sorted(found, key=lambda reading: order[reading.frame.node])


def worded_readings(passage: Passage, lang: str = "en", spell: Spell | None = None) -> Iterator[Reading]:
    """The goals and changes. They are compared word by word, and are no part of an example's reading."""
    speller = Speller(passage, spell or bare)
    # 保持30秒 is a dose, though 保持 can open a goal.
    for goal in (one for one in passage.goals if not any(token.amount for token in one.tokens)):
        terms = " + ".join(speller(goal.terms, goal.node, goal.tokens))
        item = f"{keyword('goal', goal.direction, lang)} {terms}"
        yield Reading(goal, "goal", "aim", _hedged(item, goal.doubt, lang), goal.doubt)
    for change in passage.changes:
        terms, given = (
            " + ".join(speller(one, change.node, change.tokens)) for one in (change.terms, change.conditions)
        )
        kind = change.direction or "change"
        item = (
            f"{keyword('change', kind, lang)} {terms}"
            + f" ({keyword('word', 'when', lang)} {given})" * bool(given)
        )
        yield Reading(change, kind, "change", _hedged(item, change.doubt, lang), change.doubt)


def exercises_in(passage: Passage) -> Iterator[Mention]:
    """With no claim to look for, a name that the tables lack counts only where it heads steps or a dose."""
    for node, mentions in passage.mentions.items():
        for mention in mentions:
            is_taught = mention.stance == RECOMMENDED and node in passage.teaching.taught
            if mention.name.action or (is_taught and not passage.reader.names.is_fragment(mention.name)):
                yield mention


def bare(term: str) -> str:
    return term.partition(":")[2] or term


@dataclass(frozen=True, slots=True)
class Speller:
    passage: Passage
    spell: Spell

    def __call__(self, terms: Iterable[str], node: Node, tokens: Iterable[Token]) -> list[str]:
        """Sorted. Amounts and words that no table has are given as written, with Chinese ones joined."""
        text, names = self.passage.texts[node.part].text, set(terms)
        unknown = [token for token in tokens if token.term in names and token.term.startswith(_AS_WRITTEN)]
        runs, end = list[str](), -1
        for token in unknown:
            runs.append((runs.pop() if token.start == end else "") + text[token.start : token.end].lower())
            end = token.end
        return sorted({*map(self.spell, names.difference(token.term for token in unknown)), *runs})


def _hedged(item: str, doubt: str, lang: str) -> str:
    return f"{keyword('doubt', 'maybe', lang)} {item}" if doubt else item


def _mention(mention: Mention, lang: str, speller: Speller) -> Reading:
    name, node, is_unclear = mention.name, mention.node, mention.stance in (UNCLEAR, LISTED)
    parts = speller(name.parts, node, node.words.tokens[mention.start : mention.end])
    pieces = " + ".join([speller.spell(name.action)] * bool(name.action) + parts)
    stance = keyword("stance", RECOMMENDED if is_unclear else mention.stance, lang)
    doubt = "stance" * is_unclear
    return Reading(mention, "action", mention.pattern, _hedged(f"{stance} {pieces}", doubt, lang), doubt)


def _warning(warning: Warning, lang: str, speller: Speller) -> Iterator[Reading]:
    code = "unread" if warning.caution is None else f"{warning.kind} {warning.caution}"
    for trigger in warning.triggers:
        terms = " + ".join(speller(trigger.terms, warning.node, trigger.tokens))
        # With no symptom or condition in it, a trigger is only a question for the judge.
        doubt = warning.doubt or "unknown trigger" * (not trigger.findings)
        item = _hedged(f"{keyword('warning', code, lang)} {terms}", doubt, lang)
        yield Reading(warning, warning.kind, warning.pattern, item, doubt)


def _dose(dose: Dose, lang: str) -> Reading:
    is_read = dose.measure != "any" and dose.high < ANY_AMOUNT
    field = dose.field or ("frequency" if dose.measure == "per_week" else "amount")
    pieces = [
        keyword("field", field, lang),
        keyword("word", dose.role, lang),
        keyword("word", dose.bound, lang) * (dose.bound != "about"),
        _amount(dose, lang) if is_read else keyword("word", "unreadable", lang),
        keyword("word", "later", lang) * (not dose.role and _is_later(dose)),
    ]
    item = " ".join(filter(None, pieces))
    if not is_read:
        return Reading(dose, field, dose.pattern, item, "unread amount")
    return Reading(dose, field, dose.pattern, _hedged(item, dose.doubt, lang), dose.doubt)


def _is_later(dose: Dose) -> bool:
    node = dose.node
    provisos = (clause_proviso(node, dose.at, is_name=False), *map(label_proviso, (node, *node.ancestors())))
    return any(proviso and proviso.is_later for proviso in provisos)


def _amount(dose: Dose, lang: str) -> str:
    """In the largest unit that gives whole numbers."""
    slack = ABOUT * (dose.bound == "about")
    low, high = round(dose.low * (1 - slack), 6), round(dose.high * (1 + slack), 6)
    unit, factor = dose.measure.replace("_", " "), 1.0
    for row in rows_of("notation.csv"):
        if (row["kind"], row["code"]) == ("unit", dose.measure):
            unit, factor = row[lang], float(row["factor"])
            if low % factor == high % factor == 0:
                break
    scale = f" of {bare(dose.aspect)}" if dose.aspect.startswith("intensity:") else ""
    return f"{_range(low / factor, high / factor)} {unit}".strip() + scale


def _range(low: float, high: float) -> str:
    return "-".join(dict.fromkeys(f"{round(value, 2):g}" for value in (low, high)))


def mismatch(reader: PassageReader, sentence: str, stated: str) -> Mismatch | None:
    """How the sentence's reading differs from the stated one. Order, units and language do not count.

    What is in doubt may be left unstated, since no verdict rests on it.
    """
    ontology = reader.ontology
    read = {_canonical(one.item, ontology): one for one in readings(reader.read({"text": sentence}))}
    items = (item.strip() for item in re.split("[;；\n]", stated))
    wanted = {_canonical(item, ontology): item for item in items if item}
    unexpected = [one.item for key, one in read.items() if key not in wanted and not one.doubt]
    missing = {key: item for key, item in wanted.items() if key not in read and key[0] != "nothing"}
    if wanted and not missing and not unexpected:
        return None
    is_only_doubt = bool(missing) and not unexpected and all(("maybe", *key) in read for key in missing)
    return Mismatch(list(missing.values()), unexpected, is_only_doubt)


def _canonical(item: str, ontology: Ontology) -> tuple[str, ...]:
    doubt, text = _leading(" ".join(fold(item).split()), "doubt")
    if doubt:
        return ("maybe", *_canonical(text, ontology))
    head, text = _leading(text, "nothing", "stance", "warning", "field")
    if not head:
        return ("", text)
    if head["kind"] != "field":
        terms = {_term(piece.strip(), head["kind"], ontology) for piece in text.split("+")}
        return (head["code"], *sorted(terms - _sites(terms, ontology)))
    said = []
    while text:
        if amount := _AMOUNT.match(text):
            unit, text = _leading(text[amount.end() :].strip(), "unit")
            factor = float(unit["factor"]) if unit else 1
            said.append(_range(float(amount[1]) * factor, float(amount[2] or amount[1]) * factor))
            said += [unit["code"]] if unit else []
            continue
        word, text = _leading(text, "word")
        if word:
            said.append(word["code"])
        else:
            other, _, text = text.partition(" ")
            said.append(other)
    return (head["code"], *said)


def _leading(text: str, *kinds: str) -> tuple[Row | None, str]:
    """The longest keyword that the text starts with, and the rest."""
    found = [
        (len(word), row)
        for row in rows_of("notation.csv")
        if row["kind"] in kinds
        for word in (row["en"], row["zh"])
        if word
        and text.startswith(word)
        and not re.fullmatch("[a-z]{2}", text[len(word) - 1 : len(word) + 1])
    ]
    length, row = max(found, key=lambda pair: pair[0], default=(0, None))
    return row, text[length:].lstrip(" :")


def _term(name: str, kind: str, ontology: Ontology) -> str:
    """A term's ID, given as that or as any of its names."""
    for sense in _SENSES.get(kind, ()):
        if row := ontology.rows.get(f"{sense}:{name}"):
            return row.get("replaced_by") or name
    entry = ontology.entries.get(words(name))
    terms = (getattr(entry, sense, "") for sense in _SENSES.get(kind, ()))
    return bare(next(filter(None, terms), "")) or " ".join(words(name))


def _sites(terms: set[str], ontology: Ontology) -> set[str]:
    """The body parts that these findings have anyway: `chest + chest_pain` is `chest_pain`."""
    sites = (ontology.rows.get(f"finding:{term}", {}).get("site", "") for term in terms)
    return {bare(entry.body) for site in sites if (entry := ontology.entries.get(words(site)))}
