- id: mixed-e-016
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      programme: thumb-base-arthritis
      applies_to_all:
        frequency: once daily
        stop_if: [joint becomes hot, sharp pain]
      items:
        - name: Make an O
          how: touch thumb tip to index tip, keeping both joints curved
          hold_s: 5
          reps: 10
        - name: Web space release
          how: pinch the muscle between thumb and index with the other hand
          hold_s: 30
        - name: Index finger side lift
          purpose: stabilise the thumb base
          reps: 12
          progress: add an elastic band after 3 weeks
  claims:
  - {claim_id: c1, title: "Make an O", dosage: {repetitions: 10, duration: "5 s", frequency: "daily"}, stop_conditions: ["Hot joint", "Sharp pain"], text: "Bring thumb and index tips together with the joints rounded.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Web space release", dosage: {duration: "30 s", frequency: "daily"}, stop_conditions: ["Hot joint", "Sharp pain"], text: "Use your other hand to pinch the muscle between thumb and index finger.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Index finger side lift", goal: "A steadier thumb base", dosage: {repetitions: 12}, progression: "Use an elastic band after three weeks", stop_conditions: ["Hot joint", "Sharp pain"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 s"}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Use an elastic band after three days"}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "Bring thumb and index tips together with the joints locked straight."}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Sharp pain"]}, quote: "joint becomes hot"}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "Regrow cartilage"}}
- id: mixed-e-017
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Kettlebell deadlift"
    text: |-
      Teaches the hip hinge. Stand with the bell between your feet, push the hips back, grip the handle and stand up with a long spine. 3 sets of 8-10, resting 90 seconds. Common mistake: rushing through 25 reps with a rounded back. Not for anyone with an unrepaired hernia.
  - evidence_id: E2
    title: "Suitcase carry"
    text: |-
      A hallway is long enough. Hold one weight at your side and walk without leaning. The muscles on the opposite side of the trunk work to keep you upright. Recommended dose: 30 seconds per side, 3 sets. Beginners should use no more than 12 kg. Stop if your grip starts to slip.
  - evidence_id: E3
    title: "Kettlebell halo"
    text: |-
      A warm-up for shoulder mobility that needs very little floor space. Hold the bell upside down by the horns and circle it slowly around the head, ribs down. Do 5 circles each way. If it feels too heavy, use a book instead. Often seen in classes alongside the windmill.
  claims:
  - {claim_id: c1, title: "Kettlebell deadlift", goal: "Learn to hip hinge", dosage: {sets: 3, repetitions: 8, rest: "90 s"}, contraindications: ["Unrepaired hernia"], text: "Send the hips back, take the handle and rise with your spine long.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Suitcase carry (beginner)", dosage: {sets: 3, duration: "30 s per side", intensity: "12 kg at most"}, stop_conditions: ["Grip slipping"], text: "Walk upright with a weight in one hand.", evidence_ids: [E2]}
  - {claim_id: c3, title: "Halo", goal: "Shoulder mobility", dosage: {repetitions: "5 each direction"}, regression: "Swap to a book if too heavy", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 25}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "20 kg"}}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg kettlebell deadlift"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Windmill"}}
- id: mixed-e-018
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "租房党的静音燃脂🏠"
    text: |-
      楼下邻居再也没来敲门！
      ✅ **侧向点步**：左右各迈一步，手臂跟着摆。新手做30秒，有基础的做60秒。
      ✅ **站姿提膝**：收腹，膝盖抬到髋高。一天总共60个，早晚各一半。
      ✅ **毛毛虫爬**：双手往前爬到平板再爬回，6个×2组。⚠️手腕有伤的别做这个。
      不管练哪个，头晕就停下来～
  claims:
  - {claim_id: c1, title: "Side step-touch (beginners)", dosage: {duration: "30 seconds"}, stop_conditions: ["Dizziness"], text: "Step left and right, swinging your arms.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Standing knee raises", dosage: {repetitions: "30 per session", frequency: "twice daily"}, stop_conditions: ["Dizziness"], text: "Brace your tummy and lift the knee to hip height.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Inchworm", dosage: {sets: 2, repetitions: 6}, contraindications: ["Wrist injury"], stop_conditions: ["Dizziness"], text: "Walk your hands out to a plank and back.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "60 seconds"}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "60 per session"}}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Suitable even with a wrist injury"]}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Mountain climbers"}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Hold dumbbells from week two"}}
- id: mixed-e-019
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      3.2 支架植入后门诊期运动
      有氧训练首选快走，每次 20～30 min，每周 5 d，心率不得
      超过 120 次/min；连续两周无不适者，每次可延长 5 min。
      抗阻训练可选弹力带推胸，2 组，每组 12 次，用力时呼
      · 47 ·
      气，切勿憋气。柔韧性训练采用坐位腘绳肌牵伸，每侧
      保持 20 s。不稳定型心绞痛者禁止上述训练。训练中如有
      胸闷、出冷汗，应终止。
  claims:
  - {claim_id: c1, title: "快走", dosage: {duration: "25分钟", frequency: "每周5天", intensity: "心率不超过120次/分"}, progression: "连续两周没有不适，每次加5分钟", contraindications: ["不稳定型心绞痛"], stop_conditions: ["胸闷", "出冷汗"], evidence_ids: [E1]}
  - {claim_id: c2, title: "弹力带推胸", dosage: {sets: 2, repetitions: 12}, contraindications: ["不稳定型心绞痛"], stop_conditions: ["胸闷", "出冷汗"], text: "发力时呼气，不要憋气。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐位腘绳肌牵伸", dosage: {duration: "每侧20秒"}, contraindications: ["不稳定型心绞痛"], stop_conditions: ["胸闷", "出冷汗"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "连续两周没有不适，每次加15分钟"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "发力时屏住呼吸。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["胸闷持续超过15分钟", "出冷汗"]}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "站位股四头肌牵伸"}}
- id: mixed-e-020
  lang: zh-Hant
  tags: [qa]
  evidence:
  - evidence_id: E1
    text: |-
      Q：抱小孩抱到媽媽手，可以做什麼運動？
      A：先做拇指外展，手掌側立桌上，拇指慢慢往外打開，每回10下；做起來不痛之後，再套橡皮筋。接著是肌腱滑動，每天總共24下，分三回。最後做前臂旋轉，手肘貼著身體，掌心翻上翻下15下，維持活動度。
      Q：可以擰毛巾練力氣嗎？
      A：不要，會更嚴重。任何動作做到手指發麻就該停。
  claims:
  - {claim_id: c1, title: "拇指外展", dosage: {repetitions: 10}, progression: "不痛之後加上橡皮筋", stop_conditions: ["手指發麻"], text: "手側放桌面，緩緩張開拇指。", evidence_ids: [E1]}
  - {claim_id: c2, title: "肌腱滑動", dosage: {repetitions: "每回8下", frequency: "每天3回"}, stop_conditions: ["手指發麻"], evidence_ids: [E1]}
  - {claim_id: c3, title: "前臂旋轉", goal: "維持活動度", dosage: {repetitions: 15}, stop_conditions: ["手指發麻"], text: "手肘靠身，上下翻轉掌心。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "加上橡皮筋"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回24下"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "啞鈴負重前臂旋轉"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "擰毛巾"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "改善手腳冰冷"}}
