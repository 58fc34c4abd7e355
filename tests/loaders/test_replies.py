"""Faults and corners of vendors' replies. tests/integrations/test_vendors.py builds them with the SDKs."""

import pytest
from hypothesis import given, settings
from hypothesis import strategies as st

from groundgraph.errors import InputError
from groundgraph.loaders.forms import load_run

SOURCES = [
    {"id": "file-1", "text": "Owls hunt."},
    {"id": "K2", "text": "Bats fly.", "url": "https://b.org/a"},
]


def cited(payload):
    return [(claim.text, claim.evidence_ids) for claim in load_run(payload).claims]


def annotated(text, *annotations):
    return {"answer": text, "annotations": list(annotations), "sources": SOURCES}


@pytest.mark.parametrize("index", [9, 10, 11])
def test_an_insertion_point_follows_its_sentence_and_may_name_a_missing_file(index):
    citation = {"type": "file_citation", "file_id": "file-9", "index": index}
    assert cited(annotated("Owls hunt. Bats fly.", citation)) == [
        ("Owls hunt.", ["file-9"]),
        ("Bats fly.", []),
    ]


@pytest.mark.parametrize("mark", ["([b.org](https://b.org/a))", "【4:0†source】", "[1]"])
def test_a_mark_that_an_annotation_covers_cites_what_the_annotation_says(mark):
    details = {"url": "https://b.org/a", "start_index": 10, "end_index": 10 + len(mark)}
    citation = {"type": "url_citation", "url_citation": details}
    assert cited(annotated(f"Bats fly. {mark} Hm.", citation)) == [("Bats fly.", ["K2"]), ("Hm.", [])]


def test_words_that_an_annotation_covers_stay():
    text = "[Take five](https://b.org/a) now."
    citation = {"type": "url_citation", "url": "https://b.org/a", "start_index": 0, "end_index": 28}
    assert cited(annotated(text, citation)) == [(text, ["K2"])]


def test_the_words_of_a_citation_outrank_its_offsets():
    citations = [{"start": 2, "end": 6, "text": "Bats", "document_ids": ["K2"]}]
    reply = {"text": "Owls hunt. Bats fly.", "citations": citations, "documents": SOURCES}
    assert cited(reply) == [("Owls hunt.", []), ("Bats fly.", ["K2"])]


def test_the_callers_sources_shut_out_those_in_the_reply():
    block = {
        "type": "text",
        "text": "Cats swim.",
        "citations": [{"cited_text": "Cats swim.", "document_index": 2}],
    }
    run = load_run({"answer": [block], "sources": SOURCES})
    assert (len(run.evidence), run.claims[0].evidence_ids) == (2, ["document_2"])


@pytest.mark.parametrize(
    ("payload", "key", "words"),
    [
        (
            annotated("Hm.", {"type": "file_citation", "file_id": "file-1", "index": 99}),
            "answer",
            "does not fit",
        ),
        (annotated("Hm.", {"type": "file_citation"}), "answer.annotations", "names no file_id"),
        ({"candidates": [{"content": {}}] * 2}, "candidates", "several"),
        (
            {"output": [{"type": "message", "content": [{"type": "output_text", "text": "Hm."}]}]},
            "sources",
            "their text",
        ),
        ({"evidence": [{"id": "E1"}], "claims": []}, "evidence[0]", "has no text"),
        ({"interventions": [], "citations": [{"id": 1, "score": 2}]}, "citations[0]", "has no text"),
        (
            {
                "answer": "",
                "contexts": [{"title": "Owls", "payload": {"chunk": "Owls hunt at night, mostly."}}],
            },
            "contexts[0]",
            "'payload.chunk'",
        ),
    ],
)
def test_what_cannot_be_read_is_named(payload, key, words):
    with pytest.raises(InputError, match=words) as caught:
        load_run(payload)
    assert caught.value.key == key


def test_a_title_a_blank_text_or_a_repeat_is_no_missing_text():
    evidence = [
        {"id": 1, "title": "Plank"},
        {"id": 2, "text": None},
        {"id": 3, "text": "a"},
        {"id": 3, "rank": 2},
    ]
    assert len(load_run({"evidence": evidence, "claims": []}).evidence) == 3


NAMES = """
answer sources output candidates choices message content parts text type role annotations citations index
start end file_id cited_text document_index document data node id_ page_content source groundingMetadata
groundingChunks groundingSupports segment endIndex retrievedContext results more_text interventions
prescription hold_seconds min max retrieved_context_ids retrieval_context agent_configuration id
safety_fallback
"""
KEYS = NAMES.split()
VALUES = st.recursive(
    st.sampled_from([None, True, -1, 0, 3, "", "text", "message", "assistant", "document", "鹰 [1]."]),
    lambda inner: st.lists(inner, max_size=2) | st.dictionaries(st.sampled_from(KEYS), inner, max_size=4),
    max_leaves=12,
)


@settings(max_examples=300, derandomize=True, deadline=None)
@given(st.dictionaries(st.sampled_from(KEYS[:6]), VALUES, min_size=1, max_size=2), VALUES)
def test_any_shape_is_a_run_or_an_input_error(payload, passage):
    try:
        run = load_run({"sources": [passage], **payload})
    except InputError as error:
        assert error.problem
    else:
        assert all(claim.text or claim.title for claim in run.claims)


def test_a_documents_page_content_is_read_beside_its_summary():
    run = load_run({"answer": "", "sources": [{"page_content": "a", "summary": "b", "snippet": "c"}]})
    assert run.evidence[0].parts() == {"page_content": "a", "summary": "b"}


def test_other_programs_keys_are_no_reply():
    run = load_run(annotated("Hm.", {"type": "thumbs_up"}) | {"citations": ["https://b.org/a"]})
    assert run.claims[0].cites_pool
    with pytest.raises(InputError, match="claims: this key is required"):
        load_run({"evidence": SOURCES, "output": [{"title": "Plank"}]})
