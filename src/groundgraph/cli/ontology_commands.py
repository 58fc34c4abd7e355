"""What the `groundgraph ontology` commands do. Apart from their options, which must load quickly."""

import argparse
import json
from collections.abc import Iterable, Iterator
from dataclasses import asdict
from pathlib import Path
from typing import Any

from groundgraph.cli.options import complain
from groundgraph.cli.outputs import TERMS, refuse_to_replace
from groundgraph.cli.store_options import store_from
from groundgraph.curation.browsing import Browser
from groundgraph.curation.checking import check
from groundgraph.curation.differences import Flip, describe, describe_editions, flips
from groundgraph.curation.folder import (
    FILE_NAME,
    Edition,
    load_folder,
    open_edition,
    read_folder,
    refuse_strays,
    write_folder,
    write_whole,
)
from groundgraph.curation.gaps import find_gaps, gap_rows
from groundgraph.curation.history import History
from groundgraph.curation.importing import Earlier, merge
from groundgraph.curation.problems import Problems
from groundgraph.curation.quality import check_quality
from groundgraph.curation.rdf import rdf_bytes
from groundgraph.curation.signoffs import as_signed
from groundgraph.curation.slips import check_slips
from groundgraph.curation.wording import say
from groundgraph.curation.workbook import alias_page, workbook_bytes
from groundgraph.display.labels import label
from groundgraph.display.text import printable, printable_json
from groundgraph.errors import InputError
from groundgraph.grounder import Grounder
from groundgraph.loaders.files import read_records
from groundgraph.models.run import Run
from groundgraph.ontology.lexicon import Ontology
from groundgraph.ontology.tables import without_examples
from groundgraph.sheets import csv_bytes

_RDF_FORMATS = {".ttl": "turtle", ".owl": "rdfxml", ".rdf": "rdfxml", ".xml": "rdfxml"}
_BUILT_IN = ("builtin", "built-in")
_GAPS_PRINTED = 20


def run_export(args: argparse.Namespace) -> int:
    path = _output(args.file, (".xlsx", *_RDF_FORMATS), force=args.force)
    if form := _RDF_FORMATS.get(path.suffix.lower()):
        if args.ontology is not None:
            load_folder(args.ontology)  # A workbook may hold faults, which are there to be mended.
        data = rdf_bytes(without_examples(as_signed(_in_use(args))), form)
    else:
        edition = _in_use(args)
        data = workbook_bytes(edition.ours, as_signed(edition))
    write_whole(path, data)
    print_lines([say("word", "wrote", args.lang, file=path)])
    return 0


def run_import(args: argparse.Namespace) -> int:
    folder, problems = Path(args.into), Problems(args.lang)
    if folder.is_dir():
        refuse_strays(folder)
    is_new = not folder.is_file() and not (folder / FILE_NAME).exists()
    base = open_edition(None if is_new else folder)
    edited = merge(base, existing(args.file), problems, earlier=args.earlier)
    if edited is not base:
        check(edited, problems)
        check_slips(base.tables, edited.tables, problems)
    print_problems(problems)
    if problems.errors():
        print_lines([say("word", "nothing_written", args.lang)])
        return status_of(problems)
    write_folder(folder, edited.changes)
    print_lines(describe_editions(base, edited, args.lang) or [say("word", "no_changes", args.lang)])
    print_lines([say("word", "imported", args.lang, folder=folder, revision=edited.revision)])
    return 0


def run_check(args: argparse.Namespace) -> int:
    problems = Problems(args.lang)
    if args.ontology is not None and args.source is not None and not Path(args.source).is_file():
        raise InputError("--ontology goes with a workbook; name one folder, not two")
    if args.source is None:
        edition = Edition.built_in() if args.ontology is None else read_folder(args.ontology, problems)
    else:
        edition = _edition(args.source, args.ontology, problems, args.earlier)
    check(edition, problems)
    if args.json:
        print_json({"problems": [asdict(problem) for problem in problems.listed()]})
    else:
        print_problems(problems)
    return status_of(problems)


def run_diff(args: argparse.Namespace) -> int:
    editions = []
    for source, over in ((args.a, None), (args.b, args.a if Path(args.a).is_dir() else None)):
        problems = Problems(args.lang)
        editions.append(edition := _edition(source, over, problems, args.earlier))
        check_quality(edition.ours, edition.tables, edition.changes, problems, edition.touched)
        if problems.errors():
            if args.json:
                print_json({"problems": [asdict(problem) for problem in problems.listed()]})
            else:
                print_problems(problems)
            return status_of(problems)
    changes = describe(editions[0].tables, editions[1].tables, args.lang)
    runs, flipped = _Runs(args), []
    if runs.given:
        before, after = (Grounder(policy=args.policy, ontology=_compiled(one)) for one in editions)
        flipped = flips(runs, before, after, args.lang, runs.refuse)
    if args.json:
        print_json({"changes": changes, "runs": runs.count, "flips": [asdict(flip) for flip in flipped]})
    else:
        print_lines(changes or [say("word", "no_changes", args.lang)])
        if runs.given:
            print_flips(flipped, runs.count, args.lang)
    return 2 if runs.unreadable else 0


def run_gaps(args: argparse.Namespace) -> int:
    runs = _Runs(args)
    if not runs.given:
        raise InputError("name a file of runs, or a store with --store")
    if args.limit < 1:
        raise InputError("--limit must be 1 or more")
    path = args.output and _output(args.output, (".xlsx", ".csv"), force=args.force)
    edition = _in_use(args)
    grounder = Grounder(ontology=args.ontology or _compiled(edition))
    gaps = find_gaps(grounder, Browser(grounder.ontology), runs, args.limit)
    if path and path.suffix.lower() == ".csv":
        write_whole(path, csv_bytes(alias_page(gap_rows(gaps))), private=True)
    elif path:
        write_whole(path, workbook_bytes(edition.ours, as_signed(edition), gap_rows(gaps)), private=True)
    if args.json:
        print_json({"runs": runs.count, "gaps": [asdict(gap) for gap in gaps]})
    else:
        print_lines([say("word", "gaps", args.lang, count=len(gaps))])
        for gap in gaps[:_GAPS_PRINTED] if path else gaps:
            print(f"{gap.count:5}  {printable(gap.phrase)}  [{say('gap', gap.kind, args.lang)}]")
            nearest = ", ".join(f"{one.matched} ({one.term})" for one in gap.nearest)
            print_lines([gap.examples[0]] * (gap.examples[0] != gap.phrase), indent=7)
            print_lines([f"{say('word', 'nearest', args.lang)}: {nearest}"] * bool(nearest), indent=7)
        print_lines([say("word", "wrote", args.lang, file=path)] * bool(path))
    return 2 if runs.unreadable else 0


class _Runs:
    """The runs in the files and the store. One that cannot be read is reported, and the rest go on."""

    def __init__(self, args: argparse.Namespace) -> None:
        self._args, self._files = args, [*args.runs, *args.cases]
        self.given = bool(self._files) or args.store is not None
        self.count = self.unreadable = 0

    def refuse(self, error: InputError) -> None:
        complain(error)
        self.unreadable += 1

    def __iter__(self) -> Iterator[Run]:
        for record in read_records(self._files):
            try:
                run = record.run()
            except InputError as error:
                self.refuse(error)
                continue
            self.count += 1
            yield run
        if self._args.store is not None:
            with store_from(self._args) as store:
                for stored in store.stored(latest=True):
                    self.count += 1
                    yield stored.run


def _in_use(args: argparse.Namespace) -> Edition:
    """The folder's terms or, with none named, those last published to the store."""
    if args.ontology is not None or args.store is None:
        return open_edition(args.ontology)
    with store_from(args) as store:
        history = History(store)
        return history.edition(history.latest())


def _edition(source: str, over: str | None, problems: Problems, earlier: Earlier) -> Edition:
    if Path(source).is_dir():
        return read_folder(source, problems)
    if source.lower() in _BUILT_IN:
        return Edition.built_in()
    return merge(open_edition(over), existing(source), problems, earlier=earlier)


def existing(source: str) -> str:
    if not Path(source).exists():
        raise InputError("no such file or folder", file=source)
    return source


def _compiled(edition: Edition) -> Ontology:
    return Ontology(without_examples(edition.tables))


def _output(name: str, suffixes: tuple[str, ...], *, force: bool) -> Path:
    path = Path(name)
    if path.suffix.lower() not in suffixes:
        raise InputError(f"name a file that ends in {', '.join(suffixes)}", file=name)
    if not force and path.suffix.lower() in _RDF_FORMATS:
        refuse_to_replace("the export", path, TERMS)
    elif not force and path.exists():
        raise InputError("exists, and may hold someone's edits; name another file, or add --force", file=name)
    return path


def status_of(problems: Problems) -> int:
    codes = {problem.code for problem in problems.errors()}
    return 2 if "file_unreadable" in codes else int(bool(codes))


def print_lines(lines: Iterable[str], indent: int = 0) -> None:
    for line in lines:
        print(" " * indent + printable(line))


def print_json(value: dict[str, Any]) -> None:
    print(printable_json(json.dumps(value, ensure_ascii=False)))


def print_problems(problems: Problems) -> None:
    listed, errors = problems.listed(), len(problems.errors())
    for problem in listed:
        heading = f"{say('word', problem.severity, problems.lang)} {problem.place}".strip()
        print_lines([f"{heading}: {problem.message}"])
        print_lines([f"{problem.remedy} [{problem.code}]"], indent=4)
    print_lines([say("word", "tally", problems.lang, errors=errors, warnings=len(listed) - errors)])


def print_flips(flipped: list[Flip], runs: int, lang: str) -> None:
    passes = sum(flip.after == "supported" != flip.before for flip in flipped)
    print()
    print_lines([say("word", "flips", lang, runs=runs, flips=len(flipped), passes=passes)])
    for flip in flipped:
        before, after = (label("support", support, lang) for support in (flip.before, flip.after))
        print_lines([f"{before} → {after}: {flip.title} ({flip.run_id}, {flip.claim_id})"], indent=2)
        print_lines(flip.fields, indent=6)
