"""The library's front door."""

import asyncio
import hashlib
import time
from collections.abc import Callable, Iterable, Iterator, Mapping
from functools import partial
from pathlib import Path
from typing import TYPE_CHECKING, Any, cast

from groundgraph.engine_v1 import NameMatcher
from groundgraph.errors import InputError, NotFoundError
from groundgraph.kg.lifting import Lifter
from groundgraph.loaders.files import load_policy
from groundgraph.loaders.forms import load_run
from groundgraph.loaders.frames.passages import PassageReader
from groundgraph.loaders.frames.revision import reader_revision
from groundgraph.loaders.linking.linking import Linker
from groundgraph.loaders.objects import as_data
from groundgraph.models.budget import abandonable, budgeted
from groundgraph.models.judging import Judge
from groundgraph.models.policy import Policy
from groundgraph.models.report import Report, Revisions
from groundgraph.models.run import Run
from groundgraph.ontology.lexicon import Ontology
from groundgraph.ontology.tables import Tables, load_tables
from groundgraph.reasoner.deciding import Backend, Decision, Reasoner
from groundgraph.reasoner.judges.cache import Asker, CachedJudge, asked_by
from groundgraph.reasoner.judges.choice import make_judge
from groundgraph.reasoner.judging import is_open
from groundgraph.reasoner.rulebook import Rulebook, own_shapes
from groundgraph.shadow import Shadow
from groundgraph.tracing import traced

if TYPE_CHECKING:
    from groundgraph.knowledge.base import Knowledge
    from groundgraph.metrics import Metrics
    from groundgraph.models.repair import Repair
    from groundgraph.store import Store
    from groundgraph.store.recording import Recorder

Payload = Mapping[str, Any] | Run


class Grounder:
    """Checks runs. Build one and share it: it is thread-safe, and uses no network unless its judge does.

    `policy` is a `Policy` or its file. `judge` is a `Judge`, or `"local"`. `ontology` and `rules` are
    folders of your own term tables, and of your own rule and shape files, laid over the built-in ones.
    `engine="v1"` only looks for the exercise's name; with `shadow`, the other engine runs too and
    `self.shadow` counts their disagreements. With `store`, a folder or a SPARQL server's URL, `check`
    records each run before it returns, the default terms are those last published there, and a folder's
    knowledge base counts in every check. `knowledge` names a folder to use so, with nothing recorded.
    """

    def __init__(
        self,
        *,
        policy: Policy | str | Path | None = None,
        judge: Judge | str | None = None,
        ontology: Ontology | str | Path | None = None,
        rules: Rulebook | str | Path | None = None,
        backend: Backend = "fast",
        engine: str = "v2",
        shadow: bool = False,
        metrics: "Metrics | None" = None,
        store: "Store | str | Path | None" = None,
        knowledge: "Store | str | Path | None" = None,
    ) -> None:
        if engine not in ("v1", "v2"):
            raise InputError(f"unknown engine {engine!r}; use 'v1' or 'v2'")
        named = {"policy": policy, "judge": judge, "ontology": ontology, "rules": rules, "store": store}
        for name, value in (named | {"knowledge": knowledge}).items():
            if isinstance(value, str) and not value.strip():
                raise InputError(
                    "it is blank, as when a variable is not set; name one, or pass None", key=name
                )
        if engine == "v1" and not shadow and (policy or judge or rules):
            raise InputError("engine v1 applies no policy, judge or rules; leave them out, or use v2")
        if engine == "v1" and (store is not None or knowledge is not None):
            raise InputError("engine v1 builds no graph to store; leave the store out, or use v2")
        self.policy = (
            Policy() if policy is None else policy if isinstance(policy, Policy) else load_policy(policy)
        )
        self.judge = CachedJudge(make_judge(judge)) if isinstance(judge, str) else judge
        self.ontology_folder = None if isinstance(ontology, Ontology) else ontology
        if isinstance(knowledge, str | Path):
            from groundgraph.store import open_store

            knowledge = open_store(knowledge)  # Unlike a store to record in, it is never made.
        self._knowledge_store = knowledge
        tables = partial(_tables, store=knowledge if store is None else store)
        self.ontology = ontology if isinstance(ontology, Ontology) else Ontology(tables(ontology))
        rulebook = rules if isinstance(rules, Rulebook) else Rulebook.load(rules)
        self.rulebook = _with_shapes(rulebook, self.policy.shapes)
        if own := own_shapes(self.rulebook.shapes):
            from groundgraph.reasoner.shape_faults import check_shapes

            check_shapes(own)
        self.reader = PassageReader(self.ontology)
        self._linker = Linker(self.reader)
        self.backend = backend
        self._reasoner = Reasoner(self.rulebook, self.policy, backend)
        settings = self.policy.model_dump_json(exclude={"shapes"})
        self._v2_revisions = Revisions(
            reader=reader_revision(),
            ontology=self.ontology.revision,
            rules=self.rulebook.revision,
            policy=hashlib.sha256(settings.encode()).hexdigest()[:12],
            judge=self.judge.revision if self.judge else None,
        )
        v1 = NameMatcher(self.ontology)
        self.revisions = v1.revisions if engine == "v1" else self._v2_revisions
        self._in_charge: Callable[[Run], Report]
        self._in_charge, other = (v1.check, self._decide) if engine == "v1" else (self._decide, v1.check)
        self.shadow = Shadow(other) if shadow else None
        self.metrics = metrics
        self._recorder = None if store is None else self._recorder_for(store)
        self.store = self._recorder.store if self._recorder else None
        has_shelf = self.store is not None and self.store.ledger.shelf is not None
        source = self.store if knowledge is None and has_shelf else knowledge
        self._knowledge = None if source is None else self._knowledge_in(source)

    def _knowledge_in(self, store: "Store | str | Path") -> "Knowledge":
        from groundgraph.knowledge.base import Knowledge

        return Knowledge(
            store, self.reader, self._linker, self._reasoner, self.policy, self._v2_revisions, self.judge
        )

    @property
    def knowledge(self) -> "Knowledge":
        """The store's knowledge base: add passages to it, vet them, and rule on them."""
        if self._knowledge is None:
            raise NotFoundError("there is no knowledge base; only a store in a folder has one")
        return self._knowledge

    def _recorder_for(self, store: "Store | str | Path") -> "Recorder":
        from groundgraph.store.recording import Recorder

        return Recorder(store, self.revisions, self.ontology.tables, self.rulebook, self.policy, self.judge)

    def with_ontology(self, ontology: Ontology) -> "Grounder":
        """A checker like this one, with other terms. The two share their judge, metrics and store."""
        return Grounder(
            # The rulebook has the policy's shapes already, whatever has become of their files.
            policy=self.policy.model_copy(update={"shapes": []}),
            judge=self.judge,
            ontology=ontology,
            rules=self.rulebook,
            backend=self.backend,
            shadow=self.shadow is not None,
            metrics=self.metrics,
            store=self.store,
            knowledge=self._knowledge_store,
        )

    def check(self, run: Payload) -> Report:
        """Check one run, in any of the input forms. Raises `InputError` if it cannot be read."""
        return traced(lambda: self._check(as_data(run)))

    def preload(self, passages: Iterable[Mapping[str, object]]) -> None:
        """Read passages ahead of the runs that will hold them. They need no IDs, and change no report."""
        for passage in passages:
            run = load_run({"evidence": [{"evidence_id": "E1", **passage}], "claims": []})
            self.reader.preload(run.evidence[0].parts())

    def _check(self, run: Payload) -> Report:
        started = time.perf_counter()
        loaded = load_run(run)
        self._admit(loaded)
        return self._acknowledge(run, loaded, self._in_charge(loaded), started)

    def finish(self, run: Payload, draft: Report, seconds: float) -> Report:
        """The rest of `check`, for a report that a worker with no judge made in so many seconds."""
        return traced(lambda: self._finish(run, draft, seconds), seconds)

    def _finish(self, run: Payload, draft: Report, seconds: float) -> Report:
        if not (self.judge or self._recorder or self.shadow or self.metrics or self._knowledge):
            return draft
        started = time.perf_counter() - seconds
        run = as_data(run)
        decision = cast(Decision | None, draft._graphs)
        loaded = decision.run if decision else load_run(run)
        draft.revisions = self.revisions
        is_for_the_judge = self.judge and decision and is_open(decision.facts, decision.conclusions)
        if is_for_the_judge or (self._knowledge and self._knowledge.bears_on(loaded)):
            self._admit(loaded)
            draft = self._decide(loaded)
        return self._acknowledge(run, loaded, draft, started)

    def _admit(self, loaded: Run) -> None:
        if self.judge and self._recorder:
            self._recorder.admit(loaded)

    def _acknowledge(self, run: Payload, loaded: Run, report: Report, started: float) -> Report:
        # Counted first: for a retry the store returns the first report, whose tokens are counted already.
        if self.metrics and report.judge_tokens:
            self.metrics.spend(report.judge_tokens)
        if self._recorder:
            report = self._recorder.record(run, report, cast(Decision, report._graphs))
        disagreements = self.shadow.follow(loaded, report) if self.shadow else 0
        if self.metrics:
            self.metrics.observe(report, time.perf_counter() - started, disagreements)
        return report

    def preview(self, run: Payload) -> Report:
        """The report that `check` would give, with nothing recorded or counted."""
        return self._in_charge(load_run(run))

    def repair(self, run: Payload) -> "Repair":
        """The run in the form that it came in, cut or corrected to what its evidence supports.

        The result is checked again, and its `verdict` says how that went. Nothing is recorded or counted.
        """
        from groundgraph.repair.runs import Repairer

        if self.revisions.engine == "v1":
            raise InputError("engine v1 cannot prove a repair; use v2")
        run = as_data(run)
        loaded = load_run(run)
        self._admit(loaded)
        return Repairer(self.decide, self.judge, self.policy, self.reader).repair(run, loaded)

    def _decide(self, loaded: Run) -> Report:
        return self.decide(loaded, self.judge)

    def decide(self, run: Run, judge: Judge | None, policy: Policy | None = None) -> Report:
        """Engine v2's report with this judge, neither recorded nor counted."""
        if self._knowledge and (known := self._knowledge.library.about(run)):
            return self._knowledge.engine.decide(run, known, judge, policy)[0]
        with budgeted():
            lifter = Lifter(self.reader, self._linker, run, policy or self.policy)
            judge = asked_by(judge, Asker(lifter.facts.name, run.subject_id))
            return self._reasoner.decide(run, lifter, self._v2_revisions, judge)

    async def acheck(self, run: Payload) -> Report:
        """`check` on a worker thread, so that the event loop goes on. Cancelling it stops the thread too."""
        with abandonable() as abandoned:
            try:
                return await asyncio.to_thread(self.check, run)
            finally:
                abandoned.set()

    def check_many(
        self, runs: Iterable[Payload], *, jobs: int | None = None, ray: str | None = None
    ) -> Iterator[Report]:
        """Check runs lazily and in order: here, in `jobs` processes, or on the Ray cluster at `ray`.

        An unreadable run raises `InputError` in its turn, after which the iteration can go on.
        """
        if jobs is None and ray is None:
            return map(self.check, runs)
        from groundgraph.batch.checking import outcomes, report_of

        return map(report_of, outcomes(self, runs, jobs, ray))


def _tables(folder: str | Path | None, store: "Store | str | Path | None") -> Tables:
    if folder is None:
        return load_tables() if store is None else published_tables(store)
    from groundgraph.curation.folder import load_folder

    return load_folder(folder)


def published_tables(location: "Store | str | Path") -> Tables:
    """The terms that were last published to a store; ours, if none were."""
    from groundgraph.store import open_store
    from groundgraph.store.publications import Publications

    # It is closed again, so that a server may still fork.
    with open_store(location, create=True) as store:
        if not (latest := Publications(store.ledger).latest()):
            return load_tables()
        from groundgraph.curation.history import History

        return History(store).tables(latest)


def _with_shapes(rulebook: Rulebook, paths: list[Path]) -> Rulebook:
    try:
        own = {f"policy/{index}/{path.name}": path.read_text("utf-8-sig") for index, path in enumerate(paths)}
    except (OSError, UnicodeError) as error:
        raise InputError(f"the policy's shapes cannot be read: {error}") from None
    return Rulebook(rulebook.shapes | own, rulebook.rules)
