"""One claim while it is being repaired."""

from collections.abc import Sequence
from typing import Any

from groundgraph.models.claim import ACTION_KINDS, Claim
from groundgraph.models.repair import Edit
from groundgraph.models.report import ClaimResult, Quote
from groundgraph.repair import slots
from groundgraph.repair.sentences import Sentences
from groundgraph.repair.trials import Trials, is_confirmed


class Draft:
    def __init__(self, claim: Claim, result: ClaimResult, trials: Trials, sentences: Sentences) -> None:
        self.claim, self.result, self.trials, self.sentences = claim, result, trials, sentences
        self.edits: list[Edit] = []
        self._confirmed: dict[tuple[object, ...], bool] = {}

    @property
    def is_action(self) -> bool:
        return self.claim.kind in ACTION_KINDS

    def edit(self, claim: Claim, field: str, reason: str, quotes: Sequence[Quote], **words: Any) -> None:
        """`words` are the edit's `before`, `after` and `drops_caution`."""
        change = "removed" if not words.get("after") else "replaced" if words.get("before") else "added"
        head = {"claim_id": claim.claim_id, "change": change, "field": field, "reason": reason}
        self.edits.append(Edit.model_validate({**head, "quotes": quotes, **words}))
        self.claim = claim

    def attempt(self, drafts: Sequence[Claim]) -> list[ClaimResult]:
        """The evidence's own words need no judge, unless it took one to recognise the exercise."""
        judged = any(field.field == "action" and field.decided_by == "judge" for field in self.result.fields)
        return self.trials.results(drafts, judged=judged)

    def confirms(self, options: Sequence[tuple[str, str]]) -> list[bool]:
        """Whether each wording, alone in its slot, is supported for this claim's exercise."""
        bare = slots.bare(self.claim, titled=self.is_action)
        setting = (bare.title, *bare.evidence_ids)
        new = [option for option in dict.fromkeys(options) if (*option, *setting) not in self._confirmed]
        for option, result in zip(new, self.attempt([slots.added(bare, *one) for one in new]), strict=True):
            self._confirmed[*option, *setting] = is_confirmed(result)
        return [self._confirmed[*option, *setting] for option in options]
