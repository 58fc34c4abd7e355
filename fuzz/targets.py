"""What is fuzzed. Each target takes bytes, and may refuse them only with an `InputError`."""

import io
import json
import random
import tempfile
from contextlib import suppress
from copy import deepcopy
from itertools import chain
from pathlib import Path

from atheris import FuzzedDataProvider

from groundgraph.curation.findings import Findings
from groundgraph.curation.folder import Edition
from groundgraph.curation.importing import merge
from groundgraph.curation.problems import Problems
from groundgraph.curation.quality import check_quality
from groundgraph.errors import InputError
from groundgraph.evaluation.gate import load_gate
from groundgraph.grounder import Grounder
from groundgraph.loaders.files import load_policy, read_records, records_in
from groundgraph.loaders.forms import load_run
from groundgraph.models.claim import Claim
from groundgraph.models.evidence import Evidence
from groundgraph.models.run import Run
from groundgraph.ontology.tables import EXAMPLES, TABLE_NAMES, phrases

_EXAMPLES = Path(__file__).parents[1] / "examples"
_RUN_FILES = sorted(_EXAMPLES.glob("*.json*"))
_GROUNDER = Grounder()
_EDITION = Edition.built_in()

_RUNS = [record.payload for record in read_records(_RUN_FILES)] + [
    {"answer": "It shuts at five [1]. 免费【2】。", "sources": ["It shuts at five.", "免费。"]},
    {"user_input": "When?", "response": "At five.", "retrieved_contexts": ["At five."]},
    {"input": "When?", "actual_output": "At five.", "retrieval_context": ["At five."]},
]
_KEYS = [*Run.model_fields, *Claim.model_fields, *Evidence.model_fields, "treatment", "answer", "sources"]
_KEYS += ["sets", "reps", "rest", "duration", "frequency", "intensity", "clips", "daily_habits", "id"]
_VALUES = [None, True, 0, -1, 1.5, 1e308, 10**400, float("nan"), "", " ", "E1", "s1", "user_fact", "habit"]
_VALUES += ["9999-12-31T23:59:59-23:00", "[1-99999]", '"\\<>{}', [], [[]], [None], ["E1", 1], {}, [{}]]

_NUMBERS = ["0", "1", "2", "3", "12", "30", "2.5", "1/2", "1/0", "½", "²", "٣", "1,000", "1:30", "9" * 400]
_NUMBERS += [
    "一",
    "两",
    "十",
    "半",
    "零",
    "百",
    "万",
    "两三",
    "十几",
    "第",
    "one",
    "twice",
    "half",
    "a",
    "hundred",
]
_MARKS = [
    *"。，、；：！？（）【】.,;:!?()[]|-~×x/%*+<>=≤\"'\\\t\r",
    " to ",
    " and ",
    "和",
    "İ",
    "ﬃ",
    "😀",
    "\0",
]
_LINES = [
    "\n",
    "\n\n",
    "\n# ",
    "\n## ",
    "\n- ",
    "\n  - ",
    "\n1. ",
    "\n二、",
    "\n> ",
    "**",
    "\n| ",
    " | ",
    "<br>",
]
_LINES += [" |\n|---|---|\n| ", "\n---\n", "\n```\n", ":\n", ". "]
_TERMS = {
    table: [phrase for row in _EDITION.tables[table].values() for phrase in phrases(row)]
    for table in TABLE_NAMES
}
_SENTENCES = list(_EDITION.tables[EXAMPLES])
_WORDS = [*_TERMS.values(), _TERMS["cues"], _TERMS["units"], _NUMBERS, _NUMBERS, _MARKS, _LINES, _SENTENCES]
_DOSES = ("sets", "repetitions", "duration", "rest", "frequency", "intensity")
_WORDED = ("title", "goal", "progression", "regression", "contraindications", "stop_conditions", "text")


def _check(payload) -> None:
    try:
        run = load_run(payload)
    except InputError as error:
        json.dumps(error.as_json(), ensure_ascii=False).encode()
        return
    report = _GROUNDER.check(run)
    report.model_dump_json()
    parts = {item.evidence_id: item.parts() for item in run.evidence}
    for claim in report.claims:
        for field in claim.fields:
            assert field.quotes or field.support in ("unsupported", "uncertain"), field
        quoted = [
            *(one.quotes for one in (*claim.fields, *claim.notes)),
            *(one.instead for one in claim.fields),
        ]
        for quote in chain.from_iterable(quoted):
            text = parts[quote.evidence_id][quote.part or "text"]
            assert quote.text and text[quote.start : quote.end] == quote.text, quote


def files(data: bytes) -> None:
    for record in records_in(io.BytesIO(data), "fuzzed"):
        with suppress(InputError):
            record.run().name()


def runs(data: bytes) -> None:
    source = FuzzedDataProvider(data)
    run = deepcopy(source.PickValueInList(_RUNS))
    for _ in range(source.ConsumeIntInRange(1, 4)):
        holder = source.PickValueInList(list(_containers(run)))
        key = source.PickValueInList([*holder, *_KEYS] if isinstance(holder, dict) else [*range(len(holder))])
        if source.ConsumeIntInRange(0, 3):
            holder[key] = deepcopy(source.PickValueInList(_VALUES))
        else:
            holder[key] = source.ConsumeUnicode(12)
    _check(run)


def _containers(value):
    if isinstance(value, dict | list) and value:
        yield value
        for inner in value.values() if isinstance(value, dict) else value:
            yield from _containers(inner)


def settings(data: bytes) -> None:
    for suffix in (".toml", ".json", ".yaml"):
        with tempfile.NamedTemporaryFile(suffix=suffix) as file:
            Path(file.name).write_bytes(data)
            for load in (load_policy, load_gate):
                with suppress(InputError):
                    load(file.name)


def sheets(data: bytes) -> None:
    problems = Problems()
    edition = merge(_EDITION, data, problems, name="actions.csv")
    if edition.touched:
        check_quality(edition.ours, edition.tables, edition.changes, problems, only=edition.touched)


def prose(data: bytes) -> None:
    source = FuzzedDataProvider(data)
    # The claim shares the evidence's words, or nothing past the search for its name would be reached.
    name = source.PickValueInList(_TERMS["actions"])
    pieces = [_words(source) for _ in range(8)]
    stock = [*pieces, name, name]
    claim = {key: source.PickValueInList(stock) for key in _WORDED if source.ConsumeBool()}
    claim["dosage"] = {key: source.PickValueInList(pieces) for key in _DOSES if source.ConsumeBool()}
    text = "".join(source.PickValueInList(stock) + source.PickValueInList(_LINES) for _ in range(10))
    statement = {"text": source.PickValueInList(pieces), "evidence_ids": ["E1"]}
    _check(
        {
            "evidence": [{"evidence_id": "E1", "title": source.PickValueInList(stock), "text": text}],
            "claims": [{"title": name, **claim, "evidence_ids": ["E1"]}, statement],
        }
    )
    reading = Findings(_GROUNDER.reader, {"text": text}, source.PickValueInList(["en", "zh"]))
    assert all(one.text for one in (*reading.found(), *reading.unread()))


def _words(source: FuzzedDataProvider) -> str:
    words = [
        source.PickValueInList(source.PickValueInList(_WORDS))
        if source.ConsumeIntInRange(0, 15)
        else source.ConsumeUnicodeNoSurrogates(3)
        for _ in range(source.ConsumeIntInRange(1, 8))
    ]
    return (" " if source.ConsumeBool() else "").join(words)


_NOISE = [random.Random(seed).randbytes(400) for seed in range(300)]
_ENCODINGS = ("utf-8", "utf-16", "gb18030")
_SETTINGS = [path.read_bytes() for path in _EXAMPLES.glob("*.toml")] + [
    b'{"approved_sources": ["a", {"source_id": "b", "since": 1.5}], "shapes": ["~a"]}',
    b"shapes: [a.ttl]\nwithdrawn_sources:\n  - &a {source_id: b, version: 1.10, since: 2026-06-01}\n  - *a\n",
    b"max_false_accept: 2%\nuse_intervals: yes\nslice:\n  '*': {min_claims: 3}\n",
]
_SHEETS = [
    "phrase,means\n元宝拱,臀桥\n",
    'Ours\n\nid;en;zh;category;variant_of;replaced_by\n;"a ""hoist""";吊;rehab;squat;\nsquat;;;;;lunge\n',
    "id\ten\tmeasure\tfactor\nminute\tminute\tseconds\t60\n",
]

# Each target, with the inputs that it starts from.
TARGETS = {
    "files": (files, [path.read_text("utf-8").encode(one) for path in _RUN_FILES for one in _ENCODINGS]),
    "runs": (runs, _NOISE),
    "settings": (settings, _SETTINGS),
    "sheets": (sheets, [text.encode(one) for text in _SHEETS for one in _ENCODINGS]),
    "prose": (prose, _NOISE),
}
