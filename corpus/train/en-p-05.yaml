- id: en-p-013
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "wiki/Heel-Pain.md"
    text: |-
      # Plantar Fasciitis Self-Care
      ## Overview
      The plantar fascia is a thick band that runs from heel to toes. This programme eases the first-step pain you get in the morning and strengthens the arch so you can stand and walk for longer.
      ## Programme
      ### Stretching
      #### Plantar fascia stretch
      - **Position:** sit with the sore foot across the other knee.
      - **Action:** take hold of the toes and pull them back towards the shin.
      - **Check:** the band in the sole should feel tight under your thumb.
      - **Dose:** hold 20 seconds, 5 times.
      #### Bottle roll
      - **Position:** seated, with a frozen bottle under the arch. Keep a sock on.
      - **Action:** roll from heel to ball with light pressure.
      - **Dose:** 4 minutes.
      ### Strengthening
      #### Towel scrunch
      - **Position:** bare foot flat on a towel on a smooth floor.
      - **Action:** curl the toes to pull the towel towards you while the heel stays down.
      - **Dose:** 2 sets of 15.
      - **Make it harder:** once that is easy, put a book on the far end.
      #### Marble pick-ups
      20 marbles.
      ## Tips
      1. Do everything twice a day.
      2. Wear cushioned shoes afterwards, even indoors.
      3. Expect it to take several weeks.
      ## When to see a doctor
      Stop and book an appointment if you get:
      - tingling or numbness in the foot
      - bruising or swelling of the heel
      - a sudden tearing feeling
      ## Safety
      People with an open foot ulcer should not follow this programme.
  claims:
  - {claim_id: c1, title: "Plantar fascia stretch", goal: "Ease morning heel pain", dosage: {repetitions: 5, duration: "20 seconds", frequency: "twice a day"}, stop_conditions: ["Stop and see a doctor for foot tingling or numbness, heel bruising or swelling, or a sudden tearing sensation"], contraindications: ["Open foot ulcer"], text: "Cross the painful foot over your knee and draw the toes towards the shin until the sole is taut. Put on cushioned shoes afterwards.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Frozen bottle roll", goal: "Reduce first-step pain", dosage: {duration: "4 minutes", frequency: "twice daily", intensity: "light pressure"}, stop_conditions: ["Stop and book a visit if the foot tingles or goes numb, the heel bruises or swells, or something seems to tear"], contraindications: ["An open ulcer on the foot"], text: "Sitting with a sock on, roll a frozen bottle between heel and ball of the foot.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Towel curls", goal: "Strengthen the arch for longer standing and walking", dosage: {sets: 2, repetitions: 15, frequency: "2 times a day"}, progression: "Weigh the towel down with a book when it gets easy", stop_conditions: ["Stop and get seen for tingling, numbness, a bruised or swollen heel or a tearing feeling"], contraindications: ["Open foot ulcer"], text: "Keeping the heel on the floor, gather a towel towards you with your bare toes. Wear cushioned shoes afterwards, even at home.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Cross the painful foot over your knee and draw the toes towards the shin until the sole is taut. Walk barefoot indoors afterwards."}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Shrink a heel spur"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Stand on a golf ball after a week"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine with an open foot ulcer if it is dressed"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Soleus wall stretch"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and book a visit if the heel bruises or swells, or something seems to tear"]}, quote: "tingling or numbness in the foot"}
    wordings:
    - [c1, technique, "Rest the ankle on your opposite leg and bend the toes upward by hand.", "Rest the ankle on your opposite leg and curl the toes downward by hand.", contradicted, "pull them back towards the shin"]
    - [c2, technique, "From a chair, run your socked arch lightly over an icy bottle.", "From a chair, run your bare arch heavily over an icy bottle.", contradicted, "roll from heel to ball with light pressure"]
    - [c3, technique, "Bunch the cloth up with your toes without lifting the heel.", "Bunch the cloth up with your toes while lifting the heel.", contradicted, "curl the toes to pull the towel towards you while the heel stays down"]
    - [c1, technique, "Use padded footwear when you finish, inside the house too.", "Use a night splint when you finish, right through till morning.", unsupported, "Wear cushioned shoes afterwards, even indoors"]
    - [c1, goal, "Make getting out of bed less painful for the heel", "Make a bunion less prominent on the foot", unsupported, "eases the first-step pain you get in the morning"]
    - [c3, goal, "Manage more time on your feet", "Manage faster sprint times", unsupported, "stand and walk for longer"]
    - [c2, frequency, "two times each day", "two times each week", unsupported, "Do everything twice a day"]
    - [c3, progression, "Add a book as resistance after it stops being hard", "Do it on one leg after it stops being hard", unsupported, "put a book on the far end"]
    - [c3, stop_condition, "Stop and see your GP if the heel puffs up or feeling in the foot fades", "Ice it and continue if the heel puffs up or feeling in the foot fades", contradicted, "bruising or swelling of the heel"]
    - [c1, contraindication, "Unsuitable with an unhealed ulcer on the foot", "Unsuitable with naturally flat feet", unsupported, "People with an open foot ulcer"]
- id: en-p-014
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "programs/arm-lymphoedema.yaml"
    text: |-
      program: Arm lymphoedema daily routine
      summary: |
        Muscles act as a pump for the lymph vessels. Moving them in order, from trunk to hand,
        encourages fluid to drain, so the arm feels less heavy and swelling stays under control.
      items:
      - name: Deep abdominal breathing
        instructions:
        - Sit back with both hands below your ribs.
        - Breathe in through the nose and let the tummy swell.
        - Sigh the air out through the mouth.
        reps: 5
      - name: Elbow pump
        description: Uses the upper arm muscles.
        instructions:
        - Support the arm on pillows so it is above heart level.
        - Bend the elbow to bring your hand to the shoulder.
        - Straighten it fully.
        reps: 10
        progression: If the arm has not swollen more after two weeks, hold a 500 g weight.
      - name: Fist clench
        instructions:
        - Keep the arm raised on the pillows.
        - Close the hand into a soft fist.
        - Hold for 3 seconds.
        - Open and spread the fingers wide.
        reps: 15
      - name: Wrist circles
        reps: 8 each way
      general_tips:
      - Wear your compression sleeve for all exercises.
      - Do the routine morning and evening.
      - Keep movements slow and rhythmic, at low effort.
      - Avoid saunas and very hot baths.
      when_to_see_a_doctor:
        action: Stop and contact your GP today
        signs: [red or hot skin on the arm, flu-like shivers, a sudden increase in swelling]
      cautions:
      - Do not exercise during cellulitis or with a blood clot in the arm.
  claims:
  - {claim_id: c1, title: "Abdominal breathing", goal: "Encourage lymph drainage", dosage: {repetitions: 5, frequency: "twice a day"}, stop_conditions: ["Stop and contact your GP the same day if the arm is red or hot, you feel shivery or swelling suddenly increases"], contraindications: ["Cellulitis", "Blood clot in the arm"], text: "Hands under your ribs, inhale through the nose so the belly rises and sigh out by mouth. Keep your compression sleeve on.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Elbow pumps", goal: "Keep arm swelling under control", dosage: {repetitions: 10, frequency: "morning and evening", intensity: "low effort"}, progression: "Add a 500 g weight after two weeks if swelling has not increased", stop_conditions: ["Stop and call your GP today for red or hot skin, flu-like shivers or sudden extra swelling"], contraindications: ["Cellulitis or a clot in the arm"], text: "With the arm propped above your heart, bend the hand to the shoulder and straighten. Move slowly and rhythmically.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Fist clench", goal: "Make the arm feel less heavy", dosage: {repetitions: 15, duration: "hold 3 seconds", frequency: "twice daily"}, stop_conditions: ["Stop and ring the GP that day with redness, heat, shivers or a sudden rise in swelling"], contraindications: ["Active cellulitis", "Arm thrombosis"], text: "Arm raised on pillows, make a soft fist and then spread your fingers. Wear your sleeve throughout.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Arm raised on pillows, make a soft fist and then spread your fingers. Take your sleeve off throughout."}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Add a 500 g weight"}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "high effort, to fatigue"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Regrow removed lymph nodes"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every 30 minutes"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Do extra repetitions for red or hot skin, flu-like shivers or sudden extra swelling"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Cellulitis"]}, quote: "a blood clot in the arm"}
    wordings:
    - [c1, technique, "Let your stomach expand on a nasal in-breath, then exhale with a sigh.", "Pull your stomach flat on a nasal in-breath, then exhale with a sigh.", contradicted, "Breathe in through the nose and let the tummy swell"]
    - [c2, technique, "Flex and extend the elbow with the limb resting higher than your heart.", "Flex and extend the elbow with the limb hanging lower than your heart.", contradicted, "Support the arm on pillows so it is above heart level"]
    - [c3, technique, "Curl the fingers in gently, pause, then fan them out.", "Curl the fingers round a spring gripper, pause, then shake them out.", unsupported, "Open and spread the fingers wide"]
    - [c2, technique, "Have your pressure garment on and keep an unhurried beat.", "Have your pressure garment on and keep a rapid beat.", contradicted, "Keep movements slow and rhythmic"]
    - [c2, goal, "Pump excess fluid out of the limb", "Burn excess fat off the limb", unsupported, "encourages fluid to drain"]
    - [c3, goal, "Relieve the weighed-down feeling in the arm", "Relieve arthritis in the knuckles", unsupported, "the arm feels less heavy"]
    - [c1, frequency, "at the start and end of each day", "at the start and end of each week", unsupported, "Do the routine morning and evening"]
    - [c2, progression, "Hold half a kilo after a fortnight provided the arm is no bigger", "Hold three kilos after a fortnight provided the arm is no bigger", unsupported, "hold a 500 g weight"]
    - [c3, stop_condition, "Stop and speak to a doctor today if you get chills or the skin reddens", "Stop and speak to a doctor after ten days if you get chills or the skin reddens", contradicted, "flu-like shivers"]
    - [c2, contraindication, "Not while you have cellulitis of the skin", "Helpful while you have cellulitis of the skin", contradicted, "Do not exercise during cellulitis"]
- id: en-p-015
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "README.md - Knee replacement home plan"
    text: |-
      # Total knee replacement: first six weeks
      The early work matters most. It gets the knee fully straight, brings back the bend you need for stairs and wakes up the thigh muscle so that you can leave your crutches behind.

      | Exercise | How | Amount | Progress |
      |---|---|---|---|
      | **Quad set** | Lie with the leg straight. Pull the toes up. Press the back of the knee into the bed. Relax. | 10 reps, 5 s hold | - |
      | **Heel prop** | Sit on the bed. Put a rolled towel under the heel, nothing under the knee. Let gravity straighten the leg. Keep the toes pointing up. | 5 minutes | Build to 10 minutes as comfort allows |
      | **Seated knee bend** | Sit on a chair. Slide the foot back under the seat. Use the other foot to nudge it further. Keep both hips down. | 12 reps, 10 s hold | - |
      | **Ankle pumps** | Move the feet up and down briskly. | 30 reps | - |
      | **Short arc quad** | As shown on the ward. | 2 x 8 | - |

      ## General tips
      - Go through the table **3 times a day**.
      - Time your pain relief for 30 minutes before.
      - Afterwards raise the leg and use a wrapped ice pack.
      - Never sleep with a pillow under the knee.
      - Kneeling and deep squats must wait until your review.

      ## When to see a doctor
      Stop and call the ward if you have:
      - calf pain or swelling
      - a wound that oozes or opens
      - a high temperature

      Ward 7 is staffed day and night. Please return crutches you no longer need.
  claims:
  - {claim_id: c1, title: "Static quads", goal: "Reactivate the thigh muscle", dosage: {repetitions: 10, duration: "hold 5 seconds", frequency: "3 times a day"}, stop_conditions: ["Stop and call the ward for calf pain or swelling, an oozing or opening wound, or a fever"], text: "With the leg straight and toes pulled up, push the back of the knee into the bed. Take pain relief half an hour before.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Heel prop", goal: "Get the knee fully straight", dosage: {duration: "5 minutes", frequency: "three times daily"}, progression: "Increase to 10 minutes as comfort permits", stop_conditions: ["Stop and phone the ward if your calf hurts or swells, the wound leaks or opens, or you run a temperature"], text: "Rest the heel on a rolled towel with the knee unsupported and let it sink straight, toes up.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Seated knee flexion", goal: "Regain enough bend for stairs", dosage: {repetitions: 12, duration: "10 seconds", frequency: "3 times per day"}, stop_conditions: ["Stop and call with calf pain or swelling, wound ooze or opening, or high temperature"], text: "Slide your foot under the chair and ease it further with the other foot, hips down. Elevate and ice the leg afterwards.", evidence_ids: [E1]}
  - {claim_id: c4, title: "Ankle pumps", dosage: {repetitions: 30, frequency: "three times a day"}, stop_conditions: ["Stop and ring the ward for a painful or swollen calf, a weeping or open wound, or fever"], text: "Briskly point your feet and pull them back up.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Rest the knee on a rolled towel with the heel unsupported and let it sink, toes up."}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 10 seconds"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Deep squats"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Increase to 30 minutes as comfort permits"}}
    - {claim_id: c4, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 90}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Add a 2 kg ankle weight in week two"}}
    - {claim_id: c4, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Keep pumping to ease a painful or swollen calf; there is no need to ring the ward"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call with wound ooze or opening, or high temperature"]}, quote: "calf pain or swelling"}
    wordings:
    - [c1, technique, "Flex the foot and flatten the knee down against the mattress, then let go.", "Flex the foot and raise the whole leg off the mattress, then let go.", unsupported, "Press the back of the knee into the bed"]
    - [c2, technique, "Raise the heel on a towel roll and allow the leg's own weight to extend it.", "Raise the heel on a towel roll and have a helper lean on the knee to extend it.", unsupported, "Let gravity straighten the leg"]
    - [c3, technique, "Draw the foot beneath your seat, helping with the good leg, without hitching the pelvis.", "Draw the foot beneath your seat, helping with the good leg, while hitching the pelvis up.", contradicted, "Keep both hips down"]
    - [c1, technique, "When done, put the leg up with a covered cold pack on it.", "When done, put the leg up with ice directly on the skin.", contradicted, "Afterwards raise the leg and use a wrapped ice pack"]
    - [c1, goal, "Get the quadriceps working so you can walk unaided", "Get the scar flattened so it is less visible", unsupported, "wakes up the thigh muscle"]
    - [c3, goal, "Bend well enough to manage steps", "Bend well enough to sit cross-legged", unsupported, "the bend you need for stairs"]
    - [c4, frequency, "three rounds daily", "one round weekly", unsupported, "3 times a day"]
    - [c2, progression, "Double the time when it feels tolerable", "Add a sandbag when it feels tolerable", unsupported, "Build to 10 minutes as comfort allows"]
    - [c2, stop_condition, "Stop and let the ward know about a feverish spell or a gaping wound", "Exercise as usual despite a feverish spell or a gaping wound", contradicted, "a wound that oozes or opens"]
    - [c1, action, "Isometric quadriceps contraction", "Isometric hamstring contraction", unsupported, "Quad set"]
