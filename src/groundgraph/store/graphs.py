"""A stored decision as named graphs: those of its report, and when and after what it was recorded."""

import codecs
import io
from collections.abc import Iterable
from typing import Any, BinaryIO

import pyoxigraph as ox

from groundgraph.display.text import printable_lines
from groundgraph.errors import InputError
from groundgraph.kg.vocabulary import PREFIXES, document, moment
from groundgraph.reasoner.graphs import trig
from groundgraph.store.bodies import StoredRun
from groundgraph.store.entries import in_utc

EXPORT_FORMATS = {"trig": ox.RdfFormat.TRIG, "nquads": ox.RdfFormat.N_QUADS, "jsonld": ox.RdfFormat.JSON_LD}


def trig_of(stored: StoredRun) -> str:
    entry = stored.entry
    day = in_utc(entry.as_of or entry.recorded_at).date()
    supersedes = f"; gg:supersedes <{entry.namespace_of(entry.supersedes)}run>" if entry.supersedes else ""
    recording = (
        f":derived {{ :decision gg:recordedAt {moment(entry.recorded_at)} .\n"
        f':run gg:decisionNumber {entry.number}; gg:day "{day}"^^xsd:date{supersedes} . }}\n'
    )
    return trig(stored.decision, stored.report, entry.namespace) + recording


def quads_of(stored: StoredRun) -> Iterable[ox.Quad]:
    return ox.parse(document(trig_of(stored), stored.entry.namespace), ox.RdfFormat.TRIG)


class _Printable(io.RawIOBase):
    """Escapes the control characters that the formats allow in a string, and that a terminal would obey."""

    def __init__(self, output: BinaryIO) -> None:
        self._output, self._decoder = output, codecs.getincrementaldecoder("utf-8")()

    def write(self, data: Any) -> int:
        self._output.write(printable_lines(self._decoder.decode(data)).encode())
        return len(data)


def export(runs: Iterable[StoredRun], output: BinaryIO, format: str) -> None:
    if format not in EXPORT_FORMATS:
        raise InputError(f"unknown format {format!r}; use {', '.join(EXPORT_FORMATS)}")
    quads = (quad for stored in runs for quad in dict.fromkeys(quads_of(stored)))
    printable: Any = _Printable(output)
    ox.serialize(quads, printable, EXPORT_FORMATS[format], prefixes=PREFIXES)
    output.flush()
