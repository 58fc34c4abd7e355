"""The values of a passage's facts in Chinese, for a page to show."""

import re
from collections import defaultdict
from collections.abc import Mapping, Sequence

from groundgraph.curation.edits import PREFIXES
from groundgraph.curation.notation import Frame, Reading, Spell, bare, keyword, readings, worded_readings
from groundgraph.knowledge.base import Knowledge
from groundgraph.knowledge.facts import Facts
from groundgraph.loaders.frames.doses import Dose
from groundgraph.loaders.frames.passages import PassageReader
from groundgraph.loaders.frames.warnings import Warning
from groundgraph.models.knowledge import Defect

_TABLE_OF = {prefix: table for table, prefix in PREFIXES.items()}
_BASES = {"side": "每侧", "total": "共", "day": "每天", "week": "每周"}
# Those that the notation has no word for.
_MEASURES = {"points": "分", "effort level": "级用力", "degrees": "度"}


def chinese_values(parts: Mapping[str, str], reader: PassageReader) -> dict[str, str]:
    """By fact ID. An exercise's value is only a stance, which the page has words for."""

    def spell(term: str) -> str:
        rows = reader.ontology.tables.get(_TABLE_OF.get(term.partition(":")[0], ""), {})
        return rows.get(bare(term), {}).get("zh") or bare(term)

    passage = reader.read(parts)
    values: dict[object, list[str]] = defaultdict(list)
    for reading in (*readings(passage, "zh", spell), *worded_readings(passage, "zh", spell)):
        values[_key(reading.frame)].append(_value(reading, spell))
    return {
        fact.id: "; ".join(dict.fromkeys(value for frame in fact.frames for value in values[_key(frame)]))
        for fact in Facts(passage, parts).read()
        if fact.field != "action"
    }


def chinese_findings(defects: Sequence[Defect], knowledge: Knowledge) -> list[Defect]:
    """With the values of each changed fact as its fact sheets give them in Chinese."""
    changed = [one for one in defects if one.finding == "fact_changed"]
    keys = {key for one in changed for key in (one.passage, one.details["new_passage"]) if key}
    glossary: dict[tuple[str | None, str], dict[str, str]] = defaultdict(dict)
    for sheet in knowledge.sheets(keys):
        values = chinese_values(sheet.parts, knowledge.engine.reader)
        for fact in sheet.facts:
            glossary[sheet.passage, fact.field][fact.value] = values.get(fact.id, fact.value)

    def translated(one: Defect) -> Defect:
        details, field = one.details, one.details["field"]
        value = _replaced(details["value"], glossary[one.passage, field])
        now = _replaced(details["now"], glossary[details["new_passage"], field])
        return one.model_copy(update={"details": details | {"value": value, "now": now}})

    return [translated(one) if one.finding == "fact_changed" else one for one in defects]


def _replaced(listed: str, glossary: Mapping[str, str]) -> str:
    """Semicolons stand between the values and inside a warning's, so the longest value is tried first."""
    known = "|".join(map(re.escape, sorted(glossary, key=len, reverse=True)))
    return re.sub(rf"(?:^|(?<=; ))(?:{known})(?=; |$)", lambda found: glossary.get(found[0], ""), listed)


def _key(frame: Frame) -> object:
    """A passage keeps its frames, but for the doses that it makes of words such as "moderate"."""
    return (frame.node, frame.span, frame.field, frame.measure) if isinstance(frame, Dose) else id(frame)


def _value(reading: Reading, spell: Spell) -> str:
    frame, item = reading.frame, reading.item.removeprefix(f"{keyword('doubt', 'maybe', 'zh')} ")
    if isinstance(frame, Warning):
        return item
    value = item.partition(" ")[2]  # Without the field's name, which stands beside it anyway.
    if not isinstance(frame, Dose):
        return value
    for english, chinese in {**_MEASURES, f"of {bare(frame.aspect)}": f"({spell(frame.aspect)})"}.items():
        value = value.replace(english, chinese)
    bases = frame.basis if "week" not in frame.measure else frame.basis - {"day", "week"}
    return " ".join([*(words for basis, words in _BASES.items() if basis in bases), value])
