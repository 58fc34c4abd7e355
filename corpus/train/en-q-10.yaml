- id: en-q-055
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Post-op instructions: TMJ arthroplasty / trismus"
    text: |-
      7) DIET - no-chew for 4 weeks.
      8) STRETCHING - This is the most important thing you will do. Beginning on day 5, stack wooden tongue depressors between the back teeth until you feel a firm stretch. Leave in 30 seconds, take out for 15 seconds, five times. I want this done FIVE times every day so that scar does not limit your opening. Add one stick when the stack slides in without resistance. Never more than one new stick per day.
      9) Moist heat 10 minutes beforehand is fine.
      10) If your bite suddenly shifts, quit stretching and page me.
  claims:
  - {claim_id: c1, title: "Stacked tongue depressor jaw stretch", goal: "Prevent scar from restricting mouth opening", dosage: {repetitions: 5, duration: "30 seconds", rest: "15 seconds", frequency: "5 times a day"}, progression: "Add one stick when the stack goes in easily, no more than one a day", stop_conditions: ["Stop and page the surgeon if your bite suddenly changes"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10 minutes"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {progression: "Add three sticks a day when the stack goes in easily"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Stop ringing in the ears"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Use fewer sticks and continue if your bite suddenly changes"]}}
    wordings:
    - [c1, duration, "half a minute in place", "15 seconds in place", unsupported, "Leave in 30 seconds"]
    - [c1, frequency, "five sessions each day", "one session each day", unsupported, "FIVE times every day"]
    - [c1, action, "Mouth-opening stretch with wooden sticks", "Tongue strengthening against a wooden stick", unsupported, "stack wooden tongue depressors between the back teeth"]
    - [c1, intensity, "until the stretch feels firm", "until the pain is severe", unsupported, "until you feel a firm stretch"]
- id: en-q-056
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "plans/first-5k.yml"
    text: |-
      runs_per_week: 3
      warmup: 5 min brisk walk
      weeks:
        - n: 1
          run: 60s
          walk: 90s
          repeats: 8
        - n: 3
          run: 3m
          walk: 2m
          repeats: 4
      pace: conversational   # no sprinting!
      advance: only when all three runs of the week were finished
      halt: pinpoint shin pain
  claims:
  - {claim_id: c1, title: "Week 1 run-walk", dosage: {repetitions: 8, duration: "run 1 minute", rest: "walk 90 seconds", frequency: "3 times a week"}, progression: "Go to the next week only after finishing all three runs", stop_conditions: ["Stop for pinpoint pain in the shin"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "run 3 minutes"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 4}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Week 1 sprints"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Go to the next week every Monday"}}
    wordings:
    - [c1, rest, "a minute and a half of walking", "five minutes of walking", unsupported, "walk: 90s"]
    - [c1, frequency, "three outings weekly", "five outings weekly", unsupported, "runs_per_week: 3"]
    - [c1, action, "Alternating jogging and walking", "Alternating rowing and walking", unsupported, "run: 60s"]
    - [c1, intensity, "slow enough to talk", "as fast as you can sprint", contradicted, "pace: conversational"]
- id: en-q-057
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Sciatica or stenosis? - Elm Street Spine"
    text: |-
      Tab 1 Tab 2
      If sitting makes it worse (disc pattern)Prone press-ups. Hips stay on the floor, arms push the chest up. 10 reps, 2 second pause at the top, every 3 hours. We&rsquo;re trying to draw the pain out of the leg and back toward the spine; if it travels further down the leg, stop. Not for people with spinal stenosis.
      If standing makes it worse (stenosis pattern)Double knee to chest, 30 seconds, 3 reps, morning and night.
      Your browser does not support the video tag.
  claims:
  - {claim_id: c1, title: "McKenzie press-up", goal: "Centralise the leg pain", dosage: {repetitions: 10, duration: "2 seconds at the top", frequency: "every 3 hours"}, stop_conditions: ["Stop if pain moves further down the leg"], contraindications: ["Spinal stenosis"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Full plank push-up"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 seconds at the top"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Ideal for people with spinal stenosis"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "if it travels further down the leg, stop"}
    wordings:
    - [c1, repetitions, "ten at a time", "three at a time", unsupported, "10 reps"]
    - [c1, frequency, "at three-hour intervals", "morning and night", unsupported, "every 3 hours"]
    - [c1, action, "Back extension in lying, pushing with the arms", "Back extension on a Roman chair", unsupported, "Hips stay on the floor, arms push the chest up"]
    - [c1, goal, "Move pain from the leg back toward the spine", "Move pain from the spine down toward the foot", contradicted, "draw the pain out of the leg and back toward the spine"]
- id: en-q-058
  lang: en
  tags: [pdf, handout]
  evidence:
  - evidence_id: E1
    title: "Burns unit: looking after your hand"
    text: |-
      IV. Scar period function training
      After wound healed, scar will contract within half a year, so must persist. Thumb-to-finger
      opposition: thumb touches each finger tip in turn, 20 rounds each time, 4 times daily. Tiger
      mouth (first web) opening: use healthy hand to open thumb and index finger, each
      keep 1~2 min, 5 repeats, 3 times daily, prevent the web space contracture. Force should be
      slow and continuous, avoid violence. Skin graft less than 10 days can not do the opening. When
      opening causes blister or skin crack, pause training.
      — 9 —
  claims:
  - {claim_id: c1, title: "First web space stretch", goal: "Prevent web space contracture", dosage: {repetitions: 5, duration: "hold 90 seconds", frequency: "3 times a day"}, contraindications: ["Skin graft under 10 days old"], stop_conditions: ["Pause if the skin blisters or cracks"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Thumb-to-finger opposition", dosage: {repetitions: "20 rounds", frequency: "4 times a day"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Mouth opening stretch"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "hold 10 minutes"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Thumb opposition against firm putty"}}
    wordings:
    - [c1, duration, "one to two minutes", "one to two seconds", unsupported, "keep 1~2 min"]
    - [c2, frequency, "four times each day", "three times each day", unsupported, "4 times daily"]
    - [c2, action, "Touching the thumb to every fingertip", "Bending the thumb back to the wrist", unsupported, "thumb touches each finger tip in turn"]
    - [c1, intensity, "slow, steady pressure", "quick, forceful jerks", contradicted, "slow and continuous, avoid violence"]
- id: en-q-059
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Fibromyalgia | Health A-Z"
    text: |-
      Key facts
      - There is no cure, but symptoms can be managed.
      Physical activity
      Exercise in a heated pool (33 to 36 degrees) reduces pain and stiffness for many people. Classes generally last between 30 and 45 minutes and are attended two or three times a week, at an intensity that feels light. On land, tai chi for an hour once weekly has similar effects. Increase time by no more than 10 per cent a week. You should not go in the pool if you have an open wound or have had diarrhoea in the past 48 hours. Cold-water plunges are popular on social media, however there is little research on them.
  claims:
  - {claim_id: c1, title: "Warm-water hydrotherapy", goal: "Reduce pain and stiffness", dosage: {duration: "30 minutes", frequency: "twice a week", intensity: "light"}, progression: "Lengthen sessions by up to 10% a week", contraindications: ["Open wound", "Diarrhoea in the last 48 hours"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "1 hour"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {progression: "Lengthen sessions by 30% a week"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Cold-water plunge"}}
    - {claim_id: c1, slice: invented_goal, support: contradicted, set: {goal: "Cure fibromyalgia"}}
    wordings:
    - [c1, frequency, "2-3 classes weekly", "1 class weekly", unsupported, "two or three times a week"]
    - [c1, duration, "three quarters of an hour", "ten minutes", unsupported, "between 30 and 45 minutes"]
    - [c1, action, "Heated pool exercise class", "Heated yoga class", unsupported, "Exercise in a heated pool"]
    - [c1, contraindication, "Stay out with an open wound or diarrhoea within two days", "Going in is fine with an open wound or recent diarrhoea", contradicted, "should not go in the pool if you have an open wound"]
- id: en-q-060
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Toe walking in kids"
    text: |-
      ## Games that count as therapy {#games}

      - [ ] **Penguin walk** – toes up, waddle on the heels. 1 minute, 3 goes. Strengthens the shin muscles.
      - [ ] **Bear walk** – hands and feet down, heels pressing to the floor. 4 lengths of the hall.
      - [ ] **Squat play** – puzzles in a deep squat with flat feet, 5 minutes.

      ## FAQ
      **Every day?** Yes, do each game once a day.
      **Is the trampoline OK?** Bouncing encourages tiptoeing, so best avoided.
      **What if it hurts?** Stop the game if your child limps or complains of pain.
  claims:
  - {claim_id: c1, title: "Heel walking (penguin walk)", goal: "Strengthen the shins", dosage: {sets: 3, duration: "1 minute", frequency: "daily"}, stop_conditions: ["Stop if the child limps or says it hurts"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Bear walk", dosage: {repetitions: "4 hallway lengths", frequency: "once a day"}, stop_conditions: ["Stop if the child limps or says it hurts"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5 minutes"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Crab walk"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Trampoline bouncing"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "four times a day"}}}
    wordings:
    - [c1, duration, "60 seconds per turn", "3 minutes per turn", unsupported, "1 minute, 3 goes"]
    - [c1, sets, "three turns", "five turns", unsupported, "3 goes"]
    - [c1, action, "Waddling on the heels", "Walking on tiptoes", unsupported, "waddle on the heels"]
    - [c2, stop_condition, "End the game at any limp or pain", "Keep playing through any limp or pain", contradicted, "Stop the game if your child limps or complains of pain"]
