- id: en-v-043
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Physical activity and depression"
    text: |-
      Recommendation 3

      Adults with mild or moderate depression should be offered a programme of aerobic exercise to improve mood. Programmes should consist of 3 sessions per week, each lasting 45 minutes to 1 hour, over 10 to 14 weeks. Intensity should be moderate.

      Practice points
      The choice of activity should follow the person's preference. Running, cycling and aerobics classes are all suitable. There is not enough evidence to recommend stretching alone.
  claims:
  - {claim_id: c1, title: "Running", goal: "Lift your mood", dosage: {duration: "50 minutes", frequency: "3 times a week", intensity: "moderate"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Stretching"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "14 minutes"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "6 times a week"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Lose weight"}}
    wordings:
    - [c1, duration, "45-60 min", "90-120 min", unsupported, "each lasting 45 minutes to 1 hour"]
    - [c1, frequency, "three runs weekly", "ten runs weekly", unsupported, "3 sessions per week"]
    - [c1, action, "Going for a run", "Lifting weights", unsupported, "Running, cycling and aerobics classes"]
    - [c1, intensity, "a moderate effort", "an all-out effort", unsupported, "Intensity should be moderate"]
- id: en-v-044
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Rotator cuff exercises"
    text: |-
      ### External rotation with a band

      **Repetitions:** 3 sets of 8
      **Days per week:** 3

      Keep your elbow at your side and rotate your forearm outward. As the exercise becomes easier, progress to 3 sets of 12.

      ### Sleeper stretch

      **Repetitions:** 4
      **Days per week:** daily

      Lie on the affected side and press the forearm down. Hold for 30 seconds, then relax for 15 seconds.
  claims:
  - {claim_id: c1, title: "Banded shoulder external rotation", dosage: {sets: 3, repetitions: 8, frequency: "3 days a week"}, progression: "Build to 12 reps per set when it gets easier", evidence_ids: [E1]}
  - {claim_id: c2, title: "Sleeper stretch", dosage: {repetitions: 4, duration: "30 seconds", rest: "15 seconds"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Banded shoulder internal rotation"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "daily"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "15 seconds"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Build to 20 reps per set when it gets easier"}}
    wordings:
    - [c2, repetitions, "four times", "eight times", unsupported, "**Repetitions:** 4"]
    - [c2, rest, "relax 15 s between holds", "relax 30 s between holds", unsupported, "then relax for 15 seconds"]
    - [c1, action, "Outward shoulder rotation with a resistance band", "Outward hip rotation with a resistance band", unsupported, "External rotation with a band"]
    - [c1, progression, "Once it is easier, do three sets of twelve", "Once it is easier, do five sets of twelve", unsupported, "progress to 3 sets of 12"]
- id: en-v-045
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Exercise after having your baby"
    text: |-
      Maternity physiotherapy

      Pelvic tilt. Lie on your back with your knees bent. Draw in your tummy and flatten your lower back into the bed. Hold for no more than 10 seconds, relax for 5 seconds, and repeat 8 to 10 times, twice a day. This can ease backache. Stop if you see your tummy bulge along the midline.

      Walking. Begin with 15 minutes a day.

      Do not do crunches or running in the first 12 weeks.
  claims:
  - {claim_id: c1, title: "Lying pelvic tilts", goal: "Relieve backache", dosage: {repetitions: 10, duration: "hold 6 seconds", frequency: "twice a day"}, stop_conditions: ["Stop if the middle of your abdomen domes outward"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "hold 20 seconds"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Crunches"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Stop if you see your tummy bulge along the midline"}
    wordings:
    - [c1, duration, "up to 10 seconds per hold", "15 seconds per hold", contradicted, "Hold for no more than 10 seconds"]
    - [c1, rest, "5 seconds between tilts", "10 seconds between tilts", unsupported, "relax for 5 seconds"]
    - [c1, action, "Posterior pelvic tilt", "Pelvic floor squeeze", unsupported, "Pelvic tilt"]
    - [c1, stop_condition, "Do not continue if a bulge appears down the centre of your belly", "Just continue if a bulge appears down the centre of your belly", contradicted, "tummy bulge along the midline"]
- id: en-v-046
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Interval versus continuous training in coronary disease"
    text: |-
      Both groups will train on a cycle ergometer three times a week. The high-intensity interval training (HIIT) group will complete four 4-min intervals at 85-95% of peak heart rate, separated by 3 min of active recovery, giving 38 min with warm-up and cool-down. The moderate continuous training group will cycle for 45 min at 60-70% of peak heart rate. Training will be discontinued if a participant develops chest pain or systolic pressure exceeds 220 mmHg.
  claims:
  - {claim_id: c1, title: "HIIT on a stationary bike", dosage: {repetitions: "4 intervals", duration: "4 minutes per interval", rest: "3 minutes of active recovery", intensity: "90% of peak heart rate"}, stop_conditions: ["Stop for chest pain or a systolic blood pressure over 220 mmHg"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "38 minutes per interval"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "65% of peak heart rate"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "4 minutes of active recovery"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop only if systolic blood pressure goes over 260 mmHg"]}}
    wordings:
    - [c1, duration, "38 minutes for the whole session", "45 minutes for the whole session", unsupported, "giving 38 min with warm-up and cool-down"]
    - [c1, frequency, "3 days per week", "4 days per week", unsupported, "three times a week"]
    - [c1, action, "High-intensity cycling intervals", "High-intensity rowing intervals", unsupported, "high-intensity interval training (HIIT)"]
    - [c1, intensity, "85 to 90% HRpeak", "60 to 70% HRpeak", unsupported, "at 85-95% of peak heart rate"]
- id: en-v-047
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Hand arthritis: your questions"
    text: |-
      Q: What exercises can I do for my hands?
      A: Range-of-motion exercises keep the finger joints flexible. Good ones are making a fist, finger spreads, thumb-to-fingertip touches and wrist circles.

      Q: How many should I do?
      A: Do each range-of-motion exercise 5 to 10 times, once or twice a day. Strengthening with putty is different: 3 squeezes only, every other day.

      Q: Does heat help?
      A: Yes. Soak your hands in warm water for 15 minutes first.
  claims:
  - {claim_id: c1, title: "Thumb opposition", goal: "Maintain finger flexibility", dosage: {repetitions: 8, frequency: "twice daily"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 3}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "every other day"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Resisted thumb extension"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Regrow joint cartilage"}}
    wordings:
    - [c1, repetitions, "ten times", "fifteen times", unsupported, "5 to 10 times"]
    - [c1, frequency, "1-2 times a day", "4-5 times a day", unsupported, "once or twice a day"]
    - [c1, action, "Touching the thumb to each fingertip", "Push-ups on the fingertips", unsupported, "thumb-to-fingertip touches"]
    - [c1, goal, "Keep your fingers supple", "Stop your fingers tingling", unsupported, "keep the finger joints flexible"]
- id: en-v-048
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Total hip replacement: weeks 2 to 6"
    text: |-
      STANDING EXERCISES

      Hold on to a worktop. For all three exercises, hold the leg up for 2 to 3 seconds, do 10 repetitions and repeat the set 3 to 4 times a day.

      A. Hip abduction - move the operated leg out to the side.
      B. Hip extension - move the operated leg behind you.
      C. Knee raise - lift the knee no higher than your hip.

      If you have no extra pain the next day, add 2 repetitions each week until you reach 20. Walk for 5 to 10 minutes as well.
  claims:
  - {claim_id: c1, title: "Standing side leg raise", dosage: {repetitions: 10, duration: "hold 3 seconds", frequency: "3 times a day"}, progression: "Provided you are no more sore the following day, do 2 more reps each week, up to 20", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5 minutes"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Standing hip adduction"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Do 2 more reps each week, up to 20"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Provided you are no more sore the following day, do 2 more reps each week, up to 40"}}
    wordings:
    - [c1, duration, "2-second hold", "10-second hold", unsupported, "hold the leg up for 2 to 3 seconds"]
    - [c1, frequency, "four times daily", "twice weekly", unsupported, "3 to 4 times a day"]
    - [c1, action, "Standing hip abduction", "Standing hip rotation", unsupported, "Hip abduction"]
    - [c1, progression, "With no added next-day pain, build to 20 reps by two a week", "With no added next-day pain, build to 20 reps by five a week", unsupported, "add 2 repetitions each week until you reach 20"]
