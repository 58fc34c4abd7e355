"""What an evaluation or a comparison found. Codes here have their words in display/labels.csv."""

from typing import Any, Literal, get_args

from pydantic import BaseModel, ConfigDict

from groundgraph.models.report import ClaimSupport, FieldName, Report, Revisions, Support, Verdict
from groundgraph.models.run import Run

Stage = Literal["infrastructure", "retrieval", "knowledge_coverage", "claim_generation", "evaluator"]
STAGES: tuple[Stage, ...] = get_args(Stage)
Label = Literal[ClaimSupport, "not_supported"]
Direction = Literal["only_a_passes", "only_b_passes", "other"]
GROUPINGS = ("slice", "configuration", "language", "tag")
UNNAMED = "(none)"


class Result(BaseModel):
    model_config = ConfigDict(use_attribute_docstrings=True)


class Rate(Result):
    """A share, with its 95% confidence interval."""

    value: float
    low: float
    high: float
    count: int | None = None
    """Absent for a figure that is no single share, such as balanced accuracy."""
    total: int


class Expected(Result):
    """A label on one claim. Only what is given is checked."""

    model_config = ConfigDict(extra="forbid")

    support: Label
    """`not_supported` stands for anything but `supported`."""
    fields: dict[FieldName, Literal[Support, "absent"]] = {}
    reasons: list[str] = []
    notes: list[str] = []
    verdict: Verdict | None = None
    evidence_ids: list[str] | None = None


class Objection(Result):
    """One thing that keeps a claim from passing."""

    model_config = ConfigDict(frozen=True)

    finding: str
    """A field's support, a note's code, or the support of an invalid claim."""
    field: FieldName | None = None
    about: str = ""
    """The field's words, or those that the note quotes."""


class Grade(Result):
    """How the checker did on one claim of a labelled plan: a faithful one, or one with a fault."""

    label: Label
    verdict: str
    """The claim's support. Where that is `supported` or `uncertain`, it is `degraded` if the claim draws a
    definite objection all the same, and `uncertain` if it draws an open one."""
    outcome: str
    """`passed`, `open` or `wronged` for a faithful claim; `proven`, `open` or `missed` for a fault."""
    objections: list[Objection] = []
    """For a fault, only those that the faithful claim did not draw."""


class Attribution(Result):
    """Where things went wrong for one claim that is not supported."""

    claim_id: str | None
    """Absent when the run failed before it made a claim."""
    passed: list[Stage]
    """The steps known to be sound. One that is neither here nor `failed` could not be tested."""
    failed: Stage
    cause: str
    """A code of the groups `cause` and `advice`."""
    fields: list[FieldName] = []
    evidence_ids: list[str] = []
    look_at: str
    """What to look at first, in English."""


class Sample(Result):
    """One run, with all that was found about it."""

    id: str
    slice: str | None = None
    configuration: str | None = None
    language: str | None = None
    tags: list[str] = []
    run: Run
    report: Report
    expected: dict[str, Expected] = {}
    """By claim ID; empty for an unlabelled run."""
    differences: dict[str, list[str]] = {}
    """By claim ID, for each labelled claim: how the report departs from the label."""
    attributions: list[Attribution] = []
    grades: dict[str, Grade] = {}
    """By claim ID, for a labelled plan or one of its faults. Those have no `expected`."""
    fault_of: str | None = None
    """For a fault: its plan's `id`."""
    change: str | None = None
    """For a fault: what was changed."""

    def groups(self, grouping: str) -> list[str]:
        """Those that it belongs to under one of `GROUPINGS`."""
        return (self.tags if grouping == "tag" else [getattr(self, grouping) or UNNAMED]) or [UNNAMED]

    def labels(self) -> dict[str, Label]:
        """By claim ID."""
        graded = {name: grade.label for name, grade in self.grades.items()}
        return graded | {name: expected.support for name, expected in self.expected.items()}

    @property
    def correct(self) -> bool | None:
        """Whether everything expected held; none for an unlabelled run."""
        return not any(self.differences.values()) if self.expected else None


class Scores(Result):
    """The figures of one group of samples, or of one field."""

    runs: int = 0
    claims: int = 0
    """For a field: the claims that have it or expect it."""
    labelled: int = 0
    """Claims with a label of their own."""
    plans: int = 0
    """Labelled plans."""
    faults: int = 0
    """Their faults. Each is also one of the `runs` and `claims`."""
    rates: dict[str, Rate] = {}
    """By code of the group `metric`, in the order to show. A figure with no denominator is left out."""
    citation: dict[str, Rate] = {}
    """By code of the group `figure`."""
    confusion: dict[str, dict[str, int]] = {}
    """Counts by label, then by what the checker said."""
    judge_kappa: float | None = None
    """Cohen's kappa between the judge and the labels, on supported against the rest."""
    verdicts: dict[str, int] = {}
    supports: dict[str, int] = {}
    reasons: dict[str, int] = {}
    """Why claims were not supported, commonest first."""
    stages: dict[Stage, int] = {}
    """Failed claims by the step that failed, commonest first."""
    causes: dict[str, int] = {}
    """Failed claims by cause, commonest first."""


class GateCheck(Result):
    scope: str
    """`overall`, or such as `slice:alias`."""
    figure: str
    bound: Literal["min", "max"]
    threshold: float
    value: float | None
    """What was held against the threshold. With nothing to measure it is absent, and the check fails."""
    passed: bool


class GateResult(Result):
    qualified: bool
    """Every check passed. That promotes nothing."""
    checks: list[GateCheck]


class Evaluation(Result):
    name: str
    """The checker, as the user named it."""
    revisions: Revisions
    overall: Scores
    by_slice: dict[str, Scores] = {}
    by_field: dict[str, Scores] = {}
    by_configuration: dict[str, Scores] = {}
    by_language: dict[str, Scores] = {}
    by_tag: dict[str, Scores] = {}
    gate: GateResult | None = None
    errors: list[dict[str, Any]] = []
    """Input that could not be read, and is in no figure: `error`, and `file`, `line` or `key` if known."""
    samples: list[Sample] = []


class Disagreement(Result):
    """A claim that two checkers decided differently."""

    sample: int
    """Its run's place in both `a.samples` and `b.samples`."""
    id: str
    claim_id: str
    slice: str | None = None
    claim: str
    """Its title, or else its text."""
    direction: Direction
    """`other`: neither passes it, in different ways; or a field, note or run verdict alone differs."""
    a: ClaimSupport
    b: ClaimSupport
    a_reasons: list[str]
    """The reasons that it failed, then the codes of its notes."""
    b_reasons: list[str]
    expected: Label | None = None
    right: Literal["a", "b", "both", "neither"] | None = None
    """Which agrees with the label, if there is one: on passing or refusing, where they differ in that."""


class Comparison(Result):
    a: Evaluation
    b: Evaluation
    agreement: Rate | None
    """Claims that both pass or both refuse."""
    matrix: dict[str, dict[str, int]]
    """Claims by a's support, then by b's."""
    only_a_right: int
    """Labelled claims that a rightly passes or refuses, and b does not."""
    only_b_right: int
    p_value: float | None
    """McNemar's exact test on those two counts; absent without labels."""
    only_a_passes: list[Disagreement]
    only_b_passes: list[Disagreement]
    other: list[Disagreement]

    @property
    def disagreements(self) -> list[Disagreement]:
        return [*self.only_a_passes, *self.only_b_passes, *self.other]
