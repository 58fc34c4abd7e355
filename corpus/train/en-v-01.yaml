- id: en-v-001
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Stretching basics"
    text: |-
      ## How long should I stretch?

      Warm up with 5 to 10 minutes of easy walking. Hold each stretch for at least 30 seconds and repeat it 2 to 4 times on each side. Stretch 2 or 3 days a week to improve flexibility. Do not bounce. If you feel sharp pain, stop.

      ## Stretches to try

      - Calf stretch
      - Hamstring stretch
      - Standing quadriceps stretch
      - Cross-body shoulder stretch
  claims:
  - {claim_id: c1, title: "Hamstring stretch", goal: "Become more flexible", dosage: {repetitions: "3 each leg", duration: "hold 45 seconds", frequency: "3 days a week"}, stop_conditions: ["Come out of the stretch if there is any sharp pain"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "hold 15 seconds"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "10 each leg"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Hamstring curl"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Breathe through any sharp pain and keep holding"]}}
    wordings:
    - [c1, duration, "1 minute per hold", "20 seconds per hold", contradicted, "Hold each stretch for at least 30 seconds"]
    - [c1, frequency, "twice weekly", "five times weekly", unsupported, "Stretch 2 or 3 days a week"]
    - [c1, action, "Back-of-thigh stretch", "Inner thigh stretch", unsupported, "Hamstring stretch"]
    - [c1, goal, "Better flexibility", "Better balance", unsupported, "to improve flexibility"]
- id: en-v-002
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Exercises after knee replacement"
    text: |-
      Your bed exercises
      Do these 3 times a day.
      Quad sets: With your leg straight, tighten the muscle on the front of your thigh, hold for 5 seconds, relax for 10 seconds and repeat 15 times.
      Heel slides: Slide your heel toward your buttock, hold the bend for 3 seconds, then straighten. Repeat 10 times. This helps you regain knee bend.
      Afterwards, apply an ice pack for no more than 20 minutes.
      Page 4 of 9
  claims:
  - {claim_id: c1, title: "Quadriceps sets", dosage: {repetitions: 15, duration: "hold 5 seconds", rest: "10 seconds between contractions", frequency: "three times daily"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "Heel slides", goal: "Restore knee flexion", dosage: {repetitions: 10, frequency: "3 times a day"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 10 seconds"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Heel raises"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every hour"}}}
    wordings:
    - [c1, rest, "relax 10 s after each", "relax 3 s after each", unsupported, "relax for 10 seconds"]
    - [c2, duration, "3-second hold", "5-second hold", unsupported, "hold the bend for 3 seconds"]
    - [c1, action, "Static quads", "Quad stretch", unsupported, "Quad sets"]
    - [c2, goal, "Get the bend back in your knee", "Prevent blood clots in your leg", unsupported, "helps you regain knee bend"]
- id: en-v-003
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Exercise in type 2 diabetes: trial protocol"
    text: |-
      2.4 Intervention
      Participants will attend three supervised sessions per week for 16 weeks. Each 60-min session will comprise a 10-min warm-up, 30 min of aerobic exercise at 50-70% of heart rate reserve, 15 min of resistance exercise and a 5-min cool-down. Aerobic duration will be increased by 2 min each week provided that the previous week was well tolerated. Available aerobic modes are treadmill walking, stationary cycling and the elliptical trainer. Exercise will be terminated in the event of chest pain or symptoms of hypoglycaemia.
  claims:
  - {claim_id: c1, title: "Exercise bike", dosage: {duration: "30 minutes", frequency: "3 sessions a week", intensity: "60% of heart rate reserve"}, progression: "If you coped well with last week, ride 2 minutes longer this week", stop_conditions: ["Stop if you have chest pain or signs of low blood sugar"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "60 minutes"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "If you coped well with last week, ride 10 minutes longer this week"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Ride 2 minutes longer every week"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Exercise will be terminated in the event of chest pain"}
    wordings:
    - [c1, duration, "half an hour", "a quarter of an hour", unsupported, "30 min of aerobic exercise"]
    - [c1, frequency, "3x/week", "5x/week", unsupported, "three supervised sessions per week"]
    - [c1, action, "Stationary bike riding", "Bicycle crunches", unsupported, "stationary cycling"]
    - [c1, intensity, "55-65% HRR", "75-85% HRR", unsupported, "50-70% of heart rate reserve"]
- id: en-v-004
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Physical activity for adults"
    text: |-
      Adults should do at least 150 minutes of moderate aerobic activity a week, for example 30 minutes a day on 5 days. Regular aerobic activity lowers the risk of heart disease and stroke. Adults should also do muscle-strengthening activity on at least 2 days a week, with 8 to 12 repetitions of each exercise.

      What counts as moderate aerobic activity?
      brisk walking
      water aerobics
      riding a bike on level ground

      What counts as muscle strengthening?
      push-ups
      squats
      lifting weights
  claims:
  - {claim_id: c1, title: "Brisk walking", goal: "Reduce the risk of heart disease", dosage: {duration: "30 minutes", frequency: "5 days a week", intensity: "moderate"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "Press-ups", dosage: {repetitions: 10, frequency: "3 days a week"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "150 minutes per walk"}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "once a week"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Clapping press-ups"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Relieve low back pain"}}
    wordings:
    - [c2, repetitions, "8-12 reps", "25-30 reps", unsupported, "8 to 12 repetitions of each exercise"]
    - [c1, frequency, "five days each week", "two days each week", unsupported, "30 minutes a day on 5 days"]
    - [c1, action, "Fast-paced walking", "Walking lunges", unsupported, "brisk walking"]
    - [c1, goal, "Cut your chance of a stroke", "Cut your chance of a fall", unsupported, "lowers the risk of heart disease and stroke"]
- id: en-v-005
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Hip strengthening programme"
    text: |-
      ### Home programme

      | Exercise | Sets | Reps | Hold |
      |---|---|---|---|
      | Glute bridge | 3 | 10-12 | 5 s |
      | Clamshell | 2 | 15-20 | 2 s |
      | Side plank on knees | 1 | 4 | 20 s |

      Complete the programme every other day and rest for at least 60 seconds between sets. When the clamshell feels easy for all repetitions, add a light resistance band above the knees.
  claims:
  - {claim_id: c1, title: "Clam exercise", dosage: {sets: 2, repetitions: 15, rest: "90 seconds between sets", frequency: "on alternate days"}, progression: "Once every rep is easy, loop a light band just above your knees", evidence_ids: [E1]}
  - {claim_id: c2, title: "Bridging", dosage: {sets: 3, repetitions: 12, duration: "hold 5 seconds"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {rest: "30 seconds between sets"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Single-leg bridging"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 20 seconds"}}}
    wordings:
    - [c2, repetitions, "ten per set", "twenty per set", unsupported, "| Glute bridge | 3 | 10-12 | 5 s |"]
    - [c1, rest, "1 to 2 minutes", "20 to 30 seconds", contradicted, "rest for at least 60 seconds between sets"]
    - [c2, action, "Hip bridge", "Hip hike", unsupported, "Glute bridge"]
    - [c1, progression, "Use a light band when the whole set has become easy", "Use a heavy band when the whole set has become easy", unsupported, "add a light resistance band above the knees"]
- id: en-v-006
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Pelvic floor FAQs"
    text: |-
      **How do I do Kegel exercises?**
      Squeeze the muscles you would use to stop passing urine, hold for 3 to 5 seconds, then relax for 8 seconds; 10 squeezes make one session, which takes about 2 minutes.

      **How often?**
      Three sessions a day. Most people notice less leaking within 6 to 12 weeks.

      **Is there anyone who should not do them?**
      Do not do Kegels while you have a urinary catheter in place.
  claims:
  - {claim_id: c1, title: "Pelvic floor squeezes", goal: "Reduce urine leakage", dosage: {repetitions: 10, duration: "hold 4 seconds", rest: "8 seconds", frequency: "3 times a day"}, contraindications: ["Not while a urinary catheter is in"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 8 seconds"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "2 minutes"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine to do with a urinary catheter in"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Pelvic tilts"}}
    wordings:
    - [c1, duration, "5 seconds per squeeze", "10 seconds per squeeze", unsupported, "hold for 3 to 5 seconds"]
    - [c1, rest, "let go for eight seconds", "let go for three seconds", unsupported, "then relax for 8 seconds"]
    - [c1, action, "Kegels", "Gluteal squeezes", unsupported, "Kegel exercises"]
    - [c1, contraindication, "Avoid if you currently have a bladder catheter", "Avoid if you currently have high blood pressure", unsupported, "while you have a urinary catheter in place"]
