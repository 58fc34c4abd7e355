"""Layer 3: puts the open questions to a judge, and takes back only what it may say."""

from collections import defaultdict
from collections.abc import Iterable, Iterator
from functools import partial
from typing import cast

from groundgraph.kg.facts import Facts, FieldFact, Span
from groundgraph.kg.lifting import Lifter
from groundgraph.models.claim import DOSAGE_KEYS
from groundgraph.models.evidence import USER_SOURCES, Evidence
from groundgraph.models.judging import Answer, Judge, Question
from groundgraph.models.policy import Policy
from groundgraph.models.report import FieldName, Quote
from groundgraph.models.run import Run
from groundgraph.reasoner.conclusions import Conclusions

_NEEDS_A_QUOTE = ("supported", "partial", "contradicted")
_MAY_NEED_NO_SOURCE = ("technique", "statement", "stop_condition")
_NUMBERS = frozenset(DOSAGE_KEYS) - {"intensity"}
_MAY_BE_TOTALS = ("sets", "repetitions", "duration")


def excerpts_of(evidence: Iterable[Evidence]) -> list[Quote]:
    """One whole quote for each of its texts."""
    return [
        Quote(
            evidence_id=item.evidence_id,
            start=0,
            end=len(text),
            text=text,
            part=None if key == "text" else key,
        )
        for item in evidence
        for key, text in item.parts().items()
    ]


def open_warnings(concluded: Conclusions) -> Iterator[tuple[str, str]]:
    """Each claim's node, with that of a sentence which it may drop."""
    for note, kinds in concluded.all("note").items():
        if "warning_uncertain" in kinds:
            yield concluded.one(note, "noteOn"), concluded.one(note, "cause")


def is_open(facts: Facts, concluded: Conclusions) -> bool:
    uncertain = (concluded.one(field.node, "support") == "uncertain" for field in facts.fields)
    return any(uncertain) or any(open_warnings(concluded))


def open_questions(run: Run, lifter: Lifter, concluded: Conclusions) -> list[Question]:
    """All of them at once, so that a judge is asked in one round."""
    fields: dict[int, list[FieldFact]] = defaultdict(list)
    for field in lifter.facts.fields:
        fields[field.claim].append(field)
    warnings: dict[int, set[str]] = defaultdict(set)
    for claim, sentence in open_warnings(concluded):
        warnings[int(claim[1:])].add(sentence)
    closest: dict[str, list[str]] = defaultdict(list)
    for item, said in concluded.all("unsettledBy").items():
        closest[item.rpartition("i")[0]] += said
    return [
        question
        for index, own in fields.items()
        for question in _questions(run, lifter, concluded, own, warnings[index], closest)
    ]


def _questions(
    run: Run,
    lifter: Lifter,
    concluded: Conclusions,
    fields: list[FieldFact],
    warnings: set[str],
    closest: dict[str, list[str]],
) -> Iterator[Question]:
    uncertain = [field for field in fields if concluded.one(field.node, "support") == "uncertain"]
    if not (uncertain or warnings):
        return
    facts, index = lifter.facts, fields[0].claim
    claim = run.claims[index]
    cited = {facts.evidence[node] for node in concluded.of(f"c{index}", "restsOn")}
    sources = [item for item in run.evidence if item.evidence_id in cited]
    excerpts = {(one.evidence_id, one.part or "text"): one for one in excerpts_of(sources)}

    def quotes(spans: Iterable[Span]) -> list[Quote]:
        return [excerpts[name, part].slice(start, end) for name, part, start, end in dict.fromkeys(spans)]

    question = partial(
        Question,
        claim_id=claim.claim_id,
        excerpts=list(excerpts.values()),
        personal=claim.kind == "user_fact" or any(item.source_type in USER_SOURCES for item in sources),
    )
    setting = lifter.setting_of(index)
    for field in uncertain:
        is_statement = field.name == "statement"
        near = closest[field.node] or concluded.of(field.node, "instead")
        amounts = quotes(lifter.amounts_for(field.node))
        words = lifter.words_beside(index) if len(amounts) > 1 and field.name in _NUMBERS else []
        yield question(
            id=field.node,
            field=cast(FieldName, field.name),
            action=None
            if is_statement or field.claimed in claim.plan_warnings
            else lifter.exercise_of(field.node) or claim.title,
            claimed=f"{claim.heading}: {field.claimed}" if is_statement and claim.heading else field.claimed,
            closest=quotes(sorted(facts.spans[node] for node in near)),
            setting=[sentence for sentence in setting if sentence != field.claimed],
            amounts=amounts,
            beside=[*words, *lifter.frequency_of(index)] if field.name in _MAY_BE_TOTALS else words,
            has_rivals=field.name in _NUMBERS and lifter.has_rival_doses(field.node),
            only_numbers=lifter.has_only_numbers(field.node),
        )
    worded = dict.fromkeys(
        field.claimed for field in fields if field.name not in ("action", "goal", *_NUMBERS)
    )
    for node in sorted(warnings, key=lambda node: (facts.spans[node], node)):
        sentence = quotes([facts.spans[node]])
        yield question(
            id=node, field="warning", action=claim.title, claimed="\n".join(worded), closest=sentence
        )


def ask(judge: Judge, questions: list[Question], policy: Policy) -> dict[str, Answer]:
    """An answer for every question; whatever goes wrong leaves that field uncertain, with the cause."""
    withheld = judge.remote and not policy.share_user_data_with_remote_judge
    asked = [question for question in questions if not (withheld and question.personal)]
    cause = "the judge gave no answer"
    try:
        given = {answer.id: answer for answer in judge.answer(asked)} if asked else {}
    except Exception as error:  # A judge is foreign code, and its failure must not lose the run.
        given, cause = {}, f"the judge failed: {type(error).__name__}: {error}"
    answers = {}
    for question in questions:
        if withheld and question.personal:
            kept = "the policy keeps user data from a remote judge"
            answers[question.id] = Answer(id=question.id, support="uncertain", reason=kept, deferred=True)
        elif question.id in given:
            answers[question.id] = _checked(given[question.id], question)
        else:
            answers[question.id] = _failure(question, cause)
    return answers


def _failure(question: Question, cause: str | None) -> Answer:
    return Answer(id=question.id, support="uncertain", reason=cause, failed=True)


def _checked(answer: Answer, question: Question) -> Answer:
    if answer.failed:
        return _failure(question, answer.reason).model_copy(update={"tokens": answer.tokens})
    if question.field == "warning":
        return answer.model_copy(update={"support": "uncertain", "needs_no_source": False, "quotes": []})
    is_harmless = answer.needs_no_source and question.field in _MAY_NEED_NO_SOURCE
    answer = answer.model_copy(update={"omitted": None, "needs_no_source": is_harmless})
    if is_harmless:
        return answer.model_copy(update={"support": "uncertain", "quotes": []})
    texts = {(excerpt.evidence_id, excerpt.part): excerpt.text for excerpt in question.excerpts}
    for quote in answer.quotes:
        text = texts.get((quote.evidence_id, quote.part), "")
        if not 0 <= quote.start < quote.end <= len(text) or text[quote.start : quote.end] != quote.text:
            return _failure(question, "the judge quoted words that the cited evidence does not have")
    if answer.support in _NEEDS_A_QUOTE and not answer.quotes:
        return _failure(question, f"the judge answered {answer.support} without a quote")
    return answer
