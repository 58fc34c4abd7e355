"""Shows each check to OpenTelemetry, in codes and counts only."""

import sys
import time
from collections.abc import Callable

from groundgraph.models.report import Report


def traced(check: Callable[[], Report], seconds_spent: float = 0) -> Report:
    """Runs the check in a span. It may have begun so many seconds ago, in another process."""
    # A program that has set up tracing has imported this. Any other is spared the import.
    trace = sys.modules.get("opentelemetry.trace")
    if trace is None:
        return check()
    with trace.get_tracer("groundgraph").start_as_current_span(
        "groundgraph.check",
        start_time=time.time_ns() - int(seconds_spent * 1e9),
        # An error's message may quote the run.
        record_exception=False,
        set_status_on_exception=False,
    ) as span:
        try:
            report = check()
        except Exception as error:
            span.set_attribute("error.type", type(error).__name__)
            span.set_status(trace.StatusCode.ERROR)
            raise
        if span.is_recording():
            revisions = report.revisions.model_dump(exclude_none=True)
            span.set_attributes({f"groundgraph.revision.{name}": one for name, one in revisions.items()})
            span.add_event("gen_ai.evaluation.result", _evaluation(report))
        return report


def _evaluation(report: Report) -> dict[str, str | float]:
    codes = [*report.reasons]
    for claim in report.claims:
        upheld = {field.reason for field in claim.fields if field.support == "supported"}
        codes += [*(code for code in claim.reasons if code not in upheld), *(one.note for one in claim.notes)]
    return {
        "gen_ai.evaluation.name": "grounded",
        "gen_ai.evaluation.score.label": report.verdict,
        "gen_ai.evaluation.score.value": float(report.verdict == "supported"),
        "gen_ai.evaluation.explanation": ", ".join(dict.fromkeys(codes)),
    }
