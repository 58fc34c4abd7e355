"""Rulings on a claim's wording: the loop, and all that such a ruling must not reach."""

import json
import subprocess
import sys

import pytest

from groundgraph import Grounder
from groundgraph.errors import InputError, NotFoundError
from groundgraph.evaluation import evaluate
from groundgraph.models.judging import Answer

TEXT = "Hold for 20-30 seconds. Keep your body in one straight line."
PASSAGE = {"source_id": "core-guide", "title": "Side plank", "text": TEXT}
SAID, QUOTE = "Do not let your hips sag.", "Keep your body in one straight line"


@pytest.fixture
def plan(make_run):
    def make(run_id, passages=PASSAGE, title="Side plank", subject="u1", **claim):
        return make_run(
            passages, title, run={"run_id": run_id, "subject_id": subject}, **{"text": SAID} | claim
        )

    return make


@pytest.fixture
def ruled(team, plan, signed):
    team.check(plan("first"))
    team.knowledge.rule(act="supported", run_id="first", field="technique", quote=QUOTE, **signed)
    return team


def test_one_ruling_passes_two_plans_until_the_passage_is_edited(team, plan, signed, field_of, tmp_path):
    team.knowledge.add([PASSAGE])
    first = plan("first", dosage={"duration": "20 seconds"})
    second = plan(
        "second", title="侧平板支撑", dosage={"duration": "30 seconds"}, text="do not let your hips sag"
    )
    report = team.check(first)
    assert (report.verdict, report.reasons) == ("degraded", ["unresolved"])
    assert team.check(second).verdict == "degraded"

    proposal = {"act": "supported", "run_id": "first", "field": "technique", "quote": QUOTE, **signed}
    flips = team.knowledge.preview(proposal).flips
    assert [(one.run_id, one.before, one.after) for one in flips] == [
        (name, "degraded", "supported") for name in ("first", "second")
    ]
    assert (team.knowledge.rulings(), team.preview(first).verdict) == ([], "degraded")

    ruling = team.knowledge.rule(proposal).ruling
    for run in (first, second):
        report = team.check(run)
        field = field_of(report, "technique")
        assert report.verdict == "supported"
        assert (field.decided_by, field.reviewer, field.ruling) == ("reviewer", "Dr Wen", ruling.id)
        assert [(one.evidence_id, TEXT[one.start : one.end]) for one in field.quotes] == [("E1", QUOTE)]

    command = [sys.executable, "-m", "groundgraph.cli", "check", "-", "--json", "--store", tmp_path / "store"]
    restarted = subprocess.run(
        command, input=json.dumps(plan("third")), capture_output=True, text=True, check=True
    )
    assert json.loads(restarted.stdout)["verdict"] == "supported"

    edited = PASSAGE | {"text": f"{TEXT} Breathe evenly."}
    assert team.knowledge.add([edited]).replaced == ["core-guide#Side plank"]
    report = team.check(plan("fourth", edited))
    assert (report.reasons, field_of(report, "technique").reason) == (["unresolved"], "technique_uncertain")
    assert [one.state for one in team.knowledge.rulings()] == ["lapsed"]
    assert [one.details["ruling"] for one in team.knowledge.vet(["ruling_lapsed"])] == [ruling.id]


def test_the_proof_shows_who_and_when_and_every_decision_replays(ruled, plan, signed):
    ruled.check(plan("first"))
    (ruling,) = ruled.knowledge.rulings()
    (step,) = [one for one in ruled.store.explain("first").walk() if one.kind == "reviewer"]
    assert (step.label, step.steps[0].label) == ("Dr Wen", QUOTE)
    assert ruling.at.isoformat() in step.detail and signed["reason"] in step.detail
    (row,) = ruled.store.audit("reviewer_decisions").rows
    assert (row["run_id"], row["claimed"], row["ruling"], row["reviewer"]) == (
        "first",
        SAID,
        ruling.id,
        "Dr Wen",
    )

    assert ruled.knowledge.withdraw(ruling.id, reviewer="Dr Li", reason="Too loose.").state == "withdrawn"
    ruled.check(plan("first"))
    assert [one.verdict for one in ruled.store.decisions("first")] == ["degraded", "supported", "degraded"]
    assert [one.changes for one in ruled.store.replay()] == [[], [], []]
    with pytest.raises(InputError, match="Dr Li has already withdrawn"):
        ruled.knowledge.withdraw(ruling.id, **signed)


def test_it_reaches_no_other_exercise_passage_source_wording_or_stage(ruled, plan):
    others = {
        "exercise": plan("", title="Plank"),
        "variant": plan("", title="Weighted side plank"),
        "passage": plan("", PASSAGE | {"text": f"Old advice: {TEXT}"}),
        "source": plan("", PASSAGE | {"source_id": "another-guide"}),
        "wording": plan("", text="Do let your hips sag."),
        "stage": plan("", text=f"{SAID} This is for week 6."),
        "uncited": plan("", [PASSAGE, {"title": "Side plank", "text": "Do 3 sets."}], evidence_ids=["E2"]),
    }
    for name, run in others.items():
        fields = ruled.preview(run).claims[0].fields
        assert [one.decided_by for one in fields if one.claimed.startswith("Do")] == ["rule"], name
        assert "supported" not in [one.support for one in fields if one.field == "technique"], name


def test_it_never_overrides_layer_1(ruled, plan, signed):
    draft, unseen = (
        plan("draft", PASSAGE | {"status": "draft"}),
        plan("unseen") | {"observed_evidence_ids": []},
    )
    for run, reason in ((draft, "source_not_admissible"), (unseen, "evidence_id_not_observed")):
        (claim,) = ruled.check(run).claims
        assert (claim.support, claim.reasons, claim.fields) == ("invalid_provenance", [reason], [])
    with pytest.raises(InputError, match="fails layer 1"):
        ruled.knowledge.rule(act="supported", run_id="draft", field="technique", quote=QUOTE, **signed)


def test_another_source_still_contradicts_or_supports(team, plan, signed, field_of):
    forty = {"dosage": {"duration": "40 seconds"}, "text": None}
    team.knowledge.rule(
        act="supported", run=plan("", **forty), field="duration", quote="20-30 seconds", **signed
    )
    limit = {"title": "Side plank", "text": "Hold for no more than 15 seconds."}
    field = field_of(team.preview(plan("", [PASSAGE, limit], **forty)), "duration")
    assert (field.reason, field.decided_by, field.quotes[0].evidence_id) == (
        "dose_contradicted",
        "rule",
        "E2",
    )

    twenty = {"dosage": {"duration": "20 seconds"}, "text": None}
    team.knowledge.rule(act="unsupported", run=plan("", **twenty), field="duration", **signed)
    field = field_of(team.preview(plan("", **twenty | {"text": "This is for week 1."})), "duration")
    assert (field.reason, field.decided_by) == ("dose_not_supported", "reviewer")
    other = {"title": "Side plank", "text": "Hold for 20 seconds."}
    assert field_of(team.preview(plan("", [PASSAGE, other], **twenty)), "duration").support == "supported"
    both = plan("", [PASSAGE, other], **twenty)
    team.knowledge.rule(act="unsupported", run=both, field="duration", evidence_id="E2", **signed)
    assert field_of(team.preview(both), "duration").support == "unsupported"


def test_a_contradiction_is_lifted_only_for_the_claim_that_the_reviewer_saw(team, plan, signed, field_of):
    passage = {"title": "Side plank", "text": "Hold for no more than 15 seconds."}
    seen = plan("", passage, dosage={"duration": "20 seconds"}, text=None)
    team.knowledge.rule(act="supported", run=seen, field="duration", quote="15 seconds", **signed)
    assert field_of(team.preview(seen), "duration").decided_by == "reviewer"
    other = plan("", passage, dosage={"duration": "20 seconds", "sets": 9}, text=None)
    assert field_of(team.preview(other), "duration").reason == "dose_contradicted"


def test_a_dose_is_not_passed_without_the_condition_that_the_reviewer_saw(team, plan, signed, field_of):
    passage = {"title": "Side plank", "text": "Once the wound has healed, hold for a slow count of twenty."}
    dose = {"dosage": {"duration": "20 seconds"}}
    seen = plan("", passage, text="Wait until the wound has closed.", **dose)
    team.knowledge.rule(act="supported", run=seen, field="duration", quote="count of twenty", **signed)
    assert field_of(team.preview(seen), "duration").decided_by == "reviewer"
    assert field_of(team.preview(plan("", passage, text=None, **dose)), "duration").reason == "dose_uncertain"


def test_a_name_that_is_ruled_supported_inherits_no_dose(team, plan, signed, field_of):
    passage = "Glute bridge: do 10 repetitions.\n\nOne leg works too."
    run = plan("", passage, "Single-leg glute bridge", dosage={"repetitions": 10}, text=None)
    team.knowledge.rule(act="supported", run=run, field="action", quote="One leg works too", **signed)
    report = team.preview(run)
    assert field_of(report, "action").decided_by == "reviewer"
    assert field_of(report, "repetitions").reason == "dose_uncertain"


class Agreeable:
    revision, remote = "agreeable", False

    def __init__(self):
        self.asked = []

    def answer(self, questions):
        self.asked += questions
        return [
            Answer(id=one.id, support="supported", quotes=one.excerpts[-1:], omitted=False)
            for one in questions
        ]


def test_it_outranks_the_judge_which_is_then_not_asked(opened, tmp_path, plan, signed, field_of):
    team = opened(tmp_path, judge=(judge := Agreeable()))
    assert field_of(team.check(plan("first")), "technique").decided_by == "judge"
    (question,) = team.knowledge.queue().questions
    assert (question.state, question.answer, question.claimed) == ("judged", "supported", SAID)
    (flip,) = team.knowledge.rule(act="unsupported", run_id="first", field="technique", **signed).flips
    assert (flip.before, flip.after) == ("supported", "degraded")
    field = field_of(team.check(plan("first")), "technique")
    assert (field.reason, field.decided_by, len(judge.asked)) == ("technique_not_supported", "reviewer", 1)


def test_words_may_be_ruled_to_need_no_source(team, plan, signed):
    run = plan("first", text="You have got this, champion.")
    team.knowledge.rule(act="needs_no_source", run=run, field="technique", **signed)
    report = team.check(run)
    assert (report.verdict, report.claims[0].unchecked) == ("supported", ["You have got this, champion."])
    assert "reviewer" in [step.kind for step in team.store.explain("first").walk()]


@pytest.mark.parametrize(("act", "notes"), [("not_omitted", []), ("omitted", ["warning_omitted"])])
def test_an_open_warning_is_settled_for_that_wording(team, plan, signed, act, notes):
    warning = "Take a break if things feel zorbish"
    passage = {"title": "Side plank", "text": f"Hold for 20 seconds. Stop if you feel pain. {warning}."}
    run = plan("first", passage, text=None, stop_conditions=["Stop if you feel pain"])
    assert [one.note for one in team.check(run).claims[0].notes if "warn" in one.note] == [
        "warning_uncertain"
    ]
    (question,) = team.knowledge.queue().questions
    assert (question.field, question.claimed) == ("warning", warning)
    team.knowledge.rule(act=act, run_id="first", quote=f"{warning}.", **signed)
    assert [one.note for one in team.check(run).claims[0].notes if "warn" in one.note] == notes
    assert team.knowledge.queue().questions == []
    bare = team.preview(plan("", passage, text=None)).claims[0]
    assert "warning_uncertain" in [one.note for one in bare.notes]


def test_a_warning_is_cleared_at_one_dose_and_dropped_at_any(team, plan, signed):
    warning = "Take a break if it goes past a zorbish minute"
    passage = {"title": "Side plank", "text": f"Hold for 10-60 seconds. {warning}."}
    short, middling, long = (
        plan("", passage, text=None, dosage={"duration": f"{seconds} seconds"}) for seconds in (10, 50, 60)
    )

    def notes():
        return [[one.note for one in team.preview(run).claims[0].notes] for run in (short, middling, long)]

    team.knowledge.rule(act="not_omitted", run=short, quote=warning, **signed)
    assert notes() == [[], ["warning_uncertain"], ["warning_uncertain"]]
    team.knowledge.rule(act="omitted", run=long, quote=warning, **signed)
    assert notes() == [[], ["warning_omitted"], ["warning_omitted"]]

    (case,) = team.knowledge.cases()
    assert case["claims"][0]["dosage"] == {"duration": "60 seconds"}
    assert evaluate([case], team).overall.rates["exact"].value == 1


def test_workers_the_reference_backend_and_a_reader_of_the_store_apply_it(ruled, plan, tmp_path):
    expected = ruled.preview(plan("second"))
    assert expected.verdict == "supported"
    others = [
        Grounder(knowledge=tmp_path / "store", ontology=ruled.ontology, backend="reference").check(
            plan("second")
        )
    ]
    assert ruled.store.decisions("second") == []
    others += ruled.check_many([plan("second")], jobs=1)
    assert [one.model_dump() for one in others] == [expected.model_dump()] * 2


def test_forgetting_a_person_erases_their_words_and_keeps_the_ruling(team, plan, signed, tmp_path):
    private = "Mrs Quillfeather should not let her hips sag."
    team.check(plan("stored-zq", subject="quill-77", text=private))
    proposal = {"act": "unsupported", "field": "technique", **signed}
    team.knowledge.rule(proposal, run_id="stored-zq")
    team.knowledge.rule(
        proposal, run=plan("loose-zq", subject="quill-77", text=f"Well. {private}"), claimed="Well."
    )
    team.knowledge.vet()
    assert team.store.forget(subject_id="quill-77") == 1
    left = b"".join(path.read_bytes() for path in (tmp_path / "store").rglob("*") if path.is_file())
    assert [word for word in (b"Quillfeather", b"quill-77", b"stored-zq", b"loose-zq") if word in left] == []
    assert [(one.value, one.state) for one in team.knowledge.rulings()] == [(None, "in_force")] * 2
    assert team.preview(plan("", text=private)).claims[0].fields[1].decided_by == "reviewer"
    assert list(team.knowledge.cases()) == []


@pytest.mark.parametrize("is_stored", [True, False])
def test_forgetting_a_person_erases_the_reasons_that_may_name_them(team, plan, fact_of, tmp_path, is_stored):
    team.knowledge.add([PASSAGE | {"id": "plank"}])
    hers, wen = plan("hers", subject="quill-77"), {"reviewer": "Dr Wen"}
    if is_stored:
        team.check(hers)
    proposal = {"act": "supported", "run": hers, "field": "technique", "quote": QUOTE, **wen}
    team.knowledge.rule(proposal, reason="Mrs Quillfeather was told so.")
    fact = {"act": "confirm", "passage": "plank", "fact": fact_of(team, "plank", "duration").id, **wen}
    team.knowledge.rule(fact, reason="患者quill-77做过。")
    team.knowledge.rule(fact, reason="Right for quill-770.")
    assert team.check(plan("his", subject="u2")).verdict == "supported"
    assert "Quillfeather" in team.store.explain("his").model_dump_json()
    team.knowledge.withdraw("r1", reason="Mrs Quillfeather fell.", **wen)
    everything = "SELECT ?value WHERE { ?any ?has ?value FILTER CONTAINS(STR(?value), 'Quillfeather') }"
    assert team.store.audit(everything).rows == []

    team.store.forget(subject_id="quill-77")
    assert [one.reason for one in team.knowledge.rulings()] == ["Right for quill-770.", *["(erased)"] * 2]
    left = [team.store.explain("his"), team.store.get("his").report, *team.knowledge.rulings()]
    assert not any("Quillfeather" in one.model_dump_json() for one in left)
    assert b"Quillfeather" not in (tmp_path / "store" / "record.sqlite").read_bytes()
    assert [one.changes for one in team.store.replay()] == [[]]


@pytest.mark.parametrize(
    ("keys", "error", "message"),
    [
        ({"quote": "Keep your body straight"}, InputError, "does not have the words"),
        ({"quote": "o"}, InputError, "places"),
        ({"quote": None}, InputError, "quote: supported needs this"),
        ({"reviewer": " "}, InputError, "reviewer"),
        ({"value": "3"}, InputError, "value: supported does not take this"),
        ({"run_id": "nope"}, NotFoundError, "no run named"),
        ({"field": "goal"}, NotFoundError, "no such goal"),
        ({"act": "needs_no_source", "field": "action", "quote": None}, InputError, "only these"),
    ],
)
def test_a_faulty_proposal_says_what_is_wrong(team, plan, signed, keys, error, message):
    team.check(plan("first"))
    with pytest.raises(error, match=message):
        team.knowledge.rule(
            {"act": "supported", "run_id": "first", "field": "technique", "quote": QUOTE, **signed} | keys
        )
    assert team.knowledge.rulings() == []


def test_the_queue_puts_first_what_held_up_most_runs(team, plan, signed):
    rare = "Press the floor away."
    for run in (
        plan("a", text=rare),
        plan("b"),
        plan("c", text=f"{SAID} {rare}"),
        plan("d"),
        plan("e", text=None),
    ):
        team.check(run)
    queue = team.knowledge.queue()
    assert [(one.claimed, one.held_up, one.clears, one.run_id) for one in queue.questions] == [
        (SAID, 3, 2, "d"),
        (rare, 2, 1, "c"),
    ]
    team.knowledge.rule(act="supported", run_id="d", field="technique", quote=QUOTE, **signed)
    assert [(one.claimed, one.clears) for one in team.knowledge.queue().questions] == [(rare, 2)]


def test_a_doubtful_name_that_is_confirmed_keeps_the_doses_under_it(team, plan, signed, field_of):
    passage = "# Zorb lift\nRaise your arms. Do 10 repetitions."
    run = plan("", passage, "Zorb hoist", dosage={"repetitions": 10}, text=None)
    assert field_of(team.preview(run), "action").support == "uncertain"
    team.knowledge.rule(act="supported", run=run, field="action", quote="Zorb lift", **signed)
    field = field_of(team.preview(run), "repetitions")
    assert (field.reason, field.decided_by) == ("dose_supported", "rule")


@pytest.mark.parametrize("quote", ["Wall squat", "Slide down"])
def test_a_name_that_is_ruled_supported_takes_the_warnings_under_it(team, plan, signed, quote):
    passage = "# Wall squat\nSlide down. Stop if you feel dizzy.\n\n# Lunge\nStep out. Do 8 reps."
    run = plan("", passage, "Invisible throne", text=None)
    team.knowledge.rule(act="supported", run=run, field="action", quote=quote, **signed)
    report = team.preview(run)
    (note,) = [one for one in report.claims[0].notes if one.note.startswith("warning")]
    assert (report.verdict, note.quotes[0].text) == ("degraded", "Stop if you feel dizzy")
