- id: mixed-c-006
  lang: en
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Climber's elbow: what finally worked"
    text: |-
      ## My off-wall trio 🧗
      **Eccentric wrist curl** – palm up, lift the dumbbell with your other hand and lower it slowly. **Dose:** 3×12–15, every other day. **Level up:** add 0.5 kg after a pain-free week.
      **Hammer rotations** – elbow tucked in, turn the hammer palm-up to palm-down, 2×10. Too hard? Grip nearer the head.
      **Prayer stretch** – 20–30 sec.
      ⚠️ Tingling in the little finger during any of them? Stop. And skip campus boarding altogether.
  claims:
  - {claim_id: c1, title: "Eccentric wrist curls", dosage: {sets: 3, repetitions: 12, frequency: "alternate days"}, progression: "After a week without pain, add 0.5 kg.", stop_conditions: ["Little finger tingling"], text: "Palm up, help the weight up with the free hand, then lower slowly.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Hammer rotations", dosage: {sets: 2, repetitions: 10}, regression: "Hold the hammer closer to its head.", stop_conditions: ["Little finger tingling"], evidence_ids: [E1]}
  - {claim_id: c3, title: "Prayer stretch", dosage: {duration: "25 seconds"}, stop_conditions: ["Little finger tingling"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "After a week without pain, add 2 kg."}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Add 0.5 kg."}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Campus boarding"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "60 seconds"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice daily"}}}
- id: mixed-c-007
  lang: en
  tags: [json]
  evidence:
  - evidence_id: E1
    text: |-
      programme: 'Bone health after menopause', items: [
        { name: 'Heel drops', cue: 'Rise onto toes, land firmly on heels', totalRepsPerDay: 50, boutsPerDay: 5, notFor: ['recent vertebral fracture'] },
        { name: 'Wall press-up', sets: 2, reps: 12, restSeconds: 60, purpose: 'load the wrist bones' },
        { name: 'Prone back extension', reps: 8, holdSeconds: 5, cue: 'Lift the chest, eyes on the floor' }
      ], stopIf: ['sudden back pain']
  claims:
  - {claim_id: c1, title: "Heel drops", dosage: {repetitions: "50 in total per day", frequency: "5 times a day"}, contraindications: ["Recent vertebral fracture"], stop_conditions: ["Sudden back pain"], text: "Go up on your toes and come down firmly on the heels.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Wall press-ups", goal: "Load the wrist bones", dosage: {sets: 2, repetitions: 12, rest: "1 minute"}, stop_conditions: ["Sudden back pain"], evidence_ids: [E1]}
  - {claim_id: c3, title: "Prone back extension", dosage: {repetitions: 8, duration: "5 s"}, stop_conditions: ["Sudden back pain"], text: "Raise your chest while looking at the floor.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "50 per bout"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Fine to do after a recent vertebral fracture"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "Wall angels"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "Raise your chest while looking up at the ceiling."}}
- id: mixed-c-008
  lang: en
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      and heat sensitivity is common in multiple sclero-
      sis. 4.2 Recommended exercise. Recumbent cycling is
      advised twice weekly: 25-30 minutes for people who
      walk unaided, and 10-15 minutes for those using a
      walking aid. Seated band rows (2 sets of 10) streng-
      then the upper back. A calf stretch against the wall,
      held for 45 seconds, eases spasticity.
      Page 17 of 40
  - evidence_id: E2
    title: "Safety in MS exercise"
    text: |-
      5.1 Precautions. Symptoms may be amplified for a short
      time as the body warms. This does not in itself indi-
      cate new damage to the nerves. Nevertheless, any exer-
      cise must be stopped if vision blurs. Exercise should
      not be undertaken during an acute relapse.
  claims:
  - {claim_id: c1, title: "Recumbent cycling", dosage: {duration: "12 minutes", frequency: "2 times a week"}, contraindications: ["Acute relapse"], stop_conditions: ["Blurred vision"], text: "For people who use a walking aid.", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "Seated band row", goal: "Strengthen the upper back", dosage: {sets: 2, repetitions: 10}, contraindications: ["Acute relapse"], stop_conditions: ["Blurred vision"], evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "Wall calf stretch", goal: "Ease spasticity", dosage: {duration: "45 seconds"}, contraindications: ["Acute relapse"], stop_conditions: ["Blurred vision"], evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {dosage: {duration: "30 minutes"}}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["If vision blurs, keep pedalling at a slower pace"]}}
    - {claim_id: c3, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "during an acute relapse"}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Improve bladder control"}}
- id: mixed-c-009
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    text: |-
      好 孕中期的妈妈们看过来 第一个猫牛式 四点跪好 吸气抬头呼气拱背 做八到十次 能缓解腰酸 第二个蚌式 侧躺屈膝 脚跟并拢把上面的膝盖打开 每边十二次做两组 做起来不费劲了再套一根轻弹力带 第三个靠墙静蹲 每次最多二十秒 别贪多 这三个动作啊 只要有宫缩或者阴道流液 马上停 前置胎盘的妈妈都不要练
  claims:
  - {claim_id: c1, title: "猫牛式", goal: "缓解腰酸", dosage: {repetitions: "8-10"}, contraindications: ["前置胎盘"], stop_conditions: ["宫缩", "阴道流液"], text: "孕中期练习。四点跪位，吸气时抬头，呼气时把背拱起。", evidence_ids: [E1]}
  - {claim_id: c2, title: "蚌式", dosage: {sets: 2, repetitions: "每侧12次"}, progression: "能轻松完成后加轻弹力带", contraindications: ["前置胎盘"], stop_conditions: ["宫缩", "阴道流液"], text: "孕中期练习。屈膝侧卧，脚跟相贴，打开上侧膝盖。", evidence_ids: [E1]}
  - {claim_id: c3, title: "靠墙静蹲", dosage: {duration: "不超过20秒"}, contraindications: ["前置胎盘"], stop_conditions: ["宫缩", "阴道流液"], text: "孕中期练习。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {duration: "45秒"}}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "加轻弹力带"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["前置胎盘者可照常练习"]}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "早晚各1次"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "侧桥蚌式"}}
- id: mixed-c-010
  lang: zh-Hans
  tags: [yaml]
  evidence:
  - evidence_id: E1
    title: "卒中后上肢居家训练"
    text: |-
      units:
        - 名称: 桌面擦拭
          做法: 患手压住毛巾，向前推到肘伸直
          次数: 15
          进阶: 不耸肩完成后改在30度斜板上做
        - 名称: 十指交叉上举
          做法: 仰卧，患侧拇指在上，健手带动上举
          次数: 10
          频率: 每日2次
        - 名称: 捏夹子
          目的: 提高捏力
          时长: 3分钟
      通用停止条件: [肩痛加重]
  - evidence_id: E2
    text: |-
      主题: 卒中后的家庭环境
      说明: 许多患者出院后才发现家中的布置不再方便。常用物品宜放在腰部到肩部之间的高度，走廊保持明亮，浴室地面保持干燥。家属往往比患者更焦虑，可以向社区康复站了解辅具租借和上门评估服务，也可以参加照护者交流活动，互相分享经验。
  claims:
  - {claim_id: c1, title: "桌面擦拭", dosage: {repetitions: 15}, progression: "能不耸肩完成时，换到30度斜板上练", stop_conditions: ["肩痛加重"], text: "患手按着毛巾前推，直到肘部伸直。", evidence_ids: [E1]}
  - {claim_id: c2, title: "十指交叉上举", dosage: {repetitions: 10, frequency: "每天2次"}, stop_conditions: ["肩痛加重"], text: "平躺，患侧拇指放在上面，由健手带着举起。", evidence_ids: [E1]}
  - {claim_id: c3, title: "捏夹子", goal: "增强捏力", dosage: {duration: "3分钟"}, stop_conditions: ["肩痛加重"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "能不耸肩完成时，换到60度斜板上练"}}
    - {claim_id: c3, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E2]}}
    - {claim_id: c2, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["肩痛加重并持续三天以上再停止"]}}
    - {claim_id: c3, slice: similar_exercise, support: not_supported, set: {title: "拧瓶盖"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 25}}}
