"""Replies and documents made with each vendor's own types, as objects and as dumps."""

import json

import anthropic.types as anthropic
import cohere
import pytest
from google.genai import types as gemini
from langchain_core.documents import Document
from langchain_core.load import dumpd
from langchain_core.messages import AIMessage
from llama_index.core import schema as llama
from llama_index.core.base.response.schema import Response as LlamaResponse
from openai.types import chat, responses
from openai.types.responses import response_output_text as openai_text

from groundgraph import Grounder
from groundgraph.adapters.scoring import Scorer
from groundgraph.errors import InputError

# Offsets differ in bytes, in UTF-16 and in code points.
OWLS, BATS = "𠮷野的猫头鹰在夜间捕食。", "Bats fly at dusk."
TEXT = f"{OWLS} {BATS}"


@pytest.fixture(scope="module")
def outcome():
    grounder = Grounder()
    return lambda run: [(claim.support, claim.evidence_ids) for claim in grounder.check(run).claims]


@pytest.fixture(params=["object", "dump", "wire"])
def form(request):
    return {
        "object": lambda value: value,
        "dump": lambda value: value.model_dump(),
        "wire": lambda value: json.loads(value.model_dump_json(by_alias=True, exclude_none=True)),
    }[request.param]


def both(first, second):
    return [("supported", [first]), ("supported", [second])]


def openai_response(text, annotations, *calls):
    part = responses.ResponseOutputText(type="output_text", text=text, annotations=annotations)
    message = responses.ResponseOutputMessage(
        id="m", type="message", role="assistant", status="completed", content=[part]
    )
    thought = responses.ResponseReasoningItem(
        id="t", type="reasoning", summary=[], content=[{"type": "reasoning_text", "text": "Hm."}]
    )
    settings = {
        "parallel_tool_calls": False,
        "tool_choice": "auto",
        "tools": [],
        "text": {"verbosity": "low"},
    }
    return responses.Response(
        id="resp_1", object="response", created_at=1, model="m", output=[thought, *calls, message], **settings
    )


def file_search(second_file, **attributes):
    results = [
        {"file_id": "file-1", "text": OWLS},
        {"file_id": "file-1", "text": BATS, "attributes": attributes},
    ]
    call = responses.ResponseFileSearchToolCall(
        id="f", type="file_search_call", queries=["q"], status="completed", results=results
    )
    annotations = [
        openai_text.AnnotationFileCitation(type="file_citation", file_id=name, filename="a.pdf", index=at)
        for name, at in (("file-1", len(OWLS)), (second_file, len(TEXT)))
    ]
    return openai_response(TEXT, annotations, call)


def test_openai_file_search(outcome, form):
    assert outcome(form(file_search("file-1"))) == both("file-1", "file-1#2")
    assert outcome(form(file_search("file-9")))[1] == ("invalid_provenance", [])
    assert outcome(form(file_search("file-1", status="withdrawn")))[1] == ("invalid_provenance", [])


def test_openai_web_search_needs_the_pages(outcome, form):
    link = "([bats.org](https://bats.org/a))"
    place = {"url": "https://bats.org/a", "title": "Bats", "start_index": len(TEXT) + 1}
    place["end_index"] = place["start_index"] + len(link)
    response = openai_response(
        f"{TEXT} {link}", [openai_text.AnnotationURLCitation(type="url_citation", **place)]
    )
    message = chat.ChatCompletionMessage(
        role="assistant",
        content=f"{TEXT} {link}",
        annotations=[{"type": "url_citation", "url_citation": place}],
    )
    choice = {"index": 0, "finish_reason": "stop", "message": message}
    completion = chat.ChatCompletion(id="c", object="chat.completion", created=1, model="m", choices=[choice])
    pages = [{"id": "page", "url": place["url"], "text": TEXT}]
    for reply in (response, message, completion):
        assert outcome({"answer": form(reply), "sources": pages}) == [
            ("unsupported", []),
            ("supported", ["page"]),
        ]
    with pytest.raises(InputError, match="needs the passages"):
        outcome(form(response))


def anthropic_message():
    by_character = anthropic.CitationCharLocation(
        type="char_location", cited_text=OWLS, document_index=1, start_char_index=40, end_char_index=52
    )
    by_result = anthropic.CitationsSearchResultLocation(
        type="search_result_location",
        cited_text=BATS,
        source="kb/bats",
        search_result_index=0,
        start_block_index=0,
        end_block_index=1,
    )
    blocks = [(OWLS, [by_character]), (" Bats fly ", None), ("at dusk", [by_result]), (".", None)]
    content = [anthropic.TextBlock(type="text", text=text, citations=cited) for text, cited in blocks]
    thought = anthropic.ThinkingBlock(type="thinking", thinking="Hm.", signature="s")
    usage = anthropic.Usage(input_tokens=1, output_tokens=1)
    return anthropic.Message(
        id="msg_1", type="message", role="assistant", model="m", content=[thought, *content], usage=usage
    )


def test_anthropic_with_the_blocks_that_were_sent(outcome, form):
    def document(text):
        source = anthropic.PlainTextSourceParam(type="text", media_type="text/plain", data=text)
        return anthropic.DocumentBlockParam(type="document", source=source, citations={"enabled": True})

    result = anthropic.SearchResultBlockParam(
        type="search_result", source="kb/bats", title="Bats", content=[{"type": "text", "text": BATS}]
    )
    run = {"answer": form(anthropic_message()), "sources": [result, document("Cats purr."), document(OWLS)]}
    assert outcome(run) == both("E3", "E1")
    assert outcome(run | {"sources": run["sources"][:2]})[0] == ("invalid_provenance", [])


def test_anthropic_alone(outcome, form):
    assert outcome(form(anthropic_message())) == both("document_1", "kb/bats")


def gemini_response(*indices):
    chunks = [
        gemini.GroundingChunk(retrieved_context=gemini.GroundingChunkRetrievedContext(uri=uri, text=text))
        for uri, text in (("gs://bats", BATS), ("gs://owls", OWLS))
    ]
    segments = [
        gemini.Segment(end_index=len(OWLS.encode())),
        gemini.Segment(start_index=len(OWLS.encode()) + 1, end_index=len(TEXT.encode()), text=BATS),
    ]
    supports = [
        gemini.GroundingSupport(segment=segment, grounding_chunk_indices=[at])
        for segment, at in zip(segments, indices, strict=True)
    ]
    parts = [gemini.Part(text="Hm.", thought=True, thought_signature=b"\xff"), gemini.Part(text=TEXT)]
    grounding = gemini.GroundingMetadata(grounding_chunks=chunks, grounding_supports=supports)
    candidate = gemini.Candidate(
        content=gemini.Content(role="model", parts=parts), grounding_metadata=grounding
    )
    return gemini.GenerateContentResponse(candidates=[candidate])


def test_gemini_counts_bytes(outcome, form):
    assert outcome(form(gemini_response(1, 0))) == both("gs://owls", "gs://bats")
    assert outcome(form(gemini_response(1, 2))) == [("supported", ["gs://owls"]), ("invalid_provenance", [])]
    assert outcome({"answer": form(gemini_response(1, 0)), "sources": [OWLS, BATS]}) == both("s1", "s2")


STRETCHES = [("owls", OWLS, 3, 6), ("bats", BATS, len(OWLS) + 1, len(OWLS) + 5)]


def cohere_response():
    citations = [
        cohere.Citation(
            start=start,
            end=end,
            text=TEXT[start:end],
            sources=[
                cohere.DocumentSource(id=name, document={"id": name, "title": "Night", "snippet": text})
            ],
        )
        for name, text, start, end in STRETCHES
    ]
    content = [cohere.TextAssistantMessageResponseContentItem(text=TEXT)]
    message = cohere.AssistantMessageResponse(content=content, citations=citations)
    return cohere.V2ChatResponse(id="c", finish_reason="COMPLETE", message=message)


def test_cohere(outcome, form):
    response = cohere_response()
    assert outcome(form(response)) == both("owls", "bats")
    documents = [form(cohere.Document(id="owls", data={"text": OWLS}))]
    assert outcome({"answer": form(response), "documents": documents}) == [
        ("supported", ["owls"]),
        ("invalid_provenance", []),
    ]


def test_coheres_first_api(outcome, form):
    response = cohere.NonStreamedChatResponse(
        text=TEXT,
        documents=[{"id": name, "snippet": text} for name, text, _, _ in STRETCHES],
        citations=[
            cohere.ChatCitation(start=start, end=end, text=TEXT[start:end], document_ids=[name])
            for name, _, start, end in STRETCHES
        ],
    )
    assert outcome(form(response)) == both("owls", "bats")


@pytest.mark.parametrize("written", [lambda value: value, Document.model_dump, dumpd])
def test_langchain_documents(outcome, written):
    documents = [written(Document(OWLS)), written(Document(BATS, metadata={"status": "withdrawn"}))]
    expected = [("supported", ["E1"]), ("invalid_provenance", [])]
    assert (
        outcome({"input": "Who?", "context": documents, "answer": AIMessage(f"{OWLS}[1] {BATS}[2]")})
        == expected
    )
    claims = [{"text": OWLS, "citations": ["E1"]}, {"text": BATS, "citations": ["E2"]}]
    assert outcome({"evidence": documents, "claims": claims}) == expected
    [claim] = Grounder().check({"sources": documents, "claims": claims[:1]}).claims
    assert claim.fields[0].quotes[0].part == "page_content"


def test_llama_index_nodes(outcome, form):
    nodes = [llama.TextNode(id_="n1", text=OWLS), llama.Document(id_="n2", text=BATS)]
    scored = [llama.NodeWithScore(node=node, score=0.5) for node in nodes]
    assert outcome(LlamaResponse(TEXT, scored)) == both("n1", "n2")
    assert outcome({"answer": TEXT, "sources": [form(scored[0]), form(nodes[1])]}) == both("n1", "n2")


def test_a_repaired_reply_is_still_of_the_vendors_type(form):
    sources = [{"id": name, "text": OWLS} for name in ("file-1", "gs://owls", "owls")]
    for reply in (file_search("file-1"), gemini_response(1, 0), anthropic_message(), cohere_response()):
        repair = Grounder().repair({"answer": form(reply), "sources": sources})
        assert (repair.verdict, [edit.before for edit in repair.edits]) == ("supported", [BATS])
        again = type(reply).model_validate(repair.run["answer"])
        assert Grounder().check(repair.run | {"answer": again}).verdict == "supported"


def test_a_store_replays_a_run_that_was_given_as_objects(tmp_path):
    grounder = Grounder(store=tmp_path / "store")
    grounder.check(gemini_response(1, 0))
    grounder.check(LlamaResponse(OWLS, [llama.NodeWithScore(node=llama.TextNode(text=OWLS))]))
    assert [replay.changes for replay in grounder.store.replay(current=grounder)] == [[], []]


def test_a_reply_cannot_vouch_for_itself_in_an_evaluation():
    assert Scorer().score(gemini_response(1, 0), [Document(OWLS), Document(BATS)]).value == 1
    assert Scorer().score(gemini_response(1, 0), [Document("Cats purr.")]).value == 0


def test_the_guides_example(run_example):
    run_example("Replies and documents")
