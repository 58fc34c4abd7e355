"""What each amount measures. The patterns are tried in order, and an amount goes to the first that takes it.

A capture is named for its field. `either` is sets or repetitions, `times` is a count in a period, `named` is
a frequency in words, `apart` an interval, `rate` a pulse, and `none` an amount that is no dose.
"""

from groundgraph.loaders.text.patterns import Pattern

_BOUNDS = "about at_most at_least up_to more_than less_than not avoid"
_LINK = f"[filler BLANK colon open perform recommend is {_BOUNDS} each each_time per_side -per_day]{{0,6}}"
_DOING = (
    f"[filler BLANK perform recommend allow colon hold is_repetitions is_frequency each total only {_BOUNDS}"
    " ACTION MOVEMENT BODY LEVEL MANNER name_label this_exercise plain -AMOUNT -per_day]{0,7}"
)
_DAY = "([per_day] | (?= DAYS) ONE)"
_PERIOD = "([per_day per_week per_month] | (?= DAYS) [ONE SEVEN])"
_COUNTED = "[COUNT TIMES PIECES -ORDINAL]"
_NUMBER = "[NUMBER -ORDINAL]"
_SETS = "[SETS ROUNDS -ORDINAL]"
_TIME = "[TIME FEN BREATHS]"
_ONCE = "((?= [TIMES SETS ROUNDS]) ONE)"
_NAMED = "[twice_daily thrice_daily four_times_daily alternate_days weekdays most_days three_days per_hour]"
_BY = "(times_sign [per_side each_time]?)"
_ALONE = "(?<! times_sign)"

DOSE_PATTERNS = (
    Pattern(
        "stage_number",
        "[stage name_label numbered] {none: NUMBER} | ^ open {also_none: NUMBER} close",
        "Squat\nWeek 2 each side.",
    ),
    Pattern(
        "count_that_is_no_dose",
        "makes_a_set {none: (?= [TIMES COUNT]) ONE}",
        "深蹲：一上一下算一次，做10次",
    ),
    Pattern(
        "pulse_as_a_count_in_a_minute",
        "SCALE [^AMOUNT pause]{0,3} per_minute filler? about? {rate: TIMES}",
        "快走：心率不超过每分钟115次",
    ),
    Pattern(
        "frequency_in_words",
        "((?<! NUMBER) | (?<= [times_sign of] NUMBER)) (?<! MANNER)"
        f" (per_day {_DOING})? {{named: {_NAMED}}} ({_DOING} (?! SETS) {{none: {_ONCE}}})?",
        "早晚各一次",
    ),
    Pattern("once_then_frequency_in_words", f"{{none: {_ONCE}}} filler? {_NAMED}", "once every other day"),
    Pattern(
        "several_times_in_a_period",
        f"{{named: several}} filler? [per_day per_week all_day] | {_PERIOD} {_DOING} {{also_named: several}}",
        "several times a day",
    ),
    Pattern(
        "count_then_period",
        "(?<! [each_time times_sign]) {times: [TIMES SESSIONS ROUNDS] | DAYS (?= per_week)"
        " | NUMBER (?= times_sign) | (?<= pause) NUMBER}"
        " times_sign? [filler about]? [per_day per_week per_month all_day -in_the_morning -at_night]",
        "3 times a week",
    ),
    Pattern(
        "period_then_count",
        f"{_PERIOD} {_DOING} {{times: [TIMES SESSIONS ROUNDS DAYS -ORDINAL]}} (?! times_sign)",
        "每天做2次",
    ),
    Pattern(
        "interval",
        f"({{also_none: {_ONCE}}} filler?)? (?<! hold) every [filler about]?"
        f" {{apart: [TIME DAYS]}} ({_DOING} {{none: {_ONCE}}})?",
        "every 2 hours",
    ),
    Pattern(
        "count_under_a_period",
        "^ [^AMOUNT is_sets is_repetitions in_minutes total]{0,3}"
        " [per_day per_week] colon? {times: NUMBER} $",
        "Plank\nTimes per day: 3",
    ),
    Pattern("time_then_once", "(?<! hold) {apart: TIME} {none: (?= TIMES) ONE}", "两小时一次"),
    Pattern(
        "count_that_makes_a_set",
        f"{{repetitions: {_COUNTED}}} pause? (makes_a_set | is)? {{none: (?= SETS) ONE}}",
        "十次算一组",
    ),
    Pattern(
        "set_that_is_a_count",
        f"{{none: (?= SETS) ONE}} [makes_a_set is] {{repetitions: {_COUNTED}}}",
        "一组为十次",
    ),
    Pattern(
        "repetitions_by_sets_under_their_header",
        "is_repetitions times_sign [is_sets name_label] colon?"
        f" {{repetitions: NUMBER}} {_BY} {{sets: NUMBER}}",
        "Reps x sets: 12 x 3",
    ),
    Pattern("time_by_count", f"{{duration: {_TIME}}} per_side? {_BY} {{either: NUMBER}}", "Hold 10 s x 5"),
    Pattern(
        "count_by_sets",
        f"{{repetitions: {_COUNTED}}} per_side? {_BY} {{sets: [SETS ROUNDS NUMBER]}} (?! times_sign)",
        "15次×3",
    ),
    Pattern(
        "sets_by_count",
        f"{_ALONE} {{sets: [NUMBER SETS ROUNDS]}} {_BY} {{repetitions: [NUMBER COUNT TIMES PIECES]}}"
        " (?! times_sign [NUMBER EXTENT])",
        "3x12",
    ),
    Pattern("sets_by_time", f"{_ALONE} {{either: NUMBER}} {_BY} {{duration: {_TIME}}}", "3x30s"),
    Pattern(
        "sets_of_a_number",
        f"{{sets: {_SETS}}} of? [about up_to at_least]? {{repetitions: {_NUMBER}}}",
        "2 sets of 15",
    ),
    Pattern("number_after_sets", f"is_sets [^AMOUNT pause]{{0,4}} {{sets: {_NUMBER}}}", "Sets: 3"),
    Pattern("count_after_sets", f"^ filler* is_sets {_LINK} {{either: {_COUNTED}}} $", "Sets: 3 times"),
    Pattern(
        "number_after_repetitions",
        f"is_repetitions {_LINK} times_sign? {{repetitions: {_NUMBER}}}",
        "Reps: 8",
    ),
    Pattern(
        "number_for_each_side",
        f"{_ALONE} {{repetitions: {_NUMBER}}} filler? [per_side each_time]"
        f"| [per_side each_time] {{also_repetitions: {_NUMBER}}} (?! [^pause semicolon])",
        "10 each side",
    ),
    Pattern(
        "number_of_movements",
        "(^ | [perform pause colon recommend of start is_repetitions]) filler? about?"
        f" {{repetitions: {_NUMBER}}} (filler all_exercises"
        "| [LEVEL MANNER SIDE BODY POSITION]{0,3} [ACTION MOVEMENT dose_noun -EQUIPMENT])",
        "Do 10 squats.",
    ),
    Pattern(
        "number_after_an_order",
        "^ perform [at_most at_least up_to about]? {repetitions: NUMBER} ([pause semicolon] | $)",
        "Squats. Do 6.",
    ),
    Pattern("more_repetitions", "{repetitions: NUMBER} more_after is_repetitions", "Add 2 more reps."),
    Pattern(
        "number_with_a_times_sign",
        "(?<! AMOUNT) times_sign {repetitions: NUMBER} (?! times_sign)"
        " | is_repetitions {also_repetitions: NUMBER} times_sign",
        "Squats x 10",
    ),
    Pattern(
        "repeats_of_the_routine",
        "whole_routine [^AMOUNT pause]{0,4} {sets: TIMES}",
        "Do the routine 3 times.",
    ),
    Pattern(
        "times_that_a_dose_is_split_into",
        "shares_out filler? {split: [TIMES SESSIONS ROUNDS]}"
        "| (total [^semicolon]* per_day | per_day [^semicolon]* total) [^semicolon pause]* pause"
        " [filler in_the_course_of plain -perform]{1,3} {also_split: [SESSIONS ROUNDS]}",
        "每天30分钟，可分2次完成",
    ),
    Pattern("single_step", "{none: (?= STEPS) ONE}", "Squat. Take one step back."),
    Pattern("sets", "{sets: [SETS -ORDINAL]}", "做3组"),
    Pattern("rounds", "{either: [ROUNDS -ORDINAL]}", "Complete 4 rounds."),
    Pattern(
        "number_of_repetitions_without_the_word",
        "{repetitions: [NUMBER -ORDINAL]} ([total -per_day] | of back_reference | in_a_row) (pause | $)"
        "| (pause | and) perform {also_repetitions: [NUMBER -ORDINAL]} (pause | $)",
        "Squats: 40 in total",
    ),
    Pattern(
        "count",
        "{repetitions: [COUNT TIMES STEPS -ORDINAL]"
        " | [PIECES -ORDINAL] (?! [UNKNOWN plain BODY EQUIPMENT WAY SETTING early_stage])}",
        "12 reps",
    ),
    Pattern(
        "unit_in_the_label",
        "({rest_word: [rest between]} | [hold is_duration])? open? [in_seconds in_minutes] close? colon?"
        " {in_label_unit: NUMBER}",
        "Plank\nHold (seconds): 20",
    ),
    Pattern(
        "hold_and_rest_under_their_header",
        "hold slash rest {duration: TIME} slash {rest: TIME}",
        "| Exercise | Hold/rest |\n|---|---|\n| Plank | 5 s/10 s |",
    ),
    Pattern(
        "rest_before_a_time",
        f"[rest between] [rest between is_duration filler]{{0,3}} {_LINK} {{rest: [TIME FEN]}}",
        "Rest for 30 seconds.",
    ),
    Pattern(
        "time_between_sets",
        "(^ | pause) between_sets [^AMOUNT pause MOVEMENT ACTION]{1,3} {rest: TIME}"
        " | {also_rest: TIME} [UNKNOWN hold] [between_sets between_repetitions between_exercises]",
        "Squat: take a 30-second pause between sets.",
    ),
    Pattern(
        "time_of_a_hold",
        f"[hold is_duration] [^AMOUNT pause semicolon time_point_before]{{0,8}} {{duration: {_TIME}}}",
        "Hold for 5 seconds before you lower it.",
    ),
    Pattern(
        "rest_after_a_time",
        "{rest: [TIME FEN]} of? [between -thereafter] (?! [^pause semicolon]{0,2} TIME)",
        "30 seconds between sets",
    ),
    Pattern("time_then_release", "{duration: TIME} thereafter then? [rest MOVEMENT LEVEL]", "5秒后放松"),
    Pattern(
        "point_in_time",
        "time_point_before [filler about at_least]? {none: [TIME FEN]}"
        " | wait [filler about at_least]? {also_moment: [TIME FEN]}"
        " | {moment: [TIME FEN]} filler? time_point_after",
        "Squats: after 30 minutes.",
    ),
    Pattern(
        "score",
        "[SCALE is_score SYMPTOM is_intensity] [^AMOUNT pause semicolon]{0,5}"
        " {intensity: [POINTS FEN NUMBER]}",
        "RPE 11-13",
    ),
    Pattern("time", f"{{duration: {_TIME} | DISTANCE}}", "20 minutes"),
    Pattern("extent", "{intensity: [EXTENT POINTS]}", "Use a 10 lb weight."),
    Pattern(
        "share_of_a_scale",
        "[SCALE is_load is_intensity] [^pause semicolon]{0,6}? {intensity: PERCENT}"
        "| {also_intensity: PERCENT} (?= [^pause semicolon]{0,3} SCALE)",
        "Work at 70% of 1RM.",
    ),
    Pattern(
        "length_of_the_programme",
        "[purpose hold] [filler about]? {length: [DAYS -ORDINAL]}",
        "Do it for 6 weeks.",
    ),
    Pattern(
        "time_with_no_unit",
        f"[hold is_duration] {_LINK} {{duration: NUMBER}} | rest {_LINK} {{rest: NUMBER}}",
        "Hold for 10.",
    ),
    Pattern("not_on_consecutive_days", "{named: not_daily}", "not on consecutive days"),
    Pattern(
        "period_alone",
        "{named: (?<! rest) per_day"
        " | (?<! [purpose hold every]) (?= DAYS) ONE (?= [filler total]? [SETS TIME COUNT PIECES])}"
        "| ^ is_frequency? colon? {also_named: per_week} $",
        "每天3组",
    ),
)
