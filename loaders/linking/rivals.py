"""An exercise's doses for different people or stages, and which of them a claim's own words choose."""

from collections.abc import Callable, Iterable, Sequence
from itertools import islice, pairwise
from typing import NamedTuple

from groundgraph.loaders.frames.claimed_doses import OF_ANY_DOSE
from groundgraph.loaders.frames.doses import Dose
from groundgraph.loaders.linking.scope import MAYBE, OTHER, Link
from groundgraph.loaders.text.patterns import Pattern
from groundgraph.loaders.text.tokens import Token

CHOSEN, PASSED_OVER, UNSETTLED = "chosen", "passed over", "unsettled"
_PEOPLE = frozenset({"group", "CONDITION"})
_STAGES = frozenset({"early_stage", "later_stage", "AMOUNT"})
_FRAMING = OF_ANY_DOSE | {
    *("people", "if_after", "if", "stage", "allow", "helps", "ACTION", "times_sign", "feels", "start"),
    *("per_day", "per_week", "about", "thereafter", "during", "SIGN", "every"),
}
_ABOVE = frozenset({"more_than", "at_least", "at_least_after"})
_BELOW = frozenset({"less_than", "at_most", "at_most_after"})
_MOST_PEERS = 8
_A_BARE_DOSE = Pattern(
    "bare_number_that_may_be_a_dose",
    "(?<! [more_than less_than at_most at_least stage]) NUMBER (?! [at_least_after at_most_after and])",
    "Squat: athletes do 10 reps and children 5.",
)
_NAMES_SOME = Pattern(
    "clause_that_names_some_people",
    "(?! .* [MOVEMENT POSITION step_verb]) .* [group people CONDITION stage early_stage later_stage ORDINAL]",
    "Squat: for athletes, 10 reps; for children, 5 reps.",
)


class Setting(NamedTuple):
    """Whom or when some words are for."""

    terms: frozenset[str]
    people: frozenset[str]
    """Those of its terms that may name a group of people."""
    stages: frozenset[str]
    exact: frozenset[str]
    """Its numbers, with their bounds, and any negation. Another setting must have just these."""


def setting_of(tokens: Iterable[Token]) -> Setting:
    terms: dict[str, frozenset[str]] = {}
    exact, bounds = set(), set()
    for token in tokens:
        if amount := token.amount:
            number = f"{amount.low / amount.factor:g}-{amount.high / amount.factor:g}"
            terms[number] = token.tags
            exact.add(number)
            bounds |= {">"} if amount.or_more else set()
        elif token.term == "cue:not":
            exact.add(token.term)
        elif not token.tags.isdisjoint(_ABOVE | _BELOW):
            bounds.add("<" if token.tags & _BELOW else ">")
        elif token.term and (token.tags.isdisjoint(_FRAMING) or token.tags & (_PEOPLE | _STAGES)):
            terms[token.term] = token.tags
    bounds = bounds if exact - {"cue:not"} else set()
    stages = frozenset(term for term, tags in terms.items() if tags & _STAGES)
    is_all_unknown = all("UNKNOWN" in tags for tags in terms.values())
    return Setting(
        frozenset(terms.keys() | exact | bounds),
        frozenset(term for term, tags in terms.items() if tags & _PEOPLE or is_all_unknown) - stages | bounds,
        stages,
        frozenset(exact | bounds),
    )


def rivals_of(link: Link, dose: Dose) -> list[Dose]:
    """The other amounts that the passage may give this exercise for the same thing, progressions aside."""
    return _differing(dose, _peers(link, dose))


def _differing(dose: Dose, peers: list[Dose]) -> list[Dose]:
    return [one for one in peers if (one.low, one.high) != (dose.low, dose.high)] if dose in peers else []


def standing_of(
    link: Link, dose: Dose, settings_said: Callable[[], Sequence[Setting]], *, has_words: bool
) -> str:
    """What the clauses of a claim's title and text make of a dose; empty if it makes no difference."""
    peers = _peers(link, dose)
    if len(peers) < 2 or dose not in peers:
        return ""
    claimed = settings_said()
    settings = {one: setting_of(_tokens_apart(link, one, peers)) for one in peers}
    chosen = {settings[one] for one in peers for said in claimed if _chooses(said, one, settings)}
    own, rivals = settings[dose], _differing(dose, peers)
    if chosen == {own}:
        return CHOSEN
    if len(chosen) == 1 and any(settings[one] in chosen for one in rivals):
        return PASSED_OVER if own.people or own.stages else UNSETTLED
    names_people = any(said.people for said in claimed)
    is_open = any(
        _may_be_for_others(dose, one, settings) or (names_people and settings[one].people) for one in rivals
    )
    return UNSETTLED if has_words and is_open else ""


def _may_be_for_others(dose: Dose, rival: Dose, settings: dict[Dose, Setting]) -> bool:
    """Two cells of a table, two halves of a sentence with their own subjects, or two groups of people."""
    rows = [one.node.parent and one.node.parent.parent for one in (dose, rival)]
    if all(row and row.is_placed for row in rows) and dose.node is not rival.node:
        return True
    own, other = settings[dose], settings[rival]
    is_parallel = dose.node is rival.node or (own.people and other.terms) or other.people
    return bool(own.terms and other.terms and is_parallel)


def _peers(link: Link, dose: Dose) -> list[Dose]:
    """A plain dose and all the others of its kind, in reading order."""
    owner = link.passage.owners.of
    peers = (
        one
        for doses in link.passage.doses.values()
        for one in doses
        if _is_alike(one, dose) and link.dose_tie(one.node, one.at) != OTHER
        if owner[one.node] is owner[dose.node] or link.tie(one.node, one.at) != MAYBE
    )
    return list(islice(peers, _MOST_PEERS)) if dose.field else []


def _is_alike(other: Dose, dose: Dose) -> bool:
    if other.role or other.bound not in ("", "about") or other.doubt in ("heading", "not advice"):
        return False
    if other.measure == "any":
        # The 12 of "club players do 5 throws and tour players 12".
        is_later = other.node is dose.node and other.at > dose.at
        return is_later and bool(_A_BARE_DOSE.match(other.node.words, other.at))
    is_total = [not one.basis.isdisjoint(("total", "session")) for one in (other, dose)]
    is_a_count = dose.pattern != "period_alone" and other.pattern != "period_alone"
    return (
        (other.field, other.measure, other.aspect) == (dose.field, dose.measure, dose.aspect)
        and is_total[0] == is_total[1]
        and (is_a_count or other.node is not dose.node or other is dose)
    )


def _tokens_apart(link: Link, dose: Dose, peers: list[Dose]) -> list[Token]:
    """The labels that are not over all its peers, and its own part of its sentence, without the doses."""
    node = dose.node
    labels = [
        label
        for label in node.ancestors()
        if not link.is_named_at(label) and not all(label in one.node.ancestors() for one in peers)
    ]
    places = sorted({one.at for one in peers if one.node is node})
    cuts = [0, *(_cut(dose, *pair) for pair in pairwise(places)), len(node.words.tokens)]
    start, end = cuts[places.index(dose.at) :][:2]
    tokens, taken = node.words.tokens, {one.at for one in link.passage.doses[node] if one.field} | {*places}
    start = next((at for at in range(dose.at, start, -1) if "semicolon" in tokens[at].tags), start)
    own = [
        tokens[at]
        for first, last in node.clauses
        if first <= dose.at < last
        or (last <= dose.at and _NAMES_SOME.match(node.words, first, last))
        or (first > dose.at and "open" in tokens[first - 1].tags)
        for at in range(max(first, start), min(last, end))
        if at not in taken
    ]
    return [token for label in labels for token in label.words.tokens] + own


def _cut(dose: Dose, first: int, second: int) -> int:
    """Where the words for the first of two doses in a sentence end."""
    tokens = dose.node.words.tokens
    marks = ("semicolon", "pause", "but", "and")
    return next((at for mark in marks for at in range(first, second) if mark in tokens[at].tags), first + 1)


def _chooses(said: Setting, dose: Dose, settings: dict[Dose, Setting]) -> bool:
    """It has what sets this dose apart, and nothing that is only another's."""
    own = settings[dose]
    others = [setting for setting in settings.values() if setting != own]
    if not others or any(not settings[one].terms for one in settings if one.node is dose.node):
        return False
    apart = own.terms - frozenset.intersection(*(one.terms for one in others)) or own.terms
    telling = apart & own.exact or apart & (own.people | own.stages) or apart
    return (
        said.exact == own.exact
        and telling <= said.terms
        and all(said.terms.isdisjoint(one.terms - own.terms) for one in others)
    )
