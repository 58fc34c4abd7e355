- id: zh-r-055
  lang: zh-Hant
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "中風後上肢 職能治療回家作業"
    text: |-
      姓名：　　　床號：
      v 鏡像治療 鏡子立於兩手中間，患手藏在鏡後，看著鏡
      中好手的影像做張手、握拳。一次15-20分，一週5
      天。促進患手動作恢復。
      v 推毛巾 雙手交握壓在毛巾上，沿桌面往前推到手肘伸
      直。一回30下，一天3回。
      x 滑輪拉高 易拉傷肩膀，請不要做
      備註 看鏡子會噁心頭暈就停；推毛巾肩痛就停
  claims:
  - {claim_id: c1, title: "镜像疗法", goal: "促进患手运动恢复", dosage: {duration: "每次20分钟", frequency: "每周5天"}, stop_conditions: ["恶心、头晕时停止"], evidence_ids: [E1]}
  - {claim_id: c2, title: "桌面推毛巾", dosage: {repetitions: 30, frequency: "每天3回"}, stop_conditions: ["肩痛时停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "滑轮拉高"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天3回"}}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "推毛巾肩痛就停"}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "改善失语"}}
    wordings:
    - [c1, duration, "一回十五至二十分钟", "一回三十分钟", unsupported, "一次15-20分"]
    - [c2, repetitions, "每回推三十次", "每回推十五次", unsupported, "一回30下"]
    - [c2, action, "双手交握擦桌前推", "双手拧毛巾", unsupported, "推毛巾 雙手交握壓在毛巾上"]
    - [c2, stop_condition, "肩膀疼就别再推", "肩膀疼就推慢一点", contradicted, "推毛巾肩痛就停"]
- id: zh-r-056
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "Gym室冷知識"
    text: |-
      上回講完深蹲，今回輪到「農夫行」。名字老土，卻是練握力的妙品：左右手各挽一個啞鈴（女士每邊6至8公斤，男士每邊12至16公斤），挺胸直行40秒為之一組，唞90秒，行4組，一個禮拜兩次便很夠。網上那些每邊50公斤的片段是大力士表演，睇吓好了。四組都行得完而身體不歪，下次每邊加2公斤。有小腸氣（疝氣）未處理者免問；腰一痛，即刻放低啞鈴收工。
      文：阿Sam（註冊體適能教練）
  claims:
  - {claim_id: c1, title: "农夫行走（女性）", goal: "增强握力", dosage: {sets: 4, duration: "每组40秒", rest: "90秒", intensity: "每只手6-8公斤"}, progression: "4组都能走完且身体不歪，下次每侧加2公斤", stop_conditions: ["腰痛时立即放下哑铃并结束"], contraindications: ["未处理的疝气"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {intensity: "每只手12-16公斤"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每组90秒"}}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "每次训练每侧加2公斤"}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "深蹲"}}
    wordings:
    - [c1, rest, "组间休息一分半钟", "组间休息四十秒", unsupported, "唞90秒"]
    - [c1, frequency, "每周两回", "每周四回", unsupported, "一個禮拜兩次"]
    - [c1, action, "女士哑铃农夫走", "女士哑铃弓步走", unsupported, "農夫行"]
    - [c1, contraindication, "疝气没治的人不要练", "疝气没治的人可以练", contradicted, "有小腸氣（疝氣）未處理者免問"]
- id: zh-r-057
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "久坐提醒 · 推送文案配置"
    text: |-
      push_01｜已经坐了50分钟啦！来做「靠墙天使」：后背贴墙，手臂摆成W慢慢滑到Y，12次×2组，每天3次，改善圆肩～
      push_02｜眼睛也要下班👀 每20分钟远眺20秒
      push_03｜下午犯困？「坐姿4字拉伸」每侧30秒×3次，每天2次，松一松臀部
      footer｜动作中有疼痛或麻木请停止。髋关节置换术后用户请勿做4字拉伸。{{nickname}}加油！
  claims:
  - {claim_id: c1, title: "靠墙天使", goal: "改善圆肩", dosage: {sets: 2, repetitions: 12, frequency: "一天三次"}, stop_conditions: ["疼痛或麻木时停止"], evidence_ids: [E1]}
  - {claim_id: c2, title: "坐位4字臀部拉伸", dosage: {repetitions: "每侧3次", duration: "每侧半分钟", frequency: "每天2次"}, stop_conditions: ["出现疼痛、发麻就停"], contraindications: ["髋关节置换术后"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "靠墙静蹲"}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每侧20秒"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每20分钟一次"}}}
    - {claim_id: c2, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["髋关节置换术后同样适用"]}}
    wordings:
    - [c1, repetitions, "每组滑十二下", "每组滑三十下", unsupported, "12次×2组"]
    - [c2, frequency, "一日两回", "一日三回", unsupported, "每天2次"]
    - [c1, action, "贴墙W-Y滑臂", "俯卧Y字举哑铃", unsupported, "手臂摆成W慢慢滑到Y"]
    - [c1, goal, "纠正圆肩体态", "纠正骨盆前倾", unsupported, "改善圆肩"]
- id: zh-r-058
  lang: zh-Hant
  tags: [pdf, qa]
  evidence:
  - evidence_id: E1
    title: "周邊動脈阻塞 常見問題"
    text: |-
      走一走小腿就痠，是不是該少走？
      不是。間歇步行正是治療的一部分，可延長行走距
      離。請走到小腿中度痠痛（疼痛4級分的第2~3級）再站著休
      息2~5分鐘，緩解後繼續，如此反覆，每次合計30~45分
      3
      鐘，每週至少3次，持續12週。
      什麼人不能這樣走？
      休息時腳也會痛、或腳上有未癒合傷口的人。走路時若是胸痛，則必須停止並就
      醫。
  claims:
  - {claim_id: c1, title: "间歇步行训练", goal: "延长步行距离", dosage: {duration: "每次合计40分钟", frequency: "每周3次", rest: "小腿中度酸痛时休息3分钟"}, stop_conditions: ["胸痛时停止并就医"], contraindications: ["静息时脚也痛", "足部有未愈合伤口"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "每周2次"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["胸痛时休息2-5分钟，缓解后继续走"]}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "间歇冲刺跑"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["足部有未愈合伤口"]}, quote: "休息時腳也會痛"}
    wordings:
    - [c1, rest, "中途站着歇两到五分钟", "中途站着歇十二分钟", unsupported, "息2~5分鐘"]
    - [c1, duration, "一回累计半小时", "一回累计5分钟", unsupported, "每次合計30~45分"]
    - [c1, action, "走走停停的间歇走", "负重登山走", unsupported, "間歇步行"]
    - [c1, intensity, "走到小腿中等程度酸痛", "走到小腿痛得无法忍受", contradicted, "請走到小腿中度痠痛"]
- id: zh-r-059
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "腹直肌分离两指半 打卡记录"
    text: |-
      #产后修复# 今天复查，治疗师把作业改了，记一下免得忘：鸟狗式（四点跪，伸对侧手脚）每边8下 停5s 做两轮 一周四天，说是练深层核心的；原来的腹式呼吸继续 每天10min。卷腹！！不许做！！会越练越宽😭 等鸟狗做的时候骨盆完全不晃了，可以加到每边12下。做的时候肚子中间鼓起一条就得停。
      评论 23　收藏 108
      momo：蹲一个后续
  claims:
  - {claim_id: c1, title: "四点跪位对侧伸展", goal: "锻炼深层核心", dosage: {sets: 2, repetitions: "每侧8次", duration: "保持5秒", frequency: "每周4天"}, progression: "骨盆完全不晃后增至每侧12次", stop_conditions: ["腹部中线鼓起时停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "卷腹"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "骨盆完全不晃后增至每侧23次"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "肚子中间鼓起一条就得停"}
    wordings:
    - [c1, sets, "两组", "四组", unsupported, "做两轮"]
    - [c1, duration, "伸出去停五秒", "伸出去停十秒", unsupported, "停5s"]
    - [c1, action, "鸟狗式", "下犬式", unsupported, "鸟狗式"]
    - [c1, progression, "骨盆能稳住不晃，再做到一边十二下", "骨盆晃也没关系，直接做到一边十二下", contradicted, "骨盆完全不晃了，可以加到每边12下"]
- id: zh-r-060
  lang: zh-Hant
  tags: [pdf, handout]
  evidence:
  - evidence_id: E1
    title: "燒燙傷中心 植皮後復健"
    text: |-
      壓力衣每天穿23小時。
      頸部疤痕者
      平躺，肩下墊枕頭讓頭往後仰，嘴巴閉
      緊，拉到疤痕變白、有緊繃感即可。每下停
      ←枕頭放這裡
      留30～60秒，5下為一回，每天4回，防止頸部疤痕攣縮。
      腋下疤痕者
      雙手握棍上舉，每下20秒，10下為一回，每天3回。
      植皮後7天內不可伸展。皮膚裂開或起水泡時暫停，並告知治療師。
  claims:
  - {claim_id: c1, title: "仰卧颈部后仰牵伸", goal: "预防颈部瘢痕挛缩", dosage: {repetitions: 5, duration: "保持45秒", frequency: "每天4回", intensity: "拉到瘢痕发白、有紧绷感"}, stop_conditions: ["皮肤裂开或起水疱时暂停并告知治疗师"], contraindications: ["植皮后7天内"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "保持20秒"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "低头颈部前屈牵伸"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "植皮後7天內不可伸展"}
    wordings:
    - [c1, frequency, "每日做四遍", "每日做三遍", unsupported, "每天4回"]
    - [c1, duration, "每次停一分钟", "每次停五分钟", unsupported, "留30～60秒"]
    - [c1, action, "垫肩仰头拉伸", "颈桥支撑", unsupported, "肩下墊枕頭讓頭往後仰"]
    - [c1, intensity, "疤痕泛白、觉得绷紧就够了", "疤痕裂开、觉得剧痛才有效", contradicted, "拉到疤痕變白、有緊繃感即可"]
