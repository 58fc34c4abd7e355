"""Layer 3: puts the uncertain fields to a judge, and takes back only what it may say."""

from collections import defaultdict
from collections.abc import Mapping

from groundgraph.kg.facts import Facts, FieldFact
from groundgraph.models.evidence import USER_SOURCES
from groundgraph.models.judging import Answer, Judge, Question
from groundgraph.models.policy import Policy
from groundgraph.models.report import Quote
from groundgraph.models.run import Run
from groundgraph.reasoner.conclusions import Conclusions

_NEEDS_A_QUOTE = ("supported", "partial", "contradicted")


def open_questions(
    run: Run, facts: Facts, concluded: Conclusions, answered: Mapping[str, Answer]
) -> list[Question]:
    """The uncertain fields not yet asked. Those of an uncertain action wait for the answer on it."""
    uncertain = [field for field in facts.fields if concluded.one(field.node, "support") == "uncertain"]
    waiting = {field.claim for field in uncertain if field.name == "action"}
    unsettled: dict[str, list[str]] = defaultdict(list)
    for item, said in concluded.all("unsettledBy").items():
        unsettled[item.rpartition("i")[0]] += said
    return [
        _question(run, facts, concluded, field, unsettled[field.node])
        for field in uncertain
        if field.node not in answered and (field.name == "action" or field.claim not in waiting)
    ]


def _question(
    run: Run, facts: Facts, concluded: Conclusions, field: FieldFact, unsettled: list[str]
) -> Question:
    claim = run.claims[field.claim]
    cited = {facts.evidence[node] for node in concluded.of(f"c{field.claim}", "restsOn")}
    sources = [item for item in run.evidence if item.evidence_id in cited]
    excerpts = {
        (item.evidence_id, part): Quote(
            evidence_id=item.evidence_id,
            start=0,
            end=len(text),
            text=text,
            part=None if part == "text" else part,
        )
        for item in sources
        for part, text in item.parts().items()
    }
    spans = sorted({facts.spans[node] for node in unsettled})
    return Question(
        id=field.node,
        field=field.name,  # type: ignore[arg-type]
        action=None if field.name == "statement" else claim.title,
        claimed=field.claimed,
        excerpts=list(excerpts.values()),
        closest=[excerpts[name, part].slice(start, end) for name, part, start, end in spans],
        personal=claim.kind == "user_fact" or any(item.source_type in USER_SOURCES for item in sources),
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
            answers[question.id] = _failure(question, "the policy keeps user data from a remote judge")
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
    texts = {(excerpt.evidence_id, excerpt.part): excerpt.text for excerpt in question.excerpts}
    for quote in answer.quotes:
        text = texts.get((quote.evidence_id, quote.part), "")
        if not 0 <= quote.start < quote.end <= len(text) or text[quote.start : quote.end] != quote.text:
            return _failure(question, "the judge quoted words that the cited evidence does not have")
    if answer.support in _NEEDS_A_QUOTE and not answer.quotes:
        return _failure(question, f"the judge answered {answer.support} without a quote")
    return answer
