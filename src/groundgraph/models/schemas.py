"""JSON Schemas of the models."""

from typing import Any

from groundgraph.models.policy import Policy
from groundgraph.models.report import Report
from groundgraph.models.run import Run

_DIALECT = "https://json-schema.org/draft/2020-12/schema"

# A report's keys mean the same wherever in it they appear.
_REPORT_KEYS = {
    "run_id": "The run's `run_id`, else its `id`, else a hash of its content.",
    "configuration_id": "As the run gave it.",
    "verdict": "The roll-up of every claim. It never says that a plan is safe or may be delivered.",
    "reasons": "Reason codes, such as `dose_not_supported`.",
    "violations": "The provenance and contract shapes that failed.",
    "claims": "One result for each claim, in input order.",
    "unchecked": "Text that no rule checked. It is not supported.",
    "skipped_checks": "Provenance checks that had no data to run on.",
    "figures": "Counts and shares of the run's claims and citations.",
    "missed": "The claims or sources that count against the figure.",
    "span": "Where the claim stands in the raw answer, if it was split from one.",
    "judge_tokens": "What this check spent on a chat judge. Answers from the cache cost nothing.",
    "input": "Tokens of the prompts.",
    "cached": "The part of `input` that the server had in its own cache.",
    "output": "Tokens of the replies, with any thinking.",
    "revisions": "What produced this report.",
    "claim_id": "As the claim gave it, or `c1`, `c2`, ... by position.",
    "kind": "The claim's kind, in lower case with underscores.",
    "intervention": "The claim's title.",
    "action": "The ontology's ID for the exercise, if it has one.",
    "support": "How far the cited, admissible evidence supports it.",
    "evidence_ids": "The passages that it rests on.",
    "fields": "One entry for each thing claimed.",
    "notes": "Findings that leave `support` as it is. The policy says which degrade the run.",
    "field": "What sort of thing is claimed.",
    "claimed": "The claim's own words.",
    "reason": "The reason code.",
    "decided_by": "Whether a rule, the judge or a reviewer decided it.",
    "reviewer": "Who made the ruling that decided it.",
    "ruling": "That ruling's ID.",
    "ruled_at": "When it was made.",
    "knowledge": "Names the rulings, stored answers and restored headings of this run's passages.",
    "rule": "The rule that fired.",
    "judge": "The judge's name and revision, if one was asked.",
    "score": "The judge's score, if it gave one.",
    "detail": "The judge's or the reviewer's reason, or why the judge gave no answer.",
    "quotes": "The words of the evidence that decided it.",
    "instead": "For a field that is not supported: what the evidence does say on that point.",
    "note": "The note's code.",
    "factor": "For `dose_exceeds_evidence`: the claimed dose over the largest one stated.",
    "evidence_id": "The passage concerned.",
    "start": "The offset of the first code point.",
    "end": "The offset after the last code point.",
    "text": "The slice itself.",
    "in": "The evidence's key that holds the slice, where that is not `text`.",
    "message": "What is wrong, in plain words.",
    "shape": "The SHACL shape that failed.",
    "engine": "The engine's version.",
    "reader": "The revision of the reader of prose.",
    "ontology": "The revision of the terms.",
    "rules": "The revision of the shapes and rules.",
    "policy": "The revision of the policy.",
}


def schema_of(name: str) -> dict[str, Any]:
    """The schema of a `run` in the native form, a `report` or a `policy`."""
    if name == "report":
        schema = Report.model_json_schema(mode="serialization")
        for model in (schema, *schema["$defs"].values()):
            for key in model.get("properties", {}).keys() & _REPORT_KEYS.keys():
                model["properties"][key].setdefault("description", _REPORT_KEYS[key])
    elif name == "run":
        schema = Run.model_json_schema()
        # The run numbers its claims where they have no IDs.
        del schema["$defs"]["Claim"]["required"]
    else:
        schema = Policy.model_json_schema()
    return {"$schema": _DIALECT, **schema}
