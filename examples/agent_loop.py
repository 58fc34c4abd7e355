"""A planning agent whose plans are checked, sent back with feedback, and at last repaired.

pip install 'pydantic-ai-slim[openai]'
python examples/agent_loop.py MODEL 'My neck is stiff after a day at my desk.'
"""

import asyncio
import json
import sys
from dataclasses import dataclass, field

from pydantic import BaseModel
from pydantic_ai import Agent, ModelRetry, RunContext

from groundgraph import Grounder
from groundgraph.models.repair import Edit

RETRIES = 2


class Exercise(BaseModel):
    title: str
    dosage: dict[str, str] = {}
    stop_conditions: list[str] = []
    contraindications: list[str] = []
    text: str = ""
    evidence_ids: list[str]


class Plan(BaseModel):
    claims: list[Exercise]


@dataclass
class Case:
    evidence: list[dict[str, str]]
    """What retrieval found. It comes from your program, never from the model."""
    edits: list[Edit] = field(default_factory=list)
    """What repair changed, if it came to that."""


class NoSupportedPlanError(Exception):
    pass


grounder = Grounder()
planner = Agent(deps_type=Case, output_type=Plan, retries=RETRIES)


@planner.instructions
def instructions(context: RunContext[Case]) -> str:
    return (
        "Write an exercise plan from this evidence alone, and cite it. "
        "Dosage keys are sets, repetitions, duration, rest, intensity and frequency.\n"
        + json.dumps(context.deps.evidence, ensure_ascii=False)
    )


@planner.output_validator
async def grounded(context: RunContext[Case], plan: Plan) -> Plan:
    run = {"evidence": context.deps.evidence, **plan.model_dump()}
    report = await grounder.acheck(run)
    if report.verdict == "supported":
        return plan
    if context.retry < RETRIES:
        raise ModelRetry(report.feedback())
    repair = await asyncio.to_thread(grounder.repair, run)
    if repair.verdict != "supported":
        raise NoSupportedPlanError(report.feedback())
    context.deps.edits = repair.edits
    return Plan(claims=repair.run["claims"])


if __name__ == "__main__":
    passage = "Chin tuck: do 2 sets of 10 repetitions. Stop if you feel dizzy."
    case = Case([{"evidence_id": "E1", "text": passage}])
    print(planner.run_sync(sys.argv[2], model=sys.argv[1], deps=case).output.model_dump_json(indent=2))
    for edit in case.edits:
        print(edit.model_dump_json(exclude_none=True))
