import pytest

from groundgraph import Grounder
from groundgraph.ontology.lexicon import Ontology
from groundgraph.ontology.tables import load_tables


@pytest.fixture(scope="session")
def opened():
    """Opens a store as a new process would, but for the ontology, which is slow to build."""
    ontology = Ontology(load_tables())
    return lambda folder, **settings: Grounder(store=folder, ontology=ontology, **settings)


@pytest.fixture
def team(opened, tmp_path):
    """A Grounder with a store of its own."""
    grounder = opened(tmp_path / "store")
    yield grounder
    grounder.store.close()


@pytest.fixture(scope="session")
def signed():
    return {"reviewer": "Dr Wen", "reason": "Checked against the handout."}


@pytest.fixture(scope="session")
def field_of():
    def find(report, name, claim=0):
        (found,) = [one for one in report.claims[claim].fields if one.field == name]
        return found

    return find


@pytest.fixture(scope="session")
def fact_of():
    def find(grounder, passage, field, exercise=None, words=""):
        facts = grounder.knowledge.sheet(passage).facts
        same = (one for one in facts if one.field == field and exercise in (None, one.exercise))
        (found,) = [one for one in same if words in one.text and one.state != "added"]
        return found

    return find
