- id: en-w-007
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "low_back/core.yaml"
    text: |-
      bird_dog:
        steps:
          - Kneel on all fours, hands under shoulders and knees under hips.
          - Reach your right arm forward and your left leg back until both are level with your body.
          - Hold for 5 seconds, return, and use the other pair.
        common_mistakes:
          - Hips twisting - keep both hip bones facing the floor
          - Looking up - look at the mat between your hands
        default_sets: 2
        default_reps: 8 per side
        contraindications: [wrist fracture that has not healed]
      dead_bug:
        steps:
          - Lie on your back with arms pointing at the ceiling and knees bent above your hips.
          - Breathe out and lower your left arm overhead and your right leg toward the floor.
          - Stop just short of the floor, come back and alternate.
        common_mistakes:
          - Low back lifting - shorten the reach so that it stays on the mat
        default_sets: 3
        default_reps: 6 per side
      cat_cow:
        default_reps: 10
  - evidence_id: E2
    title: "low_back/mobility.yaml"
    text: |-
      single_knee_to_chest:
        steps:
          - Lie on your back with both knees bent.
          - Clasp your hands behind your right thigh and draw the right knee toward your chest.
          - Hold for 20 seconds, then do the left.
        common_mistakes:
          - Raising the head - let it rest on the floor
        default_reps: 3 per side
  - evidence_id: E3
    title: "low_back/plan.yaml"
    text: |-
      purpose: Most back pain settles with movement. Mobility work relieves morning stiffness; core work improves control of the trunk during lifting.
      week_1_2: single_knee_to_chest and cat_cow, every morning
      week_3_5: add dead_bug, 3 days a week
      week_6_8: add bird_dog, 3 days a week
      avoid: [full sit-ups, double leg lowering]
      red_flags: Stop if pain travels below the knee. Go to the emergency department if you lose bladder control.
  claims:
  - {claim_id: c1, title: "Bird dog", goal: "Improve trunk control for lifting", dosage: {sets: 2, repetitions: "8 each side", duration: "hold 5 seconds", frequency: "3 days a week"}, stop_conditions: ["Pain spreading below the knee", "Loss of bladder control: go to the emergency department"], contraindications: ["Unhealed wrist fracture"], text: "Start in weeks 6-8. On hands and knees, extend one arm and the opposite leg to body height. Keep your hips square to the floor and your eyes on the mat.", evidence_ids: [E1, E3]}
  - {claim_id: c2, title: "Dead bug", goal: "Better control of the trunk", dosage: {sets: 3, repetitions: "6 each side", frequency: "3 days a week"}, stop_conditions: ["Pain spreading below the knee", "Loss of bladder control: go to the emergency department"], text: "Start in weeks 3-5. Lying face up, exhale as you lower one arm and the opposite leg almost to the floor. Reach less far if your lower back lifts.", evidence_ids: [E1, E3]}
  - {claim_id: c3, title: "Single knee-to-chest stretch", goal: "Relieve morning stiffness", dosage: {repetitions: "3 each side", duration: "20 seconds", frequency: "every morning"}, stop_conditions: ["Pain spreading below the knee", "Loss of bladder control: go to the emergency department"], text: "Lie with your knees bent, hold behind one thigh and bring that knee toward your chest. Leave your head resting on the floor.", evidence_ids: [E2, E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Start in weeks 6-8. On hands and knees, extend one arm and the same-side leg to body height. Keep your hips square to the floor and your eyes on the mat."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Start in weeks 3-5. Lying face up, inhale as you lower one arm and the opposite leg almost to the floor. Reach less far if your lower back lifts."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Lie with your knees bent, hold behind one thigh and bring that knee toward your chest, then guide it across your body. Leave your head resting on the floor."}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "16 each side"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Double leg lowering"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Pain spreading below the knee"]}, quote: "Go to the emergency department if you lose bladder control"}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Hold a 2 kg dumbbell once it feels easy"}}
    wordings:
    - [c1, technique, "From all fours, stretch out a diagonal arm and leg while looking down.", "From all fours, stretch out a diagonal arm and leg while looking ahead.", contradicted, "look at the mat between your hands"]
    - [c1, technique, "Lift the limbs in line with your trunk without rotating the pelvis, then swap.", "Lift the limbs in line with your trunk, touch elbow to knee, then swap.", unsupported, "keep both hip bones facing the floor"]
    - [c2, technique, "Take opposite limbs down only as far as your back stays in contact with the mat.", "Take opposite limbs down until your back arches away from the mat.", contradicted, "shorten the reach so that it stays on the mat"]
    - [c3, technique, "With your head down, hug one leg in by the back of the thigh.", "With your head raised, hug one leg in by the back of the thigh.", contradicted, "let it rest on the floor"]
    - [c3, goal, "Feel less stiff after waking", "Push a bulging disc back in", unsupported, "relieves morning stiffness"]
    - [c2, goal, "Keep your torso steadier when you pick things up", "Make your waist slimmer within a few weeks", unsupported, "improves control of the trunk during lifting"]
    - [c1, stop_condition, "Stop when the ache runs down into the calf or foot", "Slow down when the ache runs down into the calf or foot", contradicted, "Stop if pain travels below the knee"]
    - [c1, contraindication, "Avoid while a broken wrist is still mending", "Avoid while you have high blood pressure", unsupported, "wrist fracture that has not healed"]
    - [c2, frequency, "three sessions per week", "each morning of the week", unsupported, "add dead_bug, 3 days a week"]
    - [c3, duration, "twenty seconds a leg", "five seconds a leg", unsupported, "Hold for 20 seconds"]
- id: en-w-008
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Push-ups after 60: levels"
    text: |-
      ### Level 1 - Wall push-up
      Stand an arm's length from a wall with your palms on it at shoulder height. Bend your elbows to bring your chest toward the wall, keeping your heels on the floor, and press away again. Do 2 sets of 12.

      ### Level 2 - Counter push-up
      Grip the edge of a kitchen counter with hands a little wider than your shoulders. Walk your feet back until you are on the balls of your feet. Lower your chest to a fist's distance from the edge and push up. Do 3 sets of 8, resting 60 seconds between sets.

      ### Level 3 - Knee push-up
      Kneel on a folded blanket with your hands under your shoulders. Lower for a count of three, then breathe out as you press up. Do 2 sets of 5. Not suitable if you have a knee replacement.

      > **Form check for all levels:** Elbows flaring - angle them about 45 degrees from your ribs. Belly dropping - tighten your stomach so the body stays in one line. Head poking - lead with the chest.
  - evidence_id: E2
    title: "Push-ups after 60: your calendar"
    text: |-
      Pushing strength fades quietly with age, and you notice it when a heavy door wins. This plan strengthens the chest and arms and makes it easier to get up off the floor.

      | Weeks | Level | Days per week |
      |---|---|---|
      | 1-3 | Wall | 5 |
      | 4-7 | Counter | 3 |
      | 8-12 | Knee | 2 |

      Move up a level only when you can finish every set without pain. Stop at once if you have chest pain or feel faint. Bench dips are hard on older shoulders, so leave them out. [Download the printable tracker]
  claims:
  - {claim_id: c1, title: "Wall push-up", goal: "Strengthen the chest and arms", dosage: {sets: 2, repetitions: 12, frequency: "5 days a week"}, progression: "Move to the counter when all sets are pain-free", stop_conditions: ["Chest pain", "Feeling faint"], text: "Start in weeks 1-3. With your palms on the wall at shoulder height, lower your chest toward it and push back, heels down. Angle your elbows about 45 degrees from your body.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Countertop push-up", goal: "Build upper-body pushing strength", dosage: {sets: 3, repetitions: 8, rest: "60 seconds", frequency: "3 days a week"}, stop_conditions: ["Chest pain", "Feeling faint"], text: "Start in weeks 4-7, once wall push-ups are pain-free. Hold the counter just wider than your shoulders, step back and lower until your chest is a fist from the edge. Brace your stomach to stay in a straight line.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Kneeling push-up", goal: "Get up from the floor more easily", dosage: {sets: 2, repetitions: 5, frequency: "twice a week"}, stop_conditions: ["Stop immediately with chest pain or faintness"], contraindications: ["Knee replacement"], text: "Start in weeks 8-12, once counter push-ups are pain-free. Kneel on a blanket, lower chest first for three counts and exhale on the way up.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Start in weeks 1-3. With your palms on the wall at shoulder height, lower your chest toward it and push back, heels down. Angle your elbows about 90 degrees from your body."}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Start in weeks 8-12, once counter push-ups are pain-free. Kneel on a blanket, lower chest first for three counts and exhale on the way up. Tap each shoulder at the top."}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "5 days a week"}}}
    - {claim_id: c1, slice: precondition_dropped, support: contradicted, set: {progression: "Move to the counter whether or not the sets are pain-free"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Full push-up from the toes"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Suitable with a knee replacement if you use padding"]}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {rest: "20 seconds"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Feeling faint"]}, quote: "chest pain"}
    wordings:
    - [c1, technique, "From arm's length, lean in to the wall and back with your feet staying flat.", "From arm's length, lean in to the wall and back while rising on tiptoe.", contradicted, "keeping your heels on the floor"]
    - [c2, technique, "Up on your forefeet with a firm belly, dip until you nearly reach the worktop.", "Up on your forefeet with a slack belly, dip until you nearly reach the worktop.", contradicted, "tighten your stomach so the body stays in one line"]
    - [c2, technique, "Take a grip slightly beyond shoulder width and move the feet away before lowering.", "Take a grip with the thumbs touching and move the feet away before lowering.", contradicted, "hands a little wider than your shoulders"]
    - [c3, technique, "On padded knees, descend slowly with the chest going first.", "On padded knees, descend slowly with the chin going first.", contradicted, "lead with the chest"]
    - [c1, goal, "Gain power in the arms and chest", "Gain bone density in the hips", unsupported, "strengthens the chest and arms"]
    - [c3, goal, "Rise from the ground with less effort", "Bring down your resting blood pressure", unsupported, "easier to get up off the floor"]
    - [c2, progression, "Go on to the knee version after completing all sets painlessly", "Go on to the knee version after completing one set painlessly", contradicted, "finish every set without pain"]
    - [c3, frequency, "on two days each week", "on four days each week", unsupported, "| 8-12 | Knee | 2 |"]
    - [c2, stop_condition, "Stop straight away if you think you may pass out", "Finish the set first if you think you may pass out", contradicted, "Stop at once if you have chest pain or feel faint"]
    - [c2, action, "Incline press-up on a worktop", "Triceps dip on a bench", contradicted, "Counter push-up"]
- id: en-w-009
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "THA, posterior approach - timeline and precautions"
    text: |-
      POD 0 - wk 2: WBAT w/ FWW. Ankle pumps, glute sets. Goal: promote circulation, reduce DVT risk.
      Wk 3-6: Progress to SPC. Add standing hip ABD and sit-to-stand. Goals: strengthen hip abductors, amb w/o limp, indep. transfers.
      Wk 7-12: Stationary bike w/ high seat, 4 in. step-ups.
      Posterior precautions x 12 wks: no hip flex >90 deg, no ADD past midline, no IR. Avoid SLR, which loads the new joint heavily. If trochanteric osteotomy was performed, active hip ABD is contraindicated.
      Stop exercising and call the surgeon for sudden groin pain or if the leg appears shorter.
  - evidence_id: E2
    title: "THA, posterior approach - HEP"
    text: |-
      1. Ankle pumps. Supine, legs straight. Pull both feet up toward the head, then point them away, through the full range. Knees stay still. 20 reps q1h while awake.
      2. Glute sets. Supine, squeeze buttocks 5 sec. 10 reps TID.
      3. Standing hip ABD. Face the counter, BUE support. Stand on the non-op LE and move the op LE out to the side, knee straight. Return slowly. Errors: leaning sideways - keep trunk upright; toes turning out - keep them facing fwd. 2 x 10 BID. Add a yellow band at wk 6 if pain-free.
      4. Sit-to-stand. Use a high, firm chair w/ arms. Scoot to the edge and slide the op foot slightly ahead of the other. Push up from the armrests; sit back down slowly. Error: pulling on the walker - keep hands on the chair until upright. 8 reps TID.
      Joint Replacement Center, nurse line open M-F 8-4.
  claims:
  - {claim_id: c1, title: "Ankle pumps", goal: "Help circulation and lower the risk of a blood clot", dosage: {repetitions: 20, frequency: "every waking hour"}, stop_conditions: ["Stop and call the surgeon for sudden groin pain or a leg that looks shorter"], text: "Start on the day of surgery. Lying on your back, move both feet fully up and down while your knees stay still.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Standing side leg lift", goal: "Strengthen the outer hip and walk without a limp", dosage: {sets: 2, repetitions: 10, frequency: "twice a day"}, progression: "Add a yellow band at week 6 if there is no pain", stop_conditions: ["Stop and call the surgeon for sudden groin pain or a leg that looks shorter"], contraindications: ["Trochanteric osteotomy"], text: "Start in weeks 3-6. Hold the counter with both hands and take the operated leg out sideways, knee straight. Stay upright with your toes pointing forward, and do not cross the midline on the way back.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Sit to stand", goal: "Get in and out of a chair without help", dosage: {repetitions: 8, frequency: "3 times a day"}, stop_conditions: ["Stop and call the surgeon for sudden groin pain or a leg that looks shorter"], text: "Start in weeks 3-6. From the edge of a high chair, put the operated foot a little forward and push on the armrests to stand. Do not bend the hip past 90 degrees.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Start in weeks 3-6. From the edge of a high chair, put the operated foot a little back and push on the armrests to stand. Do not bend the hip past 90 degrees."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Start in weeks 3-6. Hold the counter with both hands and take the operated leg out sideways, knee straight. Stay upright with your toes pointing outward, and do not cross the midline on the way back."}}
    - {claim_id: c1, slice: instruction, support: not_supported, set: {text: "Start on the day of surgery. Lying on your back, move both feet fully up and down against a resistance band while your knees stay still."}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Add a yellow band at week 6"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Standing hip extension"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "If trochanteric osteotomy was performed"}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop and call the surgeon if sudden groin pain or a shorter-looking leg lasts more than three days"]}}
    wordings:
    - [c1, technique, "With legs flat on the bed, flex and point the feet as far as they go.", "With legs held in the air, flex and point the feet as far as they go.", contradicted, "Pull both feet up toward the head, then point them away"]
    - [c2, technique, "Balance on the good leg and move the other sideways without tilting your body.", "Balance on the new hip and move the other leg sideways without tilting your body.", contradicted, "Stand on the non-op LE"]
    - [c3, technique, "Shuffle forward and rise by pressing on the chair's arms.", "Shuffle forward and rise by pulling on the walking frame.", contradicted, "keep hands on the chair until upright"]
    - [c3, technique, "Get up from a tall, solid seat and lower yourself back with control.", "Get up from a low, soft seat and lower yourself back with control.", contradicted, "Use a high, firm chair w/ arms"]
    - [c1, goal, "Keep blood moving to guard against vein clots", "Keep the wound clean to guard against infection", unsupported, "promote circulation, reduce DVT risk"]
    - [c2, goal, "Walk evenly again", "Run distances again", unsupported, "amb w/o limp"]
    - [c1, frequency, "hourly through the day", "once in the day", unsupported, "q1h while awake"]
    - [c2, progression, "If nothing hurts, bring in a yellow band in the sixth week", "If nothing hurts, bring in a yellow band in the third week", unsupported, "Add a yellow band at wk 6 if pain-free"]
    - [c3, stop_condition, "Abrupt pain in the groin means stop and phone your surgeon", "Abrupt pain in the groin means rest a minute and go on", contradicted, "call the surgeon for sudden groin pain"]
    - [c3, action, "Chair rises", "Straight leg raises", contradicted, "Sit-to-stand"]
