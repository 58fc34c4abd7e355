- id: zh-v-001
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "2型糖尿病运动管理"
    text: |-
      ## 3. 运动处方
      ### 3.1 有氧运动
      - 频率：每周5～7天
      - 时间：每次30～45分钟，另加热身5分钟
      - 强度：中等强度
      - 可选项目：快走、骑自行车、游泳
      ### 3.2 抗阻训练
      - 每周2～3次，每个动作2～3组，每组10～15次，组间休息90秒
      - 可选项目：弹力带划船、靠墙俯卧撑、提踵
      ### 3.3 注意
      运动中出现心慌、出冷汗，应立即停止。
  claims:
  - {claim_id: c1, title: "快步走", dosage: {duration: "每次40分钟", frequency: "每周5天", intensity: "中等强度"}, stop_conditions: ["心慌或出冷汗时立即停止"], evidence_ids: [E1]}
  - {claim_id: c2, title: "弹力带划船", dosage: {sets: 3, repetitions: "12", rest: "组间90秒", frequency: "每周2次"}, stop_conditions: ["一旦心慌、冒冷汗就停下"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周6天"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次5分钟"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "弹力带侧平举"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["心慌、出冷汗时放慢速度继续走"]}}
    wordings:
    - [c1, frequency, "一周走6天", "一周走2天", unsupported, "每周5～7天"]
    - [c2, repetitions, "每组做15下", "每组做30下", unsupported, "每组10～15次"]
    - [c1, action, "健步快走", "倒退走", unsupported, "快走、骑自行车、游泳"]
    - [c1, intensity, "保持中等强度", "保持高强度", contradicted, "强度：中等强度"]
- id: zh-v-002
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "产后盆底康复宣教单"
    text: |-
      二、回家后怎么练
      凯格尔运动可以增强盆底肌力量，减少漏尿。排空膀胱后平躺，双膝弯曲，收缩肛门和阴道5秒，放松10秒，连续做10次为一组，组间休息1分钟，每次练习15分钟，每日3次。练习4周后，可将收缩时间逐渐延长到8秒。
      三、温馨提示
      不要在排尿时练习。会阴伤口未愈合者暂不宜练习。如阴道出血增多，请停止练习并到产科门诊就诊。
  claims:
  - {claim_id: c1, title: "盆底肌收缩训练（凯格尔）", goal: "减少漏尿", dosage: {repetitions: "每组10次", duration: "收缩5秒", rest: "组间休息1分钟", frequency: "每天3次"}, progression: "4周后逐渐把收缩延长至8秒", stop_conditions: ["阴道出血变多时停练并就诊"], contraindications: ["会阴伤口尚未愈合"], text: "不要在小便时练习。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "收缩10秒"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "组间休息15分钟"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "1周后逐渐把收缩延长至8秒"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "会阴伤口未愈合者暂不宜练习"}
    wordings:
    - [c1, duration, "每回练一刻钟", "每回练1分钟", unsupported, "每次练习15分钟"]
    - [c1, rest, "两次收缩之间放松10秒", "两次收缩之间放松5秒", unsupported, "放松10秒"]
    - [c1, action, "凯格尔练习", "仰卧卷腹练习", unsupported, "凯格尔运动"]
    - [c1, goal, "让盆底肌更有力", "让乳汁分泌更多", unsupported, "增强盆底肌力量"]
- id: zh-v-003
  lang: zh-Hant
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "人工膝關節置換術後運動"
    text: |-
      ## 術後運動進度

      | 時間 | 運動 | 做法 | 頻率 |
      |---|---|---|---|
      | 第1至2天 | 踝幫浦運動 | 每回20下 | 每天6回 |
      | 第3至7天 | 直膝抬腿 | 抬高停5秒，每回10下 | 每天3回 |
      | 第2週起 | 坐姿伸膝 | 伸直停10秒，每回15下 | 每天2回 |

      踝幫浦運動可促進下肢血液循環。運動時若小腿腫脹疼痛，請停止並告知護理師。
  claims:
  - {claim_id: c1, title: "直腿抬高", dosage: {repetitions: "10下", duration: "停留5秒", frequency: "一天3回"}, text: "術後第3至7天進行。", stop_conditions: ["小腿腫痛時停止並通知護理師"], evidence_ids: [E1]}
  - {claim_id: c2, title: "踝幫浦運動", goal: "促進下肢循環", dosage: {repetitions: 20, frequency: "每日6回"}, stop_conditions: ["小腿腫脹疼痛就停止，告知護理師"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "停留10秒"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "綁沙包負重直腿抬高"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "若小腿腫脹疼痛，請停止並告知護理師"}
    wordings:
    - [c1, frequency, "每日做三回", "每日做六回", unsupported, "每天3回"]
    - [c2, repetitions, "一回二十下", "一回十下", unsupported, "每回20下"]
    - [c2, action, "踝泵運動", "踝部抗阻外翻", unsupported, "踝幫浦運動"]
    - [c2, goal, "幫助腿部血液循環", "幫助傷口淡化疤痕", unsupported, "促進下肢血液循環"]
- id: zh-v-004
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "健康周刊：血压高，怎么动"
    text: |-
      本报讯 入秋以来，到心内科咨询运动问题的市民明显增多。市中心医院周医生介绍，规律的有氧运动有助于降低血压，建议每周4至5次、每次30至60分钟，一周累计不少于150分钟。慢跑、太极拳、骑车都是不错的选择。运动前先热身10分钟，结束后放松5分钟。
      她提醒，高血压患者不要做倒立和快速冲刺跑。安静时收缩压超过180毫米汞柱者不宜运动；途中出现头晕、胸闷，要马上停下来。
  claims:
  - {claim_id: c1, title: "慢跑", goal: "帮助降血压", dosage: {duration: "每次45分钟", frequency: "每周4次"}, stop_conditions: ["头晕或胸闷时马上停止"], contraindications: ["静息收缩压高于180毫米汞柱"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每次150分钟"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "快速冲刺跑"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次10分钟"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["静息收缩压高于180毫米汞柱也可以跑"]}}
    wordings:
    - [c1, duration, "一次跑半小时到一小时", "一次跑五分钟到十分钟", unsupported, "每次30至60分钟"]
    - [c1, frequency, "一星期四五次", "一星期一两次", unsupported, "每周4至5次"]
    - [c1, action, "慢速跑步", "负重越野跑", unsupported, "慢跑、太极拳、骑车"]
    - [c1, stop_condition, "感到头晕、胸口发闷就立刻停下", "感到头晕、胸口发闷也坚持跑完", contradicted, "出现头晕、胸闷，要马上停下来"]
- id: zh-v-005
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "体式库：树式"
    text: |-
      # 树式（Vrksasana）
      **类别**：站立平衡
      **功效**：提高平衡能力，强化脚踝。
      **步骤**
      1. 山式站立10秒，把重心移到左脚。
      2. 右脚掌贴在左小腿或大腿内侧，不要压在膝盖上。
      3. 双手胸前合十，保持30～45秒，放下休息15秒后换边，每侧做3次。

      **进阶**：能稳定站立45秒后，可将双臂举过头顶。
      **禁忌**：踝关节急性扭伤者、眩晕发作期不宜练习。
  claims:
  - {claim_id: c1, title: "Tree pose", goal: "Improve balance", dosage: {repetitions: "3 each side", duration: "hold 30 seconds", rest: "15 seconds between sides"}, progression: "Once you can stand steadily for 45 seconds, raise the arms overhead", contraindications: ["Acute ankle sprain", "During an attack of vertigo"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 10 seconds"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "Raise the arms overhead from the first attempt"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "twice a day"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Eyes-closed tree pose"}}
    wordings:
    - [c1, duration, "stay for 40 seconds", "stay for 15 seconds", unsupported, "保持30～45秒"]
    - [c1, repetitions, "three times per leg", "ten times per leg", unsupported, "每侧做3次"]
    - [c1, action, "Vrksasana", "Garudasana", unsupported, "树式（Vrksasana）"]
    - [c1, goal, "Strengthen the ankles", "Strengthen the wrists", unsupported, "强化脚踝"]
- id: zh-v-006
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "新手居家训练周计划"
    text: |-
      ### 每周安排
      - **周一、周四：下肢**
        - 以下动作各做3组，每组12次，组间休息60秒
        - 徒手深蹲、臀桥、箭步蹲
      - **周二、周五：核心**
        - 平板支撑：4组，每组30秒，组间休息45秒
        - 死虫式：2组，每侧8次
      - **周六**：快走40分钟
      - **周三、周日**：休息

      > 任何动作引起关节刺痛，都应停止。
  claims:
  - {claim_id: c1, title: "自重深蹲", dosage: {sets: 3, repetitions: 12, rest: "1分钟", frequency: "每周2次"}, stop_conditions: ["关节刺痛时停止"], evidence_ids: [E1]}
  - {claim_id: c2, title: "平板支撑", dosage: {sets: 4, duration: "每组30秒", rest: "45秒"}, stop_conditions: ["出现关节刺痛即停"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 4}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每组45秒"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "侧平板支撑"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每周5次"}}}
    wordings:
    - [c1, repetitions, "一组蹲12个", "一组蹲8个", unsupported, "每组12次"]
    - [c2, rest, "两组之间歇45秒", "两组之间歇30秒", unsupported, "组间休息45秒"]
    - [c1, action, "无负重深蹲", "杠铃深蹲", unsupported, "徒手深蹲"]
    - [c2, stop_condition, "关节有刺痛感就不要再做", "关节有刺痛感就忍一忍做完", contradicted, "任何动作引起关节刺痛，都应停止"]
