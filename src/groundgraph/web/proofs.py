"""What a page needs to put a proof into either language."""

import re
from functools import cache
from typing import Any

from groundgraph.ontology.lexicon import Ontology
from groundgraph.reasoner.rulebook import Rulebook
from groundgraph.store.proof import Step, rule_sentences
from groundgraph.web.words import table

_TERM = re.compile(r"\b[a-z]+:\w+")


def proof_wording(proof: Step, ontology: Ontology) -> dict[str, Any]:
    """A rule of a team's own, or of an earlier release, is left as it was worded."""
    steps = list(proof.walk())
    chinese = {row["rule"]: row["zh"] for row in table("rules.csv")}
    rules = [step for step in steps if step.kind == "rule" and step.detail == _ours().get(step.label)]
    terms = {term for step in steps if step.kind == "ontology" for term in _TERM.findall(step.label)}
    return {
        "sentences": {step.label: {"en": step.detail, "zh": chinese.get(step.label)} for step in rules},
        "terms": {
            term: {"en": row["en"] or row["zh"], "zh": row["zh"] or row["en"]}
            for term in terms
            if (row := ontology.rows.get(term))
        },
    }


@cache
def _ours() -> dict[str, str]:
    return rule_sentences(Rulebook.load(None).rules)
