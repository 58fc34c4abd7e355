"""What a heading or a lead-in says that the text under it is for."""

from groundgraph.loaders.text.patterns import Pattern, PatternTable
from groundgraph.loaders.text.tokens import Words

_EMPTY = "filler BLANK and pause open close colon name_label plain_label AMOUNT addresses_reader question"
_MEASURES = "is_sets is_repetitions is_duration is_frequency is_intensity is_load hold rest between"
_DOSE = f"{_MEASURES} per_day per_week each_time per_side total in_seconds in_minutes times_sign every"
_DOSE += " is_range is_distance is_score"
_STAGE = "stage early_stage later_stage"

# The first that matches gives its role, and the label names no exercise.
_SECTIONS = {
    "dose": Pattern(
        "label_of_a_dose",
        f"[{_EMPTY} recommend at_most at_least goal dose_noun]* [{_DOSE} SCALE]"
        f" [{_EMPTY} {_DOSE} SCALE recommend SIGN slash dose_noun]* $",
        "Plank\nReps:\n- 10",
    ),
    "purpose": Pattern(
        "label_of_a_purpose",
        f"[{_EMPTY} section]* goal [{_EMPTY} goal section all_exercises this_exercise perform is]* $",
        "Plank\nBenefits:\n- core strength",
    ),
    "notes": Pattern(
        "label_of_notes",
        f"[{_EMPTY} section]* [notes caution] [{_EMPTY} notes section caution]* $",
        "Plank: 10 seconds\nSquat: 10 reps\nNotes:\nStop if you feel dizzy.",
    ),
    "steps": Pattern(
        "label_of_steps",
        f"[{_EMPTY} section perform recommend allow correction all_exercises this_exercise is start lead_in]*"
        " $",
        "Plank\nHow to do it:\nHold for 10 seconds.",
    ),
}
# Each that matches gives its role.
_CUES = {
    "mistake": Pattern(
        "label_of_mistakes",
        "^ [^correction]* mistake [^correction]* $",
        "Squat: 5 reps.\nCommon mistakes:\n- Do 100 reps.",
    ),
    "avoid": Pattern(
        "label_of_things_to_avoid",
        "^ [^recommend allow correction avoid]* [avoid avoid_label contraindication]"
        " (?! avoid) [^allow correction]* $",
        "Exercises to avoid:\n- Squats",
    ),
    "warning": Pattern(
        "label_of_warnings",
        "stop_signs | ^ (?= .* [if if_after lead_in SYMPTOM sudden purpose people] | [^CONDITION BODY]* $)"
        " .* [seek_help emergency -asks] | ^ [^AIM]* [stop -hold] | ease_off .* if",
        "Stop if you feel:\n- nausea",
    ),
    "criteria": Pattern(
        "label_of_preconditions",
        "^ .{0,2} criteria .{0,3} $ | [stage later_stage] of? criteria $",
        "Squat: 10 reps\nPrerequisite: a straight knee",
    ),
    "harder": Pattern(
        "label_of_progressions",
        "^ .{0,3} [progress -readiness -later_stage] [^purpose]{0,3} $",
        "Progression:\n- 20 reps",
    ),
    "easier": Pattern("label_of_regressions", "^ .{0,4} [regress -not] .{0,4} $", "Easier:\n- 5 reps"),
    "variation": Pattern(
        "label_of_variations", "^ .{0,3} variation .{0,3} $", "Plank\nVariations:\n- 5 reps"
    ),
    "doubt": Pattern(
        "label_that_casts_doubt",
        "(?<! avoid) [avoid avoid_label] (?! avoid) | [mistake harms lacks_support hearsay excess no_answer]"
        "| ^ .{0,2} [not -avoid] | not [perform recommend allow] | ^ [asker in_passing] $",
        "Risky exercises:\n- Squats, 10 reps",
    ),
}
_SECTION_TABLE, _CUE_TABLE = PatternTable(_SECTIONS.items()), PatternTable(_CUES.items())
_SETTING = Pattern(
    "label_of_a_stage_or_group",
    f"[{_STAGE} DAYS if readiness only] | [CONDITION SYMPTOM QUALIFIER] .* [people if_after thereafter]"
    "| people .* CONDITION | group | thereafter ($ | [then later])",
    "Plank\nWeek 3: hold for 30 seconds.",
)
_ONLY_A_SETTING = Pattern(
    "label_that_names_no_exercise",
    f"(?! .* ACTION) ([{_EMPTY}]* [{_STAGE} DAYS ORDINAL group time_point_before if people CONDITION]"
    " | .* people $)",
    "Plank\nWeek 1: hold for 10 seconds.\nWeek 3: hold for 30 seconds.",
)
_A_LEAD_IN = Pattern(
    "label_that_is_a_sentence",
    "(?! .* [ACTION question]) (.* addresses_reader .{3,}"
    " | [step_verb -BODY] filler .{6,})"
    "| (?! .* question) (filler+ .{1,3} pause not | [AIM OUTCOME -ACTION] filler"
    " | [helps goal this_exercise purpose filler]{1,3} [AIM OUTCOME] ."
    " | [step_verb POSITION plain] (?= .* addresses_reader) filler .{5,})",
    "Plank\nPut the elbows down and then keep the back flat:\nHold for 10 seconds.",
)
DOUBTING = frozenset({"mistake", "avoid", "doubt"})
CHANGING = frozenset({"harder", "easier", "variation"})
WARNING = frozenset({"warning", "avoid"})


def is_dose_key(key: Words) -> bool:
    """A record's key or a column's header heads a dose whatever other words it has: `default_hold_top`."""
    return key.has(*_MEASURES.split(), "per_day", "per_week", "in_minutes", "in_seconds") and not key.has(
        "ACTION"
    )


def roles_of(label: Words) -> frozenset[str]:
    """A label with the role `topic` may name an exercise."""
    roles = {role for role, pattern in _CUE_TABLE.fitting(label) if pattern.search(label)}
    if roles & {"mistake", "avoid", "warning"}:
        roles.discard("doubt")
    elif _SETTING.search(label):
        roles.add("setting")
    if not label.has("ACTION") or len(label.tokens) > 1 or label.has("section", "goal"):
        roles.update([role for role, pattern in _SECTION_TABLE.fitting(label) if pattern.match(label)][:1])
    is_other = roles - {"setting", "doubt", *CHANGING} or (roles & CHANGING and not label.has("ACTION"))
    if (
        not is_other
        and not _A_LEAD_IN.match(label)
        and not ("setting" in roles and _ONLY_A_SETTING.match(label))
    ):
        roles.add("topic")
    return frozenset(roles)
