"""Lifts the amounts that could be the claimed doses, each with whatever makes it doubtful."""

from collections import defaultdict

from groundgraph.kg.claim_facts import dose_facts, family, flag, said, terms
from groundgraph.kg.evidence.context import LinkFacts
from groundgraph.loaders.frames.accounting import unread_words
from groundgraph.loaders.frames.doses import SESSIONS_OR_REPETITIONS, Dose
from groundgraph.loaders.frames.items import Amount, Wording
from groundgraph.loaders.frames.settings import branch_proviso, clause_proviso
from groundgraph.loaders.linking.rivals import CHOSEN, PASSED_OVER, UNSETTLED, standing_of
from groundgraph.loaders.linking.scope import GENERAL, MAYBE, OTHER, OWN, UNDER
from groundgraph.loaders.text.senses import terms_of

_PRESCRIBED = frozenset({"sets", "repetitions", "duration", "frequency"})
_SIDES = ("per_side", "SIDE", "switch_sides")
_PLAIN = frozenset({"topic", "steps", "dose"})
_MOVES = frozenset({"MOVEMENT", "ACTION", "BODY", "step_verb"})
_AFFECTED = "part:affected_side"
_DAILY = 7
_LONGEST_UNREAD = 200
_Binding = defaultdict[tuple[str, str, bool], set[float]]
"""Amounts by their field, their measure, and whether they stand beside the exercise's name."""


def lift_doses(facts: LinkFacts, *, cited: bool) -> None:
    amounts = facts.items_of(Amount)
    asked = {family(item.dose) for item in amounts}
    anywhere = {family(item.dose) for item in amounts if item.is_incidental}
    wanted = frozenset[str]().union(*(item.rest for item in amounts))
    omitted = _PRESCRIBED - {item.dose.field for item in amounts}
    doses = [dose for found in facts.passage.doses.values() for dose in found]
    if any(kind.endswith("_level") for kind in asked):
        doses += facts.passage.levels
    own_fields = {dose.field for dose in doses if dose.field and facts.link.tie(dose.node, dose.at) == OWN}
    binding = _binding(facts, doses)
    for place, dose in enumerate(doses):
        is_asked = family(dose) in asked or (dose.measure == "any" and asked)
        if not is_asked and (dose.doubt or dose.role or dose.field not in omitted or not cited):
            continue
        tie = facts.link.dose_tie(dose.node, dose.at)
        if tie == OTHER and is_asked and dose.field not in own_fields and not _is_placed(facts, dose):
            tie = MAYBE
        if _is_overridden(facts, dose, tie, binding):
            tie = MAYBE
        standing = _standing(facts, dose) if is_asked and tie != OTHER else ""
        if standing == CHOSEN and tie == MAYBE and facts.link.tie(dose.node, dose.at) in (OWN, UNDER):
            tie = OWN
        if tie == OTHER or standing == PASSED_OVER or _is_a_mistake(facts, dose):
            if family(dose) in anywhere or (anywhere and dose.measure == "any"):
                facts.frame(dose.node, dose.span, dose_facts(dose), "near")
            continue
        if is_asked:
            _lift(facts, dose, tie, place, wanted, standing)
        is_given = dose.field in omitted and not (dose.doubt or dose.role) and _is_a_plain_dose(dose)
        if is_given and cited and tie != MAYBE:
            facts.frame(dose.node, dose.span, f'; gg:gives "{dose.field}"')
    if any("side" in item.dose.basis for item in amounts) and _is_two_sided(facts):
        facts.lines.append(f":{facts.node} gg:twoSided true .")


def _binding(facts: LinkFacts, doses: list[Dose]) -> _Binding:
    """The exercise's own doses that are given on a condition, and those beside its name that are in doubt."""
    binding: _Binding = defaultdict(set)
    for dose in (one for one in doses if one.field and not one.role):
        is_own, is_beside = facts.link.tie(dose.node, dose.at) == OWN, facts.link.is_named_at(dose.node)
        if (dose.doubt or not is_own) if is_beside else (is_own and dose.doubt == "condition"):
            binding[dose.field, dose.measure, is_beside].add(dose.low)
    return binding


def _is_overridden(facts: LinkFacts, dose: Dose, tie: str, binding: _Binding) -> bool:
    """A dose for all gives way to any binding one. A later sentence's gives way to one beside the name."""
    only_follows = tie == OWN and dose.node in facts.passage.owners.loose
    places = (True, False) if tie == GENERAL else (True,) * only_follows
    return any(not binding[dose.field, dose.measure, is_beside] <= {dose.low} for is_beside in places)


def _is_placed(facts: LinkFacts, dose: Dose) -> bool:
    """Whether a heading or a record gives it to its exercise, and not just the run of the prose."""
    owners = facts.passage.owners
    return owners.of[dose.node].is_label and dose.node not in owners.loose and not dose.node.is_spoken


def _steps_of_the_only(facts: LinkFacts, dose: Dose) -> frozenset[str]:
    """An exercise's only dose of a kind may be named with any movement in its steps: "squeeze for 5 s"."""
    owners = facts.passage.owners
    nodes = owners.owned(owners.of[dose.node])
    doses = (one for node in nodes for one in facts.passage.doses.get(node, ()) if one.field == dose.field)
    if dose.field == "intensity" or len({(one.low, one.high) for one in doses}) > 1:
        return frozenset()
    steps = (
        node
        for node in nodes
        if node.roles <= _PLAIN and not node.words.has("not", "avoid", "if", "progress")
    )
    return facts.meanings.of(
        one
        for node in steps
        for one in node.words.tokens
        if one.tags & _MOVES and "EQUIPMENT" not in one.tags
    )


def _is_two_sided(facts: LinkFacts) -> bool:
    """Whether a plain dose is for each side: both are done in turn, and no other dose is given for a side."""
    sided = [node for node in facts.own if node.words.has(*_SIDES)]
    counts = (dose for node in sided for dose in facts.passage.doses.get(node, ()))
    is_open = any(
        "side" in dose.basis or (dose.measure == "count" and dose.node.words.has("alternating"))
        for dose in counts
    )
    in_turn = any(node.words.has("per_side", "switch_sides") for node in sided)
    is_one_sided = any(
        _AFFECTED in facts.meanings.of(node.words.tokens) or node.words.has("only") for node in sided
    )
    return bool(sided) and not is_open and (in_turn or not is_one_sided)


def _is_on_some_days(facts: LinkFacts, dose: Dose) -> bool:
    """ "Twice a day, on alternate days" is not twice every day, unless the claim has the days too."""
    claimed = (item.dose for item in facts.items_of(Amount))
    if dose.measure != "per_week" or dose.low < _DAILY or any(map(_is_less_than_daily, claimed)):
        return False
    owners = facts.passage.owners
    nodes = (node for node in owners.owned(owners.of[dose.node]) if node.parent is dose.node.parent)
    return any(_is_less_than_daily(one) for node in nodes for one in facts.passage.doses.get(node, ()))


def _is_less_than_daily(dose: Dose) -> bool:
    return dose.measure == "per_week" and dose.high < _DAILY and not dose.role and dose.bound != "at_least"


def _standing(facts: LinkFacts, dose: Dose) -> str:
    return standing_of(facts.link, dose, lambda: facts.settings, has_words=bool(facts.items_of(Wording)))


def _repeats_the_unread(facts: LinkFacts, dose: Dose) -> bool:
    """Whether the claim has each word of the dose's clause that no table knows, as in naming its group."""
    tokens = dose.node.words.tokens
    unread = {tokens[at].term for at in unread_words(dose.node, *dose.node.clause_at(dose.at))}
    return bool(unread) and any(unread <= setting.terms for setting in facts.settings)


def _lift(facts: LinkFacts, dose: Dose, tie: str, place: int, wanted: frozenset[str], standing: str) -> None:
    node, tokens = dose.node, dose.node.words.tokens
    doubt = dose.doubt or "change" * bool(dose.role) or "scope" * (tie == MAYBE)
    if doubt == SESSIONS_OR_REPETITIONS and any(item.dose.doubt == doubt for item in facts.items_of(Amount)):
        doubt = "scope" * (tie == MAYBE)
    if doubt == "unread words" and standing == CHOSEN and _repeats_the_unread(facts, dose):
        doubt = "scope" * (tie == MAYBE)
    doubt = doubt or "some days" * _is_on_some_days(facts, dose) or "scope" * (standing == UNSETTLED)
    content = dose_facts(dose) + said("on", dose.field) + said("doubt", doubt) + said("pattern", dose.pattern)
    if wanted:
        start, end = node.clause_at(dose.at)
        # Back to the last amount, so that "point your toes, hold 2 s" has the toes.
        first = next((at + 1 for at in range(start - 1, -1, -1) if tokens[at].amount), 0)
        if (
            len(
                {
                    (one.low, one.high)
                    for one in facts.passage.doses.get(node, [dose])
                    if one.field == dose.field
                }
            )
            == 1
        ):
            first, end = 0, len(tokens)
        near = facts.meanings.of([*tokens[first:end], *facts.context(node)]) | set(
            terms_of(tokens[start:end])
        )
        content += terms("entails", wanted & (near | _steps_of_the_only(facts, dose)))
    if doubt == "unread words":
        text = facts.passage.texts[node.part].text
        unread = (text[slice(*node.span_of(at, at + 1))] for at in unread_words(node, 0, len(tokens)))
        content += said("unreadWords", " ".join(unread)[:_LONGEST_UNREAD])
    elif not doubt:
        branches = map(branch_proviso, facts.link.branches(node))
        content += flag("general", tie == GENERAL)
        content += facts.under(node, clause_proviso(node, dose.at, is_name=False), *branches)
    frame = facts.frame(node, dose.span, content)
    if frame and doubt in ("", "unread words") and tie != MAYBE and _is_a_plain_dose(dose):
        facts.lines.append(f":{frame} gg:place {place} .")


def _is_a_plain_dose(dose: Dose) -> bool:
    """It is no limit, and could be no other kind of dose."""
    return dose.bound in ("", "about") and not dose.is_either and not dose.measure.endswith("_level")


def _is_a_mistake(facts: LinkFacts, dose: Dose) -> bool:
    """A number under "Common mistakes" is no dose, unless its sentence goes on to put it right."""
    node = dose.node
    is_put_right = len(node.clauses) > 1 or node.words.has(
        "not", "recommend", "excess", "correction", "start"
    )
    label = node.parent if node.parent and node.parent.is_inline else None
    # "Error: leaning back. Do 8 reps." has gone on from the mistake.
    is_explained = label and (
        "topic" in label.own_roles or facts.passage.owners.first_under.get(label) is not node
    )
    return "mistake" in node.roles and not (is_put_right or is_explained)
