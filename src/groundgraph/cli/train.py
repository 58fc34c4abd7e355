"""`groundgraph train`: trains the local judge on labelled plans and cases."""

import argparse
import json
import sys
from importlib.util import find_spec
from pathlib import Path

from groundgraph.cli.options import Subparsers
from groundgraph.errors import GroundgraphError, InputError


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "train",
        help="train the local judge on labelled plans and cases",
        description="Train the local judge's adapter, calibrate it, and print its figures as JSON.",
    )
    add = parser.add_argument
    add("sources", nargs="+", metavar="PATH", help="files or folders of labelled plans and cases")
    add("--out", required=True, metavar="DIR", help="a new folder, to give to --judge-model afterwards")
    add("--passes", type=int, default=2, metavar="N", help="passes over the examples (default: 2)")
    add(
        "--minutes", type=float, metavar="N", help="wind the passes down within this time (default: no limit)"
    )
    add("--afresh", action="store_true", help="start from the base model, not from the shipped adapter")
    add("--base-model", metavar="NAME", help="a hub name or a folder that holds the base model")
    parser.set_defaults(handler=train)


def train(args: argparse.Namespace) -> int:
    out = Path(args.out)
    if args.passes < 1 or not (args.minutes is None or args.minutes > 0):
        raise InputError("--passes and --minutes must be above 0")
    if out.exists() and (not out.is_dir() or any(out.iterdir())):
        raise InputError(f"--out: {out} exists, and may hold trained weights; name a new folder")
    if not find_spec("torch"):
        raise GroundgraphError('training needs the train extra: pip install ".[train]"')
    from groundgraph.training.trainer import Trainer

    trainer = Trainer(args.sources, args.base_model, args.afresh)
    out.mkdir(parents=True, exist_ok=True)
    for line in trainer.adapt(args.passes, args.minutes):
        print(f"groundgraph: {line}", file=sys.stderr)
    print(json.dumps(trainer.finish(out)))
    return 0
