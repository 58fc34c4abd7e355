"""The values of a passage's facts in Chinese, for a page to show."""

from collections import defaultdict
from collections.abc import Mapping

from groundgraph.curation.edits import PREFIXES
from groundgraph.curation.notation import Frame, Reading, Spell, bare, keyword, readings, worded_readings
from groundgraph.knowledge.facts import Facts
from groundgraph.loaders.frames.doses import Dose
from groundgraph.loaders.frames.passages import PassageReader
from groundgraph.loaders.frames.warnings import Warning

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
