- id: zh-v-025
  lang: zh-Hant
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "瑜伽體位法：下犬式"
    text: |-
      ### 下犬式
      - 起始姿勢：四足跪姿，雙手與肩同寬
      - 動作：吐氣時把臀部推向斜上方，背部拉長，膝蓋可以微彎
      - 停留時間
        - 初學者：20至30秒，做3次
        - 有經驗者：60至90秒，做5次
      - 每次之間休息15秒
      - 好處：伸展大腿後側與小腿
      - 禁忌：青光眼、手腕受傷者請勿練習
  claims:
  - {claim_id: c1, title: "下犬式（初學者）", goal: "伸展大腿後側", dosage: {repetitions: 3, duration: "停留25秒", rest: "15秒"}, contraindications: ["青光眼", "手腕受傷"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "停留90秒"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 5}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "上犬式（初學者）"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["青光眼患者可以照常練習", "手腕受傷"]}}
    wordings:
    - [c1, duration, "每次維持半分鐘", "每次維持一分鐘", unsupported, "初學者：20至30秒"]
    - [c1, rest, "中間歇十五秒", "中間歇六十秒", unsupported, "每次之間休息15秒"]
    - [c1, action, "初學者瑜伽下犬式", "初學者單腿下犬式", unsupported, "下犬式"]
    - [c1, contraindication, "手腕有傷的人不要做", "手腕有傷的人也可以做", contradicted, "手腕受傷者請勿練習"]
- id: zh-v-026
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "脂肪肝，管住嘴还得迈开腿"
    text: |-
      体检查出脂肪肝，多数人并不需要马上吃药。肝病科专家说，每周坚持4次以上、每次40到50分钟的中等强度有氧运动，就能减少肝脏脂肪。
      哪些算有氧运动？快走、游泳、蹬椭圆机都算。体重较大的人不宜跳绳，以免伤膝。
      刚起步的人也不必着急，可以每周增加5分钟，逐步达到上述时长。此外，每周再安排2次力量练习，如哑铃弯举、靠墙俯卧撑，每次20分钟。
  claims:
  - {claim_id: c1, title: "椭圆机训练", goal: "减少肝脏脂肪", dosage: {duration: "每次45分钟", frequency: "每周4次", intensity: "中等强度"}, progression: "刚起步时每周增加5分钟", evidence_ids: [E1]}
  - {claim_id: c2, title: "哑铃弯举", dosage: {duration: "每次20分钟", frequency: "每周2次"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "每周1次"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次50分钟"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "刚起步时每天增加5分钟"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "哑铃飞鸟"}}
    wordings:
    - [c1, duration, "一回四五十分钟", "一回二十分钟", unsupported, "每次40到50分钟"]
    - [c2, frequency, "一星期练两回", "一星期练四回", unsupported, "每周再安排2次力量练习"]
    - [c1, action, "踩椭圆仪", "踩登山机", unsupported, "蹬椭圆机"]
    - [c1, progression, "新手每过一周多练5分钟", "新手每过一周多练20分钟", unsupported, "可以每周增加5分钟"]
- id: zh-v-027
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "前交叉韧带重建术后康复方案"
    text: |-
      # 康复进程
      ## 第一阶段（0～2周）
      - 股四头肌等长收缩：绷紧5秒，放松2秒，每组30次，每天4组，用于防止肌肉萎缩
      - 足跟滑动：每组10次，每天3组
      ## 第二阶段（3～6周）
      - 俯卧勾腿：每组15次，每天2组
      ## 第三阶段（7～12周）
      - 靠墙静蹲：屈膝不超过60°，每次45秒，间隔20秒，连续5次
      ## 各阶段通用
      膝关节肿胀明显加重时暂停训练。
  claims:
  - {claim_id: c1, title: "股四头肌静力收缩", goal: "防止肌肉萎缩", dosage: {sets: 4, repetitions: 30, duration: "绷紧5秒", frequency: "每天"}, stop_conditions: ["膝盖肿胀明显加重时暂停"], evidence_ids: [E1]}
  - {claim_id: c2, title: "靠墙静蹲", dosage: {repetitions: 5, duration: "45秒", rest: "20秒", intensity: "屈膝不超过60°"}, text: "术后7～12周进行。", stop_conditions: ["膝关节明显更肿时暂停"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "屈膝90°"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "20秒"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "膝关节肿胀明显加重时暂停训练"}
    wordings:
    - [c1, rest, "每次绷紧后松2秒", "每次绷紧后松20秒", unsupported, "放松2秒"]
    - [c2, repetitions, "连着蹲五次", "连着蹲十次", unsupported, "连续5次"]
    - [c1, action, "大腿前侧肌肉等长绷紧", "股四头肌拉伸", unsupported, "股四头肌等长收缩"]
    - [c2, intensity, "膝盖弯曲控制在60度以内", "膝盖弯曲达到100度以上", contradicted, "屈膝不超过60°"]
- id: zh-v-028
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "口腔科：颞下颌关节紊乱自我训练"
    text: |-
      训练前用温毛巾热敷面颊10分钟。
      每日6次，每次重复6遍，每遍保持6秒，做下面两个动作：舌抵上腭张口、下颌后缩。其中舌抵上腭张口有助于纠正张口偏斜。
      疼痛缓解后再加做抗阻张口：拇指托住下巴轻轻加力，保持10秒，休息5秒，重复8遍，每日2次。
      训练时出现关节卡住，应停止并复诊。平时少吃硬的食物。
  claims:
  - {claim_id: c1, title: "舌顶上腭张口练习", goal: "纠正张口偏斜", dosage: {repetitions: 6, duration: "保持6秒", frequency: "每天6次"}, progression: "疼痛缓解后加做抗阻张口", stop_conditions: ["关节卡住时停止并复诊"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "保持10秒"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "从第一天起就加做抗阻张口"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["关节卡住时用力张开继续练，不必复诊"]}}
    wordings:
    - [c1, repetitions, "一回做六遍", "一回做八遍", unsupported, "每次重复6遍"]
    - [c1, frequency, "一日六回", "一周六回", unsupported, "每日6次"]
    - [c1, action, "舌尖抵住上腭张嘴", "舌头伸出左右摆动", unsupported, "舌抵上腭张口"]
    - [c1, progression, "等疼痛减轻，再增加抗阻张口", "趁疼痛明显，就增加抗阻张口", contradicted, "疼痛缓解后再加做抗阻张口"]
- id: zh-v-029
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "社区老年活动一周安排"
    text: |-
      | 星期 | 项目 | 时长 |
      |------|------|------|
      | 一 | 八段锦 | 15分钟 |
      | 二 | 太极拳 | 40分钟 |
      | 三 | 八段锦 | 15分钟 |
      | 四 | 太极拳 | 40分钟 |
      | 五 | 八段锦 | 15分钟 |
      | 六 | 散步 | 60分钟 |

      说明：各项目均为低强度。太极拳可改善平衡能力。发热期间不要参加锻炼。
  claims:
  - {claim_id: c1, title: "Tai chi", goal: "Improve balance", dosage: {duration: "40 minutes", frequency: "twice a week", intensity: "low intensity"}, contraindications: ["Fever"], evidence_ids: [E1]}
  - {claim_id: c2, title: "健身气功八段锦", dosage: {duration: "15分钟", frequency: "每周3次"}, contraindications: ["发热期间"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "60 minutes"}}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "健身气功五禽戏"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "发热期间不要参加锻炼"}
    wordings:
    - [c2, duration, "每回一刻钟", "每回四十分钟", unsupported, "八段锦 | 15分钟"]
    - [c1, duration, "a 40-minute session", "a 15-minute session", unsupported, "太极拳 | 40分钟"]
    - [c1, action, "Taijiquan", "Tai chi sword", unsupported, "太极拳"]
    - [c2, intensity, "强度较低", "强度很高", contradicted, "各项目均为低强度"]
- id: zh-v-030
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "踝扭伤恢复期"
    text: |-
      **适用**：肿胀已消退、能正常走路者。
      **不适用**：骨折尚未排除者。

      **力量练习**（3组，每组15～20次，每天1次）
      弹力带踝外翻、弹力带勾脚、站立提踵。

      **平衡练习**（每次30秒，休息20秒，做5次，每天2次）
      单腿站立、前后脚站立。平衡练习可降低再次扭伤的风险。在地面上能站稳30秒后，改到软垫上练。
  claims:
  - {claim_id: c1, title: "单脚站立", goal: "降低再次扭伤的风险", dosage: {repetitions: 5, duration: "30秒", rest: "20秒", frequency: "每天2次"}, progression: "地面上能站稳30秒后换到软垫上", contraindications: ["尚未排除骨折"], evidence_ids: [E1]}
  - {claim_id: c2, title: "弹力带踝外翻", dosage: {sets: 3, repetitions: 18, frequency: "每天1次"}, contraindications: ["骨折未排除"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 5}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "弹力带肩外旋"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "地面上能站稳10秒后换到软垫上"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    wordings:
    - [c1, duration, "每次站半分钟", "每次站20秒钟", unsupported, "每次30秒"]
    - [c2, frequency, "每日练一回", "每日练两回", unsupported, "每天1次"]
    - [c1, action, "单腿平衡站立", "单腿下蹲", unsupported, "单腿站立"]
    - [c1, goal, "预防再次崴脚", "矫正扁平足", unsupported, "降低再次扭伤的风险"]
