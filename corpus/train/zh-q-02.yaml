- id: zh-q-007
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "社区开起“防跌课堂” 百余名老人学了这几手"
    text: |-
      本报讯（记者 周岚 通讯员 何平）昨日上午，82岁的陈婆婆在课上一口气做了30次起立。“不用跟她比。”授课的康复师说，一般老人练椅子坐站，一组8至10次、做两组即可，一周练三天，主要是长大腿的力气；扶着椅背单脚站则可以天天练，每条腿站20秒，左右各3回，等扶着站得很稳了，再改成只用一根手指搭着。他特别提醒，闭眼单脚站不适合老人在家做，练习中一旦头晕、眼前发黑，要立刻停下坐好。（下转A06版）
  claims:
  - {claim_id: c1, title: "从椅子上坐下站起", goal: "增强大腿力量", dosage: {sets: 2, repetitions: 10, frequency: "每周3天"}, stop_conditions: ["头晕或眼前发黑时立即停止并坐下"], evidence_ids: [E1]}
  - {claim_id: c2, title: "扶椅单腿站立", dosage: {repetitions: "每侧3次", duration: "20秒", frequency: "每天"}, progression: "扶着能站稳后改为单指轻扶", stop_conditions: ["头晕、眼发黑就停下坐好"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 30}}}
    - {claim_id: c2, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "闭眼单脚站"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "扶着能站稳后改为站在软垫上"}}
    wordings:
    - [c1, sets, "练2组", "练3组", unsupported, "做两组即可"]
    - [c2, duration, "单侧坚持二十秒", "单侧坚持一分钟", unsupported, "每条腿站20秒"]
    - [c1, action, "坐站转换练习", "椅子臂屈伸", unsupported, "一般老人练椅子坐站"]
    - [c1, goal, "让大腿更有劲", "让血压更平稳", unsupported, "主要是长大腿的力气"]
- id: zh-q-008
  lang: zh-Hans
  tags: [qa]
  evidence:
  - evidence_id: E1
    title: "张嘴咔咔响，嘴张不大怎么办"
    text: |-
      病情分析：考虑颞下颌关节紊乱，跟你长期单侧咀嚼有关系。
      指导意见：1.热敷一天两次一次15分钟2.做舌抵上腭张口练习，舌尖顶住上牙膛慢慢张嘴，舌头不要离开，张到头停6秒算一下，一回做6下，一天4到6回，可以纠正张口偏斜3.不要啃苹果嚼口香糖，不要自己用手硬掰。练的时候关节卡住了就别练了来医院。以上希望对你有帮助
      有用(23)  追问
  claims:
  - {claim_id: c1, title: "舌顶上腭张口训练", goal: "纠正张口偏斜", dosage: {repetitions: 6, duration: "停留6秒", frequency: "每天5次"}, stop_conditions: ["关节卡住时停止练习并就医"], text: "张嘴时舌尖不要离开上腭。", evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天2次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "用手强行掰开下颌"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["关节卡住时多张几次即可，不必就医"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "改善打鼾"}}
    wordings:
    - [c1, repetitions, "每遍六个", "每遍十五个", unsupported, "一回做6下"]
    - [c1, frequency, "一日四遍", "一日两遍", unsupported, "一天4到6回"]
    - [c1, action, "舌尖顶住上牙膛慢慢张嘴", "舌头伸出口外左右摆动", unsupported, "做舌抵上腭张口练习"]
    - [c1, goal, "让嘴张开时不往一边歪", "让夜里睡觉时不再磨牙", unsupported, "可以纠正张口偏斜"]
- id: zh-q-009
  lang: zh-Hans
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "第五章 呼吸系统疾病的康复"
    text: |-
      （二）缩唇呼吸 病人闭口经鼻吸气约2秒，继而口唇缩成吹口哨状缓慢呼气4～6秒，借以防止小气道过早陷闭（图5-7）。每次训练10～15分钟，每日3～4次。
      图5-7 缩唇呼吸示意
      （三）腹部加压呼吸 仰卧，上腹部放置1kg沙袋，吸气时将其顶起，每次5分钟，每日2次；无疲劳感者每周增加0.5kg，至多3kg。腹部手术后未愈合者不宜采用本法。上述训练中如有头晕、口周发麻，应暂停。
  claims:
  - {claim_id: c1, title: "腹部沙袋加压呼吸", dosage: {duration: "每次5分钟", frequency: "每日2次", intensity: "1kg沙袋"}, progression: "不觉疲劳时每周加0.5kg，最多到3kg", stop_conditions: ["头晕或口周麻木时暂停"], contraindications: ["腹部术后尚未愈合"], evidence_ids: [E1]}
  - {claim_id: c2, title: "缩唇呼吸", goal: "防止小气道过早塌陷", dosage: {duration: "每次10分钟", frequency: "每天3次"}, stop_conditions: ["头晕、嘴周发麻时暂停"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次15分钟"}}}
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "5kg沙袋"}}}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "不觉疲劳时每天加0.5kg，最多到3kg"}}
    - {claim_id: c2, slice: similar_exercise, support: not_supported, set: {title: "交替鼻孔呼吸"}}
    wordings:
    - [c2, duration, "一回练一刻钟", "一回练五分钟", unsupported, "每次训练10～15分钟"]
    - [c1, frequency, "一天两回", "一天四回", unsupported, "每次5分钟，每日2次"]
    - [c2, action, "吹口哨式呼气", "吹气球训练", unsupported, "口唇缩成吹口哨状缓慢呼气"]
    - [c1, contraindication, "肚子上的手术伤口没长好者不做", "肚子上的手术伤口没长好者也能做", contradicted, "腹部手术后未愈合者不宜采用本法"]
- id: zh-q-010
  lang: zh-Hans
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "孕妈必看｜肚子大了还能动吗"
    text: |-
      姐妹们划重点啦👇👇
      🌸没有并发症的孕妈，每周攒够150分钟中等强度就很棒！拆开来就是一周5天、每天半小时，散步、游泳、孕妇操随你挑，对控制孕期体重特别有帮助～
      🌸单次最长别超过45分钟哦
      🌸高温瑜伽、骑马、潜水 ❌❌❌
      前置胎盘、宫颈机能不全的宝子就不要运动了，动着动着见红、流水或者规律宫缩，马上停+去医院！
      觉得有用点个【在看】
  claims:
  - {claim_id: c1, title: "孕期游泳", goal: "控制孕期体重", dosage: {duration: "每次30分钟", frequency: "每周5天", intensity: "中等强度"}, stop_conditions: ["阴道出血、流液或规律宫缩时立即停止并就医"], contraindications: ["前置胎盘", "宫颈机能不全"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: contradicted, set: {dosage: {duration: "每次150分钟"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "孕期高温瑜伽"}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["前置胎盘者可以游泳", "宫颈机能不全"]}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "纠正胎位不正"}}
    wordings:
    - [c1, duration, "一次游半个钟头", "一次游一个钟头", contradicted, "每天半小时"]
    - [c1, frequency, "每星期五次", "每星期两次", unsupported, "一周5天"]
    - [c1, action, "下水游泳", "下水潜水", contradicted, "散步、游泳、孕妇操随你挑"]
    - [c1, stop_condition, "见红、破水或宫缩变规律，立刻上岸去医院", "见红、破水或宫缩变规律，歇一歇再接着游", contradicted, "见红、流水或者规律宫缩，马上停+去医院"]
- id: zh-q-011
  lang: zh-Hans
  tags: [handout]
  evidence:
  - evidence_id: E1
    title: "霜降养生"
    text: |-
      <p>【导引】</p><p>古人云“腹宜常揉”。睡前排空小便，仰卧屈膝，两手相叠，绕脐顺时针摩腹五十至一百圈，每晚一次，用力宜轻，可健脾和胃、通利大便。&nbsp;继以掌心擦涌泉，左右各二百下，以足心发热为度。</p><p>孕妇及腹痛原因未明者忌摩腹；足底皮肤破溃者勿擦涌泉。</p><p>【食疗】山药30克，莲子15克</p>
  claims:
  - {claim_id: c1, title: "顺时针揉腹", goal: "健脾和胃、通便", dosage: {repetitions: "80圈", frequency: "每晚1次", intensity: "力度轻柔"}, contraindications: ["孕妇", "不明原因腹痛"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: "200圈"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "仰卧卷腹"}}
    - {claim_id: c1, slice: invented_frequency, support: not_supported, set: {dosage: {frequency: "三餐后各1次"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: ["不明原因腹痛"]}, quote: "孕妇及腹痛原因未明者忌摩腹"}
    wordings:
    - [c1, repetitions, "揉60圈", "揉30圈", unsupported, "摩腹五十至一百圈"]
    - [c1, frequency, "每天临睡前做一回", "每周临睡前做一回", unsupported, "每晚一次"]
    - [c1, action, "绕肚脐摩腹", "握拳捶腹", unsupported, "绕脐顺时针摩腹"]
    - [c1, intensity, "轻轻用力即可", "尽量用力深压", contradicted, "用力宜轻"]
- id: zh-q-012
  lang: zh-Hans
  tags: [unit]
  evidence:
  - evidence_id: E1
    title: "妈妈术后备忘"
    text: |-
      ### 乳腺术后上肢（抄自出院单+护士口述）
      - [x] 第1-3天
          - 握球：捏住3秒，20下/次，4次/天
      - [x] 第4-7天
          - 屈肘：10下/次，4次/天
      - [ ] 拔引流管以后
          - 手指爬墙
              - 目的：恢复肩关节活动度
              - 5~8下/次，3次/天
              - 最高点停10秒
              - 皮下有积液的话不能爬
      > 伤口渗液或胳膊肿了 → 都先停，给病区打电话
  claims:
  - {claim_id: c1, title: "手指爬墙（拔引流管后）", goal: "恢复肩关节活动度", dosage: {repetitions: 8, duration: "最高处停10秒", frequency: "每天3次"}, stop_conditions: ["伤口渗液或手臂肿胀时停止并联系病区"], contraindications: ["有皮下积液"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "最高处停3秒"}}}
    - {claim_id: c1, slice: similar_exercise, support: not_supported, set: {title: "推墙俯卧撑（拔引流管后）"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["伤口渗液或手臂肿胀时降低高度继续练"]}}
    wordings:
    - [c1, repetitions, "每回爬6下", "每回爬10下", unsupported, "5~8下/次"]
    - [c1, frequency, "一日三遍", "一日四遍", unsupported, "3次/天"]
    - [c1, action, "爬墙运动", "滑轮拉绳运动", unsupported, "手指爬墙"]
    - [c1, goal, "让肩膀重新活动开", "防止肿瘤再次复发", unsupported, "恢复肩关节活动度"]
