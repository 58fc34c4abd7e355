"""The `groundgraph ontology` commands that publish the terms through a store."""

import argparse
import getpass
from pathlib import Path

from groundgraph.cli.ontology_commands import (
    existing,
    print_flips,
    print_json,
    print_lines,
    print_problems,
    status_of,
)
from groundgraph.cli.store_options import store_from
from groundgraph.curation.desk import Desk
from groundgraph.curation.folder import Edition, base_of, read_folder
from groundgraph.curation.history import History
from groundgraph.curation.importing import merge
from groundgraph.curation.problems import Problems
from groundgraph.curation.wording import say
from groundgraph.grounder import Grounder
from groundgraph.ontology.lexicon import Ontology
from groundgraph.ontology.tables import without_examples
from groundgraph.store import Store, open_store


def run_publish(args: argparse.Namespace) -> int:
    source = existing(args.source)
    with open_store(args.store, create=not args.dry_run) as store:
        return _revise(args, store, source)


def run_rollback(args: argparse.Namespace) -> int:
    with store_from(args) as store:
        return _revise(args, store, args.number)


def run_history(args: argparse.Namespace) -> int:
    with store_from(args) as store:
        revisions = History(store).revisions(args.lang, limit=max(args.limit, 0))
    if args.json:
        listed = [{**one.publication.model_dump(mode="json"), "changes": one.changes} for one in revisions]
        print_json({"revisions": listed})
        return 0
    for revision in revisions:
        one = revision.publication
        print_lines([f"{one.number}  {one.published_at:%Y-%m-%d %H:%M} UTC  {one.author}: {one.reason}"])
        print_lines(revision.changes, indent=4)
    print_lines([say("word", "nothing_published", args.lang)] * (not revisions))
    return 0


def _edited(
    history: History, base: Edition, source: str | int, args: argparse.Namespace, problems: Problems
) -> Edition:
    if isinstance(source, int):
        return history.without(source, base)
    if Path(source).is_dir():
        return history.with_folder(base, read_folder(source, problems), base_of(source))
    return merge(base, source, problems, earlier=args.earlier)


def _revise(args: argparse.Namespace, store: Store, source: str | int) -> int:
    """`source` is a workbook or a folder to publish, or the number of a revision to take back."""
    history, problems = History(store), Problems(args.lang)
    latest = history.latest()
    base = history.edition(latest)
    desk = Desk(Grounder(policy=args.policy, ontology=Ontology(without_examples(base.tables))), base, store)
    recent = [store.get(entry.run_id).run for entry in store.runs(limit=args.runs).entries]
    review = desk.review_edition(_edited(history, base, source, args, problems), recent, problems)
    print_problems(problems)
    if review.edition:
        print_lines(review.changes or [say("word", "no_changes", args.lang)])
        print_flips(review.flips, review.runs_checked, args.lang)
    if not (review.edition and review.changes) or args.dry_run:
        print_lines([say("word", "nothing_written", args.lang)])
        return status_of(problems)
    undoes = source if isinstance(source, int) else None
    author = args.author or getpass.getuser()
    published = history.publish(
        latest, base, review.edition, author=author, reason=args.reason, undoes=undoes
    )
    print_lines([say("word", "published", args.lang, number=published.number)])
    return 0
