"""Takes one run through the three layers."""

from collections.abc import Callable, Iterator, Mapping, Sequence
from dataclasses import dataclass
from typing import TYPE_CHECKING, Literal

from groundgraph.errors import InputError, RuleError
from groundgraph.kg.bounded_graph import BoundedGraph
from groundgraph.kg.engines import ReferenceGraph, WorkingGraph, check_rule
from groundgraph.kg.facts import Facts
from groundgraph.kg.lifting import Lifter
from groundgraph.kg.vocabulary import text
from groundgraph.models.budget import off_the_clock
from groundgraph.models.judging import Answer, Judge, Question
from groundgraph.models.policy import Policy
from groundgraph.models.report import Report, Revisions
from groundgraph.models.run import Run
from groundgraph.reasoner.conclusions import Conclusions
from groundgraph.reasoner.judging import ask, open_questions
from groundgraph.reasoner.reporting import Reporter
from groundgraph.reasoner.rulebook import Rulebook
from groundgraph.reasoner.validation import Failure, Shapes

if TYPE_CHECKING:
    import rdflib

Backend = Literal["fast", "reference"]

_GRAPHS: dict[str, Callable[[], WorkingGraph]] = {"fast": BoundedGraph, "reference": ReferenceGraph}
_BEFORE_READING = "1_"


@dataclass(slots=True, eq=False)
class Decision:
    """All that went into a report and came of it, from which its graphs are built on demand."""

    run: Run
    facts: Facts
    failures: list[Failure]
    answers: dict[str, Answer]
    conclusions: Conclusions
    questions: Sequence[Question] = ()

    def dataset(self, report: Report) -> "rdflib.Dataset":
        from groundgraph.reasoner.graphs import as_dataset

        return as_dataset(self, report)


def failure_statements(failures: list[Failure]) -> str:
    return "\n".join(
        f":v{index} gg:focus :{failure.focus}; gg:reason {text(failure.reason)} ."
        for index, failure in enumerate(failures)
    )


def answer_statements(answers: Mapping[str, Answer]) -> str:
    return "\n".join(line for node, answer in answers.items() for line in _answered(node, answer))


def _answered(node: str, answer: Answer) -> Iterator[str]:
    if answer.failed or answer.deferred:
        return
    if answer.omitted is not None:
        yield f":{node} gg:judgedOmitted {str(answer.omitted).lower()} ."
    elif answer.needs_no_source:
        yield f":{node} gg:optional true ."
    else:
        yield f':{node} gg:judged "{answer.support}" .'


class Reasoner:
    def __init__(self, rulebook: Rulebook, policy: Policy, backend: Backend = "fast") -> None:
        if backend not in _GRAPHS:
            raise InputError(f"unknown backend {backend!r}; use 'fast' or 'reference'")
        self._policy, self._new_graph = policy, _GRAPHS[backend]
        self._shapes = Shapes(rulebook.shapes)
        rules = [
            (name.partition("/")[2], query, name.startswith(_BEFORE_READING))
            for name, query in rulebook.rules.items()
        ]
        self._first = [(name, query) for name, query, early in rules if early]
        self._rest = [(name, query) for name, query, early in rules if not early]
        for name, query, _ in rules:
            try:
                check_rule(query)
            except SyntaxError as error:
                raise RuleError(f"the rule {name} is not a valid CONSTRUCT query: {error}") from None

    def decide(self, run: Run, lifter: Lifter, revisions: Revisions, judge: Judge | None = None) -> Report:
        facts, graph = lifter.facts, self._new_graph()
        graph.add(facts.given)
        failures = self._shapes.failures(graph)
        concluded = self._admit(graph, failures)
        failed = {failure.focus for failure in failures}
        sound = [index for index in range(len(run.claims)) if not concluded.of(f"c{index}", "brokenBy")]
        lifter.read_evidence(sound, {name for node, name in facts.evidence.items() if node not in failed})
        graph.add(facts.read)
        _infer(graph, self._rest, concluded)
        decision = Decision(run, facts, failures, {}, concluded)
        if judge and (questions := open_questions(run, lifter, concluded)):
            with off_the_clock():
                decision.questions, decision.answers = questions, ask(judge, questions, self._policy)
            lifter.read_answers(decision.answers)
            decision.conclusions = self._conclude(facts, decision.answers, failures)
        return _reported(decision, revisions)

    def replay(self, run: Run, facts: Facts, answers: dict[str, Answer], revisions: Revisions) -> Report:
        """Decide again on the facts and the answers of a stored run, reading and asking nothing."""
        graph = self._new_graph()
        graph.add(facts.given)
        failures = self._shapes.failures(graph)
        return _reported(
            Decision(run, facts, failures, answers, self._conclude(facts, answers, failures)), revisions
        )

    def _conclude(self, facts: Facts, answers: Mapping[str, Answer], failures: list[Failure]) -> Conclusions:
        """The answers enter a fresh graph as facts, and the rules decide again."""
        graph = self._new_graph()
        graph.add("\n".join((facts.given, facts.read, answer_statements(answers))))
        concluded = self._admit(graph, failures)
        _infer(graph, self._rest, concluded)
        return concluded

    def _admit(self, graph: WorkingGraph, failures: list[Failure]) -> Conclusions:
        if failures:
            graph.add(failure_statements(failures))
        concluded = Conclusions()
        _infer(graph, self._first, concluded)
        return concluded


def _reported(decision: Decision, revisions: Revisions) -> Report:
    parts = decision.run, decision.facts, decision.failures, decision.conclusions, decision.answers
    report = Reporter(*parts, revisions).report()
    report._graphs = decision
    return report


def _infer(graph: WorkingGraph, rules: list[tuple[str, str]], concluded: Conclusions) -> None:
    for name, query in rules:
        if triples := graph.infer(query):
            concluded.add(name, triples)
