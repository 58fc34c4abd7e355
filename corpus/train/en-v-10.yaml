- id: en-v-055
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Foam rolling guide"
    text: |-
      ## How to use a foam roller

      Foam rolling reduces muscle soreness after training. Roll each area slowly for 30 to 90 seconds, pause on tender spots for no more than 20 seconds, and keep the whole session under 10 minutes. Three or four sessions a week is plenty.

      ### Areas to roll
      - Quadriceps
      - Calves
      - Upper back

      > Do not roll your lower back. Stop if you feel sharp or shooting pain.
  claims:
  - {claim_id: c1, title: "Foam rolling the quads", goal: "Ease post-workout soreness", dosage: {duration: "1 minute", frequency: "3 times a week"}, stop_conditions: ["Get off the roller if pain is sharp or shooting"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "10 minutes"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Foam rolling the lower back"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Get rid of cellulite"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Stop if you feel sharp or shooting pain"}
    wordings:
    - [c1, duration, "roll for 45 seconds", "roll for 4 minutes", unsupported, "Roll each area slowly for 30 to 90 seconds"]
    - [c1, frequency, "4 days a week", "4 times a day", unsupported, "Three or four sessions a week"]
    - [c1, action, "Front-of-thigh foam roll", "Ab wheel rollout", unsupported, "Quadriceps"]
    - [c1, stop_condition, "Quit rolling with any sharp or shooting pain", "Press harder with any sharp or shooting pain", contradicted, "Stop if you feel sharp or shooting pain"]
- id: en-v-056
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Diabetes education: being active"
    text: |-
      Why be active?
      Aerobic activity helps to lower your blood glucose.

      How much?
      Build up to at least 150 minutes a week. We suggest sessions of 30 to 50 minutes on 3 to 5 days, with no more than 2 days in a row without activity. Do resistance exercise for 20 minutes twice a week too.

      What kind?
      Aerobic: Nordic walking, swimming, cycling
      Resistance: bands, hand weights

      Do not swim if you have an open foot ulcer.
  claims:
  - {claim_id: c1, title: "游泳", goal: "帮助降低血糖", dosage: {duration: "每次40分钟", frequency: "每周4天"}, contraindications: ["足部有开放性溃疡者不要游泳"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每次150分钟"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周2天"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["足部有开放性溃疡也可以游泳"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "缓解颈椎疼痛"}}
    wordings:
    - [c1, duration, "每次45分钟", "每次20分钟", unsupported, "sessions of 30 to 50 minutes"]
    - [c1, frequency, "一周五次", "一周一次", contradicted, "on 3 to 5 days"]
    - [c1, action, "游泳锻炼", "跳水训练", unsupported, "Nordic walking, swimming, cycling"]
    - [c1, goal, "使血糖下降", "使尿酸下降", unsupported, "helps to lower your blood glucose"]
- id: en-v-057
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Low back stability exercises"
    text: |-
      Dead bug

      Step 1: Lie on your back with your arms up and knees bent to 90 degrees.
      Step 2: Lower the opposite arm and leg, pause for 2 seconds and return.
      Step 3: Do 6 to 8 on each side, rest for 30 seconds, and complete 2 sets.

      Do this 4 days a week to improve core control. When you can keep your back flat throughout, hold a 1 kg weight in each hand.

      Modified curl-up

      Hold for 10 seconds, 5 times, every day.
  claims:
  - {claim_id: c1, title: "Dead bug", goal: "Better core control", dosage: {sets: 2, repetitions: "8 per side", rest: "30 seconds", frequency: "4 days a week"}, progression: "Add 1 kg hand weights once your back stays flat the whole time", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "every day"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "2 seconds"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Deadlift"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 1 kg ankle weights once your back stays flat the whole time"}}
    wordings:
    - [c1, repetitions, "six each side", "twelve each side", unsupported, "Do 6 to 8 on each side"]
    - [c1, duration, "2-second pause", "10-second pause", unsupported, "pause for 2 seconds"]
    - [c1, action, "Supine opposite arm and leg lowering", "Supine double leg lowering", unsupported, "Lower the opposite arm and leg"]
    - [c1, progression, "If your back no longer arches, take 1 kg in each hand", "If your back no longer arches, take 4 kg in each hand", unsupported, "hold a 1 kg weight in each hand"]
- id: en-v-058
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Voice care information sheet"
    text: |-
      Warm-up exercises reduce strain on the voice. Spend 1 to 2
      minutes on each of the exercises in the box, 3 to 5 times a
      day, and rest your voice for at least 30 seconds between them.
      Steam inhalation for 10 minutes may also be soothing.
      Box 1. Warm-up exercises
      Lip trills
      Gentle humming
      Straw phonation (making a sound through a straw)
      Avoid whispering and throat clearing.
      Review date: March
  claims:
  - {claim_id: c1, title: "Lip trills", goal: "Lessen vocal strain", dosage: {duration: "90 seconds", rest: "45 seconds", frequency: "4 times a day"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10 minutes"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {rest: "10 seconds"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Whispering practice"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "once a week"}}}
    wordings:
    - [c1, rest, "1 minute before the next exercise", "15 seconds before the next exercise", contradicted, "at least 30 seconds between them"]
    - [c1, duration, "two minutes", "five minutes", unsupported, "Spend 1 to 2"]
    - [c1, action, "Lip bubbles", "Lip presses", unsupported, "Lip trills"]
    - [c1, goal, "Take strain off your voice", "Stop your snoring", unsupported, "reduce strain on the voice"]
- id: en-v-059
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "ACL reconstruction rehabilitation guideline"
    text: |-
      PHASE II (weeks 3-6)
      Goals: normal gait, quadriceps strength
      o Step-ups, 10 cm step: 3 x 10, every other day
      o Stationary bike: 15 min daily, low resistance
      o Raise the step by 5 cm when the patient completes all sets with good knee alignment

      PHASE III (weeks 7-12)
      o Split squats: 4 x 6, twice weekly

      Precautions (all phases): discontinue an exercise if the knee gives way or swelling increases.
  claims:
  - {claim_id: c1, title: "Step-ups (weeks 3-6)", goal: "Strengthen the quadriceps", dosage: {sets: 3, repetitions: 10, frequency: "alternate days"}, progression: "Use a step 5 cm higher once your knee stays well aligned in every set", stop_conditions: ["Stop if the knee buckles or becomes more swollen"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "daily"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Use a step 15 cm higher once your knee stays well aligned in every set"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Jumping step-ups (weeks 3-6)"}}
    wordings:
    - [c1, repetitions, "ten per set", "six per set", unsupported, "3 x 10"]
    - [c1, frequency, "3-4 times a week", "twice a week", unsupported, "every other day"]
    - [c1, action, "Stepping up onto a low step (phase II)", "Hopping off a low step (phase II)", unsupported, "Step-ups, 10 cm step"]
    - [c1, stop_condition, "Giving way or extra swelling means ending the exercise", "Giving way or extra swelling means using a lower step", contradicted, "discontinue an exercise if the knee gives way"]
- id: en-v-060
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Jump rope for fitness"
    text: |-
      #### Is skipping good exercise?
      Yes. Jumping rope improves cardiovascular fitness and coordination.

      #### How should a beginner start?
      Skip for 30 seconds, rest for 60 seconds, and repeat for 6 to 10 rounds, keeping the workout to no more than 15 minutes. Two or three days a week is enough. Regular skippers often do 3-minute rounds.

      #### How do I make it harder?
      When ten rounds feel easy, shorten the rest to 45 seconds.
  claims:
  - {claim_id: c1, title: "Beginner rope skipping", goal: "Improve cardio fitness", dosage: {sets: 8, duration: "30 seconds per round", rest: "1 minute", frequency: "3 days a week"}, progression: "Cut your breaks to 45 seconds once you can do 10 rounds with ease", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "3 minutes per round"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "25 minutes per workout"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Double-under rope skipping"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Cut your breaks to 15 seconds once you can do 10 rounds with ease"}}
    wordings:
    - [c1, rest, "60 s between rounds", "30 s between rounds", unsupported, "rest for 60 seconds"]
    - [c1, sets, "6 rounds", "15 rounds", unsupported, "repeat for 6 to 10 rounds"]
    - [c1, action, "Jump rope for beginners", "Battle ropes for beginners", unsupported, "Jumping rope"]
    - [c1, goal, "Become better coordinated", "Become more flexible", unsupported, "improves cardiovascular fitness and coordination"]
