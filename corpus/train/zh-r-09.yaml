- id: zh-r-049
  lang: zh-Hant
  tags: [pdf, protocol]
  evidence:
  - evidence_id: E1
    title: "腰椎融合手術 臨床路徑（病人版）"
    text: |-
      POD 0 每2小時圓滾木式翻身
      POD 1 腹部內縮：屈膝平躺，肚臍輕輕往內
      收，維持6~8秒，10下/回，TID（一天三
      回），以穩定腰椎
      POD 2 穿背架坐床緣 15分鐘/回，一天兩回
      POD 3-5 穿背架於走廊行走 5~10分鐘/回，一天四
      回；走10分鐘不累者每天再加2分鐘
      *POD=術後天數
      *任何活動中下肢無力或麻木加重，停止並通知醫師
  claims:
  - {claim_id: c1, title: "仰卧收腹", goal: "稳定腰椎", dosage: {repetitions: 10, duration: "保持6秒", frequency: "每天3次"}, text: "术后第1天做。", stop_conditions: ["腿无力或麻木加重时停止并通知医生"], evidence_ids: [E1]}
  - {claim_id: c2, title: "戴支具步行（术后3-5天）", dosage: {duration: "每回5-10分钟", frequency: "每天4回"}, progression: "走10分钟不累后每天增加2分钟", stop_conditions: ["下肢无力、麻木加重就停下并告诉医生"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每回15分钟"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "仰卧卷腹"}}
    - {claim_id: c2, slice: precondition_dropped, support: not_supported, set: {progression: "每天增加2分钟"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每2小时1次"}}}
    wordings:
    - [c2, frequency, "一日走四趟", "一日走两趟", unsupported, "5~10分鐘/回，一天四"]
    - [c1, duration, "收住七秒", "收住十五秒", unsupported, "維持6~8秒"]
    - [c1, action, "屈膝卧位腹部内收", "悬垂举腿收腹", unsupported, "腹部內縮"]
    - [c2, progression, "能走十分钟且不疲劳，每日多走两分钟", "能走十分钟且不疲劳，每日多走十分钟", unsupported, "走10分鐘不累者每天再加2分鐘"]
- id: zh-r-050
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "親子版／細路要跳"
    text: |-
      本港小學生日均坐足十個鐘，情況堪憂。兒科醫生周醫生指出，六至十二歲兒童每日應累積最少六十分鐘活動，當中跳飛機、跳橡筋繩、捉迷藏等遊戲都計數。若為強健骨骼，她特別推介跳飛機，每次玩十至十五分鐘，每周起碼三日。「唔使報班，樓下平台畫幾格就得。」至於彈床，因骨折個案不少，她並不贊成。哮喘正在發作的孩子不應玩；玩時咳嗽兼有喘鳴，就要停下來。相片由受訪者提供
  claims:
  - {claim_id: c1, title: "跳房子", goal: "强健骨骼", dosage: {duration: "每次15分钟", frequency: "每周4天"}, stop_conditions: ["咳嗽并有喘鸣时停下"], contraindications: ["哮喘正在发作"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {duration: "每次60分钟"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {frequency: "每周1天"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "跳蹦床"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "预防近视"}}
    wordings:
    - [c1, frequency, "一周至少三天", "一周至多两天", contradicted, "每周起碼三日"]
    - [c1, duration, "一回玩10-15分钟", "一回玩一个小时", unsupported, "每次玩十至十五分鐘"]
    - [c1, action, "跳格子游戏", "跳马练习", unsupported, "她特別推介跳飛機"]
    - [c1, goal, "让骨头更结实", "让注意力更集中", unsupported, "若為強健骨骼"]
- id: zh-r-051
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "风湿康复病区每日集体操安排调整"
    text: |-
      因三楼治疗大厅装修，自下周一起强直性脊柱炎小组改在连廊活动，内容不变，出院后也请照此坚持：
      上午9:00 扩胸深呼吸，一次20个，维持胸廓活动度；
      下午3:30 小燕飞，每个坚持3~5秒，10个为1组，共3组，组间歇1分钟，锻炼腰背肌。
      两项均每天一次。脊柱已完全融合或合并骨折的病友不做小燕飞。练习中疼痛明显加重请停下。
      护士站 宣
  claims:
  - {claim_id: c1, title: "小燕飞", goal: "锻炼腰背肌", dosage: {sets: 3, repetitions: 10, duration: "保持4秒", frequency: "每天1次"}, stop_conditions: ["疼痛明显加重时停下"], contraindications: ["脊柱完全融合", "合并骨折"], evidence_ids: [E1]}
  - {claim_id: c2, title: "扩胸配合深呼吸", goal: "保持胸廓活动度", dosage: {repetitions: 20, frequency: "每日一次"}, stop_conditions: ["疼得明显厉害了就停"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "保持1分钟"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "哑铃飞鸟"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["合并骨折"]}, quote: "脊柱已完全融合"}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    wordings:
    - [c1, repetitions, "每组十个", "每组二十个", unsupported, "10个为1组"]
    - [c1, rest, "两组之间休息60秒", "两组之间休息5秒", unsupported, "组间歇1分钟"]
    - [c1, action, "飞燕式", "燕式平衡", unsupported, "小燕飞"]
    - [c2, goal, "维持胸廓的活动范围", "逆转脊柱的骨性强直", unsupported, "维持胸廓活动度"]
- id: zh-r-052
  lang: zh-Hant
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "Microsoft Word - 顳顎關節.doc"
    text: |-
      飲食以軟質為主，打哈欠請托住下巴。
      舌頂上顎開合
      舌尖抵住上排門牙後方，在舌頭不離開的範圍內慢慢張
      閉口。 6 下/回、6 回/天。 作用：放鬆咀嚼肌
      下巴抗阻
      拇指放下巴下方輕推，下巴出力對抗不動， 撐 10 秒、4 下/回、2 回
      /天。 ※疼痛消失後才做
      做練習時關節卡住合不起來，請停止並盡快就診口腔顎面外科。
  claims:
  - {claim_id: c1, title: "舌抵上腭张闭口", goal: "放松咀嚼肌", dosage: {repetitions: 6, frequency: "每天6回"}, stop_conditions: ["关节卡住闭不上嘴时停止并尽快就诊"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天2回"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 4}}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "矫正牙齿咬合"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["关节卡住时自己推回去再继续"]}}
    wordings:
    - [c1, repetitions, "每回开合六次", "每回开合十次", unsupported, "6 下/回"]
    - [c1, frequency, "一日六遍", "一日四遍", unsupported, "6 回/天"]
    - [c1, action, "舌尖顶上颚开合练习", "舌头抗阻外伸练习", unsupported, "舌頂上顎開合"]
    - [c1, goal, "让咀嚼肌松弛下来", "让脸型变小", unsupported, "放鬆咀嚼肌"]
- id: zh-r-053
  lang: zh-Hans
  tags: [transcript]
  evidence:
  - evidence_id: E1
    title: "踢球总拉伤？.srt"
    text: |-
      41
      00:03:02,100 --> 00:03:06,400
      预防大腿后侧拉伤 就练北欧挺
      42
      00:03:06,500 --> 00:03:12,000
      赛季里一周一次 两组 每组五个
      43
      00:03:12,200 --> 00:03:17,800
      休赛期才是一周三次 三组十个
      44
      00:03:18,000 --> 00:03:25,300
      组间都歇两分钟 拉伤没好的别碰 腿后一抽痛立刻停
  claims:
  - {claim_id: c1, title: "北欧腘绳肌弯举（赛季中）", goal: "预防腘绳肌拉伤", dosage: {sets: 2, repetitions: 5, rest: "2分钟", frequency: "每周1次"}, stop_conditions: ["大腿后侧抽痛时立刻停止"], contraindications: ["拉伤尚未痊愈"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周3次"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "北欧健走（赛季中）"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "拉伤没好的别碰"}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "提高射门力量"}}
    wordings:
    - [c1, repetitions, "一组5次", "一组10次", unsupported, "每组五个"]
    - [c1, sets, "做2组", "做3组", unsupported, "赛季里一周一次 两组"]
    - [c1, action, "赛季中北欧挺", "赛季中山羊挺身", unsupported, "就练北欧挺"]
    - [c1, goal, "防止大腿后面拉伤", "防止脚踝扭伤", unsupported, "预防大腿后侧拉伤"]
- id: zh-r-054
  lang: zh-Hant
  tags: [pdf, handout]
  evidence:
  - evidence_id: E1
    title: "胎位不正"
    text: |-
      懷孕30~34週仍為臀位時，經產科醫師評估後可做膝胸臥式，
      幫助胎兒轉為頭位。
      做法 1.先排空膀胱、鬆開褲帶 2.跪於床上，雙膝與肩同
      寬，胸部貼床，臀部抬高
      （大腿與床面呈90度）
      時間 每次5~10分鐘，最長不可超過15分鐘；每日早晚各1次。做完
      側躺休息30分鐘。
      禁忌 高血壓、前置胎盤
      肚子變硬或頭暈 請立即停止
  claims:
  - {claim_id: c1, title: "膝胸卧位", goal: "帮助臀位胎儿转成头位", dosage: {duration: "每次10分钟", frequency: "每天2次"}, text: "孕30-34周经产科医生评估后做，先排空膀胱。", stop_conditions: ["肚子发硬或头晕时立即停止"], contraindications: ["高血压", "前置胎盘"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {duration: "每次30分钟"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "仰卧抱膝贴胸"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["高血压孕妇也可以做", "前置胎盘"]}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["头晕时立即停止"]}, quote: "肚子變硬"}
    wordings:
    - [c1, duration, "一回跪五到十分钟", "一回跪二十分钟", contradicted, "每次5~10分鐘"]
    - [c1, frequency, "早一次晚一次", "早中晚各一次", unsupported, "每日早晚各1次"]
    - [c1, action, "胸膝卧位操", "跪姿俯卧撑", unsupported, "膝胸臥式"]
    - [c1, stop_condition, "腹部发紧变硬或头昏，马上停", "腹部发紧变硬或头昏，做够时间再停", contradicted, "肚子變硬或頭暈 請立即停止"]
