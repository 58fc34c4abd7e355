import csv
import gzip
import io
import itertools
import json

import pytest
import yaml
from hypothesis import given, settings
from hypothesis import strategies as st

from groundgraph.errors import InputError, LimitError
from groundgraph.loaders.files import read_records, records_in
from groundgraph.loaders.json_stream import JsonStream
from groundgraph.sheets import Column, Page, xlsx_bytes

RUNS = [
    {"id": name, "evidence": [{"evidence_id": "E1", "text": text}], "claims": [], "label": "supported"}
    for name, text in [("a", "plain } ]"), ("b", "收下巴，保持5秒。"), ("c", "貓式 😀\u2028")]
]
LINES = [json.dumps(run, ensure_ascii=False) for run in RUNS]
PRETTY = [json.dumps(run, ensure_ascii=False, indent=2) for run in RUNS]
LAYOUTS = {
    "lines": "\n".join(LINES),
    "blank lines": "\n\n" + "\n \n".join(LINES) + "\n\n",
    "in a row": "\n".join(PRETTY),
    "run together": "".join(LINES),
    "array": json.dumps(RUNS, ensure_ascii=False),
    "pretty array": json.dumps(RUNS, ensure_ascii=False, indent=2),
    "fenced": "```json\n" + json.dumps(RUNS, ensure_ascii=False, indent=2) + "\n```",
    "each fenced": "\n\n".join(f"```\n{run}\n```" for run in PRETTY),
}
WHOLE_FILES = {
    "under runs": json.dumps({"runs": RUNS}),
    "yaml list": "# exported\n" + yaml.safe_dump(RUNS, allow_unicode=True),
    "yaml documents": yaml.safe_dump_all(RUNS, allow_unicode=True, explicit_start=True),
    "yaml under runs": yaml.safe_dump({"runs": RUNS}),
}


def read(data):
    return list(records_in(io.BytesIO(data.encode() if isinstance(data, str) else data), "runs"))


def outline(data):
    return [(record.line, record.payload.get("id")) for record in read(data)]


@pytest.mark.parametrize("layout", LAYOUTS | WHOLE_FILES)
@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "utf-16-be", "gb18030"])
def test_every_layout_and_encoding_gives_the_same_payloads(layout, encoding):
    for newline in ("\n", "\r\n", "\r"):
        data = (LAYOUTS | WHOLE_FILES)[layout].replace("\n", newline).encode(encoding)
        assert [record.payload for record in read(data)] == RUNS


@settings(derandomize=True, deadline=None)
@given(st.sampled_from([*LAYOUTS.values(), '{"a": [\n' + LAYOUTS["lines"]]), st.integers(1, 40))
def test_where_the_stream_is_cut_makes_no_difference(text, size):
    def found(chunks):
        return [(line, isinstance(value, dict) and value) for line, value in JsonStream(iter(chunks))]

    assert found(text[start : start + size] for start in range(0, len(text), size)) == found([text])


def test_lines_are_read_as_they_come():
    endless = JsonStream(itertools.repeat(LINES[0] + "\n"))
    assert [line for line, _ in itertools.islice(endless, 3)] == [1, 2, 3]


@pytest.mark.parametrize(
    ("broken", "words"),
    [
        ('{"claims": [', "cut short"),
        ('{"claims": [], "id": "cut', "not valid JSON on line 2"),
        ("{'claims': []}", "double quotes"),
        ("exported on Monday", "expected a run"),
        ("42", "expected a run"),
        ('{"claims": [], "claims": [{}]}', "claims: given twice"),
        ('{"a": ' + "[" * 100_000, "nested deeper"),
        ('{"a": ' + "9" * 5_000 + "}", "digits"),
    ],
    ids=range(8),
)
def test_a_broken_line_loses_only_itself(broken, words):
    data = "\n".join([LINES[0], broken, *LINES[1:]])
    assert outline(data) == [(1, "a"), (2, None), (3, "b"), (4, "c")]
    with pytest.raises(InputError, match=f"^runs:2: .*{words}"):
        read(data)[1].run()


@pytest.mark.parametrize("layout", ["in a row", "pretty array"])
def test_a_broken_pretty_run_loses_only_itself(layout):
    assert [name for _, name in outline(LAYOUTS[layout].replace('"b",', '"b"'))] == ["a", None, "c"]


def test_an_array_cut_short_is_an_error():
    assert "never closed" in str(read(LAYOUTS["array"][:-1])[-1].error)


def test_a_damaged_byte_loses_only_its_run():
    data = LAYOUTS["lines"].encode().replace(b"plain", b"pl\xffin")
    assert outline(data) == [(1, None), (2, "b"), (3, "c")]


@pytest.mark.parametrize(("text", "encoding"), [("don’t twist", "cp1252"), ("不要憋氣，一天三次", "big5")])
def test_other_encodings_are_refused_and_not_garbled(text, encoding):
    [record] = read(f'{{"question": "{text}"}}'.encode(encoding))
    assert "save the file as UTF-8" in str(record.error)


def test_an_oversized_line_is_skipped():
    first, second = read('{"text": "' + "x" * 12_000_000 + '"}\n' + LINES[0])
    assert isinstance(first.error, LimitError)
    assert (second.line, second.payload) == (2, RUNS[0])


def test_a_version_keeps_its_spelling():
    [record] = read(
        '{"evidence": [{"id": 1, "text": "", "source_version": 1.10, "score": 0.50}], "claims": []}'
    )
    assert record.run().evidence[0].source_version == "1.10"
    assert '"score":0.5' in record.run().model_dump_json()


def test_yaml_is_read_as_it_was_meant():
    [record] = read(
        "jurisdiction: NO\nas_of: 2026-08-23\nclaims: [{title: Plank, dosage: {duration: 1:30, sets: 2}}]\n"
        "evidence:\n- &first {id: 007, text: x, source_version: 1.10, admissible: false}\n"
        "- {<<: *first, id: E2}\n"
    )
    run = record.run()
    assert (run.jurisdiction, run.claims[0].dosage) == ("NO", {"sets": "2", "duration": "1:30"})
    assert [(one.evidence_id, one.source_version, one.admissible) for one in run.evidence] == [
        ("007", "1.10", False),
        ("E2", "1.10", False),
    ]


@settings(derandomize=True, deadline=None, max_examples=50)
@given(st.recursive(st.text() | st.integers(-99, 99) | st.booleans() | st.none(), st.lists, max_leaves=8))
def test_yaml_gives_back_what_was_written(value):
    [record] = read(yaml.safe_dump({"claims": value}))
    assert record.payload == {"claims": value}


ALIAS_BOMB = "".join(f"  a{n + 1}: &a{n + 1} [{f'*a{n}, ' * 10}]\n" for n in range(12))


@pytest.mark.parametrize(
    ("broken", "words"),
    [
        ("- id: b\n   claims: [", "not valid YAML.*line 3"),
        ("- id: b\n  id: c", "id: given twice"),
        ("- id: *absent", "stands for nothing"),
        ("- id: " + "[" * 10_000, "nest"),
        (f"- a0: &a0 {'x' * 1000}\n{ALIAS_BOMB}", "larger than the limit"),
    ],
    ids=range(5),
)
def test_broken_yaml_says_why_and_that_the_rest_is_unread(broken, words):
    first, second = read(f"- id: a\n{broken}")
    assert (first.line, first.payload) == (1, {"id": "a"})
    with pytest.raises(InputError, match=f"^runs:2: .*{words}.*rest of the file was not read"):
        second.run()


def test_words_before_json_do_not_make_it_yaml():
    assert outline(f"Output:\n```json\n{PRETTY[0]}\n```\n") == [(1, None), (3, "a")]


@pytest.mark.parametrize(
    ("name", "data", "words"),
    [
        ("labelled.xlsx", xlsx_bytes([Page("review", [Column("label")], [])]), "groundgraph labels"),
        ("labelled.csv", b"case,label\na,supported\n", "groundgraph labels"),
        ("runs.jsonl.gz", gzip.compress(LINES[0].encode(), mtime=0), "unpack"),
        ("run.yaml", b"```yaml\nclaims: []\nevidence: []\n```", "code fence"),
    ],
    ids=["xlsx", "csv", "gzip", "fenced yaml"],
)
def test_a_file_of_another_kind_is_named_once(name, data, words):
    [record] = records_in(io.BytesIO(data), name)
    assert words in record.error.problem


def test_missing_and_empty_files_do_not_stop_the_rest(tmp_path):
    (tmp_path / "empty").touch()
    (tmp_path / "good").write_text(LINES[0])
    missing, empty, good = read_records(tmp_path / name for name in ("missing", "empty", "good"))
    assert "cannot be read" in missing.error.problem
    assert "no run" in empty.error.problem
    assert good.run().name() == "a"


def deepeval_csv(*rows, **dialect):
    file = io.StringIO()
    csv.writer(file, **dialect).writerows([["input", "actual_output", "retrieval_context", "name"], *rows])
    return file.getvalue()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig", "utf-16", "gb18030"])
@pytest.mark.parametrize("dialect", [{}, {"delimiter": ";"}, {"quoting": csv.QUOTE_ALL}])
def test_deepevals_csv_has_a_run_a_row(encoding, dialect):
    long = "泳池免费。" * 30_000
    rows = [["Free?", 'It is, "truly".\nCome [2].', f"健身房收费。|{long}", ""], ["", "No.", "No.", ""]]
    first, second = records_in(io.BytesIO(deepeval_csv(*rows, **dialect).encode(encoding)), "set.csv")
    assert [item.text for item in first.run().evidence] == ["健身房收费。", long]
    assert [(claim.text, claim.evidence_ids) for claim in first.run().claims][1] == ("Come.", ["s2"])
    assert (first.line, second.line, second.run().claims[0].text) == (2, 4, "No.")


def test_a_broken_row_of_csv_is_named():
    text = deepeval_csv(["?", "No."], ["?", "No.", "No.", ""]) + '?,"No.,No.,\n'
    short, sound, unclosed = records_in(io.BytesIO(text.encode()), "set.csv")
    assert ("2 cells" in str(short.error), short.line, sound.error) == (True, 2, None)
    assert ("not valid CSV" in str(unclosed.error), unclosed.line) == (True, 4)
