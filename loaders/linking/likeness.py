"""How a claim's name stands to one in the evidence: the same, a variant, a kind of it, or not sure."""

from collections.abc import Callable
from functools import lru_cache
from math import inf
from typing import NamedTuple

from groundgraph.loaders.frames.meanings import LOADS
from groundgraph.loaders.frames.names import Bag, Name, Names

SAME, VARIANT, KIND, SIMILAR = "sameAs", "variantOf", "kindOf", "similarTo"
EASING = frozenset({"part:assisted", "part:supported"})
"""A title often adds these to describe what the evidence teaches."""
_DESCRIBING = frozenset(
    f"part:{name}"
    for name in (
        "shallow",
        "half",
        "quarter",
        "low",
        "modified",
        "interval",
        "incline",
        "horizontal",
        "dynamic",
    )
)
"""A title may sum up its steps with these, as "shallow" does "bend to 45 degrees"."""
_LONG_NAME = 3
"""So many terms in common name one exercise, even if the evidence's name has a further word."""


class Difference(NamedTuple):
    """Between the two closest spellings of two names."""

    shared: Bag
    ours: Bag
    theirs: Bag

    @property
    def closeness(self) -> float:
        return len(self.shared) / (len(self.shared) + len(self.ours) + len(self.theirs) or 1)


class Likeness:
    def __init__(self, names: Names) -> None:
        self._names, self._ontology = names, names.ontology
        self.difference = lru_cache(maxsize=50_000)(self._difference)

    def _difference(self, ours: Name, theirs: Name) -> Difference:
        """The fewest terms left over, then the most shared. A name may have a hundred forms, so the most
        promising pairs are tried first, and those that cannot win not at all."""
        entailed = self._ontology.entailed
        best, best_rank = Difference(frozenset(), ours.parts, theirs.parts), (inf, 0, 0, 0)
        our_forms = self._forms_against(ours, theirs)
        their_forms = self._forms_against(theirs, ours) if our_forms else []
        for least, most, place, one, ours_said in our_forms:
            for their_least, their_most, their_place, other, theirs_said in their_forms:
                if (least + their_least, max(most, their_most)) > best_rank:
                    break
                if shared := one & other:
                    only_ours = ours_said and ours_said - entailed(other)
                    only_theirs = theirs_said and theirs_said - entailed(one)
                    rank = (len(only_ours) + len(only_theirs), -len(shared), place, their_place)
                    if rank < best_rank:
                        best_rank, best = rank, Difference(shared, only_ours, only_theirs)
        return best

    def _forms_against(self, name: Name, other: Name) -> list[tuple[int, int, int, Bag, Bag]]:
        """The forms that share a term with the other name, each after the best rank that it could take,
        and before what it says that the other does not imply."""
        terms, implied = self._names.terms(other), self._names.implied(other.action)
        within_reach = self._ontology.entailed(terms)
        return sorted(
            [
                (len((said := form - implied) - within_reach), -len(form & terms), place, form, said)
                for place, form in enumerate(self._names.forms(name))
                if not terms.isdisjoint(form)
            ]
        )

    def relate(self, ours: Name, theirs: Name, described: Callable[[], Bag]) -> str:
        """Empty for another exercise. `described` gives the terms of what the evidence says of theirs."""
        if ours == theirs:
            return SAME
        names, lineage = self._names, self._ontology.lineage
        shared, only_ours, only_theirs = self.difference(ours, theirs)
        are_two = names.is_specific(ours) and names.is_specific(theirs) and not (ours.parts or theirs.parts)
        if (
            not (are_two or only_ours or only_theirs - names.suffixes)
            and len(shared) > 1
            and any(map(self._is_head, shared))
        ):
            return SAME
        if (
            len(shared) >= _LONG_NAME
            and not only_ours
            and not names.is_specific(ours)
            and not self.variants(only_theirs)
            and all(term.startswith(("word:", "body:")) for term in only_theirs)
        ):
            return SAME
        is_exact = any(map(self._is_head, shared)) and only_theirs <= names.suffixes
        if is_exact and only_ours and all(map(self._only_places, only_ours)) and only_ours <= described():
            return SAME
        if (
            ours.action
            and theirs.action
            and ours.action != theirs.action
            and not names.is_class(theirs.action)
        ):
            if ours.action in lineage[theirs.action]:
                extra = self.variants(only_theirs)
                # The bench of "bench push-up" may say what the incline of "incline push-up" does.
                is_other = any(self._ontology.kind.get(term) != "manner" for term in extra)
                return VARIANT if is_other and ours.parts <= names.suffixes else SIMILAR
            if theirs.action in lineage[ours.action]:
                extra = self.variants(only_ours)
                return VARIANT if extra and not self._may_be_meant(extra, described()) else SIMILAR
            if not names.is_class(ours.action):
                return (
                    SIMILAR
                    if any(map(self._is_head, shared)) and self._may_be_described(ours, only_ours, described)
                    else ""
                )
        if theirs.action in self._ontology.broader.get(ours.action, ()) and theirs.action != ours.action:
            return KIND if not theirs.parts else SIMILAR
        if not any(map(self._is_head, shared)):
            return (
                SIMILAR if any(term not in names.suffixes for term in shared if self._is_core(term)) else ""
            )
        is_whole = (
            (ours.action and ours.action == theirs.action) or len(shared) > 1 or not (only_ours | only_theirs)
        )
        if not is_whole or not all(self._may_be_left_out(term, ours) for term in only_theirs):
            return SIMILAR
        only_ours -= names.suffixes
        if any(self._ontology.kind.get(term) == "equipment" for term in ours.parts):
            # The strap of "strap-assisted" already says it.
            only_ours -= EASING
        if extra := self.variants(only_ours):
            is_open = (
                names.is_class(theirs.action)
                or (not theirs.action and len(only_ours) > len(extra))
                or (len(only_ours) > _LONG_NAME and any(term.startswith("word:") for term in only_ours))
                or self._may_be_meant(extra, described())
            )
            return SIMILAR if is_open else VARIANT
        return SAME if not only_ours or only_ours <= described() else SIMILAR

    def describes(self, name: Name, described: Callable[[], Bag]) -> bool:
        """Whether an exercise's text has all that a name says, and a part of the body that it moves."""
        region = self._names.region(name)
        return name.parts - self._names.suffixes <= described() and not region.isdisjoint(described())

    def covers(self, general: Name, ours: Name) -> bool:
        """Whether advice against `general` reaches our name: "jumping" does "jump squats"."""
        if general.action and general.action in self._ontology.broader.get(ours.action, ()):
            return general.parts <= ours.parts
        shared, _, only_theirs = self.difference(ours, general)
        return any(map(self._is_head, shared)) and not only_theirs and not general.parts - shared

    def variants(self, terms: Bag) -> Bag:
        """Those that make another form of an exercise, as a weight or standing on one leg does."""
        broader, effect = self._ontology.broader, self._names.effect
        return frozenset(
            term
            for term in terms
            if (effect.get(term) == "variant" and term not in EASING)
            or not LOADS.isdisjoint(broader.get(term, ()))
        )

    def _may_be_meant(self, variants: Bag, described: Bag) -> bool:
        """Whether the text of the plain exercise has these variants, perhaps in other words."""
        has_load = any(term.endswith(":kilograms") or term == "part:bar" for term in described)
        return (
            variants <= _DESCRIBING
            or not variants.isdisjoint(described)
            or (has_load and all(LOADS & self._ontology.broader[term] for term in variants))
            or (variants == {"part:unilateral"} and not described.isdisjoint(("word:one", "word:otherleg")))
        )

    def _may_be_described(self, ours: Name, only_ours: Bag, described: Callable[[], Bag]) -> bool:
        """Two known exercises are two, unless the text of theirs has what sets ours apart: a towel, say."""
        telling = {term for term in only_ours if not term.startswith("word:") or len(term) > 6}
        return bool(ours.parts) or not telling or not telling.isdisjoint(described())

    def _only_places(self, term: str) -> bool:
        """A body part, a position or a prop, which a name may leave to its steps or its heading."""
        return term.startswith("body:") or self._ontology.kind.get(term) in ("position", "equipment")

    def _is_core(self, term: str) -> bool:
        return self._names.effect.get(term, "core") == "core"

    def _is_head(self, term: str) -> bool:
        """A body part or a direction alone does not say what is done."""
        return (
            self._is_core(term)
            and not term.startswith("body:")
            and self._ontology.kind.get(term) != "direction"
        )

    def _may_be_left_out(self, term: str, ours: Name) -> bool:
        if term in self._names.suffixes or term in self._names.implied(ours.action):
            return True
        if term.startswith("body:"):
            return bool(ours.action) or not any(part.startswith("body:") for part in ours.parts)
        return (
            self._names.effect.get(term) == "detail"
            and self._ontology.kind[term] != "equipment"
            and not any(self._ontology.kind.get(part) == self._ontology.kind[term] for part in ours.parts)
        )
