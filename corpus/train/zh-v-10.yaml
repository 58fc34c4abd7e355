- id: zh-v-055
  lang: zh-Hant
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "長者防跌運動"
    text: |-
      # 居家防跌
      ## 平衡訓練
      **份量**：每個姿勢維持10至20秒，重複5次，每天1回。
      **動作**：扶椅單腳站、腳跟接腳尖站立。
      **進階**：雙手扶椅能站穩20秒後，改為單手扶。
      ## 下肢肌力
      **份量**：每組12下，做2組，每星期3天。
      **動作**：扶椅側抬腿、扶椅半蹲。
      ## 安全
      如感到頭暈，應立即停止並坐下。
  claims:
  - {claim_id: c1, title: "扶椅單腿站立", dosage: {repetitions: 5, duration: "維持15秒", frequency: "每天1次"}, progression: "雙手扶能站穩20秒後改用單手扶", stop_conditions: ["頭暈時立即停止並坐下"], evidence_ids: [E1]}
  - {claim_id: c2, title: "扶椅半蹲", goal: "訓練下肢肌力", dosage: {sets: 2, repetitions: 12, frequency: "每週3天"}, stop_conditions: ["感到頭暈就停止，坐下"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天1次"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "閉眼單腿站立"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "雙手扶能站穩5秒後改用單手扶"}}
    wordings:
    - [c1, duration, "每次站十到二十秒", "每次站一到兩分鐘", unsupported, "每個姿勢維持10至20秒"]
    - [c2, sets, "蹲兩組", "蹲五組", unsupported, "做2組"]
    - [c2, action, "手扶椅子半蹲", "單腳全蹲", unsupported, "扶椅半蹲"]
    - [c1, progression, "兩手扶著站穩20秒，再換成一隻手扶", "兩手扶著站穩20秒，再換到平衡板上", unsupported, "雙手扶椅能站穩20秒後，改為單手扶"]
- id: zh-v-056
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "营养门诊：妊娠期糖尿病运动指导"
    text: |-
      1、时机：餐后30分钟开始，不要空腹运动。
      2、时间和次数：每次15～20分钟，每天3次，全天累计45～60分钟。
      3、方式：散步或骑固定自行车，均有助于降低餐后血糖。
      4、强度：心率不超过140次/分。
      5、不宜运动的情况：先兆早产、胎膜早破。
      6、运动中出现腹痛、阴道流液，立即停止并到医院。
  claims:
  - {claim_id: c1, title: "饭后散步", goal: "降低餐后血糖", dosage: {duration: "每次20分钟", frequency: "每天3次", intensity: "心率不超过140次/分"}, stop_conditions: ["腹痛或阴道流液时立即停止并去医院"], contraindications: ["先兆早产", "胎膜早破"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每次60分钟"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次30分钟"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "心率160次/分"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["胎膜早破"]}, quote: "先兆早产"}
    wordings:
    - [c1, duration, "一趟走一刻钟", "一趟走三刻钟", unsupported, "每次15～20分钟"]
    - [c1, frequency, "一日三趟", "一周三趟", unsupported, "每天3次"]
    - [c1, action, "餐后慢慢走路", "餐后爬楼梯", unsupported, "散步或骑固定自行车"]
    - [c1, contraindication, "有先兆早产时不要运动", "有先兆早产时照常运动", contradicted, "不宜运动的情况：先兆早产"]
- id: zh-v-057
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "半程马拉松备赛：基础期"
    text: |-
      ## 周计划
      - 周一：休息
      - 周二：轻松跑40分钟，最大心率的65%～75%
      - 周三：间歇跑，快跑3分钟、慢走恢复2分钟，共6组，最大心率的85%～90%
      - 周四：轻松跑40分钟，最大心率的65%～75%
      - 周五：力量（保加利亚分腿蹲、提踵，各3组×10次）
      - 周日：长距离慢跑80分钟

      间歇跑用于提高最大摄氧量，每周最多1次。
  claims:
  - {claim_id: c1, title: "间歇跑", goal: "提高最大摄氧量", dosage: {sets: 6, duration: "每组快跑3分钟", rest: "2分钟", frequency: "每周1次"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "Easy run", dosage: {duration: "40 minutes", frequency: "twice a week", intensity: "70% of maximum heart rate"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "每周3次"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "90% of maximum heart rate"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 10}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "治疗跟腱炎"}}
    wordings:
    - [c1, rest, "组间慢走120秒", "组间慢走180秒", unsupported, "慢走恢复2分钟"]
    - [c2, duration, "forty minutes a run", "eighty minutes a run", unsupported, "轻松跑40分钟"]
    - [c1, action, "跑步间歇训练", "游泳间歇训练", unsupported, "间歇跑"]
    - [c1, intensity, "达到最大心率的85%", "达到最大心率的65%", unsupported, "最大心率的85%～90%"]
- id: zh-v-058
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "鼠标手常见问答"
    text: |-
      **手指发麻，可以自己锻炼吗？**
      症状较轻的腕管综合征可以。每天3～5次，每次5遍，每个手势停3秒，做肌腱滑动练习，依次摆出伸直、钩拳、平拳、握拳，能减轻手指僵硬。

      **还需要拉伸吗？**
      可以加做腕屈肌拉伸，保持15秒，放松10秒，重复4遍，每天2次。暂时不要练握力器。

      **什么时候该停？**
      任何练习使麻木加重，都应停止。
  claims:
  - {claim_id: c1, title: "手部肌腱滑动", goal: "减轻手指僵硬", dosage: {repetitions: 5, duration: "每个手势3秒", frequency: "每天4次"}, stop_conditions: ["麻木加重时停止"], evidence_ids: [E1]}
  - {claim_id: c2, title: "腕屈肌拉伸", dosage: {repetitions: 4, duration: "15秒", rest: "10秒"}, stop_conditions: ["手更麻了就停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每个手势15秒"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "握力器练习"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "髋屈肌拉伸"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "任何练习使麻木加重，都应停止"}
    wordings:
    - [c2, frequency, "一天两回", "一天五回", unsupported, "每天2次"]
    - [c1, repetitions, "每回做五遍", "每回做十五遍", unsupported, "每次5遍"]
    - [c2, action, "手腕屈肌牵伸", "手腕负重弯举", unsupported, "腕屈肌拉伸"]
    - [c1, stop_condition, "越练越麻就不要再练", "越练越麻说明有效，接着练", contradicted, "使麻木加重，都应停止"]
- id: zh-v-059
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "健康版：膝蓋退化 下水運動負擔小"
    text: |-
      不少長者因膝痛而不敢運動。物理治療師陳先生指出，水的浮力能減少關節負重，每星期2至3次、每次30至40分鐘的水中運動，可以紓緩膝痛。
      他建議初學者從水中步行或水中踏步入手，水深及胸，下水前先在池邊熱身8分鐘；蛙式踢腿會扭動膝部，應該避免。不下水的日子，可在家做直腿抬高，每組10次，共3組。皮膚有傷口的人不宜下水。
  claims:
  - {claim_id: c1, title: "水中走路", goal: "紓緩膝痛", dosage: {duration: "每次半小時", frequency: "每週2次"}, contraindications: ["皮膚有傷口"], evidence_ids: [E1]}
  - {claim_id: c2, title: "直腿抬高", dosage: {sets: 3, repetitions: 10}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次8分鐘"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "蛙式踢腿"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["皮膚有傷口也可以下水"]}}
    wordings:
    - [c1, frequency, "一週兩三回", "一週五六回", unsupported, "每星期2至3次"]
    - [c2, repetitions, "一組抬十下", "一組抬三十下", unsupported, "每組10次"]
    - [c1, action, "在泳池裡步行", "在沙灘上跑步", unsupported, "水中步行"]
    - [c1, goal, "減輕膝蓋疼痛", "讓軟骨重新長出", unsupported, "可以紓緩膝痛"]
- id: zh-v-060
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "颈部等长训练"
    text: |-
      ### 动作要点
      坐正，手掌分别抵住前额、后脑和头两侧，头与手相互对抗，颈部保持不动。
      ### 参数
      - 用力程度：最大力量的30%～50%
      - 每个方向用力8秒，放松4秒，重复5次；换方向时休息30秒，全套约6分钟
      - 每天2次
      ### 作用
      颈部等长训练可增强颈肌耐力。
      ### 禁忌
      - 脊髓型颈椎病
      - 颈部外伤急性期
  claims:
  - {claim_id: c1, title: "颈部静力抗阻练习", goal: "增强颈肌耐力", dosage: {repetitions: "每个方向5次", duration: "用力8秒", intensity: "最大力量的40%", frequency: "每日2次"}, contraindications: ["脊髓型颈椎病", "颈部外伤急性期"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "用力30秒"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "最大力量的90%"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "颈部环绕练习"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["颈部外伤急性期"]}, quote: "脊髓型颈椎病"}
    wordings:
    - [c1, rest, "换方向前歇半分钟", "换方向前歇六分钟", unsupported, "换方向时休息30秒"]
    - [c1, duration, "整套大约6分钟", "整套大约30分钟", unsupported, "全套约6分钟"]
    - [c1, action, "头手对抗练习", "头手倒立练习", unsupported, "头与手相互对抗"]
    - [c1, intensity, "用三到五成力", "用八到十成力", unsupported, "最大力量的30%～50%"]
