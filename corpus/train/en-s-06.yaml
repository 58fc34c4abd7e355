- id: en-s-016
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "The heel pain schedule I give my patients"
    text: |-
      If your first steps in the morning feel like treading on a pebble, you probably have plantar fasciitis. It is slow to clear, and most people do too much too soon. Here is my schedule at a glance; the videos are in last month's post.

      Weeks 1-2: calm it down. Frozen bottle rolls for 5 minutes every evening. Standing wall calf stretch, 3 holds of 30 seconds, twice a day. You can move on once first-step pain is under 4 out of 10.

      Weeks 3-6: strengthen the small muscles of the arch. Towel scrunches, 2 sets of 15, once a day. Marble pick-ups, 20 marbles, once a day. Move on when you can stand for an hour comfortably.

      Weeks 7-12: build spring for sport. Pogo jumps, 3 sets of 20, twice a week, and only if you have had no morning pain for a week.

      Two rules throughout. Stop if you feel a tearing sensation in the sole. And skip the frozen bottle if you have reduced feeling in your feet.

      Subscribe for more foot tips. 41 comments.
  claims:
  - {claim_id: c1, title: "Wall calf stretch", goal: "Calm the heel pain", dosage: {repetitions: 3, duration: "hold 30 seconds", frequency: "twice a day"}, progression: "Move on when first-step pain is below 4/10.", stop_conditions: ["Stop if you feel tearing in the sole"], text: "With hands on a wall and the sore leg behind you, lean forward keeping that knee straight and the heel down. Do it in weeks 1-2.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Towel curls", goal: "Strengthen the arch muscles", dosage: {sets: 2, repetitions: 15, frequency: "once a day"}, progression: "Move on when an hour of standing is comfortable.", stop_conditions: ["Stop if you feel tearing in the sole"], text: "Sit with your bare foot on a towel and gather it toward you by curling your toes. Start in weeks 3-6.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Pogo jumps", goal: "Develop spring for sport", dosage: {sets: 3, repetitions: 20, frequency: "twice a week"}, stop_conditions: ["Stop if you feel tearing in the sole"], text: "Bounce on the balls of both feet with quick, small jumps and nearly straight knees. Add them in weeks 7-12, after a week with no morning pain.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "With one hand on a wall, take hold of the ankle of the sore leg and pull the heel up to your buttock. Do it in weeks 1-2."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Sit with a towel in both hands and wring it out by curling your wrists. Start in weeks 3-6."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Drop into a deep squat and leap as high as you can, pulling your knees to your chest. Add them in weeks 7-12, after a week with no morning pain."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Bounce on the balls of both feet with quick, small jumps and nearly straight knees. Add them in weeks 3-6, after a week with no morning pain."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "Bounce on the balls of both feet with quick, small jumps and nearly straight knees. Add them in weeks 7-12."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Dissolve a heel spur"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Jump a little lower if you feel tearing in the sole"]}}
    wordings:
    - [c1, technique, "Step one leg back, plant its heel and lean toward the wall until the calf pulls.", "Step one leg back, plant its heel and bounce hard toward the wall until the calf hurts.", unsupported, "Standing wall calf stretch"]
    - [c2, technique, "Use your toes to bunch up a towel lying on the floor.", "Use your arch to roll a bottle lying on the floor.", unsupported, "Towel scrunches"]
    - [c3, technique, "Spring up and down on the spot, mostly from the ankles.", "Spring up and down on the spot, wearing a weighted vest.", unsupported, "Pogo jumps"]
    - [c2, technique, "This starts after the first fortnight.", "This starts after the first three months.", contradicted, "Weeks 3-6"]
    - [c2, technique, "Keep your heel down and claw the cloth in with your toes.", "Keep a dumbbell on the cloth and claw it in with your toes.", unsupported, "Towel scrunches"]
    - [c2, progression, "Go further once sixty minutes on your feet feels fine.", "Go further once ten minutes on your feet feels fine.", unsupported, "when you can stand for an hour comfortably"]
    - [c1, duration, "half a minute each hold", "five minutes each hold", unsupported, "3 holds of 30 seconds"]
    - [c2, goal, "Build the little muscles under the foot", "Straighten a bunion on the foot", unsupported, "strengthen the small muscles of the arch"]
    - [c3, goal, "Get your bounce back for sport", "Raise bone density in the hip", unsupported, "build spring for sport"]
    - [c1, stop_condition, "Stop if the underside of the foot feels as if it is ripping", "Lean in further if the underside of the foot feels as if it is ripping", contradicted, "Stop if you feel a tearing sensation in the sole"]
- id: en-s-017
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Exercise after breast surgery"
    text: |-
      ARM AND SHOULDER RECOVERY AFTER BREAST SURGERY
      Your physiotherapist will teach these on the ward. Use this
      card to remember which ones belong to which stage.

      STAGE A - first 7 days. To keep the shoulder girdle loose.
      Shoulder blade squeezes: 10 times, 3 sessions daily
      Fist opening and closing: 20 times, 4 sessions daily
      Do not lift the arm above shoulder height in Stage A.
      Go on to Stage B when your wound has been checked.

      STAGE B - weeks 2 to 5. To regain full arm elevation.
      Supine wand flexion: 8 times, 2 sessions daily. Begin only
      after your drains have been removed.
      Side bends: 5 times each way, 2 sessions daily
      Go on to Stage C when both arms reach equally high.

      STAGE C - week 6 onward. To ease tightness across the chest.
      Doorway pectoral stretch: 3 holds of 20 seconds, once daily

      At any stage, stop and call your breast care nurse if the
      wound opens or the arm swells.
      Patient information card 22          Large print available
  claims:
  - {claim_id: c1, title: "Scapular squeezes", goal: "Keep the shoulder girdle mobile", dosage: {repetitions: 10, frequency: "3 times a day"}, progression: "Move to Stage B after your wound check.", stop_conditions: ["Stop and ring the breast care nurse if the wound opens or your arm swells"], text: "Sit upright with arms relaxed, draw your shoulder blades back and together, then let go. Do these in the first week after surgery.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Lying wand flexion", goal: "Raise the arm fully again", dosage: {repetitions: 8, frequency: "twice a day"}, progression: "Move to Stage C when both arms reach the same height.", stop_conditions: ["Stop and ring the breast care nurse if the wound opens or your arm swells"], text: "Lie on your back holding a stick in both hands and raise it up and over your head as far as is comfortable. Start in weeks 2 to 5, once the drains are out.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Doorway chest stretch", goal: "Relieve chest tightness", dosage: {repetitions: 3, duration: "hold 20 seconds", frequency: "once a day"}, stop_conditions: ["Stop and ring the breast care nurse if the wound opens or your arm swells"], text: "Rest your forearms on a door frame and step gently through until the front of the chest stretches. Begin from week 6.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Sit upright with arms relaxed, round your shoulder blades forward and apart, then let go. Do these in the first week after surgery."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Lie on your back holding a loaded barbell in both hands and raise it up and over your head as far as is comfortable. Start in weeks 2 to 5, once the drains are out."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Grip the top of a door frame and lift your feet to hang until the front of the chest stretches. Begin from week 6."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Rest your forearms on a door frame and step gently through until the front of the chest stretches. Begin from week 2."}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {text: "Lie on your back holding a stick in both hands and raise it up and over your head as far as is comfortable. Start in weeks 2 to 5."}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Lengthen the hold by 20 seconds every week."}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Carry on and mention it at your next visit if the wound opens or your arm swells"]}}
    wordings:
    - [c1, technique, "Pinch your shoulder blades toward your spine and relax.", "Stretch both arms straight up toward the ceiling and relax.", contradicted, "Shoulder blade squeezes"]
    - [c2, technique, "On your back, let the good arm help carry a cane in an arc toward the pillow.", "On your feet, let the good arm help push a cane backward behind your hips.", unsupported, "Supine wand flexion"]
    - [c3, technique, "Stand in an open door with an arm on each side and ease your body forward.", "Stand in an open door with an arm on each side and throw your full weight forward.", unsupported, "Doorway pectoral stretch"]
    - [c2, technique, "It belongs to Stage B, between the second and fifth weeks.", "It belongs to Stage A, between the first and seventh days.", contradicted, "STAGE B - weeks 2 to 5"]
    - [c1, technique, "You can do it in the seven days right after the operation.", "You must not do it until six weeks after the operation.", contradicted, "STAGE A - first 7 days"]
    - [c2, progression, "Stage C follows when the operated arm goes as high as the other.", "Stage C follows when the operated arm goes half as high as the other.", contradicted, "when both arms reach equally high"]
    - [c2, repetitions, "eight lifts", "five lifts", unsupported, "Supine wand flexion: 8 times"]
    - [c3, goal, "Loosen the front of the chest", "Lower the risk of the cancer returning", unsupported, "ease tightness across the chest"]
    - [c2, goal, "Get the arm all the way up again", "Get sensation back in the armpit", unsupported, "regain full arm elevation"]
    - [c3, stop_condition, "Stop and phone your nurse about a swollen arm", "Stretch more often to clear a swollen arm", contradicted, "wound opens or the arm swells"]
- id: en-s-018
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Groin strain: adductor loading ladder"
    text: |-
      The adductors run down the inside of the thigh and are usually hurt when kicking or changing direction. Climb the ladder one rung at a time.

      Rung 1 (week 1) - settle pain
      Isometric adductor ball squeeze: 10 x 10 seconds, half effort, daily
      Bent knee fall-outs: 12 reps, daily
      Climb when squeezing hurts no more than 2 out of 10.

      Rung 2 (weeks 2-4) - strengthen the inner thigh
      Side-lying hip adduction: 3 x 15, four days a week
      Lateral lunges: 2 x 8, three days a week
      Climb when you can run in a straight line without pain.

      Rung 3 (weeks 5-8) - get ready for kicking
      Copenhagen plank: 3 x 20 seconds, two days a week. The first session must be supervised by the physio.
      Shuttle runs: 6 x 20 metres, two days a week
  - evidence_id: E2
    title: "Groin strain: safety notes"
    text: |-
      Mild aching during the adductor ladder is expected. Stop any exercise if you notice a bulge in the groin. The ladder is unsuitable for anyone with a suspected hip stress fracture. Book reviews through the club office.
  claims:
  - {claim_id: c1, title: "Adductor ball squeeze", goal: "Settle groin pain", dosage: {repetitions: 10, duration: "hold 10 seconds", intensity: "half effort", frequency: "daily"}, progression: "Go to rung 2 when the squeeze hurts 2/10 or less.", stop_conditions: ["Stop if a bulge appears in the groin"], contraindications: ["Suspected stress fracture of the hip"], text: "Lie with your knees bent and a ball between them, press the knees into it and hold. Do this in week 1.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Side-lying hip adduction", goal: "Strengthen the inner thigh", dosage: {sets: 3, repetitions: 15, frequency: "four days a week"}, progression: "Go to rung 3 when straight-line running is painless.", stop_conditions: ["Stop if a bulge appears in the groin"], contraindications: ["Suspected stress fracture of the hip"], text: "Lie on the injured side with the top leg bent out of the way and lift the straight bottom leg. It is for weeks 2-4.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Copenhagen plank", goal: "Prepare for kicking", dosage: {sets: 3, duration: "20 seconds", frequency: "two days a week"}, stop_conditions: ["Stop if a bulge appears in the groin"], contraindications: ["Suspected stress fracture of the hip"], text: "Prop yourself sideways on your forearm with the top leg on a bench, and hold your hips up in line. Start in weeks 5-8, with the physio supervising the first session.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Lie with your knees bent and a belt around them, press the knees outward into it and hold. Do this in week 1."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Lie on the injured side with the bottom leg bent out of the way and lift the straight top leg. It is for weeks 2-4."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Prop yourself sideways on your forearm with the top leg on a bench, and hold your hips up in line. Start in weeks 2-4, with the physio supervising the first session."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Prop yourself with both hands on a bench behind you, and bend your elbows to dip your hips. Start in weeks 5-8, with the physio supervising the first session."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "Prop yourself sideways on your forearm with the top leg on a bench, and hold your hips up in line. Start in weeks 5-8."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "maximum effort"}}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "unsuitable for anyone with a suspected hip stress fracture"}
    wordings:
    - [c1, technique, "Grip a ball between your knees and keep the pressure steady.", "Grip a ball between your palms and keep the pressure steady.", unsupported, "Isometric adductor ball squeeze"]
    - [c2, technique, "On your side, raise the underneath leg off the mat and lower it.", "On your side, kick the underneath leg up fast with a weighted boot on.", unsupported, "Side-lying hip adduction"]
    - [c3, technique, "Hold a side plank with your upper leg resting on a raised support.", "Hold a front plank with both forearms resting on a gym ball.", unsupported, "Copenhagen plank"]
    - [c2, technique, "Take it up from the second week.", "Take it up from the day of injury.", contradicted, "Rung 2 (weeks 2-4)"]
    - [c1, technique, "Push both thighs inward on the ball without moving.", "Push both thighs inward on the ball in rapid, forceful pulses.", contradicted, "Isometric adductor ball squeeze"]
    - [c1, progression, "Step up a rung once squeeze pain is two out of ten at most.", "Step up a rung once squeeze pain is six out of ten at most.", contradicted, "no more than 2 out of 10"]
    - [c3, frequency, "twice weekly", "four times weekly", unsupported, "two days a week"]
    - [c2, goal, "Build up the adductor muscles", "Slim down the thighs", unsupported, "strengthen the inner thigh"]
    - [c3, goal, "Be ready to strike a ball", "Be rid of a hernia", unsupported, "get ready for kicking"]
    - [c2, contraindication, "Not if a hip stress fracture is thought possible", "Suitable even if a hip stress fracture is thought possible", contradicted, "suspected hip stress fracture"]
