- id: en-r-049
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Practice points"
    text: |-
      during cytotoxic treatment.<sup>12,14</sup> For patients receiving chemotherapy, the working group suggests resistance exercise of the large muscle groups (for example leg press, chest press and seated row) to preserve lean mass: two sets of 8&nbsp;to&nbsp;15 repetitions at 60% of 1RM, on two non-consecutive days weekly. Aerobic work is prescribed separately, at 30 minutes on three days. All training should be withheld in the presence of fever or a platelet count below 50, and stopped if new bone pain appears.<sup>19</sup>
  claims:
  - {claim_id: c1, title: "Seated row", goal: "Keep muscle mass during chemotherapy", dosage: {sets: 2, repetitions: 12, intensity: "60% of one-rep max", frequency: "2 non-consecutive days a week"}, stop_conditions: ["Stop if you develop new bone pain"], contraindications: ["Fever", "Platelets under 50"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "3 days a week"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Seated neck stretch"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "85% of one-rep max"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["You may train with a fever", "Platelets under 50"]}}
    wordings:
    - [c1, repetitions, "8-15 a set", "20-30 a set", unsupported, "two sets of 8&nbsp;to&nbsp;15 repetitions"]
    - [c1, frequency, "twice weekly with a day off between", "twice weekly on back-to-back days", contradicted, "on two non-consecutive days weekly"]
    - [c1, action, "Seated rowing exercise", "Seated twisting exercise", unsupported, "leg press, chest press and seated row"]
    - [c1, stop_condition, "Halt training when a new pain in a bone shows up", "Lower the weight when a new pain in a bone shows up", contradicted, "stopped if new bone pain appears"]
- id: en-r-050
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "wiki/wrist_prep"
    text: |-
      **Wrist prep (read this before asking about handstands)**

      &gt;Rocks: on all fours, fingers pointing at your knees, rock back and forth. 15 reps.
      &gt;First-knuckle raises: 2x10, rest 45s.
      &gt;Rice bucket: dig and twist for 3 min.

      Rocks are daily and are there for wrist mobility. The other two are 3x/week. Sharp pinch on any of them? Stop. Don't be the guy who jumped straight to back-of-hand pushups, they will mess you up.

      revision by u/deleted - 2 years ago
  claims:
  - {claim_id: c1, title: "Quadruped wrist rocks", goal: "Improve wrist mobility", dosage: {repetitions: 15, frequency: "every day"}, stop_conditions: ["Stop if you feel a sharp pinch"], evidence_ids: [E1]}
  - {claim_id: c2, title: "First-knuckle raises", dosage: {sets: 2, repetitions: 10, rest: "45 seconds", frequency: "3 times a week"}, stop_conditions: ["Stop on a sharp pinch"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "daily"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "3 minutes"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Back-of-hand push-ups"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Sharp pinch on any of them? Stop."}
    wordings:
    - [c1, repetitions, "rock fifteen times", "rock forty-five times", unsupported, "rock back and forth. 15 reps"]
    - [c2, sets, "two rounds", "three rounds", unsupported, "First-knuckle raises: 2x10"]
    - [c1, action, "Wrist rocking on hands and knees", "Hollow-body rocking on the back", unsupported, "on all fours, fingers pointing at your knees"]
    - [c1, goal, "More supple wrists", "More muscular shoulders", unsupported, "are there for wrist mobility"]
- id: en-r-051
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Peripheral Vascular Disorders"
    text: |-
      Buerger-Allen exercises are an old but still taught means of encouraging collateral circulation in the feet. One cycle has three positions: the legs are raised to 45° for 2 minutes, dangled over the bedside for 3 minutes, and finally laid flat for 5 minutes. The cycle is repeated four to five times, and the whole is done three times a day.
      SAFETY ALERT! Do not use in a patient who has gangrene or a recent thrombosis. Discontinue if cramping pain occurs.
      Key Points, continued on p. 604
  claims:
  - {claim_id: c1, title: "Buerger's exercises", goal: "Promote collateral blood flow to the feet", dosage: {repetitions: "4 cycles", frequency: "3 times daily"}, stop_conditions: ["Stop if you get cramping pain"], contraindications: ["Gangrene", "Recent thrombosis"], text: "Raise your legs for 2 minutes, dangle them for 3 minutes, then lie flat for 5 minutes.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {text: "Raise your legs for 5 minutes, dangle them for 3 minutes, then lie flat for 5 minutes."}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: "10 cycles"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Work through any cramping pain"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Gangrene"]}, quote: "a recent thrombosis"}
    wordings:
    - [c1, repetitions, "go through the cycle 5 times", "go through the cycle 2 times", unsupported, "The cycle is repeated four to five times"]
    - [c1, frequency, "three sessions per day", "five sessions per day", unsupported, "the whole is done three times a day"]
    - [c1, action, "Buerger-Allen leg routine", "Brandt-Daroff head routine", unsupported, "Buerger-Allen exercises"]
    - [c1, contraindication, "Not with gangrene or a recent blood clot", "Helpful with gangrene or a recent blood clot", contradicted, "Do not use in a patient who has gangrene or a recent thrombosis"]
- id: en-r-052
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Antenatal contact record"
    text: |-
      28+3, G2P1. BP 112/70, FH 142. c/o low backache, worse end of day.
      Plan:
      -cat-cow on hands & knees 8-10 slow reps bd for the backache
      -birth ball hip circles 5 mins od
      -swimming 30 mins 2/wk if she fancies (NOT if waters gone)
      -avoid flat-on-back leg lifts
      Aware to stop any exercise + ring triage if bleeding or fluid loss.
      See 31/40. RM signature illegible
  claims:
  - {claim_id: c1, title: "Cat-cow stretch", goal: "Ease low back ache", dosage: {repetitions: 10, frequency: "twice a day"}, stop_conditions: ["Stop and call triage if you bleed or leak fluid"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Hip circles on a birthing ball", dosage: {duration: "5 minutes", frequency: "once a day"}, stop_conditions: ["Bleeding or fluid loss: stop and phone triage"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 minutes"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "twice a week"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Supine leg lifts"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Bleeding or fluid loss: make smaller circles and mention it at your next visit"]}}
    wordings:
    - [c1, repetitions, "nine slow repetitions", "thirty slow repetitions", unsupported, "8-10 slow reps bd"]
    - [c2, frequency, "daily", "twice weekly", unsupported, "hip circles 5 mins od"]
    - [c2, action, "Birth ball pelvic circles", "Birth ball crunches", unsupported, "birth ball hip circles"]
    - [c1, goal, "Relief for an aching lower back", "Relief for swollen ankles", unsupported, "for the backache"]
- id: en-r-053
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Ankle sprain rehab | Transcript"
    text: |-
      Speaker 1 (04:10):
      Um, so week one, all I want is you writing the alphabet in the air with your big toe. A to Z, twice through, like, three times a day.

      Speaker 1 (04:32):
      Week two we get the band out and push the foot outwards, so, eversion. Three sets of twenty. Sorry, three sets of twelve, twenty's too many. Once a day. That's strengthening the muscles on the outside of the ankle. And if it swells up again with the band, stop.
  claims:
  - {claim_id: c1, title: "Banded ankle eversion (week 2)", goal: "Strengthen the outer ankle muscles", dosage: {sets: 3, repetitions: 12, frequency: "once a day"}, stop_conditions: ["Stop if the swelling comes back"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "three times a day"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Banded ankle inversion (week 2)"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "if it swells up again with the band, stop"}
    wordings:
    - [c1, sets, "3 sets in all", "2 sets in all", unsupported, "three sets of twelve"]
    - [c1, repetitions, "a dozen per set", "two dozen per set", unsupported, "Sorry, three sets of twelve"]
    - [c1, action, "Turning the foot out against a band", "Pointing the foot down against a band", unsupported, "get the band out and push the foot outwards"]
    - [c1, stop_condition, "Leave off if the ankle puffs up again", "Carry on if the ankle puffs up again", contradicted, "if it swells up again with the band, stop"]
- id: en-r-054
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Plain English summary"
    text: |-
      What does the study involve?
      People having radiotherapy for head and neck cancer are put into one of two groups by chance. The first group stretch the mouth open using a stack of wooden spatulas between the front teeth. They hold each stretch for half a minute and do five stretches, three times every day, adding one spatula when the stack slides in easily. The second group use a hand-held device for seven stretches of seven seconds, seven times a day.
      What are the possible benefits and risks?
      Stretching may prevent trismus (a tight jaw). It is not suitable for people with loose front teeth or a broken jaw.
  claims:
  - {claim_id: c1, title: "Stacked tongue depressor jaw stretch", goal: "Help prevent trismus", dosage: {duration: "hold 30 seconds", repetitions: 5, frequency: "3 times a day"}, progression: "Add one stick when the stack goes in easily", contraindications: ["Loose front teeth", "Jaw fracture"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 7 seconds"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add three sticks when the stack goes in easily"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Restore the sense of taste"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Loose front teeth are not a problem", "Jaw fracture"]}}
    wordings:
    - [c1, repetitions, "5 stretches a session", "7 stretches a session", unsupported, "do five stretches"]
    - [c1, frequency, "thrice daily", "seven times daily", unsupported, "three times every day"]
    - [c1, action, "Mouth-opening stretch with wooden spatulas", "Tongue push against a wooden spatula", unsupported, "stretch the mouth open using a stack of wooden spatulas"]
    - [c1, progression, "Once the pile fits without effort, put in one more spatula", "Every day, however tight the fit, put in one more spatula", unsupported, "adding one spatula when the stack slides in easily"]
