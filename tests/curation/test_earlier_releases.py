"""A workbook that 0.1.0 exported and someone edited, and the folder that 0.1.0 imported it into.

Never regenerate them: they stand for users' files.
"""

import csv
from pathlib import Path

import pytest

from groundgraph import Grounder
from groundgraph.curation.checking import check
from groundgraph.curation.folder import read_folder
from groundgraph.curation.importing import merge
from groundgraph.curation.problems import Problems
from groundgraph.ontology.changes import Change

FOLDER, WORKBOOK = (Path(__file__).parent / "frozen" / name for name in ("0.1.0", "0.1.0.xlsx"))


@pytest.fixture(scope="module")
def changes():
    lines = list(csv.reader((FOLDER / "changes.csv").read_text("utf-8-sig").splitlines()))[1:]
    return {Change(*line[:5]) for line in lines}


def test_the_folder_opens_whole_and_its_examples_still_hold(changes):
    edition = read_folder(FOLDER, problems := Problems())
    assert changes <= set(edition.changes)
    check(edition, problems)
    assert problems.errors() == []
    theirs = [one for one in problems.listed() if one.sheet == "changes"]
    assert [(one.code, one.cell) for one in theirs] == [("example_in_doubt", "B23")]


def test_the_folders_terms_are_in_use(make_run, outcomes):
    passage = "彩虹举: hold for 2 minz. Knock it off if you feel 发懵懵."
    run = make_run(passage, "Rainbow hoist", dosage={"duration": "120 s"}, stop_conditions=["dizziness"])
    assert outcomes(Grounder(ontology=FOLDER).check(run)) == [
        ("action", "supported", "action_supported", ["E1"]),
        ("duration", "supported", "dose_supported", ["E1"]),
        ("stop_condition", "supported", "stop_condition_supported", ["E1"]),
    ]


def test_the_workbook_gives_its_edits_and_undoes_none_of_our_later_ones(built_in, changes):
    edition = merge(built_in, WORKBOOK, problems := Problems())
    assert problems.errors() == []
    assert set(edition.changes) == changes
