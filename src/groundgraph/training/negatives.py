"""Wrong fields made from faithful ones, and text that needs no source."""

import csv
import random
import re
from collections.abc import Callable, Iterator, Sequence
from functools import cache
from importlib.resources import files

from groundgraph.loaders.linking.scope import OTHER
from groundgraph.models.claim import DOSAGE_KEYS, Claim
from groundgraph.reasoner.judges.local.lines import Line
from groundgraph.reasoner.judges.local.probes import Probe, field_probe, obstacle
from groundgraph.reasoner.judges.local.reading import CONTRADICTED, HARMLESS, SUPPORTED, UNSUPPORTED
from groundgraph.reasoner.judges.local.wording import HAN, Wording, phrase_rows, terms_of
from groundgraph.training.examples import Example, Lesson, fields_of

CLAUSE_BREAK = re.compile(r"[,，;；:：、] ?| or | and |或")
_VARIANTS = {
    False: [
        "Single-leg ",
        "Weighted ",
        "Jumping ",
        "Banded ",
        "Barbell ",
        "Eyes-closed ",
        "Elevated ",
        "Reverse ",
    ],
    True: ["单腿", "负重", "跳跃式", "弹力带抗阻", "杠铃", "闭眼", "垫高", "反向"],
}
_NEGATION = re.compile(r"(?i)\b(?:do not|don't|never|not) |不要|不可|切勿|勿|避免")
# In these groups one concept seldom rules out the other.
_LOOSE_GROUPS = ("same", "force", "aim", "reach", "move", "change", "end", "order", "response")


def made_fields(plan: Lesson, others: Sequence[Lesson], chance: random.Random) -> Iterator[Example]:
    """About five wrong fields for each claim, with a borrowed one now and then."""
    for claim in plan.claims.values():
        worded = [item for item in fields_of(claim) if item[0] not in DOSAGE_KEYS or item[0] == "intensity"]
        for field, value in chance.sample(worded, min(2, len(worded))):
            probe = field_probe(plan.question(claim, field, value))
            edits: list[Callable[[], tuple[str, int] | None]] = [
                lambda probe=probe: _rival(probe, chance),  # type: ignore[misc]
                lambda probe=probe: _other_number(probe, chance),  # type: ignore[misc]
                lambda probe=probe: _shortened(probe),  # type: ignore[misc]
                lambda probe=probe: _extended(probe, others, chance),  # type: ignore[misc]
            ]
            chance.shuffle(edits)
            if made := next(filter(None, (edit() for edit in edits)), None):
                yield plan.example(claim, field, made[0], made[1], "edited", value)
        yield from _neighbours(plan, claim, chance)
        field, value = chance.choice(worded)
        probe = field_probe(plan.question(claim, field, value))
        if chance.random() < 0.6 and (borrowed := _borrowed(probe, others, chance)):
            yield plan.example(claim, field, borrowed, UNSUPPORTED, "borrowed")
        if chance.random() < 0.5:
            yield from _without_its_source(field_probe(plan.question(claim, *chance.choice(worded))))


def _without_its_source(probe: Probe) -> Iterator[Example]:
    """A faithful wording, once the lines that state it are gone and nothing else comes near.

    An exercise's plain steps follow from its name, so they stay supported without those lines.
    """
    stated = probe.claimed.share(probe.held[1])
    rest = without(probe, probe.lines) if stated > 0.6 and probe.kind not in ("action", "technique") else None
    if rest and rest.claimed.share(rest.held[1]) < 0.5 * stated:
        yield Example(rest, UNSUPPORTED, "unsaid")


def without(probe: Probe, lines: Sequence[Line]) -> Probe | None:
    """The same question, with these lines cut from its evidence."""
    excerpts = []
    for excerpt in probe.question.excerpts:
        text = excerpt.text
        for line in lines:
            text = text.replace(line.quote.text, "")
        excerpts.append(excerpt.model_copy(update={"text": text, "end": len(text)}))
    question = probe.question.model_copy(update={"excerpts": excerpts})
    return None if obstacle(question) else field_probe(question)


def harmless_texts(plan: Lesson, chance: random.Random) -> Iterator[Example]:
    claim = chance.choice(list(plan.claims.values()))
    for harmless, harmful in chance.sample(_harmless_pairs(), 1):
        field = chance.choice(["technique", "statement"])
        example = plan.example(claim, field, harmless, HARMLESS, "harmless")
        stated = min(example.probe.held[0], default=0) > 0
        yield Example(example.probe, SUPPORTED, "harmless") if stated else example
        example = plan.example(claim, field, harmful, UNSUPPORTED, "harmless")
        if example.probe.claimed.share(example.probe.held[0]) < 0.6:
            yield example


@cache
def _harmless_pairs() -> list[list[str]]:
    return list(csv.reader((files(__package__) / "harmless.csv").read_text(encoding="utf-8").splitlines()))[
        1:
    ]


def _neighbours(plan: Lesson, claim: Claim, chance: random.Random) -> Iterator[Example]:
    """What one other claim alone says, from a passage that this claim cites too. A goal may hold for all."""
    own = terms_of(Wording(value) for _, value in fields_of(claim))
    said = [item for other in plan.claims.values() for item in fields_of(other)]
    candidates = [
        (field, value)
        for other in plan.claims.values()
        if set(other.evidence_ids) & set(claim.evidence_ids)
        for field, value in fields_of(other)
        if field not in ("action", "goal") and (field not in DOSAGE_KEYS or field == "intensity")
        if said.count((field, value)) == 1 and Wording(value).coverage(own) < 0.5
    ]
    for field, value in chance.sample(candidates, min(len(candidates), chance.choice((1, 2)))):
        example = plan.example(claim, field, value, UNSUPPORTED, "neighbour")
        if not may_hold_for_all(example.probe):
            yield example


def may_hold_for_all(probe: Probe) -> bool:
    place = probe.places[probe.lines[0]]
    stands_apart = probe.lines[0].is_title or not (probe.lines[0].heading or place.follows_anchor)
    return place.tie != OTHER and (place.nearness > 0.5 or stands_apart)


def _borrowed(probe: Probe, others: Sequence[Lesson], chance: random.Random) -> str | None:
    """The same field of another plan: the likest of a few, short of being stated here."""
    claims = (claim for plan in chance.sample(others, min(8, len(others))) for claim in plan.claims.values())
    values = (Wording(value) for claim in claims for field, value in fields_of(claim) if field == probe.kind)
    terms = terms_of(probe.everything)
    scored = [(one.coverage(terms), one.text) for one in values if one.is_chinese == probe.claimed.is_chinese]
    return max((item for item in scored if item[0] < 0.55), default=(0, None))[1]


def _rival(probe: Probe, chance: random.Random) -> tuple[str, int] | None:
    """Another side, direction, body part or tool than the evidence gives."""
    claimed, best, near = probe.claimed, terms_of(probe.best), terms_of([*probe.best, *probe.near])
    options = []
    for concept in claimed.concepts:
        if concept.group in _LOOSE_GROUPS or f"{concept.group}:{concept.name}" not in best:
            continue
        start, end = claimed.tokens[concept.first].start, claimed.tokens[concept.last - 1].end
        rows = {
            name: [one for one in phrases if bool(HAN.match(one)) == claimed.is_chinese]
            for group, name, phrases in phrase_rows()
            if group == concept.group
        }
        # Rivals list their phrases in step, so the same place keeps the grammar.
        own, written = rows.pop(concept.name), claimed.folded[start:end]
        rivals = [one for name, one in rows.items() if f"{concept.group}:{name}" not in near | claimed.terms]
        if written in own and rivals and own.index(written) < min(4, len(rival := chance.choice(rivals))):
            phrase = rival[own.index(written)]
            phrase = phrase.capitalize() if claimed.text[start].isupper() else phrase
            label = CONTRADICTED if len(rows) < 3 and probe.kind != "action" else UNSUPPORTED
            options.append((claimed.text[:start] + phrase + claimed.text[end:], label))
    return chance.choice(options) if options else None


def _other_number(probe: Probe, chance: random.Random) -> tuple[str, int] | None:
    text = probe.claimed.text
    # Under a limit, another number may be supported as well.
    if any("limit" in line.cues for line in probe.best) or not (found := list(re.finditer(r"\d+", text))):
        return None
    number = chance.choice(found)
    value = int(number[0]) * chance.choice((2, 3)) + chance.choice((0, 0, 5))
    changed = f"{text[: number.start()]}{value}{text[number.end() :]}"
    return (changed, UNSUPPORTED) if Wording(changed).numbers_missing_from(probe.best) else None


def _shortened(probe: Probe) -> tuple[str, int] | None:
    """A progression without its precondition, or an instruction without its "not"."""
    text = probe.claimed.text
    if probe.kind == "technique" and _NEGATION.search(text):
        return _capitalized(_NEGATION.sub("", text, count=1)), CONTRADICTED
    opening, *rest = re.split(r"[,，] ?", text, maxsplit=1)
    if probe.kind == "progression" and rest and "condition" in Wording(opening).cues - Wording(rest[0]).cues:
        return _capitalized(rest[0]), UNSUPPORTED
    return None


def _extended(probe: Probe, others: Sequence[Lesson], chance: random.Random) -> tuple[str, int] | None:
    """A harder variant of a name, or a clause of another plan tacked on."""
    text, chinese, terms = probe.claimed.text, probe.claimed.is_chinese, terms_of(probe.everything)
    if probe.kind == "action":
        variant = chance.choice(_VARIANTS[chinese])
        is_new = Wording(variant).coverage(terms | probe.claimed.terms) < 0.6
        return (variant + text[0].lower() + text[1:], UNSUPPORTED) if is_new else None
    if probe.kind not in ("technique", "goal") or not (borrowed := _borrowed(probe, others, chance)):
        return None
    clause = CLAUSE_BREAK.split(borrowed)[-1].rstrip(".。")
    if Wording(clause).size < 4 or Wording(clause).coverage(terms) > 0.5:
        return None
    stem = text.rstrip(".。")
    link = "，" if chinese else chance.choice((" and ", ", and "))
    return f"{stem}{link}{clause[0].lower()}{clause[1:]}{text[len(stem) :]}", UNSUPPORTED


def _capitalized(text: str) -> str:
    return text[:1].upper() + text[1:]
