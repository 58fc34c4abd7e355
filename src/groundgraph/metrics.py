"""Prometheus metrics of checks. Labels hold codes only, never a user's text or IDs."""

from typing import get_args

from groundgraph.errors import GroundgraphError
from groundgraph.models.report import ClaimSupport, FieldName, Report, Tokens, Verdict

try:
    from prometheus_client import CollectorRegistry, Counter, Gauge, Histogram, generate_latest
except ImportError:
    raise GroundgraphError('metrics need an extra: run pip install ".[metrics]" in a clone') from None

_LATENCY_BUCKETS = (0.005, 0.01, 0.025, 0.05, 0.1, 0.25, 0.5, 1, 2.5, 5, 10, 30, 120)


class Metrics:
    """Pass it as `Grounder(metrics=...)`. To publish beside your own metrics, give it your registry."""

    def __init__(self, registry: CollectorRegistry | None = None) -> None:
        self.registry = CollectorRegistry() if registry is None else registry
        self._counters: dict[str, Counter] = {}
        self._verdicts = self.counter("grounding_verdict_total", "Runs checked.", "verdict")
        self._claims = self.counter("grounding_claim_total", "Claims checked.", "support")
        self._reasons = self.counter("grounding_reason_total", "Reasons given for claims and runs.", "reason")
        self._fields = self.counter(
            "ungrounded_claim_field_total", "Fields that were not supported.", "field"
        )
        self._judged = self.counter("judge_invocation_total", "Fields put to the judge.")
        self._tokens = self.counter("judge_tokens_total", "Tokens spent on a chat judge.", "kind")
        self._invalid = self.counter(
            "invalid_provenance_total", "Claims with a citation that failed layer 1."
        )
        # The client would add _total to a counter's name.
        self._disagreements = Gauge(
            "grounding_disagreement_v1_v2",
            "In shadow mode, the claims so far that just one of the two engines passed.",
            registry=self.registry,
        )
        self._latency = Histogram(
            "grounding_latency_seconds",
            "The time to check and record a run.",
            buckets=_LATENCY_BUCKETS,
            registry=self.registry,
        )
        # A series that starts at zero lets rate() see its first event.
        for counter, codes in (
            (self._verdicts, Verdict),
            (self._claims, ClaimSupport),
            (self._fields, FieldName),
        ):
            for code in get_args(codes):
                counter.labels(code)

    def counter(self, name: str, meaning: str, *labels: str) -> Counter:
        """Asking again gives the same one, so several applications can share these metrics."""
        if name not in self._counters:
            self._counters[name] = Counter(name, meaning, labels, registry=self.registry)
        return self._counters[name]

    def observe(self, report: Report, seconds: float, disagreements: int = 0) -> None:
        self._disagreements.inc(disagreements)
        self._latency.observe(seconds)
        self._verdicts.labels(report.verdict).inc()
        for reason in (*report.reasons, *(reason for claim in report.claims for reason in claim.reasons)):
            self._reasons.labels(reason).inc()
        for claim in report.claims:
            self._claims.labels(claim.support).inc()
            self._invalid.inc(claim.support == "invalid_provenance")
            self._judged.inc(sum(field.judge is not None for field in claim.fields))
            for field in claim.fields:
                if field.support != "supported":
                    self._fields.labels(field.field).inc()

    def spend(self, tokens: Tokens) -> None:
        for kind, count in tokens:
            self._tokens.labels(kind).inc(count)

    def render(self) -> bytes:
        """Prometheus's text format."""
        return generate_latest(self.registry)
