"""The values of a passage's facts in another language, for a page to show."""

from collections import defaultdict
from collections.abc import Mapping

from groundgraph.curation.notation import bare, keyword, readings, worded_readings
from groundgraph.knowledge.facts import Facts
from groundgraph.loaders.frames.changes import Change
from groundgraph.loaders.frames.goals import Goal
from groundgraph.loaders.frames.passages import PassageReader
from groundgraph.loaders.frames.warnings import Warning


def values_in(lang: str, parts: Mapping[str, str], reader: PassageReader) -> dict[str, str]:
    """By fact ID, for the facts that are made of terms."""

    def spell(term: str) -> str:
        return reader.ontology.rows.get(term, {}).get(lang) or bare(term)

    passage = reader.read(parts)
    items: dict[int, list[str]] = defaultdict(list)
    for reading in (*readings(passage, lang, spell), *worded_readings(passage, lang, spell)):
        item = reading.item.removeprefix(f"{keyword('doubt', 'maybe', lang)} ")
        if not isinstance(reading.frame, Warning):
            item = item.partition(" ")[2]  # The field's name, which stands beside the value anyway.
        items[id(reading.frame)].append(item)
    return {
        fact.id: "; ".join(dict.fromkeys(item for frame in fact.frames for item in items[id(frame)]))
        for fact in Facts(passage, parts).read()
        if isinstance(fact.frames[0], Warning | Goal | Change)
    }
