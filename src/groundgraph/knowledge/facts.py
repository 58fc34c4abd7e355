"""A passage's facts: its frames, each given to an exercise and put in words that a physiotherapist reads."""

from collections.abc import Iterator, Mapping, Sequence
from dataclasses import dataclass

from groundgraph.curation.findings import Findings
from groundgraph.curation.notation import Frame, Reading, keyword, readings, worded_readings
from groundgraph.knowledge.names import name_of
from groundgraph.loaders.frames.changes import Change
from groundgraph.loaders.frames.doses import Dose
from groundgraph.loaders.frames.exercises import RECOMMENDED, Mention
from groundgraph.loaders.frames.names import Name
from groundgraph.loaders.frames.passages import Passage
from groundgraph.loaders.frames.warnings import Warning
from groundgraph.loaders.linking.scope import MAYBE
from groundgraph.models.digests import digest_of
from groundgraph.models.knowledge import Fact, FactState
from groundgraph.store.rulings import Kept, Place, standing

_BASES = {"side": "each side", "total": "in total", "day": "a day", "week": "a week"}
"""Those that make a dose another dose."""
_STATES: dict[str, FactState] = {"confirm": "confirmed", "correct": "corrected", "strike": "struck"}


def measure_of(dose: Dose) -> str:
    """Doses of one measure can be compared by their numbers alone."""
    bound = dose.bound * (dose.bound != "about")
    return " ".join(
        [dose.field, dose.measure, *sorted(dose.basis & _BASES.keys()), dose.aspect, bound]
    ).strip()


@dataclass(slots=True)
class Read:
    """One fact, with the frames behind it."""

    field: str
    exercise: str | None
    name: Name
    place: Place
    value: str
    doubt: str
    frames: list[Frame]
    state: FactState = "read"
    ruling: str | None = None

    @property
    def id(self) -> str:
        if self.state == "added":
            return self.ruling or ""
        return digest_of([self.field, self.exercise, self.place, self.value], 6)

    @property
    def counts(self) -> bool:
        return self.state not in ("struck", "corrected")

    def shown(self, parts: Mapping[str, str]) -> Fact:
        part, start, end = self.place
        return Fact(
            id=self.id,
            part=part,
            start=start,
            end=end,
            text=parts[part][start:end],
            exercise=self.exercise,
            field=self.field,
            value=self.value,
            doubt=self.doubt or None,
            state=self.state,
            ruling=self.ruling,
        )


class Facts(Findings):
    def __init__(self, passage: Passage, parts: Mapping[str, str]) -> None:
        super().__init__(passage.reader, parts, passage=passage)
        self.passage, self._reader = passage, passage.reader

    def read(self) -> list[Read]:
        """In reading order. The triggers of one sentence are one fact."""
        found: dict[tuple[str, str | None, Place, str], Read] = {}
        spell = self._spell
        for reading in (*readings(self.passage, "en", spell), *worded_readings(self.passage, "en", spell)):
            for fact in self._facts(reading):
                is_a_warning = isinstance(reading.frame, Warning)
                key = fact.field, fact.exercise, fact.place, "" if is_a_warning else fact.value
                if (first := found.setdefault(key, fact)) is not fact and is_a_warning:
                    first.value += f"; {fact.value}"
                    first.doubt = first.doubt or fact.doubt
                    first.frames += fact.frames
                    first.state = "in_doubt" if first.doubt else "read"
        order = list(self._parts)
        return sorted(found.values(), key=lambda one: (order.index(one.place[0]), one.place[1:]))

    def _facts(self, reading: Reading) -> Iterator[Read]:
        frame, doubt = reading.frame, reading.doubt
        place = self.passage.place(frame.node, None if isinstance(frame, Warning | Change) else frame.span)
        if isinstance(frame, Mention):
            ties = {frame.name: ""}
        else:
            ties = (self._ties(frame) if self._exercises else None) or {Name(): ""}
        for name, tie in ties.items():
            own = doubt or "scope" * (tie == MAYBE)
            exercise = self._written(frame if isinstance(frame, Mention) else name)
            state: FactState = "in_doubt" if own else "read"
            yield Read(reading.kind, exercise, name, place, _value(reading), own, [frame], state)

    def _written(self, named: Mention | Name) -> str | None:
        if isinstance(named, Name):
            return self._written(self._exercises[named][0]) if named else None
        return " ".join(self.passage.texts[named.node.part].text[slice(*named.span)].split())

    def reviewed(self, rulings: Sequence[Kept]) -> list[Read]:
        """With what these rulings on the passage have confirmed, struck and added."""
        facts = self.read()
        for kept in (one for one in standing(rulings) if not one.wording):
            ruling, struck = kept.ruling, kept.struck
            for fact in facts:
                is_struck = struck and (fact.field, fact.place) == (struck.field, struck.place)
                is_struck = is_struck and struck and fact.exercise not in struck.spared
                if fact.state != "added" and (fact.id == kept.fact or is_struck):
                    fact.state, fact.ruling = _STATES[ruling.act], ruling.id
            if kept.given and kept.place and ruling.act != "confirm":
                name = name_of(self._reader, ruling.exercise or "")
                frames = self._frames_of(kept.given.sentence, ruling.field)
                said = ruling.field, ruling.exercise, name, kept.place, ruling.value or ""
                facts.append(Read(*said, "", frames, "added", ruling.id))
        return facts

    def _frames_of(self, sentence: str, name: str) -> list[Frame]:
        said = readings(self._reader.read({"text": sentence})) if sentence else []
        return [reading.frame for reading in said if reading.kind == name]


def _value(reading: Reading) -> str:
    frame, item = reading.frame, reading.item.removeprefix(f"{keyword('doubt', 'maybe', 'en')} ")
    if isinstance(frame, Mention):
        return RECOMMENDED if reading.doubt else frame.stance.replace("_", " ")
    if isinstance(frame, Warning):
        return item
    value = item.removeprefix(reading.kind).strip()
    if isinstance(frame, Dose):
        bases = frame.basis if reading.kind != "frequency" else ()
        return " ".join([value, *(words for basis, words in _BASES.items() if basis in bases)])
    return value
