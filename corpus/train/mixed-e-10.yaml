- id: mixed-e-046
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      Gluteal tendinopathy    Leaflet MSK-27   rev. 3
      the tendon dislikes being squashed, so do not perform the cross-
      legged ITB stretch. Begin instead with isometric abduction against
      a belt (5 holds of 20 s, gentle effort), which tends to calm pain.
      Side-stepping along a worktop follows: 10 steps each way for
      those over 70, and 25 each way for younger adults. The offset
      bridge is done for 2 sets of 9, and a third set is added pro-
      vided that night pain has settled. Stop any exercise if pain rises
      above 5/10.
  claims:
  - {claim_id: c1, title: "Isometric abduction with a belt", goal: "Calm the pain", dosage: {repetitions: 5, duration: "20 seconds", intensity: "gentle"}, stop_conditions: ["Pain above 5/10"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Side-stepping (over 70s)", dosage: {repetitions: "10 steps each way"}, stop_conditions: ["Pain above 5/10"], text: "Step sideways along a worktop.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Offset bridge", dosage: {sets: 2, repetitions: 9}, progression: "Add a third set when night pain has settled", stop_conditions: ["Pain above 5/10"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Cross-legged ITB stretch"}}
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {repetitions: "25 steps each way"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Add a third set"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Pain above 8/10"]}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "three times a day"}}}
- id: mixed-e-047
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "whiplash_week2.json"
    text: |-
      "drills": [
        {"label": "Seated neck rotation", "steps": ["sit tall", "look slowly over each shoulder"], "repsPerSide": 5, "timesPerDay": 4},
        {"label": "Supine head nod", "steps": ["nod as if saying yes", "head stays on the pillow"], "holdSeconds": 6, "reps": 8, "levelUp": "hold 10 s after one week"}
      ],
      "stopIf": ["double vision", "slurred speech"]
  - evidence_id: E2
    text: |-
      {"label": "Laser pointer tracing", "why": "improve neck position sense", "steps": ["fix the pointer to a headband", "sit 90 cm from the wall", "trace a figure of eight"], "maxMinutes": 2, "notFor": ["active vertigo"], "stopIf": ["double vision", "slurred speech"]}
  claims:
  - {claim_id: c1, title: "Seated neck rotation", dosage: {repetitions: "5 per side", frequency: "4 times a day"}, stop_conditions: ["Double vision", "Slurred speech"], text: "Sit upright and turn slowly to look over each shoulder.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Supine head nod", dosage: {repetitions: 8, duration: "6 seconds"}, progression: "After a week, hold for 10 seconds", stop_conditions: ["Double vision", "Slurred speech"], text: "Nod without lifting your head from the pillow.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Laser pointer tracing", goal: "Better neck position sense", dosage: {duration: "up to 2 minutes"}, contraindications: ["Active vertigo"], stop_conditions: ["Double vision", "Slurred speech"], text: "Draw a figure of eight on the wall with a head-mounted pointer.", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "6 minutes"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "After a week, hold for 30 seconds"}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Safe during active vertigo"]}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Push further with your hand once comfortable"}}
- id: mixed-e-048
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "登山前四週，客廳就能練⛰️"
    text: |-
      下山腿軟的山友看過來！
      🥾 **慢速下階**｜練大腿的煞車力。站在矮凳上，慢慢讓另一腳的腳跟點地，每腳8下、3組。
      🥾 **後跨弓箭步**｜上身挺直，每腳12下。半月板撕裂者請跳過。
      🥾 **側棒式**｜每邊撐25秒，撐不住就改成膝蓋著地。
      📌 做任何一項時膝蓋刺痛，馬上停。
  claims:
  - {claim_id: c1, title: "慢速下階", goal: "訓練大腿煞車力", dosage: {sets: 3, repetitions: "每腳8下"}, stop_conditions: ["膝蓋刺痛"], text: "站上矮凳，另一腳緩緩下放到腳跟碰地。", evidence_ids: [E1]}
  - {claim_id: c2, title: "後跨弓箭步", dosage: {repetitions: "每腳12下"}, contraindications: ["半月板撕裂"], stop_conditions: ["膝蓋刺痛"], text: "上半身保持直立。", evidence_ids: [E1]}
  - {claim_id: c3, title: "側棒式", dosage: {duration: "每邊25秒"}, regression: "撐不住時改用膝蓋著地", stop_conditions: ["膝蓋刺痛"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "跳躍弓箭步"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每腳12下"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "反向棒式"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "每邊70秒"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "預防高山症"}}
- id: mixed-e-049
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      topic: 高血压居家运动
      common:
        禁忌: 静息收缩压高于180
        停止: [剧烈头痛, 视物模糊]
      units:
        - name: 等长握力
          dose: 4组，每组2分钟，组间休息1分钟
          强度: 不超过最大握力的30%
        - name: 太极云手
          dose: 每日合计20分钟，早晚平分
          作用: 放松身心
        - name: 椭圆机
          dose: 15分钟，每周3次
  claims:
  - {claim_id: c1, title: "Isometric handgrip", dosage: {sets: 4, duration: "2 minutes", rest: "1 minute", intensity: "no more than 30% of maximum grip"}, contraindications: ["Resting systolic pressure above 180"], stop_conditions: ["Severe headache", "Blurred vision"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Tai chi cloud hands", goal: "Relax body and mind", dosage: {duration: "10 minutes per session", frequency: "morning and evening"}, contraindications: ["Resting systolic pressure above 180"], stop_conditions: ["Severe headache", "Blurred vision"], evidence_ids: [E1]}
  - {claim_id: c3, title: "Elliptical trainer", dosage: {duration: "15 minutes", frequency: "3 times a week"}, contraindications: ["Resting systolic pressure above 180"], stop_conditions: ["Severe headache", "Blurred vision"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {duration: "20 minutes per session"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "60% of maximum grip"}}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Stair climber"}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["Severe headache"]}, quote: "视物模糊"}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "Add one set every month"}}
- id: mixed-e-050
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "第五跖骨基底骨折 脱靴后康复医嘱"
    text: |-
      1. 踝画字母：坐位，小腿不动，以踇趾书写；全日共12min，分4次。
      2. 站立重心转移：扶台面，左右移动，20次/组×2组；无压痛→改前后弓步转移。
      3. 弹力带踝跖屈：非运动员2×10，运动员4×20，qod。
      暂禁跳跃。足外侧疼痛复现→停止全部训练并复诊。
  claims:
  - {claim_id: c1, title: "踝画字母", dosage: {duration: "每次3分钟", frequency: "每天4次"}, stop_conditions: ["足外侧再次疼痛时停练并复诊"], text: "脱靴后进行。坐着固定小腿，用大脚趾写字母。", evidence_ids: [E1]}
  - {claim_id: c2, title: "站立重心转移", dosage: {sets: 2, repetitions: 20}, progression: "没有压痛后改为前后弓步转移", stop_conditions: ["足外侧再次疼痛时停练并复诊"], text: "脱靴后进行。手扶台面，左右移动重心。", evidence_ids: [E1]}
  - {claim_id: c3, title: "弹力带踝跖屈（非运动员）", dosage: {sets: 2, repetitions: 10, frequency: "隔日一次"}, stop_conditions: ["足外侧再次疼痛时停练并复诊"], text: "脱靴后进行。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每次12分钟"}}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {dosage: {sets: 4, repetitions: 20}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "没有压痛后改为单腿提踵"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "矫正扁平足"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 50}}}
