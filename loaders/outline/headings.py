"""Tells the labels that no markup gives away: a short line, or the words before a colon or a dash."""

import re
from collections.abc import Callable

from groundgraph.loaders.outline.labels import roles_of
from groundgraph.loaders.outline.lines import Line
from groundgraph.loaders.text.patterns import Pattern
from groundgraph.loaders.text.tokens import Words

_ENDS_IN_COLON = re.compile(r"[:：][*_ ]*$")
_FINISHED = re.compile(r"[.。!！;；,，][\"'”’」）)*]*$")
_BOLD_END = re.compile(r"\*\*|__|】")
_DASH = re.compile(r"[\s*]+[-–—]+[\s*]+|[\s*]*(?:--|[–—]+|>>)[\s*]*|(?<=\w) {2,}(?=[A-Z])")
_DIGIT = re.compile(
    r"\d|\b(?:two|three|four|five|six|eight|ten|twice|minute)\b|[次组組秒]|分[钟鐘]", re.IGNORECASE
)
_LONGEST = 14
_NAME_WORDS = "ACTION BODY MOVEMENT POSITION EQUIPMENT SIDE WAY MANNER SETTING BLANK name_suffix name_label"

_A_DOSE = Pattern(
    "line_that_is_a_dose",
    "(?! .* ACTION) [^open]* [SETS COUNT TIMES TIME ROUNDS PIECES BREATHS per_day per_week]",
    "Plank\n\n3 sets\n\nHold for 10 seconds.",
)
_A_STEP = Pattern(
    "line_that_is_a_step",
    "[^open]* [pause addresses_reader if -GAP] | [avoid not]",
    "Plank\nBrace.\nKeep your back flat\nHold for 10 seconds.",
)
_A_PRECONDITION = Pattern(
    "line_that_is_a_precondition",
    "if [^pause stop seek_help avoid AMOUNT ACTION MOVEMENT SYMPTOM]{1,6} $",
    "Plank\nHold for 10 seconds.\nOnce the stitches are out\nSquat\nDo 10 reps.",
)
_A_STAGE = Pattern(
    "line_that_names_a_stage",
    "stage NUMBER pause [stage AMOUNT filler time_point_before time_point_after -ACTION]+ $",
    "Phase 1, weeks 0 to 2\nPlank: 10 seconds\nPhase 2, weeks 3 to 8\nPlank: 30 seconds",
)
_A_WARNING = Pattern(
    "warning_over_a_list_of_exercises",
    ".* [stage people CONDITION if] .* avoid .* lead_in",
    "If you are pregnant, avoid the following.\n- Squats: 10 reps",
)
_A_NAME = Pattern(
    "words_that_are_a_name",
    f"(?= [^open]* ACTION) [{_NAME_WORDS} UNKNOWN plain and -perform -recommend]+ (open [^close]* close)? $",
    "- Wall sit. Hold for 10 seconds.\n- Squat. Do 5 reps.",
)
_A_NEW_NAME = Pattern(
    "words_that_may_be_a_name",
    "(?! [AIM OUTCOME goal]) (?= .* [MOVEMENT BODY POSITION MANNER])"
    f" [{_NAME_WORDS} UNKNOWN plain -perform -recommend -addresses_reader -not -avoid]{{2,7}} $",
    "1. Zorb bends. Do 10 reps.\n2. Squat. Do 5 reps.",
)
_NAME_KEY = Pattern(
    "key_of_a_name",
    "[name_label plain_label]? name_key $ | name_label [AMOUNT UNKNOWN plain article] $"
    " | ORDINAL name_label? $",
    '{"sets": 2, "name": "zorb lift"}',
)
_BEFORE_A_GAP = Pattern(
    "name_before_a_gap",
    f"(?= [^GAP]* [ACTION MOVEMENT]) [{_NAME_WORDS} UNKNOWN plain -perform -recommend -step_verb]{{1,6}}"
    " (?= GAP)",
    "Zorb lift | 10 reps",
)
_BEFORE_A_COLON = Pattern(
    "words_before_a_colon",
    "([^colon open semicolon] | open [^close]{0,20} close){1,40} (?= colon)",
    "Running: No",
)
_NO_VERDICT = (
    "(?! .* [avoid not harms mistake question if wait stop progress regress in_passing hearsay relative])"
)
_THEN_A_NAME = (
    "[pause is filler name_label -ACTION -MOVEMENT]*"
    " (?= [^pause]* (ACTION | [MOVEMENT name_suffix] [^pause]? (pause | $)))"
    f" {{name: [{_NAME_WORDS} UNKNOWN plain -perform -recommend -addresses_reader -if -is -next_one]{{1,7}}}}"
    " ($ | pause)"
)
_COUNTED_OFF = Pattern(
    "name_that_a_sentence_counts_off",
    f"{_NO_VERDICT} [filler pause sequence]* (next_one | (?= PIECES) ORDINAL) {_THEN_A_NAME}",
    "Number two is the zorb stretch. Do 10 reps. Number three is the zorb lift. Do 5 reps.",
)
_NEXT_IN_TURN = Pattern(
    "known_name_that_comes_next",
    f"{_NO_VERDICT} (?= .* ACTION) [filler pause sequence]* (sequence | ORDINAL plain? | start with?)"
    f" (?= [^pause]* ACTION [^pause]{{0,2}} $ | pause) {_THEN_A_NAME}",
    "Start with the squat. Bend your knees. Then the plank. Lie on your front.",
)
_A_CONDITION_ASKED = Pattern(
    "condition_put_as_a_question",
    "(?! .* [allow recommend ACTION not colon]) (?= .* [SYMPTOM readiness regress]) .{1,10} question $",
    "Squat: 10 reps. Dizzy? Stop.",
)
_RESPONSE_ALONE = Pattern(
    "response_to_a_question",
    "(?! .* [not if SYMPTOM colon]) [filler sudden then]* [stop seek_help emergency]",
    "Squat: 10 reps. Dizzy? Stop.",
)


def answers_a_condition(asked: Words, answer: Words) -> bool:
    """Whether two sentences are a symptom and its response, or "Too easy?" and a change."""
    return bool(
        _A_CONDITION_ASKED.match(asked) and (_RESPONSE_ALONE.match(answer) or not asked.has("SYMPTOM"))
    )


def heads_what_follows(
    text: str,
    line: Line,
    words: Words,
    sentences: int,
    around: tuple[Line | None, Line | None, Line],
    is_under_a_stage: bool,
) -> bool:
    """`words` are its last sentence. `around` are the lines before and after, and the open label's."""
    before, after, over = around
    ending = text[max(line.start, line.end - 6) : line.end]
    if line.level or not words.tokens or _ENDS_IN_COLON.search(ending):
        return True
    if after is None or (sentences > 1 and not words.has("lead_in")):
        return False
    restarts = after.number == 1 and after.marker == line.marker
    opens_list = restarts or after.indent > line.indent or after.marker not in ("", line.marker)
    if _FINISHED.search(ending):
        return opens_list and words.has("lead_in") and not _A_WARNING.match(words)
    if _A_DOSE.match(words) and not opens_list:
        return False
    if line.emphasis or (not line.marker and (words.has("question") or _A_STAGE.match(words))):
        return True
    if _BEFORE_A_COLON.match(words):
        return False
    if line.marker:
        is_numbered = line.marker[-1] not in "-*+" and (len(line.marker) > 1 or line.marker == "0")
        is_followed = after.indent > line.indent or (is_numbered and (opens_list or not after.marker))
        return (
            is_followed and after.indent >= line.indent and not _A_STEP.match(words)
        ) or after.indent > line.indent
    if opens_list and after.marker:
        return True
    follows_a_stop = before is None or _FINISHED.search(text, max(0, before.end - 3), before.end)
    if _A_PRECONDITION.match(words) and (line.after_blank or follows_a_stop):
        return True
    if len(words.tokens) > _LONGEST or _A_DOSE.match(words) or _A_STEP.match(words):
        return False
    if (words.has("ACTION") and _A_NAME.match(words)) or "topic" not in roles_of(words):
        return True
    if before is over:
        return is_under_a_stage and bool(_A_NEW_NAME.match(words))
    return bool(line.after_blank or follows_a_stop)


def announced_name(words: Words, in_steps: Callable[[], bool]) -> tuple[Words, Words] | None:
    """The name in "Number two is the plank", and the rest. Among steps, "Then a squat" is only a step."""
    found = _COUNTED_OFF.match(words)
    if not found and (found := _NEXT_IN_TURN.match(words)) and in_steps():
        return None
    return (words.slice(*found.span("name")), words.slice(found.end())) if found else None


def inline_label(
    text: str, words: Words, line: Line | None, in_steps: Callable[[], bool]
) -> tuple[Words, Words] | None:
    """A label at the start of a sentence, and the rest. `line` is given for a line's first sentence."""
    if "colon" in words.tags and (found := _BEFORE_A_COLON.match(words)):
        label, rest = words.slice(0, found.end()), words.slice(found.end() + 1)
        if (
            label.has("SYMPTOM")
            and rest.has("stop", "seek_help", "emergency")
            and not rest.has("SYMPTOM", "if")
        ):
            # "Chest pain: stop" is one warning.
            return None
        # "Sets: 2, Reps: 20" is one sentence.
        return None if rest.has("colon") and "dose" in roles_of(label) else (label, rest)
    if line is None or not words.tokens:
        return None
    is_bold = text[max(0, line.start - 2) : line.start + 2].count("*") > 1
    if words.tokens[-1].end < line.end - 1 and (
        _A_NAME.match(words) or (not in_steps() and _is_a_new_name(text, words, line))
    ):
        return words, words.slice(0, 0)
    if found := _BEFORE_A_GAP.match(words):
        return words.slice(0, found.end()), words.slice(found.end() + 1)
    gap = (_BOLD_END if is_bold else _DASH).search(text, words.tokens[0].end, words.tokens[-1].start + 1)
    if gap is None:
        return None
    at = next(at for at, token in enumerate(words.tokens) if token.end > gap.end())
    label = words.slice(0, at - ("GAP" in words.tokens[at - 1].tags))
    rest = words.slice(at)
    is_name = _A_NAME.match(label) or (at <= 5 and not label.has("AMOUNT", "avoid", "not", "if", "SYMPTOM"))
    return (label, rest) if at and is_name and words.tokens[at].start >= gap.end() else None


def _is_a_new_name(text: str, words: Words, line: Line) -> bool:
    """A few words without a verb's ending, and a dose after them on the line: "Elbow bends. Do 10." """
    first = text[words.tokens[0].start : words.tokens[0].end]
    is_an_order = (
        first.isascii() and words.tokens[0].tags & {"step_verb", "POSITION"} and "ing" not in first.lower()
    )
    return bool(
        _A_NEW_NAME.match(words) and not is_an_order and _DIGIT.search(text, words.tokens[-1].end, line.end)
    )


def names_an_exercise(key: Words, value: Words) -> bool:
    """Whether `key: value` only gives a name, as "name: Plank" and "Exercise 2: Plank" do."""
    if not value.tokens or len(value.tokens) > _LONGEST or value.has("colon"):
        return False
    if _NAME_KEY.match(key):
        is_a_step = key.has("section") and not value.has("ACTION", "MOVEMENT", "name_suffix", "UNKNOWN")
        return key.has("name_key") or not (is_a_step or _A_STEP.match(value))
    return len(key.tokens) == 1 and key.has("name_label") and bool(_A_NAME.match(value))
