"""`groundgraph knowledge`: the options of its commands."""

import argparse
from collections.abc import Callable

from groundgraph.cli.judge_options import add_judge_options
from groundgraph.cli.options import Once, Subparsers
from groundgraph.cli.outputs import PAGE

_ACTS = (
    *("confirm", "correct", "add", "strike"),
    *("supported", "partial", "unsupported", "contradicted", "needs_no_source", "omitted", "not_omitted"),
)


def add_parser(subparsers: Subparsers) -> None:
    summary = "read a knowledge base once, vet it, and keep what reviewers rule"
    parser = subparsers.add_parser("knowledge", help=summary, description=summary)
    commands = parser.add_subparsers(title="commands", metavar="COMMAND", required=True)

    def command(name: str, summary: str, *, as_json: bool = True) -> argparse.ArgumentParser:
        own = commands.add_parser(name, help=summary, description=summary)
        own.add_argument("--store", required=True, action=Once, metavar="DIR", help="the store's folder")
        own.add_argument("--ontology", metavar="DIR", help="a folder of your own term tables")
        if as_json:
            own.add_argument("--json", action="store_true", help="print JSON, one object a line")
        own.set_defaults(handler=_handler(name))
        return own

    add = command("add", "read passages into the store; only what changed is read again")
    add.add_argument(
        "paths", nargs="+", metavar="PATH", help="folders, Markdown, text, JSON Lines, CSV, workbooks"
    )
    add.add_argument("--source", metavar="ID", help="for passages that name none (default: the file's name)")
    add.add_argument("--source-version", metavar="VERSION", help="for passages that give none")
    add_judge_options(add)

    vet = command("vet", "list what is wrong with the passages")
    vet.add_argument(
        "--finding", action="append", default=[], metavar="NAME", help="only this one; repeatable"
    )
    vet.add_argument("--html", metavar="FILE", help="also write a page, with every passage's fact sheet")
    vet.set_defaults(replaces={"html": PAGE})

    show = command("show", "show a passage's fact sheet, or list the passages")
    show.add_argument("passage", nargs="?", metavar="PASSAGE", help="its name or its ID")

    queue = command("queue", "rank the open and judged questions by how many runs each held up")
    queue.add_argument("--limit", type=int, default=20, metavar="N", help="questions to show (default: 20)")
    queue.add_argument(
        "--runs", type=int, default=2_000, metavar="N", help="the latest runs to read (default: 2000)"
    )
    _add_rule_options(command("rule", "rule on a fact or a wording, after seeing which stored runs it flips"))
    command("rulings", "list the rulings").add_argument(
        "passage", nargs="?", metavar="PASSAGE", help="only on this"
    )

    withdraw = command("withdraw", "withdraw a ruling")
    withdraw.add_argument("ruling", metavar="RULING", help="its ID, such as r3")
    _add_signature(withdraw)
    command("cases", "print the rulings as labelled cases, one a line", as_json=False)


def _add_signature(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("--reviewer", required=True, metavar="NAME", help="who you are")
    parser.add_argument("--reason", required=True, metavar="TEXT", help="why; name no patient in it")


def _add_rule_options(parser: argparse.ArgumentParser) -> None:
    parser.add_argument("act", choices=_ACTS, metavar="ACT", help=", ".join(_ACTS))
    _add_signature(parser)
    add = parser.add_argument
    add("--save", action="store_true", help="save it; without this, it is only previewed")
    add("--field", metavar="FIELD", help="such as duration or technique")
    add("--quote", metavar="TEXT", help="the passage's exact words")
    add("--policy", action=Once, metavar="FILE", help="the policy to preview under")
    add("--rules", action=Once, metavar="DIR", help="your own rule and shape files, to preview under")
    add = parser.add_argument_group("on a fact: confirm, correct, add, strike").add_argument
    add("--passage", metavar="PASSAGE", help="its name or its ID")
    add("--fact", metavar="ID", help="from `knowledge show`")
    add("--exercise", metavar="NAME", help="the exercise that the fact is about")
    add("--value", metavar="TEXT", help="as a plan would give it, such as '30-45 seconds'")
    add = parser.add_argument_group("on a wording or a judge's answer in a stored run").add_argument
    add("--run", dest="run_id", metavar="RUN_ID", help="the run")
    add("--claim", dest="claim_id", metavar="CLAIM_ID", help="needed if the run has several")
    add("--claimed", metavar="TEXT", help="needed if the claim has several of that field")
    add(
        "--evidence",
        dest="evidence_id",
        metavar="EVIDENCE_ID",
        help="needed if several cited passages could be meant",
    )


def _handler(name: str) -> Callable[[argparse.Namespace], int]:
    def handle(args: argparse.Namespace) -> int:
        from groundgraph.cli import knowledge_commands

        return int(getattr(knowledge_commands, name)(args) or 0)

    return handle
