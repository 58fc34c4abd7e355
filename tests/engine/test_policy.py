import pytest

from groundgraph import Grounder, InputError
from groundgraph.errors import RuleError

PREFIXES = """
@prefix gg: <urn:groundgraph:vocabulary#> .
@prefix sh: <http://www.w3.org/ns/shacl#> .
@prefix shape: <urn:groundgraph:shape:> .
"""
CORE_SHAPE = """
shape:has_a_source a sh:NodeShape ; sh:targetClass gg:Evidence ; gg:reason "source_unnamed" ;
    sh:property [ sh:path gg:sourceId ; sh:minCount 1 ; sh:message "Name the source." ] .
"""
SPARQL_SHAPE = """
shape:has_a_source a sh:NodeShape ; sh:targetClass gg:Evidence ; gg:reason "source_unnamed" ;
    sh:message "Name the source." ; sh:sparql [ sh:prefixes shape:prefixes ; sh:select
    "SELECT $this WHERE { FILTER NOT EXISTS { $this gg:sourceId ?source } }" ] .
"""


@pytest.fixture
def failed(configured, make_run, violations):
    """The shapes that fail for one passage with these keys."""

    def check(policy, as_of=None, **keys):
        run = make_run({"text": "Do the plank.", **keys}, "Plank", run={"as_of": as_of})
        found = violations(configured(policy).check(run))
        assert all(rest == ["source_not_admissible", "E1"] for _, *rest in found)
        return [shape for shape, *_ in found]

    return check


@pytest.mark.parametrize(
    ("status", "admitted"),
    [("Peer Reviewed", True), ("peer_reviewed", True), (None, True), ("published", False)],
)
def test_the_policys_statuses_replace_the_usual_ones(failed, status, admitted):
    assert failed({"admissible_statuses": ["peer-reviewed"]}, status=status) == (
        [] if admitted else ["status_is_admitted"]
    )


@pytest.mark.parametrize(
    ("version", "as_of", "admitted"),
    [
        ("1", "2026-05-31T23:59:59Z", True),
        ("1", "2026-06-01T07:59:00+08:00", True),
        ("1", "2026-06-01T00:00:00Z", False),
        ("1", "2026-05-31T20:00:00-05:00", False),
        ("1", None, False),
        (None, "2026-07-01", False),
        ("2", "2026-07-01", True),
        ("1.1", "2026-07-01", True),
        ("10", "2026-07-01", True),
        *((version, None, False) for version in (1.0, "1.0", "v1", " 1", "01", "１")),
        *(("1", never_set, False) for never_set in ("0001-01-01T00:00:00Z", "1900-01-01", "1970-01-01")),
    ],
)
def test_a_withdrawal_holds_from_its_date(failed, version, as_of, admitted):
    policy = {"withdrawn_sources": [{"source_id": "guide", "version": "1", "since": "2026-06-01"}]}
    found = failed(policy, as_of, source_id="guide", source_version=version)
    assert found == ([] if admitted else ["source_is_not_withdrawn"])


@pytest.mark.parametrize(
    ("source", "version", "as_of", "admitted"),
    [
        ("guide", "2", "2026-06-01", True),
        ("guide", "2", None, True),
        ("guide", "2", "2026-05-31", False),
        ("guide", "1", "2026-06-01", False),
        ("guide", None, "2026-06-01", False),
        ("Guide", "2", "2026-06-01", False),
        ("leaflet", "9", "2020-01-01", True),
        (None, None, "2026-06-01", False),
    ],
)
def test_an_approval_holds_from_its_date(failed, source, version, as_of, admitted):
    policy = {"approved_sources": [{"source_id": "guide", "version": "2", "since": "2026-06-01"}, "leaflet"]}
    found = failed(policy, as_of, source_id=source, source_version=version)
    assert found == ([] if admitted else ["source_is_approved"])


@pytest.mark.parametrize(
    ("keys", "shapes"),
    [
        ({"source_id": "guide "}, ["source_is_not_withdrawn"]),
        ({"source_id": "\ufeffGuide\u00a0"}, ["source_is_not_withdrawn"]),
        ({"metadata": {"source_id": "guide", "source_version": 1}}, ["source_is_not_withdrawn"]),
        ({"metadata": '{"sourceId": "guide"}'}, ["source_is_not_withdrawn"]),
        ({"source_id": "chunk-7", "source_key": "guide"}, ["source_is_not_withdrawn"]),
        ({}, ["source_is_named"]),
        ({"source_version": "2"}, []),
        ({"source_id": "guide-2"}, []),
        ({"metadata": {"source_id": "leaflet"}}, []),
        ({"metadata": {"source_id": "guide", "source_version": "2"}}, []),
        ({"source_type": "measurement"}, []),
    ],
    ids=str,
)
def test_a_withdrawal_hits_whatever_cannot_be_told_apart_from_it(failed, keys, shapes):
    assert failed({"withdrawn_sources": [{"source_id": "guide", "version": "1"}]}, **keys) == shapes


def test_a_nameless_passage_is_admitted_until_the_first_withdrawal(failed):
    dated = [{"source_id": "a", "since": "2026-09-01"}, {"source_id": "b", "since": "2026-06-01"}]
    assert failed({"withdrawn_sources": dated}, "2026-05-01") == []
    assert failed({"withdrawn_sources": dated}, "2026-07-01") == ["source_is_named"]


@pytest.mark.parametrize(
    ("keys", "shapes"),
    [
        ({"retracted": True}, ["evidence_is_not_barred"]),
        ({"isRetracted": "yes"}, ["evidence_is_not_barred"]),
        ({"withdrawn_at": "2026-01-01"}, ["evidence_is_not_barred"]),
        ({"retracted": False, "metadata": {"retracted": 1}}, ["evidence_is_not_barred"]),
        ({"metadata": {"admissible": "false"}}, ["evidence_is_not_barred"]),
        ({"review_status": "withdrawn"}, ["status_is_admitted"]),
        ({"review_status": "Needs Review"}, ["status_is_admitted"]),
        ({"status": "published", "metadata": {"status": "withdrawn"}}, ["status_is_admitted"]),
        ({"metadata": {"source": {"lifecycle_status": "DRAFT"}}}, ["status_is_admitted"]),
        ({"metadata": {"status": "已撤回"}}, ["status_is_admitted"]),
        ({"retracted": False, "withdrawn_at": None, "deleted": 0, "superseded": float("nan")}, []),
        ({"review_status": "reviewed", "metadata": {"status": "indexed"}}, []),
    ],
    ids=str,
)
def test_a_word_against_a_passage_counts_wherever_it_stands(failed, keys, shapes):
    assert failed({}, **keys) == shapes


def test_a_policy_may_admit_a_status_under_metadata(failed):
    assert failed({"admissible_statuses": ["draft"]}, metadata={"status": "draft"}) == []


def test_a_jurisdiction_under_metadata_is_checked(failed):
    assert failed({"jurisdictions": ["CN"]}, metadata={"jurisdiction": "US"}) == ["jurisdiction_is_admitted"]
    assert failed({"jurisdictions": ["CN"]}, metadata={"jurisdiction": ["US", "cn"]}) == []


def test_a_repeat_does_not_undo_a_retraction(grounder, make_run, violations):
    run = make_run({"text": "Do the plank.", "retracted": False}, "Plank")
    run["evidence"].append(run["evidence"][0] | {"retracted": True})
    assert violations(grounder.check(run)) == [("evidence_is_not_barred", "source_not_admissible", "E1")]


@pytest.mark.parametrize(
    ("keys", "is_the_users"),
    [
        *(
            ({"source_type": name}, True)
            for name in (
                "user_message",
                "PatientRecord",
                "END-USER",
                "患者自述",
                "self_report",
                "chat_history",
            )
        ),
        ({"metadata": {"source_type": "user_message"}}, True),
        *(({"source_type": name}, False) for name in ("house_rules", "outpatient_guideline")),
    ],
    ids=str,
)
def test_a_type_that_names_the_user_supports_facts_and_no_advice(grounder, make_run, keys, is_the_users):
    passage = {"text": "Side plank: hold for 20-30 seconds.", **keys}
    advice = grounder.check(make_run(passage, "Side plank")).claims[0]
    fact = grounder.check(make_run(passage, kind="user_fact", text=passage["text"])).claims[0]
    assert advice.evidence_ids == ([] if is_the_users else ["E1"])
    assert ("user_fact_wrong_source" in fact.reasons) != is_the_users


@pytest.mark.parametrize("option", ["policy", "rules", "ontology", "store", "judge"])
def test_a_blank_setting_is_not_the_default(option):
    with pytest.raises(InputError, match=f"{option}: it is blank"):
        Grounder(**{option: ""})


def test_a_withdrawal_outranks_an_approval(failed):
    policy = {"approved_sources": ["guide"], "withdrawn_sources": ["guide"]}
    assert failed(policy, source_id="guide") == ["source_is_not_withdrawn"]


def test_a_user_source_needs_no_approval(failed):
    assert failed({"approved_sources": ["guide"]}, source_type="measurement") == []


def test_evidence_that_names_no_jurisdiction_is_admitted(failed):
    assert failed({"jurisdictions": ["CN"]}) == []


def test_mandatory_provenance_fails_a_bare_passage_three_ways(configured, make_run, violations):
    report = configured({"require_provenance": True}).check(make_run("Do the plank.", "Plank"))
    assert sorted(violations(report)) == [
        ("observation_is_recorded", "evidence_id_not_observed", "E1"),
        ("origin_is_recorded", "cross_run_evidence", "E1"),
        ("source_is_recorded", "source_not_admissible", "E1"),
    ]


@pytest.mark.parametrize("claim", [{"text": "Stop if you feel dizzy."}, {"kind": "habit"}], ids=str)
def test_a_mandatory_stop_condition_may_be_prose_and_spares_habits(configured, make_run, violations, claim):
    run = make_run("Do the plank.", "Plank", **claim)
    assert violations(configured({"require_stop_conditions": True}).check(run)) == []


def test_the_policy_is_named_in_the_report(grounder, configured, make_run):
    run = make_run("Do the plank.", "Plank")
    usual, own = grounder.check(run).revisions, configured({"jurisdictions": ["CN"]}).check(run).revisions
    assert usual.policy != own.policy
    assert (usual.rules, usual.ontology) == (own.rules, own.ontology)


@pytest.mark.parametrize("backend", ["fast", "reference"])
@pytest.mark.parametrize("turtle", [CORE_SHAPE, SPARQL_SHAPE], ids=["core", "sparql"])
def test_the_users_own_shape_fails_a_citation(configured, make_run, violations, tmp_path, turtle, backend):
    (tmp_path / "own.ttl").write_text(PREFIXES + turtle)
    (tmp_path / "policy.toml").write_text('shapes = ["own.ttl"]')
    grounder = configured(tmp_path / "policy.toml", backend=backend)
    report = grounder.check(make_run([{"text": "Do the plank.", "source_id": "guide"}, "Hello."], "Plank"))
    assert violations(report) == [("has_a_source", "source_unnamed", "E2")]
    claim = report.claims[0]
    assert (claim.support, claim.violations[0].message) == ("invalid_provenance", "Name the source.")


def test_the_users_shape_on_the_run_rejects_it(configured, make_run, tmp_path):
    shape = CORE_SHAPE.replace("gg:Evidence", "gg:Run").replace("gg:sourceId", "gg:subjectId")
    (tmp_path / "own.ttl").write_text(PREFIXES + shape)
    report = configured({"shapes": [tmp_path / "own.ttl"]}).check(make_run("Do the plank.", "Plank"))
    assert (report.verdict, report.reasons) == ("rejected", ["source_unnamed"])


@pytest.mark.parametrize(
    "turtle",
    [
        "shape:x a",
        SPARQL_SHAPE.replace("FILTER NOT", "FILTER NUT"),
        CORE_SHAPE.replace("Count 1", 'Count "x"'),
    ],
    ids=["turtle", "sparql", "core"],
)
@pytest.mark.parametrize("backend", ["fast", "reference"])
def test_a_broken_shape_is_a_rule_error_naming_its_file(configured, make_run, tmp_path, turtle, backend):
    (tmp_path / "own.ttl").write_text(PREFIXES + turtle)
    with pytest.raises(RuleError, match=r"own\.ttl"):
        configured({"shapes": [tmp_path / "own.ttl"]}, backend=backend).check(make_run("Plank.", "Plank"))


def test_a_missing_shape_file_is_an_input_error(configured, tmp_path):
    with pytest.raises(InputError, match=r"absent\.ttl"):
        configured({"shapes": [tmp_path / "absent.ttl"]})
