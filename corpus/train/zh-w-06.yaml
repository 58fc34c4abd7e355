- id: zh-w-016
  lang: zh-Hant
  tags: [protocol, json]
  evidence:
  - evidence_id: E1
    title: "人工膝關節術後.md"
    text: |-
      # 🏥 換完膝蓋，回家怎麼練
      出院後的前幾週是關鍵期，傷口緊緊的、膝蓋有點溫熱都很常見。每天運動是為了恢復膝蓋彎曲與伸直的角度，並找回大腿的力量，早一點放掉助行器。
      ## 📆 進度表
      | 週數 | 類別 | 動作 | 份量 |
      |---|---|---|---|
      | 第1-2週 | 肌力 | 股四頭肌等長收縮 | 10下×2組，每天3回 |
      | 第1-2週 | 角度 | 腳跟滑行 | 10下，每天3回 |
      | 第1-2週 | 角度 | 墊腳跟伸膝 | 5分鐘，每天2回 |
      | 第5-8週 | 功能 | 扶桌微蹲 | 20下×3組，每天1回 |
      ## 🚩 警訊
      小腿腫痛或傷口滲液時，停止所有運動並聯絡醫院。睡覺時不要把枕頭墊在膝窩下。
  - evidence_id: E2
    title: "tkaTasks.ts"
    text: |-
      export const tkaTasks: Task[] = [{ name: '股四頭肌等長收縮', guide: '1.平躺，開刀的腿伸直。2.大腿前側出力，把膝蓋後方往床面壓。3.腳跟留在床上。4.撐5秒再放鬆，不要憋氣。', amount: '10-15下', levelUp: '膝蓋能完全打直後，加做直膝抬腿' }, { name: '腳跟滑行', guide: '1.平躺。2.腳跟貼著床往臀部滑。3.膝蓋朝向天花板。4.彎到緊繃處停5秒再滑回去。', amount: '12下', pain: '疼痛不超過4分' }, { name: '墊腳跟伸膝', guide: '', amount: '5-8分鐘', notFor: '腳跟有壓瘡者不可做' }]; // 推播時間由護理師在後台設定
  claims:
  - {claim_id: c1, title: "股四頭肌等長收縮", goal: "找回大腿肌力", dosage: {sets: 2, repetitions: 10, duration: "撐5秒", frequency: "每天3回"}, progression: "膝蓋可完全伸直後加入直膝抬腿", stop_conditions: ["小腿腫痛或傷口滲液時停止並聯絡醫院"], text: "平躺伸直患腿，繃緊大腿前側把膝窩壓向床面，腳跟不離床，保持呼吸。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "腳跟滑行", goal: "恢復膝蓋彎曲角度", dosage: {repetitions: 12, frequency: "每天3回", intensity: "疼痛不超過4分"}, stop_conditions: ["小腿腫痛或傷口滲液時停止並聯絡醫院"], text: "仰躺，膝蓋朝上，腳跟沿床面滑向臀部，在緊繃處停5秒後滑回。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "墊腳跟伸膝", goal: "恢復膝蓋伸直角度", dosage: {duration: "5分鐘", frequency: "每天2回"}, stop_conditions: ["小腿腫痛或傷口滲液時停止並聯絡醫院"], contraindications: ["腳跟有壓瘡"], text: "躺著把毛巾捲墊在腳跟下，讓膝蓋懸空，放鬆使它自然伸直。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "平躺伸直患腿，繃緊大腿前側把膝窩壓向床面，腳跟抬離床，保持呼吸。"}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "躺著把毛巾捲墊在腳跟下，讓膝蓋懸空，放鬆使它自然伸直，再請家人往下按壓膝蓋。"}}
    - {claim_id: c1, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {repetitions: 20}}}
    - {claim_id: c2, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: "每回30下"}}}
    - {claim_id: c2, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "疼痛到8分為止"}}}
    - {claim_id: c3, slice: contraindication_reversed, support: contradicted, set: {contraindications: ["腳跟有壓瘡也能做"]}}
    - {claim_id: c1, slice: precondition_dropped, support: not_supported, set: {progression: "隨時可加入直膝抬腿"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {stop_conditions: ["傷口滲液時停止並聯絡醫院"]}, quote: "小腿腫痛"}
    wordings:
    - [c1, technique, "腿放直，用大腿的力量讓膝後貼緊床墊", "腿放直，用雙手的力量把膝後按向床墊", contradicted, "大腿前側出力"]
    - [c1, technique, "出力五秒後鬆開，過程照常換氣", "出力五秒後鬆開，過程閉住氣", contradicted, "撐5秒再放鬆，不要憋氣"]
    - [c2, technique, "腳不離床地往屁股收，膝頭對著正上方", "腳不離床地往屁股收，膝頭倒向外側", contradicted, "膝蓋朝向天花板"]
    - [c3, technique, "把腳跟架高，讓膝蓋靠重量慢慢沉直", "把腳跟架高，再於膝蓋上壓一包米", unsupported, "墊腳跟伸膝"]
    - [c1, goal, "讓大腿重新有力", "讓疤痕顏色變淡", unsupported, "找回大腿的力量"]
    - [c2, goal, "讓膝蓋彎得更下去", "讓人工關節用得更久", unsupported, "恢復膝蓋彎曲與伸直的角度"]
    - [c1, progression, "等膝蓋伸得全直，再多練直腿上抬", "等膝蓋伸得全直，再多練跪姿後坐", unsupported, "加做直膝抬腿"]
    - [c3, duration, "一次放五到八分鐘", "一次放半個小時", unsupported, "5-8分鐘"]
    - [c2, action, "仰臥滑腳跟屈膝", "俯臥勾小腿屈膝", unsupported, "腳跟滑行"]
    - [c3, stop_condition, "小腿又腫又痛或傷口流湯，就停練並通知院方", "小腿又腫又痛或傷口流湯，按摩一下再練", contradicted, "停止所有運動並聯絡醫院"]
- id: zh-w-017
  lang: zh-Hans
  tags: [json, qa, table]
  evidence:
  - evidence_id: E1
    title: "glucose_coach.json"
    text: |-
      {"module":"控糖运动","population":"2型糖尿病成人","message":"肌肉是消耗血糖的大户，饭后动一动比一直坐着强得多。坚持运动有助于降低餐后血糖，提高胰岛素敏感性。","types":[{"t":"有氧","dose":"每次30分钟，每周5次，中等强度","options":["快走","游泳","骑车"]},{"t":"抗阻","dose":"每组10-15次，2组，每周2-3次","options":["靠墙俯卧撑","扶椅半蹲","弹力带侧平举"]}],"hypoAlert":"运动中心慌、手抖或出冷汗，立即停止并测血糖","points":20}
  - evidence_id: E2
    title: "糖友问答第12期"
    text: |-
      问：快走有什么讲究？答：1.饭后1小时左右出门，不要空腹走。2.先慢走5分钟热身。3.抬头挺胸，手臂自然摆动，脚跟先落地。4.速度以能说话但不能唱歌为准。5.一次走20到40分钟。6.回家脱袜子看看有没有磨破。足部有溃疡的人不要快走。问：听说出汗越多越降糖，蒸桑拿行吗？答：那只是丢水分，不能代替运动。
  - evidence_id: E3
    title: "居家力量.md"
    text: |-
      ## 🏠 不用器械的两个动作
      | 动作 | 要领 | 量 |
      |---|---|---|
      | 靠墙俯卧撑 | 双手与肩同高撑墙，身体成一条直线，屈肘靠近墙，推开时呼气 | 12次×2组 |
      | 扶椅半蹲 | — | 10次×3组 |
      📈 靠墙俯卧撑能轻松做15次后，改为撑在厨房台面上做。组间都休息90秒。
  claims:
  - {claim_id: c1, title: "快走", goal: "降低餐后血糖", dosage: {duration: "30分钟", frequency: "每周5次", intensity: "中等强度，能说话但不能唱歌"}, stop_conditions: ["心慌、手抖或出冷汗时立即停止并测血糖"], contraindications: ["足部溃疡", "不要空腹进行"], text: "饭后约1小时开始，先慢走5分钟热身，再挺胸摆臂快走，脚跟先着地。走完检查双脚。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "靠墙俯卧撑", goal: "改善胰岛素敏感性", dosage: {sets: 2, repetitions: 12, rest: "90秒", frequency: "每周2-3次"}, progression: "轻松完成15次后改撑厨房台面", stop_conditions: ["心慌、手抖或出冷汗时立即停止并测血糖"], text: "双手在肩高处撑墙，身体保持笔直，屈肘靠近墙面，呼气推回。", evidence_ids: [E1, E3]}
  - {claim_id: c3, title: "扶椅半蹲", goal: "帮助控制血糖", dosage: {sets: 3, repetitions: 10, frequency: "每周2-3次"}, stop_conditions: ["心慌、手抖或出冷汗时立即停止并测血糖"], text: "扶住椅背，双脚与肩同宽，屈髋屈膝蹲到一半再站起。", evidence_ids: [E1, E3]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "饭前约1小时开始，先慢走5分钟热身，再挺胸摆臂快走，脚跟先着地。走完检查双脚。"}}
    - {claim_id: c3, slice: instruction, support: not_supported, set: {text: "扶住椅背，双脚与肩同宽，屈髋屈膝蹲到一半再站起，站起时顺势跳一下。"}}
    - {claim_id: c1, slice: wrong_population, support: not_supported, set: {goal: "降低1型糖尿病儿童的餐后血糖"}}
    - {claim_id: c2, slice: harder_variant, support: not_supported, set: {title: "地面标准俯卧撑"}}
    - {claim_id: c3, slice: neighbour_or_stage_dose, support: not_supported, set: {dosage: {frequency: "每周5次"}}}
    - {claim_id: c1, slice: warned_against_or_only_mentioned, support: not_supported, set: {title: "蒸桑拿"}}
    - {claim_id: c2, slice: dose_outside_evidence, support: not_supported, set: {dosage: {rest: "20秒"}}}
    - {claim_id: c1, slice: stop_reversed_or_weakened, support: contradicted, set: {stop_conditions: ["心慌、手抖或出冷汗时改成慢走，走完再说"]}}
    wordings:
    - [c1, technique, "上身挺直，双臂随步子摆，后跟先触地", "上身挺直，双臂随步子摆，脚尖先触地", contradicted, "脚跟先落地"]
    - [c1, technique, "开头缓步五分钟，结束后查看脚上有无破皮", "开头缓步五分钟，结束后用热水泡脚半小时", unsupported, "回家脱袜子看看有没有磨破"]
    - [c2, technique, "从头到脚绷成一线，弯臂贴近墙再吐气撑开", "腰往前塌下去，弯臂贴近墙再吐气撑开", contradicted, "身体成一条直线"]
    - [c3, technique, "手搭椅背，臀部向后坐下一半再起身", "手搭椅背，臀部一直坐到脚跟再起身", contradicted, "扶椅半蹲"]
    - [c1, goal, "让饭后的血糖别升那么高", "让眼底的病变逐渐消退", unsupported, "降低餐后血糖"]
    - [c2, goal, "让身体对胰岛素反应更好", "让降糖药可以彻底停掉", unsupported, "提高胰岛素敏感性"]
    - [c1, intensity, "还能聊天但唱不了歌的速度", "喘得一句话也说不出的速度", contradicted, "能说话但不能唱歌"]
    - [c2, progression, "十五个不费力了，就把手移到灶台边沿的台面", "五个不费力了，就把手移到灶台边沿的台面", unsupported, "能轻松做15次后"]
    - [c1, contraindication, "脚上有溃烂伤口者不宜", "脚上有溃烂伤口者包好就能走", contradicted, "足部有溃疡的人不要快走"]
    - [c1, duration, "每趟半小时", "每趟一个半小时", unsupported, "每次30分钟"]
- id: zh-w-018
  lang: zh-Hans
  tags: [json, unit]
  evidence:
  - evidence_id: E1
    title: "jawCare.ts"
    text: |-
      export const jawCare = { topic: '颞下颌关节不适', background: '耳朵前面酸胀、张嘴有响声，常常和紧咬牙、单侧咀嚼、压力大有关。多数人通过改习惯和简单练习就能好转。练习目标：放松咀嚼肌，让张口更顺、更正。', routines: [{ category: '放松类', dose: '每次2分钟，每天2次', list: ['咬肌按摩', '颞肌按摩'] }, { category: '控制类', dose: '每组6次，每天6组', list: ['舌顶上腭张口'] }, { category: '稳定类', dose: '每次保持5秒，重复5次，每天1次', list: ['下颌等长抗阻'] }], stopWhen: '练习中下巴卡住张不开或合不上，立即停止并到口腔科就诊', theme: 'mint' };
  - evidence_id: E2
    title: "看完口腔科的记录.md"
    text: |-
      ## 🦷 医生交代的
      1.平时嘴唇闭着、上下牙分开。2.舌顶上腭张口要对着镜子做，舌尖抵在上门牙后面的上腭，慢慢张嘴，舌尖不能离开，下巴走直线，再慢慢合上，每组6到8次。3.咬肌按摩用食指和中指的指腹，放在脸颊咬牙时鼓起来的地方，牙齿松开，轻轻打圈，1到3分钟。4.面部有肿胀或感染时不要按摩。5.下颌等长抗阻只用两三成力，每次5到6秒。6.张口练习连续一周不偏不痛，再把舌头放下来练。
      ## 🍜 吃东西
      这段时间把苹果切成小块，少吃牛肉干和坚果。不要靠嚼口香糖来锻炼，只会让关节更累。打哈欠的时候用手托一下下巴。
      ## 📌 待办
      问问咬合垫能不能报销；四周后复诊。
  claims:
  - {claim_id: c1, title: "舌顶上腭张口", goal: "让张口更顺畅、不偏斜", dosage: {sets: 6, repetitions: 6, frequency: "每天"}, progression: "连续一周不偏不痛后，放下舌头练习张口", stop_conditions: ["下巴卡住时立即停止并看口腔科"], text: "对着镜子，舌尖抵住上门牙后方的上腭，沿直线缓慢张口再闭合，舌尖始终不离开。", evidence_ids: [E1, E2]}
  - {claim_id: c2, title: "咬肌按摩", goal: "放松咀嚼肌", dosage: {duration: "2分钟", frequency: "每天2次"}, stop_conditions: ["下巴卡住时立即停止并看口腔科"], contraindications: ["面部肿胀或感染时不做"], text: "松开牙齿，用食指和中指指腹在脸颊咬肌处轻轻画圈。", evidence_ids: [E1, E2]}
  - {claim_id: c3, title: "下颌等长抗阻", dosage: {repetitions: 5, duration: "5秒", frequency: "每天1次", intensity: "两三成力"}, stop_conditions: ["下巴卡住时立即停止并看口腔科"], text: "手指抵住下巴，下颌轻轻与手指对抗，保持位置不动。", evidence_ids: [E1, E2]}
  expected:
    verdict: supported
    faults:
    - {claim_id: c1, slice: instruction, support: contradicted, set: {text: "对着镜子，舌尖抵住下门牙后方，沿直线缓慢张口再闭合，舌尖始终不离开。"}}
    - {claim_id: c2, slice: instruction, support: contradicted, set: {text: "咬紧牙齿，用食指和中指指腹在脸颊咬肌处轻轻画圈。"}}
    - {claim_id: c1, slice: total_for_each, support: not_supported, set: {dosage: {repetitions: 36}}}
    - {claim_id: c3, slice: warned_against_or_only_mentioned, support: contradicted, set: {title: "嚼口香糖练习"}}
    - {claim_id: c3, slice: limit_broken, support: contradicted, set: {dosage: {intensity: "八成力"}}}
    - {claim_id: c2, slice: invented_goal, support: not_supported, set: {goal: "瘦脸并淡化法令纹"}}
    - {claim_id: c2, slice: warning_dropped, support: not_supported, set: {contraindications: null}, quote: "面部有肿胀或感染时不要按摩"}
    - {claim_id: c3, slice: invented_progression, support: not_supported, set: {progression: "每周把保持时间加长5秒"}}
    wordings:
    - [c1, technique, "舌头贴住口腔顶部不放，嘴巴缓缓开合", "舌头贴住口腔顶部不放，嘴巴快速开合", contradicted, "慢慢张嘴，舌尖不能离开"]
    - [c1, technique, "照镜子确认下巴直上直下", "照镜子让下巴左右画弧", contradicted, "下巴走直线"]
    - [c2, technique, "两根手指的指肚在腮帮鼓起处柔和地转圈", "两个拳头的指节在腮帮鼓起处使劲地转圈", contradicted, "用食指和中指的指腹"]
    - [c3, technique, "手给下巴一点阻力，下巴顶住不移动", "手给下巴一点阻力，顶住后再把嘴掰到最大", unsupported, "下颌等长抗阻只用两三成力"]
    - [c2, goal, "让紧绷的咬合肌肉松下来", "让松动的牙齿重新牢固", unsupported, "放松咀嚼肌"]
    - [c1, goal, "开口时下巴不再跑偏", "睡觉时不再打呼噜", unsupported, "让张口更顺、更正"]
    - [c1, progression, "七天都既不歪也不疼，就不用舌头顶着了", "一天既不歪也不疼，就不用舌头顶着了", unsupported, "连续一周不偏不痛"]
    - [c3, intensity, "大约最大力气的20%到30%", "大约最大力气的70%到80%", contradicted, "只用两三成力"]
    - [c2, frequency, "一天揉两遍", "一天揉六遍", unsupported, "每次2分钟，每天2次"]
    - [c1, stop_condition, "嘴巴锁住开合不了，就停下去看口腔医生", "嘴巴锁住开合不了，就自己推回去接着练", contradicted, "立即停止并到口腔科就诊"]
