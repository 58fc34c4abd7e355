- id: zh-r-043
  lang: zh-Hant
  tags: [pdf, handout]
  evidence:
  - evidence_id: E1
    title: "膝下截肢 殘肢照護"
    text: |-
      彈性繃帶每4小時重新包紮一次。
      3-1 俯臥：術後第3天起，每日趴臥2至3次，每次20至30
      分鐘，殘肢伸直、下方不墊枕頭，以預防髖關節屈曲攣
      縮。心臟衰竭或無法平躺呼吸者不宜。
      圖3-1 正確趴姿    圖3-2 下壓毛巾捲
      3-2 殘肢下壓：膝下放毛巾捲用力壓10秒，每回15下，每日4
      回。
      3-3 進行上列運動時傷口滲血，即應停止。
  claims:
  - {claim_id: c1, title: "俯卧位摆放", goal: "预防髋屈曲挛缩", dosage: {duration: "每次20分钟", frequency: "每天3次"}, text: "术后第3天开始，残肢下不垫枕头。", stop_conditions: ["伤口渗血时停止"], contraindications: ["心力衰竭", "平躺时无法呼吸"], evidence_ids: [E1]}
  - {claim_id: c2, title: "残肢下压毛巾卷", dosage: {repetitions: 15, duration: "10秒", frequency: "每日4回"}, stop_conditions: ["伤口出血即停"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "俯卧撑"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每日2回"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "心臟衰竭或無法平躺呼吸者不宜"}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "消除幻肢痛"}}
    wordings:
    - [c1, frequency, "一天趴两到三回", "每4小时趴一回", unsupported, "每日趴臥2至3次"]
    - [c2, duration, "压住十秒", "压住三十秒", unsupported, "用力壓10秒"]
    - [c1, action, "趴卧", "侧卧", unsupported, "俯臥"]
    - [c1, goal, "避免髋关节屈曲挛缩", "避免残肢伤口感染", unsupported, "以預防髖關節屈曲攣"]
- id: zh-r-044
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "心晴專欄：呼一口長氣"
    text: |-
      放榜前夕，診所總多了幾個瞓唔着的中六生。我不急於開藥，先教他們「四七八呼吸」：鼻吸四秒，忍七秒，口呼八秒，是為一次。初學每回以四次為限，早晚各一回，有助平復焦慮；練滿一個月而無不適，方可加至八次。有同學貪心，一口氣做了二十次，結果暈陀陀。記住，一覺頭暈便要停。此外臨睡前做十五分鐘漸進式肌肉鬆弛，每晚一次，也是好方法。
      延伸閱讀：家長五句說話不要講
  claims:
  - {claim_id: c1, title: "4-7-8呼吸法", goal: "缓解焦虑", dosage: {repetitions: "每回4次", frequency: "每天2回"}, progression: "练满一个月且没有不适后增加到8次", stop_conditions: ["头晕就停止"], evidence_ids: [E1]}
  - {claim_id: c2, title: "渐进性肌肉放松", dosage: {duration: "15分钟", frequency: "每晚睡前1次"}, stop_conditions: ["感到头晕时停下"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {repetitions: "每回20次"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "增加到每回8次"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "渐进性抗阻训练"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "早晚各1次"}}}
    wordings:
    - [c1, frequency, "早上和晚上各一遍", "每小时一遍", unsupported, "早晚各一回"]
    - [c2, duration, "做一刻钟", "做四分钟", unsupported, "十五分鐘漸進式肌肉鬆弛"]
    - [c1, action, "四七八呼吸练习", "箱式呼吸练习", unsupported, "四七八呼吸"]
    - [c1, progression, "一个月后若无不舒服，可做到八次", "一星期后若无不舒服，可做到八次", unsupported, "練滿一個月而無不適，方可加至八次"]
- id: zh-r-045
  lang: zh-Hans
  tags: [json]
  evidence:
  - evidence_id: E1
    title: "api/v2/workout/ankle"
    text: |-
      [{"name":"脚踝写字母","stage":"扭伤第1周","dose":"A到Z写1遍，每天3次"},
      {"name":"弹力带踝外翻","stage":"扭伤第2-4周","sets":3,"reps":15,"rest_sec":40,"freq":"每天1次","desc":"强化腓骨肌，\n防止再次崴脚"},
      {"name":"单脚跳","stage":"第6周后","sets":2,"reps":8}],
      "warn":"骨折未排除者勿练；肿胀加重请停止","cover":"ankle_03.webp"
  claims:
  - {claim_id: c1, title: "弹力带抗阻足外翻", goal: "加强腓骨肌，预防再次扭伤", dosage: {sets: 3, repetitions: 15, rest: "40秒", frequency: "每日一次"}, text: "扭伤后第2-4周练习。", stop_conditions: ["肿胀加重时停止"], contraindications: ["尚未排除骨折"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "弹力带抗阻足内翻"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每日三次"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 8}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["肿胀加重时戴上护踝继续"]}}
    wordings:
    - [c1, sets, "练3组", "练2组", unsupported, '"sets":3']
    - [c1, rest, "每组后休息四十秒", "每组后休息十五秒", unsupported, '"rest_sec":40']
    - [c1, action, "脚踝弹力带外翻", "肩部弹力带外旋", unsupported, "弹力带踝外翻"]
    - [c1, contraindication, "还不确定有没有骨折时不要练", "还不确定有没有骨折时可先练", contradicted, "骨折未排除者勿练"]
- id: zh-r-046
  lang: zh-Hant
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "巴金森氏症 居家活動"
    text: |-
      請在服藥後約1小時、藥效最好時練習，旁邊要有人。
      動作3          動作4
      大步跨線走      坐姿轉體
      「大步跨線走」是在地上每隔50公分貼一條膠帶，喊口令逐條跨
      過，每次10分鐘、每天2次，能改善小碎步與步態凍
      結。「坐姿轉體」雙手抱胸轉向後方，左右各8下，做3回合，每天1次。
      請勿練習倒退走。起身會眼前發黑時，停止練習並坐下。
  claims:
  - {claim_id: c1, title: "跨地面标线大步走", goal: "改善小碎步和冻结步态", dosage: {duration: "每次10分钟", frequency: "一天两次"}, text: "药效最好时练，身边要有人。", stop_conditions: ["起身眼前发黑时停止并坐下"], evidence_ids: [E1]}
  - {claim_id: c2, title: "坐姿转体", dosage: {sets: 3, repetitions: "每侧8次", frequency: "每天1次"}, stop_conditions: ["起身时眼前发黑就停练坐下"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "倒着走"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次1小时"}}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "抱药球负重转体"}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "消除手部震颤"}}
    wordings:
    - [c2, repetitions, "左右各转八下", "左右各转三下", unsupported, "左右各8下"]
    - [c1, frequency, "每日2回", "每日3回", unsupported, "每次10分鐘、每天2次"]
    - [c2, action, "坐位躯干旋转", "坐位躯干前屈", unsupported, "坐姿轉體"]
    - [c1, goal, "减少碎步", "减少用药", unsupported, "能改善小碎步"]
- id: zh-r-047
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "一个引体都拉不上去怎么练？"
    text: |-
      谢邀，带过两百多个体测学生。
      零基础别去学那种摆浪借力引体，肩容易废。老老实实做**离心引体**：踩凳子上去，下巴过杠，用5秒慢慢放下来，一组3到5个，4组，组间歇足2分钟，一周最多3练。收尾再吊杠30秒×2练握力。
      啥时候进阶？5个都能控满5秒，就换弹力带辅助引体。肩前侧一疼就下杠别练了。
      编辑于 昨天 · 著作权归作者所有
  claims:
  - {claim_id: c1, title: "Negative pull-ups", dosage: {sets: 4, repetitions: "3-5", rest: "2 minutes", frequency: "3 times a week"}, progression: "Once all 5 reps are controlled for 5 seconds, move to band-assisted pull-ups", stop_conditions: ["Stop if the front of the shoulder hurts"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "5 times a week"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "Kipping pull-ups"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {rest: "30 seconds"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "Once all 5 reps are controlled for 5 seconds, move to weighted pull-ups"}}
    wordings:
    - [c1, sets, "四组", "两组", unsupported, "一组3到5个，4组"]
    - [c1, frequency, "每周不超过三次", "每周不少于四次", contradicted, "一周最多3练"]
    - [c1, action, "离心引体向上", "单臂引体向上", unsupported, "离心引体"]
    - [c1, stop_condition, "肩膀前面疼就停止", "肩膀前面疼就换窄握接着拉", contradicted, "肩前侧一疼就下杠别练了"]
- id: zh-r-048
  lang: zh-Hant
  tags: [pdf, handout]
  evidence:
  - evidence_id: E1
    title: "骨質疏鬆 衛教單張 編號0412"
    text: |-
      鈣質每日1200毫克；日曬10-15分鐘。
      【動】
      踮腳跟落地：扶流理台踮起腳尖，再讓腳跟
      輕震落地，每組20下，每日2組，合計40
      下，給骨骼負重刺激。
      靠牆挺背：後腦、肩、臀貼牆，每次維持1分鐘，每
      日3次。
      【不動】仰臥起坐、彎腰摸腳趾。
      近3個月曾脊椎壓迫性骨折者不可做腳跟落地。運動時突發背
      痛→停止、就醫。
  claims:
  - {claim_id: c1, title: "踮脚落跟", goal: "给骨骼负重刺激", dosage: {sets: 2, repetitions: "每组20下", frequency: "每天"}, stop_conditions: ["突然背痛时停止并就医"], contraindications: ["近3个月内有脊柱压缩性骨折"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每组40下"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "弯腰摸脚趾"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 3}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["近期脊柱压缩性骨折者轻轻做即可"]}}
    wordings:
    - [c1, repetitions, "二十次一组", "四十次一组", unsupported, "每組20下"]
    - [c1, sets, "一天两组", "一天三组", unsupported, "每日2組"]
    - [c1, action, "扶台脚跟震地", "跳箱落地", unsupported, "踮腳跟落地"]
    - [c1, contraindication, "三个月内椎体压缩骨折过的人禁做", "三个月内做过白内障手术的人禁做", unsupported, "近3個月曾脊椎壓迫性骨折者不可做腳跟落地"]
