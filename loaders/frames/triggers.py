"""Cuts "sharp or growing knee pain, dizziness" into single triggers, each a set of terms."""

from itertools import pairwise

from msgspec import Struct

from groundgraph.loaders.text.patterns import Alphabet, Pattern
from groundgraph.loaders.text.tokens import Token, Words

_ITEM = Pattern(
    "item_of_a_list_of_triggers",
    "[^and pause colon open close such_as if_after then and_so_on]+? ((?<= SYMPTOM) (?= BODY* SYMPTOM)"
    "| (?= [and pause colon open close such_as if_after then and_so_on]) | $)",
    "Stop on nausea or dizziness.",
)
_BOTH = Pattern(
    "two_triggers_at_once",
    "if .* SYMPTOM both [BODY QUALIFIER]* SYMPTOM",
    "Stop if you feel pain and dizziness.",
)
_DURING_OR_AFTER = Pattern(
    "during_or_after",
    "[during name_label] filler? and name_label? [time_point_before time_point_after later]",
    "训练中或训练后出现疼痛应停止",
)
_TIMES = {
    "during": Pattern(
        "during_the_exercise",
        "[during whilst] filler? [name_label this_exercise perform] | name_label [amid if_after]",
        "Stop if you feel dizzy during exercise.",
    ),
    "after": Pattern(
        "after_the_exercise",
        "after_exercise | time_point_before filler? [name_label this_exercise] | name_label thereafter",
        "Stop if you feel dizzy after exercise.",
    ),
}
_THRESHOLD = Pattern(
    "threshold",
    "more_than filler? {level: AMOUNT} | {above: AMOUNT} at_least_after"
    " | [last carry_on QUALIFIER] filler? {delay: [TIME DAYS]}",
    "疼痛超过5分时停止",
)
# What holds a warning together, and is no part of what to watch for.
_FRAMING = frozenset(
    {
        "if",
        "people",
        "name_label",
        "this_exercise",
        "all_exercises",
        "perform",
        "during",
        "sudden",
        "recommend",
    }
    | {
        "lead_in",
        "and_so_on",
        "beforehand",
        "in_that_case",
        "clinician",
        "feels",
        "relative",
        "is",
        "with",
        "allow",
        "sequence",
        "stage",
        "to_or_from",
        "target",
        "start",
        "later",
        "helps",
        "name_suffix",
        "at_once",
        "past",
    }
)
_GENERIC = frozenset({"finding:symptom", "finding:problem"})
_LOCAL = frozenset(
    f"finding:{name}"
    for name in ("pain", "soreness", "swelling", "redness", "warmth", "numbness", "tingling", "weakness")
)
_FINDING = frozenset({"SYMPTOM", "CONDITION"})
_EVERYDAY = frozenset({"plain", "step_verb", "light_verb", "plain_label", "direction_to", "dose_noun"})
_WHEN = frozenset({"time_point_before", "time_point_after"})
_MOST_TRIGGERS = 200
_SECONDS_A_DAY = 86_400
_FIRST_PICTURE = "\u2600"


class Trigger(Struct, eq=False):
    tokens: list[Token]
    findings: frozenset[str]
    sites: frozenset[str]
    restrictions: frozenset[str]
    """All else that narrows it: how severe, how long, and any word that no table has."""
    shared_sites: frozenset[str] = frozenset()
    """The body parts named anywhere in its list, which may be meant for it too."""
    likely_sites: frozenset[str] = frozenset()
    """The calf of "calf swelling or pain", for the pain."""
    threshold: float | None = None
    span: tuple[int, int] = (0, 0)
    times: frozenset[str] = frozenset()
    """`during` and `after` the exercise, as far as its sentence names them."""

    @property
    def terms(self) -> frozenset[str]:
        return self.findings | self.sites | self.restrictions

    @property
    def everyday_words(self) -> frozenset[str]:
        """Those beside a finding that are known to name nothing, as the "makes" of "makes you dizzy"."""
        plain = (token for token in self.tokens if "plain" in token.tags and token.tags <= _EVERYDAY)
        return frozenset(token.term for token in plain if self.findings)

    @property
    def is_known(self) -> bool:
        return bool(self.findings) and all(
            term.startswith("finding:") for term in self.restrictions - self.everyday_words
        )


def read_triggers(tokens: list[Token], alphabet: Alphabet) -> list[Trigger]:
    words = Words.of(tokens, alphabet)
    items = (_trigger(words, *found.span()) for found in _ITEM.finditer(words))
    triggers = [trigger for trigger in items if trigger.terms][:_MOST_TRIGGERS]
    if len(triggers) > 1 and words.has("and_so_on", "lead_in", "such_as"):
        triggers = [trigger for trigger in triggers if not trigger.terms <= _GENERIC]
    if (_BOTH.search(words) and len(triggers) == 2) or words.has("at_once"):
        for trigger in triggers:
            trigger.restrictions |= {"cue:both"}
    is_both = bool(_DURING_OR_AFTER.search(words))
    times = frozenset(time for time, pattern in _TIMES.items() if is_both or pattern.search(words))
    for trigger in triggers:
        trigger.times = times
        if is_both:
            trigger.tokens = [one for one in trigger.tokens if one.tags.isdisjoint(_WHEN)]
            trigger.restrictions &= {one.entry.finding or one.term for one in trigger.tokens}
    triggers = [trigger for trigger in triggers if trigger.terms]
    sites = frozenset[str]().union(*(trigger.sites for trigger in triggers))
    whole = [at for at, trigger in enumerate(triggers) if trigger.findings]
    for at, trigger in enumerate(triggers):
        trigger.shared_sites = sites
        if (
            whole
            and not trigger.findings
            and not (trigger.sites and at + 1 in whole and triggers[at + 1].sites)
            and all(term.startswith("finding:") for term in trigger.restrictions)
        ):
            # "Sharp or growing pain": a word on its own shares its neighbour's symptom.
            other = triggers[at + 1 if at + 1 in whole else min(whole, key=lambda one: abs(one - at))]
            trigger.findings, trigger.sites = other.findings, trigger.sites or other.sites
            trigger.tokens = trigger.tokens + [
                one for one in other.tokens if not one.tags.isdisjoint(_FINDING)
            ]
    for before, trigger in pairwise(triggers):
        if not trigger.sites and not _LOCAL.isdisjoint(trigger.findings):
            trigger.likely_sites = before.sites or before.likely_sites
    return triggers


def is_content(token: Token) -> bool:
    is_a_picture = "SIGN" in token.tags and token.term[-1] >= _FIRST_PICTURE
    return bool(
        token.entry.finding
        or token.entry.action
        or (token.term and not is_a_picture and (token.tags.isdisjoint(_FRAMING) or token.term == "cue:not"))
    )


def _trigger(words: Words, start: int, end: int) -> Trigger:
    tokens = list(filter(is_content, words.tokens[start:end]))
    if tokens[1:] and "time_point_after" in tokens[-1].tags and not tokens[-1].entry.finding:
        del tokens[-1]
    findings = {token.entry.finding for token in tokens if not token.tags.isdisjoint(_FINDING)}
    others = {token.entry.finding or token.term for token in tokens} - findings
    sites = {term for term in others if term.startswith("body:")}
    return Trigger(
        tokens,
        frozenset(findings - _GENERIC or findings),
        frozenset(sites),
        frozenset(others - sites),
        threshold=_threshold(words, start, end),
        span=(words.tokens[start].start, words.tokens[end - 1].end),
    )


def _threshold(words: Words, start: int, end: int) -> float | None:
    """The score or the seconds above which a trigger holds."""
    level = _THRESHOLD.search(words, start, end)
    amount = words.tokens[level.start(level.lastgroup or 0)].amount if level else None
    if not (level and amount) or amount.vague:
        return None
    return amount.low * (_SECONDS_A_DAY if amount.measure == "days" else 1) - bool(level["above"])
