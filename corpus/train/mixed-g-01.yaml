- id: mixed-g-001
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Going home with your new hip"
    text: |-
      Most people find the thigh feels heavy and bruised for a fortnight. This is expected and should not put you off moving. Do each of the exercises below three times a day.

      Buttock squeezes
      These wake up the muscles that steady your pelvis. Lie on your back with your legs straight and clench your buttocks together. Hold for 5 seconds. Repeat 8 to 12 times.

      Heel slides
      Lying on your back, draw the heel of the operated leg up the bed towards you, kneecap pointing at the ceiling. Do not bend the hip past 90 degrees. Repeat 10 times.

      Standing hip abduction
      Hold the kitchen worktop with both hands. Take the operated leg out to the side, keeping your body upright, and bring it back slowly. Repeat 6 times.

      Please do not try straight leg raises, as they put a large force through the new joint.
      Stop exercising if you have sharp groin pain or the wound starts to leak.
  claims:
  - {claim_id: c1, title: "Buttock squeezes", goal: "Activate the muscles that steady the pelvis", dosage: {repetitions: 10, duration: "5-second hold", frequency: "3 times daily"}, stop_conditions: ["Sharp groin pain", "Wound starts leaking"], text: "Lie on your back, legs straight, and tighten your buttocks.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Heel slides", dosage: {repetitions: 10, frequency: "3 times daily"}, stop_conditions: ["Sharp groin pain", "Wound starts leaking"], text: "On your back, slide the operated heel towards you with the kneecap facing up. Bend the hip no further than 90 degrees.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Standing hip abduction", dosage: {repetitions: 6, frequency: "3 times daily"}, stop_conditions: ["Sharp groin pain", "Wound starts leaking"], text: "With both hands on the worktop, stay upright and move the operated leg sideways, then return slowly.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {text: "On your back, slide the operated heel towards you with the kneecap facing up. Bend the hip to 110 degrees."}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Straight leg raises"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Sharp groin pain"]}, quote: "the wound starts to leak"}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Prevent blood clots in the calf"}}
- id: mixed-g-002
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Arthroscopic rotator cuff repair: PT guideline"
    text: |-
      PHASE I (wks 0-6) - protect repair
      Sling at all times except hygiene / HEP. No AROM of shoulder, no lifting.
      - Pendulums: trunk flexed, nonop hand on table, op arm relaxed, body sway drives small circles. 1-2 min, TID
      - Scapular retraction: seated, in sling, 2 x 10, 3 s hold, BID
      D/C exercise if sudden pop or new hand paresthesia.
  - evidence_id: E2
    text: |-
      PHASE II (wks 7-12) - restore motion
      Wean from sling. Pt often reports night ache at this point; reassure.
      - Supine cane flexion: nonop arm does the lifting, elbows straight. 3 x 8-10, QD. Progress to 45 deg incline once 140 deg reached w/o shrug.
      - Table slides: seated, forearm on towel, slide forward. 2 x 15, QD.
      D/C exercise if sudden pop or new hand paresthesia.
      PHASE III (wk 13+) - strengthen
      - Sidelying ER, 1 lb, 3 x 20, QOD
  claims:
  - {claim_id: c1, title: "Pendulum exercise", dosage: {duration: "1-2 minutes", frequency: "3 times a day"}, stop_conditions: ["A sudden pop", "New pins and needles in the hand"], text: "In weeks 0-6, lean forward with your good hand on a table. Let the operated arm hang relaxed and sway your body to make small circles.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Scapular retraction", dosage: {sets: 2, repetitions: 10, duration: "3 seconds", frequency: "twice a day"}, stop_conditions: ["A sudden pop", "New pins and needles in the hand"], text: "During weeks 0-6, do this sitting with the sling on.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Supine cane flexion", goal: "Restore motion", dosage: {sets: 3, repetitions: 8, frequency: "once daily"}, progression: "Move to a 45-degree incline once you reach 140 degrees without shrugging", stop_conditions: ["A sudden pop", "New pins and needles in the hand"], text: "In weeks 7-12, lie on your back and let the non-operated arm lift the cane, elbows straight.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Move to a 45-degree incline"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Move to a 45-degree incline once you reach 100 degrees without shrugging"}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Weighted pendulum exercise"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["A sudden pop", "If new pins and needles appear in the hand, carry on more gently"]}}
- id: mixed-g-003
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      once the boot has been removed. The ankle will be stiff and the calf notice-
      ably thinner than on the other side.
      Ankle alphabet. Sit with the foot off the floor and trace the letters
      with your big toe, moving only the ankle. Spend 2 minutes on this, four
      times a day.
      Towel calf stretch. Sit with the leg out in front, loop a towel round the
      ball of the foot and pull gently, keeping the knee straight. Hold for 20-30
      seconds and repeat 3 times.
      Fracture Clinic  |  Ankle fixation (ORIF)  |  Page 4 of 7
      Double-leg heel raise. To rebuild calf strength, hold a chair back and
      rise on to the toes of both feet. Do 30 in total each day, split into 3 sets
      of 10. Do not do heel raises if you are still on restricted weight bear-
      ing.
  - evidence_id: E2
    title: "When to stop"
    text: |-
      Some puffiness around the ankle by the evening is usual and may per-
      sist for up to a year. You may also be able to feel the plate under the
      skin on the outer side. Whichever exercise you are doing, stop and tele-
      phone the fracture clinic if the calf becomes hot and swollen or if the
      scar opens. The line is staffed on weekdays.
  claims:
  - {claim_id: c1, title: "Ankle alphabet", dosage: {duration: "2 minutes", frequency: "4 times a day"}, stop_conditions: ["Stop and phone the fracture clinic if your calf gets hot and swollen or the scar opens"], text: "Once out of the boot, sit with your foot lifted and draw letters with the big toe, moving just the ankle.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Calf stretch with towel", dosage: {repetitions: 3, duration: "25 seconds"}, stop_conditions: ["Stop and phone the fracture clinic if your calf gets hot and swollen or the scar opens"], text: "Once out of the boot, sit with the knee straight and gently pull on a towel looped around the ball of your foot.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Double-leg heel raise", goal: "Rebuild calf strength", dosage: {sets: 3, repetitions: 10, frequency: "daily"}, contraindications: ["Still on restricted weight bearing"], stop_conditions: ["Stop and phone the fracture clinic if your calf gets hot and swollen or the scar opens"], text: "Once out of the boot, hold the back of a chair and go up on the toes of both feet.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be done while still on restricted weight bearing"]}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "6 times a day"}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Once out of the boot, sit with the knee bent and gently pull on a towel looped around the ball of your foot."}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Add a 1 kg ankle weight after two weeks"}}
- id: mixed-g-004
  lang: en
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "Patellar dislocation: home strengthening"
    text: |-
      After the kneecap has been put back in place the thigh muscle tends to switch off. Use the column for your age.

      | Exercise | How | Under 16s | Adults | How often |
      |---|---|---|---|---|
      | Inner range quads | Rolled towel under knee, lift heel until leg is straight | 2 x 6 | 3 x 12 | Twice daily |
      | Clamshell | Side-lying, knees bent, feet together, lift top knee | 2 x 8 | 3 x 15 | Daily |
      | Wall sit | Back on wall, slide down to a 45° knee bend | 3 holds of 10 s | 5 holds of 30 s | Alternate days |

      Rest 45-60 seconds between sets. Stop any exercise if the kneecap feels as if it is slipping or the knee locks. Some patients ask about cycling, which is covered in a separate leaflet.
  claims:
  - {claim_id: c1, title: "Inner range quads", dosage: {sets: 3, repetitions: 12, rest: "60 seconds between sets", frequency: "2 times a day"}, stop_conditions: ["Kneecap feels like it is slipping", "Knee locks"], text: "For adults. With a rolled towel beneath the knee, raise your heel to straighten the leg.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Clamshells", dosage: {sets: 3, repetitions: 15, rest: "45 seconds between sets", frequency: "every day"}, stop_conditions: ["Kneecap feels like it is slipping", "Knee locks"], text: "For adults. Lie on your side with bent knees and raise the upper knee, feet staying together.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Wall sit", dosage: {repetitions: 5, duration: "30 seconds", frequency: "every other day"}, stop_conditions: ["Kneecap feels like it is slipping", "Knee locks"], text: "For adults. Slide your back down a wall until the knees are bent to 45 degrees.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "For children under 16. Slide your back down a wall until the knees are bent to 45 degrees."}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Fire hydrants"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Single-leg wall sit"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Knee locks"]}, quote: "the kneecap feels as if it is slipping"}
- id: mixed-g-005
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    text: |-
      Q: I had my carpal tunnel released on Monday. Should I be keeping the hand still?
      A: No. Tendon glides stop the tendons sticking to the scar. Start with straight fingers, make a hook, then a full fist, straightening between each shape. Five rounds is plenty, and do them five times a day.

      Q: And the thumb?
      A: Do thumb opposition: touch the thumb to each fingertip in turn. Go through it 8 times, twice a day. Stop either exercise if the wound bleeds.
  - evidence_id: E2
    text: |-
      Q: My grip is still feeble. When can I work on it?
      A: From week 6 you can start putty squeezes. Press soft putty into the palm with all your fingers for 3 seconds, 10 times, and no more than twice a day. When that has been painless for a week, change to medium putty. Don't do them if the wound is infected, and stop if the tingling comes back.

      Q: Can I use my spring gripper instead?
      A: Please don't. Spring gripper squeezes aggravate pillar pain.
  claims:
  - {claim_id: c1, title: "Tendon glides", goal: "Keep the tendons from sticking to the scar", dosage: {repetitions: 5, frequency: "5 times a day"}, stop_conditions: ["Bleeding from the wound"], text: "Go from straight fingers to a hook and then a full fist, straightening between shapes.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Thumb opposition", dosage: {repetitions: 8, frequency: "twice daily"}, stop_conditions: ["Bleeding from the wound"], text: "Bring your thumb to the tip of each finger, one after another.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Putty squeezes", dosage: {repetitions: 10, duration: "3 seconds", frequency: "at most twice a day"}, progression: "Switch to medium putty after a pain-free week", contraindications: ["Wound infection"], stop_conditions: ["Tingling returns"], text: "Starting in week 6, squeeze soft putty into your palm using all the fingers.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "4 times a day"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Spring gripper squeezes"}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Switch to extra-firm putty after a pain-free week"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If the wound bleeds, cover it and finish the rounds"]}}
