"""Tells text that needs no source, such as a refusal or a label, from a claim."""

from groundgraph.loaders.statements.tables import cues, find_cues
from groundgraph.loaders.statements.words import read_words
from groundgraph.loaders.text.sentences import split_clauses
from groundgraph.ontology.spelling import fold

_LONGEST_REFUSAL = 300


def is_refusal(sentence: str) -> bool:
    """Whether it only declines. "I don't know the dose, but take five" is a claim."""
    if len(sentence) > _LONGEST_REFUSAL:
        return False
    folded = fold(sentence)
    refusals = find_cues(folded, "refusal")
    if not refusals or find_cues(folded[refusals[0].end() :], "contrast", "consequence"):
        return False
    clauses = (folded[start:end].rstrip(".!。") for start, end in split_clauses(folded))
    return all(
        clause in cues("courtesy") or find_cues(clause, "refusal") or _names_its_basis(clause)
        for clause in clauses
    )


def _names_its_basis(clause: str) -> bool:
    return clause.startswith(tuple(cues("basis"))) and not any(
        word.is_quantity for word in read_words(clause)
    )


def is_label(text: str, *kinds: str) -> bool:
    """Whether all of it is a phrase in one of these rows of the cue table."""
    bare = fold(text[:_LONGEST_REFUSAL]).replace("’", "'").strip("*_#【】:.!。, ")
    return len(text) <= _LONGEST_REFUSAL and any(bare in cues(kind) for kind in kinds)


def needs_no_source(sentence: str) -> bool:
    """Whether it is only greetings and labels. "Sure!" is neither: it may answer "Can I run?"."""
    if len(sentence) > _LONGEST_REFUSAL:
        return False
    clauses = [sentence[start:end] for start, end in split_clauses(sentence)]
    return all(is_label(clause, "pleasantry", "label", "part_label") for clause in clauses)
