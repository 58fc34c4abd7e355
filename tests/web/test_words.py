"""What the rest of the program says in English has its Chinese."""

import ast
import re
from pathlib import Path

import groundgraph
from groundgraph.curation.browsing import Browser
from groundgraph.curation.history import OUTDATED
from groundgraph.knowledge.vetting import shipped_findings
from groundgraph.loaders.decoding import UNDECODABLE_PROBLEM
from groundgraph.reasoner.rulebook import Rulebook
from groundgraph.service.following import APART
from groundgraph.store.proof import rule_sentences
from groundgraph.store.queries import shipped_queries
from groundgraph.web.words import chinese_cells, page_words, table

SOURCE = Path(groundgraph.__file__).parent
RULEBOOK = Rulebook.load(None)


def test_every_rule_has_its_sentence():
    assert {row["rule"] for row in table("rules.csv")} == rule_sentences(RULEBOOK.rules).keys()


def test_every_shape_of_a_run_has_its_message():
    shapes = "".join(text for name, text in RULEBOOK.shapes.items() if "ontology" not in name)
    messages = set(re.findall(r'sh:message "(.*?)"', shapes))
    assert messages
    assert messages - page_words()["zh"]["message"].keys() == set()


def test_a_translation_has_only_the_blanks_of_its_message():
    words = page_words()["zh"]
    for english, chinese in (words["message"] | words["judge_reason"]).items():
        assert set(re.findall(r"{\+?\w+}", chinese)) <= set(re.findall(r"{\+?\w+}", english)), english


def test_every_shipped_query_and_finding_has_its_name():
    assert page_words()["zh"]["query"].keys() == shipped_queries().keys()
    wanted = {f"query_{name}" for name in shipped_queries()}
    wanted |= {f"finding_{name}{ending}" for name in shipped_findings() for ending in ("", "_says")}
    assert wanted - page_words()["zh"]["page"].keys() == set()


def sentences_in(node):
    """The texts in a piece of code, with § for each value that an f-string puts in."""
    if isinstance(node, ast.JoinedStr):
        yield "".join(part.value if isinstance(part, ast.Constant) else "§" for part in node.values)
    elif isinstance(node, ast.Constant) and isinstance(node.value, str):
        yield node.value
    elif isinstance(node, ast.IfExp):
        yield from (*sentences_in(node.body), *sentences_in(node.orelse))
    elif isinstance(node, ast.Tuple):
        yield from (text for item in node.elts for text in sentences_in(item))


def nodes_of(*patterns):
    for pattern in patterns:
        paths = list(SOURCE.glob(pattern))
        assert paths, pattern
        yield from (node for path in paths for node in ast.walk(ast.parse(path.read_text("utf-8"))))


def untranslated(sentences, name):
    """A template that is nearly all blanks, such as `{amount} s`, counts for nothing."""
    templates = (re.split(r"{\+?\w+}", row["en"]) for row in table(name))
    patterns = [".+".join(map(re.escape, parts)) for parts in templates if len("".join(parts)) > 12]
    return {
        text for text in sentences if " " in text and not any(re.fullmatch(one, text) for one in patterns)
    }


def test_every_fixed_reason_of_a_judge_has_its_chinese():
    places = []
    for node in nodes_of(
        "reasoner/judging.py", "reasoner/judges/local/answering.py", "reasoner/judges/local/probes.py"
    ):
        if (isinstance(node, ast.keyword) and node.arg == "reason") or (
            isinstance(node, ast.Assign) and re.search("reason|cause|kept", ast.unparse(node.targets))
        ):
            places.append(node.value)
        elif isinstance(node, ast.Call) and ast.unparse(node.func) == "_failure":
            places += node.args
        elif isinstance(node, ast.FunctionDef) and node.name in ("objection", "obstacle"):
            places += [one.value for one in ast.walk(node) if isinstance(one, ast.Return)]
    reasons = {text for place in places for text in sentences_in(place)}
    assert {"the model is unsure", "the judge gave no answer", "the evidence does not give §"} <= reasons
    assert untranslated(reasons, "reasons.csv") == set()


def test_every_error_that_typing_or_uploading_can_cause_has_its_chinese():
    modules = (
        *("sheets/*.py", "knowledge/*_rulings.py", "knowledge/proposals.py", "service/curating.py"),
        *(f"curation/{name}.py" for name in ("drafts", "history", "uploads")),
        *(f"loaders/{name}.py" for name in ("documents", "forms", "json_stream")),
        *(f"models/{name}.py" for name in ("claim", "evidence", "keys", "limits", "run", "values")),
    )
    errors = {
        text
        for node in nodes_of(*modules)
        if isinstance(node, ast.Call) and ast.unparse(node.func).lower().endswith("error") and node.args
        for text in sentences_in(node.args[0])
    }
    assert len(errors) > 30
    assert untranslated({*errors, UNDECODABLE_PROBLEM, APART, OUTDATED}, "messages.csv") == set()


def test_every_meaning_standard_form_and_body_part_has_its_chinese(grounder):
    browser, english = Browser(grounder.ontology), []
    for name in ("actions", "findings", "cues", "harmless"):
        for row in grounder.ontology.tables[name].values():
            cells = {
                column: browser.gloss(column, row[column], "zh")
                for column in ("implies", "site")
                if column in row
            }
            shown = chinese_cells(cells | {"meaning": row.get("meaning", "")})
            english += [(row["id"], cell) for cell in shown.values() if re.search("[a-z]{2}", cell)]
    assert english == []
