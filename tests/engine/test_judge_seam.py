"""What reaches a judge, and how little a judge can change."""

import pytest

from groundgraph.models.judging import Answer
from groundgraph.models.report import Quote

TEXT = "Plank: 3 sets at a 3-1-3 tempo."
OPEN = {"dosage": {"sets": 3, "tempo": "3-1-3"}}
VAGUE = "Should your calf turn hot, ring the ward"
PRIVATE = {"text": "I had surgery in May.", "source_type": "user_input"}


class Scripted:
    """Keeps its questions, and answers each as told."""

    revision = "scripted-1"

    def __init__(self, reply=None, remote=False):
        self.reply, self.remote, self.asked, self.rounds = reply or says("supported"), remote, [], 0

    def answer(self, questions):
        self.asked += questions
        self.rounds += 1
        return [answer for question in questions for answer in self.reply(question)]


def says(support, quotes=None):
    return lambda asked: [
        Answer(id=asked.id, support=support, quotes=asked.excerpts[:1] if quotes is None else quotes)
    ]


def fails(question):
    raise TimeoutError("too slow")


def test_only_uncertain_fields_and_cited_admissible_text_are_sent(configured, make_run, outcomes):
    judge = Scripted()
    passages = [TEXT, "Plank: keep a slow tempo.", {"text": "Plank tempo 3-1-3.", "status": "draft"}]
    report = configured(judge=judge).check(make_run(passages, "Plank", evidence_ids=["E1"], **OPEN))
    (question,) = judge.asked
    assert (question.field, question.action) == ("other", "Plank")
    assert [(quote.evidence_id, quote.text) for quote in question.excerpts] == [("E1", TEXT)]
    assert outcomes(report)[2] == ("other", "supported", "other_supported", ["E1"])
    deciders = [(field.decided_by, field.judge) for field in report.claims[0].fields]
    assert deciders == [("rule", None), ("rule", None), ("judge", "scripted-1")]
    assert (report.verdict, report.revisions.judge) == ("supported", "scripted-1")


def test_a_passage_that_left_the_pool_is_not_sent(configured):
    judge = Scripted()
    evidence = [{"id": "K1", "content": TEXT}, {"id": "K2", "content": TEXT, "admissible": False}]
    plan = {"evidence": evidence, "evidence_ids": ["K1", "K2"], "interventions": [{"title": "Plank", **OPEN}]}
    assert configured(judge=judge).check(plan).verdict == "rejected"
    assert [[quote.evidence_id for quote in one.excerpts] for one in judge.asked] == [["K1"]]


@pytest.mark.parametrize(
    ("change", "reason"),
    [
        ({"evidence_ids": ["E1", "E9"]}, "evidence_id_not_observed"),
        ({"kind": "diet"}, "contract_violation"),
        ({"evidence_ids": []}, "no_evidence"),
        ({"title": "Swimming"}, "action_not_supported"),
    ],
)
def test_a_claim_that_is_already_lost_is_never_judged(configured, make_run, change, reason):
    judge = Scripted()
    report = configured(judge=judge).check(make_run(TEXT, **{"title": "Plank", **OPEN, **change}))
    assert (report.claims[0].reasons[0], judge.asked) == (reason, [])


def test_an_answer_to_a_question_not_asked_changes_nothing(configured, make_run, outcomes):
    def oversteps(question):
        nodes = [f"c0f{index}" for index in range(3)]
        assert question.id in nodes
        return [Answer(id=node, support="supported", quotes=question.excerpts) for node in nodes]

    run = make_run(TEXT, "Plank", dosage={"sets": 9, "tempo": "3-1-3"})
    assert outcomes(configured(judge=Scripted(oversteps)).check(run))[1:] == [
        ("sets", "unsupported", "dose_not_supported", []),
        ("other", "supported", "other_supported", ["E1"]),
    ]


def quoting(words, **answer):
    """Answers every question alike, with these words of the first excerpt."""

    def reply(asked):
        start = asked.excerpts[0].text.index(words)
        return [Answer(id=asked.id, quotes=[asked.excerpts[0].slice(start, start + len(words))], **answer)]

    return reply


def on(field, reply):
    """Answers questions on one field, and is unsure of the others."""
    return lambda asked: reply(asked) if asked.field == field else [Answer(id=asked.id)]


def test_every_open_question_of_a_run_is_asked_in_one_round(configured, make_run):
    judge = Scripted(lambda asked: [Answer(id=asked.id)])
    run = make_run(f"Should I do the plank? Hold for 30. {VAGUE}.", "Plank", dosage={"duration": "30 s"})
    run["claims"].append(
        {"claim_id": "c2", "title": "Plank", "text": "Keep the zorb level.", "evidence_ids": ["E1"]}
    )
    report = configured(judge=judge).check(run)
    assert judge.rounds == 1
    assert [(question.claim_id, question.field) for question in judge.asked] == [
        *(("c1", field) for field in ("action", "duration", "warning")),
        *(("c2", field) for field in ("action", "technique", "warning")),
    ]
    assert (report.verdict, report.reasons) == ("degraded", ["unresolved"])


@pytest.mark.parametrize(
    ("claimed", "words", "expected"),
    [
        (4, "4 sets", ("supported", "dose_supported")),
        (4, "2-3 sets", ("unsupported", "dose_not_supported")),
        ("3-4", "2-3 sets", ("partial", "dose_not_supported")),
        (4, "Plank", ("uncertain", "dose_uncertain")),
    ],
    ids=["within", "outside", "overlapping", "no amount"],
)
def test_the_judge_picks_a_doses_amount_and_the_rules_compare_it(
    configured, make_run, outcomes, claimed, words, expected
):
    judge = Scripted(quoting(words, support="supported"))
    run = make_run("Do the plank. Do 2-3 sets blargly. Do 4 sets zorbly.", "Plank", dosage={"sets": claimed})
    report = configured(judge=judge).check(run)
    (question,) = judge.asked
    assert [quote.text for quote in question.amounts] == ["Do 2-3 sets blargly", "Do 4 sets zorbly"]
    assert question.only_numbers
    assert outcomes(report)[1] == ("sets", *expected, ["E1"])


def test_a_judge_sees_the_frequency_and_cannot_give_a_days_total_to_each_session(
    configured, make_run, outcomes
):
    judge = Scripted(on("duration", quoting("30 minutes a day", support="supported")))
    dosage = {"duration": "30 minutes each time", "frequency": "twice a day"}
    run = make_run("Walking is recommended. Do 30 minutes a day zorbly.", "Walking", dosage=dosage)
    report = configured(judge=judge).check(run)
    [question] = (one for one in judge.asked if one.field == "duration")
    assert question.beside == ["frequency: twice a day"]
    assert ("duration", "unsupported", "dose_not_supported", ["E1"]) in outcomes(report)


UNSURE_NAME = "# Zorb plank\nDo 3 sets.\n\n# Squat\nDo 9 sets."


@pytest.mark.parametrize(
    ("sets", "words", "expected", "decider"),
    [
        (3, "Zorb plank", "supported", "rule"),
        (9, "Zorb plank", "uncertain", "judge"),
        (3, "Squat", "uncertain", "judge"),
    ],
    ids=["its own dose", "another's dose", "another's section"],
)
def test_once_a_name_is_judged_the_rules_doses_for_it_stand(
    configured, make_run, sets, words, expected, decider
):
    judge = Scripted(on("action", quoting(words, support="supported")))
    report = configured(judge=judge).check(make_run(UNSURE_NAME, "Plank", dosage={"sets": sets}))
    action, dose = report.claims[0].fields
    assert (action.support, action.decided_by) == ("supported", "judge")
    assert (dose.support, dose.decided_by) == (expected, decider)


@pytest.mark.parametrize(
    ("answer", "expected"),
    [("unsupported", "unsupported"), ("partial", "partial"), ("uncertain", "uncertain")],
)
def test_no_field_is_better_supported_than_its_judged_action(
    configured, make_run, outcomes, answer, expected
):
    def reply(asked):
        return quoting("Do 3 sets", support=answer if asked.field == "action" else "supported")(asked)

    report = configured(judge=Scripted(reply)).check(make_run(UNSURE_NAME, "Plank", dosage={"sets": 3}))
    assert [one[:2] for one in outcomes(report)] == [("action", answer), ("sets", expected)]


@pytest.mark.parametrize(
    ("answer", "notes", "verdict", "reasons"),
    [
        ({"omitted": False}, [], "supported", []),
        ({"omitted": True}, ["warning_omitted"], "degraded", []),
        ({"omitted": None}, ["warning_uncertain"], "degraded", ["unresolved"]),
        (
            {"omitted": False, "failed": True},
            ["warning_uncertain"],
            "degraded",
            ["judge_failed", "unresolved"],
        ),
        ({"omitted": False, "deferred": True}, ["warning_uncertain"], "degraded", ["unresolved"]),
        ({"needs_no_source": True}, ["warning_uncertain"], "degraded", ["unresolved"]),
    ],
    ids=str,
)
def test_a_judge_clears_an_open_warning_or_finds_it_omitted(
    configured, make_run, answer, notes, verdict, reasons
):
    judge = Scripted(lambda asked: [Answer(id=asked.id, **answer)])
    report = configured(judge=judge).check(make_run(f"Do the plank. {VAGUE}.", "Plank"))
    assert [(one.field, one.closest[0].text) for one in judge.asked] == [("warning", VAGUE)]
    found = [(note.note, note.quotes[0].text) for note in report.claims[0].notes]
    assert (found, report.verdict, sorted(report.reasons)) == (
        [(note, VAGUE) for note in notes],
        verdict,
        reasons,
    )


@pytest.mark.parametrize("support", ["supported", "unsupported"])
def test_a_judge_that_knows_only_the_five_values_cannot_clear_a_warning(configured, make_run, support):
    report = configured(judge=Scripted(says(support))).check(make_run(f"Do the plank. {VAGUE}.", "Plank"))
    assert [note.note for note in report.claims[0].notes] == ["warning_uncertain"]
    assert (report.verdict, report.reasons) == ("degraded", ["unresolved"])


def test_a_warning_that_the_rules_found_dropped_is_not_the_judges_to_clear(configured, make_run):
    judge = Scripted(lambda asked: [Answer(id=f"a{index}", omitted=False) for index in range(20)])
    run = make_run("Do the plank. Contraindications: glaucoma.", "Plank", text="Keep the zorb level.")
    report = configured(judge=judge).check(run)
    assert [question.field for question in judge.asked] == ["technique"]
    assert [note.note for note in report.claims[0].notes] == ["warning_omitted"]


@pytest.mark.parametrize("words", ["Zorb plank", "Do 3 sets", "Do 9 sets"])
def test_the_reference_backend_weighs_answers_alike(configured, make_run, words):
    run = make_run(f"{UNSURE_NAME} {VAGUE}.", "Plank", dosage={"sets": 3, "duration": "5 s"})
    judge = Scripted(quoting(words, support="supported", omitted=False))
    fast, reference = (configured(judge=judge, backend=name).check(run) for name in ("fast", "reference"))
    assert reference.model_dump() == fast.model_dump()


def test_a_judge_may_find_that_an_instruction_needs_no_source(configured, make_run):
    judge = Scripted(lambda asked: [Answer(id=asked.id, needs_no_source=True)])
    report = configured(judge=judge).check(make_run("Do the plank.", "Plank", text="Have a lovely time."))
    assert (report.verdict, report.claims[0].unchecked) == ("supported", ["Have a lovely time."])
    assert [field.field for field in report.claims[0].fields] == ["action"]


@pytest.mark.parametrize(
    ("passage", "claim", "field"),
    [
        ("Should I do the plank?", {}, "action"),
        ("Do the plank. Hold for 30.", {"dosage": {"duration": "30 s"}}, "duration"),
        ("Do the plank.", {"goal": "improve zing"}, "goal"),
    ],
)
def test_an_exercise_a_dose_and_a_goal_always_need_a_source(configured, make_run, passage, claim, field):
    judge = Scripted(lambda asked: [Answer(id=asked.id, needs_no_source=True)])
    (result,) = configured(judge=judge).check(make_run(passage, "Plank", **claim)).claims
    assert (result.fields[-1].field, result.fields[-1].support, result.unchecked) == (field, "uncertain", [])


@pytest.mark.parametrize(
    ("reply", "cause"),
    [
        (says("supported", [Quote(evidence_id="E1", start=0, end=5, text="Tempo")]), "quoted words"),
        (says("supported", [Quote(evidence_id="E2", start=0, end=5, text="Plank")]), "quoted words"),
        (says("supported", [Quote(evidence_id="E1", start=0, end=999, text=TEXT)]), "quoted words"),
        (says("supported", [Quote(evidence_id="E1", start=0, end=0, text="")]), "quoted words"),
        (says("contradicted", []), "without a quote"),
        (lambda asked: [], "no answer"),
        (lambda asked: ["supported"], "the judge failed"),
        (lambda asked: [Answer(id=asked.id, support="supported", failed=True, reason="busy")], "busy"),
        (fails, "TimeoutError: too slow"),
    ],
    ids=[
        "invented",
        "uncited",
        "past the end",
        "empty",
        "unquoted",
        "silent",
        "mistyped",
        "failed",
        "raises",
    ],
)
def test_a_bad_answer_leaves_the_field_uncertain(configured, make_run, outcomes, reply, cause):
    judge = Scripted(reply)
    report = configured(judge=judge).check(make_run([TEXT, TEXT], "Plank", evidence_ids=["E1"], **OPEN))
    assert outcomes(report)[2] == ("other", "uncertain", "other_uncertain", [])
    assert cause in report.claims[0].fields[2].detail
    assert (report.verdict, len(judge.asked)) == ("degraded", 1)
    assert sorted(report.reasons) == ["judge_failed", "unresolved"]


@pytest.mark.parametrize(
    ("remote", "shared", "sent"), [(True, False, False), (True, True, True), (False, False, True)]
)
def test_a_user_fact_reaches_a_remote_judge_only_if_the_policy_says_so(
    configured, make_run, remote, shared, sent
):
    judge = Scripted(remote=remote)
    run = make_run(PRIVATE, kind="user_fact", text="The user had an operation, a surgery, during May.")
    report = configured({"share_user_data_with_remote_judge": shared}, judge=judge).check(run)
    (field,) = report.claims[0].fields
    assert [question.personal for question in judge.asked] == [True] * sent
    assert field.reason == ("statement_supported" if sent else "statement_uncertain")
    assert sent or "user data" in field.detail


def test_a_user_source_cited_for_an_exercise_is_not_sent(configured, make_run):
    judge = Scripted(remote=True)
    configured(judge=judge).check(make_run([TEXT, PRIVATE], "Plank", **OPEN))
    assert [[quote.evidence_id for quote in one.excerpts] for one in judge.asked] == [["E1"]]
