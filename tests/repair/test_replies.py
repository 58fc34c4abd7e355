"""A vendor's reply comes back in its own form, with its citations moved to fit the new text."""

import random

import pytest

from groundgraph.loaders.forms import load_run

SOURCES = [
    {"id": "pool", "text": "The pool opens at 7 am."},
    {"id": "owls", "text": "𠮷野的猫头鹰在夜间捕食。"},
    {"id": "gym", "text": "The gym costs 15 pounds."},
]
POOL, OWLS, GYM = [(source["text"], source["id"]) for source in SOURCES]
WRONG, INVENTED = ("The pool opens at 11 am.", "pool"), ("Parking is free.", "gym")


def placed(sentences):
    text = " ".join(sentence for sentence, _ in sentences)
    return text, [(text.index(one), text.index(one) + len(one), name) for one, name in sentences]


def openai(sentences):
    text, spans = placed(sentences)
    cited = [{"type": "file_citation", "file_id": name, "index": end} for _, end, name in spans]
    part = {"type": "output_text", "text": text, "annotations": cited}
    return {"output": [{"type": "message", "content": [part]}]}


def chat(sentences):
    text, spans = placed(sentences)
    cited = [
        {"type": "url_citation", "url_citation": {"url": name, "start_index": start, "end_index": end}}
        for start, end, name in spans
    ]
    return {"choices": [{"message": {"role": "assistant", "content": text, "annotations": cited}}]}


def anthropic(sentences):
    texts = {source["id"]: source["text"] for source in SOURCES}
    blocks = [
        block
        for one, name in sentences
        for block in (
            {"type": "text", "text": " "},
            {"type": "text", "text": one, "citations": [{"cited_text": texts[name], "source": name}]},
        )
    ]
    return {"role": "assistant", "content": blocks[1:]}


def gemini(sentences):
    text, spans = placed(sentences)
    names = [source["id"] for source in SOURCES]
    supports = [
        {
            "segment": {"startIndex": len(text[:start].encode()), "endIndex": len(text[:end].encode())},
            "groundingChunkIndices": [names.index(name)],
        }
        for start, end, name in spans
    ]
    chunks = [{"retrievedContext": {"uri": one["id"], "text": one["text"]}} for one in SOURCES]
    grounding = {"groundingChunks": chunks, "groundingSupports": supports}
    return {"candidates": [{"content": {"parts": [{"text": text}]}, "groundingMetadata": grounding}]}


def cohere(sentences):
    text, spans = placed(sentences)
    cited = [
        {"start": start, "end": end, "text": text[start:end], "document_ids": [name]}
        for start, end, name in spans
    ]
    return {"text": text, "citations": cited}


VENDORS = pytest.mark.parametrize("reply", [openai, chat, anthropic, gemini, cohere])


@VENDORS
def test_it_is_the_reply_that_the_vendor_would_have_sent(repaired, reply):
    rng = random.Random(3)
    for _ in range(4):
        given = rng.sample([WRONG, OWLS, INVENTED, GYM], 4)
        fixed = [POOL if one == WRONG else one for one in given if one != INVENTED]
        repair = repaired({"answer": reply(given), "sources": SOURCES})
        assert (repair.run["answer"], repair.verdict) == (reply(fixed), "supported")


@VENDORS
def test_a_wrong_citation_gives_way_to_a_marker(repaired, reply):
    repair = repaired({"answer": reply([(GYM[0], "pool"), OWLS]), "sources": SOURCES})
    assert [(edit.before, edit.after) for edit in repair.edits] == [("pool", "gym")]
    assert [claim.evidence_ids for claim in load_run(repair.run).claims] == [["gym"], ["owls"]]


@pytest.mark.parametrize("reply", [anthropic, gemini])
def test_a_reply_that_holds_its_passages(repaired, reply):
    assert repaired(reply([WRONG, INVENTED, OWLS])).run == reply([POOL, OWLS])
    assert repaired(reply([INVENTED])).verdict == "unavailable"


def test_citations_beside_an_answer(repaired):
    def run(sentences):
        reply = cohere(sentences)
        return {"answer": reply["text"], "citations": reply["citations"], "sources": SOURCES}

    assert repaired(run([INVENTED, WRONG])).run == run([POOL])


def test_a_link_that_is_written_in_the_text_moves_with_its_sentence(repaired):
    link = "([pool.org](https://pool.org/a))"
    text = f"Parking is free. {link} {WRONG[0]} {link}"
    cited = [
        {"type": "url_citation", "url": "pool", "start_index": at, "end_index": at + len(link)}
        for at in (text.index(link), text.rindex(link))
    ]
    run = repaired({"answer": text, "annotations": cited, "sources": SOURCES}).run
    (moved,) = run["annotations"]
    assert run["answer"] == f"The pool opens at 7 am {link}."
    assert run["answer"][moved["start_index"] : moved["end_index"]] == link


def test_the_cited_block_of_a_sentence_takes_its_new_words(repaired):
    cited = anthropic([POOL])["content"][0]
    blocks = [
        {"type": "text", "text": "The pool opens "},
        cited | {"text": "at 11 am"},
        {"type": "text", "text": "."},
    ]
    assert repaired({"role": "assistant", "content": blocks}).run["content"] == [cited]
