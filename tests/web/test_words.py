"""What the rest of the program says in English has its Chinese."""

import re

from groundgraph.knowledge.vetting import shipped_findings
from groundgraph.reasoner.rulebook import Rulebook
from groundgraph.store.proof import rule_sentences
from groundgraph.store.queries import shipped_queries
from groundgraph.web.words import page_words, table

RULEBOOK = Rulebook.load(None)


def test_every_rule_has_its_sentence():
    assert {row["rule"] for row in table("rules.csv")} == rule_sentences(RULEBOOK.rules).keys()


def test_every_shape_of_a_run_has_its_message():
    shapes = "".join(text for name, text in RULEBOOK.shapes.items() if "ontology" not in name)
    messages = set(re.findall(r'sh:message "(.*?)"', shapes))
    assert messages
    assert messages - page_words()["zh"]["message"].keys() == set()


def test_a_translation_has_only_the_blanks_of_its_message():
    for english, chinese in page_words()["zh"]["message"].items():
        assert set(re.findall(r"{\+?\w+}", chinese)) <= set(re.findall(r"{\+?\w+}", english)), english


def test_every_shipped_query_and_finding_has_its_name():
    assert page_words()["zh"]["query"].keys() == shipped_queries().keys()
    wanted = {f"query_{name}" for name in shipped_queries()}
    wanted |= {f"finding_{name}{ending}" for name in shipped_findings() for ending in ("", "_says")}
    assert wanted - page_words()["zh"]["page"].keys() == set()
