- id: mixed-e-026
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    text: |-
      ## Your first pull-up, one doorway bar 💪
      It took me seven months, so be patient.

      1. **Dead hang** — *Why:* grip endurance. *Do:* 3 × 20 sec. *Not for you if* your shoulder has ever dislocated.
      2. **Scapular pulls** — elbows stay straight while the shoulder blades slide down. 2 × 8.
      3. **Negatives** — step off a chair at the top and lower under control. 3 × 3, with 2 min rest. Once every rep is smooth, go to 3 × 5.

      > Skip kipping pull-ups altogether. Elbow pain on any of these? Stop.
  claims:
  - {claim_id: c1, title: "Dead hang", goal: "Grip endurance", dosage: {sets: 3, duration: "20 seconds"}, contraindications: ["Previous shoulder dislocation"], stop_conditions: ["Elbow pain"], evidence_ids: [E1]}
  - {claim_id: c2, title: "Scapular pulls", dosage: {sets: 2, repetitions: 8}, stop_conditions: ["Elbow pain"], text: "Draw the shoulder blades down without bending your elbows.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Negative pull-ups", dosage: {sets: 3, repetitions: 3, rest: "2 minutes"}, progression: "Move to 3 sets of 5 when all reps are smooth", stop_conditions: ["Elbow pain"], text: "Start at the top from a chair and descend with control.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "One-arm dead hang"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "Move to 3 sets of 5"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "your shoulder has ever dislocated"}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "every day"}}}
- id: mixed-e-027
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Living with axial spondyloarthritis, ch. 4"
    text: |-
      stiffness is usually worst on waking. The following are recom-
      mended every morning.
      4.1 Knee rolls. Lying on the back with knees bent, let both
      knees fall to one side while the shoulders stay down. Ten to
      each side.
      4.2 Prone lying. Lie face down for 5 to 10 minutes to counter
      a stooped posture. If this is uncomfortable, place a pillow un-
      der the chest.
      22        PATIENT GUIDE
      4.3 Doorway chest stretch. Hold 20 seconds, three times.
      Discontinue any of these should new limb weakness appear.
  claims:
  - {claim_id: c1, title: "Knee rolls", dosage: {repetitions: "10 per side", frequency: "every morning"}, stop_conditions: ["New weakness in a limb"], text: "On your back, drop the bent knees sideways and keep your shoulders down.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Prone lying", goal: "Counter stooping", dosage: {duration: "7 minutes", frequency: "every morning"}, regression: "Put a pillow beneath the chest if uncomfortable", stop_conditions: ["New weakness in a limb"], evidence_ids: [E1]}
  - {claim_id: c3, title: "Doorway chest stretch", dosage: {repetitions: 3, duration: "20 seconds"}, stop_conditions: ["New weakness in a limb"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "25 minutes"}}}
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "On your back, drop the bent knees sideways and let your shoulders lift."}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "Doorway lat stretch"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "Hold 10 seconds longer each week"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["Halve the reps if a limb becomes newly weak"]}}
- id: mixed-e-028
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      [{"名称":"肘关节主动屈伸","适用":"桡骨头骨折去除吊带后","每日总次数":60,"每日回数":4},{"名称":"持锤旋前旋后","组数":2,"次数":10,"要点":"肘屈90度贴于体侧","进阶":"无肿胀时握点向柄尾移2厘米"},{"名称":"捏海绵球","保持秒数":5,"次数":12,"目的":"恢复握力"},{"通用停止条件":["肘部卡锁","肿胀加重"]}]
  claims:
  - {claim_id: c1, title: "肘关节主动屈伸", dosage: {repetitions: "每回15次", frequency: "每日4回"}, stop_conditions: ["肘部卡锁", "肿胀加重"], text: "去掉吊带后再开始。", evidence_ids: [E1]}
  - {claim_id: c2, title: "持锤旋前旋后", dosage: {sets: 2, repetitions: 10}, progression: "没有肿胀时，握的位置向柄尾挪2厘米", stop_conditions: ["肘部卡锁", "肿胀加重"], text: "肘弯成直角并贴住身体。", evidence_ids: [E1]}
  - {claim_id: c3, title: "捏海绵球", goal: "恢复握力", dosage: {repetitions: 12, duration: "5秒"}, stop_conditions: ["肘部卡锁", "肿胀加重"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回60次"}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "肘完全伸直并贴住身体。"}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["肘部卡锁", "肿胀加重属正常，可继续"]}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "20秒"}}}
    - {claim_id: c1, slice: invented_progression, support: not_supported, set: {progression: "一周后请家人帮忙加压"}}
- id: mixed-e-029
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "哮喘稳定期运动须知"
    text: |-
      病情控制良好的患者大多能和常人一样活动。运动前请把急救吸入剂放在身边。
      鼻呼吸练习
      闭上嘴，用鼻子轻柔地吸气和呼气，每次5分钟，可减少过度通气。
      温水游泳
      成人每次30分钟，学龄儿童每次15分钟，每周2次。对氯过敏者不宜游泳。
      出现喘鸣，以上运动一律停止。
  - evidence_id: E2
    text: |-
      门诊中我们发现，不少哮喘患者因为怕发作而长期不活动，结果腿部力量越来越差，上楼也更容易气短。建议在室内练习扶椅半蹲：双手扶椅背，臀部向后坐，每组10次，共2组，组间至少休息1分钟。室内应保持通风，少用地毯，避免扬尘。练习时一旦出现喘鸣就要停下。
  claims:
  - {claim_id: c1, title: "鼻呼吸练习", goal: "减少过度通气", dosage: {duration: "5分钟"}, stop_conditions: ["喘鸣"], text: "先备好急救吸入剂。闭口，经鼻轻轻呼吸。", evidence_ids: [E1]}
  - {claim_id: c2, title: "温水游泳（学龄儿童）", dosage: {duration: "15分钟", frequency: "每周2次"}, contraindications: ["氯过敏"], stop_conditions: ["喘鸣"], text: "先备好急救吸入剂。", evidence_ids: [E1]}
  - {claim_id: c3, title: "扶椅半蹲", dosage: {sets: 2, repetitions: 10, rest: "60秒"}, stop_conditions: ["喘鸣"], text: "扶住椅背，臀部后坐。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {duration: "30分钟"}}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {rest: "15秒"}}}
    - {claim_id: c1, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["对氯过敏也可以游"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "消除打鼾"}}
- id: mixed-e-030
  lang: en
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "Chair workout with Dot, episode 9"
    text: |-
      [00:41] right my loves sit forward on the chair we're starting with seated marching lift one knee then the other for two minutes just to warm up
      [03:05] now seated punches reach across the body twenty of them and when twenty feels easy you can hold a small tin in each hand
      [05:30] toe taps next heels stay on the floor thirty taps
      [07:12] people ask me about chair dips well that's another class and remember any of these if you come over lightheaded you stop
  claims:
  - {claim_id: c1, title: "坐姿踏步", goal: "热身", dosage: {duration: "2分钟"}, stop_conditions: ["头晕"], text: "坐在椅子前部，交替抬膝。", evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿出拳", dosage: {repetitions: 20}, progression: "20次觉得轻松后，双手各握一个小罐头", stop_conditions: ["头晕"], evidence_ids: [E1]}
  - {claim_id: c3, title: "脚尖点地", dosage: {repetitions: 30}, stop_conditions: ["头晕"], text: "脚跟不离地。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "椅上臂屈伸"}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "20次觉得轻松后，双手各握5公斤哑铃"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "绑沙袋坐姿踏步"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "缓解便秘"}}
