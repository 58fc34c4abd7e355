- id: zh-r-037
  lang: zh-Hant
  tags: [pdf, handout]
  evidence:
  - evidence_id: E1
    title: "橈骨骨折術後"
    text: |-
      傷口保持乾燥，第14天回診拆線。
      ◎術後第1天～第2週
      肌腱滑動：依序做 伸直→勾拳→桌面→平拳→握拳，每個姿
      伸直 勾拳 桌面 平拳 握拳
      勢停3秒，一回10遍，一天5回，避免肌腱沾黏。
      ◎術後第3～6週
      前臂翻轉：手肘夾緊身體，掌心翻上翻下，一回20下，一天3回。
      ◎8週內勿以患手撐地或擰毛巾。練習時手指發白、麻木請停
      止並來電。
  claims:
  - {claim_id: c1, title: "手指肌腱滑动练习", goal: "防止肌腱粘连", dosage: {repetitions: 10, duration: "每个姿势停3秒", frequency: "每天5回"}, text: "术后第1天至第2周进行。", stop_conditions: ["手指发白或麻木时停止并致电医院"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "正中神经滑动练习"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "拧毛巾"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "練習時手指發白、麻木請停"}
    wordings:
    - [c1, frequency, "每日练五次", "每日练三次", unsupported, "一天5回"]
    - [c1, duration, "各手势保持三秒", "各手势保持十秒", unsupported, "勢停3秒"]
    - [c1, action, "肌腱滑动操", "握力器抓握", unsupported, "肌腱滑動"]
    - [c1, goal, "不让肌腱发生粘连", "让骨折提前愈合", unsupported, "避免肌腱沾黏"]
- id: zh-r-038
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "週末健康｜膝頭退化 落水最着數"
    text: |-
      水深及胸，膝頭承受的體重只剩約三成，所以我常叫退化性膝關節炎的病人去康文署泳池「水中步行」：先在池邊踢腳五分鐘，再來回行十五至二十分鐘，每星期兩至三次，行足八星期，膝痛多會減輕。行得輕鬆了，可戴上划手掌增加阻力。反而不少人鍾情的行樓梯和蛙泳，對這類膝頭有害無益，還是免了。皮膚有傷口者切勿落水；小腿抽筋便應停止上岸。
      （系列之三．待續）
  claims:
  - {claim_id: c1, title: "水中行走", goal: "减轻膝关节疼痛", dosage: {duration: "15-20分钟", frequency: "每周2次"}, progression: "走得轻松后戴划水掌增加阻力", stop_conditions: ["小腿抽筋时停止并上岸"], contraindications: ["皮肤有伤口"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "蛙泳"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "5分钟"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "走得轻松后在脚踝绑2公斤沙袋"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["皮肤有伤口贴上胶布就能下水"]}}
    wordings:
    - [c1, frequency, "一周两三回", "一周八回", unsupported, "每星期兩至三次"]
    - [c1, duration, "来回走18分钟", "来回走40分钟", unsupported, "再來回行十五至二十分鐘"]
    - [c1, action, "泳池里走路", "泳池里跳跃", unsupported, "水中步行"]
    - [c1, goal, "缓解膝盖痛", "让软骨再生", unsupported, "膝痛多會減輕"]
- id: zh-r-039
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "心脏康复中心二期患者告知书"
    text: |-
      四、抗阻部分。完成至少4周有氧训练且病情稳定者，加做弹力带坐姿划船和弹力带推胸，两个动作均为每组10—15次、1—2组，每周2次，两次之间间隔48小时以上，组间休息90秒，Borg评分不得高于13。有氧部分仍为每周5次。发力时呼气，严禁憋气。
      五、不稳定型心绞痛患者不得参加。训练中胸闷、心律不齐，须立即停止并报告医护人员。
      六、请自备毛巾，迟到15分钟视为取消。
  claims:
  - {claim_id: c1, title: "弹力带划船（坐位）", dosage: {sets: 2, repetitions: 12, frequency: "每周2次", intensity: "Borg评分不超过13"}, text: "完成至少4周有氧训练且病情稳定后再做。发力时呼气。", stop_conditions: ["胸闷或心律不齐时立即停止并报告医护人员"], contraindications: ["不稳定型心绞痛"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周5次"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "Borg评分15-16"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "划船机冲刺"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "不稳定型心绞痛患者不得参加"}
    wordings:
    - [c1, sets, "一到两组", "四到五组", unsupported, "1—2组"]
    - [c1, rest, "组间歇一分半", "组间歇15秒", unsupported, "组间休息90秒"]
    - [c1, action, "坐姿弹力带后拉划船", "俯身杠铃划船", unsupported, "弹力带坐姿划船"]
    - [c1, stop_condition, "胸口发闷、心跳不规则要马上停并告诉医护", "胸口发闷、心跳不规则就换轻一点的带子", contradicted, "胸闷、心律不齐，须立即停止并报告医护人员"]
- id: zh-r-040
  lang: zh-Hant
  tags: [pdf, table]
  evidence:
  - evidence_id: E1
    title: "超慢跑 社區健康講座講義"
    text: |-
      對象　　　每次時間　　每週
      一般成人　30分鐘　　　5天
      65歲以上　10~15分鐘 　3天
      口訣：前腳掌先落地／膝蓋微彎／小步伐／不痠不痛不
      硬不喘
      節拍器設每分鐘180步。飯後做有助穩定血糖。
      ［QR code 掃我看影片］
      足部有潰瘍者不宜。若冒冷汗、手抖（低血糖），立即停下補
      充糖分。
  claims:
  - {claim_id: c1, title: "超慢跑（65岁以上）", goal: "帮助稳定血糖", dosage: {duration: "每次12分钟", frequency: "每周3天"}, text: "饭后进行，膝盖微屈。", stop_conditions: ["出冷汗、手抖时立即停下并补糖"], contraindications: ["足部溃疡"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次30分钟"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周5天"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "高抬腿跑（65岁以上）"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["出冷汗、手抖时跑完再补糖"]}}
    wordings:
    - [c1, duration, "一回十到十五分钟", "一回半个小时", unsupported, "10~15分鐘"]
    - [c1, frequency, "一星期跑三天", "一星期跑五天", unsupported, "3天"]
    - [c1, action, "65岁以上长者小步超慢跑", "65岁以上长者负重慢跑", unsupported, "前腳掌先落地／膝蓋微彎／小步伐"]
    - [c1, contraindication, "脚上有溃疡的人不适合", "脚上有溃疡的人也适合", contradicted, "足部有潰瘍者不宜"]
- id: zh-r-041
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "养生堂会客厅 字幕稿"
    text: |-
      主持人：我妈在公园甩手，一甩就是一千下。
      专家：那个咱今天不评价。我要教的是站桩，两脚与肩同宽，膝盖微屈，两手像抱个球。
      主持人：站多久呢？
      专家：初学的5到10分钟，一天一回；练过半年的才站30分钟。它主要是增强腿部力量。站10分钟腿不抖了，每周加2分钟。
      主持人：谁不能练？
      专家：严重静脉曲张的别练。站着心慌了，赶紧收。
  claims:
  - {claim_id: c1, title: "抱球站桩（初学）", goal: "增强腿部力量", dosage: {duration: "8分钟", frequency: "每天1次"}, progression: "站10分钟腿不抖后，每周延长2分钟", stop_conditions: ["心慌时立即停止"], contraindications: ["严重静脉曲张"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "30分钟"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "甩手功"}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "站10分钟腿不抖后，每天延长2分钟"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "治疗失眠"}}
    wordings:
    - [c1, duration, "每回站五至十分钟", "每回站两分钟", unsupported, "初学的5到10分钟"]
    - [c1, frequency, "每日一遍", "每日三遍", unsupported, "一天一回"]
    - [c1, action, "初学站桩功", "单腿站桩功", unsupported, "我要教的是站桩"]
    - [c1, progression, "能站十分钟而腿不发抖，再一周多站两分钟", "不管腿抖不抖，都一周多站两分钟", unsupported, "站10分钟腿不抖了，每周加2分钟"]
- id: zh-r-042
  lang: zh-Hant
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "顏面神經麻痺"
    text: |-
      肆、 臉部運動（請對著鏡子）
      抬眉  皺鼻  鼓腮  嘟嘴  微笑
      以上每個動作維持 5 秒、各做 10 下為一
      回，每日 3~4 回。力道宜輕，不要用力擠，以免產
      生聯帶動作。
      伍、 溫敷每次 15 分鐘，每日 2 次；眼藥水每 2 小時點 1
      次。
      陸、 不建議以嚼口香糖當作訓練。運動時臉部抽搐，請停止。
  claims:
  - {claim_id: c1, title: "鼓腮练习", dosage: {repetitions: 10, duration: "保持5秒", frequency: "每天3回", intensity: "用力要轻"}, stop_conditions: ["面部抽搐时停止"], evidence_ids: [E1]}
  - {claim_id: c2, title: "对镜抬眉毛", dosage: {repetitions: 10, frequency: "每天4回"}, stop_conditions: ["脸抽动就停下"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "嚼口香糖"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每2小时1回"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "用最大力气"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 30}}}
    wordings:
    - [c1, frequency, "一天三四遍", "一天两遍", unsupported, "每日 3~4 回"]
    - [c1, duration, "鼓住五秒", "鼓住十五秒", unsupported, "每個動作維持 5 秒"]
    - [c1, action, "鼓起腮帮", "弹舌发声", unsupported, "鼓腮"]
    - [c1, intensity, "轻柔，不使劲挤", "使劲，越用力越好", contradicted, "力道宜輕，不要用力擠"]
