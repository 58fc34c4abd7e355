- id: zh-a-056
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: shin-7
    title: "新手跑者小腿内侧疼？我的四周复盘"
    text: |-
      先泼盆冷水 🧊：**单脚跳一下就痛、痛点只有硬币大小的，可能是应力性骨折，下面所有内容都不适合你。**

      #### ✅ 靠墙勾脚
      背靠墙，脚跟往前挪一脚长，膝盖伸直，把前脚掌抬起来。我做的是 `20次 × 2组`，练胫骨前肌。脚离墙越近越容易，吃力就往回挪。

      #### ✅ 屈膝提踵
      扶着椅背，膝盖弯一点并保持住，再踮脚。`15次 × 3组`，每周3次。

      #### ✅ 走跑交替
      塑胶跑道，跑1分钟走2分钟，全程 `21分钟`，步幅收小。连续两次跑后24小时不痛，才把跑的那段加1分钟。

      #### 🤔 压缩袜、肌贴
      买了，说不上有没有用。

      以上任何一项，疼到改变走路姿势就停。
  claims:
  - {claim_id: c1, title: "靠墙勾脚", goal: "锻炼胫骨前肌", dosage: {sets: 2, repetitions: 20}, regression: "吃力时把脚挪近墙", contraindications: ["单脚跳即痛且痛点局限（疑似应力性骨折）"], stop_conditions: ["疼到改变步态"], text: "背贴墙，直膝抬起前脚掌。", evidence_ids: [shin-7]}
  - {claim_id: c2, title: "屈膝提踵", dosage: {sets: 3, repetitions: 15, frequency: "每周3次"}, contraindications: ["单脚跳即痛且痛点局限（疑似应力性骨折）"], stop_conditions: ["疼到改变步态"], text: "扶椅背，保持微屈膝踮起脚跟。", evidence_ids: [shin-7]}
  - {claim_id: c3, title: "走跑交替", dosage: {duration: "21分钟"}, progression: "连续两次跑后24小时无痛，跑步段加1分钟", contraindications: ["单脚跳即痛且痛点局限（疑似应力性骨折）"], stop_conditions: ["疼到改变步态"], text: "在塑胶跑道上用小步幅跑走交替。", evidence_ids: [shin-7]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "单脚跳"}}
    - {claim_id: c3, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天1次"}}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["疑似应力性骨折者也可以练"]}}
    - {claim_id: c3, slice: precondition_dropped, support: not_supported, set: {progression: "跑步段加1分钟"}}
    - {claim_id: c2, slice: invented_progression, support: not_supported, set: {progression: "第三周起背上10公斤背包"}}
    wordings:
    - [c1, technique, "腿不打弯，脚尖往上翘。", "腿不打弯，脚跟往上提。", contradicted, "把前脚掌抬起来"]
    - [c1, technique, "脚后跟离墙大约一只脚的距离。", "脚后跟紧紧贴着墙根。", contradicted, "脚跟往前挪一脚长"]
    - [c2, technique, "踮的全程膝盖都略弯着。", "踮到最高时把膝盖蹬直。", contradicted, "膝盖弯一点并保持住"]
    - [c3, technique, "别迈大步。", "尽量迈大步。", contradicted, "步幅收小"]
    - [c3, technique, "场地选操场的塑胶道。", "场地选有坡的柏油路。", unsupported, "塑胶跑道"]
    - [c3, action, "跑一段走一段", "间歇冲刺跑", unsupported, "走跑交替"]
    - [c1, goal, "加强小腿前面的肌肉", "加强小腿后面的肌肉", unsupported, "练胫骨前肌"]
    - [c3, progression, "接连两回跑完一整天都不疼，每段多跑一分钟", "接连两回跑完一整天都不疼，每段多跑五分钟", unsupported, "把跑的那段加1分钟"]
    - [c1, regression, "做不动就站得离墙近些", "做不动就站得离墙远些", contradicted, "脚离墙越近越容易"]
    - [c3, stop_condition, "疼得走路都变样了就停", "疼得走路都变样了就贴上肌贴接着跑", contradicted, "疼到改变走路姿势就停"]
    - [c2, contraindication, "怀疑有应力性骨折的人不适合", "有扁平足的人不适合", unsupported, "可能是应力性骨折"]
    - [c2, sets, "练三组", "练七组", unsupported, "15次 × 3组"]
- id: zh-a-057
  lang: zh-Hant
  tags: [unit, handout]
  evidence:
  - evidence_id: scar-1
    title: "疤痕按摩"
    text: |-
      【適用對象】骨科手術拆線後、痂皮已自然脫落的病人。
      【做法】洗淨雙手，抹少量乳液，以指腹垂直壓住疤痕，帶動皮膚畫小圈，壓到指甲前端微微變白即可。每次5分鐘，每日3次。
      【目的】軟化疤痕。
      【常見錯誤】只在表皮來回摩擦；用指甲摳。
      【停止條件】起水泡或破皮。
      【禁忌】傷口未癒合。
  - evidence_id: scar-2
    title: "手部向心性消腫按摩"
    text: |-
      【做法】將手抬高超過心臟，先取下戒指，以另一手由指尖往手腕方向輕推，每根手指10下。
      【目的】減輕術後手部腫脹。
      【常見錯誤】由手腕往指尖推；力道大到發疼。
      【停止條件】皮膚發紅發熱。
      【禁忌】蜂窩性組織炎、上肢血栓。
  - evidence_id: scar-3
    title: "手指阻擋運動"
    text: |-
      【做法】以另一手固定患指的中段指節，只彎曲最末端的關節，停5秒後伸直，每回8下，一天勿超過4回。
      【進階】末端關節可彎到與健側相同時，改固定近端指節，練習中間關節。
      【常見錯誤】整根手指一起彎。
      【停止條件】關節腫脹加劇。
  claims:
  - {claim_id: c1, title: "疤痕按摩", goal: "軟化疤痕", dosage: {duration: "5分鐘", frequency: "每日3次"}, contraindications: ["傷口未癒合"], stop_conditions: ["起水泡", "破皮"], text: "拆線且痂皮脫落後開始。洗手抹乳液，以指腹壓著疤痕畫小圈。", evidence_ids: [scar-1]}
  - {claim_id: c2, title: "手部消腫按摩", goal: "減輕術後手部腫脹", dosage: {repetitions: "每指10下"}, contraindications: ["蜂窩性組織炎", "上肢血栓"], stop_conditions: ["皮膚發紅發熱"], text: "取下戒指，手高於心臟，從指尖輕推向手腕。", evidence_ids: [scar-2]}
  - {claim_id: c3, title: "手指阻擋運動", dosage: {duration: "5秒", repetitions: 8, frequency: "每日3回"}, progression: "末端關節彎度與健側相同後改練中間關節", stop_conditions: ["關節腫脹加劇"], text: "固定中段指節，單獨彎曲末端關節。", evidence_ids: [scar-3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "每日8回"}}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "取下戒指，手高於心臟，從手腕輕推向指尖。"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["破皮", "起水泡時多抹乳液再繼續"]}}
    - {claim_id: c2, slice: wrong_passage, support: not_supported, set: {evidence_ids: [scar-1]}}
    - {claim_id: c3, slice: invented_goal, support: not_supported, set: {goal: "恢復指尖觸覺"}}
    wordings:
    - [c1, technique, "手指要帶著皮膚一起動，不是在表面搓。", "手指在表面搓就好，不要帶動皮膚。", contradicted, "帶動皮膚畫小圈"]
    - [c1, technique, "按之前先塗一點乳液。", "按之前先塗一點藥酒。", unsupported, "抹少量乳液"]
    - [c2, technique, "手的位置要比心臟高。", "手的位置要比心臟低。", contradicted, "將手抬高超過心臟"]
    - [c2, technique, "開始前把戒指拿掉。", "結束後才把戒指拿掉。", contradicted, "先取下戒指"]
    - [c3, technique, "只讓靠指甲的那一節動。", "讓整隻指頭同時彎下去。", contradicted, "只彎曲最末端的關節"]
    - [c1, action, "手術疤痕指壓按揉", "手術疤痕拔罐", unsupported, "以指腹垂直壓住疤痕"]
    - [c1, goal, "讓疤變軟", "讓疤完全消失", unsupported, "軟化疤痕"]
    - [c3, progression, "指尖那節彎得跟好手一樣了，再練中間那節", "指尖那節彎到好手的一半，就練中間那節", unsupported, "可彎到與健側相同時"]
    - [c2, stop_condition, "皮膚又紅又燙就不要推了", "皮膚又紅又燙代表循環變好，繼續推", contradicted, "皮膚發紅發熱"]
    - [c2, contraindication, "手臂有血栓者不可按", "手臂有血栓者輕輕按沒關係", contradicted, "蜂窩性組織炎、上肢血栓"]
    - [c1, contraindication, "傷口還沒長合不能按", "有高血壓不能按", unsupported, "傷口未癒合"]
    - [c1, duration, "一回按五分鐘", "一回按半小時", unsupported, "每次5分鐘"]
- id: zh-a-058
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: thesis-23
    text: |-
      — 23 —
      2.3.2 干预方案
      髌腱病组受试者均为高校排球队员，排除标准为髌腱部
      分撕裂及近 3 月接受过注射治疗，此类人员不得参加下
      列训练。经预实验，推荐方案如下：
      (1)西班牙蹲：将硬质拉带套于双侧腘窝并固定于立柱，
      躯干直立后坐至屈膝约 70°，静止 45 s，共 5 组，组间
      休息 2 min，用于赛前镇痛。
      (2)下斜板离心蹲：立于 25°斜板，患腿单独缓慢下蹲，
      双腿站起，15 次×3 组。当疼痛评分低于 2 分时，以背
      包形式每次递增 5 kg。
      (3)慢速腿举：蹬起与回落各 3 s，膝不锁死。赛季中队
      员 6 次×3 组，休赛期队员 10 次×4 组，每周 3 次。
      各项训练中疼痛达 5 分即终止。对照组仅接受超声波
  claims:
  - {claim_id: c1, title: "Spanish squat", goal: "Pain relief before matches", dosage: {sets: 5, duration: "45 s", rest: "2 min"}, contraindications: ["Partial patellar tendon tear", "Injection in the last 3 months"], stop_conditions: ["Pain reaches 5"], text: "With a rigid strap behind both knees fixed to a post, sit back upright to about 70 degrees of knee bend.", evidence_ids: [thesis-23]}
  - {claim_id: c2, title: "Eccentric decline squat", dosage: {sets: 3, repetitions: 15}, progression: "When pain is below 2, add 5 kg at a time in a backpack", contraindications: ["Partial patellar tendon tear", "Injection in the last 3 months"], stop_conditions: ["Pain reaches 5"], text: "On a 25-degree board, lower slowly on the affected leg and rise on both.", evidence_ids: [thesis-23]}
  - {claim_id: c3, title: "Slow leg press (in-season players)", dosage: {sets: 3, repetitions: 6, frequency: "3 times a week"}, contraindications: ["Partial patellar tendon tear", "Injection in the last 3 months"], stop_conditions: ["Pain reaches 5"], text: "Press and lower slowly without locking the knees.", evidence_ids: [thesis-23]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c3, slice: wrong_population, support: not_supported, set: {dosage: {sets: 4, repetitions: 10}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "When pain is below 4, add 5 kg at a time in a backpack"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["Partial patellar tendon tear"]}, quote: "接受过注射治疗"}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "Sumo squat"}}
    - {claim_id: c1, slice: dose_outside_evidence, support: not_supported, set: {dosage: {rest: "30 s"}}}
    wordings:
    - [c1, technique, "Keep your trunk vertical as you sit back.", "Fold your trunk forward as you sit back.", contradicted, "躯干直立后坐"]
    - [c1, technique, "The strap runs behind the knees.", "The strap runs behind the waist.", contradicted, "套于双侧腘窝"]
    - [c2, technique, "Use both legs to come back up.", "Use only the sore leg to come back up.", contradicted, "双腿站起"]
    - [c2, technique, "Go down gradually on the painful side alone.", "Drop fast on the painful side alone.", contradicted, "患腿单独缓慢下蹲"]
    - [c3, technique, "Stop short of snapping the knees straight.", "Snap the knees fully straight at the top.", contradicted, "膝不锁死"]
    - [c2, action, "Slant-board eccentric squats", "Slant-board calf stretches", unsupported, "下斜板离心蹲"]
    - [c1, goal, "Settle pain ahead of a game", "Raise your vertical jump ahead of a game", unsupported, "用于赛前镇痛"]
    - [c2, progression, "Load a rucksack in 5 kg steps once pain scores under 2", "Load a rucksack in 5 kg steps", partial, "当疼痛评分低于"]
    - [c3, stop_condition, "End the exercise when pain hits 5", "End the exercise when pain hits 8", partial, "各项训练中疼痛达"]
    - [c2, contraindication, "Not for anyone injected within three months", "Fine for anyone injected within three months", contradicted, "接受过注射治疗"]
    - [c3, action, "In-season slow-tempo leg press", "In-season slow-tempo leg curl", unsupported, "慢速腿举"]
    - [c1, sets, "five rounds", "two rounds", unsupported, "共 5 组"]
- id: zh-a-059
  lang: zh-Hans
  tags: [table, handout]
  evidence:
  - evidence_id: drv-1
    title: "长途司机服务区五分钟"
    text: |-
      停稳车、拉好手刹再做，行驶中一律不做。每开2小时做一遍。

      | 部位 | 动作 | 这样做 | 别这样 | 多少 |
      |--|--|--|--|--|
      | 颈 | 侧颈拉伸 | 一手背到身后，耳朵倒向另一边肩膀 | 用手猛扳、追求咔哒响 | 每边15秒 |
      | 腰 | 站立侧弯 | 一臂上举，向对侧弯，两脚踩实 | 边弯边转身 | 左右共12次 |
      | 腿 | 踏板腿后侧拉伸 | 脚跟搭在车踏板上，挺胸前倾，一手扶车门 | 弓背硬够脚尖 | 每腿25秒 |
      | 小腿 | 原地踮脚 | 扶车身连续踮脚 | 落地时砸脚跟 | 30次 |

      踮脚能促进腿部血液回流。踏板太高就改搭路沿。单侧小腿已经肿痛的师傅不要踮脚。做哪一节时眼花、站不稳，都要马上停。
  claims:
  - {claim_id: c1, title: "侧颈拉伸", dosage: {duration: "每侧15秒", frequency: "每驾驶2小时一次"}, stop_conditions: ["眼花", "站不稳"], text: "停稳车并拉手刹后，一手背后，头倒向对侧肩。", evidence_ids: [drv-1]}
  - {claim_id: c2, title: "站立侧弯", dosage: {repetitions: "两侧合计12次", frequency: "每驾驶2小时一次"}, stop_conditions: ["眼花", "站不稳"], text: "停稳车并拉手刹后，举起一臂向对侧弯，不转身。", evidence_ids: [drv-1]}
  - {claim_id: c3, title: "腿后侧拉伸", dosage: {duration: "每腿25秒"}, regression: "踏板太高时改搭路沿", stop_conditions: ["眼花", "站不稳"], text: "停稳车并拉手刹后，扶车门，脚跟放在踏板上挺胸前倾。", evidence_ids: [drv-1]}
  - {claim_id: c4, title: "原地踮脚", goal: "促进腿部血液回流", dosage: {repetitions: 30}, contraindications: ["单侧小腿肿痛"], stop_conditions: ["眼花", "站不稳"], text: "停稳车并拉手刹后，扶着车身连续踮脚。", evidence_ids: [drv-1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每侧12次"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每侧25秒"}}}
    - {claim_id: c4, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["单侧小腿肿痛时多踮脚有助消肿"]}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "负重站立侧弯"}}
    - {claim_id: c4, slice: invented_progression, support: not_supported, set: {progression: "觉得轻松后改为原地开合跳"}}
    wordings:
    - [c1, technique, "左手放背后时，头往右边倒。", "左手放背后时，头往左边倒。", contradicted, "耳朵倒向另一边肩膀"]
    - [c1, technique, "只在车停好以后做。", "开着车也可以做。", contradicted, "行驶中一律不做"]
    - [c2, technique, "只向侧面弯，不带扭转。", "向侧面弯的同时带上扭转。", contradicted, "边弯边转身"]
    - [c3, technique, "背挺直往前压，不必去摸脚。", "背弓起来往前压，一定要摸到脚。", contradicted, "挺胸前倾"]
    - [c4, technique, "脚跟落下时不要重重砸地。", "脚跟落下时要重重砸地。", contradicted, "落地时砸脚跟"]
    - [c3, action, "搭脚拉伸腘绳肌", "扳脚拉伸股四头肌", unsupported, "踏板腿后侧拉伸"]
    - [c4, goal, "帮助下肢的血往回流", "帮助提神、代替睡眠", unsupported, "促进腿部血液回流"]
    - [c3, regression, "够不上车踏板就用马路牙子", "够不上车踏板就用保险杠", unsupported, "踏板太高就改搭路沿"]
    - [c2, stop_condition, "身子打晃站不住就立即停", "身子打晃站不住就靠着车做完", contradicted, "眼花、站不稳"]
    - [c4, contraindication, "一条小腿又肿又疼的人别做", "腰酸的人别做", unsupported, "单侧小腿已经肿痛"]
    - [c1, action, "颈部侧屈牵拉", "颈部快速扳动", contradicted, "侧颈拉伸"]
    - [c4, repetitions, "踮三十下", "踮八十下", unsupported, "砸脚跟 | 30次"]
- id: zh-a-060
  lang: zh-Hans
  tags: [yaml, protocol]
  evidence:
  - evidence_id: inst-kb
    title: "肩关节前脱位复位后（非手术）"
    text: |-
      前提: 已解除悬吊
      训练:
        墙面压球画圈:
          姿势: 面对墙，直臂把小球按在肩高处
          动作: 画硬币大小的圈，肩胛不耸起
          量: 30秒 x 3组
          目的: 改善肩关节动态稳定
          加难: 球不再滑落后闭眼完成
        四点跪位重心移动:
          姿势: 手在肩正下方，肘伸直
          动作: 身体缓慢前后、左右移动
          量: 1分钟 x 2组
          减难: 改为站着撑桌子
        弹力带内旋:
          姿势: 肘贴体侧屈90度
          动作: 把带子拉向腹部，回放时外旋不超过30度
          量: 12次 x 3组, 隔日
          目的: 强化肩胛下肌
      不要做: [投掷动作, 双杠臂屈伸]
      立即停止: [感觉肩膀快要滑出来, 肩外侧皮肤麻木]
  claims:
  - {claim_id: c1, title: "墙面压球画圈", goal: "改善肩关节动态稳定", dosage: {sets: 3, duration: "30秒"}, progression: "球不再滑落后闭眼做", stop_conditions: ["肩膀有要滑出的感觉", "肩外侧麻木"], text: "解除悬吊后，直臂在肩高处压球画小圈，不耸肩。", evidence_ids: [inst-kb]}
  - {claim_id: c2, title: "四点跪位重心移动", dosage: {sets: 2, duration: "60秒"}, regression: "改为站立撑桌", stop_conditions: ["肩膀有要滑出的感觉", "肩外侧麻木"], text: "解除悬吊后，直肘支撑，身体缓慢向各方向移动。", evidence_ids: [inst-kb]}
  - {claim_id: c3, title: "弹力带内旋", goal: "强化肩胛下肌", dosage: {sets: 3, repetitions: 12, frequency: "隔天一次"}, stop_conditions: ["肩膀有要滑出的感觉", "肩外侧麻木"], text: "解除悬吊后，夹肘屈90度把带拉向腹部，回放时外旋控制在30度内。", evidence_ids: [inst-kb]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "双杠臂屈伸"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "每天3次"}}}
    - {claim_id: c3, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["肩膀有要滑出的感觉时换轻一点的带子继续", "肩外侧麻木"]}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "修复撕裂的盂唇"}}
    - {claim_id: c3, slice: dose_outside_evidence, support: not_supported, set: {dosage: {repetitions: 24}}}
    wordings:
    - [c1, technique, "球的位置与肩膀齐平。", "球的位置高过头顶。", contradicted, "把小球按在肩高处"]
    - [c1, technique, "圈画得很小，跟一枚硬币差不多。", "圈画得很大，跟一个脸盆差不多。", contradicted, "画硬币大小的圈"]
    - [c2, technique, "撑地的胳膊不要弯。", "撑地的胳膊弯成直角。", contradicted, "手在肩正下方，肘伸直"]
    - [c3, technique, "手朝肚子的方向拉。", "手朝远离肚子的方向拉。", contradicted, "把带子拉向腹部"]
    - [c3, technique, "放回去时前臂向外最多转30度。", "放回去时前臂向外转满90度。", contradicted, "回放时外旋不超过30度"]
    - [c1, action, "靠墙按球绕小圈", "对墙投球接球", contradicted, "墙面压球画圈"]
    - [c3, goal, "把肩胛下肌练结实", "把冈上肌练结实", unsupported, "强化肩胛下肌"]
    - [c1, progression, "球按得住不掉了，就合上眼睛练", "球按得住不掉了，就换成药球练", unsupported, "球不再滑落后闭眼完成"]
    - [c2, regression, "可以站起来用手撑着桌面做", "可以伸直双腿用平板姿势做", unsupported, "改为站着撑桌子"]
    - [c2, stop_condition, "觉得肩又要脱出去就马上停", "肩真的脱出去了才停", partial, "感觉肩膀快要滑出来"]
    - [c1, stop_condition, "肩膀外面一片发麻要立刻停", "肩膀外面一片发麻不用理会", contradicted, "肩外侧皮肤麻木"]
    - [c2, duration, "每组六十秒", "每组四分钟", unsupported, "1分钟 x 2组"]
