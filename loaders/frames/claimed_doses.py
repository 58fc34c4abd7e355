"""The doses of a claim, with an account of each word that stands beside them."""

from collections.abc import Container, Iterable
from typing import TYPE_CHECKING

from groundgraph.loaders.frames.doses import ANY_AMOUNT, Dose, read_doses
from groundgraph.loaders.frames.instructions import wording_of
from groundgraph.loaders.frames.items import Amount, Item, Wording
from groundgraph.loaders.frames.levels import read_levels
from groundgraph.loaders.outline.node import Node
from groundgraph.loaders.text.senses import terms_of
from groundgraph.loaders.text.tokens import Token

if TYPE_CHECKING:
    from groundgraph.loaders.frames.passages import PassageReader

# These say what is counted and by what, which the dose's field and basis already hold.
OF_ANY_DOSE = frozenset(
    {"hold", "rest", "between", "each_time", "per_side", "each", "total", "perform", "name_label", "is_sets"}
    | {
        "is_repetitions",
        "is_duration",
        "is_frequency",
        "is_intensity",
        "is_load",
        "recommend",
        "this_exercise",
    }
    | {
        "of",
        "purpose",
        "SCALE",
        "is_score",
        "dose_noun",
        "with",
        "target",
        "to_or_from",
        "all_exercises",
        "thereafter",
        "all_day",
        "shares_out",
    }
)
_PRESCRIBED = frozenset({"sets", "repetitions", "duration", "rest", "frequency"})


def _rest(tokens: list[Token], places: Iterable[int], read: Container[int]) -> list[Token]:
    return [tokens[at] for at in places if at not in read and tokens[at].tags.isdisjoint(OF_ANY_DOSE)]


def _is_read(dose: Dose) -> bool:
    return bool(dose.field) and dose.measure != "any" and dose.high < ANY_AMOUNT and not dose.role


def _one_reading(doses: list[Dose], key: str) -> list[Dose]:
    """The 3 of "3 × 30 s" may be met by sets or by repetitions, but is claimed only once."""
    best: dict[int, Dose] = {}
    for dose in doses:
        if dose.at not in best or dose.field == key:
            best[dose.at] = dose
    return list(best.values())


def dose_items(key: str, node: Node, reader: "PassageReader") -> list[Item]:
    """Each clause of a dosage value is amounts, levels in words, or wording."""
    label = reader.phrase(key).words
    reading, tokens = read_doses(node, label), node.words.tokens
    doses = _one_reading([dose for dose in reading.doses if _is_read(dose) and dose.field != "length"], key)
    if (
        doses
        and (key == "rest") != any(dose.field == "rest" for dose in doses)
        and key in ("rest", "duration")
    ):
        doses = [] if key == "rest" or len(doses) == 1 else doses
    if key == "frequency" and all(dose.field != key for dose in doses):
        doses = []
    read = reading.read - {dose.at for dose in reading.doses} | {dose.at for dose in doses}
    levels = list(read_levels(node, reader.ontology.rows, label)) if key == "intensity" else []
    if doses and key != "intensity":
        rest = frozenset(terms_of(_rest(tokens, range(len(tokens)), read)))
        return [Amount(dose, rest) for dose in doses]
    if key != "intensity" or node.words.has("if", "until", "sequence"):
        wording = wording_of(tokens)
        return [Wording(tokens, wording)] if any(token.term and not token.amount for token in tokens) else []
    items: list[Item] = []
    for start, end in node.clauses:
        own = [dose for dose in doses if start <= dose.at < end]
        in_words = [] if own else [level for level in levels if start <= level.at < end]
        rest = frozenset(terms_of(_rest(tokens, range(start, end), read | {level.at for level in in_words})))
        if own or (in_words and not rest):
            items += [Amount(dose, rest) for dose in own + in_words]
        elif wording := wording_of(tokens[start:end]):
            items.append(Wording(tokens[start:end], wording))
    return items


def prescribed(node: Node) -> tuple[list[Amount], bool]:
    """The doses of the clauses that say nothing else, and whether those are the whole sentence."""
    reading, tokens = read_doses(node), node.words.tokens
    doses = _one_reading(
        [dose for dose in reading.doses if _is_read(dose) and dose.field in _PRESCRIBED], "sets"
    )
    read = reading.read - {dose.at for dose in reading.doses} | {dose.at for dose in doses}
    amounts, is_all = [], bool(doses)
    for start, end in node.clauses if doses else ():
        own = [dose for dose in doses if start <= dose.at < end and not dose.doubt]
        rest = [token for token in _rest(tokens, range(start, end), read) if token.term]
        if own and all("ACTION" in token.tags for token in rest):
            amounts += [Amount(dose, frozenset(terms_of(rest))) for dose in own]
        else:
            is_all &= not any(token.term for token in tokens[start:end])
    return amounts, is_all


def incidental_amounts(node: Node, taken: Container[int] = ()) -> list[Amount]:
    reading, tokens = read_doses(node), node.words.tokens
    doses = [
        dose
        for dose in reading.doses
        if dose.at not in taken and dose.measure != "any" and 0 < dose.low <= dose.high < ANY_AMOUNT
        if dose.field or dose.measure != "count"
    ]
    return [
        Amount(dose, frozenset(terms_of(_rest(tokens, range(*node.clause_at(dose.at)), reading.read))), True)
        for dose in _one_reading(doses, "")
        # "An hour" is often put in words that hold no number: "a full hour", 饭后一小时.
        if (amount := tokens[dose.at].amount) and (amount.high != amount.factor or dose.role in ("to", "by"))
    ]
