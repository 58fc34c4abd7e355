- id: mixed-r-007
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "孕18周以前不运动现在能游泳吗"
    text: |-
      产科 副主任医师 答：产检正常就可以。游泳时水托着肚子，对缓解腰背酸痛挺有好处的。你以前没有运动习惯，那就从一次10分钟游起，一周3次，没有不舒服的话每个星期添5分钟，到半小时为止。速度不要跟别人比，中等强度，简单讲就是靠边时能说整句话但唱不了歌，心跳别超过140。有前置胎盘的不能游。出现阴道流血或者规律宫缩，赶紧停止，来医院。
  claims:
  - {claim_id: c1, title: "游泳", goal: "缓解孕期腰背酸痛", dosage: {frequency: "每周3次", intensity: "中等强度，能说话但不能唱歌"}, progression: "从10分钟起，无不适则每周加5分钟，直到30分钟", contraindications: ["前置胎盘"], stop_conditions: ["阴道流血或规律宫缩时停止并就医"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "从10分钟起，无不适则每次加5分钟，直到30分钟"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "心率保持在150-160次/分"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "纠正胎位不正"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "有前置胎盘的不能游"}
    wordings:
    - [c1, progression, "没有不适就逐周延长至半小时", "没有不适就逐周延长至一小时", contradicted, "每个星期添5分钟，到半小时为止"]
    - [c1, progression, "身体无不适时每周多游5分钟", "身体无不适时每周多游10分钟", unsupported, "没有不舒服的话每个星期添5分钟"]
    - [c1, progression, "视身体反应逐步增加时长", "视身体反应逐步增加冲刺", unsupported, "没有不舒服的话每个星期添5分钟"]
    - [c1, intensity, "心率不超过140次/分", "心率不低于140次/分", contradicted, "心跳别超过140"]
    - [c1, intensity, "中等", "剧烈", contradicted, "中等强度"]
    - [c1, goal, "减轻腰酸背痛", "减轻孕吐反胃", unsupported, "对缓解腰背酸痛挺有好处的"]
- id: mixed-r-008
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "教練專欄：超慢跑到底要多慢"
    text: |-
      很多讀者來信問，跑這麼慢真的有用嗎？有的，超慢跑對穩定血糖很有幫助，重點就在「不痠、不痛、不硬、不喘」，速度維持在還能微笑聊天的程度。沒運動習慣的人先跑10分鐘，一週4天；連續兩週隔天都不鐵腿，就拉長到20分鐘，最後以一次30分鐘為目標。想更進一步，請加時間而不是加速度。有些跑友會做心跳衝到170的間歇跑，那是選手的課表，初學者別學。延伸閱讀》跑鞋怎麼挑
  claims:
  - {claim_id: c1, title: "超慢跑", goal: "穩定血糖", dosage: {frequency: "每週4天", intensity: "能微笑聊天的速度"}, progression: "由10分鐘逐步拉長到30分鐘", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "時間不變，逐步加快速度"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "心跳達每分鐘170下"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "間歇跑"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    wordings:
    - [c1, progression, "連續兩週隔天腿不痠，就增為20分鐘", "連續兩週隔天腿不痠，就增為45分鐘", unsupported, "連續兩週隔天都不鐵腿，就拉長到20分鐘"]
    - [c1, progression, "進階時延長時間，不提速", "進階時提速，不延長時間", contradicted, "請加時間而不是加速度"]
    - [c1, progression, "慢慢增加到每次半小時", "慢慢增加到每次5公里", unsupported, "最後以一次30分鐘為目標"]
    - [c1, intensity, "以不喘、不痠為原則", "以又喘又痠為原則", contradicted, "不痠、不痛、不硬、不喘"]
    - [c1, intensity, "輕鬆到可以邊跑邊聊", "吃力到只能講單字", contradicted, "還能微笑聊天的程度"]
    - [c1, goal, "幫助控制血糖", "幫助增加骨密度", unsupported, "對穩定血糖很有幫助"]
- id: mixed-r-009
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "壶铃入门（编译）"
    text: |-
      ……这正是我爱上壶铃摆荡的原因：它能发展髋部的爆发力。普通女士应该从8公斤开始，而绅士们从16公斤开始。做5组，每组10次，费力程度大约是十分之七。请抵制住过早换大铃的诱惑！先每周增加1组，直到你能干净利落地做完10组，然后才换上重4公斤的壶铃，并回到5组。土耳其起立则应保持在十分之五的努力程度，一开始用一只鞋代替重量。下背部一旦出现锐痛，今天就到此为止。
  claims:
  - {claim_id: c1, title: "壶铃摆荡", goal: "提高髋部爆发力", dosage: {sets: 5, repetitions: 10, intensity: "费力程度约7/10"}, progression: "每周加1组，做到10组后再换更重的壶铃", stop_conditions: ["下背锐痛时结束训练"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "费力程度约5/10"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "每周直接换更重的壶铃"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "单臂壶铃摆荡"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 25}}}
    wordings:
    - [c1, progression, "先加组数，再加重量", "先加重量，再加组数", contradicted, "先每周增加1组"]
    - [c1, progression, "顺利完成10组后加4公斤，组数退回5组", "顺利完成10组后加8公斤，组数退回5组", unsupported, "然后才换上重4公斤的壶铃，并回到5组"]
    - [c1, progression, "逐周增加到10组", "逐周增加到16组", unsupported, "直到你能干净利落地做完10组"]
    - [c1, intensity, "女性起始8公斤，男性16公斤", "女性起始16公斤，男性24公斤", unsupported, "普通女士应该从8公斤开始"]
    - [c1, intensity, "大约七成力", "拼尽十成力", contradicted, "费力程度大约是十分之七"]
    - [c1, goal, "发展髋部爆发力", "发展肩部活动度", unsupported, "它能发展髋部的爆发力"]
- id: mixed-r-010
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "慢阻肺居家肺康复"
    text: |-
      （续上页）吸气肌训练可增强吸气肌力量、减轻活动后气促。采用阈值负荷训练器，初始阻力设为最大吸气压（MIP）的30%，每次吸气30下，每日2次。若患者能轻松完成，则每周上调约5%，上限为MIP的60%。训练时应感到吸气略费力但能连续完成。步行训练的速度取6分钟步行试验平均速度的80%，每周递增10%的距离。近期发生气胸者不得进行吸气肌训练。
  claims:
  - {claim_id: c1, title: "吸气肌训练", goal: "减轻活动后气促", dosage: {repetitions: 30, frequency: "每日2次", intensity: "初始为最大吸气压的30%"}, progression: "能轻松完成后每周上调约5%，最高到60%", contraindications: ["近期气胸"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {progression: "能轻松完成后每周上调约5%，最高到80%"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "初始为最大吸气压的60%"}}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每日6次"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["近期有气胸也可练习"]}}
    wordings:
    - [c1, progression, "觉得轻松就每周调高一点阻力", "觉得轻松就每天调高一点阻力", unsupported, "若患者能轻松完成，则每周上调约5%"]
    - [c1, progression, "完成不费力时阻力每周加5%左右", "完成不费力时阻力每周加10%左右", unsupported, "则每周上调约5%"]
    - [c1, progression, "轻松后逐步加阻，不超过MIP的60%", "轻松后逐步加阻，不设上限", contradicted, "上限为MIP的60%"]
    - [c1, intensity, "稍感费力但能连续做完", "极其费力以致无法连续做完", contradicted, "吸气略费力但能连续完成"]
    - [c1, intensity, "30% MIP起步", "80% MIP起步", contradicted, "初始阻力设为最大吸气压（MIP）的30%"]
    - [c1, goal, "让吸气肌更有力", "让痰液更易咳出", unsupported, "可增强吸气肌力量"]
- id: mixed-r-011
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "髌骨软化 上下楼疼"
    text: |-
      问：大夫，静蹲是不是蹲得越低越好？
      答：恰恰不是。靠墙静蹲是为了练股四头肌，蹲到大腿前面发酸发热、膝盖里头不疼才对。你先蹲浅一点，膝盖弯30度左右，一次30秒，做3次。等30秒不觉得累了，就十秒十秒地往上加，加到2分钟；能稳稳蹲2分钟，再把角度加深到60度。90度那种我不建议你做。蹲的时候膝盖里面刺痛就停。
  claims:
  - {claim_id: c1, title: "靠墙静蹲", goal: "锻炼股四头肌", dosage: {duration: "30秒", repetitions: 3, intensity: "大腿前侧酸热而膝盖不痛"}, progression: "不觉得累后逐渐延长到2分钟", stop_conditions: ["膝内刺痛即停"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: progression_detail_changed, support: contradicted, set: {progression: "不觉得累后逐渐加深到90度"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: contradicted, set: {dosage: {intensity: "蹲得越低越好"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "60秒起步"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["膝内刺痛时咬牙蹲完"]}}
    wordings:
    - [c1, progression, "30秒轻松后每回加10秒", "30秒轻松后每回加30秒", unsupported, "就十秒十秒地往上加"]
    - [c1, progression, "能稳定保持2分钟后屈膝加深至60度", "能稳定保持30秒后屈膝加深至60度", contradicted, "能稳稳蹲2分钟，再把角度加深到60度"]
    - [c1, progression, "先延长时间，再加深角度", "先延长时间，再改为单腿", unsupported, "再把角度加深到60度"]
    - [c1, intensity, "起初浅蹲，屈膝约30度", "起初深蹲，屈膝约90度", contradicted, "你先蹲浅一点，膝盖弯30度左右"]
    - [c1, intensity, "以大腿发酸、膝关节无痛为度", "以大腿发抖、膝关节隐痛为度", contradicted, "蹲到大腿前面发酸发热、膝盖里头不疼才对"]
    - [c1, goal, "加强大腿前侧肌肉", "修复磨损的软骨", unsupported, "是为了练股四头肌"]
- id: mixed-r-012
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "乳腺外科出院指导"
    text: |-
      拔除引流管以后可做手指爬墙，以恢复肩关节活动度。每天3次，每次10遍，爬到腋下有轻微牵拉感就停住，不可硬拉出疼痛。每天在墙上画个记号，争取比前一天高1厘米左右，直到与健侧一样高。术后满6周再开始哑铃弯举，用于恢复上肢力量，从0.5公斤的轻重量练起，每周2次，如手臂没有肿胀，每两周增加0.5公斤。弯举后患肢发胀、变粗应暂停并来院。祝您早日康复！
  claims:
  - {claim_id: c1, title: "手指爬墙", goal: "恢复肩关节活动度", dosage: {repetitions: 10, frequency: "每天3次", intensity: "腋下有轻微牵拉感即可"}, progression: "逐日爬高，直到与健侧等高", text: "拔除引流管后开始。", evidence_ids: [E1]}
  - {claim_id: c2, title: "哑铃弯举", goal: "恢复上肢力量", dosage: {frequency: "每周2次", intensity: "从0.5公斤开始"}, progression: "手臂不肿则每两周加0.5公斤", text: "术后满6周开始。", stop_conditions: ["患肢发胀、变粗时暂停并就诊"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "不管手臂肿不肿，每两周加0.5公斤"}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "用力拉到腋下疼痛"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "降低肿瘤复发风险"}}
    wordings:
    - [c1, progression, "每天比前一天高约1厘米", "每天比前一天高约10厘米", unsupported, "争取比前一天高1厘米左右"]
    - [c1, progression, "逐渐增加高度至和好的一侧相同", "逐渐增加负重至和好的一侧相同", unsupported, "直到与健侧一样高"]
    - [c2, progression, "无肿胀时隔两周加重500克", "无肿胀时隔两天加重500克", unsupported, "如手臂没有肿胀，每两周增加0.5公斤"]
    - [c1, intensity, "轻度牵拉，不引起疼痛", "强力牵拉，可忍痛进行", contradicted, "不可硬拉出疼痛"]
    - [c2, intensity, "轻负荷起步", "大负荷起步", contradicted, "从0.5公斤的轻重量练起"]
    - [c1, goal, "改善肩部活动范围", "淡化手术疤痕", unsupported, "以恢复肩关节活动度"]
