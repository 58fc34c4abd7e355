- id: zh-v-031
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "心臟衰竭病人的運動原則"
    text: |-
      ◎運動多久？
      病情穩定者每週3至5次，每次先暖身10分鐘，主要運動20至30分鐘，最後緩和5分鐘。
      ◎做什麼運動？
      主要運動可選平地散步或室內腳踏車，能提升心肺耐力。請勿做伏地挺身或舉重。
      ◎多費力？
      運動時心跳比休息時增加不超過每分鐘20下。
      ◎何時不能運動？
      三天內體重增加2公斤以上時不可運動；運動中胸悶或呼吸困難，請立即停止。
  claims:
  - {claim_id: c1, title: "騎室內健身車", goal: "提升心肺耐力", dosage: {duration: "20至30分鐘", frequency: "每週3次", intensity: "心跳比休息時增加不超過每分鐘20下"}, stop_conditions: ["胸悶或呼吸困難時立即停止"], contraindications: ["三天內體重增加2公斤以上"], text: "適用於病情穩定者。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5分鐘"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "心跳比休息時每分鐘增加50下"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "伏地挺身"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "三天內體重增加2公斤以上時不可運動"}
    wordings:
    - [c1, duration, "主運動騎25分鐘", "主運動騎10分鐘", unsupported, "主要運動20至30分鐘"]
    - [c1, frequency, "一星期騎四回", "一天騎四回", unsupported, "每週3至5次"]
    - [c1, action, "固定式腳踏車", "越野腳踏車", unsupported, "室內腳踏車"]
    - [c1, stop_condition, "胸口悶或喘不過氣就馬上停", "胸口悶或喘不過氣就騎慢一點", contradicted, "胸悶或呼吸困難，請立即停止"]
- id: zh-v-032
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "视疲劳"
    text: |-
      ## 日常护眼练习
      1. **远眺**：每看屏幕20分钟，看6米外的物体20秒。
      2. **眨眼练习**：轻轻闭眼2秒，睁开休息3秒，重复10次，每天5回，可缓解眼干。
      3. **远近交替注视**：看近处手指5秒，再看远处10秒，重复15次，每天2回。

      ## 何时就诊
      练习时出现眼痛或重影，应停止并到眼科检查。以上练习不能降低近视度数。
  claims:
  - {claim_id: c1, title: "眨眼训练", goal: "缓解眼干", dosage: {repetitions: 10, duration: "闭眼2秒", rest: "3秒", frequency: "每天5次"}, stop_conditions: ["眼痛或重影时停止并去眼科检查"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 15}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "闭眼20秒"}}}
    - {claim_id: c1, slice: invented_goal, support: contradicted, set: {goal: "降低近视度数"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "出现眼痛或重影，应停止并到眼科检查"}
    wordings:
    - [c1, frequency, "一天做五回", "一天做两回", unsupported, "每天5回"]
    - [c1, rest, "睁眼歇三秒", "睁眼歇十秒", unsupported, "睁开休息3秒"]
    - [c1, action, "眨眼操", "转眼球操", unsupported, "眨眼练习"]
    - [c1, goal, "减轻眼睛干涩", "减轻眼袋浮肿", unsupported, "可缓解眼干"]
- id: zh-v-033
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "肿瘤患者运动康复建议"
    text: |-
      4．2 癌因性疲乏
      推荐每周 3 次、每次 30 min 的中等强度有氧运动，以减轻疲
      乏；同时每周进行 2 次抗阻训练，每个动作 2 组，每组 12～15
      次，负荷为 50%～60% 1RM。
      常用的有氧运动有步行、功率自行车；常用的抗阻训练有坐姿推胸、
      腿举、哑铃弯举。
      4．3 禁忌
      发热或血小板低于 50×10⁹/L 时不应进行上述运动。
  claims:
  - {claim_id: c1, title: "走路", goal: "减轻癌因性疲乏", dosage: {duration: "30分钟", frequency: "每周3次", intensity: "中等强度"}, contraindications: ["发热", "血小板低于50×10⁹/L"], evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿推胸", dosage: {sets: 2, repetitions: "12-15", intensity: "50% 1RM", frequency: "每周2次"}, contraindications: ["发烧", "血小板低于50×10⁹/L"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周3次"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {intensity: "85% 1RM"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["发热时可照常步行", "血小板低于50×10⁹/L"]}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "坐姿推肩"}}
    wordings:
    - [c1, duration, "一次半小时", "一次一小时", unsupported, "每次 30 min"]
    - [c2, sets, "推两组", "推三组", unsupported, "每个动作 2 组"]
    - [c1, action, "步行锻炼", "负重登山", unsupported, "有步行、功率自行车"]
    - [c2, intensity, "用最大力量的55%", "用最大力量的80%", unsupported, "50%～60% 1RM"]
- id: zh-v-034
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "健康版：没打网球也会得网球肘"
    text: |-
      家住城东的王女士天天做饭，最近拧毛巾时肘外侧疼得厉害。康复治疗师给她开了两个动作。一是腕伸肌拉伸，伸直手肘把手背向下压，保持30秒，歇15秒，做3次，每天3遍。二是腕伸肌离心训练，手握0.5至1公斤的哑铃，用4秒慢慢放下，每组15次，做3组，组间歇1分钟，每天1遍，用来增强肌腱的承受力。治疗师说，连续一周训练后不痛，可加重0.5公斤；疼痛超过4分就要停下。
  claims:
  - {claim_id: c1, title: "哑铃离心伸腕", goal: "增强肌腱承受力", dosage: {sets: 3, repetitions: 15, intensity: "1公斤", rest: "60秒"}, progression: "连续一周练后不痛，加重0.5公斤", stop_conditions: ["疼痛超过4分时停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "15秒"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天3遍"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "不管痛不痛，每周加重0.5公斤"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["疼痛超过8分时才停止"]}}
    wordings:
    - [c1, duration, "每次下放用4秒", "每次下放用30秒", unsupported, "用4秒慢慢放下"]
    - [c1, repetitions, "一组十五下", "一组三下", unsupported, "每组15次"]
    - [c1, action, "手腕伸肌离心练习", "手腕屈肌离心练习", unsupported, "腕伸肌离心训练"]
    - [c1, intensity, "500克的哑铃", "4公斤的哑铃", unsupported, "0.5至1公斤的哑铃"]
- id: zh-v-035
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "平板支撑30天计划"
    text: |-
      ### 进度表
      | 周次 | 每组时间 | 组数 | 组间休息 |
      |:-:|:-:|:-:|:-:|
      | 第1周 | 20秒 | 2 | 60秒 |
      | 第2周 | 30秒 | 3 | 50秒 |
      | 第3周 | 45秒 | 4 | 40秒 |
      | 第4周 | 60秒 | 5 | 30秒 |

      平板支撑每周练5天，可提高核心耐力。前臂撑地，身体成一条直线，不要憋气。腰部疼痛时停止。
  claims:
  - {claim_id: c1, title: "前臂平板支撑（第2周）", goal: "提高核心耐力", dosage: {sets: 3, duration: "每组30秒", rest: "50秒", frequency: "每周5天"}, progression: "第3周增加到每组45秒", stop_conditions: ["腰痛时停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每组60秒"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "第3周增加到每组90秒"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "负重平板支撑（第2周）"}}
    wordings:
    - [c1, rest, "两组之间休息50秒", "两组之间休息30秒", unsupported, "第2周 | 30秒 | 3 | 50秒"]
    - [c1, frequency, "一周练五天", "一周练七天", unsupported, "每周练5天"]
    - [c1, action, "第2周的肘撑平板", "第2周的反向平板", unsupported, "前臂撑地，身体成一条直线"]
    - [c1, progression, "到第3周改为4组", "到第3周改为6组", unsupported, "第3周 | 45秒 | 4"]
- id: zh-v-036
  lang: zh-Hant
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "泌尿科常見問題"
    text: |-
      Q3：攝護腺手術後漏尿，可以做什麼運動？
      A：拔除尿管後即可開始提肛運動，以改善漏尿。像忍住排氣一樣收緊肛門，每次收縮3至5秒、放鬆10秒，20次為一回，一回約5分鐘，每天4回，一天合計80次。躺著做熟練後，再改成站著做。尿管還沒拔除時不可練習。
      Q4：可以出門走動嗎？
      A：可以，每天散步2次，每次15分鐘。三個月內請勿騎腳踏車。
  claims:
  - {claim_id: c1, title: "提肛運動", goal: "改善漏尿", dosage: {repetitions: "每回20次", duration: "收縮4秒", rest: "放鬆10秒", frequency: "每天4回"}, progression: "躺著做熟練後改為站著做", contraindications: ["尿管尚未拔除"], evidence_ids: [E1]}
  - {claim_id: c2, title: "散步", dosage: {duration: "15分鐘", frequency: "一天2次"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回80次"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "收縮10秒"}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "騎腳踏車"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["尿管還在時也可以練"]}}
    wordings:
    - [c1, duration, "一回大約做5分鐘", "一回大約做15分鐘", unsupported, "一回約5分鐘"]
    - [c2, frequency, "每日走兩趟", "每日走四趟", unsupported, "每天散步2次"]
    - [c1, action, "縮肛練習", "提踵練習", unsupported, "提肛運動"]
    - [c1, contraindication, "留置尿管期間不要做", "留置尿管期間要多做", contradicted, "尿管還沒拔除時不可練習"]
