"""What a warning calls for: its words, and how much caution and care they add up to."""

from collections.abc import Set

from groundgraph.loaders.text.patterns import Pattern, PatternTable
from groundgraph.loaders.text.tokens import Words

CARRY_ON, EASE_OFF, HALT = 0, 1, 2
DOCTOR, EMERGENCY = 1, 2
_NO = "[not avoid] [filler perform recommend]{0,2}"

# Tried in order; a word goes to the first that takes it.
_RESPONSES = {
    "halt": Pattern("do_not_carry_on", f"{_NO} [LEVEL MANNER]? [carry_on anyway]", "出现麻木不要继续"),
    "waive": Pattern(
        "no_need_to_stop", f"{_NO} [stop seek_help emergency avoid caution beforehand_only]", "头晕也不用停"
    ),
    "emergency": Pattern("call_for_emergency_care", "emergency", "If you faint, call an ambulance."),
    "doctor": Pattern(
        "see_a_doctor",
        "seek_help ([^pause if and]{0,2} clinician+)?"
        " | beforehand_only (?= .{0,3} [start only thereafter then allow perform later] | $)",
        "See your doctor if it swells.",
    ),
    "stop": Pattern(
        "stop",
        "(?<! if addresses_reader) (?<! [back_reference -stop]) (?<! back_reference allow)"
        " (?! (?<= purpose) stop filler) [stop stop_signs -hold] (?! SYMPTOM $)"
        "| (?<! AMOUNT) stop (?= filler? [if and] | $) | (?<= [if_after then sudden]) stop",
        "Stop if you feel dizzy.",
    ),
    "exclude": Pattern("exclude", "[avoid avoid_label contraindication]", "孕妇不宜练习"),
    "care": Pattern("take_care", "caution", "心脏病患者慎做"),
    "carry_on": Pattern(
        "carry_on",
        "[carry_on normal anyway] (?! filler? QUALIFIER (?! [QUALIFIER BODY]* SYMPTOM))",
        "Push through the pain.",
    ),
    "ease": Pattern(
        "ease_off", "[ease_off -CONDITION] (?! SYMPTOM $) | ^ ease_off", "Back off if you feel pain."
    ),
    "allow": Pattern("allow", "(?<! not) [allow all_the_same none] (?! stop)", "高血压患者也可以做"),
}
_TABLE = PatternTable(_RESPONSES.items())
_PLAINEST = ("emergency", "stop", "exclude")
# Inside a condition these are part of the trigger: "if it does not settle with rest".
_ONLY_OUTSIDE = frozenset({"exclude", "carry_on", "ease", "allow", "halt"})
_INSIDE = Pattern(
    "inside_a_condition",
    "[if -anyway] [^pause semicolon if_after then anyway all_the_same avoid and_so_on]*"
    "| (^ | (?<= pause)) [^pause semicolon if_after contraindication]+ (?= if_after)"
    "| [SYMPTOM CONDITION] relative [^pause]*",
    "Stop if the pain continues.",
)
_LENIENT = frozenset({"carry_on", "waive"})


def responses_in(words: Words) -> dict[int, str]:
    """The response that each place in the tokens belongs to."""
    fitting = _TABLE.fitting(words)
    inside = {at for found in _INSIDE.finditer(words) for at in range(*found.span())} if fitting else ()
    responses: dict[int, str] = {}
    for response, pattern in fitting:
        for found in pattern.finditer(words):
            places = range(*found.span())
            is_trigger = response in _ONLY_OUTSIDE and found.start() in inside
            if not is_trigger and responses.keys().isdisjoint(places):
                responses.update(dict.fromkeys(places, response))
    return responses


def care_of(responses: Set[str]) -> int:
    return EMERGENCY if "emergency" in responses else DOCTOR * ("doctor" in responses)


def caution_of(responses: Set[str]) -> int | None:
    if responses & _LENIENT:
        return EASE_OFF if responses & {"stop", "ease"} and "waive" not in responses else CARRY_ON
    if responses & {"stop", "halt", "exclude", "emergency"} or (
        "doctor" in responses and "ease" not in responses
    ):
        return HALT
    if responses == {"allow"}:
        return CARRY_ON
    return EASE_OFF if responses else None


def are_at_odds(responses: Set[str]) -> bool:
    return bool(responses & _LENIENT and responses & {"doctor", "emergency", "exclude", "halt"})


def plainest_pattern(responses: Set[str]) -> str:
    """The name that the proof shows; empty if there is no response."""
    return next((_RESPONSES[key].name for key in (*_PLAINEST, *_RESPONSES) if key in responses), "")
