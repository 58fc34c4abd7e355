- id: en-v-007
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Neck pain at your desk | Riverside Physiotherapy"
    text: |-
      Our physiotherapists often start with the chin tuck, which strengthens the deep neck muscles.

      1. Sit tall and look straight ahead.
      2. Draw your chin gently backwards.
      3. Hold for 5 seconds, release for 2 seconds, and repeat 10 times.

      Do this 4 to 5 times a day. Follow it with an upper trapezius stretch, 30 seconds on each side, twice a day. Stop either exercise if you feel dizzy or get tingling down your arm.

      Book an appointment online
  claims:
  - {claim_id: c1, title: "Neck retraction", goal: "Strengthen the deep muscles of the neck", dosage: {repetitions: 10, duration: "5-second hold", frequency: "4 times a day"}, stop_conditions: ["Discontinue if you become dizzy or have pins and needles in the arm"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30-second hold"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Neck rotation"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If you become dizzy, carry on more slowly"]}}
    wordings:
    - [c1, rest, "2 seconds between reps", "5 seconds between reps", unsupported, "release for 2 seconds"]
    - [c1, frequency, "five times daily", "ten times daily", unsupported, "Do this 4 to 5 times a day"]
    - [c1, action, "Seated chin tucks", "Chin-ups", unsupported, "the chin tuck"]
    - [c1, stop_condition, "Dizziness or arm tingling means you should stop", "Dizziness or arm tingling can be worked through", contradicted, "Stop either exercise if you feel dizzy"]
- id: en-v-008
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Living with COPD"
    text: |-
      BREATHING EXERCISES
      Practise each of the techniques below for 5 to 10
      minutes, 3 or 4 times a day. They help you to feel less
      short of breath.
      Pursed-lip breathing
      Breathe in through your nose for 2 seconds and out
      through pursed lips for 4 seconds.
      Diaphragmatic breathing
      Place one hand on your stomach and feel it rise as you
      breathe in.
      WALKING
      Aim for 20 minutes, 5 days a week.
  claims:
  - {claim_id: c1, title: "Belly breathing", goal: "Ease breathlessness", dosage: {duration: "5 minutes", frequency: "4 times a day"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "8 times a day"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Box breathing"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Lower blood pressure"}}
    wordings:
    - [c1, duration, "8 minutes each time", "15 minutes each time", unsupported, "for 5 to 10"]
    - [c1, frequency, "three times each day", "three times each week", unsupported, "3 or 4 times a day"]
    - [c1, action, "Abdominal breathing", "Abdominal bracing", unsupported, "Diaphragmatic breathing"]
    - [c1, goal, "Be less out of breath", "Clear phlegm from the chest", unsupported, "short of breath"]
- id: en-v-009
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Staying active in pregnancy"
    text: |-
      If your pregnancy is uncomplicated, aim for 20 to 30 minutes of moderate aerobic exercise on 4 to 5 days of the week. You should be able to talk while you exercise.

      Good choices include swimming, walking and using a stationary bike. Avoid horse riding, downhill skiing and hot yoga.

      Stop exercising and call your midwife if you have vaginal bleeding, regular painful contractions or fluid leaking from the vagina. Do not do aerobic exercise if you have pre-eclampsia.
  claims:
  - {claim_id: c1, title: "Swimming", dosage: {duration: "25 minutes", frequency: "4 days a week", intensity: "moderate, able to talk"}, stop_conditions: ["Get out and phone your midwife if you notice vaginal bleeding, leaking fluid or regular painful contractions"], contraindications: ["Pre-eclampsia"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Hot yoga"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "50 minutes"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Do not do aerobic exercise if you have pre-eclampsia"}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Swim at a gentler pace if you notice vaginal bleeding or contractions"]}}
    wordings:
    - [c1, duration, "half an hour", "one hour", unsupported, "20 to 30 minutes of moderate aerobic exercise"]
    - [c1, frequency, "five times a week", "twice a day", unsupported, "on 4 to 5 days of the week"]
    - [c1, action, "Going for a swim", "Going horse riding", contradicted, "Good choices include swimming"]
    - [c1, intensity, "a pace at which you can chat", "a pace too hard for talking", contradicted, "You should be able to talk while you exercise"]
- id: en-v-010
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Core exercises for beginners"
    text: |-
      ## 3. Forearm plank

      Rest on your forearms and toes with your body in a straight line. Hold for at least 20 seconds, rest for 45 seconds, and do 3 sets; the whole core session should take no more than 15 minutes.

      **Make it harder:** Once you can keep good form for all sets, add 5 seconds to each hold every week.

      ## 4. Bird dog

      Reach out the opposite arm and leg and pause for 3 seconds. Do 2 sets of 8 on each side.
  claims:
  - {claim_id: c1, title: "Plank on elbows", dosage: {sets: 3, duration: "30 seconds", rest: "45 seconds"}, progression: "When your form stays good in every set, lengthen the hold by 5 seconds a week", evidence_ids: [E1]}
  - {claim_id: c2, title: "Bird dog", dosage: {sets: 2, repetitions: "8 per side"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "10 seconds"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "20 seconds"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "When your form stays good in every set, lengthen the hold by 5 seconds a day"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Downward dog"}}
    wordings:
    - [c1, duration, "hold 20-40 seconds", "hold 5-15 seconds", contradicted, "Hold for at least 20 seconds"]
    - [c2, sets, "two sets", "three sets", unsupported, "Do 2 sets of 8 on each side"]
    - [c1, action, "Front plank", "Side plank", unsupported, "Forearm plank"]
    - [c1, progression, "Build up by 5 s weekly, provided technique holds up in all sets", "Build up by 15 s weekly, provided technique holds up in all sets", unsupported, "add 5 seconds to each hold every week"]
- id: en-v-011
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Falls prevention at home"
    text: |-
      Balance exercises reduce your risk of falling. Do them at least 3 days a week, next to a kitchen counter. Hold each position for 10 to 15 seconds and repeat 5 times. Strength exercises are done twice a week, 12 repetitions each.

      Balance: single-leg stand, tandem stand (one foot directly in front of the other), feet-together stand.
      Strength: sit to stand, heel raises, wall push-ups.
  claims:
  - {claim_id: c1, title: "Standing on one leg", goal: "Lower the risk of falls", dosage: {repetitions: 5, duration: "10 seconds", frequency: "4 days a week"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "Chair stands", dosage: {repetitions: 12, frequency: "2 days a week"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "twice a week"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 5}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Standing on one leg with eyes closed"}}
    wordings:
    - [c1, duration, "balance for 15 seconds", "balance for 45 seconds", unsupported, "Hold each position for 10 to 15 seconds"]
    - [c2, frequency, "twice weekly", "twice daily", unsupported, "Strength exercises are done twice a week"]
    - [c2, action, "Sit-to-stands from a chair", "Sit-ups on the floor", unsupported, "sit to stand"]
    - [c1, goal, "Help prevent falls", "Help prevent bone loss", unsupported, "reduce your risk of falling"]
- id: en-v-012
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Achilles tendinopathy loading protocol"
    text: |-
      Participants in the eccentric group will perform heel drops from a step, 3 sets of 15 repetitions twice daily, with 1 minute of rest between sets. Participants in the comparison group will perform seated calf raises, 4 sets of 8 repetitions three times weekly, with 3 minutes of rest. In both groups pain during exercise should be no more than 4 out of 10. When heel drops can be completed without pain, load will be added in 5 kg steps using a backpack.
  claims:
  - {claim_id: c1, title: "Eccentric heel drops", dosage: {sets: 3, repetitions: 15, frequency: "2 times a day", intensity: "pain at most 4/10"}, progression: "Once they are pain-free, wear a rucksack and add 5 kg at a time", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "3 times a week"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "pain up to 7/10"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Wear a rucksack and add 5 kg at a time"}}
    wordings:
    - [c1, rest, "60 seconds between sets", "180 seconds between sets", unsupported, "with 1 minute of rest between sets"]
    - [c1, sets, "three sets", "four sets", unsupported, "3 sets of 15 repetitions"]
    - [c1, action, "Heel lowering off a step", "Drop jumps off a step", unsupported, "heel drops from a step"]
    - [c1, progression, "Load a backpack in 5 kg increments when the exercise no longer hurts", "Load a backpack in 10 kg increments when the exercise no longer hurts", unsupported, "load will be added in 5 kg steps"]
