- id: zh-r-007
  lang: zh-Hant
  tags: [pdf, handout]
  evidence:
  - evidence_id: E1
    title: "認識肺阻塞"
    text: |-
      肆、呼吸訓練
      噘嘴式呼吸      可減輕呼吸困難。由鼻子吸氣約2
      秒，嘴唇噘起如吹口哨，緩緩吐
      氣4-6秒，每回練習5-10分鐘，一天4
      回。
      ▲吸氣(默數1、2)  ▲吐氣
      腹式呼吸      一手放胸前一手放肚子，每回15
      分鐘，早晚各一回。熟練後可由躺姿改為坐
      姿練習。
      練習時如有頭暈、手麻請先停止。諮詢分機 3521
  claims:
  - {claim_id: c1, title: "缩唇呼吸", goal: "缓解呼吸困难", dosage: {duration: "每次5-10分钟", frequency: "每天4次"}, stop_conditions: ["头晕或手麻时先停下"], evidence_ids: [E1]}
  - {claim_id: c2, title: "腹式呼吸", dosage: {duration: "15分钟", frequency: "每天2次"}, progression: "熟练以后从卧位改成坐位", stop_conditions: ["出现头晕、手麻即停止"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "每次15分钟"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天4次"}}}
    - {claim_id: c2, slice: progression_detail_changed, support: not_supported, set: {progression: "熟练以后在腹部压2公斤沙袋"}}
    - {claim_id: c1, slice: invented_goal, support: not_supported, set: {goal: "修复受损的肺泡"}}
    wordings:
    - [c2, frequency, "早上一次、晚上一次", "早中晚各一次", unsupported, "早晚各一回"]
    - [c1, duration, "一回练8分钟", "一回练15分钟", unsupported, "每回練習5-10分鐘"]
    - [c1, action, "撅嘴呼吸法", "单鼻孔呼吸法", unsupported, "噘嘴式呼吸"]
    - [c1, goal, "减轻气短", "帮助戒烟", unsupported, "可減輕呼吸困難"]
- id: zh-r-008
  lang: zh-Hans
  tags: [qa, blog]
  evidence:
  - evidence_id: E1
    title: "跟腱疼了仨月 求支招 - 第2页"
    text: |-
      17楼 老周慢跑：我当初瞎练，天天跳绳500个，越跳越疼，千万别学。
      18楼 康复师阿凯[认证]：回楼主，中段跟腱病做台阶离心提踵，双脚踮起来 患脚慢慢落，15个一组来3组，早晚各一遍，组间歇1分钟。疼痛别超过3分（满分10）。等自重做着完全不疼了再背个5kg的包。小腿拉伸另算，30秒x2就够。跟腱断过还没长好的别做；突然啪一声或者剧痛，立马停下去急诊。
      来自安卓客户端 赞(41) 回复
  claims:
  - {claim_id: c1, title: "离心提踵", dosage: {sets: 3, repetitions: 15, frequency: "每天2次", intensity: "疼痛不超过3/10"}, progression: "自重完全无痛后背5公斤背包", stop_conditions: ["突然有啪的响声或剧痛，立即停止并去急诊"], contraindications: ["跟腱断裂尚未愈合"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "疼痛可到6/10"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "跳绳"}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "一开始就背5公斤背包"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {sets: 2}}}
    wordings:
    - [c1, repetitions, "每组十五下", "每组三十下", unsupported, "15个一组来3组"]
    - [c1, frequency, "早晚各练一回", "隔两天练一回", unsupported, "早晚各一遍"]
    - [c1, action, "台阶上离心落踵", "台阶上单脚跳", unsupported, "台阶离心提踵"]
    - [c1, progression, "徒手做已不痛时加5kg背包", "徒手做已不痛时加15kg背包", unsupported, "等自重做着完全不疼了再背个5kg的包"]
- id: zh-r-009
  lang: zh-Hant
  tags: [blog]
  evidence:
  - evidence_id: E1
    title: "副刊．打工仔保健室"
    text: |-
      【本報訊】返工對足九個鐘電腦，膊頭硬過石頭？物理治療師梁姑娘教兩招。第一招「縮下巴」：眼望前方，下巴水平向後收，好似整雙下巴咁，停5秒，做10下，每小時一次，可改善頭部前傾。第二招「門框拉胸」：前臂貼門框，身體微傾向前，維持20至30秒，重複3次，每日兩次。
      （圖：梁姑娘示範／攝影組）
      她提醒，坊間流行的大力360度轉頸切勿嘗試；做任何一招時手指麻痹，就要停。
  claims:
  - {claim_id: c1, title: "收下巴", goal: "改善头前伸", dosage: {repetitions: 10, duration: "保持5秒", frequency: "每小时1次"}, stop_conditions: ["手指发麻就停止"], evidence_ids: [E1]}
  - {claim_id: c2, title: "门框胸肌拉伸", dosage: {repetitions: 3, duration: "保持25秒", frequency: "一天两次"}, stop_conditions: ["手指麻木时停下"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "保持30秒"}}}
    - {claim_id: c2, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 10}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "颈部360度环绕"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: null}, quote: "做任何一招時手指麻痹，就要停"}
    wordings:
    - [c2, duration, "每次拉半分钟", "每次拉5秒钟", unsupported, "維持20至30秒"]
    - [c1, repetitions, "连做十下", "连做三下", unsupported, "停5秒，做10下"]
    - [c1, action, "下巴后缩", "下巴前伸", unsupported, "縮下巴"]
    - [c1, goal, "纠正头部前倾", "消除双下巴", unsupported, "可改善頭部前傾"]
- id: zh-r-010
  lang: zh-Hant
  tags: [qa, pdf]
  evidence:
  - evidence_id: E1
    title: "產後媽媽手冊 p.14"
    text: |-
      Q5 打噴嚏會漏尿怎麼辦？
      A：可做凱格爾運動（骨盆底肌收縮）改善漏尿。像忍住小便一樣夾
      緊，收縮5秒、放鬆10秒算1下，一回做15下，一天3回，全日
      共45下。能輕鬆夾住5秒後，再延長至10秒。導尿管留置期間請
      勿練習。
      Q6 何時可以做其他運動？
      A：自然產第10天起可做抬臀，每回5下，一天2回；剖腹產請延至
      滿6週。做任何產後運動時惡露變多、轉為鮮紅，都應停止。
  claims:
  - {claim_id: c1, title: "盆底肌收缩训练", goal: "改善漏尿", dosage: {repetitions: "每回15次", duration: "收缩5秒", rest: "每次收缩后放松10秒", frequency: "每天3回"}, progression: "能轻松保持5秒后延长到10秒", stop_conditions: ["恶露增多、变鲜红时停止"], contraindications: ["留置导尿管期间"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回45次"}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每天2回"}}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "導尿管留置期間請"}
    - {claim_id: c1, slice: progression_detail_changed, support: not_supported, set: {progression: "能轻松保持5秒后延长到30秒"}}
    wordings:
    - [c1, repetitions, "一回夹15下", "一回夹5下", unsupported, "一回做15下"]
    - [c1, rest, "两次收缩之间松开10秒", "两次收缩之间松开5秒", unsupported, "收縮5秒、放鬆10秒算1下"]
    - [c1, action, "凯格尔运动", "骨盆画圈运动", unsupported, "凱格爾運動"]
    - [c1, stop_condition, "恶露量变大、颜色转鲜红就不要再练", "恶露量变大、颜色转鲜红也照常练", contradicted, "惡露變多、轉為鮮紅，都應停止"]
- id: zh-r-011
  lang: zh-Hans
  tags: [protocol]
  evidence:
  - evidence_id: E1
    title: "关于国庆假期门诊停诊期间居家训练的通知"
    text: |-
      各位病友及家属：我科10月1日至5日停诊，8日恢复正常排班。停诊期间请脑卒中恢复期患者在家属看护下完成以下内容：1、Bobath握手上举，每组20次，每日2组；2、坐站转移，每组8～10次，每日3组，组间休息2分钟，以提高下肢负重能力；3、扶桌站立，每次不超过10分钟。血压高于160/100mmHg者暂不训练。训练中出现头痛、言语不清，应立即停止并拨打120。
      特此通知。 康复医学科
  claims:
  - {claim_id: c1, title: "从坐到站训练", goal: "提高下肢负重能力", dosage: {sets: 3, repetitions: 10, rest: "2分钟", frequency: "每天"}, text: "需家属看护。", stop_conditions: ["头痛或说话不清时立即停止并打120"], contraindications: ["血压超过160/100mmHg"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "单腿坐站训练"}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["头痛或说话不清时歇一会儿再接着练"]}}
    - {claim_id: c1, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["血压超过160/100mmHg也可照常训练"]}}
    wordings:
    - [c1, sets, "一天三组", "一天两组", unsupported, "每组8～10次，每日3组"]
    - [c1, rest, "组间歇120秒", "组间歇10分钟", unsupported, "组间休息2分钟"]
    - [c1, action, "坐位起立练习", "床椅滑板转移", unsupported, "坐站转移"]
    - [c1, contraindication, "血压在160/100以上先不练", "血压在200/120以上才不练", contradicted, "血压高于160/100mmHg者暂不训练"]
- id: zh-r-012
  lang: zh-Hant
  tags: [pdf]
  evidence:
  - evidence_id: E1
    title: "附件二"
    text: |-
      頭頸癌放射治療期間，咀嚼肌可能逐漸纖維化。
       張口運動：嘴巴慢慢張到最大，有緊繃感但不痛，
      停留十秒，每回十下，三餐飯前各做一回，預防牙關
      緊閉。
       下顎左右移動：每邊停三秒，每回五下，每日二回。
       鼓頰：二十下。
      【照片：以三指寬測量張口度】
       口腔出血時停止以上運動。
       已診斷下顎骨壞死者，請勿自行做張口運動。
  claims:
  - {claim_id: c1, title: "Mouth-opening exercise", goal: "Prevent trismus", dosage: {repetitions: 10, duration: "hold 10 seconds", frequency: "3 times a day"}, stop_conditions: ["Stop if your mouth bleeds"], contraindications: ["Diagnosed osteonecrosis of the lower jaw"], evidence_ids: [E1]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {duration: "hold 3 seconds"}}}
    - {claim_id: c1, slice: harder_variant, support: not_supported, set: {title: "Resisted mouth-opening exercise"}}
    - {claim_id: c1, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "已診斷下顎骨壞死者，請勿自行做張口運動"}
    wordings:
    - [c1, frequency, "每日三回，饭前做", "每日两回，饭前做", unsupported, "三餐飯前各做一回"]
    - [c1, repetitions, "每回10次", "每回5次", unsupported, "每回十下"]
    - [c1, action, "张嘴练习", "伸舌练习", unsupported, "張口運動"]
    - [c1, intensity, "张到紧绷但不疼", "张到明显疼痛为止", contradicted, "有緊繃感但不痛"]
