"""An rdflib graph whose queries stop when the check's budget is spent."""

from typing import Any

from rdflib import Graph
from rdflib.plugins.stores.memory import Memory

from groundgraph.kg.vocabulary import PREFIXES
from groundgraph.models.budget import checkpoint


class _WatchedStore(Memory):
    def add(self, *args: Any, **options: Any) -> None:
        checkpoint()
        super().add(*args, **options)

    def triples(self, *args: Any, **options: Any) -> Any:
        checkpoint()
        return super().triples(*args, **options)


def new_graph() -> Graph:
    """Its queries may use our prefixes without declaring them."""
    graph = Graph(_WatchedStore(), bind_namespaces="none")
    for prefix, namespace in PREFIXES.items():
        graph.bind(prefix, namespace)
    return graph
