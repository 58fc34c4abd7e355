"""Changes that break no rule, and yet are more often a slip of the hand than meant."""

from collections import defaultdict
from collections.abc import Collection

from groundgraph.curation.problems import Problems
from groundgraph.curation.wording import say, term_name
from groundgraph.ontology.changes import changes_between
from groundgraph.ontology.columns import holds
from groundgraph.ontology.spelling import fold
from groundgraph.ontology.tables import Tables, phrases

_MANY_ALIASES = 3
_ALIASES_SHOWN = 5


def check_slips(old: Tables, new: Tables, problems: Problems, exercises: Collection[str] = ()) -> None:
    """`exercises` holds the names that real runs gave to their exercises, folded."""
    removed: dict[tuple[str, str, str], list[str]] = defaultdict(list)
    for change in changes_between(old, new):
        table, name, column, value = change.table, change.id, change.column, change.value
        if not column or holds(column) != "phrases" or name not in old[table]:
            continue
        row, place = new[table][name], problems.find(table, name, column, value)
        named = {"value": value, "term": term_name(row, problems.lang)}
        if change.operation == "remove":
            removed[table, name, column] += [value] * (value not in phrases(row))
        elif row.get("category") == "class":
            problems.add("slip_alias_of_a_class", place, **named)
        elif table == "body_parts" or (table != "actions" and fold(value) in exercises):
            problems.add(
                "slip_exercise_as_another", place, **named, detail=say("sheet", table, problems.lang)
            )
    for (table, name, column), values in removed.items():
        if len(values) >= _MANY_ALIASES:
            problems.add(
                "slip_aliases_removed",
                problems.find(table, name, column),
                term=term_name(new[table][name], problems.lang),
                value=str(len(values)),
                detail=", ".join(values[:_ALIASES_SHOWN]) + " …" * (len(values) > _ALIASES_SHOWN),
            )
