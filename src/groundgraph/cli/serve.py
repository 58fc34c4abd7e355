"""`groundgraph serve`: checks over HTTP, read-only SPARQL, metrics and the workbench."""

import argparse
import sys

from groundgraph.cli.options import Subparsers, add_grounder_options, grounder_from
from groundgraph.cli.settings import Settings
from groundgraph.errors import InputError


def add_parser(subparsers: Subparsers) -> None:
    parser = subparsers.add_parser(
        "serve",
        help="serve checks, SPARQL, metrics and the workbench over HTTP",
        description="Serve /v1/check, /sparql, /healthz, /metrics, /openapi.json and the workbench at /.",
        epilog="Each option may also be a variable: --query-seconds is GROUNDGRAPH_QUERY_SECONDS.",
    )
    add = parser.add_argument
    add("--host", default="127.0.0.1", help="any address but loopback needs a token (default: 127.0.0.1)")
    add("--port", type=int, default=8000, metavar="N", help="0 takes a free one (default: 8000)")
    add("--token", help="what clients must send; GROUNDGRAPH_TOKEN keeps it out of the process list")
    add("--tokens", metavar="FILE", help="named tokens, each with its roles: check, audit, curate")
    add("--workers", type=int, default=4, metavar="N", help="checks at once (default: 4)")
    add("--queue", type=int, default=64, metavar="N", help="checks that may wait; more get 503 (default: 64)")
    add("--query-seconds", type=float, default=30, metavar="N", help="a query's time limit (default: 30)")
    add("--shadow", action="store_true", help="run the other engine too; count disagreements in /metrics")
    add_grounder_options(parser)
    parser.set_defaults(handler=serve, settings=Settings(parser))


def serve(args: argparse.Namespace) -> int:
    args.settings.fill(args)
    if args.workers < 1 or args.queue < 0 or not args.query_seconds > 0:
        raise InputError("--workers and --query-seconds must be above 0, and --queue at least 0")
    from groundgraph.service.app import create_app
    from groundgraph.service.clients import read_tokens
    from groundgraph.service.lanes import Capacity
    from groundgraph.service.request_log import logging_to
    from groundgraph.service.server import address_of, listen, server_for
    from groundgraph.store.sandbox import Limits

    token = args.token and args.token.strip()
    tokens = args.tokens and read_tokens(args.tokens)
    with listen(args.host, args.port, bool(token or tokens)) as listener:
        app = create_app(
            grounder_from(args),
            token=token,
            tokens=tokens,
            capacity=Capacity(args.workers, args.queue),
            query_limits=Limits(seconds=args.query_seconds),
        )
        unrecorded = "" if args.store else " (no --store, so runs are not recorded)"
        print(f"groundgraph: serving at {address_of(listener)}{unrecorded}", file=sys.stderr, flush=True)
        with logging_to(sys.stderr.fileno()):
            server_for(app).run([listener])
    # Each report has told its client of a failed judge; the service itself ended well.
    del args.watch
    return 0
