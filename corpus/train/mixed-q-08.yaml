- id: mixed-q-043
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Lingual strengthening"
    text: |-
      Procedure
      Tongue presses against an air-filled bulb were used to improve swallowing safety in nursing-home residents. Residents completed 30 presses on three days each week. The target was 60% of individual peak pressure during week 1 and 80% for the remaining seven weeks. Peak pressure was re-measured every two weeks and the target adjusted upward accordingly, while the number of presses stayed fixed. Maximal presses were used for testing only. Sessions were discontinued if the resident reported jaw pain.
  claims:
  - {claim_id: c1, title: "Tongue presses", goal: "Safer swallowing", dosage: {repetitions: 30, frequency: "3 days a week", intensity: "60% of peak pressure in week 1"}, progression: "Increase to 80% from week 2", stop_conditions: ["Jaw pain"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "80% of peak pressure in week 1"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "Increase to 60 presses from week 2"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "90 per session"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Sessions were discontinued if the resident reported jaw pain"}
    wordings:
    - [c1, progression, "Retest every 2 weeks and raise the target to match", "Retest every 7 weeks and raise the target to match", unsupported, "re-measured every two weeks"]
    - [c1, progression, "After the first week, go from 60% to 80%", "After the first week, go from 60% to 100%", contradicted, "80% for the remaining seven weeks"]
    - [c1, progression, "Raise the pressure and keep the reps the same", "Raise the reps and keep the pressure the same", contradicted, "the number of presses stayed fixed"]
    - [c1, intensity, "60% of your maximum at first", "30% of your maximum at first", unsupported, "60% of individual peak pressure during week 1"]
    - [c1, intensity, "submaximal presses", "maximal presses", contradicted, "Maximal presses were used for testing only"]
    - [c1, goal, "Swallow more safely", "Snore less", unsupported, "improve swallowing safety"]
- id: mixed-q-044
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Finding your edge"
    text: |-
      In yin we come into a shape and stay. For butterfly pose, which opens the inner thighs and hips, fold only until you meet a dull, mild tug, perhaps a 4 on a scale where 10 is your limit. Let gravity do it, and don't pull on your feet. A minute is plenty for a newcomer. With regular practice lengthen your stay by half a minute each week until five minutes feels natural; we go longer before we go deeper. Tingling or anything sharp in the knee is your cue to come out.
  claims:
  - {claim_id: c1, title: "Butterfly pose", goal: "Open the hips and inner thighs", dosage: {duration: "1 minute", intensity: "mild stretch, about 4/10"}, progression: "Gradually hold longer, up to 5 minutes", stop_conditions: ["Come out if you feel tingling or sharp knee pain"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "deep stretch, about 9/10"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "Gradually pull yourself deeper using your feet"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Breathe through tingling or sharp knee pain"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Dragonfly pose"}}
    wordings:
    - [c1, progression, "Add 30 seconds a week", "Add 2 minutes a week", unsupported, "by half a minute each week"]
    - [c1, progression, "Increase time before depth", "Increase depth before time", contradicted, "we go longer before we go deeper"]
    - [c1, progression, "Build from one minute to five", "Build from one minute to ten", unsupported, "until five minutes feels natural"]
    - [c1, intensity, "a dull, gentle pull", "an intense, burning pull", contradicted, "a dull, mild tug"]
    - [c1, intensity, "well short of your limit", "right at your limit", contradicted, "a 4 on a scale where 10 is your limit"]
    - [c1, goal, "Hip and groin flexibility", "Hip and thigh strength", unsupported, "opens the inner thighs and hips"]
- id: mixed-q-045
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "POTS and exercise - where do I even start"
    text: |-
      Start horizontal. The idea is to improve your tolerance of being upright, but upright exercise is exactly what you can't do yet, so I put people on a rowing machine, 5 minutes every other day. Keep it easy, 2-4 out of 10; the heart rate formulas on the machine don't apply to you. Add a couple of minutes a week. When you can row for 30 minutes, usually in month three or four, switch to an upright bike, and the treadmill comes after that. If you feel close to fainting, stop and lie flat.
  claims:
  - {claim_id: c1, title: "Rowing machine", goal: "Improve upright tolerance", dosage: {duration: "5 minutes", frequency: "every other day", intensity: "easy, RPE 2-4"}, progression: "Move to an upright bike once you can row 30 minutes", stop_conditions: ["Stop and lie flat if you feel about to faint"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Move to the treadmill once you can row 10 minutes"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "hard, RPE 7-8"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "If you feel close to fainting, stop and lie flat"}
    wordings:
    - [c1, progression, "Increase by about 2 minutes each week", "Increase by about 2 minutes each session", unsupported, "Add a couple of minutes a week"]
    - [c1, progression, "Row up to 30 minutes, then upright bike, then treadmill", "Row up to 30 minutes, then treadmill, then upright bike", contradicted, "the treadmill comes after that"]
    - [c1, progression, "Build to half an hour over 3-4 months", "Build to half an hour over 3-4 weeks", unsupported, "usually in month three or four"]
    - [c1, intensity, "light effort", "strenuous effort", contradicted, "Keep it easy"]
    - [c1, intensity, "3 out of 10, by feel", "the machine's target heart rate zone", contradicted, "2-4 out of 10"]
    - [c1, goal, "Cope better with standing", "Cope better with heat", unsupported, "improve your tolerance of being upright"]
- id: mixed-q-046
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Adult weight management pathway"
    text: |-
      6.3.2 Where joint pain limits walking, water aerobics should be offered to support weight loss. Initial
      prescription: 20 minutes on three days per week at moderate intensity (40-59% of heart rate reserve),
      recognisable as faster breathing without breathlessness. Sessions should lengthen by 5 to 10 minutes
      every one to two weeks until 60 minutes is reached. Vigorous work (60% of reserve or more) is not
      required and lowers adherence. Webbed gloves may be added for resistance after the first eight weeks.
      Version 4, review due
  claims:
  - {claim_id: c1, title: "Aqua aerobics", goal: "Support weight loss", dosage: {duration: "20 minutes", frequency: "3 days a week", intensity: "moderate, 40-59% HRR"}, progression: "Add 5-10 minutes every 1-2 weeks up to an hour", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "vigorous, 60% HRR or more"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 15-20 minutes every 1-2 weeks up to an hour"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Step aerobics"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "7 days a week"}}}
    wordings:
    - [c1, progression, "Increase gradually to 60 minutes", "Increase gradually to 90 minutes", unsupported, "until 60 minutes is reached"]
    - [c1, progression, "Add webbed gloves after 8 weeks", "Add webbed gloves after 2 weeks", unsupported, "Webbed gloves may be added for resistance after the first eight weeks"]
    - [c1, progression, "Five minutes more every fortnight", "Five minutes more every class", unsupported, "lengthen by 5 to 10 minutes"]
    - [c1, intensity, "breathing faster but not out of breath", "breathing hard and out of breath", contradicted, "faster breathing without breathlessness"]
    - [c1, intensity, "50% of heart rate reserve", "75% of heart rate reserve", unsupported, "40-59% of heart rate reserve"]
    - [c1, goal, "Help lose weight", "Help build bone", unsupported, "to support weight loss"]
- id: mixed-q-047
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Rotator cuff related pain"
    text: |-
      Exercise 2
      Turning the forearm outwards against a band (external rotation) strengthens the rotator cuff. Choose a band that leaves the shoulder comfortably tired after 12 repetitions; for most people this is the lightest one. Discomfort of up to 4 out of 10 is acceptable provided it has gone within a day. Start with one set and add another each week until you are doing three. Only then swap to the next band up. Much later, when you can reach overhead without pain, the same movement can be done with the elbow at shoulder height.
  claims:
  - {claim_id: c1, title: "Banded external rotation", goal: "Strengthen the rotator cuff", dosage: {repetitions: 12, intensity: "light band, comfortably tired by the last rep"}, progression: "Build to 3 sets, then use a stronger band", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "Use a stronger band first, then build to 3 sets"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "heaviest band, exhausted by the last rep"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Banded internal rotation"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 4}}}
    wordings:
    - [c1, progression, "Add a set a week up to three", "Add a set a week up to six", unsupported, "add another each week until you are doing three"]
    - [c1, progression, "Raise the elbow to shoulder level once overhead reach is pain-free", "Raise the elbow to shoulder level once you can do one set", unsupported, "when you can reach overhead without pain"]
    - [c1, progression, "Increase resistance after reaching three sets", "Increase speed after reaching three sets", unsupported, "Only then swap to the next band up"]
    - [c1, intensity, "discomfort up to 4/10 that settles in 24 hours", "discomfort up to 7/10 that settles in 24 hours", contradicted, "Discomfort of up to 4 out of 10 is acceptable"]
    - [c1, intensity, "enough resistance to tire you in 12 reps", "enough resistance to tire you in 4 reps", unsupported, "comfortably tired after 12 repetitions"]
    - [c1, goal, "Build cuff strength", "Stop shoulder clicking", unsupported, "strengthens the rotator cuff"]
- id: mixed-q-048
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Rucking for hikers"
    text: |-
      Walking with a loaded pack is the most direct way to get ready for a multi-day trek. Twice a week, go out for 45 minutes carrying 10% of your body weight, at a steady pace that lets you keep breathing through your nose. Every second week drop in another 2 kg, until the pack is a fifth of what you weigh, and go no heavier. Change one thing at a time: more weight or more distance, never both in one week. And no, you shouldn't run with it. Numb hands mean stop and take the pack off.
      Subscribe for the free 12-week plan
  claims:
  - {claim_id: c1, title: "Rucking", goal: "Prepare for a multi-day trek", dosage: {duration: "45 minutes", frequency: "twice a week", intensity: "steady pace, pack at 10% of body weight"}, progression: "Add 2 kg every two weeks, up to 20% of body weight", stop_conditions: ["Stop and remove the pack if your hands go numb"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {progression: "Add 2 kg every two weeks, up to 35% of body weight"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "running pace, pack at 10% of body weight"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "2 hours"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Shake out numb hands and keep walking"]}}
    wordings:
    - [c1, progression, "Increase either load or distance in a given week", "Increase both load and distance in a given week", contradicted, "more weight or more distance, never both in one week"]
    - [c1, progression, "Go 2 kg heavier each fortnight", "Go 2 kg heavier each walk", unsupported, "Every second week drop in another 2 kg"]
    - [c1, progression, "Build gradually to a fifth of your body weight", "Build gradually to half of your body weight", contradicted, "until the pack is a fifth of what you weigh"]
    - [c1, intensity, "nose-breathing pace", "fast enough to pant", contradicted, "lets you keep breathing through your nose"]
    - [c1, intensity, "start with a tenth of body weight", "start with a fifth of body weight", unsupported, "carrying 10% of your body weight"]
    - [c1, goal, "Get fit for trekking", "Prevent altitude sickness", unsupported, "get ready for a multi-day trek"]
