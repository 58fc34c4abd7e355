- id: zh-v-007
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "慢阻肺患者居家康复手册"
    text: |-
      第四节 呼吸训练
      每日2～3次，每次10～15分钟，可做缩唇呼吸或腹式呼吸，以减
      轻气短。缩唇呼吸时用鼻吸气2秒，再缩起嘴唇缓慢呼气4秒。
      第五节 耐力训练
      每周3～5次，每次20～30分钟，方式有平地步行、功率自行车，
      Borg气促评分控制在3～4分。耐力训练中血氧饱和度低于88%应停止。
      — 12 —
  claims:
  - {claim_id: c1, title: "缩唇呼吸", goal: "减轻气短", dosage: {duration: "每次10分钟", frequency: "每天2次"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "平地走路", dosage: {duration: "每次25分钟", frequency: "每周4次", intensity: "Borg气促评分3～4分"}, stop_conditions: ["血氧低于88%时停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次30分钟"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "Borg气促评分7～8分"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "血氧饱和度低于88%应停止"}
    wordings:
    - [c1, duration, "每口气呼出4秒", "每口气呼出2秒", unsupported, "缓慢呼气4秒"]
    - [c2, duration, "每回走半小时", "每回走十分钟", unsupported, "每次20～30分钟"]
    - [c1, action, "缩唇呼气练习", "快速喘气练习", unsupported, "可做缩唇呼吸或腹式呼吸"]
    - [c2, stop_condition, "血氧降到88%以下就停下", "血氧降到88%以下仍继续走", contradicted, "血氧饱和度低于88%应停止"]
- id: zh-v-008
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "五十肩衛教單張"
    text: |-
      一、運動前先熱敷肩部15分鐘。
      二、居家運動（每天3次），可增加肩關節活動度：
      （一）鐘擺運動：彎腰，患側手臂自然下垂畫圈，順時針、逆時針各20圈。
      （二）手指爬牆：面向牆壁，手指慢慢往上爬，在最高點停10秒，放下休息5秒，重複10次。
      （三）毛巾操：雙手在背後握毛巾上下拉，停15秒，重複5次。
      三、出現劇烈疼痛時應停止運動。
      復健科 關心您
  claims:
  - {claim_id: c1, title: "爬牆運動", goal: "增加肩關節活動度", dosage: {repetitions: 10, duration: "最高點停10秒", rest: "5秒", frequency: "每日3次"}, stop_conditions: ["劇痛時停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "最高點停15秒"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "矯正脊椎側彎"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["劇痛時爬低一點繼續做"]}}
    wordings:
    - [c1, rest, "每下之間休息五秒", "每下之間休息十五秒", unsupported, "放下休息5秒"]
    - [c1, frequency, "一天練三回", "一天練五回", unsupported, "每天3次"]
    - [c1, action, "面牆手指爬牆", "面牆伏地挺身", unsupported, "手指爬牆"]
    - [c1, goal, "讓肩膀活動範圍變大", "讓手掌握力變大", unsupported, "可增加肩關節活動度"]
- id: zh-v-009
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "冠脉支架术后康复"
    text: |-
      ## 分阶段有氧训练
      训练方式可选步行或固定自行车。

      | 阶段 | 每次时间 | 每周次数 | RPE |
      | :-- | :-- | :-- | :-- |
      | 适应期（1～4周） | 15～20 min | 3 | 9～11 |
      | 提高期（5～12周） | 30～40 min | 4～5 | 12～13 |
      | 维持期（13周起） | 45～60 min | 5～6 | 13～14 |

      - 不稳定型心绞痛患者禁止训练。
      - 出现胸痛应立即停止并就医。
  claims:
  - {claim_id: c1, title: "骑固定自行车（提高期）", dosage: {duration: "每次30分钟", frequency: "每周4次", intensity: "RPE 12～13"}, stop_conditions: ["胸痛时立即停止并就医"], contraindications: ["不稳定型心绞痛"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次60分钟"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周6次"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "骑山地自行车（提高期）"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "不稳定型心绞痛患者禁止训练"}
    wordings:
    - [c1, duration, "一次骑35分钟", "一次骑15分钟", unsupported, "30～40 min"]
    - [c1, frequency, "一周骑五回", "一周骑三回", unsupported, "30～40 min | 4～5"]
    - [c1, action, "提高期室内健身车", "提高期室内划船机", unsupported, "步行或固定自行车"]
    - [c1, intensity, "自感用力程度12分", "自感用力程度17分", unsupported, "12～13"]
- id: zh-v-010
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "医生信箱"
    text: |-
      问：我今年62岁，膝骨关节炎，在家能练什么？
      答：首先要加强股四头肌力量。可以每天2次、每次3组、每组10个，做直腿抬高或坐位伸膝，抬起后保持5秒，放下歇3秒，两组之间休息30秒。能轻松完成后，可在脚踝绑1公斤沙袋。另外每周游泳3次，每次40分钟。不建议用爬楼梯、深蹲来锻炼。膝关节红肿发热期间不要练习。
  claims:
  - {claim_id: c1, title: "坐姿伸膝", goal: "增强股四头肌", dosage: {sets: 3, repetitions: 10, duration: "保持5秒", frequency: "每天2次"}, progression: "能轻松完成后在脚踝加1公斤沙袋", contraindications: ["膝关节红肿发热"], evidence_ids: [E1]}
  - {claim_id: c2, title: "游泳", dosage: {duration: "40分钟", frequency: "每周3次"}, contraindications: ["膝盖红肿发热期间"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "保持30秒"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "爬楼梯"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "能轻松完成后在脚踝加3公斤沙袋"}}
    wordings:
    - [c1, rest, "组间歇半分钟", "组间歇3秒钟", unsupported, "两组之间休息30秒"]
    - [c1, sets, "每回做三组", "每回做十组", unsupported, "每次3组"]
    - [c1, action, "坐位膝关节伸展", "坐位体前屈", unsupported, "坐位伸膝"]
    - [c1, progression, "做得轻松了，再在踝部绑1千克沙袋", "做得轻松了，再在踝部绑5千克沙袋", unsupported, "可在脚踝绑1公斤沙袋"]
- id: zh-v-011
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "久坐人群颈肩保健"
    text: |-
      #### 推荐动作
      * 激活类
          * 剂量：每个动作保持5秒，重复10次，每天3次
          * 动作：收下巴；肩胛骨后缩
      * 拉伸类
          * 剂量：每侧保持20～30秒，重复3次，每天2次
          * 动作：上斜方肌拉伸；肩胛提肌拉伸
          * 作用：缓解颈肩紧张

      #### 停止信号
      练习时手臂麻木或头晕，立即停止。
  claims:
  - {claim_id: c1, title: "下巴后缩练习", dosage: {repetitions: 10, duration: "保持5秒", frequency: "每日3次"}, stop_conditions: ["手臂发麻或头晕时停止"], evidence_ids: [E1]}
  - {claim_id: c2, title: "上斜方肌拉伸", goal: "缓解颈肩紧张", dosage: {repetitions: 3, duration: "每侧25秒", frequency: "每日2次"}, stop_conditions: ["出现手臂麻木、头晕立即停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "保持30秒"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "弹力带抗阻收下巴"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "改善视力"}}
    wordings:
    - [c1, repetitions, "连做十遍", "连做三遍", unsupported, "重复10次"]
    - [c2, duration, "左右各停半分钟", "左右各停5秒钟", unsupported, "每侧保持20～30秒"]
    - [c2, action, "斜方肌上束牵伸", "斜方肌下束力量训练", unsupported, "上斜方肌拉伸"]
    - [c1, stop_condition, "胳膊麻或者头晕就马上停", "胳膊麻或者头晕就减小幅度接着做", contradicted, "手臂麻木或头晕，立即停止"]
- id: zh-v-012
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "孕妇学校讲义"
    text: |-
      第三讲 孕中期运动
      没有并发症的孕妇，每周可运动5天，每天30分钟，单次最长不超过45分钟，保持中等强度，即运动时还能正常交谈。这样有助于控制孕期体重增长。
      适合的项目：散步、游泳、孕妇瑜伽。
      应避免的项目：高温瑜伽、骑马、潜水。
      前置胎盘、宫颈机能不全者不宜运动。运动中出现阴道流血或规律宫缩，须立即停止并就医。
  claims:
  - {claim_id: c1, title: "孕期瑜伽", goal: "控制孕期体重增长", dosage: {duration: "30分钟", frequency: "每周5天", intensity: "中等强度"}, stop_conditions: ["阴道流血或规律宫缩时立即停止并就医"], contraindications: ["前置胎盘", "宫颈机能不全"], text: "适用于没有并发症的孕妇。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "每次60分钟"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "高温瑜伽"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["前置胎盘者也可以练", "宫颈机能不全"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "出现阴道流血或规律宫缩，须立即停止并就医"}
    wordings:
    - [c1, duration, "每天练半小时", "每天练一个半小时", contradicted, "每天30分钟"]
    - [c1, frequency, "一星期练五天", "一星期练两天", unsupported, "每周可运动5天"]
    - [c1, action, "产前瑜伽", "空中瑜伽", unsupported, "孕妇瑜伽"]
    - [c1, intensity, "练的时候能正常说话", "练到喘得说不出话", contradicted, "运动时还能正常交谈"]
