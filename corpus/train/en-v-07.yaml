- id: en-v-037
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Sciatica exercises - Hillview Physiotherapy"
    text: |-
      Three stretches we recommend

      The knee-to-chest stretch, the piriformis (figure-four) stretch and the lying hamstring stretch can all ease sciatic pain. Ease into each position, stay there for at least 20 seconds, and rest for 10 seconds before you go again. Three repetitions per side, morning and evening, is enough.

      Stop straight away if the pain travels further down your leg or your foot goes numb. Double leg lifts should be avoided.
  claims:
  - {claim_id: c1, title: "Figure-4 stretch", goal: "Relieve sciatica", dosage: {repetitions: "3 each side", duration: "hold 30 seconds", frequency: "twice a day"}, stop_conditions: ["Stop at once if pain spreads lower down the leg or you lose feeling in your foot"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "hold 10 seconds"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Double leg lifts"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every two hours"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Stretch more gently if pain spreads lower down the leg or you lose feeling in your foot"]}}
    wordings:
    - [c1, duration, "40 seconds a side", "3 minutes a side", unsupported, "stay there for at least 20 seconds"]
    - [c1, rest, "10 s between stretches", "20 s between stretches", unsupported, "rest for 10 seconds"]
    - [c1, action, "Piriformis stretch", "Hip flexor stretch", unsupported, "the piriformis (figure-four) stretch"]
    - [c1, goal, "Calm sciatic nerve pain", "Correct a curved spine", unsupported, "can all ease sciatic pain"]
- id: en-v-038
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Aerobic exercise for weight management"
    text: |-
      Choose an aerobic activity you enjoy, such as the elliptical trainer, rowing machine or swimming, and follow the row for your level.

      | Level | Session length | Days per week | Effort (% max heart rate) |
      |:--|:--|:--|:--|
      | Beginner | 15-20 min | 3 | 50-60% |
      | Intermediate | 30-40 min | 4 | 60-70% |
      | Advanced | 45-60 min | 5 | 70-85% |

      Move up a level after 4 weeks if the sessions feel comfortable.
  claims:
  - {claim_id: c1, title: "Cross-trainer (beginner)", dosage: {duration: "20 minutes", frequency: "3 days a week", intensity: "55% of maximum heart rate"}, progression: "Go to the intermediate level after four weeks, provided the workouts are comfortable", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "45 minutes"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "80% of maximum heart rate"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Go to the intermediate level after one week, provided the workouts are comfortable"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Go to the intermediate level after four weeks"}}
    wordings:
    - [c1, duration, "a quarter of an hour", "half an hour", unsupported, "| Beginner | 15-20 min"]
    - [c1, frequency, "three sessions weekly", "five sessions weekly", unsupported, "| Beginner | 15-20 min | 3 |"]
    - [c1, action, "Elliptical machine (beginner)", "Stair machine (beginner)", unsupported, "the elliptical trainer"]
    - [c1, intensity, "50 to 60% HRmax", "70 to 85% HRmax", unsupported, "50-60%"]
- id: en-v-039
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Convergence insufficiency"
    text: |-
      Orthoptic Department: your eye exercises

      Pencil push-ups train the eyes to work together for reading. Hold a pencil at arm's length and bring it slowly towards your nose, keeping the tip single. Hold it at the closest point for 10 seconds, then look into the distance for 20 seconds to rest. Repeat 5 times. Practise 3 to 4 times a day, for no more than 5 minutes each time.

      We will see you again in 6 weeks.
  claims:
  - {claim_id: c1, title: "Pencil push-ups", goal: "Help the eyes work together when reading", dosage: {repetitions: 5, duration: "hold 10 seconds", rest: "20 seconds", frequency: "3 times a day"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 20 seconds"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "15 minutes per session"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Wall push-ups"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Reverse short-sightedness"}}
    wordings:
    - [c1, rest, "look far away for 20 s", "look far away for 5 s", unsupported, "look into the distance for 20 seconds to rest"]
    - [c1, frequency, "four times daily", "six times daily", unsupported, "Practise 3 to 4 times a day"]
    - [c1, action, "Pencil-to-nose convergence exercise", "Eye rolling exercise", unsupported, "Pencil push-ups"]
    - [c1, goal, "Better eye teaming for reading", "Less eye dryness when reading", unsupported, "train the eyes to work together for reading"]
- id: en-v-040
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Prehabilitation before abdominal surgery"
    text: |-
      Inspiratory muscle training (IMT)
      Patients will use a handheld threshold device at home for 30 breaths, twice daily, starting at 40% of maximal inspiratory pressure. Resistance will be increased by 5% whenever perceived exertion falls below 5 on a 10-point scale. Patients with a recent pneumothorax must not perform IMT.

      Aerobic training
      Patients will also cycle for 25 minutes three times weekly at 70% of peak heart rate.
  claims:
  - {claim_id: c1, title: "Inspiratory muscle training", dosage: {repetitions: "30 breaths", frequency: "twice a day", intensity: "40% of maximal inspiratory pressure"}, progression: "Turn the resistance up 5% when your effort rating drops under 5 out of 10", contraindications: ["Recent collapsed lung"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "3 times a week"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "70% of maximal inspiratory pressure"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Expiratory muscle training"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Patients with a recent pneumothorax must not perform IMT"}
    wordings:
    - [c1, repetitions, "thirty breaths a session", "ten breaths a session", unsupported, "for 30 breaths"]
    - [c1, frequency, "2 sessions daily", "2 sessions weekly", unsupported, "twice daily"]
    - [c1, action, "Threshold IMT", "Incentive spirometry", unsupported, "Inspiratory muscle training (IMT)"]
    - [c1, progression, "Add 5% load once exertion is less than 5/10", "Add 5% load once exertion is more than 5/10", contradicted, "whenever perceived exertion falls below 5"]
- id: en-v-041
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Beginner strength workout"
    text: |-
      # Full-body workout at home

      ## The exercises
      * Bodyweight squat
      * Reverse lunge
      * Incline push-up
      * Dumbbell row

      ## Sets and reps
      Do 2 to 3 sets of 8 to 12 reps of every exercise. Rest no more than 90 seconds between sets. Train 3 days a week, with at least 48 hours between workouts.

      ## Cool-down
      Walk for 5 minutes, then hold each stretch for 20 seconds.
  claims:
  - {claim_id: c1, title: "Backward lunges", dosage: {sets: 3, repetitions: 10, rest: "60 seconds between sets", frequency: "3 days a week"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {rest: "5 minutes between sets"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Jumping lunges"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "daily"}}}
    wordings:
    - [c1, rest, "45 s after each set", "2 min after each set", contradicted, "Rest no more than 90 seconds between sets"]
    - [c1, sets, "two sets", "five sets", unsupported, "Do 2 to 3 sets"]
    - [c1, action, "Step-back lunge", "Side lunge", unsupported, "Reverse lunge"]
    - [c1, frequency, "three workouts a week", "six workouts a week", contradicted, "Train 3 days a week"]
- id: en-v-042
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Vestibular rehabilitation"
    text: |-
      Gaze stabilisation exercise

      1) Sit facing a letter fixed to the wall at eye level.
      2) Keep your eyes on the letter and turn your head from side to side for 30 to 60 seconds.
      3) Rest for 2 minutes, then repeat. Do 3 rounds, 4 times a day.

      Mild dizziness is expected and should settle within 15 minutes. Once you can do the exercise sitting without dizziness, try it standing. Stop and seek medical advice if you have double vision or sudden hearing loss.
  claims:
  - {claim_id: c1, title: "Gaze stability exercise", dosage: {sets: 3, duration: "1 minute", rest: "2 minutes", frequency: "4 times daily"}, progression: "Do it on your feet when the seated version no longer makes you dizzy", stop_conditions: ["Stop and see a doctor if you see double or suddenly lose hearing"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "2 minutes"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "15 minutes"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Do it while jogging when the seated version no longer makes you dizzy"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Double vision is expected, so keep going"]}}
    wordings:
    - [c1, duration, "45 seconds per round", "15 minutes per round", unsupported, "for 30 to 60 seconds"]
    - [c1, frequency, "four sessions a day", "one session a day", unsupported, "4 times a day"]
    - [c1, action, "Head turns with eyes fixed on a target", "Head turns with eyes closed", unsupported, "Keep your eyes on the letter and turn your head"]
    - [c1, progression, "Move from sitting to standing once you are free of dizziness", "Move from sitting to standing even if you are still dizzy", contradicted, "sitting without dizziness, try it standing"]
