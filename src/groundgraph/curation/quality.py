"""Runs the quality shapes of shapes/ontology.ttl on the tables, and looks for cycles."""

from collections.abc import Collection, Iterator
from functools import cached_property
from itertools import pairwise
from typing import NamedTuple

import networkx as nx

from groundgraph.curation.problems import Problems
from groundgraph.curation.wording import say, term_name
from groundgraph.kg.claim_facts import flag
from groundgraph.kg.engines import FastGraph, WorkingGraph
from groundgraph.kg.vocabulary import text
from groundgraph.loaders.frames.doses import read_doses
from groundgraph.loaders.frames.names import Names
from groundgraph.loaders.frames.passages import PassageReader
from groundgraph.ontology.changes import Change
from groundgraph.ontology.columns import HIERARCHY_COLUMNS, choices, holds, items, spelling, successor
from groundgraph.ontology.lexicon import TERM_PREFIXES, Ontology
from groundgraph.ontology.spelling import words
from groundgraph.ontology.tables import PHRASE_COLUMNS, TABLE_NAMES, Tables, phrases, without_examples
from groundgraph.reasoner.rulebook import built_in_shapes
from groundgraph.reasoner.validation import Shapes

TermKey = tuple[str, str]
"""A table and an ID."""

_TABLE_OF = {prefix: table for table, prefix in TERM_PREFIXES.items()}
_CLASSES = {"label": "Phrase", "phrases": "Phrase", "link": "Link", "links": "Link", "site": "Link"}
_CLASSES |= {"choice": "Choice", "number": "Choice"}
_PRESCRIBING = ("ACTION", "EQUIPMENT", "SYMPTOM", "CONDITION", "carry_on", "anyway", "increase", "progress")


class _Cell(NamedTuple):
    table: str
    id: str
    column: str
    value: str


def check_quality(
    ours: Tables,
    tables: Tables,
    own: Collection[Change],
    problems: Problems,
    only: Collection[TermKey] | None = None,
    graph: WorkingGraph | None = None,
) -> None:
    """The phrases that `own` gives are held to stricter shapes. `only` limits the check to some terms."""
    lifted = _Lifted(ours, tables, own)
    graph = graph or FastGraph()
    graph.add("\n".join(lifted.statements(only)))
    shapes = Shapes({"ontology.ttl": built_in_shapes()["ontology.ttl"]})
    for failure in shapes.failures(graph):
        table, name, column, value = cell = lifted.cells[failure.focus]
        if only is None or (table, name) in only:
            other = lifted.terms.get(failure.value)
            problems.add(
                failure.reason,
                problems.find(*cell),
                value=value,
                column=say("column", column, problems.lang),
                term=term_name(tables[table][name], problems.lang),
                other=term_name(tables[other[0]][other[1]], problems.lang) if other else "",
                detail=", ".join(choices(ours[table], column)) if holds(column) == "choice" else "",
            )
    _check_cycles(ours, tables, problems)


class _Lifted:
    """The tables as Turtle, with a node for each value so that a failure can name its cell."""

    def __init__(self, ours: Tables, tables: Tables, own: Collection[Change]) -> None:
        self._ours, self._tables = ours, tables
        self._own = {_Cell(one.table, one.id, one.column, one.value) for one in own if one.gives_phrase}
        keys = [(table, name) for table in TABLE_NAMES for name in tables[table]]
        self._nodes = {key: f"t{index}" for index, key in enumerate(keys)}
        self.terms = {node: key for key, node in self._nodes.items()}
        self.cells: dict[str, _Cell] = {}
        self._choices: dict[tuple[str, str], list[str]] = {}
        self._sites = {
            words(phrase): name for name, row in tables["body_parts"].items() for phrase in phrases(row)
        }

    def statements(self, only: Collection[TermKey] | None) -> Iterator[str]:
        near = {
            spelling(table, one) for table, name in only or () for one in phrases(self._tables[table][name])
        }
        for (table, name), node in self._nodes.items():
            row, final = self._tables[table][name], successor(self._tables[table], name)
            yield (
                f":{node} gg:table {text(table)}; gg:kind {text(row.get('kind') or row.get('category', ''))}"
                + f"; gg:successor :{self._nodes[table, final]}" * (final != name)
                + "; gg:own true" * (name not in self._ours[table])
                + "; gg:labelled true" * bool(row["en"] or row["zh"])
                + " ."
            )
            is_checked = only is None or (table, name) in only
            for column in row if is_checked else PHRASE_COLUMNS:
                for value in items(column, row[column]) or [""] if holds(column) in _CLASSES else ():
                    if is_checked or (value and spelling(table, value) in near):
                        yield self._cell(_Cell(table, name, column, value), final)

    def _cell(self, cell: _Cell, final: str) -> str:
        table, name, column, value = cell
        node, kind = f"v{len(self.cells)}", _CLASSES[holds(column)] if value else "Blank"
        self.cells[node] = cell
        said = f":{node} a gg:{kind}; gg:cellOf :{self._nodes[table, name]}; gg:column {text(column)}"
        if kind == "Phrase":
            said += f"; gg:spelling {text(spelling(table, value))}; gg:names :{self._nodes[table, final]}"
            if cell in self._own:
                said += f"; gg:own true; gg:written {text(value)}"
                said += self._reading(name, value) if table == "actions" else ""
                said += self._harm(value) if table == "harmless" else ""
        elif kind == "Link":
            target = ("body_parts", self._sites.get(words(value), "")) if column == "site" else (table, value)
            said += f"; gg:target :{self._nodes[target]}" if target in self._nodes else ""
        elif kind == "Choice":
            if (table, column) not in self._choices:
                self._choices[table, column] = choices(self._ours[table], column)
            said += f"; gg:written {text(value)}" + "; gg:listed true" * (
                value in self._choices[table, column]
            )
        return f"{said} ."

    @cached_property
    def _our_names(self) -> tuple[Ontology, Names]:
        ontology = Ontology(without_examples(self._ours))
        return ontology, Names(ontology)

    @cached_property
    def _our_reader(self) -> PassageReader:
        return PassageReader(self._our_names[0])

    def _harm(self, phrase: str) -> str:
        """What a team's harmless cue says that would otherwise need a source."""
        node = self._our_reader.phrase(phrase)
        has_dose = node.words.has("AMOUNT") or read_doses(node).doses
        return flag("holdsDose", has_dose) + flag("mayPrescribe", node.words.has(*_PRESCRIBING))

    def _parts(self, phrase: str) -> set[str]:
        """The name parts in a phrase, those within a known name too."""
        ontology, _ = self._our_names
        outer = list(ontology.split(words(phrase)))
        inner = [one for entry in outer if entry.action for one in ontology.split(entry.key, whole=False)]
        return {entry.part for entry in (*outer, *inner) if entry.part}

    def _node_of(self, term: str) -> str:
        prefix, _, name = term.partition(":")
        return self._nodes[_TABLE_OF[prefix], successor(self._tables[_TABLE_OF[prefix]], name)]

    def _reading(self, action: str, phrase: str) -> str:
        """What our own tables make of a team's name for an action, beside what the action is."""
        ontology, names = self._our_names
        if (entry := ontology.entries.get(words(phrase))) and entry.action:
            return ""  # They have moved one of our aliases, or another shape will find it twice.
        row, name = (
            self._tables["actions"][action],
            names.of_entries(entries := list(ontology.split(words(phrase)))),
        )
        ours = phrases(self._ours["actions"].get(action, {}))
        described = [*ours, row["en"], row["zh"], *items("implies", row["implies"])]
        usual = {part for one in described for part in self._parts(one)}
        said = ""
        if name.action:
            is_whole = not name.parts
            said += f"; gg:{'readsAs' if is_whole else 'holdsName'} :{self._node_of(name.action)}"
        elif not any(
            part.startswith("word:") for part in name.parts - names.suffixes
        ) and not names.has_movement(name):
            is_named = name.parts or any("name_suffix" in entry.cues for entry in entries)
            is_body = is_named and all(part.startswith("body:") for part in name.parts - names.suffixes)
            said += f"; gg:{'onlyBodyParts' if is_body else 'lacksMovement'} true"
        for part in sorted(self._parts(phrase) - usual):
            if names.effect[part] == "variant" and part in name.parts:
                said += f"; gg:addsVariation :{self._node_of(part)}"
            if not usual.isdisjoint(ontology.links(part, "opposite")) and names.effect.get(part) == "core":
                said += f"; gg:reverses :{self._node_of(part)}"
        return said


def _check_cycles(ours: Tables, tables: Tables, problems: Problems) -> None:
    for table in TABLE_NAMES:
        rows = tables[table]
        for columns in (HIERARCHY_COLUMNS, ("progresses_to",), ("replaced_by",)):
            links = {
                (name, target): column
                for name, row in rows.items()
                for column in columns
                if row.get(column)
                for target in items(column, row[column])
            }
            graph = nx.DiGraph(list(links))
            for knot in nx.strongly_connected_components(graph):
                if len(knot) == 1 and not graph.has_edge(*knot, *knot):
                    continue
                circle = [edge[0] for edge in nx.find_cycle(graph.subgraph(knot), min(knot))]
                circle.append(circle[0])
                # The link to blame is one that we do not have.
                name, target = min(
                    pairwise(circle),
                    key=lambda edge: (
                        edge[1] in items(links[edge], ours[table].get(edge[0], {}).get(links[edge], ""))
                    ),
                )
                detail = " > ".join(term_name(rows[one], problems.lang) for one in circle)
                problems.add("cycle", problems.find(table, name, links[name, target], target), detail=detail)
