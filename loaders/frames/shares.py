"""A day's total, shared out over its sessions: 45 a day in three goes is 15 a go."""

from collections.abc import Iterator, Sequence

from msgspec.structs import replace

from groundgraph.loaders.frames.doses import Dose
from groundgraph.loaders.outline.node import Node

_SESSIONS_IN_WORDS = {"twice_daily": 2, "thrice_daily": 3}
_COUNTS_SESSIONS = frozenset({"NUMBER", "TIMES", "ROUNDS", "SESSIONS"})
_MOST_SESSIONS = 8
_MOST_NEIGHBOURS = 16


def shares_of(dose: Dose, neighbours: Sequence[Node]) -> Iterator[Dose]:
    """In doubt unless one number of sessions divides it evenly. `neighbours` are its exercise's nodes."""
    is_a_total = "total" in dose.basis or ("day" in dose.basis and dose.node.words.has("shares_out"))
    if not is_a_total or dose.field not in ("repetitions", "duration") or dose.bound or dose.role:
        return
    cells = [node for node in neighbours[:_MOST_NEIGHBOURS] if node.parent and node.parent.is_key]
    nodes = [dose.node, *(node for node in cells if node.parent and node.parent.words.has("per_day"))]
    counts = sorted({count for node in nodes for count in _session_counts(node)})
    if not counts:
        # The sessions may be given in words that were not read.
        yield replace(dose, low=0, high=dose.high / 2, basis=frozenset({"each"}), doubt="worked out")
    for sessions in counts:
        low, high = dose.low / sessions, dose.high / sessions
        is_sure = len(counts) == 1 and not (low % 1 or high % 1) and dose.node.words.has("shares_out")
        doubt = dose.doubt or "worked out" * (not is_sure)
        yield replace(dose, low=low, high=high, basis=dose.basis & {"side"} | {"each"}, doubt=doubt)


def _session_counts(node: Node) -> Iterator[float]:
    for token in node.words.tokens:
        yield from (count for cue, count in _SESSIONS_IN_WORDS.items() if cue in token.tags)
        amount = token.amount
        if amount and token.tags & _COUNTS_SESSIONS and 1 < amount.low == amount.high <= _MOST_SESSIONS:
            yield amount.low
