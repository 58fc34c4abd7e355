- id: en-s-001
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Rehabilitation after ACL reconstruction"
    text: |-
      This protocol is a guide for the first three months after ACL reconstruction. Your surgeon may change it if other repairs were done at the same time.

      PHASE 1 (weeks 0-2 after surgery)
      Aims: wake up the thigh muscle and get the knee bending.
      - Quad sets: 10 repetitions, 5 second hold, 4 times a day
      - Heel slides: 2 sets of 15, 3 times a day
      Move to Phase 2 when the knee straightens fully and bends to 90 degrees.

      PHASE 2 (weeks 3-6)
      Aims: build leg strength and walk without a limp.
      - Mini squats, 0-45 degrees: 3 sets of 10, once a day, only once you can stand on the leg without crutches
      - Stationary bike, no resistance: 10 minutes daily
      Move to Phase 3 when you walk with no limp and the knee has no swelling.

      PHASE 3 (weeks 7-12)
      Aims: single-leg strength for stairs.
      - Forward step-ups: 3 sets of 12, 3 times a week
      - Leg press: 3 sets of 8, twice a week

      Precautions in all phases: no twisting or pivoting on the operated leg. Stop exercising and ring the clinic if the knee gives way or your calf becomes painful.
      Sports Knee Service, form 14, page 1 of 1
  claims:
  - {claim_id: c1, title: "Heel slides", goal: "Regain knee bend", dosage: {sets: 2, repetitions: 15, frequency: "3 times a day"}, progression: "Go on to Phase 2 once the knee is fully straight and bends to 90 degrees.", stop_conditions: ["Stop and call the clinic if the knee buckles or you get calf pain"], text: "Lie on your back and slide your heel toward your buttock to bend the knee, then slide it back down. Do this in the first two weeks after surgery.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Mini squats", goal: "Strengthen the leg", dosage: {sets: 3, repetitions: 10, frequency: "once a day"}, progression: "Advance to Phase 3 when you have no limp and no swelling.", stop_conditions: ["Stop and call the clinic if the knee buckles or you get calf pain"], text: "Stand with your feet hip-width apart, bend your hips and knees a little, then stand tall again. Start in weeks 3-6, once you can stand on the leg without crutches.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Forward step-ups", goal: "Build single-leg strength for climbing stairs", dosage: {sets: 3, repetitions: 12, frequency: "3 times a week"}, stop_conditions: ["Stop and call the clinic if the knee buckles or you get calf pain"], text: "Place one foot on a step in front of you, push through it to rise onto the step, then step back down. This belongs to weeks 7-12. Do not pivot on the operated leg.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Lie on your back, keep the knee locked and lift your heel off the bed, then lower it again. Do this in the first two weeks after surgery."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Stand with your feet hip-width apart, sink until your buttocks reach your heels, then stand tall again. Start in weeks 3-6, once you can stand on the leg without crutches."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Place one foot on a step in front of you, push through it to rise onto the step, then step back down. This belongs to weeks 0-2. Do not pivot on the operated leg."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Place one foot on a step in front of you, push through it to rise onto the step, then jump back down. This belongs to weeks 7-12. Do not pivot on the operated leg."}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {text: "Stand with your feet hip-width apart, bend your hips and knees a little, then stand tall again. Start in weeks 3-6."}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Go on to Phase 2 once the knee is fully straight and bends to 60 degrees."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Do fewer repetitions if the knee buckles or you get calf pain"]}}
    wordings:
    - [c1, technique, "Keeping your heel on the bed, draw it toward your bottom and then straighten the leg again.", "Keeping your knee straight on the bed, sweep the leg out to the side and then bring it in again.", unsupported, "Heel slides"]
    - [c1, technique, "Bend the knee by gliding your foot up the mat, then let it glide back.", "Bend the knee by gliding your foot up the mat, then have a helper force it further.", unsupported, "Heel slides"]
    - [c2, technique, "From standing, dip into a shallow knee bend and come back up.", "From standing, dip into a shallow knee bend with a barbell on your back.", unsupported, "Mini squats"]
    - [c3, technique, "Face a step, climb onto it with one leg leading and come down again.", "Face away from a step, rest one foot on it and lower into a lunge.", unsupported, "Forward step-ups"]
    - [c3, technique, "Add this from the seventh week after your operation.", "Add this from the third week after your operation.", contradicted, "PHASE 3 (weeks 7-12)"]
    - [c2, progression, "The next phase starts when your walking is even and the knee is not swollen.", "The next phase starts when your walking is even, whether or not the knee is swollen.", contradicted, "when you walk with no limp and the knee has no swelling"]
    - [c1, frequency, "three sessions daily", "four sessions daily", unsupported, "2 sets of 15, 3 times a day"]
    - [c1, goal, "Help the knee bend again", "Help the scar fade", unsupported, "get the knee bending"]
    - [c3, goal, "Make the leg strong enough for stairs", "Make the leg fast enough for sprinting", unsupported, "single-leg strength for stairs"]
    - [c2, stop_condition, "End the session and phone the clinic if your calf hurts", "Stretch it out and keep going if your calf hurts", contradicted, "your calf becomes painful"]
- id: en-s-002
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Rotator cuff repair: exercise timetable"
    text: |-
      The repaired tendon needs time to heal onto the bone, so exercises are added in stages. Keep wearing your sling between sessions until week 6.

      | Time since surgery | Purpose | Exercise | Dose |
      |---|---|---|---|
      | Weeks 1-4 | Prevent stiffness | Pendulums | 1 minute, 4 times a day |
      | Weeks 1-4 | Prevent stiffness | Elbow bends | 15 reps, 3 times a day |
      | Weeks 5-8 | Regain forward reach | Table slides | 2 x 10, twice a day |
      | Weeks 5-8 | Regain forward reach | Pulleys | 3 minutes, once a day |
      | Weeks 12-16 | Strengthen the cuff | Band external rotation | 3 x 12, light band, every other day |

      Band work may begin only after your surgeon has cleared you for strengthening. Change to a medium band when all three sets are pain-free for two weeks.

      At every stage: do not push up from a chair with the operated arm. Stop if you feel a pop or a sudden sharp pain in the shoulder.
      Shoulder unit appointments: Monday to Friday, 8 to 4.
  claims:
  - {claim_id: c1, title: "Pendulum exercise", goal: "Keep the shoulder from stiffening", dosage: {duration: "1 minute", frequency: "4 times a day"}, stop_conditions: ["Stop if there is a pop or sudden sharp shoulder pain"], text: "Lean forward with your good hand on a table and let the operated arm hang and swing gently in small circles. Use this in weeks 1-4 after surgery.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Table slides", goal: "Get your forward reach back", dosage: {sets: 2, repetitions: 10, frequency: "twice a day"}, stop_conditions: ["Stop if there is a pop or sudden sharp shoulder pain"], text: "In weeks 5-8, sit at a table with your hand on a cloth and slide it forward, then draw it back.", evidence_ids: [E1]}
  - {claim_id: c3, title: "External rotation with a band", goal: "Strengthen the rotator cuff", dosage: {sets: 3, repetitions: 12, intensity: "light band", frequency: "every other day"}, progression: "Use a medium band once all three sets have been painless for two weeks.", stop_conditions: ["Stop if there is a pop or sudden sharp shoulder pain"], text: "With your elbow bent and tucked at your side, turn the forearm outward against the band and return slowly. Begin in weeks 12-16, after your surgeon clears you for strengthening.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Lean forward with your good hand on a table and let the operated arm hang and swing in small circles while holding a 3 kg dumbbell. Use this in weeks 1-4 after surgery."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "In weeks 1-4, sit at a table with your hand on a cloth and slide it forward, then draw it back."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "With your elbow bent and tucked at your side, pull the forearm inward across your stomach against the band and return slowly. Begin in weeks 12-16, after your surgeon clears you for strengthening."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "In weeks 5-8, sit at a table with your palm under its edge and press upward, then relax."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "With your elbow bent and tucked at your side, turn the forearm outward against the band and return slowly. Begin in weeks 12-16."}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "3 minutes"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Use a medium band once all three sets have been painless for two days."}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "Stop if you feel a pop or a sudden sharp pain in the shoulder"}
    wordings:
    - [c1, technique, "Bend at the waist and let the relaxed arm sway beneath you.", "Stand upright and whirl the straight arm in big overhead circles.", unsupported, "Pendulums"]
    - [c2, technique, "Rest your hand on the tabletop and glide it away from you and back.", "Rest your hands on the tabletop and lower your chest to it and back.", unsupported, "Table slides"]
    - [c3, technique, "Hold the band with your elbow by your ribs and swing your hand away from your belly.", "Hold the band with your elbow by your ribs and curl your hand up to your shoulder.", unsupported, "Band external rotation"]
    - [c3, technique, "Keep the upper arm still and rotate it outward to stretch the band.", "Keep the upper arm still and snap it outward as fast as you can to stretch the band.", unsupported, "Band external rotation"]
    - [c2, technique, "This is for the fifth to eighth week after the repair.", "This is for the second to fourth week after the repair.", contradicted, "Weeks 5-8"]
    - [c3, progression, "After a fortnight of three pain-free sets, step up to a medium band.", "After a fortnight of three pain-free sets, step up to overhead dumbbells.", unsupported, "Change to a medium band when all three sets are pain-free for two weeks"]
    - [c3, repetitions, "twelve per set", "fifteen per set", unsupported, "3 x 12"]
    - [c1, goal, "Ward off a stiff shoulder", "Build up the deltoid muscle", unsupported, "Prevent stiffness"]
    - [c2, goal, "Be able to reach in front of you again", "Be able to throw a ball again", unsupported, "Regain forward reach"]
    - [c1, stop_condition, "Stop should the shoulder pop", "Carry on should the shoulder pop", contradicted, "Stop if you feel a pop"]
- id: en-s-003
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Back class: programme overview"
    text: |-
      Welcome to the back class. Most long-lasting low back pain is not a sign of damage, and the back likes to move. Over nine weeks we work on easing stiffness first and then on the endurance of the trunk muscles. The instructor will show you each exercise in the class, so this sheet is only a reminder of what to do at home.

      Block A, weeks 1-3 (easing stiffness)
      Cat-cow, 10 repetitions, twice a day. Knee rolls, 8 each way, twice a day.
      Go on to Block B when morning stiffness lasts less than 15 minutes.

      Block B, weeks 4-6 (trunk control)
      Bird dog, 2 sets of 6 each side, 5 days a week. Dead bug, 2 sets of 10, 5 days a week.
      Go on to Block C when you can finish both sets without your back arching.

      Block C, weeks 7-9 (trunk endurance)
      Side plank, 3 holds of 20 seconds each side, 3 days a week, provided your shoulders are pain-free.

      Do not hold your breath. Stop if pain spreads below the knee. The class exercises are not for anyone with a recent spinal fracture.
  claims:
  - {claim_id: c1, title: "Cat-cow", goal: "Ease back stiffness", dosage: {repetitions: 10, frequency: "twice a day"}, progression: "Move to Block B when morning stiffness is under 15 minutes.", stop_conditions: ["Stop if pain travels below the knee"], contraindications: ["Recent spinal fracture"], text: "On hands and knees, slowly round your back upward and then let it dip into a gentle arch. This is for weeks 1-3.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Bird dog", goal: "Improve control of the trunk", dosage: {sets: 2, repetitions: "6 each side", frequency: "5 days a week"}, progression: "Move to Block C once you complete both sets with no arching of the back.", stop_conditions: ["Stop if pain travels below the knee"], contraindications: ["Recent spinal fracture"], text: "From all fours, reach one arm forward and the opposite leg back while keeping your trunk level. Start in weeks 4-6, and keep breathing.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Side plank", goal: "Build trunk muscle endurance", dosage: {repetitions: "3 each side", duration: "hold 20 seconds", frequency: "3 days a week"}, stop_conditions: ["Stop if pain travels below the knee"], contraindications: ["Recent spinal fracture"], text: "Lie on your side, prop up on your forearm and lift your hips so your body forms a straight line. Add it in weeks 7-9 if your shoulders are free of pain.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "On hands and knees, slowly lift one bent knee out to the side and then lower it to the mat. This is for weeks 1-3."}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "From all fours, reach one arm forward and kick the opposite leg as high as possible so your back arches. Start in weeks 4-6, and keep breathing."}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Lie on your side, prop up on your forearm and lift your hips so your body forms a straight line. Add it in weeks 1-3 if your shoulders are free of pain."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Lie face down, prop up on both forearms and lift your hips so your body forms a straight line. Add it in weeks 7-9 if your shoulders are free of pain."}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "Lie on your side, prop up on your forearm and lift your hips so your body forms a straight line. Add it in weeks 7-9."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Safe to do after a recent spinal fracture"]}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Push a slipped disc back into place"}}
    wordings:
    - [c1, technique, "Kneel on all fours and alternate between humping and hollowing your spine.", "Lie on your front and alternate between lifting and lowering both legs.", unsupported, "Cat-cow"]
    - [c2, technique, "On hands and knees, stretch out an arm and the opposite leg, then swap sides.", "On your back, lower an arm and the opposite leg, then swap sides.", unsupported, "Bird dog"]
    - [c3, technique, "Support yourself sideways on one elbow and your feet, holding the hips off the floor.", "Support yourself sideways on one elbow and your feet, holding a weight plate on your hip.", unsupported, "Side plank"]
    - [c2, technique, "Bring this in during the fourth to sixth week of the class.", "Bring this in during the very first week of the class.", contradicted, "Block B, weeks 4-6"]
    - [c1, technique, "Curl your back toward the ceiling on all fours, then ease it toward the floor.", "Curl your back toward the ceiling on all fours, then drop it with a hard bounce.", unsupported, "Cat-cow"]
    - [c1, progression, "Begin the second block once you loosen up within a quarter of an hour in the morning.", "Begin the second block once you loosen up within two hours in the morning.", unsupported, "when morning stiffness lasts less than 15 minutes"]
    - [c2, repetitions, "six per side", "ten per side", unsupported, "2 sets of 6 each side"]
    - [c1, goal, "Loosen a stiff back", "Straighten a curved spine", unsupported, "easing stiffness"]
    - [c3, goal, "Help the trunk muscles work for longer", "Help burn fat from the waist", unsupported, "endurance of the trunk muscles"]
    - [c3, contraindication, "Avoid if you have recently broken a bone in your spine", "Avoid if you have recently had a cataract removed", unsupported, "not for anyone with a recent spinal fracture"]
