"""Times whole checks with the local judge, on plans of four exercises whose passages it has not read.

python benchmarks/judge_speed.py corpus/train [--plans 12]
"""

import argparse
import time
from itertools import islice
from statistics import median

from groundgraph import Grounder
from groundgraph.evaluation import read_plans
from groundgraph.reasoner.judges.local import LocalJudge


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__, formatter_class=argparse.RawTextHelpFormatter)
    parser.add_argument("paths", nargs="+")
    parser.add_argument("--plans", type=int, default=12)
    args = parser.parse_args()

    runs = (plan.run for plan in read_plans(*args.paths) if len(plan.run.claims) == 4)
    grounder, times = Grounder(judge=LocalJudge()), []
    for run in islice(runs, args.plans + 1):
        wall, processor = time.perf_counter(), time.process_time()
        grounder.check(run)
        times.append((time.perf_counter() - wall, time.process_time() - processor))
    if len(times) < 2:
        parser.error("it needs two or more plans of four exercises")
    walls, processors = zip(*times[1:], strict=True)
    print(f"the first plan, with loading: {times[0][0]:.1f} s")
    print(f"{len(walls)} more: median {median(walls):.2f} s, slowest {max(walls):.2f} s")
    print(f"processor time: median {median(processors):.2f} s")


if __name__ == "__main__":
    main()
