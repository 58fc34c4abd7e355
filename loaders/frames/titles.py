"""The exercises that a claim's title names, and any dose given in it."""

from groundgraph.loaders.frames.claimed_doses import prescribed
from groundgraph.loaders.frames.doses import read_doses
from groundgraph.loaders.frames.items import Activity, Amount
from groundgraph.loaders.frames.names import Name, Names
from groundgraph.loaders.outline.node import Node
from groundgraph.loaders.text.patterns import Pattern

_CONJUNCT = Pattern("name_in_a_joint_title", "[^and pause]+", "Squats and lunges")
_SETTING = Pattern(
    "stage_in_a_title",
    "(open | pause (?= [^pause]* $)) (?= [^close]*"
    " ([DAYS stage group early_stage later_stage thereafter time_point_before people CONDITION QUALIFIER if]"
    " | [more_than less_than] AMOUNT))"
    " {aside: ([^close ACTION MOVEMENT EQUIPMENT SIDE POSITION SETS COUNT TIMES TIME]"
    " | (?<= [more_than less_than]) TIME | CONDITION)+} (close | $)",
    "Squats (weeks 3-6)",
)
_TWO_NAMES = Pattern(
    "title_with_a_second_name",
    "{first: [^open]+} open {second: [^close]+} close $",
    "Squat (zorb lifts)",
)


def settings_in(title: Node) -> list[tuple[int, int]]:
    """The spans of the asides that say when or for whom. They are claimed, but are no part of the name."""
    return [title.span_of(*found.span("aside")) for found in _SETTING.finditer(title.words)]


def activities_in(title: Node, names: Names) -> tuple[list[Activity], list[Amount]]:
    """ "Squats and lunges" are two, and 提踵 (heel raise) is one."""
    doses, _ = prescribed(title)
    read = read_doses(title).read if doses else set()
    tokens = title.words.tokens
    if len(doses) < sum(token.amount is not None for token in tokens) - 1:
        read = set()
    avoided = bool(tokens) and "avoid" in tokens[0].tags
    read |= {0} if avoided else set()
    read |= {
        at
        for at, token in enumerate(tokens)
        if not token.tags.isdisjoint(("perform",) if not doses else _DOSE)
    }

    read |= {at for found in _SETTING.finditer(title.words) for at in range(*found.span())}

    def named(start: int, end: int) -> Name:
        return names.parse(tokens[at] for at in range(start, end) if at not in read)

    if len(tokens) == 1 and tokens[0].end - tokens[0].start == 1:
        # One character is a fragment of a name: the 桥 of 臀桥.
        return [Activity(Name(), [], [], avoided)], doses
    conjuncts = [named(*found.span()) for found in _CONJUNCT.finditer(title.words)]
    if (
        len({one.action for one in conjuncts}) > 1
        and all(map(names.is_specific, conjuncts))
        and not title.words.has("open")
    ):
        return [Activity(name, [], [], avoided) for name in conjuncts], doses
    halves = _TWO_NAMES.match(title.words)
    return [
        Activity(
            named(0, len(tokens)),
            [],
            [],
            avoided,
            title.words.has("name_label"),
            title.words.has("and"),
            other_names=[named(*halves.span(half)) for half in ("first", "second")] if halves else [],
        )
    ], doses


_DOSE = ("perform", "each_time", "per_side", "purpose")
