- id: zh-q-013
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "腘绳肌防弹指南（搬运翻译）"
    text: |-
      原文作者是一位大学体能教练，渣翻见谅。

      现在，让我们谈谈房间里的大象：北欧腿弯举。它降低腘绳肌拉伤的风险，但是它会让你酸得要命。如果你是一个新手，2组4次就是你所需要的全部，每周一次，花大约4秒把自己放下去。已经练了一个赛季的运动员？3组8-10次，每周两次。无论你是谁，组间给自己两分钟。不要抱着杠铃片做它，那是自我在举重。大腿后侧一阵锐痛意味着今天到此为止。
  claims:
  - {claim_id: c1, title: "北欧腿弯举（新手）", goal: "降低腘绳肌拉伤风险", dosage: {sets: 2, repetitions: 4, frequency: "每周1次", rest: "2分钟"}, stop_conditions: ["大腿后侧锐痛时结束当天训练"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c1, slice: harder_variant, support: contradicted, set: {title: "抱杠铃片北欧腿弯举（新手）"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周2次"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "大腿后侧一阵锐痛意味着今天到此为止"}
    wordings:
    - [c1, sets, "初学者两组", "初学者三组", unsupported, "2组4次就是你所需要的全部"]
    - [c1, rest, "两组之间歇120秒", "两组之间歇40秒", unsupported, "组间给自己两分钟"]
    - [c1, action, "北欧式腘绳肌弯举", "北欧式持杖健走", unsupported, "北欧腿弯举"]
    - [c1, stop_condition, "大腿后面尖锐地疼就收工", "大腿后面尖锐地疼也要做完", contradicted, "大腿后侧一阵锐痛意味着今天到此为止"]
- id: zh-q-014
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "孩子看书串行 集合不足"
    text: |-
      问：9岁，每天写作业2小时就喊眼睛累，查了说集合近点14cm，训练怎么做呀医生
      答：家长您好。在家做笔尖移近就行，拿支笔从40厘米远慢慢往鼻梁移，看成两个就退回去，这样来回20次算一组，一次做2组，中间闭眼歇1分钟。
      答：一周做五天，目的是把双眼集合能力提上来
      问：反转拍呢
      答：那个是练调节的，一次3分钟那种，他暂时用不着。做笔尖的时候头痛恶心就停哈
  claims:
  - {claim_id: c1, title: "Pencil push-ups", goal: "Improve convergence of the eyes", dosage: {sets: 2, repetitions: 20, rest: "1 minute", frequency: "5 days a week"}, stop_conditions: ["Stop if headache or nausea occurs"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "Lens flipper training"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 40}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "Reverse short-sightedness"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "3 minutes"}}}
    wordings:
    - [c1, rest, "60 seconds between sets", "20 seconds between sets", unsupported, "中间闭眼歇1分钟"]
    - [c1, frequency, "five times weekly", "five times daily", unsupported, "一周做五天"]
    - [c1, action, "Pen-to-nose convergence drill", "Eye rolling drill", unsupported, "在家做笔尖移近就行"]
    - [c1, stop_condition, "End the session if he gets a headache or feels sick", "Keep going if he gets a headache or feels sick", contradicted, "头痛恶心就停哈"]
- id: zh-q-015
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "下肢动脉硬化闭塞症诊治共识（节选）"
    text: |-
      推荐意见7：间歇性跛行患者应首选监督下步行训练，以延长无痛行走距离（Ⅰ，A）。每次30~45 min，每周至少3次，疗程不少于12周；行走至出现中度跛行痛即休息，缓解后再走。当患者可连续行走10 min而无中度疼痛时，将坡度提高1%。
      推荐意见8：不能步行者可以上肢功率车替代，每次20 min，每周2次（Ⅱa，B）。
      存在静息痛或足部溃疡者不应进行步行训练。
  claims:
  - {claim_id: c1, title: "监督下步行训练", goal: "延长无痛行走距离", dosage: {duration: "每次40分钟", frequency: "每周3次"}, progression: "能连续走10分钟且无中度疼痛时，坡度增加1%", stop_conditions: ["出现中度跛行痛时休息，缓解后再走"], contraindications: ["静息痛", "足部溃疡"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "每周2次"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次20分钟"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "每次训练都把坡度增加1%"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["静息痛", "足部溃疡者包扎后可照常训练"]}}
    wordings:
    - [c1, duration, "单次半小时", "单次十分钟", unsupported, "每次30~45 min"]
    - [c1, frequency, "一周走4回", "一周走1回", contradicted, "每周至少3次"]
    - [c1, action, "有人监护的走路锻炼", "有人监护的爬楼锻炼", unsupported, "应首选监督下步行训练"]
    - [c1, progression, "连走十分钟不出现中度疼痛，就把坡度调高1%", "连走十分钟不出现中度疼痛，就把坡度调高5%", unsupported, "将坡度提高1%"]
- id: zh-q-016
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "站桩_百科"
    text: |-
      目录 1 源流 2 分类 3 练法 4 禁忌
      3 练法[编辑]
      以浑圆桩最为常用。两足与肩同宽，膝微屈，双臂环抱于胸前如抱球。初学者每次站5—10分钟，每日1—2次，收功后膝部不酸痛者可每周延长2分钟；习练多年者有站至一小时的。一般认为可宁心安神、增强腿力[来源请求]。低位马步桩属武术功法，不在养生桩之列。
      4 禁忌[编辑]
      重度下肢静脉曲张者不宜。站中心慌、出虚汗，应即收功。
  claims:
  - {claim_id: c1, title: "浑圆桩（初学）", dosage: {duration: "8分钟", frequency: "每天1次"}, progression: "练后膝盖不酸痛，可每周加2分钟", stop_conditions: ["心慌或出虚汗时停止"], contraindications: ["重度下肢静脉曲张"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "60分钟"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "低位马步桩（初学）"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "每周加2分钟"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "重度下肢静脉曲张者不宜"}
    wordings:
    - [c1, duration, "刚学时一次站十分钟", "刚学时一次站两分钟", unsupported, "初学者每次站5—10分钟"]
    - [c1, frequency, "一天站两回", "一天站五回", unsupported, "每日1—2次"]
    - [c1, action, "抱球式站桩", "单腿独立桩", unsupported, "双臂环抱于胸前如抱球"]
    - [c1, stop_condition, "心里发慌、冒虚汗就不要再站", "心里发慌、冒虚汗是得气，接着站", contradicted, "站中心慌、出虚汗，应即收功"]
- id: zh-q-017
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "教师节｜嗓子哑了，一根吸管来帮忙"
    text: |-
      不少老师一天要讲4节课，到下午就发不出声。耳鼻喉科言语治疗师支了个招：
      / 吸管吹泡发声 /
      杯里装小半杯水，吸管没入水下2厘米，边吹泡泡边发“呜——”，一口气5到8秒，10口气为1组，每回2组，每天3回，能减轻声带的碰撞负担。
      / 打嘟 /
      双唇放松颤动，课前做1分钟就好。
      ※ 声带出血期间两样都不能练；越练越哑，请停下来做个喉镜。
      供稿丨耳鼻喉科  排版丨小雨
  claims:
  - {claim_id: c1, title: "吸管吹泡发声", goal: "减轻声带负担", dosage: {sets: 2, repetitions: 10, duration: "每口气6秒", frequency: "每天3次"}, stop_conditions: ["声音越练越哑时停止并做喉镜检查"], contraindications: ["声带出血期间"], evidence_ids: [E1]}
  - {claim_id: c2, title: "唇颤音（打嘟）", dosage: {duration: "1分钟", frequency: "上课前"}, stop_conditions: ["嘶哑加重就停下去查喉镜"], contraindications: ["声带出血"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {sets: "每回6组"}}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {duration: "10分钟"}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "消除声带息肉"}}
    wordings:
    - [c1, duration, "一声持续8秒", "一声持续1分钟", unsupported, "一口气5到8秒"]
    - [c1, sets, "一次练两组", "一次练十组", unsupported, "每回2组"]
    - [c2, action, "嘟嘴唇颤动练习", "弹舌练习", unsupported, "双唇放松颤动"]
    - [c1, contraindication, "声带正在出血时别练", "声带正在出血时可小声练", contradicted, "声带出血期间两样都不能练"]
- id: zh-q-018
  lang: zh-Hans
  tags: [table]
  evidence:
  - evidence_id: E1
    title: "跟腱 - 语雀"
    text: |-
      ---
      tags: [康复, 肌腱]
      ---
      **中段跟腱病 三步走**

      阶段 | 做什么 | 量 | 多久一次
      --- | --- | --- | ---
      一 | 踮脚静止不动 | 45秒 × 5 | 每天
      二 | 双脚慢速提踵 | 15个 × 3组 | 隔日
      三 | 台阶单脚离心落踵 | 8个 × 4组 | 每周2次

      1. 疼痛不超过 3/10
      2. 升级条件：连续一周晨僵没加重
         * 满足了才进下一阶段
      3. 听到“啪”一声 → 立即停，急诊
  claims:
  - {claim_id: c1, title: "双脚慢速提踵（第二阶段）", dosage: {sets: 3, repetitions: 15, frequency: "隔天1次", intensity: "疼痛不超过3/10"}, progression: "连续一周晨僵未加重，再进阶到台阶单脚离心落踵", stop_conditions: ["听到啪的一声立即停止并去急诊"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 5}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "疼痛可到6/10"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "连续两天晨僵未加重，再进阶到台阶单脚离心落踵"}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "杠铃负重提踵（第二阶段）"}}
    wordings:
    - [c1, repetitions, "每组踮15下", "每组踮8下", unsupported, "15个 × 3组"]
    - [c1, frequency, "练一天歇一天", "天天都要练", unsupported, "15个 × 3组 | 隔日"]
    - [c1, action, "双腿缓慢踮脚尖", "双腿缓慢勾脚尖", unsupported, "双脚慢速提踵"]
    - [c1, intensity, "痛感控制在3分以内", "痛感控制在7分以内", contradicted, "疼痛不超过 3/10"]
