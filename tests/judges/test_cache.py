import os
import stat

import pytest

from groundgraph.errors import GroundgraphError
from groundgraph.models.judging import Answer
from groundgraph.models.report import Tokens
from groundgraph.reasoner.judges.cache import AnswerCache, CachedJudge, cache_key
from groundgraph.reasoner.judges.dry_run import DryRun


class Fickle:
    """Never gives the same reason twice, and answers in reverse order."""

    remote = False

    def __init__(self, revision="v1", failing=False):
        self.revision, self.failing, self.asked = revision, failing, 0

    def answer(self, questions):
        self.asked += len(questions)
        return [
            Answer(
                id=one.id, support="unsupported", reason=f"{one.claimed} {self.asked}", failed=self.failing
            )
            for one in reversed(questions)
        ]


def test_a_rerun_is_free_and_identical_whatever_the_ids(tmp_path, question):
    path, judge = tmp_path / "new" / "answers.db", Fickle()
    asked = [question("owls", "x", id="a"), question("bats", "x", id="b"), question("owls", "x", id="c")]
    first = CachedJudge(judge, AnswerCache(path)).answer(asked)
    assert [(answer.id, answer.reason) for answer in first] == [
        ("a", "owls 2"),
        ("b", "bats 2"),
        ("c", "owls 2"),
    ]
    assert CachedJudge(judge, AnswerCache(path)).answer(asked) == first
    assert judge.asked == 2
    assert os.name != "posix" or stat.S_IMODE(path.stat().st_mode) == 0o600


def test_another_revision_or_evidence_is_asked_afresh(question):
    cache, old, new = AnswerCache(), Fickle("v1"), Fickle("v2")
    CachedJudge(old, cache).answer([question("owls", "x"), question("owls", "y")])
    CachedJudge(new, cache).answer([question("owls", "x")])
    assert (old.asked, new.asked) == (2, 1)


def test_the_same_wording_in_another_claim_is_asked_once(question):
    judge = Fickle()
    asked = [question("owls", "x", id=name).model_copy(update={"claim_id": name}) for name in "ab"]
    assert [answer.id for answer in CachedJudge(judge).answer(asked)] == ["a", "b"]
    assert judge.asked == 1


def test_tokens_are_counted_once_and_never_for_a_cached_answer(question):
    class Paid(Fickle):
        def answer(self, questions):
            return [Answer(id=one.id, tokens=Tokens(input=7)) for one in questions]

    judge, asked = CachedJudge(Paid()), [question("owls", "x", id=name) for name in "ab"]
    assert [answer.tokens for answer in judge.answer(asked)] == [Tokens(input=7), None]
    assert [answer.tokens for answer in judge.answer(asked)] == [None, None]


def test_a_failure_is_asked_again(question):
    judge = CachedJudge(Fickle(failing=True))
    assert [judge.answer([question("owls", "x")])[0].reason for _ in range(2)] == ["owls 1", "owls 2"]


def test_forgetting_leaves_no_trace_in_the_file(tmp_path, question):
    cache = AnswerCache(tmp_path / "answers.db")
    private, other = question("my diagnosis", "x"), question("owls", "x")
    CachedJudge(Fickle(), cache).answer([private, other])
    assert cache.forget([cache_key("v1", private), "unknown"]) == 1
    kept = b"".join(file.read_bytes() for file in tmp_path.iterdir())
    assert b"my diagnosis" not in kept
    assert b"owls" in kept


def test_memory_holds_only_the_latest(monkeypatch):
    monkeypatch.setattr("groundgraph.reasoner.judges.cache._ANSWERS_IN_MEMORY", 2)
    cache = AnswerCache()
    for key in "abc":
        cache.put(key, Answer(id=key, support="uncertain"))
    assert [cache.get(key) is not None for key in "abc"] == [False, True, True]


def test_a_file_that_is_no_cache_is_refused_and_left_alone(tmp_path):
    path = tmp_path / "runs.json"
    path.write_text('{"claims": []}' * 20)
    with pytest.raises(GroundgraphError, match=r"runs\.json"):
        AnswerCache(path)
    assert path.read_text() == '{"claims": []}' * 20


def test_a_dry_run_counts_distinct_questions_that_are_not_cached(question):
    cache, judge = AnswerCache(), Fickle()
    CachedJudge(judge, cache).answer([question("owls", "x")])
    counter = DryRun(judge)
    for claimed in ("owls", "bats", "bats", "mice"):
        CachedJudge(counter, cache).answer([question(claimed, "x")])
    assert (counter.calls, judge.asked) == (2, 1)
