"""The shapes of a sentence that warns, and of its parts."""

from groundgraph.loaders.text.patterns import Pattern

SEGMENT = Pattern("segment", "[^but semicolon]+", "Mild soreness is fine, but stop if you feel dizzy.")
CLAUSE = Pattern("clause_of_a_warning", "[^pause]+", "头晕时停止，疼痛时减量")
ON_A_TRIGGER = Pattern(
    "response_on_a_trigger",
    "[stop stop_signs seek_help emergency carry_on normal anyway] .* [SYMPTOM CONDITION if]"
    "| [SYMPTOM CONDITION if if_after] .*"
    " [stop seek_help emergency carry_on normal anyway caution beforehand_only]"
    "| [if if_after people CONDITION] .* [avoid contraindication]"
    " [filler perform name_label this_exercise all_exercises"
    " back_reference recommend ACTION MOVEMENT LEVEL plain carry_on]{0,4} ([pause semicolon and] | $)"
    "| [CONDITION SYMPTOM] [^semicolon]{0,6} [if_after people] .* [avoid contraindication]"
    "| [avoid contraindication caution]"
    " [filler perform name_label this_exercise all_exercises back_reference ACTION]{0,4}"
    "  ([if people] | [during purpose with time_point_before] .{0,3} [CONDITION people])"
    "| [avoid caution] .* if .* [SYMPTOM CONDITION]"
    "| avoid [filler plain POSITION EQUIPMENT -BODY]{1,3} [with during] .{0,3} CONDITION"
    "| avoid CONDITION [name_label perform]"
    "| contraindication .* [CONDITION SYMPTOM] | ^ (?= avoid) contraindication filler* UNKNOWN"
    "| SYMPTOM (.* [if_after then] .*)? ease_off | if .* SYMPTOM .* ease_off | ease_off .* if .* SYMPTOM"
    "| CONDITION .* (people .* allow | all_the_same) | people .* CONDITION .* allow"
    "| allow [during purpose with] CONDITION",
    "Stop if you feel dizzy.",
)
MAY_WARN = Pattern(
    "sentence_that_may_warn",
    "[seek_help emergency stop_signs contraindication beforehand_only]"
    "| [if -readiness] [^pause]* [SYMPTOM CONDITION] | [SYMPTOM CONDITION] [^pause]* if_after"
    "| ^ [if -readiness] [^pause]* UNKNOWN [^progress increase comparative instead]* $"
    "| CONDITION [^pause]{0,3} people [^allow recommend AIM]* $"
    " | [stop -hold] .{0,3} [if during] | if .* stop"
    "| CONDITION .* people .* [avoid not] | [if if_after people] .* [avoid not]"
    " [perform this_exercise name_label allow] | avoid [filler perform]* $"
    "| ^ [filler only sequence]* [start wait] [^pause]* [if readiness until]"
    "| [if readiness until thereafter] [^AMOUNT]* (only | start [^AMOUNT]{0,3} $)"
    "| only [^pause]{0,4} [if readiness thereafter time_point_before] | avoid .* until"
    "| only purpose [^pause]{1,3} relative"
    "| [name_label all_exercises this_exercise] avoid .* [during if with time_point_before]"
    "| avoid .{0,2} [back_reference this_exercise] [if during]"
    "| ^ hold if | [ACTION name_label] filler* wait | DAYS only | avoid [^ACTION MOVEMENT BODY pause]{0,4} if"
    "| ^ [not bare_no] ACTION? [filler with during time_point_before] .* [DAYS CONDITION]"
    "| ^ avoid [^pause]* CONDITION | [avoid not] [^pause]* [people group] with .{0,2} CONDITION"
    "| SYMPTOM .* [is reason] .* [excess harms mistake]",
    "Squat: 10 reps.\nShould your calf turn hot, ring the ward.",
)
OBJECT = Pattern(
    "object_of_a_response",
    "[^SYMPTOM CONDITION if people pause during until time_point_before beforehand colon]+ (?= [if pause]"
    " | $)",
    "Avoid squats if you have severe knee pain.",
)
TRIGGER_FIRST = Pattern(
    "trigger_before_its_response",
    "[^stop avoid seek_help emergency ease_off]* [SYMPTOM CONDITION] [^stop avoid seek_help emergency]*"
    " [stop seek_help emergency] [^SYMPTOM CONDITION if]* $",
    "头晕时停止，喝点水",
)
BAN_FOR_SOME = Pattern(
    "ban_for_some_people", "[people -filler] avoid [^if]+ $", "深蹲每组10次。哮喘患者避免过度换气"
)
AN_ORDER = Pattern(
    "order_beside_a_trigger",
    "^ [^SYMPTOM CONDITION]* [helps praise recommend goal -filler] .* [SYMPTOM CONDITION]"
    "| ^ [perform start step_verb] [back_reference this_exercise]? [with purpose] | ^ start [^if]* $"
    "| ^ [^if SYMPTOM CONDITION]* [perform recommend start step_verb MOVEMENT ACTION]"
    " [^SYMPTOM CONDITION]* if"
    "| ([SYMPTOM CONDITION] .* [pause then colon] | [if_after people]) [^SYMPTOM CONDITION]*"
    " [perform recommend start helps praise allow] [^SYMPTOM CONDITION]* $",
    "头晕时多做几组",
)
ORDER_FOR_SOME = Pattern(
    "order_for_some_people",
    "[if_after people] [recommend perform]+ [name_label filler]* $",
    "发热时不做，血栓者应多做",
)
REASON = Pattern("reason_for_a_warning", "reason [^pause]*", "出现麻木要停止，以免损伤神经")
