"""`groundgraph read`: what the reader finds in a passage."""

import argparse
import io
import json
import os
import re
import sys
from contextlib import nullcontext
from typing import cast

from groundgraph.cli.options import Subparsers, add_language_option
from groundgraph.display.text import printable_json
from groundgraph.errors import InputError, LimitError

_FILE_NAME = re.compile(r"\S+\.(?:md|markdown|txt|jsonl?)", re.IGNORECASE)


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "read",
        help="show what the reader finds in a passage",
        description="Mark the exercises, doses, warnings and goals in a passage, and say how each is read.",
    )
    parser.add_argument("source", metavar="TEXT_OR_FILE", help="plain text or Markdown; - is standard input")
    parser.add_argument("--title", metavar="TEXT", help="the passage's title")
    parser.add_argument("--json", action="store_true", help="print the findings as one JSON object")
    add_language_option(parser)
    parser.add_argument("--ontology", metavar="DIR", help="a folder of your own term tables")
    parser.set_defaults(handler=read)


def read(args: argparse.Namespace) -> int:
    parts = ({"title": args.title} if args.title else {}) | {"text": _text_of(args.source)}

    from groundgraph.curation.findings import Findings
    from groundgraph.display.marking import MarkingTerminal
    from groundgraph.grounder import Grounder

    reading = Findings(Grounder(ontology=args.ontology).reader, parts, args.lang)
    findings, unread = reading.found(), reading.unread()
    if args.json:
        found = {"findings": findings, "unread": unread}
        print(printable_json(json.dumps(found, ensure_ascii=False, default=lambda one: one.model_dump())))
    else:
        print(MarkingTerminal(args.lang).passage(parts, findings, unread))
    return 0


def _text_of(source: str) -> str:
    from groundgraph.loaders.decoding import UNDECODABLE, UNDECODABLE_PROBLEM, decoded
    from groundgraph.loaders.files import STANDARD_INPUT, name_of
    from groundgraph.models.limits import MAX_TEXT_LENGTH

    if source != STANDARD_INPUT and not os.path.exists(source) and not _FILE_NAME.fullmatch(source):
        return source
    text = ""
    with nullcontext(sys.stdin.buffer) if source == STANDARD_INPUT else open(source, "rb") as stream:
        for block in decoded(cast(io.BufferedIOBase, stream)):
            text += block
            if len(text) > MAX_TEXT_LENGTH:
                problem = f"longer than the limit of {MAX_TEXT_LENGTH:,} characters; split it"
                raise LimitError(problem, file=name_of(source))
    if UNDECODABLE in text:
        raise InputError(UNDECODABLE_PROBLEM, file=name_of(source))
    return text
