"""Every check of an edition of the tables: quality shapes, cycles, example sentences and OWL consistency."""

from functools import cache

from groundgraph.curation.consistency import check_consistency
from groundgraph.curation.folder import Edition
from groundgraph.curation.notation import mismatch, render
from groundgraph.curation.problems import Problems
from groundgraph.curation.quality import check_quality
from groundgraph.curation.rdf import has_same_axioms
from groundgraph.loaders.frames.passages import PassageReader
from groundgraph.ontology.changes import Change, apply
from groundgraph.ontology.lexicon import Ontology
from groundgraph.ontology.tables import EXAMPLES, Tables, without_examples

# With one of these the tables cannot be compiled, so the changes to such columns are set aside.
_UNCOMPILABLE = {
    "cycle": ("broader", "variant_of", "is_a", "replaced_by"),
    "factor_not_positive": ("factor",),
    "value_missing": ("factor", "level"),
    "value_not_allowed": ("level",),
}
# A change to any other column can make a fault of a term that nobody has touched.
_OF_ONE_TERM = ("aliases_en", "aliases_zh", "origin", "reviewer")


def check(edition: Edition, problems: Problems, since: Edition | None = None) -> None:
    """`since` is the edition in use, and what cannot have changed since is not checked again."""
    only = None
    if since and all(one.column in _OF_ONE_TERM for one in set(since.changes) ^ set(edition.changes)):
        only = edition.touched | since.touched
    check_quality(edition.ours, edition.tables, edition.changes, problems, only)
    _check_examples(edition.ours, _compilable(edition, problems), problems)
    if since is None or not has_same_axioms(since.tables, edition.tables):
        check_consistency(edition.tables, problems)


def _compilable(edition: Edition, problems: Problems) -> Tables:
    """So that one fault does not hide the example sentences that another has broken."""
    columns = {column for problem in problems.errors() for column in _UNCOMPILABLE.get(problem.code, ())}

    def is_risky(change: Change) -> bool:
        return change.column in columns or (
            change.table in ("units", "intensity") and not columns.isdisjoint({"factor", "level"})
        )

    return apply(edition.ours, (change for change in edition.changes if not is_risky(change)))


def _check_examples(ours: Tables, tables: Tables, problems: Problems) -> None:
    reader, our_reader = _reader(tables), cache(lambda: _reader(ours))
    for sentence, row in tables[EXAMPLES].items():
        if not (found := mismatch(reader, sentence, row["reads_as"])):
            continue
        code = "example_misread" if row["reads_as"] else "example_unstated"
        # A fault or a doubt of ours must not keep a team from importing.
        is_ours = row == ours[EXAMPLES].get(sentence)
        may_pass = tables != ours and (is_ours or found.is_only_doubt)
        if may_pass and found == mismatch(our_reader(), sentence, row["reads_as"]):
            code = "example_not_yours" if is_ours else "example_in_doubt"
        problems.add(
            code,
            problems.find(EXAMPLES, sentence, "reads_as"),
            value=sentence,
            detail=render(reader.read({"text": sentence})),
            missing="; ".join(found.missing) or "-",
        )


def _reader(tables: Tables) -> PassageReader:
    return PassageReader(Ontology(without_examples(tables)))
