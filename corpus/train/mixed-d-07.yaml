- id: mixed-d-031
  lang: en
  tags: [protocol]
  evidence:
  - evidence_id: E1
    text: |-
      L4/5 MICRODISCECTOMY — PT ORDERS
      Precautions: no BLT x 6 wk. Log roll for bed mobility.
      POD 1 to wk 2
      1) Amb on level 5-10 min/bout, 4x/day
      2) TrA bracing, hooklying, draw navel in, no breath holding. 10" hold x 8
      Wk 3-6
      1) Amb 25 min/bout
      2) Sciatic n. slider, seated: ext knee while looking up. x12, BID. Goal: neural mobility. C/I: known dural tear
      D/C any ex + call surgeon same day: saddle numbness, new foot drop.
  claims:
  - {claim_id: c1, title: "Level walking", dosage: {duration: "8 minutes", frequency: "4 times a day"}, stop_conditions: ["Stop and call the surgeon that day for saddle numbness or new foot drop"], text: "From the first day after surgery to week 2.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Transversus abdominis bracing", dosage: {repetitions: 8, duration: "10 seconds"}, stop_conditions: ["Stop and call the surgeon that day for saddle numbness or new foot drop"], text: "From day 1 to week 2, lie with knees bent and pull the navel in while you keep breathing.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Seated sciatic nerve slider", goal: "Improve nerve mobility", dosage: {repetitions: 12, frequency: "twice a day"}, contraindications: ["Known dural tear"], stop_conditions: ["Stop and call the surgeon that day for saddle numbness or new foot drop"], text: "In weeks 3-6, straighten the knee as you look up.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "25 minutes"}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "Straighten the knee as you look up."}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "From day 1 to week 2, lie with knees bent and pull the navel in while you hold your breath."}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["Stop and call the surgeon if saddle numbness or new foot drop lasts over a week"]}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "Add alternate leg lifts when the hold is easy"}}
- id: mixed-d-032
  lang: en
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "Warm-water walking"
    text: |-
      Recommended in fibromyalgia to ease widespread pain. Buoyancy takes load off tender joints, and most people find the warmth soothing. Walk widths in chest-deep water for 12-18 minutes, two days a week. Add 2 minutes after a fortnight without a flare. Stay out of the pool with an open wound or uncontrolled epilepsy.
  - evidence_id: E2
    title: "Progressive muscle relaxation"
    text: |-
      Poor sleep and pain feed each other. Lying comfortably, tense one muscle group gently and then let it go, working from the feet up to the face. Allow 20 minutes a day in total, as two sittings of 10 minutes. Cramp is a signal to stop. No recording or app is needed.
  - evidence_id: E3
    title: "Yellow-band chest press"
    text: |-
      Strength work is tolerated best when it starts far below what feels possible. Pass the band behind the back of a chair, sit, and push both hands forward at chest height. Newly diagnosed patients: one set of 5. Patients who already train regularly: two sets of 10.
  claims:
  - {claim_id: c1, title: "Warm-water walking", goal: "Ease widespread pain", dosage: {duration: "15 min", frequency: "2 days/week"}, progression: "Add 2 minutes after two flare-free weeks", contraindications: ["Open wound", "Uncontrolled epilepsy"], text: "Walk across the pool with the water at chest depth.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Progressive muscle relaxation", dosage: {duration: "10 min per sitting", frequency: "twice daily"}, stop_conditions: ["Cramp"], text: "Gently tighten and release each muscle group, feet first and face last.", evidence_ids: [E2]}
  - {claim_id: c3, title: "Band chest press", dosage: {sets: 2, repetitions: 10}, text: "If you already train regularly, sit and press both hands forward at chest level.", evidence_ids: [E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "If you are newly diagnosed, sit and press both hands forward at chest level."}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {duration: "20 min per sitting"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Add 10 minutes after two flare-free weeks"}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["An open wound is no reason to miss the pool", "Uncontrolled epilepsy"]}}
- id: mixed-d-033
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "高血压运动处方一览"
    text: |-
      | 项目 | 时间/次数 | 频率 | 说明 |
      |---|---|---|---|
      | 太极拳 | 30–40分钟 | 每周5天 | 重心放高，有助于平稳血压 |
      | 等长握力训练 | 每次握2分钟，4组，间歇1分钟 | 每周3天 | 用最大握力的30%，不得高于40% |
      | 功率自行车 | 20分钟 | 隔日 | 上身直立 |

      注：安静收缩压≥180 mmHg者以上项目均禁止；运动中剧烈头痛或视物模糊须停止。避免倒立。
  claims:
  - {claim_id: c1, title: "太极拳", goal: "平稳血压", dosage: {duration: "30分钟", frequency: "每周5天"}, contraindications: ["安静收缩压≥180 mmHg"], stop_conditions: ["剧烈头痛", "视物模糊"], text: "保持较高的重心。", evidence_ids: [E1]}
  - {claim_id: c2, title: "等长握力训练", dosage: {sets: 4, duration: "2分钟", rest: "60秒", intensity: "最大握力的30%", frequency: "每周3天"}, contraindications: ["安静收缩压≥180 mmHg"], stop_conditions: ["剧烈头痛", "视物模糊"], evidence_ids: [E1]}
  - {claim_id: c3, title: "功率车", dosage: {duration: "20分钟", frequency: "隔天一次"}, contraindications: ["安静收缩压≥180 mmHg"], stop_conditions: ["剧烈头痛", "视物模糊"], text: "骑行时上身挺直。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "最大握力的60%"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "五禽戏"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "50分钟"}}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "改善脂肪肝"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["剧烈头痛"]}, quote: "视物模糊"}
- id: mixed-d-034
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    text: |-
      跑完半马膝盖外侧疼了一个月😭 康复师给的作业抄给姐妹们👇
      ✅ **侧平板**：手肘在肩膀正下方，撑25秒×3组。撑不住就屈膝做
      ✅ **骨盆提降**：单脚站台阶边，悬空那侧骨盆放低再提起，15个×2组，练臀中肌
      ✅ **跑走交替**：下楼梯完全不疼了才能开始！平路上一共20分钟，一周3次
      ❌ 下坡跑别碰
      ⚠️ 不管练哪个，膝盖外侧刺痛就收工
      #跑步 #髂胫束
  claims:
  - {claim_id: c1, title: "侧平板支撑", dosage: {sets: 3, duration: "25秒"}, regression: "改为屈膝支撑", stop_conditions: ["膝外侧刺痛"], text: "肘部放在肩的正下方。", evidence_ids: [E1]}
  - {claim_id: c2, title: "骨盆提降", goal: "锻炼臀中肌", dosage: {sets: 2, repetitions: 15}, stop_conditions: ["膝外侧刺痛"], text: "单腿站在台阶边缘，让悬空侧骨盆下沉后上提。", evidence_ids: [E1]}
  - {claim_id: c3, title: "跑走交替", dosage: {duration: "20分钟", frequency: "每周3次"}, stop_conditions: ["膝外侧刺痛"], text: "下楼完全无痛后再开始，选择平路。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "侧平板支撑抬腿"}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "下坡跑"}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {text: "选择平路。"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "每周跑量增加10%"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "早晚各一次"}}}
- id: mixed-d-035
  lang: zh-Hant
  tags: [yaml]
  evidence:
  - evidence_id: E1
    text: |-
      unit: 腕隧道減壓術後
      items:
        - name: 肌腱滑動
          purpose: 避免沾黏
          steps: 依序做出伸直、勾拳、平拳、握拳
          dose: 每回5遍，每天6回（全日30遍）
        - name: 治療黏土抓握
          dose: 3分鐘
          not_for: 傷口尚未拆線者
          advance: 抓握不痛後，由軟黏土換成中等硬度
      stop: 傷口滲液
  - evidence_id: E2
    text: |-
      unit: 手部水腫處理
      note: 手術後手指腫脹很常見，通常傍晚較明顯，戒指請先取下，睡覺時可用枕頭把手墊高。
      items:
        - name: 舉手握放
          steps: 手舉過頭，手指用力張開再輕輕握起
          dose: 20下
          stop: 手指發紫
  claims:
  - {claim_id: c1, title: "肌腱滑動運動", goal: "避免沾黏", dosage: {repetitions: "每回5遍", frequency: "每天6回"}, stop_conditions: ["傷口滲液"], text: "按伸直、勾拳、平拳、握拳的順序變換手勢。", evidence_ids: [E1]}
  - {claim_id: c2, title: "黏土抓握", dosage: {duration: "3分鐘"}, progression: "抓握不痛時改用中等硬度黏土", contraindications: ["尚未拆線"], stop_conditions: ["傷口滲液"], evidence_ids: [E1]}
  - {claim_id: c3, title: "舉手握放", dosage: {repetitions: 20}, stop_conditions: ["手指發紫"], text: "把手高舉過頭，張開手指後輕握。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回30遍"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "抓握不痛時改用最硬的黏土"}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["還沒拆線也可以練習"]}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "把手垂在身旁，張開手指後輕握。"}}
