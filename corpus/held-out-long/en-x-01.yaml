- id: en-x-001
  lang: en
  tags: [handout, markdown]
  evidence:
  - evidence_id: E1
    title: "Heel pain: a home guide"
    text: |-
      # Heel pain: a home guide
      The plantar fascia is a thick band under the foot. When it is irritated, the first steps of the day are often the worst. These exercises aim to ease morning heel pain and help you walk further in comfort.
      ## Stretching
      ### Towel calf stretch
      1. Sit on the bed with the sore leg straight out in front of you.
      2. Loop a towel around the ball of the foot and hold both ends.
      3. Keeping the knee straight, draw the towel towards you until the calf feels stretched.
      4. Hold for 30 seconds and let go. Do this 3 times, every morning.
      ### Bottle roll
      Sit on a chair and roll the arch over a cold bottle for 5 minutes each evening. Do not do this if you have reduced feeling in your feet.
      ## Strengthening
      ### Double-leg heel raise
      1. Stand facing the kitchen counter with your fingertips resting on it.
      2. Share your weight evenly between both feet.
      3. Rise on to the balls of your feet, without letting the ankles roll outwards.
      4. Come down slowly. Do 3 sets of 12, every other day.
      #### Moving on
      After two weeks with no increase in pain, wear a backpack holding 3 kg.
      ### Marble pick-up
      Move 15 marbles into a bowl with your toes, once a day.
      ## General safety
      Stop any exercise if you feel sharp pain or a pop in the heel. Barefoot skipping is best avoided, as it often sets the pain off again.
      Foot clinic leaflet 12 | Ask at reception for a large print copy
  claims:
  - {claim_id: c1, title: "Towel calf stretch", goal: "Ease heel pain in the morning", dosage: {repetitions: 3, duration: "hold 30 seconds", frequency: "every morning"}, stop_conditions: ["Stop if you feel sharp pain or a pop in your heel"], text: "Sit with the painful leg out straight and a towel round the ball of your foot. Pull it towards you with the knee straight until you feel your calf stretch.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Bottle roll", dosage: {duration: "5 minutes", frequency: "every evening"}, stop_conditions: ["Stop for sharp pain or a popping feeling in the heel"], contraindications: ["Reduced sensation in the feet"], text: "While seated, roll the arch of your foot over a cold bottle.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Double-leg heel raise", goal: "Walk further comfortably", dosage: {sets: 3, repetitions: 12, frequency: "every other day"}, progression: "Add a 3 kg backpack after two weeks without increased pain", stop_conditions: ["Stop if there is sharp pain or a pop in the heel"], text: "With your fingertips on the counter and your weight even, rise on to the balls of both feet and lower slowly. Do not let your ankles roll out.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Sit with the painful leg out in front and a towel round the ball of your foot. Pull it towards you with the knee well bent until you feel your calf stretch."}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Do not do this if you have reduced feeling in your feet"}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Single-leg heel raise"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Add an 8 kg backpack after two weeks without increased pain"}}
- id: en-x-002
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Rehabilitation after knee replacement"
    text: |-
      Orthopaedic therapy service: total knee replacement pathway
      Your new knee will be warm and swollen for some weeks, and this is expected. The purpose of the programme is to get the knee bending and straightening again and to rebuild the thigh muscle so that you can walk safely.
      PHASE 1 (weeks 0 to 2)
      Heel slides. Lie on your back with both legs straight. Put a plastic bag under the heel of the operated leg so that it moves easily. Slide the heel towards your bottom, keeping it in contact with the bed. Pause, then slide it back down. 10 repetitions, 3 times a day.
      Quad sets. Sit with the leg supported out in front. Pull your toes up towards you. Tighten the front of the thigh and press the back of the knee into the bed. Hold for 5 seconds and then relax fully. 8 repetitions, 4 times a day.
      Ankle pumps. 20 repetitions every hour while awake.
      PHASE 2 (weeks 3 to 6)
      Heel slides increase to 20 repetitions, twice a day.
      Sit to stand. Choose a firm chair with arms. Shuffle to the front and place the feet level with each other. Lean forward and push through both legs to stand. Sit back down with control. 2 sets of 6, once a day. When you can finish both sets without using your hands, change to a lower chair.
      Static bike, 10 minutes with no resistance.
      ALL PHASES
      Stop exercising and ring the ward if your calf becomes painful and swollen or the wound starts to leak. Do not rest with a pillow under the knee.
      Page 2 of 4
  claims:
  - {claim_id: c1, title: "Heel slides", goal: "Restore knee bending", dosage: {repetitions: 10, frequency: "3 times a day"}, stop_conditions: ["Stop and call the ward if the calf is painful and swollen or the wound leaks"], text: "In weeks 0 to 2, lie on your back and slide the heel of the operated leg along the bed towards your bottom, then back down.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Quad sets", goal: "Rebuild the thigh muscle", dosage: {repetitions: 8, duration: "hold 5 seconds", frequency: "4 times a day"}, stop_conditions: ["Stop and phone the ward for a painful, swollen calf or a leaking wound"], text: "With the leg supported and toes pulled up, tighten your thigh to press the back of the knee into the bed, then relax.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Sit to stand", dosage: {sets: 2, repetitions: 6, frequency: "daily"}, progression: "Use a lower chair once you can do both sets without your hands", stop_conditions: ["Stop and ring the ward if your wound leaks or your calf gets painful and swollen"], text: "In weeks 3 to 6, sit at the front of a firm armchair, lean forward and push through both legs to stand. Lower yourself with control.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "With the leg supported and toes pulled up, tighten your thigh to press the back of the knee into the bed, then swing the leg out to the side."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Move straight on to a lower chair"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Do fewer repetitions if you have a painful, swollen calf or a leaking wound"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Fade the surgical scar"}}
- id: en-x-003
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Desk neck routine (automatic captions)"
    text: |-
      hi everyone and welcome back so lots of you have written in about getting a stiff neck at the computer and today I have a short routine to loosen the neck and help you sit at your desk more comfortably before we start if you get dizzy or feel tingling down your arm with any of these stop right away and please don't do this routine at all if you have had neck surgery in the last three months
      okay first one is the chin tuck so sit up tall with your feet on the floor look straight ahead and glide your head backwards like you are making a double chin you are not looking down the eyes stay level hold that for five seconds and let it go and I want ten of those three times a day
      next is the upper trapezius stretch so grab the side of the seat with your right hand and tip your left ear toward your left shoulder keep your nose pointing forward and don't pull on your head with the other hand the weight of the head is plenty stay there twenty seconds and do two on each side
      third we have shoulder blade squeezes let your arms hang bend the elbows and draw the shoulder blades back and together keep the shoulders down away from your ears then release do twelve of them once a day
      if you have time left over throw in fifteen shoulder rolls too now people always ask me about full neck circles and I really don't want you doing those they tend to irritate the little joints at the back
      that's it for today there is a printable sheet in the description and I will see you next week
  claims:
  - {claim_id: c1, title: "Chin tuck", goal: "Loosen a stiff neck", dosage: {repetitions: 10, duration: "hold 5 seconds", frequency: "three times a day"}, stop_conditions: ["Stop if you feel dizzy or your arm tingles"], contraindications: ["Neck surgery within the past three months"], text: "Sit tall and glide your head straight back to make a double chin, keeping your eyes level.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Upper trapezius stretch", goal: "Sit more comfortably at a desk", dosage: {repetitions: "2 each side", duration: "20 seconds"}, stop_conditions: ["Stop for dizziness or tingling down the arm"], contraindications: ["Neck surgery in the last 3 months"], text: "Hold the seat with one hand and tip your head towards the opposite shoulder, nose facing forward. Do not pull on your head.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Shoulder blade squeeze", dosage: {repetitions: 12, frequency: "once a day"}, stop_conditions: ["Stop if dizziness or arm tingling starts"], contraindications: ["Not within three months of neck surgery"], text: "With elbows bent and shoulders down, draw your shoulder blades back and together, then release. Breathe normally.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Hold the seat with one hand and tip your head towards the opposite shoulder, nose facing forward. Pull on your head with the free hand to deepen it."}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Full neck circles"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Suitable even in the first three months after neck surgery"]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every hour"}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "After a week, press back against a resistance band"}}
