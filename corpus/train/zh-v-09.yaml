- id: zh-v-049
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "高尿酸与痛风：生活方式"
    text: |-
      ## 运动
      > 痛风急性发作期禁止运动。

      缓解期的运动量如下：
      1. 有氧运动每周4～5次，每次30～60分钟，心率控制在最大心率的60%～70%，有助于控制体重。
      2. 柔韧性练习每周2～3次，每个部位保持15～30秒，重复4遍。

      有氧运动推荐游泳、骑车、快走；柔韧性练习推荐腘绳肌拉伸、小腿拉伸。不推荐踢足球和短跑。
  claims:
  - {claim_id: c1, title: "游泳", goal: "控制体重", dosage: {duration: "45分钟", frequency: "每周4次", intensity: "最大心率的60%～70%"}, contraindications: ["痛风急性发作期"], evidence_ids: [E1]}
  - {claim_id: c2, title: "大腿后侧拉伸", dosage: {repetitions: 4, duration: "保持20秒", frequency: "每周3次"}, contraindications: ["痛风急性发作时"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周2次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "踢足球"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "大腿前侧拉伸"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["痛风急性发作期也可以游"]}}
    wordings:
    - [c1, duration, "每回游一小时", "每回游一刻钟", unsupported, "每次30～60分钟"]
    - [c2, duration, "每遍停半分钟", "每遍停一分钟", unsupported, "每个部位保持15～30秒"]
    - [c2, action, "腘绳肌牵伸", "腘绳肌弯举", unsupported, "腘绳肌拉伸"]
    - [c1, intensity, "心率达到最大心率的65%", "心率达到最大心率的90%", unsupported, "最大心率的60%～70%"]
- id: zh-v-050
  lang: zh-Hant
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "下背痛護理指導"
    text: |-
      五、背部運動
      急性疼痛緩解後開始，每日早晚各1次，每次共約15分鐘。
      1.骨盆後傾：平躺屈膝，收小腹使腰部貼緊床面，用力5秒，放鬆5秒，做15下。
      2.單膝抱胸：將一側膝蓋抱向胸前，維持20秒，休息10秒，左右各5下，可伸展下背肌肉。
      3.貓背運動：四足跪姿，拱背維持3秒，做10下。
      六、注意事項
      避免雙腿同時伸直抬高。運動時腳麻加重，應停止並回診。
  claims:
  - {claim_id: c1, title: "仰臥單側抱膝", goal: "伸展下背肌肉", dosage: {repetitions: "每側5下", duration: "維持20秒", rest: "10秒", frequency: "每天2次"}, text: "急性疼痛緩解後再開始。", stop_conditions: ["腳麻加重時停止並回診"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每側15下"}}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每下維持15分鐘"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "雙腿同時伸直抬高"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "運動時腳麻加重，應停止並回診"}
    wordings:
    - [c1, duration, "抱住停二十秒", "抱住停三秒", unsupported, "維持20秒"]
    - [c1, frequency, "早上一回、晚上一回", "早中晚和睡前各一回", unsupported, "每日早晚各1次"]
    - [c1, action, "單腳膝蓋抱向胸口", "單膝跪地擴胸", unsupported, "單膝抱胸"]
    - [c1, stop_condition, "腳越來越麻就停下並回診", "腳越來越麻仍可照做，不必回診", contradicted, "腳麻加重，應停止並回診"]
- id: zh-v-051
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "肩袖损伤保守治疗"
    text: |-
      ## 训练分期

      | 分期 | 动作 | 剂量 | 进入下一期的条件 |
      |---|---|---|---|
      | 一期 | 钟摆运动 | 每次2分钟，每天4次 | 休息时不痛 |
      | 二期 | 肩外旋等长收缩 | 用力6秒，放松4秒，10次，每天2次 | 抬臂不痛 |
      | 三期 | 弹力带肩外旋 | 3组×12次，组间休息1分钟，隔日1次 | — |

      二、三期以增强肩袖力量为目标。任何一期出现夜间痛加重，都应暂停训练。
  claims:
  - {claim_id: c1, title: "等长肩外旋（二期）", goal: "增强肩袖力量", dosage: {repetitions: 10, duration: "用力6秒", rest: "4秒", frequency: "每天2次"}, progression: "抬臂不痛后改做弹力带肩外旋", stop_conditions: ["夜间痛加重时暂停"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "1分钟"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "随时可以改做弹力带肩外旋"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "等长髋外旋（二期）"}}
    wordings:
    - [c1, duration, "每下发力六秒", "每下发力四秒", unsupported, "用力6秒"]
    - [c1, repetitions, "做十下", "做十二下", unsupported, "放松4秒，10次"]
    - [c1, action, "肩关节静力外旋", "肩关节静力内收", unsupported, "肩外旋等长收缩"]
    - [c1, progression, "抬胳膊不疼了再进入三期", "抬胳膊还疼也进入三期", contradicted, "抬臂不痛"]
- id: zh-v-052
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "都市报健康专栏：情绪低落时动一动"
    text: |-
      “每周三次，每次四十五分钟。”这是心理科赵医生常给轻度抑郁患者的建议。她说，慢跑、跳舞、骑自行车，任选一种都能改善情绪，强度达到微微出汗就够了，不必练到筋疲力尽。
      工作忙的人，还可以在午休时做十分钟正念呼吸，每周五天。赵医生特别提醒，运动最好安排在白天，睡前两小时内不要剧烈运动，也不能因为开始运动就自行停药。
  claims:
  - {claim_id: c1, title: "舞蹈", goal: "改善情绪", dosage: {duration: "45分钟", frequency: "每周3次", intensity: "微微出汗"}, evidence_ids: [E1]}
  - {claim_id: c2, title: "正念呼吸", dosage: {duration: "10分钟", frequency: "每周5天"}, evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周5天"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "45分钟"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "提高骨密度"}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "跳绳"}}
    wordings:
    - [c1, duration, "每回跳三刻钟", "每回跳十分钟", unsupported, "每次四十五分钟"]
    - [c2, frequency, "一周练5天", "一周练3天", unsupported, "每周五天"]
    - [c2, action, "正念呼吸练习", "正念行走练习", unsupported, "正念呼吸"]
    - [c1, intensity, "身上稍微出点汗", "一直跳到筋疲力尽", contradicted, "强度达到微微出汗就够了"]
- id: zh-v-053
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "战士二式"
    text: |-
      <h3>战士二式（Virabhadrasana II）</h3>
      <p>每侧保持5～8个呼吸，约30秒，左右各做2次，换边前休息10秒。建议每周练习3～5次。</p>
      <ul>
      <li>双脚大步分开，右脚外转，屈右膝，双臂侧平举。</li>
      <li>膝盖对准脚尖，不要内扣。</li>
      <li>功效：增强大腿力量，打开髋部。</li>
      <li>膝关节急性损伤者不宜练习。</li>
      </ul>
      <p>下一篇：战士三式</p>
  claims:
  - {claim_id: c1, title: "战士第二式", goal: "增强大腿力量", dosage: {repetitions: "每侧2次", duration: "保持30秒", rest: "10秒", frequency: "每周4次"}, contraindications: ["膝关节急性损伤"], text: "膝盖对准脚尖。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "战士三式"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "每侧8次"}}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "保持2分钟"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "膝关节急性损伤者不宜练习"}
    wordings:
    - [c1, duration, "每边停留6个呼吸", "每边停留20个呼吸", unsupported, "每侧保持5～8个呼吸"]
    - [c1, rest, "换另一侧前歇十秒", "换另一侧前歇三十秒", unsupported, "换边前休息10秒"]
    - [c1, action, "勇士二式", "勇士一式", unsupported, "战士二式"]
    - [c1, goal, "打开髋关节", "改善消化不良", unsupported, "打开髋部"]
- id: zh-v-054
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "骨科病区：髋关节置换术后"
    text: |-
      卧床期间每天要做的三件事
      一、踝泵运动 用力勾脚5秒，绷脚5秒，放松2秒，每次做5分钟，清醒时每小时1次，预防下肢静脉血栓。
      二、臀肌收缩 夹紧臀部10秒，放松5秒，每组20次，每天3组。
      三、深呼吸 每次10下，每天4次。
      请记住：不盘腿，不跷二郎腿，屈髋不超过90度。锻炼时髋部突然剧痛，立即停止并呼叫护士。
  claims:
  - {claim_id: c1, title: "踝泵", goal: "预防下肢静脉血栓", dosage: {duration: "每次5分钟", frequency: "清醒时每小时1次"}, stop_conditions: ["髋部突然剧痛时立即停止并叫护士"], evidence_ids: [E1]}
  - {claim_id: c2, title: "夹臀练习", dosage: {sets: 3, repetitions: 20, duration: "夹紧10秒", rest: "放松5秒"}, stop_conditions: ["突发髋部剧痛就停下，呼叫护士"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "放松2秒"}}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "臀肌拉伸"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["髋部突然剧痛时动作轻一点继续做"]}}
    wordings:
    - [c1, duration, "勾脚保持5秒", "勾脚保持10秒", unsupported, "用力勾脚5秒"]
    - [c2, repetitions, "一组二十下", "一组十下", unsupported, "每组20次"]
    - [c1, action, "勾脚绷脚练习", "盘腿压膝练习", contradicted, "用力勾脚5秒，绷脚5秒"]
    - [c1, goal, "防止腿部静脉形成血栓", "防止人工关节松动", unsupported, "预防下肢静脉血栓"]
