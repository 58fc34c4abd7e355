- id: zh-v-061
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "成人减重运动方案"
    text: |-
      ## 一、各阶段运动量
      | 阶段 | 有氧运动 | 抗阻训练 |
      |---|---|---|
      | 起始期 | 每次20分钟，每周3次 | 1组×15次，每周1次 |
      | 减重期 | 每次50分钟，每周5次 | 3组×10次，每周2次 |
      | 维持期 | 每次35分钟，每周4次 | 2组×12次，每周3次 |

      ## 二、项目选择
      有氧运动：快走、划船机、游泳。
      抗阻训练：深蹲、俯卧撑、哑铃硬拉。
  claims:
  - {claim_id: c1, title: "划船机（减重期）", dosage: {duration: "每次50分钟", frequency: "每周5次"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "哑铃硬拉（减重期）", dosage: {sets: 3, repetitions: 10, frequency: "每周2次"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次20分钟"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周5次"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "单腿哑铃硬拉（减重期）"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "杠铃划船（减重期）"}}
    wordings:
    - [c1, frequency, "一周划五回", "一周划两回", unsupported, "每次50分钟，每周5次"]
    - [c2, repetitions, "每组十下", "每组十五下", unsupported, "3组×10次"]
    - [c2, action, "减重期持哑铃硬拉", "减重期持哑铃卧推", unsupported, "哑铃硬拉"]
    - [c1, progression, "进入维持期后改为每次35分钟", "进入维持期后改为每次70分钟", unsupported, "维持期 | 每次35分钟"]
- id: zh-v-062
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "耳鼻喉科衛教：前庭復健"
    text: |-
      凝視穩定運動
      目的：減輕轉頭時的頭暈。
      方法：坐在椅子上，眼睛盯住前方字卡，頭左右轉動1分鐘，休息30秒，再上下點頭1分鐘，每天做3至5回。坐著做不暈之後，可改成站著做。
      走路轉頭練習
      方法：沿走廊邊走邊左右看，每回5分鐘，每天2回，需有家人陪伴。
      提醒：做以上運動時若出現複視或劇烈頭痛，請立即停止並就醫。
  claims:
  - {claim_id: c1, title: "凝視穩定訓練", goal: "減輕轉頭時的頭暈", dosage: {duration: "每個方向60秒", rest: "30秒", frequency: "每天3回"}, progression: "坐著做不暈後改為站姿", stop_conditions: ["複視或劇烈頭痛時立即停止並就醫"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每個方向5分鐘"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "一開始就改為站姿"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "消除耳鳴"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["複視或劇烈頭痛時轉慢一點即可"]}}
    wordings:
    - [c1, frequency, "一天練四回", "一天練兩回", unsupported, "每天做3至5回"]
    - [c1, rest, "中間休息半分鐘", "中間休息五分鐘", unsupported, "休息30秒"]
    - [c1, action, "盯著字卡轉頭", "閉著眼睛轉圈", unsupported, "眼睛盯住前方字卡"]
    - [c1, stop_condition, "看東西有疊影或頭很痛，馬上停止就醫", "看東西有疊影或頭很痛，做完再觀察", contradicted, "出現複視或劇烈頭痛，請立即停止並就醫"]
- id: zh-v-063
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "强直性脊柱炎 > 功能锻炼"
    text: |-
      - 每天1次，每次10分钟：
        - 扩胸运动、深呼吸，用于保持胸廓活动度
      - 每天2次，每次5分钟：
        - 靠墙站立，后脑、肩、臀、脚跟贴墙，用于维持直立姿势
      - 每周3次，每次30～45分钟：
        - 游泳、快走
      - 不建议：
        - 篮球、摔跤等有身体冲撞的运动

      锻炼时突然出现剧烈背痛，应停止并尽快就诊。
  claims:
  - {claim_id: c1, title: "贴墙站", goal: "维持直立姿势", dosage: {duration: "5分钟", frequency: "每天2次"}, stop_conditions: ["突发剧烈背痛时停止并尽快就诊"], evidence_ids: [E1]}
  - {claim_id: c2, title: "扩胸运动", goal: "保持胸廓活动度", dosage: {duration: "10分钟", frequency: "每天1次"}, stop_conditions: ["背部突然剧痛就停止，尽快就诊"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30分钟"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "靠墙静蹲"}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "打篮球"}}
    wordings:
    - [c1, frequency, "一天站两回", "一周站三回", unsupported, "每天2次，每次5分钟"]
    - [c2, duration, "每回十分钟", "每回五分钟", unsupported, "每次10分钟"]
    - [c1, action, "背靠墙站直", "靠墙倒立", unsupported, "靠墙站立"]
    - [c2, goal, "维持胸廓的活动范围", "让融合的脊柱分开", unsupported, "用于保持胸廓活动度"]
- id: zh-v-064
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "家庭医生报：产后肚子松，先别急着卷腹"
    text: |-
      产后42天复查时，不少妈妈被告知腹直肌分离。妇幼保健院康复师表示，这时不要做仰卧起坐，应先练腹横肌收缩，帮助缩小分离间距：仰卧屈膝，呼气时把肚脐轻轻收向脊柱，收紧10秒，放松5秒，10次为一组，每回3组，组间歇1分钟，每天练2回。分离缩小到两指以内后，再加上死虫式，每侧8次。练习时若腹部中线鼓起，应当停止。
  claims:
  - {claim_id: c1, title: "腹横肌激活", goal: "缩小腹直肌分离", dosage: {sets: 3, repetitions: 10, duration: "收紧10秒", frequency: "每天2回"}, progression: "分离缩小到两指以内后加做死虫式", stop_conditions: ["腹部中线鼓起时停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "收紧1分钟"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰卧起坐"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "分离缩小到四指以内后加做死虫式"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "练习时若腹部中线鼓起，应当停止"}
    wordings:
    - [c1, rest, "两组之间休息60秒", "两组之间休息5秒", unsupported, "组间歇1分钟"]
    - [c1, repetitions, "每组收十下", "每组收八下", unsupported, "10次为一组"]
    - [c1, action, "仰卧呼气收腹", "仰卧举腿卷腹", unsupported, "呼气时把肚脐轻轻收向脊柱"]
    - [c1, intensity, "轻轻收紧即可", "用最大力气收紧", contradicted, "轻轻收向脊柱"]
- id: zh-v-065
  lang: zh-Hant
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "瑜伽動作介紹：橋式"
    text: |-
      橋式｜Setu Bandha Sarvangasana
      建議練習量：每週3至4次；每次做5回，每回停留20秒，回與回之間平躺休息10秒。
      主要功效：強化臀部與大腿後側，伸展胸口。
      步驟：仰躺屈膝，雙腳與髖同寬，吸氣時抬起骨盆，停留期間不要轉頭。
      收尾動作：雙手抱膝45秒。
      誰不適合：頸部受傷者。
      輪式屬於高階後彎，本文不作介紹。
  claims:
  - {claim_id: c1, title: "Bridge pose", goal: "Strengthen the glutes and hamstrings", dosage: {repetitions: 5, duration: "hold 20 seconds", rest: "10 seconds", frequency: "3 times a week"}, contraindications: ["Neck injury"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 45 seconds"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Wheel pose"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "3 times a day"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["Safe with a neck injury"]}}
    wordings:
    - [c1, rest, "lie flat for 10 seconds between holds", "lie flat for 20 seconds between holds", unsupported, "平躺休息10秒"]
    - [c1, repetitions, "five lifts a session", "twenty lifts a session", unsupported, "每次做5回"]
    - [c1, action, "Yoga bridge", "Side bridge", unsupported, "橋式"]
    - [c1, goal, "Stretch the chest", "Regulate the thyroid", unsupported, "伸展胸口"]
- id: zh-v-066
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "血液净化中心：透析中运动告知"
    text: |-
      一、时间安排
      在透析开始后的前2小时内进行，每周3次。
      二、运动量
      有氧运动：先空踩热身5分钟，正式运动20～30分钟，最后放松3分钟，自觉用力程度11～13分。
      抗阻运动：每组10次，做2组，组间休息2分钟。
      三、运动方式
      有氧运动采用卧位脚踏车，可提高体能；抗阻运动采用弹力带伸膝。内瘘侧手臂不参与。
      四、终止指征
      出现低血压、胸痛时立即终止。
  claims:
  - {claim_id: c1, title: "卧式蹬车", goal: "提高体能", dosage: {duration: "25分钟", frequency: "每周3次", intensity: "RPE 11～13"}, text: "在透析开始后的前2小时内进行。", stop_conditions: ["低血压或胸痛时立即终止"], evidence_ids: [E1]}
  - {claim_id: c2, title: "弹力带伸膝", dosage: {sets: 2, repetitions: 10, rest: "2分钟"}, stop_conditions: ["出现低血压、胸痛立即停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "2小时"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "5分钟"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "RPE 16～18"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "出现低血压、胸痛时立即终止"}
    wordings:
    - [c1, duration, "正式蹬车半小时", "正式蹬车三分钟", unsupported, "正式运动20～30分钟"]
    - [c2, sets, "一共两组", "一共三组", unsupported, "做2组"]
    - [c2, action, "弹力带抗阻伸膝", "弹力带抗阻伸肘", unsupported, "弹力带伸膝"]
    - [c1, intensity, "自觉用力程度12分", "自觉用力程度18分", unsupported, "自觉用力程度11～13分"]
