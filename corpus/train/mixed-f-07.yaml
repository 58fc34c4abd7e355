- id: mixed-f-031
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      {"condition":"thumb base arthritis","exercises":[{"name":"C-shape hold","cue":"curve the thumb as if round a can","holdSeconds":10},{"name":"Index finger lift","reps":12,"progression":"when painless, add one rubber band"},{"name":"Web space stretch","holdSeconds":30}],"doNotUseIf":"acute flare"}
  claims:
  - {claim_id: c1, title: "C-shape hold", dosage: {duration: "10 s"}, contraindications: ["Acute flare"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Index finger lift", dosage: {repetitions: 12}, progression: "Add one rubber band once painless", contraindications: ["Acute flare"], evidence_ids: [E1]}
  - {claim_id: c3, title: "Web space stretch", dosage: {duration: "30 s"}, contraindications: ["Acute flare"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30 s"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "Add one rubber band"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "Add three rubber bands once painless"}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Can be done in an acute flare"]}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Rebuild cartilage"}}
- id: mixed-f-032
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "肺叶切除术后"
    text: |-
      术后第1-3天：缩唇呼吸，鼻吸、缩唇慢呼，10次/组；呼吸训练器，全天共40次，分4组，10次/组；床旁步行，＜70岁10min，≥70岁5min。
      术后第4天起：缩唇呼吸20次/组，余项由责任护士评估后另行安排并记录于护理单。
      终止指征：SpO2＜90%或咯血。
  claims:
  - {claim_id: c1, title: "缩唇呼吸", dosage: {repetitions: 10}, stop_conditions: ["血氧低于90%", "咯血"], text: "术后1-3天，用鼻吸气，缩唇缓慢呼出。", evidence_ids: [E1]}
  - {claim_id: c2, title: "呼吸训练器", dosage: {sets: 4, repetitions: 10}, stop_conditions: ["血氧低于90%", "咯血"], text: "术后1-3天。", evidence_ids: [E1]}
  - {claim_id: c3, title: "床旁步行", dosage: {duration: "5分钟"}, stop_conditions: ["血氧低于90%", "咯血"], text: "70岁及以上，术后1-3天。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 40}}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {dosage: {duration: "10分钟"}}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["血氧低于80%", "咯血"]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["血氧低于90%"]}, quote: "咯血"}
- id: mixed-f-033
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    text: |-
      ### Ski legs in six weeks ⛷️
      Every December I swear I'll start earlier, and this year I did. Join me!
      - **Wall sit** – back flat on the wall, 40 seconds
      - **Skater hops** – land softly, 3 sets of 10
      Knee swelling? Stop. (Box jumps get their own post.)
  - evidence_id: E2
    text: |-
      Hire boots are stiff, and the lower leg takes a beating on the first morning of any trip, particularly on hard snow. Prepare with the soleus stretch: face a wall, bend the back knee and keep the heel down for 30 seconds. Boot fitting is covered further on.
  claims:
  - {claim_id: c1, title: "Wall sit", dosage: {duration: "40 s"}, stop_conditions: ["Knee swelling"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Skater hops", dosage: {sets: 3, repetitions: 10}, stop_conditions: ["Knee swelling"], evidence_ids: [E1]}
  - {claim_id: c3, title: "Soleus stretch", dosage: {duration: "30 s"}, text: "Bend the rear knee with the heel on the floor.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Box jumps"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg wall sit"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Straighten the rear knee with the heel on the floor."}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 6}}}
- id: mixed-f-034
  lang: zh-Hant
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      哈囉各位車友 騎完車髖部很緊對不對 今天帶大家做三個 先來跪姿髖屈肌伸展 身體打直 停三十秒 再來是橋式 做十二下 腰不會痠之後呢 就加到十八下 最後是滾筒放鬆大腿 滾一分鐘 最多不要超過兩分鐘喔 過程中只要腳麻就停下來 好 那我們下支影片見
  claims:
  - {claim_id: c1, title: "跪姿髖屈肌伸展", dosage: {duration: "30秒"}, stop_conditions: ["腳麻"], text: "上身保持挺直。", evidence_ids: [E1]}
  - {claim_id: c2, title: "橋式", dosage: {repetitions: 12}, progression: "腰不痠後增為18下", stop_conditions: ["腳麻"], evidence_ids: [E1]}
  - {claim_id: c3, title: "滾筒放鬆大腿", dosage: {duration: "1分鐘"}, stop_conditions: ["腳麻"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "增為18下"}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "5分鐘"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "坐姿梨狀肌伸展"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每週4次"}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "之後把後腳墊高"}}
- id: mixed-f-035
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "Rotator cuff repair, phase I"
    text: |-
      Sling between sessions, per surgeon.
      - Pendulums: 2 min TID, arm relaxed
      - Supine passive flexion: x10, max 90 deg
      - Grip squeezes: x20 (small tears), x10 (massive tears)
      NO overhead press. Stop exercises and call clinic if fever or wound drainage.
  claims:
  - {claim_id: c1, title: "Pendulums", dosage: {duration: "2 min", frequency: "3 times daily"}, stop_conditions: ["Stop and call the clinic for fever or wound drainage"], text: "Phase I.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Supine passive flexion", dosage: {repetitions: 10, intensity: "Up to 90 degrees"}, stop_conditions: ["Stop and call the clinic for fever or wound drainage"], text: "Phase I.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Grip squeezes", dosage: {repetitions: 10}, stop_conditions: ["Stop and call the clinic for fever or wound drainage"], text: "Phase I, massive tears.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "Up to 140 degrees"}}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Weighted pendulums"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call the clinic for fever"]}, quote: "wound drainage"}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Overhead press"}}
