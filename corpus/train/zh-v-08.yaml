- id: zh-v-043
  lang: zh-Hant
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "慢性腎臟病與運動"
    text: |-
      ## 運動處方一覽

      | 項目 | 有氧運動 | 阻力運動 | 伸展運動 |
      |---|---|---|---|
      | 頻率 | 每週3至5天 | 每週2天 | 每天 |
      | 份量 | 每次20至40分鐘 | 1至2組，每組10至15下 | 每個部位30秒 |
      | 強度 | 中等 | 輕度 | 微緊即可 |
      | 例子 | 快走、騎腳踏車 | 彈力帶划船、坐姿抬腿 | 小腿伸展 |

      運動時若肌肉抽筋或胸痛，應立即停止。
  claims:
  - {claim_id: c1, title: "快走", dosage: {duration: "30分鐘", frequency: "每週4天", intensity: "中等強度"}, stop_conditions: ["抽筋或胸痛時立即停止"], evidence_ids: [E1]}
  - {claim_id: c2, title: "彈力帶划船運動", dosage: {sets: 2, repetitions: 12, frequency: "每週2天"}, stop_conditions: ["肌肉抽筋、胸痛就停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "75分鐘"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["抽筋時立即停止"]}, quote: "或胸痛，應立即停止"}
    wordings:
    - [c1, frequency, "一週走三到五天", "一週走一到兩天", unsupported, "每週3至5天"]
    - [c2, sets, "做一到兩組", "做三到五組", unsupported, "1至2組"]
    - [c2, action, "阻力帶划船", "阻力帶深蹲", unsupported, "彈力帶划船"]
    - [c2, intensity, "輕度阻力", "大重量阻力", contradicted, "中等 | 輕度"]
- id: zh-v-044
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "老年日报：站桩不是越久越好"
    text: |-
      站桩简单易学，能增强腿部力量，但不少老人一站就是一个小时，反而伤了膝盖。中医院推拿科李医生建议，老年人每天练1到2次，每次5到10分钟，最多不要超过20分钟。两脚与肩同宽，膝盖微屈，双臂在胸前环抱即可，不要练低位马步。站完后散步15分钟。练满一个月没有不适，每次可延长2分钟。站桩时心慌、头晕，要立即停止。
  claims:
  - {claim_id: c1, title: "站桩功", goal: "增强腿部力量", dosage: {duration: "每次8分钟", frequency: "每天2次"}, progression: "练满一个月且无不适，每次延长2分钟", stop_conditions: ["心慌、头晕时立即停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "每次一个小时"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "低位马步"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "练满一周且无不适，每次延长2分钟"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {frequency: "每天5次"}}}
    wordings:
    - [c1, duration, "一回站十分钟", "一回站四十分钟", contradicted, "每次5到10分钟"]
    - [c1, frequency, "一天一两回", "一周一两回", unsupported, "每天练1到2次"]
    - [c1, action, "站桩练习", "梅花桩练习", unsupported, "站桩简单易学"]
    - [c1, goal, "让双腿更有劲", "让血脂降下来", unsupported, "能增强腿部力量"]
- id: zh-v-045
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "髌股疼痛：髋部力量"
    text: |-
      ---
      分类: 膝关节
      ---
      ## 剂量
      侧卧位动作每侧3组、每组15次；站立位动作每侧2组、每组10次。均为每周3～4次，组间休息45秒。
      ## 动作
      ### 侧卧位
      - 蚌式开合：强化臀中肌
      - 侧卧抬腿
      ### 站立位
      - 上台阶
      - 站姿髋后伸
      ## 调整
      膝前疼痛超过3分时停止当天训练。
  claims:
  - {claim_id: c1, title: "蚌式", goal: "强化臀中肌", dosage: {sets: 3, repetitions: "每侧15次", rest: "45秒", frequency: "每周3次"}, stop_conditions: ["膝前疼痛超过3分时停止"], evidence_ids: [E1]}
  - {claim_id: c2, title: "登台阶练习", dosage: {sets: 2, repetitions: "每侧10次"}, stop_conditions: ["膝盖前方疼痛高于3分就停止当天训练"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧15次"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 2}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "负重登台阶"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: not_supported, set: {stop_conditions: ["膝前疼痛超过7分时停止"]}}
    wordings:
    - [c1, repetitions, "左右各15下", "左右各10下", unsupported, "每组15次"]
    - [c2, frequency, "一周练四回", "一周练六回", unsupported, "每周3～4次"]
    - [c1, action, "侧卧蚌壳式", "侧卧卷腹", unsupported, "蚌式开合"]
    - [c1, goal, "增强臀中肌力量", "增强小腿肌力量", unsupported, "强化臀中肌"]
- id: zh-v-046
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "血管外科：间歇性跛行的步行锻炼"
    text: |-
      为什么要走：规律步行可以延长无痛行走距离。
      怎么走：在平地上走3～5分钟，到小腿中度酸痛时坐下休息2分钟，缓解后再走，如此反复，每次锻炼共30～45分钟，每周至少3次，坚持12周。
      天气不好时：可在室内做提踵，每组20次，做3组。
      哪些人不能练：足部有溃疡者，休息时也脚痛者。
      出现胸痛请立即停止并拨打120。
  claims:
  - {claim_id: c1, title: "间歇步行", goal: "延长无痛行走距离", dosage: {duration: "每次锻炼40分钟", rest: "休息2分钟", frequency: "每周3次"}, stop_conditions: ["胸痛时立即停止并拨打120"], contraindications: ["足部溃疡", "休息时也脚痛"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "每周1次"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "休息5分钟"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["休息时也脚痛"]}, quote: "足部有溃疡者"}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸痛时歇一会儿再走，不用打120"]}}
    wordings:
    - [c1, duration, "每一段走4分钟", "每一段走12分钟", unsupported, "在平地上走3～5分钟"]
    - [c1, frequency, "一周不少于三回", "一周不多于两回", contradicted, "每周至少3次"]
    - [c1, action, "平地步行锻炼", "爬坡跑步锻炼", unsupported, "规律步行"]
    - [c1, intensity, "走到小腿中度酸痛", "走到小腿剧痛难忍", contradicted, "到小腿中度酸痛时坐下休息"]
- id: zh-v-047
  lang: zh-Hant
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "四週體能課表"
    text: |-
      #### 第一、二週
      * 星期一、三、五：肌力
        * 各2組，每組10下，組間休息90秒
        * 跪姿伏地挺身／深蹲／啞鈴划船
      * 星期二、六：游泳20分鐘

      #### 第三、四週
      * 星期一、三、五：肌力
        * 各3組，每組12下，組間休息60秒
        * 標準伏地挺身／弓箭步／啞鈴肩推
      * 星期二、六：游泳35分鐘
  claims:
  - {claim_id: c1, title: "跪姿俯臥撐", dosage: {sets: 2, repetitions: 10, rest: "90秒", frequency: "每週3次"}, progression: "第三週起改做標準伏地挺身", evidence_ids: [E1]}
  - {claim_id: c2, title: "游泳（第一、二週）", dosage: {duration: "20分鐘", frequency: "每週2次"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 12}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "35分鐘"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "第三週起改做單手伏地挺身"}}
    - {claim_id: c2, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每週6次"}}}
    wordings:
    - [c1, rest, "組間歇一分半鐘", "組間歇一分鐘", unsupported, "組間休息90秒"]
    - [c2, frequency, "每週二和週六", "每週一、三、五", unsupported, "星期二、六：游泳20分鐘"]
    - [c1, action, "膝蓋著地的伏地挺身", "雙腳墊高的伏地挺身", unsupported, "跪姿伏地挺身"]
    - [c2, progression, "第三週起延長到35分鐘", "第三週起延長到60分鐘", unsupported, "游泳35分鐘"]
- id: zh-v-048
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "吞咽障碍康复护理"
    text: |-
      （三）间接训练
      1．仰卧抬头训练（Shaker训练）：去枕平卧，肩不离床，抬头看
      脚尖，保持60秒，休息60秒，重复3次，每日3遍，可增强舌骨上
      肌群力量。颈椎不稳者禁用。
      2．鼓腮训练：闭唇鼓起两腮，保持5秒，放松3秒，重复10次，每
      日2遍，可改善口唇闭合。
      （四）进食体位
      进食后保持坐位30分钟。
  claims:
  - {claim_id: c1, title: "Shaker exercise", goal: "Strengthen the suprahyoid muscles", dosage: {repetitions: 3, duration: "hold 1 minute", rest: "1 minute", frequency: "3 times a day"}, contraindications: ["Cervical spine instability"], evidence_ids: [E1]}
  - {claim_id: c2, title: "鼓腮训练", dosage: {repetitions: 10, duration: "保持5秒", frequency: "每天2遍"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "保持60秒"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "颈椎不稳者禁用"}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Relieve tension headaches"}}
    wordings:
    - [c2, rest, "每次之间放松三秒", "每次之间放松一分钟", unsupported, "放松3秒"]
    - [c1, frequency, "three sessions daily", "two sessions daily", unsupported, "每日3遍"]
    - [c2, action, "闭嘴鼓腮帮", "张嘴伸舌头", unsupported, "闭唇鼓起两腮"]
    - [c2, goal, "帮助嘴唇闭紧", "帮助恢复味觉", unsupported, "可改善口唇闭合"]
