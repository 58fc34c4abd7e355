- id: mixed-e-021
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Bruised or broken ribs"
    text: |-
      Ribs usually heal in about six weeks. Take your painkillers so that you can breathe deeply.

      DEEP BREATHS
      Sit upright, breathe in slowly through your nose and hold for 3 seconds. Take 5 breaths every waking hour. This helps prevent a chest infection.

      SUPPORTED COUGH
      Hug a pillow against the sore side and cough twice.

      SHOULDER BLADE SQUEEZE
      Draw the blades back and together. Repeat 10 times, morning and evening.

      Stop the exercises and go to A&E if you cough up blood.
  claims:
  - {claim_id: c1, title: "Deep breaths", goal: "Help prevent chest infection", dosage: {repetitions: 5, duration: "3-second hold", frequency: "hourly while awake"}, stop_conditions: ["Stop and go to A&E if you cough up blood"], text: "Sit up and inhale slowly through the nose.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Supported cough", dosage: {repetitions: 2}, stop_conditions: ["Stop and go to A&E if you cough up blood"], text: "Press a pillow to the painful side as you cough.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Shoulder blade squeeze", dosage: {repetitions: 10, frequency: "twice a day"}, stop_conditions: ["Stop and go to A&E if you cough up blood"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Press a pillow to the uninjured side as you cough."}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "hourly while awake"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If you cough up blood, rest briefly and resume"]}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "12-second hold"}}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Add a resistance band in week 3"}}
- id: mixed-e-022
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Gr. II hamstring strain: RTP pathway"
    text: |-
      Stage 2 (walking pain-free)
      - Supine heel digs: 5 x 10 s, daily, pain max 3/10
      - DL bridge: 3x12 QOD -> SL bridge when 3x12 pain-free
      Stage 3 (strength >80% of other side)
      - Nordic curl: adults 3x6; U16 athletes 2x3. 2x/wk. C/I: tendon avulsion on MRI
      D/C any drill on sudden pop or new bruising.
  claims:
  - {claim_id: c1, title: "Supine heel digs", dosage: {repetitions: 5, duration: "10 seconds", intensity: "pain no more than 3/10", frequency: "daily"}, stop_conditions: ["Sudden pop", "New bruising"], text: "For stage 2, once walking is pain-free.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Double-leg bridge", dosage: {sets: 3, repetitions: 12, frequency: "every other day"}, progression: "Go to single-leg when 3x12 is pain-free", stop_conditions: ["Sudden pop", "New bruising"], text: "For stage 2, once walking is pain-free.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Nordic curl (under-16s)", dosage: {sets: 2, repetitions: 3, frequency: "twice weekly"}, contraindications: ["Tendon avulsion on MRI"], stop_conditions: ["Sudden pop", "New bruising"], text: "For stage 3, when strength exceeds 80% of the other side.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {dosage: {sets: 3, repetitions: 6}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "pain up to 6/10"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Go to single-leg"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Tendon avulsion on MRI is no barrier"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Sudden pop"]}, quote: "new bruising"}
- id: mixed-e-023
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      {"module":"leg artery disease","exercises":[{"name":"Interval walking","goal":"walk farther before calf pain","minutesPerDayTotal":45,"boutsPerDay":3,"avoidIf":"open foot ulcer"},{"name":"Double-leg heel raise","sets":2,"reps":15,"support":"hold the kitchen counter","progression":"add 5 reps every 2 weeks"}],"stopAny":"chest pain"}
  - evidence_id: E2
    text: |-
      {"module":"low-impact options","note":"Useful when the weather or the legs rule out going outdoors","exercises":[{"name":"Arm cranking","minutes":12,"effort":"moderate","setup":"seated, pedals level with the chest"}],"stopAny":"chest pain","audience":"adults"}
  claims:
  - {claim_id: c1, title: "Interval walking", goal: "Go farther before the calf hurts", dosage: {duration: "15 minutes per bout", frequency: "3 times a day"}, contraindications: ["Open foot ulcer"], stop_conditions: ["Chest pain"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Heel raises", dosage: {sets: 2, repetitions: 15}, progression: "Five more reps each fortnight", stop_conditions: ["Chest pain"], text: "Use both legs and hold on to the counter.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Arm cranking", dosage: {duration: "12 minutes", intensity: "moderate"}, stop_conditions: ["Chest pain"], text: "Sit with the pedals at chest height.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "45 minutes per bout"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Five more reps each day"}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 days a week"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Rowing machine"}}
- id: mixed-e-024
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "骨量减少人群家庭训练表"
    text: |-
      | 项目 | 目的 | 无骨折史 | 有椎体骨折史 |
      |---|---|---|---|
      | 靠墙站立 | 改善姿势 | 5分钟 | 2分钟 |
      | 扶椅后抬腿 | 强化臀肌 | 每侧15次 | 每侧8次 |
      | 脚跟接脚尖走 | 提高平衡 | 20步 | 10步 |
      所有项目每周3次。避免弯腰摸脚尖。突发背痛请停止训练。
  claims:
  - {claim_id: c1, title: "靠墙站立（有椎体骨折史）", goal: "改善姿势", dosage: {duration: "2分钟", frequency: "每周3次"}, stop_conditions: ["突发背痛"], evidence_ids: [E1]}
  - {claim_id: c2, title: "扶椅后抬腿（有椎体骨折史）", goal: "增强臀部肌肉", dosage: {repetitions: "每侧8次", frequency: "每周3次"}, stop_conditions: ["突发背痛"], evidence_ids: [E1]}
  - {claim_id: c3, title: "脚跟接脚尖走（有椎体骨折史）", goal: "练平衡", dosage: {repetitions: "10步"}, stop_conditions: ["突发背痛"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: "每侧15次"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "闭眼脚跟接脚尖走（有椎体骨折史）"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "减少腹部脂肪"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "突发背痛"}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "弯腰摸脚尖"}}
- id: mixed-e-025
  lang: zh-Hant
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      哈囉大家 歡迎回到我的頻道 上禮拜好多人留言問我同一個問題 騎完單車膝蓋外側緊緊的對不對 我們先用滾筒放鬆大腿外側 側躺慢慢滾 一邊四十五秒 最多不要超過一分鐘 有靜脈曲張的人不要滾喔 再來四字伸展 躺著把腳踝放到另一邊膝蓋上 抱過來停三十秒
  - evidence_id: E2
    text: |-
      好 喝口水回來 下半段我們來練肌力 很多車友都忽略屁股旁邊這塊肉 所以踩踏的時候膝蓋會晃來晃去 來做側躺抬腿 腳尖朝前 腿打直往上抬 十二下三組 這個是練臀中肌的 兩個禮拜以後可以綁一公斤沙包 如果髖部有刺痛就先停下來 不要硬撐 那我們下一支影片見
  claims:
  - {claim_id: c1, title: "滾筒放鬆大腿外側", dosage: {duration: "每邊45秒"}, contraindications: ["靜脈曲張"], text: "側躺緩慢滾動。", evidence_ids: [E1]}
  - {claim_id: c2, title: "四字伸展", dosage: {duration: "30秒"}, text: "躺下，腳踝跨在對側膝上再抱近。", evidence_ids: [E1]}
  - {claim_id: c3, title: "側躺抬腿", goal: "訓練臀中肌", dosage: {sets: 3, repetitions: 12}, progression: "兩週後加1公斤沙包", stop_conditions: ["髖部刺痛"], text: "腳尖向前，直腿上抬。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "每邊3分鐘"}}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "兩週後加3公斤沙包"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["靜脈曲張者也能滾"]}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "早晚各一次"}}}
