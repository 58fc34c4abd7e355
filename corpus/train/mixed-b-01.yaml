- id: mixed-b-001
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "Going home after your breast surgery"
    text: |-
      The first week
      Your arm may feel tight, and you might notice that you hold it against your side. These exercises keep the shoulder from stiffening. Do all of them three times a day. While your drain is in, do not lift the elbow above shoulder height.

      Shoulder shrugs
      Sit with your arms relaxed. Lift both shoulders towards your ears and lower them gently. Repeat 5 to 8 times.

      Hair brushing
      Prop the elbow on a table, keep your head upright and brush the hair on the operated side. Do 4 strokes.

      Once the drain has been taken out
      Wall climbing
      Face a wall and walk the fingers of both hands up it until you feel a stretch. Stay there for 10 seconds, then slide down. Repeat 3 times.
  - evidence_id: E2
    text: |-
      A pulling feeling in the armpit is common and usually eases over several weeks. Many people find it more comfortable to exercise after a shower. However, you should stop your exercises and ring the breast care nurse if fluid collects under the scar or the wound starts to open.
  claims:
  - {claim_id: c1, title: "Shoulder shrugs", goal: "Prevent shoulder stiffness", dosage: {repetitions: 6, frequency: "3 times daily"}, stop_conditions: ["Stop and call the breast care nurse if fluid builds up under the scar or the wound begins to open."], text: "Seated, raise both shoulders toward your ears, then let them down gently. Keep the elbow no higher than the shoulder while the drain is in.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Hair brushing", dosage: {repetitions: 4, frequency: "3 times daily"}, stop_conditions: ["Stop and call the breast care nurse if fluid builds up under the scar or the wound begins to open."], text: "With your elbow resting on a table and head upright, brush your hair on the operated side. Keep the elbow no higher than the shoulder while the drain is in.", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Wall climbs", dosage: {repetitions: 3, duration: "10-second hold", frequency: "3 times daily"}, stop_conditions: ["Stop and call the breast care nurse if fluid builds up under the scar or the wound begins to open."], text: "Begin only after your drain is removed. Facing a wall, walk your fingers upward to a stretch, pause, and slide back down.", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "Facing a wall, walk your fingers upward to a stretch, pause, and slide back down."}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Reduce scar thickness"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Stop and call the breast care nurse if the wound begins to open."]}, quote: "fluid collects under the scar"}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If fluid builds up under the scar or the wound begins to open, carry on with a smaller reach."]}}
- id: mixed-b-002
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    text: |-
      MPFL RECON - REHAB GUIDELINE (cont'd)
      PH I (wk 0-2): WBAT w/ crutches
      - Quad sets: towel roll under knee, 5" hold x 20, TID
      - Heel slides w/ strap: 2x15, BID. Flexion NOT to exceed 60 deg
      - NO lateral patellar glides
      PH II (wk 3-6)
      - Heel slides: 3x20, BID, to 100 deg
      - SLR, supine: 3x10 daily. Add 1 lb cuff wt once no extensor lag
      All phases: D/C exercise if calf pain or sensation of patella slipping.
  claims:
  - {claim_id: c1, title: "Quad sets", dosage: {repetitions: 20, duration: "5 s hold", frequency: "three times a day"}, stop_conditions: ["Calf pain", "Feeling the kneecap slip"], text: "In weeks 0-2, do these with a rolled towel beneath the knee.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Strap-assisted heel slides", dosage: {sets: 2, repetitions: 15, intensity: "no more than 60 degrees of flexion", frequency: "twice a day"}, stop_conditions: ["Calf pain", "Feeling the kneecap slip"], text: "For weeks 0-2, use a strap to slide the heel.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Straight leg raise", dosage: {sets: 3, repetitions: 10, frequency: "daily"}, progression: "Add a 1 lb cuff weight when there is no extensor lag.", stop_conditions: ["Calf pain", "Feeling the kneecap slip"], text: "In weeks 3-6, perform lying on your back.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "up to 85 degrees of flexion"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Add a 5 lb cuff weight when there is no extensor lag."}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Lateral patellar glides"}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Short arc quads"}}
- id: mixed-b-003
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Kitchen counter strength with Maureen, part 2"
    text: |-
      right so while the kettle's on we'll do our heel raises both hands on the worktop up on the toes and down nice and slow twelve of those is plenty and that's for your calf strength when that's feeling easy try it with just the one hand holding on okay next is sideways walking ten steps along the counter toes pointing forward don't let them turn out and then my favourite the counter press up hands a bit wider than your shoulders bend the elbows chest towards the edge push away we want two lots of eight with a minute's breather between now that one's not for you if you've broken a wrist in the last three months and with any of these if you come over dizzy you stop and sit down
  claims:
  - {claim_id: c1, title: "Heel raises", goal: "Strengthen the calves", dosage: {repetitions: 12}, progression: "When it feels easy, hold on with one hand only.", stop_conditions: ["Stop and sit down if dizzy"], text: "Hold the worktop with both hands, rise onto your toes and lower slowly.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Sideways walking", dosage: {repetitions: "10 steps"}, stop_conditions: ["Stop and sit down if dizzy"], text: "Step along the counter with your toes facing forward.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Counter push-up", dosage: {sets: 2, repetitions: 8, rest: "60 seconds"}, contraindications: ["Wrist fracture within the past 3 months"], stop_conditions: ["Stop and sit down if dizzy"], text: "With hands slightly wider than the shoulders, lower your chest toward the counter edge and press away.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Single-leg heel raises"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "Step along the counter with your toes turned out."}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine to do after a wrist fracture within the past 3 months"]}}
    - {claim_id: c3, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 16}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "4 times a day"}}}
- id: mixed-b-004
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "胸腔镜肺叶切除术后呼吸锻炼告知单"
    text: |-
      一、缩唇呼吸
      闭嘴用鼻吸气，再把嘴唇缩成吹口哨状慢慢呼出，可减轻气短。每次5～10分钟，每日3次。
      二、吹气球
      深吸一口气后缓慢把气球吹起，促进肺复张。每次吹5个，每日2次。胸管仍有漏气者禁做。
      以上两项练习中出现胸闷加重或咯鲜血，应立即停止并呼叫护士。
  - evidence_id: E2
    text: |-
      术后患侧肩膀常因怕痛而不敢活动，时间一长穿衣都会费力。家属不要事事代劳，应鼓励病人自己洗脸、端碗。
      患侧摸耳练习：坐在床边，患侧手越过头顶去摸对侧耳朵，身体保持正直，每组8次，做2组。切口出现撕裂样疼痛时停止。出院时间由主管医生根据复查胸片决定。
  claims:
  - {claim_id: c1, title: "缩唇呼吸", goal: "减轻气短", dosage: {duration: "8分钟", frequency: "每天3次"}, stop_conditions: ["胸闷加重或咯鲜血时立即停止并呼叫护士"], text: "经鼻吸气，口唇收成吹口哨的样子缓缓呼气。", evidence_ids: [E1]}
  - {claim_id: c2, title: "吹气球", goal: "促进肺复张", dosage: {repetitions: 5, frequency: "每天2次"}, contraindications: ["胸管仍漏气"], stop_conditions: ["胸闷加重或咯鲜血时立即停止并呼叫护士"], text: "先深吸气，再慢慢吹鼓气球。", evidence_ids: [E1]}
  - {claim_id: c3, title: "摸耳练习", dosage: {sets: 2, repetitions: 8}, stop_conditions: ["切口撕裂样疼痛"], text: "坐于床边，上身挺直，用患侧手绕过头顶触摸另一侧耳朵。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "20分钟"}}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "胸管仍有漏气者禁做"}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "一周后手握1公斤哑铃练习"}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每次10个"}}}
- id: mixed-b-005
  lang: zh-Hant
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "社區據點肌少症運動處方"
    text: |-
      | 動作 | 做法 | 一般長者 | 衰弱長者 |
      |---|---|---|---|
      | 椅子坐站 | 雙手抱胸，起身後慢慢坐下 | 12下×3組 | 5下×2組 |
      | 水瓶彎舉 | 手肘貼身，將水瓶舉向肩膀 | 15下×2組 | 8下×1組 |
      | 坐姿踏步 | 背打直，左右膝輪流抬起 | 3分鐘 | 1分鐘 |

      備註：各動作每週2至3天，組間休息至少60秒。過程中若胸痛或冒冷汗，請立刻停止。
  claims:
  - {claim_id: c1, title: "椅子坐站", dosage: {sets: 2, repetitions: 5, rest: "90秒", frequency: "每週3天"}, stop_conditions: ["胸痛", "冒冷汗"], text: "衰弱長者適用。兩手交抱胸前站起，再緩緩坐回。", evidence_ids: [E1]}
  - {claim_id: c2, title: "水瓶彎舉", dosage: {sets: 1, repetitions: 8, frequency: "每週2天"}, stop_conditions: ["胸痛", "冒冷汗"], text: "衰弱長者適用。手肘靠緊身體，把水瓶往肩膀方向舉。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐姿踏步", dosage: {duration: "60秒", frequency: "每週2-3天"}, stop_conditions: ["胸痛", "冒冷汗"], text: "衰弱長者適用。挺直背部，兩膝交替上抬。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {sets: 3, repetitions: 12}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {rest: "20秒"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "水瓶側平舉"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "改善下肢水腫"}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸痛時換輕一點的水瓶繼續", "冒冷汗"]}}
