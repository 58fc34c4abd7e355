- id: mixed-e-041
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    text: |-
      TRANSTIBIAL AMPUTATION - pre-prosthetic HEP
      Goals: prevent contracture, prepare for gait.
      1) Prone lying 15 min TID (to prevent hip flexion contracture). Not if orthopnoeic.
      2) Short-arc quads over roll, 3 s hold, 2x10, BID. Incision closed -> add manual resistance.
      3) S/L hip abd, residual limb on top, toes/kneecap fwd, 3x8.
      NO pillow under knee.
      Cease all ex. if bleeding through dressing or limb turns dusky.
  claims:
  - {claim_id: c1, title: "Prone lying", goal: "Prevent hip flexion contracture", dosage: {duration: "15 minutes", frequency: "3 times daily"}, contraindications: ["Orthopnoea"], stop_conditions: ["Bleeding through the dressing", "Dusky limb"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Short-arc quads", dosage: {sets: 2, repetitions: 10, duration: "3 seconds", frequency: "twice daily"}, progression: "Add manual resistance once the incision has closed", stop_conditions: ["Bleeding through the dressing", "Dusky limb"], evidence_ids: [E1]}
  - {claim_id: c3, title: "Side-lying hip abduction", dosage: {sets: 3, repetitions: 8}, stop_conditions: ["Bleeding through the dressing", "Dusky limb"], text: "Lie with the residual limb uppermost and the kneecap facing forward.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add a 3 kg cuff weight once the incision has closed"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 6}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If blood comes through the dressing, pad it and carry on", "Dusky limb"]}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Banded side-lying hip abduction"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Relieve phantom pain"}}
- id: mixed-e-042
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Inspiratory muscle training"
    text: |-
      Strengthens the breathing muscles in people with COPD. Wear the nose clip, seal the lips round the mouthpiece and breathe in fast and fully. The daily total is 60 breaths, taken in two sessions. The load should not exceed 50% of maximal inspiratory pressure. Contraindicated after a recent pneumothorax or with a perforated eardrum.
  - evidence_id: E2
    title: "Paced step-ups"
    text: |-
      At home and outdoors, stairs are among the most feared tasks for people with lung disease, and practice on a single step builds confidence. Hold the rail and blow out as you step up. Work for 1 minute, rest for 2, and do 3 sets. Stop if too breathless to speak.
  - evidence_id: E3
    title: "Stick overhead lift"
    text: |-
      Arm work makes washing hair and hanging laundry less tiring. Sit with a broom handle across the lap, raise it overhead with both hands and lower it again. Perform 10 lifts. Those who find this hard can lift only to chest level. Some classes also own shoulder press machines.
  claims:
  - {claim_id: c1, title: "Inspiratory muscle training", goal: "Stronger breathing muscles", dosage: {repetitions: "30 breaths per session", frequency: "twice daily", intensity: "at most 50% of maximal inspiratory pressure"}, contraindications: ["Recent pneumothorax", "Perforated eardrum"], text: "With the nose clip on, inhale quickly and completely through the mouthpiece.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Paced step-ups", dosage: {sets: 3, duration: "1 minute", rest: "2 minutes"}, stop_conditions: ["Too breathless to talk"], text: "Use the rail and exhale on the way up.", evidence_ids: [E2]}
  - {claim_id: c3, title: "Stick overhead lift", dosage: {repetitions: 10}, regression: "Raise only to the chest", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "60 breaths per session"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Recent pneumothorax"]}, quote: "perforated eardrum"}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E3]}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Machine shoulder press"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "6 days a week"}}}
- id: mixed-e-043
  lang: zh-Hant
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "扳機指居家課表"
    text: |-
      const plan = [
        { name: '勾拳', reps: 10, tip: '只彎手指前兩節，掌指關節保持伸直' },
        { name: '被動伸指', holdSeconds: 15, reps: 4, avoid: '注射類固醇後三天內' },
        { name: '橡皮筋撐指', reps: { 一般成人: 20, 糖尿病患者: 12 }, next: '一週沒有卡住，改用兩條橡皮筋' },
      ];
      // 所有動作：手指卡住無法伸直時停止
  claims:
  - {claim_id: c1, title: "勾拳", dosage: {repetitions: 10}, stop_conditions: ["手指卡住伸不直"], text: "掌指關節打直，僅彎曲前兩節。", evidence_ids: [E1]}
  - {claim_id: c2, title: "被動伸指", dosage: {repetitions: 4, duration: "15秒"}, contraindications: ["類固醇注射後三天內"], stop_conditions: ["手指卡住伸不直"], evidence_ids: [E1]}
  - {claim_id: c3, title: "橡皮筋撐指（糖尿病患者）", dosage: {repetitions: 12}, progression: "一週都沒卡住就用兩條橡皮筋", stop_conditions: ["手指卡住伸不直"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "改用兩條橡皮筋"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "掌指關節彎到底，再彎曲前兩節。"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "60秒"}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "熟練後加用握力器"}}
- id: mixed-e-044
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    text: |-
      <h3>胫骨平台骨折术后第2～6周</h3>
      <table>
      <tr><td>动作</td><td>用量</td><td>说明</td></tr>
      <tr><td>床边垂腿</td><td>5分钟，每日4次</td><td>健腿在下方托住患腿，屈膝不得超过90度</td></tr>
      <tr><td>髌骨推动</td><td>每个方向15次</td><td>防止粘连；伤口未愈合者禁做</td></tr>
      <tr><td>仰卧直腿抬高</td><td>3组×10次</td><td>能保持膝伸直后加0.5公斤沙袋</td></tr>
      </table>
      <p>练习中小腿突然肿胀须停止。</p>
  claims:
  - {claim_id: c1, title: "床边垂腿", dosage: {duration: "5分钟", frequency: "每天4次", intensity: "屈膝90度以内"}, stop_conditions: ["小腿突然肿胀"], text: "术后2～6周进行，用好腿从下面托着伤腿。", evidence_ids: [E1]}
  - {claim_id: c2, title: "髌骨推动", goal: "预防粘连", dosage: {repetitions: "每个方向15次"}, contraindications: ["伤口未愈合"], stop_conditions: ["小腿突然肿胀"], text: "术后2～6周进行。", evidence_ids: [E1]}
  - {claim_id: c3, title: "直腿抬高", dosage: {sets: 3, repetitions: 10}, progression: "膝盖能保持伸直后绑0.5公斤沙袋", stop_conditions: ["小腿突然肿胀"], text: "术后2～6周仰卧进行。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "屈膝到115度"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "膝盖能保持伸直后绑2.5公斤沙袋"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["伤口没长好也可以推"]}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["小腿肿胀连续三天不退"]}}
- id: mixed-e-045
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Strong through the second trimester 🤰"
    text: |-
      No gym, no jumping, just a mat and a countertop.

      **Bird dog** | *core stability*
      Reach the opposite arm and leg, hips level. 6–8 a side.

      **Counter push-ups** | *upper body*
      Body in one line. 2 rounds of 10. Too tough? Use the wall.

      **Sumo squat** | *legs*
      Feet wide, toes out. 15 reps. Not with placenta praevia.

      🚨 Whatever the move, stop for bleeding, leaking fluid or regular contractions.
  claims:
  - {claim_id: c1, title: "Bird dog", goal: "Core stability", dosage: {repetitions: "8 per side"}, stop_conditions: ["Bleeding", "Fluid leakage", "Regular contractions"], text: "Extend one arm and the opposite leg without tilting the hips.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Counter push-ups", dosage: {sets: 2, repetitions: 10}, regression: "Do them against a wall", stop_conditions: ["Bleeding", "Fluid leakage", "Regular contractions"], text: "Keep your body straight.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Sumo squat", dosage: {repetitions: 15}, contraindications: ["Placenta praevia"], stop_conditions: ["Bleeding", "Fluid leakage", "Regular contractions"], text: "Take a wide stance with toes turned out.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Decline push-ups"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Dead bug"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Shorten labour"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Bleeding", "Regular contractions"]}, quote: "leaking fluid"}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Extend the arm and leg on the same side without tilting the hips."}}
