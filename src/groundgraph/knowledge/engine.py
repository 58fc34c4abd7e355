"""Decides a run with what the knowledge base has on its evidence."""

from collections.abc import Mapping
from dataclasses import dataclass

from groundgraph.knowledge.answering import InformedJudge
from groundgraph.knowledge.known import Known, Library, revision_of
from groundgraph.knowledge.lifting import KnowingLifter
from groundgraph.loaders.frames.passages import PassageReader
from groundgraph.loaders.linking.linking import Linker
from groundgraph.models.budget import budgeted
from groundgraph.models.judging import Judge
from groundgraph.models.policy import Policy
from groundgraph.models.report import Report, Revisions
from groundgraph.models.run import Run
from groundgraph.reasoner.deciding import Reasoner
from groundgraph.reasoner.judges.cache import Asker, asked_by


@dataclass(frozen=True)
class Engine:
    reader: PassageReader
    linker: Linker
    reasoner: Reasoner
    policy: Policy
    revisions: Revisions
    library: Library

    def decide(
        self, run: Run, known: Mapping[str, Known], judge: Judge | None = None, policy: Policy | None = None
    ) -> tuple[Report, KnowingLifter]:
        with budgeted():
            lifter = KnowingLifter(self.reader, self.linker, run, policy or self.policy, self.library, known)
            judge = asked_by(judge, Asker(lifter.facts.name, run.subject_id))
            if any(one.settled or (judge and (one.rulings or one.homes)) for one in known.values()):
                judge = InformedJudge(judge, lifter)
            revisions = self.revisions.model_copy(update={"knowledge": revision_of(known)})
            return self.reasoner.decide(run, lifter, revisions, judge), lifter
