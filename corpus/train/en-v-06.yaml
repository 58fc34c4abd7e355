- id: en-v-031
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Exercise for strong bones"
    text: |-
      Weight-bearing exercise helps to maintain bone density. Do it for at least 20 minutes on 4 to 5 days a week. Balance training should be done for 10 minutes every day.

      Weight-bearing exercise includes dancing, brisk walking, hiking and stair climbing. Balance training includes heel-to-toe walking and tai chi.

      If you have osteoporosis, avoid sit-ups and toe touches, because bending forward increases the risk of a spinal fracture.
  claims:
  - {claim_id: c1, title: "Dancing", goal: "Preserve bone density", dosage: {duration: "30 minutes", frequency: "4 days a week"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "Tandem walking", dosage: {duration: "10 minutes", frequency: "daily"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "10 minutes"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Sit-ups"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Lower cholesterol"}}
    wordings:
    - [c1, duration, "20 to 40 minutes", "5 to 10 minutes", contradicted, "for at least 20 minutes"]
    - [c2, frequency, "once each day", "once each week", unsupported, "for 10 minutes every day"]
    - [c2, action, "Heel-toe walk", "Backward walk", unsupported, "heel-to-toe walking"]
    - [c1, goal, "Keep bones from thinning", "Keep joints from swelling", unsupported, "helps to maintain bone density"]
- id: en-v-032
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Exercises after breast surgery"
    text: |-
      Week one
      Shoulder shrugs. Lift your shoulders towards your ears
      and lower them. Repeat 5 times, 3 times a day.
      Do not raise your arm above shoulder height this week.
      From week two
      Wand exercise. Lie on your back holding a stick in both
      hands. Raise it over your head, hold for 5 seconds and
      lower. Repeat 10 times, twice a day.
      Stop the exercises and ring your breast care nurse if
      fluid collects under the wound.
  claims:
  - {claim_id: c1, title: "Shoulder shrugs (first week)", dosage: {repetitions: 5, frequency: "three times a day"}, stop_conditions: ["If fluid builds up under the wound, stop and phone the breast care nurse"], text: "Keep your arm no higher than your shoulder this week.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Barbell shoulder shrugs (first week)"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Stop the exercises and ring your breast care nurse"}
    wordings:
    - [c1, repetitions, "five shrugs", "ten shrugs", unsupported, "Repeat 5 times"]
    - [c1, frequency, "3x daily", "5x daily", unsupported, "3 times a day"]
    - [c1, action, "Shrugging the shoulders (week one)", "Overhead shoulder press (week one)", contradicted, "Shoulder shrugs"]
    - [c1, stop_condition, "Pause the exercises and call your nurse about any fluid collecting under the wound", "Continue the exercises as usual with any fluid collecting under the wound", contradicted, "fluid collects under the wound"]
- id: en-v-033
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Wall sit FAQ"
    text: |-
      ## Frequently asked questions

      **What does a wall sit do?** It builds endurance in the quadriceps.

      **How long should a beginner hold it?** Hold for 20 to 30 seconds, rest for 1 minute, and complete 3 rounds. Experienced athletes may hold for 90 seconds.

      **How often can I do it?** No more than 4 days a week.

      **How do I progress?** Add 10 seconds once you can finish all three rounds without your legs shaking.
  claims:
  - {claim_id: c1, title: "Wall sit for beginners", goal: "Improve quadriceps endurance", dosage: {sets: 3, duration: "25 seconds", rest: "60 seconds", frequency: "3 days a week"}, progression: "Hold 10 seconds longer when your legs stay steady through all 3 rounds", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "90 seconds"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "every day"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg wall sit"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Hold 30 seconds longer when your legs stay steady through all 3 rounds"}}
    wordings:
    - [c1, duration, "half a minute", "one minute", unsupported, "Hold for 20 to 30 seconds"]
    - [c1, frequency, "twice a week", "six times a week", contradicted, "No more than 4 days a week"]
    - [c1, action, "Beginner wall squat hold", "Beginner wall push-up", unsupported, "What does a wall sit do?"]
    - [c1, progression, "With no shaking in any of the three rounds, extend the hold by 10 s", "With no shaking in any of the three rounds, hold a 10 kg plate", unsupported, "Add 10 seconds once you can finish all three rounds"]
- id: en-v-034
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Supervised exercise for intermittent claudication"
    text: |-
      5.2 Exercise prescription
      Treadmill walking is the preferred mode. Patients walk in bouts of 5 to 10 minutes, sit for 2 to 4 minutes until leg pain settles, and then resume, for a session of at least 30 minutes. Sessions are held three times per week for 12 weeks to increase pain-free walking distance. When a patient can walk for 10 minutes without moderate leg pain, the gradient is increased by 1%. Exercise must be stopped if angina occurs.
  claims:
  - {claim_id: c1, title: "Treadmill walking", goal: "Walk further without pain", dosage: {duration: "45 minutes per session", rest: "3 minutes between bouts", frequency: "3 times a week"}, progression: "Raise the incline 1% once you manage 10 minutes without moderate leg pain", stop_conditions: ["Stop if you get angina"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "10 minutes per session"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "10 minutes between bouts"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Raise the incline 1% every session"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Slow the belt and keep walking if you get angina"]}}
    wordings:
    - [c1, duration, "sessions of 30-60 minutes", "sessions of 15-20 minutes", contradicted, "for a session of at least 30 minutes"]
    - [c1, rest, "sit down for 2 minutes", "sit down for 12 minutes", unsupported, "sit for 2 to 4 minutes"]
    - [c1, action, "Interval walking on a treadmill", "Interval running on a treadmill", unsupported, "Treadmill walking is the preferred mode"]
    - [c1, goal, "Extend the distance you can walk before it hurts", "Heal the ulcers on your feet more quickly", unsupported, "to increase pain-free walking distance"]
- id: en-v-035
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Relaxation exercises for sleep"
    text: |-
      ### Progressive muscle relaxation

      Working from your feet to your face, tense each muscle group for 5 seconds, then relax it for 20 to 30 seconds; a full session lasts 15 minutes. Do it every night at bedtime to help you fall asleep.

      ### Box breathing

      Breathe in, hold, breathe out and hold again, for 4 seconds each. Continue for 3 minutes, two or three times a day, to reduce stress.
  claims:
  - {claim_id: c1, title: "Progressive muscle relaxation", goal: "Fall asleep more easily", dosage: {duration: "15 minutes per session", rest: "20 seconds between muscle groups", frequency: "nightly"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "Square breathing", dosage: {duration: "3 minutes", frequency: "twice a day"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "5 seconds between muscle groups"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "15 minutes"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Alternate nostril breathing"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Build muscle strength"}}
    wordings:
    - [c1, duration, "tense each group for 5 seconds", "tense each group for 30 seconds", unsupported, "tense each muscle group for 5 seconds"]
    - [c1, frequency, "once a day, at bedtime", "three times a day", unsupported, "every night at bedtime"]
    - [c1, action, "Tense-and-release relaxation", "Progressive resistance training", unsupported, "Progressive muscle relaxation"]
    - [c2, goal, "Feel less stressed", "Increase lung capacity", unsupported, "to reduce stress"]
- id: en-v-036
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Arm and hand recovery after stroke"
    text: |-
      Your therapist has ticked the exercises for you. Unless told otherwise, repeat each one 10 to 20 times and practise twice a day, for no more than 30 minutes at a time.

      [x] Table slides: rest your weaker hand on a towel and slide it forward and back.
      [x] Ball squeeze: squeeze a soft ball for 3 seconds, then relax for 6 seconds. This improves grip strength.

      Stop if your shoulder becomes painful.
  claims:
  - {claim_id: c1, title: "Soft ball squeezes", goal: "Strengthen your grip", dosage: {repetitions: 15, duration: "3 seconds per squeeze", frequency: "2 times a day"}, stop_conditions: ["Leave off if your shoulder starts to hurt"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "6 seconds per squeeze"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Shoulder blade squeezes"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Stop if your shoulder becomes painful"}
    wordings:
    - [c1, rest, "6 seconds after each squeeze", "3 seconds after each squeeze", unsupported, "then relax for 6 seconds"]
    - [c1, repetitions, "10-15 squeezes", "40-50 squeezes", unsupported, "repeat each one 10 to 20 times"]
    - [c1, action, "Hand grip with a soft ball", "Throwing and catching a soft ball", unsupported, "Ball squeeze"]
    - [c1, stop_condition, "Shoulder pain is a reason to stop", "Shoulder pain is no reason to stop", contradicted, "Stop if your shoulder becomes painful"]
