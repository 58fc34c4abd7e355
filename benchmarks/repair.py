"""Repairs labelled plans, whole and with each fault planted in turn, and times repair beside check.

python -m benchmarks.repair corpus/train --faults 2
"""

import argparse
import random
import time
from collections import Counter
from statistics import median

from groundgraph import Grounder
from groundgraph.evaluation.plans import read_plans
from groundgraph.loaders.text.sentences import split_sentences
from groundgraph.models.claim import Claim
from groundgraph.models.run import Run


def planted_words(faulty: Claim, faithful: Claim) -> set[str]:
    """The values and sentences that only the faulty claim has."""

    def pieces(claim: Claim) -> set[str]:
        text = claim.text or ""
        rest = claim.model_copy(update={"text": None, "dosage": {}}).texts()
        doses = (f"{key}: {value}" for key, value in claim.dosage.items())
        return {*rest, *doses, *(text[start:end] for start, end in split_sentences(text))}

    return pieces(faulty) - pieces(faithful)


def measure(grounder: Grounder, run: Run, counts: Counter[str], seconds: dict[str, list[float]]) -> Run:
    grounder.check(run)  # Both are timed with the passages already read.
    started = time.process_time()
    grounder.check(run)
    checked = time.process_time()
    repair = grounder.repair(run)
    seconds["check"].append(checked - started)
    seconds["repair"].append(time.process_time() - checked)
    counts.update(plans=1, supported=repair.verdict == "supported", exercises=len(run.claims))
    counts.update(kept=len(repair.run.claims), stable=not grounder.repair(repair.run).edits)
    counts.update(f"dropped: {edit.reason}" for edit in repair.edits if edit.field == "claim")
    return repair.run


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("plans", nargs="+", help="files or folders of labelled plans")
    parser.add_argument(
        "--faults", type=int, metavar="N", help="plant only N of each plan's, drawn with a seed"
    )
    args, rng = parser.parse_args(), random.Random(1)
    grounder, seconds = Grounder(), {"check": [], "repair": []}
    faithful, faulty = Counter(), Counter()
    for plan in read_plans(*args.plans):
        measure(grounder, plan.run, faithful, seconds)
        right = {claim.claim_id: claim for claim in plan.run.claims}
        for fault in rng.sample(plan.faults, min(args.faults or len(plan.faults), len(plan.faults))):
            claims = list((right | {fault.claim.claim_id: fault.claim}).values())
            repaired = measure(grounder, plan.run.model_copy(update={"claims": claims}), faulty, seconds)
            for claim in repaired.claims:
                if claim.claim_id == fault.claim.claim_id:
                    planted = planted_words(fault.claim, right[claim.claim_id])
                    faulty["unchanged"] += claim == fault.claim
                    faulty["lingering"] += bool(planted) and planted <= planted_words(
                        claim, right[claim.claim_id]
                    )
    for name, counts in (("faithful plans", faithful), ("plans with a fault", faulty)):
        print(name)
        rows = [("supported after repair", "supported", "plans"), ("exercises kept", "kept", "exercises")]
        rows += [("a second repair changes nothing", "stable", "plans")]
        if counts is faulty:
            rows += [
                ("faulty claim unchanged", "unchanged", "plans"),
                ("planted words kept", "lingering", "plans"),
            ]
        for label, part, whole in rows:
            print(f"  {label}: {counts[part]}/{counts[whole]} ({counts[part] / max(counts[whole], 1):.1%})")
        for label, count in counts.most_common():
            if label.startswith("dropped"):
                print(f"  {label}: {count}")
    for name, times in seconds.items():
        print(f"{name}: median {median(times) * 1000:.0f} ms, most {max(times) * 1000:.0f} ms of CPU a plan")


if __name__ == "__main__":
    main()
