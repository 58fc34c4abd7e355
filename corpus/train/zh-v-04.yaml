- id: zh-v-019
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "乳腺外科出院指导"
    text: |-
      四、患肢功能锻炼
      ①术后1～3天：握拳松拳，握紧3秒、松开3秒，每次5分钟，每日4～6次。
      ②术后4～7天：屈肘运动，每次10下，每日4次。
      ③拔除引流管后：手指爬墙、梳头运动，每项每次15分钟，每日2次，以恢复肩关节活动范围。
      术后7天内不要外展肩关节。锻炼中患肢肿胀加重，请暂停并复诊。
  claims:
  - {claim_id: c1, title: "梳头练习", goal: "恢复肩关节活动范围", dosage: {duration: "每次15分钟", frequency: "每天2次"}, text: "拔除引流管后进行。", stop_conditions: ["患肢肿胀加重时暂停并复诊"], evidence_ids: [E1]}
  - {claim_id: c2, title: "握拳松拳", dosage: {duration: "每次5分钟", frequency: "每天5次"}, stop_conditions: ["手臂肿得更厉害时暂停并复诊"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天6次"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次15分钟"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "预防肿瘤复发"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["患肢肿胀加重属正常现象，继续锻炼"]}}
    wordings:
    - [c1, duration, "一回一刻钟", "一回五分钟", unsupported, "每项每次15分钟"]
    - [c2, frequency, "一天四到六回", "一天一到两回", unsupported, "每日4～6次"]
    - [c2, action, "握拳再张开", "握拳俯卧撑", unsupported, "握拳松拳"]
    - [c1, goal, "让肩膀恢复活动度", "让头发重新长出来", unsupported, "以恢复肩关节活动范围"]
- id: zh-v-020
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "骨质疏松症 / 非药物治疗"
    text: |-
      ## 运动建议

      | 类别 | 剂量 | 目的 |
      |---|---|---|
      | 负重有氧运动 | 每周4～5天，每次30分钟 | 维持骨密度 |
      | 抗阻训练 | 每周2天，2组×8～12次 | 增加肌力 |
      | 平衡训练 | 每天1次，每次10分钟 | 预防跌倒 |

      - 负重有氧运动：快走、广场舞
      - 抗阻训练：坐姿划船、腿举
      - 平衡训练：单腿站立、脚跟对脚尖走
      - 避免：仰卧起坐、大幅度扭腰
  claims:
  - {claim_id: c1, title: "跳广场舞", goal: "维持骨密度", dosage: {duration: "半小时", frequency: "每周4天"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿划船", dosage: {sets: 2, repetitions: 10, frequency: "每周2天"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "10分钟"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天1次"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "仰卧起坐"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {sets: 6}}}
    wordings:
    - [c1, frequency, "一周跳五天", "一周跳两天", unsupported, "每周4～5天"]
    - [c2, repetitions, "每组拉8到12下", "每组拉25到30下", unsupported, "2组×8～12次"]
    - [c2, action, "坐位划船训练", "坐位推肩训练", unsupported, "坐姿划船"]
    - [c2, goal, "提高肌肉力量", "提高钙的吸收率", unsupported, "增加肌力"]
- id: zh-v-021
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "晚报养生版：睡前放松一下"
    text: |-
      不少读者反映躺下后脑子停不下来。睡眠门诊的医生推荐渐进式肌肉放松法：从双脚开始，依次到小腿、大腿、腹部和肩膀，每个部位绷紧5到7秒，再放松20秒，重复2遍，全程约15分钟，每晚1次，有助于更快入睡。嫌麻烦的人也可以只做腹式呼吸，吸气4秒、呼气6秒，练5分钟即可。绷紧肌肉时如果抽筋，应当停止。
  claims:
  - {claim_id: c1, title: "渐进性肌肉放松", goal: "更快入睡", dosage: {repetitions: "每个部位2遍", duration: "绷紧6秒", rest: "放松20秒", frequency: "每晚1次"}, stop_conditions: ["抽筋时停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "绷紧20秒"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "放松4秒"}}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每个部位15分钟"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "绷紧肌肉时如果抽筋，应当停止"}
    wordings:
    - [c1, duration, "整套做下来15分钟左右", "整套做下来5分钟左右", unsupported, "全程约15分钟"]
    - [c1, frequency, "每天晚上做一回", "每天晚上做两回", unsupported, "每晚1次"]
    - [c1, action, "渐进式放松训练", "渐进式抗阻训练", unsupported, "渐进式肌肉放松法"]
    - [c1, goal, "缩短入睡时间", "消除夜间打鼾", unsupported, "有助于更快入睡"]
- id: zh-v-022
  lang: zh-Hant
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "腦中風居家復健指引"
    text: |-
      參、床上運動
      下列運動每項10至15次為一回，每日2回，由家屬在旁陪同。
      1. 抬臀運動：平躺屈膝，將臀部抬離床面，維持5秒後放下，
      可訓練臀部肌力。
      2. 雙手互握上舉：以健側手帶動患側手舉過頭，維持3秒。
      （圖四 抬臀運動）
      肆、站立訓練
      扶床欄站立，每回5分鐘，每日4回。
      ※任何運動中如有頭暈、噁心，請立即停止。
  claims:
  - {claim_id: c1, title: "橋式抬臀", goal: "訓練臀部肌力", dosage: {repetitions: 12, duration: "維持5秒", frequency: "每天2回"}, text: "請家屬在旁陪同。", stop_conditions: ["頭暈或噁心時立即停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天4回"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "維持3秒"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "單腳橋式抬臀"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["頭暈或噁心時做完這一回再休息"]}}
    wordings:
    - [c1, repetitions, "一回抬十五下", "一回抬五下", unsupported, "每項10至15次為一回"]
    - [c1, duration, "抬高後停五秒鐘", "抬高後停五分鐘", unsupported, "維持5秒後放下"]
    - [c1, action, "仰臥臀橋", "仰臥抬腿", unsupported, "將臀部抬離床面"]
    - [c1, stop_condition, "覺得頭暈、想吐就馬上停", "覺得頭暈、想吐就放慢繼續", contradicted, "如有頭暈、噁心，請立即停止"]
- id: zh-v-023
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "健身房入门增肌计划"
    text: |-
      ## 训练日A（每周2次）
      1. 主项：4组×6～8次，70%～80% 1RM，组间休息2～3分钟
         - 杠铃深蹲
         - 杠铃卧推
      2. 辅助项：3组×12～15次，组间休息60秒
         - 高位下拉
         - 哑铃侧平举

      ## 加重规则
      主项连续两次训练都能做满8次时，加重2.5公斤。辅助项只加次数，不加重量。
  claims:
  - {claim_id: c1, title: "卧推", dosage: {sets: 4, repetitions: "6-8", intensity: "75% 1RM", rest: "150秒"}, progression: "连续两次训练都做满8次后加2.5公斤", evidence_ids: [E1]}
  - {claim_id: c2, title: "高位下拉", dosage: {sets: 3, repetitions: 12, frequency: "每周2次"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "60秒"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 6}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "连续两次训练都做满8次后加10公斤"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "高位卷腹"}}
    wordings:
    - [c1, repetitions, "每组推7下", "每组推15下", unsupported, "4组×6～8次"]
    - [c2, rest, "每组后歇1分钟", "每组后歇3分钟", unsupported, "组间休息60秒"]
    - [c1, action, "杠铃平板卧推", "杠铃站姿推举", unsupported, "杠铃卧推"]
    - [c1, intensity, "最大重量的70%", "最大重量的95%", unsupported, "70%～80% 1RM"]
- id: zh-v-024
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "儿童保健科：体重管理家长须知"
    text: |-
      【运动】
      6～12岁超重儿童，每天累计活动至少60分钟，可分几次完成。
      有氧运动：每次20～30分钟，每周5天，帮助减少体脂。
      项目举例：骑自行车、游泳、慢跑。
      跳绳另行安排：每组1分钟，做4组，组间休息30秒，每周3天。
      【屏幕时间】
      每天不超过2小时。
      【提醒】
      孩子运动时喘息或说胸口痛，应马上停止。
  claims:
  - {claim_id: c1, title: "骑单车", goal: "减少体脂", dosage: {duration: "每次25分钟", frequency: "每周5天"}, stop_conditions: ["喘息或胸痛时马上停止"], evidence_ids: [E1]}
  - {claim_id: c2, title: "跳绳", dosage: {sets: 4, duration: "每组60秒", rest: "30秒", frequency: "每周3天"}, stop_conditions: ["孩子喘息或胸口痛就停"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每次60分钟"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周5天"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "双摇跳绳"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "预防近视"}}
    wordings:
    - [c1, duration, "一次骑半个小时", "一次骑两个小时", unsupported, "每次20～30分钟"]
    - [c2, sets, "一共跳四组", "一共跳六组", unsupported, "做4组"]
    - [c1, action, "自行车骑行", "空中蹬车", unsupported, "骑自行车、游泳、慢跑"]
    - [c2, stop_condition, "一喘息或喊胸痛就别再跳", "喘息或喊胸痛时跳慢点即可", contradicted, "喘息或说胸口痛，应马上停止"]
