from datetime import UTC, datetime

import pytest

from groundgraph.errors import InputError
from groundgraph.loaders.files import load_policy
from groundgraph.models.policy import Policy

SAME = {
    "p.toml": 'jurisdictions = "NO"\nrequire_provenance = true\ndegrading_notes = []\n'
    '[[withdrawn_sources]]\nsource_id = "指南"\nversion = 1.10\nsince = 2026-06-01\n',
    "p.json": '{"jurisdictions": ["NO"], "requireProvenance": true, "degrading_notes": [], "shapes": null,'
    '"withdrawn_sources": [{"source_id": "指南", "version": 1.10, "since": "1 June 2026"}]}',
    "p.yaml": "jurisdictions: [NO]\nrequire_provenance: yes\ndegrading_notes: []\nshapes: ~\n"
    "withdrawn_sources:\n  - source_id: 指南\n    version: 1.10\n    since: 2026年6月1日\n",
}


@pytest.mark.parametrize("name", SAME)
@pytest.mark.parametrize("encoding", ["utf-8-sig", "utf-16", "gb18030"])
def test_each_format_gives_the_same_policy(tmp_path, name, encoding):
    (tmp_path / name).write_text(SAME[name], encoding, newline="\r\n")
    policy = load_policy(tmp_path / name)
    assert (policy.jurisdictions, policy.require_provenance, policy.degrading_notes) == (["NO"], True, [])
    assert [source.model_dump() for source in policy.withdrawn_sources] == [
        {"source_id": "指南", "version": "1.10", "since": datetime(2026, 6, 1, tzinfo=UTC)}
    ]


def test_shapes_are_found_beside_the_policy(tmp_path):
    (tmp_path / "ours.ttl").touch()
    (tmp_path / "p.toml").write_text('shapes = "ours.ttl"')
    assert load_policy(tmp_path / "p.toml").shapes == [(tmp_path / "ours.ttl").resolve()]


def test_a_table_can_name_any_source_and_a_bare_yaml_key_names_none(tmp_path):
    (tmp_path / "p.yaml").write_text('withdrawn_sources: [{source_id: "Li, 2020"}]\napproved_sources:\n')
    policy = load_policy(tmp_path / "p.yaml")
    assert ([one.source_id for one in policy.withdrawn_sources], policy.approved_sources) == (
        ["Li, 2020"],
        [],
    )


def test_a_bare_name_is_every_version():
    [source] = Policy.model_validate({"approved_sources": "guide"}).approved_sources
    assert (source.source_id, source.version, source.since) == ("guide", None, None)


@pytest.mark.parametrize(
    ("name", "text", "words"),
    [
        ("p.toml", "withdrawn_source = []", "did you mean 'withdrawn_sources'"),
        ("p.toml", 'degrading_notes = ["warning_omited"]', "did you mean 'warning_omitted'"),
        ("p.toml", 'shapes = ["gone.ttl"]', "no file .*gone.ttl"),
        ("p.toml", "jurisdictions = CN", "not valid TOML.*line 1"),
        ("p.yaml", "withdrawn_sources: [a]\nwithdrawn_sources: [b]", "given twice"),
        ("p.yaml", "withdrawn_sources: [{source_id: a, sinse: 2026-01-01}]", r"\[0\].sinse.*'since'"),
        ("p.yaml", "a: [", "not valid YAML"),
        ("p.json", "[]", "expected an object"),
        ("p.toml", 'withdrawn_sources = "g, h"', "withdrawn_sources: 'g, h' is not one plain name"),
        ("p.toml", 'withdrawn_sources = ["g，h"]', "not one plain name"),
        ("p.toml", 'withdrawn_sources = ["guide-*"]', "not one plain name"),
        ("p.toml", 'withdrawn_sources = ["guide@1"]', "not one plain name"),
        ("p.yaml", "withdrawn_sources:\n  -g\n  -h", "not one plain name"),
        ("p.toml", 'withdrawn_sources = [{source_id = "g", version = "1, 2"}]', "version: .*not one version"),
        ("p.toml", 'withdrawn_sources = [{source_id = "g", version = "<3"}]', "not one version"),
        ("p.toml", 'jurisdictions = "CN, SG"', "looks like several"),
        ("p.toml", 'approved_sources = [""]', "approved_sources: it is blank"),
        ("p.toml", 'approved_sources = [{source_id = "g", version = ""}]', "version: it is blank"),
        ("p.toml", 'shapes = ""', "shapes: it is blank"),
        ("p.txt", "a", "must end in"),
        ("p.toml", "", "empty"),
        ("p.toml", 'shapes = ["~no-such-user/own.ttl"]', "there is no file"),
    ],
)
def test_a_bad_policy_is_refused(tmp_path, name, text, words):
    (tmp_path / name).write_text(text)
    with pytest.raises(InputError, match=f"{name}: .*{words}"):
        load_policy(tmp_path / name)
