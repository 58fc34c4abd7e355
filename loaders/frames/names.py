"""An exercise's name as a known action and a set of parts: body part, movement, position, equipment."""

from collections.abc import Iterable
from functools import cache, lru_cache
from itertools import pairwise

from msgspec import Struct

from groundgraph.loaders.text.tokens import Token
from groundgraph.ontology.lexicon import Entry, Ontology
from groundgraph.ontology.spelling import words
from groundgraph.ontology.tables import cell_list

Bag = frozenset[str]
_REMEMBERED = 20_000
_NO_ACTION = Entry()
_PAIRED = frozenset({"body:leg", "body:foot", "body:hand", "body:arm"})
"""The "both legs" of a name only says that it is the ordinary form."""
_AS_A_PART = {"action:stretching": "part:stretch"}
_EMPTY_CUES = frozenset({"filler", "name_label", "and", "pause", "open", "close", "colon", "pose_suffix"})
_EMPTY_CUES |= {"yes_answer", "with", "next_one", "question", "during", "from", "in_the_course_of"}


class Name(Struct, frozen=True, cache_hash=True, gc=False):
    action: str = ""
    parts: Bag = frozenset()
    """Terms, and `word:` for each word that no table has."""

    def __bool__(self) -> bool:
        return bool(self.action or self.parts)


class Names:
    def __init__(self, ontology: Ontology) -> None:
        self.ontology = ontology
        self.effect = {term: row["effect"] for term, row in ontology.rows.items() if "effect" in row}
        self.suffixes = frozenset(
            term
            for entry in ontology.entries.values()
            if "name_suffix" in entry.cues
            for term in self._terms(entry)
        )
        self._not_anchors = self.suffixes.union(
            (term for term, effect in self.effect.items() if effect != "core"),
            (term for term, kind in ontology.kind.items() if kind == "direction"),
        )
        self.implied = cache(self._implied)
        self._spellings = cache(self._find_spellings)
        self._action_forms = cache(self._find_action_forms)
        self.terms = lru_cache(maxsize=_REMEMBERED)(self._all_terms)
        self.forms = lru_cache(maxsize=_REMEMBERED)(self._forms)
        self.anchors = lru_cache(maxsize=_REMEMBERED)(self._anchors)

    def compile_all(self) -> None:
        for term in self.ontology.keys:
            if term.startswith("action:"):
                self._action_forms(term)
                self.implied(term)

    def parse(self, tokens: Iterable[Token]) -> Name:
        return self.of_entries([token.entry if token.entry.key else Entry((token.term,)) for token in tokens])

    def of_entries(self, entries: Iterable[Entry]) -> Name:
        action, parts = _NO_ACTION, []
        for before, entry in pairwise([_NO_ACTION, *entries]):
            if before.part == "part:bilateral" and entry.body in _PAIRED:
                continue
            if entry.action and (
                not action.action or self.is_class(action.action) or not self.is_class(entry.action)
            ):
                entry, action = action, entry
                parts += [entry.part or entry.action] if entry.action else []
            else:
                parts += self._terms(entry)
        return Name(action.action, frozenset(_AS_A_PART.get(part, part) for part in parts) - {action.action})

    def _terms(self, entry: Entry) -> list[str]:
        if entry.body or (entry.action and not entry.part):
            return [entry.body or entry.action]
        if entry.part:
            return [entry.part] * (self.effect[entry.part] != "none")
        word = "".join(entry.key)
        is_empty = not word or not entry.cues.isdisjoint(_EMPTY_CUES)
        return [] if is_empty else [entry.finding or (word if ":" in word else f"word:{word}")]

    def is_class(self, action: str) -> bool:
        return self.ontology.kind.get(action) == "class"

    def is_specific(self, name: Name) -> bool:
        return bool(name.action) and not self.is_class(name.action)

    def has_movement(self, name: Name) -> bool:
        return any(self.ontology.kind.get(part) == "movement" for part in name.parts)

    def changes_the_form(self, parts: Bag) -> bool:
        kinds = (self.ontology.kind.get(part, "word") for part in parts if not part.startswith("body:"))
        return not {"side", "equipment", "position", "word"}.isdisjoint(kinds)

    def region(self, name: Name) -> Bag:
        """The parts of the body that a name involves, with those that they lie in."""
        terms = self.implied(name.action) | name.parts
        return frozenset(term for term in self.ontology.entailed(terms) if term.startswith("body:"))

    def is_fragment(self, name: Name) -> bool:
        """A bare body part names no exercise."""
        return not name.action and all(part.startswith("body:") for part in name.parts)

    def _find_spellings(self, action: str) -> list[Name]:
        """Each alias of an action, cut into the shorter phrases within it."""
        keys = self.ontology.keys.get(action, ())
        spellings = [self.of_entries(self.ontology.inside(key)) for key in keys if len(key) > 1]
        # In a longer name, a class such as "isometric" or "stretch" is only one of the parts.
        parts = (self.ontology.entries[key].part for key in keys if self.is_class(action))
        return list(dict.fromkeys([*spellings, *(Name("", frozenset({part})) for part in parts if part)]))

    def _find_action_forms(self, action: str) -> list[Bag]:
        """An action, and the ways of spelling it out: 单腿臀桥 is also 单腿 and 臀桥."""
        forms = last = [Name(action)]
        for _ in range(2):
            last = [
                Name(inner.action, inner.parts | form.parts if form.parts else inner.parts)
                for form in last
                if form.action
                for inner in self._spellings(form.action)
                if inner.action != form.action or inner.parts
            ]
            forms = forms + last
        return list(
            dict.fromkeys([form.parts | {form.action} if form.action else form.parts for form in forms])
        )

    def _forms(self, name: Name) -> list[Bag]:
        """A name, and the ways of spelling it out."""
        forms = self._action_forms(name.action)
        return list(dict.fromkeys(map(name.parts.union, forms))) if name.parts else forms

    def _all_terms(self, name: Name) -> Bag:
        """Those of all its forms."""
        if name.parts:
            return name.parts | self.terms(Name(name.action))
        return name.parts.union(*self._action_forms(name.action))

    def _anchors(self, name: Name) -> Bag:
        """Terms and words of which a related name must have at least one."""
        terms = self.terms(name).union(self.ontology.lineage.get(name.action, ()))
        return terms - self._not_anchors or terms

    def _implied(self, action: str) -> Bag:
        """What the standard form of an action involves anyway."""
        ontology = self.ontology
        if not action:
            return frozenset()
        phrases = cell_list(ontology.rows[action].get("implies", ""))
        terms = {
            term
            for phrase in phrases
            for entry in ontology.split(words(phrase))
            for term in self._terms(entry)
        }
        for spelling in self._spellings(action):
            terms |= {part for part in spelling.parts if len(part) > 6 or part.isascii()}
        return ontology.entailed(frozenset(terms)) | (ontology.broader[action] - ontology.lineage[action])
