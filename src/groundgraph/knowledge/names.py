"""Tells whether a claim's exercise is the very one that a reviewer named. In any doubt, it is not."""

from groundgraph.loaders.frames.items import Activity
from groundgraph.loaders.frames.names import Name
from groundgraph.loaders.frames.passages import PassageReader
from groundgraph.loaders.frames.titles import activities_in


def name_of(reader: PassageReader, written: str) -> Name:
    """Empty unless the words name one exercise."""
    activities, _ = activities_in(reader.phrase(written), reader.names)
    return activities[0].name if len(activities) == 1 and not activities[0].avoided else Name()


def is_named(reader: PassageReader, activity: Activity, written: str) -> bool:
    """Under any alias. A name made of parts needs them in the same order: heel to toe is not toe to heel."""
    name = name_of(reader, written)
    if not name or name != activity.name:
        return False
    claimed = activity.written or activity.title
    return len(name.parts) < 2 or _in_order(reader, written, name) == _in_order(reader, claimed, name)


def _in_order(reader: PassageReader, written: str, name: Name) -> list[str]:
    tokens = reader.phrase(written).words.tokens
    return [part for token in tokens for part in sorted(reader.names.parse([token]).parts & name.parts)]
