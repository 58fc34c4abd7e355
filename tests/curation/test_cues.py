"""The patterns name cues by ID, and a misspelt one would silently match nothing."""

import re

from groundgraph.loaders.text.patterns import PATTERNS
from groundgraph.loaders.text.senses import SENSE_TAGS


def atoms(source):
    return set(re.findall(r"[A-Za-z_]+", re.sub(r"\{[a-z_]+:", "", source)))


def test_every_atom_of_a_pattern_is_a_cue_or_a_sense(grounder):
    known = SENSE_TAGS | grounder.ontology.tables["cues"].keys()
    assert len(PATTERNS) > 100
    assert {name: unknown for name, one in PATTERNS.items() if (unknown := atoms(one.source) - known)} == {}
