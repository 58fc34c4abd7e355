- id: mixed-e-036
  lang: en
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "unit: adductor-related groin pain"
    text: |-
      exercises:
      - title: Ball squeeze
        position: on back, ball between bent knees
        dose: {reps: 6, hold: 10s}
        effort_max: 70%
      - title: Side-lying hip adduction
        dose:
          recreational: 2 x 10
          elite: 4 x 15
        aim: inner thigh strength
      - title: Short-lever Copenhagen plank
        dose: {sets: 3, hold: 15s}
        advance: support at the ankle after 4 pain-free sessions
        exclude: [pubic stress fracture]
      halt_any_exercise_on: a bulge in the groin
  claims:
  - {claim_id: c1, title: "Ball squeeze", dosage: {repetitions: 6, duration: "10 seconds", intensity: "up to 70% effort"}, stop_conditions: ["Groin bulge"], text: "Lie on your back with the ball between your bent knees.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Side-lying hip adduction (recreational players)", goal: "Strengthen the inner thigh", dosage: {sets: 2, repetitions: 10}, stop_conditions: ["Groin bulge"], evidence_ids: [E1]}
  - {claim_id: c3, title: "Short-lever Copenhagen plank", dosage: {sets: 3, duration: "15 seconds"}, progression: "Move the support to the ankle after four sessions without pain", contraindications: ["Pubic stress fracture"], stop_conditions: ["Groin bulge"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {sets: 4, repetitions: 15}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Side-lying hip abduction (recreational players)"}}
    - {claim_id: c3, slice: progression_detail_changed, support: not_supported, set: {progression: "Move the support to the ankle after one session without pain"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "100% effort"}}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["People with a pubic stress fracture may still do it"]}}
- id: mixed-e-037
  lang: en
  tags: [handout]
  evidence:
  - evidence_id: E1
    text: |-
      Tailbone pain: things to try at home

      A wedge cushion takes pressure off the coccyx when you sit.

      Child's pose
      Kneel, sit back towards your heels and reach the arms forward. Stay for 30-45 seconds and let the pelvic floor relax. Leave this out if you have a knee replacement.

      Single knee to chest
      Lie down and hug one knee, other leg flat. Hold for 20 seconds, twice per leg.
  - evidence_id: E2
    text: |-
      continued from overleaf

      Seated pelvic rocking
      On a gym ball, roll the pelvis forwards and backwards 15 times while the chest stays still. This loosens the lower back. Do it once a day.

      Stop if you notice numbness between the legs, and get emergency care.
  claims:
  - {claim_id: c1, title: "Child's pose", goal: "Relax the pelvic floor", dosage: {duration: "40 seconds"}, contraindications: ["Knee replacement"], text: "From kneeling, sink towards the heels with arms stretched ahead.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Single knee to chest", dosage: {repetitions: "2 per leg", duration: "20 seconds"}, text: "Hug one knee while the other leg lies flat.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Seated pelvic rocking", goal: "Loosen the low back", dosage: {repetitions: 15, frequency: "daily"}, stop_conditions: ["Stop and seek emergency care for numbness between the legs"], text: "Sit on a gym ball and tilt the pelvis to and fro with a still chest.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Numbness between the legs needs only a short break"]}}
    - {claim_id: c2, slice: instruction, support: not_supported, set: {text: "Hug one knee while the other leg lies flat, and curl your head up to meet it."}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 40}}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Hug both knees together after a week"}}
- id: mixed-e-038
  lang: zh-Hant
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      瓣膜手術後返家第一個月，應以低強度活動為主。室內步
      行每日累計30分鐘，分成3趟進行，自覺費力程度不可超過
      13分。坐姿踢腿每腳10下，可維持大腿肌力；扶桌踮腳
      第 8 頁／共 20 頁　心臟復健手冊
      尖則做12下，站得穩之後可改為單手扶桌。運動時如感到
      心跳不規則或眼前發黑，務必立即停止。
  claims:
  - {claim_id: c1, title: "Indoor walking", dosage: {duration: "10 minutes per walk", frequency: "3 times a day", intensity: "RPE 13 or below"}, stop_conditions: ["Irregular heartbeat", "Vision going dark"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Seated leg kicks", goal: "Maintain thigh strength", dosage: {repetitions: "10 per leg"}, stop_conditions: ["Irregular heartbeat", "Vision going dark"], evidence_ids: [E1]}
  - {claim_id: c3, title: "Table-supported heel raises", dosage: {repetitions: 12}, progression: "Hold with one hand once you are steady", stop_conditions: ["Irregular heartbeat", "Vision going dark"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "30 minutes per walk"}}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "Table-supported single-leg heel raises"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "12 per leg"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Irregular heartbeat"]}, quote: "眼前發黑"}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Prevent night cramps"}}
- id: mixed-e-039
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "直播回放：居家跳绳入门"
    text: |-
      有人问能不能直接练双摇 不行啊 新手别碰 咱们先练无绳摇腕 大臂贴着身子 光用手腕转 一分钟 找节奏用的 然后是并脚跳 前脚掌落地 三十个一组 跳四组 中间歇四十五秒 第二天小腿不酸了 每组再加十个 孕妇不要跳啊 跳完做台阶小腿拉伸 脚后跟往下沉 二十五秒 记住了 不管哪一项 跟腱疼就停
  claims:
  - {claim_id: c1, title: "无绳摇腕", goal: "找到节奏", dosage: {duration: "1分钟"}, stop_conditions: ["跟腱疼痛"], text: "上臂贴身，只转手腕。", evidence_ids: [E1]}
  - {claim_id: c2, title: "并脚跳", dosage: {sets: 4, repetitions: 30, rest: "45秒"}, progression: "次日小腿不酸时每组加10个", contraindications: ["怀孕"], stop_conditions: ["跟腱疼痛"], text: "用前脚掌着地。", evidence_ids: [E1]}
  - {claim_id: c3, title: "台阶小腿拉伸", dosage: {duration: "25秒"}, stop_conditions: ["跟腱疼痛"], text: "让脚跟向下沉。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "新手双摇"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "每组加10个"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "45秒"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "用脚后跟着地。"}}
- id: mixed-e-040
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    text: |-
      患者提问：腰椎管狭窄，走两百米腿就麻，在家能练啥？
      医生回复：您好。一是仰卧抱双膝，保持15秒，做6次，能缓解腿部症状，做过髋关节置换的不要做。二是骨盆后倾，把腰压向床面，10次一组，共3组。以上仅供参考，练习中如果脚抬不起来，请停止并就诊。
  - evidence_id: E2
    text: |-
      追问：谢谢大夫。走不了远路，心肺怎么锻炼？我和我母亲都有这个毛病，她八十二了。
      医生回复：可以骑室内健身车，身体略向前倾，这个姿势下多数人比走路舒服得多。七十五岁以下每次25分钟，七十五岁以上每次12分钟，每周4次。座椅高度要事先调好，祝早日康复。
  claims:
  - {claim_id: c1, title: "仰卧抱双膝", goal: "缓解腿部症状", dosage: {repetitions: 6, duration: "15秒"}, contraindications: ["髋关节置换术后"], stop_conditions: ["脚抬不起来时停止并就医"], evidence_ids: [E1]}
  - {claim_id: c2, title: "骨盆后倾", dosage: {sets: 3, repetitions: 10}, stop_conditions: ["脚抬不起来时停止并就医"], text: "腰部向下贴紧床面。", evidence_ids: [E1]}
  - {claim_id: c3, title: "室内健身车（75岁以上）", dosage: {duration: "12分钟", frequency: "每周4次"}, text: "先调好座椅高度，骑行时上身稍前倾。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {dosage: {duration: "25分钟"}}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["髋关节置换术后照样可以做"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "骨盆侧倾"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "每周延长5分钟"}}
