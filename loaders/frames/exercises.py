"""Finds where a passage names an exercise, and whether it advises it, forbids it or only mentions it."""

from collections.abc import Iterator
from itertools import chain

from msgspec import Struct

from groundgraph.loaders.frames.accounting import doubt_about
from groundgraph.loaders.frames.names import Name, Names
from groundgraph.loaders.outline.labels import CHANGING
from groundgraph.loaders.outline.node import Node
from groundgraph.loaders.text.patterns import Pattern, PatternTable
from groundgraph.loaders.text.tokens import Words

RECOMMENDED, ADVISED_AGAINST, IN_PASSING, ASKED = "recommended", "advised_against", "in_passing", "asked"
UNCLEAR, LISTED = "unclear", "listed"

_NOT_IN_NAMES = (
    "-perform -recommend -avoid -not -allow -is -filler -per_day -and -start -if -AIM -feels -target"
)
_MODIFIER = f"[BODY MOVEMENT POSITION EQUIPMENT SIDE WAY MANNER UNKNOWN comparative {_NOT_IN_NAMES} -hold]"
_NOUN = "([name_label name_suffix pose_suffix -hold -perform] (?! (?<= OUTCOME) filler BODY))"
_KNOWN = Pattern(
    "known_name_with_its_modifiers",
    f"({_MODIFIER} of?){{0,6}}? ACTION [ACTION MANNER -hold -LEVEL -is_repetitions]{{0,2}} {_NOUN}{{0,2}}"
    f" (with filler? [EQUIPMENT is_load] (?! AMOUNT))?",
    "Do single-leg squats.",
)
RUN = Pattern(
    "run_of_name_words", f"([ACTION plain LEVEL {_NOT_IN_NAMES}] | {_MODIFIER} | {_NOUN})+", "Do zorb lifts."
)
_LABEL_PIECE = Pattern(
    "piece_of_a_label", "[^colon pause semicolon open close slash]+", "Zorb lift (glute bridge)\nDo 5 reps."
)
_CONJUNCT = Pattern("name_in_a_joint_label", "[^and]+", "Zorb lift and zorb roll\nDo 5 reps.")
_AROUND_A_NAME = Pattern(
    "words_around_a_label's_name",
    "([filler section perform start recommend sequence plain_label AMOUNT stage -ACTION -BODY -MOVEMENT]"
    "| name_label (?= AMOUNT))* {name: [^AMOUNT times_sign per_day per_week]*?}"
    " ($ | (?= [AMOUNT times_sign per_day per_week]"
    " | [purpose during] [^ACTION MOVEMENT]* [CONDITION SYMPTOM OUTCOME]))",
    "How to do the zorb lift\nDo 5 reps.",
)

_ENDS = "([pause semicolon open close colon but reason] | $)"
_STARTS = "(^ | (?<= [pause semicolon colon but if_after people then open]))"
_LIST = "[NAME and pause filler such_as name_label and_so_on perform LEVEL]*"
_ITEM = "[NAME UNKNOWN plain BODY MOVEMENT POSITION SETTING EQUIPMENT name_label LEVEL -not -avoid -is]{1,6}"
_QUALIFIED = "[if during purpose until with time_point_before SETTING DAYS]"
_STANCES = (
    (
        ADVISED_AGAINST,
        Pattern(
            "ban_before_a_name",
            f"((?<! [avoid not]) [avoid -contraindication] | {_STARTS} [perform]? bare_no) (?! avoid"
            f" | LEVEL filler) (recommend | {_LIST}) THIS+"
            f" [and_so_on name_label filler]* ([and] | {_ENDS} | {{limited: {_QUALIFIED}}} | and_so_on)",
            "Avoid sit-ups.",
        ),
    ),
    (
        ADVISED_AGAINST,
        Pattern(
            "ban_after_a_name",
            f"{_STARTS} [NAME and filler perform]* THIS+ [NAME and name_label]* [is filler strictly]*"
            " ([avoid contraindication harms no_answer]"
            " | not [allow recommend]) [name_label filler perform]*"
            f" ({_ENDS} | {{limited: {_QUALIFIED}}})",
            "Squats are contraindicated.",
        ),
    ),
    (
        ADVISED_AGAINST,
        Pattern(
            "example_of_a_ban",
            "(?<! [avoid not]) avoid perform?"
            " [^pause semicolon but avoid not praise recommend except]{1,10}"
            f" [pause open]? such_as colon? {_LIST} THIS+"
            f" ([and and_so_on] | {_ENDS} | {{limited: {_QUALIFIED}}})",
            "Avoid hard exercise, such as squats.",
        ),
    ),
    (
        UNCLEAR,
        Pattern(
            "ban_that_ends_the_sentence",
            "(^ | semicolon) [^pause AMOUNT]* (pause [^AMOUNT if people CONDITION]*)? THIS"
            " [^semicolon AMOUNT if if_after people CONDITION but]* pause"
            " [^pause semicolon AMOUNT NAME if if_after people CONDITION SYMPTOM BODY MANNER LEVEL]*"
            " avoid ([^pause NAME BODY MOVEMENT]{1,3} [perform name_label])?"
            " [perform filler]* (pause [^NAME]*)? $",
            "俯卧撑会使血压升高，现阶段不要做",
        ),
    ),
    (
        IN_PASSING,
        Pattern(
            "name_in_passing",
            "[in_passing lacks_support] ([NAME and filler such_as name_label perform LEVEL]"
            " | pause (?= NAME* [pause and]))*"
            " relative? THIS | THIS [^pause open]{0,4} [compared lacks_support]",
            "Unlike squats, this spares the knees.",
        ),
    ),
    (ASKED, Pattern("name_in_a_question", "THIS .* question | question .* THIS", "Should I do squats?")),
    (
        LISTED,
        Pattern(
            "name_in_a_list",
            f"^ (?! filler* [perform -name_label] | recommend | open [^close]* THIS)"
            f" ({_LIST} (open [^close]* close {_LIST})* $"
            f"| ({_ITEM} [and semicolon])* THIS+ ([and semicolon] {_ITEM})* and_so_on? $)",
            "Exercises:\n- Squats",
        ),
    ),
    (
        RECOMMENDED,
        Pattern(
            "advice_before_a_name",
            "([perform recommend allow start instead continue_with]"
            " | not forget) [NAME and pause filler such_as name_label"
            " AMOUNT times_sign of LEVEL regularly plain_label]{0,24} THIS",
            "We recommend the bird dog.",
        ),
    ),
    (
        RECOMMENDED,
        Pattern(
            "example_of_advice",
            "(^ | semicolon) [^not avoid harms if excess except past]* [perform recommend -filler]"
            f" [^semicolon not avoid harms but is]{{1,20}} such_as {_LIST}"
            f" ({_ITEM} [and pause] {_LIST}){{0,3}} THIS",
            "Try an activity you enjoy, such as swimming.",
        ),
    ),
    (
        RECOMMENDED,
        Pattern(
            "dose_beside_a_name",
            "THIS [^pause semicolon is]{0,6} pause? [^pause semicolon is]{0,3}"
            " [SETS COUNT TIMES TIME ROUNDS PIECES STEPS"
            " DISTANCE per_day per_week alternate_days twice_daily most_days times_sign per_hour]"
            "| [SETS COUNT TIMES TIME NUMBER per_day per_week] [filler of]{0,2} THIS",
            "每天臀桥10次。",
        ),
    ),
    (
        RECOMMENDED,
        Pattern(
            "praise_after_a_name",
            "THIS ([NAME and name_label filler] | pause (?= filler? NAME+ [pause and]))*"
            " ([is allow filler helps]* [AIM OUTCOME recommend praise goal allow -hold]"
            "| is [^pause semicolon]{0,8} [name_label praise])",
            "Planks strengthen the core.",
        ),
    ),
    (
        RECOMMENDED,
        Pattern(
            "benefit_after_a_name",
            "^ [sequence next_one filler LEVEL with]* THIS+"
            " [filler with and BODY POSITION EQUIPMENT plain addresses_reader -is]{0,7}"
            " pause? relative? [helps allow]* [AIM -increase -step_verb] (?! [^pause]* [harms not avoid])",
            "Cat-cow on hands and knees, which eases back ache.",
        ),
    ),
    (
        RECOMMENDED,
        Pattern(
            "name_as_an_order",
            "^ [sequence LEVEL filler]* THIS+ [LEVEL with -is]",
            "Walk gently on the flat.",
        ),
    ),
    (
        LISTED,
        Pattern(
            "name_that_opens_its_steps",
            f"{_STARTS} [sequence next_one AMOUNT is filler name_label purpose plain_label start]{{0,6}}"
            " THIS+ name_label?"
            " ([pause open colon relative] | $"
            " | [MANNER LEVEL filler]? [MOVEMENT POSITION step_verb BODY -is])",
            "Bend your knees; then the plank, lie on your front and lift your hips.",
        ),
    ),
)
_STANCE_TABLE = PatternTable(_STANCES)
_CASTS_DOUBT = Pattern(
    "label_that_doubts_its_name",
    "^ [^pause open if people CONDITION]* [not avoid] | [harms lacks_support mistake excess hearsay]"
    " | (?<! AMOUNT) [times_sign no_answer] $"
    "| [pause open] [not avoid] [recommend allow perform filler]* close? $",
    "## Squat ×\nBend your knees.",
)
_HELPS = Pattern("verb_of_benefit", "[AIM OUTCOME helps -increase -is -allow]", "Squats improve zorb.")
_NEVER_FORGET = Pattern("do_not_forget", "{no: [not avoid]} forget", "别忘了每天做踝泵。")
_ADVISING = frozenset(
    pattern.name for stance, pattern in _STANCES if stance == RECOMMENDED or pattern.name.endswith("steps")
)
_OPENS = Pattern(
    "words_before_a_subject",
    "[filler sequence next_one and LEVEL MANNER AMOUNT name_label is plain_label -past]* $",
    "The plank is first. Lie on your front and lift your hips.",
)
_UNKNOWN_PREDICATE = Pattern(
    "unknown_words_said_of_a_name",
    "[filler is name_label and ACTION plain]* UNKNOWN [^AMOUNT praise AIM]* $",
    "The plank got zorbed. Lie on your front and lift your hips.",
)
_UNKNOWN_LEAD = Pattern(
    "unknown_word_that_leads_to_a_name",
    "UNKNOWN [filler perform]* $",
    "Zorb doing the plank for 10 seconds. Lie on your front and lift your hips.",
)
_MOST_IN_A_SENTENCE = 40
_LONGEST_PUT_FORWARD = 60


class Mention(Struct, gc=False, eq=False):
    node: Node
    start: int
    end: int
    """Places in the node's tokens."""
    name: Name
    stance: str = UNCLEAR
    pattern: str = ""
    conditional: bool = False
    """Advised against only for some people, or for a time."""

    @property
    def span(self) -> tuple[int, int]:
        return self.node.span_of(self.start, self.end)


def mentions_in(node: Node, names: Names) -> list[Mention]:
    """The stance of a label's names depends on what stands under it, and is left `LISTED` here."""
    words = node.words
    if "ACTION" not in words.tags and "topic" not in node.own_roles:
        return []
    spans = (
        [found.span() for found in _KNOWN.finditer(words)][:_MOST_IN_A_SENTENCE]
        if "ACTION" in words.tags
        else []
    )
    mentions = [mention_at(node, span, spans, names) for span in spans if not _is_a_verb(words, span)]
    if "topic" not in node.own_roles or any(
        one.stance in (ADVISED_AGAINST, IN_PASSING) for one in mentions[:1]
    ):
        return mentions
    # A long question tells what the asker does or has heard of, and does not head a lesson.
    is_a_story = words.has("question") and len(node.clauses) > 2
    is_clear = not (is_a_story or _CASTS_DOUBT.search(words))
    stance = (ASKED if words.has("question") else LISTED) if is_clear else UNCLEAR
    labelled = [
        Mention(node, *span, name, stance, "label") for span, name in _label_names(words, names) if name
    ]
    named = {one.name for one in labelled}
    for one in mentions:
        is_a_sentence = words.has("perform", "start", "section", "recommend", "question", "is", "helps")
        if one.name not in named and (is_a_sentence or one.pattern == "benefit_after_a_name"):
            one.stance = stance if one.stance == UNCLEAR or is_a_story else one.stance
            labelled.append(one)
    return labelled


def _is_a_verb(words: Words, span: tuple[int, int]) -> bool:
    """The "row" of "3 in a row" is no rowing."""
    token = words.tokens[span[1] - 1]
    return token.entry.gerund and token.end - token.start < len(token.entry.key[0]) + 2 and span[0] > 0


def _label_names(words: Words, names: Names) -> Iterator[tuple[tuple[int, int], Name]]:
    """Each piece of a label may be the name: 提踵 (heel raise). An aside of bare parts joins the last."""
    found: list[tuple[tuple[int, int], Name]] = []
    for piece in _LABEL_PIECE.finditer(words):
        conjuncts = [one.span() for one in _CONJUNCT.finditer(words, *piece.span())]
        joint = conjuncts if conjuncts[1:] else []
        for place in chain([piece.span()], joint[:_MOST_IN_A_SENTENCE]):
            inner = _AROUND_A_NAME.match(words, *place)
            span = inner.span("name") if inner else place
            name = names.parse(token for token in words.tokens[span[0] : span[1]] if "SIGN" not in token.tags)
            is_aside = found and span[0] and "open" in words.tokens[piece.start() - 1].tags
            if (
                is_aside
                and not name.action
                and all(names.effect.get(part) == "variant" for part in name.parts)
            ):
                found[-1] = found[-1][0], Name(found[-1][1].action, found[-1][1].parts | name.parts)
            elif (
                span[0] < span[1]
                and "avoid" not in words.tokens[span[0]].tags
                and "not" not in words.tokens[span[0]].tags
                and (place == piece.span() or not names.is_fragment(name))
            ):
                found.append((span, name))
    return iter(found)


def mention_at(node: Node, span: tuple[int, int], others: list[tuple[int, int]], names: Names) -> Mention:
    """The mention that these tokens of a sentence make, beside the names at `others`."""
    words = node.words
    masked = words.masked(span, others)
    mention = Mention(node, *span, names.parse(words.tokens[span[0] : span[1]]))
    read = {at for start, end in [*others, span] for at in range(start, end)}
    read.update(found.start("no") for found in _NEVER_FORGET.finditer(words))
    for stance, pattern in _STANCE_TABLE.fitting(masked):
        if found := pattern.search(masked):
            mention.stance, mention.pattern = stance, pattern.name
            if stance == ADVISED_AGAINST:
                is_all = found.start() == 0 and not found["limited"] and found.end() == len(words.code)
                mention.conditional = "setting" in node.roles or (not is_all and _has_limit(words))
                read.update(range(*found.span()))
                is_sure = not doubt_about(node, *found.span(), read, strict=False) or "avoid" in node.roles
            else:
                is_advice = stance == RECOMMENDED or pattern.name == "name_that_opens_its_steps"
                if pattern.name == "example_of_advice":
                    read.update(range(*found.span()))
                if pattern.name.endswith("after_a_name") and _HELPS.match(words, found.end() - 1):
                    read.update(
                        at for at in range(found.end(), len(words.code)) if "UNKNOWN" in words.tokens[at].tags
                    )
                is_sure = not is_advice or _is_advice(node, span[0], read)
            mention.stance = stance if is_sure else UNCLEAR
            break
    return mention


def is_put_forward(mention: Mention) -> bool:
    """Whether only unknown words keep a name from being advised or from opening its own sentence.

    They then stand neither beside the name nor as a verdict on it, so steps or a dose settle its stance.
    """
    node, words = mention.node, mention.node.words
    start, end = node.clause_at(mention.start)
    is_advice = mention.pattern in _ADVISING if mention.pattern else _OPENS.match(words, 0, mention.start)
    return bool(
        is_advice
        and len(words.tokens) <= _LONGEST_PUT_FORWARD
        and not (node.roles & CHANGING or words.has("harms", "later", "compared", "wait", "stop"))
        and not _UNKNOWN_PREDICATE.match(words, mention.end, end)
        and not _UNKNOWN_LEAD.search(words, start, mention.start)
        and not doubt_about(node, start, end, strict=False)
    )


def _has_limit(words: Words) -> bool:
    return words.has("if", "if_after", "people", "during", "until", "CONDITION", "SYMPTOM", "DAYS", "stage")


def _is_advice(node: Node, at: int, read: set[int]) -> bool:
    start, end = node.clause_at(at)
    limits = node.words.slice(start, end).has("more_than", "less_than") and node.words.has("AMOUNT")
    negations = (
        one for one in range(start, end) if limits and one > at and node.words.tokens[one].term == "cue:not"
    )
    rivals = (one for one in range(at, end) if "in_passing" in node.words.tokens[one].tags)
    is_put_off = node.words.slice(start, end).has("wait") or node.words.slice(start, at).has("stop")
    is_put_off |= "criteria" in node.roles
    return not (
        is_put_off or node.roles & CHANGING or doubt_about(node, start, end, read.union(negations, rivals))
    )
