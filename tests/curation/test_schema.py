import os
import re
import shutil
import subprocess
from importlib.resources import files
from itertools import islice
from pathlib import Path

import pytest
import rdflib
from rdflib import OWL, RDF, RDFS, SKOS, Literal, URIRef

from groundgraph import Grounder
from groundgraph.curation.rdf import rdf_bytes
from groundgraph.evaluation import bundled_cases
from groundgraph.kg.vocabulary import GG, TERM
from groundgraph.loaders.files import read_records
from groundgraph.ontology.columns import described

ROOT = Path(__file__).parents[2]


@pytest.fixture(scope="module")
def declared():
    schema = rdflib.Graph().parse(data=(files("groundgraph.ontology") / "schema.ttl").read_text("utf-8"))
    return {
        str(name).removeprefix(GG)
        for name in schema.subjects(RDFS.comment)
        if name.startswith(GG) and (name, RDF.type, None) in schema
    }


def test_each_name_in_the_code_shapes_rules_and_queries_is_declared(declared):
    folders = [ROOT / name for name in ("kg", "reasoner", "shapes", "ontology", "src")]
    paths = [path for folder in folders for kind in ("py", "rq", "ttl") for path in folder.rglob(f"*.{kind}")]
    named = re.compile(r"""(?:\bgg:|\b(?:flag|said|terms)\(\s*["'])(\w+)""")
    used = {name for path in paths for name in named.findall(path.read_text("utf-8"))}
    assert len(used) > 100
    assert used - declared == set()


def test_each_name_in_the_graphs_of_runs_is_declared(declared):
    grounder = Grounder(policy=ROOT / "examples/policy.toml")
    records = [
        *read_records(sorted((ROOT / "examples").glob("*.json"))),
        *islice(bundled_cases(), 0, None, 8),
    ]
    graphs = [grounder.check(record.run()).graph() for record in records]
    nodes = {str(node) for graph in graphs for quad in graph.quads() for node in quad[:3]}
    used = {node.removeprefix(GG) for node in nodes if node.startswith(GG)}
    assert {"ontologyRevision", "agreesWith"} <= used
    assert used - declared == set()


def test_each_column_of_the_tables_is_described(built_in):
    assert {column for rows in built_in.ours.values() for row in rows.values() for column in row} == set(
        described()
    )


@pytest.mark.parametrize(("form", "parser"), [("turtle", "turtle"), ("rdfxml", "xml")])
def test_the_terms_export_as_rdf(built_in, form, parser):
    names = ("glute_bridge", "single_leg_glute_bridge")
    tables = {table: {} for table in built_in.ours}
    tables["actions"] = {name: built_in.ours["actions"][name] | {"origin": '<"&\\'} for name in names}
    graph = rdflib.Graph().parse(data=rdf_bytes(tables, form), format=parser)
    bridge, variant = (URIRef(f"{TERM}action:{name}") for name in names)
    assert (bridge, SKOS.prefLabel, Literal("臀桥", lang="zh")) in graph
    assert (bridge, URIRef(f"{GG}origin"), Literal('<"&\\')) in graph
    assert {bridge, URIRef(f"{GG}Action")} == set(graph.objects(variant, RDFS.subClassOf))
    assert (URIRef("urn:groundgraph:ontology"), RDF.type, OWL.Ontology) in graph


@pytest.mark.skipif(not shutil.which("java"), reason="needs Java")
@pytest.mark.parametrize("form", ["turtle", "rdfxml"])
def test_the_owl_api_that_protege_is_built_on_reads_the_export(built_in, tmp_path, form):
    owlready2 = pytest.importorskip("owlready2", reason="needs the owl extra")
    path = tmp_path / "terms"
    path.write_bytes(rdf_bytes(built_in.ours, form))
    hermit = Path(owlready2.__file__).parent / "hermit"
    classes = os.pathsep.join(map(str, (hermit, hermit / "HermiT.jar")))
    command = ["java", "-cp", classes, "org.semanticweb.HermiT.cli.CommandLine", "-U", path.as_uri()]
    unsatisfiable = subprocess.check_output(command, text=True).splitlines()[1:]
    assert [name.strip() for name in unsatisfiable] == ["owl:Nothing"]
