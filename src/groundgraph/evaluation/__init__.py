"""Scores a checker on labelled cases, compares two, and says why claims failed."""

from groundgraph.evaluation.attribution import attribute
from groundgraph.evaluation.cases import bundled_cases, read_cases
from groundgraph.evaluation.comparing import compare
from groundgraph.evaluation.gate import load_gate
from groundgraph.evaluation.plans import read_plans
from groundgraph.evaluation.results import Comparison, Evaluation
from groundgraph.evaluation.samples import evaluate
from groundgraph.evaluation.table import claim_rows, field_rows

__all__ = [
    "Comparison",
    "Evaluation",
    "attribute",
    "bundled_cases",
    "claim_rows",
    "compare",
    "evaluate",
    "field_rows",
    "load_gate",
    "read_cases",
    "read_plans",
]
