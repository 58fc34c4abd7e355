- id: en-s-010
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Kneecap pain: your three-step plan"
    text: |-
      Pain around the kneecap is common in runners and in people who use a lot of stairs. Scans are rarely needed. The hip and thigh muscles steer the knee, so we train those first and put bending load on the knee later.

      Step one (weeks 1 to 3) is for hip strength. Do clamshells, 3 sets of 15 on each side, and straight leg raises, 2 sets of 10, both once a day. Go to step two when you can walk for 30 minutes without knee pain.

      Step two (weeks 4 to 6) is for thigh endurance. Do wall sits, 4 holds of 30 seconds, on alternate days, bending the knees no further than 60 degrees. Also do monster walks, 3 lengths of the hall. Go to step three when you can hold the wall sit for a full minute.

      Step three (weeks 7 to 10) is for control of the knee in sport. Do reverse lunges, 3 sets of 8 on each leg, twice a week, but only if going downstairs no longer hurts.

      In every exercise keep your knee in line with your second toe. Stop if the knee locks or swells.
  claims:
  - {claim_id: c1, title: "Clamshells", goal: "Strengthen the hips", dosage: {sets: 3, repetitions: "15 each side", frequency: "once a day"}, progression: "Start step two when a 30-minute walk causes no knee pain.", stop_conditions: ["Stop if the knee locks or becomes swollen"], text: "Lie on your side with knees bent and feet together, and lift the top knee without rolling your pelvis back. Do this in weeks 1 to 3.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Wall sit", goal: "Build endurance in the thighs", dosage: {repetitions: 4, duration: "hold 30 seconds", frequency: "every other day"}, progression: "Start step three when you can hold it for one minute.", stop_conditions: ["Stop if the knee locks or becomes swollen"], text: "Lean your back on a wall, slide down to no more than 60 degrees of knee bend and hold. It is for weeks 4 to 6.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Reverse lunge", goal: "Control the knee during sport", dosage: {sets: 3, repetitions: "8 each leg", frequency: "twice a week"}, stop_conditions: ["Stop if the knee locks or becomes swollen"], text: "Step one foot backward, bend both knees with the front knee over your second toe, and return to standing. Begin in weeks 7 to 10 if walking downstairs is painless.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Lie on your side with the top leg crossed in front, and lift the straight bottom leg without rolling your pelvis back. Do this in weeks 1 to 3."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lean your back on a wall, slide down until your hips are below your knees and hold. It is for weeks 4 to 6."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lean your back on a wall, slide down to no more than 60 degrees of knee bend and hold. It is for weeks 1 to 3."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Step one foot forward, bend both knees with the front knee over your second toe, and return to standing. Begin in weeks 7 to 10 if walking downstairs is painless."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "Step one foot backward, bend both knees with the front knee over your second toe, and return to standing. Begin in weeks 7 to 10."}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 2}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Start step three when you can hold it for 20 seconds."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Regrow cartilage behind the kneecap"}}
    wordings:
    - [c1, technique, "Side-lying with your heels touching, open your bent knees like a shell and close them.", "Side-lying with a cushion in place, press your bent knees hard together and relax them.", unsupported, "clamshells"]
    - [c2, technique, "Stay still in a part squat with your back supported by the wall.", "Stay still in a part squat on one leg with your back against the wall.", unsupported, "wall sits"]
    - [c3, technique, "Take a long stride behind you, dip down, and push back up through the front leg.", "Take a long stride behind you, dip down, and spring up to switch legs in the air.", unsupported, "reverse lunges"]
    - [c3, technique, "As you step back and lower, keep the front knee tracking over the foot.", "As you step back and lower, let the front knee fall inside the foot.", contradicted, "reverse lunges"]
    - [c1, technique, "You begin with this, in the first three weeks.", "You leave this until after the sixth week.", contradicted, "Step one (weeks 1 to 3)"]
    - [c1, progression, "Half an hour of pain-free walking means you can take the next step.", "Half an hour of pain-free running is needed before the next step.", unsupported, "walk for 30 minutes without knee pain"]
    - [c3, frequency, "two days a week", "once every day", unsupported, "twice a week"]
    - [c2, goal, "Give the thigh muscles more staying power", "Give the hamstrings more length", unsupported, "thigh endurance"]
    - [c1, goal, "Stronger muscles around the hip", "Higher arches in the feet", unsupported, "hip strength"]
    - [c2, stop_condition, "Stop if your knee jams or puffs up", "Stop only if your knee stays swollen for a fortnight", contradicted, "Stop if the knee locks or swells"]
- id: en-s-011
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "Wrist fracture pathway (export)"
    text: |-
      {"pathway": "Broken wrist after the cast comes off",
       "note": "Stiffness and dry skin are normal at first. Weeks are counted from cast removal.",
       "phases": [
        {"phase": 1, "weeks": "0-2", "goal": "free up the fingers and forearm",
         "exercises": [{"name": "Tendon glides", "reps": 5, "frequency": "6 times a day"},
                       {"name": "Forearm pronation and supination", "reps": 10, "frequency": "4 times a day"}],
         "next_when": "you can make a full fist"},
        {"phase": 2, "weeks": "3-5", "goal": "increase wrist movement",
         "exercises": [{"name": "Prayer stretch", "hold": "20 seconds", "reps": 3, "frequency": "3 times a day"},
                       {"name": "Thumb opposition", "reps": 8, "frequency": "twice a day"}],
         "next_when": "the wrist bends back 45 degrees"},
        {"phase": 3, "weeks": "6-10", "goal": "take weight through the hand again",
         "exercises": [{"name": "Wall push-ups", "sets": 2, "reps": 12, "frequency": "once a day", "only_if": "an X-ray has shown the bone is healed"}]}],
       "precautions": "Take rings off before you start. Do not force any movement.",
       "stop_if": "the hand turns blue or you get burning pain"}
  claims:
  - {claim_id: c1, title: "Forearm pronation and supination", goal: "Loosen the forearm", dosage: {repetitions: 10, frequency: "4 times a day"}, progression: "Go to phase 2 once you can close a full fist.", stop_conditions: ["Stop if the hand goes blue or there is burning pain"], text: "With your elbow bent at your side, turn the palm up and then down. Start in the first two weeks out of the cast.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Prayer stretch", goal: "Gain wrist movement", dosage: {repetitions: 3, duration: "hold 20 seconds", frequency: "3 times a day"}, progression: "Go to phase 3 once the wrist extends to 45 degrees.", stop_conditions: ["Stop if the hand goes blue or there is burning pain"], text: "Put your palms together in front of your chest and lower the hands until the wrists stretch, without forcing. Do this 3-5 weeks after cast removal.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Wall push-ups", goal: "Bear weight on the hand again", dosage: {sets: 2, repetitions: 12, frequency: "once a day"}, stop_conditions: ["Stop if the hand goes blue or there is burning pain"], text: "Stand with your hands on a wall at shoulder height, bend your elbows to lean in, and press away. Start in weeks 6-10, only if an X-ray shows the bone has healed.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "With your elbow bent at your side, bend the wrist up and then down. Start in the first two weeks out of the cast."}}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "With your elbow bent at your side, hold a heavy hammer and turn the palm up and then down. Start in the first two weeks out of the cast."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Put the backs of your hands together in front of your chest and lower the elbows until the wrists stretch, without forcing. Do this 3-5 weeks after cast removal."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Stand with your hands on a wall at shoulder height, bend your elbows to lean in, and press away. Start in weeks 3-5, only if an X-ray shows the bone has healed."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "Stand with your hands on a wall at shoulder height, bend your elbows to lean in, and press away. Start in weeks 6-10."}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "6 times a day"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Floor push-ups"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["A blue hand or burning pain is no reason to stop"]}}
    wordings:
    - [c1, technique, "Rotate the forearm so the palm faces the ceiling and then the floor.", "Tilt the hand so it moves toward the thumb and then the little finger.", unsupported, "Forearm pronation and supination"]
    - [c2, technique, "Join your hands as if praying and let the elbows rise while the palms stay touching.", "Join your hands behind your back and let the arms rise while the elbows stay straight.", unsupported, "Prayer stretch"]
    - [c3, technique, "Facing a wall with palms flat on it, bring your chest closer and straighten your arms again.", "Facing a wall with palms flat on it, shove off hard and clap before catching yourself.", unsupported, "Wall push-ups"]
    - [c2, technique, "Introduce it in the third week after the plaster is removed.", "Introduce it on the day that the plaster is removed.", contradicted, "3-5"]
    - [c2, technique, "With palms pressed together, ease your hands toward your waist.", "With palms pressed together, force your hands down past the point of pain.", contradicted, "Prayer stretch"]
    - [c2, progression, "The last phase opens when you have 45 degrees of backward wrist bend.", "The last phase opens when you have 15 degrees of backward wrist bend.", unsupported, "the wrist bends back 45 degrees"]
    - [c3, repetitions, "a dozen per set", "eight per set", unsupported, "Wall push-ups"]
    - [c2, goal, "Help the wrist move further", "Help the bone knit sooner", unsupported, "increase wrist movement"]
    - [c3, goal, "Get used to leaning on the hand", "Get a more defined chest", unsupported, "take weight through the hand again"]
    - [c1, stop_condition, "Stop if you notice a burning pain", "Work through it if you notice a burning pain", contradicted, "you get burning pain"]
- id: en-s-012
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Getting back to exercise after having a baby"
    text: |-
      Q: What can I do in the first six weeks?
      A: Keep it gentle. In weeks 0-6 we suggest pelvic floor squeezes (Kegels), 10 holds of 5 seconds, 3 times a day, to help bladder control. Short pram walks of 15 minutes are good too. Wait until any catheter is out before you start the squeezes.

      Q: And after that?
      A: Weeks 7-12 are about rebuilding the tummy and hip muscles. Do posterior pelvic tilts, 15 repetitions twice a day, and glute bridges, 2 sets of 10 once a day.

      Q: When can I do more?
      A: From week 13 add bodyweight squats, 3 sets of 12, three times a week, to get you strong for lifting your baby. You are ready to move from the floor exercises to squats when you can cough without leaking.

      Q: Is there anything to watch for?
      A: Never hold your breath during any of these. Stop if you feel heaviness or dragging in the vagina, or if your bleeding gets heavier.

      Was this page helpful? Yes / No
  claims:
  - {claim_id: c1, title: "Kegel exercises", goal: "Improve bladder control", dosage: {repetitions: 10, duration: "hold 5 seconds", frequency: "3 times a day"}, stop_conditions: ["Stop with vaginal heaviness or dragging, or heavier bleeding"], text: "Squeeze and lift the muscles you would use to hold in urine and wind, then relax fully. Start in the first six weeks after birth, once any catheter has been removed.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Glute bridge", goal: "Rebuild the hip muscles", dosage: {sets: 2, repetitions: 10, frequency: "once a day"}, progression: "Move on to squats when you can cough with no leak.", stop_conditions: ["Stop with vaginal heaviness or dragging, or heavier bleeding"], text: "Lie on your back with knees bent and lift your hips until they are in line with your knees and shoulders, breathing throughout. This is for weeks 7-12.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Posterior pelvic tilt", goal: "Rebuild the abdominal muscles", dosage: {repetitions: 15, frequency: "twice a day"}, stop_conditions: ["Stop with vaginal heaviness or dragging, or heavier bleeding"], text: "Lying with your knees bent, tighten your tummy to flatten your lower back into the floor, then release. Begin 7-12 weeks after the birth.", evidence_ids: [E1]}
  - {claim_id: c4, title: "Bodyweight squat", goal: "Get strong enough to lift your baby", dosage: {sets: 3, repetitions: 12, frequency: "three times a week"}, stop_conditions: ["Stop with vaginal heaviness or dragging, or heavier bleeding"], text: "Push your hips back and bend your knees as if sitting down, then stand up. Add it from week 13, when you can cough without leaking.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Bear down and push out with the muscles you would use to pass urine and wind, then relax fully. Start in the first six weeks after birth, once any catheter has been removed."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Lie on your back with knees bent and lift your hips until they are in line with your knees and shoulders, breathing throughout. This is for weeks 0-6."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Lying with your knees bent, tighten your tummy to curl all the way up to sitting, then release. Begin 7-12 weeks after the birth."}}
    - {claim_id: c4, slice: instruction, support: not_supported, set: {text: "Holding a 12 kg kettlebell, push your hips back and bend your knees as if sitting down, then stand up. Add it from week 13, when you can cough without leaking."}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {text: "Squeeze and lift the muscles you would use to hold in urine and wind, then relax fully. Start in the first six weeks after birth."}}
    - {claim_id: c4, slice: precondition_dropped, support: not_supported, set: {text: "Push your hips back and bend your knees as if sitting down, then stand up. Add it from week 13."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "After one week, go on to double leg lowers."}}
    wordings:
    - [c1, technique, "Draw the pelvic floor up and in, hold it, and let it go.", "Press the inner thighs against a ball, hold it, and let it go.", unsupported, "pelvic floor squeezes (Kegels)"]
    - [c2, technique, "With feet flat and knees bent, press through your heels to raise your bottom off the floor.", "With feet flat and hands by your ears, press up to arch your whole body off the floor.", unsupported, "glute bridges"]
    - [c3, technique, "Roll your pelvis back so the hollow of your back presses into the mat.", "Roll your pelvis forward so the hollow of your back lifts off the mat.", unsupported, "posterior pelvic tilts"]
    - [c4, technique, "Lower your hips by bending both knees and rise again, breathing as you go.", "Lower your hips by bending both knees and rise again, holding your breath as you go.", contradicted, "bodyweight squats"]
    - [c4, technique, "These start once the first twelve weeks are over.", "These start once the first two weeks are over.", contradicted, "From week 13"]
    - [c2, progression, "Squats come next, once a cough no longer makes you leak.", "Running comes next, once a cough no longer makes you leak.", unsupported, "when you can cough without leaking"]
    - [c3, frequency, "two sessions each day", "three sessions each week", unsupported, "15 repetitions twice a day"]
    - [c1, goal, "Hold urine better", "Boost milk supply", unsupported, "help bladder control"]
    - [c4, goal, "Have the strength to pick up your child", "Lose the weight gained in pregnancy", unsupported, "strong for lifting your baby"]
    - [c2, stop_condition, "Stop if you bleed more heavily", "Drop to one set if you bleed more heavily", contradicted, "if your bleeding gets heavier"]
