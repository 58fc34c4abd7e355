"""No rule file is dead: each has a run whose report has a finding with it, and lacks that without it."""

import pytest

from groundgraph import Grounder
from groundgraph.errors import RuleError
from groundgraph.models.judging import Answer
from groundgraph.reasoner.rulebook import Rulebook

RULEBOOK = Rulebook.load()
PLANK = "Plank: 3 sets.\n"
DIZZY = f"{PLANK}Stop if you feel dizzy."
STAGES = "Plank\n\nBeginners: 2 sets of 5.\n\nAdvanced: 4 sets of 10."
SLEEP = "Regular swimming noticeably improves the quality of sleep in older adults."
FIRST = {"evidence_ids": ["E1"]}
STATEMENT = {"title": None, "kind": "statement"}

# rule: (the passages, the claim about a plank, the finding)
CASES = {
    "citation_counts": (PLANK, {}, "action: action_supported E1"),
    "claim_is_invalid": (PLANK, {"evidence_ids": ["E9"]}, "claim: invalid_provenance"),
    "run_is_invalid": (PLANK, {"run": {"plan_evidence_ids": ["E9"]}}, "run: rejected"),
    "action_is_a_variant": (
        "Do the glute bridge.",
        {"title": "Single-leg glute bridge"},
        "action: action_not_supported E1",
    ),
    "action_is_advised_against": ("Avoid the plank.", {}, "action: contraindicated_by_evidence E1"),
    "action_is_named": ("Do the plank.", {}, "action: action_supported E1"),
    "action_is_wrong_for_its_goal": (
        f"{PLANK}Contraindications: sciatica.",
        {"goal": "relieve sciatica"},
        "action: contraindicated_by_evidence E1",
    ),
    "amount_is_compared": ("Plank: 2-4 sets.", {"dosage": {"sets": "3-5"}}, "sets: dose_not_supported E1"),
    "avoidance_is_advised": (
        "Sit-ups are contraindicated.",
        {"kind": "habit", "title": "Avoid sit-ups"},
        "action: action_supported E1",
    ),
    "change_is_given": (
        f"{PLANK}Once it is easy, add a dumbbell.",
        {"progression": "Add a dumbbell"},
        "progression: progression_not_supported E1",
    ),
    "condition_is_met": (
        "Plank\n\nBeginners: 2 sets.\n\nAdvanced: 4 sets.",
        {"dosage": {"sets": 4, "intensity": "advanced"}},
        "sets: dose_supported E1",
    ),
    "dose_has_a_rival": (
        "Plank\nBeginners: hold for 15 seconds.\nAdvanced: hold for 45 seconds.",
        {"dosage": {"duration": "45 seconds", "intensity": "beginner"}},
        "duration: dose_uncertain E1",
    ),
    "dose_has_another_basis": (
        "Plank: 10 reps in total.",
        {"dosage": {"repetitions": "10 on each side"}},
        "repetitions: dose_not_supported",
    ),
    "dose_has_more_words": (PLANK, {"dosage": {"sets": "3 zorbly"}}, "sets: dose_uncertain E1"),
    "dose_is_given": ("Plank: 2-4 sets.", {"dosage": {"sets": 3}}, "sets: dose_supported E1"),
    "dose_is_in_doubt": (
        f"{PLANK}Hold for 30.",
        {"dosage": {"duration": "30 s"}},
        "duration: dose_uncertain E1",
    ),
    "goal_is_given": (f"{PLANK}It relieves low back pain.", {"goal": "ease pain"}, "goal: goal_supported E1"),
    "instruction_is_forbidden": (
        f"{PLANK}Do not lock the elbows.",
        {"text": "Lock the elbows."},
        "technique: technique_contradicted E1",
    ),
    "manner_is_given": (
        f"{PLANK}Lift your hips with good control.",
        {"dosage": {"intensity": "good control"}},
        "intensity: dose_supported E1",
    ),
    "statement_is_compared": (
        "The pool shuts at five.",
        {**STATEMENT, "text": "The pool shuts at five."},
        "statement: statement_supported E1",
    ),
    "threshold_is_raised": (
        f"{PLANK}Stop if pain is above 3/10.",
        {"stop_conditions": ["Stop if pain is above 7/10"]},
        "stop_condition: stop_condition_not_supported E1",
    ),
    "trigger_is_covered": (
        DIZZY,
        {"stop_conditions": ["头晕时停止"]},
        "stop_condition: stop_condition_supported E1",
    ),
    "trigger_is_ignored": (
        DIZZY,
        {"stop_conditions": ["Keep going if you feel dizzy"]},
        "stop_condition: stop_condition_contradicted E1",
    ),
    "wording_is_repeated": (
        f"{PLANK}Keep your back flat.",
        {"text": "Keep your back flat."},
        "technique: technique_supported E1",
    ),
    "dose_breaks_a_limit": (
        "Plank: at most 3 times a week.",
        {"dosage": {"frequency": "daily"}},
        "frequency: frequency_contradicted E1",
    ),
    "dose_mixes_stages": (
        STAGES,
        {"dosage": {"sets": 2, "repetitions": 10}},
        "repetitions: dose_not_supported",
    ),
    "intensity_is_the_opposite": (
        f"{PLANK}Keep to a low load.",
        {"dosage": {"intensity": "high load"}},
        "intensity: dose_contradicted E1",
    ),
    "comparison_counts": (PLANK, {}, "action: action_supported E1"),
    "dose_is_above_all_cited": (PLANK, {"dosage": {"sets": 9}}, "note: dose_exceeds_evidence E1"),
    "nothing_could_be_it": (PLANK, {"dosage": {"rest": "30 s"}}, "rest: dose_not_supported"),
    "number_is_invented": (
        PLANK,
        {"text": "Bend your elbows to 45 degrees."},
        "technique: technique_not_supported",
    ),
    "pivot_is_invented": (PLANK, {"goal": "cure diabetes"}, "goal: goal_not_supported"),
    "topic_is_never_raised": (
        PLANK,
        {"stop_conditions": ["dizziness"]},
        "stop_condition: stop_condition_not_supported",
    ),
    "answer_is_weighed": (
        "Plank: hold for 20 seconds, zorbly.",
        {"dosage": {"duration": "20 seconds"}},
        "duration: dose_supported E1",
    ),
    "exercise_is_in_doubt": ("Should I do the plank?", {"dosage": {"sets": 3}}, "sets: dose_uncertain"),
    "field_on_its_own": (PLANK, {"dosage": {"sets": 3}}, "sets: dose_supported E1"),
    "field_follows_its_action": (
        "Glute bridge: 3 sets.",
        {"title": "Single-leg glute bridge", "dosage": {"sets": 3}},
        "sets: dose_not_supported E1",
    ),
    "proviso_may_be_dropped": (STAGES, {"dosage": {"sets": 4}}, "note: scope_omitted E1"),
    "warning_may_be_dropped": (f"{PLANK}Contraindications: glaucoma.", {}, "note: warning_omitted E1"),
    "warning_to_stop_is_missing": (DIZZY, {}, "stop_condition: stop_condition_missing E1"),
    "contradicted_by_uncited_evidence": (
        [PLANK, "Avoid the plank."],
        FIRST,
        "note: contradicted_by_uncited_evidence E2",
    ),
    "dose_exceeds_evidence": (PLANK, {"dosage": {"sets": 9}}, "note: dose_exceeds_evidence E1"),
    "dose_omitted": (PLANK, {}, "note: dose_omitted E1"),
    "evidence_conflict": (
        ["Plank: 5 sets.", "Plank: no more than 3 sets."],
        {"dosage": {"sets": 5}},
        "note: evidence_conflict E1 E2",
    ),
    "evidence_says_instead": (PLANK, {"dosage": {"sets": 9}}, "sets: instead E1"),
    "irrelevant_citation": ([PLANK, "Parking is free."], {}, "note: irrelevant_citation E2"),
    "statement_resembles_uncited_evidence": (
        ["Parking is free.", SLEEP],
        {**STATEMENT, **FIRST, "text": "In older adults, sleep quality gets better with regular swimming."},
        "note: resembles_uncited_evidence E2",
    ),
    "supported_by_uncited_evidence": (
        ["Do the plank.", PLANK],
        {"dosage": {"sets": 3}, **FIRST},
        "note: supported_by_uncited_evidence E2",
    ),
    "warning_is_noted": (f"{PLANK}Contraindications: glaucoma.", {}, "note: warning_omitted E1"),
}


ROLL_UPS = {"claim_rolls_up": "gg:claimSupport", "run_rolls_up": "gg:verdict"}


class Agreeable:
    """A judge that finds each question supported by the words closest to it."""

    revision, remote = "agreeable", False

    def answer(self, questions):
        return [Answer(id=one.id, support="supported", quotes=one.closest) for one in questions]


def findings_of(report):
    def ids(quotes):
        return "".join(sorted({f" {quote.evidence_id}" for quote in quotes}))

    claim = report.claims[0]
    return {
        f"run: {report.verdict}",
        f"claim: {claim.support}",
        *(f"{field.field}: {field.reason}{ids(field.quotes)}" for field in claim.fields),
        *(f"{field.field}: instead{ids(field.instead)}" for field in claim.fields if field.instead),
        *(f"note: {note.note} {' '.join(note.evidence_ids)}" for note in claim.notes),
    }


def without(rule, grounder):
    rules = {path: query for path, query in RULEBOOK.rules.items() if not path.endswith(f"/{rule}")}
    return Grounder(ontology=grounder.ontology, judge=grounder.judge, rules=Rulebook(RULEBOOK.shapes, rules))


def test_every_rule_file_has_a_case():
    """Those on a reviewer's rulings have theirs in the tests of the knowledge base."""
    assert {path.partition("/")[2] for path in RULEBOOK.rules if "reviewer" not in path} == {
        *CASES,
        *ROLL_UPS,
    }


@pytest.mark.parametrize("rule", CASES)
def test_a_finding_is_lost_without_its_rule(grounder, make_run, rule):
    passages, claim, finding = CASES[rule]
    run = make_run(passages, **{"title": "Plank", **claim})
    if rule == "answer_is_weighed":
        grounder = Grounder(ontology=grounder.ontology, judge=Agreeable())
    assert finding in findings_of(grounder.check(run))
    assert finding not in findings_of(without(rule, grounder).check(run))


@pytest.mark.parametrize("rule", ROLL_UPS)
def test_there_is_no_report_without_a_roll_up(grounder, make_run, rule):
    with pytest.raises(RuleError, match=f"exactly one {ROLL_UPS[rule]}"):
        without(rule, grounder).check(make_run(PLANK, "Plank"))
