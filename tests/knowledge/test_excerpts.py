"""A piece of a stored passage is read under its headings, and nothing else of the passage counts."""

import random

import pytest

from groundgraph.loaders.forms import load_run
from groundgraph.models.judging import Answer

TEXT = """# Wall sit (2 sets)

Slide down the wall until your thighs are level. Hold for 20-30 seconds.

Stop if you feel dizzy.

## Common mistakes

Hold for 90 seconds straight away.

# Side plank

Lie on your side. Do not ever hold for 75 seconds at once. Hold for 10 seconds.

## Week 6

Hold for 45 seconds.
"""
SQUATS = "Squat\nDo 10 repetitions. Then do lunges. Take your time over it. Do 20 repetitions."


@pytest.fixture(scope="module")
def guide(opened, tmp_path_factory):
    grounder = opened(tmp_path_factory.mktemp("store"))
    twice = "# Plank\nKeep your back flat. Do 3 sets.\n\n# Bird dog\nKeep your back flat. Do 3 sets."
    texts = {"guide": TEXT, "legs": SQUATS, "twice": twice}
    grounder.knowledge.add(
        [{"source_id": name, "source_version": "2", "text": text} for name, text in texts.items()]
    )
    return grounder


@pytest.fixture
def check(guide, make_run):
    def run(text, title, dosage, /, **evidence):
        return guide.preview(make_run({"text": text, "source_id": "guide", **evidence}, title, dosage=dosage))

    return run


def supported(report):
    return [one.field for one in report.claims[0].fields if one.support == "supported"]


def test_it_gets_its_exercise_from_its_heading_and_quotes_only_its_own_words(check, grounder, make_run):
    text = "  Slide down the wall until your thighs are level. Hold for 20-30 seconds.\n"
    assert supported(grounder.check(make_run(text, "Wall sit", dosage={"duration": "30 s"}))) == []
    report = check(text, "Wall sit", {"duration": "30 s"})
    assert (report.verdict, supported(report)) == ("supported", ["action", "duration"])
    quotes = [quote for field in report.claims[0].fields for quote in field.quotes]
    assert [text[one.start : one.end] for one in quotes] == [one.text for one in quotes]
    assert quotes[-1].text == "Hold for 20-30 seconds"
    assert supported(check(text, "Side plank", {"duration": "30 s"})) == []


def test_what_the_run_did_not_observe_supports_nothing(check):
    text = "Slide down the wall until your thighs are level."
    assert supported(check(text, "Wall sit", {"duration": "30 s", "sets": 2})) == ["action"]


@pytest.mark.parametrize("evidence", [{"source_id": None}, {"source_id": "another"}, {"source_version": "1"}])
def test_without_its_source_a_heading_gives_nothing(check, evidence):
    assert supported(check("Hold for 20-30 seconds.", "Wall sit", {"duration": "30 s"}, **evidence)) == []


@pytest.mark.parametrize("source_id", ["guide", None])
@pytest.mark.parametrize(
    ("text", "title", "seconds"),
    [("Hold for 90 seconds straight away.", "Wall sit", 90), ("Hold for 45 seconds.", "Side plank", 45)],
)
def test_a_lost_heading_still_limits_it(check, grounder, make_run, source_id, text, title, seconds):
    dosage = {"duration": f"{seconds} seconds"}
    assert (
        grounder.check(make_run({"title": title, "text": text}, title, dosage=dosage)).verdict == "supported"
    )
    assert check(text, title, dosage, title=title, source_id=source_id).verdict == "degraded"


def test_a_sentence_that_was_cut_supports_nothing(check):
    text = "hold for 75 seconds at once. Hold for 10 seconds."
    assert supported(check(text, "Side plank", {"duration": "75 seconds"})) == ["action"]


def test_a_dose_does_not_fall_to_the_heading_when_its_own_exercise_is_cut_away(check):
    text = "Take your time over it. Do 20 repetitions."
    assert "repetitions" not in supported(check(text, "Squat", {"repetitions": 20}, source_id="legs"))


def test_words_that_stand_twice_get_no_heading(check):
    for title in ("Plank", "Bird dog"):
        assert (
            supported(check("Keep your back flat. Do 3 sets.", title, {"sets": 3}, source_id="twice")) == []
        )


def test_it_must_still_be_observed_and_admissible(check):
    (claim,) = check("Hold for 20-30 seconds.", "Wall sit", {}, status="withdrawn").claims
    assert (claim.support, claim.reasons) == ("invalid_provenance", ["source_not_admissible"])


def test_no_piece_supports_what_the_whole_does_not(check):
    chance = random.Random(4)
    claims = [
        (title, {"duration": f"{n} seconds"})
        for title in ("Wall sit", "Side plank")
        for n in (10, 30, 75, 90)
    ]
    by_whole = [supported(check(TEXT, *claim)) for claim in claims]
    for _ in range(25):
        start = chance.randrange(len(TEXT) - 90)
        text = TEXT[start : start + chance.randrange(90, 200)]
        for claim, allowed in zip(claims, by_whole, strict=True):
            report = check(text, *claim)
            assert set(supported(report)) <= set(allowed), (text, claim)
            quotes = [one for field in report.claims[0].fields for one in (*field.quotes, *field.instead)]
            assert all(
                one.text and one.start >= 0 and text[one.start : one.end] == one.text for one in quotes
            )


def test_rulings_on_the_passage_reach_its_excerpts(team, signed, fact_of, make_run):
    team.knowledge.add([{"source_id": "guide", "text": TEXT}])
    fact = fact_of(team, "guide", "duration", words="20-30")
    team.knowledge.rule(act="correct", passage="guide", fact=fact.id, value="40 seconds", **signed)

    def passes(seconds, **evidence):
        piece = {"title": "Wall sit", "text": "Hold for 20-30 seconds.", **evidence}
        return "duration" in supported(
            team.preview(make_run(piece, "Wall sit", dosage={"duration": f"{seconds} s"}))
        )

    assert [passes(40, source_id="guide"), passes(30, source_id="guide")] == [True, False]
    assert [passes(40), passes(30)] == [False, False]


LIMIT = "Hold for no more than 15 seconds."


@pytest.fixture
def plank(team, make_run, field_of):
    """The reason and the quoted evidence for a side plank of so many seconds."""

    def check(seconds, *passages):
        evidence = [{"title": "Side plank", **one} for one in passages]
        report = team.preview(make_run(evidence, "Side plank", dosage={"duration": f"{seconds} seconds"}))
        field = field_of(report, "duration")
        return field.reason, [one.evidence_id for one in field.quotes]

    return check


@pytest.mark.parametrize("heading", ["Myths", "Week 6"])
def test_another_sources_heading_lifts_no_limit(team, plank, heading):
    team.knowledge.add([{"source_id": "other", "text": f"# Wall sit\nLean back.\n\n## {heading}\n{LIMIT}"}])
    limit = {"source_id": "ours", "text": LIMIT}
    assert plank(30, limit, {"text": "Hold for 30 seconds."}) == ("dose_contradicted", ["E1"])
    assert plank(10, limit)[0] == "dose_uncertain"


def test_a_limit_in_a_sentence_that_was_cut_still_binds(team, plank):
    team.knowledge.add([{"source_id": "ours", "text": f"Lie on your side. {LIMIT[:-1]} on each side."}])
    limit = {"source_id": "ours", "text": f"Lie on your side. {LIMIT[:-1]}"}
    assert plank(30, limit, {"text": "Hold for 30 seconds."}) == ("dose_contradicted", ["E1"])
    assert plank(10, limit)[0] == "dose_uncertain"


def test_a_struck_limit_is_lifted_only_in_its_own_passage(team, plank, signed, fact_of):
    team.knowledge.add(
        [{"id": "p", "source_id": "ours", "title": "Side plank", "text": f"Lie down. {LIMIT}"}]
    )
    team.knowledge.rule(act="strike", passage="p", fact=fact_of(team, "p", "duration").id, **signed)
    thirty, own, other = {"text": "Hold for 30 seconds."}, {"source_id": "ours"}, {"source_id": "other"}
    assert plank(30, own | {"text": LIMIT}, thirty) == ("dose_supported", ["E2"])
    assert plank(30, other | {"text": LIMIT}, thirty) == ("dose_contradicted", ["E1"])
    assert plank(10, other | {"text": LIMIT})[0] == "dose_uncertain"


def test_under_another_title_it_gets_no_heading(team, make_run):
    text = "## Deep squat\nSink all the way down. Do 12 repetitions."
    team.knowledge.add([{"source_id": "ban", "title": "Exercises to avoid", "text": text}])
    team.knowledge.add([{"source_id": "legs", "title": "Legs", "text": text}])
    for source, title, passes in (("ban", "Knee guide", False), ("legs", "Legs > Part 2", True)):
        piece = {"source_id": source, "title": title, "text": "Do 12 repetitions."}
        report = team.preview(make_run(piece, "Deep squat", dosage={"repetitions": 12}))
        assert ("repetitions" in supported(report)) is passes, source


class Agreeable:
    revision, remote = "agreeable", False

    def answer(self, questions):
        return [
            Answer(id=one.id, support="supported", quotes=one.excerpts, omitted=False) for one in questions
        ]


@pytest.mark.parametrize("source_id", ["guide", None])
@pytest.mark.parametrize(
    ("text", "title", "claim"),
    [
        ("Hold for 90 seconds straight away.", "Wall sit", {"dosage": {"duration": "90 seconds"}}),
        ("Hold for 90 seconds straight away.", "Wall sit", {"text": "Go for the long hold from day one."}),
        ("Hold for 45 seconds.", "Side plank", {"dosage": {"duration": "45 seconds"}}),
    ],
)
def test_a_judge_that_cannot_see_the_heading_cannot_pass_what_it_limits(
    guide, make_run, source_id, text, title, claim
):
    run = load_run(make_run({"title": title, "text": text, "source_id": source_id}, title, **claim))
    assert guide.decide(run, Agreeable()).verdict == "degraded"


def test_a_judge_still_passes_what_no_heading_limits(guide, make_run):
    piece = {"text": "Slide down the wall until your thighs are level.", "source_id": "guide"}
    run = load_run(make_run(piece, "Wall sit", text="Lower yourself to a seated position."))
    assert guide.decide(run, Agreeable()).verdict == "supported"


def test_a_myth_that_has_lost_its_heading_supports_no_statement(team, grounder, make_run):
    myth = "Bed rest is the best cure for back pain."
    team.knowledge.add([{"source_id": "back", "text": f"# Myths\n\n- {myth}\n- Scans are always needed."}])
    run = make_run({"text": myth, "source_id": "back"}, text=myth)
    reasons = [checker.preview(run).claims[0].reasons for checker in (grounder, team)]
    assert reasons == [["statement_supported"], ["statement_uncertain"]]
