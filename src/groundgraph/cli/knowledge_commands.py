"""What the `groundgraph knowledge` commands do and print."""

import argparse
import json
import re
import shlex
from collections import Counter
from collections.abc import Iterable, Iterator

from pydantic import BaseModel

from groundgraph.cli.judge_options import judge_from
from groundgraph.cli.options import complain
from groundgraph.display.text import printable, printable_json
from groundgraph.errors import InputError
from groundgraph.grounder import Grounder
from groundgraph.knowledge.base import Knowledge
from groundgraph.models.knowledge import Listing, Proposal, Queued, Ruling
from groundgraph.private_files import open_private
from groundgraph.store.store import MAX_PAGE

_SHOWN_OF_A_FINDING = 20


def _knowledge(args: argparse.Namespace) -> Knowledge:
    settings = {key: getattr(args, key, None) for key in ("ontology", "policy", "rules")}
    return Grounder(knowledge=args.store, **settings).knowledge  # type: ignore[arg-type]


def _print_json(models: Iterable[BaseModel]) -> None:
    for model in models:
        print(printable_json(model.model_dump_json()))


def _say(line: str) -> None:
    """Its indent and columns are ours; the words in them are made safe to print."""
    print("".join(printable(piece) if piece.strip(" ") else piece for piece in re.split("( +)", line)))


def _counted(count: int, noun: str) -> str:
    return f"{count:,} {noun}{'s' * (count != 1)}"


def add(args: argparse.Namespace) -> int:
    if "://" in args.store:
        raise InputError("only a store in a folder has a knowledge base")
    knowledge = Grounder(store=args.store, ontology=args.ontology, judge=judge_from(args)).knowledge
    added = knowledge.add(args.paths, source_id=args.source, source_version=args.source_version)
    for error in added.errors:
        complain(InputError(error))
    if args.json:
        _print_json([added])
    else:
        counts = f"{added.added:,} added, {added.changed:,} changed, {added.unchanged:,} unchanged"
        print(f"{counts}, {added.retired:,} retired; {_counted(added.read, 'passage')} read.")
        if added.replaced:
            names = ", ".join(added.replaced[:_SHOWN_OF_A_FINDING])
            more = ", …" * (len(added.replaced) > _SHOWN_OF_A_FINDING)
            print(f"These took the place of an earlier text: {printable(names)}{more}")
        if args.judge:
            print(
                f"The judge was asked {_counted(added.questions, 'question')}, and settled {added.settled:,}."
            )
    return 2 if added.errors else 0


def _listings(knowledge: Knowledge) -> Iterator[Listing]:
    for offset in range(0, knowledge.passages(limit=0).total, MAX_PAGE):
        yield from knowledge.passages(limit=MAX_PAGE, offset=offset).passages


def vet(args: argparse.Namespace) -> None:
    knowledge = _knowledge(args)
    defects = knowledge.vet(args.finding)
    if args.html:
        from groundgraph.knowledge.page import page_of

        keys = [
            *(one.passage for one in _listings(knowledge)),
            *(one.passage for one in defects if one.passage),
        ]
        with open_private(args.html, "wb") as file:
            file.writelines(
                piece.encode() for piece in page_of(defects, knowledge.sheets(dict.fromkeys(keys)))
            )
    if args.json:
        return _print_json(defects)
    for name, count in Counter(defect.finding for defect in defects).items():
        print(f"{name}: {count:,}")
        shown = [one for one in defects if one.finding == name][
            : None if args.finding else _SHOWN_OF_A_FINDING
        ]
        for defect in shown:
            _say(f"  {(defect.passage or '')[:12]}  {defect.message}")
        if count > len(shown):
            print(f"  and {count - len(shown):,} more; --finding {name} lists them all")
    print(f"{_counted(len(defects), 'finding')} in {_counted(knowledge.passages(limit=0).total, 'passage')}.")
    return None


def show(args: argparse.Namespace) -> None:
    knowledge = _knowledge(args)
    if args.passage is None:
        if args.json:
            return _print_json(_listings(knowledge))
        for listing in _listings(knowledge):
            _say(_listed(listing))
        return None
    sheet = knowledge.sheet(args.passage)
    if args.json:
        return _print_json([sheet])
    for listing in sheet.listings:
        _say(_listed(listing))
    for exercise in dict.fromkeys(fact.exercise for fact in sheet.facts):
        _say(exercise or "(no exercise named)")
        for fact in (one for one in sheet.facts if one.exercise == exercise):
            state = (
                ""
                if fact.state == "read"
                else f"  [{fact.state.replace('_', ' ')}: {fact.ruling or fact.doubt}]"
            )
            _say(f"  {fact.id:<6}  {fact.field:<16}  {fact.value}  “{fact.text}”{state}")
    if sheet.unread:
        _say(f"unknown words: {', '.join(dict.fromkeys(one.text for one in sheet.unread))}")
    for ruling in sheet.rulings:
        _say(_ruled(ruling))
    return None


def _listed(listing: Listing) -> str:
    version = f", version {listing.source_version}" if listing.source_version else ""
    state = "" if listing.current else ", replaced"
    return f"{listing.passage[:12]}  {listing.name}  ({listing.source_id}{version}{state})"


def _ruled(ruling: Ruling) -> str:
    words = ruling.value or (ruling.quote.text if ruling.quote else "(erased)")
    what = f"{ruling.act}: {' '.join(filter(None, [ruling.exercise, ruling.field]))} “{words}”"
    state = ruling.state.replace("_", " ") if ruling.id else "not saved"
    signed = f"by {ruling.reviewer} on {ruling.at:%Y-%m-%d}"
    return f"{ruling.id} {what}, {signed} ({state}): {ruling.reason}".lstrip()


def queue(args: argparse.Namespace) -> None:
    found = _knowledge(args).queue(args.limit, runs=args.runs)
    if args.json:
        return _print_json(found.questions)
    for question in found.questions:
        weight = f"held up {question.held_up:,}, alone in {question.clears:,}"
        judged = f", the judge said {question.answer}" if question.answer else ""
        _say(f"{question.exercise or 'statement'}, {question.field}: “{question.claimed}”")
        print(f"  in {_counted(question.runs, 'run')}, {weight}{judged}")
        for quote in question.closest if question.field != "warning" else ():
            _say(f"  {quote.evidence_id}: “{quote.text}”")
        _say(f"  rule on it with: {shlex.join(_options_for(question))}")
    print(f"{_counted(found.total, 'question')} in the latest {_counted(found.runs, 'run')}.")
    return None


def _options_for(question: Queued) -> list[str]:
    about = [f"--quote={question.claimed}"]
    if question.field != "warning":
        about = [f"--field={question.field}", f"--claimed={question.claimed}"]
    return [f"--run={question.run_id}", f"--claim={question.claim_id}", *about]


def rule(args: argparse.Namespace) -> None:
    knowledge = _knowledge(args)
    proposal = {key: value for key, value in vars(args).items() if key in Proposal.model_fields}
    preview = knowledge.rule(proposal) if args.save else knowledge.preview(proposal)
    if args.json:
        return _print_json([preview])
    _say(_ruled(preview.ruling))
    for flip in preview.flips:
        _say(f"  {flip.run_id}: {flip.before} → {flip.after}")
        for change in (one for one in flip.changes if one.claimed is not None or one.field == "notes"):
            place = " ".join(
                filter(None, [change.claim_id, change.field, change.claimed and f"“{change.claimed}”"])
            )
            _say(f"    {place}: {change.before or 'none'} → {change.after or 'none'}")
    verdicts = sum(flip.before != flip.after for flip in preview.flips)
    print(f"Stored runs with this passage: {preview.runs:,}. Verdicts that it would flip: {verdicts:,}.")
    if not args.save:
        print("Nothing was saved; add --save.")
    return None


def rulings(args: argparse.Namespace) -> None:
    _print_rulings(args, _knowledge(args).rulings(args.passage))


def withdraw(args: argparse.Namespace) -> None:
    _print_rulings(args, [_knowledge(args).withdraw(args.ruling, reviewer=args.reviewer, reason=args.reason)])


def _print_rulings(args: argparse.Namespace, found: list[Ruling]) -> None:
    if args.json:
        _print_json(found)
    for ruling in () if args.json else found:
        _say(_ruled(ruling))


def cases(args: argparse.Namespace) -> None:
    for case in _knowledge(args).cases():
        print(printable_json(json.dumps(case, ensure_ascii=False)))
