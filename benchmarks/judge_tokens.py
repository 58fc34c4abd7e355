"""Counts the prompt tokens that a chat judge is sent for a plan, beside those of asking about every field.

    python benchmarks/judge_tokens.py corpus/train [--tokenizer NAME]

No model is called. Each run starts with an empty cache, and replies are not counted.
"""

import argparse
from collections.abc import Sequence

from instruments import print_table
from tokenizers import Tokenizer

from groundgraph import Grounder, Report, Run
from groundgraph.evaluation.plans import read_plans
from groundgraph.models.judging import Answer, Question
from groundgraph.reasoner.judges.cache import CachedJudge
from groundgraph.reasoner.judges.chat.requests import Request, requests_for
from groundgraph.reasoner.judges.chat.rubric import RUBRIC
from groundgraph.reasoner.judging import excerpts_of


class Listener:
    revision, remote = "listener", False

    def __init__(self) -> None:
        self.asked: list[Question] = []

    def answer(self, questions: Sequence[Question]) -> list[Answer]:
        self.asked += questions
        return [Answer(id=question.id, deferred=True) for question in questions]


def every_field(run: Run, report: Report) -> list[Question]:
    questions = []
    for claim, result in zip(run.claims, report.claims, strict=True):
        excerpts = excerpts_of(item for item in run.evidence if item.evidence_id in claim.evidence_ids)
        shared = {"id": "", "claim_id": claim.claim_id, "action": claim.title, "excerpts": excerpts}
        questions += [Question(field=one.field, claimed=one.claimed, **shared) for one in result.fields]
    return questions


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("plans", nargs="+")
    parser.add_argument("--tokenizer", default="FacebookAI/xlm-roberta-base", help="its name on the hub")
    args = parser.parse_args()

    grounder, tokenizer = Grounder(), Tokenizer.from_pretrained(args.tokenizer)
    runs = [plan.run for plan in read_plans(*args.plans)]
    left_open: list[Request] = []
    by_claim: list[Request] = []
    for run in runs:
        listener = Listener()
        report = grounder.decide(run, CachedJudge(listener))
        left_open += requests_for(listener.asked)
        warnings = [question for question in listener.asked if question.field == "warning"]
        by_claim += requests_for([*every_field(run, report), *warnings])
    ways = {
        "the open questions, a request a claim": left_open,
        "every field, a request a claim": by_claim,
        "every field, a request each": [Request([one]) for request in by_claim for one in request.questions],
    }
    rubric, rows = len(tokenizer.encode(RUBRIC)), []
    for way, requests in ways.items():
        rest = sum(len(tokenizer.encode(request.message())) for request in requests)
        counts = [sum(len(request.questions) for request in requests), len(requests)]
        tokens = [rubric * len(requests) + rest, rest]
        rows.append(
            [way, *(f"{n / len(runs):.1f}" for n in counts), *(f"{n / len(runs):,.0f}" for n in tokens)]
        )
    print_table(
        "Prompt tokens a plan",
        f"The mean of {len(runs)} runs, by the tokenizer of {args.tokenizer}. The rubric has {rubric:,}.",
        ["asked", "questions", "requests", "tokens", "without the rubric"],
        rows,
    )


if __name__ == "__main__":
    main()
