"""Names a claim's wording and what surrounds it, so that a ruling reaches the same question and no other."""

from collections.abc import Sequence

from groundgraph.loaders.frames.items import Activity
from groundgraph.models.claim import Claim
from groundgraph.models.digests import digest_of


def plain(wording: str) -> str:
    """Without case, spacing or a final stop."""
    return " ".join(wording.split()).casefold().rstrip(".。")


def keys_of(claim: Claim, activity: Activity | None, field: str, claimed: Sequence[str]) -> list[str]:
    """One for the title as it is written and, if that is just a known exercise, one for all its aliases."""
    worded = [field, sorted(map(plain, claimed)), plain(claim.heading or "")]
    names = [[plain(claim.title or ""), plain(activity.written if activity else "")]]
    if activity and activity.name.action and not (activity.name.parts or activity.avoided):
        names.append([activity.name.action])
    return [digest_of([name, worded], 32) for name in names]


def digest_of_words(*words: str) -> str:
    return digest_of(sorted(map(plain, words)), 32)
