"""The options that choose a judge for layer 3."""

import argparse
import json
from pathlib import Path
from typing import TYPE_CHECKING, Any

from groundgraph.cli.judge_watch import JudgeWatch
from groundgraph.errors import InputError

if TYPE_CHECKING:
    from groundgraph.models.judging import Judge

_CHAT_OPTIONS = ("concurrency", "deadline", "max_calls", "extra_body")


def add_judge_options(parser: argparse.ArgumentParser) -> None:
    group = parser.add_argument_group("a judge, for what the rules leave uncertain")
    add = group.add_argument
    add("--judge", metavar="local|URL", help="an entailment model here, or an OpenAI-compatible server")
    add("--judge-model", metavar="NAME", help="the server's model; for local, a hub name or a folder")
    add("--judge-cache", metavar="FILE", help="keep answers here, for free reruns (default: in --store DIR)")
    add("--judge-concurrency", type=int, metavar="N", help="requests at once (default: 4)")
    add("--judge-deadline", type=float, metavar="SECONDS", help="for one run's questions (default: 300)")
    add("--judge-max-calls", type=int, metavar="N", help="requests to send in all (default: no limit)")
    add("--judge-extra-body", type=_json_object, metavar="JSON", help="further keys for each request")
    parser.set_defaults(watch=JudgeWatch(), judge_requests=None, judge_results=None)


def add_judge_file_options(parser: argparse.ArgumentParser) -> None:
    add = parser.add_argument_group(
        "a chat judge through OpenAI Batch files, in place of --judge"
    ).add_argument
    add("--judge-requests", metavar="OUT", help="write the questions for --judge-model, and leave them open")
    add("--judge-results", metavar="IN", action="append", help="answer from this output file; repeatable")


def _json_object(text: str) -> dict[str, Any]:
    try:
        if isinstance(value := json.loads(text), dict):
            return value
    except ValueError:
        pass
    raise argparse.ArgumentTypeError("write a JSON object, such as '{\"temperature\": 0}'")


def leaves_questions_open(args: argparse.Namespace) -> bool:
    """Whether the judge's questions are only counted or written down."""
    return bool(getattr(args, "dry_run", False) or args.judge_requests)


def judge_from(args: argparse.Namespace) -> "Judge | None":
    """The judge that the options name, watched by `args.watch` and behind its cache."""
    given = {name: value for name in _CHAT_OPTIONS if (value := getattr(args, f"judge_{name}")) is not None}
    dry_run = getattr(args, "dry_run", False)
    by_files = args.judge_requests or args.judge_results
    if by_files and (args.judge or dry_run):
        raise InputError(
            "--judge-requests and --judge-results call no judge; leave out --judge and --dry-run"
        )
    unused = [name for name in given if not (by_files and name == "extra_body")]
    if unused and (args.judge or "local").lower() == "local":
        raise InputError(f"--judge-{unused[0].replace('_', '-')} needs --judge URL")
    if args.judge is None and not by_files:
        if args.judge_model or args.judge_cache or dry_run:
            raise InputError("--judge-model, --judge-cache and --dry-run need --judge local or --judge URL")
        return None
    from groundgraph.reasoner.judges.cache import AnswerCache, CachedJudge
    from groundgraph.reasoner.judges.choice import make_judge
    from groundgraph.reasoner.judges.dry_run import DryRun

    judge = _from_files(args) if by_files else make_judge(args.judge, args.judge_model, **given)
    if dry_run:
        judge = counter = DryRun(judge)
        args.watch.say_at_end(lambda: f"dry run; calls to the judge: {counter.calls}")
    return CachedJudge(args.watch.over(judge), AnswerCache(args.judge_cache or _in_store(args)))


def _from_files(args: argparse.Namespace) -> "Judge":
    from groundgraph.reasoner.judges.chat import RequestFile, ResultFiles

    model, extra_body = args.judge_model, args.judge_extra_body
    results = ResultFiles(args.judge_results or (), model, extra_body=extra_body)
    if not args.judge_requests:
        return results
    if not model:
        raise InputError("--judge-requests needs the name of a model: --judge-model NAME")
    file = RequestFile(args.judge_requests, model, extra_body=extra_body, results=results)
    args.watch.say_at_end(
        lambda: f"requests for the judge: {file.requests}, in {', '.join(map(str, file.paths))}"
    )
    return file


def _in_store(args: argparse.Namespace) -> Path | None:
    """A store's folder holds the cache by default. A run that asks nothing reads one, but creates none."""
    store = getattr(args, "store", None) or ""
    if not store.strip() or "://" in store:
        return None
    path = Path(store, "judge-cache.sqlite")
    return path if path.exists() or not leaves_questions_open(args) else None
