- id: mixed-a-016
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "内侧髌股韧带（MPFL）重建术后康复计划"
    text: |-
      Ⅰ期（0-2周）支具锁定0°
      1.踝泵：用力、缓慢、全范围屈伸踝关节，5min/组，6组/日，预防深静脉血栓。
      2.股四头肌等长收缩：绷劲5s，30次/组，4组/日。
      ※本期禁止向外侧推髌骨。
      Ⅱ期（3-6周）
      1.坐位垂腿：坐于床边，健腿托住患腿缓慢下放，屈膝≤90°，维持10min，1次/日。
      2.直抬腿：伸膝抬至足跟离床15cm，10-15次/组，3组/日，组间休息30s。无伸膝迟滞后，可于踝部加0.5kg沙袋。
  - evidence_id: E2
    text: |-
      【说明】本计划按一般情况制订，合并胫骨结节移位者进度另见附页。练习中出现的轻度疼痛属正常现象，多在半小时内消退。任何一项练习中如有髌骨脱出感，或关节明显肿胀发热，应停止练习并及时复诊。复查时间为术后2周、6周、3个月，请携带本计划及影像资料至运动医学门诊。
  claims:
  - {claim_id: c1, title: "踝泵", goal: "预防深静脉血栓", dosage: {sets: 6, duration: "每组5分钟", frequency: "每天"}, stop_conditions: ["有髌骨脱出感或关节明显肿胀发热时，停止并复诊"], text: "术后0-2周，支具锁定在0°，缓慢用力地做踝关节全范围屈伸。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "股四头肌等长收缩", dosage: {sets: 4, repetitions: 30, duration: "5秒", frequency: "每天"}, stop_conditions: ["有髌骨脱出感或关节明显肿胀发热时，停止并复诊"], text: "术后0-2周，在支具锁定0°下绷紧股四头肌。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "坐位垂腿", dosage: {duration: "10分钟", intensity: "屈膝不超过90°", frequency: "每天1次"}, stop_conditions: ["有髌骨脱出感或关节明显肿胀发热时，停止并复诊"], text: "术后3-6周，坐在床沿，用健侧腿托着患腿慢慢放下。", evidence_ids: [E1, E2]}
  - {claim_id: c4, title: "直腿抬高", dosage: {sets: 3, repetitions: 12, rest: "30秒", frequency: "每天"}, progression: "没有伸膝迟滞后，在脚踝加0.5公斤沙袋", stop_conditions: ["有髌骨脱出感或关节明显肿胀发热时，停止并复诊"], text: "术后3-6周，膝盖伸直，把腿抬到脚跟离床15厘米。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "屈膝至120°"}}}
    - {claim_id: c4, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {text: "术后0-2周，坐在床沿，用健侧腿托着患腿慢慢放下。"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "向外侧推髌骨"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["有髌骨脱出感或关节明显肿胀发热时，冰敷后继续练习，无需复诊"]}}
- id: mixed-a-017
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "miniprogram/data/deskBreak.js"
    text: |-
      module.exports = [
        { id: 7, name: '门框胸肌拉伸', effect: '改善圆肩', holdSeconds: 30, sets: 3, timesPerDay: 2,
          steps: ['前臂贴住门框，肘与肩同高', '向前迈一小步'], taboo: '肩关节习惯性脱位', stop: '手臂发麻' },
        { id: 8, name: '椅背胸椎伸展', effect: '增加胸椎活动度', reps: 8, sets: 2,
          steps: ['双手托住后脑', '上背部抵着椅背向后仰'], mistakes: ['用腰代偿', '一口气猛做30个'] },
        { id: 9, name: '靠墙天使', reps: 12, sets: 3, restSeconds: 20,
          steps: ['后背贴墙', '手臂沿墙面上下滑动'], easier: '改为仰卧在垫子上做' },
        { id: 10, name:
  claims:
  - {claim_id: c1, title: "门框胸肌拉伸", goal: "改善圆肩", dosage: {sets: 3, duration: "30秒", frequency: "每天2次"}, contraindications: ["肩关节习惯性脱位"], stop_conditions: ["手臂发麻"], text: "肘部与肩齐平，前臂靠在门框上，再往前迈一小步。", evidence_ids: [E1]}
  - {claim_id: c2, title: "椅背胸椎伸展", goal: "提高胸椎活动度", dosage: {sets: 2, repetitions: 8}, text: "手托后脑，上背靠住椅背后仰，避免腰部代偿。", evidence_ids: [E1]}
  - {claim_id: c3, title: "靠墙天使", dosage: {sets: 3, repetitions: 12, rest: "20秒"}, regression: "躺在垫子上仰卧完成", text: "背部贴墙，双臂顺着墙上下滑。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每小时1次"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "缓解偏头痛"}}
    - {claim_id: c3, slice: harder_variant, support: not_supported, set: {title: "弹力带抗阻靠墙天使"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "肩关节习惯性脱位"}
- id: mixed-a-018
  lang: zh-Hant
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "攝護腺切除後漏尿 常見問答"
    text: |-
      Q3：什麼時候可以開始做凱格爾運動？
      A：要等導尿管拔除之後。先平躺屈膝，像忍住排氣那樣收緊肛門與尿道，肚子和臀部不要出力。收縮 5 秒、放鬆 10 秒，每回 10 下，一天做 3 回，有助於減少漏尿。躺著做不漏尿了，再改成坐著做。若尿液變成鮮紅色，請暫停並回診。
      Q4：可以在小便時練習中斷尿流嗎？
      A：不建議，這樣容易造成餘尿與感染。
  - evidence_id: E2
    text: |-
      Q7：除了骨盆底肌，還能做什麼？
      A：平地散步很好，每天 20 至 30 分鐘，速度以不喘為原則，可以預防便秘。另外睡前可練腹式呼吸：一手放在肚子上，鼻子吸氣時讓肚子鼓起，再由嘴巴慢慢吐氣，做 15 次。
      Q8：可以騎腳踏車嗎？
      A：術後三個月內請避免，座墊會壓迫會陰部。
  claims:
  - {claim_id: c1, title: "凱格爾運動", goal: "減少漏尿", dosage: {repetitions: 10, duration: "收縮5秒", rest: "放鬆10秒", frequency: "每天3回"}, progression: "躺姿練習不再漏尿後，改為坐姿", stop_conditions: ["尿液呈鮮紅色時暫停並回診"], text: "拔除導尿管後才開始。屈膝平躺，收緊肛門和尿道，腹部與臀部保持放鬆。", evidence_ids: [E1]}
  - {claim_id: c2, title: "平地散步", goal: "預防便秘", dosage: {duration: "30分鐘", intensity: "不會喘的速度", frequency: "每天"}, evidence_ids: [E2]}
  - {claim_id: c3, title: "腹式呼吸", dosage: {repetitions: 15}, text: "睡前把一隻手放在腹部，用鼻吸氣使腹部隆起，再從口緩緩吐氣。", evidence_ids: [E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {text: "屈膝平躺，收緊肛門和尿道，腹部與臀部保持放鬆。"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回30下"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "橢圓機運動"}}
    - {claim_id: c3, slice: instruction, support: contradicted, set: {text: "睡前把一隻手放在腹部，用鼻吸氣使腹部凹下，再從口緩緩吐氣。"}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [E1]}}
- id: mixed-a-019
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    text: |-
      · 46 ·   社区糖尿病运动管理手册
      3 . 2 运动方式
      ( 1 ) 快走 : 餐后 1 h 开始 , 每次 30 ～ 40 min , 每周
      5 d , 有助于降低餐后血糖。足部有溃疡者不宜快
      走。能轻松走完 40 min 后 , 可改走缓坡。
      ( 2 ) 弹力带坐姿划船 : 弹力带绕过足底 , 双肘贴身
      后拉 , 每组 10 ～ 15 次 , 做 2 组 , 每周 2 ～ 3 d , 用力
      时呼气 , 切忌憋气。增殖期视网膜病变者禁做。
      ( 3 ) 坐位提踵 : 前脚掌着地 , 反复抬落足跟 , 每次
      约 5 min , 每日 3 次。
      ( 4 ) 八段锦 : 每次 15 min , 每日 1 次。
      3 . 3 上述运动中一旦出现心慌、手抖、出冷汗 , 应
      立即停止并进食含糖食物。
  claims:
  - {claim_id: c1, title: "快走", goal: "降低餐后血糖", dosage: {duration: "30分钟", frequency: "每周5天"}, progression: "能轻松走满40分钟后改走缓坡", contraindications: ["足部溃疡"], stop_conditions: ["心慌、手抖或出冷汗时立即停止，并吃含糖食物"], text: "在饭后1小时开始。", evidence_ids: [E1]}
  - {claim_id: c2, title: "弹力带坐姿划船", dosage: {sets: 2, repetitions: 12, frequency: "每周3天"}, contraindications: ["增殖期视网膜病变"], stop_conditions: ["心慌、手抖或出冷汗时立即停止，并吃含糖食物"], text: "将弹力带绕在脚底，两肘贴着身体向后拉，发力时呼气，不要憋气。", evidence_ids: [E1]}
  - {claim_id: c3, title: "坐姿提踵", dosage: {duration: "5分钟", frequency: "每天3次"}, stop_conditions: ["心慌、手抖或出冷汗时立即停止，并吃含糖食物"], text: "前脚掌不离地，脚跟反复抬起、落下。", evidence_ids: [E1]}
  - {claim_id: c4, title: "八段锦", dosage: {duration: "15分钟", frequency: "每天1次"}, stop_conditions: ["心慌、手抖或出冷汗时立即停止，并吃含糖食物"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["增殖期视网膜病变者同样适用"]}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "能轻松走满40分钟后改为爬楼梯"}}
    - {claim_id: c4, slice: similar_exercise, support: not_supported, set: {title: "五禽戏"}}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "适应后在膝上放置哑铃"}}
    - {claim_id: c4, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30-40分钟"}}}
- id: mixed-a-020
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "青少年胫骨结节骨骺炎居家训练表"
    text: |-
      | 动作 | 要点 | 10–12岁 | 13–16岁 | 频率 |
      | :-- | :-- | :-- | :-- | :-- |
      | 站立股四头肌拉伸 | 一手扶墙，另一手把脚跟拉向臀部，双膝并拢 | 15秒×3次 | 30秒×3次 | 每天 |
      | 臀桥 | 仰卧屈膝，抬髋至肩髋膝成一线 | 2组×8次 | 3组×15次 | 隔天 |
      | 蚌式开合 | 侧卧屈膝，脚跟并拢，打开上侧膝盖 | 2组×10次 | 3组×12次 | 隔天 |

      注：训练时疼痛不应超过2分（满分10分）。孩子出现跛行或夜间痛醒，须停练并就医。蛙跳在症状期一律不做。
  claims:
  - {claim_id: c1, title: "Standing quadriceps stretch", dosage: {repetitions: 3, duration: "15 seconds", intensity: "pain no more than 2/10", frequency: "daily"}, stop_conditions: ["Stop and see a doctor if the child limps or wakes at night with pain"], text: "For ages 10-12. With one hand on a wall and knees together, pull the heel towards the buttock.", evidence_ids: [E1]}
  - {claim_id: c2, title: "Glute bridge", dosage: {sets: 2, repetitions: 8, intensity: "pain no more than 2/10", frequency: "every other day"}, stop_conditions: ["Stop and see a doctor if the child limps or wakes at night with pain"], text: "For ages 10-12. Lie on the back with knees bent and lift the hips until shoulders, hips and knees line up.", evidence_ids: [E1]}
  - {claim_id: c3, title: "Clamshell", dosage: {sets: 2, repetitions: 10, intensity: "pain no more than 2/10", frequency: "every other day"}, stop_conditions: ["Stop and see a doctor if the child limps or wakes at night with pain"], text: "For ages 10-12. Lie on one side with knees bent and heels together, and open the top knee.", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: wrong_population, support: not_supported, set: {dosage: {sets: 3, repetitions: 15}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "pain up to 5/10"}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Frog jumps"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "Single-leg glute bridge"}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "Correct flat feet"}}
