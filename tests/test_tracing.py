import pytest

from groundgraph.errors import InputError

sdk = pytest.importorskip("opentelemetry.sdk.trace", reason="needs the dev extra")
RUN = {"run_id": "Ann", "answer": "Ann swims [1]. Ann runs.", "sources": ["Ann swims."]}


@pytest.fixture
def spans(monkeypatch):
    from opentelemetry import trace
    from opentelemetry.sdk.trace.export import SimpleSpanProcessor
    from opentelemetry.sdk.trace.export.in_memory_span_exporter import InMemorySpanExporter

    provider, exporter = sdk.TracerProvider(), InMemorySpanExporter()
    provider.add_span_processor(SimpleSpanProcessor(exporter))
    # The global provider can be set only once, and would outlive the test.
    monkeypatch.setattr(trace, "get_tracer_provider", lambda: provider)
    return exporter.get_finished_spans


@pytest.mark.parametrize("jobs", [None, 2])
def test_a_check_is_one_span_with_its_result_and_none_of_its_text(grounder, spans, jobs):
    [report] = grounder.check_many([RUN], jobs=jobs)
    [span] = spans()
    [event] = span.events
    assert (span.name, event.name) == ("groundgraph.check", "gen_ai.evaluation.result")
    assert dict(event.attributes) == {
        "gen_ai.evaluation.name": "grounded",
        "gen_ai.evaluation.score.label": "degraded",
        "gen_ai.evaluation.score.value": 0,
        "gen_ai.evaluation.explanation": ", ".join(
            ["no_evidence", *(n.note for n in report.claims[1].notes)]
        ),
    }
    assert span.attributes["groundgraph.revision.rules"] == report.revisions.rules
    assert "Ann" not in span.to_json()


def test_an_error_gives_its_type_but_not_its_message(grounder, spans):
    with pytest.raises(InputError, match="Ann"):
        grounder.check({"evidence": [], "claims": [{"Ann": 1}]})
    [span] = spans()
    assert (span.status.is_ok, span.attributes["error.type"]) == (False, "InputError")
    assert "Ann" not in span.to_json()
