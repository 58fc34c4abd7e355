- id: en-q-001
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Heel Pain | Riverbend Foot & Ankle"
    text: |-
      Home Services Conditions Book Online
      What can I do at home?Most of our patients with plantar fasciitis do well with three simple things.Frozen bottle roll Sit and roll the arch over a frozen water bottle for 5 minutes each evening. Skip this one if you have diabetes or reduced feeling in the feet.Toe pull&nbsp;Cross the sore foot over your knee and draw the toes back toward the shin, 15&ndash;20 seconds, 4 times, before you get out of bed every morning. This eases those painful first steps.Towel scrunches 2 sets of 25, every other day.
      Barefoot jogging is something we ask you to avoid for now. Read more &raquo;
  claims:
  - {claim_id: c1, title: "Seated toe pull stretch", goal: "Ease first-step pain in the morning", dosage: {repetitions: 4, duration: "hold 20 seconds", frequency: "every morning"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "Frozen bottle roll", dosage: {duration: "5 minutes", frequency: "once a day, in the evening"}, contraindications: ["Diabetes", "Reduced sensation in the feet"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 25}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "every other day"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Skip this one if you have diabetes or reduced feeling in the feet"}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Barefoot jogging"}}
    wordings:
    - [c1, duration, "15 seconds per stretch", "5 minutes per stretch", unsupported, "15&ndash;20 seconds"]
    - [c1, repetitions, "four pulls", "two pulls", unsupported, "4 times, before you get out of bed"]
    - [c2, action, "Rolling the arch on an iced bottle", "Rolling the calf on a foam roller", unsupported, "roll the arch over a frozen water bottle"]
    - [c2, contraindication, "Not for people with diabetes or numb feet", "Fine for people with diabetes or numb feet", contradicted, "Skip this one if you have diabetes"]
- id: en-q-002
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Pelvic floor after birth"
    text: |-
      ## Frequently asked questions

      ### How many Kegels should I really be doing?
      There are two kinds. For **long squeezes**, lift and hold for up to 10 seconds, let go for 4 seconds, and do 8 of them. For **quick flicks**, tighten and release straight away, 15 in a row. Do both kinds three times a day to cut down on leaks when you cough or laugh.

      ### When can I do them standing?
      Start lying down. Once you can manage all 8 holds without bearing down, try them standing.

      ### Is there anyone who should wait?
      Yes. Don't do either kind while a urinary catheter is in place.

      *Medically reviewed. 4 min read*
  claims:
  - {claim_id: c1, title: "Long-hold Kegels", goal: "Reduce leaking with coughing or laughing", dosage: {repetitions: 8, duration: "hold up to 10 seconds", rest: "4 seconds", frequency: "3 times a day"}, progression: "Move from lying to standing when all 8 holds can be done without bearing down", contraindications: ["Urinary catheter in place"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "hold 25 seconds"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Move from lying to standing the next day"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be done with a urinary catheter in"]}}
    wordings:
    - [c1, rest, "relax 4 s between squeezes", "relax 10 s between squeezes", unsupported, "let go for 4 seconds"]
    - [c1, frequency, "three sessions daily", "eight sessions daily", unsupported, "three times a day"]
    - [c1, action, "Slow pelvic floor squeezes", "Slow pelvic tilts", unsupported, "lift and hold for up to 10 seconds"]
    - [c1, goal, "Better bladder control when coughing", "Close the gap in the tummy muscles", unsupported, "cut down on leaks when you cough or laugh"]
- id: en-q-003
  lang: en
  tags: [pdf, handout]
  evidence:
  - evidence_id: E1
    title: "Health education for patients with internal fistula"
    text: |-
      3.Functional exercise of the fistula side limb
      (1)24 hours after operation can do finger movement, each time 3 min, 6 times
      a day.
      (2)After the stitches are removed (about 14 days), carry out grip ball exercise
      to promote the fistula mature as soon as possible: hand holds rubber ball, grip
      hard 5 s then loosen, each time 10~15 min, daily 3~4 times.
      (3)The fistula side can not lift heavy objects, can not measure blood pressure.
      Warm tips: if the wound has oozing blood or the tremor can not be touched,
      please stop exercise at once and come to hospital.
      Blood Purification Center   wish you early recovery
  claims:
  - {claim_id: c1, title: "Rubber ball squeezes", goal: "Help the fistula mature", dosage: {duration: "10 minutes per session", frequency: "3 times a day"}, text: "Begin after the stitches have been removed.", stop_conditions: ["Stop and go to hospital if the wound bleeds or you cannot feel the thrill"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "6 times a day"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "3 minutes per session"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If the wound bleeds, squeeze more gently and carry on"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Lower blood potassium"}}
    wordings:
    - [c1, duration, "hold each squeeze 5 seconds", "hold each squeeze 14 seconds", unsupported, "hard 5 s then loosen"]
    - [c1, frequency, "four times daily", "four times weekly", unsupported, "daily 3~4 times"]
    - [c1, action, "Ball grip with the fistula hand", "Heavy lifting with the fistula arm", contradicted, "carry out grip ball exercise"]
    - [c1, stop_condition, "Wound oozing blood or no thrill felt: stop now and attend hospital", "Wound oozing blood or no thrill felt: finish the session and wait a week", contradicted, "please stop exercise at once and come to hospital"]
- id: en-q-004
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Arthroscopic Rotator Cuff Repair - Post-op Protocol"
    text: |-
      PHASE I (0-6 WKS)
      Sling at all times except hygiene/HEP. NO active elevation.
      o Codman's pendulums 2 min, 4x/day
      o Supine passive ER w/ cane, not past 30 deg, 10 reps, 2x/day
      o Elbow/wrist AROM ad lib
      PHASE II (6-12 WKS)
      D/C sling
      o Table slides 3 x 15 daily
      o Pulleys 5 min BID
      o Advance table slides to wall slides when pt reaches 120 deg flexion without shrug
      PHASE III (12+ WKS)
      o Band ER/IR 3 x 12, 3x/wk
  claims:
  - {claim_id: c1, title: "Pendulum exercise", dosage: {duration: "2 minutes", frequency: "4 times a day"}, text: "For weeks 0-6 after surgery.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Table slides", dosage: {sets: 3, repetitions: 15, frequency: "daily"}, progression: "Change to wall slides once flexion reaches 120 degrees with no shrugging", text: "For weeks 6-12 after surgery.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5 minutes"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Change to wall slides once flexion reaches 30 degrees with no shrugging"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Heel slides"}}
    wordings:
    - [c1, frequency, "four sessions each day", "two sessions each day", unsupported, "2 min, 4x/day"]
    - [c2, sets, "three sets", "four sets", unsupported, "Table slides 3 x 15 daily"]
    - [c1, action, "Codman arm swings", "Active arm elevation", contradicted, "Codman's pendulums"]
    - [c2, progression, "Wall slides come next, when you can lift to 120° without hitching the shoulder", "Wall slides come next, when you can lift to 120° even if the shoulder hitches", contradicted, "120 deg flexion without shrug"]
- id: en-q-005
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "breathing_patterns.json"
    text: |-
      "rounds": 6, "timesPerDay": 3 },
        { "id": "box", "name": "Box Breathing", "inhaleSec": 4, "holdSec": 4, "exhaleSec": 4, "sessionMinutes": 5, "timesPerDay": 2,
          "benefit": "Calms nerves before a stressful event",
          "caution": "Stop if you feel light-headed." },
        { "id": "bellows", "name": "Bellows Breath (Bhastrika)", "breathsPerRound": 20, "rounds": 3, "restBetweenRoundsSec": 45, "timesPerDay": 1,
          "benefit": "Morning alertness",
          "avoidIf": ["pregnancy", "high blood pressure", "epilepsy"] },
        { "id": "hum", "name":
  claims:
  - {claim_id: c1, title: "Square breathing", goal: "Settle nerves ahead of something stressful", dosage: {duration: "5 minutes", frequency: "twice a day"}, stop_conditions: ["Stop if light-headed"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Bellows Breath", dosage: {sets: 3, repetitions: "20 breaths", rest: "45 seconds"}, contraindications: ["Pregnancy", "Hypertension", "Epilepsy"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 6}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Box squat"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: ["Pregnancy", "Hypertension"]}, quote: "epilepsy"}
    wordings:
    - [c2, rest, "pause 45 s after each round", "pause 20 s after each round", unsupported, "\"restBetweenRoundsSec\": 45"]
    - [c1, duration, "a five-minute session", "a twenty-minute session", unsupported, "\"sessionMinutes\": 5"]
    - [c2, action, "Bhastrika pranayama", "Sitali pranayama", unsupported, "Bellows Breath (Bhastrika)"]
    - [c2, goal, "Feel more awake in the morning", "Fall asleep faster at night", unsupported, "Morning alertness"]
- id: en-q-006
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Intermittent claudication - Treatment"
    text: |-
      Exercise therapy[edit]
      Structured exercise is regarded as first-line care and lengthens the distance a person can cover before calf pain begins.[14] Programmes typically use treadmill or track walking in sessions of 30 to 45 minutes, at least three times per week, for 12 weeks.[15][16] The patient walks until the leg pain is moderate, rests for 2 to 5 minutes, and sets off again. Those unable to walk may instead use arm cranking for 20 minutes twice weekly.[17] Walking programmes are contraindicated in people with an open foot ulcer or with pain at rest. Whole-body vibration has been proposed but lacks supporting evidence.[citation needed]
  claims:
  - {claim_id: c1, title: "Treadmill walking", goal: "Walk further before calf pain starts", dosage: {duration: "40 minutes", frequency: "3 times a week", rest: "3 minutes", intensity: "until leg pain is moderate"}, contraindications: ["Open foot ulcer", "Pain at rest"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "twice a week"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Whole-body vibration"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Treadmill walking with a weighted vest"}}
    wordings:
    - [c1, duration, "half an hour per session", "12 minutes per session", unsupported, "sessions of 30 to 45 minutes"]
    - [c1, rest, "take a 2-5 minute break", "take a 30-45 second break", unsupported, "rests for 2 to 5 minutes"]
    - [c1, action, "Walking laps of a track", "Sprinting laps of a track", unsupported, "treadmill or track walking"]
    - [c1, intensity, "to the point of moderate leg pain", "to the point of unbearable leg pain", contradicted, "until the leg pain is moderate"]
