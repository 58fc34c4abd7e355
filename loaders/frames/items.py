"""A claim as fields, each a list of the single things that it asks for."""

from msgspec import Struct, field

from groundgraph.loaders.frames.changes import Change
from groundgraph.loaders.frames.doses import Dose
from groundgraph.loaders.frames.goals import Goal
from groundgraph.loaders.frames.names import Name
from groundgraph.loaders.frames.triggers import Trigger
from groundgraph.loaders.frames.warnings import Warning
from groundgraph.loaders.text.tokens import Token


class Activity(Struct, eq=False):
    """The exercise that a claim is about."""

    name: Name
    tokens: list[Token]
    """All that the claim says, but for its progression and regression."""
    purpose: list[Token]
    avoided: bool = False
    """The claim is advice against it."""
    says_exercise: bool = False
    """Its title has a word such as "exercise", so that even a bare body part is a name: 颈部运动."""
    is_joint: bool = False
    """Its title has an "and", and so may name more than one."""
    title: str = ""
    written: str = ""
    """Its name as written, where that is not the claim's whole title."""
    clauses: list[list[Token]] = field(default_factory=list)
    """Of the claim's title and text, any of which may say whom it is for."""
    other_names: list[Name] = field(default_factory=list)
    """The two halves of a title such as "Long arcs (seated knee extension)"."""


class Action(Struct):
    wording: str = ""
    """Of a habit, whose title is a sentence that the evidence may repeat."""


class Amount(Struct):
    dose: Dose
    rest: frozenset[str]
    """The terms of the claimed value that no pattern read."""
    is_incidental: bool = False
    """Part of a longer wording, which it can tell against but cannot bear out."""
    wording: str = ""
    """Of the sentence that gives it, in a claim's text."""


class Caution(Struct):
    warning: Warning
    trigger: Trigger
    wording: str
    is_incidental: bool = False


class Aim(Struct):
    goal: Goal
    wording: str = ""


class Step(Struct):
    change: Change
    wording: str


class Wording(Struct):
    """An instruction, or an intensity or a frequency in words."""

    tokens: list[Token]
    wording: str
    is_instruction: bool = False


class Statement(Struct):
    text: str
    heading: str = ""
    is_about_a_plan: bool = False


class Unread(Struct):
    pass


Item = Action | Amount | Caution | Aim | Step | Wording | Statement | Unread


class Field(Struct, eq=False):
    name: str
    claimed: str
    items: list[Item]
    activity: Activity | None = None
    optional: bool = False
    """It needs no source, and counts only where the evidence bears on it."""
