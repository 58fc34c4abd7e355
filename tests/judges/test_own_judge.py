import re
from pathlib import Path

from groundgraph import Grounder


def test_the_judge_in_the_manual_clears_a_greeting():
    page = (Path(__file__).parents[2] / "docs/judges.md").read_text("utf-8")
    exec(re.search(r"## Your own judge.*?```python\n(.*?)```", page, re.DOTALL)[1], names := {})
    claim = {"title": "Side plank", "text": "Enjoy your holiday!", "evidence_ids": ["E1"]}
    evidence = {"evidence_id": "E1", "text": "Side plank: hold for 20-30 seconds."}
    run = {"evidence": [evidence], "claims": [claim]}
    assert Grounder().check(run).claims[0].support == "uncertain"
    [result] = Grounder(judge=names["Greetings"]()).check(run).claims
    assert (result.support, result.evidence_ids, result.unchecked) == ("supported", ["E1"], [claim["text"]])
