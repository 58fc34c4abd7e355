"""Prints labelled plans as JSON Lines, with each faulty claim in full, for tools that know no patches."""

import argparse
import json
import sys

from groundgraph.evaluation import read_plans


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("paths", nargs="+", metavar="PATH", help="files or folders of plans")
    for plan in read_plans(*parser.parse_args().paths):
        run = plan.run.model_dump(mode="json", exclude_defaults=True)
        labels = {key: value for key, value in run.pop("metadata", {}).items() if key != "expected"}
        faults = [
            fault.model_dump(mode="json", exclude_defaults=True) | {"support": fault.support}
            for fault in plan.faults
        ]
        line = labels | run | {"expected": {"verdict": "supported", "faults": faults}}
        sys.stdout.buffer.write(json.dumps(line, ensure_ascii=False).encode() + b"\n")


if __name__ == "__main__":
    main()
