"""A user's shape does what SHACL says it does, or is refused."""

import pytest
from rdflib import RDF, Graph

from groundgraph.errors import RuleError
from groundgraph.kg.vocabulary import document
from groundgraph.reasoner.shape_faults import CLASSES, PROPERTIES, PROPERTIES_OF

TEXT = "Side plank: hold for 20-30 seconds."
ON_EVIDENCE = 'shape:own a sh:NodeShape ; sh:targetClass gg:Evidence ; gg:reason "own" ; sh:message "No." ;'
PLACED = "sh:property [ sh:path gg:jurisdiction ; sh:minCount 1 ] ."


def sparql(body, selected="$this"):
    return (
        f'sh:sparql [ sh:prefixes shape:prefixes ; sh:select """SELECT {selected} WHERE {{ {body} }}""" ] .'
    )


@pytest.fixture
def with_shapes(configured, tmp_path):
    def make(*files, **options):
        for number, turtle in enumerate(files):
            (tmp_path / f"own{number}.ttl").write_text(document(turtle), "utf-8")
        return configured({"shapes": sorted(tmp_path.glob("*.ttl"))}, **options)

    return make


@pytest.fixture
def failing(make_run, violations):
    """The reason and ID for each of these passages that fails."""

    def check(grounder, *passages):
        report = grounder.check(make_run([{"text": TEXT, **keys} for keys in passages], "Side plank"))
        return [(reason, name) for _, reason, name in violations(report)]

    return check


@pytest.mark.parametrize("backend", ["fast", "reference"])
@pytest.mark.parametrize(
    "turtle",
    [
        ON_EVIDENCE + sparql("BIND (EXISTS { $this gg:jurisdiction ?j } AS ?has) FILTER (!?has)"),
        ON_EVIDENCE + sparql("OPTIONAL { $this gg:jurisdiction ?j } FILTER (!BOUND(?j))"),
        ON_EVIDENCE + PLACED.replace(" ]", " ; sh:severity shape:Critical ]"),
        'gg:Evidence a rdfs:Class, sh:NodeShape ; gg:reason "own" ; sh:message "No." ;'
        + sparql("FILTER NOT EXISTS { $this gg:jurisdiction ?j }"),
        'shape:own gg:reason "own" ; sh:target [ a sh:SPARQLTarget ; sh:prefixes shape:prefixes ; sh:select '
        f'"SELECT ?this WHERE {{ ?this a gg:Evidence }}" ] ; {PLACED}',
    ],
    ids=["bind", "optional", "own severity", "implicit target", "query target"],
)
def test_a_shape_sees_one_target_at_a_time(with_shapes, failing, turtle, backend):
    assert failing(with_shapes(turtle, backend=backend), {"jurisdiction": "CN"}, {}) == [("own", "E2")]


@pytest.mark.parametrize(
    "constraint",
    [
        'sh:property [ sh:path gg:jurisdiction ; sh:in ("CN") ] .',
        'sh:property [ sh:path gg:jurisdiction ; sh:in ("cn") ] .',
        'sh:property [ sh:path gg:jurisdiction ; sh:in ("CN" "cn") ; sh:hasValue "cn" ] .',
        'sh:property [ sh:path gg:jurisdiction ; sh:pattern "^CN$" ] .',
        'sh:property [ sh:path gg:jurisdiction ; sh:not [ sh:in ("en-US") ] ] .',
        'sh:property [ sh:path gg:jurisdiction ; sh:not [ sh:pattern "^EN" ] ] .',
        'sh:property [ sh:path gg:jurisdiction ; sh:or ([ sh:in ("DE") ] [ sh:pattern "[A-C]N-?$" ]) ] .',
        'sh:property [ sh:path [ sh:alternativePath (gg:snapshot gg:jurisdiction) ] ; sh:pattern "^CN$" ] .',
        sparql('$this gg:jurisdiction ?j FILTER (?j != "CN")'),
        sparql('$this gg:jurisdiction ?j ; gg:evidenceId ?id FILTER (?j != "CN" && REGEX(?id, "^E"))'),
        sparql('FILTER EXISTS { $this gg:jurisdiction "EN_US" }'),
    ],
)
def test_a_shape_may_spell_a_jurisdiction_its_own_way(with_shapes, failing, constraint):
    passages = ({"jurisdiction": place} for place in ("CN", "cn", "en-US"))
    assert set(failing(with_shapes(ON_EVIDENCE + constraint), *passages)) == {("own", "E3")}


def test_two_spellings_that_cannot_both_match_are_an_error(with_shapes, failing):
    barred = 'sh:property [ sh:path gg:status ; sh:not [ sh:hasValue "{}" ] ]'
    grounder = with_shapes(f"{ON_EVIDENCE} {barred.format('Approved')} ; {barred.format('approved')} .")
    with pytest.raises(RuleError, match="spell 'approved' in two ways"):
        failing(grounder, {"status": "approved"})


@pytest.mark.parametrize(
    ("turtle", "words"),
    [
        ("", "no shape in it"),
        (ON_EVIDENCE.replace("gg:Evidence", "gg:Evidense") + PLACED, "did you mean gg:Evidence"),
        (ON_EVIDENCE.replace("gg:Evidence", "<urn:other#Evidence>") + PLACED, "did you mean gg:Evidence"),
        (ON_EVIDENCE.replace("gg:Evidence", '"Evidence"') + PLACED, "which no run has"),
        (ON_EVIDENCE.replace("gg:Evidence", "gg:Field") + PLACED, "no run has gg:Field"),
        (ON_EVIDENCE.replace("sh:targetClass", "sh:targetclass") + PLACED, "did you mean sh:targetClass"),
        (ON_EVIDENCE.replace("sh:targetClass", "sh:targetNode") + PLACED, "which no run has"),
        (f"shape:own a sh:NodeShape ; {PLACED}", "shape:own has no target"),
        (f"shape:own a sh:NodeShape, rdfs:Class ; {PLACED}", "targets shape:own"),
        (ON_EVIDENCE + PLACED.replace("minCount", "minCont"), "did you mean sh:minCount"),
        (ON_EVIDENCE + PLACED.replace("sh:minCount", "rdfs:minCount"), "has no constraint"),
        (ON_EVIDENCE + PLACED.replace("gg:jurisdiction", "gg:source_id"), "did you mean gg:sourceId"),
        (
            ON_EVIDENCE + PLACED.replace("gg:jurisdiction", "(gg:run <urn:other#status>)"),
            "did you mean gg:status",
        ),
        (ON_EVIDENCE + PLACED.replace(" ]", " ; sh:severity sh:Violaton ]"), "did you mean sh:Violation"),
        (ON_EVIDENCE.replace("gg:Evidence", "gg:Claim") + PLACED, "no gg:Claim has gg:jurisdiction"),
        (ON_EVIDENCE + PLACED.replace("gg:jurisdiction", "gg:title"), "no gg:Evidence has gg:title"),
        (
            ON_EVIDENCE
            + 'sh:property [ sh:path (gg:run gg:jurisdiction) ; sh:not [ sh:pattern "^en-US" ] ] .',
            "gg:jurisdiction has no separators",
        ),
        (
            ON_EVIDENCE + sparql('$this gg:jurisdiction ?j FILTER REGEX(?j, "^us$")'),
            "part of gg:jurisdiction",
        ),
        (
            ON_EVIDENCE + sparql('FILTER EXISTS { $this gg:status ?s FILTER STRSTARTS(STR(?s), "Pre") }'),
            "part of gg:status",
        ),
        (ON_EVIDENCE + "sh:node shape:absent .", "shape:absent has no constraint"),
        (
            ON_EVIDENCE + sparql("FILTER EXISTS { $this gg:run/gg:jurisdicton ?j }"),
            "did you mean gg:jurisdiction",
        ),
        (ON_EVIDENCE + sparql('$this gg:support "partial"'), "no run has gg:support when shapes see it"),
        (ON_EVIDENCE + sparql("$this gg:status ?status", "?status"), r"must select \$this"),
        (ON_EVIDENCE + sparql("$this a ?a MINUS { $this gg:status ?b }"), "cannot be run.*MINUS"),
    ],
)
def test_a_shape_that_can_never_fire_is_refused_before_any_run(with_shapes, turtle, words):
    with pytest.raises(RuleError, match=rf"own0\.ttl.*{words}"):
        with_shapes(turtle)


def test_a_shape_may_lean_on_another_file_or_be_switched_off(with_shapes, failing):
    files = (f"{ON_EVIDENCE} sh:node shape:placed .", f"shape:placed {PLACED}")
    grounder = with_shapes(*files, "shape:off a sh:NodeShape ; sh:deactivated true .")
    assert failing(grounder, {"jurisdiction": "CN"}, {}) == [("own", "E2")]


@pytest.mark.parametrize(
    "target", ["sh:targetClass gg:Policy", "sh:targetSubjectsOf gg:query", "sh:targetObjectsOf gg:query"]
)
def test_a_failure_that_is_no_claims_counts_against_the_run(with_shapes, make_run, target):
    grounder = with_shapes(f'shape:own {target} ; gg:reason "own" ; sh:in ("nothing") .')
    searches = [{"query": 'a "plank" .', "evidence_ids": ["E1"]}]
    report = grounder.check(make_run(TEXT, "Side plank", run={"acquisition": {"searches": searches}}))
    assert (report.verdict, report.reasons) == ("rejected", ["own"])


def test_a_copy_of_the_built_in_shapes_is_accepted(grounder, configured, tmp_path, failing):
    for name, turtle in grounder.rulebook.shapes.items():
        (tmp_path / name).write_text(f"{turtle}\n# Ours now.", "utf-8")
    assert failing(configured(rules=tmp_path), {}, {"status": "draft"}) == [("source_not_admissible", "E2")]


def test_a_shape_may_name_all_that_a_run_holds(grounder, contract_cases):
    given = "\n".join(grounder.check(case)._graphs.facts.given for case in contract_cases)
    graph = Graph().parse(data=document(given), format="turtle")
    assert set(graph.predicates()) - PROPERTIES == {RDF.type}, "add it to shape_faults.PROPERTIES"
    assert set(graph.objects(None, RDF.type)) <= CLASSES
    for kind, properties in PROPERTIES_OF.items():
        used = {key for node in graph.subjects(RDF.type, kind) for key in graph.predicates(node)}
        assert used - properties == {RDF.type}, "add it to shape_faults.PROPERTIES_OF"
