"""The other end of `bounded_graph`. A message is statements and a rule, or None to forget the graph."""

import os
import pickle
import resource
import signal
import sys
from contextlib import suppress

import pyoxigraph as ox

from groundgraph.errors import LimitError, RuleError
from groundgraph.kg.engines import FastGraph
from groundgraph.models.budget import MAX_RULE_MEGABYTES, MAX_SECONDS


def _reply(graph: FastGraph, statements: str, rule: str) -> bytes | Exception | None:
    try:
        if statements:
            graph.add(statements)
        return ox.serialize(graph.infer(rule), format=ox.RdfFormat.N_TRIPLES)
    except LimitError as error:
        return error
    except MemoryError:
        os.abort()
    except Exception as error:
        return RuleError(f"a rule cannot be run: {error}")


def main() -> None:
    resource.setrlimit(resource.RLIMIT_CORE, (0, 0))
    with suppress(ValueError):  # The system allows less already.
        resource.setrlimit(resource.RLIMIT_DATA, (MAX_RULE_MEGABYTES << 20,) * 2)
    graph = FastGraph()
    with suppress(EOFError):
        while True:
            if (message := pickle.load(sys.stdin.buffer)) is None:
                graph = FastGraph()
                continue
            # This ends a query whose caller was killed, and so cannot.
            signal.setitimer(signal.ITIMER_VIRTUAL, 2 * MAX_SECONDS)
            pickle.dump(_reply(graph, *message), sys.stdout.buffer)
            sys.stdout.buffer.flush()


if __name__ == "__main__":
    main()
