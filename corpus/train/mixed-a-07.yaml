- id: mixed-a-031
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "seed/axspa_morning.json"
    text: |-
      {
        "routine": "Axial spondyloarthritis - morning mobility",
        "frequency": "daily",
        "safety": {"stop": ["new numbness in the arms or legs"], "notFor": ["recent spinal fracture"]},
        "moves": [
          {"label": "Knee rolls", "reps": 10, "eachSide": true, "desc": "On your back, knees bent and together. Lower them to one side with shoulders flat."},
          {"label": "Open book", "reps": 6, "eachSide": true, "hold_s": 5, "desc": "Side-lying. Sweep the top arm over to the other side and follow it with your eyes.", "benefit": "upper-back rotation"},
          {"label": "Towel rib breathing", "reps": 8, "desc": "Wrap a towel round the lower ribs and breathe into it.", "benefit": "maintains chest expansion"},
          {"label": "Child's pose", "reps": 2, "hold_s": 40, "desc": "From all fours sit back towards your heels.", "modify": "cushion behind the knees if they are stiff"}
        ]
      }
  claims:
  - {claim_id: c1, title: "Knee rolls", dosage: {repetitions: "10 per side", frequency: "every day"}, contraindications: ["Recent spinal fracture"], stop_conditions: ["New numbness in arms or legs"], text: "Lie on your back with bent knees together and let them drop to the side, keeping your shoulders down.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Open book", goal: "Upper-back rotation", dosage: {repetitions: "6 per side", duration: "5 s hold", frequency: "every day"}, contraindications: ["Recent spinal fracture"], stop_conditions: ["New numbness in arms or legs"], text: "Lying on your side, take the upper arm across to the opposite side and watch it as it moves.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Rib breathing with a towel", goal: "Maintain chest expansion", dosage: {repetitions: 8, frequency: "every day"}, contraindications: ["Recent spinal fracture"], stop_conditions: ["New numbness in arms or legs"], text: "Breathe into a towel wrapped around your lower ribs.", evidence_ids: [E1]}
  - {claim_id: c4, title: "Child's pose", dosage: {repetitions: 2, duration: "40 seconds", frequency: "every day"}, regression: "If your knees are stiff, put a cushion behind them.", contraindications: ["Recent spinal fracture"], stop_conditions: ["New numbness in arms or legs"], text: "Start on hands and knees and sink your hips back towards your heels.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "40 s hold"}}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "20 per side"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Lower blood pressure"}}
    - {claim_id: c4, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Suitable even after a recent spinal fracture"]}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Hold a light dumbbell in the top hand once it feels easy."}}
- id: mixed-a-032
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      CHAPTER 5   GOING HOME AFTER HEART SURGERY   31

      Your breastbone takes about 12 weeks to knit. Until then
      do not do push-ups or lift anything over 10 lb.
      WALKING builds up your stamina. Keep to level ground.
         Week 1 ........ 5 minutes, 3 times a day
         Week 2 ........ 10 minutes, 2 times a day
         Week 4 ........ 20 minutes, once a day
      Effort must not exceed 4 on the 0-10 scale.
      SHOULDER ROLLS. Sitting, circle both shoulders back-
      ward, 10 times, morning and evening.
      TRUNK SIDE BENDS. Sit with arms hanging. Lean slow-
      ly to the right and then to the left. 5 to each side.
      Stop any activity and call your surgeon's office if you
      feel clicking in the breastbone or an irregular heartbeat.
      Fig. 5.2  Supporting the chest with a pillow
  claims:
  - {claim_id: c1, title: "Walking", goal: "Build stamina", dosage: {duration: "10 minutes", intensity: "effort at most 4/10", frequency: "twice a day"}, progression: "In week 4, walk for 20 minutes once a day.", stop_conditions: ["Stop and call the surgeon's office for breastbone clicking or an irregular heartbeat"], text: "This is the dose for week 2. Stay on flat ground.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Shoulder rolls", dosage: {repetitions: 10, frequency: "twice a day"}, stop_conditions: ["Stop and call the surgeon's office for breastbone clicking or an irregular heartbeat"], text: "While seated, roll both shoulders backward.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Seated side bends", dosage: {repetitions: "5 each side"}, stop_conditions: ["Stop and call the surgeon's office for breastbone clicking or an irregular heartbeat"], text: "Sit with your arms hanging down and lean slowly right, then left.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20 minutes"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "effort 7/10"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Push-ups"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Breastbone clicking or an irregular heartbeat is nothing to call about; just make smaller circles"]}}
- id: mixed-a-033
  lang: en
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "Re: Big toe stiff and sore (hallux limitus) - any exercises?"
    text: |-
      > my podiatrist said "keep it moving" but didn't say how

      Physio here (not yours). What I usually hand out:
      * toe traction - grip the big toe near its base and pull it gently straight out, away from the foot. 3 x 20 sec. Good for easing joint stiffness. Skip it during a gout flare.
      * short foot - draw the ball of the foot toward the heel WITHOUT curling the toes. 10 holds of 5 sec, once or twice a day. Do it sitting first, then standing when you can keep the toes relaxed.
      * toe yoga - big toe up while the other four stay down, then swap. 15 reps. Use your fingers to help if it won't cooperate

      edit: typo
      42 points · 11 replies
  - evidence_id: E2
    text: |-
      Accepted answer
      I'd add banded big toe flexion, since it strengthens push-off. Loop a light band under the big toe, hold the ends, and press the toe down to the floor. Somewhere between 12 and 20 reps for 2 sets, 4 days a week, is plenty. Quit if the joint gets red or you feel a sharp pinch on top. Some people bring up marble pick-ups but I've no opinion on those.
  claims:
  - {claim_id: c1, title: "Big toe traction", goal: "Ease joint stiffness", dosage: {sets: 3, duration: "20 seconds"}, contraindications: ["Gout flare"], text: "Hold the big toe close to its base and gently draw it straight away from the foot.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Short foot", dosage: {repetitions: 10, duration: "5 seconds", frequency: "twice a day"}, progression: "Go from sitting to standing when you can keep your toes relaxed.", text: "Pull the ball of your foot toward the heel, keeping the toes uncurled.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Toe yoga", dosage: {repetitions: 15}, regression: "Assist with your fingers.", text: "Lift only the big toe, then only the other four.", evidence_ids: [E1]}
  - {claim_id: c4, title: "Banded big toe flexion", goal: "Stronger push-off", dosage: {sets: 2, repetitions: 15, frequency: "4 days per week"}, stop_conditions: ["The joint turns red", "Sharp pinch on top of the joint"], text: "Hold the ends of a light band looped under the big toe and push the toe to the floor.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c4, slice: similar_exercise, support: not_supported, set: {title: "Banded big toe abduction"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Pull the ball of your foot toward the heel, curling the toes tightly."}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "Skip it during a gout flare"}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c4, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 4}}}
- id: mixed-a-034
  lang: en
  tags: [blog, table]
  evidence:
  - evidence_id: E1
    title: "Your first month with a kettlebell"
    text: |-
      Train on **three non-consecutive days a week** and rest 60–90 sec between sets of everything.

      Move | New to lifting | Lifted before
      --- | --- | ---
      Goblet squat | 2×8 @ 8 kg | 4×10 @ 16 kg
      Kettlebell deadlift | 3×6 @ 12 kg | 4×8 @ 24 kg
      Farmer's carry | 3×30 sec | 4×60 sec
      Two-hand swing | not yet | 5×10

      **Goblet squat** — bell at your chest, sit down between your hips, heels planted.
      **Deadlift** — bell between your ankles, back flat, stand tall. Own all your reps two workouts running? Go up 4 kg.
      **Carry** — a bell in each hand, walk tall. Brilliant for grip strength.

      > End the workout if you feel a sharp pain in your lower back.
  claims:
  - {claim_id: c1, title: "高脚杯深蹲", dosage: {sets: 2, repetitions: 8, rest: "60-90秒", intensity: "8公斤", frequency: "每周3天，不连续"}, stop_conditions: ["腰部出现锐痛"], text: "适用于力量训练新手。壶铃持于胸前下蹲，脚跟踩稳。", evidence_ids: [E1]}
  - {claim_id: c2, title: "壶铃硬拉", dosage: {sets: 3, repetitions: 6, rest: "90秒", intensity: "12公斤", frequency: "每周3天，不连续"}, progression: "连续两次训练都能完成全部次数后，加重4公斤", stop_conditions: ["腰部出现锐痛"], text: "适用于力量训练新手。壶铃放在两踝之间，背部保持平直，站直起身。", evidence_ids: [E1]}
  - {claim_id: c3, title: "农夫行走", goal: "增强握力", dosage: {sets: 3, duration: "30秒", rest: "60秒", frequency: "每周3天，不连续"}, stop_conditions: ["腰部出现锐痛"], text: "适用于力量训练新手。双手各提一个壶铃，挺直身体行走。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {intensity: "16公斤"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单腿壶铃硬拉"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "加重4公斤"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "连续两次训练都能完成全部次数后，加重8公斤"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "熟练后改为举过头顶行走"}}
- id: mixed-a-035
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "HIP ARTHROSCOPY WITH LABRAL REPAIR"
    text: |-
      Weeks 0–3
      WB: 20 lb foot flat w/ crutches
      •	Upright bike, seat high, zero resistance – 20 min, 1-2x/day
      •	Glute sets – 5 sec hold x 20, 3x/day
      •	Avoid active straight leg raises (hip flexor irritation)
      Weeks 4–6
      •	Quadruped rocking – rock back toward heels, spine neutral; 2 x 15 daily; hip flexion not to exceed 110°. Goal: restore flexion ROM
      •	Stool rotations – kneel operative leg on rolling stool, rotate hip in/out; 2 x 20 daily
  - evidence_id: E2
    text: |-
      General guidelines (apply throughout)
      Time frames are approximate and assume no microfracture was performed. Patients commonly report lateral thigh numbness from traction, which resolves on its own. Discontinue any exercise that reproduces pinching in the groin. Questions about this document can be faxed to the sports medicine office.
  claims:
  - {claim_id: c1, title: "Upright stationary bike", dosage: {duration: "20 minutes", intensity: "no resistance", frequency: "once a day"}, stop_conditions: ["Pinching in the groin"], text: "During weeks 0-3, ride with the seat set high.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Glute sets", dosage: {repetitions: 20, duration: "5 seconds", frequency: "three times daily"}, stop_conditions: ["Pinching in the groin"], text: "For weeks 0-3.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Quadruped rocking", goal: "Restore hip flexion range", dosage: {sets: 2, repetitions: 15, intensity: "hip flexion up to 110°", frequency: "daily"}, stop_conditions: ["Pinching in the groin"], text: "In weeks 4-6, rock back toward your heels on all fours with a neutral spine.", evidence_ids: [E1, E2]}
  - {claim_id: c4, title: "Stool rotations", dosage: {sets: 2, repetitions: 20, frequency: "daily"}, stop_conditions: ["Pinching in the groin"], text: "In weeks 4-6, rest the knee of the operated leg on a rolling stool and turn the hip inward and outward.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "hip flexion to 130°"}}}
    - {claim_id: c4, slice: precondition_dropped, support: not_supported, set: {text: "Rest the knee of the operated leg on a rolling stool and turn the hip inward and outward."}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Rowing machine"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Resolve thigh numbness"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "60 per session"}}}
