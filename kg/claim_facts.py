"""The Turtle for what a claim asks for."""

from collections.abc import Collection

from groundgraph.kg.vocabulary import number, term, text
from groundgraph.loaders.frames.doses import Dose
from groundgraph.loaders.frames.items import Action, Activity, Aim, Amount, Caution, Item, Step, Wording
from groundgraph.loaders.frames.meanings import Meanings
from groundgraph.loaders.frames.triggers import Trigger
from groundgraph.loaders.frames.warnings import Warning
from groundgraph.loaders.text.senses import terms_of
from groundgraph.loaders.text.tokens import Token

ABOUT = 0.2
_FAMILIES = {"per_week": "frequency", "hours_apart": "frequency", "seconds_per_week": "seconds"}


def terms(predicate: str, names: Collection[str]) -> str:
    return f"; gg:{predicate} {', '.join(map(term, sorted(names)))}" if names else ""


def said(predicate: str, value: str) -> str:
    return f"; gg:{predicate} {text(value)}" if value else ""


def flag(predicate: str, value: object) -> str:
    return f"; gg:{predicate} true" if value else ""


def family(dose: Dose) -> str:
    """Amounts of one family could be taken for each other."""
    return _FAMILIES.get(dose.measure, dose.measure)


def dose_facts(dose: Dose, *, is_claimed: bool = False) -> str:
    """The evidence's "about x" is a range. A claim's is x."""
    slack = ABOUT if dose.bound == "about" and not is_claimed else 0
    bases = ", ".join(f'"{basis}"' for basis in sorted(dose.basis))
    return (
        f'; gg:dimension "{dose.field} {dose.measure}"; gg:measure "{family(dose)}"'
        f"; gg:low {number(dose.low * (1 - slack))}; gg:high {number(dose.high * (1 + slack))}"
        + (f'; gg:bound "{dose.bound}"' if dose.bound not in ("", "about") else "")
        + (f"; gg:basis {bases}" if bases else "")
        + said("aspect", dose.aspect)
        + flag("isStep", dose.role == "by")
    )


def trigger_facts(
    warning: Warning, trigger: Trigger, entailed: Collection[str], *, is_claimed: bool = False
) -> str:
    """A claim that leaves out the everyday words of a trigger only responds to more, which is safe."""
    needed = trigger.terms if is_claimed or not warning.caution else trigger.terms - trigger.everyday_words
    return (
        f'; gg:warning "{warning.kind}"; gg:care {warning.care}'
        + ("" if warning.caution is None else f"; gg:caution {warning.caution}")
        + terms("term", needed)
        + "".join(said("when", time) for time in sorted(trigger.times))
        + terms("finding", trigger.findings)
        + terms("site", trigger.sites)
        + terms("entails", entailed)
        + ("" if trigger.threshold is None else f"; gg:threshold {number(trigger.threshold)}")
    )


def trigger_meaning(trigger: Trigger, meanings: Meanings) -> frozenset[str]:
    """One that has no place of its own, as "chest pain" has, may share those of its list."""
    own = meanings.of(trigger.tokens)
    is_placed = trigger.sites or any(term.startswith("body:") for term in own)
    return own | meanings.broader(trigger.terms if is_placed else trigger.terms | trigger.shared_sites)


def pivots(item: Item, meanings: Meanings) -> frozenset[str]:
    """Terms that no paraphrase could do without: a named disease in a goal, or a load."""
    if isinstance(item, Aim):
        return frozenset(token.entry.finding for token in item.goal.tokens if meanings.is_diagnosis(token))
    tokens: list[Token] = item.change.tokens if isinstance(item, Step) else []
    if isinstance(item, Wording) and not any(token.term == "cue:not" for token in item.tokens):
        tokens = item.tokens
    return frozenset(
        token.entry.part for token in tokens if meanings.is_load(token) and token.entry.key != ("weight",)
    )


def manner_of(item: Item) -> frozenset[str]:
    """The terms of a value in free words, which one clause of the evidence must have."""
    if isinstance(item, Aim) and not item.goal.direction:
        return frozenset(terms_of(item.goal.tokens))
    return frozenset(terms_of(item.tokens) if isinstance(item, Wording) and not item.is_instruction else ())


def item_facts(item: Item, activity: Activity, node: str, meanings: Meanings) -> str:
    """What follows the item's subject. `node` is its activity's."""
    if isinstance(item, Action):
        purpose = meanings.of(token for token in activity.purpose if "CONDITION" in token.tags)
        verb = "avoids" if activity.avoided else "prescribes"
        return f"; gg:{verb} :{node}{terms('entails', purpose)}{_wording(item.wording, 'instruction')}"
    asks = _content(item, meanings) + terms("pivot", pivots(item, meanings)) + terms("word", manner_of(item))
    return f"; gg:asksOf :{node}{asks}"


def _wording(wording: str, role: str) -> str:
    return f'; gg:wording {text(wording)}; gg:role "{role}"' if wording else ""


def _content(item: Item, meanings: Meanings) -> str:
    match item:
        case Amount(dose, rest, is_incidental, wording):
            facts = dose_facts(dose, is_claimed=True) + terms("term", rest)
            return facts + flag("incidental", is_incidental) + _wording(wording, "instruction")
        case Caution(warning, trigger, wording, is_incidental):
            facts = trigger_facts(warning, trigger, trigger_meaning(trigger, meanings), is_claimed=True)
            restrictions = terms(
                "restriction", trigger.restrictions | warning.objects | warning.aftercare
            ) + flag("incidental", is_incidental)
            facts += terms("mayLieAt", trigger.likely_sites)
            return facts + restrictions + _wording(wording, "warning") + flag("unread", warning.doubt)
        case Aim(goal, wording):
            return f'; gg:aim "{goal.direction}"{terms("term", goal.terms)}{_wording(wording, "instruction")}'
        case Step(change, wording):
            return (
                f'; gg:change "{change.direction}"; gg:sequence {text(change.order)}'
                + terms("term", change.terms)
                + terms("condition", change.conditions)
                + terms("entails", meanings.of(change.tokens) | change.terms | change.conditions)
                + _wording(wording, change.direction)
            )
        case Wording(_, wording):
            return _wording(wording, "instruction")
    return "; gg:unread true"
