"""Doses: each amount of a sentence with its field, range, bound, basis and role."""

import re
from operator import attrgetter

from msgspec import Struct
from msgspec.structs import replace

from groundgraph.loaders.frames.accounting import doubt_about
from groundgraph.loaders.frames.dose_patterns import DOSE_PATTERNS
from groundgraph.loaders.frames.limits import basis_of, bound_of, role_of
from groundgraph.loaders.outline.labels import CHANGING
from groundgraph.loaders.outline.node import Node
from groundgraph.loaders.text.patterns import Pattern, PatternTable
from groundgraph.loaders.text.senses import COUNTS
from groundgraph.loaders.text.tokens import Token, Words

ANY_AMOUNT = 1e9
SESSIONS_OR_REPETITIONS = "sessions or repetitions"
_A_WEEK = {
    "twice_daily": (14, 14),
    "thrice_daily": (21, 21),
    "four_times_daily": (28, 28),
    "alternate_days": (3, 4),
    "weekdays": (5, 5),
    "most_days": (4, 7),
    "three_days": (3, 3),
    "not_daily": (7, 7),
    "per_day": (7, 7),
    "per_week": (1, 1),
}
_PATTERNS = PatternTable((pattern.name, pattern) for pattern in DOSE_PATTERNS)
_SEVERAL = (3, 5)
_HINTS_AT_A_FREQUENCY = ("every", "all_day", "several", "regularly", "per_month", "per_hour", *_A_WEEK)
_HINTS_AT_A_DOSE = frozenset({"AMOUNT", *_HINTS_AT_A_FREQUENCY})
_MOST_SESSIONS_A_DAY = 8
_FEW_REPETITIONS = 5
_LONGEST_PAUSE = 300
_TIMES_OF_DAY = frozenset({"in_the_morning", "at_night"})
_BREATHS = ("part:inhale", "part:exhale")
_HOW_OFTEN = Pattern(
    "frequency_that_is_not_read",
    f"[{' '.join(_HINTS_AT_A_FREQUENCY[1:])}] | rest [filler]{{0,2}} (DAYS | per_day)"
    " | every [^name_label dose_noun plain BODY is_sets is_repetitions SIDE WAY]"
    " | SETTING [^pause AMOUNT]{0,3} each",
    "Squat: 10 reps, regularly.",
)
_CONDITION = Pattern(
    "condition_before_a_dose",
    "[if readiness only -gradual] [^semicolon stop]* $",
    "Squat\nIf you are fit, do 5 sets.",
)


_BY_DEFAULT = Pattern(
    "clause_that_leaves_a_default",
    "(unless | if [filler feels]* not) [^pause AMOUNT SYMPTOM CONDITION and people group not]{0,6}"
    " otherwise [^pause AMOUNT]? pause",
    "Squat: unless your physio tells you otherwise, do 5 sets.",
)
_A_PAIR = Pattern(
    "pair_of_bare_numbers", "NUMBER [pause slash] NUMBER $", '{"name": "squat", "reps": [8, 12]}'
)
# One that the tables name is told apart like any other exercise.
_OTHER_ACTIVITY = Pattern(
    "activity_that_is_no_exercise",
    "[other_activity -ACTION] | (?= OUTCOME) other_activity",
    "Squat: 10 reps. Sleep for 8 hours.",
)
_OF_THE_ROUTINE = Pattern(
    "time_of_the_whole_routine",
    "whole_routine [^hold each each_time ACTION]* $"
    " | (^ | semicolon) filler [^pause AMOUNT each]{1,3} (?= feels) step_verb [about at_most]? $",
    "Squat: 10 reps. The routine takes 20 minutes.",
)
_OUT_OF = Pattern(
    "score_on_another_scale", "NUMBER [plain slash of]{1,2} NUMBER", "Squat: 10 reps at RPE 7 out of 20."
)
_ONCE_MORE = Pattern(
    "all_of_it_again",
    "AMOUNT .* ([then later] is_repetitions TIMES | TIMES more_after | perform filler? is_sets $)",
    "Squat: 10 reps, then repeat twice more.",
)
_ASIDE = Pattern("aside_after_a_dose", "open [^AMOUNT close]+ close", "Lunges: 2 x 16 (in total)")


class Dose(Struct, gc=False, eq=False):
    node: Node
    at: int
    """The place of its amount in the node's tokens."""
    span: tuple[int, int]
    pattern: str
    field: str
    """Empty for an amount that no pattern took."""
    measure: str
    low: float
    high: float
    bound: str = ""
    """`at_most`, `up_to`, `at_least`, `about` or `forbidden`."""
    role: str = ""
    """In a change: `to` for the target, `by` for the step, `when` for the precondition."""
    basis: frozenset[str] = frozenset()
    aspect: str = ""
    """The scale of a score or a share, or the half of a breath."""
    doubt: str = ""
    is_either: bool = False
    """Sets or repetitions, as the 3 of "3 rounds" is. It is read as both."""


class DoseReading(Struct):
    doses: list[Dose]
    read: set[int]
    """The places of the tokens that the patterns accounted for."""


def read_doses(node: Node, label: Words | None = None) -> DoseReading:
    """`label` stands before the node's own words, as "Sets" does before "3"."""
    return _DoseReader(node, label).read() if may_hold_a_dose(node) else DoseReading([], set())


def may_hold_a_dose(node: Node) -> bool:
    return not node.words.tags.isdisjoint(_HINTS_AT_A_DOSE)


class _DoseReader:
    """Its places count the label's tokens too, until `read` returns."""

    def __init__(self, node: Node, label: Words | None) -> None:
        self._node, self._shift = node, len(label.tokens) if label else 0
        self._words = node.words.after(label) if label else node.words
        self._is_hold_or_rest = label is not None and label.has("hold") and label.has("rest")
        self._taken: set[int] = set()
        self._read: set[int] = set()
        self._doses: list[Dose] = []

    def read(self) -> DoseReading:
        for pattern_name, pattern in _PATTERNS.fitting(self._words):
            for found in pattern.finditer(self._words):
                captures = {name: found.start(name) for name, text in found.groupdict().items() if text}
                if self._taken.isdisjoint(captures.values()):
                    self._take(pattern_name, found, captures)
        read = {at - self._shift for at in self._read}
        for dose in self._doses:
            self._qualify(dose, read)
        self._add_unread_amounts()
        self._add_other_readings()
        self._doubt_neighbours()
        return DoseReading(sorted(self._doses, key=attrgetter("at")), read)

    def _qualify(self, dose: Dose, read: set[int]) -> None:
        node, words = self._node, self._node.words
        start, end = node.clause_at(dose.at)
        opened = default.end() if (default := _BY_DEFAULT.match(words)) else 0
        dose.doubt = dose.doubt or doubt_about(node, start, end, read.union(range(opened)))
        if not (dose.doubt or dose.role) and _CONDITION.search(words, opened, self._own_end(dose.at, end)):
            dose.doubt = "condition"
        if dose.field != "frequency" and "day" in dose.basis and words.has("shares_out"):
            dose.basis |= {"total"}

    def _add_unread_amounts(self) -> None:
        for at, token in enumerate(self._node.words.tokens, self._shift):
            if token.amount and at not in self._taken and token.tags.isdisjoint(("ORDINAL", "OTHER")):
                unread = self._add(at, (at, at + 1), "", "", *_measured(token))
                # Any share of a total may be a session's.
                unread.doubt, unread.low = "unread amount", unread.low * (not self._words.has("total"))
                if _A_PAIR.match(self._node.words):
                    first, written = self._doses[0], _measured(self._node.words.tokens[0])[1]
                    first.doubt, first.high = (
                        "unread amount",
                        self._doses[-1].high * first.low / (written or 1),
                    )

    def _add_other_readings(self) -> None:
        """The doses that the sentence may also hold, all of them in doubt."""
        node = self._node
        for dose in [one for one in self._doses if one.measure == "breaths"]:
            # Of a breathing exercise, breaths are the repetitions.
            doubt = dose.doubt or "breaths or repetitions"
            self._doses.append(
                replace(dose, field="repetitions", measure="count", doubt=doubt, is_either=True)
            )
        for dose in [one for one in self._doses if one.measure == "steps"]:
            self._doses.append(replace(dose, field="", measure="count", doubt="unread amount"))
        for dose in [one for one in self._doses if one.measure == "seconds"]:
            # 分 is a minute or a point.
            if "FEN" in node.words.tokens[dose.at].tags:
                points = replace(dose, field="", measure="points", low=dose.low / 60, high=dose.high / 60)
                self._doses.append(replace(points, doubt="unread amount"))
        counts = [one for one in self._doses if one.pattern == "count_then_period" and not one.doubt]
        if len(self._doses) == 1 and counts and counts[0].low >= 7 * _FEW_REPETITIONS:
            # "6 times daily" may be six in one go.
            low, high = counts[0].low / 7, counts[0].high / 7
            self._doses.append(
                replace(counts[0], field="", measure="count", low=low, high=high, doubt="unread amount")
            )
        if self._may_say_how_often():
            unread = Dose(node, 0, node.span, "", "", "per_week", 0, ANY_AMOUNT, doubt="unread frequency")
            self._doses.append(unread)
        if _ONCE_MORE.search(node.words):
            self._doses.append(Dose(node, 0, node.span, "", "", "any", 0, ANY_AMOUNT, doubt="unread amount"))

    def _doubt_neighbours(self) -> None:
        """What else a sentence holds can make a dose mean something other than it seems to."""
        words = self._node.words
        for dose in self._doses:
            if dose.doubt:
                continue
            is_of_all = dose.field == "duration" and _OF_THE_ROUTINE.search(words, 0, dose.at)
            if is_of_all or _OTHER_ACTIVITY.search(words, *self._node.clause_at(dose.at)):
                dose.doubt = "another activity"
            elif _OUT_OF.match(words, dose.at) or (dose.measure == "degrees" and self._has_several_angles()):
                dose.doubt = "unread amount"

    def _has_several_angles(self) -> bool:
        plain = (one for one in self._doses if one.measure == "degrees" and not (one.bound or one.role))
        return len({(one.low, one.high) for one in plain}) > 1

    def _may_say_how_often(self) -> bool:
        """Beside a bare "a day", a total or an unread number may be shared out over several sessions."""
        words = self._node.words
        frequencies = {dose.pattern for dose in self._doses if dose.field == "frequency"}
        if frequencies == {"period_alone"}:
            return words.has("total", "regularly", "shares_out") or any(
                not dose.field for dose in self._doses
            )
        return not frequencies and bool(_HOW_OFTEN.search(words))

    def _own_end(self, at: int, end: int) -> int:
        """In "walk 10 minutes and go further when ready", the condition is the second verb's."""
        tokens = self._node.words.tokens
        for place in range(at, end):
            if "and" in tokens[place].tags:
                return place
        return max(end, at)

    def _take(self, pattern: str, found: re.Match[str], captures: dict[str, int]) -> None:
        tokens = self._words.tokens
        self._taken.update(captures.values())
        for at in range(*found.span()):
            if at in self._taken or not tokens[at].tags.isdisjoint(_READ_BY_PATTERNS):
                self._read.add(at)
        for name, at in captures.items():
            name = name.removeprefix("also_")
            if at < self._shift and (name != "named" or self._counts_in_the_labels_period()):
                continue
            if name in ("times", "named", "apart"):
                self._frequency(pattern, name, at, found)
            elif name == "moment":
                self._dose(at, found, pattern, "duration", *_measured(tokens[at])).doubt = "point in time"
            elif name == "rate":
                self._dose(at, found, pattern, "intensity", "bpm", *_measured(tokens[at])[1:])
            elif name == "split":
                if any(_sessions_a_week(token) == 7 for token in tokens):
                    _, low, high = _measured(tokens[at])
                    self._dose(at, found, pattern, "frequency", "per_week", 7 * low, 7 * high)
            elif name == "in_label_unit":
                size = 60 if any("in_minutes" in token.tags for token in tokens[found.start() : at]) else 1
                _, low, high = _measured(tokens[at])
                field = "rest" if "rest_word" in captures else "duration"
                self._dose(at, found, pattern, field, "seconds", low * size, high * size)
            elif name not in ("none", "rest_word"):
                for field in ("sets", "repetitions") if name == "either" else (name,):
                    dose = self._dose(at, found, pattern, field, *_measured(tokens[at], field))
                    dose.is_either = name == "either"

    def _counts_in_the_labels_period(self) -> bool:
        """Under "Per day", a bare 3 is the frequency, and the label is no second one."""
        return "NUMBER" in self._words.tokens[-1].tags and not self._words.has("is_sets", "in_minutes")

    def _frequency(self, pattern: str, name: str, at: int, found: re.Match[str]) -> None:
        tokens = self._words.tokens
        token, others = tokens[at], [one for one in range(*found.span()) if one != at]
        periods = [one for one in others if _sessions_a_week(tokens[one])]
        self._taken.update(periods)
        self._read.update(periods)
        week = _sessions_a_week(tokens[periods[0]]) if periods else 1
        _, low, high = _measured(token)
        if name == "apart" and "DAYS" in token.tags and low:
            self._dose(
                at,
                found,
                pattern,
                "frequency",
                "per_week",
                7 // high or 7 / high,
                -(-7 // low) if low <= 7 else 7 / low,
            )
        elif name == "apart" and high <= _LONGEST_PAUSE:
            # 间隔20秒 parts two efforts, and not two sessions.
            self._dose(at, found, pattern, "rest", "seconds", low, high).doubt = "unread amount"
        elif name == "apart" or "per_hour" in token.tags:
            low, high = (low / 3600, high / 3600) if token.amount else (1, 1)
            self._dose(at, found, pattern, "frequency", "hours_apart", low, high)
        elif name == "named" and "several" not in token.tags:
            low, high = next(
                (times for cue, times in _A_WEEK.items() if cue in token.tags), _A_WEEK["per_day"]
            )
            dose = self._dose(at, found, pattern, "frequency", "per_week", low, high)
            dose.bound = "forbidden" if "not_daily" in token.tags else dose.bound
        else:
            low, high = (low, high) if token.amount else _SEVERAL
            dose = self._dose(at, found, pattern, "frequency", "per_week", low * week, high * week)
            if week == 7 and low > _MOST_SESSIONS_A_DAY:
                # 每天100次 counts repetitions, and "10 times a day" may count either.
                dose.doubt = SESSIONS_OR_REPETITIONS
                total = self._dose(at, found, pattern, "repetitions", "count", low, high)
                total.basis |= {"day"}
                self._dose(periods[0], found, "period_alone", "frequency", "per_week", 7, 7)

    def _dose(
        self, at: int, found: re.Match[str], pattern: str, field: str, measure: str, low: float, high: float
    ) -> Dose:
        node, words = self._node, self._words
        first, last = node.clause_at(max(0, at - self._shift))
        start, end = first + self._shift, last + self._shift
        dose = self._add(at, found.span(), pattern, field, measure, low, high)
        dose.bound, read = bound_of(words, 0 if start == self._shift else start, at, found.end(), end)
        self._read.update(read)
        dose.role = role_of(words, start, at) or "to" * (not node.roles.isdisjoint(CHANGING))
        dose.role = dose.role or "when" * ("criteria" in node.roles)
        aside = _ASIDE.match(words, end)
        dose.basis = basis_of(
            [*words.tokens[: self._shift], *words.tokens[start : aside.end() if aside else end]]
        )
        if field == "sets" and "day" not in dose.basis:
            dose.basis -= {"total"}
        if measure == "seconds" and "week" in dose.basis:
            dose.measure = "seconds_per_week"
        if field == "intensity":
            scales = (token.entry.intensity for token in words.tokens[:end] if "SCALE" in token.tags)
            dose.aspect = next(scales, "") if measure in ("percent", "points") else ""
        elif field == "frequency":
            dose.aspect = min(words.slice(start, end).tags & _TIMES_OF_DAY, default="")
        elif field == "duration":
            breaths = [token.entry.part for token in words.tokens[start:at] if token.entry.part in _BREATHS]
            dose.aspect = breaths[-1] if breaths else ""
        if pattern == "sets_by_count" and _may_be_swapped(words, found):
            dose.doubt = "unread amount"
        is_either = self._is_hold_or_rest and not pattern.endswith("under_their_header")
        if measure == "any" or low > high or is_either:
            dose.doubt = "unread amount"
        return dose

    def _add(
        self, at: int, match: tuple[int, int], pattern: str, field: str, measure: str, low: float, high: float
    ) -> Dose:
        node = self._node
        start, end = node.clause_at(at := max(0, at - self._shift))
        first, last = max(0, match[0] - self._shift), max(1, match[1] - self._shift)
        span = node.span_of(min(start, first), max(end, last))
        self._doses.append(Dose(node, at, span, pattern, field, measure, low, high))
        return self._doses[-1]


_READ_BY_PATTERNS = frozenset(
    {"times_sign", "slash", "shares_out", "makes_a_set", "every", "in_seconds", "in_minutes", "per_day"}
)


def _may_be_swapped(words: Words, found: re.Match[str]) -> bool:
    """A bare 20×3 is more likely three sets than twenty."""
    first, second = (words.tokens[found.start(name)] for name in ("sets", "repetitions"))
    sizes = [one.amount.low for one in (first, second) if one.amount and "NUMBER" in one.tags]
    return len(sizes) == 2 and sizes[1] < sizes[0] > _MOST_SESSIONS_A_DAY


def _sessions_a_week(period: Token) -> float:
    """For once in this period; 0 if it is no period."""
    if period.amount:
        return {"ONE": 7, "SEVEN": 1}.get(min(period.tags & {"ONE", "SEVEN"}, default=""), 0) * (
            "DAYS" in period.tags
        )
    sizes = {"per_day": 7, "all_day": 7, "per_week": 1, "per_month": 7 / 30}
    return next((size for cue, size in sizes.items() if cue in period.tags), 0)


def _measured(token: Token, field: str = "") -> tuple[str, float, float]:
    """An amount's measure and range. A bare number takes its field's measure, if that has only one."""
    amount = token.amount
    if amount is None:
        return "", 0, 0
    low, high = (0, ANY_AMOUNT) if amount.vague else (amount.low, amount.high)
    if amount.measure == "minutes_or_points":
        return ("points", low, high) if field == "intensity" else ("seconds", low * 60, high * 60)
    if not amount.measure:
        return {"sets": "count", "repetitions": "count", "intensity": "points"}.get(field, "any"), low, high
    return "count" if amount.measure in COUNTS else amount.measure, low, high
