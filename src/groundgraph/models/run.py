"""A run: the evidence a model was given, and the claims it made."""

from collections import Counter
from typing import Annotated, Any, Self

from pydantic import BaseModel, BeforeValidator, ConfigDict, Field, model_validator

from groundgraph.errors import InputError
from groundgraph.models.claim import Claim, with_ids
from groundgraph.models.digests import digest_of
from groundgraph.models.evidence import Evidence, merged, numbered
from groundgraph.models.keys import Keys, with_metadata
from groundgraph.models.limits import MAX_CLAIMS, MAX_PASSAGES, check_comparisons, check_count
from groundgraph.models.values import Moment, Text, Texts, Version, comparable, is_empty, to_list

__all__ = ["DATA_SET_KEYS", "Acquisition", "Claim", "Evidence", "Run", "Search", "comparable"]

DATA_SET_KEYS = frozenset(
    ("id", "slice", "tags", "source", "dataset", "lang", "label", "original_label", "expected")
)
# A misspelling of one of these would switch a check off, so it is an error and not metadata.
PROVENANCE_KEYS = (
    "run_id",
    "as_of",
    "snapshot",
    "jurisdiction",
    "observed_evidence_ids",
    "acquisition",
    "retrieval_error",
)


class Search(BaseModel):
    """One search that the run performed."""

    model_config = ConfigDict(use_attribute_docstrings=True)

    query: Text | None = None
    """What was searched for."""
    evidence_ids: Texts = []
    """The passages that it returned."""

    @model_validator(mode="before")
    @classmethod
    def _read_keys(cls, given: Any) -> Any:
        return _SEARCH_KEYS.split(given)[0]


class Acquisition(BaseModel):
    """How the run came by its evidence."""

    model_config = ConfigDict(use_attribute_docstrings=True)

    max_searches: int | None = Field(None, ge=0, le=2**31)
    """The budget. What only a later search returned may not be cited."""
    provided_evidence_ids: Texts = []
    """The passages that the run was handed without searching."""
    searches: list[Search] = []
    """In the order that they were performed."""

    @model_validator(mode="before")
    @classmethod
    def _read_keys(cls, given: Any) -> Any:
        known, _ = _ACQUISITION_KEYS.split(given)
        # A search that recorded nothing still spent some of the budget, so none is dropped.
        if not isinstance(known.get("searches", []), list | tuple):
            known["searches"] = [known["searches"]]
        return known


class Run(BaseModel):
    """The evidence that a model was given, and the claims that it made. Other keys are kept as metadata."""

    model_config = ConfigDict(use_attribute_docstrings=True)

    run_id: Text | None = None
    """Names the report. Evidence that carries another `run_id` may not be cited."""
    id: Text | None = None
    """A data set's name for the run; it names the report if there is no `run_id`."""
    configuration_id: Text | None = None
    """The model, prompt or planner version that made the claims."""
    subject_id: Text | None = None
    """The person that the advice was for."""
    as_of: Moment | None = None
    """When the run took place; UTC if no zone is given. It never defaults to the clock."""
    snapshot: Version | None = None
    """The state of the knowledge base. Evidence from another may not be cited."""
    jurisdiction: Text | None = None
    """Evidence that names another may not be cited."""
    question: Text | None = None
    """What the model was asked."""
    observed_evidence_ids: Texts | None = None
    """The passages that the model saw. If absent, all that are listed; if an empty list, none."""
    acquisition: Acquisition | None = None
    """The searches, and their budget."""
    retrieval_error: Text | None = None
    """Why retrieval failed, if it did."""
    evidence: Annotated[list[Evidence], BeforeValidator(numbered)]
    """The passages. Repeats of one ID merge."""
    claims: Annotated[list[Claim], BeforeValidator(with_ids)]
    """What the model said."""
    relevant_source_ids: Texts = []
    """The sources that retrieval should have found; if given, the `retrieval` figure is taken on them."""
    plan_evidence_ids: Texts = []
    """A treatment plan's pool of evidence, whether or not a claim draws on it."""
    unchecked: Texts = []
    """Text that needs no source, such as a greeting, a refusal or a label."""
    metadata: dict[str, Any] = {}
    """Kept, and never used in a verdict."""

    @model_validator(mode="before")
    @classmethod
    def _read_keys(cls, given: Any) -> Any:
        known, extra = RUN_KEYS.split(given)
        observed = known.get("observed_evidence_ids")
        if isinstance(observed, str) and is_empty(observed):
            del known["observed_evidence_ids"]
        for key, limit in (("evidence", MAX_PASSAGES), ("claims", MAX_CLAIMS)):
            if key in known:
                known[key] = to_list(known[key])
                check_count(key, len(known[key]), limit)
        return with_metadata(known, extra)

    @model_validator(mode="after")
    def _make_ids_unique(self) -> Self:
        if len({claim.claim_id for claim in self.claims}) < len(self.claims):
            [(name, count)] = Counter(claim.claim_id for claim in self.claims).most_common(1)
            raise InputError(f"{count} claims have the claim_id {name!r}; give each its own", key="claims")
        repeats: dict[str, list[Evidence]] = {}
        for item in self.evidence:
            repeats.setdefault(item.evidence_id, []).append(item)
        if len(repeats) < len(self.evidence):
            own = {"run_id": self.run_id, "snapshot": self.snapshot, "jurisdiction": self.jurisdiction}
            self.evidence = [merged(items, own) for items in repeats.values()]
        return self

    @model_validator(mode="after")
    def _bound_the_work(self) -> Self:
        length = sum(len(text) for item in self.evidence for text in item.parts().values())
        check_comparisons(len(self.claims), max(len(self.evidence), len(self.plan_evidence_ids)), length)
        return self

    def name(self) -> str:
        """The report's `run_id`: `run_id`, else `id`, else a hash of the content."""
        if name := self.run_id or self.id:
            return name
        content = self.model_dump(
            mode="json", exclude_defaults=True, exclude={"metadata": set(DATA_SET_KEYS)}, fallback=str
        )
        content.setdefault("metadata", {})
        return "run-" + digest_of(content, 16)


_SEARCH_KEYS = Keys(Search.model_fields, guarded=["evidence_ids"])
_ACQUISITION_KEYS = Keys(Acquisition.model_fields, guarded=Acquisition.model_fields)
RUN_KEYS = Keys(
    Run.model_fields,
    aliases={"observed_ids": "observed_evidence_ids"},
    guarded=("evidence", "claims", *PROVENANCE_KEYS),
    keep_empty=("evidence", "claims", "observed_evidence_ids"),
)
