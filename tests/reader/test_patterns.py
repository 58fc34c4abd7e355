"""No pattern is dead: each one's example is read differently without it."""

import re

import pytest

from groundgraph import Grounder
from groundgraph.curation.notation import readings, worded_readings
from groundgraph.loaders.text.patterns import PATTERNS
from groundgraph.loaders.text.senses import SENSE_TAGS

NEVER = re.compile("(?!)")
EXERCISES = ("Plank", "Squat", "Zorb lift")
# A claim with something in each kind of field, and evidence for a claim to be held against.
CLAIM = {
    "dosage": {"sets": 2, "repetitions": 10, "duration": "10 seconds", "frequency": "daily"},
    "progression": "Add a dumbbell",
    "goal": "ease pain",
    "stop_conditions": ["dizziness"],
}
EVIDENCE = "Do zorb lifts and lunges.\nSquat: 10 reps. Stop if dizzy. Stop if pain is above 3/10."
AT_ANY_TIME = "Squat: 10 reps. Stop if you feel dizzy during or after exercise."


@pytest.fixture(scope="module")
def forgetful(grounder):
    """A grounder that keeps no reading, so that each text meets the patterns as they then stand."""
    forgetful = Grounder(ontology=grounder.ontology)
    reader = forgetful.reader
    reader._kept, reader._phrases = reader._kept.__wrapped__, reader._phrases.__wrapped__
    return forgetful


@pytest.fixture(scope="module")
def views(forgetful, make_run):
    """The ways in which a user sees what was read from a text, the cheapest first. None names a pattern."""

    def notation(text):
        passage = forgetful.reader.read({"text": text})
        return [one.item for one in (*readings(passage), *worded_readings(passage))]

    def findings(passage, title, **claim):
        found = forgetful.check(make_run(passage, title, **claim)).claims[0]
        fields = [(one.field, one.claimed, one.support, one.reason, one.quotes) for one in found.fields]
        return fields, [(note.note, note.quotes) for note in found.notes]

    return [
        notation,
        *(lambda text, title=title: findings(text, title, **CLAIM) for title in EXERCISES),
        *(lambda text, title=title: findings(text, title) for title in EXERCISES),
        lambda text: findings(text, "Plank", text=re.split("[.,] ", text)[-1]),
        lambda text: findings(text, "Plank", text="Lock the elbows."),
        lambda text: findings(text, "Squat", progression="Close your eyes"),
        lambda text: findings(text, "Squat", dosage={"repetitions": 10}, text="For children."),
        lambda text: findings(EVIDENCE, text, **CLAIM),
        lambda text: findings(EVIDENCE, "Squat", stop_conditions=[text]),
        lambda text: findings(EVIDENCE, "Squat", text=text),
        lambda text: findings(AT_ANY_TIME, "Squat", stop_conditions=[text]),
        lambda text: findings("Zorb lifts\nBend your knees. Do 10 reps.", text),
    ]


@pytest.mark.parametrize("name", PATTERNS)
def test_the_reading_of_its_example_depends_on_a_pattern(forgetful, views, name):
    pattern = PATTERNS[name]

    def changes(view):
        with_it = view(pattern.example)
        with pytest.MonkeyPatch.context() as patch:
            patch.setitem(forgetful.reader.scanner.alphabet, pattern, NEVER)
            return view(pattern.example) != with_it

    assert any(map(changes, views)), pattern.example


def test_every_tag_in_a_pattern_is_a_cue_or_a_sense(grounder):
    known = SENSE_TAGS.union(*(entry.cues for entry in grounder.ontology.entries.values()))
    named = {
        (name, tag)
        for name, pattern in PATTERNS.items()
        for tag in re.findall("[A-Za-z_]+", re.sub(r"\{[a-z_]+:", "", pattern.source))
    }
    assert sorted((name, tag) for name, tag in named if tag not in known) == []
