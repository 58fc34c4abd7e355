"""`groundgraph check`: a report for each run in some files."""

import argparse
import json
import sys
from collections.abc import Iterable, Iterator
from contextlib import closing, contextmanager, nullcontext, redirect_stdout
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING

from groundgraph.cli.batch_options import add_batch_options, checked, output_from
from groundgraph.cli.judge_options import add_judge_file_options
from groundgraph.cli.options import (
    Subparsers,
    add_grounder_options,
    add_language_option,
    add_run_files,
    complain,
    grounder_from,
)
from groundgraph.cli.outputs import FIGURES, PAGE, REQUESTS
from groundgraph.display.text import printable_json
from groundgraph.errors import InputError
from groundgraph.private_files import write_private

if TYPE_CHECKING:
    from groundgraph.grounder import Grounder
    from groundgraph.loaders.files import Record
    from groundgraph.models.figures import BatchFigures
    from groundgraph.models.report import Report
    from groundgraph.web.report import HtmlReport

_BEST_FIRST = ("supported", "degraded", "rejected", "unavailable")


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "check",
        help="check the runs in some files",
        description="Check each claim of each run against the evidence that the run was allowed to use.",
        epilog="Exit status: 0 all was checked; 1 a verdict met --fail-on; "
        "2 some input could not be read, or the judge failed.",
    )
    add_run_files(parser)
    parser.add_argument("--json", action="store_true", help="print one report a line, and nothing else")
    add_language_option(parser)
    parser.add_argument(
        "--fail-on",
        action="append",
        default=[],
        type=str.lower,
        choices=_BEST_FIRST[1:],
        metavar="VERDICT",
        help="exit 1 if a run has this verdict or a worse one: degraded, rejected, unavailable",
    )
    parser.add_argument("--html", metavar="FILE", help="also write a report to read in a browser")
    parser.add_argument("--figures", metavar="FILE", help="write the batch's citation figures here, as JSON")
    parser.add_argument("--dry-run", action="store_true", help="count the judge's calls, and make none")
    parser.add_argument("--shadow", action="store_true", help="run the other engine too; count disagreements")
    add_batch_options(parser)
    add_grounder_options(parser)
    add_judge_file_options(parser)
    parser.set_defaults(
        handler=check, replaces={"html": PAGE, "figures": FIGURES, "judge_requests": REQUESTS}
    )


def check(args: argparse.Namespace) -> int:
    if not args.files and sys.stdin.isatty():
        raise InputError("name a file of runs, or pipe one in")
    from groundgraph.display.progress import with_progress
    from groundgraph.loaders.files import STANDARD_INPUT, read_records
    from groundgraph.models.figures import BatchFigures

    paths = args.files or [STANDARD_INPUT]
    _check_outputs(args, paths)
    grounder, batch = grounder_from(args), BatchFigures()
    with html_page(args) as page, closing(with_progress(read_records(paths), paths, args.lang)) as records:
        outcomes = _check_all(args, grounder, records, page)
        verdicts, unreadable = _tally(outcomes, batch if args.figures else None)
    if not args.json:
        from groundgraph.display.terminal import Terminal

        print(Terminal(args.lang).tally(verdicts, unreadable))
    if args.figures:
        write_private(args.figures, f"{batch.figures().model_dump_json()}\n".encode())
        if not args.json:
            print(Terminal(args.lang).figures(batch.figures()))
    if grounder.shadow:
        print(f"groundgraph: shadow: {grounder.shadow.counts()}", file=sys.stderr)
    if unreadable:
        return 2
    failing = _BEST_FIRST[min(map(_BEST_FIRST.index, args.fail_on), default=len(_BEST_FIRST)) :]
    return int(any(verdicts[verdict] for verdict in failing))


def _check_outputs(args: argparse.Namespace, paths: list[str]) -> None:
    if args.resume and not args.out:
        raise InputError("--resume needs --out FILE, the reports to go on with")
    if args.resume and args.judge_requests:
        raise InputError("--judge-requests is written whole; leave out --resume")
    inputs = filter(None, [*paths, *(args.judge_results or ()), args.judge_cache, args.policy])
    taken = {Path(path).resolve(): "the input" for path in inputs}
    outputs = {"--out": args.out, "--figures": args.figures, "--html": args.html}
    for option, output in (outputs | {"--judge-requests": args.judge_requests}).items():
        if output:
            if other := taken.get(Path(output).resolve()):
                raise InputError(f"{option} would overwrite {other} {output}; name another file")
            taken[Path(output).resolve()] = f"the {option} file"


@contextmanager
def html_page(args: argparse.Namespace) -> Iterator["HtmlReport | None"]:
    if not args.html:
        yield None
        return
    from groundgraph.web.report import HtmlReport

    if Path(args.html).suffix.lower() in (".json", ".jsonl"):
        raise InputError(f"--html takes the file to write, and {args.html} looks like an input")
    page = HtmlReport(lang=args.lang)
    yield page
    page.write(args.html)


def _check_all(
    args: argparse.Namespace, grounder: "Grounder", records: Iterator["Record"], page: "HtmlReport | None"
) -> Iterator["Report | InputError"]:
    """Every outcome of the batch, those of an earlier attempt first. New ones are written as they come."""
    from groundgraph.display.terminal import Terminal

    terminal = Terminal(args.lang)
    # Ray prints its notices, such as that of a dead worker, on standard output.
    json_only = redirect_stdout(sys.stderr) if args.ray and args.json else nullcontext()
    reports = sys.stdout if args.ray else None
    with output_from(args, grounder) as output, json_only:
        again = partial(_check_again, grounder)
        for record, outcome in output.earlier(records, again) if output else ():
            if page:
                _add_to(page, grounder, record, outcome)
            yield outcome
        with closing(checked(args, grounder, records)) as stream:
            for record, outcome in stream:
                if isinstance(outcome, InputError):
                    complain(outcome)
                if output:
                    output.write(record, _json_of(outcome))
                elif args.json:
                    print(_json_of(outcome), file=reports, flush=True)
                elif not isinstance(outcome, InputError):
                    print(terminal.report(outcome), end="\n\n", flush=True)
                if page:
                    _add_to(page, grounder, record, outcome)
                yield outcome


def _check_again(grounder: "Grounder", record: "Record") -> tuple["Report", str]:
    report = grounder.check(record.payload)
    return report, _json_of(report)


def _add_to(
    page: "HtmlReport", grounder: "Grounder", record: "Record", outcome: "Report | InputError"
) -> None:
    from groundgraph.evaluation.page import attributions_of

    if isinstance(outcome, InputError):
        page.add_error(outcome)
        return
    run = record.run()
    if outcome._graphs is None and outcome.revisions.engine == "v2":
        # A resumed report comes without the facts that attribution looks at.
        outcome._graphs = grounder.decide(run, None)._graphs
    page.add(run, outcome, attributions=attributions_of(run, outcome))


def _tally(
    outcomes: Iterable["Report | InputError"], batch: "BatchFigures | None"
) -> tuple[dict[str, int], int]:
    """How many had each verdict, and how many were unreadable."""
    verdicts, unreadable = dict.fromkeys(_BEST_FIRST, 0), 0
    for outcome in outcomes:
        if isinstance(outcome, InputError):
            unreadable += 1
        else:
            verdicts[outcome.verdict] += 1
            if batch:
                batch.add(outcome.run_id, outcome.figures)
    return verdicts, unreadable


def _json_of(outcome: "Report | InputError") -> str:
    if isinstance(outcome, InputError):
        return printable_json(json.dumps(outcome.as_json(), ensure_ascii=False))
    return printable_json(outcome.model_dump_json())
