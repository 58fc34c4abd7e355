- id: mixed-f-016
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      {"主题":"足底筋膜炎","动作":[{"名称":"毛巾抓地","要点":"脚跟不离地","次数":15},{"名称":"足底滚球","要点":"坐位，轻踩网球前后滚动","时长":"2分钟"},{"名称":"双脚提踵","次数":10,"进阶":"晨起无痛后增至20次"}],"停止条件":"足跟刺痛或脚底麻木"}
  claims:
  - {claim_id: c1, title: "毛巾抓地", dosage: {repetitions: 15}, stop_conditions: ["足跟刺痛", "脚底麻木"], text: "脚跟保持着地。", evidence_ids: [E1]}
  - {claim_id: c2, title: "足底滚球", dosage: {duration: "2分钟"}, stop_conditions: ["足跟刺痛", "脚底麻木"], text: "坐着轻轻踩住网球来回滚。", evidence_ids: [E1]}
  - {claim_id: c3, title: "双脚提踵", dosage: {repetitions: 10}, progression: "早晨起床不痛后加到20次", stop_conditions: ["足跟刺痛", "脚底麻木"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "站着轻轻踩住网球来回滚。"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "早晨起床不痛后加到40次"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "毛巾小腿拉伸"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "在毛巾上压一本书"}}
- id: mixed-f-017
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      topic: swimmer's shoulder
      exercises:
        - name: Band external rotation
          cue: elbow against ribs
          reps: {juniors: 8, masters: 15}
        - name: Prone Y raise
          cue: thumbs up
          reps: 20 in total, as 2 sets of 10
      not_for: shoulder surgery in the last 3 months
  - evidence_id: E2
    text: |-
      Stiffness through the upper back makes the recovery phase of freestyle harder than it has to be, and many swimmers never notice it until a coach films them. For thoracic mobility we teach the open book: lie on your side and sweep the top arm behind you, 8 times per side.
  claims:
  - {claim_id: c1, title: "Band external rotation", dosage: {repetitions: 8}, contraindications: ["Shoulder surgery within 3 months"], text: "Juniors: keep the elbow on your ribs.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Prone Y raise", dosage: {sets: 2, repetitions: 10}, contraindications: ["Shoulder surgery within 3 months"], text: "Point the thumbs up.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Open book", goal: "Thoracic mobility", dosage: {repetitions: "8 each side"}, text: "Side-lying, take the upper arm behind you.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Safe within 3 months of shoulder surgery"]}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: "18 each side"}}}
- id: mixed-f-018
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "乳腺术后带管期间锻炼"
    text: |-
      握球
      患侧手握紧软球再松开，每次20下，每天4次，有助于减轻上肢肿胀。
      屈肘
      上臂贴身，弯曲再伸直肘部，每次10下。
      肩前屈
      健侧手托住患肢向前抬，每次5下，不得超过90度。
      带管期间禁止做扩胸运动。锻炼时引流液突然增多，请停止。
  claims:
  - {claim_id: c1, title: "握球", goal: "减轻上肢肿胀", dosage: {repetitions: 20, frequency: "每日4次"}, stop_conditions: ["引流液突然增多"], text: "用患侧手捏紧软球后放松。", evidence_ids: [E1]}
  - {claim_id: c2, title: "屈肘", dosage: {repetitions: 10}, stop_conditions: ["引流液突然增多"], text: "上臂靠紧身体，屈伸肘关节。", evidence_ids: [E1]}
  - {claim_id: c3, title: "肩前屈", dosage: {repetitions: 5, intensity: "不超过90度"}, stop_conditions: ["引流液突然增多"], text: "用健手托着患肢前举。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "抬至150度"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "扩胸运动"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "哑铃负重屈肘"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "引流液突然增多"}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "淡化瘢痕"}}
- id: mixed-f-019
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    text: |-
      ## Runner's knee? My big three 🏃
      **Step-downs:** lower slowly off a 10 cm step, 3 x 8. Once your knee stays steady, go to a 15 cm step.
      **Side-lying leg lifts:** top leg straight, 2 x 15.
      **Crab walks:** band above the knees, 45 seconds.
      🛑 Stop the session if the knee locks. Pistol squats are a story for another day.
  claims:
  - {claim_id: c1, title: "Step-downs", dosage: {sets: 3, repetitions: 8}, progression: "Use a 15 cm step once the knee stays steady", stop_conditions: ["Knee locks"], text: "Come down slowly from a 10 cm step.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Side-lying leg lifts", dosage: {sets: 2, repetitions: 15}, stop_conditions: ["Knee locks"], text: "Keep the upper leg straight.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Crab walks", dosage: {duration: "45 s"}, stop_conditions: ["Knee locks"], text: "Wear the band above your knees.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Use a 15 cm step"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Use a 30 cm step once the knee stays steady"}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "Wear the band around your ankles."}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Pistol squats"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Take smaller steps if the knee locks"]}}
- id: mixed-f-020
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Moving with Parkinson's"
    text: |-
      Seated trunk turns
      Cross your arms and turn to look behind you, 6 times each way. This makes turning in bed easier.
      Big marching
      Hold the counter and lift your knees high for 1 minute.
      Finger flicks
      Open both hands as wide as you can, 15 times.
      Stop exercising if you feel light-headed.
  claims:
  - {claim_id: c1, title: "坐位转体", goal: "让床上翻身更容易", dosage: {repetitions: "每侧6次"}, stop_conditions: ["头晕"], text: "双臂交叉，转身向后看。", evidence_ids: [E1]}
  - {claim_id: c2, title: "大幅踏步", dosage: {duration: "1分钟"}, stop_conditions: ["头晕"], text: "扶住台面，高抬膝盖。", evidence_ids: [E1]}
  - {claim_id: c3, title: "弹指张手", dosage: {repetitions: 15}, stop_conditions: ["头晕"], text: "双手尽量张开。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧15次"}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "一周后加踝部沙袋"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天5次"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "坐位体侧屈"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "6分钟"}}}
