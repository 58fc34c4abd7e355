"""The stored form of a decision: compressed JSON that needs no reader, rule or table to be understood.

A long passage, and what was read from the passages, is cut out as a piece, which a ledger can keep once for
all the runs that have it. Its place among the pieces stands in the JSON between NULs, which JSON never has.
"""

import json
import re
import zlib
from collections.abc import Mapping, Sequence
from dataclasses import dataclass
from datetime import datetime
from functools import cached_property
from typing import Any

import pyoxigraph as ox
from pydantic import TypeAdapter
from pydantic_core import to_json

from groundgraph.errors import InputError, StoreError
from groundgraph.kg.facts import Facts
from groundgraph.loaders.forms import load_run
from groundgraph.models.digests import digest_of
from groundgraph.models.judging import Answer
from groundgraph.models.report import Report
from groundgraph.models.run import Acquisition, Claim, Evidence, Run, Search
from groundgraph.reasoner.conclusions import Conclusions
from groundgraph.reasoner.deciding import Decision
from groundgraph.reasoner.validation import Failure
from groundgraph.store.entries import Entry

_N_TRIPLES = ox.RdfFormat.N_TRIPLES
_STRING = re.compile(rb'("(?:[^"\\]++|\\.)*+")')
_SHORTEST_PIECE = 128
"""In bytes. A shorter one would save less than its name takes."""
_FACTS = TypeAdapter(Facts)
_METADATA: Any = {"metadata": True, **{key: {"__all__": {"metadata"}} for key in ("evidence", "claims")}}


def _plain(value: object) -> object:
    """Metadata may hold any Python object. One that JSON has no form for is kept as it prints."""
    return dict(value) if isinstance(value, Mapping) else str(value)


def _json(value: object) -> bytes:
    return to_json(value, fallback=_plain, bytes_mode="base64", inf_nan_mode="null")


def pack(value: object) -> bytes:
    return zlib.compress(_json(value), 1)


def unpack(data: bytes) -> Any:
    return json.loads(zlib.decompress(data))


def plain_run(run: Run) -> dict[str, Any]:
    """All of a run that can bear on a verdict."""
    return run.model_dump(mode="json", exclude_defaults=True, exclude=_METADATA)


def content_of(plain: Mapping[str, Any]) -> str:
    """Names a plain run."""
    return digest_of(plain, 32)


def body_of(
    given: object, run: Mapping[str, Any], report: Report, decision: Decision, judge_cache: Mapping[str, Any]
) -> tuple[bytes, list[bytes]]:
    """The body, and the pieces that were cut out of it."""
    whole = _json(
        {
            "input": given,
            "run": run,
            "report": report,
            "facts": decision.facts,
            "failures": decision.failures,
            "answers": decision.answers,
            "conclusions": [
                (rule, (ox.serialize(triples, format=_N_TRIPLES) or b"").decode())
                for rule, triples in decision.conclusions.by_rule
            ],
            "judge_cache": judge_cache,
        }
    )
    texts = [text for item in decision.run.evidence for text in item.parts().values()]
    spelled = dict.fromkeys(map(_json, [*texts, decision.facts.read]))
    pieces = [piece for piece in spelled if len(piece) >= _SHORTEST_PIECE]
    marks = {piece: b"\0%d\0" % place for place, piece in enumerate(pieces)}
    parts = _STRING.split(whole)
    cut = b"".join(map(marks.get, parts, parts))
    return zlib.compress(cut), [zlib.compress(piece) for piece in pieces]


@dataclass(frozen=True)
class StoredRun:
    """One decision as it was recorded. Its parts are decoded when first asked for."""

    entry: Entry
    body: bytes
    pieces: Sequence[bytes] = ()

    def _whole(self) -> bytes:
        pieces = [zlib.decompress(piece) for piece in self.pieces]
        parts = zlib.decompress(self.body).split(b"\0")
        parts[1::2] = [pieces[int(place)] for place in parts[1::2]]
        return b"".join(parts)

    def whole_body(self) -> bytes:
        """A body that needs no pieces."""
        return zlib.compress(self._whole())

    @cached_property
    def _parts(self) -> Any:
        try:
            return json.loads(self._whole())
        except (zlib.error, ValueError, IndexError) as error:
            raise StoreError(f"the record of the run {self.entry.run_id!r} is damaged: {error}") from None

    @property
    def input(self) -> dict[str, Any]:
        """The payload as it was given."""
        return dict(self._parts["input"])

    def content_today(self) -> str:
        """The digest that this input gets from today's loaders, or the recorded one if they refuse it."""
        try:
            return content_of(plain_run(load_run(self.input)))
        except InputError:
            return self.entry.content

    @property
    def judge_cache(self) -> tuple[str | None, dict[str, str]]:
        """The cache's file, which only format 1 noted here, and the key in it for each question."""
        cache = self._parts["judge_cache"]
        return cache.get("file"), cache.get("keys", {})

    @cached_property
    def run(self) -> Run:
        """The run as loaded, less its metadata. It is not validated again: loaders may be stricter now."""
        run = dict(self._parts["run"])
        run["evidence"] = [Evidence.model_construct(**item) for item in run["evidence"]]
        run["claims"] = [
            Claim.model_construct(**claim | {"span": claim.get("span") and tuple(claim["span"])})
            for claim in run["claims"]
        ]
        if "as_of" in run:
            run["as_of"] = datetime.fromisoformat(run["as_of"])
        if "acquisition" in run:
            searches = [Search.model_construct(**search) for search in run["acquisition"].get("searches", [])]
            run["acquisition"] = Acquisition.model_construct(**run["acquisition"] | {"searches": searches})
        return Run.model_construct(**run)

    @cached_property
    def decision(self) -> Decision:
        facts = _FACTS.validate_python(self._parts["facts"])
        concluded = Conclusions()
        for rule, triples in self._parts["conclusions"]:
            concluded.add(rule, [quad.triple for quad in ox.parse(triples, _N_TRIPLES, lenient=True)])
        failures = [Failure(*failure) for failure in self._parts["failures"]]
        answers = {node: Answer.model_validate(answer) for node, answer in self._parts["answers"].items()}
        return Decision(self.run, facts, failures, answers, concluded)

    @cached_property
    def report(self) -> Report:
        report = Report.model_validate(self._parts["report"])
        report._graphs = self.decision
        return report
